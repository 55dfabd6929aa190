//! Files saved in format version 1. They are never edited: every release must load them.

use serde::{Deserialize, Serialize};
use veer2d::*;

/// A value of every serialisable type.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    vector: Vec2f,
    precise: Vec2d,
    tile: Vec2i,
    dir: Dir,
    spring: Spring,
    snapping_spring: Spring,
    steering: Steering,
    fade: Tween<f64, f64>,
    slide: Tween<Vec2f>,
    mover: Mover<Vec2f>,
    cursor: PathCursor,
    step: PathStep<Vec2f>,
    last_step: PathStep<Vec2f>,
    hit: Intercept<Vec2f>,
    repeats: Vec<Repeat>,
    eases: Vec<Ease>,
}

/// The game that the files hold. Its arithmetic is exact or a single rounding, so that it does not
/// depend on the last bits of any algorithm.
pub fn game() -> SavedGame {
    let mut slide = Tween::new(vec2(1.0, 2.0), vec2(3.0, 4.0), 2.0)
        .with_ease(Ease::BackOut)
        .with_repeat(Repeat::PingPong);
    slide.advance(2.5);
    let mut mover = Mover::new(vec2(100_000.0, -3.0));
    mover.translate([1.0 / 1024.0, 0.5]);
    let path = [vec2(0.0, 0.0), vec2(4.0, 0.0), vec2(4.0, 8.0)];
    let mut cursor = PathCursor::default();
    let step = cursor.advance(&path, 5.5).unwrap();
    SavedGame {
        vector: vec2(1.5, -0.1),
        precise: Vec2::new(0.1, -1e300),
        tile: Vec2::new(-7, 300),
        dir: -Dir::Y,
        spring: Spring::critical(0.25),
        snapping_spring: Spring::critical(0.0),
        steering: Steering::new(120.0, f32::INFINITY),
        fade: Tween::new(1.0, 0.0, 0.3),
        slide,
        mover,
        cursor,
        step,
        last_step: PathCursor::default().advance(&path, 14.0).unwrap(),
        hit: intercept(vec2(0.0, 0.0), vec2(8.0, 0.0), [-2.0, 0.0], 2.0).unwrap(),
        repeats: vec![Repeat::Once, Repeat::Loop, Repeat::PingPong],
        eases: Ease::ALL[..33].to_vec(),
    }
}

#[test]
fn the_json_sample_loads() {
    assert_eq!(serde_json::from_str::<SavedGame>(include_str!("v1/game.json")).unwrap(), game());
}

#[test]
fn the_postcard_sample_loads() {
    assert_eq!(
        postcard::from_bytes::<SavedGame>(include_bytes!("v1/game.postcard")).unwrap(),
        game()
    );
}

#[test]
fn the_postcard_sample_is_refused_when_cut_short_and_safe_when_damaged() {
    let bytes = include_bytes!("v1/game.postcard");
    for index in 0..bytes.len() {
        assert!(postcard::from_bytes::<SavedGame>(&bytes[..index]).is_err());
        let mut damaged = *bytes;
        damaged[index] ^= 0xFF;
        // Damage may go unnoticed, but whatever loads must be fit to be saved and loaded again.
        if let Ok(loaded) = postcard::from_bytes::<SavedGame>(&damaged) {
            assert!(
                postcard::from_bytes::<SavedGame>(&postcard::to_allocvec(&loaded).unwrap()).is_ok()
            );
        }
    }
}
