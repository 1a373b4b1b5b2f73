// The worker's side of lab.js.

import init, { answer } from '../lab.js';

addEventListener('message', (/** @type {MessageEvent<{ request: string, module?: string | BufferSource }>} */ { data }) => {
  // Only the first message names the module, and only the first call loads it.
  init({ module_or_path: data.module ?? '' })
    .then(() => postMessage(answer(data.request)))
    .catch(() => postMessage(null));
});
