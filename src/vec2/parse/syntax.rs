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
    let text = trimmed(text);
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
    if digits_around(list, &[',']).any(has_needless_zero) {
        return Err(Cause::DecimalComma);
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

/// Whether the whole text is also one number, with a decimal comma or a separator of thousands.
#[cfg(feature = "serde")]
pub(crate) fn could_be_one_number(text: &str) -> bool {
    let number = unquoted(trimmed(text)).trim_start_matches(['+', '-', '\u{2212}']);
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_whole = |text: &str, separators: &[char]| {
        let mut groups = text.split(separators);
        let first = groups.next().unwrap_or("");
        let leads = first.len() <= 3 && !first.starts_with('0');
        is_digits(first) && groups.all(|group| leads && group.len() == 3 && is_digits(group))
    };
    let digits = number.split(['e', 'E']).next().unwrap_or("");
    let is_number = |&(mark, separators): &(char, &[char])| {
        let (whole, fraction) = digits.split_once(mark).unwrap_or((digits, "0"));
        is_whole(whole, separators) && is_digits(fraction)
    };
    digits.contains([',', ' '])
        && [(',', &['.', ' '][..]), ('.', &[',', ' '])].iter().any(is_number)
}

#[inline]
fn trimmed(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text).trim()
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

/// Whether a group of three digits follows one of [`DIGIT_SPACES`], or is no way to write a component.
#[inline]
fn has_thousands_separator(text: &str) -> bool {
    let is_group = |[before, after]: &[&str; 2]| before.len() <= 3 && after.len() == 3;
    digits_around(text, &DIGIT_SPACES).any(|digits| is_group(&digits))
        || digits_around(text, &[',', ' ']).filter(is_group).any(has_needless_zero)
}

/// Whether the second of two numbers is like `05` or `000`. If the first is too, both are padded.
#[inline]
fn has_needless_zero(digits: [&str; 2]) -> bool {
    digits.map(|digits| digits.len() > 1 && digits.starts_with('0')) == [false, true]
}

/// The digits on either side of each mark that follows a whole number.
#[inline]
fn digits_around<'a>(text: &'a str, marks: &'a [char]) -> impl Iterator<Item = [&'a str; 2]> {
    let pieces = text.split(marks);
    pieces.clone().zip(pieces.skip(1)).filter_map(|(before, after)| {
        let (rest, whole) =
            before.split_at(before.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let count = after.bytes().take_while(u8::is_ascii_digit).count();
        (!whole.is_empty() && !rest.ends_with('.')).then(|| [whole, &after[..count]])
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
