// Hands a pack's shaders to a worker, where a compiler can crash or hang without ending the game.

/** More than the largest stack of packs needs at once. */
const MOST_ANSWERS = 512;
/** The worker holds a second copy of the game's memory. */
const IDLE_MS = 30_000;

/**
 * @typedef {{outcome: 'compiled' | 'refused' | 'crashed' | 'slow' | 'unfetched', spirv?: Uint32Array, log?: string}} Answer
 * @typedef {{language: 'glsl' | 'wgsl', text: string, limitS: number}} Question
 */

export class Compiler {
  /** @type {Map<string, Answer | undefined>} By text, the oldest first. */
  #answers = new Map();
  /** @type {Question[]} The first is with the worker. */
  #questions = [];
  /** @type {Worker | undefined} */
  #worker;
  #timer;
  #module;
  #onAnswered;

  /**
   * @param {WebAssembly.Module} module The game's.
   * @param {() => void} onAnswered Called once no question is left.
   */
  constructor(module, onAnswered) {
    this.#module = module;
    this.#onAnswered = onAnswered;
  }

  /** @type {(language: 'glsl' | 'wgsl', text: string, limitS: number) => Answer | undefined} */
  ask(language, text, limitS) {
    const answer = this.#answers.get(text);
    const isNew = !this.#answers.delete(text);
    this.#answers.set(text, answer);
    if (this.#answers.size > MOST_ANSWERS) this.#answers.delete(this.#answers.keys().next().value);
    if (isNew && this.#questions.push({ language, text, limitS }) === 1) this.#sendTheNext();
    return answer;
  }

  /** So that a download that has failed is tried again. */
  forgetBadLuck() {
    for (const [text, answer] of this.#answers) {
      if (answer?.outcome === 'unfetched' || answer?.outcome === 'slow') this.#answers.delete(text);
    }
  }

  #sendTheNext() {
    clearTimeout(this.#timer);
    if (!this.#worker) {
      this.#worker = new Worker(new URL('compiler-worker.js', import.meta.url), { type: 'module' });
      this.#worker.onmessage = ({ data }) => (data.outcome ? this.#take(data) : this.#startTheClock());
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.#take({ outcome: 'unfetched' });
      };
    }
    this.#worker.postMessage({ module: this.#module, ...this.#questions[0] });
  }

  #startTheClock() {
    this.#timer = setTimeout(() => this.#take({ outcome: 'slow' }), this.#questions[0].limitS * 1000);
  }

  /** @param {Answer} answer */
  #take(answer) {
    clearTimeout(this.#timer);
    if (answer.outcome !== 'compiled' && answer.outcome !== 'refused') this.#dismissTheWorker();
    this.#answers.set(this.#questions.shift().text, answer);
    if (this.#questions.length > 0) return this.#sendTheNext();
    this.#timer = setTimeout(() => this.#dismissTheWorker(), IDLE_MS);
    this.#onAnswered();
  }

  #dismissTheWorker() {
    if (!this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }
}
