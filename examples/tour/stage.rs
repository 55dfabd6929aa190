//! A scene's clock, and the record of what moved where.

use veer2d::Vec2f;
use veer2d::shape::AnyShape;

pub struct Stage {
    fps: u16,
    pub trail: Vec<Vec2f>,
    pub target_trail: Vec<Vec2f>,
    /// Circles to draw: ranges, and small ones for targets.
    pub rings: Vec<(Vec2f, f32)>,
    pub walls: Vec<AnyShape<Vec2f>>,
}

impl Stage {
    pub fn new(fps: u16) -> Self {
        Self {
            fps,
            trail: Vec::new(),
            target_trail: Vec::new(),
            rings: Vec::new(),
            walls: Vec::new(),
        }
    }

    /// Moves a unit from `start` for some seconds, and returns where it ends.
    ///
    /// `update` gets the unit's position, the time at the end of the frame, and `dt`.
    pub fn play(
        &mut self,
        start: Vec2f,
        seconds: u16,
        mut update: impl FnMut(Vec2f, f32, f32) -> Vec2f,
    ) -> Vec2f {
        let (mut position, fps) = (start, f32::from(self.fps));
        self.trail.push(start);
        for frame in 1..=seconds * self.fps {
            position = update(position, f32::from(frame) / fps, 1.0 / fps);
            self.trail.push(position);
        }
        position
    }

    /// Records a target's course, from its position at each time.
    pub fn trace(&mut self, seconds: u16, target: impl Fn(f32) -> Vec2f) {
        self.target_trail = (0..=seconds * 20).map(|tick| target(f32::from(tick) / 20.0)).collect();
    }

    pub fn mark(&mut self, target: Vec2f) {
        self.rings.push((target, 5.0));
    }

    /// Says when the unit's position first met a condition.
    pub fn when(&self, event: &str, condition: impl Fn(Vec2f) -> bool) -> String {
        match self.trail.iter().position(|&position| condition(position)) {
            Some(frame) => format!("{event} at {:.2} s", frame as f32 / f32::from(self.fps)),
            None => format!("never {event}"),
        }
    }
}
