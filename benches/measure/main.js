// Measures the game against its targets. tools/measure prepares for it and runs it.
import { UsageError, runProgram } from '../three/harness/program.js';
import * as browser from './browser.js';
import * as frame from './frame.js';
import * as machine from './machine.js';
import * as nights from './nights.js';
import { USAGE, readOptions } from './options.js';
import * as power from './power.js';
import * as uhd617 from './uhd617.js';

const PARTS = { power, frame, nights, uhd617, browser };

await runProgram('measure', async () => {
  const options = readOptions();
  if (options.help) return USAGE;
  if (!options.binary) throw new UsageError('give --binary, or run tools/measure to build one');

  const results = { machine: await machine.describe(options.binary) };
  // Markdown goes out part by part, so that a late failure does not lose the earlier tables.
  if (!options.json) console.log(machine.toMarkdown(results.machine));
  for (const name of options.parts) {
    results[name] = await PARTS[name].measure(options);
    if (!options.json) console.log(`\n${PARTS[name].toMarkdown(results[name]).join('\n\n')}`);
  }
  return options.json ? `${JSON.stringify(results, null, 2)}\n` : '';
});
