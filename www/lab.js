// Passes the page's experiments to a worker, which is started on first use.

import { connectLab, receiveFindings } from '../page.js';
import { moduleOf, startWorker } from './assets.js';
import { explainLoadFailure } from './load-failure.js';

/** @type {Worker | undefined} */
let worker;

/** @returns {Promise<void>} */
async function fail() {
  worker?.terminate();
  worker = undefined;
  receiveFindings(await explainLoadFailure('runs experiments'));
}

/**
 * @param {string} request
 * @returns {void}
 */
function ask(request) {
  if (worker) return worker.postMessage({ request }, []);
  worker = startWorker('lab');
  worker.addEventListener('message', (/** @type {MessageEvent<object | null>} */ { data }) => (data === null ? fail() : receiveFindings(data)));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    void fail();
  });
  worker.postMessage({ request, module: moduleOf('lab') }, []);
}

/** @returns {void} */
export function setUpLab() {
  // Rust holds the page borrowed during this call, so the answer, even a failure, must be asynchronous.
  connectLab((/** @type {string} */ request) => Promise.resolve(request).then(ask).catch(fail));
}
