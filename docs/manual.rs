//! The manual, for the pages that `cargo doc` makes. Their code runs as tests.
//!
//! The pictures are in the repository's `docs` folder, where the same pages can be read as files.

/// A page links to another by a label. Of two definitions the first wins, so these replace the
/// file names that each page ends with.
macro_rules! pages {
    ($($page:ident)*) => {
        pages!(@each [$($page)*] concat!($("[", stringify!($page), "-page]: crate::manual::", stringify!($page), "\n",)*));
    };
    (@each [$($page:ident)*] $links:expr) => {$(
        #[doc = $links]
        #[doc = include_str!(concat!(stringify!($page), ".md"))]
        pub mod $page {}
    )*};
}

pages!(recipes world crowds collisions sliding lockstep migrating engines saving accuracy performance contributing);

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
