//! What the parser accepts, and how it names what it refuses.

use veer2d::{Vec2, Vec2i, Vec2u, vec2};

fn complaint(text: &str) -> String {
    text.parse::<Vec2>().expect_err(text).to_string()
}

#[test]
fn reads_what_people_type() {
    let forms = [
        "(1, 2)",
        "[1,2]",
        "1 2",
        "1; 2",
        "1;2",
        "1\t2",
        "1,2",
        "1 , 2",
        "  ( 1   2 )\r\n",
        "+1.0, 2e0",
        "\u{feff}1, 2\n",
        "1\u{a0}2",
        "1., 2.",
    ];
    for text in forms {
        assert_eq!(text.parse(), Ok(vec2(1.0, 2.0)), "{text:?}");
    }
    assert_eq!("[-3, 4]".parse(), Ok(Vec2i::new(-3, 4)));
    assert_eq!("(inf, -inf)".parse(), Ok(vec2(f32::INFINITY, f32::NEG_INFINITY)));
}

#[test]
fn says_how_many_components_it_found() {
    let counts = [
        ("", 0),
        ("( )", 0),
        ("1", 1),
        ("[1.5]", 1),
        ("1 2 3", 3),
        ("1,2,3", 3),
        ("1, 2,", 3),
        ("1,,2", 3),
        ("1, 2 3", 3),
        ("1,5,2,5", 4),
    ];
    for (text, count) in counts {
        assert_eq!(complaint(text), format!("expected 2 components, found {count}"), "{text:?}");
    }
}

#[test]
fn says_which_component_is_not_a_number() {
    for (text, name) in [
        ("a, 2", "x"),
        (", 2", "x"),
        ("1 2px", "y"),
        ("1;", "y"),
        ("1e39 0", "x"),
        ("0 -1e39", "y"),
        ("a,2 ", "x"),
    ] {
        assert!(
            complaint(text).starts_with(&format!("the {name} component is not a number")),
            "{text:?}"
        );
    }
    assert!("1.5, 2".parse::<Vec2i>().is_err() && "1, -2".parse::<Vec2u>().is_err());
}

#[test]
fn names_an_unmatched_bracket() {
    for (text, bracket) in
        [("(1, 2", '('), ("1, 2]", ']'), ("(1, 2]", '('), ("[1, 2))", '['), (")", ')')]
    {
        assert_eq!(complaint(text), format!("unmatched bracket `{bracket}`"));
    }
}

#[test]
fn names_a_decimal_comma() {
    for text in ["1,5; 2,5", "1,5;2", "1,5 2,5", "(1,5, 2,5)", "1\t2,5", "1.000,5 3"] {
        assert!(complaint(text).contains("decimal comma"), "{text:?}");
    }
}

#[test]
fn refuses_a_second_component_that_only_the_end_of_a_number_looks_like() {
    for text in ["1 000", "1,000", "(12,050)", "-1,000.5", "1,000,000", "1 000, 2 000"] {
        assert!(complaint(text).contains("thousands separator"), "{text:?}");
    }
    assert!(complaint("1,05").contains("decimal comma"));
    for text in ["1,5", "1 05", "1, 005", "001,005", "001 005", "1.0,005"] {
        assert_eq!(text.parse(), Ok(vec2(1.0, 5.0)), "{text:?}");
    }
    assert_eq!(
        ["1,0", "1,0.5", "1 200"].map(str::parse),
        [0.0, 0.5, 200.0].map(|y| Ok(vec2(1.0, y)))
    );
}

#[test]
fn refuses_a_huge_text_without_quoting_it() {
    for filler in ["1", "1,", "x", "("] {
        let message = complaint(&format!("{} 2", filler.repeat(10_000_000 / filler.len())));
        assert_eq!(message, "the text is too long for a vector: 10000002 bytes");
    }
    let longest = format!("1{:>65535}", 2);
    assert_eq!(longest.parse(), Ok(vec2(1.0, 2.0)));
    assert!(complaint(&format!("0{longest}")).contains("too long"));
}

#[test]
fn names_labels_that_do_not_say_which_is_which() {
    for text in ["x: 1, x: 2", "x: 1, 2", "1, y=2", "w: 1, h: 2"] {
        assert!(complaint(text).contains("labels"), "{text:?}: {}", complaint(text));
    }
    assert_eq!(complaint("X=1 Y=2 Z=3"), "expected 2 components, found 3");
    assert_eq!(complaint("Vector3(1, 2, 3)"), "expected 2 components, found 3");
    assert!(complaint("X=1,5 Y=2,5").contains("decimal comma"));
    assert!(complaint("1, 2 // spawn").contains("text after the vector"));
    assert!(complaint("-(1, 2)").contains("text before the vector"));
    assert!(complaint("polar(1, 2)").contains("text before the vector"));
}
