// The entries that need no bundler settings, and what programs ask of a maze. Run like npm.test.mjs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { buildSync } from "esbuild";

const project = mkdtempSync(join(tmpdir(), "mazewright-"));
after(() => rmSync(project, { recursive: true }));
mkdirSync(join(project, "node_modules"));
symlinkSync(resolve(process.env.MAZEWRIGHT_PACKAGE), join(project, "node_modules/mazewright"));

const require = createRequire(join(project, "index.js"));
const { carve, maze } = await require("mazewright/lite").init();
const full = await require("mazewright/full").init();
const mazewright = (...args) => execFileSync("target/debug/mazewright", args, { encoding: "utf8", stdio: "pipe" });

test("each entry runs when imported, and when bundled in esbuild's default format", () => {
  for (const entry of ["lite", "full"]) {
    const [source, outfile] = [join(project, "main.mjs"), join(project, "bundle.js")];
    writeFileSync(source, `import { init } from "mazewright/${entry}"; init().then(({ maze }) => process.stdout.write(maze({ seed: 1 }).svg()));`);
    assert.deepEqual(buildSync({ entryPoints: [source], bundle: true, outfile }).warnings, []);
    for (const script of [source, outfile]) assert.equal(execFileSync(process.execPath, [script], { encoding: "utf8" }), maze({ seed: 1 }).svg());
  }
});

test("their types check under import and under require", () => {
  const code = `import { init, type Wall } from "mazewright/lite";
    init().then(({ maze }) => {
      const walls: Wall[] = maze(new URLSearchParams("w=3")).walls();
      // @ts-expect-error
      maze({ mode: "quest", questStages: walls.length }).files("pdf");
    });`;
  const files = ["a.mts", "b.cts"].map((name) => join(project, name));
  files.forEach((file) => writeFileSync(file, code));
  execFileSync(resolve("node_modules/.bin/tsc"), ["--noEmit", "--strict", "--module", "nodenext", ...files], { cwd: project, stdio: "inherit" });
});

test("the light module, the full one and the command give the same mazes", () => {
  const links = ["mask=heart&items=5", "grid=polar&h=5&mode=quest", "algo=chartres", "algo=unicursal", "weave=80&braid=30", "levels=2&grid=hex", "wrap=mobius"];
  for (const link of links.map((keys) => `?seed=7&${keys}`)) {
    for (const made of [maze(link), full.maze(link)]) {
      assert.deepEqual(made, JSON.parse(mazewright("--from", link, "-f", "json")), link);
      assert.equal(made.svg({ solution: true }), mazewright("--from", link, "-f", "svg", "--solve"), link);
    }
  }
  assert.match(Buffer.from(full.book({ seed: 1 }, { count: 1, title: "Łódź" }).bytes).toString("latin1"), /^%PDF/);
  assert.throws(() => maze().svg({ outline: true }), /mazewright\/full/);
  const csv = mazewright("--from", "?seed=1", "-f", "tiles", "--corridor", "3");
  assert.equal(`${maze({ seed: 1 }).tiles({ corridor: 3 }).join("\n")}\n`, csv);
});

test("iterators that are left open exhaust nothing, and go on where they were", () => {
  const recipe = { seed: 1, algorithm: "wilson", width: 30, height: 30 };
  const early = carve(recipe);
  const first = Array.from({ length: 1000 }, () => early.next().value);
  for (let seed = 0; seed < 3000; seed++) carve({ seed, width: 1000, height: 1000 }).next();
  assert.deepEqual([...first, ...early], [...carve(recipe)]);
});

test("a recipe is read or refused", () => {
  for (const recipe of [new URLSearchParams("w=3&seed=1"), new URL("http://localhost/?w=3&seed=1")]) {
    assert.deepEqual(maze(recipe), maze({ width: 3, seed: 1 }));
  }
  for (const seed of [{}, [1], true, NaN, () => 1]) assert.throws(() => maze({ seed }), /^Error: seed: .* is neither/);
  for (const recipe of [new Map([["w", 3]]), [], Promise.resolve({})]) assert.throws(() => maze(recipe), /is not a recipe/);
  assert.throws(() => maze().tiles(2), /not a set of options/);
  assert.throws(() => maze().solve("a*"), /is not .*astar/);
  assert.equal(maze({ seed: 1, mode: "quest", questStages: 5 }).quest.doors.length, 5);
});

test("solvers, distances and the solution agree", () => {
  const made = maze({ seed: 2, grid: "hex", mask: "ring" });
  const distances = made.distances();
  assert.deepEqual(made.solution.map((cell) => distances[cell]), [...made.solution.keys()]);
  assert.deepEqual([...distances.keys()].filter((cell) => distances[cell] === null), made.masked);
  for (const solver of ["flood", "astar", "wall-follower", "tremaux", "dead-end-filling", "theseus"]) {
    assert.deepEqual(made.solve(solver).result.route, made.solution, solver);
  }
  const walk = made.solve("wall-follower", "right");
  const moves = [...walk].filter(({ kind }) => kind === "move");
  assert.deepEqual([moves.length, moves[0].from, moves.at(-1).to], [walk.result.steps, made.start, made.goal]);
});

test("walls are where the tiles have them, and arcs end where their walls do", () => {
  const made = maze({ seed: 3, width: 7, height: 5, ends: "corners", braid: 0.5 });
  const middles = made.walls().map(({ from, to }) => String([from[0] + to[0], from[1] + to[1]]));
  const tiles = made.tiles().flatMap((row, y) => row.flatMap((tile, x) => (tile && (x + y) % 2 ? [String([x, y])] : [])));
  assert.deepEqual(middles.toSorted(), tiles.toSorted());
  const arcs = maze({ seed: 3, grid: "polar", height: 4 }).walls().filter(({ arc }) => arc);
  assert.ok(arcs.length > 20);
  for (const { from, to, arc: { centre, radius, startAngle, endAngle } } of arcs) {
    const miss = ([x, y], angle) => Math.hypot(centre[0] + radius * Math.cos(angle) - x, centre[1] + radius * Math.sin(angle) - y);
    assert.ok(startAngle < endAngle && miss(from, startAngle) + miss(to, endAngle) < 1e-6);
  }
});
