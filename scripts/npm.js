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
  },
};

for (const name of ['package.json', 'README.md', 'index.js', 'index.d.ts', 'interface.js', 'recipes.js', 'steps.js', 'types.d.ts']) cpSync(join('npm', name), join(out, name));
for (const name of ['kit.js', 'kit_bg.wasm', 'font']) cpSync(built(name), join(out, name), { recursive: true });
cpSync('LICENSE', join(out, 'LICENSE'));
cpSync('npm/types.d.ts', join(out, 'types.d.cts'));

for (const [entry, type] of [['lite', 'Lite'], ['full', 'Full']]) {
  for (const [format, letter, types] of /** @type {const} */ ([['esm', 'm', './types.js'], ['cjs', 'c', './types.cjs']])) {
    // With no address of its own, the glue gives a bundler no file to look for.
    const define = { 'import.meta.url': 'undefined' };
    await build({ entryPoints: [`npm/${entry}-entry.js`], outfile: join(out, `${entry}.${letter}js`), bundle: true, format, platform: 'node', target: 'es2020', define, plugins: [modules] });
    const init = `/** Starts the module, once, and gives its functions. */\nexport function init(): Promise<import("${types}").${type}>;\n`;
    writeFileSync(join(out, `${entry}.d.${letter}ts`), `export type * from "${types}";\n\n${init}`);
  }
}
