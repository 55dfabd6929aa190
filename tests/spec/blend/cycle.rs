//! `wrap` and `ping_pong`.

use veer2d::{ping_pong, wrap};

use crate::spec::support::*;

#[test]
fn wrap_never_gives_its_top_and_leaves_a_value_in_range_alone() {
    check((ordinary(), ordinary(), ordinary()), |(value, min, max)| {
        for value in [value, min, max, min.next_down(), max.next_down()] {
            let wrapped = wrap(value, min, max);
            assert!(if min < max { (min..max).contains(&wrapped) } else { wrapped == min });
            if (min..max).contains(&value) {
                assert_same(wrapped, value);
            }
        }
    });
}

#[test]
fn wrap_and_ping_pong_agree_with_whole_numbers() {
    check((-999..999_i16, -9..9_i16, 1..9_i16, finite()), |(value, min, length, any)| {
        let wrapped = min + (value - min).rem_euclid(length);
        assert_eq!(wrap(T::from(value), min.into(), (min + length).into()), T::from(wrapped));
        let bounced = length - (value.rem_euclid(2 * length) - length).abs();
        assert_eq!(ping_pong(T::from(value), length.into()), T::from(bounced));
        assert_between(ping_pong(any, length.into()), 0.0, length.into());
        assert_eq!(ping_pong(value.into(), -any.abs()), 0.0);
    });
}

#[test]
fn wrap_does_not_return_its_top() {
    assert!(wrap(-1e-8, 0.0, TAU) < TAU);
}
