//! Depenetration: getting a body out of an overlap, or leaving it there, crushed.

use super::allowance::{IN_LINE, SUNK, TOUCH};
use super::neighbor::Face;
use super::propose::Survey;
use super::world::World;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::shape::pair::{self, Ray};
use crate::vec2::{Vec2d, Vector};

/// A body in a press or a seam is pushed at most this many times its depth. That frees a sharp tip from a
/// seam, and does not squirt a crushed body out sideways.
const SQUEEZE: f64 = 4.0;

/// However lightly it is pressed, a body may be pushed this share of its size. So two corners that only
/// pinch it do not hold it.
const NUDGE: f64 = 1.0 / 5.0;

impl<T: Real, V: Vector<T>> World<'_, V, T> {
    /// Whether the body must be pushed out, by a survey that it has just made.
    #[inline]
    pub(crate) fn is_sunk(&self, survey: &Survey) -> bool {
        let Some(deepest) = &survey.deepest else { return false };
        let depth = -deepest.line_distance;
        let sunk = SUNK * deepest.rounding;
        // A sharp tip can be deep in a seam, and yet only a little way into either side of it.
        let is_in_seam = || {
            let exit = self.nearest_exit(SQUEEZE * depth);
            exit.is_some_and(|exit| exit.position.distance(self.position()) > sunk)
        };
        depth > sunk || depth > TOUCH * deepest.rounding && survey.count > 1 && is_in_seam()
    }

    /// Pushes a sunk body by at most its size, and gives the faces that did so. It goes to the nearest
    /// free position. Without one it is crushed, and only backs away from the deepest obstacle.
    #[cold]
    pub(crate) fn depenetrate(&mut self) -> [Option<Face>; 2] {
        let Some(deepest) = self.deepest_obstacle().and_then(|index| self.nearest_face(index))
        else {
            return [None; 2];
        };
        let exit = self.nearest_exit(self.body_size());
        if let Some(exit) = exit.filter(|exit| !self.is_squirt(&deepest, exit.position)) {
            self.go_to(exit.position);
            return exit.faces;
        }
        self.is_crushed = true;
        if let Some(direction) = self.pushed_along(deepest.normal)
            && let Some((length, _)) = self.exit(deepest.index, self.position(), direction)
        {
            self.advance(direction, at_most(length, self.body_size()));
            let survey = self.survey(Vec2d::ZERO);
            self.is_crushed = self.is_sunk(&survey);
        }
        [Some(deepest), None]
    }

    /// Whether a push to `end` would squirt the body out of a press, given the face that it is deepest in.
    fn is_squirt(&self, deepest: &Face, end: Vec2d) -> bool {
        let length = end.distance(self.position());
        length > SQUEEZE * -deepest.line_distance
            && self.press_excess(deepest).is_some_and(|excess| {
                // A press that is too tight only by rounding seems to open at each seam.
                length > NUDGE * self.body_size() || excess <= SQUEEZE * SUNK * deepest.rounding
            })
    }

    /// How much too tight the press is, if a face is one jaw of one: a parallel face stops the body before
    /// it is out. A face that a neighbour covers is inside a block of tiles, and no jaw.
    fn press_excess(&self, jaw: &Face) -> Option<f64> {
        let start = self.position();
        let depth = at_most(-jaw.line_distance, self.body_size());
        let mut excess = 0.0;
        let is_covered = self.any_near(start + jaw.normal * depth, |it| {
            let Some(room) = it.stop(start, jaw.normal).filter(|&room| room < depth) else {
                return false;
            };
            let is_parallel =
                it.gap_at(start + jaw.normal * room).normal.perp_dot(jaw.normal).abs() < IN_LINE;
            if !is_parallel || !self.is_there(it, Some(jaw.normal)) {
                return false;
            }
            excess = at_least(excess, depth - room);
            self.adjoins(jaw, it.index)
        });
        (excess > 0.0 && !is_covered).then_some(excess)
    }

    /// Whether an obstacle touches that of a face.
    fn adjoins(&self, face: &Face, index: usize) -> bool {
        let distance = self.obstacles.nth(index, |one| {
            self.obstacles.nth(face.index, |other| pair::gap(one.form, other.form).distance)
        });
        distance.flatten().is_some_and(|distance| distance <= SUNK * face.rounding)
    }

    /// An obstacle that the centre of a crushed body would enter on a move along a unit direction. At a
    /// seam it can do so without getting deeper into either piece.
    #[cold]
    pub(super) fn pierced_obstacle(&self, direction: Vec2d, length: f64) -> Option<usize> {
        let path = Ray { origin: self.body.center(), direction, end: length };
        let mut pierced = None;
        self.any_near(self.position(), |it| {
            pierced = (!it.is_one_way && it.pierced_at(&path).is_some()).then_some(it.index);
            pierced.is_some()
        });
        pierced
    }
}
