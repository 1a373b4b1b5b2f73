// The worker's side of jobs.js.

import init, { exportFiles, otherUses, readMaze, readSample } from '../kit.js';
import { shrunk } from './shrink.js';

/**
 * @param {import('./jobs.js').Reply} reply
 * @returns {void}
 */
function send(reply) {
  postMessage(reply);
}

/**
 * Decodes a picture, scaled down to at most `side` pixels wide and high.
 * @param {ArrayBuffer} picture
 * @param {number} side
 * @returns {Promise<ImageData | undefined>}
 */
async function shrink(picture, side) {
  const bitmap = await createImageBitmap(new Blob([picture]));
  return shrunk(bitmap, side, (width, height) => new OffscreenCanvas(width, height).getContext('2d'));
}

/**
 * @param {ArrayBuffer} file
 * @param {number} sampleFrom
 * @param {string} options
 * @returns {unknown}
 */
function read(file, sampleFrom, options) {
  const bytes = new Uint8Array(file);
  try {
    return readSample(bytes, sampleFrom) ?? readMaze(bytes, options);
  } catch (error) {
    const { message, name } = error instanceof Error ? error : new Error(String(error));
    return { refusal: message, isAmbiguous: name === 'AmbiguousError', ...otherUses(bytes) };
  }
}

/**
 * @param {import('./jobs.js').Job} job
 * @param {string | BufferSource} module
 * @returns {Promise<import('./jobs.js').Reply>}
 */
async function run(job, module) {
  if (!('picture' in job || (await init({ module_or_path: module }).catch(() => null)))) return { loaded: false };
  send({ loaded: true });
  if ('picture' in job) return { result: await shrink(job.picture, job.side) };
  if ('file' in job) return { result: read(job.file, job.sampleFrom, job.options) };
  const [font, start, goal] = [job.font, job.start, job.goal].map((file) => file && new Uint8Array(file));
  return { result: exportFiles(job.recipe, job.maze, job.options, (/** @type {number} */ progress) => send({ progress }), font, start, goal) };
}

addEventListener('message', (/** @type {MessageEvent<{ job: import('./jobs.js').Job, module: string | BufferSource }>} */ { data }) => {
  run(data.job, data.module).then(send, (/** @type {unknown} */ error) => send({ error: error instanceof Error ? error.message : String(error) }));
});
