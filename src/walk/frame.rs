//! One call of the walker. Near a platform, the body and the platforms take turns, in parts of the frame.

use super::level::{Level, Pick, Platform};
use super::limits::{MOST_PARTS, PART_TRAVEL};
use super::platforms::Carrier;
use super::settings::Settings;
use super::terrain::Terrain;
use super::walk::{Phase, Walk};
use super::walker::Walked;
use crate::collide::Contact;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::shape::pair::{Form, to_normal};
use crate::solver::{Face, List, leftover};
use crate::vec2::{Vec2, Vec2d, Vector};

pub(super) struct Frame<'a, V, T> {
    pub(super) settings: Settings,
    pub(super) body: Form<'a, V, T>,
    pub(super) position: V,
    pub(super) velocity: V,
    pub(super) time: f64,
    /// How far the body may go by itself.
    pub(super) range: f64,
}

impl<'a, T: Real, V: Vector<T>> Frame<'a, V, T> {
    /// Plays it among obstacles of which none has moved near the body.
    pub(super) fn play(&self, obstacles: &dyn List<V, T>) -> Walked<V, T> {
        let mut terrain = self.terrain(obstacles);
        let mut walk = self.walk(&mut terrain);
        let phase = walk.simulate(self.time, self.range);
        self.finish(&mut walk, phase)
    }

    /// Plays it among obstacles of which some have moved.
    pub(super) fn play_with_platforms(&self, level: &Level<'_, V, T>) -> Walked<V, T> {
        let all = level.subset(Pick::All);
        let mut terrain = self.terrain(&all);
        let mut walk = self.walk(&mut terrain);
        let Some((parts, is_one_platform)) = self.count_parts(level, &walk) else {
            return self.play(&all);
        };
        if parts > 1
            && is_one_platform
            && let Some(walked) = self.ride(level)
        {
            return walked;
        }
        let mut phase = Phase::Air;
        for part in 0..parts {
            level.part.set([part, part + 1].map(|part| part as f64 / parts as f64));
            walk.terrain.forget();
            let time = self.time / parts as f64;
            walk.give_way(level);
            phase = walk.simulate(time, self.range);
            if phase == Phase::Air {
                walk.rebound(level, time);
            }
        }
        self.finish(&mut walk, phase)
    }

    /// How many parts the movers near the body call for, if there are any, and whether they move as one.
    fn count_parts(
        &self,
        level: &Level<'_, V, T>,
        walk: &Walk<'_, '_, V, T>,
    ) -> Option<(usize, bool)> {
        let mut travel = walk.run * self.time;
        let (mut first, mut is_one_platform) = (None::<Platform<T>>, true);
        level.for_each_mover(walk.terrain.around(self.range), |mover| {
            travel = at_least(mover.travel(), travel);
            is_one_platform &= first.get_or_insert(walk.platform_of(mover)).holds(mover);
        });
        // Parts make nothing more exact if each would go past the whole body, or be lost in rounding.
        let size = walk.terrain.world.body_size();
        let is_worth_it =
            travel < MOST_PARTS * size && PART_TRAVEL * size > walk.terrain.snap_distance();
        let parts = if is_worth_it { travel / (PART_TRAVEL * size) } else { 0.0 };
        // Halving is exact, so the parts of a move add up to it.
        let parts = (1 + at_most(parts, MOST_PARTS - 1.0) as usize).next_power_of_two();
        first.map(|_| (parts, is_one_platform))
    }

    /// Plays the frame in one part, unless it matters whether the body or its platform goes first.
    fn ride(&self, level: &Level<'_, V, T>) -> Option<Walked<V, T>> {
        let all = level.subset(Pick::All);
        let mut terrain = self.terrain(&all);
        let mut walk = self.walk(&mut terrain);
        let start = walk.terrain.world.position();
        let Carrier { platform, carry, .. } = walk.give_way(level)?;
        let carried = walk.terrain.world.position();
        let phase = walk.simulate(self.time, self.range);
        let stride = walk.terrain.world.position() - carried;
        let walked = self.finish(&mut walk, phase);

        let others = level.subset(Pick::Besides(platform));
        let is_aboard =
            !walk.has_flown && walk.terrain.among(&others, carried + stride).feel_floor().is_none();
        let others = walk.terrain.among(&others, start).world;
        let is_free = |way: Vec2d| {
            let (direction, length) = way.normalize_and_length();
            others.first_stop(direction, length).is_none()
        };
        let is_at_rest = walk.held_run.unwrap_or(walk.run) == 0.0;
        (is_aboard && (is_at_rest || is_free(stride) && is_free(carry))).then_some(walked)
    }

    #[inline(always)]
    fn terrain<'b>(&self, obstacles: &'b dyn List<V, T>) -> Terrain<'b, V, T>
    where
        'a: 'b,
    {
        Terrain::new(self.body, widen(self.position), obstacles, &self.settings)
    }

    #[inline(always)]
    fn walk<'w, 'b>(&self, terrain: &'w mut Terrain<'b, V, T>) -> Walk<'w, 'b, V, T> {
        Walk::new(terrain, widen(self.velocity), self.settings.gravity)
    }

    /// Settles the body, and reports. Without time, what has not changed keeps its bits.
    fn finish(&self, walk: &mut Walk<'_, '_, V, T>, phase: Phase) -> Walked<V, T> {
        walk.settle(phase);
        let world = &walk.terrain.world;
        let contact = |face: Face| Contact::new(face.index, to_normal(face.normal));
        let under_center = |face: Face| {
            Contact::new(world.piece_under_center(&face, world.position()), to_normal(face.normal))
        };
        let has_moved = self.time > 0.0 || world.position() != widen(self.position);
        Walked {
            position: if has_moved { narrow(world.position()) } else { self.position },
            velocity: if self.time > 0.0 { narrow(walk.velocity()) } else { self.velocity },
            floor: walk.contacts.floor.map(under_center),
            wall: walk.contacts.wall.map(contact),
            ceiling: walk.contacts.ceiling.map(contact),
            is_crushed: world.is_crushed,
            leftover: leftover(walk.time),
        }
    }
}

pub(super) fn widen<T: Real>(vector: impl Vector<T>) -> Vec2d {
    Vec2::from_vector(vector).widen()
}

/// Adding 0 turns `-0.0` into `0.0`.
pub(super) fn narrow<T: Real, V: Vector<T>>(vector: Vec2d) -> V {
    (Vec2::narrow(vector) + T::ZERO).into_vector()
}
