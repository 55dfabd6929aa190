// The functions in `docs/world.md`, word for word.

fn walk_on_tiles(body: Rect, position: Vec2, velocity: Vec2, dt: f32, is_solid: fn(Vec2i) -> bool) -> Walked<Vec2> {
    let walker = Walker::new(Vec2::Y, 900.0).with_step_height(4.0);
    let grid = Grid::new(Vec2::ZERO, 16.0).unwrap();
    let near = grid.cells_in(walker.reach(body, position, velocity, dt));
    let tiles = near.filter(|&cell| is_solid(cell)).map(|cell| grid.rect(cell));
    walker.walk(body, position, velocity, dt, tiles)
}

fn jump(walked: &Walked<Vec2>, is_pressed: bool, is_held: bool, grace: &mut f32, dt: f32) -> f32 {
    *grace = if walked.floor.is_some() { 0.1 } else { *grace - dt };
    if is_pressed && *grace > 0.0 {
        *grace = 0.0;
        return 300.0;
    }
    if is_held { walked.velocity.y } else { walked.velocity.y.min(100.0) }
}

fn walker_for(velocity: Vec2, top_speed: f32, dt: f32) -> Walker<Vec2> {
    Walker::new(Vec2::Y, ((velocity.y + top_speed) / dt).min(900.0))
}

fn wall_jump(walked: &Walked<Vec2>, run: f32, is_pressed: bool, lock: &mut f32, dt: f32) -> Vec2 {
    *lock -= dt;
    if let Some(wall) = walked.wall && walked.floor.is_none() && is_pressed {
        *lock = 0.25;
        return vec2(wall.normal.x * 150.0, 280.0);
    }
    if *lock > 0.0 { walked.velocity } else { walked.velocity.with_x(run) }
}

fn nudge(body: Rect, position: Vec2, velocity: Vec2, dt: f32, solids: &[Rect]) -> Vec2 {
    let is_clear = |from: Vec2, motion: Vec2| first_hit(body.translate(from), motion, solids).is_none();
    let rise = vec2(0.0, velocity.y.max(0.0) * dt);
    let mut shifts = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0].into_iter().map(|x| vec2(x, 0.0));
    let shift = shifts.find(|&shift| is_clear(position, shift) && is_clear(position + shift, rise));
    position + shift.unwrap_or(Vec2::ZERO)
}

fn can_stand(low: Rect, tall: Rect, position: Vec2, level: &[Obstacle<Vec2>]) -> bool {
    let solids = level.iter().filter(|it| !it.is_one_way()).map(Obstacle::shape);
    first_hit(low.translate(position), vec2(0.0, tall.height() - low.height()), solids).is_none()
}

fn shift(body: Rect, position: Vec2, rise: f32, level: &[Obstacle<Vec2>]) -> Vec2 {
    let solids = level.iter().filter(|it| !it.is_one_way()).map(Obstacle::shape);
    move_and_slide(body, position, vec2(0.0, rise), 1.0, solids).position
}

fn drop_through(body: Rect, position: Vec2, level: &[Obstacle<Vec2>]) -> Vec2 {
    shift(body, position, -1.0, level)
}

fn climb(body: Rect, position: Vec2, rise: f32, ladder: Rect, level: &[Obstacle<Vec2>]) -> Option<Vec2> {
    let placed = body.translate(position);
    let to_top = ladder.max().y - placed.min().y;
    ladder.overlaps(placed).then(|| shift(body, position, rise.min(to_top), level))
}

fn patrol(walked: &Walked<Vec2>, run: &mut f32, walk: impl Fn(f32) -> Walked<Vec2>) -> Walked<Vec2> {
    let ahead = walk(*run);
    let is_at_ledge = walked.floor.is_some() && ahead.floor.is_none();
    if is_at_ledge || ahead.wall.is_some() {
        *run = -*run;
    }
    if is_at_ledge { walk(0.0) } else { ahead }
}

fn run_on_belt(walked: &Walked<Vec2>, run: f32, belt_speeds: &[f32]) -> f32 {
    run + walked.floor.map_or(0.0, |floor| belt_speeds[floor.index])
}

fn leave_lift(walked: &Walked<Vec2>, run: f32, jumps: bool, drift: &mut f32, dt: f32, level: &[Obstacle<Vec2>]) -> Vec2 {
    let Some(floor) = walked.floor else { return walked.velocity.with_x(run + *drift) };
    let lift = if jumps && dt > 0.0 { level[floor.index].offset() / dt } else { Vec2::ZERO };
    *drift = lift.x;
    vec2(run + lift.x, if jumps { 300.0 + lift.y.max(0.0) } else { 0.0 })
}

fn move_crates(walker: Walker<Vec2>, body: Rect, crates: &mut [(Vec2, Vec2)], dt: f32, mut level: Vec<Obstacle<Vec2>>) {
    for (position, velocity) in crates {
        let walked = walker.walk(body, *position, *velocity, dt, &level);
        level.push(Obstacle::new(body.translate(walked.position)).moved_by(walked.position - *position));
        (*position, *velocity) = (walked.position, walked.velocity);
    }
}

fn obstacles(outline: &[Vec2], is_one_way: bool) -> Vec<Obstacle<Vec2>> {
    let area = polygon::signed_area(outline);
    let faces_up = |edge: &Segment| (edge.b().x - edge.a().x) * area <= 0.0;
    let edges = polygon::edges(outline).filter(|edge| !is_one_way || faces_up(edge));
    let solids = match Convex::hull(outline.iter().copied()) {
        Ok(hull) if hull.corners().len() == outline.len() => vec![Obstacle::new(hull)],
        _ => edges.map(Obstacle::new).collect(),
    };
    solids.into_iter().map(|it| if is_one_way { it.one_way() } else { it }).collect()
}

#[derive(serde::Deserialize)]
struct Point { x: f32, y: f32 }

#[derive(serde::Deserialize, Default)]
#[serde(default)]
struct Object {
    x: f32, y: f32, width: f32, height: f32, rotation: f32,
    polygon: Vec<Point>, polyline: Vec<Point>, ellipse: bool, point: bool, gid: u32,
}

fn tiled_obstacles(it: &Object) -> Option<Vec<Obstacle<Vec2>>> {
    let place = Transform::from_parts(Vec2::ONE, it.rotation.to_radians(), [it.x, it.y]);
    let points: Vec<Vec2> = it.polygon.iter().chain(&it.polyline).map(|p| place.transform_point(vec2(p.x, p.y))).collect();
    if it.ellipse || it.point || it.gid != 0 {
        None
    } else if !it.polygon.is_empty() {
        Some(polygon::edges(&points).map(Obstacle::new).collect())
    } else if !it.polyline.is_empty() {
        Some(points.windows(2).map(|ends| Obstacle::new(Segment::new(ends[0], ends[1]))).collect())
    } else {
        Some(vec![Obstacle::new(place.transform_shape(Rect::from_min_size(Vec2::ZERO, [it.width, it.height])))])
    }
}
