// Runs other programs, one at a time.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

const ERROR_LINES = 10;

/** @typedef {Record<string, string | undefined>} Environment Changes to this process's own. */

/**
 * @param {(string | number)[]} command
 * @param {Environment} [environment]
 * @returns {Promise<{stdout: string, stderr: string}>} Rejects unless the program succeeds.
 */
export async function run(command, environment) {
  const [program, ...args] = command.map(String);
  const child = spawn(program, args, {
    env: { ...process.env, ...environment },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const stop = child.kill.bind(child, 'SIGTERM');
  process.on('exit', stop);
  const [[status, signal], stdout, stderr] = await Promise.all([
    once(child, 'close'),
    text(child.stdout),
    text(child.stderr),
  ]);
  process.off('exit', stop);
  if (status !== 0) {
    const cause = stderr.trimEnd().split('\n').slice(-ERROR_LINES).join('\n');
    throw new Error(`${command.join(' ')} ended with ${signal ?? `status ${status}`}\n${cause}`);
  }
  return { stdout, stderr };
}
