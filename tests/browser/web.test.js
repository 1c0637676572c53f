// The browser's build, from end to end. `tools/test-web` builds it and runs these.
import assert from 'node:assert/strict';
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { Player, ROOT, newProfile, shutDownAfterTheTests, until } from './harness.js';

shutDownAfterTheTests();

const FROZEN = join(ROOT, 'tests/frozen');
const frozen = (name) => readFile(join(FROZEN, name));
/** It samples in a branch, which a browser's compiler refuses unless told otherwise. */
const RED_SHADERTOY = `void mainImage(out vec4 color, in vec2 at) {
  color = vec4(1.0, 0.0, 0.0, 1.0);
  if (at.x < 2.0) color = texture(iChannel0, at / iResolution.xy);
}`;

for (const [backend, query] of [
  ['webgpu', ''],
  ['gl', '?backend=gl'],
]) {
  test(`on ${backend} a campaign is begun, dispatched, reloaded and continued`, async (t) => {
    const player = await Player.open(await newProfile(t), query);
    await player.startACampaign();
    assert.equal(await player.page.getAttribute('canvas', 'data-backend'), backend);
    await player.answerTheFirstCall();
    const [, [x, y]] = await player.see('ROSTER');
    assert.deepEqual(await player.colorAt(x + 0.06, y), [0x0c, 0x11, 0x1c]);
    await until(
      () => 'sound',
      () => player.page.evaluate("nightShift.sound.started > 2 && nightShift.sound.context.state === 'running'"),
    );

    await player.page.keyboard.press('Escape');
    const [pausedAt] = await player.see(/^PAUSED /);
    await player.click('RESUME');
    await player.page.reload();
    await player.click('CONTINUE · NIGHT 1');
    const [continuedAt] = await player.see(/^PAUSED /);
    assert(continuedAt >= pausedAt, `${pausedAt}, and then ${continuedAt}`);
    assert.match(await player.save(), /Send\(/);
    await player.click('RESUME');
    await player.see(/^(EN ROUTE|ON SCENE|RETURNING)/);
    assert.deepEqual(player.errors, []);
  });

  test(`on ${backend} GLSL means what it does on Shadertoy, and a compiler that hangs ends nothing`, async (t) => {
    const player = await Player.open(await newProfile(t), query);
    const fetched = [];
    player.page.on('request', (request) => fetched.push(request.url()));
    await player.see('NEW CAMPAIGN');
    assert(!fetched.some((address) => address.includes('glslang')));

    const doubling = Array.from({ length: 40 }, (_, n) => `#define A${n + 1} A${n} A${n}\n`).join('');
    await player.drop('a.glsl', `#define A0 c += 1.;\n${doubling}void mainImage(out vec4 c, vec2 p) { A40 }`);
    await player.see(/limit of 5 seconds|crashed on it/);
    await player.drop('a.glsl', 'void mainImage(out vec4 c, vec2 p) {\n  c = nonesuch;\n}');
    await player.see('a.glsl:2:7');
    await player.drop('a.glsl', await readFile(join(ROOT, 'tests/glsl/language.glsl')));
    await until(
      async () => `a green city, but ${await player.colorAt(0.9, 0.6)} and ${await player.words()}`,
      async () => String(await player.colorAt(0.9, 0.6)) === '0,255,0',
    );
    assert.deepEqual(player.errors, []);
  });

  test(`on ${backend} dropped shaders and tapes, the museum, F3 and F4 work`, async (t) => {
    const player = await Player.open(await newProfile(t), query);
    await player.see('NEW CAMPAIGN');
    await player.drop('red.glsl', RED_SHADERTOY);
    await until(
      () => 'a red city',
      async () => String(await player.colorAt(0.9, 0.6)) === '255,0,0',
    );
    await player.drop('red.glsl', 'void mainImage(');
    await player.see(/red\.glsl:\d/);
    await player.drop('red.glsl', RED_SHADERTOY);
    // A drop is read in its own time, and switches the stock shaders off when it arrives.
    await until(
      () => 'the fault go',
      async () => !(await player.words()).some((words) => /red\.glsl:\d/.test(words)),
    );
    await player.page.keyboard.press('Alt+Shift+Digit6');
    await player.see(/^STOCK SHADERS/);

    await player.drop('round.ron', await frozen('museum-tape-v2.ron'));
    await player.see('CAUGHT');
    for (const view of ['present mode', 'GPU TIME OF EACH SLOT', 'TIMES EACH PIXEL IS SHADED']) {
      await player.page.keyboard.press('F3');
      await player.see(view);
    }
    const downloading = player.page.waitForEvent('download');
    await player.page.keyboard.press('F4');
    const trace = JSON.parse(await readFile(await (await downloading).path()));
    assert.equal(trace.metadata.backend, backend);
    assert(trace.traceEvents.some(({ name }) => name === 'encode'));
    assert.deepEqual(player.errors, []);
  });
}

test('the example content mod can be switched on', async (t) => {
  const player = await Player.open(await newProfile(t));
  await player.click('MODS');
  await player.click('CONTENT');
  await player.click('long-odds');
  await player.click('BACK');
  await player.see(/long-odds/i);
});

test('every frozen tape plays to the hash that it has on the desktop', async (t) => {
  const player = await Player.open(await newProfile(t));
  await player.see('NEW CAMPAIGN');
  const results = (await readdir(FROZEN)).filter((name) => /tape.*\.json$/.test(name));
  assert(results.length >= 7);
  for (const result of results) {
    const tape = String(await frozen(result.replace('.json', '.ron')));
    const hash = await player.page.evaluate((text) => window.nightShift.hashOfTape(new TextEncoder().encode(text)), tape);
    assert.equal(hash, JSON.parse(await frozen(result)).hash, result);
  }
});

test("a desktop's save is imported, and an export carries it to another browser", async (t) => {
  const player = await Player.open(await newProfile(t));
  await player.click('FILES AND CHAPTERS');
  const choosing = player.page.waitForEvent('filechooser');
  await player.click('IMPORT');
  await (await choosing).setFiles(join(FROZEN, 'save-v1.ron'));
  await player.see(/The campaign is in file 1/);
  const downloading = player.page.waitForEvent('download');
  await player.click('EXPORT');
  const [archive, save] = [await readFile(await (await downloading).path()), await player.save()];
  await player.page.close();

  const other = await Player.open(await newProfile(t));
  await other.see('NEW CAMPAIGN');
  await other.drop('night-shift-files.zip', archive);
  await other.see('OPEN');
  assert.equal(await other.save(), save);
});

test('a dropped pack outlasts a reload, and waits to be asked for after a crash', async (t) => {
  const player = await Player.open(await newProfile(t));
  const seeRed = () =>
    until(
      () => 'a red city',
      async () => String(await player.colorAt(0.9, 0.6)) === '255,0,0',
    );
  await player.see('NEW CAMPAIGN');
  await player.drop('red.glsl', RED_SHADERTOY);
  await seeRed();
  await player.page.reload();
  await seeRed();
  await player.page.evaluate("nightShift.page.crashed('A test has asked for this.')");
  await player.page.reload();
  await player.see(/red\.glsl was in use when this page last stopped/);
  await player.page.keyboard.press('Alt+Shift+Digit6');
  await seeRed();
  assert.deepEqual(player.errors, []);
});

test('a drop that version 1 kept is still offered, until ten newer ones push it out', async (t) => {
  const player = await Player.open(await newProfile(t));
  await player.see('NEW CAMPAIGN');
  const sample = JSON.parse(await frozen('drops-v1.json'));
  await player.page.evaluate(async ({ database, store, key, drops }) => {
    const opened = await new Promise((resolve) => (indexedDB.open(database, 1).onsuccess = resolve));
    const transaction = opened.target.result.transaction(store, 'readwrite');
    for (const drop of drops) drop.contents = drop.contents.map((text) => new TextEncoder().encode(text));
    transaction.objectStore(store).put(drops, key);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, sample);
  await player.page.reload();
  await player.click('MODS');
  await player.see('Old Red');

  const namesKept = () =>
    player.page.evaluate(async ({ database, store, key }) => {
      const opened = await new Promise((resolve) => (indexedDB.open(database, 1).onsuccess = resolve));
      const request = opened.target.result.transaction(store).objectStore(store).get(key);
      await new Promise((resolve) => (request.onsuccess = resolve));
      return request.result.map(({ name }) => name);
    }, sample);
  for (let number = 0; number < 10; number++) await player.drop(`${number}.wgsl`, '');
  await until(namesKept, async () => !(await namesKept()).includes('Old Red'));
  assert.equal((await namesKept()).length, 10);
});

test('a link opens its night, and the canvas follows the window and the pixel ratio', async (t) => {
  const profile = await newProfile(t, {
    permissions: ['clipboard-read', 'clipboard-write'],
    deviceScaleFactor: 1.5,
  });
  const player = await Player.open(profile, '?backend=gl&code=4TJJ-T874');
  await player.click('START THE NIGHT');
  await player.see('ROSTER');
  await player.page.keyboard.press('Control+c');
  const link = await until(
    () => 'a link',
    () => player.page.evaluate('navigator.clipboard.readText()'),
  );
  assert.match(link, /\/some\/folder\/\?code=4TJJ-T874$/);

  const linked = player.page.url();
  assert.match(linked, /code=4TJJ-T874/);
  await player.page.keyboard.press('Escape');
  await player.click('SAVE AND LEAVE');
  await player.page.waitForURL(/\?backend=gl$/);

  await player.page.setViewportSize({ width: 700, height: 400 });
  await player.page.waitForFunction("document.querySelector('canvas').width === 1050");
  const prevented = await player.page.evaluate(() =>
    [{ code: 'F5' }, { code: 'KeyL', ctrlKey: true }, { code: 'F3' }, { code: 'Space' }].map((key) => {
      const event = new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true });
      return !document.querySelector('canvas').dispatchEvent(event);
    }),
  );
  assert.deepEqual(prevented, [false, false, true, true]);

  await player.page.goto(linked.replace('T874', 'T875'));
  await player.see(/^The link opens no night/);
});

test('at low quality a dense canvas has a pixel for each of the page, and clicks still land', async (t) => {
  const profile = await newProfile(t, { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 2 });
  const player = await Player.open(profile, '?backend=gl&safe-mode');
  await player.click('HOW TO PLAY');
  await player.click('BACK');
  await player.see('NEW CAMPAIGN');
  const widths = await player.page.$eval('canvas', (canvas) => [canvas.width, canvas.clientWidth]);
  assert.deepEqual(widths, [1280, 1280]);
});

test('a second tab is refused the file, and a hidden tab, a lost context and a panic lose no save', async (t) => {
  const profile = await newProfile(t);
  const first = await Player.open(profile);
  await first.startACampaign();
  await first.answerTheFirstCall();
  await first.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });
  await first.see(/^PAUSED /);
  const save = await first.save();
  assert.match(save, /Send\(/);

  const second = await Player.open(profile);
  await second.see(/open in another/);
  await second.page.close();

  await first.page.evaluate("document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()");
  await first.seeFault('stopped drawing');
  await first.page.click('#reload');
  await first.see('CONTINUE · NIGHT 1');
  // Starting twice is the one panic that a page can ask for.
  await first.page.evaluate(async () => {
    const main = performance.getEntriesByType('resource').find(({ name }) => name.endsWith('night_shift.js'));
    (await import(main.name)).start({}, document.querySelector('canvas'), '{}', []).catch(() => {});
  });
  await first.seeFault('has crashed');
  assert.equal(await first.save(), save);
});

test('full or blocked storage is told, and the campaign can still be exported', async (t) => {
  const full = await Player.open(await newProfile(t));
  await full.startACampaign();
  await full.page.keyboard.press('Escape');
  await full.see(/^PAUSED /);
  const save = await full.save();
  await full.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await full.click('RESUME');
  await full.page.keyboard.press('Escape');
  await full.see(/not saved.*storage is full/);
  assert.equal(await full.save(), save);
  await full.page.close();

  const profile = await newProfile(t);
  await profile.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    });
  });
  const blocked = await Player.open(profile);
  await blocked.see(/blocks storage/);
  await blocked.click('NEW CAMPAIGN');
  await blocked.click('BACK');
  await blocked.see('Seven nights');
  await blocked.click('BACK');
  await blocked.click('FILES AND CHAPTERS');
  const downloading = blocked.page.waitForEvent('download');
  await blocked.click('EXPORT');
  assert((await readFile(await (await downloading).path())).includes('saves/slot-1.ron'));
});

test('a failed download and a browser with no graphics each get a plain message', async (t) => {
  for (const [file, answer] of [
    ['**/*.wasm-zstd', (route) => route.fulfill({ status: 404 })],
    ['**/*.wasm-zstd', (route) => route.fulfill({ body: 'cut short' })],
    ['**/sound.js', (route) => route.abort()],
  ]) {
    const profile = await newProfile(t);
    await profile.route(file, answer);
    await (await Player.open(profile)).seeFault('could not be loaded');
  }
  const profile = await newProfile(t);
  await profile.addInitScript(() => {
    delete Navigator.prototype.gpu;
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await (await Player.open(profile, '')).seeFault('neither WebGPU nor WebGL2');
});
