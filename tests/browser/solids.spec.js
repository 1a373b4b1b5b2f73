import { expect, mazeOf, test } from './support.js';

test('pebbles, a cube and a sphere are one press away, and are the mazes that the command makes', async ({ app }) => {
  await app.open('seed=1&t=end');
  for (const grid of ['voronoi', 'cube', 'sphere']) {
    await app.click(`#grid-${grid}`);
    const made = mazeOf(await app.link());
    expect([made.grid, made.stats]).toEqual([grid, await app.stats()]);
  }
});

test('a globe turns under a drag, lies flat, and folds up as it was', async ({ app, page }) => {
  await app.open('seed=1&grid=sphere&w=6&ends=0-361&turn=0,0&show=flood&t=end');
  const picture = () => page.locator('#maze').evaluate((canvas) => canvas.toDataURL());
  const [first, box] = [await picture(), await page.locator('#maze').boundingBox()];
  await app.drag(...[0, 120].map((more) => [box.x + box.width / 2 + more, box.y + box.height / 2]));
  const turned = await picture();
  await app.click('#show-net');
  await expect(page.locator('#remark')).toContainText('same letter');
  expect(new Set([first, turned, await picture()]).size).toBe(3);
  await app.click('#show-net');
  expect((await picture()) === turned).toBe(true);
});
