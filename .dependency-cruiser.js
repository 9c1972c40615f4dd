/** From the top down. No layer imports from an earlier row. */
const LAYERS = [
  ["bedrock"],
  ["session"],
  ["lobby", "bots", "progress"],
  ["trial"],
  ["arena"],
  ["settings", "storage"],
  ["text"],
];

const folders = (names) => `^src/(${names.join("|")})/`;

const layerRules = LAYERS.slice(1).map((row, index) => ({
  name: `${row.join("-")}-imports-downwards`,
  severity: "error",
  from: { path: folders(row) },
  to: { path: [folders(LAYERS.slice(0, index + 1).flat()), "^src/main\\.ts$"] },
}));

export default {
  forbidden: [
    ...layerRules,
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    {
      name: "every-file-has-a-layer",
      severity: "error",
      from: {},
      to: { path: "^src/", pathNot: folders(LAYERS.flat()) },
    },
    {
      name: "only-bedrock-imports-minecraft",
      severity: "error",
      from: { path: "^src/", pathNot: "^src/(bedrock/|main\\.ts$)" },
      to: { path: "@minecraft/" },
    },
    {
      name: "vanilla-data-is-for-types",
      comment: "One of its enums adds 157 KB to the bundle.",
      severity: "error",
      from: { path: "^src/" },
      to: { path: "@minecraft/vanilla-data", dependencyTypesNot: ["type-only"] },
    },
    {
      name: "the-game-has-no-node",
      severity: "error",
      from: { path: "^src/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "the-game-stands-alone",
      severity: "error",
      from: { path: "^src/" },
      to: { path: "^(scripts|tests)/" },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
