// WebKitGTK, which is the nearest thing to Safari that runs here, driven by plain WebDriver.

import { spawn } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { extname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, mazeOf, mazewright, test } from './support.js';

async function freePort() {
  const server = createServer();
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

/** Gives `visit` a function that sends a command to a new session, whose home is `folder`. */
async function inWebKit(folder, visit) {
  const port = await freePort();
  mkdirSync(folder, { recursive: true });
  const env = { ...process.env, HOME: folder, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  const driver = spawn('xvfb-run', ['-a', '-s', '-screen 0 1400x900x24', process.env.WEBKIT, `--port=${port}`], { env, cwd: folder, detached: true, stdio: 'ignore' });
  const send = async (path, body, method = 'POST') => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => send('/status', undefined, 'GET')).toPass();
    const { sessionId } = await send('/session', { capabilities: {} });
    await visit((path, body = {}) => send(`/session/${sessionId}${path}`, body));
  } finally {
    process.kill(-driver.pid);
  }
}

for (const form of ['site', 'one-file page']) {
  test(`the main path, Export and Open work in WebKit, in the ${form}`, async ({ site }, testInfo) => {
    test.skip(!process.env.WEBKIT, 'WebKitWebDriver and xvfb-run are not installed; set WEBKIT to the path of the first');
    const folder = testInfo.outputPath('home');
    await inWebKit(folder, async (send) => {
      copyFileSync('packages/mazewright.html', join(folder, 'page.html'));
      const run = (script) => send('/execute/sync', { script, args: [] });
      const element = async (value) => Object.values(await send('/element', { using: 'css selector', value }))[0];
      // WebDriver does not wait for an element to be laid out.
      const click = (selector) => expect(async () => send(`/element/${await element(selector)}/click`)).toPass({ timeout: 10_000 });
      const text = (id) => expect.poll(() => run(`return document.getElementById('${id}').textContent`));
      const stateOrError = 'const { state } = document.body.dataset; return state === "error" ? document.getElementById("notice").textContent : state';
      const reach = (state) => expect.poll(() => run(stateOrError)).toBe(state);

      await send('/window/rect', { width: 1300, height: 850 });
      await send('/url', { url: `${form === 'site' ? site : pathToFileURL(join(folder, 'page.html'))}?seed=2026` });
      await reach('playing');
      await text('too-old').toBe('');
      const { x, y, width, height } = await run('return document.getElementById("braid").getBoundingClientRect().toJSON()');
      const moveTo = (across) => ({ type: 'pointerMove', x: Math.round(x + across), y: Math.round(y + height / 2) });
      const actions = [moveTo(8), { type: 'pointerDown', button: 0 }, moveTo(width / 2), moveTo(width), { type: 'pointerUp', button: 0 }];
      await send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      await reach('done');
      await text('stat-loops').toBe(String(mazeOf('seed=2026&braid=100').stats.loops));

      await click('#export');
      await click('[value=tiled]');
      await click('#download');
      await text('export-result').toMatch(/^Saved .*\.tmj and .*\.png$/);
      await expect.poll(() => readdirSync(folder).filter((name) => name.startsWith('maze-')).map((name) => extname(name)).toSorted()).toEqual(['.png', '.tmj']);
      await click('#export-dialog [data-closes]');

      const file = 'tests/fixtures/py_maze/braid.txt';
      await click('#open');
      await run('document.getElementById("maze-file").hidden = false');
      await send(`/element/${await element('#maze-file')}/value`, { text: resolve(file) });
      await text('stat-cells').toBe(String(JSON.parse(mazewright('--load', file, '-f', 'json')).stats.cells));

      await run('document.getElementById("unload").click(); document.getElementById("view-lab").click()');
      await text('lab-verdict').toContain('104 were never drawn');
    });
  });
}
