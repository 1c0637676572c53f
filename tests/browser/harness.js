// Serves target/web from a subfolder with no special headers, and plays it in a real Chromium.
// NIGHT_SHIFT_SITE names another folder to serve.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { OFFLINE, findChromium } from '../../benches/three/harness/chromium.js';
import { startScreen } from '../../benches/three/harness/screen.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SITE = process.env.NIGHT_SHIFT_SITE ?? join(ROOT, 'target/web');
export const NOT_FOUND = { status: 404, headers: {} };
const SUBFOLDER = '/some/folder/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };
// Small, since the pixels are drawn in software. The interface shrinks to fit.
const VIEWPORT = { width: 640, height: 360 };
const PATIENCE_MS = 180_000;
/** The game drops a click on what has only just appeared. */
const AIMING_MS = 500;

/** @type {import('node:http').Server[]} */
const servers = [];

/**
 * @typedef {{status: number, headers: Record<string, string>, body?: Buffer | string}} Answer
 * @param {(file: string, usual: Answer) => Answer | undefined} [answer] Without an answer, the connection is cut.
 * @returns {Promise<string>} The game's address on a new host, which lasts until `shutDown`.
 */
export async function startHost(answer = (_, usual) => usual) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const file = pathname.slice(SUBFOLDER.length) || 'index.html';
    const usual = pathname.startsWith(SUBFOLDER) ? await readAnswer(file) : NOT_FOUND;
    const given = answer(file, usual);
    if (given) response.writeHead(given.status, given.headers).end(given.body);
    else response.destroy();
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}${SUBFOLDER}`;
}

/** @type {(file: string) => Promise<Answer>} */
async function readAnswer(file) {
  const headers = { 'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream' };
  try {
    return { status: 200, headers, body: await readFile(join(SITE, file)) };
  } catch {
    return NOT_FOUND;
  }
}

export const ADDRESS = await startHost();

const screen = await startScreen(1440, 900);
const browser = await chromium.launch({
  executablePath: findChromium(),
  headless: false,
  chromiumSandbox: process.getuid() !== 0,
  env: { ...process.env, ...screen.environment },
  args: [
    ...OFFLINE,
    '--ozone-platform=x11',
    '--enable-unsafe-swiftshader',
    '--enable-unsafe-webgpu',
    '--enable-features=Vulkan',
    '--use-vulkan=swiftshader',
    '--use-angle=swiftshader',
    '--use-webgpu-adapter=swiftshader',
  ],
});

export async function shutDown() {
  await browser.close();
  for (const server of servers) server.close();
  process.kill(screen.pid);
}

export function shutDownAfterTheTests() {
  after(shutDown);
}

/** A new player's browser, which is closed with the test. */
export async function newProfile(test, options = {}) {
  const context = await browser.newContext({ viewport: VIEWPORT, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  test?.after(() => context.close());
  return context;
}

export async function until(what, check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const found = await check();
    if (found) return found;
    assert(Date.now() < deadline, `never saw ${await what()}`);
    await sleep(100);
  }
}

export class Player {
  static async open(context, query = '?backend=gl', address = ADDRESS) {
    const player = new Player(await context.newPage());
    await player.page.goto(address + query);
    return player;
  }

  constructor(page) {
    this.page = page;
    /** Where the game is. A test may set it to a frame that fills the window. */
    this.frame = page.mainFrame();
    this.errors = [];
    page.on('pageerror', (error) => this.errors.push(error.message));
  }

  async labels() {
    const cover = await this.frame.locator('#cause').textContent();
    assert.equal(cover, '', 'the game has stopped');
    return JSON.parse(await this.frame.evaluate('window.nightShift?.tab.labels() ?? "[]"'));
  }

  async words() {
    return (await this.labels()).map(([words]) => words);
  }

  /** Waits for a text, and gives it with its place. */
  see(wanted) {
    const matches = ([words]) => (wanted instanceof RegExp ? wanted.test(words) : words === wanted);
    return until(
      async () => `${wanted} among ${await this.words()}`,
      async () => (await this.labels()).findLast(matches),
    );
  }

  async click(wanted) {
    await this.see(wanted);
    await this.frames(AIMING_MS);
    const [, [x, y]] = await this.see(wanted);
    const { width, height } = this.page.viewportSize();
    await this.page.mouse.move(x * width, y * height);
    await this.frames(100);
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  /** Waits for this long, and for several frames however slow they are. */
  async frames(ms) {
    const several = this.frame.evaluate(async () => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    });
    await Promise.all([several, sleep(ms)]);
  }

  /** Waits for the page's own message over the game. */
  async seeFault(words) {
    await this.frame.locator('#cover:not([hidden]) #message', { hasText: words }).waitFor();
  }

  async drop(name, bytes) {
    await this.page.evaluate(
      ([name, base64]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, Buffer.from(bytes).toString('base64')],
    );
  }

  save() {
    return this.page.evaluate("localStorage.getItem('night-shift/saves/slot-1.ron')");
  }

  /** The colour on screen at shares of the window. */
  async colorAt(x, y) {
    const png = await this.page.screenshot();
    return this.page.evaluate(
      async ([base64, x, y]) => {
        const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        context.drawImage(image, -Math.round(x * image.width), -Math.round(y * image.height));
        return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
      },
      [png.toString('base64'), x, y],
    );
  }

  async startACampaign() {
    await this.click('NEW CAMPAIGN');
    await this.click('TAKE THE DESK');
    await this.see('ROSTER');
  }

  /** As the first night's lesson says to. */
  async answerTheFirstCall() {
    await this.click(/^if lost /);
    const [lesson] = await this.see(/Click .*, or press [A-Z,]\.$/);
    await this.click(lesson.match(/.*Click (.*), or press/)[1]);
    await this.see(/^EN ROUTE/);
  }
}
