//! A brute-force reference for shapes, which shares no code or method with the crate.
//!
//! The signed distance of two convex shapes is the widest gap between their shadows on any axis. The
//! best axis is square to a side, or joins two corners, so this tries all of those. It computes in
//! `f64` for `f32`, and repeats the near-best axes in [`Exact`] for `f64`.

use veer2d::shape::{AnyShape, Capsule, Circle, Convex, Rect, Segment};

use super::*;

pub type Any = AnyShape<V, T>;

/// A shape as the hull of some points, plus a radius.
#[derive(Clone, Debug)]
pub struct Solid {
    points: Vec<[Exact; 2]>,
    /// Vectors along its sides.
    sides: Vec<[Exact; 2]>,
    radius: f64,
}

fn minus(a: [Exact; 2], b: [Exact; 2]) -> [Exact; 2] {
    [a[0] - b[0], a[1] - b[1]]
}

pub fn corners_and_radius(shape: Any) -> (Vec<V>, T) {
    match shape {
        Any::Rect(rect) => (rect.corners().to_vec(), 0.0),
        Any::Segment(segment) => (vec![segment.a(), segment.b()], 0.0),
        Any::Circle(circle) => (vec![circle.center()], circle.radius()),
        Any::Capsule(capsule) => (vec![capsule.a(), capsule.b()], capsule.radius()),
        Any::Convex(convex) => (convex.corners().to_vec(), 0.0),
    }
}

impl Solid {
    pub fn of(shape: impl Into<Any>) -> Self {
        let (corners, radius) = corners_and_radius(shape.into());
        let points: Vec<_> =
            corners.iter().map(|corner| corner.to_array().map(Exact::of)).collect();
        let sides =
            (0..points.len()).map(|i| minus(points[(i + 1) % points.len()], points[i])).collect();
        Self { points, sides, radius: wide(radius) }
    }

    pub fn point(point: V) -> Self {
        Self::of(Circle::new(point, 0.0))
    }

    /// Moved by `motion * share`, without rounding.
    pub fn moved(&self, motion: V, share: f64) -> Self {
        let [x, y] = motion.to_array().map(|c| Exact::of(c) * Exact::from(share));
        Self { points: self.points.iter().map(|p| [p[0] + x, p[1] + y]).collect(), ..self.clone() }
    }

    /// All that it covers on its way to where `end`, a moved copy, is.
    pub fn swept_to(&self, end: &Self) -> Self {
        let mut swept = self.clone();
        swept.points.extend(&end.points);
        swept.sides.push(minus(end.points[0], self.points[0]));
        swept
    }

    /// The largest coordinate.
    pub fn extent(&self) -> f64 {
        self.points.iter().flatten().fold(0.0, |most, c| c.approximate().abs().max(most))
            + self.radius
    }

    /// The gap between the two along `axis`, if `self` is the one that lies further along it.
    pub fn gap_along(&self, other: &Self, axis: V) -> f64 {
        self.exact_gap(other, axis.to_array().map(Exact::of))
    }

    fn exact_gap(&self, other: &Self, [x, y]: [Exact; 2]) -> f64 {
        let longest = Exact::from(x.approximate().abs().max(y.approximate().abs()));
        let (x, y) = (x / longest, y / longest);
        let length = (x * x + y * y).sqrt();
        let lowest = |solid: &Self, sign: f64| {
            let shadows = solid.points.iter().map(|p| (p[0] * x + p[1] * y) * Exact::from(sign));
            shadows.reduce(|a, b| if (a - b).approximate() < 0.0 { a } else { b }).unwrap()
        };
        let cores = (lowest(self, 1.0) + lowest(other, -1.0)) / length;
        (cores - Exact::from(self.radius) - Exact::from(other.radius)).approximate()
    }

    /// The distance to `other`, or minus the depth of their overlap.
    pub fn gap(&self, other: &Self) -> f64 {
        let across = self.sides.iter().chain(&other.sides).flat_map(|&[x, y]| [[-y, x], [y, -x]]);
        let joins =
            self.points.iter().flat_map(|&a| other.points.iter().map(move |&b| minus(a, b)));
        let axes = across.chain(joins).chain([[1.0.into(), 0.0.into()]]);
        let rough = |[x, y]: [Exact; 2]| {
            let length = x.approximate().hypot(y.approximate());
            let (x, y) = (x.approximate() / length, y.approximate() / length);
            let (mut ours, mut theirs) = (f64::INFINITY, f64::NEG_INFINITY);
            for p in &self.points {
                ours = ours.min(p[0].approximate() * x + p[1].approximate() * y);
            }
            for p in &other.points {
                theirs = theirs.max(p[0].approximate() * x + p[1].approximate() * y);
            }
            if length > 0.0 {
                ours - theirs - self.radius - other.radius
            } else {
                f64::NEG_INFINITY
            }
        };
        if IS_F32 {
            return axes.map(rough).fold(f64::NEG_INFINITY, f64::max);
        }
        let gaps: Vec<_> = axes.map(|axis| (rough(axis), axis)).collect();
        let best = gaps.iter().fold(f64::NEG_INFINITY, |best, gap| gap.0.max(best));
        // A rough gap is right to a few ε, so the best axis is among these.
        let doubt = 16.0 * f64::EPSILON * self.extent().max(other.extent());
        let near_best = gaps.iter().filter(|gap| gap.0 >= best - doubt);
        near_best.map(|gap| self.exact_gap(other, gap.1)).fold(f64::NEG_INFINITY, f64::max)
    }

    /// The least gap during a move. The gap is convex in time, so a ternary search finds it.
    pub fn least_gap(&self, motion: V, other: &Self) -> f64 {
        let gap = |share: f64| self.moved(motion, share).gap(other);
        let (mut low, mut high) = (0.0, 1.0);
        for _ in 0..40 {
            let third = (high - low) / 3.0;
            if gap(low + third) < gap(high - third) { high -= third } else { low += third }
        }
        gap(low).min(gap(high))
    }
}

pub fn rect(left: T, bottom: T, right: T, top: T) -> Rect<V, T> {
    Rect::from_corners(v(left, bottom), v(right, top))
}

/// δ, for the given largest coordinates.
pub fn delta(extents: impl IntoIterator<Item = f64>) -> f64 {
    16.0 * wide(EPS) * extents.into_iter().fold(0.0, f64::max)
}

/// The size of a scene's shapes, and where it is.
#[derive(Clone, Copy, Debug)]
pub struct Scene {
    pub size: T,
    pub origin: V,
}

/// Metres, pixels, tiny shapes, and metres and pixels far from the origin.
pub const SCENES: [Scene; 5] = [
    Scene { size: 1.0, origin: V::ZERO },
    Scene { size: 32.0, origin: V::ZERO },
    Scene { size: 1e-4, origin: V::ZERO },
    Scene { size: 1.0, origin: v(20_000.0, -20_000.0) },
    Scene { size: 16.0, origin: v(-20_000.0, 300.0) },
];

/// Numbers from which a shape of any kind can be built, in any scene.
#[derive(Clone, Debug)]
pub struct Sketch {
    pub points: Vec<V>,
    pub radius: T,
}

impl Sketch {
    pub const KINDS: std::ops::Range<usize> = 0..5;

    pub fn build(&self, kind: usize, Scene { size, origin }: Scene) -> Any {
        // Subtracting keeps the sign of a zero in a scene at the origin.
        let at = |point: &V| point * size - (V::ZERO - origin);
        let (a, b, radius) =
            (at(&self.points[0]), at(self.points.last().unwrap()), self.radius * size);
        match kind {
            0 => Rect::from_corners(a, b).into(),
            1 => Segment::new(a, b).into(),
            2 => Circle::new(a, radius).into(),
            3 => Capsule::new(a, b, radius).into(),
            _ => Convex::hull(self.points.iter().map(at)).unwrap().into(),
        }
    }
}

/// Points within ±3. On the lattice, shapes share corners, line up, touch exactly and have no size.
pub fn spots(on_lattice: bool) -> impl Strategy<Value = V> + Clone {
    let number = move || {
        (between(-3.0, 3.0), -3..=3_i8, any::<bool>()).prop_map(move |(any, whole, flip)| {
            if on_lattice { T::from(whole) * if flip { -1.0 } else { 1.0 } } else { any }
        })
    };
    (number(), number()).prop_map(V::from)
}

pub fn sketches(on_lattice: bool) -> impl Strategy<Value = Sketch> + Clone {
    let squeeze = prop_oneof![6 => Just(0.5), 1 => sized(1e-9, 0.1)];
    (spots(on_lattice), vec_of(spots(on_lattice), 1..=8), between(0.0, 1.5), squeeze, angles())
        .prop_map(move |(center, points, radius, squeeze, angle)| {
            // Some are slivers.
            let place = |point: &V| {
                center + heading(angle) * point.x * 0.5 + heading(angle).perp() * point.y * squeeze
            };
            match on_lattice {
                true => Sketch { points, radius: (radius * 1.9).floor() },
                false => Sketch { points: points.iter().map(place).collect(), radius },
            }
        })
}
