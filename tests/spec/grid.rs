//! Grids, and walks through their cells.

use veer2d::Vec2i;
use veer2d::grid::{Grid, index, line, neighbors4, neighbors8};
use veer2d::shape::{Rect, Segment, Shape};

use crate::spec::support::*;

fn grids() -> impl Strategy<Value = Grid<V, T>> + Clone {
    let size = || prop_oneof![Just(0.32), Just(16.0), Just(1.0), sized(0.05, 100.0)];
    let origins = prop_oneof![Just(V::ZERO), points(), Just(v(20_000.0, -20_000.0))];
    (origins, size(), size(), any::<bool>()).prop_map(|(origin, width, height, square)| {
        Grid::new(origin, v(width, if square { width } else { height })).unwrap()
    })
}

fn cells(limit: i32) -> impl Strategy<Value = Vec2i> + Clone {
    (-limit..=limit, -limit..=limit).prop_map(Vec2i::from)
}

fn unit_ray(from: V, to: V) -> Vec<[i32; 2]> {
    Grid::new(V::ZERO, 1.0).unwrap().ray(from, to).map(|step| step.cell.to_array()).collect()
}

#[test]
fn only_a_finite_grid_of_a_positive_size_exists() {
    for size in [0.0, -1.0, T::NAN, T::INFINITY] {
        assert_eq!([Grid::new(V::ZERO, size), Grid::new(V::ZERO, v(1.0, size))], [None; 2]);
    }
    assert_eq!(Grid::new(V::INFINITY, 1.0), None);
    let grid = Grid::new(V::X, v(2.0, 3.0)).unwrap();
    assert_eq!(
        (grid.origin(), grid.cell_size(), grid.center([1, -1])),
        (V::X, v(2.0, 3.0), v(4.0, -1.5))
    );
}

#[test]
fn cells_rectangles_and_centres_agree_to_the_bit() {
    check_n(3000, (grids(), prop_oneof![cells(50), cells(1_000_000)]), |(grid, cell)| {
        let rect = grid.rect(cell);
        assert_eq!(rect.max(), grid.rect(cell + 1).min());
        for point in [rect.min(), rect.max().map(T::next_down), grid.center(cell)] {
            assert_eq!(grid.cell(point), cell);
            if grid.origin() == V::ZERO {
                assert_eq!(point.to_tile(grid.cell_size().x).x, cell.x);
            }
        }
    });
}

#[test]
fn cells_in_a_rectangle_come_row_by_row() {
    check((grids(), cells(9), cells(9)), |(grid, a, b)| {
        let (low, high) = (a.min(b), a.max(b));
        let expected =
            (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| Vec2i::new(x, y)));
        assert!(
            grid.cells_in(Rect::from_corners(
                grid.center(low),
                grid.rect(high).min().max(grid.center(low))
            ))
            .eq(expected)
        );
        assert_eq!(grid.cells_in(Rect::from_corners(V::ZERO, v(0.0, T::NAN))).next(), None);
    });
}

#[test]
fn a_ray_steps_through_sides_of_the_cells_that_it_crosses_and_back_the_same_way() {
    let within = || prop_oneof![Just(0.0), Just(0.5), between(0.0, 1.0)];
    let end = || (cells(6), (within(), within()).prop_map(V::from));
    check_n(2000, (grids(), end(), end()), |(grid, from, to)| {
        let [from, to] =
            [from, to].map(|(cell, share)| grid.rect(cell).min() + grid.cell_size() * share);
        let steps: Vec<_> = grid.ray(from, to).collect();
        assert_eq!(
            (steps[0].cell, steps[0].fraction, steps[0].normal),
            (grid.cell(from), 0.0, Vec2i::ZERO)
        );
        assert_eq!(steps.len() as i32, 1 + grid.cell(from).manhattan_distance(grid.cell(to)));
        assert!(
            grid.ray(to, from).map(|step| step.cell).eq(steps.iter().rev().map(|step| step.cell))
        );

        let delta = delta([Solid::of(Segment::new(from, to)).extent(), wide(norm(to - from))]);
        for pair in steps.windows(2) {
            let (before, step) = (pair[0], pair[1]);
            assert_eq!((step.cell + step.normal, step.normal.length_squared()), (before.cell, 1));
            assert!(step.fraction.is_sign_positive());
            assert!(before.fraction <= step.fraction && step.fraction <= 1.0);
            let entry = Solid::point(from).moved(to - from, wide(step.fraction));
            let side = grid.rect(before.cell).intersection(grid.rect(step.cell)).unwrap();
            assert!(entry.gap(&Solid::of(side)) <= delta && side.overlaps(grid.rect(step.cell)));
        }
    });
}

#[test]
fn a_ray_is_right_going_negative_and_from_a_line() {
    assert_eq!(unit_ray(v(0.5, 0.25), v(1.5, -0.75)), [[0, 0], [0, -1], [1, -1]]);
    assert_eq!(unit_ray(v(1.0, 0.5), v(-1.5, 0.5)), [[1, 0], [0, 0], [-1, 0], [-2, 0]]);
    // The corner (1, 0) is a point of the cell (1, 0).
    assert_eq!(unit_ray(v(0.5, 0.5), v(1.5, -0.5)), [[0, 0], [1, 0], [1, -1]]);
    assert_eq!(unit_ray(V::splat(T::MAX), V::splat(T::MAX)), [[i32::MAX; 2]]);
    assert_eq!([unit_ray(V::NAN, V::ONE), unit_ray(V::ONE, V::INFINITY)], [[[0; 2]; 0]; 2]);
}

#[test]
fn a_line_is_thin_nearest_to_the_true_one_and_the_same_both_ways() {
    let ends = prop_oneof![(cells(20), cells(20)), Just((Vec2i::ZERO, Vec2i::new(8, 3)))];
    check(ends, |(a, b)| {
        let (cells, steps): (Vec<Vec2i>, _) = (line(a, b).collect(), a.chebyshev_distance(b));
        assert!(line(b, a).eq(cells.iter().rev().copied()));
        assert_eq!(cells.len() as i32, steps + 1);
        for (index, cell) in (0..).zip(cells) {
            assert!(((cell - a) * steps - (b - a) * index).abs().max_element() * 2 <= steps);
        }
    });
}

#[test]
fn neighbours_come_in_order_of_growing_angle() {
    check_n(20, cells(99), |cell| {
        let around = |count: u8| {
            (0..count).map(move |index| {
                cell + heading(TAU * T::from(index) / T::from(count)).round().cast()
            })
        };
        assert!(neighbors4(cell).eq(around(4)) && neighbors8(cell).eq(around(8)));
    });
}

#[test]
fn walks_are_lazy_and_safe_at_the_ends_of_i32() {
    let (grid, (min, max)) = (Grid::new(V::ZERO, 1.0).unwrap(), (Vec2i::MIN, Vec2i::MAX));
    let everything = Rect::from_corners(V::splat(-ORDINARY), V::splat(ORDINARY));
    assert_eq!(grid.cells_in(everything).nth(2), Some(min + Vec2i::X * 2));
    assert_eq!(
        grid.ray(everything.max(), everything.min())
            .nth(2)
            .map(|step| step.cell.manhattan_distance(max)),
        Some(2)
    );
    assert!(grid.cells_in(Rect::from_corners(V::splat(1e12), V::splat(1e13))).eq([max]));
    assert!(grid.rect(max).max().x >= 2_147_483_648.0);
    assert_eq!((line(min, max).nth(2), line(max - 1, max).last()), (Some(min + 2), Some(max)));
    assert_eq!([neighbors4(min).count(), neighbors8(max.with_y(0)).count()], [2, 5]);
}

#[test]
fn an_index_is_the_place_in_a_list_of_the_rows() {
    check((cells(9), cells(9)), |(cell, size)| {
        let mut map = (0..size.y).flat_map(|y| (0..size.x).map(move |x| Vec2i::new(x, y)));
        assert_eq!(index(cell, size), map.position(|listed| listed == cell));
    });
}

#[test]
fn an_index_takes_a_size_of_any_integer_and_does_not_overflow() {
    assert_eq!(index(glam_027::ivec2(1, 2), glam_027::uvec2(4, 3)), Some(9));
    assert_eq!(index([199, 2], [200_u8, 3]), Some(599));
    assert_eq!(index([0, 70_000], Vec2i::splat(70_001)), usize::try_from(4_900_070_000_u64).ok());
    assert_eq!(
        [[0, 1], [1, 1], [0, 2]].map(|cell| index(cell, [usize::MAX; 2])),
        [Some(usize::MAX), None, None]
    );
}
