//! Shapes. A call that takes several kinds of shape runs for each of them.

use veer2d::shape::*;

use super::*;

pub type Any<T> = AnyShape<Vec2<T>, T>;

impl<T: Real> Output<T> for Rect<Vec2<T>, T> {
    fn write(self, out: &mut Vec<T>) {
        (self.min(), self.max()).write(out);
    }
}

impl<T: Real> Output<T> for Any<T> {
    fn write(self, out: &mut Vec<T>) {
        match self {
            Any::Rect(rect) => rect.write(out),
            Any::Segment(segment) => (segment.a(), segment.b()).write(out),
            Any::Circle(circle) => (circle.center(), F(circle.radius())).write(out),
            Any::Capsule(capsule) => {
                (vec![capsule.a(), capsule.b()], F(capsule.radius())).write(out)
            }
            Any::Convex(convex) => convex.corners().to_vec().write(out),
        }
    }
}

impl<T> Output<T> for Hit<Vec2<T>, T> {
    fn write(self, out: &mut Vec<T>) {
        (F(self.fraction), (self.point, self.normal)).write(out);
    }
}

pub fn rect<T: Real>(x: T, y: T, a: T, b: T) -> Rect<Vec2<T>, T> {
    Rect::from_corners(v(x, y), v(a, b))
}

/// One shape of each kind. Each is made from all three numbers.
pub fn kinds<T: Real>(x: T, y: T, size: T) -> [Any<T>; 5] {
    let (a, b) = (v(x, y), v(size, x));
    let polygon = Convex::hull([a, b, v(y, size), v(size, y), v(y, x)]);
    [
        Rect::from_corners(a, b).into(),
        Segment::new(a, b).into(),
        Circle::new(a, size).into(),
        Capsule::new(a, b, size).into(),
        polygon.unwrap_or_else(|_| Convex::rotated_rect(a, b, x)).into(),
    ]
}

pub fn each<T: Real, O>(shapes: [Any<T>; 5], ask: impl Fn(Any<T>) -> O) -> Vec<O> {
    shapes.into_iter().map(ask).collect()
}

fn pairs<T: Real, O>(
    firsts: [Any<T>; 5],
    seconds: [Any<T>; 5],
    ask: impl Fn(Any<T>, Any<T>) -> O,
) -> Vec<Vec<O>> {
    each(firsts, |first| each(seconds, |second| ask(first, second)))
}

fn outline<T: Real>(x: T, y: T, a: T, b: T) -> [Vec2<T>; 4] {
    [v(x, y), v(a, b), v(y, a), v(b, x)]
}

pub fn calls<T: Real>() -> Vec<Call<T>> {
    calls! {
        "Rect::from_corners" |x, y, a, b| rect(x, y, a, b);
        "Rect::from_min_size" |x, y, a, b| Rect::from_min_size(v(x, y), v(a, b));
        "Rect::from_center_size" |x, y, a, b| Rect::from_center_size(v(x, y), v(a, b));
        "Rect::from_points" |x, y, a, b| Rect::from_points(outline(x, y, a, b));
        "Rect::size" |x, y, a, b| rect(x, y, a, b).size();
        "Rect::width" |x, a| F(rect(x, a, a, x).width());
        "Rect::height" |x, a| F(rect(x, a, a, x).height());
        "Rect::area" |x, y, a, b| F(rect(x, y, a, b).area());
        "Rect::center" |x, y, a, b| rect(x, y, a, b).center();
        "Rect::translate" |x, y, a, b| rect(x, y, a, b).translate(v(b, x));
        "Rect::grow" |x, y, a, margin| rect(x, y, a, x).grow(margin);
        "Rect::union" |x, y, a, b| rect(x, y, a, b).union(rect(y, a, b, x));
        "Rect::intersection" |x, y, a, b| rect(x, y, a, b).intersection(rect(y, a, b, x));
        "Rect::encloses" |x, y, a, b| rect(x, y, a, b).encloses(rect(y, a, b, x));
        "Rect::clamp_inside" |x, y, a, b| rect(x, y, a, b).clamp_inside(rect(y, a, b, x));
        "Rect::wrap" |x, a, p| rect(x, x, a, a).wrap(v(p, -p)), unless x == a || [x, a].iter().all(|&end| end >= T::max_value());
        "Rect::wrapped_offset" |x, a, p, q| rect(x, x, a, a).wrapped_offset(v(p, q), v(q, p)),
            unless (x - a) / (T::one() + T::one()) == T::zero() || [x, a] == [T::neg_infinity(); 2] || [x, a].iter().all(|&end| end >= T::max_value());
        "Circle::new" |x, y, radius| Any::from(Circle::new(v(x, y), radius));
        "Circle::translate" |x, y, a| Any::from(Circle::new(v(x, y), a).translate(v(a, x)));
        "Capsule::new" |x, y, radius| Any::from(Capsule::new(v(x, y), v(y, x), radius));
        "Capsule::translate" |x, y, a| Any::from(Capsule::new(v(x, y), v(y, x), a).translate(v(a, x)));
        "Segment::translate" |x, y, a| Any::from(Segment::new(v(x, y), v(y, x)).translate(v(a, x)));
        "Segment::intersection" |x, y, a, b, p, q| Segment::new(v(x, y), v(a, b)).intersection(Segment::new(v(p, q), v(b, p)));
        "Convex::hull" |x, y, a, b| Convex::hull(outline(x, y, a, b)).ok().map(Any::from);
        "Convex::rotated_rect" |x, y, size, angle| Any::from(Convex::rotated_rect(v(x, y), v(size, y), angle));
        "Convex::translate" |x, y, a, b| Convex::hull(outline(x, y, y, x)).ok().map(|hull| Any::from(hull.translate(v(a, b))));
        "AnyShape::translate" |x, y, size| each(kinds(x, y, size), |shape| shape.translate(v(y, size)));

        "Shape::bounds" |x, y, size| each(kinds(x, y, size), |shape| shape.bounds());
        "Shape::contains" |x, y, size, p, q| each(kinds(x, y, size), |shape| shape.contains(v(p, q)));
        "Shape::closest_point" |x, y, size, p, q| each(kinds(x, y, size), |shape| shape.closest_point(v(p, q)));
        "Shape::signed_distance" |x, y, size, p, q| each(kinds(x, y, size), |shape| F(shape.signed_distance(v(p, q))));
        "Shape::ray_cast" |x, y, size, p, q, a, b| each(kinds(x, y, size), |shape| shape.ray_cast(v(p, q), v(a, b)));
        "Shape::overlaps" |x, y, r, a, b, s| pairs(kinds(x, y, r), kinds(a, b, s), |first, second| first.overlaps(second));
        "Shape::distance" |x, y, r, a, b, s| pairs(kinds(x, y, r), kinds(a, b, s), |first, second| F(first.distance(second)));
        "Shape::closest_points" |x, y, r, a, b, s| pairs(kinds(x, y, r), kinds(a, b, s), |first, second| first.closest_points(second));
        "Shape::penetration" |x, y, r, a, b, s| pairs(kinds(x, y, r), kinds(a, b, s), |first, second| {
            first.penetration(second).map(|out| (out.normal, F(out.depth)))
        });
        "Shape::cast" |x, y, r, a, b, s, m| pairs(kinds(x, y, r), kinds(a, b, s), |first, second| first.cast(v(m, a), second));

        "polygon::contains" |x, y, a, b, p, q| polygon::contains(&outline(x, y, a, b), v(p, q));
        "polygon::signed_area" |x, y, a, b| F(polygon::signed_area(&outline(x, y, a, b)));
        "polygon::centroid" |x, y, a, b| polygon::centroid(&outline(x, y, a, b));
    }
}
