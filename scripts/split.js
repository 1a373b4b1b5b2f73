// Moves what the opening screen has no use for out of the page's module, into views_bg.wasm: node scripts/split.js DIST
//
// A function moves if every chain of calls to it, from an export or a pointer, passes through one of the entrances below. The page
// calls none of them until the second file has come: see `needs_the_rest` in src/app/stage/build.rs.

import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ENTRANCES = [
  // The other views
  /^app::stage::other_views::stage_for/,
  /^<*app::stage::(finished|lab|lab_figures|mask_editor|playing|race|shifting|solving|wall_editor)::/,
  /^<*(solve::(?!solver)|play::(?!compass::Compass)|timeline::curve::last)/,
  /^app::lesson::describe_pages/,
  /^<app::effort::Effort>::search::/,
  // Steps in words and code
  /^<app::stage::narration::Narration>::(tell|describe_code)\b/,
  /^app::stage::narration::next_use/,
  / as maze::account::Narrator>::account|^carve::accounts::|^maze::braid::braiding/,
  /^<draw::pointing::Pointing>::(of|draw)$/,
  /^<maze::flaws::Flaws>::(of|sentence)$/,
  // The tree
  /^<maze::tree::Tree>::new$/,
  /^<draw::scene::Scene>::draw_tree$/,
  // Masks, weave, levels and wrap
  /^<grid::mask::Mask>::cut::/,
  /^<grid::Grid>::(folded|thinned|keeping)::|^grid::bridge::|^<grid::floors::Floors as |^carve::cost::repeated_scans/,
  /^carve::sites::with_/,
  /^<draw::scene::Scene>::draw_signs$/,
  // Carvers that are not on the slider or are adapted to a grid, and steering
  /^carve::loops::drive::<(alloc::boxed::Box<)?(carve::(houston|origin_shift|true_prim|py_maze|labyrinth|recording|rows|region_division)|maze::weave)::/,
  /^<carve::(origin_shift::OriginShift|true_prim::TruePrim|py_maze::PyMaze)>::(new|collectibles)$/,
  /^<(alloc::boxed::Box<)?carve::(houston|origin_shift|true_prim|py_maze|labyrinth|recording|region_division)::\w+>? as maze::step::Thinking>::/,
  /^carve::origin_shift::first_arrows$/,
  /^carve::(labyrinth::(classical|chartres|lay_out)|unicursal::unicursal)::/,
  /^<(grid::labyrinth::LabyrinthLayout|carve::region_division::RegionDivision)\b/,
  /^<carve::steering::Weights>::/,
  // Ends in the rim, collectibles and quests
  /^maze::(rim::ends|collectibles::scatter)::/,
  /^<maze::puzzle::Puzzle>::with_a_quest::/,
  /^draw::quest::draw$/,
];
/** Identical functions are merged under one of their names, so a short one may be the opening screen's too. */
const LEAST_LINES = 60;
const NAME = String.raw`\$("[^"]+"|[^\s()]+)`;

const [dist = 'dist'] = process.argv.slice(2);
const [page, views, list] = [join(dist, 'page_bg.wasm'), join(dist, 'views_bg.wasm'), join(dist, 'moved.txt')];

/** @type {(text: string, before: string) => string[]} */
const namesIn = (text, before) => [...text.matchAll(new RegExp(before + NAME, 'g'))].map(([, name = '']) => name.replaceAll('"', ''));

/** @type {(name: string) => string} */
const pathOf = (name) =>
  name.replace(/\\(\w\w)/g, (_, /** @type {string} */ code) => String.fromCodePoint(parseInt(code, 16))).replace(/\[\w+\]/g, '').replaceAll('mazewright::', '');

const [head = '', ...bodies] = execFileSync('wasm-dis', [page], { encoding: 'utf8', maxBuffer: 2 ** 30 }).split(/^ \(func (?=\$)/m);
const functions = new Map(bodies.map((body) => [namesIn(body.slice(0, body.indexOf('\n')), '^')[0] ?? '', body]));
const long = [...functions].filter(([, body]) => body.split('\n').length > LEAST_LINES).map(([name]) => name);
const entrances = new Set(long.filter((name) => ENTRANCES.some((entrance) => entrance.test(pathOf(name)))));

const roots = [...namesIn(head, String.raw`\(export .*\(func `), ...namesIn(head.match(/^ \(elem .*/gm)?.join() ?? '', '')];
const kept = new Set(roots.filter((name) => !entrances.has(name)));
for (const name of kept) namesIn(functions.get(name) ?? '', 'call ').filter((callee) => !entrances.has(callee)).forEach((callee) => kept.add(callee));

const moved = [...functions.keys()].filter((name) => !kept.has(name));
if (!moved.some((name) => name.includes('stage_for'))) throw new Error('the other views could not be split from the page');
writeFileSync(list, moved.join('\n'));
execFileSync('wasm-split', [page, `--split-funcs=@${list}`, '--no-placeholders', '--export-prefix=%', '-o1', page, '-o2', views], { stdio: 'inherit' });
rmSync(list);
execFileSync('wasm-opt', [page, '-Oz', '--one-caller-inline-max-function-size=20', '-o', page], { stdio: 'inherit' });
