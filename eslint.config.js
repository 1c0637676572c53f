import js from '@eslint/js';
import globals from 'globals';

const PAGES = ['benches/three/page/**'];

export default [
  { ignores: ['target/'] },
  js.configs.recommended,
  { files: PAGES, languageOptions: { globals: globals.browser } },
  { ignores: PAGES, languageOptions: { globals: globals.nodeBuiltin } },
];
