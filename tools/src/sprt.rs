//! A sequential probability ratio test, which ends a match as soon as its result is clear.

/// The two scores between which it decides: no gain, and about 20 Elo.
const HYPOTHESES: [f64; 2] = [0.5, 0.53];
/// The logarithm of the odds that settle it. Each wrong verdict then comes once in twenty tests.
const BOUND: f64 = 2.94;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Helps,
    DoesNotHelp,
    Undecided,
}

/// The mean of the pairs' scores, and its standard error.
pub fn estimate(scores: &[f64]) -> (f64, f64) {
    let count = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / count;
    // One imagined win and loss keep a run of equal scores from seeming certain.
    let squares = 0.5 + scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>();
    (mean, squares.sqrt() / count)
}

pub fn verdict(scores: &[f64]) -> Verdict {
    let (mean, error) = estimate(scores);
    let [low, high] = HYPOTHESES;
    match (high - low) * (mean - (low + high) / 2.0) / error.powi(2) {
        odds if odds > BOUND => Verdict::Helps,
        odds if odds < -BOUND => Verdict::DoesNotHelp,
        _ => Verdict::Undecided,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_seldom_wrong_and_does_not_decide_on_little() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (chance, right) in [(0.5, Verdict::DoesNotHelp), (0.53, Verdict::Helps)] {
            let mut test = || {
                let mut scores = Vec::new();
                loop {
                    let mut game = || f64::from(rng.f64() < chance) / 2.0;
                    scores.extend((0..20).map(|_| game() + game()));
                    if verdict(&scores) != Verdict::Undecided {
                        return verdict(&scores);
                    }
                }
            };
            assert!((0..200).filter(|_| test() == right).count() >= 180);
        }
        assert_eq!(verdict(&[1.0; 4]), Verdict::Undecided);
    }
}
