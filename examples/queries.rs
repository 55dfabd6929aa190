//! Draws what each shape query returns.

mod drawing;

use drawing::{BLUE, Drawing, GREY, ORANGE};
use veer2d::shape::{AnyShape, Capsule, Circle, Convex, Hit, Rect, Segment, Shape};
use veer2d::{Vec2f, circle_points, vec2};

type Any = AnyShape<Vec2f>;

const MIDDLE: Vec2f = vec2(110.0, 115.0);

fn mark(drawing: &mut Drawing, hit: Hit<Vec2f>) {
    drawing.line(&[hit.point, hit.point + hit.normal * 18.0], ORANGE);
    drawing.circle(hit.point, 2.5, "none", ORANGE);
}

fn closest_points(drawing: &mut Drawing, shape: Any) {
    drawing.panel("The nearest point", "closest_point");
    drawing.shape(shape, GREY, 0.5);
    for point in circle_points(MIDDLE, 68.0, 14) {
        drawing.line(&[point, shape.closest_point(point)], BLUE);
        drawing.circle(shape.closest_point(point), 2.5, "none", ORANGE);
    }
}

fn penetration(drawing: &mut Drawing, shape: Any, obstacle: Any) {
    let out = shape.penetration(obstacle).expect("they overlap");
    drawing.panel("The shortest way out", &format!("penetration: {:.1} deep", out.depth));
    drawing.shape(obstacle, GREY, 0.5);
    drawing.shape(shape, BLUE, 0.2);
    drawing.shape(shape.translate(out.normal * out.depth), BLUE, 0.7);
}

fn rays(drawing: &mut Drawing, obstacle: Any) {
    drawing.panel("Rays", "ray_cast");
    drawing.shape(obstacle, GREY, 0.5);
    let from = vec2(12.0, 60.0);
    for to in (0..6_u8).map(|index| vec2(210.0, 60.0) + vec2(-26.0, 24.0) * f32::from(index)) {
        let hit = obstacle.ray_cast(from, to);
        drawing.line(&[from, hit.map_or(to, |hit| hit.point)], BLUE);
        hit.into_iter().for_each(|hit| mark(drawing, hit));
    }
}

fn cast(drawing: &mut Drawing, title: &str, shape: Any, motion: Vec2f, obstacle: Any) {
    let hit = shape.cast(motion, obstacle);
    drawing.panel(
        title,
        &hit.map_or("cast: None".into(), |hit| format!("cast: {:.2} of the way", hit.fraction)),
    );
    drawing.shape(obstacle, GREY, 0.5);
    drawing.shape(shape, BLUE, 0.2);
    drawing.shape(shape.translate(motion * hit.map_or(1.0, |hit| hit.fraction)), BLUE, 0.7);
    drawing.line(&[shape.bounds().center(), shape.bounds().center() + motion], BLUE);
    hit.into_iter().for_each(|hit| mark(drawing, hit));
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let caption = "Grey: the obstacle. Pale blue: before. Blue: after. Orange: points and normals.";
    let mut drawing = Drawing::new(caption, vec2(220.0, 190.0), 3);
    let rock: Any = Convex::hull(
        [[-40.0, 10.0], [-10.0, -35.0], [38.0, -15.0], [30.0, 35.0], [-15.0, 38.0]]
            .map(Vec2f::from),
    )?
    .translate(MIDDLE)
    .into();
    let pill: Any =
        Capsule::new(MIDDLE - vec2(28.0, -14.0), MIDDLE + vec2(28.0, -14.0), 18.0).into();
    let floor: Any = Rect::from_corners(vec2(70.0, 140.0), vec2(200.0, 175.0)).into();
    let wall: Any = Segment::new(vec2(150.0, 50.0), vec2(120.0, 175.0)).into();

    closest_points(&mut drawing, rock);
    penetration(&mut drawing, Circle::new(vec2(135.0, 90.0), 22.0).into(), rock);
    rays(&mut drawing, pill);
    let plank = Convex::rotated_rect(vec2(40.0, 70.0), [44.0, 20.0], 0.6);
    cast(&mut drawing, "A moving shape", plank.into(), vec2(130.0, 95.0), floor);
    let ball = Circle::new(vec2(25.0, 100.0), 12.0);
    cast(&mut drawing, "No tunnelling", ball.into(), vec2(180.0, 15.0), wall);
    let block = Rect::from_min_size(vec2(15.0, 110.0), [30.0, 30.0]);
    cast(&mut drawing, "A slide is no hit", block.into(), vec2(140.0, 0.0), floor);
    println!("Queries drawn in {}", drawing.save("queries.svg")?.display());
    Ok(())
}
