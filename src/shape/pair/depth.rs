//! How deep a cast must lead to be a hit. The general routine and the short paths share it.

use crate::number::compare::{at_least, at_most};

/// The depth that a move must pass to be a hit, or `None` if it is `nearing` too little for that.
///
/// From inside, a slide may gain a rounding's worth of depth. A move whose `size` is no more than
/// that must be almost along the surface, or many of them would add up.
#[inline(always)]
pub(super) fn depth_of_a_hit(gap: f64, nearing: f64, size: f64, allowance: f64) -> Option<f64> {
    let gain = at_most(allowance, size / 32.0);
    (nearing > gain).then(|| at_least(gain - gap, allowance))
}
