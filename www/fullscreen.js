// Full screen, in which the controls fade away, and the wallpaper, which is the picture at the screen's own size.

import { paintWallpaper } from '../page.js';
import { byId, fileLink, onClick, toast } from './dom.js';
import { showPanel } from './panels.js';

/** How long the controls stay after the last sign of life, in milliseconds. */
const LINGER = 2500;

const isFull = () => document.body.dataset.full === 'true';

/**
 * @param {boolean} full
 * @returns {void}
 */
function layOut(full) {
  document.body.dataset.full = String(full);
  byId('fullscreen', HTMLElement).setAttribute('aria-pressed', String(full));
  showPanel();
}

/**
 * The page fills its window even where the browser refuses the whole screen, as an iPhone and most frames do.
 * @param {boolean} full
 * @returns {void}
 */
function setFull(full) {
  layOut(full);
  if (full && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
  if (!full && document.fullscreenElement) void document.exitFullscreen();
}

/** @returns {void} */
function saveWallpaper() {
  const canvas = byId('print', HTMLCanvasElement);
  paintWallpaper(Math.round(screen.width * devicePixelRatio), Math.round(screen.height * devicePixelRatio));
  const name = `maze-wallpaper-${canvas.width}x${canvas.height}.png`;
  canvas.toBlob((png) => (png ? fileLink(name, 'image/png', png).click() : toast('This browser could not make a picture so large.')));
}

/** @returns {void} */
export function setUpFullScreen() {
  onClick('#fullscreen', () => setFull(!isFull()));
  onClick('#wallpaper', saveWallpaper);
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || layOut(false));
  addEventListener('keydown', ({ key }) => key === 'Escape' && isFull() && !document.querySelector('dialog[open]') && setFull(false));

  let timer = 0;
  const wake = () => {
    if (!isFull()) return;
    document.body.dataset.resting = 'false';
    clearTimeout(timer);
    timer = window.setTimeout(() => (document.body.dataset.resting = 'true'), LINGER);
  };
  for (const type of ['pointermove', 'click', 'keydown', 'input']) addEventListener(type, wake);
}
