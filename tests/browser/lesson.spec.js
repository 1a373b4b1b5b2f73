import { PHONE, expect, expectInSight, mazeOf, mazewright, test } from './support.js';

for (const [device, options] of [['a desktop', {}], ['a phone', PHONE]]) {
  test.describe(`on ${device}`, () => {
    test.use(options);

    test('the lesson goes from its first page to its last, beside what it speaks of', async ({ app, page }) => {
      await app.open('t=end');
      await page.click('#guide');
      await expect(page.locator('#guide-entries a').first()).toHaveText('A maze is a tree');
      const titles = await page.locator('.contents a').allInnerTexts();
      expect(titles.length).toBeGreaterThanOrEqual(12);
      await page.click('#lesson-begin');
      await expect(page.locator('#lesson-text')).toContainText('spanning tree');
      await expect(page.locator('#tree-count')).toContainText('64 cells, 63 passages, no loops');
      for (const [index, title] of titles.entries()) {
        if (index > 0) await page.click('#lesson-next');
        await expect(page.locator('#lesson-title')).toHaveText(title);
        for (const part of ['#lesson-title', '#lesson-next']) await expect(page.locator(part)).toBeInViewport();
        await expect(page.locator(':is(#maze, #figure):visible')).toBeInViewport();
        expect(await app.link()).toContain(`&lesson=${index + 1}`);
        expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
      }
      await expect(page.locator('#lesson-next')).toBeDisabled();
      await page.goBack();
      await expect(page.locator('#lesson-title')).toHaveText(titles.at(-2));
      await page.click('#lesson-back');
      await expect(page.locator('#lesson-title')).toHaveText(titles.at(-3));
    });

    test('a wall is opened by hand, and the maze that results is shared', async ({ app, page }) => {
      await app.open('seed=1&w=2&h=2&algo=binary-tree&ends=corners&t=end');
      const { passages } = mazeOf(await app.link());
      const walled = passages.some(([from, to]) => from === 1 && to === 3) ? 2 : 1;
      await app.click('#edit');
      await expect(page.locator('#caption-title')).toHaveText('Edit walls');
      await expect(page.locator('#maze')).toBeInViewport({ ratio: 0.99 });
      const [near, far] = [walled, 3].map(await app.places(2));
      await page[options.hasTouch ? 'touchscreen' : 'mouse'][options.hasTouch ? 'tap' : 'click']((near[0] + far[0]) / 2, (near[1] + far[1]) / 2);
      await expect(page.locator('#caption')).toContainText('a loop of 4 passages');
      await expect(page.locator('#stat-loops')).toHaveText('1');
      expect(mazeOf(await app.link())).toMatchObject({ recipe: null, seed: null, stats: { loops: 1 } });
      await page.goBack();
      await expect(page.locator('#stat-loops')).toHaveText('0');
    });
  });
}

/** What a page of the lesson speaks of, or says to press, besides its picture. */
const SUBJECTS = { 3: ['step', 'narration'], 5: ['mix'], 7: ['lab-verdict'], 10: ['lab-verdict'] };

for (const [width, height] of [[1024, 768], [1920, 1080], [390, 664]]) {
  test(`each page of the lesson has its subject in sight at ${width} x ${height}, and Next stays where it is`, async ({ app, page }) => {
    const isWide = width > 1000;
    await page.setViewportSize({ width, height });
    await app.open(`lesson=1&present=${Number(isWide)}`);
    const next = await page.locator('#lesson-next').boundingBox();
    for (let number = 1; number <= 20; number++) {
      await expect(page.locator('#lesson-number')).toHaveText(`${number} of 20`);
      await app.settle();
      if (number === 12) await app.click('#finish');
      const picture = (await page.locator('#maze').isVisible()) ? 'maze' : 'figure';
      const wide = isWide ? [number > 15 ? 'lesson-answer' : 'lesson-text', 'lesson-tries', ...({ 9: ['code'], 12: ['solve-report'] }[number] ?? [])] : [];
      await expectInSight(page, [picture, 'lesson-title', ...wide, ...(SUBJECTS[number] ?? [])], `on page ${number}`);
      expect(await page.locator('#lesson-next').boundingBox()).toEqual(next);
      if (number < 20) await page.click('#lesson-next');
    }
  });
}

test('large type is larger, and the maze keeps its room', async ({ app, page }) => {
  await app.open('lesson=3');
  const size = () => page.$eval('#lesson-text', (text) => parseFloat(getComputedStyle(text).fontSize));
  const plain = await size();
  await app.click('#present');
  expect(await size()).toBeGreaterThan(1.35 * plain);
  expect((await page.locator('#maze').boundingBox()).width).toBeGreaterThan(380);
  await expect(page.locator('#narration')).toBeInViewport({ ratio: 1 });
});

test('an export shows what is on screen, unless it is told not to', async ({ app, page }) => {
  const query = 'seed=1&algo=wilson&ends=corners&show=flood,tree&t=900';
  await app.open(query);
  await page.click('#export');
  await page.check('[value=svg]');
  const expected = (...more) => mazewright('--from', query, '-f', 'svg', '--ink', 'black', ...more);
  expect(String((await app.download('#download')).bytes)).toBe(expected('--view', 'show=flood,tree&t=900'));
  await page.uncheck('#as-shown');
  expect(String((await app.download('#download')).bytes)).toBe(expected());
});
