// How often the browser gives an animation frame. It does not say, so it is timed.

export const USUAL_REFRESH_MS = 1000 / 60;
const FRAMES_MEASURED = 12;
/** From 500 Hz down to a little under 24 Hz. Anything else is not a display's doing. */
const SHORTEST_MS = 2;
const LONGEST_MS = 45;
/** A hidden tab is given no frames, and must not wait for them. */
const PATIENCE_MS = 600;
const BETWEEN_MEASURES_MS = 3000;
/** A smaller share of change is the clock's rounding. */
const LEAST_CHANGE = 0.05;

/** @type {(ms: number) => Promise<void>} */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * For a page that draws nothing yet, so that a slow rate cannot be the GPU's fault.
 * @returns {Promise<number>}
 */
export async function measureRefreshMs() {
  return steadyInterval(await timeFrames(), 1 / 4) ?? USUAL_REFRESH_MS;
}

/**
 * The rate rises when Low Power Mode ends, or the window moves to a faster display. A rate below the
 * idle page's is never reported, because a slow GPU looks the same.
 * @param {number} idleMs From `measureRefreshMs`.
 * @param {(ms: number) => void} onChange
 */
export async function followRefreshMs(idleMs, onChange) {
  let reportedMs = idleMs;
  for (;;) {
    await sleep(BETWEEN_MEASURES_MS);
    const measuredMs = steadyInterval(await timeFrames(), 3 / 4) ?? reportedMs;
    const ms = Math.min(measuredMs, idleMs);
    if (Math.abs(ms - reportedMs) < reportedMs * LEAST_CHANGE) continue;
    reportedMs = ms;
    onChange(ms);
  }
}

/** @returns {Promise<number[]>} The intervals between some frames. */
async function timeFrames() {
  const times = [];
  let isWanted = true;
  const collect = async () => {
    while (isWanted && times.length <= FRAMES_MEASURED) times.push(await new Promise(requestAnimationFrame));
  };
  await Promise.race([collect(), sleep(PATIENCE_MS)]);
  isWanted = false;
  return times.slice(1).map((time, index) => time - times[index]);
}

/**
 * Frames that something has held up are left out.
 * @param {number[]} intervals
 * @param {number} leastShare Of the frames, that must agree.
 * @returns {number | undefined}
 */
function steadyInterval(intervals, leastShare) {
  const sorted = [...intervals].sort((a, b) => a - b);
  const typical = sorted[sorted.length >> 2];
  if (!(typical > SHORTEST_MS && typical < LONGEST_MS)) return undefined;
  const steady = intervals.filter((interval) => Math.abs(interval - typical) <= typical / 4);
  if (steady.length < FRAMES_MEASURED * leastShare) return undefined;
  return steady.reduce((sum, interval) => sum + interval) / steady.length;
}
