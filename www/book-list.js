// The user's own book: a list of mazes and chapters, which the browser keeps and which can be saved as a file.
// The list is the text that `mazewright book --list` reads: `LINK | TITLE` for a maze, and `# TITLE` for a chapter.

import { recipeWithDoors, subject } from '../page.js';
import { byId, fileLink, messageOf, onClick, onFile } from './dom.js';
import { checkDownloads } from './frame.js';

/** @typedef {{ link: string, title: string }} Entry A chapter has no link. */

const KEY = 'mazewright-book';
const MOST_BYTES = 4 * 2 ** 20;

/** @type {Entry[]} */
let entries = [];

/**
 * @param {string} text
 * @returns {Entry[]}
 */
function parsed(text) {
  return text.split('\n').map((line) => line.trim()).filter(Boolean).map((line) => {
    const [link = '', ...title] = line.startsWith('#') ? ['', line.replace(/^#+/, '')] : line.split('|');
    return { link: link.trim(), title: title.join('|').trim() };
  });
}

/** @returns {string} */
export const listText = () => entries.map(({ link, title }) => (link ? `${link} | ${title}\n` : `# ${title}\n`)).join('');

/**
 * A few words for a maze that has no title.
 * @param {string} link
 * @returns {string}
 */
function summary(link) {
  const keys = new URLSearchParams(link.split('?')[1]);
  return keys.has('seed') ? `${keys.get('w')} × ${keys.get('h')} ${keys.get('grid') ?? ''}, seed ${keys.get('seed')}` : 'Your own maze';
}

/** @returns {void} */
function showList() {
  const template = byId('book-entry', HTMLTemplateElement).content;
  const rows = entries.map(({ link, title }, index) => {
    const row = /** @type {HTMLElement} */ (template.firstElementChild?.cloneNode(true));
    const placeholder = link ? summary(link) : 'Chapter';
    Object.assign(row.dataset, { index, kind: link ? 'maze' : 'chapter' });
    Object.assign(row.querySelector('input') ?? {}, { value: title, placeholder, ariaLabel: `Title: ${placeholder}` });
    row.querySelector('[data-moves="-1"]')?.toggleAttribute('disabled', index === 0);
    row.querySelector('[data-moves="1"]')?.toggleAttribute('disabled', index === entries.length - 1);
    return row;
  });
  byId('book-list', HTMLElement).replaceChildren(...rows);
  const count = entries.filter(({ link }) => link).length;
  byId('book-count', HTMLElement).textContent = count ? `(${count})` : '';
  byId('export-form', HTMLElement).dataset.listed = String(count);
  byId('save-list', HTMLButtonElement).disabled = entries.length === 0;
}

/** @type {(words: string) => void} */
const say = (words) => byId('book-note', HTMLElement).replaceChildren(words);

/** @returns {void} */
function keep() {
  try {
    localStorage.setItem(KEY, listText());
  } catch {
    say('This browser cannot keep the list. Save it before you leave.');
  }
}

/**
 * @param {Entry[]} next
 * @returns {void}
 */
function change(next) {
  entries = next;
  say('');
  keep();
  showList();
  byId('export-form', HTMLElement).dispatchEvent(new Event('input'));
}

/** @returns {void} */
function restore() {
  try {
    entries = parsed(localStorage.getItem(KEY) ?? '');
  } catch {
    // A sandboxed frame has no storage. `keep` says so once there is something to lose.
  }
  showList();
}

/** @type {(element: Element) => number} */
const indexOf = (element) => Number(element.closest('li')?.dataset.index);

/** @returns {void} */
export function setUpBookList() {
  restore();
  // Another tab may add to the list too.
  addEventListener('storage', restore);
  onClick('#add-to-book', () => {
    const [own = '', maze = ''] = subject();
    const recipe = (byId('with-doors', HTMLInputElement).checked && recipeWithDoors()) || own;
    byId('my-book', HTMLDetailsElement).open = byId('from-list', HTMLInputElement).checked = true;
    change([...entries, { link: maze ? `?maze=${maze}` : `?${recipe}`, title: '' }]);
    byId('export-result', HTMLElement).textContent = `Added: your book has ${entries.filter(({ link }) => link).length}.`;
  });
  onClick('#add-chapter', () => {
    change([...entries, { link: '', title: '' }]);
    /** @type {HTMLElement | null} */ (document.querySelector('#book-list li:last-child input'))?.focus();
  });
  onClick('#book-list button', (button) => {
    const [from, { moves }] = [indexOf(button), button.dataset];
    const [next, to] = [entries.filter((_, index) => index !== from), from + Number(moves)];
    if (moves) next.splice(to, 0, ...entries.slice(from, from + 1));
    change(next);
    const moved = byId('book-list', HTMLElement).children[to];
    /** @type {HTMLElement} */ (moved?.querySelector(`[data-moves="${moves}"]:enabled`) ?? moved?.querySelector('input') ?? byId('add-to-book', HTMLElement)).focus();
  });
  byId('book-list', HTMLElement).addEventListener('input', ({ target }) => {
    if (target instanceof HTMLInputElement) Object.assign(entries[indexOf(target)] ?? {}, { title: target.value });
    keep();
  });
  onClick('#save-list', () => {
    try {
      say(checkDownloads());
      fileLink('maze-book-list.txt', 'text/plain', listText()).click();
    } catch (error) {
      say(messageOf(error));
    }
  });
  onFile('list-file', async (file) => {
    const added = file.size > MOST_BYTES ? [] : parsed(await file.text());
    if (added.length > 0 && added.every(({ link }) => !link || link.includes('?'))) change([...entries, ...added]);
    else say('That file is not a list of links, or it is over 4 MB.');
  });
}
