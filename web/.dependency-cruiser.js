// The client's layers, from the top: app, features, games, shared. Each imports only those below it.
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    // An import that cannot be resolved would escape the other rules.
    forbid("no-unresolved", {}, { couldNotResolve: true }),
    forbid("features-import-no-app", { path: "^src/features/" }, { path: "^src/app/" }),
    forbid("games-import-no-feature-or-app", { path: "^src/games/" }, { path: "^src/(app|features)/" }),
    forbid("shared-imports-no-other-layer", { path: "^src/shared/" }, { path: "^src/(app|features|games)/" }),
    forbid(
      "game-imports-no-other-game",
      { path: "^src/games/([^/]+)/" },
      { path: "^src/games/[^/]+/", pathNot: "^src/games/$1/" },
    ),
    // The catalog finds the games by a glob, which this tool cannot see. These two keep cycles from hiding there.
    forbid("games-are-loaded-by-the-catalog", { pathNot: "^src/games/[^/]+/" }, { path: "^src/games/[^/]+/" }),
    forbid(
      "game-imports-no-catalog",
      { path: "^src/games/[^/]+/" },
      { path: "^src/games/catalog\\.ts$", reachable: true },
    ),
    forbid("every-file-is-in-a-layer", { path: "^src/", pathNot: "^src/(app|features|games|shared)/" }, {}),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    // Type-only imports count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
