import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { INK, expect, mazewright, test } from './support.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test('Share copies a link that plays, says so, and offers the others', async ({ app, page, context }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.sent = url)));
  await app.open(`seed=${encodeURIComponent('"><b>')}&t=end`);
  await page.click('#share');
  await expect(page.locator('#shared-kind')).toHaveText('It plays the carving from the start.');
  const playing = await clipboard(page);
  expect(playing).toMatch(/view=carve$/);
  await page.click('#share-others >> text=Finished');
  await expect(page.locator('#shared-kind')).toContainText('finished maze');
  expect(await clipboard(page)).toBe(`${playing}&t=end`);
  await page.click('#share-others >> text=Embed code');
  await expect(page.locator('#toast')).toHaveText('Code copied');
  // The page's own security policy would refuse the code's style.
  const host = await context.newPage();
  const source = await host.evaluate((code) => new DOMParser().parseFromString(code, 'text/html').querySelector('iframe').src, await clipboard(page));
  await host.close();
  expect(source).toBe(`${playing}&embed=1`);
  await page.click('#share-others >> text=Send');
  expect(await page.evaluate(() => window.sent)).toBe(`${playing}&t=end`);
  await page.press('#shuffle', 'Enter');
  await expect(page.locator('#shared')).toBeHidden();
});

test('the one-file page says that its link works only here', async ({ page }) => {
  await page.goto(`${pathToFileURL(resolve('packages/mazewright.html'))}?t=end`);
  await expect(page.locator('body')).toHaveAttribute('data-state', 'done');
  await page.click('#share');
  await expect(page.locator('#shared-kind')).toContainText('works only on this computer');
});

test('the preview is a picture of ours that the site serves', async ({ app, page }) => {
  await app.open('t=end');
  const response = await page.request.get(new URL(await page.getAttribute('[property="og:image"]', 'content'), app.url).href);
  expect(await response.body()).toEqual(readFileSync('www/preview.png'));
  expect([16, 20].map((at) => readFileSync('www/preview.png').readUInt32BE(at))).toEqual([1200, 630]);
});

test('a link that was cut gets a notice, and paste takes only our links', async ({ app, page }) => {
  await app.open('v=1&grid=square&w=9&h=9&algo=prim&se');
  await expect(page.locator('#notice')).toContainText('cut short');
  await app.give('paste', `${app.url}?algorithm=kruskal&w=5&h=4&t=end`);
  await expect(page.locator('#caption-title')).toHaveText('Kruskal');
  const link = await app.link();
  await app.give('paste', 'https://video.test/watch?v=1&t=5');
  await expect(page.locator('#notice')).toContainText('not a link to a maze');
  expect(await app.link()).toBe(link);
});

for (const [width, height, least] of [[560, 315, 270], [300, 150, 110]]) {
  test(`an embed at ${width} x ${height} has its name, its legend, a way out and a readable maze`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open('seed=7&algo=wilson&t=90&embed=1');
    await expect(page.locator('#embed-name')).toContainText('Wilson');
    for (const part of ['#maze', '#embed-name', '#legend li:last-child', '#play', '#full-page']) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    expect((await app.find(INK)).height).toBeGreaterThan(least);
    const [full] = await Promise.all([page.waitForEvent('popup'), page.click('#full-page')]);
    await expect(full.locator('#share')).toBeVisible();
    expect(full.url()).toMatch(/algo=wilson&seed=7.*t=90/);
  });
}

test('in a sandboxed frame the page works, or names the permission that it lacks', async ({ page, site }) => {
  const host = createServer((request, response) => {
    const [sandbox, query] = decodeURIComponent(request.url.slice(1)).split('|');
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<iframe sandbox="${sandbox}" width="1100" height="650" src="${site}?seed=1&t=end&${query}"></iframe>`);
  });
  await new Promise((done) => host.listen(0, '127.0.0.1', done));
  const frame = page.frameLocator('iframe');
  const open = (sandbox, query = '') => page.goto(`http://127.0.0.1:${host.address().port}/${encodeURIComponent(`${sandbox}|${query}`)}`);
  const exportIt = async () => {
    await expect(frame.locator('body')).toHaveAttribute('data-state', 'done');
    await frame.locator('#export').click();
    await frame.locator('#download').click();
  };
  try {
    await open('');
    await expect(frame.locator('noscript p')).toContainText('allow-scripts');
    await open('allow-scripts');
    await expect(frame.locator('#notice')).toContainText('allow-same-origin');
    await open('allow-scripts allow-same-origin');
    await exportIt();
    await expect(frame.locator('#export-result')).toHaveText(/^Made .*allow-downloads/);
    await open('allow-scripts allow-same-origin allow-downloads');
    await Promise.all([page.waitForEvent('download'), exportIt()]);
    await open('allow-scripts allow-same-origin', 'embed=1');
    await expect(frame.locator('body')).toHaveAttribute('data-state', 'done');
    await frame.locator('#full-page').click();
    await expect(frame.locator('#notice')).toContainText('allow-popups');
  } finally {
    host.close().closeAllConnections();
  }
});

test('embed code fits its container', async ({ app, page, context }) => {
  await app.open('seed=1&t=end');
  await page.click('#share');
  await page.click('#share-others >> text=Embed code');
  await expect(page.locator('#toast')).toHaveText('Code copied');
  const code = await clipboard(page);
  const host = await context.newPage();
  for (const [width, height] of [[320, 315], [960, 540]]) {
    await host.setContent(`<div style="width: ${width}px">${code}</div>`);
    expect(await host.locator('iframe').boundingBox()).toMatchObject({ width, height });
  }
});

test('a run too long for a link is shared as a file with its steps', async ({ app, page }) => {
  const run = JSON.parse(mazewright('--from', 'seed=1&w=90&h=90&algo=wilson', '-f', 'steps'));
  const own = { mazewright: 1, grid: 'square', width: 90, height: 90, start: 5, goal: 700, steps: run.steps };
  await app.open('seed=1&t=end');
  await app.give('paste', JSON.stringify(own));
  await expect.poll(() => app.number('stat-cells')).toBe(8100);
  await page.click('#share');
  expect(JSON.parse((await app.download('#link-file')).bytes)).toMatchObject(own);
});
