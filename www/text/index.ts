export { type Args, hasMessage, listed, locale, t, tParts } from "./format.ts";
export { messageOf } from "./refusals.ts";
