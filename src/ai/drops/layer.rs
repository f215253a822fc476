//! One layer of the network, in SIMD. Weights are stored in a byte each, and inputs are fixed-point
//! numbers of 16 bits, so that one instruction multiplies eight of them.

use std::array::from_fn;
use std::ops::{Add, Mul};

use wide::bytemuck::cast;
use wide::{f32x8, i16x8, i16x16, i32x8};

/// Every layer has this many outputs.
pub(super) const CHANNELS: usize = 32;
const VECTORS: usize = CHANNELS / 8;
/// The fixed-point form of 1.
const ONE: f32 = 256.0;

/// Two fixed-point inputs side by side.
pub(super) type Pair = i32;

/// A number for each channel.
#[derive(Clone, Copy, Default)]
pub(super) struct Channels([f32x8; VECTORS]);

impl Channels {
    #[inline]
    pub fn from_fn(value: impl FnMut(usize) -> f32) -> Channels {
        Channels(cast(from_fn::<f32, CHANNELS, _>(value)))
    }

    #[inline]
    pub fn max(self, other: Channels) -> Channels {
        Channels(from_fn(|index| self.0[index].fast_max(other.0[index])))
    }

    #[inline]
    pub fn relu(self) -> Channels {
        self.max(Channels::default())
    }

    pub fn first_eight(self) -> f32x8 {
        self.0[0]
    }
}

impl Add for Channels {
    type Output = Channels;

    #[inline]
    fn add(self, other: Channels) -> Channels {
        Channels(from_fn(|index| self.0[index] + other.0[index]))
    }
}

impl Mul<f32> for Channels {
    type Output = Channels;

    #[inline]
    fn mul(self, factor: f32) -> Channels {
        Channels(from_fn(|index| self.0[index] * factor))
    }
}

#[inline]
pub(super) fn quantise(channels: Channels) -> [Pair; CHANNELS / 2] {
    let Channels(scaled) = channels * ONE;
    cast(from_fn::<_, VECTORS, _>(|index| {
        i16x8::from_i32x8_saturate(scaled[index].fast_round_int())
    }))
}

/// A convolution's inputs for a whole board, with a border of zeros.
pub(super) struct Grid {
    size: usize,
    pairs_per_point: usize,
    pairs: Vec<Pair>,
}

impl Grid {
    pub fn new(size: usize, channels: usize) -> Grid {
        let pairs_per_point = channels / 2;
        Grid { size, pairs_per_point, pairs: vec![0; (size + 2).pow(2) * pairs_per_point] }
    }

    pub fn fill(&mut self, points: impl Iterator<Item = Channels>) {
        let count = self.pairs_per_point;
        for (point, channels) in points.enumerate() {
            let start = self.start(point / self.size + 1, point % self.size + 1);
            self.pairs[start..start + count].copy_from_slice(&quantise(channels)[..count]);
        }
    }

    fn start(&self, row: usize, column: usize) -> usize {
        (row * (self.size + 2) + column) * self.pairs_per_point
    }

    /// The three rows of the 3x3 block around a point.
    #[inline]
    fn around(&self, point: usize) -> [&[Pair]; 3] {
        let row = |offset| self.start(point / self.size + offset, point % self.size);
        from_fn(|offset| &self.pairs[row(offset)..][..3 * self.pairs_per_point])
    }
}

pub(super) struct Layer {
    /// For each pair of inputs, the two weights of each output.
    weights: Vec<[i16x16; VECTORS]>,
    scales: Channels,
    biases: Channels,
}

impl Layer {
    /// Takes a layer from the front of `bytes`: each output's weights as signed bytes, then each
    /// output's scale, then its bias, both as little-endian floats.
    pub fn read(bytes: &mut &[u8], inputs: usize) -> Layer {
        let mut take = |count| bytes.split_off(..count).expect("network.bin is whole");
        let stored = take(CHANNELS * inputs);
        let for_pair = |pair: usize| {
            let weight = |lane: usize| stored[lane / 2 * inputs + 2 * pair + lane % 2] as i8;
            cast(from_fn::<i16, { 2 * CHANNELS }, _>(|lane| weight(lane).into()))
        };
        let mut floats = || {
            let (words, _) = take(4 * CHANNELS).as_chunks();
            Channels::from_fn(|channel| f32::from_le_bytes(words[channel]))
        };
        let scales = floats() * (1.0 / ONE);
        let biases = floats();
        Layer { weights: (0..inputs / 2).map(for_pair).collect(), scales, biases }
    }

    /// The outputs for inputs that come in parts of equal length.
    pub fn apply(&self, parts: &[&[Pair]]) -> Channels {
        let mut sums = [i32x8::ZERO; VECTORS];
        for (part, weights) in parts.iter().zip(self.weights.chunks_exact(parts[0].len())) {
            for (&pair, weights) in part.iter().zip(weights) {
                let inputs: i16x16 = cast(i32x8::splat(pair));
                // Written out, so that the sums stay in registers even in a build for size.
                sums[0] += weights[0].dot(inputs);
                sums[1] += weights[1].dot(inputs);
                sums[2] += weights[2].dot(inputs);
                sums[3] += weights[3].dot(inputs);
            }
        }
        Channels(from_fn(|index| sums[index].round_float() * self.scales.0[index])) + self.biases
    }

    pub fn convolve(&self, grid: &Grid) -> impl Iterator<Item = Channels> {
        (0..grid.size.pow(2)).map(|point| self.apply(&grid.around(point)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_convolution_is_the_plain_sum_over_each_block() {
        const SIZE: usize = 5;
        const INPUTS: usize = 6;
        let mut rng = fastrand::Rng::with_seed(1);
        let weights: [[[i8; INPUTS]; 9]; CHANNELS] =
            from_fn(|_| from_fn(|_| from_fn(|_| rng.i8(..))));
        let points: [[f32; CHANNELS]; SIZE * SIZE] =
            from_fn(|_| from_fn(|_| f32::from(rng.i8(..)) / 64.0));
        let mut bytes =
            Vec::from_iter(weights.as_flattened().as_flattened().iter().map(|&w| w as u8));
        bytes.extend(
            [0.5_f32; CHANNELS].into_iter().chain([3.0; CHANNELS]).flat_map(f32::to_le_bytes),
        );
        let layer = Layer::read(&mut &bytes[..], 9 * INPUTS);
        let mut grid = Grid::new(SIZE, INPUTS);
        grid.fill(points.iter().map(|point| Channels::from_fn(|channel| point[channel])));

        for (point, outputs) in layer.convolve(&grid).enumerate() {
            let expected = weights.map(|taps| {
                let mut sum = 0.0;
                for (tap, weights) in taps.iter().enumerate() {
                    let row = (point / SIZE + tap / 3).wrapping_sub(1);
                    let column = (point % SIZE + tap % 3).wrapping_sub(1);
                    if row < SIZE && column < SIZE {
                        let inputs = weights.iter().zip(points[row * SIZE + column]);
                        sum += inputs.map(|(&w, input)| f32::from(w) * input).sum::<f32>();
                    }
                }
                0.5 * sum + 3.0
            });
            assert_eq!(cast::<_, [f32; CHANNELS]>(outputs.0), expected, "point {point}");
        }
    }
}
