// What is needed before the game can start: its code, and the display's rate.

const FRAMES_MEASURED = 12;
/** A hidden tab is given no frames, and must not wait for them. */
const PATIENCE_MS = 600;

/**
 * The file is compressed in advance, since not every host will do that. No host knows its ending,
 * so none marks it as encoded.
 * @param {number} bytes Its size.
 * @param {(share: number) => void} onProgress
 * @returns {Promise<WebAssembly.Module>}
 */
export async function downloadModule(bytes, onProgress) {
  const response = await fetch(new URL('night_shift.wasm-gzip', import.meta.url));
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.byteLength;
      onProgress(received / bytes);
      controller.enqueue(chunk);
    },
  });
  const wasm = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { 'Content-Type': 'application/wasm' } }));
}

/**
 * A browser does not say, so it is timed. Frames that the download has held up are left out.
 * @returns {Promise<number>}
 */
export async function measureRefreshMs() {
  const times = [];
  const timing = (async () => {
    while (times.length <= FRAMES_MEASURED) times.push(await new Promise(requestAnimationFrame));
  })();
  await Promise.race([timing, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  const intervals = times.slice(1).map((time, index) => time - times[index]);
  const typical = intervals.toSorted((a, b) => a - b)[intervals.length >> 2];
  if (!(typical > 2 && typical < 18)) return 1000 / 60;
  const steady = intervals.filter((interval) => Math.abs(interval - typical) < typical / 4);
  return steady.reduce((sum, interval) => sum + interval) / steady.length;
}

/**
 * winit sizes the canvas by the browser's count of device pixels. Under an emulated pixel ratio that
 * count is wrong, and clicks would miss. Without it, winit multiplies by the ratio.
 * @param {HTMLCanvasElement} canvas
 */
export function distrustEmulatedPixels(canvas) {
  const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize: pixels }]) => {
    observer.disconnect();
    if (pixels && Math.abs(pixels[0].inlineSize - contentRect.width * devicePixelRatio) > 2) {
      delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
    }
  });
  observer.observe(canvas);
}
