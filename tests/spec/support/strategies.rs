//! Floats and vectors of every size. Uniform ranges alone would never reach the hard cases.

use proptest::num::u64::ANY as ANY_BITS;
use proptest::sample::select;
use veer2d::Ease;

use super::*;

/// The sizes that games use, with whole numbers and zero among them.
pub fn everyday() -> impl Strategy<Value = T> + Clone {
    prop_oneof![3 => between(-100.0, 100.0), 1 => (-4..=4_i8).prop_map(T::from)]
}

pub fn between(low: T, high: T) -> impl Strategy<Value = T> + Clone {
    low..=high
}

/// Positive numbers whose logarithms are spread evenly.
pub fn sized(low: T, high: T) -> impl Strategy<Value = T> + Clone {
    (wide(low).ln()..wide(high).ln()).prop_map(move |log| (log.exp() as T).clamp(low, high))
}

/// Numbers up to `±limit`: zeros, subnormals, the edges of the range that squares, and every size.
pub fn up_to(limit: T) -> impl Strategy<Value = T> + Clone {
    let (least, most) = (T::MIN_POSITIVE.sqrt(), T::MAX.sqrt());
    let size = prop_oneof![
        2 => select(vec![0.0, 0.0, TINY, T::MIN_POSITIVE, least, 1.0, least.recip(), limit]),
        1 => sized(least / 8.0, least * 8.0),
        1 => sized(most / 8.0, most * 8.0),
        4 => sized(TINY, limit),
        3 => everyday().prop_map(T::abs),
    ];
    (size, any::<bool>())
        .prop_map(move |(size, minus)| size.min(limit) * if minus { -1.0 } else { 1.0 })
}

pub fn finite() -> impl Strategy<Value = T> + Clone {
    up_to(T::MAX)
}

pub fn ordinary() -> impl Strategy<Value = T> + Clone {
    up_to(ORDINARY)
}

/// Any float at all.
pub fn any_float() -> impl Strategy<Value = T> + Clone {
    prop_oneof![
        8 => finite(),
        1 => select(vec![T::INFINITY, T::NEG_INFINITY, T::NAN]),
        1 => ANY_BITS.prop_map(|bits| T::from_bits(num_traits::AsPrimitive::as_(bits))),
    ]
}

/// Vectors of such numbers. Half have components of like size, so that both matter.
pub fn vectors(number: impl Strategy<Value = T> + Clone) -> impl Strategy<Value = V> + Clone {
    prop_oneof![
        (number.clone(), number.clone()).prop_map(V::from),
        (number, between(-1.0, 1.0), any::<bool>()).prop_map(|(size, slope, steep)| {
            if steep { v(size * slope, size) } else { v(size, size * slope) }
        }),
    ]
}

/// Points of the sizes that games use.
pub fn points() -> impl Strategy<Value = V> + Clone {
    vectors(everyday())
}

/// Vectors that have a direction, and a length that fits in `T`.
pub fn nonzero() -> impl Strategy<Value = V> + Clone {
    vectors(up_to(T::MAX / 2.0)).prop_map(|a| if a == V::ZERO { V::X } else { a })
}

/// Both zeros in both components.
pub fn zeros() -> impl Strategy<Value = V> + Clone {
    select(vec![v(0.0, 0.0), v(-0.0, 0.0), v(0.0, -0.0), v(-0.0, -0.0)])
}

pub fn angles() -> impl Strategy<Value = T> + Clone {
    prop_oneof![4 => between(-7.0, 7.0), 1 => (-4..=4_i8).prop_map(|k| T::from(k) * PI / 2.0)]
}

/// Powers of two by which a whole scene can be scaled without changing its answer.
pub fn scales() -> impl Strategy<Value = T> {
    let most = T::MAX_EXP - 40;
    prop_oneof![Just(0), -most..most].prop_map(|exponent| (2.0 as T).powi(exponent))
}

pub fn eases() -> impl Strategy<Value = Ease> {
    proptest::sample::select(Ease::ALL)
}

/// Two places whose distance fits in `T`.
pub fn trips() -> impl Strategy<Value = (V, V)> {
    let place = vectors(up_to(T::MAX / 8.0));
    prop_oneof![
        (place.clone(), place.clone()),
        (place.clone(), between(-1.0, 1.0)).prop_map(|(a, share)| (a, a.perp() * share)),
        (zeros(), place),
    ]
}

/// Frame times that repeat without end, each within a third of their mean.
#[derive(Clone, Debug)]
pub struct Clock(Vec<T>);

impl Clock {
    pub fn steady(fps: T) -> Self {
        Self(vec![1.0 / fps])
    }

    pub fn frames(&self) -> impl Iterator<Item = T> {
        self.0.iter().copied().cycle()
    }

    pub fn shortest(&self) -> T {
        self.0.iter().copied().fold(T::MAX, T::min)
    }
}

/// Uneven clocks of about `slowest` to `fastest` frames a second. The extremes come often.
pub fn clocks(slowest: T, fastest: T) -> impl Strategy<Value = Clock> + Clone {
    let share = prop_oneof![between(2.0 / 3.0, 4.0 / 3.0), select(vec![2.0 / 3.0, 1.0, 4.0 / 3.0])];
    (sized(slowest, fastest), vec_of(share, 1..12))
        .prop_map(|(fps, shares)| Clock(shares.iter().map(|share| share / fps).collect()))
}

/// The fixed steps that games use.
pub fn steady_clocks() -> impl Strategy<Value = Clock> + Clone {
    select(vec![30.0, 50.0, 60.0, 60.0, 120.0, 144.0, 240.0]).prop_map(Clock::steady)
}

/// Where a motion ends: at the origin, on an axis, among the sizes of games, or far out.
pub fn targets() -> impl Strategy<Value = V> + Clone {
    prop_oneof![zeros(), points(), points().prop_map(|point| point * 100.0)]
}
