import { INK, PHONE, UNCARVED, expect, expectInSight, mazeOf, test } from './support.js';

const LEAD = ['stat-dead-ends', 'stat-solution', 'stat-corridor'];
const SLIDERS = ['algorithm', 'size', 'mix', 'braid'];
const SMALL = { ...PHONE, viewport: { width: 390, height: 664 } };

for (const [name, device] of [['a desktop', {}], ['a phone', SMALL], ['a phone on its side', { ...PHONE, viewport: { width: 664, height: 340 } }]]) {
  test.describe(`on ${name}`, () => {
    test.use(device);

    test('each slider, held during the opening carve, shows the finished maze and its stats', async ({ app, page }) => {
      const session = await page.context().newCDPSession(page);
      const finger = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
      for (const id of SLIDERS) {
        await app.open('seed=2026');
        await app.reach('playing');
        const [box, share] = [await page.locator(`#${id}`).boundingBox(), await page.$eval(`#${id}`, (it) => it.value / it.max)];
        const at = (along) => ({ x: box.x + 8 + (box.width - 16) * along, y: box.y + box.height / 2 });
        if (device.hasTouch) {
          await finger('touchStart', at(share));
          for (const more of [0.1, 0.2, 0.3]) await finger('touchMove', at(share + more));
        } else await app.hold(id, share + 0.3);
        await app.reach('done');
        const link = await app.link();
        expect(mazeOf(link).passages).not.toEqual(mazeOf('seed=2026').passages);
        expect(await app.stats()).toEqual(mazeOf(link).stats);
        expect((await app.find(UNCARVED)).count).toBeLessThan(50);
        await expectInSight(page, ['maze', id, ...LEAD]);
        await (device.hasTouch ? finger('touchEnd') : page.mouse.up());
        await app.reach(id === 'braid' ? 'done' : 'playing');
      }
    });
  });
}

test('all four sliders are in sight at 1024 x 700, and no figure is cut', async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await app.open('seed=1&t=50');
  await expectInSight(page, ['maze', ...SLIDERS, ...LEAD]);
  await app.open('seed=1&w=140&h=140&algo=wilson&t=12000');
  const cut = await page.$$eval('.lead dd, .sliders span, .transport span', (parts) => parts.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent));
  expect(cut).toEqual([]);
});

test('the lanes of a race are large, beside its chart', async ({ app, page }) => {
  await app.open('seed=1&view=race&t=end');
  expect((await app.find(INK)).height).toBeGreaterThan(370);
  await expectInSight(page, ['play', 'chart', 'first-lane', 'vs-0', 'legend']);
});

test('the summary does not move the maze', async ({ app, page }) => {
  const link = 'seed=5&items=4&w=10&h=10&algo=prim&view=play';
  const { solution } = mazeOf(link);
  await app.open(link);
  const [maze, place] = [await page.locator('#maze').boundingBox(), await app.places(10)];
  await page.mouse.move(...place(solution[0]));
  await page.mouse.down();
  for (const cell of [...solution, solution.at(-2), solution.at(-1)]) await page.mouse.move(...place(cell));
  await expect(page.locator('#summary')).toBeVisible();
  expect(await page.locator('#maze').boundingBox()).toEqual(maze);
  expect(await app.number('tally-steps')).toBe(solution.length - 1);
});

test('in a game, letters move the player and do not type into a number', async ({ app, page }) => {
  await app.open('seed=1&algo=sidewinder&ends=corners&view=play');
  await app.click('#more-size summary');
  await app.fill('#items', 5);
  for (const key of ['d', 'd', 'ArrowRight']) await page.keyboard.press(key);
  await expect.poll(() => app.number('tally-steps')).toBe(3);
  await expect(page.locator('#items')).toHaveValue('5');
});

test('a large image is decoded away from the page', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(8192, 2048);
    canvas.getContext('2d').fillRect(0, 0, 4096, 2048);
    const files = new DataTransfer();
    files.items.add(new File([await canvas.convertToBlob()], 'large.png'));
    window.createImageBitmap = HTMLImageElement.prototype.decode = () => Promise.reject(new Error('on the main thread'));
    Object.assign(document.getElementById('image-file'), { files: files.files }).dispatchEvent(new Event('change'));
  });
  await expect.poll(() => app.number('stat-cells')).toBe(64 * 32);
});

test('a dialog forgets its errors', async ({ app, page }) => {
  await app.open('seed=1&grid=hex&t=end');
  await page.click('#open');
  await page.click('#read-text');
  await expect(page.locator('#open-problem')).not.toBeEmpty();
  await page.keyboard.press('Escape');
  await page.click('#open');
  await expect(page.locator('#open-problem')).toBeEmpty();
  await page.keyboard.press('Escape');
  await page.click('#export');
  await page.check('[value=text]');
  await page.click('#download');
  await expect(page.locator('#export-problem')).toContainText('square');
  await page.check('[value=svg]');
  await expect(page.locator('#export-problem')).toBeEmpty();
});

test('an old browser is told so', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  await expect(page.locator('#too-old')).toBeEmpty();
  await page.addInitScript(() => (CSS.supports = (test_) => !test_.includes(':has')));
  await page.reload();
  await expect(page.locator('#too-old')).toContainText('Safari or iOS 16.4');
});

test.describe('on a small phone', () => {
  test.use(SMALL);

  test('the first screen says what is being watched, and a stat explains itself', async ({ app, page }) => {
    await app.open('');
    await expectInSight(page, ['caption-title', 'caption', 'maze', ...LEAD, 'play', 'algorithm', 'share', 'view-race']);
    expect((await page.locator('header').boundingBox()).height).toBeLessThan(50);
    await page.locator('#lead button').last().tap();
    await expect(page.locator('#term')).toContainText('no choice');
    await expect(page.locator('#term')).toBeInViewport({ ratio: 1 });
  });

  test('a scroll that begins on a slider changes nothing, and a tab opens at its top', async ({ app, page }) => {
    await app.open('seed=1&view=solve&t=end');
    const scrolled = () => page.$eval('.controls', (controls) => controls.scrollTop);
    await page.$eval('#algorithm', (slider) => slider.scrollIntoView({ block: 'end' }));
    const before = await scrolled();
    const [link, { x, y, width }] = [await app.link(), await page.locator('#algorithm').boundingBox()];
    await app.touch(...[0, 20, 60, 120].map((up) => [[x + 0.8 * width, y + 20 - up]]));
    await expect.poll(() => scrolled()).toBeGreaterThan(before);
    expect(await app.link()).toBe(link);
    // A finger would stop the page from coasting; this click would not.
    await page.waitForFunction(() => window.lastY === (window.lastY = document.querySelector('.controls').scrollTop), null, { polling: 200 });
    await app.click('#view-play');
    await expectInSight(page, ['caption', 'maze', 'hint']);
  });

  test("the brush's buttons, Download and its refusal are in sight", async ({ app, page }) => {
    await app.open('seed=1&algo=classical&t=end');
    await page.click('#export');
    await page.check('[value=book]');
    await expectInSight(page, ['download']);
    await page.click('#download');
    await expect(page.locator('#export-problem')).toContainText('fixed design');
    await expectInSight(page, ['download', 'export-problem']);
    await app.open('seed=1&t=end');
    await app.click('#more-shape summary');
    await app.click('#paint');
    await expectInSight(page, ['maze', 'clear', 'painted']);
  });

  test('a scroll that begins on the chart does not seek, and a tap does', async ({ app, page }) => {
    await app.open('seed=1&view=race&t=end');
    await page.$eval('#chart', (chart) => chart.scrollIntoView({ block: 'end' }));
    const { x, y } = await page.locator('#chart').boundingBox();
    await app.touch(...[0, 6, 30, 80].map((up) => [[x + 150 + up / 10, y + 100 - up]]));
    expect(await app.link()).toContain('t=end');
    await expect(async () => {
      await page.locator('#chart').tap();
      expect(await app.link()).toMatch(/t=\d+/);
    }).toPass();
  });

  test("four lanes' headings fit at 360 px, and the lab has its results and its sliders in sight", async ({ app, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await app.open('seed=1&w=40&h=40&view=race&vs=hunt-and-kill,growing-tree,wilson&t=end');
    const clipped = await page.$$eval('.lane', (lanes) => lanes.map((it) => it.scrollHeight > it.clientHeight || it.scrollWidth > it.clientWidth));
    expect(clipped).toEqual([false, false, false, false]);
    await app.open('seed=1&view=lab');
    await expectInSight(page, ['lab-verdict', 'figure', 'algorithm']);
  });

  test("a solver's outcome is in sight, and the table of races has all its digits", async ({ app, page }) => {
    await app.open('seed=1&view=solve&t=end');
    await expectInSight(page, ['maze', 'solve-route', 'solve-report']);
    await app.open('seed=1&view=race&t=end');
    await app.click('#series');
    await expect(page.locator('#series-count')).toContainText('200 of 200');
    expect(await page.$eval('#series-result .scroll', (table) => table.scrollWidth - table.clientWidth)).toBe(0);
  });

  test("the pad is clear of the tabs, no new button comes under the thumb, and a notice covers nothing", async ({ app, page }) => {
    await app.open('seed=1&algo=sidewinder&ends=0-2&view=play&braid=x');
    await expectInSight(page, ['notice', 'maze', 'go-w', 'go-s', 'hint']);
    const pad = await page.locator('#pad').boundingBox();
    for (const id of ['go-d', 'go-d']) await page.tap(`#${id}`);
    await expect(page.locator('#summary')).toBeVisible();
    const button = await page.locator('#summary [name=shuffle]').boundingBox();
    expect(button.y + button.height).toBeLessThanOrEqual(pad.y);
  });
});
