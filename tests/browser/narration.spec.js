import { ROUTE, expect, test } from './support.js';

test('a refused wall is explained and shown with its loop, and the pseudocode follows', async ({ app, page }) => {
  await app.open('algo=kruskal&w=6&h=6&seed=7&t=23');
  await expect(page.locator('#narration')).toContainText('already joined, so this wall stays');
  await expect(page.locator('#legend')).toContainText(/This wall\s*The loop/);
  expect((await app.find(ROUTE)).count).toBeGreaterThan(500);
  await app.click('#show-code');
  await expect(page.locator('#code [aria-current]')).toContainText('in one set, keep it');
  await app.click('#code >> text=merge their sets');
  await expect(page.locator('#code [aria-current]')).toContainText('merge their sets');
  await expect(page.locator('#narration')).toContainText('Nothing joined');
  await expect(page.locator('#code-store')).toHaveText(/^Sets: \d+$/);
  await app.click('#finish');
  await expect(page.locator('#narration')).toBeHidden();
});
