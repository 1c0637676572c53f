// Compiles GLSL with glslang, which is fetched on first use. Then a second copy of the game's module does
// to each shader what the first is about to.
import instantiate, { rehearseSpirv, rehearseWgsl } from './night_shift.js';

/** glslang has no way to give its errors but to print them. */
let log = '';
console.log = console.warn = (line) => (log += `${line}\n`);

// It is how glslang tells that its own module did not arrive.
self.onunhandledrejection = () => self.postMessage({ outcome: 'unfetched' });

self.onmessage = async ({ data: { module, language, text } }) => {
  await instantiate({ module_or_path: module });
  const glslang = language === 'glsl' && (await (await import('./later/glslang.js')).default());
  self.postMessage('started');
  log = '';
  try {
    const spirv = glslang ? glslang.compileGLSL(text, 'fragment', false) : undefined;
    if (spirv) rehearseSpirv(spirv);
    else rehearseWgsl(text);
    self.postMessage({ outcome: 'compiled', spirv });
  } catch {
    self.postMessage(log.includes('ERROR: ') ? { outcome: 'refused', log } : { outcome: 'crashed' });
  }
};
