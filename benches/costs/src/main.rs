//! Runs one statement 100,000 times, for callgrind to count.

use std::hint::black_box;

use veer2d::move_towards;

macro_rules! repeat {
    ($vec2:path, |$position:ident, $other:ident, $dt:ident| $statement:expr) => {{
        let (mut $position, $other, $dt) = ($vec2(1.0, 2.0), $vec2(3e4, 4e4), 0.01_f32);
        let mut round = 0;
        while round < 100_000 {
            $statement;
            round += 1;
        }
        black_box((&mut $position, $other, $dt));
    }};
}

fn main() {
    match std::env::args().nth(1).expect("the name of a case").as_str() {
        "nothing" => repeat!(glam::vec2, |p, v, dt| {}),
        "veer2d-integrate" => repeat!(veer2d::vec2, |p, v, dt| p += v * dt),
        "glam-integrate" => repeat!(glam::vec2, |p, v, dt| p += v * dt),
        "veer2d-move_towards" => repeat!(veer2d::vec2, |p, to, dt| p = p.move_towards(to, dt)),
        "veer2d-free_function" => repeat!(veer2d::vec2, |p, to, dt| p = move_towards(p, to, dt)),
        "glam-move_towards" | "glam-free_function" => {
            repeat!(glam::vec2, |p, to, dt| p = p.move_towards(to, dt))
        }
        other => panic!("no case named {other}"),
    }
}
