//! A headless tower defence, played at two frame rates to the same outcome.
//!
//! Creeps follow a road. Turrets with a view cone and a turn rate lead their shots. A drone orbits
//! the walking player, and a camera follows.

use veer2d::shape::{Circle, Shape};
use veer2d::{Dir, Mover, PathCursor, Vec2, Vec2f, damp_moving, intercept, orbit_step, vec2};

const ROAD: [Vec2f; 4] = [vec2(0.0, 0.0), vec2(300.0, 0.0), vec2(300.0, 200.0), vec2(600.0, 200.0)];
const CREEP_RADIUS: f32 = 8.0;
const SHOT_SPEED: f32 = 400.0;
const RANGE: f32 = 130.0;
const HALF_VIEW: f32 = 1.9;
const TURN_RATE: f32 = 4.0;
const RELOAD: f32 = 1.0;

struct Creep {
    cursor: PathCursor,
    starts_at: f32,
    speed: f32,
    position: Vec2f,
    velocity: Vec2f,
    health: u8,
    escaped: bool,
}

impl Creep {
    fn new(starts_at: f32, speed: f32, health: u8) -> Self {
        let (cursor, position, velocity) = (PathCursor::default(), ROAD[0], Vec2::ZERO);
        Self { cursor, starts_at, speed, position, velocity, health, escaped: false }
    }

    fn is_on_the_road(&self, time: f32) -> bool {
        time > self.starts_at && self.health > 0 && !self.escaped
    }

    fn update(&mut self, time: f32, dt: f32) {
        // In its first frame, a creep walks only for the part that comes after its start.
        let distance = self.speed * dt.min(time - self.starts_at);
        let step = self.cursor.advance(&ROAD, distance).expect("the road has waypoints");
        (self.position, self.velocity) = (step.position, step.direction * self.speed);
        self.escaped = step.leftover.is_some();
    }
}

struct Turret {
    position: Vec2f,
    /// The middle of the view cone, which is fixed.
    view: Dir,
    barrel: Dir,
    loaded_at: f32,
}

impl Turret {
    /// Tracks the first creep in sight, and fires once the barrel points where that creep will be.
    fn update(&mut self, creeps: &[Creep], time: f32, dt: f32) -> Option<Shot> {
        let creep = creeps.iter().find(|creep| {
            creep.is_on_the_road(time)
                && self.position.is_within(creep.position, RANGE)
                && self.view.in_cone(creep.position - self.position, HALF_VIEW)
        })?;
        let hit = intercept(self.position, creep.position, creep.velocity, SHOT_SPEED)?;
        let aim = hit.point - self.position;
        self.barrel = self.barrel.rotate_towards(aim, TURN_RATE * dt);
        if time < self.loaded_at || Some(self.barrel) != Dir::new(aim) {
            return None;
        }
        self.loaded_at = time + RELOAD;
        Some(Shot {
            position: self.position,
            velocity: self.barrel * SHOT_SPEED,
            fuse: 2.0 * hit.time,
        })
    }
}

struct Shot {
    position: Vec2f,
    velocity: Vec2f,
    fuse: f32,
}

impl Shot {
    /// Returns whether the shot flies on. The sweep keeps it from jumping over a creep at 30 fps.
    fn update(&mut self, creeps: &mut [Creep], time: f32, dt: f32) -> bool {
        let from = self.position;
        self.position += self.velocity * dt;
        self.fuse -= dt;
        for creep in creeps.iter_mut().filter(|creep| creep.is_on_the_road(time)) {
            // The creep has moved too, so the ray is cast as the creep sees it.
            let from = from + creep.velocity * dt;
            if Circle::new(creep.position, CREEP_RADIUS).ray_cast(from, self.position).is_some() {
                creep.health -= 1;
                return false;
            }
        }
        self.fuse > 0.0
    }
}

fn play(fps: u16) -> String {
    let mut creeps = [
        Creep::new(0.0, 60.0, 2),
        Creep::new(5.0, 90.0, 4),
        Creep::new(14.0, 150.0, 9),
        Creep::new(21.0, 45.0, 6),
        Creep::new(32.0, 180.0, 5),
    ];
    let mut turrets = [(vec2(130.0, 60.0), -Dir::Y), (vec2(460.0, 140.0), Dir::Y)]
        .map(|(position, view)| Turret { position, view, barrel: view, loaded_at: 0.0 });
    let mut shots: Vec<Shot> = Vec::new();
    let mut player: Mover<Vec2f> = Mover::new(vec2(0.0, 100.0));
    let (mut drone_offset, mut camera) = (Vec2::X, player.position());

    let dt = 1.0 / f32::from(fps);
    for frame in 1..=40 * fps {
        let time = f32::from(frame) / f32::from(fps);
        for creep in creeps.iter_mut().filter(|creep| creep.is_on_the_road(time)) {
            creep.update(time, dt);
        }
        shots.retain_mut(|shot| shot.update(&mut creeps, time, dt));
        shots.extend(turrets.iter_mut().filter_map(|turret| turret.update(&creeps, time, dt)));

        let before = player.position();
        player.move_towards(vec2(600.0, 100.0), 12.0 * dt);
        drone_offset = orbit_step(drone_offset, 30.0, 50.0 * dt);
        camera = damp_moving(camera, before, player.position(), 0.4, dt);
    }

    let fates = creeps.map(|creep| match creep.health {
        0 => "destroyed".to_string(),
        health => format!("escaped with {health} health"),
    });
    let (player, drone) = (player.position(), player.position() + drone_offset);
    format!(
        "creeps: {}\nplayer {player:.1}, drone {drone:.1}, camera {camera:.1}",
        fates.join(", ")
    )
}

fn main() {
    let [slow, fast] = [30, 144].map(play);
    println!("At 30 fps\n{slow}\n\nAt 144 fps\n{fast}");
    assert_eq!(slow, fast, "the frame rate changed the outcome");
}
