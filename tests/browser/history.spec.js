import { ACTIVE, expect, mazewright, test } from './support.js';
import { execFileSync } from 'node:child_process';

const POSTS = '+--+--+--+\n   |     |\n+  +  +  +\n|     |   \n+--+--+--+\n';
const SHADES = '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32"><path d="M0 0h16v32H0z"/><path d="M16 0h16v32H16z" fill="#999"/></svg>';

async function back(app) {
  const left = app.page.url();
  await app.page.goBack();
  expect(app.page.url()).not.toBe(left);
  await app.settle();
}

test('Back brings back a painting that a shape or the threshold replaced', async ({ app, page }) => {
  await app.open('seed=1&w=32&h=32&t=end');
  await page.setInputFiles('#image-file', { name: 'shape.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(SHADES) });
  await expect.poll(() => app.number('stat-cells')).toBe(16 * 32);
  await app.click('#paint');
  const place = await app.places(16, ACTIVE);
  await app.drag(place(17), place(21));
  await app.click('#painted');
  await app.click('#finish');
  const cells = await app.number('stat-cells');
  expect(cells).toBeLessThan(16 * 32);
  for (const replace of [() => app.click('#shapes [value=star]'), () => app.fill('#threshold', 200)]) {
    await replace();
    expect(await app.number('stat-cells')).not.toBe(cells);
    await back(app);
    expect(await app.number('stat-cells')).toBe(cells);
    await expect(page.locator('#threshold')).toHaveValue('128');
  }
});

test('an animation of ours or a damaged picture gets the message of Open, and the maze stays', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  await app.give('paste', POSTS);
  await expect.poll(() => app.number('stat-cells')).toBe(6);
  const [png, gif] = ['png', 'gif'].map((format) => execFileSync('target/debug/mazewright', ['-d', 'easy', '-f', format], { stdio: 'pipe' }));
  const link = await app.link();
  for (const [file, message] of [[png.subarray(0, 60), 'cut short'], [gif, 'GIF is an animation'], [Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0h9"/></svg>'), 'SVG']]) {
    await app.give('drop', file);
    await expect(page.locator('#notice')).toContainText(message);
    expect(await app.link()).toBe(link);
  }
  for (const [file, message] of [[png, 'Mazewright PNG'], [Buffer.from(mazewright('-d', 'easy', '-f', 'svg')), 'Mazewright SVG']]) {
    await app.give('drop', file);
    await expect(page.locator('#notice')).toContainText(message);
    await expect.poll(() => app.number('stat-cells')).toBe(36);
  }
});

test('a game outlasts a stray key, another view and a reload', async ({ app, page }) => {
  await app.open('seed=1&algo=sidewinder&ends=corners&view=play');
  for (const key of 'dddn') await page.keyboard.press(key);
  await expect.poll(() => app.number('tally-steps')).toBe(0);
  await back(app);
  expect(await app.number('tally-steps')).toBe(3);
  await app.click('#view-carve');
  await app.click('#view-play');
  await page.keyboard.press('d');
  await expect.poll(() => page.evaluate(() => history.state)).toContain('moves=2222');
  await page.reload();
  await app.settle();
  expect(await app.number('tally-steps')).toBe(4);
});

test('the word field agrees with the maze after Back and after a reload', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  await app.click('#more-shape summary');
  await page.locator('#word').pressSequentially('H I');
  await app.settle();
  const cells = await app.number('stat-cells');
  await app.click('#shapes [value=star]');
  await expect(page.locator('#word')).toHaveValue('');
  await back(app);
  await expect(page.locator('#word')).toHaveValue('H I');
  await page.reload();
  await app.settle();
  await expect(page.locator('#word')).toHaveValue('H I');
  expect(await app.number('stat-cells')).toBe(cells);
});

test('the lab is fetched only when it is used, and says so if it cannot be', async ({ page, site }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(`${site}?seed=1&w=3&h=3&view=race&lab=census-2&t=end`);
  await expect(page.locator('body')).toHaveAttribute('data-state', 'done');
  expect(fetched.filter((url) => /lab_bg|kit_bg/.test(url))).toEqual([]);
  await page.context().route('**/lab_bg.wasm', (route) => route.abort());
  await page.click('#view-lab');
  await expect(page.locator('#notice')).toContainText('could not be loaded');
  await expect(page.locator('#lab-stop')).toHaveText('Go on');
  await page.context().unroute('**/lab_bg.wasm');
  await page.click('#lab-stop');
  await expect(page.locator('#count')).toHaveText('exactly 192');
  await expect(page.locator('#lab-verdict')).toContainText('4 possible mazes');
});

test('Back and then Forward keep the very last moves', async ({ app, page }) => {
  await app.open('seed=1&algo=sidewinder&ends=corners&t=end');
  await app.click('#view-play');
  await page.evaluate(() => {
    for (const key of 'ddddd') document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    history.back();
  });
  await expect(page.locator('body')).toHaveAttribute('data-view', 'carve');
  await page.goForward();
  await expect(page.locator('body')).toHaveAttribute('data-view', 'play');
  await app.settle();
  expect(await app.number('tally-steps')).toBe(5);
});
