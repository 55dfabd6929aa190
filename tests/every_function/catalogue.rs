//! Every public float function, as a call from a list of floats to a list of floats.
//!
//! `None` and `false` give an empty list. Functions of a `Value` work per component, so most are
//! listed in their scalar form, which keeps the number of arguments down.

use veer2d::*;

/// No call takes more arguments than this.
pub const MOST_ARGUMENTS: usize = 7;

pub struct Call<T> {
    pub family: &'static str,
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

/// Lists calls as `family { |arguments| result, unless fallback; ... }`.
macro_rules! calls {
    ($($family:literal { $(|$($argument:ident),*| $result:expr $(,
                unless $fallback:expr)?;)* })*) => {
        vec![$($(Call {
            family: $family,
            name: stringify!($result),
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
        },)*)*]
    };
}

fn v<T>(x: T, y: T) -> Vec2<T> {
    Vec2::new(x, y)
}

fn is_zero<T: Real>(x: T, y: T) -> bool {
    x.is_zero() && y.is_zero()
}

fn paused<T: Real>(dt: T) -> bool {
    dt <= T::zero()
}

fn cannot_steer<T: Real>(acceleration: T, dt: T) -> bool {
    dt <= T::zero() || acceleration <= T::zero() || (acceleration * dt).is_zero()
}

/// Plays two frames of a tween.
fn play<T: Real>(mut tween: Tween<T, T>, dt: T) -> impl Output<T> {
    let values = vec![F(tween.advance(dt)), F(tween.advance(dt)), F(tween.at(dt))];
    (values, (F(tween.progress()), tween.is_finished()))
}

/// The family whose functions follow IEEE 754, and so may make NaN from ordinary input.
pub const OPERATORS: &str = "operators";

pub fn catalogue<T: Real>() -> Vec<Call<T>> {
    calls! {
        "operators" {
            |x, y, a, b| vec![v(x, y) + v(a, b), v(x, y) - v(a, b), v(x, y) * v(a, b), -v(x, y)];
            |x, y, a, b| vec![v(x, y) / v(a, b), v(x, y) % v(a, b), v(x, y).recip()];
            |x, y, a, b| (v(x, y).div_euclid(v(a, b)), v(x, y).rem_euclid(v(a, b)));
        }
        "components" {
            |x, y, a, b| v(x, y).min(v(a, b));
            |x, y, a, b| v(x, y).max(v(a, b));
            |x, a, b| Vec2::splat(x).clamp(Vec2::splat(a), Vec2::splat(b));
            |x, y| F(v(x, y).min_element());
            |x, y| F(v(x, y).max_element());
            |x, y| v(v(x, y).element_sum(), v(x, y).element_product());
            |x, y| v(x, y).abs();
            |x, y| v(x, y).sign();
            |x, y| [Vec2::floor, Vec2::ceil, Vec2::round, Vec2::trunc, Vec2::fract].map(|f| f(v(x, y))).to_vec();
            |x, y| v(x, y).copysign(v(T::one(), -T::one()));
            |x, y, step| v(x, y).snap(step);
            |x, y, a, b| v(x, y).midpoint(v(a, b));
            |x, y, a, tolerance| v(x, y).abs_diff_eq(v(a, y), tolerance);
            |x, y| v(x, y).is_finite();
            |x, y| !v(x, y).is_nan();
            |x, y| v(x, y).try_cast::<i16>().and_then(Vec2::try_cast::<T>);
            |x, y, size| v(x, y).to_tile(size).tile_center(size), unless true;
        }
        "products" {
            |x, y, a, b| v(v(x, y).dot(v(a, b)), v(x, y).perp_dot(v(a, b)));
            |x, y| (v(x, y).perp(), F(v(x, y).length_squared()));
            |x, y, a, b| F(v(x, y).distance_squared(v(a, b)));
            |x, y, a, b| F(v(x, y).manhattan_distance(v(a, b)));
            |x, y, a, b| F(v(x, y).chebyshev_distance(v(a, b)));
        }
        "length" {
            |x, y| F(v(x, y).length());
            |x, y| F(v(x, y).hypot());
            |x, y, a, b| F(v(x, y).distance(v(a, b)));
            |x, y, a, b, range| v(x, y).is_within(v(a, b), range);
            |x, y| v(x, y).normalize();
            |x, y| (v(x, y).normalize_and_length().0, F(v(x, y).normalize_and_length().1));
            |x, y| v(x, y).try_normalize();
            |x, y| (v(x, y).normalize_or(Vec2::X), v(x, y).normalize_or_zero()), unless true;
            |x, y| v(x, y).is_normalized();
            |x, y, a, b| v(x, y).direction_to(v(a, b));
            |x, y, length| v(x, y).with_length(length);
            |x, y, min, max| v(x, y).clamp_length(min, max);
            |x, y, max| v(x, y).clamp_length_max(max);
            |x, y, min| v(x, y).clamp_length_min(min);
        }
        "polar" {
            |angle| Vec2::from_angle(angle);
            |radius, angle| Vec2::from_polar(radius, angle);
            |radius, degrees| Vec2::from_polar_degrees(radius, degrees);
            |x, y| F(v(x, y).angle());
            |x, y| F(v(x, y).angle_degrees());
            |x, y| Vec2::from(v(x, y).to_polar());
            |x, y, a, b| F(v(x, y).angle_to(v(a, b)));
            |x, y, a, b| F(v(x, y).angle_to_point(v(a, b)));
        }
        "rotation" {
            |x, y, angle| v(x, y).rotate(angle);
            |x, y, a, b, angle| v(x, y).rotate_around(v(a, b), angle);
            |x, y, a, b, max| v(x, y).rotate_towards(v(a, b), max),
                unless max.is_zero() || is_zero(x, y) || is_zero(a, b);
            |x, y, a, b, t| v(x, y).slerp(v(a, b), t);
        }
        "projection" {
            |x, y, a, b| v(x, y).project_onto(v(a, b));
            |x, y, a, b| v(x, y).reject_from(v(a, b));
            |x, y, a, b| v(x, y).reflect(v(a, b));
            |x, y, a, b, eta| v(x, y).refract(v(a, b), eta);
        }
        "interpolation" {
            |x, y, a, b, t| v(x, y).lerp(v(a, b), t);
            |from, to, t| F(lerp_clamped(from, to, t));
            |from, to, t| F(smoothstep(from, to, t));
            |edge0, edge1, x| F(smoothstep_edges(edge0, edge1, x));
            |from, to, value| F(inverse_lerp(from, to, value)), unless from == to;
            |value, a, b, from, to| F(remap(value, a, b, from, to)), unless a == b;
            |a, b, c, t| F(quadratic_bezier(a, b, c, t));
            |a, b, c, d, t| F(cubic_bezier(a, b, c, d, t));
            |a, b, c, d, t| F(catmull_rom(a, b, c, d, t));
        }
        "movement" {
            |from, to, step| F(move_towards(from, to, step)), unless step.is_zero();
            |x, y, a, b, step| v(x, y).move_towards(v(a, b), step), unless step.is_zero();
            |x, y, a, b, range, step| chase(v(x, y), v(a, b), range, step),
                unless step.is_zero() || !v(x, y).is_within(v(a, b), range);
            |x, y, heading, distance| move_at_angle(v(x, y), heading, distance);
            |x, y, heading, a, b| follow_target(v(x, y), heading, v(a, b));
            |x, y, a, b, radius, lead| orbit_target(v(x, y), v(a, b), radius, lead);
            |x, y, radius, arc| orbit_step(v(x, y), radius, arc), unless radius <= T::zero();
            |x, y, radius| circle_points(v(x, y), radius, 7).collect::<Vec<_>>();
        }
        "smoothing" {
            |from, to, half_life, dt| F(damp(from, to, half_life, dt)), unless paused(dt);
            |from, before, now, half_life, dt| F(damp_moving(from, before, now, half_life, dt)),
                unless paused(dt);
            |hz, ratio, x, speed, to, dt| Vec2::from(Spring::new(hz, ratio).step(x, speed, to, dt)),
                unless paused(dt);
            |time, x, speed, to, dt| Vec2::from(Spring::critical(time).step(x, speed, to, dt)),
                unless paused(dt);
        }
        "animation" {
            |t| Ease::ALL[..33].iter().map(|ease| F(ease.apply(t))).collect::<Vec<_>>();
            |from, to, time, dt| play(Tween::new(from, to, time), dt), unless time <= T::zero();
            |from, to, time, dt| play(Tween::new(from, to, time).with_repeat(Repeat::Loop), dt),
                unless time <= T::zero();
            |from, to, time, dt| play(Tween::new(from, to, time).with_repeat(Repeat::PingPong).with_ease(Ease::ElasticOut), dt),
                unless time <= T::zero();
            |value, min, max| F(wrap(value, min, max)), unless max <= min;
            |value, length| F(ping_pong(value, length)), unless length <= T::zero();
        }
        "travel" {
            |x, y, a, b, step| {
                let mut mover = Mover::new(v(x, y));
                mover.translate(v(step, a));
                (mover.move_towards(v(a, b), step).map(F), mover.position())
            };
            |x, y, a, b, distance| {
                let (path, mut cursor) = ([v(x, y), v(a, b), v(a, b), v(y, a)], PathCursor::default());
                (cursor.advance(&path, distance), cursor.advance(&path, distance))
            };
            |x, y, a, b, distance| {
                let (path, mut cursor) = ([v(x, y), v(a, b), v(a, b), v(y, a)], PathCursor::default());
                (cursor.advance_looped(&path, distance), cursor.advance_looped(&path, distance))
            };
            |speed, push, x, y, a, b, dt| Steering::new(speed, push).seek(v(x, y), v(a, b), v(b, y), dt),
                unless cannot_steer(push, dt);
            |speed, push, x, y, a, b, dt| Steering::new(speed, push).flee(v(x, y), v(a, b), v(b, y), dt),
                unless cannot_steer(push, dt);
            |speed, push, x, y, a, b, dt| Steering::new(speed, push).arrive(v(x, y), v(a, b), v(b, y), dt),
                unless cannot_steer(push, dt);
        }
        "facing" {
            |a| F(angle::wrap(a));
            |from, to| F(angle::difference(from, to));
            |from, to, t| F(angle::lerp(from, to, t));
            |from, to, max| F(angle::rotate_towards(from, to, max)), unless max.is_zero();
            |from, to, half_life, dt| F(angle::damp(from, to, half_life, dt)), unless paused(dt);
            |x, y, length| Dir::new(v(x, y)).map(|dir| (F(dir.angle()), -dir * length));
            |a, x, y| (Dir::from_angle(a).to_world(v(x, y)), Dir::from_angle(a).to_local(v(x, y)));
            |a, turn| Dir::from_angle(a).rotate(turn);
            |a, x, y, max| Dir::from_angle(a).rotate_towards(v(x, y), max),
                unless max.is_zero() || is_zero(x, y);
            |a, x, y, half| Dir::from_angle(a).in_cone(v(x, y), half);
        }
        "queries" {
            |x, y, a, b, range| nearest([v(x, y), v(y, x)], v(a, b), range);
            |x, y, a, b, p, q, speed| intercept(v(x, y), v(a, b), v(p, q), speed).map(|hit| (F(hit.time), hit.point));
            |x, y, a, b, p, q, radius| sweep_circle(v(x, y), v(a, b), v(p, q), radius).map(F);
            |x, y, a, b, p, q| closest_point_on_segment(v(x, y), v(a, b), v(p, q));
            |x, y, inner, outer| dead_zone(v(x, y), inner, outer),
                unless v(x, y).hypot() <= inner || is_zero(x, y);
        }
    }
}
