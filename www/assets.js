// Where the two WebAssembly modules come from. The one-file build swaps this for inlined copies.

/** @returns {URL | BufferSource} */
export function pageModule() {
  return new URL('../page_bg.wasm', import.meta.url);
}

/** @returns {string | BufferSource} */
export function kitModule() {
  return new URL('../kit_bg.wasm', import.meta.url).href;
}

/** @returns {Worker} */
export function startWorker() {
  return new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
}
