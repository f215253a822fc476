import type { Arrival } from "../match/arrival.ts";
import type { Library } from "../match/library.ts";
import type { Match } from "../match/match.ts";
import type { Dialog, DialogHost } from "../panels/dialog.ts";
import type { View } from "../view/view.ts";
import type { ServerTexts } from "./servers.ts";

export interface LiveSettings extends ServerTexts {
  name: string;
  sound: boolean;
}

/** All that live play may ask of the page around it. */
export interface LiveHost extends DialogHost {
  readonly library: Library;
  readonly view: View;
  readonly dialog: Dialog | undefined;
  readonly settings: LiveSettings;
  configure(changes: Partial<LiveSettings>): void;
  /** Each of these puts another match on the board. */
  begin(make: () => Match): void;
  receive(open: () => Arrival): void;
  resume(id: string): void;
  /** Leaves the address of an invitation for that of the game. */
  go(): void;
  tell(text: string, isUrgent?: boolean): void;
}
