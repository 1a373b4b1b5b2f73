// Puts the npm package together from npm/ and the built modules: node scripts/npm.js OUT MODULES...

import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const [out = 'package', ...folders] = process.argv.slice(2);

/** @type {(name: string) => string} */
const built = (name) => resolve(folders.find((folder) => existsSync(join(folder, name))) ?? '', name);

/** @type {import('esbuild').Plugin} */
const modules = {
  name: 'modules',
  setup(hooks) {
    hooks.onResolve({ filter: /^\.\/(kit|lite)\.js$/ }, ({ path }) => ({ path: built(path) }));
    hooks.onResolve({ filter: /^inline:/ }, ({ path }) => ({ path: path.slice('inline:'.length), namespace: 'inline' }));
    hooks.onLoad({ filter: /./, namespace: 'inline' }, ({ path }) => ({ contents: gzipSync(readFileSync(built(path)), { level: 9 }), loader: 'base64' }));
    hooks.onResolve({ filter: /^inline-raw:/ }, ({ path }) => ({ path: built(path.slice('inline-raw:'.length)) }));
  },
};

for (const name of ['package.json', 'README.md', 'index.d.ts', 'types.d.ts']) cpSync(join('npm', name), join(out, name));
cpSync('www/licences.txt', join(out, 'licences.txt'));
cpSync('LICENSE', join(out, 'LICENSE'));
cpSync('npm/types.d.ts', join(out, 'types.d.cts'));

/** @type {(entry: string, file: string, format: 'esm' | 'cjs') => Promise<unknown>} */
const bundle = (entry, file, format) => build({
  entryPoints: [entry], outfile: join(out, file), bundle: true, format, platform: 'node', target: 'es2020', plugins: [modules],
  loader: { '.wasm': 'base64' },
  banner: { js: '/*! Mazewright, Apache-2.0. The notices of the libraries in it are in licences.txt, in its package. */' },
  // With no address of its own, the glue gives a bundler no file to look for.
  define: { 'import.meta.url': 'undefined' },
});

await bundle('npm/index.js', 'index.js', 'esm');
for (const [entry, type] of [['lite', 'Lite'], ['full', 'Full']]) {
  for (const [format, letter, types] of /** @type {const} */ ([['esm', 'm', './types.js'], ['cjs', 'c', './types.cjs']])) {
    await bundle(`npm/${entry}-entry.js`, `${entry}.${letter}js`, format);
    const init = `/** Starts the module, once, and gives its functions. */\nexport function init(): Promise<import("${types}").${type}>;\n`;
    writeFileSync(join(out, `${entry}.d.${letter}ts`), `export type * from "${types}";\n\n${init}`);
  }
}
