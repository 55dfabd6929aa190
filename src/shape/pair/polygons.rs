//! The short path for whether two `f32` polygons overlap. It takes no square root.

use super::difference::MOST_CORNERS;
use crate::number::Real;
use crate::number::compare::at_least;
use crate::vec2::{Vec2, Vec2d, Vector};

/// Whether they overlap, or `None` if they so nearly touch that the general routine must decide.
///
/// They are apart if all the corners of one are outside a side of the other.
#[inline]
pub(super) fn overlap<T: Real, V: Vector<T>>(a: &[V], b: &[V]) -> Option<bool> {
    if !T::IS_SINGLE || a.len() < 3 || b.len() < 3 {
        return None;
    }
    // Repeating the first corner gives loops of a fixed length, and sides without length.
    let padded = |corners: &[V]| {
        core::array::from_fn(|index| {
            Vec2::from_vector(corners[index * usize::from(index < corners.len())]).widen()
        })
    };
    let (a, b) = (padded(a), padded(b));
    let [first, second] = [verdict(&a, &b), verdict(&b, &a)];
    let is_apart = first.0 | second.0;
    (is_apart | (first.1 & second.1)).then_some(!is_apart)
}

/// Whether a side of `ours` clearly shuts `theirs` out, and whether each clearly lets it in.
#[inline]
fn verdict(ours: &[Vec2d; MOST_CORNERS], theirs: &[Vec2d; MOST_CORNERS]) -> (bool, bool) {
    let size = ours
        .iter()
        .chain(theirs)
        .fold(Vec2::ZERO, |size, corner| size.zip_map(corner.map(f64::abs), at_least));
    let (mut shuts_out, mut lets_in) = (false, true);
    for index in 0..MOST_CORNERS {
        let (start, side) = (ours[index], ours[(index + 1) % MOST_CORNERS] - ours[index]);
        let furthest_in = theirs
            .iter()
            .fold(f64::NEG_INFINITY, |most, &corner| at_least(most, side.perp_dot(corner)));
        let depth = furthest_in - side.perp_dot(start);
        let doubt = (side.x.abs() + side.y.abs()) * (size.x + size.y) * 1e-12;
        shuts_out |= depth < -doubt;
        lets_in &= depth >= doubt;
    }
    (shuts_out, lets_in)
}

/// Leaving a pair to the general routine changes only the speed, so no public function shows it.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::exp2;

    #[test]
    fn it_decides_every_pair_with_an_area_that_does_not_touch() {
        for size in [-50.0, 0.0, 50.0].map(exp2::<f32>) {
            let place = |corner: [f32; 2], x: f32| (Vec2::from(corner) + Vec2::X * x) * size;
            let square = [[0.0, -1.0], [2.0, -1.0], [2.0, 1.0], [0.0, 1.0]].map(|c| place(c, 0.0));
            let nearly = exp2(-20.0_f32);
            let verdicts = [(-nearly, Some(true)), (0.0, None), (nearly, Some(false))];
            for (gap, verdict) in verdicts {
                let dart = [[0.0, 0.0], [1.0, -1.0], [1.0, 1.0]].map(|c| place(c, 2.0 + gap));
                assert_eq!([overlap(&square, &dart), overlap(&dart, &square)], [verdict; 2]);
                assert_eq!([overlap(&square, &dart[..2]), overlap(&dart[..2], &square)], [None; 2]);
            }
        }
        let triangle = [[0.0_f64, 0.0], [1.0, 0.0], [0.0, 1.0]];
        assert_eq!(overlap(&triangle, &triangle), None);
    }
}
