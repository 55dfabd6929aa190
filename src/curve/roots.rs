//! Searches for a zero, each with a fixed limit on its steps.

/// Enough halvings to exhaust the digits of an `f64`.
const MOST_STEPS: usize = 64;

/// The zero of a function that rises through 0 between `low` and `high`. `f` gives its value and slope.
///
/// This is Newton's method, with a halving wherever that would leave the bracket. It ends after a
/// step that is smaller than `tolerance` times the result.
#[inline]
pub(super) fn rising_zero(
    [mut low, mut high]: [f64; 2],
    guess: f64,
    tolerance: f64,
    f: impl Fn(f64) -> (f64, f64),
) -> f64 {
    let mut x = if low <= guess && guess <= high { guess } else { (low + high) / 2.0 };
    for _ in 0..MOST_STEPS {
        let (value, slope) = f(x);
        if value == 0.0 {
            break;
        }
        (low, high) = if value < 0.0 { (x, high) } else { (low, x) };
        let next = x - value / slope;
        if !(low..=high).contains(&next) {
            x = (low + high) / 2.0;
        } else if (next - x).abs() <= tolerance * next {
            return next;
        } else {
            x = next;
        }
    }
    x
}

/// A polynomial of up to the fifth degree, lowest power first.
pub(super) type Polynomial = [f64; 6];

/// 0, 1, and between them every place where the polynomial changes sign, in order, with repeats.
///
/// Between two such places of its derivative, a polynomial changes sign at most once.
#[inline]
pub(super) fn sign_changes(polynomial: Polynomial) -> [f64; 7] {
    let mut places = [1.0; 7];
    places[0] = 0.0;
    if polynomial[1..].iter().all(|&coefficient| coefficient == 0.0 || coefficient.is_nan()) {
        return places;
    }
    let derivative: Polynomial = core::array::from_fn(|power| {
        polynomial.get(power + 1).map_or(0.0, |c| c * (power + 1) as f64)
    });
    let at = |polynomial: &Polynomial, t: f64| polynomial.iter().rfold(0.0, |sum, c| sum * t + c);
    let stretches = sign_changes(derivative);
    let found = stretches.windows(2).filter_map(|ends| {
        let [before, after] = [ends[0], ends[1]].map(|t| at(&polynomial, t) < 0.0);
        let sign = if before { 1.0 } else { -1.0 };
        let rising = |t| (at(&polynomial, t) * sign, at(&derivative, t) * sign);
        (before != after).then(|| rising_zero([ends[0], ends[1]], f64::NAN, f64::EPSILON, rising))
    });
    places[1..6].iter_mut().zip(found).for_each(|(place, t)| *place = t);
    places
}

/// A search that falls back to halving finds the same zero, so only a count of its steps shows that.
#[cfg(test)]
mod tests {
    use core::cell::Cell;

    use super::*;

    #[test]
    fn a_smooth_zero_takes_few_steps_from_any_guess_and_none_leaves_the_range() {
        for guess in [f64::NAN, -1.0, 0.5, 1.4, 3.0, 99.0] {
            let steps = Cell::new(0);
            let zero = rising_zero([0.5, 3.0], guess, 1e-9, |x| {
                assert!((0.5..=3.0).contains(&x));
                steps.set(steps.get() + 1);
                (x * x - 2.0, 2.0 * x)
            });
            assert!((zero - core::f64::consts::SQRT_2).abs() <= 2.0 * f64::EPSILON);
            assert!(steps.get() <= 7, "{steps:?} from {guess}");
        }
    }
}
