//! A unit walks to a click at a constant speed, and notices when it is there.

use veer2d::{Vec2f, vec2};

struct Unit {
    position: Vec2f,
    destination: Option<Vec2f>,
    speed: f32,
}

impl Unit {
    fn update(&mut self, dt: f32) {
        let Some(destination) = self.destination else { return };
        self.position = self.position.move_towards(destination, self.speed * dt);
        // Arrival is exact, so there is no tolerance to tune.
        if self.position == destination {
            self.destination = None;
        }
    }
}

fn main() {
    let mut unit = Unit { position: vec2(0.0, 0.0), destination: None, speed: 120.0 };
    unit.destination = Some(vec2(300.5, 140.25));

    let mut frames = 0;
    while unit.destination.is_some() {
        unit.update(1.0 / 60.0);
        frames += 1;
    }
    println!("arrived at {} after {frames} frames", unit.position);
}
