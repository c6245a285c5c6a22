// An ESLint rule: a file under src/ imports only what its layer's entry allows.
import { dirname, join, relative, sep } from 'node:path';

const ROOT = join(import.meta.dirname, '..', '..', '..', 'src');

const toSourcePath = (file) => relative(ROOT, file).split(sep).join('/');
const isInside = (path, folder) => path.startsWith(`${folder}/`);

function isAllowed(layer, path, specifier) {
  if (specifier.startsWith('.')) {
    const target = toSourcePath(join(ROOT, dirname(path), specifier));
    return [layer.folder, ...layer.folders].some((folder) => isInside(target, folder));
  }
  return layer.packages.some(
    (name) =>
      specifier === name ||
      isInside(specifier, name) ||
      (name === 'node:' && specifier.startsWith(name)),
  );
}

function create(context) {
  const path = toSourcePath(context.filename);
  const layer = context.options.find(({ folder }) => isInside(path, folder));
  if (!layer) {
    const message = 'This file is in no layer. eslint.config.js lists them.';
    return { Program: (node) => context.report({ node, message }) };
  }
  const check = ({ source }) => {
    if (!source) return;
    if (typeof source.value !== 'string') {
      context.report({ node: source, message: 'Name the module in a plain string.' });
    } else if (!isAllowed(layer, path, source.value)) {
      const allowed = [...layer.folders, ...layer.packages].join(', ');
      context.report({ node: source, message: `${layer.folder} may import only: ${allowed}.` });
    }
  };
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportAllDeclaration: check,
    ExportNamedDeclaration: check,
    TSImportType: check,
  };
}

export const layers = { rules: { imports: { meta: { type: 'problem', schema: false }, create } } };
