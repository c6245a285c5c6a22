// What a commit message says about other changes.

/** How a message names another change. */
export type ChangeName =
  { sha: string } | { pull: number; repository?: string } | { title: string };

export interface Reference {
  relation: 'revert' | 'fix' | 'mention';
  name: ChangeName;
}

export interface Message {
  /** The first line, or for a merge the title of its pull request. */
  title: string;
  /** Set when this commit landed a pull request, by a merge or a squash. */
  pull: number | null;
  /** Whether it presents itself as a revert or a fix of some change, found or not. */
  role: 'revert' | 'fix' | null;
  references: Reference[];
}

const SHA = /(?<![\w#@-])[0-9a-f]{7,40}(?![\w-])|(?<=\w\/[\w.-]+@)[0-9a-f]{7,40}\b/gi;
const REVERTED_SHAS =
  /\brevert(?:s|ed|ing)?(?: of)?:?\s+(?:commits?:?\s+)?((?:`?[0-9a-f]{7,40}\b`?(?:,?\s+and\s+|,\s*|\s+)?)+)/gi;
const REVERTED_PULL =
  /^[ \t]*(?:this )?reverts?:? (?:PR |pull request )?(?:([\w.-]+\/[\w.-]+)?#|https?:\/\/[^/\s]+\/([\w.-]+\/[\w.-]+)\/pull\/)(\d+)/gim;
const REVERT_TITLE =
  /^(?:revert|reapply)(?:\([^)]*\))?!?(?::|\s+(?:"|#\d|(?:commit )?[0-9a-f]{7}))/i;
const QUOTED_TITLE = /^revert:? "(.*)"(?: \(#\d+\))?$|^revert: (.*?)(?: \(#\d+\))?$/i;
const BLAMED_PULL = /\b(?:introduced|caused|broken|regress\w+)\s+(?:in|by|from)\s+(?:PR )?#(\d+)/gi;
const FIX_TRAILER = /^[ \t]*(?:fixes|fixed|regressed-by|caused-by|introduced-by):(.*)$/gim;
const FIX_WORDS =
  /\b(?:(?:hot|bug)?fix(?:e[sd]|ing|up)?|bugs?|regress(?:ion|ions|ed)|broken?|breakage|repair(?:s|ed)?|correct(?:s|ed)?|resolve[sd]?|crash(?:es|ed)?|caused by)\b/i;
/** Shas that git itself writes into a message, and that accuse nobody. */
const BOOKKEEPING =
  /cherry[- ]picked from (?:commit )?\w+|\breversing\s+changes made to \w+|^(?:commit \w+ upstream|\[ upstream commit \w+|merge commit '\w+'|(?:change-id|gitorigin-revid|former-commit-id): \w+)/gim;

/** The merge subjects of GitHub, Bitbucket, Azure DevOps and Gitea, and GitLab's footer. */
const MERGED_PULL =
  /^Merged? (?:pull request #|PR #?|in .* \(pull request #|pull request '.*' \(#)(\d+)/;
const MERGE_REQUEST = /^See merge request \S*!(\d+)/m;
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

function findShas(text: string): string[] {
  return (text.match(SHA) ?? []).map((sha) => sha.toLowerCase());
}

function findCaptures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), (match) => match[1] ?? '');
}

function findLandedPull(message: string, subject: string): number | null {
  const match =
    MERGED_PULL.exec(subject) ?? SQUASHED_PULL.exec(subject) ?? MERGE_REQUEST.exec(message);
  return match ? Number(match[1]) : null;
}

/** The title comes last, being the weakest of the names. */
function findReverted(text: string, subject: string, title: string): ChangeName[] {
  const shas = findCaptures(text, REVERTED_SHAS).flatMap(findShas);
  const names: ChangeName[] = shas.map((sha) => ({ sha }));
  for (const [, shortName, nameInUrl, digits] of text.matchAll(REVERTED_PULL)) {
    const pull = Number(digits);
    const repository = (shortName ?? nameInUrl)?.toLowerCase();
    names.push(repository ? { pull, repository } : { pull });
  }
  const branch = REVERT_BRANCH.exec(subject);
  if (branch) names.push({ pull: Number(branch[1]) });
  const quoted = QUOTED_TITLE.exec(title);
  if (quoted) names.push({ title: quoted[1] ?? quoted[2] ?? '' });
  return names;
}

export function parseMessage(message: string): Message {
  const subject = takeFirstLine(message.trimStart());
  const title = takeFirstLine(extractIntent(message));
  const text = message.replace(BOOKKEEPING, '');
  const shas = findShas(text);
  const reverted = findReverted(text, subject, title);
  const inTrailers = findCaptures(text, FIX_TRAILER).flatMap(findShas);

  let role: Message['role'] = null;
  if (REVERT_TITLE.test(title)) role = 'revert';
  else if (inTrailers.length > 0) role = 'fix';

  // A trailer is the author's exact word; with one present, other shas are only background.
  let fixed = inTrailers;
  if (role === null && reverted.length === 0 && shas.length > 0 && FIX_WORDS.test(text)) {
    fixed = shas;
  }

  const references: Reference[] = [];
  for (const name of reverted) references.push({ relation: 'revert', name });
  for (const sha of fixed) references.push({ relation: 'fix', name: { sha } });
  for (const sha of shas) references.push({ relation: 'mention', name: { sha } });
  for (const digits of findCaptures(text, BLAMED_PULL)) {
    references.push({ relation: 'mention', name: { pull: Number(digits) } });
  }
  return { title, pull: findLandedPull(message, subject), role, references };
}
