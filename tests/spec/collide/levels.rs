//! Whole games on levels as editors draw them. Round speeds on a fixed step land a few roundings
//! from every corner, which random numbers almost never do.

use proptest::sample::select;
use veer2d::collide::reach;

use super::*;

/// How a game sets the velocity. Speeds are in sixteenths of a tile a second.
#[derive(Clone, Copy, Debug)]
enum Drive {
    /// The same in every frame, with this much of it downwards.
    Held(T),
    /// The run is set, gravity adds to what came back, and there is a jump now and then.
    Gravity,
    /// Gravity adds to what came back.
    Coasting,
    /// Straight down, and now and then a run to another place.
    Sinking,
}

#[derive(Clone, Debug)]
struct Game {
    plan: Plan,
    figure: Figure,
    view: View,
    drive: Drive,
    run: T,
    start: u8,
    clock: Clock,
}

fn games() -> impl Strategy<Value = Game> {
    let drives = prop_oneof![
        3 => select(vec![0.0, 0.5, 15.0, 60.0, 100.0]).prop_map(Drive::Held),
        2 => Just(Drive::Gravity),
        1 => Just(Drive::Coasting),
        1 => Just(Drive::Sinking),
    ];
    let round = select(vec![30.0, 60.0, 90.0, 100.0, 120.0, 180.0, 200.0, 240.0, 300.0, 480.0]);
    let runs = prop_oneof![3 => round, 1 => between(20.0, 500.0)];
    let clocks = prop_oneof![2 => steady_clocks(), 1 => clocks(30.0, 240.0)];
    (plans(), figures(), views(), drives, runs, 48..64_u8, clocks).prop_map(
        |(plan, figure, view, drive, run, start, clock)| Game {
            plan,
            figure,
            view,
            drive,
            run,
            start,
            clock,
        },
    )
}

const FRAMES: u32 = 250;

impl Game {
    fn play(&self, tally: &Tally) {
        let (terrain, view, pixel) = (self.plan.build(), self.view, self.plan.tile / 16.0);
        let figure = self.figure.scaled(pixel);
        let (body, bounds) = (view.shape(figure.shape()), figure.shape().bounds());
        let pieces: Vec<_> = terrain.pieces.iter().map(|&piece| view.shape(piece)).collect();
        let boxes: Vec<_> = pieces.iter().map(Shape::bounds).collect();
        let ends = [terrain.outline[0], *terrain.outline.last().unwrap()];
        let judge = Judge { terrain: &terrain, figure: &figure, bounds, tally };

        let mut at = ends[0] + v(T::from(self.start) * pixel, -bounds.min().y);
        let (mut run, mut velocity, mut near) = (self.run * pixel, V::ZERO, Vec::<Any>::new());
        for (frame, dt) in (0..FRAMES).zip(self.clock.frames()) {
            let inwards = at.x.clamp(ends[0].x + 48.0 * pixel, ends[1].x - 48.0 * pixel) - at.x;
            let is_at_end = inwards != 0.0;
            run = if is_at_end { run.copysign(inwards) } else { run };
            let falling = velocity.y - 900.0 * pixel * dt;
            let wanted = match self.drive {
                Drive::Held(press) => v(run, -press * pixel),
                Drive::Gravity => v(run, if frame % 70 == 69 { 180.0 * pixel } else { falling }),
                Drive::Coasting if frame % 50 == 0 || is_at_end => v(run, falling),
                Drive::Coasting => v(velocity.x, falling),
                Drive::Sinking if frame % 60 < 35 || is_at_end => v(run, -15.0 * pixel),
                Drive::Sinking => v(0.0, -run.abs()),
            };

            let (position, shown) = (view.show(at), view.show(wanted));
            let area = reach(body, position, shown, dt);
            near.clear();
            near.extend(
                pieces.iter().zip(&boxes).filter(|both| both.1.overlaps(area)).map(|both| both.0),
            );
            let moved = move_and_slide(body, position, shown, dt, &near);
            let frame = Frame { from: at, wanted, dt, view, moved };
            judge.check(&frame);
            (at, velocity) = (view.upright(moved.position), view.upright(moved.velocity));
        }
    }
}

#[derive(Debug)]
struct Frame {
    from: V,
    wanted: V,
    dt: T,
    view: View,
    moved: Moved<V, T>,
}

struct Judge<'a> {
    terrain: &'a Terrain,
    figure: &'a Figure,
    bounds: Rect<V, T>,
    tally: &'a Tally,
}

impl Judge<'_> {
    fn check(&self, frame: &Frame) {
        let Frame { from, wanted, dt, view, moved } = *frame;
        let (to, velocity) = (view.upright(moved.position), view.upright(moved.velocity));
        let xs = [from.x, to.x, from.x + wanted.x * dt];
        let left = xs.into_iter().fold(T::MAX, T::min) + self.bounds.min().x;
        let right = xs.into_iter().fold(T::MIN, T::max) + self.bounds.max().x;
        let size = self.bounds.size().max_element();
        // What the body touches reaches about two bodies further, or down to the foot of a trapezoid.
        let foot = self.terrain.pieces[0].bounds().min().y.abs();
        let largest = foot.max(from.abs().max(to.abs()).max_element()) + 2.0 * size;
        let delta = 16.0 * EPS * largest;

        let under = self.terrain.between(to.x + self.bounds.min().x, to.x + self.bounds.max().x);
        let depth = under.map(|ends| -self.figure.gap(to, ends)).fold(0.0, f64::max);
        assert!(depth <= wide(delta), "{depth:e} deep: {frame:?}");
        assert!(self.terrain.is_below(to + self.bounds.center()), "escaped: {frame:?}");
        self.tally.count(depth / wide(delta), moved.contacts().len());

        // A line that strays from a piece by δ over its length stands for that piece.
        let stretches = self.terrain.between(left - delta, right + delta);
        let shortest = stretches.map(|[a, b]| b.x - a.x).fold(T::MAX, T::min);
        let tilt = wide(delta / shortest + 4.0 * EPS);
        let [least, most] = self.terrain.angles(left - delta, right + delta);
        let (least, most) = (least - tilt, most + tilt);
        for contact in moved.contacts() {
            let normal = view.upright(contact.normal);
            let angle = wide(-normal.x).atan2(wide(normal.y));
            assert!((least..=most).contains(&angle), "a buried normal: {frame:?}");
        }

        // Along any of those slopes, the body keeps at least this much of its speed.
        let [a, b] =
            [least, most].map(|angle| wide(wanted.x) * angle.cos() + wide(wanted.y) * angle.sin());
        let (kept, speed) =
            (if a * b > 0.0 { a.abs().min(b.abs()) } else { 0.0 }, wide(norm(wanted)));
        assert!(wide(norm(velocity)) >= kept - speed * 8.0 * wide(EPS), "caught: {frame:?}");
        // Each leg may start with a shift of under δ, to be flush.
        let (progress, shifts) = (wide((to - from).dot(wanted)), wide(delta) * speed);
        assert!(progress >= kept * kept * wide(dt) - shifts, "time was dropped: {frame:?}");
    }
}

#[test]
fn on_levels_as_editors_draw_them_nothing_catches_sinks_or_meets_a_buried_side() {
    let tally = Tally::new("on drawn levels");
    check_n(200, games(), |game| game.play(&tally));
}

#[test]
#[ignore = "25 million frames"]
fn a_long_run_on_levels_as_editors_draw_them() {
    let tally = Tally::new("on drawn levels");
    check_n(25_000_000 / FRAMES, games(), |game| game.play(&tally));
}
