//! The network for the drops: a residual tower of 3x3 convolutions with global pooling, after
//! KataGo (Wu, 2019). It has no layer that depends on the board's size.
//!
//! `tools/train/model.py` is the same network in PyTorch, and writes `network.bin`.

use std::sync::LazyLock;

use strum::EnumCount;
use wide::f32x8;

use super::evaluation::{Evaluation, Marks};
use super::features::{Features, GLOBALS, Plane};
use super::layer::{CHANNELS, Channels, Grid, Layer, Pair, quantise};
use crate::board::Color;

const BLOCKS: usize = 4;
/// The last layer's correction to the lead is divided by this, for each point.
const CORRECTION_DIVISOR: f32 = 8.0;
/// And its mean logit for a pass is multiplied by this.
const PASS_FACTOR: f32 = 4.0;

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::read(include_bytes!("network.bin")));

struct Network {
    stem: Layer,
    globals: Layer,
    blocks: Vec<Block>,
    head: Layer,
}

struct Block {
    first: Layer,
    second: Layer,
    /// Tells every point of the whole board, by each channel's mean and maximum.
    pooling: Option<Layer>,
}

/// One of the eight ways to turn or mirror a board. The network errs differently in each.
#[derive(Clone, Copy)]
pub(super) struct Symmetry(u8);

impl Symmetry {
    pub const COUNT: u8 = 8;

    pub fn numbered(number: u8) -> Symmetry {
        Symmetry(number % Symmetry::COUNT)
    }

    /// Where a point goes.
    fn apply(self, point: usize, size: usize) -> usize {
        let mirrored = |line, bit: u8| if self.0 & bit == 0 { line } else { size - 1 - line };
        let file = mirrored(point / size, 1);
        let rank = mirrored(point % size, 2);
        if self.0 & 4 == 0 { file * size + rank } else { rank * size + file }
    }
}

/// What the network makes of a position in which `us` is to drop.
pub(super) fn evaluate(features: &Features, us: Color, symmetry: Symmetry) -> Evaluation {
    let points = features.points.len();
    let size = points.isqrt();
    let mut turned = vec![0; points];
    for (point, &planes) in features.points.iter().enumerate() {
        turned[symmetry.apply(point, size)] = planes;
    }
    let outputs = NETWORK.run(&turned, &features.globals, size);
    read_outputs((0..points).map(|point| outputs[symmetry.apply(point, size)]), us)
}

/// Each point has eight outputs: the logit of a drop there, its parts in that of a pass and in the
/// correction to the lead, and the logits of the five things that it may hold in the end.
fn read_outputs(outputs: impl Iterator<Item = f32x8>, us: Color) -> Evaluation {
    let sign = f32::from(us.forward());
    let mut evaluation =
        Evaluation { logits: Vec::new(), marks: Default::default(), lead: 0.0, owners: Vec::new() };
    let mut pass_sum = 0.0;
    for output in outputs {
        let [logit, pass, correction, contents @ ..] = output.to_array();
        let [_empty, own_wazir, own_ferz, enemy_wazir, enemy_ferz] = softmax(contents);
        for (color, wazirs, ferzes) in [(us, own_wazir, own_ferz), (!us, enemy_wazir, enemy_ferz)] {
            let marks: &mut Marks = &mut evaluation.marks[color as usize];
            marks.wazirs += wazirs;
            marks.ferzes += ferzes;
        }
        let owner = own_wazir + own_ferz - enemy_wazir - enemy_ferz;
        evaluation.owners.push(sign * owner);
        evaluation.lead += sign * (owner + correction / CORRECTION_DIVISOR);
        evaluation.logits.push(logit);
        pass_sum += pass;
    }
    evaluation.logits.push(PASS_FACTOR * pass_sum / evaluation.owners.len() as f32);
    evaluation
}

fn softmax<const N: usize>(logits: [f32; N]) -> [f32; N] {
    let largest = logits.into_iter().fold(f32::MIN, f32::max);
    let odds = logits.map(|logit| (logit - largest).exp());
    let sum: f32 = odds.iter().sum();
    odds.map(|odds| odds / sum)
}

impl Network {
    fn read(mut bytes: &[u8]) -> Network {
        let mut layer = |inputs| Layer::read(&mut bytes, inputs);
        let stem = layer(9 * Plane::COUNT);
        let globals = layer(GLOBALS);
        let block = |index: usize| Block {
            first: layer(9 * CHANNELS),
            second: layer(9 * CHANNELS),
            pooling: (index % 2 == 1).then(|| layer(2 * CHANNELS)),
        };
        let blocks = (0..BLOCKS).map(block).collect();
        let head = layer(CHANNELS);
        assert!(bytes.is_empty(), "network.bin is for a network of this shape");
        Network { stem, globals, blocks, head }
    }

    fn run(&self, points: &[u32], globals: &[f32; GLOBALS], size: usize) -> Vec<f32x8> {
        let mut planes = Grid::new(size, Plane::COUNT);
        planes.fill(
            points.iter().map(|&bits| Channels::from_fn(|plane| f32::from(bits >> plane & 1 != 0))),
        );
        let globals = Channels::from_fn(|index| globals.get(index).copied().unwrap_or(0.0));
        let bias = self.globals.apply(&[&quantise(globals)[..GLOBALS / 2]]);
        let mut trunk = Vec::from_iter(self.stem.convolve(&planes).map(|point| point + bias));

        let mut grid = Grid::new(size, CHANNELS);
        let mut hidden = Vec::with_capacity(trunk.len());
        for block in &self.blocks {
            grid.fill(trunk.iter().map(|point| point.relu()));
            hidden.clear();
            hidden.extend(block.first.convolve(&grid).map(Channels::relu));
            let bias = block.pooling.as_ref().map(|layer| pool(layer, &hidden)).unwrap_or_default();
            grid.fill(hidden.iter().copied());
            for (point, change) in trunk.iter_mut().zip(block.second.convolve(&grid)) {
                *point = *point + change + bias;
            }
        }
        let outputs = trunk.iter().map(|point| self.head.apply(&[&quantise(point.relu())]));
        outputs.map(Channels::first_eight).collect()
    }
}

fn pool(layer: &Layer, points: &[Channels]) -> Channels {
    let sum = points.iter().fold(Channels::default(), |sum, &point| sum + point);
    let largest = points.iter().fold(Channels::default(), |largest, &point| largest.max(point));
    let inputs: [&[Pair]; 2] = [&quantise(sum * (1.0 / points.len() as f32)), &quantise(largest)];
    layer.apply(&inputs)
}
