//! `Grid`. Its samples are never edited: every release must load them.

use veer2d::grid::Grid;
use veer2d::{Vec2f, vec2};

fn grid() -> Grid<Vec2f> {
    Grid::new(vec2(-8.0, 0.1), vec2(0.32, 16.0)).unwrap()
}

#[test]
fn the_samples_load() {
    assert_eq!(serde_json::from_str(include_str!("v1/grid.json")).ok(), Some(grid()));
    assert_eq!(postcard::from_bytes(include_bytes!("v1/grid.postcard")), Ok(grid()));
    crate::formats::assert_round_trip(grid());
}

#[test]
fn a_grid_without_a_size_is_refused_by_name() {
    for (size, cause) in [
        ("[1, 0]", "must be positive"),
        ("[-1, 1]", "must be positive"),
        ("[1e39, 1]", "must be finite"),
    ] {
        let json = format!(r#"{{"origin": [0, 0], "cell_size": {size}}}"#);
        let message =
            serde_json::from_value::<Grid<Vec2f>>(json.parse().unwrap()).unwrap_err().to_string();
        assert!(message.contains(&format!("`cell_size` {cause}")), "{message}");
    }
}
