//! What `{:?}` prints.

use veer2d::collide::move_and_slide;
use veer2d::curve::CubicBezier;
use veer2d::grid::Grid;
use veer2d::shape::*;
use veer2d::walk::{Obstacle, Walker};
use veer2d::{Vec2f, circle_points, vec2};

const A: Vec2f = vec2(1.0, 2.0);
const B: Vec2f = vec2(3.0, 4.0);

#[test]
fn a_type_prints_its_fields_and_nothing_else() {
    let grid = Grid::new(A, B).unwrap();
    let floor = [Rect::from_corners([-9.0, -9.0], [9.0, 0.0])];
    let moved = move_and_slide(Circle::new([0.0, 0.0], 1.0), [0.0, 1.0], [0.0, -1.0], 1.0, floor);
    let (a, b, zero) = (format!("{A:?}"), format!("{B:?}"), format!("{:?}", veer2d::Vec2i::ZERO));
    let printed: [(&dyn std::fmt::Debug, String); 9] = [
        (&Rect::from_corners(A, B), format!("Rect {{ min: {a}, max: {b} }}")),
        (&Segment::new(A, B), format!("Segment {{ a: {a}, b: {b} }}")),
        (&Circle::new(A, 5.0), format!("Circle {{ center: {a}, radius: 5.0 }}")),
        (&Capsule::new(A, B, 5.0), format!("Capsule {{ a: {a}, b: {b}, radius: 5.0 }}")),
        (&CubicBezier::new(A, B, B, A), format!("CubicBezier {{ points: [{a}, {b}, {b}, {a}] }}")),
        (&grid, format!("Grid {{ origin: {a}, cell_size: {b} }}")),
        (
            &grid.ray(A, B).next().unwrap(),
            format!("GridStep {{ cell: {zero}, fraction: 0.0, normal: {zero} }}"),
        ),
        (
            &circle_points(A, 5.0, 3),
            format!("CirclePoints {{ center: {a}, radius: 5.0, count: 3, indices: 0..3 }}"),
        ),
        (&moved.contacts().next().unwrap(), "Contact { index: 0, normal: [0.0, 1.0] }".into()),
    ];
    for (value, expected) in printed {
        assert_eq!(format!("{value:?}"), expected);
    }
}

#[test]
fn what_holds_those_types_prints_no_phantom_data_either() {
    let (walker, floor) = (Walker::new(Vec2f::Y, 9.0), Obstacle::new(Rect::from_corners(A, B)));
    let walked =
        walker.walk(Circle::new(Vec2f::ZERO, 1.0), vec2(2.0, 5.0), Vec2f::ZERO, 1.0, [floor]);
    let printed = format!("{walker:?} {floor:?} {walked:?}");
    assert!(printed.contains("Contact") && !printed.contains("PhantomData"), "{printed}");
}
