//! The first obstacle that a moving shape meets, where obstacles that adjoin act as one surface.

use core::f64::consts::FRAC_1_SQRT_2;

use super::allowance::{GRAZE, SUNK};
use super::choose::{Choice, most_opposed};
use super::list::{Item, IterList};
use super::neighbor::{Face, Neighbor};
use super::world::World;
use crate::number::Real;
use crate::shape::pair::{Corner, HasForm, to_normal};
use crate::shape::{Hit, Shape};
use crate::vec2::{Vec2, Vec2d, Vector};

pub(crate) fn first_hit<T: Real, V: Vector<T>>(
    shape: impl Shape<V, T>,
    motion: Vec2<T>,
    obstacles: &IterList<impl Iterator<Item: Shape<V, T>> + Clone>,
) -> Option<(usize, Hit<V, T>)> {
    let mut world = World::new(shape.form(), Vec2::ZERO, obstacles, None);
    let floor = world.floor_sunk_in();
    let hits = obstacles.items().enumerate().map(|(index, obstacle)| {
        let hit = shape.cast(motion, obstacle)?;
        let Some(floor) = &floor else { return Some(hit) };
        let item = Item { index, form: obstacle.form(), is_one_way: false };
        let Some(normal) = continuation(floor, Neighbor::fill(&mut None, &world.body, &item))
        else {
            return Some(hit);
        };
        let leads_deeper = normal.dot(motion.widen()) < -GRAZE * floor.rounding;
        leads_deeper.then(|| Hit { normal: to_normal(normal), ..hit })
    });
    let (index, mut hit) = hits.enumerate().fold(None, earlier)?;
    world.go_to(motion.widen() * hit.fraction.widen());
    if let Some(surface) = world.joint_surface(motion.widen().normalize()) {
        hit.normal = to_normal(surface.normal);
    }
    Some((index, hit))
}

impl<T: Real, V: Vector<T>> World<'_, V, T> {
    /// The surface that the body is sunk in, however little.
    fn floor_sunk_in(&mut self) -> Option<Face> {
        let deepest = self.survey(Vec2::ZERO).deepest.filter(|face| face.line_distance < 0.0)?;
        // At a seam, the shortest way out of one tile alone may lead into its neighbour.
        Some(self.nearest_exit(self.body_size()).and_then(|exit| exit.faces[0]).unwrap_or(deepest))
    }

    /// Where obstacles meet, the face that a slide or a bounce in a unit direction would take.
    fn joint_surface(&mut self, heading: Vec2d) -> Option<Face> {
        let survey = self.survey(heading);
        let is_on_surface =
            survey.deepest.is_some_and(|face| face.line_distance >= -SUNK * face.rounding);
        if survey.count < 2 || !is_on_surface {
            return None;
        }
        let way = match self.choose(&survey) {
            // In a gap of the body's own width, a slide may follow the wall that it leans away from.
            Choice::Along(way) if way.face.normal.dot(heading) <= 0.0 => Some(*way),
            Choice::Along(_) => most_opposed([survey.ways[0], survey.ways[1], None], heading),
            Choice::Free | Choice::Held => most_opposed(self.holders(&survey), heading),
        };
        way.map(|way| way.face).filter(|face| face.normal.dot(heading) <= 0.0)
    }
}

/// The normal with which an obstacle carries on the floor that a shape is sunk in, if it does.
#[inline]
fn continuation(floor: &Face, neighbor: &Neighbor) -> Option<Vec2d> {
    let region = neighbor.region();
    let step = SUNK * neighbor.rounding;
    // The way out may be square to a side of the shape, and not quite to the floor.
    let is_floor = |&(index, side): &(usize, &Corner)| {
        region.is_obstacle_side(index)
            && side.normal.dot(floor.normal) > FRAC_1_SQRT_2
            && (side.height(floor.flush) - region.radius).abs() <= step
    };
    let is_level = || neighbor.face_towards(floor.flush, floor.normal).line_distance.abs() <= step;
    let own_side = region.sides().iter().enumerate().find(is_floor);
    own_side.map(|(_, side)| side.normal).or_else(|| is_level().then_some(floor.normal))
}

/// Keeps the first of the earliest hits.
#[inline(always)]
pub(crate) fn earlier<V, T: Real>(
    best: Option<(usize, Hit<V, T>)>,
    (index, hit): (usize, Option<Hit<V, T>>),
) -> Option<(usize, Hit<V, T>)> {
    match hit {
        Some(hit) if best.as_ref().is_none_or(|(_, best)| hit.fraction < best.fraction) => {
            Some((index, hit))
        }
        _ => best,
    }
}
