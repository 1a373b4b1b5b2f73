// The dialog that shows a reading over the picture that it came from, and lets the user correct it.
// It is loaded when a file first needs it.

import { byId, messageOf } from './dom.js';

/** @typedef {import('./jobs.js').Read | import('./jobs.js').Unread} Reading */

document.body.insertAdjacentHTML('beforeend', `
<dialog id="picture-dialog" aria-labelledby="picture-title" closedby="any">
  <div class="head"><h2 id="picture-title">Check the reading</h2><button data-closes>Close</button></div>
  <figure id="source-figure">
    <img id="source" alt="Your picture">
    <svg id="tracing" aria-hidden="true"><image id="traced"/><path class="walls"/><path class="route"/><path class="start"/><path class="goal"/><path class="hidden"/></svg>
  </figure>
  <ul id="picture-question" aria-live="polite"></ul>
  <form id="reading-form">
    <div class="options">
      <label>Size<input name="cells" type="text" placeholder="such as 20x15"></label>
      <label>Walls are<select id="reading-walls" name="invert"><option value="">As found</option><option value="false">Dark, or 1</option><option value="true">Light, or 0</option></select></label>
      <label>Read it as<select name="input-format"><option value="">As found</option><option>picture</option><option>blocks</option><option>posts</option><option>underscores</option><option>array</option><option>json</option><option>hex-digits</option><option>pyamaze</option><option>micromouse</option><option>movingai</option></select></label>
    </div>
    <div id="reading-ends" class="options">
      <label>Start cell (green)<input name="start" type="text" inputmode="numeric"></label>
      <label>Goal cell (orange)<input name="goal" type="text" inputmode="numeric"></label>
      <label>A press moves<select name="moves"><option value="start">The start</option><option value="goal">The goal</option></select></label>
    </div>
  </form>
  <p class="row foot"><button id="picture-as-maze" class="primary" data-closes="maze">Open this maze</button><button id="picture-as-shape" data-closes="shape">Use it as the shape</button></p>
</dialog>`);

/**
 * A reader's message, with this dialog's controls in the place of the command's flags.
 * @param {string} message
 * @returns {string}
 */
const inDialogsTerms = (message) => messageOf(message)
  .replace(/--invert=false|--wall-char 1/g, '“Walls are” set to “Dark, or 1”')
  .replace(/--invert|--wall-char 0/g, '“Walls are” set to “Light, or 0”')
  .replace(/--wall-char( [^\s)]+)?( or --wall-char \S+)?/g, '“Walls are”')
  .replace(/--input-format ([\w-]+)/g, '“Read it as: $1”')
  .replace(/--cells( \d+x\d+)?/g, '“Size”');

/** @type {(assumption: { sentence: string, doubtful: boolean }) => HTMLElement} */
const item = ({ sentence, doubtful }) =>
  Object.assign(document.createElement('li'), { textContent: inDialogsTerms(sentence), className: doubtful ? 'doubtful' : '' });

/**
 * Where a view of some lines begins, and how long it is, with a margin at each end.
 * @param {number[]} lines
 * @returns {[number, number]}
 */
function withMargin(lines) {
  const [first, last] = [lines[0] ?? 0, lines.at(-1) ?? 1];
  return [first - 0.08 * (last - first), 1.16 * (last - first)];
}

/**
 * @param {Reading} read
 * @param {HTMLFormElement} form
 * @returns {void}
 */
function show(read, form) {
  const maze = 'refusal' in read ? null : read;
  const tracing = maze?.tracing;
  const sentences = maze ? maze.assumptions : [{ sentence: `${'refusal' in read && read.refusal}.`, doubtful: true }];
  byId('picture-question', HTMLElement).replaceChildren(...sentences.map(item));
  byId('picture-as-maze', HTMLElement).hidden = !maze;
  // An end that was refused must stay within reach, to be put right.
  byId('reading-ends', HTMLElement).hidden = !tracing && !['start', 'goal'].some((name) => new FormData(form).get(name));
  const overlay = byId('tracing', SVGSVGElement);
  overlay.removeAttribute('viewBox');
  if (tracing) {
    const [columns = [], rows = []] = tracing.lines;
    const [[left, width], [top, height]] = [withMargin(columns), withMargin(rows)];
    overlay.setAttribute('viewBox', `${left} ${top} ${width} ${height}`);
    const picture = { href: byId('source', HTMLImageElement).src, width: tracing.size[0], height: tracing.size[1] };
    for (const [name, value] of Object.entries(picture)) byId('traced', SVGImageElement).setAttribute(name, String(value));
  }
  for (const path of overlay.querySelectorAll('path')) path.setAttribute('d', tracing?.paths[path.classList.value] ?? '');
  for (const [index, name] of ['start', 'goal'].entries()) {
    /** @type {HTMLInputElement} */ (form.elements.namedItem(name)).placeholder = String(tracing?.ends[index] ?? '');
  }
}

/**
 * The number of the cell that a press on the picture is in.
 * @param {MouseEvent} event
 * @param {number[][]} lines
 * @returns {number | undefined}
 */
function cellAt({ clientX, clientY }, [columns = [], rows = []]) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(byId('tracing', SVGSVGElement).getScreenCTM()?.inverse());
  const [column, row] = [columns.findIndex((line) => line > x) - 1, rows.findIndex((line) => line > y) - 1];
  return column < 0 || row < 0 ? undefined : row * (columns.length - 1) + column;
}

/**
 * Asks the user to confirm a reading. Resolves to the reading that was accepted, to `shape`, or to nothing.
 * @param {Blob} file
 * @param {Reading} first
 * @param {(options: string) => Promise<Reading>} reread
 * @param {boolean} mayBeAShape
 * @returns {Promise<import('./jobs.js').Read | 'shape' | undefined>}
 */
export async function confirm(file, first, reread, mayBeAShape) {
  const [dialog, form, source] = [byId('picture-dialog', HTMLDialogElement), byId('reading-form', HTMLFormElement), byId('source', HTMLImageElement)];
  const closed = new AbortController();
  let [read, asked] = [first, 0];
  form.reset();
  source.src = URL.createObjectURL(file);
  const isAPicture = await source.decode().then(() => true, () => false);
  byId('source-figure', HTMLElement).hidden = !isAPicture;
  byId('picture-as-shape', HTMLElement).hidden = !(isAPicture && mayBeAShape);

  const update = async () => {
    const [turn, accept] = [++asked, byId('picture-as-maze', HTMLButtonElement)];
    const options = [...new FormData(form)].filter(([key, value]) => value && key !== 'moves').map(([key, value]) => [key, String(value)]);
    accept.disabled = true;
    const next = await reread(new URLSearchParams(options).toString())
      .catch((/** @type {unknown} */ error) => ({ refusal: messageOf(error), mayBeAShape, looksLikeAMaze: true, isAmbiguous: false }));
    if (turn !== asked) return;
    accept.disabled = false;
    if (!closed.signal.aborted) show((read = next), form);
  };
  form.addEventListener('change', ({ target }) => target instanceof HTMLElement && target.getAttribute('name') !== 'moves' && update(), { signal: closed.signal });
  form.addEventListener('submit', (event) => event.preventDefault(), { signal: closed.signal });
  byId('tracing', SVGSVGElement).addEventListener('click', (event) => {
    const cell = 'tracing' in read && read.tracing ? cellAt(event, read.tracing.lines) : undefined;
    if (cell === undefined) return;
    /** @type {HTMLInputElement} */ (form.elements.namedItem(String(new FormData(form).get('moves')))).value = String(cell);
    void update();
  }, { signal: closed.signal });

  show(read, form);
  dialog.returnValue = '';
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener('close', resolve, { once: true }));
  closed.abort();
  URL.revokeObjectURL(source.src);
  if (dialog.returnValue === 'shape') return 'shape';
  return dialog.returnValue === 'maze' && 'maze' in read ? read : undefined;
}
