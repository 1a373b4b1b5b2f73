// Playwright drives only its own build of Firefox; Puppeteer drives the one that people have.

import { launch } from 'puppeteer-core';
import { expect, mazeOf, test } from './support.js';

test('the main path works in Firefox', async ({ site }, testInfo) => {
  test.skip(!process.env.FIREFOX, 'Firefox is not installed; set FIREFOX to its path');
  const extraPrefsFirefox = { 'browser.download.folderList': 2, 'browser.download.dir': testInfo.outputDir };
  await inPage(await launch({ browser: 'firefox', executablePath: process.env.FIREFOX, extraPrefsFirefox }), async (page) => {
    const reach = (state) => page.waitForSelector(`body[data-state=${state}]`, { timeout: 90_000 });
    const texts = (selector) => page.$$eval(selector, (all) => all.map((it) => it.textContent));
    await page.goto(`${site}?seed=2026`);
    await reach('playing');
    await page.click('#finish');
    await reach('done');
    const picture = () => page.$eval('#maze', (canvas) => canvas.toDataURL());
    const perfect = await picture();

    const box = await (await page.$('#braid')).boundingBox();
    await page.mouse.move(box.x + 8, box.y + box.height / 2);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width, box.y + box.height / 2, { steps: 5 });
    await page.mouse.up();
    await reach('done');
    const { loops, solution } = mazeOf('seed=2026&braid=100').stats;
    expect(await texts('#stat-solution, #stat-loops')).toEqual([solution, loops].map(String));
    expect(await picture()).not.toBe(perfect);
    await expect.poll(() => page.evaluate(() => location.search)).toContain('braid=100');

    await page.click('#view-race');
    await page.click('#finish');
    await expect.poll(() => texts('.lane em')).toEqual(['2nd', '1st']);
    await page.click('#export');
    await page.click('#download');
    await expect.poll(async () => String(await texts('#export-result'))).toMatch(/^Saved .*\.pdf$/);
  });
});

/** Gives a page of the browser to `visit`, expects no error from it, and closes the browser. */
async function inPage(browser, visit) {
  const errors = [];
  try {
    const page = await browser.newPage();
    page.on('pageerror', (error) => errors.push(String(error)));
    await page.setViewport({ width: 1280, height: 720 });
    await visit(page);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
}
