// `mazewright/full`.

import module from "inline:kit_bg.wasm";
import { bytesOf } from "./inlined.js";
import { full } from "./interface.js";
import start, * as kit from "./kit.js";

/** @type {Promise<import("./types.d.ts").Full> | undefined} */
let started;

/** @returns {Promise<import("./types.d.ts").Full>} */
export function init() {
  return (started ??= start({ module_or_path: bytesOf(module) }).then(() => full(kit)));
}
