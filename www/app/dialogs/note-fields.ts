import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Match } from "../../match/match.ts";
import type { DialogHost } from "../../panels/dialog.ts";
import { fieldText } from "../../panels/parts.ts";
import { messageOf } from "../../text/index.ts";

/** Fields that write into a match at every key, and show it as it is now. */
export class NoteFields {
  /** Why the last key was not taken. */
  error = "";
  #host: DialogHost;
  #match: Match;
  /** What was typed in each field, and what the match made of it. */
  #typed = new Map<string, { text: string; stored: string }>();

  constructor(host: DialogHost, match: Match) {
    this.#host = host;
    this.#match = match;
  }

  tag(name: string, label: string, placeholder = ""): TemplateResult {
    const { value, input } = this.bind(
      name,
      () => this.#match.game.tags[name] ?? "",
      (text) => this.#match.setTag(name, text),
    );
    return html`<input aria-label=${label} placeholder=${placeholder} .value=${live(value)} @input=${input}>`;
  }

  /** Makes a change, or notes why it is refused. */
  attempt(change: () => void): void {
    try {
      change();
      this.error = "";
    } catch (refusal) {
      this.error = messageOf(refusal);
    }
    this.#host.notify();
  }

  /** The match trims a text, which must not take a space from under the typist's hands. */
  bind(
    key: string,
    read: () => string,
    write: (text: string) => void,
  ): { value: string; input: (event: Event) => void } {
    const typed = this.#typed.get(key);
    const stored = read();
    const input = (event: Event): void => {
      this.attempt(() => write(fieldText(event)));
      this.#typed.set(key, { text: fieldText(event), stored: read() });
    };
    return { value: typed?.stored === stored ? typed.text : stored, input };
  }
}
