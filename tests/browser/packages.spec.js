import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { serve } from '../../scripts/site.js';
import { INK, Mazewright, expect, mazeOf, test } from './support.js';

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

test('the first load is under 250 KB gzipped, and all from its own origin', async ({ app, page }) => {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await app.open('t=end');
  expect(responses.filter((response) => !response.url().startsWith(app.url))).toEqual([]);
  expect(responses.some((response) => response.url().endsWith('.wasm'))).toBe(true);
  const sizes = await Promise.all(responses.map(async (response) => gzipSync(await response.body()).length));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(250_000);
});

test('the other views are fetched when wanted, and again after a failure that loses nothing', async ({ page, site }) => {
  // The browser logs the failure, which the usual fixture would take for a fault.
  const app = new Mazewright(page, site);
  await page.route('**/views_bg.wasm', (route) => route.abort());
  await app.open('seed=5&w=9&h=9&algo=prim&t=end&show=solution');
  await page.click('#view-solve');
  await expect(page.locator('#notice')).toContainText('for each step could not be loaded');
  await app.reach('done');
  expect(await app.link()).toMatch(/algo=prim&seed=5&.*view=carve/);
  await page.unroute('**/views_bg.wasm');
  await app.click('#view-solve');
  await expect(page.locator('#solve-seen')).not.toBeEmpty();
});

test('a maze is on screen before the module has come', async ({ page, site }) => {
  await page.route('**/page_bg.wasm', () => {});
  await page.goto(site, { waitUntil: 'commit' });
  await expect(page.locator('#poster')).toBeInViewport({ ratio: 0.9 });
});

test('the opening screen needs nothing but the first load', async ({ app, page }) => {
  await page.route('**/views_bg.wasm', () => {});
  await app.open('seed=5&t=end&show=solution,dead-ends,corridor,flood,inset');
  await app.fill('#braid', 40);
  for (const grid of ['square', 'hex', 'polar', 'upsilon', 'triangle']) {
    await app.click(`[name=grid][value=${grid}]`);
    for (const name of await page.$$eval('#stops button', (all) => all.map((it) => it.value))) {
      const isAdapted = name === 'division' ? grid !== 'square' : grid === 'triangle' && /binary|sidewinder|eller/.test(name);
      if (isAdapted) continue;
      await page.click(`#stops [value=${name}]`);
      await page.waitForFunction(() => Number(document.getElementById('timeline').value) > 0);
      await page.click('#finish');
      await app.reach('done');
    }
  }
  await app.fill('#size', await page.getAttribute('#size', 'max') * 0.7 >> 0);
  await app.click('#shuffle');
  await page.goBack();
  await app.settle();
  await expect(page.locator('#notice')).toBeEmpty();
});

test('whatever else a link or a control asks for waits for the rest', async ({ app, page }) => {
  const links = ['t=9', 'show=tree', 'show=code', 'mask=ring', 'weave=50', 'levels=2', 'wrap=torus', 'algo=houston', 'algo=chartres', 'compat=py_maze',
    'bias=40', 'items=3', 'ends=rim', 'mode=quest', 'lesson=2', 'algo=division&grid=hex', 'algo=eller&grid=triangle'];
  for (const link of links) {
    await app.open(`seed=5&w=6&h=6&${link}${link === 't=9' ? '' : '&t=end'}`);
    await expect(page.locator('body'), link).toHaveAttribute('data-state', /done|paused/);
  }
  await app.open('seed=5&t=end');
  await page.dispatchEvent('#harder', 'click');
  await expect.poll(() => app.link()).not.toContain('seed=5&');
  await app.open('seed=5&t=end');
  await page.dispatchEvent('#guide', 'click');
  await expect(page.locator('#guide-entries a').first()).toBeVisible();
});

test('a link whose code cannot be fetched says so, shows nothing else, and can be tried again', async ({ page, site }) => {
  await page.route('**/views_bg.wasm', (route) => route.abort());
  await page.goto(`${site}?seed=1&view=play`);
  await expect(page.locator('body')).toHaveAttribute('data-state', 'error');
  await expect(page.locator('#busy')).toBeHidden();
  await expect(page.locator('.game')).toHaveCSS('opacity', '0');
  await page.unrouteAll();
  await page.click('#retry');
  await expect(page.locator('#tally-steps')).toHaveText('0');
  await expect(page.locator('#waiting')).toBeHidden();
  await expect(page.locator('#notice')).toBeEmpty();
});

test('a step gets its sentence once the code for it can be fetched', async ({ page, site }) => {
  await page.route('**/views_bg.wasm', (route) => route.abort());
  await page.goto(`${site}?seed=1&speed=20`);
  await page.click('#step');
  await expect(page.locator('#notice')).toContainText('could not be loaded');
  await page.unrouteAll();
  await page.click('#step');
  await expect(page.locator('#narration')).not.toBeEmpty();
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
