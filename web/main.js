// Loads the game, and gives it the object that src/browser/page.rs describes.
import * as cover from './cover.js';
import { askForFiles, download, takeDrops } from './files.js';
import { shareKeys } from './keys.js';
import { distrustEmulatedPixels, downloadModule, measureRefreshMs } from './loading.js';
import instantiate, { hashOfTape, start } from './night_shift.js';
import { Sound } from './sound.js';
import { Store } from './storage.js';

const STAMP_BLUE = 165; // as benches/three/harness/stamp.js expects

const canvas = document.getElementById('game');
const query = Object.fromEntries(new URLSearchParams(location.search));
/** The running game. After a fault it is gone, so that nothing more is asked of it. */
let tab;

/** @type {(message: string, cause?: string, mayBeTheGraphics?: boolean) => void} */
function stop(message, cause, mayBeTheGraphics) {
  tab = undefined;
  page.sound?.close();
  page.store.close();
  cover.showFault(message, cause, mayBeTheGraphics);
}

const page = {
  store: new Store(),
  /** @type {Sound | undefined} */
  sound: undefined,
  refreshMs: 1000 / 60,
  download,
  askForFiles: () => askForFiles((name, bytes) => tab?.import(name, bytes)),

  /** Once a link's night has been left, a reload must not lead back to it. */
  forgetLink() {
    if (!('code' in query)) return;
    delete query.code;
    const address = new URL(location.href);
    address.searchParams.delete('code');
    history.replaceState(null, '', address);
  },

  /** @param {string} code */
  async copyLink(code) {
    const link = new URL(`?${new URLSearchParams({ code })}`, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      setTimeout(() => window.prompt('This browser will not let the game copy. Here is the link:', link));
    }
  },

  async askToPaste() {
    try {
      const text = await navigator.clipboard.readText();
      tab?.paste(text);
    } catch {
      setTimeout(() => tab?.notify('This browser will not let the game paste. Press Ctrl+V, or Cmd+V on a Mac.'));
    }
  },

  /** @param {string} backend */
  frameDrawn(backend) {
    if (canvas.dataset.backend) return;
    canvas.dataset.backend = backend;
    cover.lift();
    // Focus sends an event to the game, which is in the middle of a frame.
    setTimeout(() => canvas.focus());
  },

  /** @param {number} frame */
  stampFrame(frame) {
    page.stamp ??= document.body.appendChild(document.createElement('div'));
    const color = `rgb(${frame & 255} ${frame >> 8} ${STAMP_BLUE})`;
    page.stamp.style.cssText = `position: fixed; inset: 0; width: 1px; height: 1px; background: ${color}`;
  },

  /** @param {string} cause */
  graphicsFailed(cause) {
    // The game saves as its loop ends, which is just after this.
    setTimeout(() => stop('The browser has stopped drawing the game. Reload to carry on from where you were.', cause, true));
  },

  /** @param {string} cause */
  crashed(cause) {
    stop('Night Shift has crashed. Your last save is untouched.', cause);
  },
};

function listen() {
  const pauseAndSave = () => tab?.pauseAndSave();
  document.addEventListener('visibilitychange', () => document.hidden && pauseAndSave());
  window.addEventListener('pagehide', pauseAndSave);
  window.addEventListener('paste', (event) => tab?.paste(event.clipboardData.getData('text')));
  canvas.addEventListener('webglcontextlost', () => {
    pauseAndSave();
    page.graphicsFailed('The WebGL context was lost.');
  });
  // A trap that is no panic, such as running out of memory.
  window.addEventListener('error', ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) page.crashed(error.message);
  });
  shareKeys(canvas);
  takeDrops(
    (...file) => tab?.open(...file),
    (notice) => tab?.notify(notice),
  );
}

async function boot() {
  let module;
  distrustEmulatedPixels(canvas);
  const measuring = measureRefreshMs().then((ms) => (page.refreshMs = ms));
  try {
    module = await downloadModule(Number(canvas.dataset.downloadBytes), cover.showProgress);
    await instantiate({ module_or_path: module });
  } catch (error) {
    return stop('The game could not be loaded. Check the connection, and try again.', error.message);
  }
  await measuring;
  page.sound = new Sound(module, (notice) => tab?.notify(notice));
  listen();
  try {
    tab = await start(page, canvas, JSON.stringify(query));
  } catch (error) {
    const advice = 'Switch on hardware acceleration in its settings, or try a recent Chrome, Edge, Firefox or Safari.';
    return stop(`This browser offers neither WebGPU nor WebGL2. ${advice}`, error.message);
  }
  if (page.store.isBlocked) tab?.notify('This browser blocks storage, so nothing will be kept. EXPORT, under FILES AND CHAPTERS, makes a copy.');
  // For the tests in tests/browser.
  window.nightShift = { tab, hashOfTape, sound: page.sound };
}

boot();
