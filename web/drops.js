// Keeps the packs and content mods that were dropped on the page, for the next visit.

const DATABASE = 'night-shift';
const SHELF = 'drops';
const KEY = 'newest first';
const MOST_DROPS = 10;
const MOST_BYTES = 256 * 2 ** 20;
/** In the tab's own storage, from a start until the page is hidden or left with the game still running. */
const RUNNING = 'night-shift-running';

/** @typedef {{name: string, paths: string[], contents: Uint8Array[]}} Drop */

/** @type {() => Promise<Drop[]>} The oldest first. With storage blocked, there are none. */
export async function readKeptDrops() {
  try {
    const request = await inTransaction('readonly', (shelf) => shelf.get(KEY));
    return (request.result ?? []).reverse();
  } catch {
    return [];
  }
}

/** @type {(drop: Drop) => Promise<unknown>} In place of any of the same name. */
export function keepDrop(drop) {
  return inTransaction('readwrite', (shelf) => {
    shelf.get(KEY).onsuccess = ({ target }) => {
      const others = (target.result ?? []).filter(({ name }) => name !== drop.name);
      shelf.put(withinTheLimits([drop, ...others]), KEY);
    };
  });
}

/** @type {() => boolean} True if this tab's last visit froze or stopped, which a pack may have caused. */
export function wasCutShort() {
  try {
    return sessionStorage.getItem(RUNNING) !== null;
  } catch {
    return false;
  }
}

/** @param {boolean} isRunning */
export function noteRunning(isRunning) {
  try {
    if (isRunning) sessionStorage.setItem(RUNNING, '');
    else sessionStorage.removeItem(RUNNING);
  } catch {
    // With storage blocked, no pack comes back either.
  }
}

/** @type {(drops: Drop[]) => Drop[]} */
function withinTheLimits(drops) {
  const kept = [];
  let bytes = 0;
  for (const drop of drops.slice(0, MOST_DROPS)) {
    for (const file of drop.contents) bytes += file.length;
    if (bytes > MOST_BYTES) break;
    kept.push(drop);
  }
  return kept;
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(shelf: IDBObjectStore) => T} work
 * @returns {Promise<T>} Once all that it asked for is done.
 */
async function inTransaction(mode, work) {
  const database = await new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(SHELF, mode);
    const result = work(transaction.objectStore(SHELF));
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
    database.close();
  });
}
