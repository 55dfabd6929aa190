//! Where two segments meet.

use veer2d::shape::Segment;

use super::*;

#[test]
fn an_intersection_is_the_shared_point_nearest_the_start() {
    for (Scene { size, origin }, on_lattice) in
        SCENES.into_iter().flat_map(|scene| [(scene, false), (scene, true)])
    {
        check_n(400, [(); 4].map(|()| spots(on_lattice)), |ends| {
            let [a, b, c, d] = ends.map(|end| origin + end * size);
            let (first, second) = (Segment::new(a, b), Segment::new(c, d));
            let (ours, theirs) = (Solid::of(first), Solid::of(second));
            let delta = delta([ours.extent(), theirs.extent()]);
            let is_exact = on_lattice && size >= 1.0;
            let Some(point) = first.intersection(second) else {
                return assert!(ours.gap(&theirs) > if is_exact { 1e-9 } else { -delta });
            };
            assert!(Solid::point(point).gap(&ours).max(Solid::point(point).gap(&theirs)) <= delta);
            if is_exact && point != a {
                let before = Solid::point(point).moved(a - point, 0.01);
                assert!(before.gap(&theirs) > 1e-9, "{point} is not the first");
            }
        });
    }
}

#[test]
fn an_end_on_the_other_segment_keeps_its_bits() {
    check((points(), points(), points()), |(joint, a, b)| {
        if (a - joint).perp_dot(b - joint).abs() > 1.0 {
            for (first, second) in [(a, joint), (joint, a)]
                .into_iter()
                .flat_map(|one| [(one, (b, joint)), (one, (joint, b))])
            {
                assert_eq!(
                    Segment::new(first.0, first.1).intersection(Segment::new(second.0, second.1)),
                    Some(joint)
                );
            }
        }
    });
}
