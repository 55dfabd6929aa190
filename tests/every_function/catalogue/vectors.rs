//! `Vec2`'s methods, and facing.

use super::*;

pub fn calls<T: Real>() -> Vec<Call<T>> {
    calls! {
        "operators" |x, y, a, b| {
            let (p, q) = (v(x, y), v(a, b));
            vec![p + q, p - q, p * q, p / q, p % q, -p]
        };
        "Vec2::recip" |x, y| v(x, y).recip();
        "Vec2::abs" |x, y| v(x, y).abs();
        "Vec2::sign" |x, y| v(x, y).sign();
        "Vec2::floor" |x, y| v(x, y).floor();
        "Vec2::ceil" |x, y| v(x, y).ceil();
        "Vec2::round" |x, y| v(x, y).round();
        "Vec2::trunc" |x, y| v(x, y).trunc();
        "Vec2::fract" |x, y| v(x, y).fract();
        "Vec2::is_finite" |x, y| v(x, y).is_finite();
        "Vec2::perp" |x, y| v(x, y).perp();
        "Vec2::normalize" |x, y| v(x, y).normalize();
        "Vec2::try_normalize" |x, y| v(x, y).try_normalize();
        "Vec2::is_normalized" |x, y| v(x, y).is_normalized();
        "Vec2::min_element" |x, y| F(v(x, y).min_element());
        "Vec2::max_element" |x, y| F(v(x, y).max_element());
        "Vec2::element_sum" |x, y| F(v(x, y).element_sum());
        "Vec2::element_product" |x, y| F(v(x, y).element_product());
        "Vec2::length_squared" |x, y| F(v(x, y).length_squared());
        "Vec2::length" |x, y| F(v(x, y).length());
        "Vec2::hypot" |x, y| F(v(x, y).hypot());
        "Vec2::angle" |x, y| F(v(x, y).angle());
        "Vec2::angle_degrees" |x, y| F(v(x, y).angle_degrees());
        "Vec2::div_euclid" |x, y, a, b| v(x, y).div_euclid(v(a, b));
        "Vec2::rem_euclid" |x, y, a, b| v(x, y).rem_euclid(v(a, b));
        "Vec2::min" |x, y, a, b| v(x, y).min(v(a, b));
        "Vec2::max" |x, y, a, b| v(x, y).max(v(a, b));
        "Vec2::midpoint" |x, y, a, b| v(x, y).midpoint(v(a, b));
        "Vec2::direction_to" |x, y, a, b| v(x, y).direction_to(v(a, b));
        "Vec2::project_onto" |x, y, a, b| v(x, y).project_onto(v(a, b));
        "Vec2::reject_from" |x, y, a, b| v(x, y).reject_from(v(a, b));
        "Vec2::reflect" |x, y, a, b| v(x, y).reflect(v(a, b));
        "Vec2::dot" |x, y, a, b| F(v(x, y).dot(v(a, b)));
        "Vec2::perp_dot" |x, y, a, b| F(v(x, y).perp_dot(v(a, b)));
        "Vec2::distance_squared" |x, y, a, b| F(v(x, y).distance_squared(v(a, b)));
        "Vec2::manhattan_distance" |x, y, a, b| F(v(x, y).manhattan_distance(v(a, b)));
        "Vec2::chebyshev_distance" |x, y, a, b| F(v(x, y).chebyshev_distance(v(a, b)));
        "Vec2::distance" |x, y, a, b| F(v(x, y).distance(v(a, b)));
        "Vec2::angle_to" |x, y, a, b| F(v(x, y).angle_to(v(a, b)));
        "Vec2::angle_to_point" |x, y, a, b| F(v(x, y).angle_to_point(v(a, b)));
        "Vec2::clamp" |x, a, b| Vec2::splat(x).clamp(Vec2::splat(a), Vec2::splat(b));
        "Vec2::copysign" |x, y| v(x, y).copysign(v(T::one(), -T::one()));
        "Vec2::snap" |x, y, step| v(x, y).snap(step);
        "Vec2::abs_diff_eq" |x, y, a, tolerance| v(x, y).abs_diff_eq(v(a, y), tolerance);
        "Vec2::is_nan" |x, y| !v(x, y).is_nan();
        "Vec2::cast" |x, y| v(x, y).map(|c| c.to_f64().unwrap()).cast::<i16>().try_cast::<T>(), unless true;
        "Vec2::try_cast" |x, y| v(x, y).try_cast::<i16>().and_then(Vec2::try_cast::<T>);
        "Vec2::to_tile" |x, y, size| v(x, y).to_tile(size).try_cast::<T>(), unless true;
        "Vec2::tile_center" |size| Vec2::new(-7, 300).tile_center(size);
        "Vec2::is_within" |x, y, a, b, range| v(x, y).is_within(v(a, b), range);
        "Vec2::normalize_and_length" |x, y| (v(x, y).normalize_and_length().0, F(v(x, y).normalize_and_length().1));
        "Vec2::normalize_or" |x, y| v(x, y).normalize_or(Vec2::X), unless true;
        "Vec2::normalize_or_zero" |x, y| v(x, y).normalize_or_zero(), unless true;
        "Vec2::with_length" |x, y, length| v(x, y).with_length(length);
        "Vec2::clamp_length" |x, y, min, max| v(x, y).clamp_length(min, max);
        "Vec2::clamp_length_max" |x, y, max| v(x, y).clamp_length_max(max);
        "Vec2::clamp_length_min" |x, y, min| v(x, y).clamp_length_min(min);
        "Vec2::from_angle" |angle| Vec2::from_angle(angle);
        "Vec2::from_polar" |radius, angle| Vec2::from_polar(radius, angle);
        "Vec2::from_polar_degrees" |radius, degrees| Vec2::from_polar_degrees(radius, degrees);
        "Vec2::to_polar" |x, y| Vec2::from(v(x, y).to_polar());
        "Vec2::rotate" |x, y, angle| v(x, y).rotate(angle);
        "Vec2::rotate_around" |x, y, a, b, angle| v(x, y).rotate_around(v(a, b), angle);
        "Vec2::rotate_towards" |x, y, a, b, max| v(x, y).rotate_towards(v(a, b), max),
            unless max.is_zero() || is_zero(x, y) || is_zero(a, b);
        "Vec2::slerp" |x, y, a, b, t| v(x, y).slerp(v(a, b), t);
        "Vec2::refract" |x, y, a, b, eta| v(x, y).refract(v(a, b), eta);

        "angle::wrap" |a| F(angle::wrap(a));
        "angle::difference" |from, to| F(angle::difference(from, to));
        "angle::lerp" |from, to, t| F(angle::lerp(from, to, t));
        "angle::rotate_towards" |from, to, max| F(angle::rotate_towards(from, to, max)), unless max.is_zero();
        "angle::damp" |from, to, half_life, dt| F(angle::damp(from, to, half_life, dt)), unless paused(dt);
        "Dir::new" |x, y, length| Dir::new(v(x, y)).map(|dir| -dir * length);
        "Dir::from_angle" |a| Dir::from_angle(a);
        "Vec2::from_degrees" |degrees| Vec2::from_degrees(degrees);
        "Vec2::rotate_degrees" |x, y, degrees| v(x, y).rotate_degrees(degrees);
        "Dir::from_degrees" |degrees| Dir::from_degrees(degrees);
        "Dir::then" |a, b| Dir::from_angle(a).then(Dir::from_angle(b));
        "Dir::inverse" |a| Dir::from_angle(a).inverse();
        "Dir::perp" |a| Dir::from_angle(a).perp();
        "Dir::angle_to" |a, b| F(Dir::from_angle(a).angle_to(Dir::from_angle(b)));
        "Dir::dot" |a, x, y| F(Dir::from_angle(a).dot(v(x, y)));
        "Dir::angle" |a| F(Dir::from_angle(a).angle());
        "Dir::to_world" |a, x, y| Dir::from_angle(a).to_world(v(x, y));
        "Dir::to_local" |a, x, y| Dir::from_angle(a).to_local(v(x, y));
        "Dir::rotate" |a, turn| Dir::from_angle(a).rotate(turn);
        "Dir::rotate_towards" |a, x, y, max| Dir::from_angle(a).rotate_towards(v(x, y), max),
            unless max.is_zero() || is_zero(x, y);
        "Dir::in_cone" |a, x, y, half| Dir::from_angle(a).in_cone(v(x, y), half);
    }
}
