//! Finding the two numbers in a text, among brackets, labels and separators.

use super::error::Cause;

/// Longer text is refused unread. Two `f64` with every one of their digits need under 3,000 bytes.
const LONGEST: usize = 1 << 16;

const OPENING: [char; 4] = ['(', '[', '{', '<'];
const CLOSING: [char; 4] = [')', ']', '}', '>'];

/// The spaces that locales put between groups of three digits: no-break, figure, thin and narrow.
const DIGIT_SPACES: [char; 4] = ['\u{a0}', '\u{2007}', '\u{2009}', '\u{202f}'];

/// The text of `x`, and that of `y`.
#[inline]
pub(super) fn split(text: &str) -> Result<[&str; 2], Cause> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text).trim();
    if text.len() > LONGEST {
        return Err(Cause::TooLong(text.len()));
    }
    let text = unquoted(text);
    // Without brackets, a last comma more likely stands before an empty third column.
    let (list, ends): (_, &[char]) = match inside_brackets(text)? {
        Some(list) => (list, &[';', ',']),
        None if text.contains("//") || text.contains('#') => return Err(Cause::TextAfter),
        None => (text, &[';']),
    };
    if has_decimal_comma(list) {
        return Err(Cause::DecimalComma);
    }
    if has_thousands_separator(list) {
        return Err(Cause::ThousandsSeparator);
    }
    let list = list.strip_suffix(ends).filter(|rest| parts(rest).count() == 2).unwrap_or(list);
    let mut found = parts(list);
    let (Some(first), Some(second), None) = (found.next(), found.next(), found.next()) else {
        return Err(Cause::Count(parts(list).count()));
    };
    match (first.label, second.label) {
        (None, None) | (Some("x" | "X"), Some("y" | "Y")) => Ok([first.number, second.number]),
        (Some("y" | "Y"), Some("x" | "X")) => Ok([second.number, first.number]),
        _ => Err(Cause::Labels),
    }
}

/// Removes one pair of quotation marks, if they are the only ones.
#[inline]
fn unquoted(text: &str) -> &str {
    let inside =
        |mark| text.strip_prefix(mark)?.strip_suffix(mark).filter(|rest| !rest.contains(mark));
    inside('"').or_else(|| inside('\'')).map_or(text, str::trim)
}

/// What stands between the brackets, or `None` if there are none.
#[inline]
fn inside_brackets(text: &str) -> Result<Option<&str>, Cause> {
    let mut brackets =
        text.char_indices().filter(|(_, c)| OPENING.contains(c) || CLOSING.contains(c));
    let Some((start, open)) = brackets.next() else { return Ok(None) };
    let is_pair = |close| OPENING.into_iter().zip(CLOSING).any(|pair| pair == (open, close));
    let (end, _) =
        brackets.next().filter(|&(_, close)| is_pair(close)).ok_or(Cause::Bracket(open))?;

    let (before, after) = (text[..start].trim_end(), text[end + 1..].trim_start());
    if let Some(stray) = after.chars().next().filter(|c| CLOSING.contains(c)) {
        Err(Cause::Bracket(stray))
    } else if !before.is_empty() && !names_a_vector(before) {
        Err(Cause::TextBefore)
    } else if !["", ",", ";"].contains(&after) {
        Err(Cause::TextAfter)
    } else {
        Ok(Some(text[start + 1..end].trim()))
    }
}

/// Whether this is a name such as `new Vector2` or `glam::Vec2::new`. Any other, such as
/// `Vec2::from_polar`, may give its arguments another meaning.
#[inline]
fn names_a_vector(name: &str) -> bool {
    let name = name.strip_prefix("new ").unwrap_or(name);
    let is_path = name.chars().all(|c| c.is_ascii_alphanumeric() || "_:.".contains(c));
    let last = name.rsplit([':', '.']).find(|part| !["", "new"].contains(part)).unwrap_or("");
    let has = |word: &str| {
        last.as_bytes().windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
    };
    is_path
        && !last.contains('_')
        && ["vec", "point", "pos2", "float2", "double2", "int2"].into_iter().any(has)
}

/// Whether a comma stands between digits although something else separates the components.
#[inline]
fn has_decimal_comma(text: &str) -> bool {
    let between_digits =
        |three: &[u8]| three[0].is_ascii_digit() && three[1] == b',' && three[2].is_ascii_digit();
    text.contains(|c: char| c == ';' || c.is_whitespace())
        && text.as_bytes().windows(3).any(between_digits)
}

/// Whether one of [`DIGIT_SPACES`] follows a whole number of up to three digits, and three follow it.
#[inline]
fn has_thousands_separator(text: &str) -> bool {
    let pieces = text.split(DIGIT_SPACES);
    pieces.clone().zip(pieces.skip(1)).any(|(before, after)| {
        let leading = before.bytes().rev().take_while(u8::is_ascii_digit).count();
        let is_whole = !before[..before.len() - leading].ends_with('.');
        let group = after.bytes().take_while(u8::is_ascii_digit).count();
        is_whole && (1..=3).contains(&leading) && group == 3
    })
}

/// One component, as in `2` or `y: 2`.
struct Part<'a> {
    label: Option<&'a str>,
    number: &'a str,
}

/// Splits at each comma, semicolon or run of white space. Nothing beside a comma is an empty part.
#[inline]
fn parts(list: &str) -> impl Iterator<Item = Part<'_>> {
    let mut unread = Some(list).filter(|list| !list.is_empty());
    core::iter::from_fn(move || {
        let (first, rest) = word(unread?);
        let (label, (number, rest)) = match rest.strip_prefix([':', '=']) {
            Some(rest) => (Some(first), word(rest)),
            None => (None, (first, rest)),
        };
        unread = rest.strip_prefix([',', ';']).or(Some(rest).filter(|rest| !rest.is_empty()));
        Some(Part { label, number })
    })
}

/// The first word without its quotation marks, and the rest without its leading white space.
#[inline]
fn word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let end = text.find(|c: char| c.is_whitespace() || ",;:=".contains(c)).unwrap_or(text.len());
    (unquoted(&text[..end]), text[end..].trim_start())
}
