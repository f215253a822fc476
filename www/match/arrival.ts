// Finds the match to which an address or a record belongs, and takes in what it brings.

import CRC32 from "crc-32";
import { attempt } from "../common/attempt.ts";
import type { Game } from "../engine/index.ts";
import { COLORS, opposite } from "../engine/words.ts";
import { Autosave } from "./autosave.ts";
import type { Clock } from "./clock.ts";
import { stopped } from "./clock.ts";
import { openDrawnLink } from "./drawn-link.ts";
import type { Envelope } from "./envelope.ts";
import { EMBED_MARK, envelopeOfAddress, seatsForFriend, unwrapRecord } from "./envelope.ts";
import type { Library } from "./library.ts";
import type { Line } from "./lines.ts";
import { lineThrough, sharedLength } from "./lines.ts";
import { Match, newId } from "./match.ts";
import { merged } from "./merge.ts";
import { Players } from "./players.ts";
import { RECORD_KEY } from "./record-link.ts";
import { isSameData } from "./saved-match.ts";
import type { Seats } from "./seats.ts";
import { against, hasSeat, isComputer, nearSide, ONE_SCREEN } from "./seats.ts";
import type { SetAside } from "./set-aside.ts";
import { unknownOf } from "./set-aside.ts";
import { noteShared, takeDrawings } from "./shared-drawings.ts";
import { treeOf } from "./tree.ts";

export interface Arrival {
  autosave: Autosave;
  /**
   * How the line that arrived stands to the match: it is `new` here, the `same`, `behind` it, has
   * `continued` it, or is kept `aside` as a variation because it may not simply be taken.
   */
  finding: "new" | "same" | "behind" | "continued" | "aside";
  line: Line;
  /** Set when it has turned down this side's offer of a draw. */
  hasDeclined?: boolean;
  /** Set when the game goes on online here, and the friend has sent it from a page that is not. */
  isByHand?: boolean;
  /** Set when the link named no match, and was taken for one by its actions. */
  isGuess?: boolean;
  /** Set when a record has brought more than actions: names, comments, variations or times. */
  isMerged?: boolean;
  /** What has given way, on either side. */
  setAside?: readonly SetAside[];
}

/** Opens an address. `own` is the envelope that this tab noted, if it wrote the address itself. */
export function openAddress(library: Library, text: string, own?: Envelope): Arrival {
  const game = openDrawnLink(text);
  if (RECORD_KEY.test(text)) return openGame(library, game);
  const stated = envelopeOfAddress(text);
  const envelope = own ? { ...stated, ...own } : stated;
  const isOwn = own !== undefined || (stated && stated.mark === library.markFor(stated.id));
  return openSent(library, game, envelope, isOwn);
}

/** Takes over a game that has come in a link. */
export function openSent(
  library: Library,
  game: Game,
  envelope?: Envelope,
  isOwn = false,
): Arrival {
  const wanted = envelope?.id ?? guessId(library, game);
  const { id, autosave } = find(library, wanted ?? newId(), game);
  if (autosave) {
    const { match } = autosave;
    const { setAside: before, declinedBy } = match;
    const arrival = mergeLine(autosave, game, envelope, isOwn);
    if (!isOwn) takeDrawings(match, arrival.line, game.comments, arrival.finding !== "behind");
    game.free();
    const isGuess = !envelope && arrival.finding !== "same";
    const hasDeclined = match.declinedBy !== undefined && match.declinedBy !== declinedBy;
    const isOnline = hasSeat(match.seats, "live") && !match.game.outcome;
    const isByHand = isOnline && !isOwn && envelope?.isOnline === false;
    const setAside = unknownOf(match.setAside, before);
    return { ...arrival, isGuess, hasDeclined, isByHand, setAside };
  }
  const keepsSeats = envelope && (isOwn || envelope.mark === EMBED_MARK);
  const seats = keepsSeats ? envelope.seats : recipientSeats(game, envelope);
  return begin(library, new Match(game, seats, id), envelope);
}

/** Opens a link as a match of its own, whatever game it resembles. */
export function openAsNewGame(library: Library, text: string): Arrival {
  const game = openDrawnLink(text);
  return begin(library, new Match(game, recipientSeats(game)));
}

/** Takes over a game from a record or a position. */
export function openGame(library: Library, game: Game, chosenSeats?: Seats): Arrival {
  const file = game.record();
  const { id: stated, seats, clock } = unwrapRecord(game);
  const wanted = stated ?? idForRecord(library, game, game.record());
  const { id, autosave } = find(library, wanted, game);
  // A record without an id is found by its text, so that text is one that was here before.
  const isKnown = stated === undefined || library.noteRecord(id, file);
  if (!autosave) {
    const match = new Match(game, chosenSeats ?? seats, id, clock);
    const fresh = new Autosave(library, match);
    fresh.save();
    return { autosave: fresh, finding: "new", line: match.history };
  }
  try {
    const arrival = mergeRecord(autosave, game, clock, isKnown);
    if (chosenSeats) autosave.match.reseat(chosenSeats);
    return arrival;
  } catch (refusal) {
    autosave.dispose();
    throw refusal;
  } finally {
    game.free();
  }
}

/** A record may be a friend's, so its actions are taken as a link's are, and its seats are not. */
function mergeRecord(
  autosave: Autosave,
  game: Game,
  clock: Clock | undefined,
  isKnown: boolean,
): Arrival {
  const { match } = autosave;
  const own = Match.fromData(match.id, match.toData());
  const file = new Match(game.clone(), match.seats, match.id, clock);
  try {
    const arrival = mergeLine(autosave, game);
    const { finding } = arrival;
    if (finding === "continued" && match.clock) match.setClock(stopped(match.clock, 0));
    const isOlder = isKnown || finding === "behind";
    const notes = isOlder ? merged(own, file, match) : merged(file, own, match);
    // A record says nothing of the help that was had.
    const both = { ...notes, unrated: match.unrated };
    const isMerged = !isSameData(both, match.toData());
    if (isMerged) match.load(both, {});
    return { ...arrival, isMerged, setAside: unknownOf(both.setAside, own.setAside) };
  } finally {
    own.dispose();
    file.dispose();
  }
}

/** A game is known by its text even after it has gone further. A bare position is played afresh. */
function idForRecord(library: Library, game: Game, record: string): string {
  const saved = library.entries().find(({ value }) => value?.record === record);
  if (saved) return saved.id;
  const hasActions = game.comments.length > 1;
  const checksum = CRC32.str(record) >>> 0;
  return hasActions ? `r${checksum.toString(36)}` : newId();
}

function begin(library: Library, match: Match, envelope?: Envelope): Arrival {
  if (envelope?.drawOffer) match.offerDraw(envelope.drawOffer);
  hearForecast(match, envelope);
  noteShared(match, match.history, match.comments);
  const autosave = new Autosave(library, match);
  const hasBegun = match.history.length > 0 || hasSeat(match.seats, "link");
  if (hasBegun && !autosave.isDeleted) autosave.save();
  return { autosave, finding: "new", line: match.history };
}

/** A link speaks only for the friend who has sent it. */
function hearForecast(match: Match, envelope: Envelope | undefined): void {
  const friend = COLORS.find((color) => match.seats[color] === "link");
  const agrees = friend && envelope?.forecast?.[friend];
  if (friend && agrees !== undefined && agrees !== match.forecast[friend])
    match.consentToForecast({ [friend]: agrees });
}

function hearDraw(players: Players, envelope: Envelope | undefined): void {
  const { drawOffer, declinedBy } = envelope ?? {};
  const { match } = players;
  if (declinedBy && players.mayAct("link", declinedBy))
    players.answerDraw("link", declinedBy, false);
  // An offer that has been turned down does not come again with its link.
  const isNew =
    drawOffer && drawOffer !== match.drawOffer && match.declinedBy !== opposite(drawOffer);
  if (isNew && players.mayAct("link", drawOffer)) match.offerDraw(drawOffer);
}

/** The match under an id. What cannot be read there, or is another game, is passed over. */
function find(library: Library, id: string, game: Game): { id: string; autosave?: Autosave } {
  if (!library.has(id)) return { id };
  const autosave = attempt(() => Autosave.open(library, id));
  if (autosave?.match.game.compareLink(game.link())) return { id, autosave };
  autosave?.dispose();
  return find(library, `${id}-`, game);
}

/** Finds the saved game that a link without an id equals, answers or lags behind. */
function guessId(library: Library, game: Game): string | undefined {
  const line = treeOf(game).steps;
  const known = library.entries().flatMap(({ id, value }) => {
    const comparison = value && game.compareLink(value.link);
    return comparison ? { id, seats: value.seats, ...comparison } : [];
  });
  const passed = known.filter(({ shared }) => shared === line.length);
  const same = passed.filter(({ length }) => length === line.length);
  // Every game has passed its start, so such a link asks for a new one.
  if (line.length === 0) return same.find(({ seats }) => isOneScreen(seats))?.id;
  const answered = known.filter(
    ({ seats, shared, length }) =>
      shared === length &&
      hasSeat(seats, "link") &&
      line.slice(shared).every(({ color, kind }) => seats[color] === "link" || kind === "draw"),
  );
  return [...same, ...answered, ...passed][0]?.id;
}

function isOneScreen({ white, black }: Seats): boolean {
  return white === "human" && black === "human";
}

/** Someone who is sent a game between people plays the side whose turn it is. */
function recipientSeats(game: Game, envelope?: Envelope): Seats {
  const sent = envelope?.seats ?? ONE_SCREEN;
  // The friend of an online game has it already, so this is its player in another browser.
  if (envelope?.isOnline && hasSeat(sent, "link")) return against("live", nearSide(sent));
  const last = treeOf(game).steps.at(-1);
  const isAsSent = !last || Object.values(sent).some(isComputer);
  // Resigning does not hand the turn over, but its link is still meant for the other side.
  const side = game.outcome && last ? opposite(last.color) : game.turn;
  return seatsForFriend(sent) ?? (isAsSent ? sent : against("link", side));
}

function mergeLine(autosave: Autosave, game: Game, envelope?: Envelope, isOwn = false): Arrival {
  const { match } = autosave;
  const before = match.history.length;
  const line = treeOf(game).steps;
  const players = new Players(match);
  try {
    if (line.length > before && sharedLength(match.history, line) === before)
      playAdded(players, line, isOwn ? "here" : envelope?.seats);
    const shared = sharedLength(match.history, line);
    if (shared < line.length) {
      const known = lineThrough(match.history, match.variations, line).line;
      // A save would make the match count as newer than it is.
      if (sharedLength(line, known) < line.length) match.addLine(line);
      return { autosave, finding: "aside", line };
    }
    if (shared < match.history.length) return { autosave, finding: "behind", line };

    if (!isOwn && !game.outcome) hearDraw(players, envelope);
    if (!isOwn) hearForecast(match, envelope);
    return { autosave, finding: shared > before ? "continued" : "same", line };
  } finally {
    players.dispose();
  }
}

/** Plays what a longer line adds, as far as its sender may act. `sent` is how they see the seats. */
function playAdded(players: Players, line: Line, sent: Seats | "here" | undefined): void {
  const { match } = players;
  const at = match.history.length;
  const added = line.slice(at);
  const wasTakenBack = match.hasLeft(added[0]?.action);

  // What this browser has played and storage has missed needs nobody's consent.
  if (sent === "here" || (!hasSeat(sent ?? ONE_SCREEN, "link") && players.mayFollow(line))) {
    if (!wasTakenBack) match.follow(line, "elsewhere");
    return;
  }
  // An address sent from a game at one screen has been answered, so it is now a game by link.
  const answered = sent && isOneScreen(match.seats) && !wasTakenBack && seatsForFriend(sent);
  if (answered && added.every(({ color }) => answered[color] === "link")) match.reseat(answered);

  // Online, only both together take an action back, and an old link must not bring it again.
  if (wasTakenBack && hasSeat(match.seats, "live")) return;

  for (const played of added) {
    if (!players.mayPlay("link", played)) return;
    players.act("link", played.action);
  }
}
