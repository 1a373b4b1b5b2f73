// The export dialog's form: shows the fields that apply, and turns their values into an export job.

import { link, recipeWithDoors, subject, viewKeys } from '../page.js';
import { listText } from './book-list.js';
import { byId, messageOf } from './dom.js';
import { asPng } from './stencil.js';

/**
 * @param {HTMLFormElement} form
 * @returns {string}
 */
export const formatOf = (form) => String(new FormData(form).get('format'));

/** @type {(form: HTMLFormElement, name: string) => string} */
const valueOf = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name)).value;

/** @type {(keys: URLSearchParams) => string[]} */
const overlaysOf = (keys) => keys.get('show')?.split(',') ?? [];

/** @returns {boolean} */
export function isSolutionOnScreen() {
  const keys = new URLSearchParams(viewKeys() ?? link());
  return keys.get('view') !== 'lab' && overlaysOf(keys).includes('solution');
}

/**
 * An error's message, with the label of the field in place of the option's key that it may start with.
 * @param {HTMLFormElement} form
 * @param {unknown} error
 * @returns {string}
 */
export function inFormsTerms(form, error) {
  return messageOf(error).replace(/^([\w-]+): /, (whole, /** @type {string} */ key) => {
    const selector = { View: '#as-shown:enabled, #pdf-as-shown:enabled', Page: '#trim' }[key] ?? `[name="${key}" i]`;
    const field = /** @type {HTMLInputElement | null} */ (form.querySelector(selector));
    const words = [...(field?.labels?.[0]?.childNodes ?? [])].filter((node) => node !== field).map((node) => node.textContent).join('');
    return words ? `“${words.trim()}”: ` : whole;
  });
}

/**
 * Shows only the options that would change the file, and that go with those already chosen.
 * @param {HTMLFormElement} form
 * @returns {void}
 */
export function showOptions(form) {
  /** @type {(selector: string) => boolean} */
  const has = (selector) => form.querySelector(selector) !== null;
  const [format, [recipe = '']] = [formatOf(form), subject()];
  const [isOutlined, isBlack] = [format === 'svg' && has('[name=outline]:checked'), /svg|png|pdf|book/.test(format) && has('[name=black]:checked')];
  const [hasLevels, hasItems] = [/&levels=/.test(recipe) || !recipe, !/&items=0/.test(recipe)];
  const [isTiles, hasCell, view] = [format === 'png' && valueOf(form, 'tile'), format === 'svg' && valueOf(form, 'cell'), viewKeys()];
  const canBeAsShown = view && !isOutlined && !isTiles;
  const isAsShown = canBeAsShown && (format === 'pdf' ? has('#pdf-as-shown:checked') : /svg|png|gif/.test(format) && has('#as-shown:checked'));
  const hasList = Number(form.dataset.listed) > 0;
  const isMade = !(hasList && format === 'book' && has('#from-list:checked'));
  const takesPictures = !isAsShown && !isOutlined && !isTiles;
  const hasPictures = takesPictures && valueOf(form, 'start-picture') + valueOf(form, 'goal-picture');
  /** @type {Record<string, unknown>} */
  const applies = {
    'as-shown': canBeAsShown,
    'pdf-as-shown': canBeAsShown,
    // A solver draws its route whatever this box says.
    solution: !(isAsShown && view.includes('view=solve')),
    size: !isTiles && !hasCell,
    'with-doors': isMade && (!/svg|png/.test(format) || isOutlined || hasPictures) && recipeWithDoors(),
    'from-list': hasList,
    ...Object.fromEntries(['count', 'grow', 'grids', 'shapes', 'algorithms', 'pick'].map((key) => [key, isMade])),
    of: isMade && valueOf(form, 'pick'),
    'start-picture': takesPictures,
    'goal-picture': takesPictures,
    'start-file': takesPictures && valueOf(form, 'start-picture') === 'own',
    'goal-file': takesPictures && valueOf(form, 'goal-picture') === 'own',
    'answers-word': has('[name=keys]:checked'),
    'grade-word': has('[name=graded]:checked'),
    'collect-word': hasItems,
    'up-word': hasLevels,
    'down-word': hasLevels,
    trim: has('[name=page] [value=""]:checked'),
    subtitle: has('[name=title-page]:checked'),
    inset: form.dataset.canInset === 'true' && !isTiles,
    kerf: isOutlined && hasCell,
    corridor: format === 'json' ? /tiles/.test(valueOf(form, 'fields')) : format !== 'png' || isTiles,
    transparent: !isOutlined,
    ink: !isBlack,
    paper: !isBlack && !isOutlined,
  };
  for (const label of form.querySelectorAll('label')) {
    const key = label.control?.getAttribute('name') ?? label.control?.id ?? '';
    label.hidden = label.dataset.formats?.split(' ').includes(format) === false || (key in applies && !applies[key]);
    label.control?.toggleAttribute('disabled', label.hidden);
  }
  for (const group of form.querySelectorAll('details:not(#my-book)')) group.toggleAttribute('hidden', !group.querySelector('label:not([hidden])'));
  byId('remove-font', HTMLElement).hidden = !valueOf(form, 'font');
}

/**
 * @param {HTMLFormElement} form
 * @returns {URLSearchParams}
 */
export function chosenOptions(form) {
  const options = new URLSearchParams();
  for (const [key, value] of new FormData(form)) {
    if (value && typeof value === 'string' && !(key.endsWith('-picture') && value === 'own')) options.set(key, value);
  }
  for (const field of form.querySelectorAll('input')) {
    if (field.type === 'checkbox' && field.name && !field.disabled) options.set(field.name, String(field.checked));
    if (field.id === 'trim' && !field.disabled) options.set('page', field.value);
  }
  const view = form.querySelector(':is(#as-shown, #pdf-as-shown):checked:enabled') && viewKeys();
  if (view) {
    const keys = new URLSearchParams(view);
    // Where the form has a box for the solution, that box alone decides.
    const overlays = overlaysOf(keys).filter((overlay) => overlay !== 'solution' || !options.has('solution'));
    if (overlays.length > 0) keys.set('show', overlays.join());
    else keys.delete('show');
    options.set('view', keys.toString());
  }
  if (form.querySelector('#from-list:checked:enabled')) options.set('list', listText());
  // A text save has neither a style nor a route, so that py_maze can open it.
  if (options.has('style')) options.set('printed', String(options.get('style') !== 'ascii' || options.get('solution') === 'true'));
  return options;
}

/**
 * The picture that has been chosen in a field, as a PNG.
 * @param {Element | null | undefined} field
 * @returns {Promise<ArrayBuffer | undefined>}
 */
async function pictureIn(field) {
  const file = field instanceof HTMLInputElement ? field.files?.[0] : undefined;
  const png = file && (await asPng(file));
  if (png === null) throw new Error(`${file?.name} is not a picture that this browser can read`);
  return png?.arrayBuffer();
}

/**
 * Takes a character out of every text in the form, with the rest of any emoji that it is a part of.
 * @param {HTMLFormElement} form
 * @param {string} character
 * @returns {void}
 */
export function leaveOut(form, character) {
  for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll('[type=text], textarea'))) {
    if (!field.value.includes(character)) continue;
    field.value = [...new Intl.Segmenter().segment(field.value)].map(({ segment }) => (segment.includes(character) ? '' : segment)).join('').trim();
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }
}

/**
 * The job that makes a file of the maze on show, with the font, the pictures and the ends that a `form` asks for.
 * @param {URLSearchParams} options
 * @param {HTMLFormElement} [form]
 * @returns {Promise<import('./jobs.js').Job>}
 */
export async function jobFor(options, form) {
  const [own = '', maze = ''] = subject();
  const [start, goal] = await Promise.all(['start', 'goal'].map((end) => pictureIn(form?.querySelector(`#${end}-file:enabled`))));
  const job = { recipe: (form?.querySelector('#with-doors:checked:enabled') && recipeWithDoors()) || own, maze, options: options.toString(), start, goal };
  if (!/^(pdf|book)$/.test(options.get('format') ?? '')) return job;
  const font = form && new FormData(form).get('font');
  return font instanceof File && font.name ? { ...job, font: await font.arrayBuffer() } : job;
}
