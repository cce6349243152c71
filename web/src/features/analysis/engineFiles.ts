/** Finds the engines' files, which the build takes from the games' Python packages. */

const files = import.meta.glob<string>("../../../../games/*/engine.wasm", {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

/** Return the address of a game's engine, if it has one. The address changes whenever the engine does. */
export const engineUrl = (game: string) => files[`../../../../games/${game}/engine.wasm`];
