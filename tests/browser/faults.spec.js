import { expect, test } from './support.js';

test('a module that fails to load leaves a message and the link', async ({ page, site }) => {
  await page.route('**/page_bg.wasm', (route) => route.abort());
  await page.goto(`${site}?seed=keep`);
  await expect(page.locator('body')).toHaveAttribute('data-state', 'error');
  await expect(page.locator('#notice')).toContainText('could not start');
  expect(page.url()).toContain('seed=keep');
});

test('a failure in a frame stops the page with a message, and keeps the link', async ({ page, site }) => {
  await page.goto(`${site}?seed=keep`);
  await expect(page).toHaveURL(/v=1/);
  await page.evaluate(() => (CanvasRenderingContext2D.prototype.fillRect = () => undefined.fails));
  await expect(page.locator('body')).toHaveAttribute('data-state', 'error');
  await expect(page.locator('#notice')).toContainText('reload');
  expect(page.url()).toContain('seed=keep');
});

test('a refused clipboard and history break nothing', async ({ app, page }) => {
  await page.addInitScript(() => {
    History.prototype.pushState = History.prototype.replaceState = Clipboard.prototype.writeText = () => {
      throw new DOMException('refused', 'SecurityError');
    };
  });
  await app.open('seed=1&t=end');
  await app.click('#view-race');
  await page.click('#share');
  await expect(page.locator('#link-text')).toHaveValue(/seed=1&.*view=race/);
  await expect(page.locator('#link-text')).toBeFocused();
});

test('the security policy refuses an inline script', async ({ page, site }) => {
  await page.goto(site);
  await expect(page.addScriptTag({ content: 'window.ran = true' })).rejects.toThrow(/Content Security Policy/);
});

/** Makes seeded random moves in the page, a frame apart on average. */
async function flail([seed, moves]) {
  /* oxlint-disable unicorn/consistent-function-scoping -- only this function is sent to the page */
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const pick = (list) => list[below(list.length)];
  const live = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility() && !it.matches(':disabled'));
  const send = (target, ...types) => types.forEach((type) => target.dispatchEvent(new Event(type, { bubbles: true })));
  const [maze, { visit }] = [document.getElementById('maze'), await import(document.querySelector('[rel=modulepreload]').href)];
  const spot = () => ({ clientX: maze.getBoundingClientRect().x + below(700), clientY: 100 + below(600), pointerId: below(3) });
  const junk = ['', '0', '1', '2', '3', '7', '40', '-1', '1e9', '99999999999', 'NaN', '<b>', '%', '0-0', '5-900', 'end', 'hex', 'polar', 'triangle', 'upsilon', 'torus', 'mobius', 'race', 'play', 'lab', 'solve', 'chartres', 'unicursal', 'star', 'py_maze', 'voronoi', 'cube', 'sphere', 'across', 'random', 'open', 'net', 'heart', 'square.2.2.', 'square.2.1.A~AABA~B'];
  const keys = ['v', 'grid', 'w', 'h', 'algo', 'seed', 'mix', 'braid', 'items', 'ends', 'mask', 'compat', 'weave', 'levels', 'wrap', 'route', 'rooms', 'prune', 'obstacles', 'terrain', 'maze', 'view', 'vs', 'solver', 'show', 't'];
  // A move is cancelled if the page writes an entry meanwhile.
  const travel = async ({ committed, finished }) => (await Promise.allSettled([committed, finished]))[1].status === 'fulfilled';
  let backs = 0;
  const actions = [
    ...Array(4).fill(() => pick(live('button[name]:not([data-opens]), input[type=checkbox]'))?.click()),
    ...Array(2).fill(() => {
      const slider = pick(live('input[type=range]'));
      if (slider) send(Object.assign(slider, { value: below(slider.id === 'size' ? 30 : Number(slider.max) + 1) }), 'input', 'change');
    }),
    () => live('input[type=text], select').filter(() => below(8) === 0).forEach((field) => send(Object.assign(field, { value: field.options ? pick(field.options).value : pick(junk) }), 'input', 'change')),
    () => document.body.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, shiftKey: below(5) === 0, key: pick([...'wasdqezchrgfnuj[]+-0 ', 'ArrowLeft', 'ArrowRight', 'Escape']) })),
    () => ['pointerdown', 'pointermove', 'pointermove', 'pointerup'].forEach((type) => maze.dispatchEvent(new PointerEvent(type, spot()))),
    () => maze.dispatchEvent(new WheelEvent('wheel', { ...spot(), deltaY: below(1000) - 500 })),
    () => below(4) || visit(`seed=1&${Array.from({ length: 6 }, () => `${pick(keys)}=${pick(junk)}`).join('&')}`),
    () => navigation.canGoBack && travel(navigation.back()).then((hasGone) => (backs += Number(hasGone))),
    () => navigation.canGoForward && travel(navigation.forward()),
  ];
  document.querySelectorAll('details').forEach((details) => (details.open = true));
  for (let move = 0; move < moves; move++) {
    await pick(actions)();
    if (below(3) === 0) await new Promise(requestAnimationFrame);
  }
  return backs;
}

for (const seed of [1, 2]) {
  test(`two thousand random moves, with Back and Forward, leave a working page (seed ${seed})`, async ({ app, page }) => {
    await app.open('seed=1');
    const files = ['+--+\n|  |\n+--+', '*****\n*   *\n*****', '{"py_maze": 1, "grid": [[]]}', '\0\0\u0001', 'type octile\nheight 99999\nwidth 99999\nmap\n.'];
    for (let round = 0; round < 10; round++) {
      await page.setViewportSize({ width: [1280, 330, 900, 1500][round % 4], height: [720, 300, 1000][round % 3] });
      await app.give('drop', Buffer.from(files[round % files.length]));
      expect(await page.evaluate(flail, [seed * 1000 + round, 200])).toBeGreaterThan(0);
      await app.settle();
      expect(await page.getAttribute('body', 'data-state'), await page.innerText('#notice')).not.toBe('error');
    }
    await app.give('paste', `${app.url}?v=1&seed=1&w=5&h=4&t=end`);
    await app.reach('done');
    expect(await app.stats()).toMatchObject({ cells: 20, loops: 0 });
  });
}

test('a canvas whose context is lost and restored is painted again', async ({ app, page }) => {
  await app.open('seed=1&view=race&t=end');
  const pictures = () => page.$$eval('#maze, #chart', (all) => all.map((canvas) => canvas.toDataURL()));
  const before = await pictures();
  await page.waitForTimeout(1500);
  await page.$$eval('#maze, #chart', (all) => all.forEach((canvas) => canvas.getContext('2d').reset()));
  expect(await pictures()).not.toContainEqual(before[0]);
  await page.dispatchEvent('#maze', 'contextrestored');
  await expect.poll(async () => String(await pictures()) === String(before)).toBe(true);
});

for (const [browser, most, how] of [['Safari', 100, 'throws'], ['a stricter browser', 10, 'ignores']]) {
  test(`the address keeps up with 130 quick seeds where ${browser} ${how} past its limit`, async ({ app, page }) => {
    await page.addInitScript(([limit, throws]) => {
      const writes = [];
      for (const name of ['pushState', 'replaceState']) {
        const write = history[name].bind(history);
        history[name] = (...values) => {
          if (writes.filter((then) => Date.now() - then < (throws ? 30_000 : 8000)).length < limit) return writes.push(Date.now()) && write(...values);
          if (throws) throw new DOMException('too many', 'SecurityError');
          return undefined;
        };
      }
    }, [most, how === 'throws']);
    await app.open('seed=1&w=4&h=4&t=end');
    for (let press = 0; press < 130; press++) await page.keyboard.press('n', { delay: 17 });
    await app.settle();
    await expect.poll(() => page.evaluate(() => location.search), { timeout: how === 'throws' ? 5000 : 20_000 }).toBe(`?${await app.link()}`);
  });
}
