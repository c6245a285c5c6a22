// What a commit message says about other changes.

/** How a message names another change. */
export type Name = { sha: string } | { pull: number; repository?: string } | { title: string };

export interface Reference {
  relation: 'revert' | 'fix' | 'mention';
  name: Name;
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
const SQUASHED_PULL = /\s\(#(\d+)\)$/;

/** What the author said the change was for: the message without a merge's boilerplate. */
export function intentOf(text: string): string {
  const whole = text.replaceAll('\r\n', '\n').trim();
  if (!/^Merge (?:pull request #|branch ')/.test(whole)) return whole;
  const body = whole.replace(/^.*/, '').replace(MERGE_REQUEST, '').trim();
  return body === '' || /^#? ?Conflicts:/.test(body) ? whole : body;
}

export const firstLine = (text: string): string => (text.split('\n', 1)[0] ?? '').trim();

export const withoutPullNumber = (title: string): string => title.replace(SQUASHED_PULL, '');

const shasIn = (text: string): string[] => (text.match(SHA) ?? []).map((sha) => sha.toLowerCase());

const captured = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), (match) => match[1] ?? '');

function revertedBy(text: string, subject: string): Name[] {
  const names: Name[] = captured(text, REVERTED_SHAS)
    .flatMap(shasIn)
    .map((sha) => ({ sha }));
  for (const [, short, linked, number] of text.matchAll(REVERTED_PULL)) {
    const repository = (short ?? linked)?.toLowerCase();
    names.push({ pull: Number(number), ...(repository && { repository }) });
  }
  const branch = /^Merge pull request #\d+ from \S+\/revert-(\d+)-/.exec(subject);
  return branch ? [...names, { pull: Number(branch[1]) }] : names;
}

export function readMessage(raw: string): Message {
  const subject = firstLine(raw.trimStart());
  const title = firstLine(intentOf(raw));
  const landed =
    MERGED_PULL.exec(subject) ?? SQUASHED_PULL.exec(subject) ?? MERGE_REQUEST.exec(raw);
  const text = raw.replace(BOOKKEEPING, '');

  const reverted = revertedBy(text, subject);
  const quoted = QUOTED_TITLE.exec(title);
  if (quoted) reverted.push({ title: quoted[1] ?? quoted[2] ?? '' });
  const isRevert = REVERT_TITLE.test(title);

  // A trailer is the author's exact word; with one present, other shas are only background.
  const shas = shasIn(text);
  const trailed = captured(text, FIX_TRAILER).flatMap(shasIn);
  const isFix = shas.length > 0 && !isRevert && reverted.length === 0 && FIX_WORDS.test(text);
  const fixed = trailed.length > 0 ? trailed : isFix ? shas : [];
  const mentioned = [
    ...shas.map((sha) => ({ sha })),
    ...captured(text, BLAMED_PULL).map((pull) => ({ pull: Number(pull) })),
  ];

  return {
    title,
    pull: landed ? Number(landed[1]) : null,
    role: isRevert ? 'revert' : trailed.length > 0 ? 'fix' : null,
    references: [
      ...reverted.map((name) => ({ relation: 'revert' as const, name })),
      ...fixed.map((sha) => ({ relation: 'fix' as const, name: { sha } })),
      ...mentioned.map((name) => ({ relation: 'mention' as const, name })),
    ],
  };
}
