//! Blending, motion and aiming.

use super::*;

fn cannot_steer<T: Real>(acceleration: T, dt: T) -> bool {
    dt <= T::zero() || acceleration <= T::zero() || (acceleration * dt).is_zero()
}

/// Plays two frames of a tween in each mode, and reads each with `read`.
fn play<T: Real, O>(tween: Tween<T, T>, dt: T, read: impl Fn(Tween<T, T>) -> O) -> Vec<O> {
    let mut seen = Vec::new();
    let modes = [
        (Repeat::Once, Ease::Linear),
        (Repeat::Loop, Ease::Linear),
        (Repeat::PingPong, Ease::ElasticOut),
    ];
    for (repeat, ease) in modes {
        let mut tween = tween.with_repeat(repeat).with_ease(ease);
        for _ in 0..2 {
            tween.advance(dt);
            seen.push(read(tween));
        }
    }
    seen
}

pub fn calls<T: Real>() -> Vec<Call<T>> {
    calls! {
        "Vec2::lerp" |x, y, a, b, t| v(x, y).lerp(v(a, b), t);
        "lerp" |from, to, t| F(lerp(from, to, t));
        "lerp_clamped" |from, to, t| F(lerp_clamped(from, to, t));
        "smoothstep" |from, to, t| F(smoothstep(from, to, t));
        "smoothstep_edges" |edge0, edge1, x| F(smoothstep_edges(edge0, edge1, x));
        "inverse_lerp" |from, to, value| F(inverse_lerp(from, to, value)), unless from == to;
        "remap" |value, a, b, from, to| F(remap(value, a, b, from, to)), unless a == b;
        "quadratic_bezier" |a, b, c, t| F(quadratic_bezier(a, b, c, t));
        "cubic_bezier" |a, b, c, d, t| F(cubic_bezier(a, b, c, d, t));
        "catmull_rom" |a, b, c, d, t| F(catmull_rom(a, b, c, d, t));
        "Ease::apply" |t| Ease::ALL[..33].iter().map(|ease| F(ease.apply(t))).collect::<Vec<_>>();
        "wrap" |value, min, max| F(wrap(value, min, max)), unless max <= min;
        "ping_pong" |value, length| F(ping_pong(value, length)), unless length <= T::zero();
        "dead_zone" |x, y, inner, outer| dead_zone(v(x, y), inner, outer),
            unless v(x, y).hypot() <= inner || is_zero(x, y);

        "move_towards" |from, to, step| F(move_towards(from, to, step)), unless step.is_zero();
        "Vec2::move_towards" |x, y, a, b, step| v(x, y).move_towards(v(a, b), step), unless step.is_zero();
        "chase" |x, y, a, b, range, step| chase(v(x, y), v(a, b), range, step),
            unless step.is_zero() || !v(x, y).is_within(v(a, b), range);
        "move_at_angle" |x, y, heading, distance| move_at_angle(v(x, y), heading, distance);
        "follow_target" |x, y, heading, a, b| follow_target(v(x, y), heading, v(a, b));
        "orbit_target" |x, y, a, b, radius, lead| orbit_target(v(x, y), v(a, b), radius, lead);
        "orbit_step" |x, y, radius, arc| orbit_step(v(x, y), radius, arc), unless radius <= T::zero();
        "circle_points" |x, y, radius| circle_points(v(x, y), radius, 7).collect::<Vec<_>>();

        "damp" |from, to, half_life, dt| F(damp(from, to, half_life, dt)), unless paused(dt);
        "damp_moving" |from, before, now, half_life, dt| F(damp_moving(from, before, now, half_life, dt)),
            unless paused(dt);
        "Spring::new" |hz, ratio| Vec2::from(Spring::new(hz, ratio).step(T::zero(), T::one(), T::zero(), T::one()));
        "Spring::critical" |time| Vec2::from(Spring::critical(time).step(T::zero(), T::one(), T::zero(), T::one()));
        "Spring::step" |hz, ratio, x, speed, to, dt| Vec2::from(Spring::new(hz, ratio).step(x, speed, to, dt)),
            unless paused(dt);

        "Tween::new" |from, to, time| F(Tween::new(from, to, time).value()), unless time <= T::zero();
        "Tween::advance" |from, to, time, dt| play(Tween::new(from, to, time), dt, |mut tween| F(tween.advance(dt))),
            unless time <= T::zero();
        "Tween::value" |from, to, time, dt| play(Tween::new(from, to, time), dt, |tween| F(tween.value())),
            unless time <= T::zero();
        "Tween::at" |from, to, time, dt| play(Tween::new(from, to, time), dt, |tween| F(tween.at(dt))),
            unless time <= T::zero();
        "Tween::progress" |time, dt| play(Tween::new(dt, dt, time), dt, |tween| F(tween.progress())),
            unless time <= T::zero();
        "Tween::is_finished" |time, dt| play(Tween::new(dt, dt, time), dt, |tween| tween.is_finished()),
            unless time <= T::zero();
        "Tween::with_repeat" |time, dt| play(Tween::new(dt, dt, time), dt, |tween| {
            [Repeat::Once, Repeat::Loop].into_iter().map(|repeat| F(tween.with_repeat(repeat).progress())).collect::<Vec<_>>()
        }), unless time <= T::zero();

        "Mover::translate" |x, y, a, b| {
            let mut mover = Mover::new(v(x, y));
            mover.translate(v(a, b));
            mover.translate(v(b, a));
            mover.position()
        };
        "Mover::move_towards" |x, y, a, b, step| {
            let mut mover = Mover::new(v(x, y));
            mover.translate(v(step, a));
            (mover.move_towards(v(a, b), step).map(F), mover.position())
        };
        "PathCursor::advance" |x, y, a, b, distance| {
            let (path, mut cursor) = ([v(x, y), v(a, b), v(a, b), v(y, a)], PathCursor::default());
            (cursor.advance(&path, distance), cursor.advance(&path, distance))
        };
        "PathCursor::advance_looped" |x, y, a, b, distance| {
            let (path, mut cursor) = ([v(x, y), v(a, b), v(a, b), v(y, a)], PathCursor::default());
            (cursor.advance_looped(&path, distance), cursor.advance_looped(&path, distance))
        };
        "Steering::seek" |speed, push, x, y, a, b, dt| Steering::new(speed, push).seek(v(x, y), v(a, b), v(b, y), dt),
            unless cannot_steer(push, dt);
        "Steering::flee" |speed, push, x, y, a, b, dt| Steering::new(speed, push).flee(v(x, y), v(a, b), v(b, y), dt),
            unless cannot_steer(push, dt);
        "Steering::arrive" |speed, push, x, y, a, b, dt| Steering::new(speed, push).arrive(v(x, y), v(a, b), v(b, y), dt),
            unless cannot_steer(push, dt);

        "Spring::frequency_hz" |hz| F(Spring::new(hz, T::one()).frequency_hz());
        "Spring::step_moving" |hz, ratio, x, speed, before, now, dt| {
            Vec2::from(Spring::new(hz, ratio).step_moving(x, speed, before, now, dt))
        }, unless paused(dt);
        "Spring::step_angle" |hz, ratio, x, speed, to, dt| Vec2::from(Spring::new(hz, ratio).step_angle(x, speed, to, dt)),
            unless paused(dt);
        "Tween::step" |from, to, time, dt| play(Tween::new(from, to, time), dt, |mut tween| {
            let step = tween.step(dt);
            (F(step.value), step.leftover.map(F))
        }), unless time <= T::zero();
        "Steering::steer" |speed, push, x, y, a, b, dt| Steering::new(speed, push).steer(v(x, y), v(a, b), dt),
            unless cannot_steer(push, dt);
        "Steering::arrival_velocity" |speed, push, x, y, a, b, dt| Steering::new(speed, push).arrival_velocity(v(x, y), v(a, b), dt);
        "separation" |x, y, a, b, radius| separation(v(x, y), [v(a, b), v(x, y), v(b, a)], radius);

        "nearest_by" |x, y, a, b, range| nearest_by([v(x, y), v(y, x)], v(a, b), range, |&point| point);
        "nearest" |x, y, a, b, range| nearest([v(x, y), v(y, x)], v(a, b), range);
        "intercept" |x, y, a, b, p, q, speed| intercept(v(x, y), v(a, b), v(p, q), speed).map(|hit| (F(hit.time), hit.point));
        "sweep_circle" |x, y, a, b, p, q, radius| sweep_circle(v(x, y), v(a, b), v(p, q), radius).map(F);
        "closest_point_on_segment" |x, y, a, b, p, q| closest_point_on_segment(v(x, y), v(a, b), v(p, q));
    }
}
