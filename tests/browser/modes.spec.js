import { PHONE, expect, mazeOf, test } from './support.js';

const KEYS = ['w', 'e', 'd', 'c', 's', 'z', 'a', 'q'];

/** The cells after `from` on the way to `to`. */
function way({ passages }, from, to) {
  const onward = new Map([[to, to]]);
  for (const cell of onward.keys()) {
    for (const next of passages.filter((pair) => pair.includes(cell)).flat()) if (!onward.has(next)) onward.set(next, cell);
  }
  const cells = [from];
  while (cells.at(-1) !== to) cells.push(onward.get(cells.at(-1)));
  return cells.slice(1);
}

/** The cells from the start to each box in turn, and on to the goal. */
function errands(maze) {
  const stops = [maze.start, ...maze.quest.boxes.map(({ at }) => at[0]), maze.goal];
  return [maze.start, ...stops.slice(1).flatMap((to, index) => way(maze, stops[index], to))];
}

async function pressThrough(page, maze, cells) {
  for (const [step, to] of cells.slice(1).entries()) {
    const [[x0, y0], [x1, y1]] = [maze.centres[cells[step]], maze.centres[to]];
    const fit = (key) => Math.cos(Math.atan2(x1 - x0, y0 - y1) - (KEYS.indexOf(key) * Math.PI) / 4);
    const lit = await page.$$eval('#pad [aria-disabled=false]', (buttons) => buttons.map((button) => button.value));
    // A player who is caught has no way left.
    if (lit.length === 0) return;
    await page.keyboard.press(lit.toSorted((a, b) => fit(b) - fit(a))[0]);
  }
}

test('a quest is played by keyboard: a door is shut, the guide points, and the boxes open the way', async ({ app, page }) => {
  await app.open('seed=3&grid=hex&algo=prim&w=6&h=5&view=play');
  await app.click('#mode-quest');
  await app.fill('#quest-stages', 2);
  const maze = mazeOf(await app.link());
  const toDoor = maze.solution.slice(0, maze.solution.indexOf(maze.quest.doors[0].at[0]) + 1);
  await page.focus('#maze');
  await pressThrough(page, maze, toDoor);
  await expect(page.locator('#caption')).toContainText('Door 1 is shut');
  expect(await app.number('tally-steps')).toBe(toDoor.length - 2);
  await page.keyboard.press('n');
  await expect(page.locator('#caption')).toContainText('Find box 1');
  await app.click('#restart');
  await pressThrough(page, maze, errands(maze));
  await expect(page.locator('#summary-title')).toContainText('You made it');
  await expect(page.locator('#summary-lines dd').last()).toHaveText('2 of 2');
});

const CHASE = 'seed=3&w=6&h=6&algo=prim&view=play&mode=chase&chase-point=20';

test('a chase waits while no frames come, goes on after a reload, and ends in being caught', async ({ app, page }) => {
  const maze = mazeOf(CHASE);
  await page.clock.install();
  await app.open(`${CHASE}&chase-speed=0`);
  await pressThrough(page, maze, maze.solution.slice(0, -2));
  await expect(page.locator('#caption')).toContainText('The chaser is after you');
  await page.clock.fastForward('10:00');
  await page.clock.runFor(2000);
  await expect(page.locator('#summary-title')).toBeHidden();
  await page.reload();
  await expect(page.locator('#caption')).toContainText('The chaser is after you');
  await pressThrough(page, maze, maze.solution.slice(0, -2).toReversed());
  await expect(page.locator('#summary-title')).toContainText('Caught');
  await expect(page.locator('#caption-title')).toHaveText('The game is over');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger runs the errands of a quest', async ({ app, page }) => {
    const link = 'seed=3&w=6&h=6&algo=prim&view=play&mode=quest';
    await app.open(link);
    const place = await app.places(6);
    await app.touch(...errands(mazeOf(link)).map((cell) => [place(cell)]));
    await expect(page.locator('#summary-title')).toContainText('You made it');
    await expect(page.locator('#summary-lines dd').last()).toHaveText('3 of 3');
  });

  test('a finger that stops is caught, and one that goes on escapes', async ({ app, page }) => {
    const { solution } = mazeOf(CHASE);
    await app.open(`${CHASE}&chase-speed=5`);
    const place = await app.places(6);
    await app.touch(...solution.slice(0, 5).map((cell) => [place(cell)]));
    await expect(page.locator('#summary-title')).toContainText('Caught');
    await app.open(`${CHASE}&chase-speed=0`);
    await app.touch(...solution.map((cell) => [place(cell)]));
    await expect(page.locator('#summary-title')).toContainText('You made it');
  });
});
