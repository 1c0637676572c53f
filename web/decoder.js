// A worker that fetches clips and decodes them, with a second copy of the game's module.
import instantiate, { Clip } from './night_shift.js';

let ready;

self.onmessage = async ({ data: { module, clip }, ports: [reply] }) => {
  if (module) {
    ready = instantiate({ module_or_path: module });
    return;
  }
  try {
    const response = await fetch(new URL(`audio/${clip}.ogg`, import.meta.url));
    const ogg = new Uint8Array(await response.arrayBuffer());
    await ready;
    const decoded = new Clip(ogg);
    const [left, right, sampleRate] = [decoded.left(), decoded.right(), decoded.sampleRate()];
    decoded.free();
    reply.postMessage({ left, right, sampleRate }, [left.buffer, right.buffer]);
  } catch {
    reply.postMessage(null);
  }
};
