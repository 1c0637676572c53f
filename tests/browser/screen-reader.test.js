// The page as Chromium gives it to a screen reader. Nothing here sees a pixel or a label of the game's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Player, newProfile, shutDownAfterTheTests, until } from './harness.js';

shutDownAfterTheTests();

class Listener {
  callsTried = new Set();

  static async open(context) {
    const listener = new Listener();
    listener.player = await Player.open(context);
    listener.session = await context.newCDPSession(listener.player.page);
    return listener;
  }

  async items() {
    const { nodes } = await this.session.send('Accessibility.getFullAXTree');
    const named = nodes.filter((node) => !node.ignored && node.name?.value);
    return named.map((node) => ({ role: node.role.value, name: node.name.value, node: node.backendDOMNodeId }));
  }

  /** As a screen reader's default action does. */
  async press({ node }) {
    try {
      const { object } = await this.session.send('DOM.resolveNode', { backendNodeId: node });
      const functionDeclaration = 'function () { this.click(); }';
      await this.session.send('Runtime.callFunctionOn', { objectId: object.objectId, functionDeclaration });
    } catch {
      // It has gone since the tree was read.
    }
  }

  hear(pattern, role) {
    const matches = (item) => pattern.test(item.name) && (!role || item.role === role);
    return until(
      async () => `${pattern} among ${(await this.items()).map(({ name }) => name)}`,
      async () => (await this.items()).find(matches),
    );
  }

  /** Each call is tried once for each stop of the clock. */
  choose(buttons) {
    const button = (pattern) => buttons.find(({ name }) => pattern.test(name));
    if (button(/^Stop running on/)) return undefined;
    const row = button(/(?<! Booked\.) Clean, (?!.* Drops )/) ?? button(/(?<! Booked\.) Rough, (?!.* Drops )/);
    if (row) return row;
    const selected = button(/ Selected\.$/);
    if (selected) return selected;
    const call = buttons.find(({ name, node }) => /, \d+ seconds\.$/.test(name) && !this.callsTried.has(node));
    if (call) {
      this.callsTried.add(call.node);
      return call;
    }
    this.callsTried.clear();
    return button(/^(SKIP|TO SUNRISE)$|^Next/);
  }

  /** Gives one order if there is one to give, and otherwise runs the clock on. */
  async workTheDesk(items) {
    const next = this.choose(items.filter(({ role }) => role === 'button'));
    if (next) await this.press(next);
    // Each press must be answered before the next is chosen.
    for (let look = 0; look < 20 && JSON.stringify(await this.items()) === JSON.stringify(items); look++) await sleep(50);
  }
}

async function meetsTheFirstNightOfANewCampaign(t) {
  const listener = await Listener.open(await newProfile(t));
  const start = await listener.hear(/screen reader/, 'button');
  assert.equal((await listener.items()).find(({ role }) => role === 'button').node, start.node);
  await listener.press(start);
  for (const name of [/^STOP FOR ORDERS/, /^NEW CAMPAIGN/, /^TAKE THE DESK/]) {
    await listener.press(await listener.hear(name, 'button'));
  }
  await listener.hear(/^ROSTER$/, 'heading');
  let hasHeardOfACall = false;
  for (let turn = 0; ; turn++) {
    const items = await listener.items();
    if (items.some(({ name }) => name === 'The Evening Post')) break;
    hasHeardOfACall ||= items.some(({ name }) => name.includes('New call.'));
    assert(turn < 5_000, items.map(({ name }) => name).join('\n'));
    await listener.workTheDesk(items);
  }
  const verdict = await listener.hear(/TARGET M/);
  assert(hasHeardOfACall);
  assert.deepEqual(listener.player.errors, []);
  await listener.player.page.close();
  return verdict.name.includes('TARGET MET');
}

test('a campaign is begun and its first night met through the accessibility tree alone', async (t) => {
  // A new campaign's seed is random, and this plain way of playing misses one night in five.
  for (let attempt = 0; attempt < 6; attempt++) {
    if (await meetsTheFirstNightOfANewCampaign(t)) return;
  }
  assert.fail('six first nights were missed');
});
