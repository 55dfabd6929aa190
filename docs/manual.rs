//! The manual. Start with [`recipes`] for movement, or [`world`] for walls and platforms.

/// A page links to another, or to a picture, by a label. Of two definitions the first wins, so these
/// replace the file names that each page ends with.
macro_rules! pages {
    ($($page:ident)*) => {
        pages!(@each [$($page)*] concat!($("[", stringify!($page), "-page]: crate::manual::", stringify!($page), "\n",)*));
    };
    (@each [$($page:ident)*] $links:expr) => {$(
        #[doc = $links]
        #[cfg_attr(doc, doc = include_str!("images/embedded.md"))]
        #[doc = include_str!(concat!(stringify!($page), ".md"))]
        pub mod $page {}
    )*};
}

pages!(recipes world crowds collisions sliding walking lockstep testing migrating bevy engines saving accuracy performance contributing);

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
