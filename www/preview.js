// The preview in the export dialog.

import { byId } from './dom.js';
import { chosenOptions, formatOf, inFormsTerms, jobFor } from './export-form.js';
import { LoadFailure, runJob } from './jobs.js';

/** The debounce delay after the form changes, in milliseconds. */
const PAUSE = 200;
/** How long the last picture stays, dimmed, while the next is drawn. */
const LINGER = 1000;
const LOADING = 'Loading the preview…';

let drawing = new AbortController();

/**
 * Shows a problem in the dialog's footer, which stays visible when the preview is scrolled away.
 * @param {string} message
 * @param {boolean} [offersRetry]
 * @returns {void}
 */
export function showProblem(message, offersRetry = false) {
  const retry = byId('export-retry', HTMLElement);
  if (!offersRetry && document.activeElement === retry) byId('download', HTMLElement).focus();
  retry.hidden = !offersRetry;
  const [leaveOut, [, code = '']] = [byId('leave-out', HTMLButtonElement), /\(U\+(\w+)\), which/.exec(message) ?? []];
  [leaveOut.hidden, leaveOut.value] = [!code, code];
  byId('export-problem', HTMLElement).textContent = message;
}

/**
 * Shows words in place of the picture, or the picture if there are none.
 * @param {string} words
 * @returns {void}
 */
function say(words) {
  byId('preview-note', HTMLElement).textContent = words;
  byId('preview-picture', HTMLElement).hidden = Boolean(words);
}

/** @returns {void} */
export function stopPreview() {
  drawing.abort();
  say(LOADING);
}

/**
 * What a picture with no background needs behind it for its walls to show: `light` or `dark`. Empty for other pictures.
 * @param {URLSearchParams} options
 * @returns {string}
 */
function backdropFor(options) {
  if (options.get('format') !== 'stl' && options.get('outline') !== 'true' && options.get('transparent') !== 'true') return '';
  const [red = 0, green = 0, blue = 0] = (options.get('ink')?.match(/\w\w/g) ?? []).map((hex) => parseInt(hex, 16));
  return 0.3 * red + 0.6 * green + 0.1 * blue > 150 ? 'dark' : 'light';
}

/**
 * Draws the file as the form now has it, or says why it would be refused.
 * @param {HTMLFormElement} form
 * @returns {Promise<void>}
 */
export async function preview(form) {
  drawing.abort();
  const [{ signal }, figure, picture] = [(drawing = new AbortController()), byId('preview', HTMLElement), byId('preview-picture', HTMLImageElement)];
  figure.hidden = !/^(book|pdf|svg|png|gif|stl)$/.test(formatOf(form));
  if (figure.hidden) return stopPreview();
  figure.ariaBusy = 'true';
  if (picture.hidden) say(LOADING);
  await new Promise((resolve) => setTimeout(resolve, PAUSE));
  if (signal.aborted) return;
  const [options, linger] = [chosenOptions(form), setTimeout(() => signal.aborted || say(LOADING), LINGER)];
  options.set('preview', '1');
  try {
    const job = await jobFor(options, form);
    const [file] = /** @type {import('./jobs.js').Made[]} */ (await runJob(job, signal, { onStall: (message) => showProblem(message, Boolean(message)) }));
    URL.revokeObjectURL(picture.src);
    if (file) picture.src = URL.createObjectURL(new Blob([file.bytes], { type: file.type }));
    figure.dataset.backdrop = backdropFor(options);
    say(file ? '' : 'This maze is too large to preview.');
  } catch (error) {
    if (signal.aborted) return;
    say('No preview.');
    showProblem(inFormsTerms(form, error), error instanceof LoadFailure);
  }
  clearTimeout(linger);
  figure.ariaBusy = 'false';
}
