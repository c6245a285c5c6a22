import { directoryOf } from './paths.js';

const MAX_GROUPS = 6;

export interface Grouping {
  groups: { directory: string; files: string[] }[];
  /** Even the top-level directories were too many, so everything is in one group. */
  overCap: boolean;
}

/** Groups paths by directory, shortening the directories until few enough remain. */
export function groupByDirectory(paths: readonly string[]): Grouping {
  const deepest = paths.reduce((most, path) => Math.max(most, path.split('/').length - 1), 1);
  for (let depth = deepest; depth >= 1; depth--) {
    const groups = new Map<string, string[]>();
    for (const path of paths) {
      const directory = directoryOf(path, depth) || '.';
      groups
        .set(directory, groups.get(directory) ?? [])
        .get(directory)
        ?.push(path);
    }
    if (groups.size <= MAX_GROUPS)
      return {
        groups: [...groups].map(([directory, files]) => ({ directory, files })),
        overCap: false,
      };
  }
  return { groups: [{ directory: '.', files: [...paths] }], overCap: true };
}
