// Times any page that stamps its frames as stamp.js expects.
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from './chromium.js';
import { startScreen } from './screen.js';
import { watchStamp } from './stamp.js';
import { percentiles, toHundredths } from './statistics.js';
import { cpuMs, pssMib } from './usage.js';

export const WARM_UP = 10; // frames left out while shaders and scripts compile
export const TAIL = 3; // frames to draw after the measured ones, so that the pipeline stays full

const MEMORY_POLL_MS = 2000;
const STALL_MS = 60000;

/**
 * @typedef {object} Recording Times are in ms, from `performance.now()`.
 * @property {{frame: number, time: number}[]} shown The measured frames, and the one before them.
 * @property {number} [firstFrameAt]
 * @property {number} [lastFrameAt]
 * @property {ReturnType<typeof cpuMs>} [cpuBefore]
 * @property {ReturnType<typeof cpuMs>} [cpuAfter] Set by the last measured frame.
 * @property {() => void} stop
 */

/**
 * @param {import('./screen.js').Screen} screen
 * @param {number} frames To measure after the warm-up.
 * @returns {Recording} It fills as frames reach the screen.
 */
function record(screen, frames) {
  const recording = { shown: [] };
  recording.stop = watchStamp(screen.framebuffer, (frame, time) => {
    recording.firstFrameAt ??= time;
    recording.lastFrameAt = time;
    if (frame < WARM_UP || recording.cpuAfter) return;
    recording.shown.push({ frame, time });
    recording.cpuBefore ??= cpuMs(screen.pid);
    if (frame >= WARM_UP + frames) recording.cpuAfter = cpuMs(screen.pid);
  });
  return recording;
}

/**
 * @param {Recording} recording A finished one.
 * @returns {object} The report's fields on frames and CPU time.
 */
function summarise({ shown, cpuBefore, cpuAfter }) {
  const intervals = shown.slice(1).map(({ time }, i) => time - shown[i].time);
  const frames = intervals.length;
  const elapsedMs = shown.at(-1).time - shown[0].time;
  /** @type {(who: string) => number} */
  const usedMs = (who) => cpuAfter[who] - cpuBefore[who];
  return {
    frames,
    frames_dropped: shown.at(-1).frame - shown[0].frame - frames,
    fps: toHundredths((1000 * frames) / elapsedMs),
    frame_ms: percentiles(intervals),
    cpu_ms_per_frame: toHundredths(usedMs('browser') / frames),
    xvfb_cpu_ms_per_frame: toHundredths(usedMs('xvfb') / frames),
    harness_cores: toHundredths(usedMs('harness') / elapsedMs),
    other_load_cores: toHundredths(Math.max(0, usedMs('other')) / elapsedMs),
    stolen_cores: toHundredths(usedMs('stolen') / elapsedMs),
  };
}

/**
 * Opens a page in a new browser on a new screen. It must draw WARM_UP + frames + TAIL frames.
 * Other children of this process would count as the browser, so it must have none.
 * @param {string} url
 * @param {import('./chromium.js').BrowserOptions & {frames: number}} options
 * @param {(page: import('playwright-core').Page) => Promise<object>} [inspect] Gives more fields
 *   for the report, once the frames are measured.
 * @returns {Promise<object>} The report.
 */
export async function measurePage(url, options, inspect) {
  const screen = await startScreen(options.width, options.height);
  const recording = record(screen, options.frames);

  const launchedAt = performance.now();
  const browser = await launchChromium(options, screen);
  const browserReadyAt = performance.now();
  try {
    const [page] = browser.pages();
    let failure;
    page.on('pageerror', (error) => (failure = error));
    await page.goto(url);

    let peakPss = 0;
    while (!recording.cpuAfter) {
      if (failure) throw new Error(`the page failed on ${options.backend}: ${failure.message}`);
      if (performance.now() - (recording.lastFrameAt ?? launchedAt) > STALL_MS) {
        throw new Error('no frames are reaching the screen');
      }
      await sleep(MEMORY_POLL_MS);
      peakPss = Math.max(peakPss, await pssMib(screen.pid));
    }

    return {
      chromium: browser.browser().version(),
      backend: options.backend,
      compositor: options.compositor,
      ...(await inspect?.(page)),
      ...summarise(recording),
      peak_pss_mib: toHundredths(peakPss),
      launch_to_first_frame_ms: Math.round(recording.firstFrameAt - launchedAt),
      launch_to_browser_ready_ms: Math.round(browserReadyAt - launchedAt),
    };
  } finally {
    recording.stop();
    await browser.close();
  }
}
