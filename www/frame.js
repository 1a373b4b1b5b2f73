// Handles the restrictions on a page that runs in an iframe.

import { notify } from '../page.js';
import { onClick } from './dom.js';

/** @returns {boolean} */
export const isFramed = () => window !== window.top;

/**
 * Throws if this frame is known to block downloads, which browsers do silently. The sandbox of a cross-origin
 * frame cannot be read, so in that case returns a warning to show. Otherwise returns an empty string.
 * @returns {string}
 */
export function checkDownloads() {
  if (!isFramed()) return '';
  const sandbox = window.frameElement?.getAttribute('sandbox');
  if (sandbox === undefined) return 'If nothing arrives, the sandbox of this frame needs allow-downloads.';
  if (sandbox !== null && !sandbox.includes('allow-downloads')) throw new Error('Nothing can be saved from this frame: its sandbox needs allow-downloads.');
  return '';
}

/** @returns {void} */
export function setUpFrame() {
  onClick('#full-page', (link, event) => {
    const address = new URL(link.getAttribute('href') ?? '', location.href).href;
    event.preventDefault();
    if (!window.open(address)) notify(`The sandbox of this frame needs allow-popups to open the full page, which is at\n${address} .`);
  });
}
