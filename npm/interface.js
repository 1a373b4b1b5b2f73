// The package's functions, over a module that has been started. Their types and descriptions are in types.d.ts.

import { given, linkOf, optionsQuery, recipeQuery } from "./recipes.js";
import { stepsOf, withLazy } from "./steps.js";

/** @import { BookOptions, Cell, FileOptions, Format, Full, Lite, LiteMaze, Maze, MazeData, MazeFile, PackedMask, Point, RecipeLike, Solving, Wall } from "./types.d.ts" */
/** @import * as LiteCore from "./lite.js" */
/** @import * as Kit from "./kit.js" */
/** @typedef {Omit<typeof LiteCore, "default" | "initSync">} Core */
/** @typedef {{ recipe: string, packed: string, made?: true }} Held A maze as the modules take it; `made` if its recipe is known to make it. */

/**
 * @param {Core} core
 * @param {RecipeLike} recipe
 * @returns {Held}
 */
function named(core, recipe) {
  const packed = new URLSearchParams(/(?:^|[?&;])(maze=[^&#]+)/.exec(linkOf(recipe)?.trim() ?? "")?.[1]).get("maze");
  return packed ? { recipe: "", packed } : { recipe: recipeQuery(core, recipe), packed: "", made: true };
}

/**
 * @param {string | Uint8Array | ArrayBuffer} file
 * @returns {Uint8Array}
 */
function bytesOf(file) {
  if (typeof file === "string") return new TextEncoder().encode(file);
  if (file instanceof ArrayBuffer) return new Uint8Array(file);
  if (ArrayBuffer.isView(file)) return file;
  throw new Error("this takes a file's content, as a string, a Uint8Array or an ArrayBuffer");
}

/**
 * @param {Float64Array} numbers As the module's `walls` gives them.
 * @returns {Wall[]}
 */
function wallsOf(numbers) {
  return Array.from({ length: numbers.length / 9 }, (_, index) => {
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0, x = 0, y = 0, radius = 0, start = 0, sweep = 0] = numbers.subarray(9 * index, 9 * index + 9);
    /** @type {[Point, Point]} */
    const [from, to] = sweep < 0 ? [[x2, y2], [x1, y1]] : [[x1, y1], [x2, y2]];
    const [startAngle = 0, endAngle = 0] = [Math.min(0, sweep), Math.max(0, sweep)].map((turns) => 2 * Math.PI * (start + turns - 0.25));
    return radius > 0 ? { from, to, arc: { centre: [x, y], radius, startAngle, endAngle } } : { from, to };
  });
}

/**
 * A maze's data, with methods that do not show in `JSON.stringify` or `Object.keys`.
 * @template {object} More
 * @param {Core} core
 * @param {Held} source
 * @param {(held: Held) => More} more Further methods.
 * @returns {LiteMaze & More}
 */
function finished(core, source, more) {
  const { json, packed, shortfall } = /** @type {{ json: string, packed: string, shortfall: string | null }} */ (core.mazeDocument(source.recipe, source.packed));
  const { recipe, made } = source;
  /** @type {(format: Format, options: object) => string} */
  const write = (format, options) => core.writeLight(recipe, packed, optionsQuery({ ...options, format, made }));
  /** @type {Omit<LiteMaze, keyof MazeData>} */
  const methods = {
    svg: (options) => write("svg", given(options)),
    shortfall,
    places: (options) => JSON.parse(write("json", { ...given(options), fields: "places" })).places,
    tiles: (options) => JSON.parse(write("json", { ...given(options), fields: "tiles" })).tiles,
    walls: () => wallsOf(core.walls(recipe, packed)),
    distances: () => Array.from(core.distances(recipe, packed), (steps) => (steps < 0 ? null : steps)),
    solve(solver = "flood", options) {
      /** @type {[string, string, string, string]} */
      const machine = [recipe, packed, String(solver) || " ", optionsQuery(typeof options === "string" ? { hand: options } : given(options))];
      return withLazy(stepsOf(core, machine), "result", () => /** @type {Solving["result"]} */ (core.solverResult(...machine)));
    },
  };
  const data = JSON.parse(json);
  for (const [name, value] of Object.entries({ ...methods, ...more({ ...source, packed }) })) Object.defineProperty(data, name, { value });
  return data;
}

/**
 * @param {Core} core
 * @returns {Lite}
 */
export function lite(core) {
  return {
    carve(recipe = {}) {
      const query = recipeQuery(core, recipe);
      return withLazy(Object.assign(stepsOf(core, [query, "", "", ""]), { recipe: query }), "passages", () => {
        const cells = core.firstPassages(query);
        return Array.from({ length: cells.length / 2 }, (_, at) => /** @type {[Cell, Cell]} */ ([cells[2 * at], cells[2 * at + 1]]));
      });
    },
    maze: (recipe = {}) => finished(core, named(core, recipe), () => ({})),
  };
}

/**
 * @param {Omit<typeof Kit, "default" | "initSync">} kit
 * @returns {Full}
 */
export function full(kit) {
  /** @type {(held: Held, format: Format | "book", options?: FileOptions & BookOptions) => MazeFile[]} */
  const write = ({ recipe, packed, made }, format, options) => {
    const { onProgress, font, ...others } = given(options);
    const files = /** @type {const} */ (["startPicture", "goalPicture"]).map((name) => {
      const picture = others[name];
      if (typeof picture !== "object" || picture === null) return undefined;
      delete others[name];
      return bytesOf(picture);
    });
    return kit.exportFiles(recipe, packed, optionsQuery({ ...others, format, made }), onProgress, font, ...files);
  };
  /** @type {(source: Held, note: string | null, assumptions?: Maze["assumptions"]) => Maze} */
  const withFiles = (source, note, assumptions = []) =>
    finished(kit, source, (held) => {
      /** @type {(format: Format, options?: FileOptions) => string} */
      const decoded = (format, options) => new TextDecoder().decode(write(held, format, options)[0]?.bytes);
      /** @type {Pick<Maze, "note" | "assumptions" | "files" | "svg" | "text">} */
      const methods = {
        note,
        assumptions,
        files: (format, options) => write(held, format, options),
        svg: (options) => decoded("svg", options),
        text: (options) => decoded("text", { printed: true, ...given(options) }),
      };
      return methods;
    });
  return {
    carve: lite(kit).carve,
    maze: (recipe = {}) => withFiles(named(kit, recipe), null),
    load(file, options) {
      const read = /** @type {Record<"maze" | "recipe" | "seed" | "note", string> & Pick<Maze, "assumptions">} */ (
        kit.readMaze(bytesOf(file), optionsQuery(given(options)))
      );
      const recipe = read.recipe || (read.seed && new URLSearchParams({ seed: read.seed }).toString());
      return withFiles({ recipe, packed: read.maze }, read.note, read.assumptions);
    },
    wordMask: (word) => /** @type {PackedMask} */ (kit.wordMask(String(word))),
    readMask: (file) => /** @type {PackedMask} */ (kit.readMask(bytesOf(file))),
    scenarios: (map, name, scenarios, solver = "astar") => kit.scenarios(bytesOf(map), String(name), bytesOf(scenarios), String(solver)),
    book: (recipe = {}, options) => /** @type {MazeFile} */ (write({ recipe: recipeQuery(kit, recipe), packed: "" }, "book", options)[0]),
  };
}
