//! Every answer of an index is that of the plain loop.

use proptest::sample::select;
use veer2d::collide::{first_hit, first_ray_hit, move_and_slide, reach};
use veer2d::shape::{Capsule, Circle, Rect, Segment, Shape};
use veer2d::spatial::ShapeIndex;
use veer2d::walk::Walker;

use crate::spec::support::*;

/// Shapes, and the places that the queries are made from.
#[derive(Clone, Debug)]
struct Field {
    shapes: Vec<Any>,
    areas: Vec<Any>,
    points: Vec<V>,
    size: T,
}

/// Shapes of every kind and of mixed sizes. On the lattice they touch exactly and tie.
fn fields(counts: impl Strategy<Value = usize>) -> impl Strategy<Value = Field> {
    let layouts =
        (counts, select(SCENES.to_vec()), any::<bool>(), select(vec![0.0, 1.0, 1.0, 3.0]));
    layouts.prop_flat_map(|(count, scene, on_lattice, spread)| {
        let reach = (spread * (count as T).sqrt()).round();
        let shape = (
            sketches(on_lattice),
            Sketch::KINDS,
            spots(on_lattice),
            select(vec![0.25, 0.25, 1.0, 8.0]),
        )
            .prop_map(move |(sketch, kind, place, zoom)| {
                let origin = scene.origin + place * reach * scene.size;
                sketch.build(kind, Scene { size: scene.size * zoom, origin })
            });
        let point = spots(on_lattice)
            .prop_map(move |spot| scene.origin + spot * (reach + 1.0) * scene.size);
        (vec_of(shape.clone(), count), vec_of(shape, 4), vec_of(point, 5)).prop_map(
            move |(shapes, areas, mut points)| {
                // A ray between two corners runs along an edge, or through a corner.
                points.extend(shapes.iter().take(2).flat_map(|shape| shape.bounds().corners()));
                Field { shapes, areas, points, size: scene.size }
            },
        )
    })
}

fn wild_shapes() -> impl Strategy<Value = Any> + Clone {
    let number = prop_oneof![
        any_float(),
        everyday(),
        select(vec![T::INFINITY, T::NEG_INFINITY, T::MAX, T::NAN])
    ];
    (0..5, vectors(number.clone()), vectors(number.clone()), number).prop_map(
        |(kind, a, b, radius)| match kind {
            0 => Rect::from_corners(a, b).into(),
            1 => Segment::new(a, b).into(),
            2 => Circle::new(a, radius).into(),
            3 => Capsule::new(a, b, radius).into(),
            _ => hull([V::ZERO, V::X, V::Y]).translate(a),
        },
    )
}

fn indices(count: usize, passes: impl Fn(usize) -> bool) -> Vec<usize> {
    (0..count).filter(|&index| passes(index)).collect()
}

/// Requires every kind of query to agree with its loop, and returns how many found something.
#[track_caller]
fn compare<S: Shape<V, T> + std::fmt::Debug>(
    index: &mut ShapeIndex<S, T>,
    field: &Field,
) -> [usize; 4] {
    let (shapes, mut found, mut finds) = (index.shapes().to_vec(), vec![7; 3], [0; 4]);
    let count = shapes.len();
    for area in &field.areas {
        let expected = indices(count, |i| shapes[i].overlaps(area));
        let yielded = format!("{:?}", index.overlapping(area, &mut found).collect::<Vec<_>>());
        assert_eq!(found, expected, "overlapping {area:?}");
        assert_eq!(
            yielded,
            format!("{:?}", expected.iter().map(|&i| shapes[i]).collect::<Vec<_>>())
        );
        finds[0] += found.len();
    }

    let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
    let expected: Vec<_> = pairs.filter(|&(a, b)| shapes[a].overlaps(shapes[b])).collect();
    assert_eq!(index.pairs().collect::<Vec<_>>(), expected);
    finds[1] = expected.len();

    for (turn, &from) in field.points.iter().enumerate() {
        let counts = |i: usize| turn % 3 != 0 || !i.is_multiple_of(3);
        let distance =
            |i: usize| Some(shapes[i].signed_distance(from)).map(|d| if d < 0.0 { 0.0 } else { d });
        let edge = (count > 0).then(|| distance(count / 2)).flatten();
        for range in [T::INFINITY, field.size, 0.0, -1.0, T::NAN].into_iter().chain(edge) {
            let within = indices(count, |i| counts(i) && distance(i) <= Some(range));
            let expected =
                within.into_iter().reduce(|a, b| if distance(b) < distance(a) { b } else { a });
            assert_eq!(
                index.nearest(from, range, counts),
                expected,
                "nearest to {from} within {range}"
            );
            finds[2] += usize::from(expected.is_some());
        }
        let counted = indices(count, counts);
        for &to in field.points.iter().cycle().skip(turn).take(3) {
            let expected = first_ray_hit(from, to, counted.iter().map(|&i| shapes[i]));
            let expected = expected.map(|(place, hit)| (counted[place], hit));
            // As text, so that a NaN is equal to itself.
            let actual = index.first_ray_hit(from, to, counts);
            assert_eq!(format!("{actual:?}"), format!("{expected:?}"), "a ray from {from} to {to}");
            finds[3] += usize::from(expected.is_some());
        }
    }
    finds
}

/// Checks a number of fields, and that they were crowded enough for each query to find something.
#[track_caller]
fn check_fields(cases: u32, fields: impl Strategy<Value = Field>) {
    let total = std::cell::Cell::new([0; 4]);
    check_n(cases, fields, |field| {
        let finds = compare(&mut field.shapes.iter().copied().collect(), &field);
        total.set(std::array::from_fn(|kind| total.get()[kind] + finds[kind]));
    });
    assert!(total.get().iter().all(|&finds| finds >= cases as usize / 4), "{total:?}");
}

#[test]
fn empty_and_tiny_lists_agree_with_the_loops() {
    check_fields(200, fields(0..20_usize));
}

#[test]
fn lists_that_fill_several_levels_agree_with_the_loops() {
    check_fields(12, fields(prop_oneof![20..200_usize, 63..67_usize, 511..515_usize]));
}

#[test]
fn a_wide_floor_a_far_outlier_and_duplicates_change_nothing() {
    let far = prop_oneof![Just(1e6), sized(1e3, ORDINARY)];
    check_fields(
        40,
        (fields(1..80_usize), far).prop_map(|(mut field, far)| {
            let (first, level) = (field.shapes[0], field.points[0].y);
            field.shapes.insert(0, rect(-5e5, level - field.size, 5e5, level).into());
            field.shapes.extend([first.translate(v(far, -far)), first, first]);
            field.points.extend([v(far, -far), v(4e5, level + field.size), v(-4e5, level)]);
            field
        }),
    );
}

#[test]
fn shapes_and_queries_with_any_floats_agree_with_the_loops() {
    let wild =
        (vec_of(wild_shapes(), 1..12), vec_of(wild_shapes(), 3), vec_of(vectors(any_float()), 3));
    check_fields(
        300,
        (fields(0..12_usize), wild).prop_map(|(mut field, (shapes, areas, points))| {
            field.shapes.extend(shapes);
            field.shapes.rotate_left(1);
            field.areas.extend(areas);
            field.points.splice(2..2, points);
            field
        }),
    );
}

#[test]
fn worlds_of_every_scale_agree_with_the_loops() {
    let scales = prop_oneof![sized(TINY, 1e-15), sized(1e15, T::MAX / 64.0)];
    let sketched = vec_of((sketches(true), 0..4_usize, spots(true)), 1..30);
    check_fields(
        150,
        (scales, sketched, vec_of(spots(true), 6)).prop_map(|(size, sketched, points)| {
            let build = |(sketch, kind, place): &(Sketch, usize, V)| {
                sketch.build(*kind, Scene { size, origin: place * 3.0 * size })
            };
            let shapes: Vec<Any> = sketched.iter().map(build).collect();
            let points = points.iter().map(|point| point * 4.0 * size).collect();
            Field { areas: shapes.iter().take(4).copied().collect(), shapes, points, size }
        }),
    );
}

#[test]
fn a_ray_that_misses_by_rounding_hits_what_the_loop_hits() {
    let misses = (between(-40.0, 40.0), between(-40.0, 40.0), sized(0.01, 1e4));
    check_fields(
        300,
        (fields(2..7_usize), misses).prop_map(|(mut field, (aside, short, length))| {
            let (bounds, length) = (field.shapes[0].bounds(), length * field.size);
            let rounding = EPS * bounds.min().abs().max(bounds.max().abs()).max_element();
            let (top, left) =
                (bounds.max().y + aside * rounding, bounds.min().x + short * rounding);
            let middle = bounds.center().y;
            field.points = vec![
                v(left - length, middle),
                v(left - length, top),
                v(left, middle),
                v(left + length, top),
            ];
            field
        }),
    );
}

#[test]
fn a_shape_with_a_nan_is_never_found() {
    let gone = [v(T::NAN, 0.0), v(0.0, T::NAN)].map(|nan| -> [Any; 5] {
        let (a, b) = (v(-1.0, -1.0), V::ONE);
        [
            Rect::from_corners(a, b + nan).into(),
            Segment::new(a + nan, b).into(),
            Circle::new(a, nan.x + nan.y).into(),
            Capsule::new(a, b + nan, 1.0).into(),
            hero().translate(nan),
        ]
    });
    let everything = Rect::from_corners(V::splat(T::NEG_INFINITY), V::splat(T::INFINITY));
    let mut index: ShapeIndex<_, T> =
        gone.concat().into_iter().chain([everything.into()]).collect();
    let mut found = Vec::new();
    index.overlapping(everything, &mut found);
    assert_eq!((found, index.pairs().len()), (vec![10], 0));
    assert_eq!(index.nearest(V::ZERO, T::INFINITY, |i| i < 10), None);
    assert_eq!(index.first_ray_hit(v(-9.0, 0.0), V::ZERO, |i| i < 10), None);
}

#[test]
fn a_rebuilt_index_answers_as_a_new_one() {
    check_n(15, vec_of(fields(0..90_usize), 3), |fields| {
        let mut index = ShapeIndex::default();
        for field in &fields {
            index.rebuild(field.shapes.iter().copied());
            assert!(
                index == field.shapes.iter().copied().collect() && index.shapes() == field.shapes
            );
            compare(&mut index, field);
        }
    });
}

#[test]
fn lists_of_one_kind_and_of_references_agree_too() {
    check_n(20, fields(0..40_usize), |field| {
        let bounds = || field.shapes.iter().map(Shape::bounds);
        compare(&mut bounds().collect(), &field);
        compare(&mut bounds().map(|it| Circle::new(it.center(), it.size().x)).collect(), &field);
        compare(&mut field.shapes.iter().collect(), &field);
    });
}

/// Too many for the loops over pairs, so the answers come from the layout.
#[test]
fn a_large_lattice_has_the_neighbours_that_its_layout_gives() {
    let side = 131;
    let center = |index: usize| v((index % side) as T, (index / side) as T) * 2.0;
    let mut index: ShapeIndex<_, T> =
        (0..side * side).map(|i| Circle::new(center(i), 1.0)).collect();
    let later = |i: usize| {
        [
            (i % side + 1 < side).then_some((i, i + 1)),
            (i + side < side * side).then_some((i, i + side)),
        ]
    };
    assert!(index.pairs().eq((0..side * side).flat_map(later).flatten()));
    for i in (side..side * side).step_by(97) {
        assert_eq!(index.nearest(center(i), 9.0, |other| other != i), Some(i - side));
    }
}

#[test]
fn a_query_tries_few_shapes_however_they_are_spread() {
    let lattice = |i: u16| v(T::from(i % 64), T::from(i / 64)) * 4.0;
    let outliers = [v(1e9, 0.0), v(-1e14, 1e14), V::splat(T::NAN)];
    let mut shapes: Vec<Any> =
        (0..4096).map(lattice).chain(outliers).map(|at| Circle::new(at, 1.0).into()).collect();
    shapes.push(rect(-5e5, -9.0, 5e5, -8.0).into());
    let index: ShapeIndex<_, T> = shapes.into_iter().collect();
    check_n(100, (vectors(between(0.0, 250.0)), angles()), |(at, angle)| {
        let mut tries = [0; 2];
        let mut count = |kind: usize| {
            tries[kind] += 1;
            true
        };
        assert!(index.nearest(at, T::INFINITY, |_| count(0)).is_some());
        let _ = index.first_ray_hit(at, at + heading(angle) * 200.0, |_| count(1));
        // A ray passes through at most 72 of the lattice's cells. A tree that the outliers had
        // flattened would try thousands of shapes.
        assert!(tries.iter().all(|&tries| tries <= 72 + 3), "{tries:?}");
    });
}

#[test]
fn shapes_on_one_spot_or_at_ever_greater_distances_do_not_exhaust_the_stack() {
    let doubling =
        std::iter::successors(Some(TINY), |x| Some(x * 2.0).filter(|x: &T| x.is_finite()));
    let spread: Vec<_> = doubling.flat_map(|x| [Circle::new(v(x, 0.0), 0.0); 9]).collect();
    let small_stack = std::thread::Builder::new().stack_size(256 << 10);
    let run = move || {
        let mut index = ShapeIndex::from_iter([Circle::new(V::ONE, 1.0); 300]);
        assert_eq!(index.pairs().len(), 300 * 299 / 2);
        assert_eq!(index.nearest(V::ZERO, 9.0, |_| true), Some(0));
        index.rebuild(spread.iter().copied());
        let nearest = index.nearest(v(1.1, 0.0), 1.0, |_| true);
        assert_eq!(nearest, spread.iter().position(|circle| circle.center() == V::X));
    };
    small_stack.spawn(run).unwrap().join().unwrap();
}

#[test]
fn a_game_among_what_the_index_finds_plays_as_among_the_whole_level() {
    let clocks = prop_oneof![steady_clocks(), clocks(20.0, 500.0)];
    check_n(12, (plans(), figures(), views(), clocks), |(plan, figure, view, clock)| {
        let terrain = Plan { tile: 16.0, ..plan }.build();
        let level: ShapeIndex<_, T> =
            terrain.pieces.iter().map(|&piece| view.shape(piece)).collect();
        let (body, all, found) = (view.shape(figure.shape()), level.shapes(), &mut Vec::new());
        let (walker, velocity) = (Walker::new(view.show(V::Y), 900.0), view.show(v(150.0, -240.0)));
        let start = view.show(terrain.outline[0] + v(40.0, 30.0));
        let (mut slider, mut runner, mut contacts) = (start, start, 0);
        for dt in clock.frames().map(|dt| dt.max(0.01)).take(70) {
            let area = reach(body, slider, velocity, dt);
            let near = move_and_slide(body, slider, velocity, dt, level.overlapping(area, found));
            let whole = move_and_slide(body, slider, velocity, dt, all);
            assert_eq!((near.position, near.velocity), (whole.position, whole.velocity));
            assert!(
                near.contacts().map(|it| found[it.index]).eq(whole.contacts().map(|it| it.index))
            );
            let (placed, step) = (body.translate(slider), velocity * dt);
            let hit = first_hit(placed, step, level.overlapping(area, found));
            assert_eq!(hit.map(|(place, hit)| (found[place], hit)), first_hit(placed, step, all));
            (slider, contacts) = (whole.position, contacts + whole.contacts().len());

            let area = walker.reach(body, runner, velocity, dt);
            let near = walker.walk(body, runner, velocity, dt, level.overlapping(area, found));
            runner = walker.walk(body, runner, velocity, dt, all).position;
            assert_eq!(near.position, runner);
        }
        assert!(contacts > 0);
    });
}

#[test]
fn an_index_and_its_findings_compare_count_and_print_as_their_lists_do() {
    let shapes = [0.0, 3.0, 6.0, 50.0].map(|x| Circle::new(v(x, 0.0), 1.0));
    let (index, mut found) = (ShapeIndex::<_, T>::from_iter(shapes), Vec::new());
    assert_ne!(index, shapes.into_iter().rev().collect());
    assert_eq!(format!("{index:?}"), format!("ShapeIndex {{ shapes: {shapes:?} }}"));
    let near = index.overlapping(rect(-9.0, -9.0, 9.0, 9.0), &mut found);
    assert_eq!((near.len(), format!("{near:?}")), (3, format!("{:?}", &shapes[..3])));
}

#[test]
fn pairs_of_long_diagonals_and_many_dots_agree_with_the_loops() {
    let diagonals = vec_of((spots(true), spots(false), Just(0.0).prop_union(Just(2.0))), 1..6);
    check_n(20, (diagonals, select(SCENES.to_vec())), |(diagonals, Scene { size, origin })| {
        let place = |point: V| origin + point * size;
        let dot = |i: u16| {
            Circle::new(
                place(v(T::from(i % 31), T::from(i / 31)) - 15.0),
                size * T::from(i % 2) / 4.0,
            )
            .into()
        };
        let bar = |(a, b, radius): (V, V, T)| {
            Capsule::new(place(a * 5.0), place(b * 900.0), radius * size).into()
        };
        let count = diagonals.len();
        let shapes: Vec<Any> = diagonals.into_iter().map(bar).chain((0..961).map(dot)).collect();
        // The dots do not touch each other.
        let pairs = (0..count).flat_map(|a| (a + 1..shapes.len()).map(move |b| (a, b)));
        let expected: Vec<_> = pairs.filter(|&(a, b)| shapes[a].overlaps(shapes[b])).collect();
        assert_eq!(ShapeIndex::from_iter(shapes).pairs().collect::<Vec<_>>(), expected);
    });
}
