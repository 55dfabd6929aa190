//! Curves, against kurbo and against sums of chords in `f64`.

use kurbo::{CubicBez, ParamCurve, ParamCurveArclen, ParamCurveDeriv, ParamCurveExtrema, Point};
use veer2d::curve::{CubicBezier, CurveCursor, spline, spline_looped};

use crate::spec::support::*;

type Curve = CubicBezier<V, T>;

fn curve([a, b, c, d]: [V; 4]) -> Curve {
    CubicBezier::new(a, b, c, d)
}

fn cusp() -> Curve {
    curve([V::ZERO, V::ONE, V::Y, V::X])
}

/// On the lattice there are cusps, loops, lines that turn back, repeated control points and points.
fn curves() -> impl Strategy<Value = Curve> + Clone {
    let nearly_a_cusp = sized(1e-7, 0.1).prop_map(|nudge| [V::ZERO, V::ONE, v(nudge, 1.0), V::X]);
    let repeats = (spots(false), spots(false), 0..16_u8)
        .prop_map(|(a, b, picks)| [1, 2, 4, 8].map(|bit| if picks & bit == 0 { a } else { b }));
    prop_oneof![3 => [(); 4].map(|()| spots(false)), 3 => [(); 4].map(|()| spots(true)), 1 => nearly_a_cusp, 1 => repeats].prop_map(curve)
}

fn point(vector: V) -> Point {
    Point::new(wide(vector.x), wide(vector.y))
}

fn reference(curve: &Curve) -> CubicBez {
    let [a, b, c, d] = curve.points().map(point);
    CubicBez::new(a, b, c, d)
}

/// The length up to `t`, as 1,000 chords. They are short by under 1e-5 of it, even across a cusp.
fn chords(curve: &Curve, t: f64) -> f64 {
    let curve = reference(curve);
    (0..1000)
        .map(|i| {
            curve.eval(t * f64::from(i) / 1e3).distance(curve.eval(t * f64::from(i + 1) / 1e3))
        })
        .sum()
}

#[test]
fn lengths_agree_with_chords_and_with_kurbo_at_every_size() {
    check_n(400, (curves(), scales()), |(small, scale)| {
        let length = wide(curve(small.points().map(|point| point * scale)).length() / scale);
        // kurbo's own estimate is poor at a cusp, so it gets short pieces.
        let pieces = (0..64).map(|i| {
            reference(&small).subsegment(f64::from(i) / 64.0..f64::from(i + 1) / 64.0).arclen(1e-9)
        });
        for expected in [chords(&small, 1.0), pieces.sum()] {
            assert!(
                (length - expected).abs() <= 1e-4 * expected + 1e-11,
                "{length} is not {expected}"
            );
        }
    });
}

#[test]
fn t_at_distance_undoes_the_length() {
    check_n(300, (curves(), between(0.0, 1.0), finite()), |(curve, share, beyond)| {
        let length = curve.length();
        let reached = chords(&curve, wide(curve.t_at_distance(length * share)));
        assert!((reached - wide(length * share)).abs() <= 1e-4 * wide(length) + 1e-11);
        assert_eq!(
            [-beyond.abs(), length + beyond.abs() + TINY].map(|d| curve.t_at_distance(d)),
            [0.0, 1.0]
        );
    });
}

#[test]
fn distance_at_agrees_with_chords_and_ends_on_the_length() {
    let ts = prop_oneof![between(0.0, 1.0), up_to(1e-3).prop_map(T::abs)];
    check_n(300, (curves(), ts, finite()), |(curve, t, beyond)| {
        let expected = chords(&curve, wide(t));
        assert!((wide(curve.distance_at(t)) - expected).abs() <= 1e-4 * expected + 1e-11);
        let ends = [-beyond.abs(), 1.0 + beyond.abs()].map(|t| curve.distance_at(t));
        assert_eq!(ends, [0.0, curve.length()]);
        assert!(curve.distance_at(T::NAN).is_nan());
    });
}

#[test]
fn the_parts_of_a_split_curve_are_kurbos_and_meet_exactly() {
    check((curves(), between(0.0, 1.0), finite()), |(whole, t, beyond)| {
        let (before, after) = whole.split(t);
        for (part, range) in [(before, 0.0..wide(t)), (after, wide(t)..1.0)] {
            let CubicBez { p0, p1, p2, p3 } = reference(&whole).subsegment(range);
            for (ours, theirs) in part.points().into_iter().zip([p0, p1, p2, p3]) {
                // Each of three rounds of blending costs two roundings of up to 3, and so for kurbo.
                assert!(point(ours).distance(theirs) <= 36.0 * wide(EPS), "{part:?}");
            }
        }
        let ([start, .., end], joint) = (whole.points(), whole.point(t));
        let ([a, .., b], [c, .., d]) = (before.points(), after.points());
        assert_eq!([a, b, c, d], [start, joint, joint, end]);
        assert_eq!(whole.split(-beyond.abs()), (curve([start; 4]), whole));
        assert_eq!(whole.split(1.0 + beyond.abs()), (whole, curve([end; 4])));
    });
}

#[test]
fn a_cusp_has_its_length_its_middle_and_a_way_on() {
    assert_close([cusp().length()], [1.828_427]);
    assert_close(cusp().point(cusp().t_at_distance(cusp().length() / 2.0)), [0.5, 0.75]);
    assert_eq!(cusp().direction(0.5), V::NEG_Y);
}

#[test]
fn a_curve_that_pauses_keeps_its_direction() {
    let pausing = curve([V::ZERO, V::X, V::ZERO, V::X]);
    assert_close([pausing.length()], [1.0]);
    check((angles(), up_to(1e-6)), |(angle, gap)| {
        let end = heading(angle);
        let slanted = curve([V::ZERO, end, V::ZERO, end]).direction(0.5 + gap);
        // Near the pause the velocity is a few roundings long, so only its side is certain.
        assert!(slanted.dot(end) > 0.9, "{slanted}");
    });
    check(prop_oneof![between(0.0, 1.0), up_to(1e-6).prop_map(|gap| 0.5 + gap)], |t| {
        assert_eq!(pausing.direction(t), V::X)
    });
}

#[test]
fn the_direction_is_the_unit_tangent_or_its_limit() {
    check(
        (curves(), prop_oneof![between(0.0, 1.0), Just(0.0), Just(0.5), Just(1.0)]),
        |(curve, t)| {
            let velocity = |t: f64| reference(&curve).deriv().eval(t).to_vec2();
            let is_still = velocity(wide(t)).hypot() < 1e-13;
            let tangent = velocity(
                wide(t)
                    + if !is_still {
                        0.0
                    } else if t < 1.0 {
                        1e-5
                    } else {
                        -1e-5
                    },
            );
            let expected = if curve.points() == [curve.points()[0]; 4] {
                kurbo::Vec2::ZERO
            } else {
                tangent.normalize()
            };
            // Beside a standstill the tangent has turned a little. Elsewhere the reference cancels.
            let tolerance = if is_still { 1e-3 } else { EPS + (1e-13 / tangent.hypot()) as T };
            assert_near(curve.direction(t), v(expected.x as T, expected.y as T), tolerance);
        },
    );
}

#[test]
fn a_handle_gives_the_direction_at_its_end_however_short_it_is() {
    check((spots(false), spots(false), angles(), sized(1e-30, 1.0)), |(a, b, angle, length)| {
        let handle = heading(angle) * length;
        // The handle's components are rounded, and so is the result.
        assert_near(curve([V::ZERO, handle, a, b]).direction(0.0), heading(angle), 3.0 * EPS);
        assert_near(curve([a, b, -handle, V::ZERO]).direction(1.0), heading(angle), 3.0 * EPS);
    });
}

#[test]
fn without_a_handle_the_direction_still_turns_from_the_first_moment() {
    check((angles(), sized(1e-12, 1e-3)), |(angle, t)| {
        // The velocity is 2 t (1 - t) times the middle step, plus t² times the last.
        let (middle, last) = (heading(angle) * t, heading(angle).perp());
        let expected = direction(middle * 2.0 * (1.0 - t) + last * t);
        let bend = curve([V::ZERO, V::ZERO, middle, middle + last]);
        // Both sides round each of a few sums.
        assert_near(bend.direction(t), expected, 8.0 * EPS);
    });
}

#[test]
fn a_nan_is_passed_on_and_a_point_has_no_length() {
    check(spots(false), |at| {
        let dot = curve([at; 4]);
        assert_eq!([dot.length(), dot.t_at_distance(0.0), dot.t_at_distance(1.0)], [0.0, 0.0, 1.0]);
        assert_eq!(dot.closest_t(V::ONE), 0.0);
        let broken = curve([at, V::NAN, V::X, V::Y]);
        let answers =
            [dot.t_at_distance(T::NAN), cusp().closest_t(at * T::NAN), broken.closest_t(at)];
        assert!(answers.iter().all(|answer| answer.is_nan()) && broken.length().is_nan());
    });
}

#[test]
fn a_pause_leaves_a_cursor_as_it_was_even_beyond_a_shortened_path() {
    check_n(50, (roads(), finite()), |(road, distance)| {
        let mut cursor = CurveCursor::default();
        cursor.advance(&road, T::MAX);
        let before = cursor;
        cursor.advance(&road[..1], -distance.abs());
        cursor.advance_looped(&road, -distance.abs());
        assert_eq!(cursor, before);
    });
}

#[test]
fn no_point_of_a_curve_is_nearer_than_the_closest() {
    check(
        (curves(), prop_oneof![spots(false), spots(true), points()], scales()),
        |(small, from, scale)| {
            let t = curve(small.points().map(|point| point * scale)).closest_t(from * scale);
            let distance = |t: f64| reference(&small).eval(t).distance(point(from));
            let least =
                (0..=400).map(|i| distance(f64::from(i) / 400.0)).fold(f64::INFINITY, f64::min);
            // `t` is rounded, the speed is up to 26, and the distance up to 150.
            assert!((0.0..=1.0).contains(&t) && distance(wide(t)) <= least + 200.0 * wide(EPS));
        },
    );
}

#[test]
fn bounds_and_quadratics_agree_with_kurbo() {
    check((curves(), between(0.0, 1.0)), |(curve, t)| {
        let (ours, theirs) = (curve.bounds(), ParamCurveExtrema::bounding_box(&reference(&curve)));
        // Both sides round a few sums of up to 24.
        assert_near(ours.min(), v(theirs.x0 as T, theirs.y0 as T), 100.0 * EPS);
        assert_near(ours.max(), v(theirs.x1 as T, theirs.y1 as T), 100.0 * EPS);
        let [a, b, c, _] = curve.points();
        let expected = kurbo::QuadBez::new(point(a), point(b), point(c)).eval(wide(t));
        assert_near(
            CubicBezier::from_quadratic(a, b, c).point(t),
            v(expected.x as T, expected.y as T),
            100.0 * EPS,
        );
    });
}

/// Barry and Goldman's pyramid, which defines the centripetal spline between the middle two points.
fn pyramid(points: &[V], share: f64) -> Point {
    let p: Vec<Point> = points.iter().copied().map(point).collect();
    let knot = |index: usize| (0..index).map(|i| p[i].distance(p[i + 1]).sqrt()).sum::<f64>();
    let t = knot(1) + share * (knot(2) - knot(1));
    let mix = |a: Point, b: Point, from: usize, to: usize| {
        a.lerp(b, (t - knot(from)) / (knot(to) - knot(from)))
    };
    let [a, b, c] = [0, 1, 2].map(|i| mix(p[i], p[i + 1], i, i + 1));
    mix(mix(a, b, 0, 2), mix(b, c, 1, 3), 1, 2)
}

#[test]
fn a_spline_is_centripetal_and_passes_over_repeats() {
    check((vec_of((spots(true), 1..3_usize), 0..7), between(0.0, 1.0)), |(stops, t)| {
        let points: Vec<V> = stops.iter().flat_map(|&(point, times)| vec![point; times]).collect();
        let mut open = points.clone();
        open.dedup();
        let mut ring = open.clone();
        if ring.first() == ring.last() {
            ring.pop();
        }
        let (n, looped) = (ring.len(), spline_looped(&points));
        let closed: Vec<V> =
            ring.iter().copied().cycle().skip(n.saturating_sub(1)).take(n + 3).collect();
        if let [first, second, ..] = open[..] {
            open.push(open[open.len() - 1] * 2.0 - open[open.len() - 2]);
            open.insert(0, first * 2.0 - second);
        }
        for (curves, padded) in
            [(spline(&points).collect::<Vec<_>>(), open), (looped.collect(), closed)]
        {
            assert_eq!(curves.len(), padded.windows(4).len());
            for (curve, four) in curves.iter().zip(padded.windows(4)) {
                assert_eq!([curve.point(0.0), curve.point(1.0)], four[1..3]);
                // The pyramid extrapolates points of up to 9 through three levels.
                assert!(
                    point(curve.point(t)).distance(pyramid(four, wide(t))) <= 200.0 * wide(EPS)
                );
            }
        }
    });
}

#[test]
fn a_spline_does_not_double_back() {
    check_n(
        200,
        prop_oneof![Just(vec![1000.0, 50.0, 950.0]), vec_of(sized(1.0, 1e3), 3..6)],
        |gaps| {
            let points: Vec<V> =
                (0..=gaps.len()).map(|count| V::X * gaps[..count].iter().sum::<T>()).collect();
            assert!(
                spline(&points)
                    .all(|curve| (0..=20_u8).all(|i| curve.direction(T::from(i) / 20.0) == V::X))
            );
        },
    );
}

/// The point that is `distance` along the path, by chords.
fn along(path: &[Curve], mut distance: f64) -> Point {
    for curve in path {
        let (curve, steps) = (reference(curve), 4000);
        for i in 0..steps {
            let [a, b] = [i, i + 1].map(|i| curve.eval(f64::from(i) / f64::from(steps)));
            if distance < a.distance(b) {
                return a.lerp(b, distance / a.distance(b));
            }
            distance -= a.distance(b);
        }
    }
    point(path[path.len() - 1].points()[3])
}

fn roads() -> impl Strategy<Value = Vec<Curve>> {
    vec_of(curves(), 1..4).prop_map(|curves| {
        let mut end = V::ZERO;
        let joined = |piece: &Curve| {
            let points = piece.points().map(|point| point - piece.points()[0] + end);
            end = points[3];
            curve(points)
        };
        curves.iter().map(joined).collect()
    })
}

#[test]
fn a_cursor_is_in_the_same_place_on_any_clock_and_arrives_exactly() {
    check_n(60, (roads(), between(0.0, 1.0), clocks(15.0, 1000.0)), |(road, share, clock)| {
        let total: T = road.iter().map(|curve| chords(curve, 1.0) as T).sum();
        let (mut cursor, mut covered) = (CurveCursor::default(), 0.0);
        for dt in clock.frames().take((0.7 * share / clock.shortest()) as usize / 2) {
            cursor.advance(&road, total * dt);
            covered += wide(total * dt);
        }
        let step = cursor.advance(&road, 0.0).unwrap();
        // A tenth of the promised error in the speed.
        assert!(point(step.position).distance(along(&road, covered)) <= 1e-4 * wide(total) + 1e-11);

        let end = cursor.advance(&road, total + 1.0).unwrap();
        assert_same(end.position, road[road.len() - 1].points()[3]);
        assert_near(end.leftover.unwrap(), covered as T + 1.0, 1e-4 * (total + 1.0));
        let last = road.iter().rfind(|curve| curve.length() > 0.0);
        assert_eq!(
            (end.direction, cursor.curve()),
            (last.map_or(V::ZERO, |curve| curve.direction(1.0)), road.len())
        );
    });
}

#[test]
fn every_step_has_its_length_and_the_true_tangent() {
    check_n(30, (vec_of(spots(false), 3..6), sized(0.02, 0.2)), |(points, step)| {
        let (road, mut cursor): (Vec<Curve>, _) =
            (spline_looped(&points).collect(), CurveCursor::default());
        let mut before = cursor.advance_looped(&road, 0.0).unwrap();
        for _ in 0..400 {
            let middle = cursor.advance_looped(&road, step / 2.0).unwrap();
            let after = cursor.advance_looped(&road, step / 2.0).unwrap();
            let (chord, turn) = (
                after.position - before.position,
                norm(middle.direction - before.direction)
                    + norm(after.direction - middle.direction),
            );
            // A chord across a turn is shorter than its arc, by under the square of the angle.
            assert_near(norm(chord), step, step * (1e-3 + turn * turn));
            assert_near(middle.direction, chord / norm(chord), 1e-3 + 2.0 * turn);
            before = after;
        }
    });
}

#[test]
fn a_looped_cursor_skips_whole_laps_and_a_whole_length_arrives() {
    check_n(100, (roads(), between(0.1, 0.9), 0..5_u8), |(road, share, laps)| {
        let total: T = road.iter().map(Curve::length).sum();
        let step =
            CurveCursor::default().advance_looped(&road, total * (share + T::from(laps))).unwrap();
        assert!(
            point(step.position).distance(along(&road, wide(total * share)))
                <= 1e-4 * wide(total) + 1e-11
        );
        assert_eq!(
            CurveCursor::default().advance_looped(&road, T::INFINITY).unwrap().leftover,
            None
        );
        assert!(CurveCursor::default().advance(&road, total).unwrap().leftover.is_some());
    });
}

#[test]
fn a_cursor_survives_a_pause_and_a_path_that_changes() {
    let road: Vec<Curve> = spline(&[V::ZERO, V::X * 3.0, V::X * 6.0, V::X * 9.0]).collect();
    let mut cursor = CurveCursor::default();
    cursor.advance(&road, 7.5);
    let before = cursor;
    assert_eq!([cursor.advance(&road[..0], 1.0), cursor.advance_looped(&road, T::NAN)], [None; 2]);
    assert_close(cursor.advance(&road, -1.0).unwrap().position, [7.5, 0.0]);
    assert!(cursor.advance(&[curve([V::NAN; 4]); 3], 1.0).unwrap().position.is_nan());
    assert_eq!(cursor, before);

    assert_close({ cursor }.advance_looped(&road[..1], 1.0).unwrap().position, [1.0, 0.0]);
    let end = cursor.advance(&road[..1], 1.0).unwrap();
    assert_eq!((end.position, end.direction, end.leftover), (V::X * 3.0, V::X, Some(1.0)));
    assert_close(cursor.advance(&road, 1.0).unwrap().position, [4.0, 0.0]);
}
