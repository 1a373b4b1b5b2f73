// The Maze, Look and Details panels. At most one is open, and the body's `data-panel` names it.

import { byId, onClick } from './dom.js';

/**
 * Opens a panel, or closes the one that is open if no name is given.
 * @param {string} [name]
 * @returns {void}
 */
export function showPanel(name) {
  const hadFocus = document.activeElement?.closest('.panel') && byId(`open-${document.body.dataset.panel}`, HTMLElement);
  if (name) document.body.dataset.panel = name;
  else delete document.body.dataset.panel;
  for (const button of document.querySelectorAll('button[data-panel]')) {
    button.setAttribute('aria-expanded', String(button.getAttribute('data-panel') === name));
  }
  for (const part of document.querySelectorAll('.side, .controls')) part.scrollTo(0, 0);
  if (name) byId(`${name}-panel`, HTMLElement).focus({ preventScroll: true });
  else hadFocus?.focus({ preventScroll: true });
}

/** @returns {void} */
export function setUpPanels() {
  onClick('button[data-panel]', ({ dataset: { panel } }) => showPanel(panel === document.body.dataset.panel ? undefined : panel));
  // Each of these leads to other controls, which an open panel would hide or push down.
  onClick('[data-closes-panel], .tabs button, #duel, #show-code:checked, #paint, #edit, #lesson-begin, .contents a, #gallery a, .turn button', () => showPanel());
  addEventListener('keydown', ({ key, target }) => {
    if (key === 'Escape' && target instanceof Element && target.closest('.panel, button[data-panel]')) showPanel();
    // Arrows move a brush's cursor, and Space must then draw rather than press the brush's button again.
    if (key.startsWith('Arrow') && target instanceof Element && target.closest('#easel button')) byId('maze', HTMLElement).focus();
  });
}
