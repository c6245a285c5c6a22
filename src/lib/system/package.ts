import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder that holds `docs`. Looking for package.json would stop at the one that ncc writes. */
function findPackageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'docs')) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

/** A file that the package ships, whether this runs from the bundle or from the source. */
export function readPackaged(path: string): Promise<string> {
  return readFile(join(findPackageRoot(), path), 'utf8');
}
