import { readFileSync } from 'node:fs';
import { INK, expect, mazeOf, mazewright, test } from './support.js';

const POSTS = '+--+--+--+\r\n   |     |\r\n+  +  +  +\r\n|     |   \r\n+--+--+--+\r\n';
const drawn = (query) => Buffer.from(mazewright('--from', query, '-f', 'svg').replace(/<(desc|metadata)>.*\n/g, ''));
const svg = (shapes) => `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="70" shape-rendering="crispEdges">${shapes}</svg>`;

test('every format downloads, under a name of its own', async ({ app, page }) => {
  await app.open(`seed=${encodeURIComponent('</svg><script>')}&w=8&h=8&items=3&t=end`);
  await page.click('#export');
  const names = [];
  for (const [format, start] of Object.entries({ book: '%PDF', pdf: '%PDF', svg: '<', png: '\x89PNG', gif: 'GIF89a', stl: 'Mazewright', json: '{', text: '# py_maze', tiled: '{"type":"map"' })) {
    await page.check(`[value=${format}]`);
    const { name, bytes } = await app.download('#download');
    await expect(page.locator('#export-result')).toContainText(name);
    expect(bytes.toString('latin1', 0, start.length)).toBe(start);
    if (format === 'svg') expect(String(bytes)).not.toContain('<script>');
    names.push(name);
  }
  await expect(page.locator('#export-result')).toHaveText(/\.tmj and .*\.png|\.png and .*\.tmj/);
  await page.check('[value=pdf]');
  await page.check('[name=solution]');
  names.push((await app.download('#download')).name);
  expect(new Set(names).size).toBe(names.length);
  expect(names.join('')).toMatch(/^[\w.-]+$/);
});

test('a long export can be cancelled, and a refused one says why', async ({ app, page }) => {
  await app.open('seed=1&w=100&h=100&grid=hex&algo=aldous-broder&t=end');
  await page.click('#export');
  await page.check('[value=text]');
  await page.click('#download');
  await expect(page.locator('#export-problem')).toContainText('square');
  await page.check('[value=gif]');
  await page.fill('[name=seconds]', '60');
  await page.click('#download');
  await page.click('#export-cancel');
  await expect(page.locator('#export-result')).toHaveText('Cancelled');
});

test('a maze can be chosen, dropped or pasted, and is then solved, played and shared', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  const file = 'tests/fixtures/py_maze/braid.txt';
  await page.click('#open');
  await page.setInputFiles('#maze-file', { name: 'misnamed.png', mimeType: 'image/png', buffer: readFileSync(file) });
  await expect.poll(() => app.stats()).toEqual(JSON.parse(mazewright('--load', file, '-f', 'json')).stats);
  await expect(page.locator('#notice')).toContainText('py_maze');

  await app.give('drop', Buffer.from(`\uFEFF${POSTS}`, 'utf16le'));
  await expect.poll(() => app.stats()).toMatchObject({ cells: 6, solution: 5 });
  await app.open(await app.link());
  await app.click('#view-solve');
  await app.click('#finish');
  expect(await app.number('solve-route')).toBe(5);
  await app.click('#view-play');
  for (const key of 'sdwds') await page.keyboard.press(key);
  await expect(page.locator('#summary-title')).toContainText('You made it');

  await app.give('paste', JSON.stringify(mazeOf('seed=saved&grid=hex&algo=prim')));
  await expect(page.locator('#seed')).toHaveValue('saved');
  expect(await app.link()).toContain('grid=hex&w=16&h=16&algo=prim');
});

test('the blocks of a map of tiles are solid, on screen and in a picture', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  await app.give('paste', '########\n#A     #\n# #### #\n# #### #\n#     B#\n########');
  await expect.poll(() => app.number('stat-cells')).toBe(16);
  await app.settle();
  const ink = await app.find(INK);
  expect(ink.count / (ink.width * ink.height)).toBeGreaterThan(8 / 24);
  await page.click('#export');
  await page.check('[value=svg]');
  expect(String((await app.download('#download')).bytes)).toContain('id="blocks"');
});

test('a broken file gets a message, and the maze on screen stays', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  const picture = await app.picture();
  await app.give('drop', Buffer.from('{"mazewright": 1,\n"grid": '));
  await expect(page.locator('#notice')).toContainText('Line 2');
  await app.click('#dismiss');
  await expect.poll(() => app.picture()).toBe(picture);
});

test('a loaded maze too large for a link is offered as a file, and outlasts a reload', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  await app.give('paste', mazewright('-s', '1', '-w', '200', '-H', '200', '-q'));
  await expect.poll(() => app.number('stat-cells')).toBe(40_000);
  await page.click('#share');
  await expect(page.locator('#link-too-large')).toBeVisible();
  expect(JSON.parse((await app.download('#link-file')).bytes).stats).toEqual(await app.stats());
  await page.reload();
  await expect.poll(() => app.number('stat-cells')).toBe(40_000);
  const address = page.url();
  await page.goto('about:blank');
  await page.goto(address);
  await expect(page.locator('#notice')).toContainText('too large for a link');
});

test('printing gives one page with only the maze, black on white', async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.open('seed=1&t=30');
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.emulateMedia({ media: 'print' });
  expect((await page.innerText('body')).trim()).toBe('');
  const [black, white] = [await app.find(0, '#print'), await app.find(0xffffff, '#print')];
  expect(black.count).toBeGreaterThan(200_000);
  expect((black.count + white.count) / 2400 ** 2).toBeGreaterThan(0.99);
});

test('a dropped picture is a maze, a shape, or a question', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  const drop = (content) => page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'picture.svg', { type: 'image/svg+xml' }));
    document.body.dispatchEvent(new DragEvent('drop', { bubbles: true, cancelable: true, dataTransfer }));
  }, String(content));

  await drop(drawn('seed=3&w=9&h=7&ends=corners'));
  await expect.poll(() => app.stats()).toEqual(mazeOf('seed=3&w=9&h=7&ends=corners').stats);
  await drop(mazewright('--from', 'seed=kept&grid=hex', '-f', 'svg'));
  await expect(page.locator('#seed')).toHaveValue('kept');
  await drop(svg('<circle cx="45" cy="35" r="30"/>'));
  await expect(page.locator('#notice')).toContainText('shape');
  expect(await app.link()).toContain('mask=');

  await drop(drawn('seed=3&grid=polar&h=9'));
  await expect(page.locator('#picture-question')).toContainText('a round maze');
  await expect(page.locator('#picture-as-maze')).toBeHidden();
  await page.keyboard.press('Escape');
  await drop(svg('<path fill-rule="evenodd" d="M0 0H10V10H20V0H90V70H0zM10 10H80V60H10z"/><path d="M30 20h10v20H30zM50 40h10v10H50z"/>'));
  await page.click('#picture-as-maze');
  await expect.poll(() => app.number('stat-cells')).toBe(33);
});

test('pasted JSON is read as a maze, and not as the recipe in it', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  const edited = mazeOf('w=4&h=4&seed=2');
  edited.passages.pop();
  await app.give('paste', JSON.stringify(edited));
  await expect.poll(() => app.link()).toContain('maze=square.4.4');
  await expect(page.locator('#notice')).toContainText('JSON');
});
