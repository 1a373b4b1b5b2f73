// Runs each file job (read, export or shrink a picture) in a worker of its own, so that the job can be cancelled
// at once and its memory is freed.

import { moduleOf, startWorker } from './assets.js';
import { explainLoadFailure } from './load-failure.js';

/**
 * @typedef {{ name: string, type: string, bytes: Uint8Array<ArrayBuffer> }} Made
 * @typedef {{ maze: string, recipe: string, seed: string, same: boolean, note: string, doubtful: boolean }} Read
 * @typedef {{ grid: string, findings: unknown }} Sample
 * @typedef {{ refusal: string, mayBeAShape: boolean, looksLikeAMaze: boolean }} Unread
 * @typedef {{ recipe: string, maze: string, options: string, font?: ArrayBuffer } | { file: ArrayBuffer, sampleFrom: number } | { picture: ArrayBuffer, side: number }} Job
 * @typedef {{ progress: number } | { result: unknown } | { error: string } | { unloaded: true }} Reply
 */

/** @type {() => Promise<never>} */
const unloaded = async () => Promise.reject(new Error(await explainLoadFailure('handles files')));

/**
 * Files are sent as bytes, because in WebKit a worker of a `file:` page cannot read the page's blobs.
 * @param {Job} job
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<unknown>}
 */
export async function runJob(job, signal, onProgress) {
  const worker = await (async () => startWorker('kit'))().catch(unloaded);
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      resolve(unloaded());
    });
    worker.addEventListener('message', (/** @type {MessageEvent<Reply>} */ { data }) => {
      if ('progress' in data) onProgress?.(data.progress);
      else if ('result' in data) resolve(data.result);
      else if ('error' in data) reject(new Error(data.error));
      else resolve(unloaded());
    });
    worker.postMessage({ job, module: moduleOf('kit') }, Object.values(job).filter((part) => part instanceof ArrayBuffer));
  }).finally(() => worker.terminate());
}
