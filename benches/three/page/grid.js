// The street grid, in world units, and the few ways that a part can face.
import * as THREE from 'three';

const { PI } = Math;

export const BLOCKS = 6; // along each axis
export const BLOCK_WIDTH = 8;
const STREET_WIDTH = 3;
export const PITCH = BLOCK_WIDTH + STREET_WIDTH;
export const KERB_HEIGHT = 0.12;

export const turn = (x, y) => new THREE.Euler(x, y, 0, 'YXZ');
export const UPRIGHT = turn(0, 0);
export const FLAT = turn(-PI / 2, 0);
export const FLAT_TO_CAMERA = turn(-PI / 2, PI / 4);
export const FACING_CAMERA = turn(-PI / 6, PI / 4);

/** World coordinate of the middle of street n. */
export const street = (n) => (n - BLOCKS / 2) * PITCH;
