//! A horde chases the player through ruins. The program that includes it supplies its engine's vectors.

use veer2d::collide::{move_and_slide, reach};
use veer2d::shape::{Circle, Rect, Segment};
use veer2d::spatial::ShapeIndex;
use veer2d::{Steering, separation};

use super::{Vec2, vec2};

pub const SIZE: Vec2 = vec2(2400.0, 1600.0);
pub const RADIUS: f32 = 3.0;
const ENEMIES: usize = 5000;
const BULLETS: usize = 2000;
const HEALTH: i32 = 30;
/// Enemies push each other within this distance.
const ELBOW_ROOM: f32 = 10.0;
const ENEMY_SPEED: f32 = 80.0;
const PLAYER_SPEED: f32 = 260.0;
/// At 60 fps a bullet flies more than four enemies' widths in a frame.
const BULLET_SPEED: f32 = 1500.0;
const TURRET_RANGE: f32 = 500.0;
const BLAST_RADIUS: f32 = 90.0;
/// The ruins are a lattice of plots, each with a wall in its middle. Their borders are open streets.
const PLOT: Vec2 = vec2(120.0, 1600.0 / 15.0);

#[derive(Clone, Copy)]
pub struct Enemy {
    pub position: Vec2,
    /// Where it was at the start of the frame.
    #[allow(dead_code, reason = "the playground does not check the game")]
    pub from: Vec2,
    velocity: Vec2,
    push: Vec2,
    pub health: i32,
}

#[derive(Clone, Copy)]
pub struct Bullet {
    /// Its way through the last frame.
    pub trail: Segment<Vec2>,
    velocity: Vec2,
    /// The seconds that it has left. At 0, a turret fires it again.
    life: f32,
}

pub struct Game {
    pub walls: ShapeIndex<Rect<Vec2>>,
    pub player: Vec2,
    pub enemies: Vec<Enemy>,
    pub bullets: Vec<Bullet>,
    pub turrets: Vec<Vec2>,
    pub blast: Circle<Vec2>,
    pub kills: u32,
    until_blast: f32,
    /// The enemies' bodies, and the room that each wants around it.
    bodies: ShapeIndex<Circle<Vec2>>,
    elbows: ShapeIndex<Circle<Vec2>>,
    found: Vec<usize>,
}

/// Numbers from 0 to 1 that are spread evenly, in no visible order.
fn scatter(number: usize) -> Vec2 {
    let [x, y] = [0xc13f_a9a9_u32, 0x91e1_0da5].map(|step| step.wrapping_mul(number as u32) as f32);
    vec2(x, y) / u32::MAX as f32
}

fn wall(plot: usize) -> Rect<Vec2> {
    let center = vec2((plot % 20) as f32 + 0.5, (plot / 20) as f32 + 0.5) * PLOT;
    let (long, thin) = (40.0 + 40.0 * scatter(plot).x, 2.0 + 10.0 * scatter(plot).y);
    Rect::from_center_size(center, if plot % 3 == 1 { [long, thin] } else { [thin, long] })
}

/// An enemy in one of the streets.
fn spawn(number: usize) -> Enemy {
    let street = (scatter(number).x * 20.0).round() * PLOT.x;
    let position = vec2(street + 20.0 * scatter(number / 7).y - 10.0, scatter(number).y * SIZE.y);
    Enemy { position, from: position, velocity: Vec2::ZERO, push: Vec2::ZERO, health: HEALTH }
}

impl Game {
    pub fn new() -> Self {
        let unfired =
            Bullet { trail: Segment::new(Vec2::ZERO, Vec2::ZERO), velocity: Vec2::ZERO, life: 0.0 };
        Self {
            walls: (0..300).map(wall).collect(),
            player: PLOT * vec2(10.0, 7.0),
            enemies: (0..ENEMIES).map(spawn).collect(),
            bullets: vec![unfired; BULLETS],
            turrets: (0..50).map(|number| (scatter(number) * SIZE / PLOT).round() * PLOT).collect(),
            blast: Circle::new(Vec2::ZERO, 0.0),
            kills: 0,
            until_blast: 0.0,
            bodies: ShapeIndex::new(),
            elbows: ShapeIndex::new(),
            found: Vec::new(),
        }
    }

    /// `stick` is where the player wants to go, and is at most 1 long.
    pub fn update(&mut self, stick: Vec2, dt: f32) {
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.health <= 0) {
            self.kills += 1;
            *enemy = spawn(ENEMIES + self.kills as usize);
        }
        (self.player, _) = self.slide(self.player, stick * PLAYER_SPEED, dt);
        self.chase(dt);
        self.bodies.rebuild(self.enemies.iter().map(|enemy| Circle::new(enemy.position, RADIUS)));
        self.fire();
        self.fly(dt);
        self.explode(dt);
    }

    fn slide(&mut self, position: Vec2, velocity: Vec2, dt: f32) -> (Vec2, Vec2) {
        let body = Circle::new(Vec2::ZERO, RADIUS);
        let near = self.walls.overlapping(reach(body, position, velocity, dt), &mut self.found);
        let moved = move_and_slide(body, position, velocity, dt, near);
        (moved.position, moved.velocity)
    }

    fn chase(&mut self, dt: f32) {
        let enemies = &mut self.enemies;
        self.elbows.rebuild(enemies.iter().map(|it| Circle::new(it.position, ELBOW_ROOM / 2.0)));
        for (a, b) in self.elbows.pairs() {
            let push = separation(enemies[a].position, [enemies[b].position], ELBOW_ROOM);
            enemies[a].push += push;
            enemies[b].push -= push;
        }
        let steering = Steering::new(ENEMY_SPEED, 600.0);
        for index in 0..ENEMIES {
            let Enemy { position: from, velocity, push, health, .. } = self.enemies[index];
            let wish =
                steering.arrival_velocity(from, self.player, dt) + push * (4.0 * ENEMY_SPEED);
            let (position, velocity) = self.slide(from, steering.steer(velocity, wish, dt), dt);
            self.enemies[index] = Enemy { position, from, velocity, push: Vec2::ZERO, health };
        }
    }

    /// Each turret sprays its spent bullets towards the nearest enemy.
    fn fire(&mut self) {
        let magazines = self.bullets.chunks_mut(BULLETS / self.turrets.len());
        for (&turret, magazine) in self.turrets.iter().zip(magazines) {
            let target = self.bodies.nearest(turret, TURRET_RANGE, |_| true);
            let aim = target.map_or(Vec2::X, |index| self.enemies[index].position - turret);
            for (number, bullet) in magazine.iter_mut().enumerate().filter(|(_, it)| it.life <= 0.0)
            {
                let direction = Vec2::from_angle(2.0 * scatter(number).x - 1.0).rotate(aim);
                let velocity = direction.normalize_or_zero() * BULLET_SPEED;
                *bullet = Bullet {
                    trail: Segment::new(turret, turret),
                    velocity,
                    life: TURRET_RANGE / BULLET_SPEED,
                };
            }
        }
    }

    fn fly(&mut self, dt: f32) {
        for bullet in &mut self.bullets {
            let from = bullet.trail.b();
            let wall = self.walls.first_ray_hit(from, from + bullet.velocity * dt, |_| true);
            let to = wall.map_or(from + bullet.velocity * dt, |(_, hit)| hit.point);
            let is_alive = |index: usize| self.enemies[index].health > 0;
            let victim = self.bodies.first_ray_hit(from, to, is_alive);
            if let Some((index, _)) = victim {
                self.enemies[index].health -= 1;
            }
            bullet.trail = Segment::new(from, victim.map_or(to, |(_, hit)| hit.point));
            bullet.life = if wall.is_some() || victim.is_some() { 0.0 } else { bullet.life - dt };
        }
    }

    /// Twice a second, a blast clears the ground around the player.
    fn explode(&mut self, dt: f32) {
        self.until_blast -= dt;
        if self.until_blast <= 0.0 {
            (self.blast, self.until_blast) = (Circle::new(self.player, BLAST_RADIUS), 0.5);
            self.bodies.overlapping(self.blast, &mut self.found);
            self.found.iter().for_each(|&index| self.enemies[index].health = 0);
        }
    }
}
