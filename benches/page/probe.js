// What the page's benchmark runs inside the browser.

/** @returns {Promise<number>} */
const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));

/** @returns {Promise<any>} */
const pageModule = () => import(/** @type {HTMLLinkElement} */ (document.querySelector('[rel=modulepreload]')).href);

/**
 * Works a control, and counts the frames until the page is at rest.
 * @param {string} name
 * @param {string | number} value
 * @returns {Promise<number>}
 */
export async function framesAfter(name, value) {
  const { control } = await pageModule();
  await frame();
  control(name, String(value));
  let frames = 0;
  for (; document.body.dataset.state === 'working'; frames++) await frame();
  return frames;
}

let begun = 0;

/**
 * Follows a link within the page, and counts the frames until it is shown.
 * @param {string} query
 * @returns {Promise<number>}
 */
export async function go(query) {
  const { visit } = await pageModule();
  begun = await frame();
  visit(query);
  return framesAfter('dismiss', '');
}

/** @type {Record<string, (canvas: HTMLElement, tick: number) => void>} */
const GESTURES = {
  pan(canvas, tick) {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const at = { clientX: x + width / 2 + 150 * Math.cos(tick / 12), clientY: y + height / 2 + 150 * Math.sin(tick / 12) };
    if (tick === 0) for (let turn = 0; turn < 2; turn++) canvas.dispatchEvent(new WheelEvent('wheel', { ...at, deltaY: -200 }));
    canvas.dispatchEvent(new PointerEvent(tick === 0 ? 'pointerdown' : 'pointermove', at));
  },
  zoom(canvas, tick) {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const deltaY = tick % 100 < 50 ? -50 : 50;
    canvas.dispatchEvent(new WheelEvent('wheel', { clientX: x + width / 2, clientY: y + height / 2, deltaY }));
  },
};

/**
 * The 95th percentile of the time between frames, in milliseconds, while making a gesture or none.
 * @param {string} gesture
 * @returns {Promise<number>}
 */
export async function pace(gesture) {
  const canvas = document.getElementById('maze') ?? document.body;
  const gaps = [];
  for (let tick = 0, last = await frame(); tick < 150; tick++) {
    GESTURES[gesture]?.(canvas, tick);
    const now = await frame();
    gaps.push(now - last);
    last = now;
  }
  return gaps.toSorted((a, b) => a - b)[Math.floor(0.95 * gaps.length)] ?? 0;
}

/**
 * The longest task since the page opened or last followed a link, in milliseconds; 0 if none passed 50.
 * @returns {number}
 */
export function longestTask() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'longtask', buffered: true });
  return Math.max(0, ...observer.takeRecords().filter((task) => task.startTime + task.duration > begun).map((task) => task.duration));
}

/**
 * How many frames the page asks for in two seconds.
 * @returns {Promise<number>}
 */
export async function framesAsked() {
  let asked = 0;
  window.requestAnimationFrame = () => ++asked;
  await new Promise((resolve) => setTimeout(resolve, 2000));
  return asked;
}

/**
 * Nanoseconds a step, at best, in the page's own module.
 * @param {string} recipe
 * @returns {Promise<number>}
 */
export async function stepTime(recipe) {
  const { drain } = await pageModule();
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    const steps = drain(recipe);
    return (1e6 * (performance.now() - start)) / steps;
  });
  return Math.min(...times);
}

/**
 * Megabytes of WebAssembly memory, which never shrinks, and of script heap.
 * @returns {Promise<number>}
 */
export async function megabytes() {
  const { memory } = await (await pageModule()).default();
  return (memory.buffer.byteLength + /** @type {any} */ (performance).memory.usedJSHeapSize) / 1e6;
}

/**
 * Drags across the maze from a point given as shares of the canvas, and counts the frames that answer each move.
 * @param {number} across
 * @param {number} down
 * @returns {Promise<number>} The 90th percentile.
 */
export async function framesAfterMoves(across, down) {
  const canvas = document.getElementById('maze') ?? document.body;
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const counts = [];
  begun = await frame();
  for (let tick = 0; tick <= 30; tick++) {
    const type = tick === 0 ? 'pointerdown' : tick < 30 ? 'pointermove' : 'pointerup';
    canvas.dispatchEvent(new PointerEvent(type, { clientX: x + width * across, clientY: y + height * down - 5 * tick }));
    // The page's own callback must come first in each frame.
    let frames = 1;
    for (await frame(); document.body.dataset.state === 'working'; frames++) await frame();
    counts.push(frames);
  }
  return counts.toSorted((a, b) => a - b)[27] ?? 0;
}
