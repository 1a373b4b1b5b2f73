// Loads the page's WebAssembly module, then sets up the features that are written in JavaScript.

import init from '../page.js';
import { moduleOf } from './assets.js';
import { setUpBookList } from './book-list.js';
import { setUpDialogs } from './dialogs.js';
import { byId, messageOf } from './dom.js';
import { setUpExport } from './export.js';
import { setUpFrame } from './frame.js';
import { setUpFullScreen } from './fullscreen.js';
import { setUpLab } from './lab.js';
import { setUpOpen } from './open.js';
import { setUpPanels } from './panels.js';
import { setUpShare } from './share.js';
import { setUpStencils } from './stencil.js';
import { setUpTerms } from './terms.js';

init({ module_or_path: moduleOf('page') })
  .then(() => {
    for (const setUp of [setUpBookList, setUpDialogs, setUpExport, setUpFrame, setUpFullScreen, setUpLab, setUpOpen, setUpPanels, setUpShare, setUpStencils, setUpTerms]) setUp();
  })
  .catch((/** @type {unknown} */ error) => {
    document.body.dataset.state = 'error';
    byId('caption-title', HTMLElement).textContent = 'Not loaded';
    byId('notice', HTMLElement).textContent =
      `Mazewright could not start. Your link still holds the maze: reload to try again.\n${messageOf(error)}`;
  });
