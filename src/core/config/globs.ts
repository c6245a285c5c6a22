import picomatch from 'picomatch';
import { errorMessage } from '../../lib/text/words.js';
import { SettingsError } from './error.js';

export type PathMatcher = (path: string) => boolean;

// To picomatch, "!a" matches everything else. Here it only takes paths out.
const isExclusion = (glob: string) => glob.startsWith('!');

/** `key` is the setting that gave them. */
export function compileGlobs(globs: readonly string[], key: string): PathMatcher {
  if (!globs.length) return () => false;
  const matcher = (patterns: string[]) =>
    picomatch(
      patterns
        .map((glob) => glob.replace(/^!?(?:\.?\/)?/, '').replace(/\/$/, '/**'))
        .filter(Boolean),
      { dot: true, nonegate: true },
    );
  try {
    const isIncluded = matcher(globs.filter((glob) => !isExclusion(glob)));
    const isExcluded = matcher(globs.filter(isExclusion));
    return (path) => isIncluded(path) && !isExcluded(path);
  } catch (error) {
    throw new SettingsError(`\`${key}\`: a glob cannot be read. ${errorMessage(error)}.`);
  }
}
