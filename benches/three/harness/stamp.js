// Reads the frame number that a page writes into its top left pixel: the low byte in red, the high
// byte in green, and STAMP_BLUE in blue.
import { closeSync, openSync, readSync } from 'node:fs';

const STAMP_BLUE = 165;
const POLL_MS = 4;

// An XWD file is a header, a colour table, then BGRX pixels. These are in bytes.
const HEADER_SIZE_AT = 0;
const COLOR_COUNT_AT = 76;
const COLOR_SIZE = 12;

/**
 * @param {string} framebuffer The path of an XWD file.
 * @param {(frame: number, timeMs: number) => void} onFrame Called when a higher number appears.
 * @returns {() => void} Stops watching.
 */
export function watchStamp(framebuffer, onFrame) {
  const file = openSync(framebuffer);
  const header = Buffer.alloc(COLOR_COUNT_AT + 4);
  readSync(file, header, 0, header.length, 0);
  const firstPixel =
    header.readUInt32BE(HEADER_SIZE_AT) + COLOR_SIZE * header.readUInt32BE(COLOR_COUNT_AT);

  const pixel = Buffer.alloc(4);
  let last = 0;
  const timer = setInterval(() => {
    readSync(file, pixel, 0, pixel.length, firstPixel);
    const [blue, green, red] = pixel;
    const frame = red + 256 * green;
    if (blue !== STAMP_BLUE || frame <= last) return;
    last = frame;
    onFrame(frame, performance.now());
  }, POLL_MS);

  return () => {
    clearInterval(timer);
    closeSync(file);
  };
}
