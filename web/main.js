// Loads the game, and gives it the object that src/browser/page.rs describes.
import { copy } from './clipboard.js';
import { Clips } from './clips.js';
import { Compiler } from './compiler.js';
import * as cover from './cover.js';
import { keepDrop, noteRunning, readKeptDrops, wasCutShort } from './drops.js';
import { askForFiles, download, takeDrops } from './files.js';
import { forgiveFullScreenCalls } from './full-screen.js';
import { hearWebGpuErrors, takeFlatValuesFromTheFirstVertex, watchForWebGl } from './graphics.js';
import { keepTheWheel, shareKeys } from './keys.js';
import { distrustEmulatedPixels, downloadModule } from './loading.js';
import { Mirror } from './mirror.js';
import instantiate, { hashOfTape, start } from './night_shift.js';
import { USUAL_REFRESH_MS, followRefreshMs, measureRefreshMs } from './refresh.js';
import { Sound } from './sound.js';
import { Store } from './storage.js';

const STAMP_BLUE = 165; // as benches/three/harness/stamp.js expects
/** A start on WebGPU that takes longer may never end. */
const SLOW_START_MS = 15_000;

const canvas = document.getElementById('game');
const query = Object.fromEntries(new URLSearchParams(location.search));
/** The running game. After a fault it is gone, so that nothing more is asked of it. */
let tab;
/** @type {Mirror | undefined} */
let mirror;
/** @type {'webgpu' | 'gl' | 'none'} The game tries WebGPU first, and asks for WebGL2 only if it will not use that. */
let graphics = navigator.gpu && query.backend !== 'gl' ? 'webgpu' : 'gl';

/** @type {(notice: string) => void} */
const notify = (notice) => tab?.notify(notice);

/** @type {(message: string, cause?: string, mayBeTheGraphics?: boolean) => void} */
function stop(message, cause, mayBeTheGraphics) {
  tab = undefined;
  page.sound?.close();
  page.store.close();
  cover.showFault(message, cause, mayBeTheGraphics || graphics === 'webgpu');
}

const page = {
  store: new Store(),
  /** @type {Sound | undefined} */
  sound: undefined,
  /** @type {Compiler | undefined} */
  compiler: undefined,
  refreshMs: USUAL_REFRESH_MS,
  /** A frame's own address is not one to share. */
  isFramed: window.top !== window,
  wasCutShort: wasCutShort(),
  download,
  /** @type {(reading: string) => void} */
  mirror: (reading) => mirror.show(JSON.parse(reading)),
  askForFiles: () => askForFiles((name, bytes) => tab?.import(name, bytes), notify),

  /** Once a link's night has been left, a reload must not lead back to it. */
  forgetLink() {
    if (!('code' in query)) return;
    delete query.code;
    const address = new URL(location.href);
    address.searchParams.delete('code');
    history.replaceState(null, '', address);
  },

  /**
   * @param {string} words
   * @param {string} code
   */
  async copy(words, code) {
    const link = new URL(`?${new URLSearchParams({ code })}`, location.href).href;
    const wasCopied = await copy(`${words} ${page.isFramed || code === '' ? code : link}`.trim());
    tab?.copied(wasCopied);
  },

  async askToPaste() {
    try {
      const text = await navigator.clipboard.readText();
      tab?.paste(text);
    } catch {
      setTimeout(() => notify('This browser will not let the game paste. Press Ctrl+V, or Cmd+V on a Mac.'));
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
  const leave = () => {
    pauseAndSave();
    if (tab) noteRunning(false);
  };
  document.addEventListener('visibilitychange', () => (document.hidden ? leave() : noteRunning(true)));
  window.addEventListener('pagehide', leave);
  window.addEventListener('paste', (event) => tab?.paste(event.clipboardData.getData('text')));
  canvas.addEventListener('webglcontextlost', () => {
    pauseAndSave();
    page.graphicsFailed('The WebGL context was lost.');
  });
  window.addEventListener('error', (event) => {
    if (hasCutTheGameShort(event)) page.crashed(event.error?.message ?? event.message);
  });
  shareKeys(canvas);
  keepTheWheel(canvas);
  takeDrops(open, notify);
}

/** @param {import('./drops.js').Drop} drop */
async function open(drop) {
  page.compiler.forgetBadLuck();
  if (!tab?.open(drop)) return;
  try {
    await keepDrop(drop);
  } catch {
    notify(`This browser will not store ${drop.name}, so it lasts only until you leave or reload.`);
  }
}

/**
 * True of a trap that is no panic, such as running out of memory, and of whatever the browser throws
 * at a call from the game. Rust cannot catch either, and draws no more.
 * @param {ErrorEvent} event
 */
function hasCutTheGameShort({ error, filename }) {
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) return true;
  return [filename, error?.stack].some((place) => place?.includes('night_shift.js'));
}

function watchTheGraphics() {
  hearWebGpuErrors((message) => {
    if (tab) tab.gpuError(message);
    else page.graphicsFailed(message);
  });
  watchForWebGl(canvas, (gl) => {
    graphics = gl ? 'gl' : 'none';
    if (gl) takeFlatValuesFromTheFirstVertex(gl);
  });
  setTimeout(() => {
    if (graphics === 'webgpu' && !canvas.dataset.backend) cover.offerWebGl();
  }, SLOW_START_MS);
}

/** It rejects if the game cannot be loaded, which index.html explains. */
export async function boot() {
  distrustEmulatedPixels(canvas);
  const measuring = measureRefreshMs();
  const keptDrops = 'safe-mode' in query ? [] : readKeptDrops();
  const module = await downloadModule(Number(canvas.dataset.moduleBytes), cover.showProgress);
  await instantiate({ module_or_path: module });
  page.refreshMs = await measuring;
  page.sound = new Sound(new Clips(module, new URL(canvas.dataset.soundFolder, location.href), notify));
  page.compiler = new Compiler(module, () => tab?.compileAgain());
  forgiveFullScreenCalls(canvas);
  watchTheGraphics();
  listen();
  noteRunning(true);
  try {
    tab = await start(page, canvas, JSON.stringify(query), await keptDrops);
  } catch (error) {
    if (graphics !== 'none') return stop('The game could not start.', error.message);
    const advice = 'Switch on hardware acceleration in its settings, or try a recent Chrome, Edge, Firefox or Safari.';
    return stop(`This browser offers neither WebGPU nor WebGL2. ${advice}`, error.message);
  }
  if (tab) mirror = new Mirror(canvas, () => tab?.startReading(), (key) => tab?.press(key));
  // A timedemo has no tab, and its pace must not change.
  if (tab) followRefreshMs(page.refreshMs, (ms) => (page.refreshMs = ms));
  if (page.store.isBlocked) notify('This browser blocks storage, so nothing will be kept. EXPORT, under FILES AND CHAPTERS, makes a copy.');
  // For the tests in tests/browser.
  window.nightShift = { tab, page, hashOfTape, sound: page.sound };
}
