import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serve } from '../../scripts/site.js';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The command line's standard output. */
export const mazewright = (...args) => execFileSync('target/debug/mazewright', args, { encoding: 'utf8', stdio: 'pipe' });

/** The maze of a link, as the command line makes it. */
export const mazeOf = (link) => JSON.parse(mazewright('--from', link, '--format', 'json'));

/** The page, as a user handles it. */
export class Mazewright {
  constructor(page, url) {
    Object.assign(this, { page, url });
  }

  async open(query) {
    await this.page.goto(`${this.url}?${query}`);
    await this.settle();
  }

  settle() {
    return this.page.waitForSelector('body[data-view]:not([data-state=working])', { timeout: 90_000 });
  }

  reach(state) {
    return expect(this.page.locator('body')).toHaveAttribute('data-state', state, { timeout: 90_000 });
  }

  /** Opens the panel and the fold that a control is in, as a user must. */
  async reveal(selector) {
    const openers = await this.page.locator(selector).first().evaluate((element) => {
      const [panel, fold] = [element.closest('.panel'), element.closest('summary') ? null : element.closest('details')];
      return [panel && !panel.checkVisibility() && `[aria-controls=${panel.id}]`, fold && !fold.open && `#${fold.id} > summary`];
    });
    for (const opener of openers.filter(Boolean)) await this.page.click(opener);
  }

  async click(selector) {
    await this.reveal(selector);
    await this.page.click(selector);
    await this.settle();
  }

  async fill(selector, value) {
    await this.reveal(selector);
    await this.page.fill(selector, String(value));
    await this.settle();
  }

  async number(id) {
    const value = await this.page.getAttribute(`#${id}`, 'data-value');
    return value === '' ? null : Number(value);
  }

  async stats() {
    const ids = { cells: 'cells', dead_ends: 'dead-ends', junctions: 'junctions', loops: 'loops', solution: 'solution', longest_corridor: 'corridor', effort: 'effort' };
    return Object.fromEntries(await Promise.all(Object.entries(ids).map(async ([key, id]) => [key, await this.number(`stat-${id}`)])));
  }

  /** The query that Share would copy. */
  link() {
    return this.page.evaluate(async () => (await import(document.querySelector('[rel=modulepreload]').href)).link());
  }

  async picture() {
    return createHash('sha256').update(await this.page.$eval('#maze', (canvas) => canvas.toDataURL())).digest('hex');
  }

  /** How many pixels have a colour, and the box around them, in CSS pixels of the window. */
  find(colour, selector = '#maze') {
    return this.page.$eval(selector, (canvas, wanted) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      const pixels = new DataView(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      let [count, left, top, right, bottom] = [0, Infinity, Infinity, 0, 0];
      for (let index = 0; index < pixels.byteLength / 4; index++) {
        if (pixels.getUint32(4 * index) !== wanted * 256 + 255) continue;
        const [x, y] = [index % canvas.width, Math.floor(index / canvas.width)];
        [count, left, top, right, bottom] = [count + 1, Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
      }
      const box = canvas.getBoundingClientRect();
      const scale = box.width / canvas.width;
      return { count, x: box.x + left * scale, y: box.y + top * scale, width: (right - left) * scale, height: (bottom - top) * scale };
    }, colour);
  }

  /** A function from a cell of a square maze to its place in the window. */
  async places(width, colour = INK) {
    const box = await this.find(colour);
    const side = box.width / width;
    return (cell) => [box.x + ((cell % width) + 0.5) * side, box.y + (Math.floor(cell / width) + 0.5) * side];
  }

  /** Presses on a slider and drags it to a share of its length, without letting go. */
  async hold(id, share) {
    await this.reveal(`#${id}`);
    const box = await this.page.locator(`#${id}`).boundingBox();
    await this.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await this.page.mouse.down();
    await this.page.mouse.move(box.x + box.width * share, box.y + box.height / 2, { steps: 5 });
    await this.settle();
  }

  async drag(...points) {
    await this.page.mouse.move(...points[0]);
    await this.page.mouse.down();
    for (const point of points.slice(1)) await this.page.mouse.move(...point, { steps: 3 });
    await this.page.mouse.up();
    await this.settle();
  }

  /** Moves fingers over the screen; each frame lists where they all are. */
  async touch(...frames) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    for (const [index, points] of [...frames, []].entries()) {
      const type = index === 0 ? 'touchStart' : index < frames.length ? 'touchMove' : 'touchEnd';
      await this.session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    }
  }

  async download(selector) {
    const [download] = await Promise.all([this.page.waitForEvent('download', { timeout: 60_000 }), this.page.click(selector)]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** Drops or pastes a file, or pastes text. */
  give(how, content) {
    const isText = typeof content === 'string';
    return this.page.evaluate(([type, text, bytes]) => {
      const data = new DataTransfer();
      if (text) data.setData('text/plain', text);
      else data.items.add(new File([new Uint8Array(bytes)], 'file'));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent(type, init));
    }, [how, isText ? content : '', isText ? [] : [...content]]);
  }
}

export const [INK, PAPER, UNCARVED, ACTIVE, FRONTIER, SPENT, HEAD, ROUTE, DEAD_END, CORRIDOR, COLLECTIBLE] = [
  0x22252b, 0xfbf9f4, 0xe4e1da, 0x9d9af5, 0xf7b733, 0x8f8d88, 0xb31255, 0x1d5bd6, 0xf0a5c8, 0x93d9cf, 0xb87400,
];

/** Expects elements to be wholly in the window, with nothing over their middles. */
export async function expectInSight(page, ids, where = '') {
  for (const id of ids) {
    await expect(page.locator(`#${id}`), `${id} ${where}`).toBeInViewport({ ratio: 0.99, timeout: 5000 });
    const isOnTop = await page.$eval(`#${id}`, (element) => {
      const { x, y, width, height } = element.getClientRects()[0];
      return (element.closest('#lead') ?? element).contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect(isOnTop, `${id} is covered ${where}`).toBe(true);
  }
}

/** Any error in the console, a breach of the security policy among them, fails the test. */
export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serve('dist');
      await use(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],
  app: async ({ page, site }, use) => {
    const errors = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(String(error)));
    await use(new Mazewright(page, site));
    expect(errors).toEqual([]);
  },
});
