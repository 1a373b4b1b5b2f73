import { HEAD, PHONE, expect, mazeOf, test } from './support.js';

const STAIR = 0x0b6b4f;

/** The key for a step of a maze's route, worked out from the cells' numbers alone. */
function keyFor({ width, height, wrap }, from, to) {
  const floor = width * height;
  if (Math.floor(from / floor) !== Math.floor(to / floor)) return to > from ? 'u' : 'j';
  const [across, down] = [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
  if (wrap && Math.abs(across) === width - 1) return across > 0 ? 'a' : 'd';
  if (wrap && Math.abs(down) === height - 1) return down > 0 ? 'w' : 's';
  return ['qwe', 'a.d', 'zsc'][Math.sign(down) + 1][Math.sign(across) + 1];
}

const steps = ({ solution }) => solution.slice(1).map((to, index) => [solution[index], to]);

async function expectWon(page, maze) {
  const count = maze.solution.length - 1;
  await expect(page.locator('#summary-title')).toContainText('You made it');
  await expect(page.locator('#summary-lines')).toContainText(`${count} (the shortest route is ${count})`);
}

test('each kind is played to its summary by keyboard, through its stairs, seams or tunnels', async ({ app, page }) => {
  for (const form of ['weave=100', 'levels=3', 'wrap=cylinder', 'wrap=torus', 'wrap=mobius', 'grid=upsilon']) {
    const link = `seed=3&w=6&h=5&${form}&view=play`;
    const maze = mazeOf(link);
    expect(steps(maze).some(([from, to]) => ![1, 6].includes(Math.abs(to - from))), form).toBe(true);
    await app.open(link);
    for (const [from, to] of steps(maze)) await page.keyboard.press(keyFor(maze, from, to));
    await expectWon(page, maze);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("stairs have buttons, and the player's floor is the one on show", async ({ app, page }) => {
    const link = 'seed=3&w=4&h=4&levels=2&ends=corners&view=play';
    const maze = mazeOf(link);
    await app.open(link);
    for (const [from, to] of steps(maze)) {
      const key = keyFor(maze, from, to);
      if (!'uj'.includes(key)) await page.keyboard.press(key);
      else {
        const button = page.locator(key === 'u' ? '#upstairs' : '#downstairs');
        await expect(button).toBeInViewport();
        await button.tap();
        await expect(page.locator('#tally-floor')).toHaveText(`${1 + Math.floor(to / 16)} of 2`);
        await expect.poll(async () => (await app.find(HEAD)).count).toBeGreaterThan(200);
      }
    }
    await expectWon(page, maze);
  });
});

test('what cannot go together is disabled or refused, with the reason', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  await app.click('#more-form summary');
  expect((await app.find(STAIR)).count).toBe(0);
  await app.fill('#levels', 2);
  await app.click('#finish');
  expect(await app.number('stat-cells')).toBe(512);
  expect((await app.find(STAIR)).count).toBeGreaterThan(50);
  await expect(page.locator('#weave')).toBeDisabled();
  await expect(page.locator('#weave-why')).toContainText('A weave cannot have levels');
  await app.click('#grid-polar');
  await expect(page.locator('#notice')).toContainText('Levels are for square, hex and triangle');
  await expect(page.locator('#stops [value=eller]:disabled')).toHaveAttribute('title', /Eller goes row by row/);
  expect(await app.link()).toMatch(/^v=2&grid=square&.*algo=backtracker&.*levels=2/);
  for (const [key, name] of [['Right', 'Growing tree'], ['Right', 'Division'], ['Right', 'Aldous-Broder'], ['Left', 'Division'], ['Left', 'Growing tree']]) {
    await page.press('#algorithm', `Arrow${key}`);
    await expect(page.locator('#algorithm-text')).toHaveText(name);
  }
});
