// The sheet over the canvas: progress at first, and later any fault that stops the game.

/** @type {(id: string) => HTMLElement} */
const part = (id) => document.getElementById(id);

let hasAFault = false;

/** @param {number} share Of the download, from 0 to 1. */
export function showProgress(share) {
  part('progress').value = share;
  if (share >= 1) part('message').textContent = 'Lighting the streets…';
}

/** The rest of the address is kept, since it may name a night. */
export function offerWebGl() {
  part('fall-back').hidden = false;
  part('fall-back').onclick = () => {
    const query = new URLSearchParams(location.search);
    query.set('backend', 'gl');
    query.set('safe-mode', '');
    location.search = query;
  };
}

export function lift() {
  part('cover').hidden = !hasAFault;
}

/**
 * The first fault stands, since any others follow from it.
 * @param {string} message
 * @param {string} [cause]
 * @param {boolean} [mayBeTheGraphics]
 */
export function showFault(message, cause = '', mayBeTheGraphics = false) {
  if (hasAFault) return;
  hasAFault = true;
  if (document.fullscreenElement) document.exitFullscreen();
  part('message').textContent = message;
  part('cause').textContent = cause;
  part('progress').hidden = true;
  part('cover').hidden = part('reload').hidden = false;
  if (mayBeTheGraphics) offerWebGl();
  part('reload').focus();
}
