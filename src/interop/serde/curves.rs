//! Curves: the fields that each type is saved as, and the checks that a loaded one must pass.

use core::marker::PhantomData;

use serde::de::Error;
use serde::{Deserialize, Serialize};

use super::fields::{require, require_finite, saved_as};
use super::whole::whole;
use crate::curve::{CubicBezier, CurveCursor};
use crate::number::Real;
use crate::vec2::{Vec2, Vector};

#[derive(Serialize, Deserialize)]
#[serde(remote = "CubicBezier", rename = "CubicBezier", deny_unknown_fields)]
struct CubicBezierFields<V, T> {
    #[serde(deserialize_with = "whole", bound(deserialize = "T: Deserialize<'de>"))]
    points: [Vec2<T>; 4],
    #[serde(skip)]
    vector: PhantomData<V>,
}

saved_as!(CubicBezier<V, T>, CubicBezierFields, check_curve);

fn check_curve<V, T: Real, E: Error>(curve: CubicBezier<V, T>) -> Result<CubicBezier<V, T>, E> {
    require_finite(curve.points, "a CubicBezier's `points`")?;
    Ok(curve)
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "CurveCursor", rename = "CurveCursor", deny_unknown_fields)]
struct CurveCursorFields {
    curve: usize,
    t: f64,
}

saved_as!(CurveCursor, CurveCursorFields, check_cursor);

/// Any index is safe, since the path may change under a cursor anyway.
fn check_cursor<E: Error>(cursor: CurveCursor) -> Result<CurveCursor, E> {
    require((0.0..=1.0).contains(&cursor.t), "a CurveCursor's `t` must be from 0 to 1")?;
    Ok(cursor)
}
