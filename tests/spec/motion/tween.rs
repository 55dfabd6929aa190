//! `Tween`.

use veer2d::{Repeat, Tween};

use crate::spec::support::*;

#[test]
fn a_tween_ends_on_its_target_and_stays() {
    let ends = (vectors(ordinary()), vectors(ordinary()));
    check((ends, eases(), sized(1e-3, 1e4), 1..40_u8), |((from, to), ease, duration, frames)| {
        let mut tween = Tween::new(from, to, duration).with_ease(ease);
        assert_eq!((tween.value(), tween.progress()), (from, 0.0));
        let dt = duration / (T::from(frames) - 0.5);
        for _ in 0..frames {
            assert!(!tween.is_finished());
            tween.advance(dt);
        }
        let finished = tween;
        assert_same(tween.advance(T::INFINITY), to);
        assert!(tween.is_finished() && tween == finished);
    });
}

fn repeats() -> impl Strategy<Value = Repeat> {
    proptest::sample::select(&[Repeat::Once, Repeat::Loop, Repeat::PingPong][..])
}

#[test]
fn a_tween_without_duration_is_finished() {
    check(
        (points(), points(), finite(), repeats(), finite()),
        |(from, to, duration, repeat, dt)| {
            let mut tween = Tween::new(from, to, -duration.abs()).with_repeat(repeat);
            assert_eq!([tween.value(), tween.at(dt), tween.advance(dt)], [to; 3]);
            assert!(tween.is_finished() && tween.progress() == 1.0);
        },
    );
}

#[test]
fn a_tween_counts_laps_like_whole_numbers_and_ignores_pauses() {
    check(
        (repeats(), 1..9_u32, vec_of(0..40_u32, 1..20), finite()),
        |(repeat, period, ticks, pause)| {
            let mut tween = Tween::new(0.0, period as T, period as T).with_repeat(repeat);
            let mut time = 0;
            for tick in ticks {
                time += tick;
                let expected = match repeat {
                    Repeat::Once => time.min(period),
                    Repeat::Loop => time % period,
                    _ => period - (time % (2 * period)).abs_diff(period),
                };
                assert_near(tween.advance(tick as T), expected as T, 16.0 * EPS);
                assert_same(tween.at(time as T), tween.value());
                assert_eq!(tween.is_finished(), repeat == Repeat::Once && time >= period);
                let before = tween;
                tween.advance(-pause.abs());
                assert_eq!(tween, before);
            }
        },
    );
}

#[test]
fn a_tween_keeps_its_pace_after_hours() {
    for (repeat, duration) in
        [(Repeat::Loop, 4.0), (Repeat::PingPong, 4.0), (Repeat::Once, 72_000.0)]
    {
        let mut tween = Tween::new(0.0, duration, duration).with_repeat(repeat);
        let start = tween.advance(36_000.0);
        (0..1024).for_each(|_| _ = tween.advance(1.0 / 1024.0));
        assert_near(tween.value(), start + 1.0, duration * EPS);
    }
}

#[test]
fn a_looping_tween_keeps_leftover_time() {
    let mut tween = Tween::<T, T>::new(0.0, 1.0, 1.0).with_repeat(Repeat::Loop);
    (0..4).for_each(|_| _ = tween.advance(0.3));
    assert_close([tween.progress()], [0.2]);
}

#[test]
fn n_steps_of_the_nth_part_of_a_duration_end_on_step_n() {
    let frames = |duration: T, dt: T| {
        let mut timer = Tween::new(0.0, 1.0, duration);
        (1..).find(|_| timer.advance(dt) == 1.0 && timer.is_finished())
    };
    assert_eq!(frames(0.2, 0.02), Some(10));
    check_n(300, (sized(1e-3, 1e3), prop_oneof![1..30_u16, 1..2000_u16]), |(time, n)| {
        assert_eq!(frames(time, time / T::from(n)), Some(n));
        assert_eq!(frames(time * T::from(n), time), Some(n));
        assert_eq!(frames(time * (1.0 + 1e-5), time / T::from(n)), Some(n + 1));
    });
}

#[test]
fn a_change_of_mode_does_not_move_the_value() {
    let mut bob = Tween::<T, T>::new(0.0, 10.0, 1.0).with_repeat(Repeat::PingPong);
    bob.advance(1.75);
    assert_eq!(bob.with_repeat(Repeat::Once).value(), 2.5);

    let times = prop_oneof![between(0.0, 5.0), (0..5_u8).prop_map(T::from)];
    check((repeats(), repeats(), times), |(before, after, time)| {
        let mut tween = Tween::<T, T>::new(0.0, 1.0, 1.0).with_repeat(before);
        let value = tween.advance(time);
        // A loop has no end to be at, so there it is one `f64` short of it.
        assert_near(tween.with_repeat(after).value(), value, f64::EPSILON as T / 2.0);
        assert_eq!(tween.with_repeat(before), tween);
    });
}

/// The frame in which a chain of tweens ends.
fn frames_of_chain(durations: &[T], frames: impl Iterator<Item = T>) -> usize {
    let mut tweens: Vec<_> =
        durations.iter().map(|&duration| Tween::new(0.0, 1.0, duration)).collect();
    let is_over =
        |dt| tweens.iter_mut().try_fold(dt, |left, tween| tween.step(left).leftover).is_some();
    1 + frames.map(is_over).position(|is_over| is_over).unwrap()
}

#[test]
fn chained_tweens_do_not_drift() {
    assert_eq!(frames_of_chain(&[0.05; 10], std::iter::repeat(0.016)), 32);
    check_n(200, (vec_of(between(0.0, 0.2), 1..20), clocks(10.0, 240.0)), |(durations, clock)| {
        let (frames, total) = (
            frames_of_chain(&durations, clock.frames()),
            durations.iter().copied().map(wide).sum::<f64>(),
        );
        let time = |frames: usize| clock.frames().take(frames).map(wide).sum::<f64>();
        // Each of up to 20 handovers rounds a time of under 0.2, and the sums round too.
        let rounding = 20.0 * wide(EPS) + 1e-12;
        assert!(time(frames - 1) <= total + rounding && time(frames) >= total - rounding);
    });
}

#[test]
fn a_step_is_an_advance_and_only_a_finished_tween_hands_on_time() {
    check((repeats(), eases(), between(-1.0, 5.0)), |(repeat, ease, dt)| {
        let mut tween = Tween::new(V::X, V::Y, 2.0).with_repeat(repeat).with_ease(ease);
        assert_eq!(
            (tween.start(), tween.end(), tween.duration(), tween.ease(), tween.repeat()),
            (V::X, V::Y, 2.0, ease, repeat)
        );
        let (expected, step) = ({ tween }.advance(dt), tween.step(dt));
        assert_eq!(
            (step.value, step.leftover),
            (expected, (repeat == Repeat::Once && dt >= 2.0).then_some(dt - 2.0))
        );
    });
}
