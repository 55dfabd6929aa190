//! Every public function has hashes, unless it computes nothing with floats.
//!
//! The functions are found in the source, which rustfmt keeps regular enough to read by lines.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The public modules. The free functions of any other are exported from the root.
const MODULES: &[&str] = &["angle", "batch", "collide", "curve", "grid", "math", "polygon"];

/// Functions that only store or return their arguments, or that work on integers.
const NO_FLOAT_ARITHMETIC: &str = "
    vec2 dvec2 ivec2 uvec2 Vec2::new Vec2::splat Vec2::with_x Vec2::with_y Vec2::yx Vec2::map Vec2::zip_map
    Vec2::from_array Vec2::to_array Vec2::from_vector Vec2::into_vector Vec2::extend
    Vec2::checked_add Vec2::checked_sub Vec2::checked_mul Vec2::distance_squared_wide
    Vec2::saturating_add Vec2::saturating_sub Vec2::saturating_mul
    Vec2::wrapping_add Vec2::wrapping_sub Vec2::wrapping_mul
    Dir::x Dir::y Dir::to_vec2 Dir::to_vector Mover::new Mover::position Steering::new Tween::with_ease
    Rect::min Rect::max Rect::corners Circle::center Circle::radius Convex::corners polygon::edges
    Segment::new Segment::a Segment::b Capsule::a Capsule::b Capsule::radius
    CubicBezier::new CubicBezier::points CurveCursor::curve PathCursor::waypoint Spring::damping_ratio
    Steering::max_speed Steering::max_acceleration
    Tween::start Tween::end Tween::duration Tween::ease Tween::repeat
    Obstacle::new Obstacle::one_way Obstacle::shape Obstacle::is_one_way Obstacle::offset
    Veer::veer Transform::from_array Transform::to_array
    ShapeIndex::new ShapeIndex::shapes
    Moved::contacts Grid::origin Grid::cell_size grid::index grid::line grid::neighbors4 grid::neighbors8
";

fn identifier(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

/// The type in `impl<T: Real> Type<T> {`, or the trait in `pub trait Trait<T> {`.
fn owner(header: &str) -> &str {
    let mut depth = 0;
    let outside_generics = |c| {
        depth += i32::from(c == '<') - i32::from(c == '>');
        depth == 0 && c == ' '
    };
    match identifier(header.split_once(outside_generics).unwrap().1) {
        "Vec2i" => "Vec2",
        name => name,
    }
}

fn collect(path: &Path, module: Option<&str>, found: &mut BTreeSet<String>) {
    let module = MODULES.iter().copied().find(|name| path.file_stem().unwrap() == *name).or(module);
    if path.is_dir() {
        fs::read_dir(path)
            .unwrap()
            .for_each(|entry| collect(&entry.unwrap().path(), module, found));
        return;
    }
    let (source, mut scope, mut in_trait) = (fs::read_to_string(path).unwrap(), "", false);
    for line in source.lines() {
        if line.starts_with("impl") || line.starts_with("pub trait") {
            (scope, in_trait) = (owner(line.trim_start_matches("pub ")), line.starts_with("pub"));
        }
        in_trait &= line != "}";
        let item = line.trim_start();
        let Some(signature) = ["pub fn ", "pub const fn ", "fn "][..2 + usize::from(in_trait)]
            .iter()
            .find_map(|start| item.strip_prefix(start))
        else {
            continue;
        };
        let prefix = if item == line { module } else { Some(scope) };
        found.insert(
            prefix.map_or(String::new(), |name| format!("{name}::")) + identifier(signature),
        );
    }
}

#[test]
fn every_public_float_function_is_in_the_catalogue() {
    let mut public = BTreeSet::from(
        ["operators", "number_on_the_left", "Transform::mul", "simulation"].map(String::from),
    );
    collect(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), None, &mut public);
    let hashed = crate::HASHES.lines().map(crate::name);
    let listed = hashed.chain(NO_FLOAT_ARITHMETIC.split_whitespace()).map(String::from).collect();
    let differences: Vec<_> = public.symmetric_difference(&listed).collect();
    assert!(differences.is_empty(), "either not listed or not public: {differences:?}");
}
