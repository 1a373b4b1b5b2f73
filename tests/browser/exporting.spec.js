import { expect, mazewright, test } from './support.js';

const PROBLEM = '#export-problem';

/** The preview's SVG, once it is drawn. */
async function previewed(page) {
  await expect(page.locator('#preview')).toHaveAttribute('aria-busy', 'false');
  return page.evaluate(() => window.blobs.get(document.getElementById('preview-picture').src).text());
}

/** Keeps each blob by its address, since the security policy forbids fetching it, and the options of each job. */
test.beforeEach(({ page }) => page.addInitScript(() => {
  const [create, post] = [URL.createObjectURL, Worker.prototype.postMessage];
  [window.blobs, window.jobs] = [new Map(), []];
  URL.createObjectURL = (blob) => {
    const address = create(blob);
    window.blobs.set(address, blob);
    return address;
  };
  Worker.prototype.postMessage = function (...values) {
    window.jobs.push(values[0].job?.options);
    post.apply(this, values);
  };
}));

async function openExport(app, query, format = 'pdf') {
  await app.open(query);
  await app.page.click('#export');
  await app.page.check(`[name=format][value=${format}]`);
}

/** Stalls or spoils the requests for a module. `mend` lets later ones through, and `release` the stalled ones too. */
async function hinder(page, name, how) {
  const held = [];
  let isMended = false;
  await page.route(`**/${name}_bg.wasm`, (route) => {
    if (isMended) return route.continue();
    return how === 'stalls' ? void held.push(route) : route.fulfill({ contentType: 'application/wasm', body: 'cut short' });
  });
  const mend = () => (isMended = true);
  return { held, mend, release: () => mend() && Promise.all(held.map((route) => route.continue().catch(() => {}))) };
}

test('a PDF leaves the game as it was', async ({ app, page }) => {
  await app.open('seed=1&view=play');
  const fresh = await app.picture();
  for (const key of 'wasdsdwa') await page.keyboard.press(key);
  await app.settle();
  expect(await app.picture()).not.toBe(fresh);
  const state = async () => [await app.link(), await app.stats(), await page.evaluate(() => history.length)];
  const before = await state();
  await page.click('#export');
  expect(String((await app.download('#download')).bytes)).toContain('ends=across');
  await expect(page.locator('#export-result')).toContainText('Saved');
  await app.settle();
  expect(await state()).toEqual(before);
});

test('an export that finishes late is of its own maze, and leaves the next one alone', async ({ app, page }) => {
  const kit = await hinder(page, 'kit', 'stalls');
  await openExport(app, 'seed=first&t=end');
  await page.click('#download');
  await page.keyboard.press('Escape');
  await app.give('paste', `${app.url}?v=1&seed=second&t=end`);
  await app.reach('done');
  const link = await app.link();
  const [download] = await Promise.all([page.waitForEvent('download'), kit.release()]);
  expect(download.suggestedFilename()).toContain('first');
  await expect(page.locator('#export-progress')).toHaveAttribute('hidden');
  expect(await app.link()).toBe(link);
});

for (const [how, words] of [['stalls', /slow to load/], ['fails', /not (be )?loaded/i]]) {
  for (const name of ['lab', 'series']) {
    test(`the ${name} offers another try when its module ${how}`, async ({ app, page }) => {
      const lab = await hinder(page, 'lab', how);
      await page.goto(`${app.url}?seed=1&w=5&h=5&view=${name === 'lab' ? 'lab' : 'race&t=end'}`);
      if (name === 'series') {
        await app.reach('done');
        await page.dispatchEvent('#series', 'click');
      }
      if (how === 'stalls') await expect(page.locator(`#${name}-loading`)).toHaveText('Loading…', { useInnerText: true });
      else await expect(page.locator('#notice')).toContainText('could not be loaded');
      await expect(page.locator(`#${name}-loading-text`)).toHaveText(words);
      lab.mend();
      await page.click(`#${name}-retry`);
      await expect(page.locator(`#${name}-count`)).toContainText('mazes');
      await expect(page.locator(`#${name}-loading`)).toBeHidden();
      await expect(page.locator('#notice')).toBeEmpty();
    });
  }

  test(`the preview offers another try when its module ${how}`, async ({ app, page }) => {
    const kit = await hinder(page, 'kit', how);
    await openExport(app, 'seed=1&t=end');
    if (how === 'stalls') await expect(page.locator('#preview-note')).toHaveText('Loading the preview…');
    await expect(page.locator(PROBLEM)).toHaveText(words);
    kit.mend();
    await page.click('#export-retry');
    await expect(page.locator('#preview-picture')).toBeVisible();
    for (const part of [PROBLEM, '#preview-note']) await expect(page.locator(part)).toBeEmpty();
    await expect(page.locator('#export-retry')).toBeHidden();
    await expect(page.locator('#download')).toBeFocused();
  });

  test(`a download offers another try when its module ${how}`, async ({ app, page }) => {
    const kit = await hinder(page, 'kit', how);
    await openExport(app, 'seed=1&t=end', 'json');
    await page.click('#download');
    await expect(page.locator(PROBLEM)).toHaveText(words);
    kit.mend();
    expect((await app.download('#export-retry')).name).toMatch(/\.json$/);
    await expect(page.locator('#export-result')).toContainText('Saved');
    await expect(page.locator(PROBLEM)).toBeEmpty();
  });

  test(`the notice about a dropped file goes once the module that ${how} has loaded`, async ({ app, page }) => {
    const kit = await hinder(page, 'kit', how);
    await app.open('seed=1&t=end');
    await app.give('drop', Buffer.from(mazewright('--from', 'seed=2', '-f', 'json')));
    await expect(page.locator('#notice')).toHaveText(words);
    await kit.release();
    if (how === 'fails') await page.click('#export');
    await expect(page.locator('#notice')).not.toHaveText(/The part of|Reading/);
  });
}

test('a slow module that does arrive takes back the offer of another try', async ({ app, page }) => {
  const kit = await hinder(page, 'kit', 'stalls');
  await openExport(app, 'seed=1&t=end');
  await expect(page.locator('#export-retry')).toBeVisible();
  await kit.release();
  await expect(page.locator('#preview-picture')).toBeVisible();
  await expect(page.locator('#export-retry')).toBeHidden();
  await expect(page.locator(PROBLEM)).toBeEmpty();
});

test('a wrong font can be removed', async ({ app, page }) => {
  await openExport(app, 'seed=1&t=end');
  await page.click('#export-words summary');
  await expect(page.locator('#remove-font')).toBeHidden();
  await page.setInputFiles('[name=font]', { name: 'mine.ttf', mimeType: 'font/ttf', buffer: Buffer.from('no font') });
  await expect(page.locator(PROBLEM)).toContainText('TrueType');
  await page.click('#remove-font');
  await expect(page.locator('#remove-font')).toBeHidden();
  await expect(page.locator(PROBLEM)).toBeEmpty();
  expect((await app.download('#download')).name).toMatch(/\.pdf$/);
});

test('the preview and the options follow a drop, a paste and Back', async ({ app, page }) => {
  await openExport(app, 'seed=first&t=end', 'svg');
  expect(await previewed(page)).toContain('seed=first');
  await app.give('drop', Buffer.from(mazewright('--from', 'seed=dropped', '-f', 'json')));
  await expect.poll(() => previewed(page)).toContain('seed=dropped');
  await app.give('paste', `${app.url}?v=1&seed=pasted&show=flood&t=end`);
  await expect.poll(() => previewed(page)).toContain('seed=pasted');
  await expect(page.locator('#as-shown')).toBeVisible();
  await page.goBack();
  await expect.poll(() => previewed(page)).toContain('seed=dropped');
});

test('a preview with no background asks for one that shows its walls', async ({ app, page }) => {
  const expectBackdrop = (value) => expect(page.locator('#preview[aria-busy=false]')).toHaveAttribute('data-backdrop', value);
  await page.emulateMedia({ colorScheme: 'dark' });
  await openExport(app, 'seed=1&t=end', 'svg');
  await expectBackdrop('');
  await page.check('[name=outline]');
  await expectBackdrop('light');
  await page.check('[value=png]');
  await page.check('[name=transparent]');
  await page.fill('[name=ink]', '#ffee88');
  await expectBackdrop('dark');
  await page.check('[value=stl]');
  await expectBackdrop('light');
});

test('the box for the solution starts as the screen is, and alone decides', async ({ app, page }) => {
  const box = page.locator('#export-form [name=solution]');
  const drawn = async () => /id="(solution|route)/.test(String((await app.download('#download')).bytes));
  for (const show of ['solution', 'solution,flood']) {
    await openExport(app, `seed=1&show=${show}&t=end`, 'svg');
    await expect(box).toBeChecked();
    expect(await drawn()).toBe(true);
    await box.uncheck();
    expect(await drawn()).toBe(false);
  }
  await page.keyboard.press('Escape');
  await page.click('#export');
  await expect(box).toBeChecked();
  await app.give('paste', `${app.url}?v=1&seed=1&view=solve&t=end`);
  await expect(box).toBeHidden();
  await page.uncheck('#as-shown');
  await expect(box).toBeVisible();
  expect(await drawn()).toBe(false);
});

test('options that clash are not offered together', async ({ app, page }) => {
  await openExport(app, 'seed=1&show=flood&t=end', 'png');
  await page.fill('#export-form [name=size]', '300');
  await page.check('#export-form [name=inset]');
  await page.fill('[name=tile]', '4');
  for (const field of ['#as-shown', '[name=size]', '[name=inset]']) await expect(page.locator(`#export-form ${field}`)).toBeHidden();
  expect((await app.download('#download')).bytes.readUInt32BE(16)).toBe(33 * 4);
  await page.check('[value=svg]');
  await page.check('[name=outline]');
  await expect(page.locator('[name=kerf]')).toBeHidden();
  await page.fill('[name=cell]', '10mm');
  await page.fill('[name=kerf]', '0.2mm');
  expect(String((await app.download('#download')).bytes)).toMatch(/width="[\d.]+mm"/);
  await page.fill('[name=cell]', '');
  expect(String((await app.download('#download')).bytes)).toContain('width="300"');
});

test('a refusal names a field by its label', async ({ app, page }) => {
  await openExport(app, 'seed=1&show=flood&t=end');
  await page.selectOption('[name=page]', '');
  await page.fill('#trim', 'huge');
  await expect(page.locator(PROBLEM)).toContainText('“Trim size”: ');
  await page.check('[value=svg]');
  await page.fill('[name=cell]', 'wide');
  await expect(page.locator(PROBLEM)).toContainText('“Real size of a cell”: ');
  // The core takes minutes to find that a race is too long, so this worker says so at once.
  await page.route('**/kit-worker.js', (route) => route.fulfill({ contentType: 'text/javascript', body: 'postMessage({ error: "view: the race is too long to draw" })' }));
  await page.fill('[name=cell]', '');
  await expect(page.locator(PROBLEM)).toHaveText('“In the look, overlays and step on screen”: the race is too long to draw');
});

test('a PDF is asked for as on screen only when its box is checked', async ({ app, page }) => {
  const box = page.locator('#pdf-as-shown');
  const viewSent = async () => {
    await previewed(page);
    return new URLSearchParams(await page.evaluate(() => window.jobs.at(-1))).get('view');
  };
  await openExport(app, 'seed=1&t=end');
  await expect(box).toBeHidden();
  await openExport(app, 'seed=1&show=flood&t=end');
  await expect(box).not.toBeChecked();
  expect(await viewSent()).toBeNull();
  await box.check();
  expect(await viewSent()).toContain('show=flood');
  await page.check('[value=book]');
  await expect(box).toBeHidden();
  expect(await viewSent()).toBeNull();
});
