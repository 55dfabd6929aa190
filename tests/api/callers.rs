//! Programs that a harmless-looking change to the API would break. Most only need to compile.

use std::collections::BTreeMap;

use veer2d::{Real, Vec2, Vec2i, vec2};

/// Stands for an engine's prelude, with the everyday names that engines have.
mod engine {
    macro_rules! types {
        ($($name:ident)*) => {$(pub struct $name;)*};
    }
    types!(Rect Circle Segment Capsule Shape Hit Contact Grid Transform CubicBezier);
}

#[test]
fn everyday_names_do_not_collide_under_two_globs() {
    use engine::*;
    use veer2d::*;
    let _ = (Rect, Circle, Segment, Capsule, Shape, Hit, Contact, Grid, Transform, CubicBezier);
    assert_eq!(lerp(0.0, 2.0, 0.5), 1.0);
}

#[test]
fn a_turbofish_keeps_its_number_of_parameters() {
    use veer2d::*;
    let (a, b) = (vec2(0.0, 0.0), vec2(8.0, 0.0));
    assert_eq!(lerp::<f32, _, Vec2f>(a, b, 1.0), b);
    assert_eq!(move_towards::<f32, VectorKind, _>(a, b, 9.0), b);
    assert_eq!(damp::<f64, ScalarKind, f64>(0.0, 8.0, 1.0, 1.0), 4.0);
    assert_eq!(nearest::<f32, Vec2f>([a, b], b, 1.0), Some(1));
    assert_eq!(sweep_circle::<f32, Vec2f>(a, b, b, 2.0), Some(0.75));
    assert_eq!(Tween::<Vec2f>::new::<VectorKind>(a, b, 0.0).value::<_>(), b);
    assert_eq!(batch::nearest::<f32>(&[a, b], b, 1.0), Some(1));
}

#[test]
fn one_argument_still_gives_the_others_their_type() {
    let at = glam::vec2(8.0, 0.0);
    assert_eq!(veer2d::move_towards(at, Default::default(), 9.0), glam::Vec2::ZERO);
    assert_eq!(veer2d::orbit_target(at, [0.0, 0.0].into(), 8.0, 0.0), at);
    assert_eq!(veer2d::nearest([at], Default::default(), 9.0), Some(0));
    assert_eq!(vec2(3.0, 4.0).distance(Default::default()), 5.0);
    let mut units = vec![vec2(0.0, 2.0)];
    veer2d::batch::normalize(&mut units);
    assert_eq!(units, [Vec2::Y]);
}

#[test]
fn no_trait_of_ours_competes_for_a_method_name() {
    use veer2d::*;
    trait Game: Sized {
        fn length(self) -> u8 {
            7
        }
        fn normalize(self) -> u8 {
            8
        }
        fn move_towards(self) -> u8 {
            9
        }
    }
    impl Game for [f32; 2] {}
    let point = lerp([0.0_f32; 2], [1.0; 2], 0.5);
    assert_eq!([point.length(), point.normalize(), point.move_towards()], [7, 8, 9]);
}

#[test]
fn min_on_a_reference_is_per_component_and_arrays_are_map_keys() {
    let limit = Vec2i::new(3, 3);
    let capped = |cell: &Vec2i| cell.min(limit);
    let cells = BTreeMap::from([(capped(&Vec2i::new(1, 9)).to_array(), "door")]);
    assert_eq!(cells[&[1, 3]], "door");
}

#[test]
fn real_brings_no_associated_type_that_a_games_trait_could_have() {
    trait Game {
        type Wide;
        type Bits;
        type Double;
    }
    impl Game for f32 {
        type Wide = u8;
        type Bits = u8;
        type Double = u8;
    }
    fn sizes<T: Real + Game>() -> usize {
        size_of::<(T::Wide, T::Bits, T::Double)>()
    }
    assert_eq!(sizes::<f32>(), 3);
}
