// Draws the parts as one InstancedMesh for each kind.
import * as THREE from 'three';
import { KINDS } from './kinds.js';

function place(object, part) {
  object.position.copy(part.position);
  object.rotation.copy(part.rotation);
  object.scale.copy(part.scale);
  object.updateMatrix();
}

/**
 * Adds the parts to the scene and returns their per-frame update.
 * Animated parts come first in each batch, so only that range is uploaded again.
 */
export function addBatches(scene, parts) {
  const scratch = new THREE.Object3D();
  const write = (mesh, part, i) => {
    place(scratch, part);
    mesh.setMatrixAt(i, scratch.matrix);
    mesh.setColorAt(i, part.color);
  };
  const nearestFirst = (a, b) => b.position.x + b.position.z - a.position.x - a.position.z;

  const batches = Object.entries(KINDS)
    .map(([name, kind]) => {
      const own = parts.filter((part) => part.kind === name).sort(nearestFirst);
      const moving = own.filter((part) => part.animate);
      const mesh = new THREE.InstancedMesh(kind.geometry, kind.material(), own.length);
      [...moving, ...own.filter((part) => !part.animate)].forEach((part, i) =>
        write(mesh, part, i),
      );
      mesh.frustumCulled = false;
      scene.add(mesh);
      return { mesh, moving };
    })
    .filter(({ moving }) => moving.length > 0);

  return (t) => {
    for (const { mesh, moving } of batches) {
      moving.forEach((part, i) => {
        part.animate(t);
        write(mesh, part, i);
      });
      for (const buffer of [mesh.instanceMatrix, mesh.instanceColor]) {
        buffer.addUpdateRange(0, moving.length * buffer.itemSize);
        buffer.needsUpdate = true;
      }
    }
  };
}
