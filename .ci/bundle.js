// Makes dist/ out of what tsc left in build/. docs/performance.md says why the Action is built this way.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { transformAsync } from '@babel/core';
import ncc from '@vercel/ncc';
import { minify } from 'terser';

// src/system/left-out.ts stands in for these.
const LEFT_OUT = [
  '@actions/exec',
  '@actions/http-client',
  '@octokit/plugin-paginate-rest',
  '@octokit/plugin-rest-endpoint-methods',
  'json-with-bigint',
  'linkify-it',
  'undici',
];

// As chunks, these would share modules with the gate, and ncc joins only unshared modules into one scope.
const ON_DEMAND = [
  { request: './review-mode.js', entry: 'action/review-mode.js', folder: 'review' },
  {
    request: '../classifier/classifier.js',
    entry: 'classifier/classifier.js',
    folder: 'classifier',
  },
];

// V8 parses an arrow function in full even if it is never called, and only skims a `function`.
async function withoutArrows(source) {
  const { code } = await transformAsync(source, {
    plugins: ['@babel/plugin-transform-arrow-functions'],
    sourceType: 'script',
    compact: true,
    configFile: false,
  });
  return code;
}

// ncc's own minifier leaves dead code in, and leaves chunks alone.
async function compressed(source) {
  const { code } = await minify(source, {
    compress: { passes: 2, arrows: false, negate_iife: false },
    // ASCII needs no decoding, and parentheses tell V8 to compile a function at once.
    format: { ascii_only: true, wrap_iife: true, wrap_func_args: false },
  });
  return code;
}

/** The files of one bundle, by name. */
async function bundle(entry, options) {
  const common = { cache: false, quiet: true, license: 'licenses.txt' };
  const { code, assets } = await ncc(resolve('build', entry), { ...common, ...options });
  const others = Object.entries(assets).map(([name, { source }]) => [name, source.toString()]);
  return new Map([['index.js', code], ...others]);
}

function write(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of files)
    writeFileSync(join(folder, name), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}

// ncc takes aliases only from a tsconfig. In the project's own, they would hide the packages' types.
const paths = Object.fromEntries(LEFT_OUT.map((name) => [name, ['./system/left-out.js']]));
process.env.TS_NODE_PROJECT = resolve('build/tsconfig.json');
writeFileSync(process.env.TS_NODE_PROJECT, JSON.stringify({ compilerOptions: { paths } }));

// CommonJS spares every run the start of Node's ES module loader.
const action = await bundle('action/index.js', {
  esm: false,
  externals: Object.fromEntries(
    ON_DEMAND.map(({ request, folder }) => [request, `./${folder}/index.js`]),
  ),
});
action.set('package.json', '{ "type": "commonjs" }\n');
action.set('index.js', await withoutArrows(action.get('index.js')));
for (const [name, text] of action)
  if (name.endsWith('.js')) action.set(name, await compressed(text));
write('dist/action', action);

for (const { entry, folder } of ON_DEMAND)
  write(join('dist/action', folder), await bundle(entry, { esm: false, minify: true }));

write('dist/cli', await bundle('cli/index.js', { minify: true }));
