// The city as a flat list of parts.
// A part is { kind, position, rotation, scale, color }, plus animate(t) if it changes. t is in seconds.
import * as THREE from 'three';
import { FLAT_TO_CAMERA, KERB_HEIGHT, UPRIGHT } from './grid.js';

export const parts = [];

export const tint = (color, strength = 1) => new THREE.Color(color).multiplyScalar(strength);

export function add(kind, position, scale, color, rotation = UPRIGHT) {
  const part = {
    kind,
    position: new THREE.Vector3(...position),
    scale: new THREE.Vector3(...scale),
    color,
    rotation,
  };
  parts.push(part);
  return part;
}

/** Makes a part's brightness follow level(t). */
export function modulate(part, level) {
  const full = part.color.clone();
  part.animate = (t) => part.color.copy(full).multiplyScalar(level(t));
}

/** A wet-street reflection: a rippled smear from a light's foot towards the camera. */
export function addReflection(x, z, width, length, color) {
  const reach = length * 0.24;
  return add(
    'reflection',
    [x + reach, KERB_HEIGHT + 0.03, z + reach],
    [width, length, 1],
    color,
    FLAT_TO_CAMERA,
  );
}
