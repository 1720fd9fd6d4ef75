//! The convolutional network that reads one cell. `training/network.py` has the same layers, and
//! describes `weights.bin`.

use std::sync::LazyLock;

use wide::f32x4;

/// The side of a crop, in pixels.
pub const CROP: usize = 32;
const CLASSES: usize = 20;
/// In grey levels. It keeps the noise of an empty cell from being blown up.
const LEAST_SPREAD: f32 = 8.0;

/// For each layer: its kernel's side, its outputs, and whether pooling follows.
const SHAPES: [(usize, usize, bool); 6] = [
    (3, 16, true),
    (3, 32, true),
    (3, 64, false),
    (3, 64, true),
    (4, 128, false),
    (1, CLASSES + 1, false),
];

/// So many outputs' sums fit in registers.
type Block = [f32x4; 8];
const BLOCK: usize = 32;

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let mut file = &include_bytes!("../weights.bin")[..];
    let mut inputs = 1;
    let layer = |(kernel, outputs, pools)| {
        Layer::read(&mut file, kernel, std::mem::replace(&mut inputs, outputs), outputs, pools)
    };
    SHAPES.map(layer).into()
});

/// The chances of what a cell holds. All but the last add up to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Opinion {
    /// Nothing, or only notes.
    pub blank: f32,
    pub printed: [f32; 9],
    pub written: [f32; 9],
    /// A digit that is not upright, or something that is no cell.
    pub other: f32,
    pub cage: f32,
}

pub fn opinion(crop: &[f32]) -> Opinion {
    let mean = crop.iter().sum::<f32>() / crop.len() as f32;
    let variance = crop.iter().map(|grey| (grey - mean).powi(2)).sum::<f32>() / crop.len() as f32;
    let values = crop.iter().map(|grey| (grey - mean) / (variance.sqrt() + LEAST_SPREAD)).collect();
    let mut plane = Plane { side: CROP, channels: 1, values };
    for (index, layer) in LAYERS.iter().enumerate() {
        plane = layer.convolve(&plane);
        if layer.pools {
            plane = plane.pooled();
        }
        if index + 1 < LAYERS.len() {
            plane.rectify();
        }
    }
    let (scores, cage) = (&plane.values[..CLASSES], plane.values[CLASSES]);
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = scores.iter().map(|score| (score - highest).exp()).sum();
    let chance = |class: usize| (scores[class] - highest).exp() / total;
    Opinion {
        blank: chance(0),
        printed: std::array::from_fn(|digit| chance(1 + digit)),
        written: std::array::from_fn(|digit| chance(10 + digit)),
        other: chance(19),
        cage: 1.0 / (1.0 + (-cage).exp()),
    }
}

/// By row, column and channel.
struct Plane {
    side: usize,
    channels: usize,
    values: Vec<f32>,
}

impl Plane {
    fn at(&self, row: usize, column: usize) -> &[f32] {
        &self.values[(row * self.side + column) * self.channels..][..self.channels]
    }

    fn pooled(&self) -> Self {
        let side = self.side / 2;
        let mut values = Vec::with_capacity(side * side * self.channels);
        for (row, column) in places(side) {
            let [a, b, c, d] = [(0, 0), (0, 1), (1, 0), (1, 1)]
                .map(|(down, right)| self.at(2 * row + down, 2 * column + right));
            values.extend((0..self.channels).map(|at| a[at].max(b[at]).max(c[at].max(d[at]))));
        }
        Self { side, values, ..*self }
    }

    fn rectify(&mut self) {
        for value in &mut self.values {
            *value = value.max(0.0);
        }
    }
}

struct Layer {
    kernel: usize,
    outputs: usize,
    pools: bool,
    /// For each block of outputs: its biases, and its weights by row, column and input.
    blocks: Vec<(Block, Vec<Block>)>,
}

impl Layer {
    fn read(file: &mut &[u8], kernel: usize, inputs: usize, outputs: usize, pools: bool) -> Self {
        let taps = kernel * kernel * inputs;
        let mut take = |count: usize| file.split_off(..count).expect("the weights suit the layers");
        let floats =
            Vec::from_iter(take(8 * outputs).as_chunks().0.iter().copied().map(f32::from_le_bytes));
        let ((scales, biases), weights) = (floats.split_at(outputs), take(taps * outputs));
        let block = |first: usize| {
            let of = |value: &dyn Fn(usize) -> f32| -> Block {
                let padded = |output: usize| if output < outputs { value(output) } else { 0.0 };
                std::array::from_fn(|four| {
                    [0, 1, 2, 3].map(|at| padded(first + 4 * four + at)).into()
                })
            };
            let of_tap = |tap| {
                of(&|output| f32::from(weights[tap * outputs + output] as i8) * scales[output])
            };
            (of(&|output| biases[output]), (0..taps).map(of_tap).collect())
        };
        Self { kernel, outputs, pools, blocks: (0..outputs).step_by(BLOCK).map(block).collect() }
    }

    fn convolve(&self, input: &Plane) -> Plane {
        let padding = usize::from(self.kernel == 3);
        let side = input.side + 2 * padding + 1 - self.kernel;
        let mut values = Vec::with_capacity(side * side * self.outputs + BLOCK);
        // About half of the inputs are zero, and only the rest are listed.
        let mut taps = vec![(0, 0.0); self.kernel * self.kernel * input.channels];
        for (row, column) in places(side) {
            let mut count = 0;
            for (place, (down, right)) in places(self.kernel).enumerate() {
                let (row, column) =
                    ((row + down).wrapping_sub(padding), (column + right).wrapping_sub(padding));
                if row < input.side && column < input.side {
                    for (&value, tap) in input.at(row, column).iter().zip(place * input.channels..)
                    {
                        taps[count] = (tap, value);
                        count += usize::from(value != 0.0);
                    }
                }
            }
            let end = values.len() + self.outputs;
            for (biases, weights) in &self.blocks {
                for four in weighted_sums(*biases, weights, &taps[..count]) {
                    values.extend_from_slice(four.as_array());
                }
            }
            values.truncate(end);
        }
        Plane { side, channels: self.outputs, values }
    }
}

fn weighted_sums(mut sums: Block, weights: &[Block], taps: &[(usize, f32)]) -> Block {
    for &(tap, value) in taps {
        let value = f32x4::splat(value);
        for (sum, &weight) in sums.iter_mut().zip(&weights[tap]) {
            *sum += weight * value;
        }
    }
    sums
}

fn places(side: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..side).flat_map(move |row| (0..side).map(move |column| (row, column)))
}
