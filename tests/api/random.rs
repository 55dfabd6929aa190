//! rand's distributions.

use std::collections::HashSet;

use rand::distr::Uniform;
use rand::distr::uniform::SampleRange;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use veer2d::{Dir, Vec2, Vec2i, vec2};

fn rng() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(1)
}

/// Asserts that 16,000 draws fill 16 bins evenly, to five standard deviations.
fn assert_even(mut draw_bin: impl FnMut() -> usize) {
    let mut bins = [0; 16];
    (0..16_000).for_each(|_| bins[draw_bin()] += 1);
    assert!(bins.iter().all(|count| (845..1155).contains(count)), "{bins:?}");
}

fn bin_of(cell: Vec2i) -> usize {
    assert_eq!(cell, cell.clamp(Vec2::ZERO, Vec2::splat(3)));
    (cell.x * 4 + cell.y) as usize
}

#[test]
fn standard_vectors_fill_the_unit_square() {
    let mut rng = rng();
    assert_even(|| bin_of(rng.random::<Vec2>().to_tile(0.25)));
}

#[test]
fn standard_directions_fill_the_circle() {
    let mut rng = rng();
    assert_even(|| {
        let unit = rng.random::<Dir>().to_vec2();
        assert!(unit.is_normalized());
        (unit.y.atan2(unit.x).to_degrees() + 360.0) as usize * 16 / 360 % 16
    });
}

#[test]
fn a_range_fills_the_box_between_its_corners() {
    let (mut rng, low, high) = (rng(), vec2(-4.0, 10.0), vec2(4.0, 50.0));
    let bin = |point: Vec2| bin_of(((point - low) / (high - low)).to_tile(0.25));
    let uniform = Uniform::new(low, high).unwrap();
    assert_even(|| bin(rng.sample(uniform)));
    assert_even(|| bin(rng.random_range(low..high)));
}

#[test]
fn only_an_inclusive_range_reaches_its_far_corner() {
    let (mut rng, low, high) = (rng(), Vec2i::new(0, 5), Vec2i::new(2, 6));
    let open: HashSet<Vec2i> = (0..200).map(|_| rng.random_range(low..high)).collect();
    let closed: HashSet<Vec2i> = (0..200).map(|_| rng.random_range(low..=high)).collect();
    assert_eq!((open.len(), closed.len()), (2, 6));
}

#[test]
fn a_box_that_is_empty_on_either_axis_is_refused() {
    for flat in [Vec2i::X, Vec2i::Y] {
        assert!(Uniform::new(Vec2::ZERO, flat).is_err());
        assert!(SampleRange::is_empty(&(Vec2::ZERO..flat)));
        assert!(!SampleRange::is_empty(&(Vec2::ZERO..=flat)));
        assert!(SampleRange::is_empty(&(Vec2::ZERO..=-flat)));
    }
}
