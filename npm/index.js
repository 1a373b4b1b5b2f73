// The package's interface. Its types and their descriptions are in index.d.ts.

import { usualFont } from "./start.js";
import { Carving, exportFiles, fullRecipe, readMaze, settings } from "./kit.js";

/** @import { BookOptions, FileOptions, Format, Maze, MazeData, MazeFile, Recipe, Step } from "./index.d.ts" */

/** In the order of the numbers that `Carving.take` gives. */
const KINDS = /** @type {const} */ (["start", "link", "wall", "move", "keep", "look", "leave"]);

/** Steps fetched from the module at a time. */
const BATCH = 4096;

/** @type {{ name: string, key: string, share?: [least: number, most: number] }[]} */
const SETTINGS = settings();

/**
 * A recipe as a query string that names every setting, the seed included.
 * @param {Recipe | string} recipe
 */
function query(recipe) {
  if (typeof recipe === "string" && /^$|=/.test(recipe)) return fullRecipe(recipe);
  if (typeof recipe !== "object" || recipe === null) {
    throw new Error(`${JSON.stringify(recipe)} is not a recipe: give an object such as { seed: 1 }, or a link`);
  }
  const pairs = new URLSearchParams();
  for (const [name, value] of Object.entries(recipe)) {
    const setting = SETTINGS.find((known) => known.name === name);
    if (!setting) throw new Error(`${JSON.stringify(name)} is not one of ${SETTINGS.map((known) => known.name).join(", ")}`);
    if (value === undefined || value === null) continue;
    if (setting.share) pairs.set(setting.key, percent(name, value, setting.share));
    else pairs.set(setting.key, Array.isArray(value) ? value.join("-") : String(value));
  }
  return fullRecipe(pairs.toString(), true);
}

/**
 * @param {string} name
 * @param {unknown} share
 * @param {[number, number]} range
 */
function percent(name, share, [least, most]) {
  if (typeof share === "number" && share >= least && share <= most) return (share * 100).toFixed(1);
  throw new Error(`${name}: ${String(share)} is not a number from ${least} to ${most}`);
}

/**
 * @param {string} recipe
 * @param {string} packed
 * @param {Format | "book"} format
 * @param {FileOptions & BookOptions} options
 * @returns {MazeFile[]}
 */
function write(recipe, packed, format, { onProgress, font, ...options }) {
  const pairs = new URLSearchParams({ format });
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined && value !== null) pairs.set(name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`), String(value));
  }
  return exportFiles(recipe, packed, pairs.toString(), onProgress, format === "pdf" || format === "book" ? usualFont : undefined, font);
}

/**
 * The maze's data, with methods that do not show in `JSON.stringify` or `Object.keys`.
 * @param {string} recipe
 * @param {string} packed The maze itself, or "" for the one that the recipe makes.
 * @param {string | null} note
 * @returns {Maze}
 */
function finished(recipe, packed, note) {
  /** @type {Maze["files"]} */
  const files = (format, options = {}) => write(recipe, packed, format, options);
  /** @type {(format: Format, options?: FileOptions) => string} */
  const decoded = (format, options) => new TextDecoder().decode(files(format, options)[0]?.bytes);
  /** @type {MazeData} */
  const data = JSON.parse(decoded("json"));
  /** @type {Omit<Maze, keyof MazeData>} */
  const extras = {
    note,
    files,
    svg: (options) => decoded("svg", options),
    text: (options) => decoded("text", { printed: true, ...options }),
  };
  for (const [name, value] of Object.entries(extras)) Object.defineProperty(data, name, { value });
  return /** @type {Maze} */ (data);
}

/**
 * @param {Carving} carving
 * @returns {Generator<Step, void, undefined>}
 */
function* steps(carving) {
  try {
    for (let batch = carving.take(BATCH); batch.length > 0; batch = carving.take(BATCH)) {
      for (let at = 0; at < batch.length; at += 3) {
        yield /** @type {Step} */ ({ kind: KINDS[batch[at] ?? 0], from: batch[at + 1], to: batch[at + 2] });
      }
    }
  } finally {
    carving.free();
  }
}

/** @type {typeof import("./index.d.ts").carve} */
export function carve(recipe = {}) {
  const full = query(recipe);
  const carving = new Carving(full);
  const cells = carving.passages();
  /** @type {[number, number][]} */
  const passages = Array.from({ length: cells.length / 2 }, (_, at) => [cells[2 * at] ?? 0, cells[2 * at + 1] ?? 0]);
  return Object.assign(steps(carving), { recipe: full, passages });
}

/** @type {typeof import("./index.d.ts").maze} */
export function maze(recipe = {}) {
  const packed = typeof recipe === "string" && /(?:^|[?&;])maze=([^&#]+)/.exec(recipe.trim())?.[1];
  return packed ? finished("", decodeURIComponent(packed), null) : finished(query(recipe), "", null);
}

/** @type {typeof import("./index.d.ts").load} */
export function load(file) {
  const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
  if (!(ArrayBuffer.isView(bytes) || bytes instanceof ArrayBuffer)) {
    throw new Error("load takes a file's content, as a string, a Uint8Array or an ArrayBuffer");
  }
  const read = /** @type {Record<"maze" | "recipe" | "seed" | "note", string>} */ (
    readMaze(bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes)
  );
  const record = read.recipe || (read.seed && new URLSearchParams({ seed: read.seed }).toString());
  return finished(record, read.maze, read.note);
}

/** @type {typeof import("./index.d.ts").book} */
export function book(recipe = {}, options = {}) {
  return /** @type {MazeFile} */ (write(query(recipe), "", "book", options)[0]);
}
