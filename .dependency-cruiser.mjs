// The direction of imports in www/. docs/architecture.md says what each folder is for.

/** Each folder uses only those of earlier rows. */
const LAYERS = [
  ["text"],
  ["common", "styles", "art"],
  ["engine", "storage", "board"],
  ["match", "progress"],
  ["view"],
  ["picture"],
  ["panels"],
  ["designer"],
  ["learn"],
  ["puzzles"],
  ["lab", "review", "editor", "friend", "study"],
  ["analysis", "ladder"],
  ["embed", "app"],
];

/** These may use less than their rows allow. */
const ONLY = {
  board: ["art", "common"],
  match: ["common", "engine", "storage"],
  embed: ["common", "styles", "art", "engine", "board", "match", "view", "picture", "panels"],
};

const layerRules = LAYERS.flatMap((row, index) =>
  row.map((folder) => {
    const allowed = [folder, "text", ...(ONLY[folder] ?? LAYERS.slice(1, index).flat())];
    return {
      name: `${folder}-uses-only-${allowed.join("-")}`,
      from: { path: `^www/${folder}/` },
      to: { path: "^www/", pathNot: `^www/(${allowed.join("|")})/` },
    };
  }),
);

const rules = [
  ...layerRules,
  { name: "no-circles", from: {}, to: { circular: true } },
  {
    name: "no-unknown-folder",
    from: { path: `^www/(?!(${LAYERS.flat().join("|")})/).+/` },
    to: {},
  },
  {
    name: "no-markup-in-state",
    from: { path: "^www/(match|view|picture)/" },
    to: { path: "node_modules/lit" },
  },
  {
    name: "friend-loads-on-demand",
    from: { pathNot: "^www/friend/" },
    to: { path: "^www/friend/", dynamic: false },
  },
  {
    name: "embed-stores-nothing",
    from: { path: "^www/embed/" },
    to: { path: "^www/storage/", reachable: true },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    // TypeScript 7 has no parser to call from JavaScript.
    parser: "swc",
    tsPreCompilationDeps: true,
    doNotFollow: { path: "^(node_modules|build)/" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
