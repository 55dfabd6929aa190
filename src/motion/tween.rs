//! An animation between two values over a fixed time.

use crate::blend::cycle::{ping_pong, wrap};
use crate::blend::ease::Ease;
use crate::blend::interpolate::lerp;
use crate::number::Real;
use crate::number::compare::{at_least, at_most, clamp_setting};
use crate::vec2::Value;

/// What a [`Tween`] does when it reaches its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Repeat {
    /// Stays there.
    #[default]
    Once,
    /// Jumps back to the start, and plays again.
    Loop,
    /// Plays backwards to the start, taking the duration once more, and so on.
    PingPong,
}

/// Moves a float or a vector from one value to another in a fixed time.
///
/// It ends on its target bit for bit. A repeating tween carries leftover time into the next lap,
/// and keeps its pace however long it runs.
///
/// ```
/// use veer2d::{Ease, Tween, vec2};
///
/// let mut slide = Tween::new(vec2(0.0, 0.0), vec2(80.0, 0.0), 2.0).with_ease(Ease::QuadOut);
/// assert_eq!(slide.advance(1.0), vec2(60.0, 0.0));
/// assert_eq!(slide.advance(5.0), vec2(80.0, 0.0));
/// assert!(slide.is_finished());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tween<X, T = f32> {
    pub(crate) from: X,
    pub(crate) to: X,
    pub(crate) duration: T,
    /// Seconds into the current cycle. In `f32`, a long tween would round each `dt` noticeably.
    pub(crate) elapsed: f64,
    pub(crate) ease: Ease,
    pub(crate) repeat: Repeat,
}

/// Where a [`Tween`] is after a [`step`](Tween::step).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TweenStep<X, T = f32> {
    /// The new value.
    pub value: X,
    /// `Some` of the time that was not needed, once the tween is finished.
    pub leftover: Option<T>,
}

impl<X, T: Real> Tween<X, T> {
    /// A linear tween that plays once. With a `duration` of 0 or less it is already finished.
    #[inline]
    #[must_use]
    pub fn new<K>(from: X, to: X, duration: T) -> Self
    where
        X: Value<T, K>,
    {
        let duration = clamp_setting(duration);
        Self { from, to, duration, elapsed: 0.0, ease: Ease::Linear, repeat: Repeat::Once }
    }

    /// Sets the curve.
    #[inline]
    #[must_use]
    pub fn with_ease(self, ease: Ease) -> Self {
        Self { ease, ..self }
    }

    /// Sets what happens at the end. A tween without duration is finished whatever this says.
    ///
    /// The value stays where it is. A ping-pong on its way back goes forwards again from there.
    ///
    /// ```
    /// # use veer2d::{Repeat, Tween};
    /// let mut bob = Tween::new(0.0, 8.0, 1.0).with_repeat(Repeat::PingPong);
    /// assert_eq!([bob.advance(0.75), bob.advance(0.75), bob.advance(0.75)], [6.0, 4.0, 2.0]);
    /// ```
    #[inline]
    #[must_use]
    pub fn with_repeat(mut self, repeat: Repeat) -> Self {
        let duration = self.duration.widen();
        if repeat != Repeat::PingPong && duration > 0.0 {
            // The end of a loop is its start, so a loop gets no further than just short of it.
            let end = if repeat == Repeat::Loop { duration.next_down() } else { duration };
            self.elapsed = at_most(ping_pong(self.elapsed, duration), end);
        }
        Self { repeat, ..self }
    }

    /// Lets `dt` seconds pass, and returns the new value. A `dt` of 0 or less changes nothing.
    ///
    /// A tween that plays once ends when no more than rounding is left of its time, so that n steps
    /// of the nth part of its duration end on step n.
    /// After a NaN `dt` the value stays NaN, and the tween never finishes.
    ///
    /// ```
    /// # use veer2d::Tween;
    /// let mut fade = Tween::new(1.0, 0.0, 2.0);
    /// assert_eq!([fade.advance(0.5), fade.advance(-9.0)], [0.75, 0.75]);
    /// ```
    #[inline(always)]
    pub fn advance<K>(&mut self, dt: T) -> X
    where
        X: Value<T, K>,
    {
        let dt = clamp_setting(dt).widen();
        let elapsed = self.elapsed + dt;
        let duration = self.duration.widen();
        // Most steps stay well short of the end.
        let progress = if elapsed + dt < duration {
            self.elapsed = elapsed;
            T::narrow(elapsed / duration)
        } else {
            self.advance_near_end(dt)
        };
        lerp(self.from, self.to, self.ease.apply(progress))
    }

    /// [`advance`](Self::advance) that hands on unused time, so that chained tweens do not drift.
    ///
    /// A finished tween hands on all of `dt`, and one that repeats never any.
    ///
    /// ```
    /// # use veer2d::Tween;
    /// let (mut rise, mut fall) = (Tween::new(0.0, 8.0, 1.0), Tween::new(8.0, 0.0, 1.0));
    /// let unused = rise.step(1.25).leftover.unwrap();
    /// assert_eq!(fall.step(unused).value, 6.0);
    /// ```
    #[inline]
    pub fn step<K>(&mut self, dt: T) -> TweenStep<X, T>
    where
        X: Value<T, K>,
    {
        let unused = clamp_setting(dt).widen() - (self.duration.widen() - self.elapsed);
        let value = self.advance(dt);
        TweenStep { value, leftover: self.is_finished().then(|| T::narrow(at_least(unused, 0.0))) }
    }

    /// The current value.
    #[inline]
    #[must_use]
    pub fn value<K>(&self) -> X
    where
        X: Value<T, K>,
    {
        lerp(self.from, self.to, self.ease.apply(self.progress()))
    }

    /// The value `time` seconds after the start, wherever the tween is now. Negative counts as 0.
    ///
    /// ```
    /// # use veer2d::{Repeat, Tween};
    /// assert_eq!(Tween::new(0.0, 8.0, 1.0).with_repeat(Repeat::Loop).at(100.25), 2.0);
    /// ```
    #[doc(alias = "sample")]
    #[inline]
    #[must_use]
    pub fn at<K>(&self, time: T) -> X
    where
        X: Value<T, K>,
    {
        Self { elapsed: 0.0, ..*self }.advance(time)
    }

    /// How far the tween is from its start to its end, from 0 to 1, before easing.
    ///
    /// It falls again on the way back of a [`Repeat::PingPong`]. Without duration it is 1.
    ///
    /// ```
    /// # use veer2d::{Ease, Tween};
    /// let mut tween = Tween::new(0.0, 9.0, 4.0).with_ease(Ease::CubicIn);
    /// tween.advance(1.0);
    /// assert_eq!(tween.progress(), 0.25);
    /// ```
    #[inline]
    #[must_use]
    pub fn progress(&self) -> T {
        if self.duration == T::ZERO {
            return T::ONE;
        }
        let duration = self.duration.widen();
        T::narrow(ping_pong(self.elapsed, duration) / duration)
    }

    /// Whether the tween has stopped at its end. One that repeats and has a duration never does.
    ///
    /// ```
    /// # use veer2d::Tween;
    /// assert!(Tween::new(0.0, 1.0, 0.0).is_finished());
    /// assert!(!Tween::new(0.0, 1.0, 0.5).is_finished());
    /// ```
    #[inline]
    #[must_use]
    pub fn is_finished(&self) -> bool {
        self.duration == T::ZERO || (self.repeat == Repeat::Once && self.progress() == T::ONE)
    }

    /// The value at the start.
    #[inline]
    #[must_use]
    pub fn start(&self) -> X
    where
        X: Copy,
    {
        self.from
    }

    /// The value at the end.
    #[inline]
    #[must_use]
    pub fn end(&self) -> X
    where
        X: Copy,
    {
        self.to
    }

    /// The seconds from the start to the end.
    #[inline]
    #[must_use]
    pub fn duration(&self) -> T {
        self.duration
    }

    /// The curve.
    #[inline]
    #[must_use]
    pub fn ease(&self) -> Ease {
        self.ease
    }

    /// What happens at the end.
    #[inline]
    #[must_use]
    pub fn repeat(&self) -> Repeat {
        self.repeat
    }

    /// Lets `dt` pass where the tween may finish, wrap or turn back, and returns its progress.
    #[cold]
    fn advance_near_end(&mut self, dt: f64) -> T {
        self.elapsed = if self.ends_by_rounding(dt) {
            self.duration.widen()
        } else {
            self.within_cycle(self.elapsed + dt)
        };
        self.progress()
    }

    /// Whether a step of `dt` leaves only what rounding took from it and from the steps before it.
    #[inline]
    fn ends_by_rounding(&self, dt: f64) -> bool {
        let duration = self.duration.widen();
        let left = duration - (self.elapsed + dt);
        // The duration and `dt` were rounded to `T`, and the sum once for each step.
        let rounding = || duration * (2.0 * T::epsilon().widen() + duration / dt * f64::EPSILON);
        self.repeat == Repeat::Once
            && left < dt / 2.0
            && self.elapsed > 0.0
            && dt > 0.0
            && left <= rounding()
    }

    /// The time after which the tween ends, or is back where it began.
    #[inline]
    pub(crate) fn cycle(&self) -> f64 {
        self.duration.widen() * if self.repeat == Repeat::PingPong { 2.0 } else { 1.0 }
    }

    /// Takes whole cycles out of a time, so that it never grows large enough to round away a `dt`.
    #[inline]
    pub(crate) fn within_cycle(&self, time: f64) -> f64 {
        let cycle = self.cycle();
        if self.repeat == Repeat::Once || cycle == 0.0 {
            at_most(time, cycle)
        } else {
            wrap(at_most(time, f64::MAX), 0.0, cycle)
        }
    }
}
