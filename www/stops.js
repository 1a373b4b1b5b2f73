// On a phone the algorithms' names are one row that scrolls. This keeps the chosen one in sight.

import { byId } from './dom.js';

/** @returns {void} */
export function setUpStops() {
  const stops = byId('names', HTMLElement);
  const centre = () => {
    const chosen = stops.querySelector('[aria-pressed=true]');
    if (chosen instanceof HTMLElement) stops.scrollLeft = chosen.offsetLeft - (stops.clientWidth - chosen.offsetWidth) / 2;
  };
  new MutationObserver(centre).observe(stops, { subtree: true, attributeFilter: ['aria-pressed'] });
  centre();
}
