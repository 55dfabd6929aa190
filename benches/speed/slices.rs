//! `batch`, beside a loop over glam's vectors and one over ultraviolet's eight-lane vectors.

use std::hint::black_box;

use ultraviolet::{Vec2x8, f32x8};
use veer2d::{Vec2, batch};
use wide::{CmpLe, CmpLt};

use crate::data::{COUNT, numbers, points};
use crate::loops::{map, map_three, to_and_fro, update, update_each};
use crate::report::Report;

pub fn run(report: &mut Report) {
    single_precision(report);
    double_precision(report);
}

/// Defines a function that times all of `batch` beside glam, for one float type. `$more` adds
/// further contenders to the row of the given name.
macro_rules! against_glam {
    ($function:ident, $table:literal, $float:ty, $Glam:ty, $more:expr) => {
        fn $function(report: &mut Report) {
            let ours: [Vec<Vec2<$float>>; 2] = [1, 2].map(|seed| points(seed, COUNT));
            let glam: [Vec<$Glam>; 2] = [1, 2].map(|seed| points(seed, COUNT));
            let radii: Vec<$float> = numbers(3, COUNT, 100.0);
            let angles: Vec<$float> = numbers(4, COUNT, std::f32::consts::PI);
            let [x, y, radius, lead]: [$float; 4] = black_box([1.0, 2.0, 5.0, 2.0]);
            let (center, glam_center) = (Vec2::new(x, y), <$Glam>::new(x, y));
            let (mut units, mut glam_units) = (ours[0].clone(), glam[0].clone());
            let (mut vectors, mut scalars) = (ours[0].clone(), radii.clone());
            let mut row = |name: &str, ours: &mut dyn FnMut(), glam: &mut dyn FnMut()| {
                $more(report.row($table, name, COUNT).time("batch", ours).time("glam", glam), name);
            };

            row(
                "move_towards",
                &mut to_and_fro(|step| batch::move_towards(&mut units, &ours[1], step.into())),
                &mut to_and_fro(|step| {
                    update(&mut glam_units, &glam[1], move |a, b| a.move_towards(b, step.into()));
                }),
            );
            let steps: Vec<$float> = numbers(5, COUNT, 0.01);
            let steps = [steps.iter().map(|step| -step).collect(), steps];
            row(
                "move_towards_each",
                &mut to_and_fro(|sign| {
                    batch::move_towards_each(&mut units, &ours[1], &steps[usize::from(sign > 0.0)]);
                }),
                &mut to_and_fro(|sign| {
                    let steps = &steps[usize::from(sign > 0.0)];
                    update_each(&mut glam_units, &glam[1], steps, <$Glam>::move_towards);
                }),
            );
            row("normalize", &mut || batch::normalize(black_box(&mut units)), &mut || {
                update(black_box(&mut glam_units), &glam[1], |a, _| a.normalize_or_zero());
            });
            row(
                "orbit_targets",
                &mut || batch::orbit_targets(&ours[0], center, radius, lead, &mut vectors),
                &mut map::<false, _, _, _>(&glam[0], &radii, move |a, _| {
                    let outward = (a - glam_center).normalize_or(<$Glam>::X);
                    glam_center + outward * radius + outward.perp() * lead
                }),
            );
            row(
                "distances",
                &mut || batch::distances(&ours[0], center, &mut scalars),
                &mut map::<false, _, _, _>(&glam[0], &radii, move |a, _| a.distance(glam_center)),
            );
            row(
                "distances_squared",
                &mut || batch::distances_squared(&ours[0], center, &mut scalars),
                &mut map::<false, _, _, _>(&glam[0], &radii, move |a, _| {
                    a.distance_squared(glam_center)
                }),
            );
            let t: Vec<$float> = radii.iter().map(|radius| radius.abs() / 100.0).collect();
            row(
                "lerp",
                &mut || batch::lerp(&ours[0], &ours[1], &t, &mut vectors),
                &mut map_three::<false, _, _>(&glam[0], &glam[1], &t, <$Glam>::lerp),
            );
            row(
                "smoothstep",
                &mut || batch::smoothstep(&ours[0], &ours[1], &t, &mut vectors),
                &mut map_three::<false, _, _>(&glam[0], &glam[1], &t, |a, b, t| {
                    let t = t.clamp(0.0, 1.0);
                    a.lerp(b, t * t * (3.0 - 2.0 * t))
                }),
            );
            row(
                "angles",
                &mut || batch::angles(&ours[0], &mut scalars),
                &mut map::<false, _, _, _>(&glam[0], &radii, |a, _| a.to_angle()),
            );
            row(
                "from_polar",
                &mut || batch::from_polar(&radii, &angles, &mut vectors),
                &mut map::<false, _, _, _>(&radii, &angles, |r, a| <$Glam>::from_angle(a) * r),
            );
            row(
                "nearest",
                &mut || _ = black_box(batch::nearest(&ours[0], center, 50.0)),
                &mut || _ = black_box(nearest(black_box(&glam[0]), glam_center, 50.0)),
            );

            #[inline(never)]
            fn nearest(points: &[$Glam], origin: $Glam, range: $float) -> Option<usize> {
                let (mut best, mut limit) = (None, range * range);
                for (index, point) in points.iter().enumerate() {
                    let squared = point.distance_squared(origin);
                    if squared < limit {
                        (best, limit) = (Some(index), squared);
                    }
                }
                best
            }
        }
    };
}

against_glam!(single_precision, "batch", f32, glam::Vec2, ultraviolet);
against_glam!(double_precision, "batch-f64", f64, glam::DVec2, |_, _| ());

/// Repacks numbers into ultraviolet's own layout.
fn wide_numbers(numbers: &[f32]) -> Vec<f32x8> {
    numbers.as_chunks::<8>().0.iter().map(|&eight| eight.into()).collect()
}

/// [`points`] in ultraviolet's own layout.
fn wide_points(seed: u64) -> Vec<Vec2x8> {
    let points = points::<f32, ultraviolet::Vec2>(seed, COUNT);
    points.as_chunks::<8>().0.iter().map(|&eight| eight.into()).collect()
}

/// Adds ultraviolet to a row. It gets its data in its own layout, and is not made safe for zero.
fn ultraviolet(report: &mut Report, row: &str) {
    let (mut units, targets) = (wide_points(1), wide_points(2));
    let radii = wide_numbers(&numbers(3, COUNT, 100.0));
    let angles = wide_numbers(&numbers(4, COUNT, std::f32::consts::PI));
    let t: Vec<f32x8> = radii.iter().map(|radius| radius.abs() / 100.0).collect();
    let center = Vec2x8::splat(black_box([1.0, 2.0].into()));
    let [radius, lead] = black_box([5.0, 2.0].map(f32x8::splat));
    let name = "ultraviolet";
    match row {
        "move_towards" => report.time(
            name,
            to_and_fro(|step| {
                update(&mut units, &targets, move |a, b| wide_step(a, b, step.into()))
            }),
        ),
        "move_towards_each" => {
            let steps = wide_numbers(&numbers(5, COUNT, 0.01));
            let steps = [steps.iter().map(|&step| -step).collect(), steps];
            report.time(
                name,
                to_and_fro(|sign| {
                    update_each(&mut units, &targets, &steps[usize::from(sign > 0.0)], wide_step);
                }),
            )
        }
        "normalize" => {
            report.time(name, || update(black_box(&mut units), &targets, |a, _| a.normalized()))
        }
        "orbit_targets" => report.time(
            name,
            map::<false, _, _, _>(&units, &radii, move |a, _| {
                let outward = (a - center).normalized();
                center + outward * radius + Vec2x8::new(-outward.y, outward.x) * lead
            }),
        ),
        "distances" => {
            report.time(name, map::<false, _, _, _>(&units, &radii, move |a, _| (a - center).mag()))
        }
        "distances_squared" => report
            .time(name, map::<false, _, _, _>(&units, &radii, move |a, _| (a - center).mag_sq())),
        "lerp" => report
            .time(name, map_three::<false, _, _>(&units, &targets, &t, |a, b, t| a + (b - a) * t)),
        "smoothstep" => report.time(
            name,
            map_three::<false, _, _>(&units, &targets, &t, |a, b, t| {
                let t = t.fast_max(f32x8::ZERO).fast_min(f32x8::ONE);
                a + (b - a) * (t * t * (3.0 - 2.0 * t))
            }),
        ),
        "angles" => report.time(name, map::<false, _, _, _>(&units, &radii, |a, _| a.y.atan2(a.x))),
        "from_polar" => report.time(
            name,
            map::<false, _, _, _>(&radii, &angles, |radius, angle| {
                let (sin, cos) = angle.sin_cos();
                Vec2x8::new(cos, sin) * radius
            }),
        ),
        "nearest" => {
            report.time(name, || _ = black_box(wide_nearest(black_box(&units), center, 50.0)))
        }
        _ => unreachable!("no ultraviolet form of {row}"),
    };
}

#[inline]
fn wide_step(from: Vec2x8, to: Vec2x8, step: f32x8) -> Vec2x8 {
    let gap = to - from;
    let distance = gap.mag();
    Vec2x8::blend(distance.cmp_le(step), to, from + gap * (step / distance))
}

#[inline(never)]
fn wide_nearest(points: &[Vec2x8], origin: Vec2x8, range: f32) -> Option<usize> {
    let (mut best, mut best_block, mut block) =
        (f32x8::splat(range * range), -f32x8::ONE, f32x8::ZERO);
    for &point in points {
        let squared = (point - origin).mag_sq();
        best_block = squared.cmp_lt(best).blend(block, best_block);
        best = squared.fast_min(best);
        block += f32x8::ONE;
    }
    let (best, blocks) = (best.to_array(), best_block.to_array());
    let lane = (0..8).min_by(|&a, &b| best[a].total_cmp(&best[b]))?;
    (blocks[lane] >= 0.0).then(|| 8 * blocks[lane] as usize + lane)
}
