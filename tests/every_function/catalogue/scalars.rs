//! Scalar functions, and transforms.

use veer2d::transform::Transform;

use super::*;

impl<T: Real> Output<T> for Transform<T> {
    fn write(self, out: &mut Vec<T>) {
        out.extend(self.to_array());
    }
}

pub fn calls<T: Real>() -> Vec<Call<T>> {
    calls! {
        "math::sin" |x| F(math::sin(x));
        "math::cos" |x| F(math::cos(x));
        "math::tan" |x| F(math::tan(x));
        "math::asin" |x| F(math::asin(x));
        "math::acos" |x| F(math::acos(x));
        "math::atan" |x| F(math::atan(x));
        "math::exp" |x| F(math::exp(x));
        "math::exp2" |x| F(math::exp2(x));
        "math::ln" |x| F(math::ln(x));
        "math::log2" |x| F(math::log2(x));
        "math::sin_cos" |x| Vec2::from(math::sin_cos(x));
        "math::atan2" |y, x| F(math::atan2(y, x));
        "math::powf" |x, y| v(math::powf(x, y), math::powf(x.abs(), y)), unless x.abs().is_one() || y.is_zero();

        "Transform::from_translation" |x, y| Transform::from_translation(v(x, y));
        "Transform::from_angle" |angle| Transform::from_angle(angle);
        "Transform::from_scale" |x, y| Transform::from_scale(v(x, y));
        "Transform::from_parts" |a, b, angle, x, y| Transform::from_parts(v(a, b), angle, v(x, y));
        "Transform::view" |x, y, angle, zoom, size| Transform::view(v(x, y), angle, zoom, v(size, y));
        "Transform::to_parts" |a, b, c, d, x| {
            let (scale, angle, translation) = Transform::from_array([a, b, c, d, x, a]).to_parts::<Vec2<T>>();
            (vec![scale, translation], F(angle))
        };
        "Transform::transform_point" |a, b, c, d, x, y| Transform::from_array([a, b, c, d, y, x]).transform_point(v(x, y));
        "Transform::transform_vector" |a, b, c, d, x, y| Transform::from_array([a, b, c, d, y, x]).transform_vector(v(x, y));
        "Transform::inverse" |a, b, c, d, x, y| Transform::from_array([a, b, c, d, x, y]).inverse();
        "Transform::mul" |a, b, c, d, x, y| Transform::from_array([a, b, c, d, x, y]) * Transform::from_array([y, x, d, a, c, b]);
    }
}
