//! `Walker` and `Obstacle`. Their samples are never edited: every release must load them.

use veer2d::shape::Rect;
use veer2d::walk::{Obstacle, Walker};
use veer2d::{Vec2f, vec2};

type Both = (Walker<Vec2f>, Obstacle<Vec2f>);

const JSON: &str = include_str!("v1/walk.json");

fn both() -> Both {
    let lift = Obstacle::new(Rect::from_corners(vec2(-20.0, -4.0), vec2(20.0, 0.0)));
    (
        Walker::new(vec2(0.0, -3.0), 900.0).with_max_slope(0.875).with_step_height(4.5),
        lift.one_way().moved_by([2.0, 0.1]).turned_by(-0.25, vec2(0.0, -2.0)),
    )
}

#[test]
fn the_samples_load() {
    assert_eq!(serde_json::from_str(JSON).ok(), Some(both()));
    assert_eq!(postcard::from_bytes(include_bytes!("v1/walk.postcard")), Ok(both()));
    crate::formats::assert_round_trip(both().0);
    crate::formats::assert_round_trip(both().1);
    crate::formats::assert_round_trip(Walker::new(vec2(0.3, 0.7), 1.0).with_max_slope(9.0));
}

#[test]
fn a_setting_that_makes_no_sense_is_refused_by_name() {
    for (good, bad, cause) in [
        ("[0.0, -1.0]", "[0, 0]", "`up` must be a unit vector"),
        ("900.0", "-900", "`gravity` must be finite and not negative"),
        ("0.875", "45", "`max_slope` must be from 0 to a quarter turn, in radians"),
        ("4.5", "-1", "`step_height` must be finite and not negative"),
        ("-0.25", "1e39", "`angle` and `pivot` must be finite"),
        ("one_way", "oneway", "unknown field `oneway`"),
    ] {
        let json = JSON.replace(good, bad).parse().unwrap();
        let message = serde_json::from_value::<Both>(json).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
