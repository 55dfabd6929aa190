//! Two tanks in an arena. Every number comes from `+ - * /` or from veer2d.

use serde::{Deserialize, Serialize};
use veer2d::collide::{first_ray_hit, move_and_slide};
use veer2d::shape::{AnyShape, Circle, Convex, Shape, polygon};
use veer2d::transform::Transform;
use veer2d::{Dir, Steering, Vec2, Vec2f, circle_points, math, vec2};

const DT: f32 = 1.0 / 60.0;
const TANK_RADIUS: f32 = 14.0;
const RANGE: f32 = 500.0;
const RELOAD_FRAMES: u8 = 20;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Input {
    /// Where the player clicked, in whole pixels.
    pub goal: [i16; 2],
    pub fire: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Tank {
    position: Vec2f,
    velocity: Vec2f,
    hull: Dir,
    /// The turret's direction on the hull.
    turret: Dir,
    reload: u8,
    hits: u16,
    damage_taken: f32,
}

impl Tank {
    /// From the frame of the turret, which sits behind the middle of the hull, to the world.
    fn turret_frame(&self) -> Transform {
        Transform::from_parts(Vec2::ONE, self.hull.angle(), self.position)
            * Transform::from_parts(Vec2::ONE, self.turret.angle(), vec2(-4.0, 0.0))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Arena {
    frame: u16,
    walls: Vec<AnyShape<Vec2f>>,
    tanks: [Tank; 2],
}

impl Arena {
    pub fn new() -> Self {
        let outline: Vec<Vec2f> = circle_points(Vec2::ZERO, 220.0, 7).collect();
        let mut walls: Vec<AnyShape<Vec2f>> =
            polygon::edges(&outline).map(AnyShape::from).collect();
        walls.push(Circle::new(vec2(0.0, 90.0), 30.0).into());
        let tanks = [-150.0, 150.0].map(|x| Tank {
            position: vec2(x, 0.0),
            velocity: Vec2::ZERO,
            hull: Dir::Y,
            turret: Dir::X,
            reload: 0,
            hits: 0,
            damage_taken: 0.0,
        });
        Self { frame: 0, walls, tanks }
    }

    pub fn advance(&mut self, inputs: [Input; 2]) {
        self.frame += 1;
        for (player, input) in inputs.into_iter().enumerate() {
            self.drive(player, Vec2::from(input.goal).cast());
            if input.fire && self.tanks[player].reload == 0 {
                self.fire(player);
            }
        }
    }

    /// The other tank, a swinging gate, and the walls.
    fn obstacles(&self, player: usize) -> impl Iterator<Item = AnyShape<Vec2f>> + Clone {
        let other = Circle::new(self.tanks[1 - player].position, TANK_RADIUS);
        let gate = Convex::rotated_rect(
            vec2(0.0, -70.0),
            [110.0, 10.0],
            math::sin(f32::from(self.frame) * DT),
        );
        [other.into(), gate.into()].into_iter().chain(self.walls.iter().copied())
    }

    fn drive(&mut self, player: usize, goal: Vec2f) {
        let (mut tank, enemy) = (self.tanks[player], self.tanks[1 - player].position);
        // Damage slows a tank, by less and less.
        let top_speed = 160.0 - 10.0 * math::ln(1.0 + tank.damage_taken);
        let velocity =
            Steering::new(top_speed, 400.0).arrive(tank.position, tank.velocity, goal, DT);
        let body = Circle::new(Vec2::ZERO, TANK_RADIUS);
        let moved = move_and_slide(body, tank.position, velocity, DT, self.obstacles(player));

        (tank.position, tank.velocity) = (moved.position, moved.velocity);
        tank.hull = tank.hull.rotate_towards(tank.velocity, 4.0 * DT);
        tank.turret =
            tank.turret.rotate_towards(tank.hull.to_local(enemy - tank.position), 3.0 * DT);
        tank.reload = tank.reload.saturating_sub(1);
        self.tanks[player] = tank;
    }

    fn fire(&mut self, player: usize) {
        let frame = self.tanks[player].turret_frame();
        let [muzzle, far] = [10.0, RANGE].map(|ahead| frame.transform_point(vec2(ahead, 0.0)));
        let first = first_ray_hit(muzzle, far, self.obstacles(player));
        self.tanks[player].reload = RELOAD_FRAMES;
        if let Some((0, hit)) = first {
            // Each hit is stronger than the last, and all fade with distance.
            let strength = math::powf(1.02, f32::from(self.tanks[player].hits));
            self.tanks[player].hits += 1;
            self.tanks[1 - player].damage_taken += 10.0 * strength * math::exp(-2.0 * hit.fraction);
            self.tanks[1 - player].velocity -= hit.normal * 60.0;
        }
    }

    pub fn save(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("an arena can be saved")
    }

    pub fn load(bytes: &[u8]) -> Result<Self, postcard::Error> {
        postcard::from_bytes(bytes)
    }

    /// FNV-1a of the saved game, which holds the bits of every float.
    pub fn checksum(&self) -> u64 {
        let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        self.save().iter().fold(0xCBF2_9CE4_8422_2325, mix)
    }

    pub fn hits(&self) -> [u16; 2] {
        self.tanks.map(|tank| tank.hits)
    }

    pub fn has_a_tank_in_a_wall(&self) -> bool {
        self.tanks.iter().any(|tank| self.walls.iter().any(|wall| wall.contains(tank.position)))
    }
}
