// Share: copy a link at once, say which kind it was, and offer the others.

import { linksToShare, notify, subject } from '../page.js';
import { byId, messageOf, onClick, toast } from './dom.js';
import { download } from './export.js';

/** @typedef {{ button: string, does: string, text: string, isCode: boolean }} Offer */

/** The link that the phone's share sheet is given. */
let lastLink = '';
let making = new AbortController();

/**
 * @param {string} src
 * @returns {string}
 */
function embedCode(src) {
  // The attributes are for a host that strips styles.
  const frame = Object.assign(document.createElement('iframe'), { src, title: document.title, width: '100%', height: '315' });
  frame.style.cssText = 'height: auto; aspect-ratio: 16 / 9; min-height: 315px; max-height: 90vh; box-sizing: border-box';
  return frame.outerHTML;
}

/** @returns {Offer[]} */
function offers() {
  const texts = linksToShare();
  return Array.from({ length: texts.length / 3 }, (_, index) => {
    const [button = '', does = '', address = ''] = texts.slice(3 * index);
    const isCode = 3 * index + 3 === texts.length;
    return { button, does, text: isCode ? embedCode(address) : address, isCode };
  });
}

/**
 * @param {string} text What could not be copied; nothing if the maze is too large for a link.
 * @returns {void}
 */
function showByHand(text) {
  const field = byId('link-text', HTMLInputElement);
  byId('link-by-hand', HTMLElement).hidden = !text;
  byId('link-too-large', HTMLElement).hidden = Boolean(text);
  byId('link-dialog', HTMLDialogElement).showModal();
  field.value = text;
  field.focus();
  field.select();
}

/**
 * @param {string} text
 * @param {() => unknown} act
 * @returns {HTMLButtonElement}
 */
function newButton(text, act) {
  return Object.assign(document.createElement('button'), { textContent: text, onclick: act });
}

/** @returns {void} */
function close() {
  if (byId('shared', HTMLElement).hidden) return;
  byId('shared', HTMLElement).hidden = true;
  toast('');
}

/**
 * @param {Offer} offer
 * @param {Offer[]} all
 * @returns {Promise<void>}
 */
async function copy(offer, all) {
  const others = byId('share-others', HTMLElement);
  const isLocal = location.protocol === 'file:';
  // The clipboard needs a secure page and permission; the dialog needs neither.
  const copied = await (async () => navigator.clipboard.writeText(offer.text))().then(() => true, () => false);
  const does = offer.does + (isLocal ? ' It is a file: link, so it works only on this computer. To send the maze, export it.' : '');
  byId('shared-kind', HTMLElement).textContent = byId('link-kind', HTMLElement).textContent = does;
  if (byId('shared', HTMLElement).hidden) {
    others.replaceChildren(...all.map((other) => newButton(other.button, () => copy(other, all))));
    // `share` rejects when the user closes the share sheet, which is not an error.
    if ('share' in navigator && !isLocal) others.append(newButton('Send…', () => navigator.share({ url: lastLink }).catch(() => {})));
  }
  lastLink = offer.isCode ? lastLink : offer.text;
  all.forEach((other, index) => others.children[index]?.setAttribute('aria-pressed', String(other === offer)));
  toast(copied ? (offer.isCode ? 'Code copied' : 'Link copied') : 'Not copied', Infinity);
  byId('shared', HTMLElement).hidden = false;
  if (!copied) showByHand(offer.text);
}

/** @returns {void} */
export function setUpShare() {
  onClick('[data-share]', async () => {
    const all = offers();
    close();
    if (!all[0]) return showByHand('');
    await copy(all[0], all);
    if (!byId('link-dialog', HTMLDialogElement).open) byId('shared', HTMLElement).focus({ preventScroll: true });
  });
  for (const type of ['pointerdown', 'click', 'paste', 'drop']) {
    addEventListener(type, ({ target }) => target instanceof Element && (type === 'paste' || !target.closest('.toast, #link-dialog')) && close(), true);
  }
  addEventListener('keydown', ({ key }) => !['Tab', 'Shift', 'Enter', ' '].includes(key) && close());
  addEventListener('popstate', close);
  onClick('#link-file', () => {
    byId('link-dialog', HTMLDialogElement).close();
    toast('Making the file…');
    // A packed maze starts with a tilde if it holds the steps that carved it.
    const format = subject()[1]?.startsWith('~') ? 'steps' : 'json';
    making.abort();
    const { signal } = (making = new AbortController());
    download(new URLSearchParams({ format }), signal, { onStall: (message) => message && notify(`${message} To try again, press Share.`) }).then(
      ({ warning }) => warning && notify(warning),
      (/** @type {unknown} */ error) => signal.aborted || notify(messageOf(error)),
    );
  });
}
