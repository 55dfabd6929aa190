//! glam with veer2d's promises added by hand: right at every size, a step of 0 changes nothing, a blend
//! ends exactly, and no NaN is hidden. These need not give veer2d's bits, only its promises.

use glam::Vec2;

/// Marks the branch that produces `value` as unlikely.
#[cold]
#[inline(always)]
fn rarely<T>(value: T) -> T {
    value
}

/// A power of two after which the vector can be squared.
#[inline(always)]
fn squaring_scale(vector: Vec2) -> f32 {
    let (width, height) = (vector.x.abs(), vector.y.abs());
    let size = if width < height { height } else { width };
    if size < 1e-18 {
        rarely(2.0_f32.powi(90))
    } else if size > 1e18 {
        rarely(2.0_f32.powi(-65))
    } else {
        1.0
    }
}

#[inline(always)]
pub fn move_towards(from: Vec2, to: Vec2, step: f32) -> Vec2 {
    let scale = squaring_scale(to - from);
    let gap = (to - from) * scale;
    let distance = gap.length();
    let reach = if step < 0.0 { 0.0 } else { step };
    if step == 0.0 {
        rarely(from)
    } else if reach * scale >= distance {
        rarely(to)
    } else {
        from + gap / distance * step
    }
}

/// glam's own `lerp` is exact at its ends, but is neither monotonic nor constant between equal ones.
#[inline(always)]
pub fn lerp(from: Vec2, to: Vec2, t: f32) -> Vec2 {
    let blend = from + (to - from) * t;
    // The product is 0, which passes a NaN on without a test.
    if t.to_bits() == 1.0_f32.to_bits() { rarely(to - (from * 0.0).abs()) } else { blend }
}

#[inline(always)]
pub fn orbit_target(position: Vec2, center: Vec2, radius: f32, lead: f32) -> Vec2 {
    let mut offset = (position - center) * squaring_scale(position - center);
    let mut square = offset.length_squared();
    if square == 0.0 {
        (offset.x, square) = rarely((1.0, 1.0));
    }
    let outward = offset / square.sqrt();
    center + outward * radius + outward.perp() * lead
}
