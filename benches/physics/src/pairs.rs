//! Queries on pairs of shapes about 30 across, which start within ±50 of each other.
//!
//! parry2d gets its shapes built beforehand around their own origins, and its poses ready made.

use std::hint::black_box;

use parry2d::math::{Pose, Vector};
use parry2d::query::{ShapeCastOptions, cast_shapes, contact, intersection_test};
use parry2d::shape::SharedShape;
use veer2d::shape::{AnyShape, Capsule, Circle, Convex, Rect, Shape};
use veer2d::{Vec2, Vec2f};

use crate::data::{COUNT, numbers, points};
use crate::report::Report;

/// Enough pairs that the processor cannot learn their branches by heart.
const PAIRS: usize = 8 * COUNT;

/// The same shapes in both libraries.
pub struct Both<S> {
    pub ours: Vec<S>,
    pub theirs: Vec<(Pose, SharedShape)>,
}

pub fn vector(vector: Vec2f) -> Vector {
    vector.into_vector()
}

/// Makes each shape from its centre, and from nine numbers within ±1.
pub fn shapes<S>(seed: u64, make: fn(Vec2f, &[f32]) -> (S, SharedShape)) -> Both<S> {
    let (centers, dice): (Vec<Vec2f>, Vec<f32>) =
        (points(seed, PAIRS), numbers(seed + 9, 9 * PAIRS, 1.0));
    let both = centers.iter().zip(dice.chunks(9)).map(|(center, dice)| {
        let (ours, theirs) = make(center / 4.0, dice);
        (ours, (Pose::from_translation(vector(center / 4.0)), theirs))
    });
    let (ours, theirs) = both.unzip();
    Both { ours, theirs }
}

fn circle(center: Vec2f, dice: &[f32]) -> (Circle<Vec2f>, SharedShape) {
    let radius = 15.0 + 5.0 * dice[0];
    (Circle::new(center, radius), SharedShape::ball(radius))
}

fn rectangle(center: Vec2f, dice: &[f32]) -> (Rect<Vec2f>, SharedShape) {
    let half = Vec2::new(dice[0], dice[1]) * 5.0 + 15.0;
    (Rect::from_center_size(center, half * 2.0), SharedShape::cuboid(half.x, half.y))
}

fn capsule(center: Vec2f, dice: &[f32]) -> (Capsule<Vec2f>, SharedShape) {
    let (half, radius) = (Vec2::from_polar(9.0, 4.0 * dice[0]), 7.0 + 2.0 * dice[1]);
    (
        Capsule::new(center - half, center + half, radius),
        SharedShape::capsule(vector(-half), vector(half), radius),
    )
}

fn polygon(center: Vec2f, dice: &[f32]) -> (Convex<Vec2f>, SharedShape) {
    let count = (6.0 + 2.99 * dice[8]) as usize;
    let angle = |index: usize| {
        (index as f32 + 0.3 * dice[index]) * std::f32::consts::TAU / count as f32 + 9.0 * dice[7]
    };
    let corners: Vec<Vec2f> =
        (0..count).map(|index| Vec2::from_polar(17.0, angle(index))).collect();
    let theirs = SharedShape::convex_polyline(corners.iter().copied().map(vector).collect());
    (Convex::hull(corners).expect("at most 8").translate(center), theirs.expect("convex"))
}

pub fn any(center: Vec2f, dice: &[f32]) -> (AnyShape<Vec2f>, SharedShape) {
    fn mixed(
        (ours, theirs): (impl Into<AnyShape<Vec2f>>, SharedShape),
    ) -> (AnyShape<Vec2f>, SharedShape) {
        (ours.into(), theirs)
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

fn compare<A: Shape<Vec2f>, B: Shape<Vec2f>>(
    report: &mut Report,
    name: &str,
    a: Both<A>,
    b: Both<B>,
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
    row!("overlap", |a, b, _| a.overlaps(b), |a, b, _| intersection_test(&a.0, &*a.1, &b.0, &*b.1));
    row!("penetration", |a, b, _| a.penetration(b), |a, b, _| contact(
        &a.0, &*a.1, &b.0, &*b.1, 0.0
    ));
    // Like ours, this reports no hit for a start that overlaps and leads out.
    let options = ShapeCastOptions {
        stop_at_penetration: false,
        ..ShapeCastOptions::with_max_time_of_impact(1.0)
    };
    row!("cast", |a, b, motion| a.cast(motion, b), |a, b, motion| {
        cast_shapes(&a.0, vector(motion), &*a.1, &b.0, Vector::ZERO, &*b.1, options)
    });
}

pub fn run(report: &mut Report) {
    compare(report, "circle, circle", shapes(1, circle), shapes(2, circle));
    compare(report, "circle, rectangle", shapes(1, circle), shapes(2, rectangle));
    compare(report, "rectangle, rectangle", shapes(1, rectangle), shapes(2, rectangle));
    compare(report, "capsule, polygon", shapes(1, capsule), shapes(2, polygon));
    compare(report, "polygon, polygon", shapes(1, polygon), shapes(2, polygon));
    compare(report, "mixed AnyShape", shapes(1, any), shapes(2, any));
}
