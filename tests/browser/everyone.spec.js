import AxeBuilder from '@axe-core/playwright';
import { PHONE, expect, test } from './support.js';

const VIEWS = ['t=99&show=code,tree', 'lesson=11&solvers=astar&t=9', 'view=race&t=500', 'view=solve&solver=wall-follower&t=9', 'view=play&grid=hex', 'view=lab&lab=census-2', 'view=lab&lab=textures&w=4&h=4', 'view=lab&lab=grain', 'embed=1&t=end', 'w=x&t=end', 'view=gallery'];
const PANELS = ['maze', 'look', 'details'];

const unfold = (page) => page.$$eval('details', (all) => all.forEach((details) => (details.open = true)));

// The page has no frames, so axe needs no second page to gather its results in.
async function expectAccessible(page, where) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(', ')}`), where).toEqual([]);
}

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in any view or dialog, in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    for (const view of VIEWS) {
      await app.open(`seed=1&${view}`);
      await unfold(page);
      await expectAccessible(page, view);
    }
    for (const [view, button] of [...PANELS.map((panel) => ['', `open-${panel}`]), ['', 'fullscreen'], ['', 'paint'], ['', 'edit'], ['view=play', 'give-up'], ['', 'guide'], ['', 'open'], ['', 'export'], ['', 'keys'], ['view=race', 'series']]) {
      await app.open(`seed=1&t=end&${view}`);
      await unfold(page);
      await app.click(`#${button}`);
      await expectAccessible(page, button);
    }
  });
}

test('the sliders, the transport and the stats are in sight at 1280 x 720', async ({ app, page }) => {
  await app.open('seed=1&algo=eller&grid=polar&mask=ring&items=3&show=solution,dead-ends,corridor,flood&t=50');
  for (const id of ['size', 'algorithm', 'mix', 'braid', 'play', 'timeline', 'speed', 'lead']) {
    await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 1 });
  }
});

test('the four sliders, the keys of a quest and large pseudocode are in sight', async ({ app, page }) => {
  for (const [width, height, link, selectors] of [
    [390, 844, 't=end', ['#algorithm', '#size', '#mix', '#braid']],
    [360, 640, 'view=play&mode=quest&levels=3&w=8&h=8', ['#pad']],
    [1280, 720, 'algo=wilson&show=code&t=60&present=1', ['#code', '#code-store', '#narration']],
    [1280, 720, 'view=solve&solver=tremaux&show=code&t=60&present=1', ['#code', '#narration']],
  ]) {
    await page.setViewportSize({ width, height });
    await app.open(`seed=1&${link}`);
    const floor = width < 700 ? (await page.locator('.tabs').boundingBox()).y : height;
    for (const selector of selectors) {
      await expect(page.locator(selector)).toBeInViewport({ ratio: 0.99 });
      const box = await page.locator(selector).boundingBox();
      expect(box.y + box.height, selector).toBeLessThanOrEqual(floor);
    }
  }
});

test('no view spills sideways, from a small phone to a large screen', async ({ app, page }) => {
  for (const view of VIEWS) {
    await app.open(`seed=1&${view}`);
    await unfold(page);
    // 640 x 360 is 1280 x 720 at 200% zoom.
    for (const [width, height] of [[3840, 2160], [820, 1180], [640, 360], [320, 568]]) {
      await page.setViewportSize({ width, height });
      const spills = () => page.$$eval('html, header, .tabs, .controls, .dock, .side', (all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.className || it.tagName));
      await expect.poll(spills, { message: `${view} at ${width}`, timeout: 3000 }).toEqual([]);
    }
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const [width, height] of [[390, 664], [740, 360]]) {
    test(`the maze stays in sight of its controls at ${width} x ${height}`, async ({ app, page }) => {
      await page.setViewportSize({ width, height });
      await app.open('seed=1&t=end');
      for (const id of ['algorithm', 'braid', 'show-flood', 'size']) {
        await app.reveal(`#${id}`);
        await page.locator(`#${id}`).tap();
        await expect(page.locator('#maze')).toBeInViewport({ ratio: 0.99 });
      }
    });
  }

  test('everything that can be pressed is 44 px or more', async ({ app, page }) => {
    for (const [view, button] of [...VIEWS.map((it) => [it]), ['', '#export'], ...PANELS.map((panel) => ['', `#open-${panel}`])]) {
      await app.open(`seed=1&${view}`);
      await unfold(page);
      if (button) await page.click(button);
      const small = await page.$$eval('button, select, summary, label.check, input:not([type=checkbox])', (all) =>
        all.filter((it) => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 44).map((it) => it.outerHTML));
      expect(small, view).toEqual([]);
    }
  });
});

test('the keyboard works the transport and lists its shortcuts', async ({ app, page }) => {
  await app.open('seed=1&t=10');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
  await expect.poll(() => app.number('stat-steps')).toBe(11);
  await page.keyboard.press('Space');
  await app.reach('playing');
  for (const key of ['f', ']']) await page.keyboard.press(key);
  await app.reach('done');
  await expect(page.locator('#caption-title')).toHaveText('Growing tree');
  await app.reveal('#seed');
  await page.locator('#seed').pressSequentially('n f');
  await expect(page.locator('#seed')).toHaveValue('n f1');
  await page.press('#maze', '?');
  await expect(page.locator('#keys-dialog')).toBeVisible();
});

test('a button that hides itself hands the focus to the maze', async ({ app, page }) => {
  await app.open('seed=1&view=play');
  await app.click('#give-up');
  await page.press('#summary [name=shuffle]', 'Enter');
  await expect(page.locator('#maze')).toBeFocused();
});

test('reduced motion opens on a finished maze, which is announced', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open('seed=1');
  expect(await page.getAttribute('body', 'data-state')).toBe('done');
  await expect(page.locator('#announcer')).toContainText(`256 cells, ${await app.number('stat-dead-ends')} dead ends`);
});

test('a panel takes the focus, and Escape gives it back to its button', async ({ app, page }) => {
  await app.open('seed=1&t=end');
  await page.press('#open-look', 'Enter');
  await expect(page.locator('#open-look')).toHaveAttribute('aria-expanded', 'true');
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await app.link()).toContain('look=ribbons');
  await page.keyboard.press('Escape');
  await expect(page.locator('#look-panel')).toBeHidden();
  await expect(page.locator('#open-look')).toBeFocused();
});

test('while walls are edited, Space changes a wall whichever control was last clicked', async ({ app, page }) => {
  await app.open('seed=1&grid=hex&t=end');
  await app.click('#edit');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  for (const control of ['#show-tree', '#open-details']) {
    await app.click(control);
    const before = await app.link();
    await page.keyboard.press('Space');
    await app.settle();
    expect(new URLSearchParams(await app.link()).get('maze')).not.toBe(new URLSearchParams(before).get('maze'));
  }
  await expect(page.locator('#show-tree')).toBeChecked();
});
