//! The questions that help a player to combine.

mod ways;

use super::Position;
use crate::board::Square;
use crate::catalogue::{Kind, KindSet};
use crate::play::{Extension, IllegalAction, Offer, Source, Workbench};

impl Position {
    /// Whether the side to move may combine now, and if not, why.
    pub fn check_combining_is_open(&self) -> Result<(), IllegalAction> {
        self.combiner().check_is_open()
    }

    /// These inputs as a chain. Where the rules have catalysts, it takes some that link them, and
    /// a chain that is legal has none that it could do without. They are found by shortest ways,
    /// so they are few, but not always the fewest.
    pub fn chain_of(&self, inputs: &[Square]) -> Source {
        self.combiner().chain_of(inputs)
    }

    /// The ways in which exactly these units may come together. If there is none, why.
    pub fn sources(&self, squares: &[Square]) -> Result<Vec<Source>, IllegalAction> {
        self.combiner().sources(squares)
    }

    /// The other units that any of these touches as a link of a chain, in order.
    pub fn chain_links(&self, squares: &[Square]) -> Vec<Square> {
        self.combiner().chain_links(squares)
    }

    /// What a source can become: every single piece, the pile, and the first few results of
    /// fission, fewest outputs first. If it can become nothing, why.
    ///
    /// ```
    /// # use gochess::{Kind, Position};
    /// let position = Position::from_text("size=5".parse()?, "k4/5/5/2W2/K1W2 w combine")?;
    /// let chain = position.chain_of(&["c1".parse()?, "c2".parse()?]);
    /// let offers = position.offers(&chain)?;
    /// assert_eq!(offers[0].outputs, [Kind::Dabbabah]);
    /// assert_eq!(offers[1].outputs, [Kind::Warmachine]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn offers(&self, source: &Source) -> Result<Vec<Offer>, IllegalAction> {
        self.combiner().offers(source)
    }

    /// The friendly units onto which the unit on `from` can stack.
    pub fn stack_targets(&self, from: Square) -> Vec<Square> {
        self.combiner().stack_targets(from)
    }

    /// Whether a source may have several outputs under the fission rules in force.
    pub fn allows_fission(&self, source: &Source) -> bool {
        self.combiner().allows_fission(source)
    }

    /// The pieces that these units would make with one more atom.
    pub fn extensions(&self, squares: &[Square]) -> Vec<Extension> {
        self.combiner().extensions(squares)
    }

    /// Under `shared-caps=yes`, the pieces of which both sides together have as many as they may.
    pub fn taken(&self) -> KindSet {
        let count = |kind: Kind| {
            let kinds = self.board.units().filter_map(|(_, unit)| unit.kind());
            kinds.filter(|other| other.plain() == kind).count()
        };
        let is_taken =
            |&kind: &Kind| self.rules.cap(kind).is_some_and(|cap| count(kind) >= cap.into());
        self.rules.buildable().iter().filter(|_| self.rules.shared_caps).filter(is_taken).collect()
    }

    /// The prerequisites of a kind that the side to move lacks.
    pub fn missing_for(&self, kind: Kind) -> KindSet {
        self.combiner().missing_for(kind)
    }

    /// Sources from which a piece can be fused now. Each adds a unit that no earlier one has,
    /// so together they show where it can be built without listing every way.
    ///
    /// The search is bounded: among very many touching units it may miss a large piece's site.
    pub fn sites(&self, piece: Kind) -> Vec<Source> {
        self.combiner().sites(piece)
    }

    /// The pieces for which [`Position::sites`] finds a site.
    pub fn buildable_now(&self) -> KindSet {
        self.combiner().buildable_now()
    }

    /// Whether the side to move may build a piece, given the right units, and if not, why.
    pub fn check_buildable(&self, piece: Kind) -> Result<(), IllegalAction> {
        self.check_combining_is_open()?;
        let nothing = Source::Chain { inputs: Vec::new(), catalysts: Vec::new() };
        self.combiner().recipe(&nothing).check_kind(piece, 1)
    }

    /// The next step in turning a source into `outputs`, the first of which stand on `placed`.
    ///
    /// It offers the kinds and squares from which a legal combination can be finished. Its
    /// look-ahead is bounded, and where that cannot tell it leaves a choice open, so no legal
    /// combination is out of reach. Outputs that cannot be placed give the legality check's refusal.
    ///
    /// ```
    /// # use gochess::{Kind, Position};
    /// let rules = "size=5,fission=split".parse()?;
    /// let position = Position::from_text(rules, "4k/5/5/5/K1{R3}2 w combine")?;
    /// let rook = position.chain_of(&["c1".parse()?]);
    /// let bench = position.workbench(&rook, &[Kind::Dabbabah], &[])?;
    /// assert_eq!(bench.choices.iter().collect::<Vec<_>>(), [Kind::Wazir]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn workbench(
        &self,
        source: &Source,
        outputs: &[Kind],
        placed: &[Square],
    ) -> Result<Workbench, IllegalAction> {
        self.combiner().workbench(source, outputs, placed)
    }
}
