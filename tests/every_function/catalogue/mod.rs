//! Every public float function, as a call from a list of floats to a list of floats.
//!
//! `None` and `false` give an empty list. Functions of a `Value` work per component, so most are
//! listed in their scalar form, which keeps the number of arguments down. The entry of a released
//! function is never edited, because its hash would change.

use veer2d::*;

/// No call takes more arguments than this.
pub const MOST_ARGUMENTS: usize = 7;

pub struct Call<T> {
    /// The function's path from the crate's root, or from its type.
    pub name: &'static str,
    pub arity: usize,
    pub run: fn(&[T], &mut Vec<T>),
    /// Whether the docs state a result for these arguments that holds even if one of them is NaN.
    pub has_fallback: fn(&[T]) -> bool,
}

/// A result that can be flattened into floats.
pub trait Output<T> {
    fn write(self, out: &mut Vec<T>);
}

/// A single float. A bare `T` could not have an impl of its own beside the others.
pub struct F<T>(pub T);

impl<T> Output<T> for F<T> {
    fn write(self, out: &mut Vec<T>) {
        out.push(self.0);
    }
}

impl<T> Output<T> for Vec2<T> {
    fn write(self, out: &mut Vec<T>) {
        out.extend(self);
    }
}

impl<T: Real> Output<T> for Dir<T> {
    fn write(self, out: &mut Vec<T>) {
        self.to_vec2().write(out);
    }
}

impl<T: Real> Output<T> for bool {
    fn write(self, out: &mut Vec<T>) {
        out.extend(self.then(T::one));
    }
}

impl<T: Real> Output<T> for usize {
    fn write(self, out: &mut Vec<T>) {
        out.extend(T::from(self));
    }
}

impl<T> Output<T> for PathStep<Vec2<T>, T> {
    fn write(self, out: &mut Vec<T>) {
        (self.position, (self.direction, self.leftover.map(F))).write(out);
    }
}

impl<T, O: Output<T>> Output<T> for Option<O> {
    fn write(self, out: &mut Vec<T>) {
        self.into_iter().for_each(|output| output.write(out));
    }
}

impl<T, O: Output<T>> Output<T> for Vec<O> {
    fn write(self, out: &mut Vec<T>) {
        self.into_iter().for_each(|output| output.write(out));
    }
}

impl<T, A: Output<T>, B: Output<T>> Output<T> for (A, B) {
    fn write(self, out: &mut Vec<T>) {
        self.0.write(out);
        self.1.write(out);
    }
}

/// Lists calls as `"name" |arguments| result, unless fallback;`.
macro_rules! calls {
    ($($name:literal |$($argument:ident),*| $result:expr $(, unless $fallback:expr)?;)*) => {
        vec![$(Call {
            name: $name,
            arity: [$(stringify!($argument)),*].len(),
            run: |arguments, out| {
                let &[$($argument),*] = arguments else { unreachable!() };
                Output::write($result, out);
            },
            #[allow(unused_variables, reason = "a fallback depends on only some arguments")]
            has_fallback: |arguments| {
                let &[$($argument),*] = arguments else { unreachable!() };
                false $(|| $fallback)?
            },
        },)*]
    };
}

mod curves;
mod motion;
mod scalars;
mod shapes;
mod spatial;
mod vectors;
mod walking;
mod world;

fn v<T>(x: T, y: T) -> Vec2<T> {
    Vec2::new(x, y)
}

fn is_zero<T: Real>(x: T, y: T) -> bool {
    x.is_zero() && y.is_zero()
}

fn paused<T: Real>(dt: T) -> bool {
    dt <= T::zero()
}

/// The functions that follow IEEE 754, and so may make NaN from ordinary input.
pub const FOLLOW_IEEE: &[&str] = &[
    "operators",
    "Vec2::recip",
    "Vec2::div_euclid",
    "Vec2::rem_euclid",
    "math::ln",
    "math::log2",
    "math::powf",
];

pub fn catalogue<T: Real>() -> Vec<Call<T>> {
    [
        vectors::calls,
        motion::calls,
        shapes::calls,
        world::calls,
        scalars::calls,
        curves::calls,
        walking::calls,
        spatial::calls,
    ]
    .into_iter()
    .flat_map(|calls| calls())
    .collect()
}
