import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { createServer } from 'vite';
import { serve } from '../../scripts/site.js';
import { INK, Mazewright, expect, mazeOf, mazewright, test } from './support.js';

let elsewhere;
test.beforeAll(() => (elsewhere = mkdtempSync(join(tmpdir(), 'mazewright-'))));
test.afterAll(() => rmSync(elsewhere, { recursive: true }));

/** Carves, drags a slider, races and exports. */
async function mainPath(page, url) {
  const app = new Mazewright(page, url);
  await app.open('seed=2026');
  await app.reach('playing');
  await app.click('#finish');
  await app.hold('braid', 1);
  await page.mouse.up();
  await app.reach('done');
  expect(await app.stats()).toEqual(mazeOf('seed=2026&braid=100').stats);
  expect((await app.find(INK)).count).toBeGreaterThan(10_000);
  await expect.poll(() => page.evaluate(() => location.search)).toContain('braid=100');
  await app.click('#view-race');
  await app.click('#finish');
  await expect(page.locator('.lane em')).toHaveText(['2nd', '1st']);
  await page.click('#export');
  await page.click('#download');
  await expect(page.locator('#export-result')).toHaveText(/^Saved .*\.pdf$/);
}

/** Opens the page, and returns what it fetched. */
async function firstLoad(app, page) {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await app.open('t=end');
  return responses;
}

const gzipped = async (responses) => (await Promise.all(responses.map((response) => response.body()))).reduce((sum, body) => sum + gzipSync(body).length, 0);

test('the first load is all from its own origin, and no larger than the manual says', async ({ app, page }) => {
  const responses = await firstLoad(app, page);
  expect(responses.filter((response) => !response.url().startsWith(app.url))).toEqual([]);
  expect(responses.some((response) => response.url().endsWith('.wasm'))).toBe(true);
  const [, stated] = readFileSync('docs/performance.md', 'utf8').match(/First load, gzipped \| \**(\d+) KB/);
  // Compilers differ by a few kilobytes.
  expect(await gzipped(responses)).toBeLessThan(1010 * stated);
});

test('the first load is under 450 KB gzipped', async ({ app, page }) => {
  test.fail(true, 'The budget is missed: see docs/performance.md');
  expect(await gzipped(await firstLoad(app, page))).toBeLessThan(450_000);
});

test('a perfect maze is on screen before the module has come', async ({ page, site }) => {
  await page.route('**/page_bg.wasm', () => {});
  await page.goto(site, { waitUntil: 'commit' });
  await expect(page.locator('#poster')).toBeInViewport({ ratio: 0.9 });
  const svg = await page.$eval('#poster', (poster) => [poster.getAttribute('viewBox'), poster.querySelector('path').getAttribute('d')]);
  await page.goto('about:blank');
  await page.setContent(`<svg viewBox="${svg[0]}" width="600" fill="none" stroke="#000" stroke-width=".12" stroke-linecap="square"><path d="${svg[1]}"/></svg>`);
  await page.locator('svg').screenshot({ path: join(elsewhere, 'poster.png') });
  const { stats, passages } = JSON.parse(mazewright('--load', join(elsewhere, 'poster.png'), '--format', 'json'));
  expect([stats.loops, passages.length]).toEqual([0, stats.cells - 1]);
  expect(stats.cells).toBeGreaterThan(100);
});

test('every view works with nothing but the first load', async ({ app, context }) => {
  await app.open('seed=5&t=end');
  await context.setOffline(true);
  for (const view of ['race', 'solve', 'play', 'carve']) await app.click(`#view-${view}`);
  await app.page.click('#guide');
  await app.click('#lesson-begin');
  await expect(app.page.locator('#lesson-title')).toHaveText('A maze is a tree');
  await expect(app.page.locator('#notice')).toBeEmpty();
});

test('a tab that outlives its release offers a reload, which keeps the maze and brings the new files', async ({ page }) => {
  // The second release differs by one file, and is named as Trunk's hook names any build.
  const [live, next] = [join(elsewhere, 'live'), join(elsewhere, 'next')];
  const folder = readdirSync('dist').find((name) => name !== 'index.html');
  cpSync('dist', live, { recursive: true });
  cpSync(join('dist', folder), next, { recursive: true });
  writeFileSync(join(next, 'index.html'), readFileSync('dist/index.html', 'utf8').replaceAll(`${folder}/`, ''));
  mkdirSync(join(next, 'www/css'));
  writeFileSync(join(next, 'www/css/all.css'), `${readFileSync(join(next, 'www/page.css'))} body { --release: 2 }`);
  writeFileSync(join(next, 'none.d.ts'), '');
  execFileSync('bash', [resolve('scripts/fingerprint')], { cwd: elsewhere, env: { ...process.env, TRUNK_STAGING_DIR: next } });
  expect(readdirSync(next)).not.toContain(folder);

  const site = await serve(live);
  const app = new Mazewright(page, site.url);
  await app.open('seed=5&w=9&h=7&algo=prim&t=end');
  await app.fill('#braid', 40);
  const link = await app.link();
  rmSync(live, { recursive: true });
  renameSync(next, live);
  await page.click('#export');
  await expect(page.locator('#updated-dialog')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), page.click('#reload')]);
  await app.reach('done');
  expect(await app.link()).toBe(link);
  await expect(page.locator('body')).toHaveCSS('--release', '2');
  await page.click('#export');
  expect((await app.download('#download').finally(site.close)).name).toMatch(/\.pdf$/);
});

test('the site and the one-file page show the licences of their libraries', async ({ app, page, context }) => {
  for (const url of [app.url, pathToFileURL(resolve('packages/mazewright.html')).href]) {
    await page.goto(`${url}?t=end`);
    await app.reach('done');
    await page.click('#guide');
    const [opened] = await Promise.all([context.waitForEvent('page'), page.click('#licences')]);
    await expect(opened.locator('body')).toContainText(/- wasm-bindgen [\s\S]*SIL Open Font License/);
  }
});

test("the npm package's main entry works under Vite's dev server", async ({ page }) => {
  const root = join(elsewhere, 'vite');
  cpSync(process.env.MAZEWRIGHT_PACKAGE, join(root, 'node_modules/mazewright'), { recursive: true });
  writeFileSync(join(root, 'index.html'), `<body><script type="module">import { maze } from 'mazewright';
    document.body.textContent = maze({ seed: 1 }).files('pdf')[0].type;</script>`);
  const server = await (await createServer({ root, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } })).listen();
  await page.goto(server.resolvedUrls.local[0]);
  await expect(page.locator('body')).toHaveText('application/pdf').finally(() => server.close());
});

test("the manual's level runs in Phaser, and its player is stopped by the walls", async ({ page }) => {
  const root = join(elsewhere, 'phaser');
  cpSync(process.env.MAZEWRIGHT_PACKAGE, join(root, 'node_modules/mazewright'), { recursive: true });
  cpSync('node_modules/phaser/dist/phaser.esm.js', join(root, 'phaser.js'));
  const [, level] = readFileSync('docs/npm.md', 'utf8').match(/```js\n(import Phaser[^`]*)```/);
  const program = level.replace('import Phaser from "phaser"', 'import * as Phaser from "./phaser.js"').replace('new Phaser.Game(', 'window.level = { data, places }; window.game = $&');
  writeFileSync(join(root, 'index.html'), `<body><script type="module">${program}</script>`);
  const options = { root, logLevel: 'error', optimizeDeps: { noDiscovery: true }, server: { host: '127.0.0.1', port: 0 } };
  const server = await (await createServer(options)).listen();
  await page.goto(server.resolvedUrls.local[0]);
  const player = () => page.evaluate(() => window.game?.scene.scenes[0]?.children?.list.filter((it) => it.fillColor === 0xffaa00).map(({ x, y }) => [x >> 4, y >> 4])[0]);
  await expect.poll(player, { timeout: 20_000 }).toBeTruthy();
  const { data, places: { start: [x, y] } } = await page.evaluate(() => window.level);
  expect(await player()).toEqual([x, y]);
  await page.keyboard.down('ArrowRight');
  await expect.poll(player, { timeout: 20_000 }).toEqual([data[y].indexOf(1, x) - 1, y]).finally(() => server.close());
});

test('the site archive works under a sub-path', async ({ app }) => {
  const archive = readdirSync('packages').find((name) => name.startsWith('mazewright-site-'));
  execFileSync('tar', ['-xzf', join('packages', archive), '-C', elsewhere]);
  const site = await serve(join(elsewhere, 'mazewright'));
  await mainPath(app.page, site.url).finally(site.close);
});

test('the one-file page works offline', async ({ app, context }) => {
  copyFileSync('packages/mazewright.html', join(elsewhere, 'mazewright.html'));
  await context.setOffline(true);
  await mainPath(app.page, pathToFileURL(join(elsewhere, 'mazewright.html')).href);
});
