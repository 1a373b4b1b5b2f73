import { readFileSync } from 'node:fs';
import { expect, test } from './support.js';

test('every element id that the manual has listed is still there', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  const ids = readFileSync('tests/promises/ids.txt', 'utf8').trim().split(/\s+/);
  expect(await page.evaluate((all) => all.filter((id) => document.querySelectorAll(`#${id}`).length !== 1), ids)).toEqual([]);
});
