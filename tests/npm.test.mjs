// The npm package, as built: MAZEWRIGHT_PACKAGE=path/to/unpacked/package node --test tests/npm.test.mjs

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

const folder = process.env.MAZEWRIGHT_PACKAGE;
if (!folder) throw new Error("Set MAZEWRIGHT_PACKAGE to the folder of the unpacked or installed package.");

/** @param {string} name */
const fromPackage = (name) => import(pathToFileURL(resolve(folder, name)).href);
/** @param {string} name */
const saved = (name) => readFileSync(new URL(`fixtures/saved/${name}`, import.meta.url));

/** @type {typeof import("../npm/index.d.ts")} */
const { book, carve, load, maze, scenarios } = await fromPackage("index.js");

// The page calls the module directly.
const built = resolve("dist", readdirSync("dist").find((name) => name !== "index.html"));
const kit = await import(pathToFileURL(resolve(built, "kit.js")).href);
kit.initSync({ module: readFileSync(resolve(built, "kit_bg.wasm")) });
const { exportFiles, readMaze } = kit;

/** A document less the one measure that version 1's files lack. */
function released({ stats: { effort, ...stats }, ...data }) {
  assert.equal(typeof effort, "number");
  return { ...data, stats };
}

/** The recipe of the saved files named `square`. */
const SQUARE = /** @type {const} */ ({
  width: 6,
  height: 4,
  seed: "héllo wörld",
  braid: 0.3,
  collectibles: 3,
  ends: "centre",
});

test("the steps add up to the finished maze", () => {
  for (const grid of /** @type {const} */ (["square", "hex", "triangle", "polar"])) {
    const carving = carve({ grid, algorithm: "wilson", width: 50, height: 30, braid: 0.5 });
    const links = [];
    for (const { kind, from, to } of carving) {
      if (kind === "link") links.push([Math.min(from, to), Math.max(from, to)]);
    }
    links.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    assert.deepEqual(links, maze(carving.recipe).passages, carving.recipe);
  }
});

test("steps have their kinds, and a carving can be left early", () => {
  const kinds = (/** @type {import("../npm/index.d.ts").Algorithm} */ algorithm) =>
    new Set(Array.from(carve({ algorithm, seed: 1 }), (step) => step.kind));
  assert.deepEqual(kinds("aldous-broder"), new Set(["start", "link", "move"]));
  assert.ok(kinds("division").has("wall") && kinds("kruskal").has("keep") && kinds("backtracker").has("leave"));
  const carving = carve({ width: 2000, height: 2000 });
  const [first] = carving;
  assert.equal(first.kind, "start");
  assert.equal(carving.next().done, true);
});

test("files are byte for byte those of the native build", () => {
  const made = maze(SQUARE);
  assert.deepEqual(released(made), JSON.parse(saved("square.json").toString()));
  assert.equal(made.svg({ solution: true }), saved("square.svg").toString());
  assert.equal(made.text({ style: "block", solution: true }), saved("printed.txt").toString());
  assert.deepEqual(Buffer.from(made.files("text")[0].bytes), saved("square.txt"));
  assert.deepEqual(Buffer.from(made.files("tiled")[0].bytes), saved("square.tmj"));
});

test("pictures and books come with their names, types and progress", () => {
  for (const [format, type, magic] of /** @type {const} */ ([
    ["png", "image/png", "\x89PNG"],
    ["gif", "image/gif", "GIF8"],
    ["pdf", "application/pdf", "%PDF"],
  ])) {
    const [file] = maze(SQUARE).files(format, { size: 96, seconds: 1 });
    assert.deepEqual([file.type, String.fromCharCode(...file.bytes.slice(0, 4))], [type, magic]);
    assert.ok(file.name.endsWith(`.${format}`));
  }
  /** @type {number[]} */
  const shares = [];
  const file = book(SQUARE, { count: 8, perPage: 2, onProgress: (share) => shares.push(share) });
  assert.match(Buffer.from(file.bytes).toString("latin1"), /\/Count 6\b/);
  assert.ok(shares.length > 8 && shares.at(-1) === 1);
});

test("saved files load, and a maze's own JSON does", () => {
  for (const name of ["square.json", "hex.json", "triangle.json", "polar.json", "classical.json"]) {
    assert.deepEqual(released(load(saved(name))), JSON.parse(saved(name).toString()));
  }
  assert.deepEqual(load(JSON.stringify(maze(SQUARE))), load(saved("square.txt")));
  const theirs = load(saved("py_maze.txt"));
  assert.deepEqual([theirs.recipe, theirs.seed], [null, "2024"]);
  const typed = load("+  +--+\n|     |\n+--+  +\n");
  assert.deepEqual([typed.recipe, typed.seed, typed.solution], [null, null, [0, 1]]);
  assert.match(typed.note ?? "", /posts and walls/);
});

test("load returns what it assumed, and takes the options that settle a reading", () => {
  const field = "[[0,2,0],[0,1,0],[0,3,0]]";
  assert.throws(() => load(field), { name: "AmbiguousError" });
  const settled = load(field, { invert: false, inputFormat: "array" });
  assert.equal(settled.stats.solution, 4);
  assert.ok(["walls", "size", "ends"].every((topic) => settled.assumptions.some((it) => it.topic === topic)));
  assert.deepEqual(load(saved("square.txt")).assumptions, []);
  assert.throws(() => load(field, { nth: 0 }), /nth/);
});

test("the kit says whether a file's recipe makes its maze", () => {
  const edited = saved("square.txt").toString().replace("$", " ");
  const [same, other] = [saved("square.txt"), Buffer.from(edited)].map((bytes) => readMaze(bytes));
  assert.deepEqual([same.same, other.same, other.seed], [true, false, "héllo wörld"]);
  assert.equal(other.recipe, same.recipe);
  assert.equal(Buffer.from(exportFiles(other.recipe, other.maze, "format=text")[0].bytes).toString(), edited);
  assert.throws(() => exportFiles("seed=1", other.maze, "format=book"), /a book is made from a recipe/);
});

test("bad input throws an Error that names the cause", () => {
  /** @type {[() => unknown, RegExp][]} */
  const cases = [
    // @ts-expect-error
    [() => carve({ algorithm: "primm" }), /"primm" is not .*prim/],
    // @ts-expect-error
    [() => maze({ widht: 3 }), /"widht" is not one of grid, width/],
    [() => maze({ braid: 50 }), /braid: 50 is not a number from 0 to 1/],
    [() => carve({ width: 1e5, height: 1e5 }), /limit of 4,194,304 cells/],
    [() => maze({ ends: [0, 999] }), /no cell 999/],
    [() => maze("v=4&seed=1"), /a later Mazewright/],
    [() => maze({ grid: "hex" }).text(), /square grids only/],
    [() => maze().svg({ wall: 0 }), /wall: "0" is not a whole number from 1 to 60/],
    [() => load("# ###\n# ? #\n### #\n"), /line 2: unexpected character/],
    [() => load('{"mazewright":4}'), /a later Mazewright/],
    // @ts-expect-error
    [() => load(7), /takes a file's content/],
  ];
  for (const [attempt, message] of cases) assert.throws(attempt, { name: "Error", message });
});

test("a loaded maze's link gives that maze, and what is no recipe is refused", () => {
  const link = "http://localhost:8080/?v=1&maze=square.3.2.A~ABFF~5B&view=carve&t=end";
  assert.equal(maze(link).stats.cells, 6);
  assert.throws(() => carve(link), /has no recipe/);
  for (const junk of ["hello", 5, null]) assert.throws(() => maze(junk), /is not a recipe/);
  assert.throws(() => carve({ ends: [0, 999] }), /no cell 999/);
  assert.throws(() => maze({ algorithm: "prime" }), /^Error: algorithm:/);
  assert.match(maze({ seed: null }).seed, /^\d{6}$/);
});

test("the page reads no more of a file than the kit would", async () => {
  const limit = /MOST_FILE_BYTES = (\d+) \* 2 \*\* 20/.exec(readFileSync(new URL("../www/open.js", import.meta.url), "utf8"));
  assert.equal(Number(limit?.[1]) * 2 ** 20, kit.maxFileBytes());
});

const key = (a, b) => String([Math.min(a, b), Math.max(a, b)]);

test("steps lead from a carving's first passages to its maze", () => {
  const carving = carve({ algorithm: "origin-shift", bias: -0.5, straight: 0.25, width: 5, height: 4, seed: 1 });
  const open = new Set(carving.passages.map(([a, b]) => key(a, b)));
  for (const { kind, from, to } of carving) {
    if (kind === "link") open.add(key(from, to));
    if (kind === "wall") assert.ok(open.delete(key(from, to)));
  }
  const made = maze(carving.recipe);
  assert.deepEqual([made.mazewright, open], [2, new Set(made.passages.map(String))]);
  assert.deepEqual(load(made.files("steps")[0].bytes).passages, made.passages);
  assert.throws(() => maze({ bias: -1 }), /from -0.9 to 0.9/);
});

test("a key that no link has is an error, unless a mail or social site added it", () => {
  for (const link of ["foo=3", "seed=1&size=30", "https://example.org/?algo=prim&sed=1"]) {
    for (const make of [maze, carve]) assert.throws(() => make(link), /"(foo|size|sed)" is not a key of a link/);
  }
  assert.deepEqual(maze("seed=1&view=play&utm_source=mail&fbclid=x"), maze({ seed: 1 }));
});

test("the package has the notices of its libraries and its font", () => {
  const notices = readFileSync(resolve(folder, "licences.txt"), "utf8");
  for (const part of ["- tiny-skia ", "Redistribution and use in source and binary forms", "SIL Open Font License"]) assert.ok(notices.includes(part), part);
});

test("searches take their options, and scenarios give their costs", () => {
  const field = maze({ algorithm: "open", width: 4, height: 4, ends: [0, 15], seed: 1 });
  assert.equal(field.solve("dijkstra").result.cost, 6);
  assert.equal(field.solve("jps", { diagonal: true }).result.cost, 3 * Math.SQRT2);
  assert.throws(() => field.solve("jps"), /diagonal steps are off/);
  const muddy = maze({ algorithm: "open", terrain: 0.6, obstacles: 0.1, seed: 1 });
  assert.equal(muddy.solve("astar", { heuristic: "euclidean" }).result.cost, muddy.stats.cost);
  const map = "type octile\nheight 3\nwidth 3\nmap\n...\n...\n...\n";
  assert.deepEqual(scenarios(map, "a.map", "0 a.map 3 3 0 0 2 0 2"), [{ expected: 2, cost: 2, expanded: 3 }]);
});
