//! What a piece that was never measured may be worth, and cost.

use super::{Atoms, Catalogue, Kind, Mobility, Movement, Piece};

/// A built-in piece with a measured worth that moves in the same way.
fn twin(movement: &Movement) -> Option<&'static Piece> {
    let pieces = Kind::BUILT_IN.iter().filter(|&&kind| kind != Kind::Pawn);
    let mut pieces = pieces.map(|&kind| &Catalogue::built_in()[kind]);
    pieces.find(|piece| piece.worth().is_some() && piece.movement().is_same_as(movement))
}

/// On 19×19 and with a rook at 5, to two figures.
pub(super) fn estimate(movement: &Movement) -> f64 {
    twin(movement).and_then(Piece::worth).unwrap_or_else(|| {
        let worth = f64::from(by_mobility(movement)).max(0.01);
        let unit = if worth < 1.0 {
            100.0
        } else if worth < 10.0 {
            10.0
        } else {
            1.0
        };
        (worth * unit).round() / unit
    })
}

/// A least-squares fit to the logarithms of the measured worths.
fn by_mobility(movement: &Movement) -> f32 {
    let mobility = Mobility::of(movement, 19);
    let squares = mobility.total().ln();
    let long = mobility.long_slides / mobility.total();
    // The parabola is trusted only from one square to fifty, which the measured pieces span.
    let reach = 0.546 * squares + 0.21 * squares.clamp(0.0, 50_f32.ln()).powi(2);
    (reach + 0.432 * long - 0.264 * movement.confinement() - 2.201).exp()
}

impl Piece {
    /// A cost in line with the chart's for a piece of its worth: wazirs for its orthogonal moves,
    /// and ferzes for its diagonal ones.
    pub fn suggested_cost(&self) -> Atoms {
        if let Some(twin) = twin(self.movement()) {
            return twin.chart_cost(false);
        }
        // Also a least-squares fit, of the chart's sizes to the measured worths.
        let worth = self.worth().unwrap_or_default() as f32;
        let size = (1.074 + 0.364 * worth.ln()).exp().round().clamp(2.0, 12.0);
        let mobility = Mobility::of(self.movement(), 19);
        let wazirs = (size * mobility.orthogonal / mobility.total()).round();
        Atoms::new(wazirs as u16, (size - wazirs) as u16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_is_near_every_measured_worth() {
        for kind in Kind::BUILT_IN.into_iter().filter(|&kind| kind != Kind::Pawn) {
            let piece = &Catalogue::built_in()[kind];
            let ratio = piece.worth().map(|worth| f64::from(by_mobility(piece.movement())) / worth);
            assert!(ratio.is_none_or(|ratio| (0.65..1.55).contains(&ratio)), "{kind:?} {ratio:?}");
        }
    }
}
