//! The queries that help a player to combine.

use wasm_bindgen::prelude::*;

use super::convert::{self, Refusal, Result, codes, texts, to_js};
use super::game::Game;
use super::view::AtomCount;
use crate::{IllegalAction, Square};

js_data! {
    /// Units that come together.
    pub struct Source {
        /// In a stack, the unit that moves and then the one that it lands on.
        inputs: Vec<String>,
        /// The units that link the chain and stay as they are.
        catalysts: Vec<String>,
        stacking: bool,
    }

    /// Something that a selection can become.
    pub struct Offer {
        source: Source,
        /// The codes of what comes out. Empty for a pile.
        outputs: Vec<&'static str>,
        /// Every square that a single result may take. With several results, one square for each.
        squares: Vec<String>,
        /// The action for each of those squares. With several results, the one action.
        actions: Vec<String>,
    }

    /// A piece that one more atom would give.
    pub struct Extension {
        code: &'static str,
        /// "W" or "F".
        atom: &'static str,
        /// The atoms at hand that would do.
        squares: Vec<String>,
    }

    /// What there is to say about a selection, besides its offers.
    pub struct Selection {
        /// The atoms in these units together.
        #[tsify(type = "Atoms")]
        pool: AtomCount,
        /// The ways in which these units may come together.
        sources: Vec<Source>,
        /// Why they can become nothing, if so.
        refusal: Option<Refusal>,
        /// Whether the fission rules let them become several units.
        fission: bool,
        extensions: Vec<Extension>,
        /// The other units that any of these touches as a link of a chain.
        links: Vec<String>,
        /// The codes of the pieces that cost exactly these atoms, but lack a prerequisite.
        locked: Vec<&'static str>,
    }

    /// A combination being put together, one output at a time.
    pub struct Workbench {
        /// The atoms that the chosen outputs leave over.
        #[tsify(type = "Atoms")]
        pool: AtomCount,
        /// The codes that may be chosen next.
        choices: Vec<&'static str>,
        /// Once the pool is empty, where the next output may go.
        squares: Vec<String>,
        /// The action, once every output has its square.
        action: Option<String>,
    }
}

impl From<&crate::Source> for Source {
    fn from(source: &crate::Source) -> Source {
        Source {
            inputs: texts(source.inputs()),
            catalysts: texts(source.catalysts()),
            stacking: matches!(source, crate::Source::Stack { .. }),
        }
    }
}

impl Offer {
    fn new(source: &crate::Source, offer: crate::Offer) -> Offer {
        let placed: Vec<_> =
            offer.combinations.iter().flat_map(|combination| combination.outputs()).collect();
        let (outputs, squares) = match offer.outputs[..] {
            [] => (Vec::new(), texts(source.inputs().last())),
            [only] => (vec![only.code()], texts(placed.iter().map(|(square, _)| square))),
            _ => (
                codes(placed.iter().map(|&&(_, kind)| kind)),
                texts(placed.iter().map(|(square, _)| square)),
            ),
        };
        Offer { source: source.into(), outputs, squares, actions: texts(&offer.combinations) }
    }
}

#[wasm_bindgen]
impl Game {
    /// What exactly these units can become, and where: every single piece, every pile, and for
    /// each source up to 24 results of fission. Catalysts are added where they are needed.
    #[wasm_bindgen(unchecked_return_type = "Offer[]")]
    pub fn combinations(
        &self,
        #[wasm_bindgen(unchecked_param_type = "readonly string[]")] squares: JsValue,
    ) -> Result<JsValue> {
        let mut offers = Vec::new();
        for source in self.now().sources(&read_squares(&squares)?).unwrap_or_default() {
            let found = self.now().offers(&source).unwrap_or_default();
            offers.extend(found.into_iter().map(|offer| Offer::new(&source, offer)));
        }
        Ok(to_js(&offers))
    }

    /// How these units could come together, why they cannot, and what one more atom would give.
    #[wasm_bindgen(unchecked_return_type = "Selection")]
    pub fn examine(
        &self,
        #[wasm_bindgen(unchecked_param_type = "readonly string[]")] squares: JsValue,
    ) -> Result<JsValue> {
        let (position, squares) = (self.now(), read_squares(&squares)?);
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
        let extension = |found: crate::Extension| Extension {
            code: found.piece.code(),
            atom: found.atom.code(),
            squares: texts(found.squares),
        };
        let (rules, pool) = (position.rules(), position.atoms_on(&squares));
        let is_locked =
            |&kind: &_| rules.cost(kind) == pool && !position.missing_for(kind).is_empty();
        Ok(to_js(&Selection {
            locked: codes(rules.buildable().iter().filter(is_locked)),
            links: texts(position.chain_links(&squares)),
            pool: pool.into(),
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
        #[wasm_bindgen(unchecked_param_type = "readonly string[]")] outputs: JsValue,
        #[wasm_bindgen(unchecked_param_type = "readonly string[]")] placed: JsValue,
    ) -> Result<JsValue> {
        let outputs = convert::list(&outputs, "outputs", convert::kind)?;
        let bench =
            self.now().workbench(&read_source(&source)?, &outputs, &read_squares(&placed)?)?;
        Ok(to_js(&Workbench {
            pool: bench.pool.into(),
            choices: codes(bench.choices.iter()),
            squares: texts(bench.squares),
            action: bench.combination.map(|combination| combination.to_string()),
        }))
    }

    /// Sources from which a piece can be fused now: enough to show where, not every way.
    #[wasm_bindgen(unchecked_return_type = "Source[]")]
    pub fn sites(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] code: JsValue,
    ) -> Result<JsValue> {
        Ok(to_js(
            &self.now().sites(convert::kind(&code)?).iter().map(Source::from).collect::<Vec<_>>(),
        ))
    }

    /// The codes of a piece's prerequisites that the side to move lacks.
    #[wasm_bindgen(js_name = missingFor)]
    pub fn missing_for(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] code: JsValue,
    ) -> Result<Vec<String>> {
        Ok(texts(codes(self.now().missing_for(convert::kind(&code)?).iter())))
    }

    /// The codes of the pieces that have a site.
    pub fn buildable(&self) -> Vec<String> {
        texts(codes(self.now().buildable_now().iter()))
    }
}

fn read_squares(value: &JsValue) -> Result<Vec<Square>> {
    convert::list(value, "squares", convert::square)
}

fn read_source(value: &JsValue) -> Result<crate::Source> {
    let inputs = read_squares(&convert::field(value, "inputs"))?;
    match (convert::field(value, "stacking").is_truthy(), &inputs[..]) {
        (true, &[from, to]) => Ok(crate::Source::Stack { from, to }),
        (true, _) => Err(IllegalAction::UnitCount.into()),
        (false, _) => Ok(crate::Source::Chain {
            inputs,
            catalysts: read_squares(&convert::field(value, "catalysts"))?,
        }),
    }
}
