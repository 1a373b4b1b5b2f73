// Makes the gallery's tiles, the manual's pictures and the link preview from the built site: node scripts/pictures.js
// A tile is what its link in index.html shows, so to add one, add its link there and run this.

import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { CHROMIUM, serve } from './site.js';

/** @typedef {import('@playwright/test').Page} Page */

const TILE = { width: 720, height: 450 };
/**
 * The tiles that show a run in progress, and how far through it they are.
 * @type {Record<string, number>}
 */
const MOMENTS = { backtracker: 0.72, prim: 0.7, race: 0.3, hexagons: 0.85, solvers: 0.5, globe: 0.93 };
const OPENING = 'seed=12&show=age&look=ribbons&palette=dusk';

const site = await serve('dist');
const browser = await chromium.launch(CHROMIUM);

/**
 * Opens a link, and pauses its run a `share` of the way through.
 * @param {string} query
 * @param {import('@playwright/test').BrowserContextOptions} options
 * @param {number} [share]
 * @returns {Promise<Page>}
 */
async function open(query, options, share) {
  const page = await browser.newPage({ colorScheme: 'dark', reducedMotion: 'reduce', ...options });
  await page.goto(site.url + query);
  await page.waitForSelector('body[data-state=done]', { timeout: 120_000 });
  if (share === undefined) return page;
  await page.fill('#timeline', String(Math.round(share * Number(await page.getAttribute('#timeline', 'max')))));
  await page.waitForSelector('body[data-state=paused]');
  await page.locator('#timeline').blur();
  return page;
}

/**
 * The page's wallpaper of what it shows, as a PNG.
 * @param {Page} page
 * @param {{ width: number, height: number }} size
 * @returns {Promise<Buffer>}
 */
async function wallpaper(page, size) {
  const address = await page.evaluate(async ({ width, height }) => {
    const { paintWallpaper } = await import(document.querySelector('[rel=modulepreload]')?.getAttribute('href')?.replace(/^/, './') ?? '');
    paintWallpaper(width, height);
    return /** @type {HTMLCanvasElement} */ (document.getElementById('print')).toDataURL();
  }, size);
  return Buffer.from(address.split(',')[1] ?? '', 'base64');
}

/**
 * A PNG scaled to the width of a tile and cut to its height, as WebP.
 * @param {Page} page
 * @param {Buffer} png
 * @returns {Promise<Buffer>}
 */
async function asTile(page, png) {
  const address = await page.evaluate(async ({ bytes, size }) => {
    const file = new Blob([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))]);
    const canvas = Object.assign(document.createElement('canvas'), size);
    canvas.getContext('2d')?.drawImage(await createImageBitmap(file, { resizeWidth: size.width, resizeQuality: 'high' }), 0, 0);
    return canvas.toDataURL('image/webp', 0.72);
  }, { bytes: png.toString('base64'), size: TILE });
  return Buffer.from(address.split(',')[1] ?? '', 'base64');
}

const gallery = await open('?view=gallery', {});
for (const tile of await gallery.locator('#gallery a').all()) {
  const name = (await tile.locator('img').getAttribute('src'))?.match(/([\w-]+)\.webp$/)?.[1] ?? '';
  const query = (await tile.getAttribute('href')) ?? '';
  const page = await open(query, { viewport: { width: 1150, height: 1200 } }, MOMENTS[name]);
  const isStudy = query.includes('view=lab');
  const png = isStudy ? await page.locator('#census').screenshot() : await wallpaper(page, { width: 2 * TILE.width, height: 2 * TILE.height });
  writeFileSync(`www/gallery/${name}.webp`, await asTile(page, png));
  await page.close();
}

const viewport = { width: 1280, height: 720 };
await (await open(`?w=50&h=20&${OPENING}`, { viewport }, 0.86)).screenshot({ path: 'docs/images/page.png' });
const race = '?view=race&algo=aldous-broder&vs=wilson&w=22&h=22&seed=2026&show=age&look=ribbons&palette=dusk';
await (await open(race, { viewport, colorScheme: 'light' }, 0.25)).screenshot({ path: 'docs/images/race.png' });
const search = '?w=13&h=8&algo=open&seed=2&obstacles=20&terrain=30&ends=53-50&view=solve&solver=astar&show=numbers,queue';
await (await open(search, { viewport, colorScheme: 'light' }, 0.5)).screenshot({ path: 'docs/images/search.png' });
writeFileSync('www/preview.png', await wallpaper(await open(`?w=41&h=22&${OPENING}`, {}), { width: 1200, height: 630 }));

await browser.close();
site.close();
