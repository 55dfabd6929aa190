//! Keeps an error from quoting a huge input back, as serde does with a wrong string or field name.

use core::fmt::{self, Display, Formatter, Write};

use serde::de::Error;

/// A message of up to this many bytes is left alone.
const LONGEST: usize = 1000;
/// A longer one keeps its start, which names the fault, and its end, which says what was expected.
const HEAD: usize = 32;
const TAIL: usize = 96;

pub(super) fn abridge<E: Error>(error: E) -> E {
    let mut length = 0;
    _ = for_each_char(&error, |c| {
        length += c.len_utf8();
        Ok(())
    });
    if length <= LONGEST { error } else { E::custom(Abridged { error, length }) }
}

struct Abridged<E> {
    error: E,
    length: usize,
}

impl<E: Display> Display for Abridged<E> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (cut, mut offset) = (HEAD..self.length - TAIL, 0);
        for_each_char(&self.error, |c| {
            let start = offset;
            offset += c.len_utf8();
            if !cut.contains(&start) {
                f.write_char(c)
            } else if !cut.contains(&offset) {
                f.write_char('…')
            } else {
                Ok(())
            }
        })
    }
}

/// Visits the characters of a message, without a buffer to hold it.
fn for_each_char(message: &impl Display, visit: impl FnMut(char) -> fmt::Result) -> fmt::Result {
    struct Visit<F>(F);

    impl<F: FnMut(char) -> fmt::Result> Write for Visit<F> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars().try_for_each(&mut self.0)
        }
    }

    write!(Visit(visit), "{message}")
}
