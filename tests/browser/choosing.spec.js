import { expect, mazeOf, mazewright, test } from './support.js';

const steps = (list) => JSON.stringify({ mazewright: 1, grid: 'square', width: 3, height: 3, steps: list });

async function choose({ page }, text) {
  await page.setInputFiles('#maze-file', { name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

test('bias and straightness shape the maze, and the page says what they do', async ({ app, page }) => {
  await app.open('seed=1&algo=wilson&t=end');
  await app.click('#more-steering summary');
  await expect(page.locator('#straight')).toBeDisabled();
  await expect(page.locator('#straight-text')).toHaveText('off for Wilson');
  await app.fill('#bias', -50);
  await expect(page.locator('#caption-more')).toContainText('no longer uniform');
  expect(await app.link()).toMatch(/^v=2&.*&bias=-50&/);
  expect((await app.stats()).dead_ends).toBe(mazeOf(`?${await app.link()}`).stats.dead_ends);
  await app.click('#view-lab');
  await expect(page.locator('#lab-verdict')).toContainText(/Wilson with bias -50%.*Not uniform/, { timeout: 60_000 });
});

test('origin shift keeps shifting, stays perfect, and stops at a maze that its link makes', async ({ app, page }) => {
  await app.open('seed=1&w=8&h=8&t=end');
  await app.click('#more-algorithms [value=origin-shift]');
  await page.click('#keep-shifting');
  await expect(page.locator('#maze')).toBeFocused();
  await expect(page.locator('#caption-more')).toContainText(/^[1-9]\d more moves/);
  await expect(page.locator('#stat-loops')).toHaveText('0');
  await app.click('#stop-shifting');
  await app.reach('done');
  const link = await app.link();
  expect(link).toMatch(/&shifts=\d\d/);
  expect(await app.stats()).toEqual(mazeOf(`?${link}`).stats);
});

test('a file of steps plays, shows its flaws, races, and is shared', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  await choose(app, steps([['start', 0], ['link', 0, 4]]));
  await expect(page.locator('#notice')).toContainText('Step 2: cells 0 and 4 are not neighbours');
  await choose(app, steps([['start', 0], ['link', 0, 1], ['link', 1, 4], ['link', 4, 3], ['link', 3, 0], ['link', 1, 2], ['link', 2, 5]]));
  await expect(page.locator('#caption-more')).toHaveText(/Step 5, from cell 3 to 0, closed the first loop. It leaves out 3 cells: 6, 7 and 8/);
  await app.click('#first-loop');
  await expect(page.locator('#narration')).toHaveText('Step 5 of the file is link, from cell 3 to 0.');
  await expect(page.locator('#legend')).toContainText('The loop');
  await app.click('#view-race');
  await app.click('#finish');
  await app.open(await app.link());
  await expect(page.locator('#lanes b')).toHaveText(['Your algorithm', 'Wilson']);
  await expect(page.locator('#lanes em').first()).toBeEmpty();
  await expect(page.locator('#caption-more')).toContainText('So it has no place');
  await page.click('#export');
  await page.check('[value=steps]');
  expect(JSON.parse((await app.download('#download')).bytes).steps).toHaveLength(7);
});

test('a file of many mazes gets the census and a row among the textures', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  await choose(app, mazewright('-w', '3', '-H', '3', '-A', 'binary-tree', '-s', '1', '--count', '1000', '-f', 'steps'));
  await expect(page.locator('#lab-verdict')).toContainText('your algorithm made 16 of the 192');
  await expect(page.locator('#census li')).toHaveCount(192);
  await app.click('#lab-textures');
  await expect(page.locator('#textures tr')).toHaveCount(12);
  await expect(page.locator('#textures')).toContainText('Your algorithm');
  await app.click('#lab-passages');
  await expect(page.locator('#passages-rows tr').first()).toContainText('29.45');
});
