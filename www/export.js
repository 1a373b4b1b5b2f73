// The export dialog, and the tables' CSV buttons.

import { exportFields, notify, subject, table, viewKeys } from '../page.js';
import { byId, fileLink, messageOf, onClick } from './dom.js';
import { checkDownloads } from './frame.js';
import { runJob } from './jobs.js';

/**
 * Makes and downloads files of the maze on show, and gives a link to each and any warning.
 * @param {URLSearchParams} options
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<{ links: HTMLAnchorElement[], warning: string }>}
 */
export async function download(options, signal, onProgress) {
  const warning = checkDownloads();
  const [recipe = '', maze = ''] = subject();
  const job = { recipe, maze, options: options.toString() };
  const files = /** @type {import('./jobs.js').Made[]} */ (await runJob(job, signal, onProgress));
  const links = files.map(({ name, type, bytes }) => fileLink(name, type, bytes));
  for (const [index, link] of links.entries()) {
    // WebKit drops a download if another begins too soon after it.
    // oxlint-disable-next-line no-await-in-loop
    if (index > 0) await new Promise((resolve) => setTimeout(resolve, 600));
    link.click();
  }
  return { links, warning };
}

/**
 * Adds the field that the page's module describes.
 * @param {string} description
 * @returns {void}
 */
function addField(description) {
  const query = new URLSearchParams(description);
  const { label: text = '', formats = '', choice, text: _, ...attributes } = Object.fromEntries(query);
  const [label, field] = [document.createElement('label'), document.createElement(choice ? 'select' : 'input')];
  for (const [name, value] of Object.entries(attributes)) field.setAttribute(name, value);
  field.append(...query.getAll('choice').map((key, index) => new Option(query.getAll('text')[index], key)));
  label.dataset.formats = formats;
  const isSwitch = label.classList.toggle('check', attributes.type === 'checkbox');
  label.append(...(isSwitch ? [field, text] : [text, field]));
  byId(isSwitch ? 'export-switches' : 'export-fields', HTMLElement).append(label);
}

/**
 * Shows only the options that the chosen format has.
 * @param {HTMLFormElement} form
 * @returns {void}
 */
function showOptions(form) {
  const format = String(new FormData(form).get('format'));
  for (const label of form.querySelectorAll('label')) {
    label.hidden = label.dataset.formats?.split(' ').includes(format) === false || (label.control?.id === 'as-shown' && !viewKeys());
    label.control?.toggleAttribute('disabled', label.hidden);
  }
}

/**
 * @param {HTMLFormElement} form
 * @returns {URLSearchParams}
 */
function chosenOptions(form) {
  const options = new URLSearchParams();
  for (const [key, value] of new FormData(form)) {
    if (value) options.set(key, String(value));
  }
  for (const box of form.querySelectorAll('input')) {
    if (box.type === 'checkbox' && box.name && !box.disabled) options.set(box.name, String(box.checked));
  }
  const view = form.querySelector('#as-shown:checked:enabled') && viewKeys();
  if (view) options.set('view', view);
  // A text save has neither a style nor a route, so that py_maze can open it.
  if (options.has('style')) options.set('printed', String(options.get('style') !== 'ascii' || options.get('solution') === 'true'));
  return options;
}

/** @returns {void} */
export function setUpExport() {
  const form = byId('export-form', HTMLFormElement);
  const progress = byId('export-progress', HTMLProgressElement);
  const cancel = byId('export-cancel', HTMLElement);
  const result = byId('export-result', HTMLElement);
  const problem = byId('export-problem', HTMLElement);
  let running = new AbortController();

  exportFields().forEach(addField);
  showOptions(form);
  form.addEventListener('input', () => {
    showOptions(form);
    result.textContent = problem.textContent = '';
  });
  onClick('#export', () => showOptions(form));
  cancel.addEventListener('click', () => running.abort());
  byId('export-dialog', HTMLElement).addEventListener('close', () => {
    result.textContent = problem.textContent = '';
  });
  // A sandboxed frame may not submit a form, so this one never is.
  form.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    byId('download', HTMLElement).click();
  });
  onClick('#download', async () => {
    if (!progress.hidden || !form.reportValidity()) return;
    running = new AbortController();
    result.textContent = problem.textContent = '';
    progress.hidden = cancel.hidden = false;
    progress.removeAttribute('value');
    try {
      const { links, warning } = await download(chosenOptions(form), running.signal, (share) => (progress.value = share));
      // A phone may allow one download a tap, so each name is also a link to its file.
      result.replaceChildren(warning ? 'Made ' : 'Saved ', ...links.flatMap((link) => [' and ', link]).slice(1), warning && `. ${warning}`);
    } catch (error) {
      if (running.signal.aborted) result.textContent = 'Cancelled';
      else problem.textContent = messageOf(error);
    }
    if (document.activeElement === cancel) byId('download', HTMLElement).focus();
    progress.hidden = cancel.hidden = true;
  });

  onClick('[data-table]', ({ dataset }) => {
    const name = dataset.table === 'study' ? document.body.dataset.study : dataset.table;
    const csv = table(name ?? '');
    try {
      const warning = checkDownloads();
      if (csv) fileLink(`mazewright-${name}.csv`, 'text/csv', csv).click();
      if (warning) notify(warning);
    } catch (error) {
      notify(messageOf(error));
    }
  });
}
