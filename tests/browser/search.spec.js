import { PHONE, expect, expectInSight, mazeOf, test } from './support.js';

const FIELD = 'seed=1&w=9&h=5&algo=open&ends=18-26&view=solve&solver=astar&t=end';

const pixels = (page) => page.$eval('#maze', (canvas) => Array.from(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.filter((_, index) => index % 4 === 1)));

/** How many pixels differ by more than smoothing does at the edge of a part that is painted again. */
const differences = (one, other) => one.filter((green, index) => Math.abs(green - other[index]) > 48).length;

test('the route answers while a brush is still down, and the drawing rides in the link', async ({ app, page }) => {
  await app.open(FIELD);
  const at = await app.places(9);
  await app.click('#brush-block');
  await page.mouse.move(...at(13));
  await page.mouse.down();
  await page.mouse.move(...at(31), { steps: 3 });
  await expect(page.locator('#solve-cost')).toHaveText('12');
  await page.mouse.up();
  await app.settle();
  expect(mazeOf(await app.link()).blocked).toEqual([13, 22, 31]);

  // What was painted a cell at a time is what a fresh page paints.
  const drawn = await pixels(page);
  await app.open(await app.link());
  expect(differences(await pixels(page), drawn)).toBe(0);
});

test('the keyboard draws, undoes and redoes', async ({ app, page }) => {
  await app.open(FIELD);
  await page.focus('#brush-block');
  for (const key of ['Enter', 'ArrowRight', 'Space']) {
    await page.keyboard.press(key);
    await app.settle();
  }
  await expect(page.locator('#solve-cost')).toHaveText('10');
  await expect(page.locator('#announcer')).toContainText('The cell is blocked');
  await page.keyboard.press('Control+z');
  await expect(page.locator('#solve-cost')).toHaveText('8');
  await page.keyboard.press('Control+Shift+z');
  await expect(page.locator('#solve-cost')).toHaveText('10');
});

test('numbers and the queue follow each step, forward and back', async ({ app, page }) => {
  await app.open(`${FIELD}&show=numbers,queue&t=3`);
  await expect(page.locator('#queue li').first()).toHaveText('(2, 2)8');
  const third = await pixels(page);
  await app.click('#step');
  await expect(page.locator('#queue li').first()).toHaveText('(3, 2)8');
  expect(differences(await pixels(page), third)).toBeGreaterThan(100);
  await app.click('#back');
  expect(differences(await pixels(page), third)).toBe(0);
});

test("a student's solver is played, raced and judged", async ({ app, page }) => {
  await app.open('seed=1&t=end');
  const maze = mazeOf('seed=1&w=2&h=2&algo=open&ends=0-1');
  await app.give('drop', Buffer.from(JSON.stringify({ ...maze, steps: [['move', 0, 2], ['move', 2, 3], ['move', 3, 1]] })));
  await expect(page.locator('#caption-title')).toHaveText('Your solver');
  await app.click('#finish');
  await expect(page.locator('#solve-report')).toHaveText('Solved with a route of 3 steps, 2 more than the shortest.');
  await expect(page.locator('#easel')).toBeHidden();
  await app.click('#rival-solvers [value=astar]');
  await expect(page.locator('.lane b')).toHaveText(['Your solver', 'A*']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the brushes are beside the maze, and a finger paints mud', async ({ app, page }) => {
    await app.open(FIELD);
    await expectInSight(page, ['maze', 'brush-wall', 'mud', 'redo-stroke', 'play']);
    const at = await app.places(9);
    await app.click('#brush-mud');
    await app.touch([at(4)], [at(22)], [at(40)]);
    await expect(page.locator('#solve-cost')).toHaveText('12');
  });
});
