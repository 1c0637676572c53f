// The work that costs a battery, as counts that hardly depend on the machine.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startScreen } from '../three/harness/screen.js';
import { judge, median } from './figures.js';
import { UHD_617, bench, softwareDriver } from './game.js';
import { countEachFrame } from './instructions.js';
import { lowestRate, menuRates, wakeUps } from './live.js';
import { figure, table, verdict } from './markdown.js';
import { run } from './run.js';
import { parseShaders } from './shader-statistics.js';

const RETINA = ['--scale', 2, '--frames', 9];
const ONE_LINE_PACK =
  'void mainImage(out vec4 color, vec2 at) { color = texture(iChannel0, at / iResolution.xy).bgra; }';
/** In these the game rasterises its type ahead of need, once. */
const SPECIMEN_FRAMES = 150;
/** Callgrind runs about 15 frames a second, so of each game only the start is counted. */
const COUNTED_FRAMES = 1_200;
const GAMES = [
  ['--chapter', 5, '--bot', 'planner'],
  ['--museum', '--round', 5, '--bot', 'hunter'],
];

/** @typedef {{label: string, value: number, unit: string, target: object, met: boolean}} Row */

/** @type {(label: string, value: number, unit: string, most: number) => Row} */
const row = (label, value, unit, most) => ({ label, value, unit, ...judge(value, { at_most: most }) });

/** @type {(binary: string, args: (string | number)[]) => Promise<object>} */
const report = async (binary, args) => (await bench(binary, softwareDriver(), args)).report;

/** @type {(binary: string, folder: string) => Promise<Row[]>} */
async function pixels(binary, folder) {
  const pack = join(folder, 'one-line.glsl');
  writeFileSync(pack, ONE_LINE_PACK);
  const high = await report(binary, RETINA);
  const low = await report(binary, [...RETINA, '--quality', 'low']);
  const packed = await report(binary, [...RETINA, '--shaders', pack]);
  const moved = (it) => it.bytes_read + it.bytes_written;
  return [
    row('Fragments a frame at low, against high', (100 * low.fragments) / high.fragments, '%', 50),
    row('Bytes moved with a one-line post pack, against stock', moved(packed) / moved(high), '×', 1.6),
    row("The museum: each shader's instructions times its fragments", await museum(binary), ' M', 400),
  ];
}

/** @type {(binary: string) => Promise<number>} */
async function museum(binary) {
  const naming = { INTEL_DEBUG: 'fs', NIGHT_SHIFT_NAME_SHADERS: '1' };
  const shaders = parseShaders((await bench(binary, UHD_617, ['--frames', 1], naming)).stderr);
  const built = shaders.filter(({ simd }) => simd[8] ?? simd[16]);
  const length = (name) => {
    const { simd } = built.find((it) => it.name === name) ?? built.find((it) => it.name === 'present');
    return (simd[16] ?? simd[8]).instructions;
  };
  const { slots } = await report(binary, [...RETINA, '--scene', 'museum', '--by-slot']);
  const draws = Object.entries(slots).filter(([, { pass }]) => pass !== 'scenery');
  return draws.reduce((sum, [name, { fragments }]) => sum + length(name) * fragments, 0) / 1e6;
}

/** @type {(binary: string, folder: string) => Promise<Row[]>} */
async function instructions(binary, folder) {
  const inMillions = async (args) => (await countEachFrame(binary, folder, args)).map((it) => it / 1e6);
  const [first, ...frames] = await inMillions(['--frames', 600]);
  const later = frames.slice(SPECIMEN_FRAMES).toSorted((a, b) => a - b);
  let worst = Math.max(...frames.slice(10));
  for (const game of GAMES) {
    const tape = join(folder, 'tape.ron');
    await run([binary, 'simulate', ...game, '--seed', 1, '--record', tape]);
    worst = Math.max(worst, ...(await inMillions(['--tape', tape, '--frames', COUNTED_FRAMES])).slice(11));
  }
  return [
    row('Main-thread instructions a frame, median', median(later), ' M', 0.6),
    row('The same, p99', later[Math.floor(later.length * 0.99)], ' M', 1.8),
    row('The worst of the first ten frames after the first', Math.max(...frames.slice(0, 10)), ' M', 25),
    row(`The worst later frame, in the first ${COUNTED_FRAMES / 60} s of a night and a round`, worst, ' M', 5),
    row('Instructions to the first frame, without staging', first, ' M', 170),
  ];
}

/** @type {(binary: string, folder: string) => Promise<Row[]>} */
async function inAWindow(binary, folder) {
  const [inUse, leftAlone, unfocused] = (await menuRates(binary, folder)).map(Math.round);
  const lastStep = (100 * (await lowestRate(binary, folder))) / 60;
  return [
    row("Fragments a second at the governor's last step, against high", lastStep, '%', 25),
    row('Frames a second in a menu in use', inUse, '', 30),
    row('After 30 s untouched', leftAlone, '', 10),
    row('Unfocused', unfocused, '', 4),
    row("Wake-ups a second of the game's own threads, paused with music", await wakeUps(binary, folder), '', 30),
    row('Process CPU time a frame in a window, against `floor`', await againstTheFloor(binary), '×', 1.7),
  ];
}

/** @type {(binary: string) => Promise<number>} A short run is taken from a long one, to leave out the start. */
async function againstTheFloor(binary) {
  const { environment } = await startScreen(1440, 900);
  const seconds = async (scene, frames) => {
    const game = [binary, 'bench', '--window', '--no-gpu-timing', '--scene', scene, '--frames', frames];
    const timed = ['bash', '-c', 'TIMEFORMAT="%U %S"; time "$@"', 'bash', ...game];
    const { stderr } = await run(timed, { ...softwareDriver().environment, ...environment });
    const [user, system] = stderr.trim().split(/\s/).slice(-2).map(Number);
    return user + system;
  };
  const ofFrames = async (scene) => {
    await seconds(scene, 10);
    return (await seconds(scene, 450)) - (await seconds(scene, 150));
  };
  return (await ofFrames('shift')) / (await ofFrames('floor'));
}

/**
 * @param {import('./options.js').Options} options
 * @returns {Promise<Row[]>}
 */
export async function measure({ binary }) {
  const folder = mkdtempSync(join(tmpdir(), 'night-shift-power-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const rows = [];
  for (const part of [pixels, inAWindow, instructions]) {
    console.error(`power: ${part.name}`);
    rows.push(...(await part(binary, folder)));
  }
  return rows;
}

/**
 * @param {Row[]} rows From `measure`.
 * @returns {string[]} Paragraphs.
 */
export function toMarkdown(rows) {
  const cells = rows.map((it) => [it.label, figure(it.value, it.unit), verdict(it, it.unit)]);
  return ['## Work that costs a battery', table(['Measure', 'Result', 'Target'], cells)];
}
