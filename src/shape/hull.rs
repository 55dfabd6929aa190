//! The convex hull of points, without allocation.

use core::cmp::Ordering;
use core::fmt::{self, Display, Formatter};

use super::pair::{MOST_CORNERS, side};
use crate::number::Real;
use crate::vec2::Vec2;

/// Why [`Convex::hull`](super::Convex::hull) could not build a polygon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HullError {
    /// There were no points.
    NoPoints,
    /// A point was infinite or NaN.
    NotFinite,
    /// The hull has more than 8 corners.
    TooManyCorners,
}

impl Display for HullError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoPoints => "there are no points to build a hull from",
            Self::NotFinite => "a point of the hull is not finite",
            Self::TooManyCorners => "the hull has more than 8 corners",
        })
    }
}

impl core::error::Error for HullError {}

/// Points are read into a buffer of this size, which is cut down to its hull whenever it is full.
const BUFFER: usize = 256;
/// A hull larger than this leaves so little room that each further point would cost a sort.
const LARGEST_KEPT: usize = 240;

/// Calls `build` with the corners of the hull.
pub(super) fn hull_of_stream<T: Real, R>(
    points: impl Iterator<Item = Vec2<T>>,
    build: impl FnOnce(&[Vec2<T>]) -> R,
) -> Result<R, HullError> {
    let (mut buffer, mut count) = ([Vec2::ZERO; BUFFER], 0);
    for point in points {
        if !point.is_finite() {
            return Err(HullError::NotFinite);
        }
        if count == BUFFER {
            count = hull_in_place(&mut buffer);
            if count > LARGEST_KEPT {
                return Err(HullError::TooManyCorners);
            }
        }
        buffer[count] = point;
        count += 1;
    }
    match hull_in_place(&mut buffer[..count]) {
        0 => Err(HullError::NoPoints),
        count @ 1..=MOST_CORNERS => Ok(build(&buffer[..count])),
        _ => Err(HullError::TooManyCorners),
    }
}

/// Moves the corners of the hull of finite points to the front, in order, and returns their number.
///
/// This is Andrew's monotone chain. Points that the lower chain drops are swapped to the back, where
/// the upper chain finds them.
pub(super) fn hull_in_place<T: Real>(points: &mut [Vec2<T>]) -> usize {
    // Which of two equal points is kept depends on the sort, so their zeros are made alike.
    points.iter_mut().for_each(|point| *point += T::ZERO);
    points.sort_unstable_by(by_x_then_y);
    let (Some(&first), Some(&last)) = (points.first(), points.last()) else { return 0 };
    if first == last {
        return 1;
    }
    let lower = extend_chain(points, 1);
    points[lower..].sort_unstable_by(|a, b| by_x_then_y(b, a));
    let mut count = extend_chain(points, lower);
    while count > lower && !turns_left(points[count - 2], points[count - 1], first) {
        count -= 1;
    }
    count
}

/// Adds each point from `start` on to the chain before it, and drops the corners that this flattens.
fn extend_chain<T: Real>(points: &mut [Vec2<T>], start: usize) -> usize {
    let mut count = start;
    for next in start..points.len() {
        while count > start && !turns_left(points[count - 2], points[count - 1], points[next]) {
            count -= 1;
        }
        points.swap(count, next);
        count += 1;
    }
    count
}

pub(crate) fn turns_left<T: Real>(from: Vec2<T>, corner: Vec2<T>, to: Vec2<T>) -> bool {
    // Measuring from the corner keeps the angle accurate even beside a very short side.
    side(corner.widen(), to.widen(), from.widen()) > 0.0
}

pub(crate) fn by_x_then_y<T: Real>(a: &Vec2<T>, b: &Vec2<T>) -> Ordering {
    a.to_array().partial_cmp(&b.to_array()).unwrap_or(Ordering::Equal)
}
