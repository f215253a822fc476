// The part of New game that chooses the rules.

import { html, nothing, type TemplateResult } from "lit";
import type { Look, Scene } from "../../board/scene.ts";
import { inBrief, nameOfRules, type RuleSet, ruleSets } from "../../designer/rule-sets.ts";
import { Catalogue } from "../../engine/catalogue.ts";
import type { Credit } from "../../engine/credit.ts";
import { describeRules, readDiagram } from "../../engine/index.ts";
import { t } from "../../text/index.ts";
import { pictureOf } from "../../view/picture.ts";
import { READY_RULES } from "../ready-armies.ts";
import { thumbnail } from "../thumbnail.ts";

export interface ChosenRules {
  rules: string;
  credit: Credit;
}

type Option = Pick<RuleSet, "name" | "rules" | "description" | "isOwn" | "credit">;

interface Sample {
  look: Look;
  position: string;
  /** Opposite corners of the part that is shown. */
  crop: [string, string];
}

/** The presets on offer first, each with a glimpse of a game under its rules. */
const FEATURED: Record<string, Sample> = {
  starter: {
    look: "go",
    position: "8/8/8/1Fkw4/1WQf4/1WFn4/8/8 w combine",
    crop: ["b3", "d5"],
  },
  draft: {
    look: "chess",
    position: "9/9/9/3{jg}1g3/4{hp}4/3{LW}{WM}C3/9/9/9 w chess",
    crop: ["d4", "f6"],
  },
  full: {
    look: "go",
    position:
      "19/7fw10/1f17/3w2w12/1wwf1wfw1wfw1wwfwfw/4W14/2wfWwfwwfw8/2wFW1WfFWw8/1FwfWWWF2F8/1fWFwwwfWWW8/1F17/19/14F4/19/WWWFW1FW1FWWWWFWWFW/19/7WF10/1F17/19 b drop",
    crop: ["a9", "h16"],
  },
  shogi: {
    look: "chess",
    position: "9/9/9/3{ki}k4/5{ky}3/3{KE}{HI}4/9/9/9 w chess",
    crop: ["d4", "f6"],
  },
};

interface Featured {
  preset: string;
  rules: string;
  scene: Scene;
}

function featuredPresets(): Featured[] {
  return Object.entries(FEATURED).map(([preset, { look, position, crop }]) => {
    const { rules } = describeRules(preset);
    const picture = pictureOf(readDiagram(position, rules), Catalogue.of(rules));
    const scene: Scene = {
      ...picture,
      look,
      crop,
      orientation: "white",
      coordinates: false,
      marks: {},
    };
    return { preset, rules, scene };
  });
}

function standsFor({ rules, credit }: ChosenRules): (option: ChosenRules) => boolean {
  return (option) => option.rules === rules && option.credit.title === credit.title;
}

/** Four games with pictures and, one step further, all other rules. */
export class RuleChoices {
  #featured = featuredPresets();
  #choose: (chosen: ChosenRules) => void;

  constructor(choose: (chosen: ChosenRules) => void) {
    this.#choose = choose;
  }

  isFeatured({ rules, credit }: ChosenRules): boolean {
    return !credit.title && this.#featured.some((featured) => featured.rules === rules);
  }

  featured(chosen: ChosenRules): TemplateResult {
    const card = ({ preset, rules, scene }: Featured): TemplateResult =>
      this.#choice(
        { rules, credit: {} },
        this.isFeatured(chosen) && chosen.rules === rules,
        html`${thumbnail(scene)}<span class="words"><b>${nameOfRules(rules)}</b> <span>${t(`new-game-about-${preset}`)}</span></span>`,
      );
    return html`<div class="choices featured" role="group" aria-label=${t("new-game-rules")}>${this.#featured.map(card)}</div>`;
  }

  /** `custom` may be no kept rule set: the open game's rules, or a design that storage has refused. */
  others(chosen: ChosenRules, custom: ChosenRules): TemplateResult {
    const ready: Option = {
      name: t("new-game-ready"),
      rules: READY_RULES,
      description: t("new-game-ready-about"),
      isOwn: false,
      credit: {},
    };
    const all: Option[] = [ready, ...ruleSets()];
    if (!all.some(standsFor(custom))) {
      const name = custom.credit.title ?? nameOfRules(custom.rules);
      all.push({ ...custom, name, description: inBrief(custom.rules), isOwn: true });
    }
    const sets = all.filter((set) => set.isOwn || !this.isFeatured(set));
    const current = sets.findLast(standsFor(chosen));
    const preset = (set: Option): TemplateResult =>
      this.#choice(set, set === current, html`<b>${set.name}</b>`);
    const ownSet = (set: Option): TemplateResult =>
      this.#choice(
        set,
        set === current,
        html`<b translate="no">${set.name}</b><span translate="no" title=${set.description}>${set.description}</span>`,
      );
    const own = sets.filter(({ isOwn }) => isOwn);
    return html`<div class="choices brief">${sets.filter(({ isOwn }) => !isOwn).map(preset)}</div>
      <p class="note" role="status">${current && !current.isOwn ? current.description : t("new-game-standard-note")}</p>
      ${own.length > 0 ? html`<div class="choices own">${own.map(ownSet)}</div>` : nothing}`;
  }

  #choice({ rules, credit }: ChosenRules, isChosen: boolean, face: TemplateResult): TemplateResult {
    return html`<button class="choice" aria-pressed=${isChosen} @click=${() => this.#choose({ rules, credit })}>${face}</button>`;
  }
}
