// The npm package's A* against PathFinding.js, on MovingAI scenarios: node benches/search.js PACKAGE_FOLDER MAP...

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, resolve } from 'node:path';

const [folder = '', ...maps] = process.argv.slice(2);
const { scenarios } = await import(resolve(folder, 'index.js'));
const PF = createRequire(import.meta.url)('pathfinding');

/** @type {(work: () => number[]) => [number, number[]]} The milliseconds that some work takes, and its result. */
function timed(work) {
  const start = performance.now();
  const costs = work();
  return [performance.now() - start, costs];
}

console.log('\n### A* in WebAssembly, microseconds a route (target: a lead of 5×)\n');
console.log('| Map | Mazewright | PathFinding.js | Lead | Lead, not counting its copies of the grid |\n|---|--:|--:|--:|--:|');
for (const path of maps) {
  const [map = '', scen = ''] = [path, `${path}.scen`].map((file) => readFileSync(file, 'utf8'));
  const grid = new PF.Grid(map.trim().split(/\r?\n/).slice(4).map((row) => [...row].map((tile) => Number(!'.GS'.includes(tile)))));
  const ends = scen.trim().split('\n').slice(1).map((line) => line.trim().split(/\s+/).slice(-5, -1).map(Number));
  const finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
  let [ours, theirs, searching] = [Infinity, Infinity, Infinity];
  for (let round = 0; round < 3; round++) {
    const [own, costs] = timed(() => scenarios(map, basename(path), scen).map((/** @type {{ cost: number }} */ result) => result.cost));
    let inSearch = 0;
    // A search spoils its grid, so its manual says to give each a copy.
    const [other, lengths] = timed(() => ends.map((pair) => {
      const copy = grid.clone();
      const [time, length] = timed(() => [PF.Util.pathLength(finder.findPath(...pair, copy))]);
      inSearch += time;
      return length[0] ?? 0;
    }));
    if (costs.some((cost, index) => Math.abs(cost - (lengths[index] ?? 0)) > 0.01)) throw new Error(`the two disagree on ${path}`);
    [ours, theirs, searching] = [Math.min(ours, own), Math.min(theirs, other), Math.min(searching, inSearch)];
  }
  const cells = [ours, theirs].map((time) => ((1000 * time) / ends.length).toFixed(0));
  console.log(`| ${basename(path)} | ${cells.join(' | ')} | ${(theirs / ours).toFixed(1)}× | ${(searching / ours).toFixed(1)}× |`);
}
