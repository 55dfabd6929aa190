//! `Transform`, against glam's `DAffine2`.

use glam::{DAffine2, DVec2};
use veer2d::transform::Transform;

use crate::spec::support::*;

fn reference(transform: Transform<T>) -> DAffine2 {
    DAffine2::from_cols_array(&transform.to_array().map(wide))
}

fn double(vector: V) -> DVec2 {
    vector.map(wide).into_vector()
}

/// The largest of the four numbers that scale and turn.
fn stretch(transform: Transform<T>) -> T {
    transform.to_array()[..4].iter().fold(0.0, |most, c| c.abs().max(most))
}

/// Allows `roundings` ε of the given sizes, for the axes and for the translation.
#[track_caller]
fn assert_agrees(ours: Transform<T>, theirs: DAffine2, roundings: T, sizes: [T; 2]) {
    for (index, (ours, theirs)) in
        ours.to_array().into_iter().zip(theirs.to_cols_array()).enumerate()
    {
        assert_near(ours, theirs as T, roundings * EPS * sizes[index / 4]);
    }
}

fn parts() -> impl Strategy<Value = (V, T, V)> + Clone {
    let factor = || {
        (sized(0.01, 100.0), any::<bool>()).prop_map(|(size, flip)| if flip { -size } else { size })
    };
    ((factor(), factor()).prop_map(V::from), angles(), points())
}

fn transforms() -> impl Strategy<Value = Transform<T>> + Clone {
    let sheared = [(); 6].map(|()| everyday()).prop_map(Transform::from_array);
    prop_oneof![
        parts().prop_map(|(scale, angle, shift)| Transform::from_parts(scale, angle, shift)),
        sheared
    ]
}

#[test]
fn the_constructors_agree_with_glam() {
    check(parts(), |(scale, angle, shift)| {
        let whole = Transform::from_parts(scale, angle, shift);
        let expected =
            DAffine2::from_scale_angle_translation(double(scale), wide(angle), double(shift));
        // 1.5 ε for the sine, and a rounding or two on each side.
        assert_agrees(whole, expected, 3.0, [scale.abs().max_element(), 0.0]);
        let mut chained = Transform::default();
        for step in [
            Transform::from_translation(shift),
            Transform::from_angle(angle),
            Transform::from_scale(scale),
        ] {
            chained *= step;
        }
        assert_eq!(chained, whole);
    });
    let affine = glam::Affine2::from_scale_angle_translation(
        glam::vec2(2.0, 3.0),
        0.5,
        glam::vec2(7.0, 9.0),
    );
    let ours = Transform::from_array(affine.to_cols_array());
    assert_eq!(
        ours.transform_point(glam::vec2(1.5, -4.0)),
        affine.transform_point2(glam::vec2(1.5, -4.0))
    );
    assert_eq!(glam::Affine2::from_cols_array(&ours.to_array()), affine);
}

#[test]
fn products_points_and_vectors_agree_with_glam() {
    check((transforms(), transforms(), points()), |(parent, child, point)| {
        // Each number is a sum of up to three terms of at most these sizes, rounded on both sides.
        let (linear, far) = (stretch(parent) * stretch(child), (stretch(parent) + 1.0) * 100.0);
        assert_agrees(parent * child, reference(parent) * reference(child), 4.0, [linear, far]);
        let expected = [DAffine2::transform_point2, DAffine2::transform_vector2]
            .map(|f| f(&reference(parent), double(point)));
        assert_near(
            parent.transform_point(point),
            v(expected[0].x as T, expected[0].y as T),
            4.0 * EPS * far,
        );
        assert_near(
            parent.transform_vector(point),
            v(expected[1].x as T, expected[1].y as T),
            4.0 * EPS * far,
        );
    });
}

#[test]
fn the_parts_rebuild_any_transform_without_shear_at_every_size() {
    assert_eq!(Transform::from_scale(v(-2.0, 1.0)).to_parts(), (v(-2.0, 1.0), 0.0, V::ZERO));
    let flatten = proptest::sample::select(vec![V::ONE, V::ONE, V::X, V::Y, V::ZERO]);
    check((parts(), scales(), flatten), |((scale, angle, shift), size, flatten)| {
        let whole = Transform::from_parts(scale * size * flatten, angle, shift);
        let (found, angle, shift): (V, T, V) = whole.to_parts();
        assert!(found.y >= 0.0 && (found.x < 0.0) == ((scale * flatten).element_product() < 0.0));
        // The angle is out by up to 3 ULP of π, which is 6 ε, and then turned into a sine again.
        assert_agrees(
            Transform::from_parts(found, angle, shift),
            reference(whole),
            12.0,
            [stretch(whole), 0.0],
        );
    });
}

#[test]
fn an_inverse_undoes_to_its_stated_bound_at_every_size() {
    check((transforms(), scales(), points()), |(transform, size, point)| {
        let [a, b, c, d, ..] = transform.to_array().map(Exact::of);
        let determinant = (a * d - b * c).approximate().abs() as T;
        let scaled = transform * Transform::from_scale(V::splat(size));
        let Some(inverse) = scaled.inverse() else { return assert_eq!(determinant, 0.0) };
        // This is the ratio of the two stretches, plus its reciprocal.
        let condition = (a * a + b * b + c * c + d * d).approximate() as T / determinant;
        let [e, f, g, h, ..] = (inverse * scaled).to_array();
        assert_near(v(e, f), V::X, 2.0 * EPS * condition);
        assert_near(v(g, h), V::Y, 2.0 * EPS * condition);
        let back = inverse.transform_point(scaled.transform_point(point / size)) * size;
        assert_near(back, point, 8.0 * EPS * condition * (100.0 + 100.0 / stretch(transform)));
    });
}

#[test]
fn a_mirror_and_a_tiny_scale_have_an_inverse_and_a_flat_one_has_none() {
    let mirror = Transform::from_array([0.0, 0.15, 0.15, 0.0, 0.0, 0.0]);
    assert_close(mirror.inverse().unwrap().to_array(), [0.0, 6.666_667, 6.666_667, 0.0, 0.0, 0.0]);
    assert_close(
        Transform::from_scale(V::splat(1e-25)).inverse().unwrap().to_parts::<V>().0,
        [1e25; 2],
    );
    for flat in [v(0.0, 3.0), v(TINY, 1.0), v(1.0, TINY), V::NAN] {
        assert_eq!(Transform::from_scale(flat).inverse(), None);
    }
    assert_eq!(Transform::<T>::from_array([0.1, 0.3, 0.2, 0.6, 0.0, 0.0]).inverse(), None);
    assert_eq!(Transform::from_parts(V::splat(0.5), 0.0, V::MAX).inverse(), None);
}

#[test]
fn a_view_puts_its_centre_in_the_middle_and_its_heading_to_the_right() {
    check((points(), angles(), sized(0.1, 10.0)), |(center, angle, zoom)| {
        let view = Transform::view(center, angle, zoom, [640.0, 480.0]);
        // A few roundings at the size of the zoomed world, and of the screen.
        let rounding = 4.0 * EPS * (150.0 * zoom + 320.0);
        assert_near(view.transform_point(center), v(320.0, 240.0), rounding);
        assert_near(
            view.transform_point(center + heading(angle) * 9.0),
            v(320.0 + 9.0 * zoom, 240.0),
            rounding,
        );
        assert_near(view.transform_vector(heading(angle).perp()), V::Y * zoom, 4.0 * EPS * zoom);
    });
}

#[test]
fn a_transformed_shape_holds_the_image_of_the_shape_and_no_more_than_it_must() {
    use veer2d::shape::Shape;
    let matrices = prop_oneof![
        [(); 6].map(|()| between(-3.0, 3.0)),
        [(); 6].map(|()| (-1..=1_i8).prop_map(T::from))
    ];
    check((sketches(false), Sketch::KINDS, matrices), |(sketch, kind, numbers)| {
        let (shape, [a, b, c, d, x, y]) = (sketch.build(kind, SCENES[0]), numbers);
        let image = Transform::from_array(numbers).transform_shape(shape);
        let is_rect = kind == 0 && (b == 0.0 && c == 0.0 || a == 0.0 && d == 0.0);
        assert_eq!(matches!(image, Any::Rect(_)), is_rect);
        let gaps = (0..90_u8).map(|step| {
            // The first answer has the rounding of a point that is 1,000 out. The second has the shape's own.
            let rough = shape.closest_point(heading(T::from(step) * TAU / 90.0) * 1000.0);
            let edge = shape.closest_point(rough);
            Solid::point(v(a * edge.x + c * edge.y + x, b * edge.x + d * edge.y + y))
                .gap(&Solid::of(image))
        });
        // Coordinates are up to 50. Samples 4° apart come within 0.2% of a radius of up to 9.
        let widest = gaps.fold(f64::MIN, f64::max);
        assert!((-0.02..=delta([50.0])).contains(&widest), "{widest}: {image:?}");
    });
}
