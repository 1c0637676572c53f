// Calls, headquarters and operatives on the map.
import * as THREE from 'three';
import { FACING_CAMERA, FLAT, street, turn } from './grid.js';
import { add, modulate, tint } from './parts.js';
import { CALLS, HQ, OPERATIVES, PALETTE, progress, pulse } from './shift.js';

const { PI } = Math;

export function addMarkers() {
  CALLS.forEach(({ at, urgent }, n) => {
    const [x, z] = at.map(street);
    const color = urgent ? PALETTE.red : PALETTE.amber;
    modulate(
      add('beam', [x, 4.5, z], [0.9, 9, 1], tint(color), turn(0, PI / 4)),
      (t) => 0.6 + 0.4 * pulse(t),
    );
    add('dot', [x, 0, z], [4, 4, 1], tint(color), FACING_CAMERA);
    for (const offset of [0, 0.5]) {
      const ring = add('ring', [x, 0, z], [1, 1, 1], tint(color), FLAT);
      ring.animate = (t) => {
        const age = (t / 1.5 + offset + n * 0.2) % 1;
        ring.scale.setScalar(1.5 + 5 * age);
        ring.color.set(color).multiplyScalar((1 - age) ** 2);
      };
    }
  });

  const [x, z] = HQ.map(street);
  add('ring', [x, 0, z], [3.2, 3.2, 1], tint(PALETTE.cyan, 0.8), FLAT);

  OPERATIVES.forEach((operative, n) => {
    const dot = add(
      'dot',
      [x + (n - 2.5) * 0.3, 0, z - (n - 2.5) * 0.3],
      [3.4, 3.4, 1],
      tint(PALETTE[operative.tone]),
      FACING_CAMERA,
    );
    if (!operative.route) return;
    const stops = operative.route.map(([i, j]) => new THREE.Vector3(street(i), 0, street(j)));
    dot.animate = (t) => {
      const along = progress(operative, t) * (stops.length - 1);
      const leg = Math.floor(along);
      dot.position.lerpVectors(stops[leg], stops[leg + 1], along - leg);
    };
  });
}
