//! `Mover`.

use veer2d::Mover;

use crate::spec::support::*;

#[test]
fn a_mover_arrives_exactly_and_reports_the_unused_distance() {
    check((points(), points(), sized(0.5, 20.0), finite()), |(from, to, step, any_step)| {
        let mut mover = Mover::new(from);
        let (frames, unused) =
            (1..1000).find_map(|n| Some((n, mover.move_towards(to, step)?))).unwrap();
        assert_near(frames as T * step - unused, norm(to - from), 1000.0 * EPS);
        assert_same(mover.position(), to);
        assert_eq!(mover.move_towards(to, any_step), Some(any_step.max(0.0)));
        assert_eq!(mover, Mover::new(to));
    });
}

#[test]
fn a_mover_waits_for_a_zero_step_and_backs_off_for_a_negative_one() {
    check((vectors(ordinary()), points(), zeros()), |(at, nudge, zero)| {
        let mut mover = Mover::new(at);
        mover.translate(nudge);
        let before = mover;
        mover.move_towards(nudge, zero.x);
        mover.translate(zero);
        assert_eq!(mover, before);
        assert_same(mover.position(), before.position());
    });
    let mut mover = Mover::new(V::ZERO);
    assert_eq!((mover.move_towards(V::X, -2.0), mover.position()), (None, v(-2.0, 0.0)));
}

#[test]
fn a_mover_remembers_what_a_huge_step_rounded_away() {
    check((points(), sized(1e3, 1e6)), |(at, far)| {
        let mut mover = Mover::new(at);
        mover.translate(V::splat(far / EPS / 1e3));
        mover.move_towards(mover.position(), 0.0);
        // What the position could not hold is still the distance to it.
        let lost = norm(mover.position() - far / EPS / 1e3 - at);
        let unused = mover.move_towards(mover.position(), 2000.0).unwrap();
        assert_near(2000.0 - unused, lost, 2000.0 * EPS);
    });
}

#[test]
fn a_mover_does_not_lose_small_steps() {
    let mut mover = Mover::new(v(10_000.0, 10_000.0));
    (0..1000).for_each(|_| _ = mover.move_towards(v(10_100.0, 10_010.0), 0.0004));
    assert!(mover.position().abs_diff_eq(v(10_000.398, 10_000.04), 0.001));
}
