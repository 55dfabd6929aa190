//! A random bot on untidy levels. Every frame is judged, with geometry of the tests' own.

use std::cell::{Cell, RefCell};

use super::course::{Course, Motion, Piece, Stretch, TOP_SPEED, stretches};
use super::*;

const FRAMES: usize = 500;
const STEP: T = 5.0;
const JUMP: T = 270.0;

#[derive(Clone, Debug)]
struct Game {
    stage: Stage,
    stretches: Vec<Stretch>,
    is_filled: bool,
    /// Each a run, whether it begins with a jump, and how many frames it lasts.
    moves: Vec<(T, bool, usize)>,
}

fn games() -> impl Strategy<Value = Game> {
    let run = prop_oneof![1 => Just(0.0), 5 => runs(), 2 => runs().prop_map(|run| -run)];
    let moves = vec_of((run, any::<bool>(), 5..40_usize), 12);
    (stages(), vec_of(stretches(), 3..7), any::<bool>(), moves).prop_map(
        |(stage, stretches, is_filled, moves)| Game { stage, stretches, is_filled, moves },
    )
}

impl Game {
    /// Returns how many frames it played: it ends early if the bot is crushed, or after reporting a fault.
    fn play(&self, report: impl Fn(String)) -> usize {
        let (stage, mut player) = (&self.stage, self.stage.player(v(-24.0, 1.0), STEP));
        let course = Course::new(&self.stretches, player.size, self.is_filled);
        let mut level: Vec<_> =
            course.pieces.iter().map(|it| it.obstacle(stage, [0.0; 2])).collect();
        let mut floor = player.run(0.0, 0.5, &level).floor.map(|floor| floor.index);
        let inputs = self.moves.iter().cycle().flat_map(|&(run, jumps, frames)| {
            (0..frames).map(move |frame| (run, jumps && frame == 0))
        });
        let mut time = 0.0;

        for (number, ((run, jumps), dt)) in inputs.zip(stage.frames()).take(FRAMES).enumerate() {
            for (obstacle, piece) in level.iter_mut().zip(&course.pieces) {
                if piece.motion != Motion::Still {
                    *obstacle = piece.obstacle(stage, [time, time + dt]);
                }
            }
            time += dt;
            if floor.is_some() {
                player.velocity.y = if jumps { JUMP } else { 0.0 };
            }
            let (from, velocity) = (player.feet(), player.velocity.with_x(run));
            let within_reach = walk_within_reach(&player, velocity, dt, &level);
            let walked = player.run(run, dt, &level);
            let floor_before =
                floor.filter(|_| velocity.y <= 0.0).map(|index| &course.pieces[index]);
            let frame = Frame {
                course: &course,
                player: &player,
                time,
                dt,
                from,
                velocity,
                floor_before,
                walked,
            };
            if let Some(fault) = frame.fault(within_reach) {
                let to = player.feet();
                report(format!(
                    "{fault} in frame {number} from {from} to {to} at {velocity} for {dt}: {walked:?}"
                ));
                return number;
            }
            if walked.is_crushed {
                return number + 1;
            }
            floor = walked.floor.map(|floor| floor.index);
        }
        FRAMES
    }
}

/// The position and the velocity that come of passing only what is within reach, as a game would.
fn walk_within_reach(player: &Player<'_>, velocity: V, dt: T, level: &[Obstacle<V, T>]) -> [V; 2] {
    let &Player { stage, walker, body, position, .. } = player;
    let velocity = stage.vector(velocity);
    let reach = walker.reach(body, position, velocity, dt).grow(2.0 * TOP_SPEED * dt);
    let near: Vec<_> = level.iter().filter(|it| it.shape().bounds().overlaps(reach)).collect();
    let walked = walker.walk(body, position, velocity, dt, near.iter().copied());
    [walked.position, walked.velocity]
}

/// A frame that has been played. The player is at its end.
struct Frame<'a> {
    course: &'a Course,
    player: &'a Player<'a>,
    time: T,
    dt: T,
    from: V,
    /// The upright velocity that the walker was given.
    velocity: V,
    /// What the body stood on, unless it jumped.
    floor_before: Option<&'a Piece>,
    walked: Walked<V, T>,
}

impl Frame<'_> {
    fn fault(&self, within_reach: [V; 2]) -> Option<&'static str> {
        let Walked { position, velocity, floor, wall, ceiling, is_crushed, leftover, .. } =
            self.walked;
        if is_crushed {
            let is_in_trap = self.course.traps.iter().any(|&x| self.passes([x - 16.0, x + 16.0]));
            return (!is_in_trap).then_some("crushed");
        }
        let piece = |index: usize| &self.course.pieces[index];
        let mut solids = self.course.pieces.iter().filter(|it| !it.is_one_way);
        let has_stood = self.floor_before.is_some() && floor.is_some();
        let is_squeezed_out = ceiling.is_some_and(|it| piece(it.index).motion != Motion::Still);
        let faults = [
            ("changed by reach", within_reach != [position, velocity]),
            ("out of legs", leftover.is_some()),
            ("sunk", solids.any(|it| self.gap(it) < -self.delta())),
            ("escaped", self.has_escaped()),
            ("fell through", self.course.ledges.iter().any(|&ledge| self.fell_through(ledge))),
            ("stood on nothing", floor.is_some_and(|it| self.gap(piece(it.index)) > self.delta())),
            (
                "met a one-way wall",
                wall.iter().chain(&ceiling).any(|it| piece(it.index).is_one_way),
            ),
            (
                "stuck",
                has_stood
                    && wall.is_some_and(|it| !piece(it.index).is_barrier)
                    && !self.is_by_barrier(),
            ),
            (
                "slowed without a wall",
                wall.is_none() && !is_squeezed_out && self.has_lost_its_run(),
            ),
            ("stopped but running", self.is_stopped_but_running()),
            ("locked", floor.is_none() && self.player.feet() == self.from && velocity == V::ZERO),
            ("hopped", floor.is_none() && self.floor_before.is_some_and(|it| !self.may_leave(it))),
            ("flung", self.has_gained_speed()),
            ("teleported", self.has_gone_too_far()),
        ];
        faults.into_iter().find(|&(_, is_found)| is_found).map(|(fault, _)| fault)
    }

    fn delta(&self) -> T {
        self.player.stage.delta()
    }

    fn gap_at(&self, feet: V, ends: [V; 2]) -> T {
        self.player.stage.figure.gap(feet - self.player.sole, ends) as T
    }

    /// The distance to the outline of a piece. It is infinite for one that the body has not come near.
    fn gap(&self, piece: &Piece) -> T {
        let points = piece.points_at(self.time);
        let sides = points.iter().zip(points.iter().cycle().skip(1));
        let near = sides.filter(|(a, b)| self.passes([a.x.min(b.x), a.x.max(b.x)]));
        near.map(|(&a, &b)| self.gap_at(self.player.feet(), [a, b])).fold(T::INFINITY, T::min)
    }

    /// Whether the body may have been over a range of x in this frame.
    fn passes(&self, [left, right]: [T; 2]) -> bool {
        let places = [self.player.feet().x, self.from.x + self.velocity.x * self.dt, self.from.x];
        let half = self.player.size.x / 2.0 + TOP_SPEED * self.dt + self.delta();
        places.iter().any(|x| x + half >= left) && places.iter().any(|x| x - half <= right)
    }

    /// Whether a piece is so near at the end of the frame that the body may have touched it.
    fn may_have_met(&self, piece: &Piece) -> bool {
        let speed = norm(self.velocity) + GRAVITY * self.dt + TOP_SPEED;
        self.gap(piece) <= 2.0 * speed * self.dt + STEP
    }

    /// How fast a moving piece may have taken the body.
    fn push(&self) -> T {
        let mut movers = self.course.pieces.iter().filter(|it| it.motion != Motion::Still);
        if movers.any(|it| self.may_have_met(it)) { TOP_SPEED } else { 0.0 }
    }

    /// A barrier can keep a body from getting onto a piece that is none, such as a kerb by a door.
    fn is_by_barrier(&self) -> bool {
        self.course.pieces.iter().any(|it| it.is_barrier && self.gap(it) <= STEP)
    }

    fn has_escaped(&self) -> bool {
        let inside = self.player.feet() + v(0.0, 6.0);
        self.course.outline.windows(2).any(|ends| {
            let is_over = ends[0].x < inside.x && inside.x < ends[1].x;
            is_over && (ends[1] - ends[0]).perp_dot(inside - ends[0]) <= 0.0
        })
    }

    fn fell_through(&self, [a, b]: [V; 2]) -> bool {
        let half = self.player.size.x / 2.0 + self.delta();
        let is_within = |feet: V| a.x + half < feet.x && feet.x < b.x - half;
        let is_above = |feet: V, depth: T| {
            self.gap_at(feet, [a, b]) >= -depth && (b - a).perp_dot(feet + v(0.0, 6.0) - a) > 0.0
        };
        let to = self.player.feet();
        // δ/4 for this very ledge. A body that is any deeper may have come from below it.
        let touch = 4.0 * EPS * (norm(self.player.stage.origin) + norm(b));
        is_within(self.from)
            && is_within(to)
            && is_above(self.from, touch)
            && !is_above(to, self.delta())
    }

    /// On a platform that it is well within, the run is measured from that.
    fn has_lost_its_run(&self) -> bool {
        let floor = self.walked.floor.map(|floor| &self.course.pieces[floor.index]);
        let (carry, doubt) = match self.floor_before.zip(floor) {
            Some((before, now))
                if matches!(now.motion, Motion::Slide(_))
                    && before.motion == now.motion
                    && !self.may_leave(before) =>
            {
                let [then, now] =
                    [self.time - self.dt, self.time].map(|time| now.points_at(time)[0].x);
                (now - then, 0.0)
            }
            _ => (0.0, self.push() * self.dt),
        };
        let gone = self.player.feet().x - self.from.x - carry;
        // The walker works in `f64`, and there each of up to 64 parts of a frame adds δ/16.
        let rounding = self.delta() * if IS_F32 { 1.0 } else { 5.0 };
        (gone - self.velocity.x * self.dt).abs() > doubt + rounding
    }

    fn is_stopped_but_running(&self) -> bool {
        self.walked.floor.is_some()
            && self.player.feet() == self.from
            && self.walked.velocity != V::ZERO
            && self.push() == 0.0
    }

    /// Whether it has come to a drop, or to the end of a floor that is over the ground.
    fn may_leave(&self, floor: &Piece) -> bool {
        if floor.fitting.is_none() {
            return self.course.drops.iter().any(|&drop| self.passes(drop)) || self.push() > 0.0;
        }
        // The tip of a triangle fits into a crack, and its steep sides meet nothing that is one-way.
        if self.player.stage.figure.points.len() == 3
            && self.course.cracks.iter().any(|&it| self.passes(it))
        {
            return true;
        }
        let parts = self.course.pieces.iter().filter(|it| it.fitting == floor.fitting);
        let xs = parts.flat_map(|it| it.points_at(self.time)).map(|point| point.x);
        let ends = [xs.clone().fold(T::MAX, T::min), xs.fold(T::MIN, T::max)];
        ends.into_iter().any(|end| self.passes([end; 2]))
    }

    /// Turning a velocity onto the stage and back rounds it.
    fn has_gained_speed(&self) -> bool {
        let (before, now) = (self.velocity.y, self.player.velocity.y);
        let rounding = 32.0 * EPS * (norm(self.velocity) + GRAVITY * self.dt);
        now > before.max(0.0) + rounding
            || now < before.min(-self.push()) - GRAVITY * self.dt - rounding
    }

    /// No floor is steeper than 45 degrees, but for steps, which are 12 apart or more.
    fn has_gone_too_far(&self) -> bool {
        let (run, rise) = (self.velocity.x.abs() + self.push(), self.velocity.y);
        // It may have landed and left the ground again, and then its fall has changed.
        let is_deflected = (self.player.velocity.y - rise + GRAVITY * self.dt).abs() > 1.0;
        let is_grounded =
            self.floor_before.is_some() || self.walked.floor.is_some() || is_deflected;
        let ground =
            if is_grounded { run * self.dt + STEP * (1.0 + run * self.dt / 12.0) } else { 0.0 };
        let by_others = ground + self.push() * self.dt + self.delta();
        let ducked = if self.walked.ceiling.is_some() { run * self.dt } else { 0.0 };
        let gone = self.player.feet().y - self.from.y;
        let slid = self.walked.wall.map_or(0.0, |_| run * self.dt);
        gone > rise.max(0.0) * self.dt + by_others
            || gone < (rise.min(0.0) - GRAVITY * self.dt) * self.dt - by_others - ducked - slid
    }
}

#[test]
fn a_bot_finds_no_fault_in_any_frame() {
    check_n(40, games(), |game| _ = game.play(|fault| panic!("{fault}")));
}

#[test]
#[ignore = "about 6 million frames"]
fn a_long_run_of_the_bot() {
    let (frames, faults) = (Cell::new(0), RefCell::new(Vec::new()));
    check_n(12_000, games(), |game| {
        frames.set(frames.get() + game.play(|fault| faults.borrow_mut().push(fault)));
    });
    let faults = faults.into_inner();
    println!("| `{}` | {} | {} |", std::any::type_name::<T>(), frames.get(), faults.len());
    assert!(faults.is_empty(), "{faults:#?}");
}
