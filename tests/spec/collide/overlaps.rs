//! Starts that overlap several things beside a wall. The way out never leads through anything.

use proptest::sample::select;
use veer2d::collide::{move_and_bounce, reach};
use veer2d::spatial::ShapeIndex;
use veer2d::walk::{Obstacle, Walker};

use super::*;

const DT: T = 1.0 / 60.0;

/// δ, for coordinates of up to 128.
const DELTA: T = 16.0 * 128.0 * EPS;

fn unit(x: T, y: T) -> Any {
    Circle::new(v(x, y), 6.0).into()
}

/// A body, and things that it may overlap, in front of a wall whose face goes through the origin.
#[derive(Clone, Debug)]
struct Crowd {
    body: Any,
    start: V,
    obstacles: Vec<Any>,
    /// The unit vector into the wall.
    inward: V,
}

fn crowds() -> impl Strategy<Value = Crowd> {
    // Each is flush with the wall, in it, or clear of it.
    let clearances =
        || prop_oneof![2 => Just(0.0), 1 => between(-2.5, 0.0), 1 => between(0.0, 9.0)];
    let placed = || (bodies(), clearances(), prop_oneof![Just(0.0), between(-12.0, 12.0)]);
    let walls = (pavings(), select(vec![4.0, 16.0]), select(vec![1.0, 16.0]));
    (walls, placed(), vec_of(placed(), 1..5)).prop_map(
        |(((paving, along), piece, thickness), body, others)| {
            let inward = along.perp();
            let place = |(body, clearance, aside): (Body, T, T)| {
                let shape = body.build(12.0, along);
                (shape, along * aside - inward * (reach_of(shape, inward) + clearance))
            };
            let mut obstacles = surface(
                paving,
                along * -64.0,
                along * piece,
                inward * thickness,
                (128.0 / piece) as u8,
            );
            obstacles.extend(others.into_iter().map(place).map(|(shape, at)| shape.translate(at)));
            let (body, start) = place(body);
            Crowd { body, start, obstacles, inward }
        },
    )
}

impl Crowd {
    fn push(&self, obstacles: &[Any]) -> Moved<V, T> {
        move_and_slide(self.body, self.start, V::ZERO, DT, obstacles)
    }

    fn reference(&self) -> Overlap {
        Overlap::new(self.body, self.start, &self.obstacles, wide(DELTA))
    }

    fn diagonal(&self) -> f64 {
        wide(norm(self.body.bounds().size()))
    }

    fn is_behind_the_wall(&self, position: V) -> bool {
        (widened(position) + Blob::of(self.body).center()).dot(widened(self.inward)) > 0.0
    }
}

#[test]
fn a_push_enters_nothing_and_is_at_most_the_diagonal() {
    check_n(400, crowds(), |crowd| {
        let (moved, reference) = (crowd.push(&crowd.obstacles), crowd.reference());
        let end = widened(moved.position);
        assert!(!reference.enters(end, 2.0 * wide(DELTA)), "{moved:?}");
        assert!(end.distance(widened(crowd.start)) <= crowd.diagonal() + wide(DELTA), "{moved:?}");
        assert!(
            reference.depth(end) <= reference.depth(widened(crowd.start)) + wide(DELTA),
            "{moved:?}"
        );
    });
}

#[test]
fn a_body_that_gets_out_takes_the_nearest_free_position_and_any_other_is_crushed() {
    let freed = Cell::new(0);
    check_n(300, crowds(), |crowd| {
        let (moved, reference) = (crowd.push(&crowd.obstacles), crowd.reference());
        let depth = reference.depth(widened(moved.position));
        assert!(
            if moved.is_crushed { depth > 0.0 } else { depth <= wide(DELTA) },
            "{depth} deep: {moved:?}"
        );
        let length = wide(norm(moved.position - crowd.start));
        if !moved.is_crushed && length > 0.0 {
            assert_eq!(reference.some_exit(length - wide(DELTA)), None, "{moved:?}");
            freed.set(freed.get() + 1);
        }
    });
    assert!(freed.get() > 200, "most of the starts have a way out");
}

#[test]
fn neither_the_order_nor_what_is_out_of_reach_changes_a_push() {
    check_n(300, (crowds(), vectors(between(-200.0, 200.0))), |(crowd, velocity)| {
        let Crowd { body, start, ref obstacles, .. } = crowd;
        let reversed: Vec<_> = obstacles.iter().rev().copied().collect();
        // Two edges that cross at a slant move their crossing by many roundings, but under a hundredth.
        assert_near(crowd.push(&reversed).position, crowd.push(obstacles).position, 0.01);

        let within = |area: Rect<V, T>| obstacles.iter().filter(move |shape| shape.overlaps(area));
        let near = within(reach(body, start, velocity, DT));
        let slide = move_and_slide(body, start, velocity, DT, obstacles).position;
        assert_same(move_and_slide(body, start, velocity, DT, near.clone()).position, slide);
        let bounce = move_and_bounce(body, start, velocity, DT, obstacles).position;
        assert_same(move_and_bounce(body, start, velocity, DT, near).position, bounce);
        let walker = Walker::new(V::Y, 900.0);
        let near = within(walker.reach(body, start, velocity, DT));
        let walk = walker.walk(body, start, velocity, DT, obstacles).position;
        assert_same(walker.walk(body, start, velocity, DT, near).position, walk);
    });
}

#[test]
fn left_alone_a_body_comes_to_rest_and_pressed_on_it_stays_in_front_of_the_wall() {
    check_n(150, (crowds(), between(-1.0, 1.0), clocks(30.0, 144.0)), |(crowd, slant, clock)| {
        let Crowd { body, start, ref obstacles, inward } = crowd;
        let rest = |at: V| move_and_slide(body, at, V::ZERO, DT, obstacles).position;
        let rested = (0..6).fold(start, |at, _| rest(at));
        assert_same(rest(rested), rested);

        let (velocity, walker) = (inward.rotate(slant) * 90.0, Walker::new(-inward, 900.0));
        let mut places = [start; 3];
        for dt in clock.frames().take(6) {
            places = [
                move_and_slide(body, places[0], velocity, dt, obstacles).position,
                move_and_bounce(body, places[1], velocity, dt, obstacles).position,
                walker.walk(body, places[2], velocity, dt, obstacles).position,
            ];
            assert!(!places.iter().any(|&at| crowd.is_behind_the_wall(at)), "{places:?}");
        }
    });
}

#[test]
fn a_unit_between_two_others_is_not_thrown_through_the_wall() {
    check_n(30, (views(), select(vec![16.0, 200.0])), |(view, thickness)| {
        let level =
            [rect(0.0, -100.0, thickness, 100.0).into(), unit(-6.0, 2.0), unit(-12.0, -1.0)];
        let level = level.map(|it| view.shape(it));
        let start = view.show(v(-8.0, 0.0));
        let slid = move_and_slide(unit(0.0, 0.0), start, V::ZERO, DT, level).position;
        let walked = Walker::new(view.show(V::Y), 900.0)
            .walk(unit(0.0, 0.0), start, V::ZERO, DT, level)
            .position;
        assert!([slid, walked].iter().all(|&end| view.upright(end).x <= -6.0), "{slid} {walked}");
    });
}

#[test]
fn a_unit_in_a_wall_is_not_thrown_along_it() {
    let level = [rect(0.0, -900.0, 16.0, 900.0).into(), unit(5.0, 0.0)];
    let moved = move_and_slide(unit(0.0, 0.0), v(5.0, 1.0), V::ZERO, DT, level);
    // There it is 12 from the other unit.
    assert_near(moved.position, v(-6.0, T::sqrt(23.0)), DELTA);
    assert!(!moved.is_crushed && moved.contacts().len() == 2, "{moved:?}");
}

#[test]
fn reach_holds_the_wall_that_a_push_would_meet() {
    let level = [unit(-11.0, 0.0), Segment::new(v(0.0, -99.0), v(0.0, 99.0)).into()];
    let (body, start, velocity) = (unit(0.0, 0.0), v(-10.0, 0.0), v(0.0, 90.0));
    let near = level.iter().filter(|it| it.overlaps(reach(body, start, velocity, DT)));
    assert!(move_and_slide(body, start, velocity, DT, near).position.x <= -6.0);
}

#[test]
fn a_box_gets_out_from_between_a_floor_and_the_corner_of_a_ceiling() {
    check_n(30, views(), |view| {
        let level =
            [rect(-20.0, 7.0, -4.0, 20.0), rect(-4.0, -20.0, 12.0, -7.0)].map(|it| view.shape(it));
        let moved =
            move_and_slide(view.shape(rect(-6.0, -8.0, 6.0, 8.0)), V::ZERO, V::ZERO, DT, level);
        assert_eq!((view.upright(moved.position), moved.is_crushed), (v(2.0, 1.0), false));
    });
}

#[test]
fn two_corners_that_only_pinch_a_body_do_not_hold_it() {
    check_n(30, (views(), between(0.05, 0.3)), |(view, depth)| {
        let level = [rect(-20.0, -9.0, -6.0, 2.0), rect(6.0 - depth, 14.0, 20.0, 30.0)]
            .map(|it| view.shape(it));
        let moved = move_and_slide(view.shape(hero()), V::ZERO, V::ZERO, DT, level);
        assert_eq!((view.upright(moved.position), moved.is_crushed), (v(0.0, -2.0), false));
    });
}

#[test]
fn a_press_that_is_too_tight_by_rounding_does_not_move_a_body_to_its_seams() {
    let (origin, rounding) = (v(20_000.0, 0.0), 20_000.0 * EPS);
    let body = hull([V::X, V::Y, V::NEG_X, V::NEG_Y].map(|corner| corner * 8.0));
    check_n(100, (between(2.0, 3.5), between(0.5, 7.0)), |(aside, excess)| {
        let jaw =
            |y: T, out: V| surface(Paving::Tiles, origin + v(-32.0, y), V::X * 16.0, out * 16.0, 4);
        let level = [jaw(-8.0, V::NEG_Y), jaw(8.0 - excess * rounding, V::Y)].concat();
        let start = origin + v(aside, -0.1);
        // A press lets a body go four times its depth.
        assert_near(move_and_slide(body, start, V::ZERO, DT, &level).position.x, start.x, 0.4);
    });
}

#[test]
fn a_body_deep_in_one_block_comes_out_by_its_diagonal_in_each_call() {
    check_n(30, views(), |view| {
        let block = [view.shape(rect(-500.0, -500.0, 500.0, 0.0))];
        let mut at = view.show(v(0.0, -50.0));
        for (height, is_crushed) in [(-30.0, true), (-10.0, true), (0.0, false)] {
            let moved = move_and_slide(view.shape(hero()), at, V::ZERO, DT, block);
            assert_eq!(
                (view.upright(moved.position), moved.is_crushed),
                (v(0.0, height), is_crushed)
            );
            at = moved.position;
        }
    });
}

#[test]
fn a_crushed_body_does_not_move_its_centre_into_a_chain_of_short_segments() {
    // No one piece is deeper for the move, since the shortest way out of each is sideways.
    let chain = surface(Paving::Segments, v(-20.0, 0.0), v(2.0, 0.0), V::NEG_Y, 20);
    let level = [chain, vec![rect(-99.0, 9.0, 99.0, 99.0).into()]].concat();
    check_n(30, (views(), clocks(30.0, 144.0)), |(view, clock)| {
        let level: Vec<_> = level.iter().map(|&it| view.shape(it)).collect();
        let (body, fall) = (view.shape(rect(-2.0, -8.0, 2.0, 8.0)), view.show(v(0.0, -90.0)));
        let walker = Walker::new(view.show(V::Y), 900.0);
        let mut places = [view.show(v(0.5, 2.0)); 3];
        for dt in clock.frames().take(12) {
            let slid = move_and_slide(body, places[0], fall, dt, &level);
            let bounced = move_and_bounce(body, places[1], fall, dt, &level);
            let walked = walker.walk(body, places[2], fall, dt, &level);
            places = [slid.position, bounced.position, walked.position];
            assert!(places.iter().all(|&at| view.upright(at).y > 0.0), "{places:?}");
            assert!(slid.is_crushed && bounced.is_crushed && walked.is_crushed);
            assert_eq!([slid.leftover, bounced.leftover, walked.leftover], [None; 3]);
        }
    });
}

#[test]
fn a_walker_under_a_low_beam_is_not_pushed_through_its_one_way_floor() {
    check_n(30, views(), |view| {
        let ledge = Obstacle::new(view.shape(rect(-99.0, -4.0, 99.0, 0.0))).one_way();
        let walker = Walker::new(view.show(V::Y), 900.0);
        for (edge, end, is_crushed) in [(-3.0, v(3.0, 0.0), false), (99.0, V::ZERO, true)] {
            let beam = Obstacle::new(view.shape(rect(-99.0, 15.0, edge, 40.0)));
            let walked = walker.walk(view.shape(hero()), V::ZERO, V::ZERO, DT, [ledge, beam]);
            assert_eq!((view.upright(walked.position), walked.is_crushed), (end, is_crushed));
        }
    });
}

#[test]
fn thirty_units_that_spawn_by_a_segment_stay_on_its_side() {
    let spawns = vec_of((between(-30.0, -6.0), between(-25.0, 25.0)), 30);
    check_n(6, (spawns, views(), clocks(30.0, 144.0)), |(spawns, view, clock)| {
        let wall = view.shape(Segment::new(v(0.0, -400.0), v(0.0, 400.0)));
        let mut units: Vec<V> = spawns.into_iter().map(|at| view.show(at.into())).collect();
        let (body, velocity) = (unit(0.0, 0.0), view.show(v(60.0, 0.0)));
        let (mut index, mut found) = (ShapeIndex::new(), Vec::new());
        for dt in clock.frames().take(20) {
            for me in 0..units.len() {
                index.rebuild(units.iter().map(|&at| body.translate(at)).chain([wall]));
                index.overlapping(reach(body, units[me], velocity, dt), &mut found);
                let others =
                    found.iter().filter(|&&other| other != me).map(|&other| index.shapes()[other]);
                let moved = move_and_slide(body, units[me], velocity, dt, others);
                units[me] = moved.position;
                assert!(wide(view.upright(units[me]).x) <= wide(DELTA) - 6.0, "{moved:?}");
                let is_clear = |other: usize| {
                    other == me || wide(norm(units[other] - units[me])) >= 12.0 - wide(DELTA)
                };
                assert!(moved.is_crushed || (0..30).all(is_clear), "{moved:?}");
            }
        }
    });
}
