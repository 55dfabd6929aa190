// The functions in `docs/crowds.md`, word for word.

fn slide(body: Circle, position: Vec2, velocity: Vec2, dt: f32, level: &ShapeIndex<Rect>, found: &mut Vec<usize>) -> Moved<Vec2> {
    let near = level.overlapping(reach(body, position, velocity, dt), found);
    move_and_slide(body, position, velocity, dt, near)
}

fn fly(bullet: &mut Vec2, velocity: Vec2, dt: f32, shooter: usize, units: &ShapeIndex<Circle>) -> Option<usize> {
    let from = *bullet;
    *bullet += velocity * dt;
    units.first_ray_hit(from, *bullet, |unit| unit != shooter).map(|(unit, _)| unit)
}

fn hits_along(from: Vec2, to: Vec2, units: &ShapeIndex<Circle>, found: &mut Vec<usize>) -> Vec<(usize, Hit<Vec2>)> {
    units.overlapping(Segment::new(from, to), found);
    let hit = |&unit: &usize| Some((unit, units.shapes()[unit].ray_cast(from, to)?));
    let mut hits: Vec<_> = found.iter().filter_map(hit).collect();
    hits.sort_by(|(_, a), (_, b)| a.fraction.total_cmp(&b.fraction));
    hits
}

fn k_nearest(point: Vec2, k: usize, range: f32, units: &ShapeIndex<Circle>) -> Vec<usize> {
    let mut found = Vec::new();
    while found.len() < k && let Some(unit) = units.nearest(point, range, |unit| !found.contains(&unit)) {
        found.push(unit);
    }
    found
}

fn entered_and_left(path: Capsule, triggers: &ShapeIndex<Rect>, inside: &mut Vec<usize>) -> [Vec<usize>; 2] {
    let before = inside.clone();
    triggers.overlapping(path, inside);
    let new = |now: &[usize], then: &[usize]| now.iter().copied().filter(|it| !then.contains(it)).collect();
    [new(inside, &before), new(&before, inside)]
}

fn push_apart(body: Circle, units: &mut [Vec2], goal: Vec2, step: f32, walls: &[Rect], index: &mut ShapeIndex<Circle>) {
    let mut moves: Vec<Vec2> = units.iter().map(|&at| move_towards(at, goal, step) - at).collect();
    index.rebuild(units.iter().map(|&at| body.translate(at)));
    for (a, b) in index.pairs() {
        let Some(out) = body.translate(units[a]).penetration(body.translate(units[b])) else { continue };
        moves[a] += out.normal * (out.depth / 2.0);
        moves[b] -= out.normal * (out.depth / 2.0);
    }
    for (at, motion) in units.iter_mut().zip(moves) {
        *at = move_and_slide(body, *at, motion, 1.0, walls).position;
    }
}

fn move_solid(body: Circle, units: &mut [Vec2], goal: Vec2, step: f32, index: &mut ShapeIndex<Circle>) {
    index.rebuild(units.iter().map(|&at| body.translate(at)));
    let mut found = Vec::new();
    for unit in 0..units.len() {
        let motion = move_towards(units[unit], goal, step) - units[unit];
        index.overlapping(reach(body, units[unit], motion, 1.0).grow(step), &mut found);
        let others = found.iter().filter(|&&other| other != unit).map(|&other| body.translate(units[other]));
        units[unit] = move_and_slide(body, units[unit], motion, 1.0, others).position;
    }
}

fn pushes(units: &[Vec2], radius: f32, index: &ShapeIndex<Circle>) -> Vec<Vec2> {
    let push = |found: &mut Vec<usize>, &at: &Vec2| {
        separation(at, index.overlapping(Circle::new(at, radius), found).map(|it| it.center()), radius)
    };
    units.par_iter().map_init(Vec::new, push).collect()
}
