// `mazewright`: starts the module as it is imported, so that every function is synchronous.
//
// The module is in this script, and there is no top-level `await`. Bundlers' dev servers move a package's script away from
// its other files, and some compile it for browsers that lack that syntax.

import module from "inline-raw:kit_bg.wasm";
import { decoded } from "./inlined.js";
import { full } from "./interface.js";
import * as kit from "./kit.js";

kit.initSync({ module: decoded(module) });

export const { book, carve, load, maze, readMask, scenarios, wordMask } = full(kit);
