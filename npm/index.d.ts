import type { Full } from "./types.js";

export type * from "./types.js";

/** The steps of the carving and then of the braid. */
export const carve: Full["carve"];

/** Makes a maze. */
export const maze: Full["maze"];

/** Reads the content of a maze file or a picture of a maze. It throws an `Error` that names the cause if it cannot. */
export const load: Full["load"];

/** Makes a PDF of numbered mazes, from the recipe's seed and those that follow it. */
export const book: Full["book"];

/** Runs a search on every line of a MovingAI scenario file. */
export const scenarios: Full["scenarios"];

/** A word in bold letters, for a recipe's `mask` or `route`. */
export const wordMask: Full["wordMask"];

/** A picture or a text drawing, for a recipe's `mask` or `route`. */
export const readMask: Full["readMask"];
