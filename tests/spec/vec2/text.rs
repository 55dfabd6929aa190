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

#[test]
fn text_as_engines_print_it_and_people_paste_it_keeps_its_bits() {
    let forms = [
        "Vector2(@, #)",
        "Vec2(@, #)",
        "Vec2 { x: @, y: # }",
        "Vec2 {\n    x: @,\n    y: #,\n}",
        "<@, #>",
        "{X:@ Y:#}",
        "X=@ Y=#",
        "(X=@,Y=#)",
        "y: #, x: @",
        "{y = #; x = @}",
        r#"{"x": @, "y": #}"#,
        "@f, #f",
        "new Vector2(@F, #F);",
        "glam::Vec2::new(@_f32, #f32),",
        r##""@","#""##,
        "'@' '#'",
        r#""(@, #)""#,
        "(@, #),",
        "@, #;",
    ];
    check_n(100, (vectors(finite()), any::<bool>()), |(a, typeset)| {
        for form in forms {
            let text = form.replace('@', &a.x.to_string()).replace('#', &format!("{:e}", a.y));
            let text = if typeset { text.replace('-', "\u{2212}") } else { text };
            assert_same(text.parse().expect(&text), a);
        }
    });
}

#[test]
fn a_thousands_separator_is_named_and_not_read_as_two_components() {
    check_n(100, (-999..999, 0..1000), |(thousands, units)| {
        for space in ['\u{a0}', '\u{202f}', '\u{2009}', '\u{2007}'] {
            for rest in ["", ".5", ", 2"] {
                let error = format!("{thousands}{space}{units:03}{rest}").parse::<V>().unwrap_err();
                assert!(error.to_string().contains("thousands separator"), "{error}");
            }
            for (x, y) in [(0.5, 200.0), (1234.0, 200.0), (1.0, 2000.0), (1.0, 20.0)] {
                assert_eq!(format!("{x}{space}{y}").parse(), Ok(v(x, y)));
            }
        }
    });
}

#[test]
fn text_after_the_vector_is_named() {
    check_n(100, (points(), " ?(// spawn|# a|px|\\(3, 4\\)|, 3|[a-z]{1,9})"), |(a, after)| {
        let error = format!("{a}{after}").parse::<V>().unwrap_err();
        assert!(error.to_string().contains("text after the vector"), "{error}");
    });
}
