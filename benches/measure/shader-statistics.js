// Reads what Intel's compiler prints with INTEL_DEBUG=fs.

// The game prints this before each pipeline when NIGHT_SHIFT_NAME_SHADERS is set.
const NAME = /^compiling (.+)$/;
const SUMMARY =
  /SIMD(\d+) shader: (\d+) instructions\. \d+ loops\. (\d+) cycles\. (\d+):\d+ spills:fills/;

/** @typedef {{instructions: number, cycles: number, spills: number}} Statistics */
/** @typedef {{name: string, simd: Record<number, Statistics>}} Shader Keyed by SIMD width. */

/**
 * A name covers one shader. Any other that follows it is listed as unnamed.
 * @param {string} log Standard error.
 * @returns {Shader[]} In the order compiled. One that the driver had already compiled has no widths.
 */
export function parseShaders(log) {
  const shaders = [];
  for (const line of log.split('\n')) {
    const name = NAME.exec(line)?.[1];
    if (name) shaders.push({ name, simd: {} });

    const summary = SUMMARY.exec(line);
    if (!summary) continue;
    const [, width, instructions, cycles, spills] = summary.map(Number);
    // A shader's widths are printed narrowest first.
    const widths = Object.keys(shaders.at(-1)?.simd ?? {}).map(Number);
    if (shaders.length === 0 || widths.some((earlier) => earlier >= width)) {
      shaders.push({ name: '(unnamed)', simd: {} });
    }
    shaders.at(-1).simd[width] = { instructions, cycles, spills };
  }
  return shaders;
}
