// The command line of tools/measure.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { UsageError, wholeNumber } from '../three/harness/program.js';

const PART_NAMES = ['power', 'frame', 'nights', 'uhd617', 'browser'];

export const USAGE = `usage: tools/measure [options]
  --binary FILE  measure this build of the game, and build none
  --rounds N     runs of each thing that is timed, nights aside (5)
  --frames N     frames to time in each of those runs (100)
  --only PART    ${PART_NAMES.join(', ')}; may be repeated (all)
  --json         print JSON, not Markdown
`;

/**
 * @typedef {object} Options
 * @property {string} [binary] An absolute path.
 * @property {number} rounds
 * @property {number} frames
 * @property {string[]} parts
 * @property {boolean} [json]
 * @property {boolean} [help]
 */

/** @returns {Options} */
export function readOptions() {
  const { values } = parseArgs({
    options: {
      binary: { type: 'string' },
      rounds: { type: 'string', default: '5' },
      frames: { type: 'string', default: '100' },
      only: { type: 'string', multiple: true, default: PART_NAMES },
      json: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (!values.only.every((part) => PART_NAMES.includes(part))) {
    throw new UsageError(`--only must be one of ${PART_NAMES.join(', ')}`);
  }
  if (values.binary === '') throw new UsageError('--binary must name a file');
  return {
    binary: values.binary && resolve(values.binary),
    rounds: wholeNumber('rounds', values.rounds, 1, 1000),
    frames: wholeNumber('frames', values.frames, 10, 60000), // the baseline's limits
    parts: PART_NAMES.filter((part) => values.only.includes(part)),
    json: values.json,
    help: values.help,
  };
}
