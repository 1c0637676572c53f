// What the figures were measured on.
import { readFile } from 'node:fs/promises';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { run } from './run.js';

/** @typedef {{game: string, cpu: string, cores: number, memory_gib: number, os: string}} Machine */

/**
 * @param {string} binary
 * @returns {Promise<Machine>}
 */
export async function describe(binary) {
  const release = await readFile('/etc/os-release', 'utf8').catch(() => '');
  return {
    game: (await run([binary, '--version'])).stdout.trim(),
    cpu: cpus()[0]?.model ?? 'unknown CPU',
    cores: availableParallelism(),
    memory_gib: Math.round(totalmem() / 2 ** 30),
    os: /^PRETTY_NAME="(.*)"$/m.exec(release)?.[1] ?? type(),
  };
}

/** @type {(machine: Machine) => string} */
export const toMarkdown = ({ game, cpu, cores, memory_gib, os }) =>
  `${game} on ${cpu}, ${cores} cores, ${memory_gib} GiB, ${os}.`;
