// The pseudo-locale: English with other letters, and longer. In it, text that no catalogue holds
// stands out, and so does a layout that has no room for another language.

/** The tag that browsers and phones give it. */
export const PSEUDO_LOCALE = "en-XA";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçđéƒĝĥíĵķĺɱñóƥɋŕšţúʋŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓƤɊŔŠŢÚƲŴẊÝŽ";

export function pseudoLocalize(text: string): string {
  const longer = text.replace(/[aeo]/g, "$&$&");
  return longer.replace(/[a-z]/gi, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter)));
}
