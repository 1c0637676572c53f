// A private Xvfb whose framebuffer is a file, so that frames can be timed as they reach the screen.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * @typedef {object} Screen
 * @property {Record<string, string | undefined>} environment Sends a program's windows to it.
 * @property {number} pid
 * @property {string} framebuffer The path of an XWD file.
 */

/**
 * Starts a screen that lasts until this process exits.
 * @param {number} width Of the window that it must hold, in pixels.
 * @param {number} height
 * @returns {Promise<Screen>}
 */
export async function startScreen(width, height) {
  const folder = mkdtempSync(join(tmpdir(), 'night-shift-screen-'));
  // One spare pixel: Chromium shrinks a window that exactly fills the screen.
  const geometry = `${width + 1}x${height + 1}x24`;
  const args = `-displayfd 3 -nolisten tcp -noreset -nocursor -screen 0 ${geometry}`.split(' ');
  const xvfb = spawn('Xvfb', [...args, '-fbdir', folder], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  process.on('exit', () => {
    xvfb.kill();
    rmSync(folder, { recursive: true, force: true });
  });
  const number = await new Promise((resolve, reject) => {
    xvfb.stdio[3].once('data', resolve);
    xvfb.once('error', reject).once('exit', () => reject(new Error('Xvfb did not start')));
  });
  return {
    environment: { DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: undefined },
    pid: xvfb.pid,
    framebuffer: join(folder, 'Xvfb_screen0'),
  };
}
