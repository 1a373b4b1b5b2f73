// Where the WebAssembly modules and the font of PDFs come from. The one-file build swaps this for inlined copies.

/**
 * @param {'page' | 'views' | 'kit' | 'lab' | 'font'} name
 * @returns {string | BufferSource}
 */
export function moduleOf(name) {
  return new URL(name === 'font' ? '../font/NotoSans-Regular.ttf' : `../${name}_bg.wasm`, import.meta.url).href;
}

/**
 * @param {'kit' | 'lab'} name
 * @returns {Worker}
 */
export function startWorker(name) {
  return new Worker(new URL(`${name}-worker.js`, import.meta.url), { type: 'module' });
}
