// Screenshots of the page open as their maze, and a doubtful reading is shown over its source.

import AxeBuilder from '@axe-core/playwright';
import { PHONE, expect, mazeOf, mazewright, test } from './support.js';

for (const [device, options] of [['a desktop', {}], ['a phone', { ...PHONE, viewport: { width: 390, height: 664 }, deviceScaleFactor: 2 }]]) {
  test.describe(`on ${device}`, () => {
    test.use(options);

    test('a screenshot opens as the maze in it, in both themes', async ({ app, page }, { outputDir }) => {
      for (const [colorScheme, query] of ['light', 'dark'].flatMap((theme) => ['seed=21&w=30&h=30', 'seed=1&w=16&h=16&braid=50', 'seed=21&w=6&h=6&items=2'].map((it) => [theme, it]))) {
        await page.emulateMedia({ colorScheme });
        await app.open(`${query}&t=end`);
        const path = `${outputDir}/screen.png`;
        await page.screenshot({ path });
        const [{ passages, start, goal }, made] = [JSON.parse(mazewright('--load', path, '--format', 'json')), mazeOf(query)];
        expect({ passages, start, goal }, `${query}, ${colorScheme}`).toEqual({ passages: made.passages, start: made.start, goal: made.goal });
      }
    });
  });
}

test('a doubtful picture is shown under its reading, which can be corrected before it opens', async ({ app, page }) => {
  const query = 'seed=4&w=9&h=7&ends=corners';
  await app.open(`${query}&t=end`);
  const screenshot = await page.screenshot();
  await app.open('seed=1&t=end');
  const link = await app.link();
  await app.give('drop', screenshot);
  await expect(page.locator('#picture-question')).toContainText('9 × 7 cells');
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  expect(await app.link()).toBe(link);

  for (const [correct, undo, refusal] of [
    [() => page.selectOption('#reading-walls', 'true'), () => page.selectOption('#reading-walls', ''), 'light'],
    [() => page.fill('[name=cells]', '8x7'), () => page.fill('[name=cells]', '9x7'), '8 × 7'],
  ]) {
    await correct().then(() => page.keyboard.press('Tab'));
    await expect(page.locator('#picture-as-maze')).toBeHidden();
    await expect(page.locator('#picture-question')).toContainText(refusal);
    await undo().then(() => page.keyboard.press('Tab'));
    await expect(page.locator('#picture-as-maze')).toBeEnabled();
    await expect(page.locator('#picture-as-maze')).toBeVisible();
  }

  await page.fill('#reading-form [name=start]', '999').then(() => page.keyboard.press('Tab'));
  await expect(page.locator('#picture-as-maze')).toBeHidden();
  await page.fill('#reading-form [name=start]', '0').then(() => page.keyboard.press('Tab'));
  await expect(page.locator('#picture-as-maze')).toBeVisible();

  // The traced walls are where the picture's are, so their middle is the middle cell.
  await page.selectOption('[name=moves]', 'goal');
  const { x, y, width, height } = await page.locator('#tracing .walls').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(page.locator('#picture-question')).toContainText('you chose');
  await app.click('#picture-as-maze');
  await expect.poll(() => app.link()).toContain('maze=');
  expect(mazeOf(await app.link())).toMatchObject({ passages: mazeOf(query).passages, start: 0, goal: 31 });
});

test('a text with two readings asks which is meant', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  await app.give('paste', '[[0,2,0],[0,1,0],[0,3,0]]');
  await expect(page.locator('#picture-question')).toContainText('“Walls are”');
  await expect(page.locator('#picture-question')).not.toContainText('--');
  await page.selectOption('#reading-walls', 'false');
  await page.click('#picture-as-maze');
  await expect.poll(() => app.number('stat-solution')).toBe(4);
});
