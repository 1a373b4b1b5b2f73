import { expect, mazeOf, mazewright, test } from './support.js';

const rows = (text) => String(text).match(/^\*.*$/gm);

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('Share copies the paused moment, and the link restores it', async ({ app, page }) => {
  await app.open('w=20&h=12&algo=kruskal&braid=30');
  await app.fill('#seed', 'owl & </svg><script> 迷路');
  await expect.poll(() => app.number('stat-steps')).toBeGreaterThan(30);
  await app.click('#play');
  await app.reach('paused');
  const [step, stats] = [await app.number('stat-steps'), await app.stats()];
  await page.click('#share');
  await expect(page.locator('#toast')).toHaveText('Link copied');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page).toHaveURL(copied);
  await page.goto(copied);
  await app.reach('paused');
  expect([await app.number('stat-steps'), await app.stats()]).toEqual([step, stats]);
  await expect(page.locator('#seed')).toHaveValue('owl & </svg><script> 迷路');
});

test('the page and the command line agree, both ways', async ({ app, page }) => {
  for (const query of ['grid=hex&algo=eller&braid=40&items=5', 'grid=polar&h=7&algo=division&ends=centre', 'mask=heart&w=30&h=30']) {
    await app.open(`seed=2024&${query}&t=end`);
    await page.click('#export');
    await page.check('[value=json]');
    const [exported, made] = [JSON.parse((await app.download('#download')).bytes), mazeOf(page.url())];
    expect(exported).toEqual(made);
    expect(await app.stats()).toEqual(made.stats);
  }
  await app.open('seed=2024&compat=py_maze&algo=prim&w=6&h=6&braid=50&t=end');
  await page.click('#export');
  await page.check('[value=text]');
  expect(rows((await app.download('#download')).bytes)).toEqual(rows(mazewright(...'--compat py_maze -d easy -s 2024 -A prim -b 0.5'.split(' '))));
  const options = ['-s', 'winter', '-A', 'wilson', '-d', 'hard'];
  await app.open(mazewright(...options, '--link').trim().split('?')[1]);
  await app.click('#finish');
  expect(await app.stats()).toEqual(JSON.parse(mazewright(...options, '-f', 'json')).stats);
});

test('a broken link gives a usable page and a notice that names the key', async ({ app, page }) => {
  await app.open('w=9&h=x&algo=<b>nope</b>&seed=7&t=end&other=1');
  await expect(page.locator('#notice')).toContainText(/h: "x" is not a whole number[^]*algo: "<b>nope<\/b>" is not hunt-and-kill/);
  expect(await app.number('stat-cells')).toBe(9 * 16);
  await app.click('#dismiss');
  await expect(page.locator('#notice')).toBeEmpty();
});

test('Back and Forward go between views and shuffles, not slider moves', async ({ app, page }) => {
  await app.open('seed=first&t=end');
  await app.fill('#braid', 20);
  await app.fill('#braid', 40);
  await app.click('#shuffle');
  await app.click('#view-solve');
  await page.goBack();
  await expect(page.locator('body')).toHaveAttribute('data-view', 'carve');
  await page.goBack();
  await expect(page.locator('#seed')).toHaveValue('first');
  await expect(page.locator('#braid')).toHaveValue('40');
  await page.goForward();
  await page.goForward();
  await expect(page.locator('body')).toHaveAttribute('data-view', 'solve');
});

test('the guide quotes what its links show', async ({ app, page }) => {
  await app.open('t=end');
  await page.click('#guide');
  const sentence = await page.locator('#guide-entries li', { hasText: 'Braid it' }).innerText();
  await app.click('text=Braid it by half');
  const { dead_ends: deadEnds, solution } = await app.stats();
  expect(sentence).toMatch(new RegExp(`to ${deadEnds}, .* to ${solution}\\.`));
  await page.click('#guide');
  await app.click('text=A hand on the wall');
  await app.click('#finish');
  await expect(page.locator('#solve-report')).toContainText('island');
});

test('an embedded page has only the maze and its transport', async ({ app, page }) => {
  await page.setViewportSize({ width: 480, height: 420 });
  await app.open('embed=1&seed=1');
  for (const id of ['maze', 'play', 'timeline']) await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 1 });
  for (const id of ['share', 'size', 'algorithm', 'stats']) await expect(page.locator(`#${id}`)).toBeHidden();
});
