// Folds the built site into one HTML file that works offline: node scripts/one-file.js DIST OUT

import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const [dist = 'dist', out = 'mazewright.html'] = process.argv.slice(2);
const folder = readdirSync(dist).find((name) => !name.includes('.')) ?? '';

/** @type {(path: string, encoding?: BufferEncoding) => string} */
const read = (path, encoding = 'utf8') => readFileSync(join(dist, folder, path), encoding);

/** @type {(text: string) => string} */
const hash = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/**
 * A classic script, since a page opened from a file may not start a module worker.
 * @param {string} entry
 * @param {string} [assets] What stands in for www/assets.js.
 * @returns {Promise<string>}
 */
async function bundle(entry, assets) {
  const { outputFiles } = await build({
    entryPoints: [join(dist, folder, entry)],
    bundle: true,
    minify: true,
    write: false,
    define: { 'import.meta.url': 'location.href' },
    plugins: [{ name: 'assets', setup: (hooks) => hooks.onLoad({ filter: /assets\.js$/ }, () => ({ contents: assets })) }],
  });
  return outputFiles.map((file) => file.text).join('');
}

const modules = Object.fromEntries(['page', 'kit', 'lab'].map((name) => [name, read(`${name}_bg.wasm`, 'base64')]));
const workers = { kit: await bundle('www/kit-worker.js'), lab: await bundle('www/lab-worker.js') };
const script = await bundle(
  'www/boot.js',
  `const [modules, workers, decoded, addresses] = [${JSON.stringify(modules)}, ${JSON.stringify(workers)}, {}, {}];
   export const moduleOf = (name) => (decoded[name] ??= Uint8Array.from(atob(modules[name]), (letter) => letter.charCodeAt(0)));
   export const isOutdated = async () => false;
   const licences = ${JSON.stringify(read('www/licences.txt'))};
   document.getElementById('licences').href = URL.createObjectURL(new Blob([licences], { type: 'text/plain;charset=utf-8' }));
   export const startWorker = (name) =>
     new Worker((addresses[name] ??= URL.createObjectURL(new Blob([workers[name]], { type: 'text/javascript' }))));`,
);

const check = read('www/check.js');
const style = read('www/page.css');
const html = read('../index.html')
  .replaceAll(`${folder}/`, '')
  .replace('<link rel="stylesheet" href="www/page.css">', () => `<style>${style}</style>`)
  .replace(/<link rel="(module)?preload".*?>/g, '')
  .replace('www/icon.svg', `data:image/svg+xml;base64,${read('www/icon.svg', 'base64')}`)
  .replace(/www\/gallery\/[\w-]+\.webp/g, (path) => `data:image/webp;base64,${read(path, 'base64')}`)
  .replace("script-src 'self'", `script-src ${hash(script)} ${hash(check)}`)
  .replace(/<meta property="og:image.*?>/g, '')
  .replace('<script src="www/check.js"></script>', () => `<script>${check}</script>`)
  .replace("style-src 'self'", `style-src ${hash(style)}`)
  .replace("img-src 'self'", 'img-src data:')
  .replace("connect-src 'self'; worker-src 'self'", 'worker-src blob:')
  .replace(/<script type="module" src=.*?<\/script>/, () => `<script type="module">${script}</script>`);
writeFileSync(out, html);
