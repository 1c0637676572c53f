// What a host can do to the game: frame it, unpack it, replace it, or fail to serve it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { NOT_FOUND, Player, ROOT, SITE, newProfile, shutDownAfterTheTests, startHost, until } from './harness.js';

shutDownAfterTheTests();

const CODE = /^[\w-]*\w{4}-\w{4}$/;
/** @type {(file: string) => boolean} */
const isTheModule = (file) => file.endsWith('.wasm-zstd');

/** @type {(address: string) => Promise<string>} A long page of another origin, whose frame is allowed nothing. */
function startFramingHost(address) {
  const style = 'position: absolute; inset: 0; width: 100vw; height: 100vh; border: 0';
  const body = `<body style="height: 400vh"><iframe style="${style}" src="${address}?backend=gl"></iframe>`;
  return startHost(() => ({ status: 200, headers: { 'Content-Type': 'text/html' }, body }));
}

function recordProgress() {
  window.shares = [];
  const record = (share) => window.shares.push(share);
  Object.defineProperty(HTMLProgressElement.prototype, 'value', { set: record });
}

test('in a frame, on a host that marks the compressed module as encoded', async (t) => {
  let isRedeployed = false;
  const address = await startHost((file, usual) => {
    if (isRedeployed && !file.startsWith('sound-')) return NOT_FOUND;
    return isTheModule(file) ? { ...usual, headers: { 'Content-Encoding': 'zstd' } } : usual;
  });
  const profile = await newProfile(t);
  await profile.addInitScript(recordProgress);
  const player = await Player.open(profile, '', await startFramingHost(address));
  player.frame = player.page.frames()[1];

  await t.test('the game starts, and its progress ends with the download', async () => {
    await player.see('NEW CAMPAIGN');
    const shares = await player.frame.evaluate('shares');
    assert(shares[0] < 0.5);
    assert.equal(shares.at(-1), 1);
  });

  await t.test('sound begins after a deploy has removed the code', async () => {
    isRedeployed = true;
    await player.click("TONIGHT'S WIRE");
    await until(
      () => 'sound',
      () => player.frame.evaluate('nightShift.sound.started > 0'),
    );
  });

  await t.test("the wheel leaves the host's page where it is", async () => {
    await player.page.mouse.wheel(0, 200);
    await player.frames(300);
    assert.equal(await player.page.evaluate('scrollY'), 0);
  });

  await t.test('leaving a full screen that was refused is no error', async () => {
    for (let presses = 0; presses < 2; presses++) {
      await player.page.keyboard.press('Alt+Enter');
      await player.frames(0);
    }
    assert.deepEqual(player.errors, []);
  });

  await t.test('COPIED is said only once the bare code is on the clipboard', async () => {
    const [code] = await player.see(CODE);
    await player.frame.evaluate('void (document.execCommand = () => false)');
    await player.click('COPY');
    await player.see(/will not let the game copy/);
    assert(!(await player.words()).includes('COPIED'));

    await player.frame.evaluate('delete document.execCommand');
    await player.click('COPY');
    await player.see('COPIED');
    await profile.grantPermissions(['clipboard-read']);
    assert.equal(await player.page.evaluate('navigator.clipboard.readText()'), code);
  });
});

test('a load that fails blames the connection only if the site has stopped answering', async (t) => {
  let answer;
  const address = await startHost((file, usual) => answer(file, usual));
  const player = new Player(await (await newProfile(t)).newPage());
  const coverAfterLoading = async (page) => {
    await player.page.goto(page, { waitUntil: 'networkidle' });
    await player.seeFault('could not be loaded');
    return player.page.locator('#cover').innerText();
  };

  for (const [ending, spoil, cause] of [
    ['.wasm-zstd', () => NOT_FOUND, /answered 404/],
    ['.wasm-zstd', (usual) => ({ ...usual, body: usual.body.subarray(0, 1000) }), /unexpected EOF/],
    ['.wasm-zstd', (usual) => ({ ...usual, body: '<!doctype html>' }), /magic word/],
    ['sound.js', () => NOT_FOUND, /main\.js/],
  ]) {
    answer = (file, usual) => (file.endsWith(ending) ? spoil(usual) : usual);
    const words = await coverAfterLoading(address);
    assert.match(words, cause);
    assert.doesNotMatch(words, /connection|network/i);
  }
  assert.match(await coverAfterLoading(pathToFileURL(join(SITE, 'index.html')).href), /web server/);

  let isCut = false;
  answer = (file, usual) => {
    isCut ||= isTheModule(file);
    return isCut ? undefined : usual;
  };
  await player.page.goto(address);
  await player.seeFault('Check the connection');
});

test('the game starts from a host that compresses the module again', async (t) => {
  const address = await startHost((file, usual) => {
    if (!isTheModule(file)) return usual;
    return { ...usual, headers: { 'Content-Encoding': 'gzip' }, body: gzipSync(usual.body) };
  });
  const player = await Player.open(await newProfile(t), '?backend=gl', address);
  await player.see('NEW CAMPAIGN');
});

test('new code gets a new folder, and sound keeps its own', async (t) => {
  const module = await mkdtemp(join(tmpdir(), 'night-shift-module-'));
  t.after(() => rm(module, { recursive: true }));
  const site = join(module, 'site');
  const listSiteOf = async (code) => {
    await writeFile(join(module, 'night_shift.js'), '');
    await writeFile(join(module, 'night_shift_bg.wasm'), code);
    execFileSync(join(ROOT, 'tools/web-site'), [module, site, '1']);
    return readdir(site);
  };
  const before = await listSiteOf('old');
  const after = await listSiteOf('new');
  assert.match(String(before.filter((name) => !after.includes(name))), /^\d+$/);
  assert(after.some((name) => /^sound-\d+$/.test(name)));
});
