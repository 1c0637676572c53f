// Safari cannot be run here, so scripts make Chromium behave as it does.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NOT_FOUND, Player, newProfile, shutDownAfterTheTests, startHost, until } from './harness.js';

shutDownAfterTheTests();

/** Notes the event during which each request that needs a gesture was made. */
function recordGestures() {
  window.gestures = {};
  const record = (name, owner, method) => {
    const original = owner[method];
    owner[method] = function (...values) {
      window.gestures[name] = window.event?.type ?? 'no event';
      return original.apply(this, values);
    };
  };
  record('EXPORT', HTMLAnchorElement.prototype, 'click');
  record('IMPORT', HTMLInputElement.prototype, 'click');
  record('COPY', Clipboard.prototype, 'writeText');
  record('PASTE', Clipboard.prototype, 'readText');
}

/** A browser offers the extension only where the last vertex is slow, which it is not in software. */
function offerProvokingVertex() {
  const { getExtension } = WebGL2RenderingContext.prototype;
  const extension = {
    FIRST_VERTEX_CONVENTION_WEBGL: 'first',
    provokingVertexWEBGL: (convention) => (window.provokingVertex = convention),
  };
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return name === 'WEBGL_provoking_vertex' ? extension : getExtension.call(this, name);
  };
}

function removeTheErrorAttribute() {
  delete window.GPUDevice.prototype.onuncapturederror;
  const { configure } = window.GPUCanvasContext.prototype;
  window.GPUCanvasContext.prototype.configure = function (configuration) {
    window.device = configuration.device;
    configure.call(this, configuration);
  };
}

test('a browser that is too old is told which ones work, and downloads no code', async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript('delete window.TransformStream');
  const player = await Player.open(profile);
  await player.seeFault('Safari 16.4');
  assert.match(await player.page.textContent('#cause'), /: TransformStream\.$/);
  assert.doesNotMatch(await player.page.evaluate("performance.getEntries().map(({ name }) => name).join(' ')"), /\.js/);
});

test('30 and 50 frames a second are measured as such, and so is the end of Low Power Mode', async (t) => {
  const profile = await newProfile(t);
  // The game would take frames of its own.
  await profile.route('**/main.js', (route) => route.abort());
  const { page } = await Player.open(profile);
  const rates = await page.evaluate(async () => {
    const { followRefreshMs, measureRefreshMs } = await import(new URL('refresh.js', document.querySelector('link').href));
    const giveFrames = (hertz) => {
      let frame = 0;
      let refreshes = 0;
      window.requestAnimationFrame = (draw) => {
        frame += 1;
        const isHeldUp = frame % 6 === 0;
        refreshes += isHeldUp ? 3 : 1;
        // Safari's clock has whole milliseconds.
        draw(Math.round((refreshes * 1000) / hertz));
      };
    };
    const intervals = [];
    for (const hertz of [30, 50, 60, 120, 5]) {
      giveFrames(hertz);
      intervals.push(await measureRefreshMs());
    }
    giveFrames(60);
    intervals.push(await new Promise((resolve) => followRefreshMs(1000 / 30, resolve)));
    return intervals.map((ms) => 1000 / ms);
  });
  for (const [index, expected] of [30, 50, 60, 120, 60, 60].entries()) {
    assert(Math.abs(rates[index] / expected - 1) < 0.03, `${rates[index]} is not ${expected}`);
  }
});

test('on WebGL2, with a worker that cannot load', async (t) => {
  const profile = await newProfile(t, { permissions: ['clipboard-read', 'clipboard-write'] });
  await profile.addInitScript(recordGestures);
  await profile.addInitScript(offerProvokingVertex);
  const address = await startHost((file, usual) => (file.endsWith('decoder.js') ? NOT_FOUND : usual));
  const player = await Player.open(profile, '?backend=gl', address);

  await t.test('flat values come from the first vertex', async () => {
    await player.see('NEW CAMPAIGN');
    assert.equal(await player.page.evaluate('window.provokingVertex'), 'first');
  });

  await t.test('the lack of sound is told', async () => {
    await player.click('FILES AND CHAPTERS');
    await player.see(/^Sound could not start/);
    await player.click('DISMISS');
  });

  await t.test('a picked file over the limit is refused unread', async () => {
    await player.page.evaluate("void Object.defineProperty(File.prototype, 'size', { value: 2 ** 30 })");
    const choosing = player.page.waitForEvent('filechooser');
    await player.click('IMPORT');
    await (await choosing).setFiles({ name: 'film.zip', mimeType: 'application/zip', buffer: Buffer.from('film') });
    await player.see(/^Nothing was imported\. film\.zip: it is larger than the limit/);
  });

  await t.test('the picker, a download and the clipboard are asked for inside the click', async () => {
    for (const label of ['EXPORT', 'BACK', "TONIGHT'S WIRE", 'COPY', 'PASTE']) await player.click(label);
    await player.frames(0);
    const gestures = await player.page.evaluate('gestures');
    for (const label of ['IMPORT', 'EXPORT', 'COPY', 'PASTE']) assert.match(gestures[label], /^pointer(down|up)$/, label);
    assert.deepEqual(player.errors, []);
  });
});

test('errors on WebGPU are heard without onuncapturederror, and WebGL2 is offered', async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(removeTheErrorAttribute);
  const player = await Player.open(profile, '');
  await player.see('NEW CAMPAIGN');
  // The game tries again after an error, so they go on until it gives up.
  await until(
    () => 'the game stop',
    () =>
      player.page.evaluate(() => {
        const error = new window.GPUInternalError('The driver gave up.');
        window.device.dispatchEvent(new window.GPUUncapturedErrorEvent('uncapturederror', { error }));
        return !document.getElementById('cover').hidden;
      }),
  );
  await player.seeFault('stopped drawing');
  assert.match(await player.page.textContent('#cause'), /The driver gave up/);
  assert(await player.page.isVisible('#fall-back'));
  assert.deepEqual(player.errors, []);
});

test('a call that WebGPU throws at while starting leads to WebGL2, and to the same night', async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(() => {
    const { createTexture } = window.GPUDevice.prototype;
    window.GPUDevice.prototype.createTexture = function (descriptor) {
      return createTexture.call(this, { ...descriptor, dimension: 'unknown' });
    };
  });
  const player = await Player.open(profile, '?code=4TJJ-T874');
  await player.seeFault('has crashed');
  await player.page.click('#fall-back');
  await player.page.waitForURL(/\?code=4TJJ-T874&backend=gl&safe-mode/);
});
