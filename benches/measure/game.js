// Runs the game's `bench` on a chosen graphics driver.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from './run.js';

const VULKAN_DRIVERS = '/usr/share/vulkan/icd.d';

/**
 * @typedef {object} Driver
 * @property {RegExp} adapter Must match the report's, so that a silent fallback is an error.
 * @property {string[]} launcher Goes before the game's command.
 * @property {string[]} args
 * @property {import('./run.js').Environment} [environment]
 */

/** @type {Driver} At the reference laptop's 2880 × 1800. It draws nothing, so has no GPU times. */
export const UHD_617 = {
  adapter: /Intel/,
  launcher: [fileURLToPath(new URL('../uhd617/run', import.meta.url))],
  args: ['--backend', 'vulkan', '--no-gpu-timing', '--scale', '2'],
};

/**
 * The baseline draws in software, so the game must too, even where there is a GPU.
 * @returns {Driver}
 */
export function softwareDriver() {
  const names = readdirSync(VULKAN_DRIVERS).filter((name) => name.startsWith('lvp_icd'));
  if (names.length === 0) throw new Error("Mesa's software Vulkan driver is not installed");
  const files = names.map((name) => join(VULKAN_DRIVERS, name)).join(':');
  return {
    adapter: /llvmpipe/,
    launcher: [],
    args: ['--backend', 'vulkan'],
    environment: { VK_ICD_FILENAMES: files, VK_DRIVER_FILES: files },
  };
}

/**
 * @param {string} binary
 * @param {Driver} driver
 * @param {(string | number)[]} args
 * @param {import('./run.js').Environment} [environment]
 * @returns {Promise<{report: object, stderr: string}>}
 */
export async function bench(binary, driver, args, environment) {
  const command = [...driver.launcher, binary, 'bench', ...driver.args, ...args, '--json'];
  const { stdout, stderr } = await run(command, { ...driver.environment, ...environment });
  const report = JSON.parse(stdout);
  if (!driver.adapter.test(report.adapter)) {
    throw new Error(`expected an adapter like ${driver.adapter}, got ${report.adapter}`);
  }
  return { report, stderr };
}
