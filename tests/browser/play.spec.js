import { COLLECTIBLE, HEAD, INK, PHONE, UNCARVED, expect, mazeOf, test } from './support.js';

const KEYS = ['w', 'e', 'd', 'c', 's', 'z', 'a', 'q'];

/** How many collectibles lie along the first steps of the solution. */
function found({ solution, collectibles }, steps = solution.length - 1) {
  const walked = solution.slice(0, steps + 1);
  return collectibles.filter((cells) => cells.every((cell) => walked.includes(cell))).length;
}

async function expectSummary(page, maze, hints) {
  const steps = maze.solution.length - 1;
  await expect(page.locator('#summary-title')).toContainText('You made it');
  await expect(page.locator('#summary-lines dd')).toHaveText([
    /^\d+:\d\d$/, `${steps} (the shortest route is ${steps})`, `${found(maze)} of ${maze.collectibles.length}`, hints,
  ]);
}

for (const grid of ['square', 'hex', 'triangle', 'polar']) {
  test(`a game on a ${grid} grid is played to its summary with the keys on screen`, async ({ app, page }) => {
    const link = `seed=3&grid=${grid}&w=6&h=4&items=9&view=play`;
    const maze = mazeOf(link);
    await app.open(link);
    await page.keyboard.press('h');
    for (const [step, to] of maze.solution.slice(1).entries()) {
      const [[x0, y0], [x1, y1]] = [maze.centres[maze.solution[step]], maze.centres[to]];
      const fit = (key) => Math.cos(Math.atan2(x1 - x0, y0 - y1) - (KEYS.indexOf(key) * Math.PI) / 4);
      const lit = await page.$$eval('#pad [aria-disabled=false]', (buttons) => buttons.map((button) => button.value));
      await page.keyboard.press(lit.toSorted((a, b) => fit(b) - fit(a))[0]);
      expect([await app.number('tally-steps'), await app.number('tally-found')]).toEqual([step + 1, found(maze, step + 1)]);
    }
    expect(found(maze)).toBeGreaterThan(0);
    await expectSummary(page, maze, '1');
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);
  const link = 'seed=3&w=6&h=6&items=9&view=play';

  test('a finger leads the player to the summary', async ({ app, page }) => {
    const maze = mazeOf(link);
    await app.open(link);
    const place = await app.places(6);
    await app.touch(...maze.solution.map((cell) => [place(cell)]));
    await expectSummary(page, maze, '0');
    await expect(page.locator('#challenge')).toBeInViewport();
  });

  test('a swipe moves the player, and may run on to the next junction', async ({ app }) => {
    const maze = mazeOf(link);
    await app.open(link);
    const [place, [from, to]] = [await app.places(6), maze.solution];
    const [x, y] = place(from < 18 ? 27 : 8);
    const swipe = () => app.touch(...[0, 0.4, 0.8].map((share) => [[x + share * (place(to)[0] - place(from)[0]), y + share * (place(to)[1] - place(from)[1])]]));
    await swipe();
    await expect.poll(() => app.number('tally-steps')).toBe(1);
    await app.click('#restart');
    await app.click('#run-on');
    await app.page.evaluate(() => scrollTo(0, 0));
    await swipe();
    const corridor = maze.solution.findIndex((cell, index) => index > 0 && maze.passages.filter((pair) => pair.includes(cell)).length !== 2);
    await expect.poll(() => app.number('tally-steps')).toBe(corridor);
  });
});

test('fog hides the maze until the player gives up', async ({ app, page }) => {
  await app.open('seed=3&items=40&view=play&show=fog');
  const [walls, gems] = [await app.find(INK), await app.find(COLLECTIBLE)];
  await app.click('#give-up');
  await expect(page.locator('#summary-title')).toContainText('gave up');
  expect((await app.find(UNCARVED)).count).toBeLessThan(50);
  expect((await app.find(INK)).count).toBeGreaterThan(4 * walls.count);
  expect((await app.find(COLLECTIBLE)).count).toBeGreaterThan(2 * gems.count);
});

test('the view stays on the player in a large maze', async ({ app, page }) => {
  await app.open('seed=3&w=200&h=200&algo=sidewinder&ends=corners&view=play');
  await app.click('#run-on');
  for (let press = 0; press < 60; press++) await page.keyboard.press('ArrowRight');
  expect(await app.number('tally-steps')).toBeGreaterThan(59);
  const { x, width } = await page.locator('#maze').boundingBox();
  await expect.poll(async () => (await app.find(HEAD)).x).toBeLessThan(x + 2);
  await expect.poll(async () => (await app.find(HEAD)).width / width).toBeCloseTo(2 / 3, 1);
});

test('every solver reaches the goal and reports its route', async ({ app, page }) => {
  await app.open('seed=3&grid=hex&view=solve');
  for (const solver of await page.locator('#solvers button:not([value=jps])').all()) {
    await solver.click();
    await app.click('#finish');
    expect(await app.number('solve-route')).toBe(await app.number('stat-solution'));
    expect(await app.number('solve-seen')).toBeGreaterThan(await app.number('solve-route'));
  }
});
