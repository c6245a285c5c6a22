export interface App {
  id: number;
  slug: string;
  /** GraphQL refuses to show it to a workflow's token. */
  isPrivate?: boolean;
}

/** `login` never carries the `[bot]` suffix: each API adds it where GitHub does. */
export interface Account {
  __typename: 'User' | 'Bot';
  id: number;
  login: string;
  app?: App;
}

const deriveId = (login: string) =>
  1000 + [...login].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9_000_000, 7);

export const user = (login: string, id = deriveId(login)): Account => ({
  __typename: 'User',
  id,
  login,
});

export const bot = (login: string, id = deriveId(`${login}[bot]`), appId = id + 1): Account => ({
  __typename: 'Bot',
  id,
  login,
  app: { id: appId, slug: login },
});

export const toSuffixedLogin = ({ __typename, login }: Account) =>
  __typename === 'Bot' ? `${login}[bot]` : login;

/** Opens pull requests unless a test says otherwise, and can write. */
export const AUTHOR = user('author');
export const MAINTAINER = user('maintainer');
export const ADMIN = user('admin');
/** Can only read. */
export const OUTSIDER = user('outsider');

export const ACTIONS = bot('github-actions', 41898282, 15368);
export const CODERABBIT = bot('coderabbitai', 136622811, 347564);
export const COPILOT = bot('copilot-pull-request-reviewer', 175728472);
export const CODEX = bot('chatgpt-codex-connector', 199175422, 1144995);
export const DEPENDABOT = bot('dependabot', 49699333, 29110);
/** Commits and signs on GitHub's behalf. */
export const WEB_FLOW = user('web-flow', 19864447);
