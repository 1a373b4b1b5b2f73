import { ACTIVE, CORRIDOR, DEAD_END, FRONTIER, HEAD, INK, PHONE, ROUTE, SPENT, UNCARVED, expect, mazeOf, test } from './support.js';

test('it opens already carving, with a fresh seed on show and in the address', async ({ app, page }) => {
  await app.open('');
  await app.reach('playing');
  await expect.poll(() => app.number('stat-steps')).toBeGreaterThan(10);
  const seed = await page.inputValue('#seed');
  await expect(page).toHaveURL(new RegExp(`seed=${seed}&`));
  await app.click('#shuffle');
  expect(await page.inputValue('#seed')).not.toBe(seed);
});

for (const [id, share, key, value] of [['size', 0.6, 'w', /^[56]\d$/], ['algorithm', 1, 'algo', /prim/], ['mix', 1, 'algo', /growing-tree/], ['braid', 1, 'braid', /100/]]) {
  test(`the maze and the stats follow the ${id} slider before it is let go`, async ({ app }) => {
    await app.open('seed=2026&t=end');
    const [picture, stats] = [await app.picture(), await app.stats()];
    await app.hold(id, share);
    await app.reach('done');
    const link = await app.link();
    expect(new URLSearchParams(link).get(key)).toMatch(value);
    expect(await app.picture()).not.toBe(picture);
    expect(await app.stats()).not.toEqual(stats);
    expect(await app.stats()).toEqual(mazeOf(link).stats);
  });
}

test('the speed and timeline sliders drive the run', async ({ app, page }) => {
  await app.open('seed=2026&algo=aldous-broder&t=end');
  const length = await app.number('stat-steps');
  await app.hold('timeline', 0.25);
  await app.reach('paused');
  expect((await app.number('stat-steps')) / length).toBeCloseTo(0.25, 1);
  await page.mouse.up();
  await app.hold('speed', 0);
  await expect(page.locator('#speed-text')).toHaveText('1 step/s');
  await page.mouse.up();
  await app.hold('speed', 1);
  await page.mouse.up();
  await app.click('#play');
  await app.reach('done');
  expect(await app.number('stat-steps')).toBe(length);
});

for (const grid of ['square', 'hex', 'triangle', 'polar']) {
  test(`stepping to a moment on a ${grid} grid shows what opening it does`, async ({ app }) => {
    await app.open(`seed=5&grid=${grid}&w=9&h=6&algo=wilson&t=40`);
    for (const id of ['step', 'step', 'step', 'back']) await app.click(`#${id}`);
    expect(await app.number('stat-steps')).toBe(42);
    const shown = () => Promise.all([app.stats(), ...[INK, ACTIVE, UNCARVED].map(async (colour) => (await app.find(colour)).count)]);
    const [stats, ...stepped] = await shown();
    await app.open(await app.link());
    const [reopenedStats, ...opened] = await shown();
    expect(reopenedStats).toEqual(stats);
    // A partial repaint smooths a few edge pixels differently; a stale cell would be thousands.
    opened.forEach((count, index) => expect(Math.abs(count - stepped[index])).toBeLessThan(100));
  });
}

test('each algorithm shows its thinking, and the finished maze shows none', async ({ app, page }) => {
  for (const [algorithm, step, colour, key] of [
    ['backtracker', 90, ACTIVE, 'Stack'], ['prim', 90, FRONTIER, 'Frontier'], ['sidewinder', 8, ACTIVE, 'Run'],
    ['division', 90, FRONTIER, 'Region'], ['wilson', 200, SPENT, 'Erased loops'], ['aldous-broder', 90, HEAD, 'Working here'],
  ]) {
    await app.open(`seed=2026&algo=${algorithm}&t=${step}`);
    expect((await app.find(colour)).count, algorithm).toBeGreaterThan(100);
    await expect(page.locator('#legend')).toContainText(key);
    await app.click('#finish');
    expect((await app.find(colour)).count, algorithm).toBe(0);
  }
});

test('the solution is a dash until the ends are joined, and the toggles draw on the maze', async ({ app }) => {
  await app.open('seed=2026&t=20');
  expect(await app.number('stat-solution')).toBeNull();
  await app.click('#finish');
  await app.reveal('#show-solution');
  for (const [overlay, colour] of [['solution', ROUTE], ['dead-ends', DEAD_END], ['corridor', CORRIDOR]]) {
    const before = (await app.find(colour)).count;
    await app.click(`#show-${overlay}`);
    expect((await app.find(colour)).count, overlay).toBeGreaterThan(before + 5000);
  }
  const plain = await app.picture();
  await app.click('#show-flood');
  expect(await app.picture()).not.toBe(plain);
});

test('the wheel zooms, a drag pans, and Fit goes back', async ({ app, page }) => {
  await app.open('seed=1&w=40&h=40&ends=corners&t=end');
  const [fitted, box] = [await app.picture(), await app.find(INK)];
  await page.mouse.move(640, 400);
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await app.find(INK)).width).toBeGreaterThan(1.3 * box.width);
  const zoomed = await app.picture();
  await app.drag([640, 400], [560, 340]);
  await expect.poll(() => app.picture()).not.toBe(zoomed);
  await app.click('#zoom-fit');
  expect(await app.picture()).toBe(fitted);
});

test('a million cells finish while the controls keep answering', async ({ app, page }) => {
  await app.open('seed=1&w=1000&h=1000&algo=aldous-broder');
  await page.click('#finish');
  await app.reveal('#stops');
  await page.click('#stops [value=backtracker]');
  await app.reach('done');
  expect(await app.stats()).toEqual(expect.objectContaining({ cells: 1_000_000, loops: 0 }));
  expect((await app.number('stat-dead-ends')) / 10_000).toBeCloseTo(10, 0);
});

test('nothing is drawn while idle', async ({ app, page }) => {
  await page.clock.install();
  await app.open('seed=1&t=100');
  await page.clock.runFor(2000);
  await page.evaluate(() => (window.requestAnimationFrame = () => (window.asked = true)));
  await page.clock.runFor(60_000);
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await page.click('#step');
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 3 });

  test('the canvas has every device pixel, and a pinch zooms it', async ({ app, page }) => {
    await app.open('seed=1&ends=corners&t=end');
    expect(await page.$eval('#maze', (canvas) => canvas.width / canvas.getBoundingClientRect().width)).toBeCloseTo(3, 2);
    const before = await app.find(INK);
    await app.touch([[170, 300], [220, 300]], [[150, 300], [240, 300]], [[110, 300], [280, 300]]);
    await expect.poll(async () => (await app.find(INK)).width).toBeGreaterThan(before.width + 10);
  });
});

test.describe('on a sharp phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, deviceScaleFactor: 3 });

  for (const query of ['w=190&h=100&items=8000&solver=dfs&speed=600', 'w=190&h=190&algo=prim&show=queue&speed=40']) {
    test(`markers larger than their cells are painted in parts as they would be whole: ${query}`, async ({ app, page }) => {
      await app.open(`seed=3&view=solve&${query}`);
      await app.reach('playing');
      await page.waitForTimeout(1500);
      await page.click('#play');
      await app.reach('paused');
      const pixels = () => page.evaluateHandle(() => {
        const canvas = document.getElementById('maze');
        return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
      });
      const inParts = await pixels();
      await page.$eval('#maze', (canvas) => canvas.getContext('2d').reset());
      await page.dispatchEvent('#maze', 'contextrestored');
      // A clip changes the smoothing of single pixels along an edge, so only pairs side by side count.
      const differences = async () => inParts.evaluate((one, other) => {
        const differs = (index) => Math.abs(one[index] - other[index]) > 80;
        return one.filter((_, index) => differs(index) && differs(index + 4)).length;
      }, await pixels());
      await expect.poll(differences).toBeLessThan(10);
    });
  }
});
