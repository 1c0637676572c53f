// A worker that fetches clips and decodes them, with a second copy of the game's module.
import instantiate, { Clip } from './night_shift.js';

/** @type {WebAssembly.Module | undefined} */
let gameModule;
/** @type {Promise<unknown> | undefined} It takes memory, so it waits for the first clip. */
let instantiating;

self.onmessage = async ({ data: { module, address }, ports: [reply] }) => {
  if (module) {
    gameModule = module;
    return;
  }
  try {
    const response = await fetch(address);
    if (!response.ok) return reply.postMessage({ status: response.status });
    const ogg = new Uint8Array(await response.arrayBuffer());
    instantiating ??= instantiate({ module_or_path: gameModule });
    await instantiating;
    const decoded = new Clip(ogg);
    const [left, right, sampleRate] = [decoded.left(), decoded.right(), decoded.sampleRate()];
    decoded.free();
    reply.postMessage({ left, right, sampleRate }, [left.buffer, right.buffer]);
  } catch {
    reply.postMessage({});
  }
};
