import { expect, test } from './support.js';

const lanes = (page) => page.locator('.lane').allInnerTexts();

test('one click starts the race, and each lane ends as the carve view does', async ({ app, page }) => {
  await app.open('seed=2026');
  await app.click('#view-race');
  await app.fill('#speed', 90);
  await app.reach('done');
  const [wanderer, wilson] = await lanes(page);
  await expect(page.locator('#chart')).toHaveAttribute('aria-label', /lead last changed near step [\d,]+, to Wilson/);
  for (const [algorithm, lane, place] of [['aldous-broder', wanderer, '2nd'], ['wilson', wilson, '1st']]) {
    await app.open(`seed=2026&algo=${algorithm}&t=end`);
    expect(lane).toContain(place);
    expect(lane).toContain(`100% done · ${await page.innerText('#stat-steps')} steps`);
  }
});

test('a click on the chart seeks, and the link reopens that moment', async ({ app, page }) => {
  await app.open('seed=2026&view=race&t=end');
  // The plot leaves 48 pixels on its left for the axis, and 18 on its right.
  const { width } = await page.locator('#chart').boundingBox();
  await page.click('#chart', { position: { x: (48 + width - 18) / 2, y: 60 } });
  await app.reach('paused');
  const middle = await lanes(page);
  expect((await page.inputValue('#timeline')) / (await page.getAttribute('#timeline', 'max'))).toBeCloseTo(0.5, 1);
  await expect(page).toHaveURL(/t=\d+/);
  await page.reload();
  await app.reach('paused');
  expect(await lanes(page)).toEqual(middle);
});

test('four lanes race, and a hundred races are tallied', async ({ app, page }) => {
  await app.open('seed=1&view=race&t=end');
  await page.click('#series');
  await expect(page.locator('#series-verdict')).toContainText(/Of 100 races, Aldous-Broder won \d and Wilson won 9\d/);
  expect(String((await app.download('#series-csv')).bytes)).toMatch(/^algorithm,wins,[^]*\r\nWilson,9\d,/);
  await page.keyboard.press('Escape');
  await page.selectOption('#vs-1', 'prim');
  await page.selectOption('#vs-2', 'eller');
  await expect(page.locator('.lane b')).toHaveText(['Aldous-Broder', 'Wilson', 'Prim', 'Eller']);
});

test('a census stops part way, goes on, and finds what the backtracker never makes', async ({ app, page }) => {
  await app.open('seed=1&w=3&h=3');
  // Stop is pressed in the very frame that first shows a count, however fast the machine is.
  await page.evaluate(() => {
    const watcher = new MutationObserver(() => (watcher.disconnect(), document.getElementById('lab-stop').click()));
    watcher.observe(document.getElementById('lab-count'), { childList: true });
  });
  await page.click('#view-lab');
  await expect(page.locator('#lab-stop')).toHaveText('Go on');
  await app.reach('paused');
  await expect(page.locator('#lab-count')).not.toHaveText(/^96,000/);
  await page.click('#lab-stop');
  await app.reach('done');
  await expect(page.locator('#lab-verdict')).toContainText(/made 88 of the 192 possible mazes; 104 were never drawn.*Not uniform/);
  await expect(page.locator('#census [data-never=true]')).toHaveCount(104);
  await expect(page.locator('#count')).toHaveText('exactly 192');
  expect(String((await app.download('#lab-csv')).bytes).trim().split('\r\n')).toHaveLength(193);
});

test('the textures sort by a heading, and the grain shows two open edges', async ({ app, page }) => {
  await app.open('seed=1&view=lab&lab=textures&algo=binary-tree');
  await expect(page.locator('#textures th').last()).toHaveText('Prim');
  await app.click('#sort-6 button');
  await expect(page.locator('#textures th').last()).toHaveText('Aldous-Broder');
  await app.click('#lab-grain');
  await expect(page.locator('#lab-verdict')).toContainText('30 of 480 were open every time');
  expect((await app.find(0xfde725, '#figure')).count).toBeGreaterThan(1000);
});
