// No control is dead: each one that can be seen and used changes what the page shows, or the file that it saves.

import { createHash } from 'node:crypto';
import { expect, test } from './support.js';

const MAZE = 'seed=owl&w=7&h=6&algo=sidewinder&ends=corners&items=2';

/** Uses each control, or each suspect, from a fresh start. Gives the number of controls, and those that changed nothing. */
async function tryControls([query, prelude, suspects]) {
  /* oxlint-disable unicorn/consistent-function-scoping -- only this function is sent to the page */
  const { visit, control } = await import(document.querySelector('[rel=modulepreload]').href);
  const all = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const frame = () => new Promise(requestAnimationFrame);
  const study = () => (document.body.dataset.view === 'lab' ? document.body.dataset.study : '');
  // A control that opens another experiment has changed the page, however long that takes to finish.
  const settle = async (left) => {
    const hasLeft = () => left !== undefined && study() && study() !== left;
    do await frame();
    while (document.body.dataset.state === 'working' && !hasLeft());
    await frame();
  };
  // A file that is saved or asked for is a change too.
  let files = 0;
  HTMLAnchorElement.prototype.click = () => files++;
  document.querySelectorAll('[type=file]').forEach((input) => (input.click = () => files++));
  const shown = () => JSON.stringify([
    files,
    all('canvas').map((canvas) => canvas.toDataURL()),
    [...document.querySelectorAll('.stage, .transport, .story, .lead, .game, .view-panel, #stats, #effort, #notice, #toast, #term, dialog[open]')].map((part) => part.innerText),
    all('#textures [aria-current=true]').map((row) => row.innerText),
    document.body.dataset.state,
    document.body.dataset.full,
    all('.panel').map((panel) => panel.id),
  ]);
  const start = async (panel) => {
    document.querySelectorAll('dialog').forEach((dialog) => dialog.close());
    document.querySelectorAll('details').forEach((details) => (details.open = true));
    if (document.body.dataset.full === 'true') document.getElementById('fullscreen').click();
    document.querySelector('[data-closes-panel]').click();
    if (panel) document.getElementById(`open-${panel}`).click();
    document.body.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
    document.body.click();
    document.activeElement.blur();
    visit(query);
    control('speed', '50');
    control('run-on', '');
    await settle();
    for (const [name, value] of prelude) {
      control(name, value);
      await settle();
    }
    return all(`${panel ? '.panel' : 'body'} :is(button, input, select)`).filter((it) => !it.matches(':disabled, [aria-disabled=true], [aria-pressed=true]'));
  };
  const nameOf = (it) => it.id || `${it.name}=${it.value}`;
  const use = (it) => {
    if (it.matches('button, [type=checkbox]')) return it.click();
    if (it.type === 'range') it.value = Number(it.value) + (it.max === '100' ? 45 : Number(it.value) < 4 ? 3 : -3);
    else if (it.options) it.selectedIndex = (it.selectedIndex + 2) % it.options.length;
    else it.value = it.id === 'word' ? 'I' : '4';
    for (const type of ['input', 'change']) it.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const [names, dead] = [[], []];
  for (const panel of ['', 'maze', 'look', 'details']) names.push(...(await start(panel)).map((it) => [panel, nameOf(it)]));
  for (const [panel, name] of suspects ?? names) {
    const it = (await start(panel)).find((other) => nameOf(other) === name);
    // Running on shows in the next move, so that is made with it and without.
    const look = async () => (it.id === 'run-on' && (control('restart', ''), control('go', 'd'), await settle()), shown());
    const [before, left] = [await look(), study()];
    use(it);
    await settle(left);
    if (it.matches('[data-share], #wallpaper')) await new Promise((resolve) => setTimeout(resolve, 300));
    if ((await look()) === before) dead.push([panel, name]);
  }
  return { count: names.length, dead };
}

// What a control changes may show only part of the way through a run, or only at its end.
for (const [view, query, preludes] of [
  ['carve', '&t=end', [[], [['timeline', '20']]]],
  ['race', '&view=race&t=end', [[], [['timeline', '20']]]],
  ['solve', '&view=solve&solver=wall-follower&t=end', [[], [['timeline', '3']]]],
  ['a race of solvers', '&view=solve&solvers=wall-follower&t=end', [[], [['timeline', '3']]]],
  ['the wall editor', '&show=tree&t=end', [[['edit', '1']]]],
  ['play', '&view=play', [[['go', 'd']]]],
  ['paint', '&mask=diamond', [[['paint', '1']]]],
  ['a labyrinth', '&algo=classical&items=0&t=end', [[], [['timeline', '5']]]],
  ['census', '&view=lab&lab=census-2', [[]]],
  ['textures', '&w=5&h=5&view=lab&lab=textures', [[]]],
  ['grain', '&w=5&h=5&view=lab&lab=grain', [[]]],
]) {
  test(`every control in ${view} changes something`, async ({ app, page }) => {
    await page.setViewportSize({ width: 1100, height: 600 });
    await app.open(MAZE + query);
    let suspects = null;
    for (const prelude of preludes) {
      const { count, dead } = await page.evaluate(tryControls, [MAZE + query, prelude, suspects]);
      expect(count).toBeGreaterThan(30);
      suspects = dead;
    }
    expect(suspects).toEqual([]);
  });
}

/** What to put in a field, where its type does not say. */
const VALUES = { cell: '5mm', margin: '1in', gutter: '1in', base: '3mm', 'wall-height': '3mm', first: '7', 'first-page': '2', fields: 'seed', tile: '3', corridor: '2' };

for (const formats of [['book'], ['pdf', 'svg', 'png', 'gif', 'stl', 'json', 'steps', 'tiled', 'tiles', 'text']]) {
  test(`every option of ${formats.join(', ')} changes its file`, async ({ app, page }) => {
    await app.open(`${MAZE.replace('sidewinder', 'prim')}&t=end`);
    await page.click('#export');
    await page.$$eval('#export-form details', (all) => all.forEach((details) => (details.open = true)));
    const saved = async () => {
      const { bytes } = await app.download('#download');
      await expect(page.locator('#export-progress')).toBeHidden();
      return createHash('sha256').update(bytes).digest('hex');
    };
    const tried = [];
    for (const name of formats) {
      await page.check(`[name=format][value=${name}]`);
      // A title page needs a title.
      if (name === 'book') await page.fill('[name=title]', 'Mazes').then(() => page.fill('[name=count]', '4'));
      const plain = await saved();
      for (const field of await page.$$('#export-form :is(input, select):visible:not([name=format], [type=file])')) {
        const [key, type, old] = [await field.getAttribute('name'), await field.getAttribute('type'), await field.inputValue()];
        const set = (value) => (type === 'checkbox' ? field.click() : type ? field.fill(value) : field.selectOption(value));
        await set(VALUES[key] ?? { text: 'Owl', number: old ? String(Math.ceil(old / 2)) : '99', color: '#808040' }[type] ?? { index: 1 });
        expect(await saved(), `${key} of ${name}`).not.toBe(plain);
        await set(old);
        tried.push(`${name} ${key}`);
      }
    }
    const some = formats.length > 1 ? ['text style', 'text solution', 'gif solution', 'tiled ink', 'stl base', 'svg outline'] : ['book keys', 'book gutter', 'book maze-word'];
    expect(tried).toEqual(expect.arrayContaining(some));
  });
}

test('text has a file for each style, with the solution and without', async ({ app, page }) => {
  await app.open(`${MAZE}&t=end`);
  await page.click('#export');
  await page.check('[value=text]');
  const files = new Set();
  for (const style of ['ascii', 'box', 'block']) {
    for (const solved of [false, true]) {
      await page.selectOption('[name=style]', style);
      await page.setChecked('[name=solution]', solved);
      files.add(String((await app.download('#download')).bytes));
    }
  }
  expect(files.size).toBe(6);
});
