// Small helpers for the document.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * Handles clicks on whatever matches a selector, now or later.
 * @param {string} selector
 * @param {(element: HTMLElement, event: MouseEvent) => unknown} handle
 * @returns {void}
 */
export function onClick(selector, handle) {
  addEventListener('click', (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element instanceof HTMLElement) handle(element, event);
  });
}

/**
 * Handles each file chosen in an input, even the same one twice.
 * @param {string} id
 * @param {(file: File) => unknown} handle
 * @returns {void}
 */
export function onFile(id, handle) {
  const input = byId(id, HTMLInputElement);
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    input.value = '';
    if (file) handle(file);
  });
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function messageOf(error) {
  const message = error instanceof Error ? error.message : String(error);
  return message.charAt(0).toUpperCase() + message.slice(1);
}

/**
 * Returns a download link for some content. The link expires after ten minutes.
 * @param {string} name
 * @param {string} type
 * @param {BlobPart} content
 * @returns {HTMLAnchorElement}
 */
export function fileLink(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
  return Object.assign(document.createElement('a'), { href, download: name, textContent: name });
}

let toastTimer = 0;

/**
 * Shows a few words for a moment.
 * @param {string} text
 * @param {number} [milliseconds]
 * @returns {void}
 */
export function toast(text, milliseconds = 2500) {
  const element = byId('toast', HTMLElement);
  element.textContent = text;
  clearTimeout(toastTimer);
  if (milliseconds < Infinity) toastTimer = window.setTimeout(() => element.replaceChildren(), milliseconds);
}
