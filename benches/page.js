// The page's benchmark, in Chromium at 1280 x 720: node benches/page.js NATIVE_BENCHES [SECTION...]

import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { CHROMIUM, serve } from '../scripts/site.js';

const [native = '', ...chosen] = process.argv.slice(2);
const site = await serve('dist');
const browser = await chromium.launch({ ...CHROMIUM, args: [...CHROMIUM.args, '--enable-precise-memory-info', '--js-flags=--expose-gc'] });
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
page.setDefaultTimeout(120_000);
await page.route('**/probe.js', (route) => route.fulfill({ path: 'benches/page/probe.js' }));

/** @type {(name: keyof typeof import('./page/probe.js'), ...values: (string | number)[]) => Promise<number>} */
const probe = (name, ...values) =>
  page.evaluate(async (call) => (await import(new URL('probe.js', location.href).href))[call.name](...call.values), { name, values });

/** @type {(query: string) => Promise<void>} */
async function open(query) {
  await page.goto(`${site.url}?seed=1&${query}`);
  await page.waitForSelector('body[data-view]:not([data-state=working])');
}

/** @type {(title: string, ...columns: string[]) => void} */
const heading = (title, ...columns) => console.log(`\n### ${title}\n\n| ${columns.join(' | ')} |\n|${'---|'.repeat(columns.length)}`);
/** @type {(...cells: (string | number)[]) => void} */
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

/** @type {(grid: string, side: number) => string} About `side` squared cells. */
const sized = (grid, side) => `grid=${grid}&w=${side}&h=${grid === 'polar' ? Math.floor(side * 0.55) : side}`;

/** @type {Record<string, () => Promise<void>>} */
const sections = {
  async wasm() {
    heading('WebAssembly against native, 1000 × 1000 (target: within 2×)', 'Algorithm', 'Native, ns a step', 'Page', 'Ratio');
    await open('t=end');
    /** @type {Map<string, [number, number]>} */
    const best = new Map();
    // The two take turns, so that a busy spell on the machine does not fall on one alone.
    for (let round = 0; round < 5; round++) {
      for (const [algorithm, time] of Object.entries(JSON.parse(execFileSync(native, ['--json'], { encoding: 'utf8' })))) {
        const [outside, inside] = best.get(algorithm) ?? [Infinity, Infinity];
        const ours = await probe('stepTime', `seed=1&w=1000&h=1000&algo=${algorithm}`);
        best.set(algorithm, [Math.min(outside, time), Math.min(inside, ours)]);
      }
    }
    for (const [algorithm, [outside, inside]] of best) {
      row(algorithm, outside.toFixed(1), inside.toFixed(1), `${(inside / outside).toFixed(2)}×`);
    }
  },

  async frames() {
    await open('t=end');
    const empty = await probe('pace', '');
    const title = `Frames: 95th percentile against an empty loop's ${empty.toFixed(1)} ms (target: 1.5×, and no task over 50 ms)`;
    heading(title, 'Grid', 'Size', 'Carving', 'Racing', 'Panning', 'Zooming', 'Longest task');
    for (const grid of ['square', 'hex', 'triangle', 'polar']) {
      for (const side of [50, 500, 2048]) {
        const [whole, lane] = [sized(grid, side), sized(grid, Math.min(side, 1448))];
        const ratios = [];
        let longest = 0;
        for (const [query = '', gesture = ''] of [[whole], [`${lane}&view=race`], [`${whole}&t=end`, 'pan'], [`${whole}&t=end`, 'zoom']]) {
          await open('t=end');
          await probe('go', `?seed=1&${query}`);
          ratios.push(`${((await probe('pace', gesture)) / empty).toFixed(1)}×`);
          longest = Math.max(longest, await probe('longestTask'));
        }
        row(grid, side > 500 ? 'limit' : `${side}²`, ...ratios, longest ? `${longest} ms` : 'under 50 ms');
      }
    }
    await open('t=end');
    console.log(`\nLongest task while the page starts: ${(await probe('longestTask')) || 'under 50'} ms.`);
  },

  async answers() {
    heading('Frames until the maze and its stats are shown', 'Move', 'Target', 'Median', 'Most');
    /** @type {(title: string, target: number, query: string, name: string, values: number[]) => Promise<void>} */
    const measure = async (title, target, query, name, values) => {
      await open(query);
      const frames = [];
      for (const value of [...values, ...values]) frames.push(await probe('framesAfter', name, value));
      // The first round lets the browser compile the code that it uses.
      const warm = frames.slice(values.length).toSorted((a, b) => a - b);
      row(title, target, warm[warm.length >> 1] ?? 0, warm.at(-1) ?? 0);
    };
    await measure('Algorithm slider, 100 × 100', 1, 'w=100&h=100&t=end', 'algorithm', [...Array(11).keys()]);
    await measure('Braid slider, 100 × 100', 1, 'w=100&h=100&t=end', 'braid', [10, 30, 50, 70, 100]);
    await measure('New backtracker maze, 1000 × 1000', 5, 'w=1000&h=1000&t=end', 'seed', [2, 3, 4, 5, 6]);
    await measure('Seeking in Aldous-Broder, 100 × 100', 1, 'w=100&h=100&algo=aldous-broder&t=end', 'timeline', [3e5, 1e3, 2e5, 5e4, 2.5e5, 1e5]);
    await open('t=end');
    await page.waitForTimeout(1500);
    console.log(`\nFrames asked for while idle: ${await probe('framesAsked')}.`);
  },

  async memory() {
    heading('Memory in the page (target: under 300 MB, and level)', 'Case', 'MB');
    const limit = 'w=2048&h=2048&t=end';
    for (const [title = '', query] of [
      ['Limit, Aldous-Broder, then a seek', `${limit}&algo=aldous-broder`],
      ['Limit, Kruskal on hexagons, braided, every overlay, then a seek', `${limit}&algo=kruskal&grid=hex&braid=50&show=solution,corridor,flood`],
      ['Limit, A*, then a seek', `${limit}&view=solve&solver=astar`],
      ['Limit, race of four, then a seek', 'w=1024&h=1024&t=end&view=race&vs=wilson,kruskal,prim'],
    ]) {
      await open(query ?? '');
      await probe('framesAfter', 'timeline', 1e6);
      await probe('framesAfter', 'finish', '');
      row(title, (await probe('megabytes')).toFixed(0));
    }
    await open('t=end');
    for (let move = 1; move <= 1000; move++) {
      await probe('framesAfter', ['size', 'algorithm', 'mix', 'braid'][move % 4] ?? '', (move * 7) % 37);
      if (![250, 500, 1000].includes(move)) continue;
      await page.evaluate('gc()');
      row(`After ${move} slider moves`, (await probe('megabytes')).toFixed(1));
    }
  },

  async drawing() {
    heading('Frames to answer a move, 90th percentile (target: 1 at 100 × 100, and no freeze at 1000 × 1000)', 'Move', 'Size', 'Frames', 'Longest task');
    for (const side of [100, 1000]) {
      for (const [title, brush] of [['A block', 'block'], ['Mud', 'mud'], ['A wall', 'wall'], ['The start', 'move']]) {
        // The start is in the middle, where the last drag begins. The others begin beside it.
        await open(`w=${side}&h=${side}&algo=open&obstacles=15&terrain=40&ends=${(side * (side + 1)) / 2}-${side - 1}&view=solve&solver=astar&t=end`);
        await probe('framesAfter', 'brush', brush ?? '');
        const frames = await probe('framesAfterMoves', brush === 'move' ? 0.5 : 0.56, 0.5);
        row(title ?? '', `${side}²`, frames, `${(await probe('longestTask')) || 'under 50'} ms`);
      }
    }
  },

  async load() {
    /** @type {Promise<Buffer>[]} */
    const bodies = [];
    const fresh = await browser.newPage();
    fresh.on('response', (response) => bodies.push(response.body()));
    await fresh.goto(site.url, { waitUntil: 'networkidle' });
    const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    console.log(`\nFirst load: ${(bytes / 1000).toFixed(0)} KB gzipped, in ${bodies.length} files (target: under 450 KB).`);
    await fresh.close();
  },

  async start() {
    /** @type {Map<number, Buffer>} By length, so that compressing takes none of the time. */
    const zipped = new Map();
    const host = await serve('dist', (body) => zipped.get(body.length) ?? zipped.set(body.length, gzipSync(body)).get(body.length) ?? body);
    /** @type {number[][]} */
    const times = [];
    for (let round = 0; round < 6; round++) {
      const fresh = await browser.newPage({ viewport: { width: 390, height: 844 }, isMobile: true });
      const session = await fresh.context().newCDPSession(fresh);
      await session.send('Network.emulateNetworkConditions', { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 100_000 });
      await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await fresh.goto(host.url, { waitUntil: 'commit' });
      const carving = await fresh.waitForFunction(() => Number(document.getElementById('stat-steps')?.dataset.value) > 0 && performance.now());
      times.push([await fresh.evaluate(() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? 0), Number(await carving.jsonValue())]);
      await fresh.close();
    }
    host.close();
    const [paint, carve] = [0, 1].map((which) => ((times.slice(1).map((pair) => pair[which] ?? 0).toSorted((a, b) => a - b)[2] ?? 0) / 1000).toFixed(2));
    console.log(`\nAt 1.6 Mbit/s and 150 ms, on a CPU slowed 4×: first paint at ${paint} s, first carving frame at ${carve} s (target: 1.4 times what the network needs).`);
  },

  async solids() {
    const session = await page.context().newCDPSession(page);
    await open('t=end');
    const empty = await probe('pace', '');
    const title = `Solids that turn as they are carved: 95th percentile of frames against an empty loop's ${empty.toFixed(1)} ms (target: 1.5×)`;
    heading(title, 'Solid', 'CPU', 'Wilson', 'Backtracker, ribbons by age', 'Longest task');
    for (const [name = '', query, rate = 1, width = 1280] of /** @type {[string, string, number, number?][]} */ ([
      ['Sphere of 10,242 cells', 'grid=sphere&w=32', 1],
      ['Cube of 10,086 cells', 'grid=cube&w=41', 1],
      ['Sphere at the limit', 'grid=sphere&w=80', 1],
      ['Sphere of 2,562 cells', 'grid=sphere&w=16', 4],
      ['The same in a window of 390 × 844', 'grid=sphere&w=16', 4, 390],
    ])) {
      await page.setViewportSize({ width, height: width < 720 ? 844 : 720 });
      await open('t=end');
      await session.send('Emulation.setCPUThrottlingRate', { rate });
      const ratios = [];
      for (const view of ['algo=wilson', 'look=ribbons&show=age']) {
        await probe('go', `?seed=1&${query}&${view}`);
        ratios.push(`${((await probe('pace', '')) / empty).toFixed(1)}×`);
      }
      row(name, rate > 1 ? `slowed ${rate}×` : 'full', ...ratios, `${(await probe('longestTask')) || 'under 50'} ms`);
      await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    }
    await page.setViewportSize({ width: 1280, height: 720 });
  },

  async flood() {
    await page.setViewportSize({ width: 1920, height: 1080 });
    await open('t=end');
    const empty = await probe('pace', '');
    await page.click('#fullscreen');
    heading('A million cells on a screen of 1920 × 1080: 95th percentile of frames against an empty loop (target: 1.5×)', 'While', 'Ratio');
    for (const [title = '', query, gesture = ''] of [['The flood spreads', 'loop=1', ''], ['Zooming', 'show=flood', 'zoom'], ['Panning', 'show=flood', 'pan']]) {
      await probe('go', `?seed=1&w=1250&h=800&algo=wilson&look=solid&palette=dusk&t=end&${query}`);
      row(title, `${((await probe('pace', gesture)) / empty).toFixed(1)}×`);
    }
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await page.setViewportSize({ width: 1280, height: 720 });
  },

  async slow() {
    const session = await page.context().newCDPSession(page);
    await open('t=end&show=tree');
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const empty = await probe('pace', '');
    heading(`Frames on a CPU slowed 4×: 95th percentile against an empty loop's ${empty.toFixed(1)} ms (target: 1.5×)`, 'While carving', '16²', '50²', '100²', 'Longest task');
    for (const [title = '', query] of [
      ['Plain', ''], ['Narration and code', 'speed=3&show=code'], ['The tree', 'show=tree'], ['Weave', 'weave=100'], ['Three levels', 'levels=3'],
      ['Ribbons by age', 'look=ribbons&show=age'], ['Pebbles', 'grid=voronoi'], ['Rooms', 'rooms=20'], ['A drawn route', 'route=heart'], ['A search', 'view=solve&solver=astar'],
    ]) {
      const ratios = [];
      for (const side of [16, 50, 100]) {
        await probe('go', `?seed=1&w=${side}&h=${side}&${query}`);
        ratios.push(`${((await probe('pace', '')) / empty).toFixed(1)}×`);
      }
      row(title, ...ratios, `${(await probe('longestTask')) || 'under 50'} ms`);
    }
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  },
};

for (const name of chosen.length > 0 ? chosen : Object.keys(sections)) await sections[name]?.();
await browser.close();
site.close();
