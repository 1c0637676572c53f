// The game as a player runs it, in a window: how often it draws, and how often it wakes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startScreen } from '../three/harness/screen.js';
import { median } from './figures.js';
import { softwareDriver } from './game.js';
import { run } from './run.js';

/** Small enough for a software driver to keep up. */
const SMALL_WINDOW = '(version: 1, window: Some((size: (640, 360), position: None, is_maximised: false)))';
/** Those of the sound device and the graphics driver. */
const OTHERS_THREADS = /^(cpal|threaded-ml|llvmpipe|WSI)|:disk/;
const SAMPLE_MS = 5_000;

/**
 * @param {string} binary
 * @param {string} folder
 * @param {string[]} args
 * @param {import('./run.js').Environment} environment
 * @param {(xdotool: (line: string) => Promise<unknown>, pid: number) => Promise<void>} play
 * @returns {Promise<object[]>} The events of its trace.
 */
async function inAWindow(binary, folder, args, environment, play) {
  const data = mkdtempSync(join(folder, 'data-'));
  const trace = join(data, 'trace.json');
  const screen = await startScreen(2880, 1800);
  const changes = { ...softwareDriver().environment, ...screen.environment, ...environment };
  if (!environment.WINIT_X11_SCALE_FACTOR) writeFileSync(join(data, 'desktop.ron'), SMALL_WINDOW);
  const game = spawn(binary, ['play', ...args, '--data-dir', data, '--trace', trace], {
    env: { ...process.env, ...changes },
    stdio: 'ignore',
  });
  const closed = once(game, 'close');
  const xdotool = (line) => run(['xdotool', ...line.split(' ')], screen.environment);
  try {
    await xdotool('search --sync --onlyvisible --name Night.Shift windowfocus --sync sleep 5');
    await play(xdotool, game.pid);
  } finally {
    game.kill();
    await closed;
  }
  return JSON.parse(readFileSync(trace, 'utf8')).traceEvents;
}

/**
 * @param {string} binary
 * @param {string} folder
 * @returns {Promise<number[]>} Frames a second: in use, left alone, and with no focus.
 */
export async function menuRates(binary, folder) {
  const events = await inAWindow(binary, folder, ['--museum', '--mute'], {}, async (xdotool) => {
    await xdotool('key Escape sleep 37 search --maxdepth 0 --name ^$ windowfocus sleep 6');
  });
  const starts = events.filter(({ name }) => name === 'frame').map(({ ts }) => ts / 1e6);
  const [end] = starts.slice(-1);
  const rateBefore = (seconds) => {
    const chosen = starts.filter((at) => at > end - seconds - 4 && at < end - seconds);
    return 1 / median(chosen.slice(1).map((at, i) => at - chosen[i]));
  };
  return [rateBefore(30), rateBefore(7), rateBefore(0)];
}

/**
 * @param {string} binary
 * @param {string} folder
 * @returns {Promise<number>} The rate that a GPU far too slow for the window ends at.
 */
export async function lowestRate(binary, folder) {
  const slow = { WINIT_X11_SCALE_FACTOR: '2', LP_NUM_THREADS: '1' };
  const args = ['--chapter', '2', '--mute'];
  const events = await inAWindow(binary, folder, args, slow, (xdotool) => xdotool('sleep 25'));
  const steps = events.filter(({ name }) => name === 'step_down');
  return Math.min(60, ...steps.map(({ args }) => args.id));
}

/**
 * @param {number} pid
 * @returns {number} How often the game's own threads have gone to sleep so far.
 */
function sleeps(pid) {
  const statusOf = (thread) => readFileSync(`/proc/${pid}/task/${thread}/status`, 'utf8');
  const nameIn = (status) => /^Name:\s*(.*)$/m.exec(status)[1];
  let total = 0;
  for (const thread of readdirSync(`/proc/${pid}/task`)) {
    const status = statusOf(thread);
    // The software driver's queue has no name. Those of the game's that have none only wait for a signal.
    const isUnnamed = Number(thread) !== pid && nameIn(status) === nameIn(statusOf(pid));
    if (isUnnamed || OTHERS_THREADS.test(nameIn(status))) continue;
    total += Number(/^voluntary_ctxt_switches:\s*(\d+)/m.exec(status)[1]);
  }
  return total;
}

/**
 * @param {string} binary
 * @param {string} folder
 * @returns {Promise<number>} In a second, paused with music playing on a private sound server.
 */
export async function wakeUps(binary, folder) {
  const [socket, config] = [join(folder, 'pulse.sock'), join(folder, 'asound.conf')];
  writeFileSync(config, `pcm.!default { type pulse server "unix:${socket}" }`);
  const options = '-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no -L module-null-sink -L';
  const listen = `module-native-protocol-unix auth-anonymous=1 socket=${socket}`;
  const env = { ...process.env, HOME: folder, XDG_RUNTIME_DIR: folder, XDG_CONFIG_HOME: folder };
  const server = spawn('pulseaudio', [...options.split(' '), listen], { env, stdio: 'ignore' });
  let rate = NaN;
  try {
    const sound = { ALSA_CONFIG_PATH: config };
    await inAWindow(binary, folder, ['--chapter', '2'], sound, async (xdotool, pid) => {
      await xdotool('sleep 5 key Escape sleep 3');
      const before = sleeps(pid);
      await sleep(SAMPLE_MS);
      rate = ((sleeps(pid) - before) * 1_000) / SAMPLE_MS;
    });
  } finally {
    server.kill();
  }
  return rate;
}
