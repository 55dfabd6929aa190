//! Reading a vector from text.

use core::fmt::{self, Display, Formatter};
use core::str::FromStr;

use super::Vec2;

/// Longer text is refused unread. Two `f64` with every one of their digits need under 3,000 bytes.
const LONGEST: usize = 1 << 16;

/// Reads what [`Display`] writes, with the same bits, and what people type.
///
/// That is two numbers with a comma, a semicolon or white space between them, in round brackets,
/// square brackets or none. White space around the parts is ignored, and so is a leading byte
/// order mark. The decimal mark is a point, so `1,5` is the vector (1, 5). A number beyond the
/// range of `T` is an error, not an infinity, and so is text of more than 64 KiB.
///
/// ```
/// # use veer2d::{Vec2, vec2};
/// for text in ["(1.5, -2)", "[1.5,-2]", "1.5 -2", "1.5; -2", "1.5\t-2\r\n"] {
///     assert_eq!(text.parse(), Ok(vec2(1.5, -2.0)));
/// }
/// let error = "1, 2, 3".parse::<Vec2>().unwrap_err();
/// assert_eq!(error.to_string(), "expected 2 components, found 3");
/// ```
impl<T: FromStr + PartialEq> FromStr for Vec2<T> {
    type Err = ParseVec2Error;

    fn from_str(text: &str) -> Result<Self, ParseVec2Error> {
        parse(text).map_err(ParseVec2Error)
    }
}

fn parse<T: FromStr + PartialEq>(text: &str) -> Result<Vec2<T>, Cause> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text).trim();
    if text.len() > LONGEST {
        return Err(Cause::TooLong(text.len()));
    }
    let text = without_brackets(text)?;
    if has_decimal_comma(text) {
        return Err(Cause::DecimalComma);
    }
    let mut parts = components(text);
    match (parts.next(), parts.next(), parts.next()) {
        (Some(x), Some(y), None) => Ok(Vec2::new(number(x, 'x')?, number(y, 'y')?)),
        _ => Err(Cause::Count(components(text).count())),
    }
}

/// Removes one pair of brackets, and the white space inside them.
fn without_brackets(text: &str) -> Result<&str, Cause> {
    let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    let text = inside('(', ')').or_else(|| inside('[', ']')).unwrap_or(text);
    match text.chars().find(|c| "()[]".contains(*c)) {
        Some(bracket) => Err(Cause::Bracket(bracket)),
        None => Ok(text.trim()),
    }
}

/// Whether a comma stands between digits although something else separates the components.
fn has_decimal_comma(text: &str) -> bool {
    let between_digits =
        |three: &[u8]| three[0].is_ascii_digit() && three[1] == b',' && three[2].is_ascii_digit();
    text.contains(|c: char| c == ';' || c.is_whitespace())
        && text.as_bytes().windows(3).any(between_digits)
}

/// Splits at each comma, semicolon or run of white space. Nothing beside a comma is an empty part.
fn components(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';']).filter(|_| !text.is_empty()).flat_map(|field| {
        let mut words = field.split_whitespace();
        core::iter::once(words.next().unwrap_or("")).chain(words)
    })
}

fn number<T: FromStr + PartialEq>(text: &str, name: char) -> Result<T, Cause> {
    let invalid = Cause::Number(name);
    let value: T = text.parse().map_err(|_| invalid)?;
    // Floats parse "1e999" as infinity. Only the word should mean that.
    let is_infinite =
        ["inf", "-inf"].iter().any(|word| word.parse().is_ok_and(|infinity: T| infinity == value));
    if is_infinite && text.contains(|c: char| c.is_ascii_digit()) {
        Err(invalid)
    } else {
        Ok(value)
    }
}

/// Why text could not be read as a [`Vec2`]. It names the cause, and never quotes the text.
///
/// ```
/// let error = "1,5; 2,5".parse::<veer2d::Vec2>().unwrap_err();
/// assert!(error.to_string().contains("decimal comma"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseVec2Error(Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    TooLong(usize),
    Bracket(char),
    DecimalComma,
    Count(usize),
    Number(char),
}

impl Display for ParseVec2Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Cause::TooLong(bytes) => write!(f, "the text is too long for a vector: {bytes} bytes"),
            Cause::Bracket(bracket) => write!(f, "unmatched bracket `{bracket}`"),
            Cause::DecimalComma => {
                f.write_str("found what looks like a decimal comma; use a point")
            }
            Cause::Count(count) => write!(f, "expected 2 components, found {count}"),
            Cause::Number(name) => {
                write!(f, "the {name} component is not a number, or not one that its type can hold")
            }
        }
    }
}

impl core::error::Error for ParseVec2Error {}
