// What a change took away. Code that did not change can break by it.
import { posix } from 'node:path';
import { listDiffLines } from './lines.js';
import type { ChangedFile, DiffLine } from './patch.js';

const DEFINITION =
  /(?:\b(?:function\*?|def|class|fn|func|type|interface|struct|enum|export (?:const|let|var))|#define) +(\w{3,})/;
const FOLDER_MODULES = ['index', '__init__', 'mod'];

export function listRemovedLines(file: ChangedFile | undefined): DiffLine[] {
  return listDiffLines(file).filter(({ kind }) => kind === '-');
}

/** The name by which other files import it. */
function getModuleName(path: string): string {
  const { name, dir } = posix.parse(path);
  return FOLDER_MODULES.includes(name) ? posix.basename(dir) : name;
}

function listDefinedNames(file: ChangedFile, kind: DiffLine['kind']): string[] {
  const lines = listDiffLines(file).filter((line) => line.kind === kind);
  return lines.flatMap(({ text }) => DEFINITION.exec(text)?.[1] ?? []);
}

function listRemovedNames(file: ChangedFile): string[] {
  const added = new Set(listDefinedNames(file, '+'));
  const names = listDefinedNames(file, '-').filter((name) => !added.has(name));
  if (file.status === 'deleted') names.push(getModuleName(file.path));
  if (file.previousPath) names.push(getModuleName(file.previousPath));
  return names;
}

function splitIntoWords(text: string): string {
  return ` ${text.split(/\W+/).filter(Boolean).join(' ')} `;
}

/** The file whose deletion, renaming or loss of a definition took away a name that `code` uses. */
export function findUsedRemoval(
  code: string,
  files: readonly ChangedFile[],
): ChangedFile | undefined {
  const words = splitIntoWords(code);
  return files.find((file) =>
    listRemovedNames(file).some((name) => words.includes(splitIntoWords(name))),
  );
}
