// What a commit message says about other changes.
import { findFirstPulls, findPulls, findShas, type ChangeName, type PullName } from './names.js';

export interface Reference {
  /** A `trailer` says that it fixes the change; a `fix` only names it beside a word such as "fix". */
  relation: 'revert' | 'trailer' | 'fix' | 'mention';
  name: ChangeName;
}

export interface Message {
  /** The first line, or for a merge the title of its pull request. */
  title: string;
  /** Set when this commit landed a pull request, by a merge, a squash or a `PR-URL:` trailer. */
  pull: number | null;
  /** It landed where issues are numbered apart, so "#12" cannot mean it. */
  isMergeRequest: boolean;
  /** The numbers after "Closes". Where changes are pushed by hand, one is the pull request's. */
  closes: number[];
  /** Whether it presents itself as a revert or a fix of some change, found or not. */
  role: 'revert' | 'fix' | null;
  /** It says that it mends a bug, whether or not it names the cause. */
  isBugFix: boolean;
  references: Reference[];
}

/** The rest of a longer message is not searched for names. */
const MAX_MESSAGE_CHARACTERS = 20_000;
/** A message that names more is a list, such as release notes, and accuses none of them. */
const MAX_NAMED_CHANGES = 5;

/** "chore: ", "fix(cart)!: ", "unix,win: ", "[core] " or a bullet. */
const PREFIX = String.raw`(?:[\w/.,-]{1,40}(?:\([^)\n]{0,40}\))?!?: |\[[^\]\n]{1,40}\] |[*-] )?`;
const REVERT_VERB = String.raw`(?:partial(?:ly)? )?(?:revert(?:s|ed|ing)?|back(?:s|ed)? ?out|roll(?:s|ed)? ?back)\b`;
const REVERT_TITLE = new RegExp(String.raw`^${PREFIX}(?:${REVERT_VERB}|reapply\b)`, 'i');
const REVERT_LINE = new RegExp(String.raw`^[ \t]*${PREFIX}(?:this )?${REVERT_VERB}(.*)`, 'gim');
const QUOTED_TITLE = new RegExp(
  String.raw`^${PREFIX}revert:? ["“'\x60](.*)["”'\x60]|^revert: (.*)`,
  'i',
);
const REVERTED_SHAS =
  /\brevert(?:s|ed|ing)?(?: of)?:?\s+(?:commits?:?\s+)?((?:`?[0-9a-f]{7,40}\b`?(?:,?\s+and\s+|,\s*|\s+)?)+)/gi;
const CAUSE =
  /\b(?:introduced|caused|broken|regress\w+)\s+(?:in|by|from|since)\s+(\S+(?: #\d+)?)/gi;
const FIX_TRAILER = /^[ \t]*(?:fixes|fixed|regressed-by|caused-by|introduced-by):(.*)$/gim;
const CLOSES = /^[ \t]*closes:? #(\d+)\.?[ \t]*$/gim;
const FIXES_ISSUE = /^[ \t]*(?:fixes|fixed|bug):? (?:#\d|https?:)/im;
const FIX_WORDS =
  /\b(?:(?:hot|bug)?fix(?:e[sd]|ing|up)?|bugs?|regress(?:ion|ions|ed)|broken?|breakage|repair(?:s|ed)?|correct(?:s|ed)?|resolve[sd]?|crash(?:es|ed)?|caused by)\b/i;
const COSMETIC_TITLE =
  /^(?:docs?|style|ci|tests?)(?:\([^)]*\))?:|\b(?:typos?|spelling|grammar|whitespace|formatting|indentation|lint(?:er|ing)?|code style)\b/i;
/** Shas that git itself writes into a message, and that accuse nobody. */
const BOOKKEEPING =
  /cherry[- ]picked from (?:commit )?\w+|\breversing\s+changes made to \w+|^(?:commit \w+ upstream|\[ upstream commit \w+|merge commit '\w+'|(?:change-id|gitorigin-revid|former-commit-id): \w+)/gim;

/** The merge subjects of GitHub, Bitbucket, Azure DevOps and Gitea, and GitLab's footer. */
const MERGED_PULL =
  /^Merged? (?:pull request #|PR #?|in .* \(pull request #|pull request '.*' \(#)(\d+)/;
const MERGE_REQUEST = /^See merge request \S*!(\d+)/m;
const PULL_TRAILER = /^PR-URL: *\S+\/pull\/(\d+)/m;
/** The branch that GitHub's Revert button makes. */
const REVERT_BRANCH = /^Merge pull request #\d+ from \S+\/revert-(\d+)-/;
const SQUASHED_PULL = /\s\(#(\d+)\)$/;

/** What the author said the change was for: the message without a merge's boilerplate. */
export function extractIntent(text: string): string {
  const whole = text.replaceAll('\r\n', '\n').trim();
  if (!/^Merge (?:pull request #|branch ')/.test(whole)) return whole;
  const body = whole.replace(/^.*/, '').replace(MERGE_REQUEST, '').trim();
  return body === '' || /^#? ?Conflicts:/.test(body) ? whole : body;
}

export function takeFirstLine(text: string): string {
  return (text.split('\n', 1)[0] ?? '').trim();
}

export function stripPullNumber(title: string): string {
  return title.replace(SQUASHED_PULL, '');
}

function findCaptures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), (match) => match[1] ?? '');
}

function findShaNames(text: string): ChangeName[] {
  return [...new Set(findShas(text))].map((sha) => ({ sha }));
}

function findLandedPull(message: string, subject: string): number | null {
  const match =
    MERGED_PULL.exec(subject) ??
    SQUASHED_PULL.exec(subject) ??
    MERGE_REQUEST.exec(message) ??
    PULL_TRAILER.exec(message);
  return match ? Number(match[1]) : null;
}

type PullFilter = (name: PullName) => boolean;

/** The title comes last, being the weakest of the names. */
function findReverted(text: string, title: string, isOther: PullFilter): ChangeName[] {
  const names = findCaptures(text, REVERTED_SHAS).flatMap(findShaNames);
  for (const rest of findCaptures(text, REVERT_LINE)) {
    // A number in a quoted title is something that the reverted change spoke of, and one in
    // brackets at the end is the revert's own.
    const unquoted = stripPullNumber(rest).replace(/["“].*/, '');
    names.push(...findFirstPulls(unquoted).filter(isOther));
  }
  const branch = REVERT_BRANCH.exec(text);
  if (branch) names.push({ pull: Number(branch[1]) });
  const quoted = QUOTED_TITLE.exec(stripPullNumber(title));
  if (quoted) names.push({ title: quoted[1] ?? quoted[2] ?? '' });
  return names;
}

function findReferences(text: string, title: string, isOther: PullFilter): Reference[] {
  const references: Reference[] = [];
  const add = (relation: Reference['relation'], names: readonly ChangeName[]): void => {
    for (const name of names) references.push({ relation, name });
  };
  add('revert', findReverted(text, title, isOther));
  add('trailer', findCaptures(text, FIX_TRAILER).flatMap(findShaNames));

  const shas = findShaNames(text);
  const pulls = findPulls(text).filter(isOther);
  const isList = new Set(pulls.map(({ pull }) => pull)).size > MAX_NAMED_CHANGES;
  // A revert or a trailer is the author's exact word; beside one, other names are only background.
  if (references.length === 0 && !REVERT_TITLE.test(title)) {
    const isFix = shas.length + pulls.length > 0 && FIX_WORDS.test(text);
    if (isFix && shas.length <= MAX_NAMED_CHANGES) add('fix', shas);
    if (isFix && !isList) add('fix', pulls);
    else if (isFix) add('fix', findCaptures(text, CAUSE).flatMap(findPulls));
  }
  add('mention', shas);
  // Were a list to count, one release would leave no change unmentioned.
  if (!isList) add('mention', pulls);
  return references;
}

function findRole(title: string, references: readonly Reference[]): Message['role'] {
  if (REVERT_TITLE.test(title)) return 'revert';
  return references.some(({ relation }) => relation === 'trailer') ? 'fix' : null;
}

export function parseMessage(message: string): Message {
  const subject = takeFirstLine(message.trimStart());
  const title = takeFirstLine(extractIntent(message));
  const text = message.slice(0, MAX_MESSAGE_CHARACTERS).replace(BOOKKEEPING, '');
  const pull = findLandedPull(message, subject);
  const closes = findCaptures(text, CLOSES).map(Number);
  const isOther = (name: PullName): boolean => name.pull !== pull && !closes.includes(name.pull);
  const references = findReferences(text, title.slice(0, MAX_MESSAGE_CHARACTERS), isOther);
  const role = findRole(title, references);
  const saysFix = role === 'fix' || FIX_WORDS.test(title) || FIXES_ISSUE.test(text);
  return {
    title,
    pull,
    isMergeRequest: subject.startsWith('Merged ') || MERGE_REQUEST.test(message),
    closes,
    role,
    isBugFix: saysFix && role !== 'revert' && !COSMETIC_TITLE.test(title),
    references,
  };
}
