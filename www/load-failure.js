// The error message for a lazily loaded module that fails to load.

import { reload } from '../page.js';
import { isOutdated } from './assets.js';
import { byId } from './dom.js';
import { isFramed } from './frame.js';

/**
 * Finds out why, and returns a message. If a new release has replaced the module, it also offers a reload.
 * @param {string} job What the module does.
 * @returns {Promise<string>}
 */
export async function explainLoadFailure(job) {
  const failure = `The part of Mazewright that ${job} could not be loaded.`;
  if (isFramed() && window.origin === 'null') return `${failure} The sandbox of this frame needs allow-same-origin.`;
  if (!(await isOutdated())) return `${failure} Try again when online.`;
  byId('reload', HTMLElement).addEventListener('click', reload, { once: true });
  byId('updated-dialog', HTMLDialogElement).showModal();
  return `${failure} The site has been updated: reload the page, which keeps your maze.`;
}
