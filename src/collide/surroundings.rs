//! A body among obstacles: what it touches, and how far it can go.

use super::opening::{Edge, Opening, Way};
use super::touch::{Face, Lines, Touch, allowance};
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::shape::pair::{Form, HasForm, Ray, Region, with_region};
use crate::shape::{Rect, Shape};
use crate::vec2::{Vec2, Vec2d, Vector};

/// An edge turns further in each pass over the obstacles. Only a freak order needs more than three.
const MOST_PASSES: usize = 8;

/// A gap that stays open for this many roundings is a shaft. A wedge of 10° closes within 127.
const SHAFT: f64 = 160.0;

pub(super) struct Surroundings<'a, V, T, I> {
    body: Form<'a, V, T>,
    obstacles: I,
    /// The body's bounds.
    min: Vec2d,
    max: Vec2d,
    /// Where the body is. It is rounded to `T` only when the move is over.
    pub(super) position: Vec2d,
    /// The largest coordinate that the body has had during this move.
    magnitude: f64,
}

/// What a body touches.
pub(super) struct Survey {
    pub(super) opening: Opening,
    pub(super) deepest: Option<Face>,
    pub(super) count: usize,
}

impl<'a, T: Real, V: Vector<T>, I: Iterator<Item: Shape<V, T>> + Clone> Surroundings<'a, V, T, I> {
    pub(super) fn new(body: Form<'a, V, T>, position: Vec2d, obstacles: I) -> Self {
        let Rect { min, max, .. } = body.bounds();
        let (min, max) = (min.widen(), max.widen());
        let mut surroundings = Self { body, obstacles, min, max, position, magnitude: 0.0 };
        surroundings.go_to(position);
        surroundings
    }

    #[inline]
    pub(super) fn go_to(&mut self, position: Vec2d) {
        let farthest = position.abs() + self.max.zip_map(-self.min, at_least);
        self.magnitude = at_least(self.magnitude, at_least(farthest.x, farthest.y));
        self.position = position;
    }

    /// Puts the body where the next move will find it, and returns whether that changes anything.
    pub(super) fn settle(&mut self) -> bool {
        let before = (self.position, core::mem::take(&mut self.magnitude));
        self.go_to(Vec2::<T>::narrow(self.position).widen());
        before != (self.position, self.magnitude)
    }

    /// Closes a gap of a few roundings, unless that would drive the body into another obstacle, or
    /// lift it clear of them all.
    #[inline]
    pub(super) fn close_gap(&mut self, face: &Face) {
        let (flush, mut has_room, mut touches) = (face.flush(self.position), true, false);
        if flush == self.position || face.is_deep() {
            return;
        }
        self.for_each_touching(|region, nearest| {
            let gap = region.gap(flush).distance;
            has_room &= gap >= at_most(nearest.gap, -allowance::STEP * nearest.rounding);
            touches |= gap <= allowance::TOUCH * nearest.rounding;
        });
        if has_room && touches {
            self.position = flush;
        }
    }

    /// The most that rounding the position to `T` can move it.
    #[inline]
    pub(super) fn rounding(&self) -> f64 {
        self.magnitude * T::epsilon().widen()
    }

    /// The region of an obstacle, and the size of a rounding between it and the body.
    #[inline(always)]
    pub(super) fn examine<R>(
        &self,
        obstacle: Form<'_, V, T>,
        ask: impl FnOnce(&Region<'_>, f64) -> R,
    ) -> R {
        let rounding = at_least(self.rounding(), (obstacle.magnitude() * T::epsilon()).widen());
        with_region(self.body, obstacle, |region| ask(&region, rounding))
    }

    pub(super) fn examine_nth<R>(
        &self,
        index: usize,
        ask: impl FnOnce(&Region<'_>, f64) -> R,
    ) -> Option<R> {
        self.obstacles.clone().nth(index).map(|obstacle| self.examine(obstacle.form(), ask))
    }

    /// Calls `visit` for each obstacle whose bounds the body meets on its way through `motion`.
    #[inline(always)]
    pub(super) fn for_each_near(
        &self,
        motion: Vec2d,
        mut visit: impl FnMut(usize, &Region<'_>, f64),
    ) {
        let margin = (allowance::TOUCH + 1.0) * self.rounding();
        let min = self.position + self.min + motion.map(|c| at_most(c, 0.0)) - margin;
        let max = self.position + self.max + motion.map(|c| at_least(c, 0.0)) + margin;
        let swept = Rect::sorted(Vec2::narrow(min), Vec2::narrow(max));
        for (index, obstacle) in self.obstacles.clone().enumerate() {
            if obstacle.form().bounds().meets(&swept) {
                self.examine(obstacle.form(), |region, rounding| visit(index, region, rounding));
            }
        }
    }

    /// Finds what the body touches, and the ways round it from the unit direction `wanted`.
    pub(super) fn survey(&self, wanted: Vec2d) -> Survey {
        let mut survey = Survey { opening: Opening::new(wanted), deepest: None, count: 0 };
        let (mut lines, mut cuts_a_corner) = (Lines::new(), false);
        self.for_each_touching(|region, nearest| {
            lines.add(&nearest);
            survey.opening.avoid(&Touch::new(region, self.position, nearest, |face| {
                cuts_a_corner |= face.cuts_corner;
                if face.is_surface {
                    lines.add(face);
                }
                true
            }));
            survey.count += 1;
            if survey.deepest.is_none_or(|deepest| nearest.gap < deepest.gap) {
                survey.deepest = Some(nearest);
            }
        });
        if cuts_a_corner {
            let counts = |face: &Face| !face.cuts_corner || lines.continues(face);
            survey.opening = self.spread(Opening::new(wanted), counts);
            // Cutting a corner by a few roundings is still better than being stuck.
            if self.way_on(&survey.opening).is_none() && !survey.opening.is_square::<T>() {
                survey.opening = self.spread(Opening::new(wanted), |_| true);
            }
        } else if !survey.opening.settle() {
            survey.opening = self.spread(survey.opening, |_| true);
        }
        survey
    }

    /// Passes over the obstacles until neither edge turns any further.
    fn spread(&self, mut opening: Opening, counts: impl Fn(&Face) -> bool) -> Opening {
        for _ in 0..MOST_PASSES {
            self.for_each_touching(|region, nearest| {
                opening.avoid(&Touch::new(region, self.position, nearest, &counts));
            });
            if opening.settle() {
                break;
            }
        }
        opening
    }

    #[inline(always)]
    pub(super) fn for_each_touching(&self, mut visit: impl FnMut(&Region<'_>, Face)) {
        self.for_each_near(Vec2::ZERO, |index, region, rounding| {
            let nearest = Face::nearest(index, region, &region.gap(self.position), rounding);
            if nearest.gap <= allowance::TOUCH * rounding {
                visit(region, nearest);
            }
        });
    }

    /// How far the body gets along a unit direction, or `None` if it gets the whole `length`.
    pub(super) fn free_length(&self, direction: Vec2d, length: f64) -> Option<f64> {
        let (ray, mut first) = (Ray { origin: self.position, direction, end: length }, None);
        self.for_each_near(direction * length, |_, region, rounding| {
            if let Some(stop) = stop(region, &ray, rounding) {
                first = Some(at_most(stop, first.unwrap_or(stop)));
            }
        });
        first
    }

    /// The best way on, or `None` if the body is blocked.
    #[inline]
    pub(super) fn way_on(&self, opening: &Opening) -> Option<Way> {
        if opening.is_square::<T>() {
            return None;
        }
        opening.best().or_else(|| {
            // The walls of a shaft that just fits may seem to close, because they were rounded.
            let narrowing = opening.edges.iter().filter(|edge| edge.only_narrows);
            let along_either_wall =
                |edge: &Edge| [edge.forward, Way { direction: -edge.way.direction, ..edge.way }];
            // The wanted direction may fit too, by slipping into a seam, so it comes last.
            let merit = |way: &Way| (way.along.is_some(), way.direction.dot(opening.wanted));
            narrowing
                .flat_map(along_either_wall)
                .filter(|way| way.direction.dot(opening.wanted) > 0.0 && self.fits(way.direction))
                .reduce(|best, way| if merit(&way) > merit(&best) { way } else { best })
        })
    }

    /// Whether what the body touches now lets it go a good way along `direction`.
    fn fits(&self, direction: Vec2d) -> bool {
        let mut fits = true;
        self.for_each_touching(|region, nearest| {
            let ray = Ray { origin: self.position, direction, end: SHAFT * nearest.rounding };
            fits &= stop(region, &ray, nearest.rounding).is_none();
        });
        fits
    }
}

/// Where an obstacle stops a move along a unit direction.
#[inline]
pub(super) fn stop(region: &Region<'_>, ray: &Ray, rounding: f64) -> Option<f64> {
    let gap = region.gap(ray.origin);
    if gap.normal.dot(ray.direction) >= 0.0 {
        return None;
    }
    if gap.distance > allowance::TOUCH * rounding {
        let deep = region.reaches(ray, allowance::GRAZE * rounding)?;
        return Some(
            region
                .entry(ray, region.radius)
                .map_or(deep, |(flush, _)| at_least(at_most(flush, deep), 0.0)),
        );
    }
    // The same test chose the direction, so it cannot be stopped by what it slides along.
    let touch = Touch::new(region, ray.origin, Face::nearest(0, region, &gap, rounding), |_| true);
    let depth = at_least(allowance::STEP * rounding, -gap.distance);
    touch.forbids(ray.direction).then(|| region.reaches(ray, depth))?
}
