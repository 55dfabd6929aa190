//! The free functions take your engine's vectors as they are. Here the engine uses glam.

use glam::{Vec2, vec2};

fn main() {
    let enemies: [Vec2; 3] = [vec2(90.0, 10.0), vec2(-20.0, 15.0), vec2(5.0, 70.0)];
    let mut guard: Vec2 = vec2(0.0, 0.0);
    let (sight, speed, dt) = (50.0, 20.0, 1.0 / 60.0);

    for _ in 0..120 {
        if let Some(index) = veer2d::nearest(enemies, guard, sight) {
            guard = veer2d::move_towards(guard, enemies[index], speed * dt);
        }
    }
    println!("the guard reached {guard}");
}
