// Makes winit's full-screen calls harmless where the browser does not go along with them.

/** @param {HTMLCanvasElement} canvas */
export function forgiveFullScreenCalls(canvas) {
  // An iPhone has no full screen, and winit would call a method that is not there.
  canvas.requestFullscreen ??= async () => {};
  // winit leaves full screen even if entering it was refused, and drops the promise that then fails.
  const { exitFullscreen } = document;
  document.exitFullscreen = async () => exitFullscreen?.call(document).catch(() => {});
}
