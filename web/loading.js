// What is needed before the game can start: its code, and a true count of pixels.
import { Decompress } from './fzstd.js';

/** A module begins with a zero. */
const FIRST_BYTE_OF_ZSTD = 0x28;

/**
 * @param {number} bytes Its size when unpacked.
 * @param {(share: number) => void} onProgress
 * @returns {Promise<WebAssembly.Module>}
 */
export async function downloadModule(bytes, onProgress) {
  const response = await fetch(new URL('night_shift.wasm-zstd', import.meta.url));
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const wasm = await unpacked(response.body);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.byteLength;
      onProgress(received / bytes);
      controller.enqueue(chunk);
    },
  });
  // The compiler calls any broken stream a network error. The pipe keeps that from it, and gives the true cause.
  const piping = wasm.pipeTo(counter.writable, { preventAbort: true });
  const counted = new Response(counter.readable, { headers: { 'Content-Type': 'application/wasm' } });
  const [, module] = await Promise.all([piping, WebAssembly.compileStreaming(counted)]);
  return module;
}

/**
 * The file is compressed in advance, since not every host will do that. Some hosts notice, and it
 * then arrives unpacked. Headers cannot tell that from a host that has compressed it again.
 * @param {ReadableStream<Uint8Array>} body
 * @returns {Promise<ReadableStream<Uint8Array>>}
 */
async function unpacked(body) {
  const [sample, whole] = body.tee();
  const reader = sample.getReader();
  const { value: firstChunk } = await reader.read();
  // A failure also reaches the other branch, which reports it.
  reader.cancel().catch(() => {});
  return firstChunk?.[0] === FIRST_BYTE_OF_ZSTD ? whole.pipeThrough(zstdDecoder()) : whole;
}

/**
 * A browser's own streams can unpack only gzip, which makes the module almost a third larger.
 * @returns {TransformStream<Uint8Array, Uint8Array>}
 */
function zstdDecoder() {
  const decoder = new Decompress();
  return new TransformStream({
    start(controller) {
      decoder.ondata = (block) => controller.enqueue(block);
    },
    transform: (chunk) => decoder.push(chunk),
    flush: () => decoder.push(new Uint8Array(), true),
  });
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
