// Where the WebAssembly modules come from. The one-file page swaps this script for one with inlined copies.

/**
 * @param {'page' | 'kit' | 'lab'} name
 * @returns {string | BufferSource}
 */
export function moduleOf(name) {
  return new URL(`../${name}_bg.wasm`, import.meta.url).href;
}

/**
 * @param {'kit' | 'lab'} name
 * @returns {Worker}
 */
export function startWorker(name) {
  return new Worker(new URL(`${name}-worker.js`, import.meta.url), { type: 'module' });
}

/**
 * Whether a different release has been deployed since this tab loaded. Each release has its own folder.
 * @returns {Promise<boolean>}
 */
export async function isOutdated() {
  const folder = new URL(import.meta.url).pathname.split('/').at(-3);
  const response = await fetch(location.pathname, { cache: 'no-cache' }).catch(() => null);
  return response?.ok === true && !(await response.text()).includes(`${folder}/www/boot.js`);
}
