//! Any text gets a short error, or a vector that survives being written and read again.

#![no_main]

use std::fmt::Display;
use std::str::FromStr;

use veer2d::Vec2;

fn check<T: FromStr + PartialEq + Display>(text: &str) {
    match text.parse::<Vec2<T>>().map(|vector| vector.to_string()) {
        Ok(written) => assert_eq!(written.parse::<Vec2<T>>().unwrap().to_string(), written),
        Err(error) => assert!(error.to_string().len() < 80),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<f32>(text);
    check::<f64>(text);
    check::<i32>(text);
    check::<u8>(text);
});
