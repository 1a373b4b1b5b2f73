// Share: copy the link, or say why there is none.

import { link, notify } from '../page.js';
import { byId, messageOf, onClick, toast } from './dom.js';
import { download } from './export.js';

/** @returns {Promise<void>} */
async function share() {
  const query = link();
  const address = query ? new URL(`?${query}`, location.href).href : '';
  try {
    if (address) {
      await navigator.clipboard.writeText(address);
      return toast('Link copied');
    }
  } catch {
    // The clipboard needs a secure page and permission; the dialog needs neither.
  }
  const field = byId('link-text', HTMLInputElement);
  byId('link-by-hand', HTMLElement).hidden = !address;
  byId('link-too-large', HTMLElement).hidden = Boolean(address);
  byId('link-dialog', HTMLDialogElement).showModal();
  field.value = address;
  field.focus();
  field.select();
}

/** @returns {void} */
export function setUpShare() {
  onClick('[data-share]', share);
  onClick('#link-file', () => {
    byId('link-dialog', HTMLDialogElement).close();
    toast('Making the file…');
    download(new URLSearchParams({ format: 'json' }), new AbortController().signal).catch(
      (/** @type {unknown} */ error) => notify(messageOf(error)),
    );
  });
}
