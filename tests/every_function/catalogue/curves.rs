//! Curves.

use veer2d::curve::*;

use super::*;

type Curve<T> = CubicBezier<Vec2<T>, T>;

impl<T: Real> Output<T> for Curve<T> {
    fn write(self, out: &mut Vec<T>) {
        self.points().to_vec().write(out);
    }
}

fn points<T: Real>(x: T, y: T, a: T, b: T) -> [Vec2<T>; 4] {
    [v(x, y), v(a, b), v(y, a), v(b, x)]
}

fn curve<T: Real>(x: T, y: T, a: T, b: T) -> Curve<T> {
    let [p0, p1, p2, p3] = points(x, y, a, b);
    CubicBezier::new(p0, p1, p2, p3)
}

pub fn calls<T: Real>() -> Vec<Call<T>> {
    calls! {
        "CubicBezier::from_quadratic" |x, y, a, b| CubicBezier::from_quadratic(v(x, y), v(a, b), v(y, a));
        "CubicBezier::point" |x, y, a, b, t| curve(x, y, a, b).point(t);
        "CubicBezier::direction" |x, y, a, b, t| curve(x, y, a, b).direction(t);
        "CubicBezier::length" |x, y, a, b| F(curve(x, y, a, b).length());
        "CubicBezier::distance_at" |x, y, a, b, t| F(curve(x, y, a, b).distance_at(t));
        "CubicBezier::split" |x, y, a, b, t| curve(x, y, a, b).split(t);
        "CubicBezier::t_at_distance" |x, y, a, b, distance| F(curve(x, y, a, b).t_at_distance(distance));
        "CubicBezier::closest_t" |x, y, a, b, p, q| F(curve(x, y, a, b).closest_t(v(p, q)));
        "CubicBezier::bounds" |x, y, a, b| curve(x, y, a, b).bounds();
        "curve::spline" |x, y, a, b| spline(&points(x, y, a, b)).collect::<Vec<_>>();
        "curve::spline_looped" |x, y, a, b| spline_looped(&points(x, y, a, b)).collect::<Vec<_>>();
        "CurveCursor::advance" |x, y, a, b, distance| {
            let (path, mut cursor) = ([curve(x, y, a, b), curve(b, x, x, x)], CurveCursor::default());
            (cursor.advance(&path, distance), cursor.advance(&path, distance))
        };
        "CurveCursor::advance_looped" |x, y, a, b, distance| {
            let (path, mut cursor) = ([curve(x, y, a, b), curve(b, x, x, x)], CurveCursor::default());
            (cursor.advance_looped(&path, distance), cursor.advance_looped(&path, distance))
        };
    }
}
