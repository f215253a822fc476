//! The queries that help a player to combine.

use js_sys::JsString;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::arguments::{self, List, Texts, parse_squares};
use super::game::Game;
use super::results::{Refusal, Result, codes, spelled, to_js};
use super::view::State;
use crate::{Action, Atoms, Catalogue, Color, Combination, IllegalAction, Kind};
use crate::{Phase, Position, Square};

js_data! {
    /// Units that come together.
    pub struct Source {
        /// In a stack, the unit that moves and then the one that it lands on.
        inputs: Vec<Square>,
        /// The units that link the chain and stay as they are.
        catalysts: Vec<Square>,
        stacking: bool,
    }

    /// Something that a selection can become.
    pub struct Offer {
        source: Source,
        /// The codes of what comes out. Empty for a pile.
        outputs: Vec<String>,
        /// Every square that a single result may take. With several results, one square for each.
        squares: Vec<Square>,
        /// The action for each of those squares. With several results, the one action.
        actions: Vec<String>,
    }

    /// A piece that one more atom would give.
    pub struct Extension {
        code: &'static str,
        /// "W" or "F".
        atom: &'static str,
        /// The atoms at hand that would do.
        squares: Vec<Square>,
    }

    /// What there is to say about a selection, besides its offers.
    pub struct Selection {
        /// The atoms in these units together.
        pool: Atoms,
        /// The ways in which these units may come together.
        sources: Vec<Source>,
        /// Why they can become nothing, if so.
        refusal: Option<Refusal>,
        /// Whether the fission rules let them become several units.
        fission: bool,
        extensions: Vec<Extension>,
        /// The other units that any of these touches as a link of a chain.
        links: Vec<Square>,
        /// The codes of the pieces that cost exactly these atoms, but lack a prerequisite.
        locked: Vec<String>,
    }

    /// A combination being put together, one output at a time.
    pub struct Workbench {
        /// The atoms that the chosen outputs leave over.
        pool: Atoms,
        /// The codes that may be chosen next.
        choices: Vec<String>,
        /// Once the pool is empty, where the next output may go.
        squares: Vec<Square>,
        /// The action, once every output has its square.
        action: Option<String>,
    }

    /// Where a side stands after some actions of its own, and what it could build next.
    pub struct Outlook {
        /// The actions that could be played.
        steps: Vec<OutlookStep>,
        state: State,
        /// Every piece that the rules let a side build.
        pieces: Vec<Prospect>,
    }

    /// An action of an outlook.
    pub struct OutlookStep {
        action: String,
        /// The code of what it builds, if that is a single unit and no pile.
        code: Option<&'static str>,
    }

    /// How a side could build a piece, or why it cannot.
    pub struct Prospect {
        code: &'static str,
        /// One for each square that it could take, the best first.
        ways: Vec<Way>,
        /// Without a way: the rule that forbids it, if any does.
        refusal: Option<Refusal>,
    }

    /// An action that builds one piece.
    pub struct Way {
        action: String,
        square: Square,
        #[serde(flatten)]
        source: Source,
    }
}

impl Prospect {
    fn new(position: &Position, piece: Kind) -> Prospect {
        let catalogue = position.rules().catalogue();
        let way = |combination: &Combination| Way {
            action: catalogue.spell(combination).to_string(),
            square: combination.outputs()[0].0,
            source: combination.source().into(),
        };
        let ways: Vec<_> = position.ways_to_build(piece).iter().map(way).collect();
        let refusal = position.check_buildable(piece).err().filter(|_| ways.is_empty());
        Prospect { code: catalogue[piece].code(), ways, refusal: refusal.map(Refusal::from) }
    }
}

impl OutlookStep {
    fn new(action: &Action, catalogue: &Catalogue) -> OutlookStep {
        let outputs = match action {
            Action::Combine(combination) => combination.outputs(),
            _ => &[],
        };
        let code = if let &[(_, kind)] = outputs { Some(catalogue[kind].code()) } else { None };
        OutlookStep { action: catalogue.spell(action).to_string(), code }
    }
}

fn give_turn(position: &mut Position, color: Color) {
    if position.turn() != color {
        position.make_null_move();
    }
}

fn is_out_of_turns(position: &Position) -> bool {
    position.phase() == Phase::Combine && position.turns_left(position.turn()) == Some(0)
}

impl From<&crate::Source> for Source {
    fn from(source: &crate::Source) -> Source {
        Source {
            inputs: source.inputs(),
            catalysts: source.catalysts().to_vec(),
            stacking: matches!(source, crate::Source::Stack { .. }),
        }
    }
}

impl Offer {
    fn new(source: &crate::Source, offer: crate::Offer, catalogue: &Catalogue) -> Offer {
        let placed = || offer.combinations.iter().flat_map(|combination| combination.outputs());
        let squares = placed().map(|&(square, _)| square).collect();
        let (outputs, squares) = match offer.outputs[..] {
            [] => (Vec::new(), Vec::from_iter(source.inputs().pop())),
            [only] => (codes([only], catalogue), squares),
            _ => (codes(placed().map(|&(_, kind)| kind), catalogue), squares),
        };
        Offer {
            source: source.into(),
            outputs,
            squares,
            actions: spelled(&offer.combinations, catalogue),
        }
    }
}

#[wasm_bindgen]
impl Game {
    /// What exactly these units can become, and where: every single piece, every pile, and for
    /// each source up to 24 results of fission. Catalysts are added where they are needed.
    #[wasm_bindgen(unchecked_return_type = "Offer[]")]
    pub fn combinations(&self, squares: &Texts) -> Result<JsValue> {
        let mut offers = Vec::new();
        for source in self.current().sources(&arguments::squares(squares)?).unwrap_or_default() {
            let found = self.current().offers(&source).unwrap_or_default();
            offers.extend(
                found.into_iter().map(|offer| Offer::new(&source, offer, self.catalogue())),
            );
        }
        Ok(to_js(&offers))
    }

    /// How these units could come together, why they cannot, and what one more atom would give.
    #[wasm_bindgen(unchecked_return_type = "Selection")]
    pub fn examine(&self, squares: &Texts) -> Result<JsValue> {
        let position = self.current();
        let squares = arguments::squares(squares)?;
        let (sources, mut refusal) = match position.sources(&squares) {
            Ok(sources) => (sources, None),
            Err(refusal) => (Vec::new(), Some(refusal)),
        };
        for source in &sources {
            refusal = position.offers(source).err();
            if refusal.is_none() {
                break;
            }
        }
        let catalogue = self.catalogue();
        let extension = |found: crate::Extension| Extension {
            code: catalogue[found.piece].code(),
            atom: catalogue[found.atom].code(),
            squares: found.squares,
        };
        let rules = position.rules();
        let pool = position.combiner().atoms_on(&squares);
        let is_locked =
            |&kind: &_| rules.cost(kind) == pool && !position.missing_for(kind).is_empty();
        Ok(to_js(&Selection {
            locked: codes(rules.buildable().iter().filter(is_locked), catalogue),
            links: position.chain_links(&squares),
            pool,
            fission: sources.iter().any(|source| position.allows_fission(source)),
            sources: sources.iter().map(Source::from).collect(),
            refusal: refusal.map(Refusal::from),
            extensions: position.extensions(&squares).into_iter().map(extension).collect(),
        }))
    }

    /// The next step in turning `source` into `outputs`, the first of which stand on `placed`.
    #[wasm_bindgen(unchecked_return_type = "Workbench")]
    pub fn workbench(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue,
        outputs: &Texts,
        placed: &Texts,
    ) -> Result<JsValue> {
        let catalogue = self.catalogue();
        let outputs: List<String> = arguments::read(outputs, "outputs")?;
        let outputs = outputs.iter().map(|code| arguments::find_kind(code, catalogue));
        let outputs = outputs.collect::<Result<Vec<_>>>()?;
        let bench = self.current().workbench(
            &read_source(&source)?,
            &outputs,
            &arguments::squares(placed)?,
        )?;
        Ok(to_js(&Workbench {
            pool: bench.pool,
            choices: codes(bench.choices.iter(), catalogue),
            squares: bench.squares,
            action: bench.combination.map(|combination| catalogue.spell(&combination).to_string()),
        }))
    }

    /// Sources from which a piece can be fused now: enough to show where, not every way.
    #[wasm_bindgen(unchecked_return_type = "Source[]")]
    pub fn sites(&self, code: &JsString) -> Result<JsValue> {
        let sites = self.current().sites(arguments::kind(code, self.catalogue())?);
        Ok(to_js(&sites.iter().map(Source::from).collect::<Vec<_>>()))
    }

    /// The codes of a piece's prerequisites that the side to move lacks.
    #[wasm_bindgen(js_name = missingFor)]
    pub fn missing_for(&self, code: &JsString) -> Result<Vec<String>> {
        let missing = self.current().missing_for(arguments::kind(code, self.catalogue())?);
        Ok(codes(missing.iter(), self.catalogue()))
    }

    /// The codes of the pieces that have a site.
    pub fn buildable(&self) -> Vec<String> {
        codes(self.current().buildable_now().iter(), self.catalogue())
    }

    /// What a side could build after these actions of its own, if its opponent stood still.
    /// An action that would be illegal by then is left out. The game does not change.
    #[wasm_bindgen(unchecked_return_type = "Outlook")]
    pub fn outlook(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Color")] color: JsValue,
        actions: &Texts,
    ) -> Result<JsValue> {
        let color = arguments::read(&color, "color")?;
        let catalogue = self.catalogue();
        let mut position = self.current().clone();
        let mut steps = Vec::new();
        give_turn(&mut position, color);
        for action in arguments::path(actions, catalogue)? {
            if !is_out_of_turns(&position) && position.make_action(&action).is_some() {
                steps.push(OutlookStep::new(&action, catalogue));
                give_turn(&mut position, color);
            }
        }
        let prospect = |piece| match is_out_of_turns(&position) {
            false => Prospect::new(&position, piece),
            true => Prospect {
                code: catalogue[piece].code(),
                ways: Vec::new(),
                refusal: Some(IllegalAction::CombiningOver.into()),
            },
        };
        let pieces = position.rules().buildable().iter().map(prospect).collect();
        Ok(to_js(&Outlook { steps, state: State::new(&position), pieces }))
    }
}

fn read_source(value: &JsValue) -> Result<crate::Source> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object")]
    struct Given {
        inputs: List<String>,
        #[serde(default)]
        catalysts: List<String>,
        #[serde(default)]
        stacking: bool,
    }
    let given: Given = arguments::read(value, "source")?;
    let inputs = parse_squares(&given.inputs)?;
    match (given.stacking, &inputs[..]) {
        (true, &[from, to]) => Ok(crate::Source::Stack { from, to }),
        (true, _) => Err(IllegalAction::UnitCount.into()),
        (false, _) => {
            Ok(crate::Source::Chain { inputs, catalysts: parse_squares(&given.catalysts)? })
        }
    }
}
