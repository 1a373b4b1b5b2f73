import { readFileSync } from 'node:fs';
import { expect, test } from './support.js';

test('every released element id and function is still there', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  const ids = readFileSync('tests/promises/ids.txt', 'utf8').trim().split(/\s+/);
  expect(await page.evaluate((all) => all.filter((id) => document.querySelectorAll(`#${id}`).length !== 1), ids)).toEqual([]);
  const functions = await page.evaluate(async () => Object.keys(await import(new URL('page.js', location.href))));
  expect(functions).toEqual(expect.arrayContaining(['control', 'notify', 'visit', 'load', 'stencil', 'link', 'subject', 'table', 'drain']));
});
