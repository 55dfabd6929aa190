//! Queries on pairs of shapes about 30 across, which start within ±50 of each other.

use std::hint::black_box;

use parry2d::bounding_volume::Aabb;
use parry2d::math::{Pose, Vector};
use parry2d::query::cast_shapes;
use parry2d::shape::{Ball, Capsule as Pill, ConvexPolygon, Cuboid, Shape as Solid, SharedShape};
use veer2d::shape::{AnyShape, Capsule, Circle, Convex, Rect, Shape};
use veer2d::{Vec2, Vec2f};

use crate::data::{COUNT, numbers, points};
use crate::peers::{Peer, Placed, options};
use crate::report::Report;

/// Enough pairs that the processor cannot learn their branches by heart.
const PAIRS: usize = 8 * COUNT;

/// The same shapes in both libraries.
pub struct Both<S, P> {
    pub ours: Vec<S>,
    pub theirs: Vec<Placed<P>>,
}

pub fn vector(vector: Vec2f) -> Vector {
    vector.into_vector()
}

/// Makes each shape from its centre, and from nine numbers within ±1.
pub fn shapes<S: Shape<Vec2f>, P>(seed: u64, make: fn(Vec2f, &[f32]) -> (S, P)) -> Both<S, P> {
    let (centers, dice): (Vec<Vec2f>, Vec<f32>) =
        (points(seed, PAIRS), numbers(seed + 9, 9 * PAIRS, 1.0));
    let both = centers.iter().zip(dice.chunks(9)).map(|(center, dice)| {
        let (ours, shape) = make(center / 4.0, dice);
        let bounds = Aabb::new(vector(ours.bounds().min()), vector(ours.bounds().max()));
        (ours, Placed { pose: Pose::from_translation(vector(center / 4.0)), bounds, shape })
    });
    let (ours, theirs) = both.unzip();
    Both { ours, theirs }
}

fn circle(center: Vec2f, dice: &[f32]) -> (Circle<Vec2f>, Ball) {
    let radius = 15.0 + 5.0 * dice[0];
    (Circle::new(center, radius), Ball::new(radius))
}

fn rectangle(center: Vec2f, dice: &[f32]) -> (Rect<Vec2f>, Cuboid) {
    let half = Vec2::new(dice[0], dice[1]) * 5.0 + 15.0;
    (Rect::from_center_size(center, half * 2.0), Cuboid::new(vector(half)))
}

fn capsule(center: Vec2f, dice: &[f32]) -> (Capsule<Vec2f>, Pill) {
    let (half, radius) = (Vec2::from_polar(9.0, 4.0 * dice[0]), 7.0 + 2.0 * dice[1]);
    (
        Capsule::new(center - half, center + half, radius),
        Pill::new(vector(-half), vector(half), radius),
    )
}

fn polygon(center: Vec2f, dice: &[f32]) -> (Convex<Vec2f>, ConvexPolygon) {
    let count = (6.0 + 2.99 * dice[8]) as usize;
    let angle = |index: usize| {
        (index as f32 + 0.3 * dice[index]) * std::f32::consts::TAU / count as f32 + 9.0 * dice[7]
    };
    let corners: Vec<Vec2f> =
        (0..count).map(|index| Vec2::from_polar(17.0, angle(index))).collect();
    let theirs = ConvexPolygon::from_convex_polyline(corners.iter().copied().map(vector).collect());
    (Convex::hull(corners).expect("at most 8").translate(center), theirs.expect("convex"))
}

pub fn any(center: Vec2f, dice: &[f32]) -> (AnyShape<Vec2f>, SharedShape) {
    fn mixed(
        (ours, theirs): (impl Into<AnyShape<Vec2f>>, impl Solid),
    ) -> (AnyShape<Vec2f>, SharedShape) {
        (ours.into(), SharedShape::new(theirs))
    }
    match (dice[6].abs() * 4000.0) as usize % 4 {
        0 => mixed(circle(center, dice)),
        1 => mixed(rectangle(center, dice)),
        2 => mixed(capsule(center, dice)),
        _ => mixed(polygon(center, dice)),
    }
}

/// Asks about each pair, one at a time.
#[inline(never)]
fn ask<A, B, R>(
    firsts: &[A],
    seconds: &[B],
    motions: &[Vec2f],
    query: impl Fn(&A, &B, Vec2f) -> R,
) {
    for ((first, second), &motion) in black_box(firsts).iter().zip(seconds).zip(motions) {
        black_box(query(first, second, motion));
    }
}

fn compare<A: Shape<Vec2f>, B: Shape<Vec2f>, P: Peer<Q>, Q>(
    report: &mut Report,
    name: &str,
    a: Both<A, P>,
    b: Both<B, Q>,
) {
    let motions: Vec<Vec2f> = points(3, PAIRS);
    macro_rules! row {
        ($query:literal, $ours:expr, $theirs:expr) => {
            report
                .row("pairs", &format!("{name}: {}", $query), PAIRS)
                .time("veer2d", || ask(&a.ours, &b.ours, &motions, $ours))
                .time("parry2d", || ask(&a.theirs, &b.theirs, &motions, $theirs));
        };
    }
    row!("overlap", |a, b, _| a.overlaps(b), |a, b, _| P::overlap(a, b));
    row!("penetration", |a, b, _| a.penetration(b), |a, b, _| P::penetration(a, b));
    row!("cast", |a, b, motion| a.cast(motion, b), |a, b, motion| P::cast(a, vector(motion), b));
}

/// Casts from about 80 away, aimed near enough at a rectangle that most of them hit it.
fn aimed<A: Shape<Vec2f>, P: Peer<Cuboid> + Solid>(report: &mut Report, name: &str, a: Both<A, P>) {
    let mut b = shapes(2, rectangle);
    let (turns, errors): (Vec<f32>, Vec<Vec2f>) = (numbers(4, PAIRS, 3.2), points(5, PAIRS));
    let mut motions = Vec::new();
    for index in 0..PAIRS {
        let away = Vec2::from_polar(80.0, turns[index]);
        let shift = a.ours[index].bounds().center() + away - b.ours[index].center();
        b.ours[index] = b.ours[index].translate(shift);
        b.theirs[index].pose.translation += vector(shift);
        b.theirs[index].bounds = b.theirs[index].bounds.translated(vector(shift));
        motions.push(away + errors[index] * 0.4);
    }
    let hits = (0..PAIRS).filter(|&i| a.ours[i].cast(motions[i], b.ours[i]).is_some()).count();
    report
        .row("aimed", &format!("{name}, {}% hit", 100 * hits / PAIRS), PAIRS)
        .time("veer2d", || ask(&a.ours, &b.ours, &motions, |a, b, motion| a.cast(motion, b)))
        .time("cast_shapes", || {
            ask(&a.theirs, &b.theirs, &motions, |a, b, motion| {
                let still = Vector::ZERO;
                cast_shapes(&a.pose, vector(motion), &a.shape, &b.pose, still, &b.shape, options())
            });
        })
        .time("its best form", || {
            ask(&a.theirs, &b.theirs, &motions, |a, b, motion| P::cast(a, vector(motion), b));
        });
}

pub fn run(report: &mut Report) {
    compare(report, "circle, circle", shapes(1, circle), shapes(2, circle));
    compare(report, "circle, rectangle", shapes(1, circle), shapes(2, rectangle));
    compare(report, "rectangle, rectangle", shapes(1, rectangle), shapes(2, rectangle));
    compare(report, "capsule, polygon", shapes(1, capsule), shapes(2, polygon));
    compare(report, "polygon, polygon", shapes(1, polygon), shapes(2, polygon));
    compare(report, "mixed AnyShape", shapes(1, any), shapes(2, any));
    aimed(report, "circle at rectangle", shapes(1, circle));
    aimed(report, "rectangle at rectangle", shapes(1, rectangle));
}
