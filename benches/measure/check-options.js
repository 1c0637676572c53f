// Lets tools/measure refuse wrong usage before it spends minutes on a build.
import { runProgram } from '../three/harness/program.js';
import { readOptions } from './options.js';

await runProgram('measure', async () => {
  readOptions();
  return '';
});
