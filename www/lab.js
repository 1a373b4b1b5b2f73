// Passes the page's experiments to a worker, which is started on first use.

import { connectLab, hearLab } from '../page.js';
import { moduleOf, startWorker } from './assets.js';
import { couldNotLoad } from './frame.js';

/** @type {Worker | undefined} */
let worker;

/** @returns {void} */
function fail() {
  worker?.terminate();
  worker = undefined;
  hearLab(couldNotLoad('runs experiments'), true);
}

/**
 * @param {string} request
 * @returns {void}
 */
function ask(request) {
  if (worker) return worker.postMessage({ request }, []);
  worker = startWorker('lab');
  worker.addEventListener('message', (/** @type {MessageEvent<string | null>} */ { data }) => (data === null ? fail() : hearLab(data, false)));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    fail();
  });
  worker.postMessage({ request, module: moduleOf('lab') }, []);
}

/** @returns {void} */
export function setUpLab() {
  // The page is busy while it asks, so the answer, even a failure, must come later.
  connectLab((/** @type {string} */ request) => Promise.resolve(request).then(ask).catch(fail));
}
