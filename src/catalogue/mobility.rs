//! How much of a board a piece commands.

use super::movement::{DISPLACEMENTS, Manner, Movement, SPAN, Way, distance, place};

/// What a capture counts for, of a move that may also go to an empty square.
const CAPTURE_SHARE: f32 = 0.625;

/// How many squares a piece covers, on average over a board with the usual crowd on it.
#[derive(Default)]
pub(crate) struct Mobility {
    pub steps: f32,
    pub jumps: f32,
    pub second_legs: f32,
    pub slides: f32,
    /// Those of all the above that lie three or more squares away.
    pub long_leaps: f32,
    pub long_slides: f32,
    /// Those of all the above that a wazir's lines lead to; half of those on no line.
    pub orthogonal: f32,
    pub slides_on_files: bool,
}

impl Mobility {
    pub fn of(movement: &Movement, size: u8) -> Mobility {
        let side = f32::from(size);
        let crowd = 2.3 / side;
        // A further way to a square counts only when all the earlier ones are shut.
        let mut shut = vec![[1.0 - CAPTURE_SHARE, CAPTURE_SHARE]; DISPLACEMENTS];
        let mut mobility = Mobility::default();
        for Way { path, ray, between, screens } in movement.ways() {
            let empty = between.len() - usize::from(*screens > 0);
            let screened = if *screens > 0 { *screens as f32 * crowd } else { 1.0 };
            let open = (0..empty).fold(screened, |open, _| open * (1.0 - crowd));
            let mut gained = 0.0;
            for (shut, applies) in shut[place(path.to)].iter_mut().zip([path.moves, path.captures])
            {
                let gain = if applies { *shut * open } else { 0.0 };
                gained += gain;
                *shut -= gain;
            }
            let (files, ranks) = (path.to.0.unsigned_abs(), path.to.1.unsigned_abs());
            let fits = |span: u8| f32::from(size.saturating_sub(span)) / side;
            let squares = fits(files) * fits(ranks) * gained;

            let rides = ray.range > 1;
            let is_long = distance(path.to) > 2;
            if rides {
                mobility.slides += squares;
            } else if distance(path.to) == 1 {
                mobility.steps += squares;
            } else if between.is_empty() {
                mobility.jumps += squares;
            } else {
                mobility.second_legs += squares;
            }
            if is_long && rides {
                mobility.long_slides += squares;
            } else if is_long {
                mobility.long_leaps += squares;
            }
            let (across, along) = (ray.step.0.abs(), ray.step.1.abs());
            mobility.orthogonal += match across.min(along) {
                0 => squares,
                _ if across == along => 0.0,
                _ => squares / 2.0,
            };
            mobility.slides_on_files |= path.manner == Manner::Slide && files == 0;
        }
        mobility
    }

    pub fn total(&self) -> f32 {
        self.steps + self.jumps + self.second_legs + self.slides
    }
}

/// The part of the largest board that these ways never lead to from its centre.
pub(super) fn confinement(ways: &[Way]) -> f32 {
    let mut leaps: Vec<_> = ways.iter().map(|way| way.path.to).collect();
    leaps.retain(|&leap| distance(leap) <= 4);
    let mut reached = vec![(0, 0)];
    let mut is_seen = [false; DISPLACEMENTS];
    let mut explored = 0;
    is_seen[place((0, 0))] = true;
    while let Some(&(file, rank)) = reached.get(explored) {
        explored += 1;
        for to in leaps.iter().map(|&(files, ranks)| (file + files, rank + ranks)) {
            if distance(to) <= SPAN / 2 && !is_seen[place(to)] {
                is_seen[place(to)] = true;
                reached.push(to);
            }
        }
    }
    let share = reached.len() as f32 / f32::from(SPAN + 1).powi(2);
    1.0 - (8.0 * share).round().max(1.0) / 8.0
}
