//! The index. Its answers do not depend on its tree, so nor do these hashes.

use veer2d::shape::{AnyShape, Circle};
use veer2d::spatial::ShapeIndex;

use super::shapes::kinds;
use super::*;

/// Every kind of shape, in three places. A shape with a NaN is passed over.
fn shapes<T: Real>(x: T, y: T, r: T) -> impl Iterator<Item = AnyShape<Vec2<T>, T>> {
    [v(x, y), v(y, -x), v(T::one(), r)].into_iter().flat_map(move |at| kinds(at.x, at.y, r))
}

fn index<T: Real>(x: T, y: T, r: T) -> ShapeIndex<AnyShape<Vec2<T>, T>, T> {
    shapes(x, y, r).collect()
}

pub fn calls<T: Real>() -> Vec<Call<T>> {
    calls! {
        "ShapeIndex::rebuild" |x, y, r| {
            let mut index = index(r, x, y);
            index.rebuild(shapes(x, y, r).skip(3));
            index.pairs().collect::<Vec<_>>()
        }, unless true;
        "ShapeIndex::pairs" |x, y, r| index(x, y, r).pairs().collect::<Vec<_>>(), unless true;
        "ShapeIndex::overlapping" |x, y, r, a, b, s| {
            let mut found = Vec::new();
            index(x, y, r).overlapping(Circle::new(v(a, b), s), &mut found);
            found
        }, unless (x + y + r).is_nan();
        "ShapeIndex::nearest" |x, y, r, a, b, range| {
            index(x, y, r).nearest(v(a, b), range, |index| index != 2)
        }, unless (x + y + r).is_nan();
        "ShapeIndex::first_ray_hit" |x, y, r, a, b, c, d| {
            index(x, y, r).first_ray_hit(v(a, b), v(c, d), |index| index != 2)
        }, unless (x + y + r).is_nan();
    }
}
