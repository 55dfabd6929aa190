//! Whole game loops, judged by the brute-force reference. Each prints how many frames it played.

mod bounce;
mod contacts;
mod corners;
mod escape;
mod first;
mod levels;
mod overlaps;
mod rooms;
mod rounding;
mod seams;
mod slopes;

use std::cell::Cell;

use veer2d::collide::{Moved, move_and_slide};
use veer2d::shape::{Capsule, Circle, Convex, Rect, Segment, Shape};

use crate::spec::support::*;

/// Tiles of 0.32 and of 16, at the origin and 20,000 from it.
fn tile_scenes() -> impl Strategy<Value = Scene> + Clone {
    let origins =
        proptest::sample::select(vec![V::ZERO, v(20_000.0, -20_000.0), v(-20_000.0, 3.0)]);
    (prop_oneof![Just(0.32), Just(16.0)], origins).prop_map(|(size, origin)| Scene { size, origin })
}

/// The same, where a body is at least 64 δ across, as promises 2 to 5 ask. Tiles of 4 just are.
fn roomy_scenes() -> impl Strategy<Value = Scene> + Clone {
    let is_far = |scene: &Scene| IS_F32 && scene.origin != V::ZERO;
    tile_scenes().prop_map(move |scene| {
        if is_far(&scene) { Scene { size: scene.size.max(4.0), ..scene } } else { scene }
    })
}

/// A box, a circle, a capsule or a polygon, to be built about one unit across.
#[derive(Clone, Debug)]
struct Body {
    kind: u8,
    half: V,
    angle: T,
    corners: u8,
}

fn bodies() -> impl Strategy<Value = Body> + Clone {
    let half = || prop_oneof![Just(0.5), between(0.3, 0.7)];
    (0..5_u8, (half(), half()), angles(), 3..=8_u8).prop_map(|(kind, half, angle, corners)| Body {
        kind,
        half: half.into(),
        angle,
        corners,
    })
}

impl Body {
    /// The last kind is a box that lies flat on a surface with the unit direction `along`.
    fn build(&self, size: T, along: V) -> Any {
        let (half, axis) = (self.half * size, heading(self.angle));
        let corner =
            |index: u8| heading(self.angle + T::from(index) * TAU / T::from(self.corners)) * half;
        match self.kind {
            0 => Rect::from_corners(-half, half).into(),
            1 => Circle::new(V::ZERO, half.x).into(),
            2 => Capsule::new(axis * half.y / -2.0, axis * half.y / 2.0, half.x * 0.8).into(),
            3 => Convex::hull((0..self.corners).map(corner)).unwrap().into(),
            _ => Convex::rotated_rect(V::ZERO, half * 2.0, bearing(along)).into(),
        }
    }
}

/// How far a body reaches from its origin in a unit direction.
fn reach_of(body: Any, direction: V) -> T {
    -Solid::point(V::ZERO).gap_along(&Solid::of(body), direction) as T
}

/// Counts frames and the worst depth, and prints them as a table row.
struct Tally {
    name: &'static str,
    frames: Cell<u64>,
    /// Frames with 8 contacts, which is as many as a move reports.
    full: Cell<u64>,
    /// In ε of the largest coordinate, of which δ is 16.
    deepest: Cell<f64>,
}

impl Tally {
    fn new(name: &'static str) -> Self {
        Self { name, frames: 0.into(), full: 0.into(), deepest: 0.0.into() }
    }

    /// Counts a frame, with its depth as a share of δ.
    fn count(&self, depth: f64, contacts: usize) {
        self.frames.set(self.frames.get() + 1);
        self.full.set(self.full.get() + u64::from(contacts == 8));
        self.deepest.set(self.deepest.get().max(16.0 * depth));
    }
}

impl Drop for Tally {
    fn drop(&mut self) {
        let [frames, full] = [self.frames.get(), self.full.get()];
        let (name, float, deepest) = (self.name, std::any::type_name::<T>(), self.deepest.get());
        println!("| {name} | {float} | {frames} | {deepest:.1} | {full} |");
    }
}

/// A body among obstacles, whose depth is judged after every move.
struct Level<'a> {
    body: Any,
    solid: Solid,
    obstacles: Vec<Any>,
    solids: Vec<Solid>,
    at: V,
    tally: &'a Tally,
}

impl<'a> Level<'a> {
    fn new(
        tally: &'a Tally,
        body: Any,
        at: V,
        obstacles: impl IntoIterator<Item: Into<Any>>,
    ) -> Self {
        let obstacles: Vec<Any> = obstacles.into_iter().map(Into::into).collect();
        let solids = obstacles.iter().copied().map(Solid::of).collect();
        Self { body, solid: Solid::of(body), obstacles, solids, at, tally }
    }

    /// The obstacles whose bounds are within `range` of the body's.
    fn near(&self, range: T) -> impl Iterator<Item = &Solid> {
        let around = self.body.bounds().translate(self.at).grow(range);
        self.obstacles
            .iter()
            .zip(&self.solids)
            .filter(move |(shape, _)| shape.bounds().overlaps(around))
            .map(|both| both.1)
    }

    fn placed(&self) -> Solid {
        self.solid.moved(self.at, 1.0)
    }

    /// δ for the body where it is, and what it touches.
    fn delta(&self) -> f64 {
        delta(
            self.near(0.0)
                .map(Solid::extent)
                .chain([wide(self.at.abs().max_element()) + self.solid.extent()]),
        )
    }

    fn depth(&self) -> f64 {
        let placed = self.placed();
        self.near(0.0).map(|solid| -placed.gap(solid)).fold(0.0, f64::max)
    }

    /// Takes the result of a move, and returns δ for it.
    #[track_caller]
    fn accept(&mut self, moved: &Moved<V, T>) -> f64 {
        let before = self.delta();
        self.at = moved.position;
        let (delta, depth, tally) = (before.max(self.delta()), self.depth(), self.tally);
        assert!(depth <= delta, "{depth:e} deep, where δ is {delta:e}: {moved:?}");
        tally.count(depth / delta, moved.contacts().len());
        delta
    }

    #[track_caller]
    fn slide(&mut self, velocity: V, dt: T) -> (Moved<V, T>, T) {
        let moved = move_and_slide(self.body, self.at, velocity, dt, &self.obstacles);
        (moved, self.accept(&moved) as T)
    }
}

/// How a straight surface is built.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Paving {
    Tiles,
    Segments,
    TurnedTiles,
}

/// A way of building a surface, and the unit direction that it runs in.
fn pavings() -> impl Strategy<Value = (Paving, V)> + Clone {
    let axes = || proptest::sample::select(vec![V::X, V::Y, V::NEG_X, V::NEG_Y]);
    // On these, a box's own side is almost the surface.
    let nearly_flat = move || {
        (axes(), between(-0.02, 0.02)).prop_map(|(axis, tilt)| heading(bearing(axis) + tilt))
    };
    let any_way =
        move || prop_oneof![1 => axes(), 1 => nearly_flat(), 3 => angles().prop_map(heading)];
    prop_oneof![
        (Just(Paving::Tiles), axes()),
        (Just(Paving::Segments), any_way()),
        (Just(Paving::TurnedTiles), any_way())
    ]
}

/// `count` pieces from `start`, each one `step` long, and solid towards `inward`.
fn surface(paving: Paving, start: V, step: V, inward: V, count: u8) -> Vec<Any> {
    let piece = |index: u8| {
        let [a, b] = [index, index + 1].map(|index| start + step * T::from(index));
        match paving {
            Paving::Tiles => Rect::from_corners(a, b + inward).into(),
            Paving::Segments => Segment::new(a, b).into(),
            Paving::TurnedTiles => Convex::hull([a, b, a + inward, b + inward]).unwrap().into(),
        }
    };
    // The order of the list must not matter, so it is not the order along the surface.
    (0..count).step_by(2).chain((1..count).step_by(2).rev()).map(piece).collect()
}

/// The tiles (0, -1) to (1, 0) and (1, -1) to (2, 0), in both orders.
fn two_tiles() -> [[Rect<V, T>; 2]; 2] {
    let [left, right] = [rect(0.0, -1.0, 1.0, 0.0), rect(1.0, -1.0, 2.0, 0.0)];
    [[left, right], [right, left]]
}
