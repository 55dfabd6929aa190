//! The loops that a game would write, shared by every contender.
//!
//! With `FENCED`, a compiler fence in the body stops the loop from vectorising, as the rest of a
//! unit's update usually does. The loops are not inlined, so that each is compiled on its own and
//! knows that its slices do not overlap.

use std::hint::black_box;
use std::sync::atomic::{Ordering, compiler_fence};

/// `out[i] = f(a[i], b[i])`, as a benchmark.
pub fn map<const FENCED: bool, A: Copy, B: Copy, R: Copy + Default>(
    a: &[A],
    b: &[B],
    f: impl Fn(A, B) -> R + Copy,
) -> impl FnMut() {
    #[inline(never)]
    fn run<const FENCED: bool, A: Copy, B: Copy, R>(
        a: &[A],
        b: &[B],
        out: &mut [R],
        f: impl Fn(A, B) -> R,
    ) {
        for ((out, &a), &b) in out.iter_mut().zip(a).zip(b) {
            *out = f(a, b);
            if FENCED {
                compiler_fence(Ordering::SeqCst);
            }
        }
    }
    let mut out = vec![R::default(); a.len()];
    move || run::<FENCED, _, _, _>(black_box(a), black_box(b), black_box(&mut out), black_box(f))
}

/// `out[i] = f(a[i], b[i], t[i])`, as a benchmark.
pub fn map_three<const FENCED: bool, V: Copy + Default, T: Copy>(
    a: &[V],
    b: &[V],
    t: &[T],
    f: impl Fn(V, V, T) -> V + Copy,
) -> impl FnMut() {
    #[inline(never)]
    fn run<const FENCED: bool, V: Copy, T: Copy>(
        (a, b, t): (&[V], &[V], &[T]),
        out: &mut [V],
        f: impl Fn(V, V, T) -> V,
    ) {
        for (((out, &a), &b), &t) in out.iter_mut().zip(a).zip(b).zip(t) {
            *out = f(a, b, t);
            if FENCED {
                compiler_fence(Ordering::SeqCst);
            }
        }
    }
    let mut out = vec![V::default(); t.len()];
    move || run::<FENCED, _, _>(black_box((a, b, t)), black_box(&mut out), black_box(f))
}

/// `out[i] = f([a[i], b[i], c[i], d[i]], t[i])`, as a benchmark.
pub fn map_four<const FENCED: bool, V: Copy + Default>(
    slices: &[Vec<V>; 4],
    t: &[f32],
    f: impl Fn([V; 4], f32) -> V + Copy,
) -> impl FnMut() {
    #[inline(never)]
    fn run<const FENCED: bool, V: Copy>(
        [a, b, c, d]: &[Vec<V>; 4],
        t: &[f32],
        out: &mut [V],
        f: impl Fn([V; 4], f32) -> V,
    ) {
        let fours = a.iter().zip(b).zip(c).zip(d).map(|(((&a, &b), &c), &d)| [a, b, c, d]);
        for ((out, four), &t) in out.iter_mut().zip(fours).zip(t) {
            *out = f(four, t);
            if FENCED {
                compiler_fence(Ordering::SeqCst);
            }
        }
    }
    let mut out = vec![V::default(); t.len()];
    move || run::<FENCED, _>(black_box(slices), black_box(t), black_box(&mut out), black_box(f))
}

/// `f(&mut a[i])`, for a state too large to copy.
#[inline(never)]
pub fn for_each<A>(a: &mut [A], f: impl Fn(&mut A)) {
    a.iter_mut().for_each(f);
}

/// `a[i] = f(a[i], b[i])`.
#[inline(never)]
pub fn update<A: Copy, B: Copy>(a: &mut [A], b: &[B], f: impl Fn(A, B) -> A) {
    for (a, &b) in a.iter_mut().zip(b) {
        *a = f(*a, b);
    }
}

/// `a[i] = f(a[i], b[i], c[i])`.
#[inline(never)]
pub fn update_each<A: Copy, C: Copy>(a: &mut [A], b: &[A], c: &[C], f: impl Fn(A, A, C) -> A) {
    for ((a, &b), &c) in a.iter_mut().zip(b).zip(c) {
        *a = f(*a, b, c);
    }
}

/// Calls `work` with a step that changes sign each time, so that units never reach their targets.
pub fn to_and_fro(mut work: impl FnMut(f32)) -> impl FnMut() {
    let mut step: f32 = 0.01;
    move || {
        step = -step;
        work(black_box(step));
    }
}
