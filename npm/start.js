// Loads the wasm module and the font as this file is imported, so that everything in the package is synchronous.

import init from "./kit.js";

/**
 * @param {URL} address
 * @returns {Promise<Uint8Array>}
 */
async function read(address) {
  if (address.protocol !== "file:") return new Uint8Array(await (await fetch(address)).arrayBuffer());
  // The name is in a variable so that bundlers for the browser do not look for the module.
  const name = "node:fs/promises";
  const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
  return readFile(address);
}

export const [usualFont] = await Promise.all([
  read(new URL("./font/NotoSans-Regular.ttf", import.meta.url)),
  init({ module_or_path: read(new URL("./kit_bg.wasm", import.meta.url)) }),
]);
