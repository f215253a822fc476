//! Every tuned number of the chess search. A depth is in plies, and a score is in the units of the
//! evaluation, where a knight on 8x8 is worth about 300. A change here changes `node_total.rs`.

// Iterative deepening.

/// The only legal action is still searched this deep, for its score.
pub const ONLY_ACTION_DEPTH: u32 = 4;

// Where the phases mix.

/// Drops and builds are tried on this many plies, the root's included. Each side gets as many.
pub const OTHER_TURN_PLIES: usize = 4;
/// Playing one takes as long as this many nodes.
pub const OTHER_TURN_NODES: u64 = 4;

// Aspiration windows.

pub const ASPIRATION_MIN_DEPTH: i32 = 4;
/// How far the first window reaches to each side of the last depth's score.
pub const ASPIRATION_MARGIN: i32 = 20;
/// Each failure multiplies the margin by this.
pub const ASPIRATION_GROWTH: i32 = 3;
/// A failure with a margin above this opens the window fully.
pub const ASPIRATION_MAX_MARGIN: i32 = 400;

// Late move reductions at the root, by ln(depth) * ln(place in the list) / divisor.

pub const ROOT_LMR_FULL_DEPTH_MOVES: usize = 4;
pub const ROOT_LMR_DIVISOR: f32 = 2.0;
/// No reduction leaves less depth than this.
pub const ROOT_LMR_MIN_DEPTH: i32 = 2;

// The tables.

pub const TT_NODES_PER_ENTRY: u64 = 5;
pub const TT_MIN_ENTRIES: u64 = 1 << 10;
/// At 18 bytes each, 18 MB.
pub const TT_MAX_ENTRIES: u64 = 1 << 20;
/// A new entry replaces one that is up to this much deeper.
pub const TT_REPLACEMENT_SLACK: i32 = 3;
/// Few enough to stay in the processor's cache.
pub const EVAL_CACHE_ENTRIES: usize = 1 << 15;

// The static evaluation.

/// How far outside the window an estimate must lie to stand in for the evaluation.
pub const LAZY_EVAL_MARGIN: i32 = 110;
pub const LAZY_EVAL_MARGIN_PER_PLY: i32 = 80;
/// A score fades in this many steps on the way to the quiet limit.
pub const FADE_STEPS: u32 = 64;
/// Each step takes one part in this many off the score.
pub const FADE_DIVISOR: i32 = 256;

// Correction history.

/// The most that an entry holds. Matches show little difference from 700 to 1,500.
pub const CORRECTION_MAX: i32 = 700;
/// An entry moves by the evaluation's error, times the depth, divided by this.
pub const CORRECTION_BONUS_DIVISOR: i32 = 4;
pub const CORRECTION_MAX_BONUS: i32 = 150;
/// The correction is the sum of the entries, with the pawns' twice, divided by this.
pub const CORRECTION_DIVISOR: i32 = 18;

// Repetitions.

/// Up to this ply, a position is also compared with those of the game before the root.
pub const GAME_REPETITION_MAX_PLY: usize = 8;
pub const SHOGI_GAME_REPETITION_MAX_PLY: usize = 4;
/// How many plies back shogi looks for a repetition. Captures may be part of one there.
pub const SHOGI_LONGEST_CYCLE: usize = 16;

// Reverse futility pruning.

pub const RFP_MAX_DEPTH: i32 = 7;
/// The lead over beta that is trusted at depth 1.
pub const RFP_MARGIN: i32 = 10;
pub const RFP_MARGIN_PER_PLY: i32 = 75;
/// Above depth 1, an improving side needs this much less.
pub const RFP_IMPROVING_DISCOUNT: i32 = 35;

// Null-move pruning.

pub const NULL_MOVE_MIN_DEPTH: i32 = 2;
/// What the evaluation gains when a side gets the turn.
pub const TEMPO: i32 = 16;

/// How much shallower the search after a null move is, for a side that is `lead` above beta.
pub fn null_move_reduction(depth: i32, lead: i32) -> i32 {
    4 + depth / 4 + (lead / 200).min(3)
}

// Internal iterative reduction.

pub const IIR_MIN_DEPTH: i32 = 4;

// Extensions. Each stops at a ply that is a multiple of the root's depth, so that lines end.

pub const CHECK_EXTENSION_PLY_FACTOR: i32 = 3;
pub const SINGULAR_PLY_FACTOR: i32 = 2;
pub const SINGULAR_MIN_DEPTH: i32 = 6;

/// How deep the table's entry must be for its move to be tested as singular.
pub fn singular_entry_depth(depth: i32) -> i32 {
    depth - 3
}

/// How deep the other moves are searched in that test.
pub fn singular_test_depth(depth: i32) -> i32 {
    (depth - 1) / 2
}

/// By how much all of them must fall short of the table's score.
pub fn singular_margin(depth: i32) -> i32 {
    2 * depth
}

// Futility pruning.

pub const FUTILITY_MAX_DEPTH: i32 = 6;
/// The most that a quiet move is expected to gain, for its own ply and for each one left.
pub const FUTILITY_MARGIN_PER_PLY: i32 = 90;

// Late move pruning.

/// One more move is tried for every so many that the root has, since large boards have many.
pub const LMP_ROOT_MOVES_PER_EXTRA: i32 = 24;

/// How many moves are tried before the remaining quiet ones are pruned.
pub fn lmp_move_count(depth: i32, is_improving: bool) -> i32 {
    if is_improving { 3 + depth * depth } else { 3 + depth * depth / 2 }
}

// Pruning by static exchange evaluation (SEE).

pub const SEE_PRUNING_MAX_DEPTH: i32 = 5;
/// An exchange that loses no more than this counts as even.
pub const SEE_EVEN_MARGIN: i32 = 40;
/// For each ply left, the most that a capture may lose and still be searched.
pub const SEE_CAPTURE_MARGIN_PER_PLY: i32 = 90;

/// The most that a quiet move may lose and still be searched.
pub fn see_quiet_margin(depth: i32) -> i32 {
    20 * depth * depth
}

// Late move reductions, by base + ln(depth) * ln(number of the move) / divisor.

pub const LMR_MIN_DEPTH: i32 = 2;
pub const LMR_BASE: f32 = 0.7;
pub const LMR_DIVISOR: f32 = 2.3;
/// A quiet move is reduced by one ply less for this much history.
pub const LMR_HISTORY_PER_PLY: i32 = 6000;

// The history heuristic.

pub const HISTORY_MAX: i32 = 8192;
pub const HISTORY_BONUS_PER_PLY: i32 = 320;
pub const HISTORY_BONUS_OFFSET: i32 = -120;
pub const HISTORY_MAX_BONUS: i32 = 1400;
/// Between two searches, each value loses one part in this many.
pub const HISTORY_DECAY_DIVISOR: i16 = 4;
/// The most quiet moves that are penalised for having been tried before a cutoff.
pub const HISTORY_MAX_PENALISED: usize = 32;

// Move ordering. The numbers for quiet moves are on the scale of the history.

/// A capture ranks by this many times what it gains, less the worth of the attacker.
pub const MVV_LVA_VICTIM_WEIGHT: i32 = 16;
/// A quiet move gains this for escaping a threat, and loses it for walking into one.
pub const ORDER_THREAT: i32 = 2000;
/// The same, for each point of the mover's worth.
pub const ORDER_THREAT_PER_WORTH: i32 = 6;
pub const ORDER_CHECK: i32 = 5000;
/// For each sixteenth of the way from a corner to the centre.
pub const ORDER_CENTRALITY: i32 = 90;
/// What a piece from hand loses for each step that it lands from the enemy king.
pub const ORDER_PUT_DISTANCE: i32 = 192;

// Quiescence search.

/// How many captures are tried on each of its plies. After these plies, only the last mover may be
/// taken. This bounds the search however the armies are mingled.
pub const QUIESCENCE_BREADTH: [usize; 6] = [5, 3, 2, 2, 1, 1];
pub const QUIESCENCE_MAX_PLIES: usize = 12;
/// Promotions are tried on this many of its plies.
pub const QUIESCENCE_PROMOTION_PLIES: usize = 2;
