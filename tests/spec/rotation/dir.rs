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
