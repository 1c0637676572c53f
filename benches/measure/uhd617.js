// The game on the reference laptop's driver, which compiles and encodes but draws nothing.
import { median } from './figures.js';
import { UHD_617, bench } from './game.js';
import { figure, table } from './markdown.js';
import { parseShaders } from './shader-statistics.js';

const SIMD_WIDTHS = [8, 16, 32];

/**
 * @param {import('./options.js').Options} options
 * @returns {Promise<object>}
 */
export async function measure({ binary, rounds, frames }) {
  const reports = [];
  while (reports.length < rounds) {
    console.error(`uhd617: round ${reports.length + 1} of ${rounds}`);
    reports.push((await bench(binary, UHD_617, ['--frames', frames])).report);
  }

  // A run of its own, because printing and compiling on one thread would slow a timed one.
  console.error('uhd617: compiling the shaders');
  const { stderr } = await bench(binary, UHD_617, ['--frames', 1], {
    INTEL_DEBUG: 'fs',
    NIGHT_SHIFT_NAME_SHADERS: '1',
  });
  const shaders = parseShaders(stderr);
  if (!shaders.some(({ simd }) => Object.keys(simd).length > 0)) {
    throw new Error("Intel's driver printed no shader statistics");
  }

  const [{ adapter, driver, size }] = reports;
  return {
    adapter,
    driver,
    size,
    rounds,
    frames,
    main_thread_ms: median(reports.map((report) => report.cpu_ms.p50)),
    peak_memory_mib: median(reports.map((report) => report.peak_rss_mib)),
    first_frame_ms: median(reports.map((report) => report.first_frame_ms)),
    shaders,
  };
}

/**
 * @param {object} result From `measure`.
 * @returns {string[]} Paragraphs.
 */
export function toMarkdown(result) {
  const shaders = result.shaders.map(({ name, simd }) => [
    name,
    ...SIMD_WIDTHS.map((width) => simd[width]).map((it) =>
      it ? `${it.instructions} / ${it.cycles} / ${it.spills}` : '–',
    ),
  ]);
  const figures = [
    ['Main-thread work, p50', figure(result.main_thread_ms, ' ms')],
    ['Peak memory', figure(result.peak_memory_mib, ' MiB')],
    ['Launch to first frame, with no shader cache', figure(result.first_frame_ms, ' ms')],
  ];
  return [
    "## The UHD 617's driver",
    `${result.adapter}, ${result.driver}, with nothing drawn. Off screen at ${result.size.join(' × ')}: ` +
      `medians over rounds, ${result.rounds} × ${result.frames} frames.`,
    table(['Figure', 'Game'], figures),
    'Instructions / estimated cycles / spills. A dash is a width that the driver did not build.',
    table(['Fragment shader', ...SIMD_WIDTHS.map((width) => `SIMD${width}`)], shaders),
  ];
}
