//! Starts that overlap.

use super::*;

impl Level<'_> {
    /// Calls at rest until the body is out. It gives δ, and the number of calls.
    #[track_caller]
    fn get_out(&mut self) -> (T, usize) {
        for calls in 1..9 {
            let moved = move_and_slide(self.body, self.at, V::ZERO, 0.01, &self.obstacles);
            if !moved.is_crushed {
                return (self.accept(&moved) as T, calls);
            }
            self.at = moved.position;
        }
        panic!("it is still crushed at {}", self.at);
    }
}

#[test]
fn a_body_takes_the_shortest_way_out_of_one_obstacle() {
    let tally = Tally::new("out of one shape");
    check(
        (tile_scenes(), bodies(), sketches(false), Sketch::KINDS, spots(false)),
        |(scene, body, sketch, kind, nudge)| {
            let at = scene.origin + (sketch.points[0] + nudge / 6.0) * scene.size;
            let mut level =
                Level::new(&tally, body.build(scene.size, V::X), at, [sketch.build(kind, scene)]);
            let depth = level.depth() as T;
            let shortest = level.body.translate(at).penetration(level.obstacles[0]);
            let reference = Overlap::new(level.body, at, &level.obstacles, level.delta());
            let first = move_and_slide(level.body, at, V::ZERO, 0.01, &level.obstacles);
            let (delta, calls) = level.get_out();
            // The centre goes round a tip that the shortest way would take it through.
            if shortest.is_some_and(|out| {
                reference.enters(widened(at + out.normal * out.depth), -wide(delta))
            }) {
                return;
            }
            assert_near(norm(level.at - at), depth, delta);
            assert!(depth <= delta || first.contacts().len() == 1);
            assert!(calls as T <= 1.0 + (depth + delta) / norm(level.body.bounds().size()));
        },
    );
}

#[test]
fn a_body_sunk_at_a_seam_is_not_pushed_out_sideways() {
    for tiles in two_tiles() {
        let moved =
            move_and_slide(rect(-0.4, -0.5, 0.4, 0.5), v(0.605, 0.49), V::ZERO, 0.01, tiles);
        assert_eq!(moved.position, v(0.605, 0.5));
    }
}

#[test]
fn a_body_gets_out_of_a_row_of_tiles_upwards() {
    let tally = Tally::new("out of tiles");
    check(
        (tile_scenes(), pavings(), bodies(), between(4.0, 5.0), between(0.0, 0.45)),
        |(scene, (paving, along), body, place, sunk)| {
            let (Scene { size, origin }, up) = (scene, along.perp());
            let body = body.build(size, along);
            let height = reach_of(body, -up);
            let depth = sunk * (height + reach_of(body, up)).min(size);
            let at = origin + along * place * size + up * (height - depth);
            let mut level =
                Level::new(&tally, body, at, surface(paving, origin, along * size, -up * size, 9));
            // A triangle can have its centre through a segment, or a corner hooked behind the next.
            let reference = Overlap::new(body, at, &level.obstacles, level.delta());
            if paving == Paving::Segments
                && reference.enters(widened(at + up * depth), level.delta())
            {
                return;
            }
            let (_, delta) = level.slide(V::ZERO, 0.01);
            assert_near((level.at - origin).dot(up), height, delta);
        },
    );
}

#[test]
fn a_body_gets_out_of_both_walls_of_a_wedge() {
    let tally = Tally::new("out of wedges");
    check(
        (angles(), between(5.0, 85.0), between(0.01, 0.5), between(-1.0, 1.0)),
        |(angle, half, sunk, aside)| {
            let half = half.to_radians();
            let walls =
                [half, -half].map(|side| Segment::new(V::ZERO, heading(angle + side) * 30.0));
            let at = heading(angle) * (1.0 - sunk) / half.sin()
                + heading(angle).perp() * aside * sunk * 0.5;
            let mut level = Level::new(&tally, Circle::new(V::ZERO, 1.0).into(), at, walls);
            level.get_out();
            assert!(norm(level.at - at) <= 2.0 * sunk / half.sin());
        },
    );
}

#[test]
fn beside_a_low_step_a_body_goes_round_it_or_over_it_whichever_is_shorter() {
    let depths = (between(0.05, 0.2), between(0.1, 0.9), between(0.1, 2.5));
    check((depths, any::<bool>()), |((depth, into, height), floor_first)| {
        let (into, height) = (into * depth, height * depth);
        let (floor, step) = (rect(-9.0, -1.0, 9.0, 0.0), rect(0.0, -1.0, 9.0, height));
        let walls = if floor_first { [floor, step] } else { [step, floor] };
        let moved = move_and_slide(rect(-1.0, 0.0, 0.0, 1.0), v(into, -depth), V::ZERO, 1.0, walls);
        // This is δ. Within it of a tie, either way will do.
        let delta = 16.0 * EPS;
        let [round, over] = [into.hypot(depth), depth + height];
        if (round - over).abs() > delta {
            let (end, pushes) = if round < over { (V::ZERO, 2) } else { (v(into, height), 1) };
            assert_near(moved.position, end, delta);
            assert_eq!(moved.contacts().len(), pushes);
        }
    });
}

#[test]
fn a_body_without_room_goes_as_far_as_it_can_and_is_not_thrown_out_of_the_side() {
    let room = (between(0.1, 0.2), between(0.01, 0.09), sized(1.0, 99.0));
    let sizes = prop_oneof![sized(0.1, 100.0), sized(0.1, 100.0).prop_map(|size| -size)];
    check_n(300, (room, sizes), |((depth, headroom, reach), size)| {
        let block = |half: T, bottom: T, top: T| {
            Rect::from_corners(v(-half, bottom) * size, v(half, top) * size)
        };
        let walls = [block(reach, -9.0, depth), block(reach, 1.0 + headroom, 9.0)];
        let moved = move_and_slide(block(0.5, 0.0, 1.0), V::ZERO, V::ZERO, 1.0, walls);
        // δ, for coordinates of about `size`.
        assert_near(moved.position, V::Y * headroom * size, 16.0 * EPS * size.abs());
    });
}

#[test]
fn a_platform_carries_a_body_up_and_pushes_it_along() {
    let tally = Tally::new("on platforms");
    check_n(
        100,
        (tile_scenes(), bodies(), sized(0.1, 5.0), any::<bool>(), clocks(30.0, 1000.0)),
        |(scene, body, pace, lifts, clock)| {
            let (Scene { size, origin }, push) = (scene, if lifts { V::Y } else { V::X });
            let body = body.build(size, V::X);
            let start = origin + v(reach_of(body, V::NEG_X), reach_of(body, V::NEG_Y));
            let (mut at, mut travelled) = (start, 0.0);
            for dt in clock.frames().take(50) {
                travelled += pace * size * dt;
                let place = |shape: Rect<V, T>| {
                    Rect::from_corners(origin + shape.min() * size, origin + shape.max() * size)
                };
                let walls =
                    [(rect(-9.0, -1.0, 30.0, 0.0), V::Y), (rect(-1.0, -1.0, 0.0, 30.0), V::X)].map(
                        |(wall, normal)| {
                            place(wall).translate(if normal == push {
                                push * travelled
                            } else {
                                V::ZERO
                            })
                        },
                    );
                let mut level = Level::new(&tally, body, at, walls);
                let (moved, delta) = level.slide(V::NEG_Y * size, dt);
                assert_near(moved.position, start + push * travelled, delta);
                assert!(moved.touches(V::Y, 0.0), "{moved:?}");
                at = moved.position;
            }
        },
    );
}

#[test]
fn a_sharp_tip_gets_out_of_a_seam() {
    check(
        (between(0.3, 1.0), between(10.0, 40.0), pavings()),
        |(width, roundings, (paving, along))| {
            let (origin, up) = (v(20_000.0, 0.0), along.perp());
            let body = Convex::hull([V::ZERO, up + along * width, up - along * width]).unwrap();
            let floor = surface(paving, origin - along * 8.0, along * 4.0, up * -4.0, 4);
            let rounding = 20_000.0 * EPS;
            let moved =
                move_and_slide(body, origin - up * roundings * rounding, V::ZERO, 1.0, &floor);
            // This is δ. The tip starts further in than that, though often not in either piece alone.
            assert_near((moved.position - origin).dot(up), 0.0, 16.0 * rounding);
        },
    );
}

#[test]
fn a_crushed_body_stays_in_place_and_on_its_side_of_the_wall() {
    check_n(
        100,
        (roomy_scenes(), pavings(), bodies(), between(0.005, 0.04)),
        |(Scene { size, origin }, (paving, along), body, step)| {
            let (body, across) = (body.build(size, along), along.perp());
            let [ahead, behind] = [across, -across].map(|out| reach_of(body, out));
            let wall = |offset: T, out: V| {
                surface(
                    paving,
                    origin - along * 8.0 * size + across * offset,
                    along * size,
                    out * size,
                    16,
                )
            };
            let mut at = origin - across * 0.05 * size;
            // The press closes in by a fifth of a tile more than there is room for.
            for closed in (0..(0.3 / step) as u8).map(|frame| (T::from(frame) * step - 0.1) * size)
            {
                let walls = [wall(ahead, across), wall(closed - behind, -across)].concat();
                at = move_and_slide(body, at, V::ZERO, 0.01, &walls).position;
                let (aside, rounding) =
                    ((at - origin).dot(across), 16.0 * EPS * (norm(origin) + 9.0 * size));
                // Once there is no room, it may be left short of the wall by the last step.
                let short = if closed > 0.0 { step * size } else { 0.0 };
                assert_near(
                    aside,
                    closed.clamp(-0.05 * size, 0.0) - short / 2.0,
                    short / 2.0 + rounding,
                );
                // A corner of the body can slip off a seam, by no more than it is sunk.
                assert_near(
                    (at - origin).dot(along),
                    0.0,
                    closed.max(0.0) + 0.05 * size + rounding,
                );
            }
        },
    );
}

/// Square tiles that fill a block of 160 by 96, whose top is at 0.
fn tiled_block(size: T) -> Vec<Any> {
    let (columns, rows) = ((160.0 / size) as u16, (96.0 / size) as u16);
    let corner =
        |index: u16| v(T::from(index % columns), T::from(index / columns)) * size - v(80.0, 96.0);
    (0..columns * rows)
        .map(|index| Rect::from_min_size(corner(index), [size, size]).into())
        .collect()
}

#[test]
fn a_body_whose_centre_is_above_the_second_row_of_tiles_comes_up_as_from_one_block() {
    let tall = Figure { points: rect(-2.0, 0.0, 2.0, 30.0).corners().into(), radius: 0.0 };
    let places = (-40..=40_i8, between(0.01, 0.99), prop_oneof![Just(0.0), between(0.0, 0.9)]);
    let sizes = proptest::sample::select(vec![4.0, 8.0, 16.0, 32.0]);
    let bodies = prop_oneof![4 => figures(), 1 => Just(tall)];
    check_n(150, (bodies, views(), sizes, places), |(body, view, size, (x, share, nudge))| {
        let (body, tiles) = (body.shape(), tiled_block(size));
        let feet = body.bounds().min().y;
        let to_center = Blob::of(body).center().y as T - feet;
        let deepest = (to_center + size).min(norm(body.bounds().size()));
        let at = v(T::from(x) / 2.0 + nudge, -share * deepest - feet);
        let near: Vec<_> =
            tiles.iter().copied().filter(|it| it.overlaps(body.bounds().translate(at))).collect();
        // A body that is widest at its feet can be hooked under a tile that it does not overlap.
        if Overlap::new(body, at, &near, 1e-4).enters(widened(at.with_y(-feet)), 1e-4) {
            return;
        }
        let tiles = tiles.iter().map(|&tile| view.shape(tile));
        let moved = move_and_slide(view.shape(body), view.show(at), V::ZERO, 1.0, tiles);
        // δ, for coordinates of up to 64.
        assert_near(view.upright(moved.position), at.with_y(-feet), 16.0 * 64.0 * EPS);
        assert!(!moved.is_crushed);
    });
}

#[test]
fn a_body_that_is_buried_in_small_tiles_stays_there_and_is_crushed() {
    check_n(30, (between(-20.0, 20.0), between(17.0, 40.0), views()), |(x, sunk, view)| {
        let tiles: Vec<_> = tiled_block(4.0).into_iter().map(|tile| view.shape(tile)).collect();
        let at = view.show(v(x, -sunk));
        let moved = move_and_slide(view.shape(hero()), at, V::ZERO, 1.0, &tiles);
        assert_eq!((moved.position, moved.is_crushed), (at, true));
    });
}

#[test]
fn a_sunk_body_does_not_come_up_through_a_ceiling() {
    check_n(100, (between(6.0, 15.0), between(10.0, 15.0), views()), |(sunk, room, view)| {
        let level = [
            rect(-80.0, -96.0, 80.0, 0.0).into(),
            Any::from(Segment::new(v(-80.0, room), v(80.0, room))),
        ];
        let level = level.map(|shape| view.shape(shape));
        let moved =
            move_and_slide(view.shape(hero()), view.show(v(1.0, -sunk)), V::ZERO, 1.0, level);
        // δ, for coordinates of up to 80.
        assert_near(view.upright(moved.position), v(1.0, room - 16.0), 16.0 * 80.0 * EPS);
        assert!(moved.is_crushed);
    });
}

#[test]
fn a_buried_body_leaves_by_the_side_that_is_nearer_for_its_whole_shape() {
    check_n(50, (views(), vectors(between(-30.0, 30.0))), |(view, origin)| {
        let block = [view.shape(rect(-80.0, -80.0, 0.0, 0.0))];
        // Its centre is nearer to the top, but it is tall: 26 takes it out there, and 13 to the right.
        let (body, center) = (Rect::from_center_size(-origin, [4.0, 40.0]), v(-11.0, -6.0));
        let moved =
            move_and_slide(view.shape(body), view.show(center + origin), V::ZERO, 0.01, block);
        assert_near(view.upright(moved.position) - origin, v(2.0, -6.0), 16.0 * EPS * 80.0);
    });
}

#[test]
fn a_body_in_a_small_press_is_not_thrown_out_of_it() {
    let units = prop_oneof![Just(1.0), Just(1.0 / 16.0)];
    check_n(50, (views(), between(0.1, 0.9), units), |(view, depth, unit)| {
        let [body, jaws @ ..] =
            [[6.0, 0.0, 16.0], [4.0, -9.0, depth], [4.0, 16.0, 25.0]].map(|[half, bottom, top]| {
                view.shape(rect(-half * unit, bottom * unit, half * unit, top * unit))
            });
        assert_eq!(move_and_slide(body, V::ZERO, V::ZERO, 0.01, jaws).position, V::ZERO);
    });
}

#[test]
fn a_body_that_is_too_wide_for_its_shaft_is_not_thrown_out_of_the_top() {
    check_n(50, (views(), between(0.3, 0.9)), |(view, depth)| {
        let shaft = [
            rect(-99.0, -9.0, 99.0, depth),
            rect(-99.0, 1.0, -5.9, 60.0),
            rect(5.9, 1.0, 99.0, 60.0),
        ];
        let moved = move_and_slide(
            view.shape(hero()),
            V::ZERO,
            V::ZERO,
            0.01,
            shaft.map(|it| view.shape(it)),
        );
        assert!(view.upright(moved.position).y <= depth, "{moved:?}");
    });
}

#[test]
fn a_body_that_rounding_has_left_in_a_floor_and_a_kerb_keeps_its_bits() {
    check_n(50, views(), |view| {
        let level = [rect(0.0, 0.0, 1000.0, 1000.0), rect(1000.0, 1000.0, 1010.0, 1002.0)];
        let start = view.show(v(994.0, 1000.0) + v(4.0, -5.0) * 1016.0 * EPS);
        let moved = move_and_slide(
            view.shape(hero()),
            start,
            V::ZERO,
            0.01,
            level.map(|it| view.shape(it)),
        );
        assert_eq!((moved.position, moved.contacts().len()), (start, 0));
    });
}
