// The data folder in localStorage, and locks between the tabs that share it.
//
// The keys are a stored format: see "In a browser" in docs/formats.md.

const FILE = 'night-shift/';
const WRITTEN_AT = 'night-shift-written/';
const OWNER = 'night-shift-owner/';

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
  /** @type {Map<string, number>} How many times this tab holds each lock. */
  #held = new Map();
  /** @type {Map<string, string[]>} The locks of each other tab that has answered. */
  #others = new Map();
  /** It claims no lock from here on, though the game's last save has yet to take one. */
  #isLeaving = false;
  // Web Locks would do, but they cannot be asked without waiting, and need HTTPS.
  #channel = new BroadcastChannel('night-shift');

  constructor() {
    this.#channel.onmessage = ({ data: { id, locks, isAsking } }) => {
      this.#others.set(id, locks);
      if (isAsking) this.#announce();
    };
    // A tab that has crashed says no goodbye, so the roll is called afresh.
    const callTheRoll = () => {
      this.#others.clear();
      this.#announce(true);
    };
    callTheRoll();
    document.addEventListener('visibilitychange', () => document.hidden || callTheRoll());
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
      this.#storage.setItem(WRITTEN_AT + name, String(Date.now()));
      this.#storage.setItem(FILE + name, text);
    } catch {
      throw new Error(FULL);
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
    const count = this.#held.get(name) ?? 0;
    // A tab that the browser had frozen could not answer, and may have lost its lock meanwhile.
    const owner = this.#storage?.getItem(OWNER + name) ?? this.#id;
    if (count > 0 ? owner !== this.#id : this.#isHeldElsewhere(name)) return false;
    try {
      this.#storage?.setItem(OWNER + name, this.#id);
    } catch {
      // Storage is full, which the write that follows will report.
      this.#storage.removeItem(OWNER + name);
    }
    this.#held.set(name, count + 1);
    this.#announce();
    return true;
  }

  /** @type {(name: string) => void} */
  unlock(name) {
    const count = this.#held.get(name) - 1;
    if (count > 0) this.#held.set(name, count);
    else this.#held.delete(name);
    this.#announce();
  }

  /** For a game that has stopped, so that another tab can take up its files. */
  close() {
    this.#held.clear();
    this.#announce();
  }

  /** @type {(name: string) => boolean} */
  #isHeldElsewhere(name) {
    return [...this.#others.values()].some((locks) => locks.includes(name));
  }

  #announce(isAsking = false) {
    this.#channel.postMessage({ id: this.#id, locks: this.#isLeaving ? [] : [...this.#held.keys()], isAsking });
  }
}
