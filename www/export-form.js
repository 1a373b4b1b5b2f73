// The export dialog's form: shows the fields that apply, and turns their values into an export job.

import { recipeWithDoors, subject, viewKeys } from '../page.js';

/**
 * @param {HTMLFormElement} form
 * @returns {string}
 */
export const formatOf = (form) => String(new FormData(form).get('format'));

/** @type {(form: HTMLFormElement, name: string) => string} */
const valueOf = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name)).value;

/**
 * Shows only the options that would change the file.
 * @param {HTMLFormElement} form
 * @returns {void}
 */
export function showOptions(form) {
  /** @type {(selector: string) => boolean} */
  const has = (selector) => form.querySelector(selector) !== null;
  const [format, [recipe = '']] = [formatOf(form), subject()];
  const [isOutlined, isBlack] = [format === 'svg' && has('[name=outline]:checked'), /svg|png|pdf|book/.test(format) && has('[name=black]:checked')];
  const [hasLevels, hasItems] = [/&levels=/.test(recipe) || !recipe, !/&items=0/.test(recipe)];
  /** @type {Record<string, unknown>} */
  const applies = {
    'as-shown': viewKeys() && !isOutlined,
    'with-doors': recipeWithDoors(),
    'answers-word': has('[name=keys]:checked'),
    'grade-word': has('[name=graded]:checked'),
    'collect-word': hasItems,
    'up-word': hasLevels,
    'down-word': hasLevels,
    trim: has('[name=page] [value=""]:checked'),
    subtitle: has('[name=title-page]:checked'),
    inset: form.dataset.canInset === 'true',
    kerf: isOutlined,
    corridor: format === 'json' ? /tiles/.test(valueOf(form, 'fields')) : format !== 'png' || valueOf(form, 'tile'),
    transparent: !isOutlined,
    ink: !isBlack,
    paper: !isBlack && !isOutlined,
  };
  for (const label of form.querySelectorAll('label')) {
    const key = label.control?.getAttribute('name') ?? label.control?.id ?? '';
    label.hidden = label.dataset.formats?.split(' ').includes(format) === false || (key in applies && !applies[key]);
    label.control?.toggleAttribute('disabled', label.hidden);
  }
  for (const group of form.querySelectorAll('details')) group.hidden = !group.querySelector('label:not([hidden])');
}

/**
 * @param {HTMLFormElement} form
 * @returns {URLSearchParams}
 */
export function chosenOptions(form) {
  const options = new URLSearchParams();
  for (const [key, value] of new FormData(form)) {
    if (value && typeof value === 'string') options.set(key, value);
  }
  for (const field of form.querySelectorAll('input')) {
    if (field.type === 'checkbox' && field.name && !field.disabled) options.set(field.name, String(field.checked));
    if (field.id === 'trim' && !field.disabled) options.set('page', field.value);
  }
  const view = form.querySelector('#as-shown:checked:enabled') && viewKeys();
  if (view) options.set('view', view);
  // A text save has neither a style nor a route, so that py_maze can open it.
  if (options.has('style')) options.set('printed', String(options.get('style') !== 'ascii' || options.get('solution') === 'true'));
  return options;
}

/**
 * The job that makes a file of the maze on show, with the font and the ends that a `form` asks for.
 * @param {URLSearchParams} options
 * @param {HTMLFormElement} [form]
 * @returns {Promise<import('./jobs.js').Job>}
 */
export async function jobFor(options, form) {
  const [own = '', maze = ''] = subject();
  const job = { recipe: (form?.querySelector('#with-doors:checked:enabled') && recipeWithDoors()) || own, maze, options: options.toString() };
  if (!/^(pdf|book)$/.test(options.get('format') ?? '')) return job;
  const font = form && new FormData(form).get('font');
  return font instanceof File && font.name ? { ...job, font: await font.arrayBuffer() } : job;
}
