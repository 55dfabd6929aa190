mod cast;
mod convex;
mod distance;
mod polygon;
mod ray;
mod rect;
mod segment;

use veer2d::shape::Rect;

use crate::spec::support::*;

/// Checks each of the 25 pairs in every scene, on and off the lattice, with a move of the scene's size.
fn check_pairs(cases: u32, property: impl Fn(Any, Any, V)) {
    for (scene, on_lattice) in SCENES.into_iter().flat_map(|scene| [(scene, false), (scene, true)])
    {
        let inputs = (sketches(on_lattice), sketches(on_lattice), spots(on_lattice));
        check_n(cases, inputs, |(a, b, motion)| {
            for (first, second) in Sketch::KINDS.flat_map(|a| Sketch::KINDS.map(move |b| (a, b))) {
                property(a.build(first, scene), b.build(second, scene), motion * 2.0 * scene.size);
            }
        });
    }
}

/// Checks each kind of shape in every scene, with two points near it.
fn check_shapes(cases: u32, property: impl Fn(Any, V, V)) {
    for (scene, on_lattice) in SCENES.into_iter().flat_map(|scene| [(scene, false), (scene, true)])
    {
        check_n(
            cases,
            (sketches(on_lattice), spots(on_lattice), spots(on_lattice)),
            |(sketch, p, q)| {
                let [p, q] = [p, q].map(|point| scene.origin + point * scene.size);
                Sketch::KINDS.for_each(|kind| property(sketch.build(kind, scene), p, q));
            },
        );
    }
}

/// Rounding each component of a unit vector changes its length by an ε, and so does measuring it.
#[track_caller]
fn assert_unit(normal: V) {
    assert_near(norm(normal), 1.0, 2.0 * EPS);
}
