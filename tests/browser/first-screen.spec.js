// The opening screen, full screen, the wallpaper and the gallery.

import { PHONE, expect, expectInSight, mazeOf, test } from './support.js';

const ALWAYS = ['maze', 'caption', 'size', 'algorithm', 'mix', 'braid', 'play', 'step', 'back', 'finish', 'timeline', 'speed', 'stat-dead-ends', 'stat-solution', 'stat-corridor', 'duel', 'open-maze', 'open-look', 'open-details', 'fullscreen', 'view-gallery'];

/** The box round all of a canvas that is not its background, in its own pixels. */
const inked = (page, selector = '#maze') => page.$eval(selector, (canvas) => {
  const pixels = new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  pixels.forEach((pixel, index) => {
    const [x, y] = [index % canvas.width, Math.floor(index / canvas.width)];
    if (pixel !== pixels[0]) [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  });
  return { width: right - left, height: bottom - top };
});

for (const [width, height, share] of [[1280, 720, 0.5], [1920, 1080, 0.6], [390, 664, 0.35], [360, 640, 0.33]]) {
  test.describe(`at ${width} x ${height}`, () => {
    test.use({ ...(width < 500 ? PHONE : {}), viewport: { width, height } });

    test('the maze is shaped to the window, with all that matters in sight and no more than 30 controls', async ({ app, page }) => {
      await app.open('');
      const canvas = await page.locator('#maze').boundingBox();
      await app.click('#finish');
      await expectInSight(page, ALWAYS);
      const maze = await inked(page);
      expect((maze.width * maze.height) / (width * height)).toBeGreaterThan(share);
      expect(await page.locator(':is(button, input, select, summary, a):visible').count()).toBeLessThanOrEqual(30);
      // No algorithm's sentence or legend moves the maze.
      for (let stop = 0; stop <= 10; stop++) {
        await app.fill('#algorithm', stop);
        await app.fill('#timeline', 99);
        expect(await page.locator('#maze').boundingBox(), `stop ${stop}`).toEqual(canvas);
      }
    });
  });
}

test('one press races Aldous-Broder against Wilson, and a link keeps its defaults', async ({ app, page }) => {
  await app.open('');
  await app.click('#duel');
  await app.reach('playing');
  await expect(page.locator('.lane b')).toHaveText(['Aldous-Broder', 'Wilson']);
  await app.open('seed=1');
  expect(await app.link()).toMatch(/w=16&h=16&.*view=carve$/);
});

test('a ribbon that has grown step by step is drawn as one that is opened there', async ({ app, page }) => {
  await app.open('seed=3&w=8&h=6&grid=hex&look=ribbons&show=age&speed=30');
  await expect.poll(() => app.number('stat-steps')).toBeGreaterThan(30);
  await app.click('#play');
  const pixels = () => page.$eval('#maze', (canvas) => Array.from(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.filter((_, index) => index % 20 === 1)));
  const grown = await pixels();
  await app.open(await app.link());
  expect((await pixels()).filter((green, index) => Math.abs(green - grown[index]) > 64).length).toBeLessThan(10);
});

test('in full screen the maze has the window, the controls fade, and the loop goes on', async ({ app, page }) => {
  await app.open('seed=7&speed=2000&look=ribbons&show=age');
  await app.click('#fullscreen');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');
  await app.click('#fill-screen');
  await app.click('#full-loop');
  await expect(page.locator('.controls')).toHaveCSS('opacity', '0');
  const { width, height } = await inked(page);
  expect((width * height) / (1280 * 720)).toBeGreaterThan(0.8);
  await expect.poll(() => app.link()).toContain('seed=8&');
  await page.mouse.move(300, 300);
  await expect(page.locator('.controls')).toHaveCSS('opacity', '1');
  await page.keyboard.press('Escape');
  await expect(page.locator('header')).toBeVisible();
});

test('where the browser has no full screen, the page fills its window', async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(document, 'fullscreenEnabled', { value: undefined }));
  await app.open('seed=7&t=end');
  await app.click('#fullscreen');
  expect((await page.locator('#maze').boundingBox()).height).toBeGreaterThan(700);
  await app.click('#fullscreen');
  await expect(page.locator('header')).toBeVisible();
});

test.describe('on a dense screen', () => {
  test.use({ viewport: { width: 1000, height: 600 }, contextOptions: { screen: { width: 1440, height: 900 } }, deviceScaleFactor: 2 });

  test("the wallpaper has the screen's own pixels, and colour to its edges", async ({ app, page }) => {
    await app.open('seed=7&look=solid&t=end');
    await app.reveal('#wallpaper');
    const { name, bytes } = await app.download('#wallpaper');
    expect([name, bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual(['maze-wallpaper-2880x1800.png', 2880, 1800]);
    expect(await inked(page, '#print')).toMatchObject({ width: 2880, height: 1800 });
  });
});

test('the gallery is fetched only when it is opened, and a tile opens its live maze', async ({ app, page }) => {
  const pictures = [];
  page.on('request', (request) => request.url().includes('/gallery/') && pictures.push(request.url()));
  await app.open('seed=1&t=end');
  expect(pictures).toEqual([]);
  await app.click('#view-gallery');
  const tiles = await page.locator('#gallery a').all();
  expect(tiles.length).toBeGreaterThanOrEqual(12);
  for (const tile of tiles) {
    await tile.scrollIntoViewIfNeeded();
    await expect(tile.locator('img')).toHaveJSProperty('naturalWidth', 720);
  }
  const weave = page.locator('#gallery a[href*=weave]');
  const link = await weave.getAttribute('href');
  await weave.click();
  await expect.poll(() => app.stats()).toEqual(mazeOf(link).stats);
  await page.goBack();
  await expect(page.locator('#gallery')).toBeVisible();
});

test('a game in a frame leaves Back to the page around it', async ({ app, page }) => {
  await page.route('**/host', (route) => route.fulfill({ contentType: 'text/html', body: `<iframe src="${app.url}?seed=1&algo=sidewinder&ends=corners&view=play&embed=1" width="800" height="500"></iframe>` }));
  await page.goto(`${app.url}host`);
  const [frame, entries] = [page.frameLocator('iframe'), await page.evaluate(() => history.length)];
  await expect(frame.locator('#tally-steps')).toHaveText('0');
  await frame.locator('#maze').press('d');
  await frame.locator('#restart').click();
  await expect(frame.locator('#tally-steps')).toHaveText('0');
  await page.waitForTimeout(600);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});
