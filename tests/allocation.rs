//! Once it is warm, an index does not allocate. Nothing else in a frame ever does.

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use veer2d::collide::{move_and_slide, reach};
use veer2d::shape::{Circle, Segment};
use veer2d::spatial::ShapeIndex;
use veer2d::{Vec2, Vec2f, vec2};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<std::alloc::System> = &INSTRUMENTED_SYSTEM;

/// Units on a spiral, which is tighter in some frames than in others. Some have a far outlier.
fn units(count: u16, frame: u16) -> impl Iterator<Item = Circle<Vec2f>> {
    let spread = 0.8 + 0.1 * f32::from(frame % 5);
    (0..count).map(move |unit| {
        let distance = if unit == frame { 1e9 } else { f32::from(unit).sqrt() * spread };
        Circle::new(Vec2::from_polar(distance, 2.4 * f32::from(unit) + f32::from(frame)), 0.75)
    })
}

/// Returns the number of pairs.
fn play(
    index: &mut ShapeIndex<Circle<Vec2f>>,
    found: &mut Vec<usize>,
    count: u16,
    frame: u16,
) -> usize {
    index.rebuild(units(count, frame));
    let (body, at, velocity) = (Circle::new(Vec2::ZERO, 0.1), Vec2::splat(2.0), Vec2::splat(3.0));
    let near = index.overlapping(reach(body, at, velocity, 1.0), found);
    assert!(move_and_slide(body, at, velocity, 1.0, near).contacts().len() > 0);
    assert!(index.nearest(at, 9.0, |_| true).is_some());
    assert!(index.first_ray_hit(at, -at, |_| true).is_some());
    index.pairs().len()
}

/// It has no harness, whose other threads would allocate while it counts.
fn main() {
    a_warm_index_does_not_allocate();
    an_index_holds_at_most_64_bytes_beyond_each_shape();
    pairs_keep_no_memory_for_shapes_whose_bounds_alone_meet();
}

fn pairs_keep_no_memory_for_shapes_whose_bounds_alone_meet() {
    let diagonal = |x: f32| Segment::new(vec2(x, 0.0), vec2(x + 4000.0, 4000.0));
    let mut index: ShapeIndex<_> = (0..800_u16).map(f32::from).map(diagonal).collect();
    let counted = Region::new(ALLOCATOR);
    assert_eq!(index.pairs().len(), 0);
    // The 320,000 pairs of bounds would take 2.6 MB.
    assert!(counted.change().bytes_allocated < 300_000, "{:?}", counted.change());
}

fn an_index_holds_at_most_64_bytes_beyond_each_shape() {
    let counted = Region::new(ALLOCATOR);
    let beyond_each_shape = || {
        let change = counted.change();
        (change.bytes_allocated - change.bytes_deallocated) / 10_000 - size_of::<Circle<Vec2f>>()
    };
    let mut index: ShapeIndex<_> = units(10_000, 1).collect();
    let built = beyond_each_shape();
    let pairs = index.pairs().len();
    println!("{built} bytes beyond each shape, and {} with {pairs} pairs", beyond_each_shape());
    assert!(built <= 64);
}

fn a_warm_index_does_not_allocate() {
    let (mut index, mut found) = (ShapeIndex::new(), Vec::new());
    for count in [1000, 10_000, 30_000] {
        let warming = Region::new(ALLOCATOR);
        (0..10).for_each(|frame| _ = play(&mut index, &mut found, count, frame));
        assert!(warming.change().reallocations > 0, "the allocator counts");

        let warm = Region::new(ALLOCATOR);
        let pairs: usize =
            (10..20).map(|frame| play(&mut index, &mut found, count - frame, frame)).sum();
        let change = warm.change();
        assert_eq!((change.allocations, change.reallocations), (0, 0), "among {count} units");
        assert!(pairs > usize::from(count));
    }
}
