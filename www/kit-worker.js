// The worker's side of jobs.js.

import init, { exportFiles, maxFileBytes, mayBeAShape, readMaze } from '../kit.js';

/**
 * @param {import('./jobs.js').Reply} reply
 * @returns {void}
 */
function send(reply) {
  postMessage(reply);
}

/**
 * @param {import('./jobs.js').Job} job
 * @returns {Promise<unknown>}
 */
async function run(job) {
  if (!('file' in job)) {
    return exportFiles(job.recipe, job.maze, job.options, (/** @type {number} */ progress) => send({ progress }));
  }
  // One byte past the limit is enough for the reader to refuse it.
  const bytes = new Uint8Array(await job.file.slice(0, maxFileBytes() + 1).arrayBuffer());
  try {
    return readMaze(bytes);
  } catch (error) {
    return { refusal: error instanceof Error ? error.message : String(error), mayBeAShape: mayBeAShape(bytes) };
  }
}

addEventListener('message', (/** @type {MessageEvent<{ job: import('./jobs.js').Job, module: string | BufferSource }>} */ { data }) => {
  init({ module_or_path: data.module })
    .catch(() => Promise.reject(new Error('The part of Mazewright that handles files could not be loaded. Try again when online.')))
    .then(() => run(data.job))
    .then(
      (result) => send({ result }),
      (/** @type {unknown} */ error) => send({ error: error instanceof Error ? error.message : String(error) }),
    );
});
