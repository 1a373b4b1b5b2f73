import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, mazeOf, test } from './support.js';

const shown = async (page) => {
  await expect(page.locator('#preview')).toHaveAttribute('aria-busy', 'false');
  return page.locator('#preview').screenshot();
};

/** The font's file, in the crate that holds it. */
function notoSans() {
  const { packages } = JSON.parse(execFileSync('cargo', ['metadata', '--locked', '--format-version=1'], { maxBuffer: 2 ** 26 }));
  return join(packages.find(({ name }) => name === 'notosans').manifest_path, '../fonts/NotoSans-Regular.ttf');
}

test('Harder and Easier land on ordinary seeds, and Back returns', async ({ app, page }) => {
  await app.open('seed=1&w=16&h=20&ends=corners&t=end');
  const efforts = [await app.number('stat-effort')];
  for (const button of ['#harder', '#easier', '#easier']) {
    await app.click(button);
    await app.reach('done');
    efforts.push(await app.number('stat-effort'));
    expect(mazeOf(await app.link()).stats.effort).toBe(efforts.at(-1));
  }
  expect([efforts[1] > efforts[0], efforts[2] < efforts[1], efforts[3] < efforts[2]]).toEqual([true, true, true]);
  await page.goBack();
  await expect.poll(() => app.number('stat-effort')).toBe(efforts[2]);
});

test('a print is previewed and made with doors that the page does not get', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  await page.click('#export');
  const withDoors = await shown(page);
  await page.uncheck('#with-doors');
  expect((await shown(page)).equals(withDoors)).toBe(false);
  await page.fill('[name=title]', '迷路');
  await expect(page.locator('#export-problem')).toContainText('leave it out, or give a font');
  await page.fill('[name=title]', 'Λαβύρινθος');
  await page.check('#with-doors');
  expect(await app.link()).toContain('ends=farthest');
  expect(String((await app.download('#download')).bytes)).toContain('ends=across');
  await expect(page.locator('#export-result')).toContainText('Saved');
  expect(await app.link()).toContain('ends=farthest');
});

test('a chosen font and a trim size of its own reach the PDF', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  await page.click('#export');
  await page.selectOption('[name=page]', '');
  await page.fill('#trim', '5x8in');
  await page.click('#export-words summary');
  await page.setInputFiles('[name=font]', { name: 'mine.ttf', mimeType: 'font/ttf', buffer: Buffer.from('no font') });
  await expect(page.locator('#export-problem')).toContainText('not a whole TrueType');
  await page.setInputFiles('[name=font]', notoSans());
  expect(String((await app.download('#download')).bytes)).toContain('/MediaBox [0 0 360 576]');
});

test('a name is hidden in the solution, and its title loses only the character that cannot be printed', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  await app.fill('#word', 'MIA');
  expect(await app.link()).toContain('ends=across');
  await app.click('#draws-shape');
  const { picture, solution } = mazeOf(await app.link());
  expect(picture.filter((cell) => solution.includes(cell)).length).toBeGreaterThan(Math.max(400, 0.95 * picture.length));
  await page.click('#export');
  await page.fill('[name=title]', 'Mia 🎂');
  await page.click('#leave-out');
  await expect(page.locator('[name=title]')).toHaveValue('Mia');
  await page.selectOption('[name=start-picture]', 'own');
  const buffer = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path fill="red" d="M0 0H9V9z"/></svg>');
  await page.setInputFiles('#start-file', { name: 'me.svg', mimeType: 'image/svg+xml', buffer });
  await page.check('[name=format][value=svg]');
  expect((await app.download('#download')).bytes.toString()).toContain('fill="#ff0000"');
});

test('mazes are collected in a book, which survives a reload and can be saved', async ({ app, page }) => {
  for (const seed of ['one', 'two', 'three']) {
    await app.open(`seed=${seed}&w=6&h=6&t=end`);
    await page.click('#export');
    await page.click('#add-to-book');
    await page.locator('#book-list input').last().fill(`Maze ${seed}`);
  }
  await page.locator('#book-list [data-moves="-1"]').last().click();
  await page.locator('#book-list [aria-label=Remove]').first().click();
  const list = await app.download('#save-list');
  expect(list.bytes.toString()).toMatch(/^\?.*seed=three.* \| Maze three\n\?.*seed=two.* \| Maze two\n$/);
  await page.setInputFiles('#list-file', { name: list.name, mimeType: 'text/plain', buffer: list.bytes });
  await expect(page.locator('#book-count')).toHaveText('(4)');
  await page.check('[name=format][value=book]');
  expect((await app.download('#download')).bytes.toString('latin1')).toContain('mazes=4');
});
