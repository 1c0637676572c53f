// Gets clips from the worker in decoder.js, and tells the player once if it cannot.

const NO_WORKER = 'Sound could not start. The game goes on without it. Reload to try again.';
const GONE = 'Some sound is no longer on the site, which may have been updated. Reload to get it.';
const NOT_LOADED = 'Some sound could not be loaded. The game goes on without it.';

export class Clips {
  #folder;
  #notify;
  /** @type {Worker | undefined} There is none once it has failed. */
  #worker;
  /** @type {Set<(answer: object) => void>} A worker that fails answers none of these. */
  #waiting = new Set();

  /**
   * The worker starts at once, since a deploy may remove its script before the first click.
   * @param {WebAssembly.Module} module The game's, which has the decoder in it.
   * @param {URL} folder
   * @param {(notice: string) => void} notify
   */
  constructor(module, folder, notify) {
    this.#folder = folder;
    this.#notify = notify;
    try {
      this.#worker = new Worker(new URL('decoder.js', import.meta.url), { type: 'module' });
      this.#worker.onerror = (event) => {
        // Otherwise it reaches the window, as if the game had crashed.
        event.preventDefault();
        this.#giveUp();
      };
      this.#worker.postMessage({ module });
    } catch {
      this.#giveUp();
    }
  }

  /** @returns {Promise<string[]>} None if the list cannot be had. Each is then fetched at its first use. */
  async listEffects() {
    try {
      const response = await fetch(new URL('effects.txt', this.#folder));
      return response.ok ? (await response.text()).split('\n').filter(Boolean) : [];
    } catch {
      return [];
    }
  }

  /** @type {(clip: string) => Promise<AudioBuffer | undefined>} */
  async decode(clip) {
    const { left, right, sampleRate, status } = this.#worker ? await this.#ask(clip) : {};
    if (!left) {
      this.#tellOfFailure(status);
      return undefined;
    }
    const buffer = new AudioBuffer({ numberOfChannels: 2, length: left.length, sampleRate });
    buffer.copyToChannel(left, 0);
    buffer.copyToChannel(right, 1);
    return buffer;
  }

  /** @type {(clip: string) => Promise<{left?: Float32Array, right?: Float32Array, sampleRate?: number, status?: number}>} */
  #ask(clip) {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      const settle = (answer) => {
        this.#waiting.delete(settle);
        port1.close();
        resolve(answer);
      };
      this.#waiting.add(settle);
      port1.onmessage = ({ data }) => settle(data);
      this.#worker.postMessage({ address: new URL(`${clip}.ogg`, this.#folder).href }, [port2]);
    });
  }

  #giveUp() {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const settle of this.#waiting) settle({});
  }

  /** @param {number} [status] The server's, if it refused. */
  #tellOfFailure(status) {
    const notify = this.#notify;
    this.#notify = undefined;
    const clipsFault = status === 404 ? GONE : NOT_LOADED;
    const notice = this.#worker ? clipsFault : NO_WORKER;
    // The game may be in the middle of the frame that asked for the clip.
    if (notify) setTimeout(() => notify(notice));
  }
}
