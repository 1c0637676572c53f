// Times target/web once, as benches/three/main.js does the baseline, and with the same options.
import { fileURLToPath } from 'node:url';
import { TAIL, WARM_UP, measurePage } from '../three/harness/measure-page.js';
import { runProgram } from '../three/harness/program.js';
import { startServer } from '../three/harness/server.js';
import { readOptions } from '../three/options.js';

await runProgram('web-page', async () => {
  const options = readOptions();
  const origin = await startServer({ web: fileURLToPath(new URL('../../target/web', import.meta.url)) });
  const url = `${origin}/web/index.html?backend=gl&timedemo=${WARM_UP + options.frames + TAIL}`;
  const report = await measurePage(url, options, async (page) => {
    const size = await page.evaluate("(({ width, height }) => `${width}x${height}`)(document.querySelector('canvas'))");
    if (size !== `${options.width}x${options.height}`) throw new Error(`the canvas is ${size}`);
    if (options.shot) await page.screenshot({ path: options.shot });
    return { size };
  });
  return `${JSON.stringify(report, null, 2)}\n`;
});
