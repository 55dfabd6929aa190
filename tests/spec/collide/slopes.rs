//! Single frames at the joints of slopes, each a few roundings from a buried corner.

use veer2d::collide::first_hit;

use super::*;

/// Slides in both mirror images and in both orders of the list, and gives the upright results.
fn slides(body: Any, at: V, velocity: V, dt: T, level: &[Any]) -> Vec<(V, V, Vec<V>)> {
    let slide = |(view, reverses): (View, bool)| {
        let mut level: Vec<_> = level.iter().map(|&shape| view.shape(shape)).collect();
        if reverses {
            level.reverse();
        }
        let moved =
            move_and_slide(view.shape(body), view.show(at), view.show(velocity), dt, &level);
        let normals = moved.contacts().map(|contact| view.upright(contact.normal)).collect();
        (view.upright(moved.position), view.upright(moved.velocity), normals)
    };
    let views = [View::UPRIGHT, View::MIRRORED].into_iter();
    views.flat_map(|view| [(view, false), (view, true)]).map(slide).collect()
}

fn chain(points: &[V]) -> Vec<Any> {
    points.windows(2).map(|ends| Segment::new(ends[0], ends[1]).into()).collect()
}

/// The part of `velocity` along the line from `a` to `b`.
fn along(velocity: V, a: V, b: V) -> V {
    direction(b - a) * direction(b - a).dot(velocity)
}

/// Velocities of a few hundred, after a handful of roundings.
const SPEED: T = 4000.0 * EPS;

#[test]
fn a_box_climbs_slope_tiles_to_the_top() {
    let (level, mut at) = (ramp(v(960.0, 0.0), 8), v(934.0, 0.0));
    for _ in 0..170 {
        at = slides(hero(), at, v(100.0, 0.0), 1.0 / 60.0, &level)[0].0;
    }
    assert!(at.x > 1088.0 && at.y >= 127.99, "{at}");
}

#[test]
fn a_buried_corner_is_no_floor() {
    for (start, at, fall) in
        [(v(48.0, 48.0), v(58.00004, 64.0), 90.0), (v(64.0, 32.0), v(74.00007, 48.0), 100.0)]
    {
        // In `f64`, those digits put the box well inside the slope, and it gets out first.
        for (_, velocity, _) in slides(hero(), at, v(0.0, -fall), 1.0 / 60.0, &ramp(start, 4)) {
            assert_near(velocity, V::splat(-fall / 2.0), SPEED);
        }
    }
}

#[test]
fn a_buried_corner_is_no_wall() {
    let (at, wanted) = (v(249.9999, 255.9999), v(120.0, 89.18531));
    for (_, velocity, normals) in slides(hero(), at, wanted, 0.017096726, &ramp(V::splat(240.0), 4))
    {
        assert_near(velocity, along(wanted, V::ZERO, V::ONE), SPEED);
        normals.iter().for_each(|&normal| assert_near(normal, direction(v(-1.0, 1.0)), EPS));
    }
}

#[test]
fn a_first_hit_beside_a_buried_corner_has_the_slopes_normal() {
    let shape = rect(1044.0005, 42.0, 1056.0005, 58.0);
    let (_, hit) = first_hit(shape, v(0.0, -20.0), ramp(v(1040.0, 16.0), 4)).unwrap();
    assert_near(hit.normal, direction(v(-1.0, 1.0)), EPS);
}

#[test]
fn a_circle_does_not_hop_off_a_buried_corner() {
    let level = [
        hull([v(816.0, 408.0), v(840.0, 408.0), v(840.0, 420.0)]),
        hull([v(840.0, 420.0), v(864.0, 420.0), v(864.0, 432.0)]),
        rect(840.0, 408.0, 864.0, 420.0).into(),
    ];
    let (ball, up) = (Circle::new(V::ZERO, 8.0).into(), direction(v(-1.0, 2.0)));
    for (at, _, normals) in
        slides(ball, v(836.343, 427.11578), v(167.7051, 67.08204), 1.0 / 30.0, &level)
    {
        // This is δ.
        assert_near((at - v(840.0, 420.0)).dot(up), 8.0, 16.0 * 864.0 * EPS);
        normals.iter().for_each(|&normal| assert_near(normal, up, EPS));
    }
}

#[test]
fn a_side_of_the_body_does_not_catch_at_a_joint() {
    let points = [v(0.0, -100.0), v(19.50904, -98.07852), v(38.268356, -92.38795)];
    let (body, wanted) = (rect(-8.0, -8.0, 8.0, 8.0).into(), v(594.23553, 58.527264));
    for (_, velocity, _) in slides(body, v(11.301406, -90.09901), wanted, 0.001, &chain(&points)) {
        assert_near(velocity, along(wanted, points[1], points[2]), SPEED);
    }
}

#[test]
fn a_side_of_the_body_does_not_launch_it_at_a_joint() {
    let points = [v(895.0, 532.0), v(910.0, 537.0), v(926.0, 541.0)];
    let diamond = hull([V::X, V::Y, V::NEG_X, V::NEG_Y].map(|corner| corner * 8.485281));
    let wanted = v(238.24997, 63.60527);
    for (_, velocity, _) in
        slides(diamond, v(909.99945, 545.48517), wanted, 0.01742324, &chain(&points))
    {
        // It may follow either piece, or fly between their directions, which are 0.077 apart.
        assert_near(bearing(velocity), bearing(wanted), 0.065);
        assert_near(norm(velocity), norm(wanted), 0.5);
    }
}

#[test]
fn a_step_that_ends_a_rounding_inside_a_floor_lands_on_it() {
    let ledge = [rect(3950.0, 27.0, 4050.0, 30.0).into()];
    for (at, _, normals) in slides(hero(), v(4000.0, 35.0), v(0.0, -5.001), 1.0, &ledge) {
        assert_eq!((at, normals), (v(4000.0, 30.0), vec![V::Y]));
    }
}

#[test]
fn fine_terrain_is_as_quick_at_any_frame_rate() {
    let rim = |step: u16| heading(PI * (T::from(step) / 628.0 - 1.0)) * 200.0;
    let pipe = chain(&(0..=628).map(rim).collect::<Vec<_>>());
    let (ball, wanted) = (Circle::new(V::ZERO, 8.0), v(900.0, 0.0));
    for fps in [30_u8, 144] {
        let mut at = v(0.0, -191.999);
        for _ in 0..fps / 3 {
            let moved = move_and_slide(ball, at, wanted, 1.0 / T::from(fps), &pipe);
            let last = moved.contacts().last().unwrap();
            assert_near(last.normal, -direction(moved.position), 0.01);
            at = moved.position;
        }
        // On a circle, the sine of the angle climbed is tanh(speed * time / radius). The pieces stray
        // from a circle by 0.001, and their directions by 0.0025.
        assert_near(at.x, 192.0 * T::tanh(300.0 / 192.0), 0.05);
    }
}
