// Shows an error where the page's modules cannot run at all: in an old browser, or in a sandboxed frame.
// This is a classic script in old syntax, so that it runs in both.

/**
 * @param {string} id
 * @param {string} message
 * @returns {void}
 */
function sayOnceLoaded(id, message) {
  addEventListener('load', function () {
    const element = document.getElementById(id);
    if (element) element.textContent = message;
    if (id === 'notice') document.body.setAttribute('data-state', 'error');
  });
}

if (!(window.WebAssembly && window.CSS && CSS.supports('selector(:has(a))') && CSS.supports('color', 'color-mix(in srgb, red, red)') && matchMedia('(width >= 0px)').matches)) {
  sayOnceLoaded('too-old', 'This browser is too old for Mazewright, which needs Safari or iOS 16.4, Firefox 121 or Chrome 111.');
}

addEventListener('error', function (event) {
  if (!(event.target instanceof HTMLScriptElement)) return;
  const isSandboxed = window.origin === 'null' && window !== window.top;
  sayOnceLoaded('notice', isSandboxed
    ? 'Mazewright cannot start in this frame: its sandbox needs allow-same-origin.'
    : 'Mazewright could not start. Your link still holds the maze: reload to try again.');
}, true);
