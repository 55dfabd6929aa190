//! The platformer's recipes.

use veer2d::collide::{first_hit, move_and_slide};
use veer2d::grid::Grid;
use veer2d::shape::{Convex, Rect, Segment, Shape, polygon};
use veer2d::transform::Transform;
use veer2d::walk::{Obstacle, Walked, Walker};
use veer2d::{Vec2, Vec2i, vec2};

use crate::{CLOCKS, lasting};

include!("pasted/world.rs");

/// Up to 2,000 frames each round a coordinate of a few hundred.
const ROUNDING: f32 = 0.02;

#[derive(Clone, Copy, Debug)]
struct Game {
    /// 1, or -1 for the mirror image.
    way: f32,
    /// How far the body's position is above its feet.
    height: f32,
    clock: &'static [f32],
}

fn games() -> impl Iterator<Item = Game> {
    let layouts = [(1.0, 0.0), (-1.0, 0.0), (1.0, 8.0), (-1.0, 8.0)];
    CLOCKS
        .into_iter()
        .flat_map(move |clock| layouts.map(|(way, height)| Game { way, height, clock }))
}

fn walker() -> Walker<Vec2> {
    Walker::new(Vec2::Y, 900.0)
}

impl Game {
    fn body(self) -> Rect {
        Rect::from_corners(vec2(-6.0, -self.height), vec2(6.0, 16.0 - self.height))
    }

    fn rect(self, left: f32, bottom: f32, right: f32, top: f32) -> Rect {
        Rect::from_corners(vec2(left * self.way, bottom), vec2(right * self.way, top))
    }

    fn block(self, left: f32, bottom: f32, right: f32, top: f32) -> Obstacle<Vec2> {
        Obstacle::new(self.rect(left, bottom, right, top))
    }

    fn position(self, x: f32, y: f32) -> Vec2 {
        vec2(x * self.way, y + self.height)
    }

    fn feet(self, position: Vec2) -> Vec2 {
        vec2(position.x * self.way, position.y - self.height)
    }

    fn walk(
        self,
        position: Vec2,
        velocity: Vec2,
        dt: f32,
        level: &[Obstacle<Vec2>],
    ) -> Walked<Vec2> {
        walker().walk(self.body(), position, velocity, dt, level)
    }

    fn start(self, x: f32, y: f32, level: &[Obstacle<Vec2>]) -> Walked<Vec2> {
        self.walk(self.position(x, y), Vec2::ZERO, 0.0, level)
    }

    /// Plays for a time. `steer` gives the velocity, from the last result and `dt`.
    fn play(
        self,
        walked: &mut Walked<Vec2>,
        seconds: f32,
        level: &[Obstacle<Vec2>],
        mut steer: impl FnMut(&Walked<Vec2>, f32) -> Vec2,
    ) {
        for dt in lasting(self.clock, seconds) {
            *walked = self.walk(walked.position, steer(walked, dt), dt, level);
        }
    }

    #[track_caller]
    fn assert_feet(self, position: Vec2, expected: Vec2) {
        let feet = self.feet(position);
        assert!(feet.abs_diff_eq(expected, ROUNDING), "{feet} is not {expected} in {self:?}");
    }
}

#[test]
fn a_jump_on_tiles_lands_and_keeps_its_run() {
    for game in games() {
        let (mut position, mut velocity) = (game.position(0.0, 0.0), vec2(90.0 * game.way, 300.0));
        for dt in lasting(game.clock, 1.0) {
            let walked = walk_on_tiles(game.body(), position, velocity, dt, |cell| cell.y < 0);
            (position, velocity) = (walked.position, walked.velocity);
        }
        game.assert_feet(position, vec2(90.0, 0.0));
    }
}

#[test]
fn a_jump_counts_just_after_a_ledge_and_only_once() {
    for (game, delay) in games().flat_map(|game| [(game, 0.02), (game, 0.2)]) {
        let (level, mut grace) = ([game.block(-99.0, -9.0, 0.0, 0.0)], 0.0);
        let mut walked = game.start(0.0, 0.0, &level);
        // It leaves the ledge after 0.05 s.
        game.play(&mut walked, 0.05 + delay, &level, |walked, dt| {
            vec2(120.0 * game.way, jump(walked, false, true, &mut grace, dt))
        });
        assert!(walked.floor.is_none());
        assert_eq!(jump(&walked, true, true, &mut grace, 0.01) == 300.0, delay < 0.1, "{game:?}");
        assert!(jump(&walked, true, true, &mut grace, 0.01) < 0.0);
    }
}

#[test]
fn a_jump_is_lower_if_the_button_is_let_go() {
    // A rise of 300 peaks at 50. After 0.1 s it is at 25.5, and a rise of 100 adds 50/9.
    for (game, (is_held, rest, top)) in games().flat_map(|game| {
        [(true, 0.7 / 3.0, 50.0), (false, 1.0 / 9.0, 25.5 + 50.0 / 9.0)].map(|it| (game, it))
    }) {
        let (level, mut grace) = ([game.block(-99.0, -9.0, 99.0, 0.0)], 0.0);
        let mut walked = game.start(0.0, 0.0, &level);
        for (seconds, is_held) in [(0.1, true), (rest, is_held)] {
            game.play(&mut walked, seconds, &level, |walked, dt| {
                vec2(0.0, jump(walked, true, is_held, &mut grace, dt))
            });
        }
        game.assert_feet(walked.position, vec2(0.0, top));
    }
}

#[test]
fn a_fall_keeps_to_its_top_speed() {
    for game in games() {
        let (mut position, mut velocity) = (game.position(0.0, 0.0), Vec2::ZERO);
        for dt in lasting(game.clock, 1.0).chain([0.0]) {
            let walker = walker_for(velocity, 300.0, dt);
            let walked = walker.walk(game.body(), position, velocity, dt, [] as [Rect; 0]);
            (position, velocity) = (walked.position, walked.velocity);
            assert!(velocity.y >= -300.0 * (1.0 + f32::EPSILON));
        }
        // The frame that reaches the top speed is out by at most g dt²/8.
        assert!((game.feet(position).y + 250.0).abs() <= 900.0 * 0.05 * 0.05 / 8.0 + ROUNDING);
    }
}

#[test]
fn a_wall_jump_leaves_the_wall_although_the_stick_points_at_it() {
    for game in games() {
        let (level, mut lock) = ([game.block(6.0, -99.0, 30.0, 99.0)], 0.0);
        let mut walked = game.walk(game.position(0.0, 0.0), Vec2::X * game.way, 1e-4, &level);
        game.play(&mut walked, 0.2, &level, |walked, dt| {
            wall_jump(walked, 120.0 * game.way, true, &mut lock, dt)
        });
        game.assert_feet(walked.position, vec2(-30.0, 38.0));
        let later = wall_jump(&walked, 120.0 * game.way, true, &mut lock, 0.2);
        assert_eq!(later.x, 120.0 * game.way);
    }
}

#[test]
fn a_head_is_nudged_past_a_corner_but_not_into_a_wall_or_from_under_a_roof() {
    for game in games() {
        for (corner, wall, end) in [(3.5, -99.0, Some(-3.0)), (2.0, -99.0, None), (3.5, -7.0, None)]
        {
            let solids =
                [game.rect(corner, 30.0, 99.0, 40.0), game.rect(-200.0, -99.0, wall, 20.0)];
            let (mut position, mut velocity) = (game.position(0.0, 0.0), vec2(0.0, 300.0));
            for dt in lasting(game.clock, 0.2) {
                position = nudge(game.body(), position, velocity, dt, &solids);
                let walked = walker().walk(game.body(), position, velocity, dt, solids);
                (position, velocity) = (walked.position, walked.velocity);
            }
            match end {
                Some(x) => game.assert_feet(position, vec2(x, 42.0)),
                None => assert!(position.x == 0.0 && game.feet(position).y <= 14.0, "{game:?}"),
            }
        }
    }
}

#[test]
fn a_crouching_body_can_stand_wherever_no_roof_is_over_it_on_a_slope_too() {
    for game in games().filter(|game| game.height == 0.0) {
        let (tall, low) = (game.body(), game.rect(-6.0, 0.0, 6.0, 9.0));
        let slope = Segment::new(game.position(0.0, 0.0), game.position(99.0, 37.0));
        let level = [
            game.block(-99.0, -9.0, 0.0, 0.0),
            Obstacle::new(slope),
            game.block(-60.5, 12.0, -40.5, 20.0),
            game.block(-99.0, 16.0, -20.0, 20.0),
            game.block(-30.0, 11.0, -10.0, 12.0).one_way(),
        ];
        let mut position = game.position(-80.0, 0.0);
        for dt in lasting(game.clock, 1.5) {
            position = walker().walk(low, position, Vec2::X * 97.0 * game.way, dt, level).position;
            let is_under_roof = (-66.5..-34.5).contains(&game.feet(position).x);
            assert_eq!(can_stand(low, tall, position, &level), !is_under_roof, "at {position}");
        }
    }
}

#[test]
fn a_drop_goes_through_one_ledge_of_tiles_and_not_through_the_next_or_the_ground() {
    for game in games() {
        let row = |top: f32| (-2..9_i8).map(move |x| f32::from(x) * 16.0).map(move |x| (x, top));
        let tiles = row(8.0)
            .chain(row(4.0))
            .map(|(x, top)| game.block(x, top - 2.0, x + 16.0, top).one_way());
        let level: Vec<_> = tiles.chain([game.block(-99.0, -9.0, 200.0, 0.0)]).collect();
        let mut walked = game.start(0.0, 8.0, &level);
        for end in [vec2(24.0, 4.0), vec2(48.0, 0.0), vec2(72.0, 0.0)] {
            walked.position = drop_through(game.body(), walked.position, &level);
            game.play(&mut walked, 0.2, &level, |walked, _| {
                walked.velocity.with_x(120.0 * game.way)
            });
            game.assert_feet(walked.position, end);
        }
    }
}

#[test]
fn a_ladder_leads_onto_its_top_and_back_to_the_ground() {
    for game in games() {
        let ladder = game.rect(4.0, 0.0, 12.0, 40.0);
        let level = [game.block(-99.0, -9.0, 99.0, 0.0), Obstacle::new(ladder).one_way()];
        let mut position = game.position(3.0, 0.0);
        for (speed, end) in [(60.0, 40.0), (-60.0, 0.0)] {
            for dt in lasting(game.clock, 1.0) {
                position = climb(game.body(), position, speed * dt, ladder, &level).unwrap();
            }
            assert_eq!(position, game.position(3.0, end));
            assert!(game.walk(position, Vec2::ZERO, 0.01, &level).floor.is_some());
        }
        assert_eq!(climb(game.body(), game.position(-9.0, 0.0), 1.0, ladder, &level), None);
    }
}

#[test]
fn a_patrol_falls_onto_its_beat_and_then_turns_at_both_ends_of_it() {
    for game in games() {
        let level = [game.block(-20.0, -9.0, 99.0, 0.0), game.block(36.0, 0.0, 50.0, 99.0)];
        let (mut walked, mut run, mut turns) = (game.start(0.0, 4.0, &level), 60.0 * game.way, 0);
        for dt in lasting(game.clock, 2.0) {
            let (before, Walked { position, velocity, .. }) = (run, walked);
            walked = patrol(&walked, &mut run, |run| {
                game.walk(position, velocity.with_x(run), dt, &level)
            });
            if run != before {
                // It stops short of the ledge by less than a frame's run.
                let range =
                    if turns % 2 == 0 { 30.0..=30.0 } else { -26.0..=-26.0 + 60.0 * dt + ROUNDING };
                assert!(range.contains(&game.feet(walked.position).x), "{walked:?} in {game:?}");
                turns += 1;
            }
        }
        assert!(turns == 2 && walked.floor.is_some());
    }
}

#[test]
fn a_belt_sets_the_body_down_where_it_ends() {
    for game in games() {
        let level = [game.block(-99.0, -9.0, 30.0, 0.0), game.block(30.0, -9.0, 99.0, 0.0)];
        let mut walked = game.start(0.0, 0.0, &level);
        game.play(&mut walked, 1.0, &level, |walked, _| {
            Vec2::X * run_on_belt(walked, 0.0, &[60.0 * game.way, 0.0])
        });
        // It goes on for at most the frame in which its centre leaves the belt.
        assert!((30.0..=33.0 + ROUNDING).contains(&game.feet(walked.position).x), "{walked:?}");
    }
}

#[test]
fn a_jump_from_a_lift_lands_on_the_same_spot_of_it() {
    for game in games() {
        let (mut lift, mut drift) = (game.rect(-20.0, -4.0, 20.0, 0.0), 0.0);
        let mut walked = game.start(0.0, 0.0, &[Obstacle::new(lift)]);
        for (frame, dt) in lasting(game.clock, 1.0).enumerate() {
            let step = vec2(100.0 * game.way, 40.0) * dt;
            lift = lift.translate(step);
            let level = [Obstacle::new(lift).moved_by(step)];
            let velocity = leave_lift(&walked, 0.0, frame == 2, &mut drift, dt, &level);
            walked = game.walk(walked.position, velocity, dt, &level);
            assert!(frame != 2 || walked.floor.is_none());
        }
        // In the frame of its landing, it has both its drift and the lift's carry.
        let slip = game.feet(walked.position) - vec2(100.0, 40.0);
        let longest = game.clock.iter().copied().fold(0.0, f32::max);
        assert!(slip.x.abs() <= 100.0 * longest + ROUNDING && slip.y.abs() <= ROUNDING, "{slip}");
    }
}

#[test]
fn a_stack_of_crates_rides_a_lift() {
    for game in games() {
        let mut lift = game.rect(-20.0, -4.0, 20.0, 0.0);
        let mut crates = [0.0, 16.0].map(|y| (game.position(0.0, y), Vec2::ZERO));
        for dt in lasting(game.clock, 0.5) {
            let step = vec2(120.0 * game.way, 180.0) * dt;
            lift = lift.translate(step);
            move_crates(
                walker(),
                game.body(),
                &mut crates,
                dt,
                vec![Obstacle::new(lift).moved_by(step)],
            );
        }
        game.assert_feet(crates[1].0, vec2(60.0, 106.0));
    }
}

#[test]
fn an_outline_holds_from_above_and_a_one_way_one_is_not_stood_in() {
    let convex = [[-20.0, 20.0], [20.0, 20.0], [20.0, 40.0], [-20.0, 40.0]];
    let concave = [[-20.0, 20.0], [30.0, 20.0], [30.0, 60.0], [20.0, 40.0], [-20.0, 40.0]];
    for game in games() {
        for (outline, count) in [(&convex[..], 1), (&concave[..], 5)] {
            let outline: Vec<_> = outline.iter().map(|&[x, y]| vec2(x * game.way, y)).collect();
            assert_eq!(obstacles(&outline, false).len(), count);
            // The first jump peaks inside the outline, and the second above it.
            for (is_one_way, rise, end) in
                [(true, 240.0, 0.0), (true, 300.0, 40.0), (false, 300.0, 0.0)]
            {
                let mut level = obstacles(&outline, is_one_way);
                level.push(game.block(-99.0, -9.0, 99.0, 0.0));
                let mut walked = game.start(0.0, 0.0, &level);
                walked.velocity.y = rise;
                game.play(&mut walked, 1.0, &level, |walked, _| walked.velocity);
                game.assert_feet(walked.position, vec2(0.0, end));
            }
        }
    }
}

#[test]
fn a_layer_from_tiled_is_run_from_end_to_end() {
    #[derive(serde::Deserialize)]
    struct Layer {
        objects: Vec<Object>,
    }
    let layer: Layer = serde_json::from_str(include_str!("layer.json")).unwrap();
    let loaded: Vec<_> = layer.objects.iter().map(tiled_obstacles).collect();
    let counts: Vec<_> = loaded.iter().map(|it| it.as_ref().map(Vec::len)).collect();
    assert_eq!(counts, [Some(1), Some(1), Some(5), Some(2), None, None, None]);

    let level: Vec<_> = loaded.into_iter().flatten().flatten().collect();
    let body = Rect::from_corners(vec2(-6.0, -16.0), vec2(6.0, 0.0));
    for clock in CLOCKS {
        let mut position = vec2(8.0, 96.0);
        for dt in lasting(clock, 2.0) {
            let walked =
                Walker::new(Vec2::NEG_Y, 900.0).walk(body, position, Vec2::X * 120.0, dt, &level);
            assert!(walked.floor.is_some(), "{walked:?}");
            position = walked.position;
        }
        assert!(position.abs_diff_eq(vec2(173.7128, 80.0), ROUNDING), "{position}");
    }
}
