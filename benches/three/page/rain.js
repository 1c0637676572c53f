// Rain: one thin line per drop, moved in the vertex shader, so nothing is uploaded after the first frame.
import * as THREE from 'three';
import { random } from './random.js';

const DROPS = 1400;
const HEIGHT = 18;
const SPREAD = 76;
const SPEED = 26; // world units a second
const STREAK = 1.1; // length on screen, in world units
const SLANT = 0.16; // sideways travel per unit of height on screen
const TILT = Math.cos(Math.PI / 6); // how much the camera shortens heights
const WIND = SLANT * TILT * Math.SQRT1_2;
const COLOR = new THREE.Color('#9db8dc');
const OPACITY = 0.5;

// Per drop: where it lands (x, z) and the height it starts from.
const createDrops = () =>
  Array.from({ length: DROPS }, () => {
    // A strip of ground lined up with the view, so that few drops fall off screen.
    const across = (random() - 0.5) * SPREAD;
    const nearer = (random() - 0.36) * SPREAD * 1.3;
    return [(nearer + across) * Math.SQRT1_2, random() * HEIGHT, (nearer - across) * Math.SQRT1_2];
  });

/** Adds the rain to the scene and returns its per-frame update. */
export function addRain(scene) {
  const drops = createDrops();
  const geometry = new THREE.BufferGeometry()
    .setAttribute(
      'position',
      new THREE.Float32BufferAttribute(
        drops.flatMap((drop) => [...drop, ...drop]),
        3,
      ),
    )
    .setAttribute(
      'tail',
      new THREE.Float32BufferAttribute(
        drops.flatMap(() => [0, 1]),
        1,
      ),
    );
  const uniforms = { fallen: { value: 0 }, color: { value: COLOR.clone().convertLinearToSRGB() } };
  const material = new THREE.ShaderMaterial({
    transparent: true,
    depthWrite: false,
    uniforms,
    vertexShader: `
      uniform float fallen;
      attribute float tail;
      varying float alpha;
      void main() {
        float y = mod(position.y - fallen, float(${HEIGHT})) + (tail - 0.5) * ${STREAK / TILT};
        alpha = (1.0 - tail) * ${OPACITY};
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position.x + y * ${WIND}, y, position.z - y * ${WIND}, 1.0);
      }`,
    fragmentShader: `
      uniform vec3 color;
      varying float alpha;
      void main() { gl_FragColor = vec4(color, alpha); }`,
  });
  const lines = new THREE.LineSegments(geometry, material);
  lines.frustumCulled = false;
  lines.renderOrder = 2;
  scene.add(lines);
  return (t) => (uniforms.fallen.value = t * SPEED);
}
