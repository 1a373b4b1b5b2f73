import { ACTIVE, expect, mazeOf, test } from './support.js';

test('a word becomes one bridged maze that rides in the link and rescales', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  await app.click('#more-shape summary');
  await app.fill('#word', 'HOT');
  await expect(page.locator('#remark')).toContainText('3 separate pieces');
  const stats = await app.stats();
  expect(stats).toEqual(mazeOf(await app.link()).stats);
  await app.fill('#size', 40);
  expect(await app.number('stat-cells')).toBeGreaterThan(4 * stats.cells);
});

test('an image is a mask, in which transparent counts as outside', async ({ app, page }) => {
  await app.open('seed=1&w=32&h=32&t=end');
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32"><path d="M0 0h8v32H0z"/><path d="M8 0h16v32H8z" fill="#ccc"/></svg>';
  await page.setInputFiles('#image-file', { name: 'shape.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(svg) });
  await expect.poll(() => app.number('stat-cells')).toBe(8 * 32);
  await app.click('#invert');
  expect(await app.number('stat-cells')).toBe(16 * 32);
  await app.fill('#threshold', 250);
  await expect(page.locator('#notice')).toContainText('mask is empty');
  await app.click('#invert');
  expect(await app.number('stat-cells')).toBe(24 * 32);
});

test('cells are painted out by dragging and by keyboard, and an empty shape is refused', async ({ app, page }) => {
  await app.open('seed=1&w=8&h=8&t=end');
  await app.click('#more-shape summary');
  await app.click('#paint');
  const place = await app.places(8, ACTIVE);
  await app.click('#clear');
  await app.click('#painted');
  await expect(page.locator('#notice')).toContainText('empty');
  await app.click('#fill');
  await app.drag(place(17), place(21));
  for (const key of ['ArrowRight', 'Space', 'Escape']) await page.press('#maze', key);
  await app.click('#finish');
  const cells = new Set(mazeOf(await app.link()).passages.flat());
  expect([...Array(64).keys()].filter((cell) => !cells.has(cell))).toEqual([1, 17, 18, 19, 20, 21]);
});

test('the start and the goal can be dragged anywhere', async ({ app }) => {
  await app.open('seed=1&w=8&h=8&ends=corners&t=end');
  const place = await app.places(8);
  await app.drag(place(63), place(27));
  await app.drag(place(0), place(42));
  expect(await app.link()).toContain('ends=42-27');
  expect(await app.stats()).toEqual(mazeOf(await app.link()).stats);
});

test('each labyrinth is one path with no choices', async ({ app }) => {
  await app.open('seed=1');
  await app.click('#more-labyrinths summary');
  for (const name of ['classical', 'chartres', 'unicursal']) {
    await app.click(`#labyrinths [value=${name}]`);
    await app.reach('playing');
    await app.click('#finish');
    const { cells, junctions, solution } = await app.stats();
    expect([junctions, solution]).toEqual([0, cells - 1]);
  }
});
