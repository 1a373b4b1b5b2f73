// The export dialog, and the tables' CSV buttons.

import { notify, subject, table, viewKeys } from '../page.js';
import { byId, fileLink, messageOf, onClick } from './dom.js';
import { chosenOptions, inFormsTerms, isSolutionOnScreen, jobFor, leaveOut, showOptions } from './export-form.js';
import { checkDownloads } from './frame.js';
import { LoadFailure, runJob } from './jobs.js';
import { preview, showProblem, stopPreview } from './preview.js';

/** How often the open dialog looks for a change in the page behind it, in milliseconds. */
const WATCH = 400;

/**
 * All that an export takes from the page. A run exports the same before it ends as after.
 * @returns {string}
 */
const onShow = () => `${subject()} ${viewKeys()?.replace('&t=end', '')}`;

/**
 * Exports and downloads the current maze. Returns a link to each file, any warning about the download, and what the
 * file cannot keep of the maze.
 * @param {URLSearchParams} options
 * @param {AbortSignal} signal
 * @param {import('./jobs.js').Watchers} watchers
 * @param {HTMLFormElement} [form] The dialog's, for its font and its ends.
 * @returns {Promise<{ links: HTMLAnchorElement[], warning: string, losses: string }>}
 */
export async function download(options, signal, watchers, form) {
  const warning = checkDownloads();
  const job = await jobFor(options, form);
  const files = /** @type {import('./jobs.js').Made[]} */ (await runJob(job, signal, watchers));
  const links = files.map(({ name, type, bytes }) => fileLink(name, type, bytes));
  for (const [index, link] of links.entries()) {
    // WebKit drops a download if another begins too soon after it.
    // oxlint-disable-next-line no-await-in-loop
    if (index > 0) await new Promise((resolve) => setTimeout(resolve, 600));
    link.click();
  }
  return { links, warning, losses: files[0]?.warning ?? '' };
}

/** @returns {void} */
export function setUpExport() {
  const form = byId('export-form', HTMLFormElement);
  const progress = byId('export-progress', HTMLProgressElement);
  const cancel = byId('export-cancel', HTMLElement);
  const result = byId('export-result', HTMLElement);
  const solution = /** @type {HTMLInputElement} */ (form.elements.namedItem('solution'));
  let running = new AbortController();
  let saving = Promise.resolve();
  /** Whether the last download stalled or failed to load, so that Try again should repeat it. */
  let isStuck = false;
  let [shown, showedSolution, watch] = ['', false, 0];

  const refresh = () => {
    showOptions(form);
    showProblem('');
    result.textContent = '';
    isStuck &&= !progress.hidden;
    void preview(form);
  };
  const follow = () => {
    const showsSolution = isSolutionOnScreen();
    if (showsSolution || showedSolution) solution.checked = showsSolution;
    [shown, showedSolution] = [onShow(), showsSolution];
    refresh();
  };
  /** @type {(message: string, mayBeCured: boolean) => void} */
  const report = (message, mayBeCured) => showProblem(message, (isStuck = mayBeCured));
  const save = async () => {
    running = new AbortController();
    if (!byId('export-retry', HTMLElement).hidden) void preview(form);
    report('', false);
    result.textContent = '';
    progress.hidden = cancel.hidden = false;
    progress.removeAttribute('value');
    try {
      /** @type {import('./jobs.js').Watchers} */
      const watchers = { onProgress: (share) => (progress.value = share), onStall: (message) => report(message, Boolean(message)) };
      const { links, warning, losses } = await download(chosenOptions(form), running.signal, watchers, form);
      const remarks = `${warning} ${losses}`.trim();
      // A phone may allow one download a tap, so each name is also a link to its file.
      result.replaceChildren(warning ? 'Made ' : 'Saved ', ...links.flatMap((link) => [' and ', link]).slice(1), remarks && `. ${remarks}`);
    } catch (error) {
      if (running.signal.aborted) {
        if (isStuck) refresh();
        isStuck = false;
        result.textContent = 'Cancelled';
      } else report(inFormsTerms(form, error), error instanceof LoadFailure);
    }
    if (document.activeElement === cancel) byId('download', HTMLElement).focus();
    progress.hidden = cancel.hidden = true;
  };

  showOptions(form);
  form.addEventListener('input', refresh);
  onClick('#export', () => {
    follow();
    // A drop, a paste or Back changes the maze behind the dialog, at once or when a file has been read.
    clearInterval(watch);
    watch = window.setInterval(() => onShow() === shown || follow(), WATCH);
  });
  cancel.addEventListener('click', () => running.abort());
  const dialog = byId('export-dialog', HTMLDialogElement);
  dialog.addEventListener('close', () => {
    // The event is queued, so the dialog may already have been opened again.
    if (dialog.open) return;
    clearInterval(watch);
    stopPreview();
    showProblem('');
    result.textContent = '';
  });
  onClick('#remove-font', () => {
    const font = /** @type {HTMLInputElement} */ (form.elements.namedItem('font'));
    font.value = '';
    font.focus();
    refresh();
  });
  onClick('#leave-out', (button) => {
    leaveOut(form, String.fromCodePoint(parseInt(button.getAttribute('value') ?? '', 16)));
    byId('download', HTMLElement).focus();
  });
  onClick('#export-retry', async () => {
    if (!isStuck) return refresh();
    running.abort();
    await saving;
    byId('download', HTMLElement).click();
  });
  // A sandboxed frame may forbid form submission, so Enter clicks the button instead.
  form.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (!event.target.closest('#book-list')) byId('download', HTMLElement).click();
  });
  onClick('#download', () => {
    if (progress.hidden && form.reportValidity()) saving = save();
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
