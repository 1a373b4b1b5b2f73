// Shows a stat's definition when its name is clicked.

import { byId } from './dom.js';

/** @returns {void} */
export function setUpTerms() {
  const tip = byId('term', HTMLElement);
  addEventListener('click', ({ target }) => {
    const term = target instanceof Element ? target.closest('[data-explains]') : null;
    const text = term?.getAttribute('data-explains') ?? '';
    tip.textContent = text === tip.textContent ? '' : text;
    if (!term) return;
    const { left, top, bottom } = term.getBoundingClientRect();
    tip.style.left = `${Math.max(8, Math.min(left, innerWidth - tip.offsetWidth - 8))}px`;
    tip.style.top = `${bottom + tip.offsetHeight + 56 < innerHeight ? bottom + 4 : top - tip.offsetHeight - 4}px`;
  });
  addEventListener('keydown', ({ key }) => (key === 'Escape' || key === 'Tab') && tip.replaceChildren());
  for (const type of ['wheel', 'scroll', 'resize', 'popstate']) addEventListener(type, () => tip.replaceChildren(), { capture: true, passive: true });
}
