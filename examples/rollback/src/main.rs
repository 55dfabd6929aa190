//! Plays the arena under ggrs's sync test, and prints the checksum of its final state.
//!
//! In every frame ggrs rolls back seven frames, plays them again, and compares the checksums.

mod arena;

use std::error::Error;

use arena::{Arena, Input};
use ggrs::{Config, GgrsRequest, PredictRepeatLast, SessionBuilder};

const FRAMES: u32 = 3600;

struct Match;

impl Config for Match {
    type Input = Input;
    type InputPredictor = PredictRepeatLast;
    type State = Arena;
    type Address = ();
}

/// A player who clicks somewhere else about once a second, often beyond the walls.
fn scripted(frame: u32, player: u32) -> Input {
    let dice = (frame / 70 * 2 + player + 1).wrapping_mul(0x9E37_79B9);
    let goal = [dice >> 8, dice >> 20].map(|bits| (bits % 600) as i16 - 300);
    Input { goal, fire: frame % 50 < 30 }
}

fn inputs(frame: u32) -> [Input; 2] {
    [0, 1].map(|player| scripted(frame, player))
}

fn main() -> Result<(), Box<dyn Error>> {
    let builder = SessionBuilder::<Match>::new().with_num_players(2)?;
    let mut session = builder.with_check_distance(7).start_synctest_session()?;
    let (mut arena, mut straight, mut rollbacks) = (Arena::new(), Arena::new(), 0);

    for frame in 0..FRAMES {
        for (player, input) in inputs(frame).into_iter().enumerate() {
            session.add_local_input(player, input)?;
        }
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(arena.clone()), Some(arena.checksum().into()));
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    // Going through a saved game shows that saving loses no bit either.
                    arena = Arena::load(&cell.load().ok_or("no state was saved")?.save())?;
                    rollbacks += 1;
                }
                GgrsRequest::AdvanceFrame { inputs } => arena.advance([inputs[0].0, inputs[1].0]),
            }
        }
        straight.advance(inputs(frame));
        assert!(!arena.has_a_tank_in_a_wall());
    }

    assert_eq!(arena.checksum(), straight.checksum(), "rolling back changed the game");
    println!("{rollbacks} rollbacks, hits {:?}, checksum {:016x}", arena.hits(), arena.checksum());
    Ok(())
}
