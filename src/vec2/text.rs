//! Writing a vector as text.

use core::fmt::{self, Display, Formatter};

use super::Vec2;

/// Writes `(x, y)`. Width, precision and sign flags apply to each component.
///
/// ```
/// # use veer2d::vec2;
/// assert_eq!(vec2(1.5, -2.0).to_string(), "(1.5, -2)");
/// assert_eq!(format!("{:5.2}", vec2(1.5, -2.0)), "( 1.50, -2.00)");
/// ```
impl<T: Display> Display for Vec2<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("(")?;
        self.x.fmt(f)?;
        f.write_str(", ")?;
        self.y.fmt(f)?;
        f.write_str(")")
    }
}
