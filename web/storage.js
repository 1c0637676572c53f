// The data folder in localStorage, and locks between the tabs that share it.
//
// A suspended tab answers nothing, so its lock can be taken. What keeps its file safe is the rule in
// src/game/profile/guarded.rs. The locks only spare the player a night that could not be saved.
//
// The keys are a stored format: see "In a browser" in docs/formats.md.

const FILE = 'night-shift/';
const WRITTEN_AT = 'night-shift-written/';
const OWNER = 'night-shift-owner/';

/** A tab that has not answered the roll by then has crashed, or is suspended. */
const PATIENCE_MS = 1000;

const FULL = "The browser's storage is full. EXPORT, under FILES AND CHAPTERS, makes a copy.";
const BLOCKED = 'The browser blocks storage. EXPORT, under FILES AND CHAPTERS, makes a copy.';

/** @returns {Storage | undefined} Merely naming it throws if the player has blocked site data. */
function findStorage() {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

export class Store {
  #storage = findStorage();
  #id = Math.random().toString(36);
  /** @type {Set<string>} The locks that this tab has taken. */
  #held = new Set();
  /** @type {Map<string, {locks: string[], unansweredSince?: number}>} Each other tab that has spoken. */
  #others = new Map();
  #hasAskedToPersist = false;
  /** It claims no lock from here on, though the game's last save has yet to take one. */
  #isLeaving = false;
  // Web Locks would do, but they cannot be asked without waiting, and need HTTPS.
  #channel = new BroadcastChannel('night-shift');

  constructor() {
    this.#channel.onmessage = ({ data: { id, locks, isAsking } }) => {
      this.#others.set(id, { locks });
      if (isAsking) this.#announce();
    };
    this.#callTheRoll();
    document.addEventListener('visibilitychange', () => document.hidden || this.#callTheRoll());
    for (const event of ['pagehide', 'pageshow']) {
      window.addEventListener(event, () => {
        this.#isLeaving = event === 'pagehide';
        this.#announce();
      });
    }
  }

  get isBlocked() {
    return this.#storage === undefined;
  }

  /** @type {(name: string) => string | undefined} */
  read(name) {
    return this.#storage?.getItem(FILE + name) ?? undefined;
  }

  /** @type {(name: string, text: string) => void} A write that fails leaves the old text. */
  write(name, text) {
    if (!this.#storage) throw new Error(BLOCKED);
    try {
      this.#storage.setItem(FILE + name, text);
    } catch {
      throw new Error(FULL);
    }
    this.setWrittenAtMs(name, Date.now());
    if (name.startsWith('saves/')) this.#askToPersist();
  }

  /** @type {(name: string, ms: number) => void} */
  setWrittenAtMs(name, ms) {
    try {
      this.#storage?.setItem(WRITTEN_AT + name, String(ms));
    } catch {
      // With no room for its time, the file counts as the oldest.
    }
  }

  /** @type {(name: string) => void} */
  remove(name) {
    this.#storage?.removeItem(FILE + name);
    this.#storage?.removeItem(WRITTEN_AT + name);
  }

  /** @type {(folder: string) => string[]} */
  list(folder) {
    const prefix = `${FILE}${folder}/`;
    const keys = Object.keys(this.#storage ?? {}).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  }

  /** @type {(name: string) => number | undefined} A lock counts as a file while another tab has it. */
  writtenAtMs(name) {
    if (this.#isHeldElsewhere(name)) return 0;
    return this.read(name) === undefined ? undefined : Number(this.#storage.getItem(WRITTEN_AT + name));
  }

  /** @type {(name: string) => boolean} */
  lock(name) {
    if (this.#isHeldElsewhere(name)) {
      this.#callTheRoll();
      return false;
    }
    try {
      this.#storage?.setItem(OWNER + name, this.#id);
    } catch {
      // Storage is full, which the write that follows will report.
      this.#storage.removeItem(OWNER + name);
    }
    this.#held.add(name);
    this.#announce();
    return true;
  }

  /** @type {(name: string) => boolean} */
  isLockIntact(name) {
    return this.#held.has(name) && this.#mayOwn(this.#id, name);
  }

  /** @type {(name: string) => void} */
  unlock(name) {
    this.#held.delete(name);
    this.#announce();
  }

  /** For a game that has stopped, so that another tab can take up its files. */
  close() {
    this.#held.clear();
    this.#announce();
  }

  /** @type {(id: string, name: string) => boolean} False once another tab has taken the lock. */
  #mayOwn(id, name) {
    return (this.#storage?.getItem(OWNER + name) ?? id) === id;
  }

  /** @type {(name: string) => boolean} */
  #isHeldElsewhere(name) {
    for (const [id, { locks, unansweredSince = Infinity }] of this.#others) {
      const isAlive = performance.now() - unansweredSince < PATIENCE_MS;
      if (isAlive && locks.includes(name) && this.#mayOwn(id, name)) return true;
    }
    return false;
  }

  /** A tab that has crashed says no goodbye. */
  #callTheRoll() {
    for (const other of this.#others.values()) other.unansweredSince ??= performance.now();
    this.#announce(true);
  }

  #announce(isAsking = false) {
    this.#channel.postMessage({ id: this.#id, locks: this.#isLeaving ? [] : [...this.#held], isAsking });
  }

  /** Otherwise the browser may clear the site's data when the disk runs low. */
  #askToPersist() {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}
