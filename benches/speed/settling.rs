//! `batch::damp`, `batch::spring` and `separation`, beside the loops that a game would write with glam.
//!
//! The peers have their exponentials worked out beforehand, and never come to rest.

use std::hint::black_box;

use glam::Vec2 as Glam;
use veer2d::{Spring, Vec2f, batch, separation};

use crate::crowds::mix;
use crate::data::{COUNT, numbers, points};
use crate::loops::update;
use crate::report::Report;

const TABLE: &str = "settling";
const DT: f32 = 1.0 / 60.0;

/// Each sample puts the crowd back where it started and plays this many frames, so that it stays at
/// the stage that the row names.
const FRAMES: usize = 32;

pub fn run(report: &mut Report) {
    let (moving, targets): (Vec<Vec2f>, Vec<Vec2f>) = (points(1, COUNT), points(2, COUNT));
    // Gaps of every size down to one float, so that some steps in each block are lost to rounding.
    let halvings: Vec<f32> = numbers(7, COUNT, 26.0);
    let settling: Vec<Vec2f> =
        (0..COUNT).map(|i| targets[i].lerp(moving[i], (-halvings[i].abs()).exp2())).collect();
    let half_at_rest = mix(&moving, &targets);
    for (stage, start) in
        [("moving", moving), ("half at rest", half_at_rest), ("settling", settling)]
    {
        damping(report, stage, &start, &targets);
        springs(report, stage, &start, &targets);
    }
    crowd(report);
}

fn as_glam(vectors: &[Vec2f]) -> Vec<Glam> {
    vectors.iter().map(|vector| vector.into_vector()).collect()
}

fn damping(report: &mut Report, stage: &str, start: &[Vec2f], targets: &[Vec2f]) {
    let (half_life, dt): (f32, f32) = black_box((0.2, DT));
    let share = 1.0 - (-dt / half_life).exp2();
    let (glam_start, glam_targets) = (as_glam(start), as_glam(targets));
    let (mut ours, mut glam) = (start.to_vec(), glam_start.clone());
    report
        .row(TABLE, &format!("batch::damp, {stage}"), FRAMES * COUNT)
        .time("veer2d", || {
            ours.copy_from_slice(start);
            (0..FRAMES).for_each(|_| batch::damp(black_box(&mut ours), targets, half_life, dt));
        })
        .time("glam", || {
            glam.copy_from_slice(&glam_start);
            for _ in 0..FRAMES {
                update(black_box(&mut glam), &glam_targets, move |a, b| a + (b - a) * share);
            }
        });
}

fn springs(report: &mut Report, stage: &str, start: &[Vec2f], targets: &[Vec2f]) {
    #[inline(never)]
    fn step(positions: &mut [Glam], velocities: &mut [Glam], targets: &[Glam], matrix: [f32; 4]) {
        let [pp, vp, pv, vv] = matrix;
        for ((position, velocity), &target) in positions.iter_mut().zip(velocities).zip(targets) {
            let offset = *position - target;
            *position = target + offset * pp + *velocity * pv;
            *velocity = offset * vp + *velocity * vv;
        }
    }
    let (spring, dt) = black_box((Spring::new(1.0, 0.5), DT));
    let ((pp, vp), (pv, vv)) = (spring.step(1.0, 0.0, 0.0, dt), spring.step(0.0, 1.0, 0.0, dt));
    let (glam_start, glam_targets) = (as_glam(start), as_glam(targets));
    let (mut ours, mut glam) = ([(); 2].map(|()| start.to_vec()), [(); 2].map(|()| as_glam(start)));
    report
        .row(TABLE, &format!("batch::spring, {stage}"), FRAMES * COUNT)
        .time("veer2d", || {
            let [positions, velocities] = &mut ours;
            positions.copy_from_slice(start);
            velocities.fill(Vec2f::ZERO);
            for _ in 0..FRAMES {
                batch::spring(spring, black_box(positions), velocities, targets, dt);
            }
        })
        .time("glam", || {
            let [positions, velocities] = &mut glam;
            positions.copy_from_slice(&glam_start);
            velocities.fill(Glam::ZERO);
            for _ in 0..FRAMES {
                step(black_box(positions), velocities, &glam_targets, [pp, vp, pv, vv]);
            }
        });
}

/// Each of 256 units against the whole crowd, of which about one in thirty is in range.
fn crowd(report: &mut Report) {
    const UNITS: usize = 256;
    let (ours, glam): (Vec<Vec2f>, Vec<Glam>) = (points(1, COUNT), points(1, COUNT));
    let radius: f32 = black_box(20.0);
    report
        .row(TABLE, "separation", UNITS * COUNT)
        .time("veer2d", || {
            for &unit in &ours[..UNITS] {
                black_box(separation(unit, black_box(&ours).iter().copied(), radius));
            }
        })
        .time("glam", || {
            for &unit in &glam[..UNITS] {
                let mut sum = Glam::ZERO;
                for &other in black_box(&glam) {
                    let squared = unit.distance_squared(other);
                    if squared < radius * radius && squared > 0.0 {
                        sum += (unit - other) * (squared.sqrt().recip() - radius.recip());
                    }
                }
                black_box(sum);
            }
        });
}
