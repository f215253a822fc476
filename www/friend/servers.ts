// The relays, STUN and TURN servers: the player's own, else the site's, else public ones.

import { attempt } from "../common/attempt.ts";
import { t } from "../text/index.ts";

export const MAX_RELAYS = 5;

/** Free relays that have run for years, and that take events from any key. */
const PUBLIC_RELAYS = [
  "wss://nos.lol/",
  "wss://nostr.mom/",
  "wss://relay.primal.net/",
  "wss://nostr.oxtr.dev/",
  "wss://relay.snort.social/",
];

/** The first release named no relays by default, and met on those that Trystero 0.26.0 picked. */
const RELEASED_RELAYS = [
  "wss://relay.routstr.com/",
  "wss://relay.bullishbounty.com/",
  "wss://relay.kaleidoswap.com/",
  "wss://nostrcity-club.fly.dev/",
  "wss://nostr.rblb.it/",
];

export const EXAMPLES = {
  relay: "wss://relay.example.org",
  stun: "stun:example.org:3478",
  turn: "turn:name:password@example.org:3478",
} as const;

/** As they are typed: addresses between spaces, commas or line ends. */
export interface ServerTexts {
  relays: string;
  ice: string;
}

export interface Servers {
  relays: string[];
  /** Missing for the public STUN servers. */
  iceServers: RTCIceServer[] | undefined;
}

const wordsOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

export function readRelays(text: string): string[] {
  const relays = wordsOf(text).map((word) => {
    const url = attempt(() => new URL(word));
    if (url && /^wss?:$/.test(url.protocol) && !url.hash) return url.href;
    throw new Error(t("servers-bad-relay", { ...EXAMPLES, text: word.slice(0, 60) }));
  });
  if (relays.length > MAX_RELAYS) throw new Error(t("servers-too-many", { max: MAX_RELAYS }));
  return [...new Set(relays)];
}

/** The relays of a stored game or an invitation. */
export function relaysOrReleased(named: string[]): string[] {
  return named.length > 0 ? named : RELEASED_RELAYS;
}

export function readIceServers(text: string): RTCIceServer[] | undefined {
  const words = wordsOf(text);
  if (words.length === 0) return undefined;
  return words
    .filter((word) => word.toLowerCase() !== "none")
    .map((word) => {
      const [, scheme = "", username, credential, place] =
        /^(stuns?|turns?):(?:\/\/)?(?:([^:]+):(.+)@)?([\w.-]+(?::\d{1,5})?(?:\?transport=(?:udp|tcp))?)$/i.exec(
          word,
        ) ?? [];
      const urls = `${scheme.toLowerCase()}:${place}`;
      if (urls.startsWith("stun") && !urls.includes("?")) return { urls };
      if (urls.startsWith("turn") && username && credential) return { urls, username, credential };
      throw new Error(t("servers-bad-ice", { ...EXAMPLES, text: word.slice(0, 60) }));
    });
}

/** What whoever hosts the page has put into its head. */
export function siteServers(): ServerTexts {
  const content = (name: string): string =>
    document.querySelector<HTMLMetaElement>(`meta[name="gochess-${name}"]`)?.content ?? "";
  return { relays: content("relays"), ice: content("ice") };
}

/** It throws at a faulty address, and never falls back to public servers for it. */
export function serversFor(own: ServerTexts): Servers {
  const site = siteServers();
  const relays = readRelays(own.relays.trim() || site.relays);
  return {
    relays: relays.length > 0 ? relays : PUBLIC_RELAYS,
    iceServers: readIceServers(own.ice.trim() || site.ice),
  };
}
