// Passes the page's experiments to a worker, which is started on first use.

import { connectLab, control, receiveFindings } from '../page.js';
import { moduleOf, startWorker } from './assets.js';
import { byId, onClick } from './dom.js';
import { PATIENCE, explainLoadFailure, partThat, withdraw } from './load-failure.js';

const JOB = 'runs experiments';

/** @type {Worker | undefined} */
let worker;
/** The request that the worker was started with. */
let first = '';
let stall = 0;

/**
 * Says how the load is going, in the lab and in the dialog of 100 races.
 * @param {string} text
 * @param {boolean} [offersRetry]
 * @returns {void}
 */
function say(text, offersRetry = false) {
  clearTimeout(stall);
  for (const name of ['lab', 'series']) {
    const retry = byId(`${name}-retry`, HTMLElement);
    if (!offersRetry && document.activeElement === retry) byId(`${name}-stop`, HTMLElement).focus();
    retry.hidden = !offersRetry;
    byId(`${name}-loading`, HTMLElement).hidden = !text;
    byId(`${name}-loading-text`, HTMLElement).textContent = text;
  }
}

/** @returns {void} */
function stop() {
  worker?.terminate();
  worker = undefined;
  say('Loading…');
}

/** @returns {void} */
function loaded() {
  say('');
  withdraw(partThat(JOB));
}

/** @returns {Promise<void>} */
async function fail() {
  stop();
  const reason = await explainLoadFailure(JOB);
  // The dialog covers the notice, which gives the reason.
  say(byId('series-dialog', HTMLDialogElement).open ? reason : 'Not loaded.', true);
  receiveFindings(reason);
}

/**
 * @param {string} request
 * @returns {void}
 */
function start(request) {
  stop();
  first = request;
  stall = window.setTimeout(() => say('This is slow to load.', true), PATIENCE);
  worker = startWorker('lab');
  worker.addEventListener('message', loaded, { once: true });
  worker.addEventListener('message', (/** @type {MessageEvent<object | null>} */ { data }) => (data === null ? fail() : receiveFindings(data)));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    void fail();
  });
  worker.postMessage({ request, module: moduleOf('lab') }, []);
}

/** @type {(request: string) => void} */
const ask = (request) => (worker ? worker.postMessage({ request }, []) : start(request));

/** @returns {void} */
export function setUpLab() {
  // Rust holds the page borrowed during this call, so the answer, even a failure, must be asynchronous.
  connectLab((/** @type {string} */ request) => Promise.resolve(request).then(ask).catch(fail));
  // After a stall the page is still waiting for its answer. After a failure it has stopped the experiment.
  onClick('#lab-retry, #series-retry', () => (worker ? start(first) : control('lab-stop', '')));
}
