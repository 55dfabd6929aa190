//! A line segment against a point or a circle.

use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::vec2::{Vec2, Vector, other_side};

/// The point between `a` and `b` that is nearest to `point`.
///
/// Beyond an end it is that end, bit for bit. If the ends are equal it is `a`.
///
/// ```
/// # use veer2d::closest_point_on_segment;
/// assert_eq!(closest_point_on_segment([3.0, 5.0], [0.0, 0.0], [8.0, 0.0]), [3.0, 0.0]);
/// assert_eq!(closest_point_on_segment([9.0, 5.0], [0.0, 0.0], [8.0, 0.0]), [8.0, 0.0]);
/// ```
#[doc(alias = "get_closest_point_to_segment")]
#[inline]
#[must_use]
pub fn closest_point_on_segment<T: Real, V: Vector<T>>(point: V, a: V, b: V) -> V {
    let start = Vec2::from_vector(a);
    let (direction, length) = (Vec2::from_vector(b) - start).normalize_and_length();
    let along = (Vec2::from_vector(point) - start).dot(direction);
    if along <= T::ZERO {
        a
    } else if along >= length {
        b
    } else {
        (start + direction * along).into_vector()
    }
}

/// The fraction of the move from `from` to `to` at which it first touches a circle.
///
/// Use it to move a body, when the fraction is all that you need. For the point and the normal too, or for
/// other shapes, use [`Shape::cast`](crate::shape::Shape::cast). For a shot, which must hit from inside
/// too, use [`Shape::ray_cast`](crate::shape::Shape::ray_cast).
///
/// It finds hits that a test at each end would jump over. For two circles, add their radii.
///
/// From on or inside the circle, a move that leads away from the centre, along the tangent too,
/// gives `None`, so that nothing sticks; any other move, or none, gives 0. A miss, a negative
/// radius and NaN give `None`. The tangent allows for rounding, so a start on the circle can end
/// up to 16 ε of the largest coordinate inside it.
///
/// The circle stands still. If it moved during the frame, add its motion to `from` and pass its new
/// centre, so that the sweep is made as the circle sees it.
///
/// ```
/// # use veer2d::sweep_circle;
/// let (center, radius) = ([50.0, 3.0], 5.0);
/// assert_eq!(sweep_circle([0.0, 0.0], [100.0, 0.0], center, radius), Some(0.46));
/// assert_eq!(sweep_circle([52.0, 0.0], [100.0, 0.0], center, radius), None);
/// ```
#[doc(alias("CircleCast", "segment_intersects_circle"))]
#[inline(always)]
#[must_use]
pub fn sweep_circle<T: Real, V: Vector<T>>(from: V, to: V, center: V, radius: T) -> Option<T> {
    let [from, to, center] = [from, to, center].map(Vec2::from_vector);
    let (travel, to_center) = (to - from, center - from);
    if is_out_of_reach(travel, to_center, radius) {
        return None;
    }
    let larger = |a: Vec2<T>, b: Vec2<T>| a.zip_map(b.map(T::abs), at_least);
    let largest = larger(larger(from.map(T::abs), to), center);
    let rounding = at_least(largest.x, largest.y) * (T::narrow(4.0) * T::epsilon());
    if !is_clear_cut(travel, to_center, radius + rounding) {
        return sweep_from_anywhere(travel, to_center, radius, rounding);
    }
    if travel.dot(to_center) < T::ZERO {
        return None;
    }
    let length = travel.length();
    entry(travel / length, length, to_center, radius)
}

/// Whether the circle is much too far for a move of this length. Most are.
#[inline(always)]
fn is_out_of_reach<T: Real>(travel: Vec2<T>, to_center: Vec2<T>, radius: T) -> bool {
    // (a + b)² is at most 2 (a² + b²). The constant outweighs any square that underflows.
    let both = travel.length_squared() + (radius * radius + T::SMALLEST_TO_SQUARE);
    to_center.length_squared() > both * T::narrow(2.01)
}

/// Whether a move needs no scaling, starts well outside `radius`, and leads clearly in or out.
#[inline(always)]
fn is_clear_cut<T: Real>(travel: Vec2<T>, to_center: Vec2<T>, radius: T) -> bool {
    // These are all squares.
    let (length, distance) = (travel.length_squared(), to_center.length_squared());
    let ahead = travel.dot(to_center) * travel.dot(to_center);
    distance * T::narrow(0.999) > radius * radius
        && ahead > length * distance * T::narrow(1e-6)
        && at_most(length, distance) > T::SMALLEST_TO_SQUARE
        && length < T::LARGEST_TO_SQUARE
}

/// The sweep from near or in the circle too, and at any size.
#[cold]
fn sweep_from_anywhere<T: Real>(
    travel: Vec2<T>,
    to_center: Vec2<T>,
    radius: T,
    rounding: T,
) -> Option<T> {
    let distance = to_center.hypot();
    let approaches = travel.turn_to(to_center).x > T::ZERO
        && !(distance <= radius + rounding && only_slides(travel, to_center, radius, rounding));
    if distance <= radius {
        return (approaches || travel == Vec2::ZERO).then_some(T::ZERO);
    }
    let (direction, length) = travel.normalize_and_length();
    entry(direction, length, to_center, radius).filter(|_| approaches)
}

/// The fraction at which a move towards the circle gets there. Going by the closest approach, unlike
/// solving the quadratic, still sees a small circle that is far away.
/// The same ray and circle as in `Region::entry` and `circles::cast`, but in `T`, whose bits it keeps.
#[inline(always)]
fn entry<T: Real>(direction: Vec2<T>, length: T, to_center: Vec2<T>, radius: T) -> Option<T> {
    let half_chord = other_side(radius, direction.perp_dot(to_center))?;
    let entry = at_least(direction.dot(to_center) - half_chord, T::ZERO);
    (entry <= length).then(|| entry / length)
}

/// Whether a move from on or in a circle leads inwards by no more than `rounding` can explain.
#[inline]
fn only_slides<T: Real>(travel: Vec2<T>, to_center: Vec2<T>, radius: T, rounding: T) -> bool {
    let (normal, distance) = to_center.normalize_and_length();
    let (inward, along) = (travel.dot(normal), travel.perp_dot(normal).abs());
    // Rounding moves the end of the slide, and also tilts the tangent that it was made along.
    let is_tangent = inward <= along && inward <= rounding + rounding / distance * along;
    // What is left of a head-on move points anywhere. The depth limits how far that can creep.
    is_tangent || (inward <= rounding && radius - distance <= rounding * T::narrow(4.0))
}
