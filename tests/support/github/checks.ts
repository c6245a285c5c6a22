import { ACTIONS, type Account, type App } from './accounts.js';
import type { Repository } from './repository.js';

export interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: string;
  message: string;
  title?: string;
}

export interface CheckSuite {
  __typename: 'CheckSuite';
  id: number;
  sha: string;
  app: App;
  at: string;
  runs: CheckRun[];
}

/** States are in lower case, as REST spells them. */
export interface CheckRun {
  __typename: 'CheckRun';
  id: number;
  suite: CheckSuite;
  name: string;
  status: string;
  conclusion: string | null;
  title: string | null;
  summary: string | null;
  text: string | null;
  externalId: string;
  detailsUrl: string | null;
  startedAt: string;
  completedAt: string | null;
  annotations: Annotation[];
}

/** A run is in progress until it is given a conclusion. */
export type CheckRunOptions = Partial<Omit<CheckRun, '__typename' | 'id'>>;

export interface Status {
  __typename: 'StatusContext';
  id: number;
  sha: string;
  context: string;
  state: string;
  description: string | null;
  targetUrl?: string | null;
  creator: Account | null;
  at: string;
}

export const keepLatest = <T>(items: T[], key: (item: T) => string): T[] => [
  ...new Map(items.map((item) => [key(item), item])).values(),
];

/** The check suites, check runs and statuses of every commit. Lists are oldest first. */
export class Checks {
  readonly #repo: Repository;
  readonly #suites = new Map<string, CheckSuite[]>();
  readonly #statuses = new Map<string, Status[]>();

  constructor(repo: Repository) {
    this.#repo = repo;
  }

  suites(sha: string): CheckSuite[] {
    return this.#suites.get(sha) ?? [];
  }

  runs(sha: string, name?: string): CheckRun[] {
    return this.suites(sha)
      .flatMap((suite) => suite.runs)
      .filter((run) => name === undefined || run.name === name)
      .sort((a, b) => a.id - b.id);
  }

  statuses(sha: string, context?: string): Status[] {
    const all = this.#statuses.get(sha) ?? [];
    return all.filter((status) => context === undefined || status.context === context);
  }

  latestStatuses(sha: string): Status[] {
    return keepLatest(this.statuses(sha), (status) => status.context.toLowerCase());
  }

  /** The app's oldest suite on the commit, which is opened if there is none. */
  suite(sha: string, owner = ACTIONS): CheckSuite {
    return (
      this.suites(sha).find(({ app }) => app.id === owner.app?.id) ?? this.addSuite(sha, owner)
    );
  }

  addSuite(sha: string, { app, login }: Account = ACTIONS): CheckSuite {
    if (!app) throw new Error(`Only an app can own checks, and ${login} is a person.`);
    const at = this.#repo.stamp();
    const suite: CheckSuite = { __typename: 'CheckSuite', id: 0, sha, app, at, runs: [] };
    suite.id = this.#repo.register(suite);
    this.#suites.set(sha, [...this.suites(sha), suite]);
    return suite;
  }

  addRun(sha: string, owner: Account, options: CheckRunOptions): CheckRun {
    const run: CheckRun = {
      __typename: 'CheckRun',
      id: 0,
      suite: options.suite ?? this.suite(sha, owner),
      name: owner.login,
      status: 'in_progress',
      conclusion: null,
      title: null,
      summary: null,
      text: null,
      externalId: '',
      detailsUrl: null,
      startedAt: this.#repo.stamp(),
      completedAt: null,
      annotations: [],
    };
    run.id = this.#repo.register(run);
    run.suite.runs.push(run);
    return this.updateRun(run, options);
  }

  /** Annotations are appended, and whatever is left out keeps its value. */
  updateRun(run: CheckRun, { annotations = [], ...changes }: CheckRunOptions): CheckRun {
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    Object.assign(run, Object.fromEntries(given));
    run.annotations.push(...annotations);
    if (changes.conclusion) {
      run.status = 'completed';
      run.completedAt = changes.completedAt ?? this.#repo.stamp();
    }
    return run;
  }

  addStatus(sha: string, fields: Omit<Status, '__typename' | 'id' | 'sha' | 'at'>): Status {
    const at = this.#repo.stamp();
    const status: Status = { __typename: 'StatusContext', id: 0, sha, at, ...fields };
    status.id = this.#repo.register(status);
    this.#statuses.set(sha, [...this.statuses(sha), status]);
    return status;
  }

  /** What a branch rule that requires `name` would make of the commit. */
  required(sha: string, name = 'Interlock') {
    const runs = this.runs(sha, name);
    const status = this.statuses(sha, name).at(-1);
    const passing = [
      ...runs.map((run) => ['success', 'neutral', 'skipped'].includes(run.conclusion ?? '')),
      ...(status ? [status.state === 'success'] : []),
    ];
    const whole = runs.length > 0 && status !== undefined;
    let state: 'absent' | 'pass' | 'hold' | 'mixed' = 'mixed';
    if (passing.length === 0) state = 'absent';
    else if (!passing.includes(true)) state = 'hold';
    else if (whole && !passing.includes(false)) state = 'pass';
    return { state, run: runs.at(-1), runs, status };
  }
}
