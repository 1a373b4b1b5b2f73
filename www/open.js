// Opens mazes from the file picker, drag and drop, or the clipboard.

import { isLink, load, loadSample, notify, visit } from '../page.js';
import { byId, messageOf, onClick, onFile } from './dom.js';
import { runJob } from './jobs.js';
import { withdraw } from './load-failure.js';
import { asPng, shapeFrom } from './stencil.js';

/** The readers' size limit. A test checks that this matches the Rust constant. */
const MOST_FILE_BYTES = 512 * 2 ** 20;
const READING = 'Reading the file…';
const NOW_A_SHAPE = 'That picture holds no maze to read, so it is the shape of this one.';

/** @typedef {import('./jobs.js').Read | import('./jobs.js').Sample | import('./jobs.js').Unread} Reading */

let reading = new AbortController();
let complaint = '';

/**
 * Replaces what was last said about a file.
 * @param {string} message
 * @returns {void}
 */
function complain(message) {
  const isInDialog = byId('open-dialog', HTMLDialogElement).open;
  withdraw(complaint);
  complaint = message;
  byId('open-problem', HTMLElement).textContent = isInDialog ? message : '';
  if (message && !isInDialog) notify(message);
}

/** @type {(message: string) => void} */
const onStall = (message) => complain(message ? `${message} To try again, open the file again.` : READING);

/**
 * Reads a file. One that only the browser can decode, such as an SVG, is read again as a PNG.
 * @param {Blob} file
 * @param {AbortSignal} signal
 * @param {string} [options] How to read it, as a query.
 * @returns {Promise<Reading>}
 */
async function readFile(file, signal, options = '') {
  // One byte past the limit is enough for the reader to refuse it.
  const bytes = await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer();
  // A few mazes in a file are more likely meant to be looked at than measured, except in the lab.
  const sampleFrom = document.body.dataset.view === 'lab' ? 2 : 10;
  const read = /** @type {Reading} */ (await runJob({ file: bytes, sampleFrom, options }, signal, { onStall }));
  const png = 'refusal' in read && read.mayBeAShape && /^image\/(?!png|jpeg|gif|bmp|webp)/.test(file.type) && (await asPng(file));
  return png ? readFile(png, signal, options) : read;
}

/**
 * Whether the user should look at a reading: of a picture that is in doubt, or of any file that can be read in two ways.
 * @param {Exclude<Reading, import('./jobs.js').Sample>} read
 * @returns {boolean}
 */
function needsALook(read) {
  if ('refusal' in read) return read.isAmbiguous || (read.mayBeAShape && read.looksLikeAMaze);
  return read.assumptions.some(({ doubtful, sentence }) => doubtful && (read.tracing || sentence.includes('--input-format')));
}

/**
 * Shows the maze in a file. With `orShape`, a picture with no maze becomes the mask; if unsure, asks the user.
 * @param {Blob} file
 * @param {boolean} orShape
 * @returns {Promise<void>}
 */
async function openFile(file, orShape) {
  reading.abort();
  const { signal } = (reading = new AbortController());
  complain('');
  const slow = setTimeout(() => signal.aborted || complain(READING), 500);
  try {
    const read = await readFile(file, signal).finally(() => clearTimeout(slow));
    complain('');
    if ('findings' in read) {
      byId('open-dialog', HTMLDialogElement).close();
      loadSample(read.grid, read.findings);
      return;
    }
    const reread = (/** @type {string} */ options) => /** @type {Promise<typeof read>} */ (readFile(file, signal, options));
    const chosen = needsALook(read) ? await (await import('./reading.js')).confirm(file, read, reread, orShape) : read;
    if (chosen === 'shape') await shapeFrom(file);
    else if (chosen && 'refusal' in chosen) {
      if (!(orShape && chosen.mayBeAShape && (await shapeFrom(file, NOW_A_SHAPE)))) throw new Error(chosen.refusal);
    } else if (chosen) {
      const seedOnly = chosen.seed && new URLSearchParams({ seed: chosen.seed }).toString();
      byId('open-dialog', HTMLDialogElement).close();
      load(chosen.same ? '' : chosen.maze, chosen.recipe || seedOnly, chosen.note);
    }
  } catch (error) {
    if (!signal.aborted) complain(messageOf(error));
  }
}

/**
 * @param {string} text
 * @returns {void}
 */
function openText(text) {
  if (isLink(text)) {
    reading.abort();
    complain('');
    byId('open-dialog', HTMLDialogElement).close();
    visit(text);
  } else if (/^\s*\w+:\/\/\S+\s*$/.test(text)) complain('That address is not a link to a maze.');
  else void openFile(new Blob([text]), false);
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 * @returns {void}
 */
function receive(event, data) {
  const [file, text] = [data?.files[0], data?.getData('text/plain')];
  const target = event.target instanceof Element ? event.target : document.body;
  if (!file && (!text || target.closest('input[type=text], input[type=number], textarea'))) return;
  event.preventDefault();
  if (file && target.closest('#more-shape')) void shapeFrom(file).then((used) => (used ? undefined : openFile(file, false)));
  else if (file) void openFile(file, !target.closest('#open-dialog'));
  else if (text) openText(text);
}

/** @returns {void} */
export function setUpOpen() {
  onFile('maze-file', (file) => openFile(file, false));
  byId('maze-text', HTMLElement).addEventListener('input', () => complain(''));
  onClick('#read-text', () => openText(byId('maze-text', HTMLTextAreaElement).value));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('paste', (event) => receive(event, event.clipboardData));
}
