// picomatch's patterns backtrack, and anyone can name a file. This runs them on RE2, in linear time.
import picomatch from 'picomatch';
import { RE2JS } from 're2js';

const OPTIONS = { dot: true, nonegate: true };

/** RE2 has no look-ahead. Each of picomatch's is said without one, given what git allows in a path. */
const REWRITES: [from: string, to: string][] = [
  // No part of a path is "." or "..".
  [String.raw`(?!(?:^|\/)\.{1,2}(?:\/|$))`, ''],
  [String.raw`(?!\.{1,2}(?:\/|$))`, ''],
  // "Something follows" matters after `/**/`, and for a last `*` after a dot. Elsewhere it always holds.
  [String.raw`|\/|$)(?=.)`, String.raw`|\/)`],
  [String.raw`\.(?=.)[^/]*?\/?)$`, String.raw`\.[^/]+)$`],
  [String.raw`\.(?=.)[^/]*?)$`, String.raw`\.[^/]+)$`],
  ['(?=.)', ''],
];

export function compileLinearGlob(glob: string): (path: string) => boolean {
  const backtracking = picomatch.makeRe(glob, OPTIONS);
  const pattern = translatePattern(backtracking.source) ?? backtracking;
  // To picomatch, a glob also matches its own text, such as "app/(shop)/page.ts".
  return (path) => path !== '' && (path === glob || pattern.test(path));
}

/** Undefined for what RE2 cannot say, which is `!(…)`. */
function translatePattern(source: string): RE2JS | undefined {
  // picomatch escapes letters outside ASCII, which RE2 does not allow.
  let translated = source.replace(/\\(.)/gs, (escape, character: string) =>
    character > '~' ? character : escape,
  );
  for (const [from, to] of REWRITES) {
    translated = translated.replaceAll(from, () => to);
  }
  try {
    return RE2JS.compile(translated, RE2JS.DOTALL);
  } catch {
    return undefined;
  }
}
