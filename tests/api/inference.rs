//! Calls that must compile with no annotations.

use veer2d::shape::*;
use veer2d::*;

#[test]
fn bare_literals_need_no_annotations() {
    assert_eq!(lerp(0.0, 10.0, 0.5), 5.0);
    assert_eq!(move_towards(0.0, 10.0, 3.0), 3.0);
    assert_eq!(damp(0.0, 8.0, 1.0, 2.0), 6.0);
    assert_eq!(remap(5.0, 0.0, 10.0, 100.0, 200.0), 150.0);
    let dt = 0.5_f32;
    assert_eq!(smoothstep(0.0, 10.0, dt).to_bits(), 5.0_f32.to_bits());
}

#[test]
fn constants_take_their_type_from_the_other_operand() {
    let p = vec2(3.0, 4.0);
    assert_eq!((Vec2::ZERO + p).length(), 5.0);
    assert_eq!((p - Vec2::X * 3.0).y, 4.0);
    assert_eq!(Vec2::NEG_Y.dot(p), -4.0);
    assert_eq!(2.0 * p, p + p);
    assert_eq!(Vec2::MAX.min(p), p);
}

#[test]
fn habits_from_glam_need_no_annotations() {
    let mut translation = glam::Vec3::ZERO;
    translation += (1.0 - vec2(3.0, 4.0)).extend::<glam::Vec3>(0.0);
    assert_eq!(translation, glam::vec3(-2.0, -3.0, 0.0));
    translation = (12.0 / vec2(3.0, 4.0)).extend(1.0);
    assert_eq!(translation, glam::vec3(4.0, 3.0, 1.0));
    assert_eq!((1 + ivec2(3, -4), 9 - uvec2(3, 4)), (ivec2(4, -3), uvec2(6, 5)));
    assert_eq!(dvec2(1.0, 1.0) + 2.0 * Dir::Y, dvec2(1.0, 3.0));
}

#[test]
fn a_field_can_be_a_plain_shape() {
    struct Level(Rect, Circle, Segment, Capsule, Convex, AnyShape);
    let (a, b) = (vec2(0.0, 0.0), vec2(8.0, 0.0));
    let rect = Rect::from_corners(a, b);
    let hull = Convex::hull([a, b]).unwrap();
    let level = Level(
        rect,
        Circle::new(b, 1.0),
        Segment::new(a, b),
        Capsule::new(a, b, 1.0),
        hull,
        rect.into(),
    );
    assert!(level.0.overlaps(level.1) && level.2.overlaps(level.3) && level.4.overlaps(level.5));
}

/// Calls the free functions on the vectors that `$new` makes.
macro_rules! takes {
    ($name:ident, $new:expr) => {
        #[test]
        fn $name() {
            let (a, b) = ($new(0.0, 0.0), $new(8.0, 0.0));
            assert_eq!(lerp(a, b, 0.25), $new(2.0, 0.0));
            assert_eq!(lerp_clamped(a, b, 2.0), b);
            assert_eq!(smoothstep(a, b, 0.5), $new(4.0, 0.0));
            assert_eq!(remap(1.0, 0.0, 4.0, a, b), $new(2.0, 0.0));
            assert_eq!(move_towards(a, b, 3.0), $new(3.0, 0.0));
            assert_eq!(chase(a, b, 9.0, 3.0), $new(3.0, 0.0));
            assert_eq!(damp(a, b, 1.0, 1.0), $new(4.0, 0.0));
            assert_eq!(move_at_angle(a, 0.0, 8.0), b);
            assert_eq!(nearest([a, b], b, 1.0), Some(1));
            assert_eq!(orbit_target(b, a, 5.0, 2.0), $new(5.0, 2.0));
            assert_eq!(follow_target(b, 0.0, [1.0, 2.0]), $new(9.0, 2.0));
            assert_eq!(circle_points(a, 8.0, 3).next(), Some(b));

            assert_eq!(Spring::critical(0.0).step(a, a, b, 0.1), (b, a));
            assert_eq!(Tween::new(a, b, 4.0).advance(1.0), $new(2.0, 0.0));
            assert_eq!(Mover::new(a).move_towards(b, 9.0), Some(1.0));
            assert_eq!(
                PathCursor::default().advance(&[a, b], 9.0).map(|step| step.position),
                Some(b)
            );
            assert_eq!(Steering::new(8.0, 8.0).seek(a, a, b, 1.0), b);
            assert_eq!(Dir::new(b).map(|dir| dir.to_world(b)), Some(b));
            assert_eq!(intercept(a, b, [0.0, 0.0], 1.0).map(|hit| hit.point), Some(b));
            assert_eq!(sweep_circle(a, b, b, 2.0), Some(0.75));

            let (wall, ball) = (Rect::from_corners(b, $new(9.0, 9.0)), Circle::new(a, 2.0));
            assert_eq!(wall.ray_cast(a, $new(16.0, 0.0)).map(|hit| hit.point), Some(b));
            assert_eq!(ball.cast(b, Segment::new(b, b)).map(|hit| hit.fraction), Some(0.75));
            assert_eq!(Convex::hull([a, b]).unwrap().distance(Capsule::new(b, b, 1.0)), 0.0);
            assert!(polygon::contains(&wall.corners(), b));
            assert_eq!(collide::move_and_slide(ball, a, b, 1.0, [wall]).position, $new(6.0, 0.0));
            assert_eq!(grid::Grid::new(a, 4.0).unwrap().cell(b), Vec2i::new(2, 0));
            assert_eq!(transform::Transform::from_translation(b).transform_point(a), b);
            assert_eq!(b.veer().y, 0.0);
        }
    };
}

takes!(takes_our_own_vectors, vec2);
takes!(takes_arrays, |x, y| [x, y]);
takes!(takes_tuples, |x, y| (x, y));
takes!(takes_glam_vectors, glam::vec2);
takes!(takes_glam_double_vectors, glam::dvec2);
takes!(takes_ultraviolet_vectors, ultraviolet::Vec2::new);
takes!(takes_macroquads_glam, glam_027::vec2);
takes!(takes_glam_033, glam_033::vec2);
takes!(takes_egui_points, emath::pos2);
takes!(takes_euclid_points, euclid::default::Point2D::<f32>::new);
