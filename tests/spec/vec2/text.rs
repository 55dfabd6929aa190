//! `Display` and `FromStr`.

use crate::spec::support::*;

#[test]
fn display_then_parse_returns_the_same_bits() {
    check(vectors(any_float()), |a| {
        for text in [a.to_string(), format!("{a:+12}"), format!("{:?}", a.to_array())] {
            assert_same(text.parse().unwrap(), a);
        }
    });
}

#[test]
fn any_string_is_safe_and_gets_a_short_answer() {
    check_n(
        3000,
        prop_oneof![any::<String>(), r"[-+0-9.,; \t()\[\]einfaNé]{0,12}"],
        |text: String| match text.parse::<V>() {
            Ok(vector) => assert_same(vector.to_string().parse().unwrap(), vector),
            Err(error) => assert!(error.to_string().len() < 80),
        },
    );
}

#[test]
fn display_keeps_format_flags() {
    assert_eq!(format!("{:.2}", v(4e-14, 0.5)), "(0.00, 0.50)");
}
