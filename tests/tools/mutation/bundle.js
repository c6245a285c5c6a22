// Compiles the source and its test files into one function. Calling it loads them all afresh in
// milliseconds, because the packages that they import stay loaded.
import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';

const quoted = JSON.stringify;

function reexport(name, module) {
  return Object.keys(module)
    .map(
      (key, index) =>
        `const e${index} = packages[${quoted(name)}][${quoted(key)}];` +
        `export { e${index} as ${quoted(key)} };`,
    )
    .join('\n');
}

/** `provided` stands in for packages, by name. `enterFile` is called before each test file's body. */
export async function bundle(files, provided, enterFile) {
  const packages = { ...provided };
  const setup = ({ onResolve, onLoad }) => {
    onResolve({ filter: /^[^./]/ }, ({ path }) => ({ path, namespace: 'package' }));
    onLoad({ filter: /./, namespace: 'package' }, async ({ path }) => {
      packages[path] ??= await import(path);
      return { contents: reexport(path, packages[path]) };
    });
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const meta = { url: pathToFileURL(path).href, dirname: dirname(path) };
      const source = (await readFile(path, 'utf8')).replaceAll('import.meta', `(${quoted(meta)})`);
      const entry = files.includes(path) ? `enterFile(${quoted(path)});` : '';
      // A module that loaded on demand would keep, for every later run, the mutant that was active then.
      const eager = [...source.matchAll(/\bimport\(('\.[^']+')\)/g)].map(
        ([, name]) => `import ${name};`,
      );
      return { contents: entry + source + eager.join(''), loader: 'ts' };
    });
  };
  const { outputFiles } = await build({
    stdin: { contents: files.map((file) => `import ${quoted(file)};`).join(''), resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
    plugins: [{ name: 'packages', setup }],
  });
  const load = compileFunction(`'use strict'; return (async () => {${outputFiles[0].text}})();`, [
    'packages',
    'enterFile',
  ]);
  return () => load(packages, enterFile);
}
