// The ways in which text names a commit or a pull request.

/** `isBare` is a plain "#12", which on GitLab and Azure DevOps is an issue and never a merge. */
export interface PullName {
  pull: number;
  repository?: string;
  isBare?: boolean;
}

export type ChangeName = { sha: string } | PullName | { title: string };

const SHA = /(?<![\w#@-])[0-9a-f]{7,40}(?![\w-])|(?<=\w\/[\w.-]+@)[0-9a-f]{7,40}\b/gi;

const REPOSITORY = String.raw`[\w.-]{1,100}/[\w.-]{1,100}`;
const PULL_FORMS = [
  String.raw`https?://[^/\s]+/(?<inUrl>${REPOSITORY})/(?:pulls?|-/merge_requests)/`,
  String.raw`(?<qualifier>${REPOSITORY})#`,
  String.raw`(?:PR|pull request)(?: #?|#)|GH-|!`,
  '(?<bare>#)',
];
const PULL = new RegExp(
  String.raw`(?<![\w&./-])(?:${PULL_FORMS.join('|')})(?<digits>\d{1,9})\b`,
  'gi',
);

export function findShas(text: string): string[] {
  return (text.match(SHA) ?? []).map((sha) => sha.toLowerCase());
}

function toPullName({ groups = {} }: RegExpExecArray): PullName {
  const name: PullName = { pull: Number(groups.digits) };
  const repository = groups.inUrl ?? groups.qualifier;
  if (repository) name.repository = repository.toLowerCase();
  if (groups.bare) name.isBare = true;
  return name;
}

/** Numbers and addresses that may be a pull request's. Some will turn out to be issues. */
export function findPulls(text: string): PullName[] {
  return Array.from(text.matchAll(PULL), toPullName);
}

/** The first that the text names, and those listed with it: 1 and 2 in "#1 and #2, which broke #3". */
export function findFirstPulls(text: string): PullName[] {
  const names: PullName[] = [];
  let end: number | undefined;
  for (const match of text.matchAll(PULL)) {
    const isListed = end === undefined || /^,? ?(?:and |& )?$/.test(text.slice(end, match.index));
    if (!isListed) break;
    names.push(toPullName(match));
    end = match.index + match[0].length;
  }
  return names;
}
