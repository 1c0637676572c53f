// The main thread's instructions in each frame, counted by callgrind on the UHD 617's driver.
import { createReadStream, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { UHD_617, bench } from './game.js';

// The game keeps both of these from being inlined.
const END_OF_A_FRAME = 'shell::painter::Painter::end_frame';
const STAGING = 'night_shift::bench::staged::Staged::new';

/**
 * @param {string} binary
 * @param {string} folder For callgrind's file, which takes about 100 kB a frame.
 * @param {(string | number)[]} args For `bench`.
 * @returns {Promise<number[]>} The first is everything up to the end of the first frame, but the staging.
 */
export async function countEachFrame(binary, folder, args) {
  const file = join(folder, 'callgrind.out');
  const callgrind = [
    'valgrind',
    '--tool=callgrind',
    `--callgrind-out-file=${file}`,
    '--separate-threads=yes',
    '--combine-dumps=yes',
    '--dump-line=no',
    `--dump-after=${END_OF_A_FRAME}`,
    `--dump-before=${STAGING}`,
    `--dump-after=${STAGING}`,
  ];
  const driver = { ...UHD_617, launcher: [...UHD_617.launcher, ...callgrind] };
  await bench(binary, driver, ['--warm-up', 0, ...args]);

  const frames = [];
  let [thread, trigger, sum] = ['', '', 0];
  for await (const line of createInterface({ input: createReadStream(file) })) {
    if (line.startsWith('thread: ')) thread = line;
    if (line.startsWith('desc: Trigger: ')) trigger = line;
    if (!line.startsWith('totals: ') || thread !== 'thread: 1') continue;
    if (!trigger.endsWith(`--dump-after=${STAGING}`)) sum += Number(line.split(' ')[1]);
    if (trigger.endsWith(END_OF_A_FRAME)) {
      frames.push(sum);
      sum = 0;
    }
  }
  rmSync(file);
  if (frames.length === 0) throw new Error('callgrind saw no frame end');
  return frames;
}
