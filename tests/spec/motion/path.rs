//! `PathCursor`.

use std::cell::Cell;

use veer2d::PathCursor;

use crate::spec::support::*;

/// Paths along the axes with whole lengths, some zero, and the unit step of each unit of length.
fn grid_paths(closed: bool) -> impl Strategy<Value = (Vec<V>, Vec<V>)> {
    vec_of((0..4_usize, 0..4_usize), 0..8).prop_map(move |mut legs| {
        if closed {
            let back: Vec<_> =
                legs.iter().map(|&(axis, length)| ((axis + 2) % 4, length)).collect();
            legs.extend(back);
        }
        let (mut path, mut steps) = (vec![V::ZERO], Vec::new());
        for (axis, length) in legs {
            steps.extend(vec![[V::X, V::Y, V::NEG_X, V::NEG_Y][axis]; length]);
            path.push(steps.iter().sum());
        }
        // A looped walk supplies the last leg itself.
        path.truncate((path.len() - usize::from(closed)).max(1));
        (path, steps)
    })
}

#[test]
fn a_cursor_loses_nothing_at_corners_or_repeated_points() {
    check((grid_paths(false), vec_of(0..6_usize, 1..9)), |((path, steps), moves)| {
        let (mut cursor, mut covered) = (PathCursor::default(), 0);
        for distance in moves {
            let step = cursor.advance(&path, distance as T).unwrap();
            let leftover = (covered + distance).checked_sub(steps.len());
            covered = steps.len().min(covered + distance);
            assert_eq!(step.position, steps[..covered].iter().sum());
            assert_eq!(step.direction, *steps.get(covered).or(steps.last()).unwrap_or(&V::ZERO));
            assert_eq!(step.leftover, leftover.map(|rest| rest as T));
        }
    });
}

#[test]
fn a_looped_cursor_skips_whole_laps_exactly() {
    let distances = prop_oneof![0..60_u128, Just(1 << 20)];
    check((grid_paths(true), vec_of(distances, 1..9)), |((path, steps), moves)| {
        let lap = steps.len().max(1) as u128;
        let (mut cursor, mut covered) = (PathCursor::default(), 0);
        // The first distance is about 1e30.
        for distance in [1 << 100].into_iter().chain(moves) {
            let step = cursor.advance_looped(&path, distance as T).unwrap();
            covered = (covered + distance) % lap;
            assert_eq!(step.position, steps[..covered as usize].iter().sum());
            assert_eq!(step.direction, *steps.get(covered as usize).unwrap_or(&V::ZERO));
            assert_eq!(step.leftover, None);
        }
    });
}

#[test]
fn a_cursor_ends_on_the_last_waypoint_and_waits_in_a_pause() {
    check((vec_of(vectors(ordinary()), 1..6), ordinary(), finite()), |(path, distance, pause)| {
        let mut cursor = PathCursor::default();
        cursor.advance(&path, distance);
        let before = cursor;
        cursor.advance(&path, -pause.abs());
        cursor.advance_looped(&path, 0.0);
        assert_eq!(cursor.advance(&path, T::NAN), None);
        assert_eq!(cursor.advance_looped(&path[..0], distance), None);
        assert_eq!(cursor, before);
        assert_same(cursor.advance(&path, T::INFINITY).unwrap().position, path[path.len() - 1]);
    });
}

#[test]
fn a_cursor_survives_a_path_that_shrinks_or_grows() {
    let path = [v(0.0, 0.0), v(4.0, 0.0), v(4.0, 4.0), v(0.0, 4.0)];
    for covered in [5.0, 9.0, 99.0] {
        let mut cursor = PathCursor::default();
        cursor.advance(&path, covered);
        let step = cursor.advance(&path[..2], 1.0).unwrap();
        assert_eq!((step.position, step.direction, step.leftover), (path[1], V::X, Some(1.0)));
        assert_eq!(cursor.advance(&path, 1.0).unwrap().position, v(4.0, 1.0));
    }
    let mut cursor = PathCursor::default();
    cursor.advance(&path, 9.0);
    assert_eq!(cursor.advance_looped(&path[..2], 1.0).unwrap().position, v(1.0, 0.0));
}

#[test]
fn a_step_reads_only_the_legs_that_it_crosses() {
    thread_local!(static READS: Cell<usize> = const { Cell::new(0) });
    #[derive(Clone, Copy)]
    struct Counted([T; 2]);
    impl From<[T; 2]> for Counted {
        fn from(point: [T; 2]) -> Self {
            Self(point)
        }
    }
    impl From<Counted> for [T; 2] {
        fn from(point: Counted) -> Self {
            READS.set(READS.get() + 1);
            point.0
        }
    }

    // Half of this path is its last point, repeated.
    let path: Vec<Counted> = (0..20_000).map(|i| Counted([i.min(10_000) as T, 0.0])).collect();
    let mut cursor = PathCursor::default();
    cursor.advance(&path, 5000.5);
    READS.set(0);
    cursor.advance(&path, 1.0);
    cursor.advance_looped(&path, 1.0);
    assert_eq!((READS.get(), cursor.waypoint()), (8, 5002));

    cursor.advance(&path, 1e6);
    READS.set(0);
    assert_eq!(cursor.advance(&path, 1.0).unwrap().direction, V::X);
    assert_eq!(READS.get(), 2);
}

#[test]
fn a_path_keeps_leftover_distance() {
    let path: Vec<V> = (0..=200_u8).map(|x| v(x.into(), 0.0)).collect();
    let mut cursor = PathCursor::default();
    let frames = (1..2000).find(|_| cursor.advance(&path, 7.0 / 30.0).unwrap().leftover.is_some());
    assert_eq!(frames, Some(858));
}

#[test]
fn a_finished_cursor_has_a_heading_on_a_shorter_path_that_ends_in_repeats() {
    check((grid_paths(false), 0..3_usize), |((mut path, steps), repeats)| {
        let mut cursor = PathCursor::default();
        cursor.advance(&(0..20_u8).map(|x| v(x.into(), 0.0)).collect::<Vec<V>>(), 99.0);
        path.extend(vec![path[path.len() - 1]; repeats]);
        assert_eq!(
            cursor.advance(&path, 1.0).unwrap().direction,
            *steps.last().unwrap_or(&V::ZERO)
        );
    });
}
