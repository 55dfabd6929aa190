//! Names each function that a lockstep game must not call.

#![allow(deprecated, reason = "a game can still call those")]

use bevy_math::{StableInterpolate, Vec3};
use bevy_transform::components::Transform;

/// One line for each entry in the list, but for those below.
pub fn listed() {
    include!(env!("LISTED"));
}

/// These are generic, or only in an older glam. Each comment is the entry that its line stands for.
pub fn written_out(mut at: Transform) {
    _ = glam_027::DVec2::angle_between; // glam::DVec2::angle_between
    at.translation.smooth_nudge(&Vec3::X, 1.0, 1.0); // bevy_math::StableInterpolate::smooth_nudge
    at.align(Vec3::X, Vec3::Y, Vec3::Y, Vec3::Z); // bevy_transform::components::Transform::align
    _ = at.aligned_by(Vec3::X, Vec3::Y, Vec3::Y, Vec3::Z); // bevy_transform::components::Transform::aligned_by
}
