//! Draws every easing curve.

#[expect(dead_code, reason = "shared with other examples, which use the rest")]
mod drawing;

use drawing::{BLUE, Drawing, GREY};
use veer2d::{Ease, Vec2f, vec2};

fn main() -> std::io::Result<()> {
    let caption = "Ease::apply(t) for t from 0 to 1. The grey lines are at 0 and 1.";
    let mut drawing = Drawing::new(caption, vec2(140.0, 130.0), 6);
    let plot = |t: f32, height: f32| vec2(10.0, 104.0) + vec2(t, height) * vec2(120.0, -60.0);
    for &ease in Ease::ALL {
        drawing.panel(&format!("{ease:?}"), "");
        for level in [0.0, 1.0] {
            drawing.line(&[plot(0.0, level), plot(1.0, level)], GREY);
        }
        let times = (0..=110_u8).map(|step| f32::from(step) / 110.0);
        let curve: Vec<Vec2f> = times.map(|t| plot(t, ease.apply(t))).collect();
        drawing.line(&curve, BLUE);
    }
    println!("Curves drawn in {}", drawing.save("easing.svg")?.display());
    Ok(())
}
