//! Tells apart the effects of techniques that were tried in the same games, by least squares.

use super::regression::solve;

/// Two games from one opening, with the colours changed.
pub(super) struct Pair {
    /// For each technique: 1 if only the first side had it, -1 if only the second did, else 0.
    pub edges: Vec<f64>,
    /// The first side's share of the points, less a half.
    pub margin: f64,
}

/// What having a technique adds to a side's share of the points.
pub(super) struct Effect {
    /// The games in which only one side had it.
    pub games: usize,
    pub gain: f64,
    pub standard_error: f64,
}

pub(super) fn effects(techniques: usize, pairs: &[Pair]) -> Vec<Effect> {
    let sum = |term: &dyn Fn(&Pair) -> f64| pairs.iter().map(term).sum::<f64>();
    let each = |entry: &dyn Fn(usize) -> f64| (0..techniques).map(entry).collect::<Vec<_>>();
    let row = |i: usize| each(&|j| sum(&|pair| pair.edges[i] * pair.edges[j]));
    let overlaps: Vec<_> = (0..techniques).map(row).collect();
    let gains = solve(&overlaps, &each(&|i| sum(&|pair| pair.edges[i] * pair.margin)));

    let expected = |pair: &Pair| each(&|i| pair.edges[i] * gains[i]).iter().sum::<f64>();
    let variance =
        sum(&|pair| (pair.margin - expected(pair)).powi(2)) / (pairs.len() - techniques) as f64;
    let effect = |i: usize| Effect {
        games: 2 * overlaps[i][i] as usize,
        gain: gains[i],
        standard_error: (variance * solve(&overlaps, &each(&|j| f64::from(i == j)))[i]).sqrt(),
    };
    (0..techniques).map(effect).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_technique_alone_is_an_ordinary_match() {
        let results = [(1.0, 0.5), (-1.0, -0.25), (1.0, 0.0), (-1.0, -0.25)];
        let pairs = results.map(|(edge, margin)| Pair { edges: vec![edge], margin });
        let Effect { games, gain, standard_error } = effects(1, &pairs)[0];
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
            let found = effects(planted.len(), &pairs).into_iter().zip(planted);
            misses.extend(found.map(|(effect, gain)| (effect.gain - gain) / effect.standard_error));
        }
        let spread = misses.iter().map(|miss| miss * miss).sum::<f64>() / misses.len() as f64;
        assert!((0.8..1.25).contains(&spread), "{spread}");
    }
}
