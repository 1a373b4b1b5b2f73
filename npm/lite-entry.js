// `mazewright/lite`.

import module from "inline:lite_bg.wasm";
import { bytesOf } from "./inlined.js";
import { lite } from "./interface.js";
import start, * as core from "./lite.js";

/** @type {Promise<import("./types.d.ts").Lite> | undefined} */
let started;

/** @returns {Promise<import("./types.d.ts").Lite>} */
export function init() {
  return (started ??= start({ module_or_path: bytesOf(module) }).then(() => lite(core)));
}
