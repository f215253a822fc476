import type { Arrival } from "../match/arrival.ts";
import type { Library } from "../match/library.ts";
import type { Match } from "../match/match.ts";
import type { Dialog, DialogHost } from "../panels/dialog.ts";
import type { View } from "../view/view.ts";
import type { ServerTexts } from "./servers.ts";

export interface FriendSettings extends ServerTexts {
  name: string;
  sound: boolean;
}

/** All that a game with a friend may ask of the page around it. */
export interface FriendHost extends DialogHost {
  readonly library: Library;
  readonly view: View;
  /** Whether a game is open, and whether it is on show. */
  readonly hasGame: boolean;
  readonly showsTable: boolean;
  readonly dialog: Dialog | undefined;
  readonly settings: FriendSettings;
  configure(changes: Partial<FriendSettings>): void;
  /** Each of these puts another match on the board. */
  begin(make: () => Match): void;
  receive(open: () => Arrival): void;
  resume(id: string): void;
  openLink(text: string): void;
  /** Leaves the address of an invitation for that of the game. */
  go(): void;
  tell(text: string, isUrgent?: boolean): void;
}
