// Fetches the code of the views but the first, which scripts/split.js holds back from the first load.

import { connectViews, hearViews } from '../page.js';
import { moduleOf } from './assets.js';
import { couldNotLoad } from './frame.js';

/**
 * Adds the held-back functions to the page's module.
 * @param {WebAssembly.ModuleImports} page That module's exports.
 * @returns {Promise<void>}
 */
async function load(page) {
  // While it is being developed, the module is whole.
  if (!Object.keys(page).some((name) => name.startsWith('%'))) return;
  await WebAssembly.instantiate(await bytesOf(moduleOf('views')), { primary: page });
}

/**
 * @param {string | BufferSource} source
 * @returns {Promise<BufferSource>}
 */
async function bytesOf(source) {
  return typeof source === 'string' ? (await fetch(source)).arrayBuffer() : source;
}

/**
 * @param {WebAssembly.ModuleImports} page
 * @returns {void}
 */
export function setUpViews(page) {
  /** @type {Promise<void> | undefined} */
  let loading;
  const ready = () => (loading ??= load(page)).then(() => true, () => (loading = undefined));
  connectViews(() => ready().then((isReady) => hearViews(isReady ? undefined : couldNotLoad('has the other views, the rarer settings and the words for each step'))));
  // The first sign of use fetches it ahead of need.
  for (const sign of ['pointerdown', 'keydown']) addEventListener(sign, () => void ready(), { once: true });
}
