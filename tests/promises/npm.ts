// A program written against the npm package's released types. `tsc` fails on it if any of them breaks.

import { book, carve, load, maze } from '../../npm/index.js';
import type * as m from '../../npm/index.js';

const grids: m.Grid[] = ['square', 'hex', 'triangle', 'polar'];
const shapes: m.Shape[] = ['circle', 'hexagon', 'triangle', 'diamond', 'ring', 'heart', 'star'];
const formats: m.Format[] = ['text', 'json', 'svg', 'png', 'pdf', 'gif', 'tiled'];
const algorithms: m.Algorithm[] = [
  'backtracker', 'hunt-and-kill', 'growing-tree', 'binary-tree', 'sidewinder', 'eller', 'division', 'aldous-broder',
  'wilson', 'kruskal', 'prim', 'unicursal', 'classical', 'chartres',
];

const recipes: m.Recipe[] = [
  {},
  { grid: grids[0], width: 1, height: 1, algorithm: algorithms[0], mix: 0, braid: 0, collectibles: 0, compat: 'py_maze' },
  { seed: 'owl', ends: 'farthest', mask: shapes[0] },
  { seed: 1, ends: 'corners', mask: 'hex.2.2.A' },
  { seed: 1n, ends: 'centre' },
  { seed: null, ends: [0, 1] },
];
const drawing: m.DrawingOptions = { wall: 1, ink: '', paper: '', title: '', page: 'a4', onProgress: (share: number) => share };
const options: m.FileOptions[] = [
  { ...drawing, page: 'letter', solution: true, transparent: true, size: 1, seconds: 1, printed: true, compat: 'py_maze' },
  { style: 'ascii' }, { style: 'box' }, { style: 'block' },
];
const binding: m.BookOptions = { ...drawing, count: 1, perPage: 1, grow: true, keys: true };

export const carvings: m.Carving[] = [carve(), carve('seed=1'), carve(recipes[0])];
export const mazes: m.Maze[] = [maze(), maze('seed=1'), maze(recipes[0]), load(''), load(new Uint8Array()), load(new ArrayBuffer(0))];
export const files: m.MazeFile[] = [book(), book('seed=1'), book(recipes[0], binding), ...formats.flatMap((format) => maze().files(format))];
export const texts: string[] = [carve().recipe, maze().svg(), maze().svg(options[0]), maze().text(), maze().text(options[0])];
export const note: string | null = maze().note;
export const saved: { name: string; type: string; bytes: Uint8Array<ArrayBuffer> }[] = maze().files('png', options[0]);

type Step = { kind: 'start' | 'link' | 'wall' | 'move' | 'keep' | 'look' | 'leave'; from: number; to: number };
export const steps: Generator<Step, void, undefined> = carve() satisfies Iterable<m.Step>;

export const data: {
  mazewright: number;
  recipe: string | null;
  grid: string;
  width: number;
  height: number;
  seed: string | null;
  masked?: number[];
  passages: [number, number][];
  start: number;
  goal: m.Cell;
  doors: { start: [number, number] | null; goal: m.Point | null };
  collectibles: ([number] | [number, number])[];
  solution: number[] | null;
  centres: [number, number][];
  stats: { cells: number; dead_ends: number; junctions: number; loops: number; solution: number | null; longest_corridor: number };
} = maze() satisfies m.MazeData;
export const masked: number[] | undefined = maze().masked;
export const stats: m.Stats = maze().stats;
