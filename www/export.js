// The export dialog, and the tables' CSV buttons.

import { notify, table } from '../page.js';
import { byId, fileLink, messageOf, onClick } from './dom.js';
import { chosenOptions, jobFor, showOptions } from './export-form.js';
import { checkDownloads } from './frame.js';
import { runJob } from './jobs.js';
import { preview, stopPreview } from './preview.js';

/**
 * Exports and downloads the current maze. Returns a link to each file, and any warning.
 * @param {URLSearchParams} options
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress]
 * @param {HTMLFormElement} [form] The dialog's, for its font and its ends.
 * @returns {Promise<{ links: HTMLAnchorElement[], warning: string }>}
 */
export async function download(options, signal, onProgress, form) {
  const warning = checkDownloads();
  const job = await jobFor(options, form);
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

/** @returns {void} */
export function setUpExport() {
  const form = byId('export-form', HTMLFormElement);
  const progress = byId('export-progress', HTMLProgressElement);
  const cancel = byId('export-cancel', HTMLElement);
  const result = byId('export-result', HTMLElement);
  const problem = byId('export-problem', HTMLElement);
  let running = new AbortController();

  const refresh = () => {
    showOptions(form);
    result.textContent = problem.textContent = '';
    void preview(form);
  };
  showOptions(form);
  form.addEventListener('input', refresh);
  onClick('#export', refresh);
  cancel.addEventListener('click', () => running.abort());
  byId('export-dialog', HTMLElement).addEventListener('close', () => {
    stopPreview();
    result.textContent = problem.textContent = '';
  });
  // A sandboxed frame may forbid form submission, so Enter clicks the button instead.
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
      const { links, warning } = await download(chosenOptions(form), running.signal, (share) => (progress.value = share), form);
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
