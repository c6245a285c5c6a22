import { errorMessage } from '../../lib/text/words.js';
import { SettingsError } from './error.js';
import { compileLinearGlob } from './linear-glob.js';

export type PathMatcher = (path: string) => boolean;

// To picomatch, "!a" matches everything else. Here it only takes paths out.
const isExclusion = (glob: string) => glob.startsWith('!');

/** `key` is the setting that gave them. */
export function compileGlobs(globs: readonly string[], key: string): PathMatcher {
  if (!globs.length) return () => false;
  const matcher = (patterns: string[]): PathMatcher => {
    const matchers = patterns
      .map((glob) => glob.replace(/^!?(?:\.?\/)?/, '').replace(/\/$/, '/**'))
      .filter(Boolean)
      .map(compileLinearGlob);
    return (path) => matchers.some((matches) => matches(path));
  };
  try {
    const isIncluded = matcher(globs.filter((glob) => !isExclusion(glob)));
    const isExcluded = matcher(globs.filter(isExclusion));
    return (path) => isIncluded(path) && !isExcluded(path);
  } catch (error) {
    throw new SettingsError(`\`${key}\`: a glob cannot be read. ${errorMessage(error)}.`);
  }
}
