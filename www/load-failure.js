// What to say when a lazily loaded module is slow or fails to load.

import { control, reload } from '../page.js';
import { isOutdated } from './assets.js';
import { byId } from './dom.js';
import { isFramed } from './frame.js';

/** How long a module may take to load before another try is offered, in milliseconds. */
export const PATIENCE = 8000;

/** @type {(job: string) => string} */
export const partThat = (job) => `The part of Mazewright that ${job}`;

/**
 * Clears the page's notice, but only if it starts with `words`.
 * @param {string} words
 * @returns {void}
 */
export function withdraw(words) {
  if (words && byId('notice', HTMLElement).textContent?.startsWith(words)) control('dismiss', '');
}

/**
 * Finds out why, and returns a message. If a new release has replaced the module, it also offers a reload.
 * @param {string} job What the module does.
 * @returns {Promise<string>}
 */
export async function explainLoadFailure(job) {
  const failure = `${partThat(job)} could not be loaded.`;
  if (isFramed() && window.origin === 'null') return `${failure} The sandbox of this frame needs allow-same-origin.`;
  // The check needs the network too, so it may never answer.
  if (!(await Promise.race([isOutdated(), new Promise((resolve) => setTimeout(resolve, PATIENCE / 2))]))) return `${failure} Try again when online.`;
  byId('reload', HTMLElement).addEventListener('click', reload, { once: true });
  byId('updated-dialog', HTMLDialogElement).showModal();
  return `${failure} The site has been updated: reload the page, which keeps your maze.`;
}
