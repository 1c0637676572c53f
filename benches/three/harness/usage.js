// CPU time and memory, read from /proc.
import { readFileSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { sum } from './statistics.js';

const TICK_MS = 10; // the unit of /proc's times

/** @typedef {{pid: number, parent: number, cpuMs: number}} Process */

/** @returns {Process[]} */
function processes() {
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  return pids.flatMap((pid) => {
    try {
      const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
      const afterName = stat.slice(stat.lastIndexOf(')') + 2);
      const fields = afterName.split(' ').map(Number);
      // User and system time, including that of children that have already ended.
      return { pid: Number(pid), parent: fields[1], cpuMs: sum(fields.slice(11, 15)) * TICK_MS };
    } catch {
      return []; // it ended meanwhile
    }
  });
}

/**
 * The browser is everything started from this process, except the X server.
 * @param {Process[]} all
 * @param {number} screenPid
 * @param {number} [parent]
 * @returns {Process[]}
 */
function browserProcesses(all, screenPid, parent = process.pid) {
  return all
    .filter((entry) => entry.parent === parent && entry.pid !== screenPid)
    .flatMap((entry) => [entry, ...browserProcesses(all, screenPid, entry.pid)]);
}

/**
 * CPU time used so far. `other` is other programs', and `stolen` a virtual machine's host's.
 * @param {number} screenPid
 * @returns {Record<'browser' | 'xvfb' | 'harness' | 'other' | 'stolen', number>}
 */
export function cpuMs(screenPid) {
  const all = processes();
  const totals = readFileSync('/proc/stat', 'utf8').split(/\s+/, 9).slice(1);
  const [user, nice, system, , , , , steal] = totals.map(Number);
  const own = {
    browser: sum(browserProcesses(all, screenPid).map((entry) => entry.cpuMs)),
    xvfb: all.find((entry) => entry.pid === screenPid).cpuMs,
    harness: all.find((entry) => entry.pid === process.pid).cpuMs,
  };
  return {
    ...own,
    other: (user + nice + system) * TICK_MS - sum(Object.values(own)),
    stolen: steal * TICK_MS,
  };
}

/**
 * @param {number} screenPid
 * @returns {Promise<number>} The proportional set size of the whole browser.
 */
export async function pssMib(screenPid) {
  const kib = browserProcesses(processes(), screenPid).map(async ({ pid }) => {
    const rollup = await readFile(`/proc/${pid}/smaps_rollup`, 'utf8').catch(() => '');
    return Number(/^Pss:\s+(\d+)/m.exec(rollup)?.[1] ?? 0);
  });
  return sum(await Promise.all(kib)) / 1024;
}
