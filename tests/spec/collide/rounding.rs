//! Gaps and depths of a few roundings.
//!
//! These scenes lie far out along x, which makes a rounding large, and near 0 along y, where a
//! float can still hold any fraction of one.

use veer2d::collide::{first_hit, move_and_bounce, reach};

use super::*;

const FAR: T = 20_000.0;
/// A sixteenth of δ.
const ROUNDING: T = FAR * EPS;

/// A tile of 4 by 1, from `left` of `FAR`, with its top at a number of roundings.
fn tile(left: T, top: T) -> Rect<V, T> {
    rect(FAR + left, -1.0, FAR + left + 4.0, top * ROUNDING)
}

/// A box that stands on its position.
fn block() -> Rect<V, T> {
    rect(-1.0, 0.0, 1.0, 1.0)
}

#[test]
fn a_body_that_is_barely_sunk_goes_on_as_if_it_were_not() {
    let floor = [tile(-8.0, 0.0), tile(-4.0, 0.0), tile(0.0, 0.0)];
    check_n(200, (between(0.0, 6.9), sized(0.01, 100.0), any::<bool>()), |(depth, dt, bounces)| {
        let step = |x: T, motion: V| {
            let (at, velocity) = (v(FAR + x, -depth * ROUNDING), motion / dt);
            let moved = match bounces {
                true => move_and_bounce(block(), at, velocity, dt, floor),
                false => move_and_slide(block(), at, velocity, dt, floor),
            };
            assert_eq!(moved.velocity, velocity, "{moved:?}");
            (moved, at + velocity * dt)
        };
        for motion in [V::ZERO, v(1.0, 4.0 * ROUNDING), V::X] {
            let (moved, plain) = step(0.0, motion);
            assert_eq!((moved.position, moved.contacts().len()), (plain, 0));
        }
        // The side of the next tile is no wall, though the body may be lifted over it.
        let (moved, plain) = step(-2.0, V::X * 2.0);
        assert_near(moved.position.x, plain.x, ROUNDING);
        assert!(moved.contacts().all(|contact| contact.normal == V::Y), "{moved:?}");
    });
}

#[test]
fn a_body_stands_on_the_higher_of_two_tiles_that_differ_by_rounding() {
    check_n(200, (between(-2.0, 2.0), between(-2.0, 2.0), between(-1.0, 1.0)), |(a, b, run)| {
        let floor = [tile(-4.0, a), tile(0.0, b)];
        let moved = move_and_slide(block(), v(FAR, 0.0), v(run, -1.0), 0.5, floor);
        assert_eq!(moved.position.y, a.max(b) * ROUNDING);
        assert_same(moved.velocity, v(run + 0.0, 0.0));
    });
}

#[test]
fn a_floor_does_not_lift_a_body_into_a_ceiling() {
    check_n(200, (between(3.5, 5.9), between(3.5, 5.9)), |(below, above)| {
        let ceiling = rect(FAR - 4.0, 1.0 - above * ROUNDING, FAR + 4.0, 2.0);
        let moved =
            move_and_slide(block(), v(FAR, 0.0), v(1.0, -1.0), 1.0, [tile(-2.0, below), ceiling]);
        assert_eq!((moved.position, moved.velocity), (v(FAR + 1.0, 0.0), V::X));
    });
}

#[test]
fn a_slide_closes_its_gap_to_the_surface() {
    let slopes = prop_oneof![Just(0.0), between(-ROUNDING / 20.0, ROUNDING / 20.0)];
    check_n(200, (slopes, prop_oneof![between(-4.5, -1.5), between(1.5, 4.5)]), |(slope, gap)| {
        let floor = Segment::new(v(FAR - 8.0, -8.0 * slope), v(FAR + 8.0, 8.0 * slope));
        let slide = |gap: T| {
            let ball = Circle::new(V::Y, 1.0);
            let at = move_and_slide(ball, v(FAR, gap * ROUNDING), v(1.0, -1.0), 1.0, [floor]);
            Solid::of(ball).moved(at.position, 1.0).gap(&Solid::of(floor)) as T
        };
        // On so flat a slope, rounding x moves the ball off it by far less than a rounding.
        assert_near(slide(gap), 0.0, ROUNDING / 100.0);
        // Along an axis, even a gap of less than a rounding is closed.
        assert!(slope != 0.0 || slide(gap / 9.0) == 0.0);
    });
}

#[test]
fn a_shape_sunk_in_a_slight_slope_meets_no_side_of_the_next_piece() {
    let slopes = prop_oneof![between(-0.02, -0.002), between(0.002, 0.02)];
    let sunk = (between(0.1, 3.0), between(-4.0, 4.0));
    check(
        (slopes, any::<bool>(), sunk, any::<bool>()),
        |(slope, is_thin, (depth, aside), mirror)| {
            let (along, seam) = (heading(slope), v(FAR, 0.0));
            let paving = if is_thin { Paving::Segments } else { Paving::TurnedTiles };
            let floor = surface(paving, seam - along * 32.0, along * 16.0, along.perp() * -16.0, 4);
            // A lower corner of the box is within a few roundings of the seam.
            let corner = seam + v(aside * ROUNDING, 0.0) - along.perp() * depth;
            let shape = Rect::from_min_size(corner, v(if mirror { -12.0 } else { 12.0 }, 16.0));
            let (_, hit) = first_hit(shape, along.perp() * -16.0, &floor).unwrap();
            // The box's own lower side may be as short a way out as the slope is.
            assert_near(hit.normal, along.perp(), slope.abs() + ROUNDING);
        },
    );
}

#[test]
fn reach_allows_for_rounding_at_the_farthest_part_of_the_move() {
    check((sized(1.0, 1e4), sized(1.0, 1e4), sized(1.0, 1e4)), |(arm, place, distance)| {
        let near = reach(rect(-arm, -1.0, 0.5, 1.0), V::X * -place, V::Y * distance, 1.0);
        let farthest = arm + place + distance + (arm + 0.5).hypot(2.0);
        // It is 16 ε, and each side adds up three roundings.
        assert_near(-near.min().x - farthest, 16.0 * EPS * farthest, 4.0 * EPS * farthest);
    });
}

#[test]
fn a_body_as_small_as_delta_passes_through_nothing() {
    let tally = Tally::new("tiny bodies");
    check_n(
        300,
        (bodies(), sized(36.0, 1024.0), pavings(), between(-1.5, 1.5)),
        |(body, size, (paving, along), slant)| {
            let (origin, up) = (v(FAR, -FAR), along.perp());
            let floor = surface(paving, origin - along * 32.0, along * 16.0, up * -16.0, 4);
            let mut level = Level::new(
                &tally,
                body.build(size * ROUNDING, along),
                origin + up * 2.0 * size * ROUNDING,
                floor,
            );
            for _ in 0..20 {
                level.slide((along * slant - up) * size * ROUNDING / 3.0, 1.0);
                assert!((level.at - origin).dot(up) > -2.0 * ROUNDING, "at {}", level.at);
            }
        },
    );
}

#[test]
fn a_crushed_body_slides_between_walls_that_are_parallel_up_to_rounding() {
    check_n(200, (between(0.05, 0.2), between(0.05, 0.4)), |(depth, taper)| {
        let floor = Segment::new(v(FAR - 8.0, 0.0), v(FAR + 8.0, 0.0));
        let top = 1.0 - 2.0 * depth;
        let ceiling = Segment::new(v(FAR - 8.0, top), v(FAR + 8.0, top - taper * ROUNDING));
        let moved = move_and_slide(block(), v(FAR, -depth), V::X, 1.0, [floor, ceiling]);
        assert_near(moved.position, v(FAR + 1.0, -depth), ROUNDING);
    });
}

#[test]
fn a_thin_body_that_is_barely_sunk_in_a_segment_is_not_lifted_to_its_far_side() {
    let floor = [Segment::new(v(FAR - 8.0, 0.0), v(FAR + 8.0, 0.0))];
    check_n(100, (between(6.1, 7.0), prop_oneof![Just(1.0), Just(-1.0)]), |(depth, run)| {
        let sliver = rect(-1.0, 0.0, 1.0, 16.0 * ROUNDING);
        let moved = move_and_slide(sliver, v(FAR, -depth * ROUNDING), v(run, -1.0), 1.0, floor);
        assert_eq!(moved.position, v(FAR + run, 0.0));
    });
}
