import { getDirectory } from './paths.js';

const MAX_GROUPS = 6;

export interface Grouping {
  groups: { directory: string; files: string[] }[];
  /** Even the top-level directories were too many, so everything is in one group. */
  overCap: boolean;
}

function groupAtDepth(paths: readonly string[], depth: number): Grouping['groups'] {
  const filesByDirectory = new Map<string, string[]>();
  for (const path of paths) {
    const directory = getDirectory(path, depth) || '.';
    const files = filesByDirectory.get(directory) ?? [];
    files.push(path);
    filesByDirectory.set(directory, files);
  }
  return Array.from(filesByDirectory, ([directory, files]) => ({ directory, files }));
}

/** Groups paths by directory, shortening the directories until few enough remain. */
export function groupByDirectory(paths: readonly string[]): Grouping {
  let deepest = 1;
  for (const path of paths) {
    deepest = Math.max(deepest, path.split('/').length - 1);
  }
  for (let depth = deepest; depth >= 1; depth--) {
    const groups = groupAtDepth(paths, depth);
    if (groups.length <= MAX_GROUPS) return { groups, overCap: false };
  }
  return { groups: [{ directory: '.', files: [...paths] }], overCap: true };
}
