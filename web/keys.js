// Which keys and gestures are the game's, and which stay the browser's.

/** The game would otherwise act on these too. */
const THE_BROWSERS = ['F5', 'F6', 'F7', 'F11', 'F12'];

/** @param {HTMLCanvasElement} canvas */
export function shareKeys(canvas) {
  /** @param {KeyboardEvent} event */
  const share = (event) => {
    if (event.target !== canvas) return;
    const isAChord = event.ctrlKey || event.metaKey || event.altKey;
    const isTheGamesChord =
      event.altKey && (event.code === 'Enter' || (event.shiftKey && event.code.startsWith('Digit')));
    if (THE_BROWSERS.includes(event.code)) event.stopPropagation();
    else if (!isAChord || isTheGamesChord) event.preventDefault();
  };
  window.addEventListener('keydown', share, { capture: true });
  canvas.addEventListener('pointerdown', () => canvas.focus());
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
}

/**
 * In a frame, the wheel would also scroll the host's page. With Ctrl it zooms, as a pinch does.
 * @param {HTMLCanvasElement} canvas
 */
export function keepTheWheel(canvas) {
  /** @param {WheelEvent} event */
  const keep = (event) => {
    if (!event.ctrlKey) event.preventDefault();
  };
  canvas.addEventListener('wheel', keep, { passive: false });
}
