//! Any file gets an error, or a value that works and can be saved and loaded again.

#![no_main]

use serde::Serialize;
use serde::de::DeserializeOwned;
use veer2d::collide::move_and_slide;
use veer2d::curve::{CubicBezier, CurveCursor};
use veer2d::grid::Grid;
use veer2d::shape::{AnyShape, Capsule, Circle, Convex, Rect, Segment, Shape};
use veer2d::transform::Transform;
use veer2d::{
    Dir, Intercept, Mover, PathCursor, PathStep, Spring, Steering, Tween, Vec2, Vec2d, vec2,
};

fn check<S: Serialize + DeserializeOwned>(bytes: &[u8], works: impl Fn(S) -> bool) {
    let loaded: [Option<S>; 3] = [
        serde_json::from_slice(bytes).ok(),
        ron::de::from_bytes(bytes).ok(),
        postcard::from_bytes(bytes).ok(),
    ];
    for value in loaded.into_iter().flatten() {
        let saved = postcard::to_allocvec(&value).unwrap();
        let again: S = postcard::from_bytes(&saved).unwrap();
        assert_eq!(postcard::to_allocvec(&again).unwrap(), saved);
        assert!(works(value));
    }
}

/// It is not inside out, and a move against it ends.
fn is_a_shape(shape: impl Shape<Vec2, f32>) -> bool {
    let (body, bounds) = (Circle::new(Vec2::ZERO, 1.0), shape.bounds());
    let moved = move_and_slide(body, vec2(-9.0, 0.0), vec2(20.0, 1.0), 1.0, [shape]);
    !(bounds.size().x < 0.0 || bounds.size().y < 0.0 || moved.velocity.is_nan())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let path = [vec2(0.0, 0.0), vec2(3.0, 4.0), vec2(3.0, 4.0), vec2(1e-3, 0.0)];
    check(bytes, |_: Vec2d| true);
    check(bytes, |_: Intercept<Vec2>| true);
    check(bytes, |_: PathStep<Vec2>| true);
    check(bytes, |dir: Dir| dir.rotate(1.0).to_vec2().is_normalized());
    check(bytes, |spring: Spring| !spring.step(1.0, 1.0, 0.0, 0.1).0.is_nan());
    check(bytes, |steering: Steering| !steering.arrive(path[0], path[1], path[3], 0.1).is_nan());
    check(bytes, |mut mover: Mover<Vec2>| mover.move_towards(path[1], f32::INFINITY).is_some());
    check(bytes, |mut tween: Tween<f32>| {
        tween.advance(0.1);
        (0.0..=1.0).contains(&tween.progress())
    });
    check(bytes, |cursor: PathCursor| {
        let steps = [{ cursor }.advance(&path, 1.0), { cursor }.advance_looped(&path, 1.0)];
        steps.iter().all(|step| step.is_some_and(|step| step.position.is_finite()))
    });
    check::<Rect<Vec2>>(bytes, is_a_shape);
    check::<Segment<Vec2>>(bytes, is_a_shape);
    check::<Circle<Vec2>>(bytes, is_a_shape);
    check::<Capsule<Vec2>>(bytes, is_a_shape);
    check::<Convex<Vec2>>(bytes, is_a_shape);
    check::<AnyShape<Vec2>>(bytes, is_a_shape);
    check(bytes, |grid: Grid<Vec2>| {
        grid.cell_size().min_element() > 0.0 && grid.ray(path[0], path[1]).next().is_some()
    });
    check(bytes, |_: Transform| true);
    check(bytes, |curve: CubicBezier<Vec2>| curve.length().is_nan() || curve.length() >= 0.0);
    check(bytes, |mut cursor: CurveCursor| {
        let road = [CubicBezier::new(path[0], path[1], path[2], path[3])];
        cursor.advance_looped(&road, 1.0).is_some_and(|step| step.position.is_finite())
    });
});
