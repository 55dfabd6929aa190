//! The manual's recipes, played as games: on several clocks, and mirrored.

mod crowds;
mod world;

/// Each is a cycle of frames.
const CLOCKS: [&[f32]; 4] = [&[1.0 / 20.0], &[1.0 / 60.0], &[0.001], &[0.007, 0.033, 0.004, 0.05]];

/// The frames that fill a time.
fn lasting(clock: &'static [f32], mut seconds: f32) -> impl Iterator<Item = f32> {
    clock.iter().cycle().map_while(move |dt| {
        let dt = dt.min(seconds);
        seconds -= dt;
        (dt > f32::EPSILON).then_some(dt)
    })
}

#[test]
fn the_functions_that_are_played_are_those_of_the_manual() {
    let code = |text: &str| {
        let is_code = |line: &&str| !["use ", "//"].iter().any(|start| line.starts_with(start));
        text.lines().filter(is_code).collect::<String>()
    };
    for (page, pasted) in [
        (include_str!("../../docs/world.md"), include_str!("pasted/world.rs")),
        (include_str!("../../docs/crowds.md"), include_str!("pasted/crowds.rs")),
    ] {
        let blocks = page.split("```rust").skip(1).map(|block| block.split("```").next().unwrap());
        let functions: String = blocks.filter(|block| block.contains("\nfn ")).map(code).collect();
        assert_eq!(functions, code(pasted));
    }
}
