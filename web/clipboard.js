// Writes to the clipboard.

/**
 * Safari allows it only during a click or a key, so nothing is awaited before the call.
 * @param {string} text
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/**
 * The older way needs neither HTTPS nor the permission of the page round a frame.
 * @param {string} text
 * @returns {boolean}
 */
function copyByCommand(text) {
  let wasFilled = false;
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData.setData('text/plain', text);
    event.preventDefault();
    wasFilled = true;
  };
  document.addEventListener('copy', fill);
  const wasAllowed = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return wasAllowed && wasFilled;
}
