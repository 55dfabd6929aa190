//! The surfaces that a walk reports.

use crate::solver::{Face, Upright};

#[derive(Default)]
pub(super) struct Contacts {
    pub(super) floor: Option<Face>,
    pub(super) wall: Option<Face>,
    pub(super) ceiling: Option<Face>,
}

impl Contacts {
    /// Notes a surface that stopped or pushed the body, unless it is a floor.
    pub(super) fn record(&mut self, face: &Face, upright: &Upright) {
        if !upright.is_floor(face) {
            self.record_barrier(face, upright);
        }
    }

    /// Notes a surface that is no floor whatever its slope, such as the corner of a high step.
    pub(super) fn record_barrier(&mut self, face: &Face, upright: &Upright) {
        let slot = if upright.is_ceiling(face) { &mut self.ceiling } else { &mut self.wall };
        *slot = Some(*face);
    }
}
