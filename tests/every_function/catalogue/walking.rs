//! The walker, and shapes under a transform.

use veer2d::transform::Transform;
use veer2d::walk::{Obstacle, Walked, Walker};

use super::shapes::{each, kinds};
use super::*;

impl<T: Real> Output<T> for Walked<Vec2<T>, T> {
    fn write(self, out: &mut Vec<T>) {
        let contacts =
            [self.floor, self.wall, self.ceiling].map(|it| it.map(|it| (it.index, it.normal)));
        ((self.position, self.velocity), (contacts.to_vec(), self.is_crushed)).write(out);
    }
}

/// A round body runs at a block, with some settings and with the block changed in some way.
fn run<T: Real>(
    walker: Walker<Vec2<T>, T>,
    change: impl Fn(Obstacle<Vec2<T>, T>) -> Obstacle<Vec2<T>, T>,
) -> Walked<Vec2<T>, T> {
    let (one, two) = (T::one(), T::one() + T::one());
    let block =
        change(Obstacle::new(shape::Rect::from_corners(v(one, -two), v(two + two, one / two))));
    let floor = Obstacle::new(shape::Segment::new(v(-two, T::zero()), v(two, T::zero())));
    walker.walk(shape::Circle::new(Vec2::Y, one), Vec2::ZERO, v(two, -one), one, [block, floor])
}

fn plain<T: Real>() -> Walker<Vec2<T>, T> {
    Walker::new(Vec2::Y, T::one())
}

pub fn calls<T: Real>() -> Vec<Call<T>> {
    calls! {
        "Walker::new" |x, y, gravity| run(Walker::new(v(x, y), gravity), |it| it);
        "Walker::with_max_slope" |angle| run(plain().with_max_slope(angle).with_step_height(T::one()), |it| it);
        "Walker::with_step_height" |height| run(plain().with_step_height(height), Obstacle::one_way);
        // An obstacle with a NaN is passed over.
        "Obstacle::moved_by" |x, y| run(plain(), |it| it.moved_by(v(x, y))), unless true;
        "Obstacle::turned_by" |angle, x, y| run(plain(), |it| it.turned_by(angle, v(x, y))), unless true;
        // The obstacles' numbers are the velocity too, for the same reason.
        "Walker::walk" |x, y, r, a, b, s, dt| each(kinds(s, -s, s), |body| {
            let obstacles = kinds(x, y, r).map(|shape| Obstacle::new(shape).moved_by(v(b, r)));
            plain().with_step_height(s).walk(body, v(a, b), v(x + r, y), dt, &obstacles[1..3])
        }), unless paused(dt);
        "Walker::reach" |a, b, s, x, y, dt| each(kinds(s, -s, s), |body| {
            plain().with_step_height(s).reach(body, v(a, b), v(x, y), dt)
        });
        "Transform::transform_shape" |x, y, r, a, b, c| each(kinds(x, y, r), |shape| {
            Transform::from_array([a, b, c, a, b, c]).transform_shape(shape)
        });
    }
}
