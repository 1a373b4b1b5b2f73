// Runs one job in the file module, in a worker of its own, so that it can be cancelled at once
// and its memory is given back.

import { moduleOf, startWorker } from './assets.js';

/**
 * @typedef {{ name: string, type: string, bytes: Uint8Array<ArrayBuffer> }} Made
 * @typedef {{ maze: string, recipe: string, seed: string, same: boolean, note: string }} Read
 * @typedef {{ refusal: string, mayBeAShape: boolean }} Unread
 * @typedef {{ recipe: string, maze: string, options: string } | { file: Blob }} Job
 * @typedef {{ progress: number } | { result: unknown } | { error: string }} Reply
 */

/**
 * @param {Job} job
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<unknown>}
 */
export function runJob(job, signal, onProgress) {
  const worker = startWorker('kit');
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      reject(new Error('The part of Mazewright that handles files could not be loaded. Try again when online.'));
    });
    worker.addEventListener('message', (/** @type {MessageEvent<Reply>} */ { data }) => {
      if ('progress' in data) onProgress?.(data.progress);
      else if ('error' in data) reject(new Error(data.error));
      else resolve(data.result);
    });
    worker.postMessage({ job, module: moduleOf('kit') }, []);
  }).finally(() => worker.terminate());
}
