// Joins and minifies the built site's scripts and styles, which weigh on the first load: node scripts/minify.js DIST

import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, transform } from 'esbuild';

const [dist = 'dist'] = process.argv.slice(2);
/** What a page or a worker asks for by name. The one-file build swaps assets.js. */
const ENTRIES = ['assets.js', 'boot.js', 'kit-worker.js', 'lab-worker.js'];
const SHEET = /<link rel="stylesheet" href="([^"]+)">\n/g;

const entryPoints = [...ENTRIES.map((name) => join(dist, 'www', name)), join(dist, 'page.js')];
const external = ['../page.js', '../kit.js', '../lab.js', './assets.js'];
await build({ entryPoints, external, outdir: dist, allowOverwrite: true, bundle: true, minify: true, format: 'esm', charset: 'utf8' });
for (const name of readdirSync(join(dist, 'www'))) {
  if (name.endsWith('.js') && name !== 'check.js' && !ENTRIES.includes(name)) rmSync(join(dist, 'www', name));
}

// Each of the module's imports is named with a hash, which does not compress. A number of the same length does.
/** @type {string[]} */
const hashes = [];
for (const path of ['page_bg.wasm', 'page.js'].map((name) => join(dist, name))) {
  /** @type {(hash: string) => string} */
  const numbered = (hash) => String(hashes.includes(hash) ? hashes.indexOf(hash) : hashes.push(hash) - 1).padStart(hash.length, '0');
  writeFileSync(path, readFileSync(path, 'latin1').replace(/(?<=__wbg_\w+?_)[\da-f]{16}/g, numbered), 'latin1');
}

const html = readFileSync(join(dist, 'index.html'), 'utf8');
const sheets = [...html.matchAll(SHEET)].map(([, path = '']) => join(dist, path));
const { code } = await transform(sheets.map((path) => readFileSync(path, 'utf8')).join(''), { loader: 'css', minifyWhitespace: true, charset: 'utf8' });
sheets.forEach((path) => rmSync(path));
writeFileSync(join(dist, 'www/css/page.css'), code);
const linked = html.replace(SHEET, '').replace('<link rel="stylesheet"', '<link rel="stylesheet" href="www/css/page.css">\n$&');
writeFileSync(join(dist, 'index.html'), linked.replace(/^ +|<!--.*?-->/gm, ''));
