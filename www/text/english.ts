// The English catalogues. A script for other people's pages carries only those that it can show.

type Files = Record<string, string>;

const viewer = (): Files =>
  import.meta.glob("./en/viewer/*.ftl", { query: "?raw", import: "default", eager: true });
const table = (): Files =>
  import.meta.glob("./en/table/*.ftl", { query: "?raw", import: "default", eager: true });
const page = (): Files =>
  import.meta.glob("./en/page/*.ftl", { query: "?raw", import: "default", eager: true });

function files(): Files {
  if (import.meta.env.MODE === "viewer") return viewer();
  if (import.meta.env.MODE === "embed") return { ...viewer(), ...table() };
  return { ...viewer(), ...table(), ...page() };
}

export const ENGLISH = Object.values(files()).join("\n");
