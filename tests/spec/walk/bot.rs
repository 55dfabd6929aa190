//! A random bot on generated levels that have everything at once.

use std::cell::Cell;

use super::*;

const FRAMES: usize = 500;
const STEP: T = 5.0;
const JUMP: T = 270.0;

#[derive(Clone, Copy, Debug)]
enum Stretch {
    Slope(i8),
    Stairs(i8),
    /// Too steep to climb, and 24 high.
    Steep(i8),
    /// Flat, with something over it.
    Ledge,
    Ramp,
    Lift,
    Plank,
    Crusher,
}

fn stretches() -> impl Strategy<Value = Stretch> {
    let sign = || select(vec![-1, 1]);
    prop_oneof![
        3 => (-3..=3_i8).prop_map(Stretch::Slope),
        2 => sign().prop_map(Stretch::Stairs),
        1 => sign().prop_map(Stretch::Steep),
        4 => select(vec![Stretch::Ledge, Stretch::Ramp, Stretch::Lift, Stretch::Plank, Stretch::Crusher]),
    ]
}

/// Each stretch is 96 long. The ground lies between two walls, and `fittings` are over flat stretches.
struct Course {
    outline: Vec<V>,
    ledges: Vec<[V; 2]>,
    fittings: Vec<(Stretch, V)>,
    /// The ranges of x that have a drop, a steep face, a ledge or something that moves.
    rough: Vec<[T; 2]>,
}

impl Course {
    fn new(stretches: &[Stretch]) -> Self {
        let mut course = Self {
            outline: vec![v(-48.0, 900.0), v(-48.0, 0.0), V::ZERO],
            ledges: vec![],
            fittings: vec![],
            rough: vec![[-99.0, -48.0]],
        };
        for &stretch in stretches {
            let start = *course.outline.last().unwrap();
            let corners = match stretch {
                Stretch::Slope(run) => {
                    vec![v(48.0, if run == 0 { 0.0 } else { 48.0 / T::from(run) })]
                }
                Stretch::Stairs(sign) => (0..8_u8)
                    .map(|i| {
                        v(T::from(i / 2 + 1) * 12.0, T::from(i.div_ceil(2)) * 4.0 * T::from(sign))
                    })
                    .collect(),
                Stretch::Steep(sign) => vec![v(40.0, 0.0), v(48.0, 24.0 * T::from(sign))],
                _ => vec![v(48.0, 0.0)],
            };
            course.outline.extend(
                corners
                    .iter()
                    .chain([&corners.last().unwrap().with_x(96.0)])
                    .map(|corner| start + corner),
            );
            match stretch {
                Stretch::Slope(_) | Stretch::Stairs(_) => continue,
                Stretch::Steep(_) => {}
                Stretch::Ledge => {
                    course.ledges.push([start + v(24.0, 30.0), start + v(72.0, 30.0)])
                }
                Stretch::Ramp => course.ledges.push([start + v(16.0, 0.0), start + v(80.0, 32.0)]),
                _ => course.fittings.push((stretch, start + v(48.0, 0.0))),
            }
            course.rough.push([start.x + 12.0, start.x + 84.0]);
        }
        let end = *course.outline.last().unwrap();
        course.outline.push(end + v(0.0, 900.0));
        course.rough.push([end.x, end.x + 99.0]);
        course
    }

    fn ground(&self, stage: &Stage, is_solid: bool) -> Vec<Obstacle<V, T>> {
        let pieces = self.outline.windows(2).map(|ends| match is_solid && ends[0].x != ends[1].x {
            true => hull([ends[0], ends[1], ends[0].with_y(-400.0), ends[1].with_y(-400.0)]),
            false => Segment::new(ends[0], ends[1]).into(),
        });
        let ledges = self.ledges.iter().map(|&[a, b]| stage.solid(Segment::new(a, b)).one_way());
        stage.level(pieces).into_iter().chain(ledges).collect()
    }

    /// What moves, as it is at one time after it was at another.
    fn fittings(&self, stage: &Stage, times: [T; 2]) -> impl Iterator<Item = Obstacle<V, T>> {
        self.fittings.iter().map(move |&(kind, at)| {
            let [then, now] = times.map(|time| (2.0 * time).sin());
            let mover = |shape: Rect<V, T>, way: V| {
                stage.mover(shape.translate(at), way * now, way * (now - then))
            };
            match kind {
                Stretch::Lift => mover(rect(-16.0, 22.0, 16.0, 25.0), v(16.0, 20.0)).one_way(),
                Stretch::Plank => {
                    stage.plank(v(24.0, 2.0), at + v(0.0, 48.0), 0.6 * now, 0.6 * (now - then))
                }
                _ => mover(rect(-16.0, 40.0, 16.0, 70.0), v(0.0, 30.0)),
            }
        })
    }

    fn is_smooth(&self, left: T, right: T) -> bool {
        self.rough.iter().all(|&[from, to]| right < from || to < left)
    }
}

#[derive(Clone, Debug)]
struct Game {
    stage: Stage,
    stretches: Vec<Stretch>,
    is_solid: bool,
    /// Each a run, whether it begins with a jump, and how many frames it lasts.
    moves: Vec<(T, bool, usize)>,
}

fn games() -> impl Strategy<Value = Game> {
    let run = prop_oneof![1 => Just(0.0), 5 => runs(), 2 => runs().prop_map(|run| -run)];
    (
        stages(),
        vec_of(stretches(), 3..7),
        any::<bool>(),
        vec_of((run, any::<bool>(), 5..40_usize), 12),
    )
        .prop_map(|(stage, stretches, is_solid, moves)| Game {
            stage,
            stretches,
            is_solid,
            moves,
        })
}

impl Game {
    /// Returns how many frames it played: it ends early if the bot is crushed.
    fn play(&self) -> usize {
        let (stage, course) = (&self.stage, Course::new(&self.stretches));
        let (mut level, delta) = (course.ground(stage, self.is_solid), stage.delta());
        let (still, mut player) = (level.len(), stage.player(v(-24.0, 1.0), STEP));
        player.land(&level);
        let inputs = self.moves.iter().cycle().flat_map(|&(run, jumps, frames)| {
            (0..frames).map(move |frame| (run, jumps && frame == 0))
        });
        let (mut time, mut stands, mut ceiling) = (0.0, true, 0.0);

        for (frame, ((run, jumps), dt)) in inputs.zip(stage.frames()).take(FRAMES).enumerate() {
            level.truncate(still);
            level.extend(course.fittings(stage, [time, time + dt]));
            time += dt;
            if stands {
                player.velocity.y = if jumps { JUMP } else { 0.0 };
            }
            let (from, rise) = (player.feet(), player.velocity.y);

            // Only what is within reach is passed, as a game would do it.
            let near = player
                .walker
                .reach(player.body, player.position, stage.vector(v(run, rise)), dt)
                .grow(100.0 * dt);
            let mut picked = level.clone();
            picked.retain(|it| it.shape().bounds().overlaps(near));
            let walked = player.run(run, dt, &picked);
            let (to, half) = (player.feet(), player.size.x / 2.0 + delta);
            let report = || {
                format!(
                    "in frame {frame} from {from} to {to} at ({run}, {rise}) for {dt}: {walked:?}"
                )
            };
            let is_near = |kind: fn(Stretch) -> bool| {
                course.fittings.iter().any(|&(it, at)| {
                    kind(it) && (at.x - to.x).abs() < 34.0 + half + (run * dt).abs()
                })
            };
            if walked.is_crushed {
                assert!(is_near(|it| matches!(it, Stretch::Crusher)), "crushed {}", report());
                return frame + 1;
            }

            let depth = |ends: [V; 2], feet: V| -stage.figure.gap(feet - player.sole, ends) as T;
            let under = course
                .outline
                .windows(2)
                .filter(|ends| ends[0].x <= to.x + half && to.x - half <= ends[1].x);
            for ends in under.map(|ends| [ends[0], ends[1]]) {
                assert!(depth(ends, to) <= delta, "sunk {}", report());
                let is_over = ends[0].x < to.x && to.x < ends[1].x;
                assert!(
                    !is_over || (ends[1] - ends[0]).perp_dot(to + v(0.0, 6.0) - ends[0]) > 0.0,
                    "escaped {}",
                    report()
                );
            }
            for &[a, b] in &course.ledges {
                let is_within = |feet: V| a.x + half < feet.x && feet.x < b.x - half;
                let is_above = |feet: V| {
                    depth([a, b], feet) <= delta && (b - a).perp_dot(feet + v(0.0, 6.0) - a) > 0.0
                };
                let is_clear = depth([a, b], from) <= delta / 4.0;
                assert!(
                    !(is_within(from) && is_within(to) && is_clear && is_above(from))
                        || is_above(to),
                    "fell through {}",
                    report()
                );
            }
            if course.is_smooth(
                from.x.min(to.x).min(from.x + run * dt) - half,
                from.x.max(to.x).max(from.x + run * dt) + half,
            ) && stands
                && rise <= 0.0
            {
                assert!(walked.floor.is_some(), "hopped {}", report());
                assert!((to.x - from.x - run * dt).abs() <= delta, "stuck {}", report());
            }
            // In the air it never gets higher than its jump takes it, unless something pushes it. In the
            // frame in which it leaves the ground, it may first have run up a slope.
            let top_of =
                |height: T, rise: T| height + rise.max(0.0).powi(2) / 2.0 / GRAVITY + delta;
            ceiling = match stands {
                _ if is_near(|_| true) => top_of(to.y, player.velocity.y),
                true if rise <= 0.0 => top_of(from.y + (run * dt).abs(), 0.0),
                true => top_of(from.y, rise),
                false => ceiling + delta / 16.0,
            };
            stands = walked.floor.is_some();
            assert!(stands || to.y <= ceiling, "climbed {}", report());
        }
        FRAMES
    }
}

fn play(games_to_play: u32) {
    let frames = Cell::new(0);
    check_n(games_to_play, games(), |game| frames.set(frames.get() + game.play()));
    println!("| the bot | {} | {} |", std::any::type_name::<T>(), frames.get());
}

#[test]
fn a_bot_never_hops_sinks_sticks_climbs_a_steep_face_or_falls_through() {
    play(40);
}

#[test]
#[ignore = "about 6 million frames"]
fn a_long_run_of_the_bot() {
    play(12_000);
}
