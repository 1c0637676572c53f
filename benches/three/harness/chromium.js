// Starts Chromium as a frameless window on one of the software rasterisers.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

// `renderer` must match WebGL's name for it, so that a silent fallback is an error.
export const BACKENDS = {
  llvmpipe: { renderer: /llvmpipe.*OpenGL \d/, flags: ['--use-angle=gl'] },
  'llvmpipe-gles': { renderer: /llvmpipe.*OpenGL ES/, flags: ['--use-angle=gl-egl'] },
  lavapipe: { renderer: /Vulkan.*llvmpipe/, flags: ['--use-angle=vulkan'] },
  swiftshader: {
    renderer: /SwiftShader/,
    flags: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  },
};

// What blends the canvas, overlays and HUD: Chromium's own CPU code or the rasteriser above.
export const COMPOSITORS = {
  software: ['--disable-gpu-compositing'],
  gpu: ['--disable-gpu-rasterization'],
};

const UNCAPPED = ['--disable-gpu-vsync', '--disable-frame-rate-limit'];
const ON_ANY_DRIVER = ['--ignore-gpu-blocklist', '--use-gl=angle'];
const FRAMELESS = [
  '--ozone-platform=x11',
  '--kiosk',
  '--window-position=0,0',
  '--force-device-scale-factor=1',
];
export const OFFLINE = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/**
 * @typedef {object} BrowserOptions
 * @property {keyof typeof BACKENDS} backend
 * @property {keyof typeof COMPOSITORS} compositor
 * @property {number} width In pixels.
 * @property {number} height
 */

/** @returns {string} */
export function findChromium() {
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) => [join(folder, 'chromium'), join(folder, 'chromium-browser')])
    .find(existsSync);
  if (!found) throw new Error('chromium is not on PATH');
  return found;
}

/**
 * @param {BrowserOptions} options
 * @param {import('./screen.js').Screen} screen
 * @returns {Promise<import('playwright-core').BrowserContext>}
 */
export function launchChromium({ backend, compositor, width, height }, screen) {
  const newTemporaryProfile = '';
  return chromium.launchPersistentContext(newTemporaryProfile, {
    executablePath: findChromium(),
    headless: false,
    viewport: null,
    // As root, Chromium starts only with --no-sandbox, which Playwright passes when this is false.
    chromiumSandbox: process.getuid() !== 0,
    env: { ...process.env, ...screen.environment },
    args: [
      ...UNCAPPED,
      ...ON_ANY_DRIVER,
      ...FRAMELESS,
      ...OFFLINE,
      ...BACKENDS[backend].flags,
      ...COMPOSITORS[compositor],
      `--window-size=${width},${height}`,
    ],
  });
}
