// Rules that are valid, and do not do what their author meant.
import picomatch from 'picomatch';
import type { Rule, Settings } from '../../../core/config/settings.js';
import { joinWords, plural } from '../../../lib/text/words.js';
import { type Diagnosis, fine, warning } from './checkup.js';
import { listLooserSettings } from './looser.js';

type Globs = readonly string[] | undefined;

const isExclusion = (glob: string) => glob.startsWith('!');
const isLiteral = (glob: string) => !picomatch.scan(glob).isGlob;

/** The globs that let something in, spelled as the gate reads them. */
function listInclusions(globs: Globs = []): string[] {
  const inclusions = globs.filter((glob) => !isExclusion(glob));
  return inclusions.map((glob) => glob.replace(/^\.?\//, '').replace(/\/$/, '/**'));
}

/** What every match starts with. */
const findPrefix = (glob: string) => picomatch.scan(glob).base;

/** The paths in the rules that have no wildcard, and so match one file. */
export function listLiteralPaths({ rules }: Settings): string[] {
  const globs = rules.flatMap(({ written }) => [written.paths, written['only-paths']]);
  return [...new Set(globs.flatMap((each) => listInclusions(each)).filter(isLiteral))];
}

function coversGlob(wide: string, narrow: string): boolean {
  if (wide === narrow || wide === '**') return true;
  if (isLiteral(narrow)) return wide !== '' && picomatch.isMatch(narrow, wide, { dot: true });
  return wide === `${findPrefix(wide)}/**` && narrow.startsWith(`${findPrefix(wide)}/`);
}

/** True only where it is certain. No condition covers everything. */
function coversGlobs(wide: Globs, narrow: Globs): boolean {
  if (!wide) return true;
  if (!narrow || wide.some((glob) => isExclusion(glob) && !narrow.includes(glob))) return false;
  const wider = listInclusions(wide);
  return listInclusions(narrow).every((glob) => wider.some((each) => coversGlob(each, glob)));
}

function coversRule({ written: wide }: Rule, { written: narrow }: Rule): boolean {
  if (wide.paths ?? narrow.paths) return false;
  if (wide.authors && !narrow.authors?.every((login) => wide.authors?.includes(login)))
    return false;
  return (
    coversGlobs(wide.base, narrow.base) && coversGlobs(wide['only-paths'], narrow['only-paths'])
  );
}

function mayOverlap(a: string, b: string): boolean {
  return findPrefix(a).startsWith(findPrefix(b)) || findPrefix(b).startsWith(findPrefix(a));
}

function findImpossibleCondition({ written }: Rule): { why: string; fix: string } | undefined {
  for (const key of ['base', 'paths', 'only-paths'] as const) {
    if (written[key]?.every(isExclusion)) {
      return { why: `\`${key}\` only excludes`, fix: 'Put "**" before the exclusions.' };
    }
  }
  if (written.base?.every((glob) => glob.startsWith('refs/heads/'))) {
    return { why: "`base` takes a branch's name alone", fix: 'Leave out "refs/heads/".' };
  }
  if (!written['only-paths']) return undefined;
  const allowed = listInclusions(written['only-paths']);
  if (allowed.every((glob) => glob.startsWith('.github/'))) {
    return {
      why: '`only-paths` matches nothing under .github/',
      fix: 'Use `paths`, or remove the rule.',
    };
  }
  const overlaps = (glob: string) => allowed.some((other) => mayOverlap(glob, other));
  if (written.paths && !listInclusions(written.paths).some(overlaps)) {
    return { why: 'no path fits both `paths` and `only-paths`', fix: 'Make it two rules.' };
  }
  return undefined;
}

function checkRule(rule: Rule, settings: Settings, folders: readonly string[]): Diagnosis[] {
  const name = `The rule "${rule.name}"`;
  const warnings: Diagnosis[] = [];
  const impossible = findImpossibleCondition(rule);
  const earlier = settings.rules.slice(0, settings.rules.indexOf(rule));
  const cover = earlier.find((other) => coversRule(other, rule));
  if (impossible) {
    warnings.push(warning(`${name} can never match: ${impossible.why}.`, impossible.fix));
  } else if (cover) {
    const detail = `${name} can never apply: "${cover.name}" comes first, and matches whatever it does.`;
    warnings.push(warning(detail, `Put it before "${cover.name}", or narrow that rule.`));
  }

  const globs = [
    ...listInclusions(rule.written.paths),
    ...listInclusions(rule.written['only-paths']),
  ];
  for (const folder of folders.filter((path) => globs.includes(path))) {
    const detail = `${name} can never match in ${folder}: it is a folder, and only files are matched.`;
    warnings.push(warning(detail, `Write "${folder}/**".`));
  }

  const looser = rule.paths ? listLooserSettings(rule.settings, settings) : [];
  if (looser.length > 0) {
    const keys = joinWords(looser.map((key) => `\`${key}\``));
    const detail = `${name} tries to loosen ${keys}, and a rule with \`paths\` can only add.`;
    warnings.push(warning(detail, 'To loosen, use `only-paths` in place of `paths`.'));
  }
  return warnings;
}

export function checkRules(settings: Settings, folders: readonly string[]): Diagnosis[] {
  const { rules } = settings;
  const warnings = rules.flatMap((rule) => checkRule(rule, settings, folders));
  if (rules.length === 0 || warnings.length > 0) return warnings;
  return [fine(`No mistake was found in ${plural(rules.length, 'rule')}.`)];
}
