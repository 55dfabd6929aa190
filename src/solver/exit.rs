//! The search for the nearest free position that a body may be pushed to.
//!
//! That position is the nearest point of a [`Boundary`], or a crossing of two. It is looked for among a
//! few *suspects*. Whatever else forbids the one found becomes a suspect too, and the search repeats.

use core::cell::Cell;
use core::cmp::Reverse;
use core::ops::RangeInclusive;

use super::allowance::{GRAZE, TOUCH};
use super::boundary::{Boundary, tangents};
use super::neighbor::{Face, Neighbor};
use super::world::World;
use crate::number::Real;
use crate::shape::pair::Ray;
use crate::vec2::{Vec2d, Vector};

/// The search gives up on a way out that depends on more obstacles than this.
const MOST_SUSPECTS: usize = 16;

/// A free position, and the faces that it lies on. The first of them pushes most.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub(super) position: Vec2d,
    pub(super) faces: [Option<Face>; 2],
}

struct Suspect {
    neighbor: Neighbor,
    /// The lines from the body along which a push just misses it.
    shadow: [Option<Boundary>; 2],
}

/// A boundary that a push may end on, and the obstacle that the body then touches, unless it is a shadow's.
#[derive(Clone, Copy)]
struct Limit<'a> {
    boundary: Boundary,
    touched: Option<&'a Neighbor>,
}

impl Limit<'_> {
    /// A region is convex, so the nearest way out of it is never where two parts of its own outline meet.
    fn may_cross(&self, other: &Self) -> bool {
        self.touched.zip(other.touched).is_none_or(|(one, other)| one.index != other.index)
    }
}

/// The obstacle that objects most so far. The first to bar the way rules out all that lies behind it, so
/// it comes before the deepest. A tie goes by its place, and not by the list's order.
#[derive(Default)]
struct Worst(Option<(Rank, usize)>);

type Rank = (Option<Reverse<f64>>, f64, [f64; 2]);

impl Worst {
    /// `barrier` is how far a push gets before the obstacle bars it, and `depth` is at the push's end.
    fn consider(&mut self, it: &Neighbor, barrier: Option<f64>, depth: f64) {
        let rank = (barrier.map(Reverse), depth, it.region().corners[0].at().to_array());
        if (barrier.is_some() || depth > 0.0) && self.0.is_none_or(|(old, _)| rank > old) {
            self.0 = Some((rank, it.index));
        }
    }

    fn index(self) -> Option<usize> {
        Some(self.0?.1)
    }
}

impl Suspect {
    fn limits(&self) -> impl Iterator<Item = Limit<'_>> + Clone {
        let outline = Boundary::of(self.neighbor.region())
            .map(|boundary| Limit { boundary, touched: Some(&self.neighbor) });
        let shadow = self.shadow.into_iter().flatten();
        outline.chain(shadow.map(|boundary| Limit { boundary, touched: None }))
    }
}

impl Neighbor {
    /// Whether the body is in it already. A body may be in a one-way obstacle, and need not leave it.
    fn is_overlapped(&self) -> bool {
        self.gap.distance < -GRAZE * self.rounding && !self.is_one_way
    }

    /// How deep a position is in it, beyond touching.
    fn depth(&self, position: Vec2d) -> f64 {
        if self.is_one_way { 0.0 } else { -self.gap_at(position).distance - TOUCH * self.rounding }
    }

    /// Where a point that is outside the obstacle itself enters it along a `path`.
    pub(super) fn pierced_at(&self, path: &Ray) -> Option<f64> {
        // It is grown by a seam, so that the point does not slip along one.
        let seam = TOUCH * self.rounding;
        self.region().with_obstacle(|solid| {
            let (t, _) = solid.entry(path, solid.radius + seam).filter(|&(t, _)| t < path.end)?;
            let gap = solid.gap(path.origin);
            (gap.distance > seam / 2.0 && gap.normal.dot(path.direction) < 0.0).then_some(t)
        })
    }
}

impl<T: Real, V: Vector<T>> World<'_, V, T> {
    /// The nearest free position that a body in an overlap may be pushed to, up to a distance. It has just
    /// looked around.
    #[cold]
    pub(super) fn nearest_exit(&self, longest: f64) -> Option<Exit> {
        let mut suspects = [const { None }; MOST_SUSPECTS];
        let mut objector = self.deepest_obstacle()?;
        let mut lengths = 0.0..=longest;
        for count in 0..MOST_SUSPECTS {
            suspects[count] = self.nth(objector, |it| self.suspect(it));
            let exit = self.nearest_among(suspects[..=count].iter().flatten(), lengths)?;
            let Some(next) = self.worst_objector(exit.position) else { return Some(exit) };
            // One more suspect allows nothing nearer, except that rounding may have decided a tie.
            let shortest = exit.position.distance(self.position()) - GRAZE * self.body.rounding();
            (objector, lengths) = (next, shortest..=longest);
        }
        None
    }

    /// The obstacle that the body is deepest in, beyond touching. It has just looked around.
    pub(super) fn deepest_obstacle(&self) -> Option<usize> {
        let mut worst = Worst::default();
        self.for_each_close(|it| worst.consider(it, None, it.depth(self.position())));
        worst.index()
    }

    /// The obstacle that forbids a push to `end` most.
    fn worst_objector(&self, end: Vec2d) -> Option<usize> {
        let push = self.push_to(end);
        let mut worst = Worst::default();
        self.for_each_near(end, |it| worst.consider(it, self.barrier(it, &push), it.depth(end)));
        worst.index()
    }

    fn push_to(&self, end: Vec2d) -> Ray {
        let (direction, length) = (end - self.position()).normalize_and_length();
        Ray { origin: self.position(), direction, end: length }
    }

    /// Where an obstacle bars a push. The rule is that the body enters nothing new, and its centre nothing
    /// at all.
    fn barrier(&self, it: &Neighbor, push: &Ray) -> Option<f64> {
        if it.is_overlapped() {
            return it.pierced_at(&Ray { origin: self.body.center(), ..*push });
        }
        if it.gap.normal.dot(push.direction) >= 0.0 {
            return None;
        }
        it.region()
            .reaches(push, GRAZE * it.rounding)
            .filter(|_| self.is_there(it, Some(push.direction)))
    }

    fn suspect(&self, it: &Neighbor) -> Suspect {
        let seam = TOUCH * it.rounding;
        let normals = if it.is_overlapped() {
            it.region()
                .with_obstacle(|solid| tangents(solid, self.body.center(), 2.0 * seam, seam / 2.0))
        } else {
            tangents(it.region(), self.position(), 0.0, seam / 2.0)
        };
        let line = |normal: Vec2d| Boundary::Line { point: self.position(), normal };
        Suspect { neighbor: it.clone(), shadow: normals.map(|normal| normal.map(line)) }
    }

    /// The nearest position that no suspect forbids, with a distance in a range.
    fn nearest_among<'s>(
        &self,
        suspects: impl Iterator<Item = &'s Suspect> + Clone,
        lengths: RangeInclusive<f64>,
    ) -> Option<Exit> {
        let start = self.position();
        let (shortest, longest) = (*lengths.start(), Cell::new(*lengths.end()));
        let is_allowed = |end: Vec2d| {
            let push = self.push_to(end);
            let neighbors = || suspects.clone().map(|suspect| &suspect.neighbor);
            neighbors().all(|it| it.depth(end) <= 0.0)
                && neighbors().all(|it| self.barrier(it, &push).is_none())
        };
        let mut best = None;
        let mut offer = |end: Vec2d, limits: [Option<Limit<'_>>; 2]| {
            let length = end.distance(start);
            if (shortest..=longest.get()).contains(&length) && is_allowed(end) {
                // Only a position that is nearer by more than rounding may replace it.
                longest.set(length - TOUCH * self.body.rounding());
                best = Some(self.exit_on(end, limits));
            }
        };
        let limits = suspects.clone().flat_map(Suspect::limits);
        limits
            .clone()
            .for_each(|limit| offer(limit.boundary.closest_point(start), [Some(limit), None]));
        let is_near = |limit: &Limit<'_>| {
            limit.boundary.closest_point(start).distance(start) <= longest.get()
        };
        let mut limits = limits.filter(is_near);
        while let Some(first) = limits.next() {
            limits.clone().filter(|second| first.may_cross(second)).for_each(|second| {
                for end in first.boundary.crossings(second.boundary, start) {
                    offer(end, [Some(first), Some(second)]);
                }
            });
        }
        best
    }

    fn exit_on(&self, position: Vec2d, limits: [Option<Limit<'_>>; 2]) -> Exit {
        let face = |Limit { boundary, touched }: Limit<'_>| {
            Some(touched?.face_towards(position, boundary.normal(position)))
        };
        let mut faces = limits.map(|limit| limit.and_then(face));
        let [first, second] = faces.map(|face| Some(face?.normal.dot(position - self.position())));
        if second > first {
            faces.reverse();
        }
        Exit { position, faces }
    }
}
