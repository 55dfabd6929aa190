//! A brute-force reference for the way out of an overlap. It tries directions one by one, in plain `f64`.

use veer2d::Vec2d;

use super::*;

pub fn widened(vector: V) -> Vec2d {
    vector.map(wide)
}

/// The hull of some points, counter-clockwise, plus a radius.
#[derive(Clone, Debug)]
pub struct Blob {
    corners: Vec<Vec2d>,
    radius: f64,
}

impl Blob {
    /// It wraps the points as with a string.
    fn around(points: &[Vec2d], radius: f64) -> Self {
        // No side is square to so odd a direction, so the point furthest along it is a corner.
        let height = |point: &&Vec2d| point.x * 0.8137 + point.y * 0.5711;
        let first = *points.iter().max_by(|a, b| height(a).total_cmp(&height(b))).unwrap();
        let mut corners = vec![first];
        while corners.len() <= points.len() {
            let last = corners[corners.len() - 1];
            let next = points.iter().fold(last, |best, &point| {
                let turn = (best - last).perp_dot(point - last);
                let is_further = (point - last).length_squared() > (best - last).length_squared();
                // Rounding must not pick among points in line.
                if turn < -1e-9 || turn <= 1e-9 && is_further { point } else { best }
            });
            if next.abs_diff_eq(first, 1e-9) {
                break;
            }
            corners.push(next);
        }
        Self { corners, radius }
    }

    pub fn of(shape: Any) -> Self {
        let (corners, radius) = corners_and_radius(shape);
        Self::around(&corners.into_iter().map(widened).collect::<Vec<_>>(), wide(radius))
    }

    /// The positions at which `body` overlaps it.
    pub fn minus(&self, body: &Self) -> Self {
        let points = self.corners.iter().flat_map(|a| body.corners.iter().map(move |b| a - b));
        Self::around(&points.collect::<Vec<_>>(), self.radius + body.radius)
    }

    pub fn center(&self) -> Vec2d {
        self.corners.iter().sum::<Vec2d>() / self.corners.len() as f64
    }

    /// Negative inside.
    pub fn distance(&self, Vec2d { x, y }: Vec2d) -> f64 {
        let (mut least, mut is_inside) = (f64::MAX, self.corners.len() > 2);
        let mut a = self.corners[self.corners.len() - 1];
        // It is spelt out in components, since the tests are not optimised.
        for &b in &self.corners {
            let [side_x, side_y, x, y] = [b.x - a.x, b.y - a.y, x - a.x, y - a.y];
            let share = (x * side_x + y * side_y) / (side_x * side_x + side_y * side_y + 1e-300);
            let share = share.clamp(0.0, 1.0);
            let [off_x, off_y] = [x - side_x * share, y - side_y * share];
            least = least.min(off_x * off_x + off_y * off_y);
            is_inside &= side_x * y > side_y * x;
            a = b;
        }
        least.sqrt() * if is_inside { -1.0 } else { 1.0 } - self.radius
    }

    /// Whether the distance falls below a limit on a line. It is convex there, so thirds find its least.
    pub fn dips_below(&self, limit: f64, from: Vec2d, to: Vec2d) -> bool {
        let length = from.distance(to);
        let (mut low, mut high) = (0.0, 1.0);
        for _ in 0..40 {
            let shares = [(2.0 * low + high) / 3.0, (low + 2.0 * high) / 3.0];
            let [near, far] = shares.map(|share| self.distance(from + (to - from) * share));
            if near.min(far) < limit {
                return true;
            }
            if near.min(far) - (high - low) * length > limit {
                break;
            }
            if near < far { high = shares[1] } else { low = shares[0] }
        }
        false
    }
}

/// A body at a start among obstacles.
pub struct Overlap {
    start: Vec2d,
    center: Vec2d,
    solids: Vec<Blob>,
    regions: Vec<Blob>,
    /// Less than this is rounding.
    tolerance: f64,
}

impl Overlap {
    pub fn new(body: Any, start: V, obstacles: &[Any], tolerance: f64) -> Self {
        let (body, start) = (Blob::of(body), widened(start));
        let solids: Vec<_> = obstacles.iter().copied().map(Blob::of).collect();
        let regions = solids.iter().map(|solid| solid.minus(&body)).collect();
        Self { start, center: start + body.center(), solids, regions, tolerance }
    }

    pub fn depth(&self, position: Vec2d) -> f64 {
        self.regions.iter().map(|region| -region.distance(position)).fold(0.0, f64::max)
    }

    /// Whether a straight push enters something new, or the centre enters anything, by over a `margin`.
    /// With a negative one, coming that near counts too.
    pub fn enters(&self, end: Vec2d, margin: f64) -> bool {
        let center_end = self.center + (end - self.start);
        self.regions.iter().zip(&self.solids).any(|(region, solid)| {
            if region.distance(self.start) >= -self.tolerance {
                return region.dips_below(-margin, self.start, end);
            }
            // A segment has no inside, so meeting it counts.
            let limit = if solid.corners.len() == 2 && solid.radius == 0.0 {
                (-margin).max(1e-6)
            } else {
                -margin
            };
            solid.distance(self.center) > margin && solid.dips_below(limit, self.center, center_end)
        })
    }

    /// The length of a push of at most `limit` that is clearly allowed, in one of 48 directions.
    pub fn some_exit(&self, limit: f64) -> Option<f64> {
        let overlapped: Vec<_> =
            self.regions.iter().filter(|it| it.distance(self.start) < 0.0).collect();
        (0..48).find_map(|step| {
            let (sin, cos) = (f64::from(step) * std::f64::consts::TAU / 48.0).sin_cos();
            let direction = Vec2d::new(cos, sin);
            // Each region is convex and holds the start, so if it holds the limit it holds all between.
            if overlapped.iter().any(|it| it.distance(self.start + direction * limit) < 0.0) {
                return None;
            }
            let mut length = 0.0;
            for region in &overlapped {
                while let depth @ 0.0.. = -region.distance(self.start + direction * length) {
                    length += depth.max(0.01);
                }
            }
            let end = self.start + direction * length;
            (length <= limit && !self.enters(end, -4.0 * self.tolerance)).then_some(length)
        })
    }
}
