import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A file that the package ships. The bundle, like this source file, is two folders below its root. */
export const readPackaged = (path: string): Promise<string> =>
  readFile(resolve(dirname(fileURLToPath(import.meta.url)), '..', '..', path), 'utf8');
