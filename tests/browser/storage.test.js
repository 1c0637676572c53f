// Tabs that share one storage, and a storage that is nearly full.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Player, newProfile, shutDownAfterTheTests, until } from './harness.js';

shutDownAfterTheTests();

const LINK = '?backend=gl&code=4TJJ-T874';
const UNFINISHED = 'tapes/unfinished-4TJJ-T874.ron';

const stored = (player, name) => player.page.evaluate((key) => localStorage.getItem(key), `night-shift/${name}`);

async function playAndPause(player, button) {
  await player.click(button);
  await player.frames(1000);
  await player.page.keyboard.press('Escape');
  await player.see(/^PAUSED /);
}

test('closing the first of two tabs on a link does not put the night back', async (t) => {
  const profile = await newProfile(t);
  const first = await Player.open(profile, LINK);
  await first.see('START THE NIGHT');
  await first.page.evaluate('nightShift.tab.pauseAndSave()');
  assert.equal(await stored(first, UNFINISHED), null);
  await playAndPause(first, 'START THE NIGHT');
  const early = await stored(first, UNFINISHED);

  const second = await Player.open(profile, LINK);
  await playAndPause(second, 'RESUME');
  const late = await stored(second, UNFINISHED);
  assert.notEqual(late, early);

  await playAndPause(first, 'RESUME');
  await first.see(/not saved. Another window or tab/);
  await first.page.goto('about:blank');
  assert.equal(await stored(second, UNFINISHED), late);
});

test('a suspended tab that wakes leaves the newer campaign, and neither tab is locked out', async (t) => {
  const profile = await newProfile(t);
  const first = await Player.open(profile);
  await first.startACampaign();
  const debug = await profile.newCDPSession(first.page);
  await debug.send('Debugger.enable');
  const suspended = new Promise((resolve) => debug.once('Debugger.paused', resolve));
  await debug.send('Debugger.pause');
  await suspended;

  const second = await Player.open(profile);
  await second.click('CONTINUE · NIGHT 1');
  await second.click('RESUME');
  await second.answerTheFirstCall();
  await second.page.keyboard.press('Escape');
  await second.see(/^PAUSED /);
  const files = () => Promise.all(['saves/slot-1.ron', 'saves/slot-1.ron.bak'].map((name) => stored(second, name)));
  const newer = await files();
  assert.match(newer[0], /Send\(/);

  await debug.send('Debugger.disable');
  await first.page.evaluate('nightShift.tab.pauseAndSave()');
  await first.see(/taken up in another window/);
  assert.deepEqual(await files(), newer);

  await playAndPause(second, 'RESUME');
  assert.notEqual(await second.save(), newer[0]);
  await second.page.goto('about:blank');
  await first.page.reload();
  await first.click('CONTINUE · NIGHT 1');
  await first.see(/^PAUSED /);
  assert.match(await first.save(), /Send\(/);
});

test('a tape gives way to a save in a full storage, which the browser is asked to keep', async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(() => {
    navigator.storage.persist = async () => (window.wasAskedToPersist = true);
  });
  const player = await Player.open(profile);
  await player.see('NEW CAMPAIGN');
  await player.page.evaluate(() => {
    localStorage.setItem('night-shift/tapes/wire.ron', 'x'.repeat(500_000));
    for (let size = 1 << 22, count = 0; size > 0; count++) {
      try {
        localStorage.setItem(`another-game-${count}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await player.click('NEW CAMPAIGN');
  await player.see(/a tape was deleted/);
  await until(
    () => 'a save',
    () => player.save(),
  );
  assert.equal(await stored(player, 'tapes/wire.ron'), null);
  assert.equal(await player.page.evaluate('window.wasAskedToPersist'), true);
});
