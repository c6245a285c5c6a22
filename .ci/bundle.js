// Makes dist/ out of what tsc left in build/. docs/performance.md says why the Action is built this way.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { transformAsync } from '@babel/core';
import ncc from '@vercel/ncc';
import { minify } from 'terser';

// As chunks, these would share modules with the gate, and ncc joins only unshared modules into one scope.
const ON_DEMAND = [
  { request: './review-mode.js', entry: 'action/review-mode.js', folder: 'review' },
  {
    request: '../classifier/classifier.js',
    entry: 'classifier/classifier.js',
    folder: 'classifier',
  },
];

/** V8 reads less code faster, ASCII faster than UTF-8, and can skim a `function` but not an arrow. */
async function quickToLoad(source) {
  const withoutArrows = await transformAsync(source, {
    plugins: ['@babel/plugin-transform-arrow-functions'],
    sourceType: 'script',
    compact: true,
    configFile: false,
  });
  const { code } = await minify(withoutArrows.code, {
    compress: { passes: 2, arrows: false, negate_iife: false },
    // Parentheses tell V8 to compile a function at once.
    format: { ascii_only: true, wrap_iife: true, wrap_func_args: false },
  });
  return code;
}

function write(path, content, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

async function bundle(entry, folder, options, finish = (code) => code) {
  const { code, assets } = await ncc(resolve('build', entry), {
    cache: false,
    quiet: true,
    license: 'licenses.txt',
    ...options,
  });
  write(join(folder, 'index.js'), await finish(code), code.startsWith('#!') ? 0o755 : 0o644);
  for (const [name, { source }] of Object.entries(assets)) write(join(folder, name), source);
}

// CommonJS spares every run the start of Node's ES module loader.
write('dist/action/package.json', '{ "type": "commonjs" }\n');
const externals = Object.fromEntries(
  ON_DEMAND.map(({ request, folder }) => [request, `./${folder}/index.js`]),
);
await bundle('action/index.js', 'dist/action', { esm: false, externals }, quickToLoad);
for (const { entry, folder } of ON_DEMAND)
  await bundle(entry, join('dist/action', folder), { esm: false, minify: true });

await bundle('cli/index.js', 'dist/cli', { minify: true });
