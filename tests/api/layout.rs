//! Handing vectors to other crates without copying them field by field.

use veer2d::vec2;

#[cfg(feature = "bytemuck")]
#[test]
fn an_engines_slice_goes_into_batch() {
    let mut velocities = [glam::vec2(3.0, 4.0), glam::vec2(0.0, -2.0)];
    veer2d::batch::normalize::<f32>(bytemuck::cast_slice_mut(&mut velocities));
    assert_eq!(velocities, [glam::vec2(0.6, 0.8), glam::Vec2::NEG_Y]);
    assert_eq!(bytemuck::cast::<_, [f32; 2]>(vec2(1.0, 2.0)), [1.0, 2.0]);
    assert_eq!(vec2(0.0, 0.0), bytemuck::Zeroable::zeroed());
}

#[cfg(feature = "mint")]
#[test]
fn mint_vectors_and_points_convert_both_ways() {
    let ours = vec2(1.0, 2.0);
    let (vector, point) = (mint::Vector2 { x: 1.0, y: 2.0 }, mint::Point2 { x: 1.0, y: 2.0 });
    assert_eq!((vector, point), (ours.into(), ours.into()));
    assert_eq!([ours; 2], [vector.into(), point.into()]);
    assert_eq!(veer2d::follow_target(point, 0.0, vector), mint::Point2 { x: 2.0, y: 4.0 });
}
