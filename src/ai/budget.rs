//! The budget of one search, in time and in nodes.

use super::SearchContext;

/// Reading the clock costs about as much as one node.
const NODES_PER_READING: u64 = 64;
/// A generous guess, used only to size tables.
const NODES_PER_MS: f64 = 1500.0;
/// The time after which a search without a limit of nodes gives way.
const STEP_MS: f64 = 150.0;

/// Where a search gives way, to go on later: at this node or this time, whichever comes first.
#[derive(Clone, Copy)]
struct Pause {
    node: f64,
    ms: f64,
}

impl Pause {
    const NEVER: Pause = Pause { node: f64::INFINITY, ms: f64::INFINITY };
}

pub(super) struct Budget<'a> {
    clock: &'a dyn Fn() -> f64,
    start: f64,
    ms: f64,
    /// The time after which a search whose best action is stable begins no further depth.
    soft_limit_ms: f64,
    node_limit: f64,
    pause: Pause,
    nodes: u64,
    next_reading: u64,
    /// The part of the budget that may have gone when the current stage ends.
    share: f64,
    is_spent: bool,
}

impl<'a> Budget<'a> {
    pub fn start(clock: &'a dyn Fn() -> f64, ms: Option<f64>, nodes: Option<u32>) -> Budget<'a> {
        Budget {
            clock,
            start: clock(),
            ms: ms.unwrap_or(f64::INFINITY),
            soft_limit_ms: f64::INFINITY,
            node_limit: nodes.map_or(f64::INFINITY, f64::from),
            pause: Pause::NEVER,
            nodes: 0,
            next_reading: 0,
            share: 1.0,
            is_spent: false,
        }
    }

    pub fn with_soft_limit(self, soft_limit_ms: f64) -> Budget<'a> {
        Budget { soft_limit_ms, ..self }
    }

    /// Whether another depth is not worth its time. The limit shrinks with the `stability`: the
    /// number of depths in a row that have chosen the same action.
    pub fn is_past_soft_limit(&self, stability: u32) -> bool {
        let scale = 0.45 + 1.0 / f64::from(1 + stability);
        self.elapsed_ms() > scale * self.soft_limit_ms
    }

    fn elapsed_ms(&self) -> f64 {
        (self.clock)() - self.start
    }

    /// A budget of its own for one of `parts` equal tasks that share what is left.
    pub fn part(&self, parts: f64, most_nodes: u64) -> Budget<'a> {
        let start = (self.clock)();
        let nodes = ((self.node_limit - self.nodes as f64) / parts).floor();
        Budget {
            start,
            ms: (self.ms - (start - self.start)) / parts,
            node_limit: nodes.clamp(0.0, most_nodes as f64),
            ..Budget::start(self.clock, None, None)
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn expected_nodes(&self) -> u64 {
        self.node_limit.min(self.ms * NODES_PER_MS) as u64
    }

    /// The part of the whole budget that has gone.
    pub fn share_spent(&self) -> f64 {
        let of_nodes = self.nodes as f64 / self.node_limit;
        let of_time = self.elapsed_ms() / self.ms;
        of_nodes.max(of_time).min(1.0)
    }

    /// The part of the current stage that has gone, counted from the start of the search.
    pub fn share_of_stage(&self) -> f64 {
        self.share_spent() / self.share
    }

    /// Whether there is time left, and room for so many more nodes.
    pub fn affords(&self, nodes: u64) -> bool {
        !self.is_spent && (self.nodes + nodes) as f64 <= self.node_limit * self.share
    }

    /// Ends the step after `nodes` more nodes: the budget then seems spent until the next call.
    /// Without a limit of nodes the step also ends after [`STEP_MS`]. With one, the clock must have
    /// no say, or the search could not be repeated.
    pub fn pause_after(&mut self, nodes: u64) {
        let step_ms = if self.node_limit.is_finite() { f64::INFINITY } else { STEP_MS };
        self.replace_pause(Pause {
            node: (self.nodes + nodes) as f64,
            ms: self.elapsed_ms() + step_ms,
        });
    }

    fn replace_pause(&mut self, pause: Pause) -> Pause {
        let earlier = std::mem::replace(&mut self.pause, pause);
        self.update();
        earlier
    }

    /// Whether the budget only seems spent.
    pub fn is_paused(&self) -> bool {
        self.nodes as f64 >= self.pause.node && self.share_spent() < self.share
    }

    /// Begins a stage that ends when this part of the whole budget has gone.
    pub fn allow(&mut self, share: f64) {
        self.share = share;
        self.update();
    }

    #[inline]
    pub fn spend(&mut self, nodes: u64) {
        self.nodes += nodes;
        if self.nodes >= self.next_reading {
            self.update();
        }
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    #[cold]
    fn update(&mut self) {
        let elapsed_ms = self.elapsed_ms();
        if elapsed_ms >= self.pause.ms {
            self.pause.node = self.pause.node.min(self.nodes as f64);
        }
        let last_node = (self.node_limit * self.share).min(self.pause.node) as u64;
        self.next_reading = last_node.min(self.nodes + NODES_PER_READING);
        self.is_spent = self.nodes >= last_node || elapsed_ms >= self.ms * self.share;
    }
}

impl SearchContext<'_> {
    /// Runs `task` on a budget of its own: one of `parts` equal parts of what is left, and at most
    /// `most_nodes`. That budget never pauses.
    pub(super) fn within<T>(
        &mut self,
        parts: f64,
        most_nodes: u64,
        task: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let part = self.budget.part(parts, most_nodes);
        let whole = std::mem::replace(&mut self.budget, part);
        let result = task(self);
        let part = std::mem::replace(&mut self.budget, whole);
        self.budget.spend(part.nodes());
        result
    }

    /// Runs `task` to its end. A pause that falls due meanwhile comes afterwards.
    pub(super) fn without_pause<T>(&mut self, task: impl FnOnce(&mut Self) -> T) -> T {
        let pause = self.budget.replace_pause(Pause::NEVER);
        let result = task(self);
        self.budget.replace_pause(pause);
        result
    }
}
