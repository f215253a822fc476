/**
 * Runs in the page. It finds every text and label with a word in plain Latin letters, outside of
 * what is marked as not to be translated.
 */
export function plainWords() {
  const found = new Set();
  const look = (text) =>
    /(?<![\p{sc=Latin}\d])[A-Z]?[a-z]{3,}(?![\p{sc=Latin}\d])/u.test(text) &&
    found.add(text.trim());
  const walk = (node) => {
    if (node instanceof Text) look(node.data);
    if (node instanceof Element) {
      if (node.matches('style, script, noscript, [translate="no"]')) return;
      for (const name of ["title", "aria-label", "placeholder", "alt"])
        look(node.getAttribute(name) ?? "");
      if (node.shadowRoot) walk(node.shadowRoot);
      if (node.matches("textarea")) return;
    }
    for (const child of node.childNodes) walk(child);
  };
  walk(document.documentElement);
  return [...found];
}
