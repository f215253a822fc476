//! Plays the drops of many games at once for `tools/train`, which evaluates their leaves.
//!
//! They talk through standard input and output, in little-endian words of four bytes.
//!
//! | what | words |
//! |---|---|
//! | a question | how many leaves, how many samples, each leaf's position, each sample |
//! | a position | each point's planes as bits, then the globals |
//! | a sample | a position, the improved policy (-1 for an illegal action), what each point held in the end, the lead |
//! | an answer, for each leaf | the policy's logits, own wazirs and ferzes, the enemy's, the lead |

use std::error::Error;
use std::io::{Read, Write, stdin, stdout};

use fastrand::Rng;
use gochess::Color;
use gochess::tuning::{Evaluation, Leaf, Marks};

use crate::drop_game::{DropGame, MEAN_LEAVES, write_position};
use crate::playout;

#[derive(clap::Args)]
pub struct DropGames {
    size: u8,
    /// The most leaves in one question
    leaves: usize,
    seed: u64,
    /// Judges leaves by random playouts, and sends only samples
    #[arg(long)]
    playouts: bool,
}

impl DropGames {
    pub fn run(&self) -> Result<(), Box<dyn Error>> {
        let rng = &mut Rng::with_seed(self.seed);
        let count = if self.playouts { 1 } else { self.leaves.div_ceil(MEAN_LEAVES) };
        let mut games = Vec::from_iter((0..count).map(|_| DropGame::new(self.size, rng)));
        let mut first = 0;
        let mut samples = Vec::new();
        loop {
            // Games whose leaves do not fit come first the next time.
            let mut leaves = Vec::new();
            for index in (first..count).chain(0..first) {
                if leaves.len() + games[index].next_leaf_count() > self.leaves {
                    first = index;
                    break;
                }
                leaves.extend(games[index].leaves(rng).into_iter().map(|leaf| (index, leaf)));
                if games[index].is_over() {
                    let game = std::mem::replace(&mut games[index], DropGame::new(self.size, rng));
                    samples.extend(game.into_samples());
                }
            }
            if leaves.is_empty() {
                continue;
            }
            let samples = std::mem::take(&mut samples);
            let evaluations = if self.playouts {
                if !samples.is_empty() {
                    ask(&[], &samples)?;
                }
                leaves.iter().map(|(_, leaf)| playout::evaluate(&leaf.position, rng)).collect()
            } else {
                ask(&Vec::from_iter(leaves.iter().map(|(_, leaf)| leaf)), &samples)?
            };
            for ((index, leaf), evaluation) in leaves.iter().zip(evaluations) {
                games[*index].expand(leaf, &evaluation);
            }
        }
    }
}

fn ask(leaves: &[&Leaf], samples: &[Vec<u32>]) -> std::io::Result<Vec<Evaluation>> {
    let mut words = vec![leaves.len() as u32, samples.len() as u32];
    leaves.iter().for_each(|leaf| write_position(&mut words, &leaf.features));
    words.extend(samples.iter().flatten());
    stdout().write_all(&Vec::from_iter(words.into_iter().flat_map(u32::to_le_bytes)))?;
    stdout().flush()?;

    let Some(any) = leaves.first() else { return Ok(Vec::new()) };
    let row = any.features.points.len() + 6;
    let mut bytes = vec![0; 4 * row * leaves.len()];
    stdin().read_exact(&mut bytes)?;
    let numbers = Vec::from_iter(bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes));
    let rows = leaves.iter().zip(numbers.chunks(row));
    Ok(rows.map(|(leaf, row)| read_evaluation(row, leaf.position.turn())).collect())
}

fn read_evaluation(row: &[f32], us: Color) -> Evaluation {
    let (logits, &[own_wazirs, own_ferzes, enemy_wazirs, enemy_ferzes, lead]) =
        row.split_last_chunk().expect("a row ends with five numbers");
    let own = Marks { wazirs: own_wazirs, ferzes: own_ferzes };
    let enemy = Marks { wazirs: enemy_wazirs, ferzes: enemy_ferzes };
    let (marks, lead) =
        if us == Color::White { ([own, enemy], lead) } else { ([enemy, own], -lead) };
    Evaluation { logits: logits.to_vec(), marks, lead, owners: Vec::new() }
}
