// Files that come into the page, by a drop or a picker, and files that leave it.

/** As the game's own limits on a pack. They are checked here before anything is read. */
const MOST_FILES = 4096;
const MOST_MIB = 256;

/** @type {HTMLInputElement | undefined} It is in no document, so this keeps it alive while it is open. */
let picker;

/**
 * @param {string} name
 * @param {Uint8Array} bytes They lie in the game's memory, and are copied at once.
 */
export function download(name, bytes) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {(name: string, bytes: Uint8Array) => void} take
 * @param {(notice: string) => void} notify
 */
export function askForFiles(take, notify) {
  picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true, accept: '.zip,.ron' });
  picker.onchange = async ({ target }) => {
    for (const file of target.files) {
      let bytes;
      try {
        [bytes] = await readWithinTheLimit([file]);
      } catch (error) {
        notify(`Nothing was imported. ${file.name}: ${error.message}`);
        continue;
      }
      take(file.name, bytes);
    }
  };
  picker.click();
}

/**
 * @param {(drop: import('./drops.js').Drop) => void} open
 * @param {(notice: string) => void} notify
 */
export function takeDrops(open, notify) {
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', async (event) => {
    event.preventDefault();
    // The items are gone after the first wait.
    const items = [...event.dataTransfer.items].filter((item) => item.kind === 'file');
    const dropped = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
    for (const { entry, file } of dropped) {
      let files, contents;
      try {
        files = entry?.isDirectory ? await filesIn(entry, '', new Map()) : new Map([[file.name, file]]);
        contents = await readWithinTheLimit([...files.values()]);
      } catch (error) {
        notify(`Nothing was loaded. ${entry?.name ?? file.name}: ${error.message}`);
        continue;
      }
      open({ name: entry?.name ?? file.name, paths: [...files.keys()], contents });
    }
  });
}

/** @type {(files: File[]) => Promise<Uint8Array[]>} */
async function readWithinTheLimit(files) {
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  if (bytes > MOST_MIB * 2 ** 20) throw new Error(`it is larger than the limit of ${MOST_MIB} MiB`);
  return Promise.all(files.map(bytesOf));
}

/** @type {(file: File) => Promise<Uint8Array>} */
const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());

/**
 * @param {FileSystemDirectoryEntry} folder
 * @param {string} prefix Of the paths.
 * @param {Map<string, File>} found By path. It is added to, and returned.
 * @returns {Promise<Map<string, File>>}
 */
async function filesIn(folder, prefix, found) {
  const reader = folder.createReader();
  for (;;) {
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found;
    for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
      if (entry.isDirectory) await filesIn(entry, `${prefix}${entry.name}/`, found);
      else found.set(prefix + entry.name, await new Promise((resolve, reject) => entry.file(resolve, reject)));
      if (found.size > MOST_FILES) throw new Error(`it may hold at most ${MOST_FILES} files`);
    }
  }
}
