//! Obstacles that have moved: they carry a body that stood on them, and push one that was in their way.

use super::behavior::Behavior;
use super::contacts::Contacts;
use super::level::{Level, Pick, Piece, Subset};
use super::limits::{MOST_PARTS, MOST_TURNS, PART_TRAVEL, PART_TURN};
use super::terrain::Terrain;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::shape::{Rect, Shape};
use crate::solver::{Choice, IN_LINE, SNAP};
use crate::vec2::{Vec2, Vec2d, Vector};

/// The moving obstacles of a level, and the body that they act on.
pub(super) struct Platforms<'p, 'a, V, T> {
    pub(super) level: &'p dyn Level<V, T>,
    pub(super) terrain: &'p mut Terrain<'a, V, T>,
    pub(super) contacts: &'p mut Contacts,
}

/// A moving floor under the body, and how far it has taken the body.
#[derive(Clone, Copy)]
struct Carrier<T> {
    index: usize,
    behavior: Behavior<T>,
    carry: Vec2d,
}

/// Calls `visit` with each moving obstacle whose move may have met the area from `min` to `max`.
fn for_each_platform<T: Real, V: Vector<T>>(
    level: &dyn Level<V, T>,
    [min, max]: [Vec2d; 2],
    mut visit: impl FnMut(&Piece<'_, V, T>),
) {
    let may_meet = |Piece { form, behavior, .. }: &Piece<'_, V, T>| {
        let [low, high] = [form.bounds().min, form.bounds().max].map(Vec2::widen);
        let pivot = behavior.pivot.widen();
        let arm = (low - pivot).abs().max((high - pivot).abs()).element_sum();
        let swing = at_most(behavior.angle.widen().abs(), 2.0) * arm;
        let margin = behavior.offset.widen().abs() + swing;
        (low - margin - max).max(min - margin - high).max_element() <= 0.0
    };
    level.any_piece(&Rect::everywhere(), 0, &mut |piece| {
        if piece.behavior.moves() && may_meet(piece) {
            visit(piece);
        }
        false
    });
}

impl<'p, 'a, T: Real, V: Vector<T>> Platforms<'p, 'a, V, T> {
    /// Lets each platform have its effect. A body that is rising is not carried.
    pub(super) fn apply(&mut self, is_rising: bool) {
        let start = self.terrain.world.position();
        let carrier = if is_rising { None } else { self.carrier() };
        if let Some(Carrier { behavior, carry, .. }) = carrier {
            let others = self.subset(Pick::Besides(behavior));
            let mut rider = self.among(&others, start);
            let (direction, length) = carry.normalize_and_length();
            rider.slide_until(direction, length, |_| false);
            self.terrain.world.go_to(rider.world.position());
        }
        let carried = self.terrain.world.position();
        for_each_platform(self.level, self.around(start, (carried - start).hypot()), |platform| {
            if carrier.is_some_and(|carrier| carrier.index == platform.index) {
                self.shove(platform, 1.0, self.terrain.upright.up);
            } else {
                self.push(platform, [start, carried]);
            }
        });
        // A floor that turns may have tipped away from under the body.
        if let Some(Carrier { behavior, .. }) = carrier {
            let tipped = behavior.angle.widen().abs() * self.terrain.world.body_size();
            self.terrain.snap_to_ground(tipped + self.terrain.snap_distance());
        }
    }

    fn subset(&self, pick: Pick<T>) -> Subset<'p, V, T> {
        Subset { level: self.level, pick }
    }

    /// The same body at a position, among other obstacles.
    #[inline(always)]
    fn among<'b>(&self, obstacles: &'b Subset<'_, V, T>, position: Vec2d) -> Terrain<'b, V, T>
    where
        'a: 'b,
    {
        self.terrain.among(self.terrain.world.body_form(), position, obstacles)
    }

    /// The body's bounds at a position, grown by a distance.
    fn around(&self, position: Vec2d, distance: f64) -> [Vec2d; 2] {
        let margin = distance + self.terrain.snap_distance();
        let [min, max] = self.terrain.world.body_bounds();
        [position + min - margin, position + max + margin]
    }

    /// The moving floor that the body stood on. Of two, it is the one that rises more, whatever their
    /// order. A body that is on a still floor too has none.
    fn carrier(&self) -> Option<Carrier<T>> {
        let start = self.terrain.world.position();
        let rank = |Carrier { carry, .. }| (carry.dot(self.terrain.upright.up), carry.to_array());
        let mut best = None::<Carrier<T>>;
        for_each_platform(self.level, self.around(start, 0.0), |platform| {
            let carrier = self.as_carrier(platform);
            best = carrier.filter(|&new| best.is_none_or(|old| rank(new) > rank(old))).or(best);
        });
        best.filter(|_| self.among(&self.subset(Pick::Still), start).feel_floor().is_none())
    }

    /// How a platform carries the body, if the body stood on it before it moved.
    fn as_carrier(&self, &Piece { index, behavior, .. }: &Piece<'_, V, T>) -> Option<Carrier<T>> {
        let alike = self.subset(Pick::Before(behavior));
        let mut before = self.among(&alike, self.terrain.world.position());
        // Putting the obstacle back has rounded it, so the body may seem a little above it.
        before.allow_for(&before.world.nearest_face(index)?);
        if !before.snap_to_ground(before.snap_distance()) {
            return None;
        }
        let floor = before.feel_floor()?;
        let point = before.world.contact_point(&floor);
        let carry = if behavior.angle == T::ZERO {
            behavior.offset.widen()
        } else {
            behavior.carry(point, [0.0, 1.0]) - point
        };
        (floor.index == index && carry.is_finite()).then_some(Carrier { index, behavior, carry })
    }

    /// Lets a platform push a body that went along a straight `path` meanwhile.
    ///
    /// Each part of the move pushes in turn. In one go, a quick ball or blade would be past the body,
    /// and no longer in line with the push.
    fn push(&mut self, platform: &Piece<'_, V, T>, mut path: [Vec2d; 2]) {
        let Behavior { offset, angle, .. } = platform.behavior;
        let travel = offset.widen().hypot() / (PART_TRAVEL * self.terrain.world.body_size());
        let turn = angle.widen().abs() / PART_TURN;
        let parts = 1 + at_most(at_least(turn, travel), MOST_PARTS) as usize;
        for part in 0..parts {
            let shares = [part, part + 1].map(|part| part as f64 / parts as f64);
            let places = shares.map(|share| path[0] + (path[1] - path[0]) * share);
            if let Some(normal) = self.push_direction(platform, shares, places) {
                self.shove(platform, shares[1], normal);
                path = [self.terrain.world.position(); 2];
            }
        }
    }

    /// The direction in which a platform pushes the body between two shares of its move, if it does.
    fn push_direction(
        &self,
        platform: &Piece<'_, V, T>,
        shares: [f64; 2],
        [from, to]: [Vec2d; 2],
    ) -> Option<Vec2d> {
        let Piece { index, behavior, .. } = *platform;
        let alone = self.subset(Pick::One { index, share: shares[0] });
        let before = &mut self.among(&alone, from).world;
        // Seen from the nearest part of the platform, it is the body that moves.
        let [min, max] = before.body_bounds();
        let center = Vec2::narrow(from + min.midpoint(max));
        let point = platform.shape_at(shares[0]).closest_point(center.into_vector());
        let point = Vec2::from_vector(point).widen();
        let motion = (to - from) - (behavior.carry(point, shares) - point);
        let (direction, length) = motion.normalize_and_length();
        before.advance(direction, length)?;

        // At a corner, such as the tip of a ramp, the face is the one that a slide would follow.
        let survey = before.survey(direction);
        let face = match before.choose(&survey) {
            Choice::Along(way) => way.face,
            _ => before.nearest_face(index)?,
        };
        let upright = &self.terrain.upright;
        Some(if behavior.is_one_way || upright.is_floor(&face) { upright.up } else { face.normal })
    }

    /// Moves the body along a unit direction, and along what is in the way, until it is past where a
    /// platform is at a share of its move.
    fn shove(
        &mut self,
        &Piece { index, behavior, .. }: &Piece<'_, V, T>,
        share: f64,
        normal: Vec2d,
    ) {
        let start = self.terrain.world.position();
        let alone = self.subset(Pick::One { index, share });
        let rest = self.subset(Pick::Besides(behavior));
        let platform = &self.among(&alone, start).world;
        let others = &mut self.among(&rest, start).world;
        let mut is_out = false;
        for _ in 0..MOST_TURNS {
            let exit = platform.exit(index, others.position(), normal);
            let Some((depth, face)) = exit.filter(|&(depth, _)| depth > 0.0) else {
                is_out = true;
                break;
            };
            self.contacts.record(&face, &self.terrain.upright);
            // Along a surface it need only get as far as the line of the face that pushes it.
            let (direction, length) = match others.pushed_along(normal) {
                Some(direction) if direction == normal => (normal, depth),
                Some(direction) if direction.dot(face.normal) > IN_LINE => {
                    (direction, depth * normal.dot(face.normal) / direction.dot(face.normal))
                }
                _ => {
                    is_out = depth <= SNAP * face.rounding;
                    break;
                }
            };
            if length.is_finite() && others.advance(direction, at_least(length, 0.0)).is_none() {
                if direction == normal {
                    others.go_to(face.flush);
                }
                is_out = true;
                break;
            }
        }
        self.terrain.world.go_to(others.position());
        self.terrain.world.is_crushed |= !is_out;
    }
}
