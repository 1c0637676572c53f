// The worst frame of a whole night, against its median.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { judge, median } from './figures.js';
import { UHD_617, bench, softwareDriver } from './game.js';
import { figure, table, verdict } from './markdown.js';
import { run } from './run.js';

const CHAPTERS = [5, 7];
const TIMED_RUNS = 3;
const TARGETS = {
  fragments: { at_most: 2.5 },
  thread_cpu_ms: { at_most: 8 },
  upload_kib: { at_most: 128 },
};

/** @typedef {Record<string, number | null>} Frame A row of the CSV, with null for an empty cell. */

/**
 * @param {string} binary
 * @param {import('./game.js').Driver} driver
 * @param {string} tape The CSV is written beside it.
 * @param {(string | number)[]} [args]
 * @returns {Promise<{hash: string, frames: Frame[]}>}
 */
async function drawNight(binary, driver, tape, args = []) {
  const csv = `${tape}.csv`;
  const { report } = await bench(binary, driver, [
    '--tape',
    tape,
    '--frames',
    'all',
    '--csv',
    csv,
    ...args,
  ]);
  const lines = readFileSync(csv, 'utf8').trimEnd().split('\n');
  const [columns, ...rows] = lines.map((line) => line.split(','));
  const frames = rows.map((cells) =>
    Object.fromEntries(cells.map((cell, i) => [columns[i], cell === '' ? null : Number(cell)])),
  );
  return { hash: report.hash, frames };
}

/**
 * Every run draws the same frames and noise only adds time, so the least is a frame's own cost.
 * @param {{hash: string, frames: Frame[]}[]} runs
 * @returns {Frame[]}
 */
function withLeastTimes(runs) {
  const [first] = runs;
  if (
    runs.some(({ hash, frames }) => hash !== first.hash || frames.length !== first.frames.length)
  ) {
    throw new Error('runs of one tape drew different nights');
  }
  return first.frames.map((frame, i) => ({
    ...frame,
    thread_cpu_ms: Math.min(...runs.map(({ frames }) => frames[i].thread_cpu_ms)),
  }));
}

/**
 * @param {Frame[]} frames
 * @param {string} column
 * @param {number} [unit] Divides the column's values.
 * @returns {{median: number, worst: number, worst_frame: number}}
 */
function summarise(frames, column, unit = 1) {
  const measured = frames.filter((frame) => Number.isFinite(frame[column]));
  if (measured.length === 0) throw new Error(`the game measured no ${column}`);
  const worst = measured.reduce((most, frame) => (frame[column] > most[column] ? frame : most));
  return {
    median: median(measured.map((frame) => frame[column])) / unit,
    worst: worst[column] / unit,
    worst_frame: worst.frame,
  };
}

/**
 * @param {Frame[]} frames
 * @param {keyof typeof TARGETS} column
 * @returns {object}
 */
function judgeByRatio(frames, column) {
  const summary = summarise(frames, column);
  const ratio = summary.worst / summary.median;
  return { ...summary, ratio, ...judge(ratio, TARGETS[column]) };
}

/**
 * @param {string} binary
 * @param {number} chapter
 * @param {string} folder For the tape and the CSV.
 * @returns {Promise<object>}
 */
async function measureNight(binary, chapter, folder) {
  const tape = join(folder, `chapter-${chapter}.ron`);
  await run([
    binary,
    'simulate',
    '--chapter',
    chapter,
    '--bot',
    'planner',
    '--seed',
    1,
    '--record',
    tape,
  ]);

  console.error(`nights: chapter ${chapter}, counting fragments`);
  const { frames } = await drawNight(binary, softwareDriver(), tape, ['--scale', 0.5]);
  const runs = [];
  while (runs.length < TIMED_RUNS) {
    console.error(`nights: chapter ${chapter}, timed run ${runs.length + 1} of ${TIMED_RUNS}`);
    runs.push(await drawNight(binary, UHD_617, tape));
  }

  const timed = withLeastTimes(runs);
  const upload = summarise(timed, 'upload_bytes', 1024);
  return {
    chapter,
    frames: frames.length,
    fragments: judgeByRatio(frames, 'fragments'),
    thread_cpu_ms: judgeByRatio(timed, 'thread_cpu_ms'),
    upload_kib: { ...upload, ...judge(upload.worst, TARGETS.upload_kib) },
  };
}

/**
 * @param {import('./options.js').Options} options
 * @returns {Promise<object[]>}
 */
export async function measure({ binary }) {
  const folder = mkdtempSync(join(tmpdir(), 'night-shift-nights-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const nights = [];
  for (const chapter of CHAPTERS) nights.push(await measureNight(binary, chapter, folder));
  return nights;
}

/**
 * @param {object[]} nights From `measure`.
 * @returns {string[]} Paragraphs.
 */
export function toMarkdown(nights) {
  const rows = nights.flatMap((night) =>
    [
      ['Fragments', night.fragments, '', '×'],
      ['Main-thread CPU time', night.thread_cpu_ms, ' ms', '×'],
      ['Uploaded', night.upload_kib, ' KiB', ' KiB'],
    ].map(([label, row, unit, targetUnit]) => [
      night.chapter,
      label,
      figure(row.median, unit),
      figure(row.worst, unit),
      row.worst_frame,
      figure(row.ratio, '×'),
      verdict(row, targetUnit),
    ]),
  );
  const lengths = nights.map(({ frames }) => frames.toLocaleString('en')).join(' and ');
  return [
    '## Whole nights',
    `The planner bot on seed 1: ${lengths} frames. Fragments are counted on the software driver at scale 0.5. ` +
      `The rest is on the UHD 617's driver at scale 2, with each frame's least time of ${TIMED_RUNS} runs.`,
    table(['Chapter', 'Figure', 'Median', 'Worst', 'At frame', 'Worst / median', 'Target'], rows),
  ];
}
