// Words and images as masks. The browser draws them, and the page reads the pixels.

import { control, notify, useImage, useWord } from '../page.js';
import { byId, onFile } from './dom.js';
import { runJob } from './jobs.js';
import { showPanel } from './panels.js';
import { shrunk } from './shrink.js';

/** An image's longer side once it is shrunk, which keeps most masks short enough for a link. */
const IMAGE_SIDE = 160;
const MOST_IMAGE_BYTES = 32 * 2 ** 20;
const FONT_SIZE = 48;
/** The fewest rows of cells in which letters can be read. */
const WORD_ROWS = 20;
/** The space round a word, in pixels. */
const MARGIN = 6;

/**
 * @param {number} width
 * @param {number} height
 * @returns {CanvasRenderingContext2D}
 */
function scratch(width, height) {
  const size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
  const context = Object.assign(document.createElement('canvas'), size).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('this browser cannot draw on a canvas');
  context.font = `900 ${FONT_SIZE}px system-ui, sans-serif`;
  context.letterSpacing = `${FONT_SIZE / 9}px`;
  return context;
}

/**
 * @param {string} typed
 * @returns {void}
 */
function shapeFromWord(typed) {
  const word = typed.trim();
  if (!word) return control('mask', '');
  const box = scratch(1, 1).measureText(word);
  const [left, top] = [box.actualBoundingBoxLeft + MARGIN, box.actualBoundingBoxAscent + MARGIN];
  const context = scratch(left + box.actualBoundingBoxRight + MARGIN, top + box.actualBoundingBoxDescent + MARGIN);
  // The strokes are widened to hold a maze, but only sideways, so that an i keeps its dot.
  for (const shift of [-1, 1]) context.fillText(word, left + shift, top);
  const { width, height, data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  useWord(typed, width, height, new Uint8Array(data.buffer), Math.ceil((WORD_ROWS * height) / (0.8 * FONT_SIZE)));
}

/**
 * @param {Blob} file
 * @param {number} side
 * @returns {Promise<ImageData | undefined>}
 */
function drawHere(file, side) {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  const pixels = picture.decode().then(() => shrunk(picture, side, scratch));
  return pixels.catch(() => undefined).finally(() => URL.revokeObjectURL(picture.src));
}

/**
 * Any picture that the browser can draw, as a PNG.
 * @param {Blob} file
 * @returns {Promise<Blob | null>}
 */
export async function asPng(file) {
  const pixels = file.size > MOST_IMAGE_BYTES ? undefined : await drawHere(file, 4096);
  if (!pixels) return null;
  const context = scratch(pixels.width, pixels.height);
  context.putImageData(pixels, 0, 0);
  return new Promise((resolve) => context.canvas.toBlob(resolve));
}

/**
 * Uses a picture as the mask, and returns whether the file was a picture.
 * @param {Blob} file
 * @param {string} [note] What to say if it is taken.
 * @returns {Promise<boolean>}
 */
export async function shapeFrom(file, note = '') {
  if (file.size > MOST_IMAGE_BYTES) return false;
  // Decode in a worker, since a large picture takes a second. A worker cannot draw an SVG, so fall back to the page.
  const job = runJob({ picture: await file.arrayBuffer(), side: IMAGE_SIDE }, new AbortController().signal);
  const pixels = await /** @type {Promise<ImageData | undefined>} */ (job).catch(() => drawHere(file, IMAGE_SIDE));
  if (!pixels) return false;
  useImage(pixels.width, pixels.height, new Uint8Array(pixels.data.buffer), note);
  showPanel('maze');
  byId('more-shape', HTMLDetailsElement).open = true;
  return true;
}

/** @returns {void} */
export function setUpStencils() {
  const word = byId('word', HTMLInputElement);
  word.addEventListener('input', () => shapeFromWord(word.value));
  onFile('image-file', async (file) => {
    if (!(await shapeFrom(file))) notify('That file is not a picture that this browser can read, or it is over 32 MB.');
  });
}
