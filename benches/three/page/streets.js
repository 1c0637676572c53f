// Asphalt, lamps and traffic.
import * as THREE from 'three';
import { BLOCKS, FACING_CAMERA, FLAT, KERB_HEIGHT, PITCH, street, turn } from './grid.js';
import { add, addReflection, tint } from './parts.js';
import { PALETTE } from './shift.js';

const { PI } = Math;

export function addLamps() {
  for (let i = 1; i <= BLOCKS; i++) {
    for (let j = 1; j <= BLOCKS; j++) {
      const x = street(i) - 1.8;
      const z = street(j) - 1.8;
      add('box', [x, 1.1, z], [0.09, 2.2, 0.09], tint('#77614c'));
      add('halo', [x, 2.25, z], [3.4, 3.4, 1], tint(PALETTE.sodium, 1.5), FACING_CAMERA);
      add(
        'glow',
        [x + 0.3, KERB_HEIGHT + 0.02, z + 0.3],
        [9, 9, 1],
        tint(PALETTE.sodium, 0.24),
        FLAT,
      );
      addReflection(x, z, 1.3, 7, tint(PALETTE.sodium, 0.8));
    }
  }
}

// Each car crosses the city and starts over; together they give a new car about every 4 s.
export function addCars() {
  const CARS = 6;
  const LAP_SECONDS = 24;
  const span = BLOCKS * PITCH + 14;
  for (let n = 0; n < CARS; n++) {
    const heading = turn(0, (n * PI) / 2);
    const side = street([4, 3, 2, 2, 5, 4][n]) + 0.7; // keep to one lane
    [
      add('box', [0, 0.35, 0], [1.7, 0.5, 0.8], tint('#3c465e'), heading),
      add('bulb', [0.87, 0.35, -0.26], [0.24, 0.24, 0.24], tint('#fff3d0', 1.5)),
      add('bulb', [0.87, 0.35, 0.26], [0.24, 0.24, 0.24], tint('#fff3d0', 1.5)),
      add('cone', [3.1, 0.05, 0], [4.5, 2.6, 1], tint('#ffe9b8', 0.4), turn(-PI / 2, heading.y)),
    ].forEach((part) => {
      const { x, y, z } = part.position;
      part.animate = (t) => {
        const along = (((t / LAP_SECONDS + n / CARS) % 1) - 0.5) * span;
        part.position.set(x + along, y, z + side).applyEuler(heading);
      };
    });
  }
}

/** Asphalt and centre lines: two objects of their own, not parts. */
export function createStreets() {
  const asphalt = new THREE.Mesh(
    new THREE.PlaneGeometry(190, 190),
    new THREE.MeshBasicMaterial({ color: '#0c1120' }),
  );
  asphalt.rotation.copy(FLAT);
  asphalt.renderOrder = 1; // after the buildings, so that hidden ground is not shaded

  const points = [];
  for (let n = 0; n <= BLOCKS; n++) {
    for (let block = 0; block < BLOCKS; block++) {
      for (let dash = 0; dash < 4; dash++) {
        const across = street(n);
        const from = street(block) + 2 + dash * 2;
        const to = from + 1;
        points.push(across, 0.02, from, across, 0.02, to, from, 0.02, across, to, 0.02, across);
      }
    }
  }
  const dashes = new THREE.BufferGeometry().setAttribute(
    'position',
    new THREE.Float32BufferAttribute(points, 3),
  );
  return [
    asphalt,
    new THREE.LineSegments(dashes, new THREE.LineBasicMaterial({ color: '#5c5648' })),
  ];
}
