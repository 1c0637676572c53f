// Runs the three.js baseline once and prints its measurements as one JSON object.
import { fileURLToPath } from 'node:url';
import { BACKENDS } from './harness/chromium.js';
import { TAIL, WARM_UP, measurePage } from './harness/measure-page.js';
import { runProgram } from './harness/program.js';
import { startServer } from './harness/server.js';
import { percentiles } from './harness/statistics.js';
import { USAGE, readOptions } from './options.js';

const FOLDERS = {
  page: fileURLToPath(new URL('page', import.meta.url)),
  node_modules: fileURLToPath(new URL('../../node_modules', import.meta.url)),
};

/**
 * Checks that the page drew what was asked for.
 * @param {import('playwright-core').Page} page
 * @param {import('./options.js').Options} options
 * @returns {Promise<object>} The report's fields that only the page knows.
 */
async function inspect(page, { backend, width, height, frames, shot }) {
  const jsMs = await page.evaluate('baseline.finished');
  const scene = await page.evaluate('baseline.describe()');
  if (!BACKENDS[backend].renderer.test(scene.renderer)) {
    throw new Error(`asked for ${backend}, got ${scene.renderer}`);
  }
  if (scene.size !== `${width}x${height}`) {
    throw new Error(`asked for ${width}x${height}, got ${scene.size}`);
  }
  if (shot) await page.screenshot({ path: shot });
  return { ...scene, js_ms: percentiles(jsMs.slice(WARM_UP, WARM_UP + frames)) };
}

await runProgram('baseline', async () => {
  const options = readOptions();
  if (options.help) return USAGE;
  const origin = await startServer(FOLDERS);
  const query = `frames=${WARM_UP + options.frames + TAIL}${options.msaa ? '' : '&no-msaa'}`;
  const url = `${origin}/page/index.html?${query}`;
  const report = await measurePage(url, options, (page) => inspect(page, options));
  return `${JSON.stringify(report, null, 2)}\n`;
});
