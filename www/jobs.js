// Runs each file job (read, export or shrink a picture) in a worker of its own, so that the job can be cancelled
// at once and its memory is freed.

import { moduleOf, startWorker } from './assets.js';
import { PATIENCE, explainLoadFailure, partThat, withdraw } from './load-failure.js';

/**
 * @typedef {{ name: string, type: string, bytes: Uint8Array<ArrayBuffer>, warning: string | null }} Made
 * @typedef {{ maze: string, recipe: string, seed: string, same: boolean, note: string, assumptions: { sentence: string, doubtful: boolean }[], tracing: Tracing | null }} Read
 * @typedef {{ size: number[], lines: number[][], ends: number[], paths: Record<string, string> }} Tracing
 * @typedef {{ grid: string, findings: unknown }} Sample
 * @typedef {{ refusal: string, mayBeAShape: boolean, looksLikeAMaze: boolean, isAmbiguous: boolean }} Unread
 * @typedef {{ recipe: string, maze: string, options: string, font?: ArrayBuffer, start?: ArrayBuffer, goal?: ArrayBuffer } | { file: ArrayBuffer, sampleFrom: number, options: string } | { picture: ArrayBuffer, side: number }} Job
 * @typedef {{ progress: number } | { result: unknown } | { error: string } | { loaded: boolean }} Reply
 * @typedef {object} Watchers
 * @property {(share: number) => void} [onProgress]
 * @property {(message: string) => void} [onStall] Gets a message if the worker is slow to load, and an empty one if it
 *   then loads. A job that has no such watcher fails instead of waiting.
 */

const JOB = 'handles files';

/** A failure that another try may cure. */
export class LoadFailure extends Error {}

/** @type {() => Promise<never>} */
const unloaded = async () => Promise.reject(new LoadFailure(await explainLoadFailure(JOB)));

/**
 * Files are sent as bytes, because in WebKit a worker of a `file:` page cannot read the page's blobs.
 * @param {Job} job
 * @param {AbortSignal} signal
 * @param {Watchers} [watchers]
 * @returns {Promise<unknown>}
 */
export async function runJob(job, signal, { onProgress, onStall } = {}) {
  const worker = await (async () => startWorker('kit'))().catch(unloaded);
  let [stall, hasStalled] = [0, false];
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    stall = window.setTimeout(() => {
      const message = `${partThat(JOB)} is slow to load.`;
      hasStalled = true;
      if (onStall) onStall(message);
      else reject(new LoadFailure(message));
    }, PATIENCE);
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      clearTimeout(stall);
      resolve(unloaded());
    });
    worker.addEventListener('message', (/** @type {MessageEvent<Reply>} */ { data }) => {
      clearTimeout(stall);
      if ('progress' in data) onProgress?.(data.progress);
      else if ('result' in data) resolve(data.result);
      else if ('error' in data) reject(new Error(data.error));
      else if (!data.loaded) resolve(unloaded());
      else {
        withdraw(partThat(JOB));
        if (hasStalled) onStall?.('');
      }
    });
    worker.postMessage({ job, module: moduleOf('kit') }, Object.values(job).filter((part) => part instanceof ArrayBuffer));
  }).finally(() => {
    clearTimeout(stall);
    worker.terminate();
  });
}
