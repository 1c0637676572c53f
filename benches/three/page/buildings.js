// Blocks, buildings, windows and neon signs.
import * as THREE from 'three';
import { BLOCKS, BLOCK_WIDTH, FACING_CAMERA, KERB_HEIGHT, UPRIGHT, street, turn } from './grid.js';
import { add, addReflection, modulate, tint } from './parts.js';
import { between, pick, random } from './random.js';
import { PALETTE } from './shift.js';

const { PI } = Math;
const FLOOR_HEIGHT = 1.15;

// The camera never turns, so only the +x and +z facades are dressed.
function facades({ x, z, width, depth }) {
  return [
    { width, rotation: UPRIGHT, at: (along, y, out) => [x + along, y, z + depth / 2 + out] },
    {
      width: depth,
      rotation: turn(0, PI / 2),
      at: (along, y, out) => [x + width / 2 + out, y, z + along],
    },
  ];
}

/** True if another building stands between this point and the camera. */
function hidden(point, bounds) {
  const ray = new THREE.Ray(
    new THREE.Vector3(...point),
    new THREE.Vector3(0, 0, 1).applyEuler(FACING_CAMERA),
  );
  return bounds.some((box) => ray.intersectsBox(box));
}

function addWindows(building, facade, bounds, hasSign) {
  const columns = Math.floor(facade.width / 0.95);
  for (let floor = 0; floor < building.floors; floor++) {
    for (let column = 0; column < columns; column++) {
      const along = (column - (columns - 1) / 2) * 0.88;
      const y = (floor + 0.75) * FLOOR_HEIGHT;
      if (hasSign && column === columns - 1 && floor >= building.floors - 2) continue;
      const roll = random();
      const phase = random();
      const strength = between(0.25, 1);
      const color =
        random() < 0.85 ? building.light : pick([PALETTE.cyan, PALETTE.ink, PALETTE.sodium]);
      if (roll > 0.65 || hidden(facade.at(along, y + 0.3, 0.01), bounds)) continue; // 65% on
      const pane = add(
        'window',
        facade.at(along, y, 0.01),
        [0.44, 0.58, 1],
        tint(color, strength),
        facade.rotation,
      );
      if (roll < 0.65 * 0.07)
        modulate(pane, (t) => ((t / (2 + 3 * phase) + phase) % 1 < 0.6 ? 1 : 0.04)); // 7% blink
    }
  }
}

function addNeon(building, facade, color) {
  const along = facade.width / 2 - 0.5;
  const y = building.height - 1.45;
  const phase = between(0, 2 * PI);
  const [x, , z] = facade.at(along, 0, 0.6);
  [
    add('neon', facade.at(along, y, 0.2), [0.8, 2.2, 1], tint(color, 1.25), facade.rotation),
    add('glow', facade.at(along, y, 0.12), [4.4, 6, 1], tint(color, 0.7), facade.rotation),
    addReflection(x, z, 2, 7, tint(color, 0.7)),
  ].forEach((part) => modulate(part, (t) => 0.8 + 0.2 * Math.sin(t * 1.3 + phase)));
}

// Lots within a block, as [x, z, width, depth, share of full height].
// Towers stand at the sides and the back corner stays low, which keeps the crossings in view.
const LAYOUTS = [
  [
    [-1.7, 1.3, 3, 3.9, 1],
    [1.8, -1.4, 2.9, 3.2, 0.4],
  ],
  [
    [1.3, -1.7, 3.9, 3, 1],
    [-1.4, 1.8, 3.2, 2.9, 0.4],
  ],
  [
    [-1.8, 1.6, 2.9, 3, 0.55],
    [1.6, -1.8, 3, 2.9, 0.8],
  ],
  [[0.2, 0.2, 4.9, 4.9, 0.4]],
];

export function addBlocks() {
  const buildings = [];
  for (let i = 0; i < BLOCKS; i++) {
    for (let j = 0; j < BLOCKS; j++) {
      const blockX = street(i + 0.5);
      const blockZ = street(j + 0.5);
      const tallest = between(3.4, 6) - 0.3 * (i + j - 5); // taller towards the back
      add(
        'box',
        [blockX, KERB_HEIGHT / 2, blockZ],
        [BLOCK_WIDTH, KERB_HEIGHT, BLOCK_WIDTH],
        tint('#30384e'),
      );
      for (const [x, z, width, depth, share] of pick(LAYOUTS)) {
        const floors = Math.max(1, Math.round(tallest * share));
        const light = pick([PALETTE.amber, PALETTE.amber, '#ffd08a', '#ffd08a', '#a9d8e6']);
        buildings.push({
          x: blockX + x,
          z: blockZ + z,
          width,
          depth,
          floors,
          height: (floors + 0.6) * FLOOR_HEIGHT,
          light,
        });
      }
    }
  }

  const bounds = buildings.map(({ x, z, width, depth, height }) => {
    const { position, scale } = add(
      'building',
      [x, height / 2, z],
      [width, height, depth],
      tint(pick(['#454d62', '#3f4558', '#4c4a5c', '#3c4b5e'])),
    );
    return new THREE.Box3().setFromCenterAndSize(position, scale);
  });

  let signs = 0;
  for (const building of buildings) {
    const sides = facades(building);
    const signSide = building.floors >= 3 && random() < 0.55 && pick(sides);
    sides.forEach((facade) => addWindows(building, facade, bounds, facade === signSide));
    if (signSide) {
      addNeon(
        building,
        signSide,
        [PALETTE.magenta, PALETTE.cyan, PALETTE.magenta, PALETTE.red, PALETTE.cyan][signs++ % 5],
      );
    }
  }
}
