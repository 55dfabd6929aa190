//! Reading a vector from text.

mod error;
mod syntax;

use core::str::FromStr;

pub(crate) use self::error::Cause;
pub use self::error::ParseVec2Error;
#[cfg(feature = "serde")]
pub(crate) use self::syntax::could_be_one_number;
use super::Vec2;

/// Reads what `Display` writes, with the same bits, what engines print, and what people type.
///
/// That is two numbers with a comma, a semicolon or white space between them. They may stand in
/// brackets of any kind, after the name of a vector type, and in quotation marks. If they are
/// labelled `x` and `y`, the labels decide the order. A number may end in `f`, and have a
/// typographic minus. White space around the parts is ignored, and so is a leading byte order mark.
///
/// The decimal mark is a point and there is no thousands separator, so `1,5` is the vector (1, 5).
/// But `1,000`, `1 000` and `1,05` are errors, since nobody writes a component that way.
/// A number beyond the range of `T` is an error, not an infinity, and so is text of more than 64 KiB.
///
/// ```
/// # use veer2d::{Vec2, vec2};
/// for text in ["(1.5, -2)", "1.5 -2", "Vector2(1.5f, -2f);", "{Y:-2 X:1.5}", "1.5\t-2\r\n"] {
///     assert_eq!(text.parse(), Ok(vec2(1.5, -2.0)));
/// }
/// let error = "1, 2, 3".parse::<Vec2>().unwrap_err();
/// assert_eq!(error.to_string(), "expected 2 components, found 3");
/// ```
impl<T: FromStr + PartialEq> FromStr for Vec2<T> {
    type Err = ParseVec2Error;

    fn from_str(text: &str) -> Result<Self, ParseVec2Error> {
        parse_with(text, parse_number).map_err(ParseVec2Error)
    }
}

/// Reads a vector, with `read` for each of its numbers.
pub(crate) fn parse_with<T>(
    text: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Vec2<T>, Cause> {
    let component = |text, name| {
        read(text).or_else(|| read(plain_number(text, &mut [0; _])?)).ok_or(Cause::Number(name))
    };
    let [x, y] = syntax::split(text)?;
    Ok(Vec2::new(component(x, 'x')?, component(y, 'y')?))
}

/// `T`'s own parser, except that floats take "1e999" for infinity, and only the word should mean that.
pub(crate) fn parse_number<T: FromStr + PartialEq>(text: &str) -> Option<T> {
    let value: T = text.parse().ok()?;
    let is_infinite =
        ["inf", "-inf"].iter().any(|word| word.parse().is_ok_and(|infinity: T| infinity == value));
    (!is_infinite || !text.contains(|c: char| c.is_ascii_digit())).then_some(value)
}

/// A number without its suffix, and with a hyphen for each U+2212 minus. The buffer holds the
/// longest `f64` that `Display` writes.
#[inline]
fn plain_number<'a>(text: &str, buffer: &'a mut [u8; 400]) -> Option<&'a str> {
    let digits = ["f", "F", "_f32", "_f64", "f32", "f64"].into_iter().find_map(|suffix| {
        text.strip_suffix(suffix)
            .filter(|rest| rest.ends_with(|c: char| c.is_ascii_digit() || c == '.'))
    });
    let mut length = 0;
    for c in digits.unwrap_or(text).chars() {
        *buffer.get_mut(length)? = if c == '\u{2212}' { b'-' } else { c.try_into().ok()? };
        length += 1;
    }
    buffer[..length].is_ascii().then(|| str::from_utf8(&buffer[..length]).ok())?
}
