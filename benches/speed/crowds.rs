//! `batch` on the data that real games have: idle units, and crowds of every size.

use std::hint::black_box;

use veer2d::{Vec2, Vec2f, batch};

use crate::data::{COUNT, numbers, points};
use crate::loops::{map, to_and_fro, update};
use crate::report::Report;

pub fn run(report: &mut Report) {
    half_idle(report);
    for count in [16, COUNT, 100_000, 10_000_000] {
        at_scale(report, count);
    }
    small(report);
    within(report);
    offsets(report);
}

/// Replaces a random half of `vectors` by their counterparts in `others`.
pub fn mix(vectors: &[Vec2f], others: &[Vec2f]) -> Vec<Vec2f> {
    let coins: Vec<f32> = numbers(6, COUNT, 1.0);
    (0..COUNT).map(|i| if coins[i] < 0.0 { others[i] } else { vectors[i] }).collect()
}

fn half_idle(report: &mut Report) {
    let (mut busy, targets): (Vec<Vec2f>, Vec<Vec2f>) = (points(1, COUNT), points(2, COUNT));
    let (mut half_arrived, mut half_zero) =
        (mix(&busy, &targets), mix(&busy, &[Vec2::ZERO; COUNT]));
    report
        .row("idle", "move_towards", COUNT)
        .time(
            "half idle",
            to_and_fro(|step| batch::move_towards(&mut half_arrived, &targets, step)),
        )
        .time("none idle", to_and_fro(|step| batch::move_towards(&mut busy, &targets, step)));
    report
        .row("idle", "normalize", COUNT)
        .time("half idle", || batch::normalize(black_box(&mut half_zero)))
        .time("none idle", || batch::normalize(black_box(&mut busy)));
}

fn at_scale(report: &mut Report, count: usize) {
    let (mut units, targets): (Vec<Vec2f>, Vec<Vec2f>) = (points(1, count), points(2, count));
    report
        .row("scale", &format!("move_towards, {count}"), count)
        .time("batch", to_and_fro(|step| batch::move_towards(&mut units, &targets, step)))
        .time(
            "plain loop",
            to_and_fro(|step| update(&mut units, &targets, move |a, b| a.move_towards(b, step))),
        )
        // One subtraction per float is the least work that makes it read and write the same memory.
        .time("memory alone", || update(black_box(&mut units), &targets, |a, b| b - a));
}

/// The other functions at the smallest size, where the cost of choosing an instruction set shows.
fn small(report: &mut Report) {
    const FEW: usize = 16;
    let (ours, radii): (Vec<Vec2f>, Vec<f32>) = (points(1, FEW), numbers(3, FEW, 3.0));
    let (mut vectors, mut scalars) = (ours.clone(), radii.clone());
    let (center, radius, lead) = black_box((Vec2::ONE, 5.0, 2.0));
    macro_rules! row {
        ($name:literal, $batch:expr, $plain:expr) => {
            report
                .row("scale", concat!($name, ", 16"), FEW)
                .time("batch", || $batch)
                .time("plain loop", $plain)
        };
    }
    row!("normalize", batch::normalize(black_box(&mut vectors)), || {
        update(black_box(&mut vectors), &radii, |a, _| a.normalize());
    });
    row!(
        "orbit_targets",
        batch::orbit_targets(black_box(&ours), center, radius, lead, &mut vectors),
        map::<false, _, _, _>(&ours, &radii, move |a, _| veer2d::orbit_target(
            a, center, radius, lead
        ))
    );
    row!(
        "distances",
        batch::distances(black_box(&ours), center, &mut scalars),
        map::<false, _, _, _>(&ours, &radii, move |a, _| a.distance(center))
    );
    row!(
        "angles",
        batch::angles(black_box(&ours), &mut scalars),
        map::<false, _, _, _>(&ours, &radii, |a, _| a.angle())
    );
    row!(
        "from_polar",
        batch::from_polar(black_box(&radii), &radii, &mut vectors),
        map::<false, _, _, _>(&radii, &radii, Vec2::from_polar)
    );
    row!("nearest", _ = black_box(batch::nearest(black_box(&ours), center, 50.0)), || {
        black_box(veer2d::nearest(black_box(&ours).iter().copied(), center, 50.0));
    });
}

/// Blasts at changing places, each of which catches about a twentieth of the crowd.
fn within(report: &mut Report) {
    const BLASTS: usize = 64;
    let (ours, glam): (Vec<Vec2f>, Vec<glam::Vec2>) = (points(1, COUNT), points(1, COUNT));
    let (centers, range, mut health): (Vec<[f32; 2]>, f32, _) =
        (points(2, BLASTS), black_box(25.0), vec![0_u32; COUNT]);
    report
        .row("search", "within", BLASTS * COUNT)
        .time("batch", || {
            for &center in &centers {
                batch::within(black_box(&ours), center.into(), range, |index| health[index] ^= 1);
            }
        })
        .time("glam", || {
            for &center in &centers {
                for (point, health) in black_box(&glam).iter().zip(&mut health) {
                    if point.distance_squared(center.into()) <= range * range {
                        *health ^= 1;
                    }
                }
            }
        });
}

/// `batch::move_towards`, by where its targets lie relative to its positions, modulo 4 KiB.
fn offsets(report: &mut Report) {
    const PAGE: usize = 4096 / size_of::<Vec2f>();
    let mut memory: Vec<Vec2f> = points(1, 2 * COUNT + 4 * PAGE);
    let aligned = memory.as_ptr().align_offset(4096);
    let (units, targets) = memory[aligned..].split_at_mut(COUNT + PAGE);
    for bytes in [-512_isize, -256, -128, -64, -32, -8, 0, 8, 64, 2048] {
        let targets = &targets[(PAGE as isize + bytes / 8) as usize..][..COUNT];
        let units = &mut units[..COUNT];
        report
            .row("offset", &format!("{bytes} bytes"), COUNT)
            .time("batch", to_and_fro(|step| batch::move_towards(units, targets, step)))
            .time(
                "plain loop",
                to_and_fro(|step| update(units, targets, move |a, b| a.move_towards(b, step))),
            );
    }
}
