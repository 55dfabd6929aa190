//! `batch` equals the one-at-a-time calls, bit for bit.

use std::panic::{AssertUnwindSafe, catch_unwind};

use veer2d::shape::Rect;
use veer2d::{Spring, batch, collide, damp, lerp, move_towards, nearest, orbit_target, smoothstep};

use crate::spec::support::*;

/// Three of the widest blocks, so that prefixes too long for any shortcut cover every tail.
const LONGEST: usize = 48;

/// Mostly usual values, so that some blocks take the fast path and others fall back.
fn crowd<X: std::fmt::Debug + Clone>(
    usual: impl Strategy<Value = X> + Clone,
    rare: impl Strategy<Value = X> + Clone,
) -> impl Strategy<Value = Vec<X>> {
    prop_oneof![
        vec_of(usual.clone(), LONGEST),
        vec_of(prop_oneof![12 => usual, 1 => rare.clone()], LONGEST),
        vec_of(rare, LONGEST),
    ]
}

fn vector_crowd() -> impl Strategy<Value = Vec<V>> {
    crowd(prop_oneof![3 => points(), 1 => zeros()], vectors(any_float()))
}

fn number() -> impl Strategy<Value = T> {
    prop_oneof![everyday(), any_float()]
}

/// Runs `batched` on every prefix of `before`, and compares each result with `single`'s.
fn compare<P: Parts>(before: &[P], batched: impl Fn(&mut [P], usize), single: impl Fn(usize) -> P) {
    let expected: Vec<P> = (0..LONGEST).map(single).collect();
    for length in 0..=LONGEST {
        let mut out = before[..length].to_vec();
        batched(&mut out, length);
        out.iter().zip(&expected).for_each(|(&actual, &expected)| assert_same(actual, expected));
    }
}

#[test]
fn move_towards_matches() {
    check_n(150, (vector_crowd(), vector_crowd(), number()), |(from, to, step)| {
        let batched = |out: &mut [V], n| batch::move_towards(out, &to[..n], step);
        compare(&from, batched, |i| move_towards(from[i], to[i], step));
    });
}

#[test]
fn move_towards_each_matches_even_when_the_step_is_the_distance() {
    check_n(
        150,
        (vector_crowd(), vector_crowd(), crowd(everyday(), any_float())),
        |(from, to, mut steps)| {
            (0..LONGEST).step_by(3).for_each(|i| steps[i] = from[i].distance(to[i]));
            let batched = |out: &mut [V], n| batch::move_towards_each(out, &to[..n], &steps[..n]);
            compare(&from, batched, |i| move_towards(from[i], to[i], steps[i]));
        },
    );
}

#[test]
fn lerp_and_smoothstep_match_at_the_ends_too() {
    let fractions = prop_oneof![4 => between(-0.5, 1.5), 1 => Just(0.0), 1 => Just(1.0)];
    check_n(150, (vector_crowd(), vector_crowd(), crowd(fractions, any_float())), |(a, b, t)| {
        let stale = [V::ONE; LONGEST];
        let batched = |out: &mut [V], n| batch::lerp(&a[..n], &b[..n], &t[..n], out);
        compare(&stale, batched, |i| lerp(a[i], b[i], t[i]));
        let batched = |out: &mut [V], n| batch::smoothstep(&a[..n], &b[..n], &t[..n], out);
        compare(&stale, batched, |i| smoothstep(a[i], b[i], t[i]));
    });
}

#[test]
fn normalize_matches() {
    check_n(150, vector_crowd(), |a| {
        compare(&a, |out, _| batch::normalize(out), |i| a[i].normalize())
    });
}

#[test]
fn whole_blocks_of_any_one_size_match() {
    check_n(300, (finite(), vec_of(points(), LONGEST)), |(size, points)| {
        let a: Vec<V> = points.iter().map(|point| point / 100.0 * size).collect();
        compare(&a, |out, _| batch::normalize(out), |i| a[i].normalize());
    });
}

#[test]
fn distances_and_angles_match() {
    check_n(100, (vector_crowd(), vectors(number().boxed())), |(a, origin)| {
        let stale = [7.0; LONGEST];
        compare(&stale, |out, n| batch::distances(&a[..n], origin, out), |i| a[i].distance(origin));
        compare(&stale, |out, n| batch::angles(&a[..n], out), |i| a[i].angle());
    });
}

#[test]
fn squared_distances_match_at_any_length() {
    check_n(
        200,
        (vector_crowd(), vectors(number().boxed()), 0..200_usize),
        |(a, origin, length)| {
            let points: Vec<V> = a.iter().copied().cycle().take(length).collect();
            let mut out = vec![7.0; length];
            batch::distances_squared(&points, origin, &mut out);
            (0..length).for_each(|i| assert_same(out[i], points[i].distance_squared(origin)));
        },
    );
}

#[test]
fn from_polar_matches() {
    check_n(
        100,
        (crowd(everyday(), any_float()), crowd(angles(), any_float())),
        |(radii, angles)| {
            let batched = |out: &mut [V], n| batch::from_polar(&radii[..n], &angles[..n], out);
            compare(&[V::ONE; LONGEST], batched, |i| V::from_polar(radii[i], angles[i]));
        },
    );
}

#[test]
fn orbit_targets_match() {
    let centers = prop_oneof![zeros(), points(), vectors(any_float())];
    check_n(150, (vector_crowd(), centers, number(), number()), |(a, center, radius, lead)| {
        let batched = |out: &mut [V], n| batch::orbit_targets(&a[..n], center, radius, lead, out);
        compare(&[V::ONE; LONGEST], batched, |i| orbit_target(a[i], center, radius, lead));
    });
}

#[test]
fn one_step_of_damping_or_of_a_spring_matches() {
    let settings = (number(), number(), prop_oneof![number(), sized(1e-9, 1.0)]);
    check_n(
        300,
        ([(); 3].map(|()| vector_crowd()), settings),
        |([from, speeds, to], (a, b, dt))| {
            compare(
                &from,
                |out, n| batch::damp(out, &to[..n], a, dt),
                |i| damp(from[i], to[i], a, dt),
            );
            let spring = Spring::new(a, b);
            let step = |i: usize| spring.step(from[i], speeds[i], to[i], dt);
            let positions = |out: &mut [V], n| {
                batch::spring(spring, out, &mut speeds[..n].to_vec(), &to[..n], dt);
            };
            compare(&from, positions, |i| step(i).0);
            let velocities = |out: &mut [V], n| {
                batch::spring(spring, &mut from[..n].to_vec(), out, &to[..n], dt);
            };
            compare(&speeds, velocities, |i| step(i).1);
        },
    );
}

/// Starts and targets. Floats change their spacing at a power of two, and have none at 0.
fn approaches() -> impl Strategy<Value = (Vec<V>, Vec<V>)> {
    let powers = (-9..9, -9..9).prop_map(|(x, y)| v(T::powi(2.0, x), -T::powi(2.0, y)));
    let trip = (prop_oneof![targets(), powers], points(), sized(EPS / 100.0, 1.0));
    vec_of(trip.prop_map(|(target, way, share)| (target + way * share, target)), 19)
        .prop_map(|trips| trips.into_iter().unzip())
}

#[test]
fn damping_matches_all_the_way_to_rest() {
    check_n(
        12,
        (approaches(), sized(0.005, 0.2), clocks(30.0, 60.0)),
        |(trips, half_life, clock)| {
            let (mut values, targets) = trips;
            let rests = clock.frames().take(40 * HALVINGS_TO_REST as usize).any(|dt| {
                let before = values.clone();
                batch::damp(&mut values, &targets, half_life, dt);
                (0..19).for_each(|i| {
                    assert_same(values[i], damp(before[i], targets[i], half_life, dt))
                });
                values == targets
            });
            assert!(rests);
        },
    );
}

#[test]
fn springs_match_all_the_way_to_rest() {
    let springs = (sized(2.0, 9.0), prop_oneof![Just(1.0), between(0.2, 2.0)]);
    check_n(12, (approaches(), springs, clocks(30.0, 60.0)), |(trips, (hertz, damping), clock)| {
        let ((mut positions, targets), spring) = (trips, Spring::new(hertz, damping));
        let mut velocities = [V::ZERO; 19];
        let rests = clock.frames().take(40 * HALVINGS_TO_REST as usize).any(|dt| {
            let before = (positions.clone(), velocities);
            batch::spring(spring, &mut positions, &mut velocities, &targets, dt);
            for i in 0..19 {
                let (position, velocity) = spring.step(before.0[i], before.1[i], targets[i], dt);
                assert_same(positions[i], position);
                assert_same(velocities[i], velocity);
            }
            positions == targets && velocities == [V::ZERO; 19]
        });
        assert!(rests);
    });
}

#[test]
fn nearest_matches_with_ties_and_infinite_distances() {
    let cells = (-2..3_i8, -2..3_i8).prop_map(|(x, y)| v(x.into(), y.into()));
    let crowds = prop_oneof![
        vector_crowd(),
        crowd(cells.clone(), Just(V::NAN)),
        crowd(Just(V::MAX), Just(V::NAN))
    ];
    let ranges = prop_oneof![number(), (0..3_i8).prop_map(T::from), Just(T::INFINITY)];
    check_n(400, (crowds, cells, ranges), |(a, origin, range)| {
        for n in 0..=LONGEST {
            assert_eq!(
                batch::nearest(&a[..n], origin, range),
                nearest(a[..n].to_vec(), origin, range)
            );
        }
    });
}

#[test]
fn nearest_finds_the_first_of_equals_far_into_a_long_slice() {
    for first in [65_535, 65_536, 140_005, 200_001] {
        let mut points = vec![v(9.0, 9.0); 200_003];
        points[first..].fill(V::ONE);
        assert_eq!(batch::nearest(&points, V::ZERO, 100.0), Some(first));
    }
}

#[test]
fn unequal_lengths_panic_before_writing_and_name_both() {
    let (three, five) = ([v(3.0, 4.0); 3], [v(3.0, 4.0); 5]);
    type Call<'a> = &'a dyn Fn(&mut [V], &mut [T]);
    let calls: [Call; 18] = [
        &|out, _| batch::move_towards(out, &five, 1.0),
        &|out, _| batch::move_towards_each(out, &five, &[1.0; 3]),
        &|out, _| batch::move_towards_each(out, &three, &[1.0; 5]),
        &|out, _| batch::damp(out, &five, 1.0, 1.0),
        &|out, _| batch::spring(Spring::critical(1.0), out, &mut five.clone(), &three, 1.0),
        &|out, _| batch::spring(Spring::critical(1.0), out, &mut three.clone(), &five, 1.0),
        &|_, out| batch::distances(&five, V::ZERO, out),
        &|_, out| batch::distances_squared(&five, V::ZERO, out),
        &|_, out| batch::angles(&five, out),
        &|out, _| batch::lerp(&three, &five, &[0.5; 3], out),
        &|out, _| batch::lerp(&three, &three, &[0.5; 5], out),
        &|out, _| batch::lerp(&five, &five, &[0.5; 5], out),
        &|out, _| batch::smoothstep(&three, &five, &[0.5; 3], out),
        &|out, _| batch::smoothstep(&three, &three, &[0.5; 5], out),
        &|out, _| batch::smoothstep(&five, &five, &[0.5; 5], out),
        &|out, _| batch::from_polar(&[1.0; 3], &[1.0; 5], out),
        &|out, _| batch::from_polar(&[1.0; 5], &[1.0; 5], out),
        &|out, _| batch::orbit_targets(&five, V::ZERO, 1.0, 1.0, out),
    ];
    for call in calls {
        let (mut vectors, mut numbers) = ([V::ZERO; 3], [0.0; 3]);
        let panic =
            catch_unwind(AssertUnwindSafe(|| call(&mut vectors, &mut numbers))).unwrap_err();
        let message = panic.downcast_ref::<String>().unwrap();
        assert!(message.contains("length 3") && message.contains("length 5"), "{message}");
        assert_eq!((vectors, numbers), ([V::ZERO; 3], [0.0; 3]));
    }
}

#[test]
fn within_matches_in_order_at_any_length() {
    check_n(
        100,
        (vector_crowd(), vectors(number().boxed()), number(), 0..1200_usize),
        |(a, origin, range, length)| {
            let (points, mut found): (Vec<V>, _) =
                (a.iter().copied().cycle().take(length).collect(), Vec::new());
            batch::within(&points, origin, range, |index| found.push(index));
            assert!(
                found
                    .into_iter()
                    .eq((0..length).filter(|&index| origin.is_within(points[index], range)))
            );
        },
    );
}

#[test]
fn first_ray_hit_matches_even_for_grazes_and_odd_sizes() {
    let corners = || {
        prop_oneof![
            crowd(spots(true), vectors(any_float())),
            crowd(spots(false), vectors(any_float()))
        ]
    };
    let ends = || prop_oneof![4 => spots(true), 4 => spots(false), 1 => vectors(any_float())];
    check_n(
        300,
        (corners(), ends(), ends(), prop_oneof![scales(), sized(TINY, T::MAX)]),
        |(corners, from, to, scale)| {
            let rects: Vec<_> = corners
                .chunks(2)
                .map(|pair| Rect::from_corners(pair[0] * scale, pair[1] * scale))
                .collect();
            // The second ray passes through a corner, as nearly as floats allow.
            for (from, to) in [
                (from * scale, to * scale),
                (from * scale, (corners[0] * 3.0 - from * 2.0) * scale),
            ] {
                for some in rects.chunks(1).chain([&rects[..], &rects.repeat(30)]) {
                    assert_eq!(
                        batch::first_ray_hit(from, to, some),
                        collide::first_ray_hit(from, to, some)
                    );
                }
            }
        },
    );
}
