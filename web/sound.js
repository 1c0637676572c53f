// The mixer of src/audio, as a Web Audio graph. The browser mixes on a thread of its own, so a slow
// frame cannot break up the sound.

/** In the order of the game's gains. A clip plays on the bus that its folder is named after. */
const BUSES = ['bed', 'radio', 'music', 'effects'];
/** These carry one thing at a time. */
const SOLO_BUSES = ['radio', 'music'];
// Seconds.
const BUS_FADE = 0.14;
const LOOP_FADE = 3;
/** A cue that has waited this long for its clip no longer marks its moment. */
const STALE = 1;
/** Takes back the gain that a DynamicsCompressorNode adds by itself. */
const MAKEUP_UNDONE = 0.73;

export class Sound {
  /** @type {AudioContext | undefined} There is none until the first click or key. */
  context;
  /** How many clips have begun to play. */
  started = 0;
  #clips;
  #isClosed = false;
  #master;
  #buses = new Map();
  #gains = [0, [0, 0, 0, 0], false];
  /** @type {Map<string, {gain: number, volume?: GainNode}>} */
  #loops = new Map();
  /** @type {Map<string, {volume?: GainNode, source?: AudioBufferSourceNode}>} The latest cue on each. */
  #solos = new Map();
  /** @type {Map<string, Promise<AudioBuffer | undefined>>} */
  #effects = new Map();
  /** The tune that was asked for before there was any sound. */
  #waitingMusic;

  /** @param {import('./clips.js').Clips} clips */
  constructor(clips) {
    this.#clips = clips;
    for (const gesture of ['pointerup', 'keydown']) {
      window.addEventListener(gesture, () => this.#wake(), { capture: true });
    }
    document.addEventListener('visibilitychange', () => {
      if (this.context?.state === 'closed') return;
      if (document.hidden) this.context?.suspend();
      else this.context?.resume();
    });
  }

  /** @type {(master: number, buses: Float32Array, isMono: boolean) => void} */
  setGains(master, buses, isMono) {
    this.#gains = [master, buses, isMono];
    if (!this.context) return;
    this.#master.channelCount = isMono ? 1 : 2;
    this.#fade(this.#master, master, BUS_FADE);
    BUSES.forEach((bus, index) => this.#fade(this.#buses.get(bus), buses[index], BUS_FADE));
  }

  /** @type {(clip: string, gain: number) => Promise<void>} */
  async setLoop(clip, gain) {
    const loop = this.#loops.get(clip) ?? {};
    this.#loops.set(clip, Object.assign(loop, { gain }));
    if (loop.volume) return this.#fade(loop.volume, gain, LOOP_FADE);
    if (!this.context || gain === 0) return;
    loop.volume = new GainNode(this.context, { gain: 0 });
    const buffer = await this.#clips.decode(clip);
    if (!buffer) return;
    this.#start(clip, { buffer, loop: true }, loop.volume);
    this.#fade(loop.volume, loop.gain, LOOP_FADE / 3);
  }

  /** @type {(clip: string, pan: number, gain: number) => Promise<void>} */
  async play(clip, pan, gain) {
    const bus = busOf(clip);
    if (!this.context) {
      if (bus === 'music') this.#waitingMusic = [clip, pan, gain];
      return;
    }
    const cue = {};
    if (SOLO_BUSES.includes(bus)) {
      const before = this.#solos.get(bus);
      if (before?.source) this.#fade(before.volume, 0, BUS_FADE);
      before?.source?.stop(this.context.currentTime + 2 * BUS_FADE);
      this.#solos.set(bus, cue);
    }
    const askedAt = performance.now();
    const buffer = await (bus === 'effects' ? this.#effect(clip) : this.#clips.decode(clip));
    const isStale = bus !== 'music' && performance.now() - askedAt > 1000 * STALE;
    const isReplaced = SOLO_BUSES.includes(bus) && this.#solos.get(bus) !== cue;
    if (!buffer || isStale || isReplaced) return;
    // Panning folds one channel into the other, which would make it louder.
    cue.volume = new GainNode(this.context, { gain: gain / Math.sqrt(1 + Math.abs(pan)) });
    cue.source = this.#start(clip, { buffer }, cue.volume, pan);
  }

  close() {
    if (this.context?.state !== 'closed') this.context?.close();
    this.#isClosed = true;
  }

  async #wake() {
    if (this.#isClosed) return;
    if (this.context) return this.context.resume();
    this.context = new AudioContext();
    const limiter = new DynamicsCompressorNode(this.context, { threshold: -5, knee: 0, ratio: 12, attack: 0.0002 });
    this.#master = new GainNode(this.context, { gain: 0, channelCountMode: 'explicit' });
    const trim = new GainNode(this.context, { gain: MAKEUP_UNDONE });
    this.#master.connect(limiter).connect(trim).connect(this.context.destination);
    for (const bus of BUSES) {
      this.#buses.set(bus, new GainNode(this.context, { gain: 0 }));
      this.#buses.get(bus).connect(this.#master);
    }
    this.setGains(...this.#gains);
    for (const [clip, { gain }] of this.#loops) this.setLoop(clip, gain);
    if (this.#waitingMusic) this.play(...this.#waitingMusic);
    for (const clip of await this.#clips.listEffects()) this.#effect(clip);
  }

  /** @type {(clip: string, source: AudioBufferSourceOptions, volume: GainNode, pan?: number) => AudioBufferSourceNode} */
  #start(clip, options, volume, pan = 0) {
    const source = new AudioBufferSourceNode(this.context, options);
    const panner = new StereoPannerNode(this.context, { pan });
    source.connect(volume).connect(panner).connect(this.#buses.get(busOf(clip)));
    source.start();
    this.started += 1;
    return source;
  }

  /** @type {(node: GainNode, gain: number, seconds: number) => void} */
  #fade(node, gain, seconds) {
    node.gain.setTargetAtTime(gain, this.context.currentTime, seconds / 3);
  }

  /** @type {(clip: string) => Promise<AudioBuffer | undefined>} Effects are short and frequent, so they are kept. */
  async #effect(clip) {
    if (!this.#effects.has(clip)) this.#effects.set(clip, this.#clips.decode(clip));
    const buffer = await this.#effects.get(clip);
    if (!buffer) this.#effects.delete(clip);
    return buffer;
  }
}

/** @type {(clip: string) => string} */
const busOf = (clip) => clip.split('/')[0];
