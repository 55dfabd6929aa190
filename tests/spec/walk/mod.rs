//! The walker's promises, as whole game loops. Levels are written upright and in pixels, and a
//! [`Stage`] then mirrors them, turns them and moves them away from the origin.

mod air;
mod bot;
mod course;
mod fits;
mod footholds;
mod glancing;
mod ground;
mod lifts;
mod meetings;
mod one_way;
mod pushes;
mod settings;
mod steps;
mod stops;

use proptest::sample::select;
use veer2d::Vec2d;
use veer2d::shape::{Capsule, Circle, Rect, Segment, Shape};
use veer2d::walk::{Obstacle, Walked, Walker};

use crate::spec::support::*;

const GRAVITY: T = 900.0;

#[derive(Clone, Debug)]
struct Stage {
    figure: Figure,
    view: View,
    /// The angle by which `up` is slanted.
    turn: f64,
    origin: V,
    clock: Clock,
    /// Every frame with a multiple of this number takes 100 ms.
    hitch: usize,
}

fn stages() -> impl Strategy<Value = Stage> + Clone {
    let turns = prop_oneof![2 => Just(0.0), 1 => -3.0..3.0];
    let origins = select(vec![V::ZERO, v(960.0, 240.0), v(16_000.0, -4096.0)]);
    let clocks = prop_oneof![steady_clocks(), clocks(20.0, 1000.0)];
    (figures(), views(), turns, origins, clocks, select(vec![23, usize::MAX])).prop_map(
        |(figure, view, turn, origin, clock, hitch)| Stage {
            figure,
            view,
            turn,
            origin,
            clock,
            hitch,
        },
    )
}

/// Those whose figure has a radius, or else is a box.
fn stages_with(is_round: bool) -> impl Strategy<Value = Stage> + Clone {
    stages().prop_filter("another figure", move |Stage { figure, .. }| match figure.points[..] {
        [a, b, _, _] if a.y == b.y => !is_round,
        _ => is_round && figure.radius > 0.0,
    })
}

/// The hero at the origin at a fixed frame rate, as drawn and mirrored.
fn plain_stages(fps: T) -> [Stage; 2] {
    let points = rect(-6.0, 0.0, 6.0, 16.0).corners().to_vec();
    [View::UPRIGHT, View::MIRRORED].map(|view| Stage {
        figure: Figure { points: points.clone(), radius: 0.0 },
        view,
        turn: 0.0,
        origin: V::ZERO,
        clock: Clock::steady(fps),
        hitch: usize::MAX,
    })
}

/// The same with a ball that has its origin at its feet.
fn ball_stages(radius: T, fps: T) -> [Stage; 2] {
    let figure = Figure { points: vec![v(0.0, radius)], radius };
    plain_stages(fps).map(|stage| Stage { figure: figure.clone(), ..stage })
}

fn precise(vector: V) -> Vec2d {
    Vec2d::new(wide(vector.x), wide(vector.y))
}

fn turned(vector: Vec2d, angle: f64) -> Vec2d {
    if angle == 0.0 { vector } else { vector * angle.cos() + vector.perp() * angle.sin() }
}

impl Stage {
    fn vector(&self, upright: V) -> V {
        turned(precise(self.view.show(upright)), self.turn).map(|c| c as T)
    }

    fn point(&self, upright: V) -> V {
        (turned(precise(self.view.show(upright)), self.turn) + precise(self.origin)).map(|c| c as T)
    }

    fn upright(&self, shown: Vec2d) -> V {
        self.view.upright(turned(shown, -self.turn).map(|c| c as T))
    }

    /// The sign that an angle gets on the stage.
    fn handedness(&self) -> T {
        self.vector(V::X).perp_dot(self.vector(V::Y)).signum()
    }

    fn map(&self, shape: Any, place: impl Fn(V) -> V) -> Any {
        match shape {
            Any::Rect(it) if self.turn == 0.0 => {
                Rect::from_corners(place(it.min()), place(it.max())).into()
            }
            Any::Rect(it) => hull(it.corners().map(place)),
            Any::Segment(it) => Segment::new(place(it.a()), place(it.b())).into(),
            Any::Circle(it) => Circle::new(place(it.center()), it.radius()).into(),
            Any::Capsule(it) => Capsule::new(place(it.a()), place(it.b()), it.radius()).into(),
            Any::Convex(it) => hull(it.corners().iter().copied().map(place)),
        }
    }

    fn solid(&self, shape: impl Into<Any>) -> Obstacle<V, T> {
        Obstacle::new(self.map(shape.into(), |point| self.point(point)))
    }

    fn level(&self, shapes: impl IntoIterator<Item: Into<Any>>) -> Vec<Obstacle<V, T>> {
        shapes.into_iter().map(|shape| self.solid(shape)).collect()
    }

    fn chain(&self, points: &[[T; 2]]) -> Vec<Obstacle<V, T>> {
        self.level(points.windows(2).map(|ends| Segment::new(ends[0].into(), ends[1].into())))
    }

    /// Flat ground with a square dip that begins at x = 0.
    fn dip(&self, width: T, depth: T) -> Vec<Obstacle<V, T>> {
        self.chain(&[
            [-99.0, 0.0],
            [0.0, 0.0],
            [0.0, -depth],
            [width, -depth],
            [width, 0.0],
            [99.0, 0.0],
        ])
    }

    /// δ, for a level that reaches up to 1,000 from its origin.
    fn delta(&self) -> T {
        16.0 * EPS * (norm(self.origin) + 1000.0)
    }

    fn frames(&self) -> impl Iterator<Item = T> {
        let hitch = self.hitch;
        self.clock
            .frames()
            .zip(1..)
            .map(move |(dt, frame): (T, usize)| if frame % hitch == 0 { 0.1 } else { dt })
    }

    /// The frames that fill a time exactly.
    fn lasting(&self, mut seconds: T) -> impl Iterator<Item = T> {
        self.frames().map_while(move |dt| {
            let dt = dt.min(seconds);
            seconds -= dt;
            (dt > EPS).then_some(dt)
        })
    }

    /// A player whose bounds have the middle of their bottom at `feet`.
    fn player(&self, feet: V, step_height: T) -> Player<'_> {
        let bounds = self.figure.shape().bounds();
        let sole = v(bounds.center().x, bounds.min().y);
        Player {
            stage: self,
            walker: Walker::new(self.vector(V::Y), GRAVITY).with_step_height(step_height),
            body: self.map(self.figure.shape(), |point| self.vector(point)),
            size: bounds.size(),
            sole,
            position: self.point(feet - sole),
            velocity: V::ZERO,
        }
    }
}

struct Player<'a> {
    stage: &'a Stage,
    walker: Walker<V, T>,
    body: Any,
    size: V,
    sole: V,
    /// On the stage.
    position: V,
    /// Upright.
    velocity: V,
}

impl Player<'_> {
    fn feet(&self) -> V {
        self.stage.upright(precise(self.position) - precise(self.stage.origin)) + self.sole
    }

    /// One frame, in which the game sets the run and keeps the rest.
    fn run(&mut self, run: T, dt: T, level: &[Obstacle<V, T>]) -> Walked<V, T> {
        let velocity = self.stage.vector(self.velocity.with_x(run));
        let walked = self.walker.walk(self.body, self.position, velocity, dt, level);
        (self.position, self.velocity) =
            (walked.position, self.stage.upright(precise(walked.velocity)));
        walked
    }

    /// Falls for long enough to land from 100 up.
    #[track_caller]
    fn land(&mut self, level: &[Obstacle<V, T>]) {
        let walked = self.run(0.0, 0.5, level);
        assert!(walked.floor.is_some(), "no landing at {}: {walked:?}", self.feet());
    }

    /// One frame on the ground, which must take it exactly as far as its run.
    #[track_caller]
    fn stride(&mut self, run: T, dt: T, level: &[Obstacle<V, T>]) -> Walked<V, T> {
        let (before, walked) = (self.feet(), self.run(run, dt, level));
        let report = || format!("from {before} to {} in {dt}: {walked:?}", self.feet());
        assert!(walked.floor.is_some(), "it hopped {}", report());
        assert!(
            (self.feet().x - before.x - run * dt).abs() <= self.stage.delta(),
            "its speed changed {}",
            report()
        );
        assert!(
            (self.velocity - v(run, 0.0)).abs().max_element() <= 8.0 * EPS * run.abs(),
            "its velocity changed {}",
            report()
        );
        walked
    }

    /// Strides for a distance.
    #[track_caller]
    fn cross(&mut self, run: T, distance: T, level: &[Obstacle<V, T>]) {
        for dt in self.stage.lasting(distance / run.abs()) {
            self.stride(run, dt, level);
        }
    }

    /// Requires it to keep its bits and its floor for a while.
    #[track_caller]
    fn rests(&mut self, run: T, level: &[Obstacle<V, T>]) -> Walked<V, T> {
        let (first, place) = (self.run(run, 0.01, level), self.position);
        for dt in self.stage.frames().take(25) {
            let walked = self.run(run, dt, level);
            assert_same(walked.position, place);
            assert!(
                walked.floor.is_some() && walked.velocity == V::ZERO,
                "at {}: {walked:?}",
                self.feet()
            );
        }
        first
    }
}

/// Speeds that games use, round and not.
fn runs() -> impl Strategy<Value = T> + Clone {
    prop_oneof![select(vec![60.0, 100.0, 120.0, 240.0]), between(40.0, 400.0)]
}
