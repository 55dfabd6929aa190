//! `ShapeIndex` beside other spatial indexes, among boxes at one density.

use std::hint::black_box;

use parry2d::bounding_volume::Aabb;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use parry2d::query::{PointQuery, Ray, RayCast};
use veer2d::shape::Rect;
use veer2d::spatial::ShapeIndex;
use veer2d::{Vec2, Vec2f, vec2};

use crate::buckets::Buckets;
use crate::data::{numbers, points};
use crate::pairs::vector;
use crate::report::Report;

/// Enough frames and queries that a processor cannot learn their branches.
const FRAMES: usize = 16;
const QUERIES: usize = 8192;
/// The boxes are from 0.5 to this across, and there is one in each square of `SPACING`.
const WIDEST: f32 = 1.5;
const SPACING: f32 = 2.0;

type Boxes = Vec<Rect<Vec2f>>;

pub fn run(report: &mut Report) {
    for work in [pairs, rectangles, rays, nearest] {
        for count in [1000, 10_000, 100_000] {
            work(report, count);
        }
    }
}

fn half_width(count: usize) -> f32 {
    (count as f32).sqrt() * SPACING / 2.0
}

fn places(seed: u64, how_many: usize, count: usize) -> Vec<Vec2f> {
    points(seed, how_many).iter().map(|&at: &Vec2f| at * (half_width(count) / 100.0)).collect()
}

/// The boxes in one frame. Each goes round a small circle of its own.
fn boxes(count: usize, frame: usize) -> Boxes {
    let (sizes, phases): (Vec<Vec2f>, Vec<f32>) = (points(2, count), numbers(3, count, 3.0));
    let turn = std::f32::consts::TAU * frame as f32 / FRAMES as f32;
    let place = |((at, size), phase): ((Vec2f, Vec2f), f32)| {
        Rect::from_center_size(
            at + Vec2::from_polar(0.5, phase + turn),
            size / 200.0 + (WIDEST - 0.5),
        )
    };
    places(1, count, count).into_iter().zip(sizes).zip(phases).map(place).collect()
}

/// The same, with one box very far away and a floor a million units wide.
fn awkward(boxes: &Boxes) -> Boxes {
    let low = -half_width(boxes.len());
    let extra = [
        Rect::from_center_size(vec2(1e9, 1e9), [1.0, 1.0]),
        Rect::from_corners(vec2(-5e5, low - 9.0), vec2(5e5, low)),
    ];
    boxes.iter().copied().chain(extra).collect()
}

fn aabb(rect: &Rect<Vec2f>) -> Aabb {
    Aabb::new(vector(rect.min()), vector(rect.max()))
}

/// Each call plays the next frame.
fn frame_by_frame<X>(frames: &[X], mut play: impl FnMut(&X) -> usize) -> impl FnMut() {
    let mut frames = frames.iter().cycle();
    move || _ = black_box(play(frames.next().expect("a cycle has no end")))
}

fn our_pairs() -> impl FnMut(&Boxes) -> usize {
    let mut index = ShapeIndex::new();
    move |boxes| {
        index.rebuild(boxes.iter().copied());
        index.pairs().map(|(a, b)| a + b).sum()
    }
}

/// It keeps its memory, and either builds its tree anew or only refits it.
fn parry_pairs(first: &[Aabb], rebuilds: bool) -> impl FnMut(&Vec<Aabb>) -> usize + use<> {
    let (mut tree, mut room) =
        (Bvh::from_leaves(BvhBuildStrategy::Binned, first), BvhWorkspace::default());
    move |boxes| {
        for (aabb, index) in boxes.iter().zip(0..) {
            tree.insert_or_update_partially(*aabb, index, 0.0);
        }
        if rebuilds {
            tree.rebuild(&mut room, BvhBuildStrategy::Binned)
        } else {
            tree.refit(&mut room)
        }
        let mut sum = 0;
        tree.traverse_bvtt_single_tree::<false>(&mut room, &mut |a, b| sum += (a + b) as usize);
        sum
    }
}

fn broccoli_pairs() -> impl FnMut(&Boxes) -> usize {
    let mut items = Vec::new();
    move |boxes| {
        let item = |(it, index): (&Rect<Vec2f>, u32)| {
            broccoli::bbox(broccoli::rect(it.min().x, it.max().x, it.min().y, it.max().y), index)
                .many_swap()
        };
        items.clear();
        items.extend(boxes.iter().zip(0..).map(item));
        let mut sum = 0;
        broccoli::Tree::new(&mut items)
            .find_colliding_pairs(|a, b| sum += (a.0.inner + b.0.inner) as usize);
        sum
    }
}

fn pairs(report: &mut Report, count: usize) {
    let frames: Vec<Boxes> = (0..FRAMES).map(|frame| boxes(count, frame)).collect();
    let aabbs: Vec<Vec<Aabb>> = frames.iter().map(|it| it.iter().map(aabb).collect()).collect();
    let mut buckets = Buckets::new(half_width(count) + WIDEST, WIDEST);
    let expected = our_pairs()(&frames[1]);
    assert_eq!(parry_pairs(&aabbs[0], true)(&aabbs[1]), expected);
    assert_eq!([broccoli_pairs()(&frames[1]), buckets.pairs(&frames[1])], [expected; 2]);
    report
        .row("index: rebuild and pairs", &count.to_string(), count)
        .time("veer2d", frame_by_frame(&frames, our_pairs()))
        .time("parry2d, rebuilt", frame_by_frame(&aabbs, parry_pairs(&aabbs[0], true)))
        .time("broccoli", frame_by_frame(&frames, broccoli_pairs()))
        .time("parry2d, refitted", frame_by_frame(&aabbs, parry_pairs(&aabbs[0], false)))
        .time("an ideal grid", frame_by_frame(&frames, |boxes| buckets.pairs(boxes)))
        .time(
            "ours with outliers",
            frame_by_frame(&frames.iter().map(awkward).collect::<Vec<_>>(), our_pairs()),
        );
}

/// Times one kind of query among boxes of some `size`. Each gives a number, and the two libraries must agree on nearly all of them.
fn queries<Q: Copy>(
    report: &mut Report,
    (work, count, size): (&str, usize, f32),
    asked: &[Q],
    mut ours: impl FnMut(&ShapeIndex<Rect<Vec2f>>, Q) -> usize,
    mut theirs: impl FnMut(&Bvh, &[Aabb], Q) -> usize,
) {
    let resize = |it: &Rect<Vec2f>| Rect::from_center_size(it.center(), it.size() * size);
    let boxes: Boxes = boxes(count, 0).iter().map(resize).collect();
    let aabbs: Vec<Aabb> = boxes.iter().map(aabb).collect();
    let tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &aabbs);
    let [with_outliers, index] = [awkward(&boxes), boxes].map(ShapeIndex::from_iter);
    // They differ about a start inside a box.
    let agreed = asked.iter().filter(|&&query| ours(&index, query) == theirs(&tree, &aabbs, query));
    assert!(agreed.count() > QUERIES * 99 / 100);
    let mut time_ours = |report: &mut Report, name, index| {
        report.time(name, || {
            _ = black_box(asked.iter().map(|&query| ours(index, query)).sum::<usize>())
        });
    };
    time_ours(report.row(&format!("index: {work}"), &count.to_string(), QUERIES), "veer2d", &index);
    report.time("parry2d", || {
        _ = black_box(asked.iter().map(|&query| theirs(&tree, &aabbs, query)).sum::<usize>())
    });
    time_ours(report, "ours with outliers", &with_outliers);
}

fn rectangles(report: &mut Report, count: usize) {
    let area = |(at, size): (Vec2f, Vec2f)| Rect::from_center_size(at, size / 50.0 + 4.0);
    let areas: Boxes =
        places(4, QUERIES, count).into_iter().zip(points(5, QUERIES)).map(area).collect();
    let (mut found, mut their_found) = (Vec::new(), Vec::new());
    queries(
        report,
        ("a small rectangle", count, 1.0),
        &areas,
        |index, area| {
            index.overlapping(area, &mut found);
            found.iter().sum()
        },
        |tree, _, area| {
            their_found.clear();
            their_found.extend(tree.intersect_aabb(&aabb(&area)));
            their_found.iter().sum::<u32>() as usize
        },
    );
}

/// From one place in the field to another, among boxes so small that a ray passes about 15 of them.
fn rays(report: &mut Report, count: usize) {
    let ends: Vec<_> =
        places(4, QUERIES, count).into_iter().zip(places(5, QUERIES, count)).collect();
    queries(
        report,
        ("a long ray", count, 0.1),
        &ends,
        |index, (from, to)| {
            index.first_ray_hit(from, to, |_| true).map_or(0, |hit| black_box(hit).0)
        },
        |tree, aabbs, (from, to)| {
            let ray = Ray::new(vector(from), vector(to - from));
            let hit = tree.cast_ray(&ray, 1.0, |leaf, most| {
                aabbs[leaf as usize].cast_local_ray(&ray, most, true)
            });
            hit.map_or(0, |hit| black_box(hit).0 as usize)
        },
    );
}

fn nearest(report: &mut Report, count: usize) {
    queries(
        report,
        ("nearest", count, 0.1),
        &places(4, QUERIES, count),
        |index, at| index.nearest(at, f32::INFINITY, |_| true).unwrap_or(0),
        |tree, aabbs, at| {
            let project =
                |leaf: u32, _| Some(aabbs[leaf as usize].project_local_point(vector(at), true));
            tree.project_point(vector(at), f32::MAX, project).map_or(0, |(leaf, _)| leaf as usize)
        },
    );
}
