/**
 * The key that was pressed, in lower case. Where the layout has no Latin letter or no digit there,
 * as in Russian, Greek or French, it is the one that a US keyboard has in that place.
 */
export function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  const [, letter, digit] = /^Key(\w)$|^Digit(\d)$/.exec(code) ?? [];
  if (/^[a-z\d/?]$/i.test(key) || key.length > 1) return key.toLowerCase();
  if (letter && /\p{L}/u.test(key)) return letter.toLowerCase();
  if (code === "Slash") return shiftKey ? "?" : "/";
  return digit && !shiftKey ? digit : key;
}
