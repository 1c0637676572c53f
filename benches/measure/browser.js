// The browser's build against the three.js baseline, in the same Chromium.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { judge, median } from './figures.js';
import { figure, table, verdict } from './markdown.js';
import { run } from './run.js';

/** @type {(path: string) => string} */
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

/**
 * @param {string} script
 * @param {number} frames
 * @returns {Promise<object>} Its report.
 */
async function runPage(script, frames) {
  const { stdout } = await run([process.execPath, beside(script), '--frames', frames]);
  return JSON.parse(stdout);
}

/**
 * @param {import('./options.js').Options} options
 * @returns {Promise<object>}
 */
export async function measure({ rounds, frames }) {
  if (!existsSync(beside('../../target/web/index.html'))) throw new Error('run tools/web first');
  const pairs = [];
  // The first round only fills the driver's shader cache.
  for (let round = 0; round <= rounds; round++) {
    console.error(`browser: round ${round} of ${rounds}`);
    const count = round === 0 ? 10 : frames;
    pairs.push({ game: await runPage('web-page.js', count), baseline: await runPage('../three/main.js', count) });
  }
  const timed = pairs.slice(1);
  const [game, other] = ['game', 'baseline'].map((side) => median(timed.map((pair) => pair[side].frame_ms.p50)));
  const ratios = timed.map((pair) => pair.baseline.frame_ms.p50 / pair.game.frame_ms.p50);
  const range = [Math.min(...ratios), Math.max(...ratios)];
  return { game, other, range, ratio: other / game, ...judge(other / game, { at_least: 2.5 }), rounds: timed };
}

/**
 * @param {object} result From `measure`.
 * @returns {string[]} Paragraphs.
 */
export function toMarkdown(result) {
  const [least, most] = result.range.map((ratio) => figure(ratio));
  const ratio = `${figure(result.ratio, '×')} (${least}–${most})`;
  const row = ['Frame time, p50', figure(result.game, ' ms'), figure(result.other, ' ms'), ratio, verdict(result, '×')];
  return [
    '## In a browser',
    `Both on WebGL2 in Chromium ${result.rounds[0].game.chromium}: medians over ${result.rounds.length} rounds.`,
    table(['Figure', 'Game', 'three.js', 'Ratio (range of rounds)', 'Target'], [row]),
  ];
}
