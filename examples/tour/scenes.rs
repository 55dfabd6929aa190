//! The scenes. Each plays on a stage of 220 by 190 units, and returns a few words on the outcome.

use veer2d::collide::{move_and_bounce, move_and_slide};
use veer2d::curve::{CurveCursor, spline};
use veer2d::shape::{Circle, Convex, Rect, polygon};
use veer2d::{
    PathCursor, Spring, Steering, Vec2, Vec2f, chase, circle_points, damp, follow_target,
    intercept, move_at_angle, move_towards, orbit_target, smoothstep, vec2,
};

use crate::stage::Stage;

type Scene = fn(&mut Stage) -> String;

/// Each scene's title, the function it shows, and its code.
pub const ALL: &[(&str, &str, Scene)] = &[
    ("Click to move", "move_towards", click_to_move),
    ("Ease in and stop", "damp", eased_approach),
    ("Chase when in range", "chase", chase_in_range),
    ("Drive by heading", "move_at_angle", drive),
    ("A ring of points", "circle_points", ring),
    ("Slow in, slow out", "smoothstep", timed_move),
    ("Circle a target", "orbit_target", orbit),
    ("Follow at an offset", "follow_target", follow),
    ("Swing into place", "Spring", spring),
    ("Follow waypoints", "PathCursor", path),
    ("Lead a shot", "intercept", lead_a_shot),
    ("Brake to a stop", "Steering::arrive", brake),
    ("Slide round walls", "move_and_slide", slide),
    ("Run over tiles", "move_and_slide", run_over_tiles),
    ("Bounce", "move_and_bounce", bounce),
    ("Follow a curve", "spline, CurveCursor", curve),
];

const START: Vec2f = vec2(20.0, 165.0);
const GOAL: Vec2f = vec2(185.0, 65.0);
const CENTER: Vec2f = vec2(110.0, 110.0);
const ROAD: [Vec2f; 5] = [START, vec2(50.0, 70.0), vec2(110.0, 160.0), vec2(190.0, 150.0), GOAL];

fn click_to_move(stage: &mut Stage) -> String {
    stage.mark(GOAL);
    stage.play(START, 3, |unit, _, dt| move_towards(unit, GOAL, 80.0 * dt));
    stage.when("arrived", |unit| unit == GOAL)
}

fn eased_approach(stage: &mut Stage) -> String {
    let radius = 20.0;
    stage.mark(GOAL);
    stage.rings.push((GOAL, radius));
    stage.play(START, 3, |unit, _, dt| {
        if unit.is_within(GOAL, radius) { unit } else { damp(unit, GOAL, 0.5, dt) }
    });
    stage.when("stopped", |unit| unit.is_within(GOAL, radius))
}

fn chase_in_range(stage: &mut Stage) -> String {
    let (post, range) = (vec2(90.0, 120.0), 60.0);
    let prey = |time: f32| vec2(10.0 + 50.0 * time, 75.0);
    stage.rings.push((post, range));
    stage.trace(4, prey);
    stage.play(post, 4, |guard, time, dt| chase(guard, prey(time), range, 42.0 * dt));
    stage.when("gave chase", |guard| guard != post)
}

fn drive(stage: &mut Stage) -> String {
    let heading = |time: f32| 1.5 * Vec2::from_angle(1.8 * time).y - 0.2;
    let end = stage.play(vec2(15.0, 70.0), 4, |car, time, dt| {
        // The heading in the middle of the frame is the best one for the whole of it.
        move_at_angle(car, heading(time - dt / 2.0), 75.0 * dt)
    });
    format!("ended at {end:.1}")
}

fn ring(stage: &mut Stage) -> String {
    let posts: Vec<Vec2f> = circle_points(CENTER, 60.0, 8).collect();
    posts.iter().for_each(|&post| stage.mark(post));
    let mut visited = 0;
    stage.play(CENTER, 5, |guard, _, dt| {
        let Some(&post) = posts.get(visited) else { return guard };
        let guard = move_towards(guard, post, 90.0 * dt);
        visited += usize::from(guard == post);
        guard
    });
    format!("visited {visited} of {} posts", posts.len())
}

fn timed_move(stage: &mut Stage) -> String {
    stage.mark(GOAL);
    stage.play(START, 3, |_, time, _| smoothstep(START, GOAL, time / 2.0));
    stage.when("arrived", |unit| unit == GOAL)
}

fn orbit(stage: &mut Stage) -> String {
    stage.mark(CENTER);
    let end = stage.play(START, 4, |ship, _, dt| {
        move_towards(ship, orbit_target(ship, CENTER, 50.0, 20.0), 85.0 * dt)
    });
    format!("circled 50 at {:.1}", end.distance(CENTER))
}

fn follow(stage: &mut Stage) -> String {
    let bearing = |time: f32| 0.6 * time - 2.6;
    let leader = |time: f32| vec2(110.0, 160.0) + Vec2::from_polar(100.0, bearing(time));
    let heading = |time: f32| bearing(time) + std::f32::consts::FRAC_PI_2;
    let slot = |time: f32| follow_target(leader(time), heading(time), vec2(-15.0, 25.0));
    stage.trace(4, leader);
    stage.mark(leader(4.0));
    let end = stage.play(START, 4, |wing, time, dt| move_towards(wing, slot(time), 90.0 * dt));
    format!("kept {:.1} from the leader", end.distance(leader(4.0)))
}

fn spring(stage: &mut Stage) -> String {
    let (spring, mut velocity) = (Spring::new(0.6, 0.3), vec2(420.0, 0.0));
    stage.mark(CENTER);
    let end = stage.play(START, 3, |mut weight, _, dt| {
        (weight, velocity) = spring.step(weight, velocity, CENTER, dt);
        weight
    });
    format!("ended at {end:.1}")
}

fn path(stage: &mut Stage) -> String {
    ROAD.iter().for_each(|&waypoint| stage.mark(waypoint));
    let mut cursor = PathCursor::default();
    stage.play(START, 5, |creep, _, dt| {
        cursor.advance(&ROAD, 85.0 * dt).map_or(creep, |step| step.position)
    });
    stage.when("arrived", |creep| creep == GOAL)
}

fn lead_a_shot(stage: &mut Stage) -> String {
    let (seen_at, velocity, speed) = (vec2(40.0, 55.0), vec2(65.0, 10.0), 85.0);
    let Some(hit) = intercept(START, seen_at, velocity, speed) else { return "no shot".into() };
    stage.target_trail = vec![seen_at, hit.point];
    stage.mark(seen_at);
    stage.play(START, 3, |shot, _, dt| move_towards(shot, hit.point, speed * dt));
    stage.when("hit", |shot| shot == hit.point)
}

fn brake(stage: &mut Stage) -> String {
    let (ship, mut velocity) = (Steering::new(100.0, 110.0), vec2(-10.0, -140.0));
    stage.mark(GOAL);
    stage.play(START, 5, |position, _, dt| {
        velocity = ship.arrive(position, velocity, GOAL, dt);
        position + velocity * dt
    });
    stage.when("docked", |position| position == GOAL)
}

fn slide(stage: &mut Stage) -> String {
    let plank = Convex::rotated_rect(vec2(70.0, 125.0), [90.0, 12.0], 1.5);
    stage.walls = vec![plank.into(), Circle::new(vec2(135.0, 88.0), 20.0).into()];
    let (body, walls) = (Circle::new(Vec2::ZERO, 5.0), stage.walls.clone());
    stage.mark(GOAL);
    stage.play(START, 7, |unit, _, dt| {
        let velocity = (move_towards(unit, GOAL, 80.0 * dt) - unit) / dt;
        move_and_slide(body, unit, velocity, dt, &walls).position
    });
    stage.when("arrived", |unit| unit.is_within(GOAL, 0.01))
}

fn run_over_tiles(stage: &mut Stage) -> String {
    let tile = |x: u8| {
        Rect::from_min_size(
            vec2(10.0 + 20.0 * f32::from(x), if x < 5 { 110.0 } else { 160.0 }),
            [20.0, 20.0],
        )
    };
    stage.walls = (0..10).map(|x| tile(x).into()).collect();
    let (body, walls, mut fall) =
        (Rect::from_center_size(Vec2::ZERO, [8.0, 8.0]), stage.walls.clone(), 0.0);
    let end = stage.play(vec2(15.0, 55.0), 3, |runner, _, dt| {
        let moved = move_and_slide(body, runner, vec2(60.0, fall + 300.0 * dt), dt, &walls);
        fall = moved.velocity.y;
        moved.position
    });
    format!("ended at {end:.1}")
}

fn bounce(stage: &mut Stage) -> String {
    let room: Vec<Vec2f> = circle_points(vec2(110.0, 113.0), 72.0, 5).collect();
    stage.walls = polygon::edges(&room).map(Into::into).collect();
    let (ball, mut velocity) = (Circle::new(Vec2::ZERO, 3.0), vec2(70.0, 110.0));
    let end = stage.play(CENTER, 4, |at, _, dt| {
        let moved = move_and_bounce(ball, at, velocity, dt, polygon::edges(&room));
        velocity = moved.velocity;
        moved.position
    });
    format!("ended at {end:.1}")
}

fn curve(stage: &mut Stage) -> String {
    ROAD.iter().for_each(|&waypoint| stage.mark(waypoint));
    let (road, mut cursor): (Vec<_>, _) = (spline(&ROAD).collect(), CurveCursor::default());
    stage.play(START, 5, |car, _, dt| {
        cursor.advance(&road, 85.0 * dt).map_or(car, |step| step.position)
    });
    stage.when("arrived", |car| car == GOAL)
}
