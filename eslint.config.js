import js from '@eslint/js';
import globals from 'globals';

const PAGES = ['benches/three/page/**', 'web/**'];

export default [
  { ignores: ['target/'] },
  js.configs.recommended,
  { files: PAGES, languageOptions: { globals: globals.browser } },
  // A test hands some of its functions to the page.
  { files: ['tests/browser/**'], languageOptions: { globals: globals.browser } },
  { ignores: PAGES, languageOptions: { globals: globals.nodeBuiltin } },
];
