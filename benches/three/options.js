// The baseline's command line.
import { parseArgs } from 'node:util';
import { BACKENDS, COMPOSITORS } from './harness/chromium.js';
import { UsageError, wholeNumber } from './harness/program.js';

const CHOICES = { backend: Object.keys(BACKENDS), compositor: Object.keys(COMPOSITORS) };

export const USAGE = `usage: node benches/three/main.js [options]
  --backend NAME     ${CHOICES.backend.join(', ')} (llvmpipe)
  --compositor NAME  ${CHOICES.compositor.join(', ')} (software)
  --frames N         frames to measure after the warm-up (200)
  --size WxH         window size (1440x900)
  --no-msaa          antialiasing off
  --shot FILE.png    save the last frame
`;

/**
 * @typedef {import('./harness/chromium.js').BrowserOptions &
 *   {frames: number, msaa: boolean, shot?: string, help?: boolean}} Options
 */

/** @returns {Options} */
export function readOptions() {
  const { values } = parseArgs({
    options: {
      backend: { type: 'string', default: 'llvmpipe' },
      compositor: { type: 'string', default: 'software' },
      frames: { type: 'string', default: '200' },
      size: { type: 'string', default: '1440x900' },
      'no-msaa': { type: 'boolean' },
      shot: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });

  for (const [name, choices] of Object.entries(CHOICES)) {
    if (!choices.includes(values[name])) {
      throw new UsageError(`--${name} must be one of ${choices.join(', ')}`);
    }
  }
  // A frame's stamp has 16 bits.
  const frames = wholeNumber('frames', values.frames, 10, 60000);
  const [, width, height] = /^(\d+)x(\d+)$/.exec(values.size)?.map(Number) ?? [];
  if (!(width >= 640 && width <= 4096 && height >= 360 && height <= 4096)) {
    throw new UsageError('--size must be from 640x360 to 4096x4096');
  }
  if (values.shot && !values.shot.endsWith('.png')) {
    throw new UsageError('--shot must name a .png file');
  }
  return { ...values, frames, width, height, msaa: !values['no-msaa'] };
}
