//! Why text is not a vector.

use core::fmt::{self, Display, Formatter};

/// Why text could not be read as a [`Vec2`](crate::Vec2). It names the cause, and never quotes the
/// text.
///
/// ```
/// let error = "1,5; 2,5".parse::<veer2d::Vec2>().unwrap_err();
/// assert!(error.to_string().contains("decimal comma"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseVec2Error(pub(super) Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    TooLong(usize),
    Bracket(char),
    TextBefore,
    TextAfter,
    DecimalComma,
    ThousandsSeparator,
    Count(usize),
    Labels,
    Number(char),
}

impl Display for Cause {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong(bytes) => write!(f, "the text is too long for a vector: {bytes} bytes"),
            Self::Bracket(bracket) => write!(f, "unmatched bracket `{bracket}`"),
            Self::TextBefore => {
                f.write_str("found text before the vector that does not name a vector type")
            }
            Self::TextAfter => f.write_str("found text after the vector"),
            Self::DecimalComma => f.write_str("found what looks like a decimal comma; use a point"),
            Self::ThousandsSeparator => f.write_str(
                "found what looks like a thousands separator; remove it, or use a comma",
            ),
            Self::Count(count) => write!(f, "expected 2 components, found {count}"),
            Self::Labels => f.write_str("expected the labels `x` and `y`, once each, or no labels"),
            Self::Number(name) => {
                write!(f, "the {name} component is not a number, or not one that its type can hold")
            }
        }
    }
}

impl Display for ParseVec2Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl core::error::Error for ParseVec2Error {}
