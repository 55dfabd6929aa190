//! Questions about points and moves. Nothing here changes any state.

pub(crate) mod nearest;
