// What wgpu leaves undone in a browser. It makes the device and the context itself, so the calls
// that make them are wrapped.

/**
 * wgpu's own handler is an attribute that Safari 26 lacks, and it panics on a GPUInternalError.
 * @param {(message: string) => void} onError
 */
export function hearWebGpuErrors(onError) {
  const adapter = window.GPUAdapter?.prototype;
  if (!adapter) return;
  const { requestDevice } = adapter;
  adapter.requestDevice = async function (descriptor) {
    const device = await requestDevice.call(this, descriptor);
    device.addEventListener('uncapturederror', ({ error }) => onError(error.message || error.constructor.name));
    return device;
  };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(gl: WebGL2RenderingContext | null) => void} onContext Is given null if the browser refuses.
 */
export function watchForWebGl(canvas, onContext) {
  const { getContext } = canvas;
  canvas.getContext = (kind, options) => {
    const context = getContext.call(canvas, kind, options);
    if (kind === 'webgl2') onContext(context);
    return context;
  };
}

/**
 * WebGL takes a flat value from a triangle's last vertex, which ANGLE emulates slowly on Metal and
 * Direct3D. WGSL means the first in any case.
 * @param {WebGL2RenderingContext} gl
 */
export function takeFlatValuesFromTheFirstVertex(gl) {
  const extension = gl.getExtension('WEBGL_provoking_vertex');
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}
