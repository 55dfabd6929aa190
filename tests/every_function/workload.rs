//! A seeded workload, hashed by function. It uses no float function but the crate's own.

use std::collections::BTreeMap;
use std::fmt::Write;

use veer2d::shape::Rect;
use veer2d::{Dir, Mover, PathCursor, Real, Spring, Steering, Vec2, batch, circle_points};

use crate::catalogue::{Output, catalogue};
use crate::games::{self, Twist};

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((bits ^ (bits >> 31)) % limit as u64) as usize
    }

    /// A number of one of four kinds: a small fraction, a game's size, any size, or awkward.
    fn number<T: Real>(&mut self, kind: usize) -> T {
        let fraction = self.below(2_000_000_001) as f64 / 1e9 - 1.0;
        let exponents = if size_of::<T>() == 4 { 1023 - 150..1023 + 129 } else { 0..2047 };
        let exponent = exponents.start + self.below(exponents.len());
        let special = awkward()[self.below(awkward::<T>().len())];
        match kind {
            0 => literal(fraction * 1.5),
            1 => literal(fraction * 100.0),
            2 => literal(fraction * f64::from_bits((exponent as u64) << 52)),
            _ => special,
        }
    }

    /// Numbers that are all of one kind, or mostly so.
    fn numbers<T: Real>(&mut self, count: usize) -> Vec<T> {
        let (usual, mixed) = (self.below(4), self.below(2) == 0);
        let kinds: Vec<usize> = (0..count).map(|_| self.below(12)).collect();
        kinds
            .into_iter()
            .map(|kind| self.number(if mixed && kind < 4 { kind } else { usual }))
            .collect()
    }
}

pub fn literal<T: Real>(value: f64) -> T {
    T::from(value).unwrap()
}

/// The end of the range in which no NaN may appear.
pub fn ordinary_limit<T: Real>() -> T {
    literal(if size_of::<T>() == 4 { 1e18 } else { 1e150 })
}

pub fn awkward<T: Real>() -> [T; 12] {
    let (zero, one, huge, infinity) = (T::zero(), T::one(), ordinary_limit::<T>(), T::infinity());
    let (subnormal, tiny) = (T::min_positive_value() * T::epsilon(), literal(1e-30));
    [
        zero,
        -zero,
        subnormal,
        tiny,
        one,
        -one,
        huge,
        -huge,
        T::max_value(),
        infinity,
        -infinity,
        T::nan(),
    ]
}

/// FNV-1a over whole words, with a rotation so that high bits reach low ones. All NaNs are alike.
fn hash<T: Real>(values: &[T]) -> u64 {
    values.iter().fold(0xCBF2_9CE4_8422_2325, |hash, value| {
        let bits = if value.is_nan() { u64::MAX } else { value.to_f64().unwrap().to_bits() };
        (hash ^ bits).wrapping_mul(0x0100_0000_01B3).rotate_left(29)
    })
}

/// A line for each function, with its hashes for `f32` and `f64`.
pub fn report() -> String {
    let mut report = String::new();
    for ((name, single), (_, double)) in results::<f32>().into_iter().zip(results::<f64>()) {
        writeln!(report, "{name:<30} {:016x} {:016x}", hash(&single), hash(&double)).unwrap();
    }
    report
}

/// What each function gave. Each has a generator of its own, so that a new one disturbs no other.
fn results<T: Real>() -> BTreeMap<&'static str, Vec<T>> {
    let mut results = batches();
    for call in catalogue::<T>() {
        let (mut random, mut out) = (Random(1), Vec::new());
        for _ in 0..400 {
            (call.run)(&random.numbers(call.arity), &mut out);
            // The separator makes it matter which calls gave `None`.
            out.push(T::one());
        }
        assert!(results.insert(call.name, out).is_none(), "{} is listed twice", call.name);
    }
    results.extend(settling());
    results.insert("number_on_the_left", number_on_the_left());
    results.insert("simulation", simulation());
    results.extend(crate::levels::results());
    results.extend([
        ("Walker::walk (random games)", games::results(Twist::None, 200)),
        ("Walker::walk (random overlaps)", games::results(Twist::Overlaps, 30)),
        ("Walker::walk (random platforms)", games::results(Twist::Platforms, 150)),
    ]);
    results
}

fn batches<T: Real>() -> BTreeMap<&'static str, Vec<T>> {
    let (mut random, mut results) = (Random(2), BTreeMap::<_, Vec<T>>::new());
    for length in (0..70).chain([1000]) {
        let [xs, ys, steps, settings] =
            [length, length, length, 5].map(|count| random.numbers::<T>(count));
        let points: Vec<Vec2<T>> = xs.iter().zip(&ys).map(|(&x, &y)| Vec2::new(x, y)).collect();
        let targets: Vec<Vec2<T>> = points.iter().rev().copied().collect();
        let (center, step) = (Vec2::new(settings[0], settings[1]), settings[2]);

        let mut vectors = |name, call: &dyn Fn(&mut [Vec2<T>])| {
            let mut out = points.clone();
            call(&mut out);
            results.entry(name).or_default().extend(out.into_iter().flatten());
        };
        vectors("batch::move_towards", &|out| batch::move_towards(out, &targets, step));
        vectors("batch::move_towards_each", &|out| batch::move_towards_each(out, &targets, &steps));
        vectors("batch::lerp", &|out| batch::lerp(&points, &targets, &steps, out));
        vectors("batch::smoothstep", &|out| batch::smoothstep(&points, &targets, &steps, out));
        vectors("batch::normalize", &batch::normalize);
        vectors("batch::from_polar", &|out| batch::from_polar(&steps, &xs, out));
        vectors("batch::orbit_targets", &|out| {
            batch::orbit_targets(&points, center, settings[3], settings[4], out);
        });

        let mut scalars = |name, call: &dyn Fn(&mut Vec<T>)| {
            let mut out = xs.clone();
            call(&mut out);
            results.entry(name).or_default().extend(out);
        };
        scalars("batch::distances", &|out| batch::distances(&points, center, out));
        scalars("batch::distances_squared", &|out| batch::distances_squared(&points, center, out));
        scalars("batch::angles", &|out| batch::angles(&points, out));
        scalars("batch::within", &|out| {
            batch::within(&points, center, step, |index| out.push(literal(index as f64)))
        });
        scalars("batch::first_ray_hit", &|out| {
            let rects: Vec<_> =
                points.iter().map(|&point| Rect::from_min_size(point, [step, step])).collect();
            batch::first_ray_hit(center, center.yx(), &rects).write(out);
        });
        scalars("batch::nearest", &|out| {
            let found = [step, T::infinity()].map(|range| batch::nearest(&points, center, range));
            out.extend(found.map(|index| literal::<T>(index.unwrap_or(length) as f64)));
        });
    }
    results
}

/// `2.0 * v` and its kin, which generic code cannot call.
fn number_on_the_left<T: Real>() -> Vec<T> {
    macro_rules! results {
        ($float:ty) => {{
            let numbers = Random(9).numbers::<$float>(1200);
            let results = numbers.as_chunks().0.iter().flat_map(|&[number, x, y]| {
                let vector = Vec2::new(x, y);
                [
                    number + vector,
                    number - vector,
                    number * vector,
                    number / vector,
                    number * Dir::from_angle(x),
                ]
            });
            results.flatten().map(|result| T::from(result).unwrap()).collect()
        }};
    }
    if size_of::<T>() == 4 { results!(f32) } else { results!(f64) }
}

/// Crowds of every kind of number, each played for long enough that the ordinary ones come to rest.
fn settling<T: Real>() -> [(&'static str, Vec<T>); 2] {
    let (mut random, mut damped, mut sprung) = (Random(6), Vec::new(), Vec::new());
    for length in 0..40 {
        let [mut values, targets] = [(); 2].map(|()| {
            random
                .numbers::<T>(2 * length)
                .chunks(2)
                .map(|xy| Vec2::new(xy[0], xy[1]))
                .collect::<Vec<_>>()
        });
        let (mut positions, mut velocities) = (values.clone(), vec![Vec2::ZERO; length]);
        let spring = Spring::new(literal(3.0), literal((1 + length % 4) as f64 / 3.0));
        for _ in 0..200 {
            let dt = literal(random.below(34) as f64 / 1000.0);
            batch::damp(&mut values, &targets, literal(0.03), dt);
            batch::spring(spring, &mut positions, &mut velocities, &targets, dt);
            damped.extend(values.iter().copied().flatten());
            sprung.extend(positions.iter().chain(&velocities).copied().flatten());
        }
    }
    [("batch::damp", damped), ("batch::spring", sprung)]
}

/// 10,000 frames of a small game in which each part feeds the next, so that any slip spreads.
fn simulation<T: Real>() -> Vec<T> {
    let n = literal::<T>;
    let road: Vec<Vec2<T>> = circle_points(Vec2::ZERO, n(200.0), 7).collect();
    let mut swarm: Vec<Vec2<T>> = circle_points(Vec2::ONE, n(90.0), 9).collect();
    let (mut aims, mut cursor, mut facing) = (swarm.clone(), PathCursor::default(), Dir::X);
    let (mut hunter, mut velocity) = (Mover::new(Vec2::ZERO), Vec2::ZERO);
    let (mut camera, mut drift) = (Vec2::ZERO, Vec2::ZERO);
    let (mut random, mut out) = (Random(3), Vec::new());
    for _ in 0..10_000 {
        let dt = n(random.below(34) as f64 / 1000.0);
        let prey = cursor.advance_looped(&road, n(70.0) * dt).unwrap();
        let hit =
            veer2d::intercept(hunter.position(), prey.position, prey.direction * n(70.0), n(80.0));
        let goal = veer2d::follow_target(hit.unwrap().point, facing.angle(), Vec2::X * n(20.0));
        velocity = Steering::new(n(60.0), n(90.0)).seek(hunter.position(), velocity, goal, dt);
        hunter.translate(velocity * dt);
        (camera, drift) = Spring::new(n(0.7), n(0.4)).step(camera, drift, hunter.position(), dt);
        batch::orbit_targets(&swarm, camera, n(30.0), n(9.0), &mut aims);
        batch::move_towards(&mut swarm, &aims, n(120.0) * dt);
        let nearest = swarm[batch::nearest(&swarm, prey.position, T::infinity()).unwrap()];
        facing = facing.rotate_towards(nearest - camera, n(3.0) * dt);
        out.extend(veer2d::damp(camera, nearest, n(0.2), dt));
    }
    out
}
