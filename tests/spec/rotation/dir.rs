//! `Dir`.

use veer2d::Dir;

use crate::spec::support::*;

#[test]
fn a_dir_is_made_from_any_vector_that_has_a_direction() {
    check((nonzero(), zeros(), everyday()), |(a, zero, length)| {
        let dir = Dir::new(a).unwrap();
        assert_near(dir.to_vec2(), direction(a), 2.0 * EPS);
        assert_eq!(dir.to_vector::<[T; 2]>(), dir.to_vec2().to_array());
        assert_eq!(-dir * length, dir.to_vec2() * -length);
        assert!(angle_gap(dir.angle(), bearing(a)) <= 8.0 * EPS);
        assert_eq!([zero, V::NAN, V::INFINITY].map(Dir::new), [None; 3]);
    });
    assert_eq!(Dir::<T>::default().to_vec2(), V::X);
}

#[test]
fn a_dir_gives_its_cosine_and_sine_in_every_form() {
    check((angles(), everyday()), |(angle, length)| {
        let dir = Dir::from_angle(angle);
        // `from_angle` is within 1.5 ε, and the platform's functions within half of one.
        assert_near(v(dir.x(), dir.y()), heading(angle), 2.0 * EPS);
        assert_same(V::from(dir), v(dir.x(), dir.y()));
        assert_same(length * dir, v(length * dir.x(), length * dir.y()));
    });
}

#[test]
fn a_dir_stays_a_unit_vector_and_adds_up_its_turns() {
    check_n(100, vec_of((angles(), any::<bool>()), 100), |turns| {
        let (mut dir, mut total) = (Dir::X, 0.0);
        for (turn, chasing) in turns {
            let step = if chasing { turn.abs() / 8.0 } else { turn };
            dir = if chasing {
                dir.rotate_towards(dir.to_vec2().perp(), step)
            } else {
                dir.rotate(step)
            };
            total = (total + step) % TAU;
            assert_near(norm(dir.to_vec2()), 1.0, 2.0 * EPS);
            assert_eq!([dir.rotate(0.0), dir.rotate_towards(V::ZERO, step)], [dir; 2]);
        }
        assert_near(dir.to_vec2(), heading(total), 1000.0 * EPS);
    });
}

#[test]
fn a_dir_arrives_exactly_on_its_target_or_its_opposite() {
    check((angles(), nonzero()), |(start, target)| {
        let (dir, goal) = (Dir::from_angle(start), Dir::new(target).unwrap());
        assert_eq!([PI, -PI].map(|limit| dir.rotate_towards(target, limit)), [goal, -goal]);
        assert_eq!(goal.rotate_towards(target, 0.01), goal);
    });
}

#[test]
fn a_dir_turns_vectors_into_the_world_and_back() {
    check((angles(), points()), |(angle, local)| {
        let (dir, world) = (Dir::from_angle(angle), heading(angle + bearing(local)) * norm(local));
        assert_near(dir.to_world(local), world, 12.0 * EPS * norm(local));
        assert_near(dir.to_local(world), local, 12.0 * EPS * norm(local));
    });
}

#[test]
fn a_cone_holds_what_is_within_its_half_angle() {
    check((angles(), nonzero(), zeros(), everyday()), |(angle, offset, zero, any)| {
        let (dir, off) = (Dir::from_angle(angle), angle_gap(angle, bearing(offset)));
        assert!(dir.in_cone(offset, off + 16.0 * EPS) && !dir.in_cone(offset, off - 16.0 * EPS));
        assert!(dir.in_cone(zero, any) && dir.in_cone(-dir.to_vec2(), PI));
    });
}

#[test]
fn dirs_compose_invert_and_measure_like_their_angles() {
    check((angles(), angles(), points()), |(a, b, point)| {
        let (first, second) = (Dir::from_angle(a), Dir::from_angle(b));
        // Each direction is out by 1.5 ε, and a sum of angles of up to 14 by 4 ε.
        assert_near(first.then(second).to_vec2(), heading(a + b), 10.0 * EPS);
        assert_near(first.inverse().to_vec2(), heading(-a), 2.0 * EPS);
        assert_near(first.perp().to_vec2(), heading(a + PI / 2.0), 8.0 * EPS);
        assert!(angle_gap(first.angle_to(second), b - a) <= 16.0 * EPS);
        assert_near(
            first.dot(point),
            point.x * a.cos() + point.y * a.sin(),
            4.0 * EPS * norm(point),
        );
        assert_eq!(first.then(first.inverse()), Dir::X);
    });
}

#[test]
fn degrees_are_exact_at_right_angles_and_accurate_between() {
    check(
        (-40_000..40_000_i32, vectors(ordinary()), between(-720.0, 720.0)),
        |(quarters, a, degrees)| {
            let turns = quarters.rem_euclid(4) as usize;
            assert_eq!(
                Dir::from_degrees(quarters as T * 90.0),
                [Dir::X, Dir::Y, Dir::NEG_X, Dir::NEG_Y][turns]
            );
            assert_eq!(a.rotate_degrees(quarters as T * 90.0), [a, a.perp(), -a, -a.perp()][turns]);
            // The reference rounds an angle of up to 12.6 twice.
            assert_near(V::X.rotate_degrees(degrees), heading(degrees.to_radians()), 16.0 * EPS);
        },
    );
}
