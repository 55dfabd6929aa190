//! The first hit among many.

use veer2d::collide::{first_hit, first_ray_hit};

use super::*;

#[test]
fn the_first_hit_is_the_earliest_of_the_casts() {
    let clutter = vec_of((sketches(false), Sketch::KINDS), 0..6);
    check_n(400, (clutter, bodies(), angles(), spots(false)), |(clutter, body, angle, aim)| {
        let obstacles: Vec<Any> =
            clutter.iter().map(|(sketch, kind)| sketch.build(*kind, SCENES[0])).collect();
        let (from, to) = (heading(angle) * 9.0, aim);
        let shape = body.build(1.0, V::X).translate(from);
        let earliest = |cast: &dyn Fn(&Any) -> Option<_>| {
            let hits = obstacles
                .iter()
                .enumerate()
                .filter_map(|(index, shape)| Some((index, cast(shape)?)));
            hits.min_by(|a: &(_, veer2d::shape::Hit<V, T>), b| {
                a.1.fraction.total_cmp(&b.1.fraction)
            })
        };
        assert_eq!(
            first_ray_hit(from, to, &obstacles),
            earliest(&|other| other.ray_cast(from, to))
        );
        assert_eq!(
            first_hit(shape, to - from, &obstacles),
            earliest(&|other| shape.cast(to - from, other))
        );
    });
}

#[test]
fn of_equal_hits_the_first_in_the_list_wins() {
    let (twins, ball) = ([rect(4.0, -1.0, 5.0, 1.0); 2], Circle::new(V::ZERO, 1.0));
    assert_eq!(first_ray_hit(V::ZERO, V::X * 9.0, twins).unwrap().0, 0);
    assert_eq!(first_hit(ball, V::X * 9.0, twins).unwrap().0, 0);
}

#[test]
fn the_normal_is_never_that_of_a_covered_side() {
    let drop = (
        prop_oneof![Just(0.0), Just(1.0), between(-0.2, 1.0)],
        prop_oneof![Just(0.0), between(-3.0, 3.0)],
    );
    check_n(
        3000,
        (roomy_scenes(), pavings(), bodies(), drop, -2..=2_i8),
        |(scene, (paving, along), body, (height, slant), edge)| {
            let (Scene { size, origin }, up) = (scene, along.perp());
            // If a corner is sunk by little more than δ, the sides that meet in it are ways out too.
            let is_barely_sunk = height < 0.0 && -height * size < 32.0 * EPS * norm(origin);
            let height = if body.kind != 1 && is_barely_sunk { 0.0 } else { height };
            // So is a side that lies so flat that the way out by it is as short, up to δ.
            let delta = 16.0 * EPS * (origin.abs().max_element() / size + 16.0);
            let own_side = if body.kind == 3 && height < 0.0 {
                (2.0 * delta / -height).sqrt().min(0.1)
            } else {
                0.0
            };
            let body = body.build(size, along);
            // It lands with its middle, a side or its lowest point exactly on a seam.
            let lowest = body.closest_point(-up * 1e3 * size).dot(along);
            let on_seam = [-reach_of(body, along), -lowest, 0.0, -lowest, reach_of(body, -along)]
                [(edge + 2) as usize];
            let landing = origin + along * (8.0 * size + on_seam) + up * reach_of(body, -up);
            let (way, tiles) = (
                (along * slant - up) * size,
                surface(paving, origin, along * size, -up * size, 16),
            );
            let shape = body.translate(landing - way * height);
            // Rounding its ends turns each piece of a slope, and each side of a moved polygon.
            let tilt = delta;
            let (_, hit) = first_hit(shape, way * 1.5, &tiles).unwrap();
            assert_near(hit.normal, up, tilt + own_side);
            if along.x * along.y == 0.0 && height <= 0.0 {
                assert_eq!(first_hit(shape, along * 3.0 * size, &tiles), None);
            }
        },
    );
}

#[test]
fn a_sunk_shape_passes_over_its_floor_but_meets_a_step() {
    check((between(0.05, 0.2), between(0.01, 2.0), any::<bool>()), |(depth, rise, is_round)| {
        let shape: Any = match is_round {
            true => Circle::new(v(0.0, 1.0 - depth), 1.0).into(),
            false => rect(-1.0, -depth, 1.0, 2.0 - depth).into(),
        };
        let tiles =
            [rect(-2.0, -9.0, 2.0, 0.0), rect(2.0, -9.0, 6.0, 0.0), rect(6.0, -9.0, 9.0, rise)];
        let (index, hit) = first_hit(shape, V::X * 8.0, tiles).unwrap();
        assert!(index == 2 && hit.normal.x < 0.0, "{hit:?}");
    });
}

#[test]
fn a_circle_lands_square_beside_a_seam() {
    for tiles in two_tiles() {
        let (_, hit) = first_hit(Circle::new(v(0.99, 2.0), 0.5), v(0.0, -3.0), tiles).unwrap();
        assert_eq!((hit.fraction, hit.normal), (0.5, V::Y));
    }
}

#[test]
fn in_a_gap_of_its_own_height_a_shape_gets_the_normal_of_the_wall_that_it_hits() {
    check(
        (views(), between(-9.0, 9.0), between(0.1, 9.0), between(-5.9, 50.0)),
        |(view, run, rise, end)| {
            let walls = [rect(-50.0, 8.0, 50.0, 20.0), rect(-50.0, -20.0, end, -8.0)]
                .map(|it| view.shape(it));
            for motion in [v(run, rise), v(-2.0, 4.0)] {
                let (index, hit) =
                    first_hit(view.shape(rect(-6.0, -8.0, 6.0, 8.0)), view.show(motion), walls)
                        .unwrap();
                assert_eq!((index, view.upright(hit.normal)), (0, V::NEG_Y));
            }
        },
    );
}
