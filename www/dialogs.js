// Opening and closing dialogs, and where the focus goes.

import { visit } from '../page.js';
import { byId, onClick } from './dom.js';

/** @returns {void} */
export function setUpDialogs() {
  onClick('[data-opens]', (button) => {
    const dialog = byId(button.dataset.opens ?? '', HTMLDialogElement);
    dialog.querySelectorAll('.problem').forEach((problem) => problem.replaceChildren());
    dialog.showModal();
  });
  onClick('[data-closes]', (button) => button.closest('dialog')?.close(button.dataset.closes));
  onClick('[data-chooses]', (button) => byId(button.dataset.chooses ?? '', HTMLInputElement).click());

  onClick('.contents a, #gallery a', (link, event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    link.closest('dialog')?.close();
    visit(link.getAttribute('href') ?? '');
  });

  // In a game or an editor the keys belong to the maze, not to the control that the mouse has just let go of.
  const control = ':is([name]:not([type=text], select), label.check, [data-panel], summary):not(dialog *)';
  onClick(`:is([data-view=play], [data-view=walls], [data-view=paint]) ${control}`, (_, { detail: clicks }) => {
    if (clicks > 0) requestAnimationFrame(() => byId('maze', HTMLElement).focus({ preventScroll: true }));
  });
  // Each of these hides or disables itself, which would drop the focus.
  onClick('#paint, #painted, #edit, #edited, #lesson-close, #duel, #undo, #dismiss, #zoom-fit, #gallery a, #unload, #keep-shifting, #stop-shifting, #summary [name=shuffle]', () => requestAnimationFrame(() => byId('maze', HTMLElement).focus()));

  onClick('#lesson-tries [value*=tool]', () => byId('maze', HTMLElement).focus({ preventScroll: true }));
  // After a click, Space should pause and not leave the full screen.
  onClick('#fullscreen', (_, { detail: clicks }) => clicks > 0 && byId('maze', HTMLElement).focus());
  onClick('.turn button', () => document.querySelector('.words')?.scrollTo(0, 0));

  addEventListener('keydown', ({ key, target }) => {
    const busy = target instanceof Element && target.closest('dialog, input[type=text]');
    if (key === '?' && !busy) byId('keys-dialog', HTMLDialogElement).showModal();
  });
}
