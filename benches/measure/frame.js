// One frame's cost on the software driver, against the three.js baseline and the game's own floor.
import { fileURLToPath } from 'node:url';
import { startScreen } from '../three/harness/screen.js';
import { judge, median } from './figures.js';
import { bench, softwareDriver } from './game.js';
import { figure, table, verdict } from './markdown.js';
import { run } from './run.js';

const BASELINE = fileURLToPath(new URL('../three/main.js', import.meta.url));
const [WIDTH, HEIGHT] = [1440, 900];
const SIZE = `${WIDTH}x${HEIGHT}`;
const CACHE_WARMING_FRAMES = 10;
const OFF_SCREEN_FRAMES = 30;
const MOST_OTHER_CORES = 0.1;

// A ratio is how many times better the game is. The floor's is how many times worse.
const COMPARISONS = [
  { figure: 'frame_ms', against: 'baseline', target: { at_least: 6 } },
  { figure: 'frame_ms', against: 'baseline_no_msaa', target: null },
  { figure: 'frame_ms', against: 'floor', target: { at_most: 1.5 } },
  { figure: 'main_thread_ms', against: 'baseline', target: { at_least: 4 } },
  { figure: 'peak_memory_mib', against: 'baseline', target: { at_least: 3.5 } },
  { figure: 'first_frame_ms', against: 'baseline', target: { at_least: 5 } },
];

const FIGURES = {
  frame_ms: { label: 'Frame time, p50', unit: ' ms' },
  main_thread_ms: { label: 'Main-thread work, p50', unit: ' ms' },
  peak_memory_mib: { label: 'Peak memory', unit: ' MiB' },
  first_frame_ms: { label: 'Launch to first frame', unit: ' ms' },
};

const RIVALS = {
  baseline: 'three.js',
  baseline_no_msaa: 'three.js without MSAA',
  floor: 'One full-screen pass',
};

/** @typedef {Record<keyof typeof FIGURES, number> & {report: object}} Run */
/** @typedef {Record<'game' | keyof typeof RIVALS, Run>} Round */

/**
 * @param {string} binary
 * @param {import('../three/harness/screen.js').Screen} screen
 * @param {(string | number)[]} args
 * @returns {Promise<Run>}
 */
async function runGame(binary, screen, args) {
  const inAWindow = ['--window', '--no-gpu-timing', '--size', SIZE, ...args];
  const { report } = await bench(binary, softwareDriver(), inAWindow, screen.environment);
  const size = report.size.join('x');
  if (size !== SIZE) throw new Error(`asked for a window of ${SIZE}, got ${size}`);
  return {
    frame_ms: report.frame_ms.p50,
    main_thread_ms: report.cpu_ms.p50,
    peak_memory_mib: report.peak_rss_mib,
    first_frame_ms: report.first_frame_ms,
    report,
  };
}

/**
 * @param {(string | number)[]} args
 * @returns {Promise<Run>}
 */
async function runBaseline(args) {
  const report = JSON.parse(
    (await run([process.execPath, BASELINE, '--size', SIZE, ...args])).stdout,
  );
  return {
    frame_ms: report.frame_ms.p50,
    main_thread_ms: report.js_ms.p50,
    peak_memory_mib: report.peak_pss_mib,
    first_frame_ms: report.launch_to_first_frame_ms,
    report,
  };
}

/**
 * Each runs once a round, so that a change in the machine's speed falls on all alike.
 * @param {string} binary
 * @param {import('../three/harness/screen.js').Screen} screen
 * @param {number} frames
 * @returns {Promise<Round>}
 */
async function runRound(binary, screen, frames) {
  return {
    game: await runGame(binary, screen, ['--frames', frames]),
    floor: await runGame(binary, screen, ['--frames', frames, '--scene', 'floor']),
    baseline: await runBaseline(['--frames', frames]),
    baseline_no_msaa: await runBaseline(['--frames', frames, '--no-msaa']),
  };
}

/**
 * @param {Round[]} rounds
 * @param {(typeof COMPARISONS)[number]} comparison
 * @returns {object} Both medians, their ratio, and the range of the rounds' own ratios.
 */
function compare(rounds, { figure, against, target }) {
  /** @type {(game: number, other: number) => number} */
  const ratioOf = (game, other) => (against === 'floor' ? game / other : other / game);
  const [game, other] = ['game', against].map((who) =>
    median(rounds.map((round) => round[who][figure])),
  );
  const ratio = ratioOf(game, other);
  const ratios = rounds.map((round) => ratioOf(round.game[figure], round[against][figure]));
  const range = [Math.min(...ratios), Math.max(...ratios)];
  return { figure, against, game, other, ratio, range, ...judge(ratio, target) };
}

/** @type {(run: Run) => boolean} */
const wasDisturbed = ({ report }) =>
  report.frames_dropped > 0 ||
  Math.max(report.other_load_cores, report.stolen_cores) > MOST_OTHER_CORES;

/**
 * @param {string} binary
 * @param {number} scale
 * @returns {Promise<object>} A figure that the game does not report is null.
 */
async function measureOffScreen(binary, scale) {
  console.error(`frame: off screen at scale ${scale}`);
  const args = ['--size', SIZE, '--scale', scale, '--frames', OFF_SCREEN_FRAMES];
  const { report } = await bench(binary, softwareDriver(), args);
  const [width, height] = report.size;
  /** @type {(count: number | null | undefined, unit: number) => number | null} */
  const inUnits = (count, unit) => (Number.isFinite(count) ? count / unit : null);
  return {
    size: report.size,
    frame_ms: report.frame_ms.p50,
    screens_shaded: inUnits(report.fragments, width * height),
    read_mb: inUnits(report.bytes_read, 1e6),
    written_mb: inUnits(report.bytes_written, 1e6),
  };
}

/**
 * @param {import('./options.js').Options} options
 * @returns {Promise<object>}
 */
export async function measure({ binary, rounds: count, frames }) {
  const screen = await startScreen(WIDTH, HEIGHT);
  console.error('frame: warming the shader caches');
  await runRound(binary, screen, CACHE_WARMING_FRAMES);
  const rounds = [];
  while (rounds.length < count) {
    console.error(`frame: round ${rounds.length + 1} of ${count}`);
    rounds.push(await runRound(binary, screen, frames));
  }
  const [{ game, baseline }] = rounds;
  return {
    adapter: game.report.adapter,
    driver: game.report.driver,
    chromium: baseline.report.chromium,
    frames,
    comparisons: COMPARISONS.map((comparison) => compare(rounds, comparison)),
    disturbed_rounds: rounds.filter((round) =>
      [round.baseline, round.baseline_no_msaa].some(wasDisturbed),
    ).length,
    off_screen: [await measureOffScreen(binary, 1), await measureOffScreen(binary, 2)],
    rounds,
  };
}

/**
 * @param {object} result From `measure`.
 * @returns {string[]} Paragraphs.
 */
export function toMarkdown(result) {
  const comparisons = result.comparisons.map((row) => {
    const { label, unit } = FIGURES[row.figure];
    const [least, most] = row.range.map((ratio) => figure(ratio));
    const ratio = `${figure(row.ratio, '×')} (${least}–${most})`;
    return [
      label,
      RIVALS[row.against],
      figure(row.game, unit),
      figure(row.other, unit),
      ratio,
      verdict(row, '×'),
    ];
  });
  const offScreen = result.off_screen.map((row) => [
    row.size.join(' × '),
    figure(row.frame_ms, ' ms'),
    figure(row.screens_shaded),
    figure(row.read_mb, ' MB'),
    figure(row.written_mb, ' MB'),
  ]);
  const warning = `**Other load or dropped frames disturbed ${result.disturbed_rounds} of the rounds.**`;
  return [
    '## A frame',
    `${result.adapter}, ${result.driver}; Chromium ${result.chromium}. In a window of ${WIDTH} × ${HEIGHT}: ` +
      `medians over rounds, ${result.rounds.length} × ${result.frames} frames. ` +
      "A ratio is the other's figure over the game's, or the game's over the full-screen pass's.",
    table(['Figure', 'Against', 'Game', 'Other', 'Ratio (range of rounds)', 'Target'], comparisons),
    ...(result.disturbed_rounds > 0 ? [warning] : []),
    `Off screen, medians of ${OFF_SCREEN_FRAMES} frames:`,
    table(['Pixels', 'Frame time', 'Screens shaded', 'Read', 'Written'], offScreen),
  ];
}
