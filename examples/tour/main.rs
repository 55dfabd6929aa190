//! Plays a set of scenes at two frame rates, tells what happened, and draws the trails.
//! Then it moves a crowd through `batch`. Run it with `--release`.

#[path = "../drawing/mod.rs"]
mod drawing;
mod scenes;
mod stage;

use std::time::Instant;

use drawing::{BLUE, Drawing, GREY, ORANGE};
use stage::Stage;
use veer2d::{Vec2, Vec2f, batch, circle_points, vec2};

fn main() -> std::io::Result<()> {
    let caption = "Line: 144 fps. Dots: 30 fps, six a second. Grey: targets, ranges and walls.";
    let mut drawing = Drawing::new(caption, vec2(220.0, 190.0), 4);
    println!("{:<24}{:<30}at 144 fps", "scene", "at 30 fps");
    for (title, function, scene) in scenes::ALL {
        let (mut slow, mut fast) = (Stage::new(30), Stage::new(144));
        println!("{title:<24}{:<30}{}", scene(&mut slow), scene(&mut fast));

        drawing.panel(title, function);
        fast.walls.iter().for_each(|&wall| drawing.shape(wall, GREY, 0.6));
        drawing.line(&fast.target_trail, GREY);
        for &(center, radius) in &fast.rings {
            drawing.circle(center, radius, GREY, "none");
        }
        drawing.line(&fast.trail, BLUE);
        for &point in slow.trail.iter().step_by(5) {
            drawing.circle(point, 2.2, "none", ORANGE);
        }
    }
    println!("\nTrails drawn in {}", drawing.save("tour.svg")?.display());
    move_a_crowd();
    Ok(())
}

fn move_a_crowd() {
    const UNITS: usize = 100_000;
    const FRAMES: u32 = 300;
    let mut units: Vec<Vec2f> = circle_points(Vec2::ZERO, 400.0, UNITS).collect();
    let goals: Vec<Vec2f> = circle_points(vec2(200.0, 0.0), 100.0, UNITS).collect();

    let start = Instant::now();
    for _ in 0..FRAMES {
        batch::move_towards(&mut units, &goals, 80.0 / 60.0);
    }
    let per_frame = start.elapsed() / FRAMES;

    let arrived = units.iter().zip(&goals).filter(|(unit, goal)| unit == goal).count();
    println!("batch::move_towards: {UNITS} units in {per_frame:.1?} per frame; {arrived} arrived");
}
