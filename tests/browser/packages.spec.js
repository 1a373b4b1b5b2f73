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

test('the first load is under 300 KB gzipped, and all from its own origin', async ({ app, page }) => {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await app.open('t=end');
  expect(responses.filter((response) => !response.url().startsWith(app.url))).toEqual([]);
  expect(responses.some((response) => response.url().endsWith('.wasm'))).toBe(true);
  const sizes = await Promise.all(responses.map(async (response) => gzipSync(await response.body()).length));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(300_000);
});

test('the other views are fetched when wanted, and again after a failure that loses nothing', async ({ page, site }) => {
  // The browser logs the failure, which the usual fixture would take for a fault.
  const app = new Mazewright(page, site);
  await page.route('**/views_bg.wasm', (route) => route.abort());
  await app.open('seed=5&w=9&h=9&algo=prim&t=end&show=tree,code,solution');
  await page.click('#view-solve');
  await expect(page.locator('#notice')).toContainText('shows this view could not be loaded');
  await app.reach('done');
  expect(await app.link()).toMatch(/algo=prim&seed=5&.*view=carve/);
  await page.unroute('**/views_bg.wasm');
  await app.click('#view-solve');
  await expect(page.locator('#solve-seen')).not.toBeEmpty();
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
