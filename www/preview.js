// The preview in the export dialog.

import { byId, messageOf } from './dom.js';
import { chosenOptions, formatOf, jobFor } from './export-form.js';
import { runJob } from './jobs.js';

/** The debounce delay after the form changes, in milliseconds. */
const PAUSE = 200;

let drawing = new AbortController();

/** @returns {void} */
export function stopPreview() {
  drawing.abort();
}

/**
 * Draws the file as the form now has it, or says why it would be refused.
 * @param {HTMLFormElement} form
 * @returns {Promise<void>}
 */
export async function preview(form) {
  stopPreview();
  const [{ signal }, figure] = [(drawing = new AbortController()), byId('preview', HTMLElement)];
  const [picture, note] = [byId('preview-picture', HTMLImageElement), byId('preview-note', HTMLElement)];
  figure.hidden = !/^(book|pdf|svg|png|gif|stl)$/.test(formatOf(form));
  if (figure.hidden) return;
  figure.ariaBusy = 'true';
  await new Promise((resolve) => setTimeout(resolve, PAUSE));
  if (signal.aborted) return;
  const options = chosenOptions(form);
  options.set('preview', '1');
  const made = jobFor(options, form).then((job) => /** @type {Promise<import('./jobs.js').Made[]>} */ (runJob(job, signal)));
  const [file, problem] = await made.then(([first]) => /** @type {const} */ ([first, '']), (error) => /** @type {const} */ ([undefined, messageOf(error)]));
  if (signal.aborted) return;
  URL.revokeObjectURL(picture.src);
  if (file) picture.src = URL.createObjectURL(new Blob([file.bytes], { type: file.type }));
  picture.hidden = !file;
  note.textContent = file ? '' : problem ? 'No preview.' : 'This maze is too large to preview.';
  // Show the problem in the dialog's footer, which stays visible when the preview is scrolled away.
  if (problem) byId('export-problem', HTMLElement).textContent = problem;
  figure.ariaBusy = 'false';
}
