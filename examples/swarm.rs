//! Ten thousand drones circle a beacon, with two calls per frame.

use veer2d::{Vec2, Vec2f, batch, circle_points, vec2};

fn main() {
    let beacon = vec2(40.0, 0.0);
    let mut drones: Vec<Vec2f> = circle_points(Vec2::ZERO, 200.0, 10_000).collect();
    let mut aims: Vec<Vec2f> = vec![Vec2::ZERO; drones.len()];

    for _ in 0..300 {
        batch::orbit_targets(&drones, beacon, 25.0, 10.0, &mut aims);
        batch::move_towards(&mut drones, &aims, 90.0 / 60.0);
    }

    let farthest = drones.iter().map(|drone| drone.distance(beacon)).fold(0.0, f32::max);
    println!("the farthest drone is {farthest:.1} from the beacon");
}
