// Moves the code of every view but the first out of the page's module, into views_bg.wasm: node scripts/split.js DIST
//
// Those views are reached only through pointers: the future in src/app/stage/other_views.rs, and the methods of their
// stages and solvers. A function moves if no chain of calls leads to it from an export or from any other pointer.

import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [dist = 'dist'] = process.argv.slice(2);
const [page, views, list] = [join(dist, 'page_bg.wasm'), join(dist, 'views_bg.wasm'), join(dist, 'moved.txt')];
const STAGES = 'finished|lab|mask_editor|playing|race|shifting|solving|wall_editor';
const ENTRANCE = new RegExp(`^(<mazewright::(app::stage::(${STAGES})|solve::\\w+)::\\w+\\\\20as\\\\20|mazewright::app::stage::other_views::stage_for)`);
/** Identical functions are merged under one of their names, so a short one may be the first view's too. */
const LEAST_LINES = 120;
const NAME = String.raw`\$("[^"]+"|[^\s()]+)`;

/** @type {(text: string, before: string) => string[]} */
const namesIn = (text, before) => [...text.matchAll(new RegExp(before + NAME, 'g'))].map(([, name = '']) => name.replaceAll('"', ''));

const [head = '', ...bodies] = execFileSync('wasm-dis', [page], { encoding: 'utf8', maxBuffer: 2 ** 30 }).split(/^ \(func (?=\$)/m);
const functions = new Map(bodies.map((body) => [namesIn(body.slice(0, 2000), '^')[0] ?? '', body]));
/** @type {(name: string) => boolean} */
const isEntrance = (name) => ENTRANCE.test(name) && (functions.get(name) ?? '').split('\n').length > LEAST_LINES;
const pointed = namesIn(head.match(/^ \(elem .*/gm)?.join() ?? '', '');
const kept = new Set([...namesIn(head, String.raw`\(export .*\(func `), ...pointed.filter((name) => !isEntrance(name))]);
for (const name of kept) namesIn(functions.get(name) ?? '', 'call ').forEach((callee) => kept.add(callee));

const moved = [...functions.keys()].filter((name) => !kept.has(name));
if (!moved.some((name) => name.includes('stage_for'))) throw new Error('the other views could not be split from the page');
writeFileSync(list, moved.join('\n'));
execFileSync('wasm-split', [page, `--split-funcs=@${list}`, '--no-placeholders', '--export-prefix=%', '-o1', page, '-o2', views], { stdio: 'inherit' });
rmSync(list);
