//! Levels for the bot, which are as untidy as real ones.

use super::*;

#[derive(Clone, Copy, Debug)]
pub(super) enum Stretch {
    /// So much run for each rise, or flat for 0.
    Slope(i8),
    Stairs(i8),
    /// Too steep to climb, and 24 high.
    Steep(i8),
    /// A step of so many hundredths.
    Lip(i8),
    /// A crack of 1, and behind it a kerb of this height.
    Crack(i8),
    /// A kerb of 3 whose face leans.
    Kerb(i8),
    /// A V of 56 degree faces.
    Pit,
    /// 2 deep, and exactly as wide as the body.
    Dip,
    /// A step of 4 under a ceiling that leaves no room on it.
    LowCeiling,
    /// Exactly as high as the body.
    Tunnel,
    /// One-way pieces that adjoin, with a crack and a lip between them.
    Ledge,
    /// Two one-way ramps that cross.
    Ramps,
    /// A one-way platform of three tiles.
    Lift,
    Plank,
    Crusher,
    /// A block that slides over a kerb.
    Door,
}

pub(super) fn stretches() -> impl Strategy<Value = Stretch> {
    use Stretch::*;
    let sign = || select(vec![-1, 1]);
    prop_oneof![
        3 => (-3..=3_i8).prop_map(Slope),
        1 => sign().prop_map(Stairs),
        1 => sign().prop_map(Steep),
        1 => select(vec![-100, -1, 1, 100]).prop_map(Lip),
        1 => select(vec![-3, 0, 3]).prop_map(Crack),
        1 => sign().prop_map(Kerb),
        10 => select(vec![Pit, Dip, LowCeiling, Tunnel, Ledge, Ramps, Lift, Plank, Crusher, Door]),
    ]
}

/// It swings to either side of its place.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Motion {
    Still,
    Slide(V),
    Turn(V),
}

/// No point of a moving piece goes faster.
pub(super) const TOP_SPEED: T = 64.0;

#[derive(Clone)]
pub(super) struct Piece {
    /// The corners of a convex outline, or the ends of a segment.
    points: Vec<V>,
    pub(super) is_one_way: bool,
    /// Whether it may stop a body that runs on the ground.
    pub(super) is_barrier: bool,
    pub(super) motion: Motion,
    /// For what is over the ground, the x at which its stretch begins.
    pub(super) fitting: Option<T>,
}

fn swing(time: T) -> T {
    (2.0 * time).sin()
}

impl Piece {
    fn new(points: impl IntoIterator<Item = V>, is_barrier: bool) -> Self {
        Self {
            points: points.into_iter().collect(),
            is_one_way: false,
            is_barrier,
            motion: Motion::Still,
            fitting: None,
        }
    }

    pub(super) fn points_at(&self, time: T) -> Vec<V> {
        let place = |&point: &V| match self.motion {
            Motion::Still => point,
            Motion::Slide(way) => point + way * swing(time),
            Motion::Turn(pivot) => {
                let (along, arm) = (heading(0.6 * swing(time)), point - pivot);
                pivot + along * arm.x + along.perp() * arm.y
            }
        };
        self.points.iter().map(place).collect()
    }

    /// It as it is at one time, after it was at another.
    pub(super) fn obstacle(&self, stage: &Stage, [then, now]: [T; 2]) -> Obstacle<V, T> {
        let obstacle = match self.points_at(now)[..] {
            [a, b] => stage.solid(Segment::new(a, b)),
            ref corners => stage.solid(hull(corners.iter().copied())),
        };
        let obstacle = match self.motion {
            Motion::Still => obstacle,
            // Each tile works out its own move, so they differ by rounding.
            Motion::Slide(_) => {
                obstacle.moved_by(stage.vector(self.points_at(now)[0] - self.points_at(then)[0]))
            }
            Motion::Turn(pivot) => {
                let angle = 0.6 * (swing(now) - swing(then)) * stage.handedness();
                obstacle.turned_by(angle, stage.point(pivot))
            }
        };
        if self.is_one_way { obstacle.one_way() } else { obstacle }
    }
}

/// Each stretch is 96 long. The ground lies between two walls.
pub(super) struct Course {
    pub(super) outline: Vec<V>,
    pub(super) pieces: Vec<Piece>,
    /// Lines that a body may not fall through.
    pub(super) ledges: Vec<[V; 2]>,
    /// The ranges of x in which the ground falls by more than a step.
    pub(super) drops: Vec<[T; 2]>,
    /// Those between one-way pieces.
    pub(super) cracks: Vec<[T; 2]>,
    /// The middles of the stretches in which a body can be crushed.
    pub(super) traps: Vec<T>,
}

impl Course {
    /// For a body of a size. The ground is filled, or is only its outline.
    pub(super) fn new(stretches: &[Stretch], body: V, is_filled: bool) -> Self {
        let mut course = Self {
            outline: vec![v(-48.0, 900.0)],
            pieces: vec![],
            ledges: vec![],
            drops: vec![],
            cracks: vec![],
            traps: vec![],
        };
        course.extend(v(-48.0, 0.0), is_filled, true);
        course.extend(V::ZERO, is_filled, false);
        for &stretch in stretches {
            let start = *course.outline.last().unwrap();
            let corners = ground(stretch, body);
            let is_drop = matches!(stretch, Stretch::Steep(_) | Stretch::Pit);
            for corner in &corners {
                let is_barrier = is_drop || matches!(stretch, Stretch::LowCeiling);
                course.extend(start + corner, is_filled, is_barrier);
            }
            let end = corners.last().unwrap();
            course.extend(start + end.with_x(96.0), is_filled, is_drop);
            if is_drop {
                course.drops.push([start.x + corners[0].x, start.x + end.x]);
            }
            course.fit(stretch, start, body);
        }
        let end = *course.outline.last().unwrap();
        course.extend(end + v(0.0, 900.0), is_filled, true);
        course
    }

    fn extend(&mut self, to: V, is_filled: bool, is_barrier: bool) {
        let from = *self.outline.last().unwrap();
        let below = [to, from].map(|end| end.with_y(-400.0));
        let below = below.into_iter().filter(|_| is_filled && from.x != to.x);
        self.pieces.push(Piece::new([from, to].into_iter().chain(below), is_barrier));
        self.outline.push(to);
    }

    /// Adds what is over the ground of a stretch.
    fn fit(&mut self, stretch: Stretch, start: V, body: V) {
        let block = |left, bottom, right, top| {
            Piece::new(rect(left, bottom, right, top).translate(start).corners(), true)
        };
        let one_way = |piece| Piece { is_one_way: true, is_barrier: false, ..piece };
        let moving = |piece, motion| Piece { motion, ..piece };
        let line = |ends: [V; 2]| ends.map(|end| start + end);
        let (pieces, ledges) = match stretch {
            Stretch::LowCeiling => (vec![block(36.0, body.y + 2.0, 60.0, body.y + 8.0)], vec![]),
            Stretch::Tunnel => (vec![block(32.0, body.y, 64.0, body.y + 8.0)], vec![]),
            Stretch::Ledge => {
                self.cracks.push([start.x + 44.0, start.x + 45.0]);
                let tiles =
                    [(8.0, 30.0, 30.0), (30.0, 44.0, 30.0), (45.0, 66.0, 30.0), (66.0, 88.0, 31.0)];
                let tiles = tiles.map(|(left, right, top)| one_way(block(left, 26.0, right, top)));
                (tiles.to_vec(), vec![line([v(8.0, 30.0), v(44.0, 30.0)])])
            }
            Stretch::Ramps => {
                let ramps =
                    [[v(16.0, 0.0), v(80.0, 32.0)], [v(16.0, 32.0), v(80.0, 0.0)]].map(line);
                (ramps.map(|ends| one_way(Piece::new(ends, false))).to_vec(), ramps.to_vec())
            }
            Stretch::Lift => {
                let tile = |left| one_way(block(left, 22.0, left + 11.0, 25.0));
                let tiles = [31.0, 42.0, 53.0].map(tile);
                (tiles.map(|tile| moving(tile, Motion::Slide(v(16.0, 20.0)))).to_vec(), vec![])
            }
            Stretch::Plank => (
                vec![moving(block(24.0, 46.0, 72.0, 50.0), Motion::Turn(start + v(48.0, 48.0)))],
                vec![],
            ),
            Stretch::Crusher => {
                self.traps.push(start.x + 48.0);
                (vec![moving(block(32.0, 40.0, 64.0, 70.0), Motion::Slide(v(0.0, 30.0)))], vec![])
            }
            Stretch::Door => {
                (vec![moving(block(44.0, 1.0, 52.0, 25.0), Motion::Slide(v(20.0, 0.0)))], vec![])
            }
            _ => return,
        };
        self.pieces.extend(pieces.into_iter().map(|it| Piece { fitting: Some(start.x), ..it }));
        self.ledges.extend(ledges);
    }
}

/// The corners of the ground in a stretch that begins at the origin. It is flat after the last.
fn ground(stretch: Stretch, body: V) -> Vec<V> {
    match stretch {
        Stretch::Slope(run) if run != 0 => vec![v(48.0, 48.0 / T::from(run))],
        Stretch::Stairs(sign) => (0..8_u8)
            .map(|i| v(T::from(i / 2 + 1) * 12.0, T::from(i.div_ceil(2)) * 4.0 * T::from(sign)))
            .collect(),
        Stretch::Steep(sign) => vec![v(40.0, 0.0), v(48.0, 24.0 * T::from(sign))],
        Stretch::Lip(height) => vec![v(48.0, 0.0), v(48.0, T::from(height) / 100.0)],
        Stretch::Crack(kerb) => {
            vec![v(47.0, 0.0), v(47.0, -20.0), v(48.0, -20.0), v(48.0, kerb.into())]
        }
        Stretch::Kerb(sign) => vec![v(47.0, 0.0), v(48.0, 3.0 * T::from(sign))],
        Stretch::Pit => vec![v(28.0, 0.0), v(48.0, -30.0), v(68.0, 0.0)],
        Stretch::Dip => {
            vec![v(40.0, 0.0), v(40.0, -2.0), v(40.0 + body.x, -2.0), v(40.0 + body.x, 0.0)]
        }
        Stretch::LowCeiling => vec![v(48.0, 0.0), v(48.0, 4.0)],
        Stretch::Door => vec![v(70.0, 0.0), v(70.0, 1.0)],
        _ => vec![v(48.0, 0.0)],
    }
}
