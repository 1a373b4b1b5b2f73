// `mazewright`: loads the module and the font from beside it as it is imported, so that every function is synchronous.

import { full } from "./interface.js";
import init, * as kit from "./kit.js";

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

const [usualFont] = await Promise.all([
  read(new URL("./font/NotoSans-Regular.ttf", import.meta.url)),
  init({ module_or_path: read(new URL("./kit_bg.wasm", import.meta.url)) }),
]);

export const { book, carve, load, maze } = full(kit, usualFont);
