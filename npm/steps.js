// Iterators of steps, which fetch them from a module a batch at a time.

/** @import { Step } from "./types.d.ts" */
/** @import * as Core from "./lite.js" */

/** In the order of the numbers that `takeSteps` gives. */
const KINDS = /** @type {const} */ (["start", "link", "wall", "move", "keep", "look", "leave"]);

/** Batches double, so that a first step is cheap, and so is a long run whose machine is dropped again and again. */
const [FIRST_BATCH, LARGEST_BATCH] = [256, 65536];

let lastId = 0;

/**
 * Throws at once if there is no such machine.
 * @param {Pick<typeof Core, "takeSteps" | "endSteps">} core
 * @param {[recipe: string, packed: string, solver: string, options: string]} machine
 * @returns {Generator<Step, void, undefined>}
 */
export function stepsOf(core, machine) {
  const id = ++lastId;
  core.takeSteps(id, 0, 0, ...machine);
  return (function* () {
    try {
      for (let taken = 0, count = FIRST_BATCH; ; taken += count, count = Math.min(2 * count, LARGEST_BATCH)) {
        const batch = core.takeSteps(id, taken, count, ...machine);
        for (let at = 0; at < batch.length; at += 3) {
          yield /** @type {Step} */ ({ kind: KINDS[batch[at] ?? 0], from: batch[at + 1], to: batch[at + 2] });
        }
        if (batch.length < 3 * count) return;
      }
    } finally {
      core.endSteps(id);
    }
  })();
}

/**
 * Adds a member that is worked out when it is first read.
 * @template {object} T
 * @template {string} K
 * @template V
 * @param {T} target
 * @param {K} name
 * @param {() => V} work
 * @returns {T & Record<K, V>}
 */
export function withLazy(target, name, work) {
  /** @type {V | undefined} */
  let value;
  return /** @type {T & Record<K, V>} */ (Object.defineProperty(target, name, { get: () => (value ??= work()) }));
}
