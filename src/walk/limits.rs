//! Every constant of the walker. Allowances are in roundings, as the solver's are.

use crate::solver::{MOST_LEGS, SNAP, TOUCH};

/// How far above its floor a body can be left: by a snap onto the next face, and as much by rounding.
pub(super) const SNAP_DISTANCE: f64 = 2.0 * SNAP;

/// A leg along a surface is at least this long, so that it ends beyond what the body only touched.
pub(super) const MIN_ADVANCE: f64 = 2.0 * TOUCH;

/// Half the width of the probe for steps. It is just thick enough for the solver's full allowances.
pub(super) const PROBE: f64 = 32.0;

/// A body may stray this many snap distances beyond its range: at its start, on the way, and at its end.
pub(super) const STRAY: f64 = 3.0;

/// What `reach` allows for rounding: the straying, and the width of the probe beyond that.
pub(super) const REACH: f64 = STRAY * SNAP_DISTANCE + 2.0 * PROBE;

/// `reach` covers this many steps beyond the body's range, which the probe may look up or down.
pub(super) const PROBED_STEPS: f64 = 2.0;

/// A walk takes this many legs. Fine terrain can take three for each of its pieces.
pub(super) const MOST_WALK_LEGS: usize = 4 * MOST_LEGS;

/// A riser may be made of this many pieces.
pub(super) const MOST_PIECES: usize = 32;

/// A run that gets no further in this many legs has met a wall. An upright riser takes one a piece.
pub(super) const MOST_IDLE_LEGS: usize = 2 * MOST_PIECES;

/// Stairs are climbed at the full run up to this many times as high as they are long.
pub(super) const STEEPEST_STAIRS: f64 = 4.0;

/// However the slope limit is set, a slope turns a speed into at most this many times as much.
pub(super) const MOST_LEVERAGE: f64 = 64.0;

/// A body that is not rolled round a curve goes along its tangent for this share of the radius at a time.
pub(super) const ARC: f64 = 1.0 / 8.0;

/// Obstacles are tested against chords that sag from the parabola by at most this share of the body.
pub(super) const SAG: f64 = 1.0 / 64.0;

/// However small the body, a chord takes at least this share of the time that is left.
pub(super) const SHORTEST_CHORD: f64 = 1.0 / 32.0;

/// A chord that meets a face is aimed this often at where the parabola meets it.
pub(super) const MOST_AIMS: usize = 4;

/// Near a platform, a frame is played in parts. In each, the platform and the run go at most this share
/// of the body. That is 1/16 of the body even where a slanted `up` makes its bounds larger than it is.
pub(super) const PART_TRAVEL: f64 = 1.0 / 24.0;

/// Parts grow longer rather than number more than this.
pub(super) const MOST_PARTS: f64 = 64.0;

/// A push goes along this many other obstacles.
pub(super) const MOST_TURNS: usize = 8;
