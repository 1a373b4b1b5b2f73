// Loads the wasm module as this file is imported, so that everything in the package is synchronous.

import init from "./kit.js";

const address = new URL("./kit_bg.wasm", import.meta.url);

/** @returns {Promise<Uint8Array>} */
async function readFromDisk() {
  // The name is in a variable so that bundlers for the browser do not look for the module.
  const name = "node:fs/promises";
  const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
  return readFile(address);
}

await init({ module_or_path: address.protocol === "file:" ? await readFromDisk() : address });
