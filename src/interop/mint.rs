//! Conversions to and from mint's interchange types.

use mint::{IntoMint, Point2, Vector2};

use crate::vec2::Vec2;

macro_rules! both_ways {
    ($Mint:ident) => {
        /// Needs the `mint` feature.
        impl<T> From<$Mint<T>> for Vec2<T> {
            #[inline]
            fn from($Mint { x, y }: $Mint<T>) -> Self {
                Self { x, y }
            }
        }

        /// Needs the `mint` feature.
        impl<T> From<Vec2<T>> for $Mint<T> {
            #[inline]
            fn from(Vec2 { x, y }: Vec2<T>) -> Self {
                Self { x, y }
            }
        }
    };
}

both_ways!(Vector2);
both_ways!(Point2);

/// Needs the `mint` feature.
impl<T> IntoMint for Vec2<T> {
    type MintType = Vector2<T>;
}
