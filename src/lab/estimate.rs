//! Means and shares, with 95% confidence intervals.

/// The normal distribution has 95% of its weight within this many standard deviations.
const Z: f64 = 1.959_964;

/// A mean over games, with its 95% confidence interval. All three are rounded to four decimals.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Estimate {
    /// The mean.
    pub value: f64,
    /// The interval's two ends. A single game gives none for a mean that is not a share.
    pub interval: Option<(f64, f64)>,
    /// How many games it rests on.
    pub games: usize,
}

impl Estimate {
    /// Wilson's interval, for values from 0 to 1. It is never empty, and it errs on the wide side
    /// where some values, such as draws, lie between.
    pub(super) fn share(values: &[f64]) -> Option<Estimate> {
        let count = values.len() as f64;
        let share = mean(values)?;
        let weight = Z * Z / count;
        let middle = (share + weight / 2.0) / (1.0 + weight);
        let half = (weight * (share * (1.0 - share) + weight / 4.0)).sqrt() / (1.0 + weight);
        Some(Estimate::new(share, Some((middle - half, middle + half)), values.len()))
    }

    /// Student's interval, for values that are never negative.
    pub(super) fn mean(values: &[f64]) -> Option<Estimate> {
        let mean = mean(values)?;
        let freedom = values.len() - 1;
        let interval = (freedom > 0).then(|| {
            let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
            let half = student(freedom) * (squares / freedom as f64 / values.len() as f64).sqrt();
            (mean - half, mean + half)
        });
        Some(Estimate::new(mean, interval, values.len()))
    }

    fn new(value: f64, interval: Option<(f64, f64)>, games: usize) -> Estimate {
        let round = |number: f64| (number.max(0.0) * 1e4).round() / 1e4;
        let interval = interval.map(|(low, high)| (round(low), round(high)));
        Estimate { value: round(value), interval, games }
    }
}

fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// What takes the place of [`Z`] in a small sample: a table, then the Cornish-Fisher series.
fn student(freedom: usize) -> f64 {
    let x = 1.0 / freedom as f64;
    let series = Z + x * (2.3723 + x * (2.8225 + x * (2.5558 + x * 1.5895)));
    [12.7062, 4.3027, 3.1824, 2.7764].get(freedom - 1).copied().unwrap_or(series)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share(hits: usize, count: usize) -> Option<(f64, f64)> {
        let values: Vec<_> = (0..count).map(|index| f64::from(index < hits)).collect();
        Estimate::share(&values)?.interval
    }

    #[test]
    fn shares_have_the_textbook_intervals() {
        assert_eq!(share(81, 263), Some((0.2553, 0.3662)));
        assert_eq!(share(0, 20), Some((0.0, 0.1611)));
        assert_eq!(share(29, 29), Some((0.8830, 1.0)));
        assert_eq!(share(0, 0), None);
    }

    #[test]
    fn means_have_the_textbook_intervals() {
        for (freedom, quantile) in [(5, 2.5706), (10, 2.2281), (30, 2.0423), (1000, 1.9623)] {
            assert!((student(freedom) - quantile).abs() < 5e-4, "{freedom}");
        }
        assert_eq!(Estimate::mean(&[9.0, 10.0, 11.0]).unwrap().interval, Some((7.5158, 12.4842)));
        assert_eq!(Estimate::mean(&[0.0, 1.0]).unwrap().interval, Some((0.0, 6.8531)));
        assert_eq!(Estimate::mean(&[7.0]).unwrap().interval, None);
    }
}
