//! The queries that help a player to combine.

use wasm_bindgen::prelude::*;

use super::convert::{self, Refusal, Result, codes, spelled, texts, to_js};
use super::game::Game;
use super::view::AtomCount;
use crate::{Catalogue, IllegalAction, Square};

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
    fn new(source: &crate::Source, offer: crate::Offer, catalogue: &Catalogue) -> Offer {
        let placed: Vec<_> =
            offer.combinations.iter().flat_map(|combination| combination.outputs()).collect();
        let (outputs, squares) = match offer.outputs[..] {
            [] => (Vec::new(), texts(source.inputs().last())),
            [only] => {
                (vec![catalogue[only].code()], texts(placed.iter().map(|(square, _)| square)))
            }
            _ => (
                codes(placed.iter().map(|&&(_, kind)| kind), catalogue),
                texts(placed.iter().map(|(square, _)| square)),
            ),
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
    pub fn combinations(
        &self,
        #[wasm_bindgen(unchecked_param_type = "readonly string[]")] squares: JsValue,
    ) -> Result<JsValue> {
        let mut offers = Vec::new();
        for source in self.now().sources(&read_squares(&squares)?).unwrap_or_default() {
            let found = self.now().offers(&source).unwrap_or_default();
            offers.extend(
                found.into_iter().map(|offer| Offer::new(&source, offer, self.catalogue())),
            );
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
        let catalogue = self.catalogue();
        let extension = |found: crate::Extension| Extension {
            code: catalogue[found.piece].code(),
            atom: catalogue[found.atom].code(),
            squares: texts(found.squares),
        };
        let (rules, pool) = (position.rules(), position.combiner().atoms_on(&squares));
        let is_locked =
            |&kind: &_| rules.cost(kind) == pool && !position.missing_for(kind).is_empty();
        Ok(to_js(&Selection {
            locked: codes(rules.buildable().iter().filter(is_locked), catalogue),
            links: texts(position.chain_links(&squares)),
            pool: pool.into(),
            fission: sources.iter().any(|source| position.allows_fission(source)),
            sources: sources.iter().map(Source::from).collect(),
            refusal: refusal.map(|why| self.refusal(why)),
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
        let catalogue = self.catalogue();
        let outputs = convert::list(&outputs, "outputs", |code| convert::kind(code, catalogue))?;
        let bench =
            self.now().workbench(&self.read_source(&source)?, &outputs, &read_squares(&placed)?);
        let bench = bench.map_err(|why| self.refusal(why))?;
        Ok(to_js(&Workbench {
            pool: bench.pool.into(),
            choices: codes(bench.choices.iter(), catalogue),
            squares: texts(bench.squares),
            action: bench.combination.map(|combination| catalogue.spell(&combination).to_string()),
        }))
    }

    /// Sources from which a piece can be fused now: enough to show where, not every way.
    #[wasm_bindgen(unchecked_return_type = "Source[]")]
    pub fn sites(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] code: JsValue,
    ) -> Result<JsValue> {
        Ok(to_js(
            &self
                .now()
                .sites(convert::kind(&code, self.catalogue())?)
                .iter()
                .map(Source::from)
                .collect::<Vec<_>>(),
        ))
    }

    /// The codes of a piece's prerequisites that the side to move lacks.
    #[wasm_bindgen(js_name = missingFor)]
    pub fn missing_for(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] code: JsValue,
    ) -> Result<Vec<String>> {
        let missing = self.now().missing_for(convert::kind(&code, self.catalogue())?);
        Ok(texts(codes(missing.iter(), self.catalogue())))
    }

    /// The codes of the pieces that have a site.
    pub fn buildable(&self) -> Vec<String> {
        texts(codes(self.now().buildable_now().iter(), self.catalogue()))
    }
}

fn read_squares(value: &JsValue) -> Result<Vec<Square>> {
    convert::list(value, "squares", convert::square)
}

impl Game {
    fn read_source(&self, value: &JsValue) -> Result<crate::Source> {
        let inputs = read_squares(&convert::field(value, "inputs"))?;
        match (convert::field(value, "stacking").is_truthy(), &inputs[..]) {
            (true, &[from, to]) => Ok(crate::Source::Stack { from, to }),
            (true, _) => Err(self.refusal(IllegalAction::UnitCount)),
            (false, _) => Ok(crate::Source::Chain {
                inputs,
                catalysts: read_squares(&convert::field(value, "catalysts"))?,
            }),
        }
    }
}
