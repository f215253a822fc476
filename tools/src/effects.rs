//! Tells apart the effects of techniques that were tried in the same games, by least squares.

use nalgebra::{DMatrix, DVector};

/// Two games from one opening, with the colours changed.
pub struct Pair {
    /// For each technique: 1 if only the first side had it, -1 if only the second did, else 0.
    pub edges: Vec<f64>,
    /// The first side's share of the points, less a half.
    pub margin: f64,
}

/// What having a technique adds to a side's share of the points.
pub struct Effect {
    /// The games in which only one side had it.
    pub games: usize,
    pub gain: f64,
    pub standard_error: f64,
}

/// `None` if these games cannot tell all the techniques apart.
pub fn effects(techniques: usize, pairs: &[Pair]) -> Option<Vec<Effect>> {
    let edges = DMatrix::from_fn(pairs.len(), techniques, |pair, i| pairs[pair].edges[i]);
    let margins = DVector::from_fn(pairs.len(), |pair, _| pairs[pair].margin);
    let overlaps = edges.tr_mul(&edges);
    let inverse = overlaps.clone().cholesky()?.inverse();
    let gains = &inverse * edges.tr_mul(&margins);
    let variance = (margins - edges * &gains).norm_squared() / (pairs.len() - techniques) as f64;
    let effect = |i: usize| Effect {
        games: 2 * overlaps[(i, i)] as usize,
        gain: gains[i],
        standard_error: (variance * inverse[(i, i)]).sqrt(),
    };
    Some((0..techniques).map(effect).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_technique_alone_is_an_ordinary_match() {
        let results = [(1.0, 0.5), (-1.0, -0.25), (1.0, 0.0), (-1.0, -0.25)];
        let pairs = results.map(|(edge, margin)| Pair { edges: vec![edge], margin });
        let Effect { games, gain, standard_error } = effects(1, &pairs).unwrap()[0];
        assert_eq!((games, gain), (8, 0.25));
        assert!((standard_error - (0.125_f64 / 3.0 / 4.0).sqrt()).abs() < 1e-9);
    }

    #[test]
    fn the_standard_errors_measure_how_far_planted_gains_are_missed() {
        let (planted, mut rng) = ([0.1, 0.0, -0.05], fastrand::Rng::with_seed(1));
        let mut misses = Vec::new();
        for _ in 0..100 {
            let pair = |_| {
                let mut edges = planted.map(|_| f64::from(rng.i8(-1..=1)));
                // Two techniques that mostly go together are the hard case.
                edges[1] = if rng.u8(..4) > 0 { edges[0] } else { edges[1] };
                let lead: f64 = edges.iter().zip(planted).map(|(edge, gain)| edge * gain).sum();
                let wins = (0..2).filter(|_| rng.f64() < 0.5 + lead).count();
                Pair { edges: edges.into(), margin: wins as f64 / 2.0 - 0.5 }
            };
            let pairs: Vec<_> = (0..400).map(pair).collect();
            let found = effects(planted.len(), &pairs).unwrap().into_iter().zip(planted);
            misses.extend(found.map(|(effect, gain)| (effect.gain - gain) / effect.standard_error));
        }
        let spread = misses.iter().map(|miss| miss * miss).sum::<f64>() / misses.len() as f64;
        assert!((0.8..1.25).contains(&spread), "{spread}");
    }
}
