import type { Snapshot } from '../core/snapshot/schema.js';
import { listStampedPulls } from '../core/snapshot/stamp.js';
import type { GitHub } from '../github/client.js';
import type { Page } from '../github/paging.js';
import { readChecks } from '../github/read/checks.js';
import { fetchOpenPulls, listOpenPulls } from '../github/read/pulls.js';
import type { OpenPull } from '../github/read/shapes/index.js';
import { keepFirstBy } from '../lib/text/collections.js';

// What a run knows of the open pull requests' heads. It says where to look, and each is then read afresh.

export class OpenPullIndex {
  /** The hundred that were updated last, as of the latest read. */
  #recent: Page<OpenPull> | undefined;
  /** Every one, if this run has listed them. Any that has changed since is among the recent. */
  #all: readonly OpenPull[] | undefined;

  setRecent(page: Page<OpenPull>): void {
    this.#recent = page;
  }

  setAll(pulls: readonly OpenPull[]): void {
    this.#all = pulls;
  }

  async listAll(github: GitHub): Promise<void> {
    this.#all ??= await listOpenPulls(github, this.#recent);
  }

  /** The other pull requests that may share this one's head: those listed with it, and those that its result names. */
  listSharers({ pull, checkRuns }: Snapshot): number[] {
    const listed = this.#listAt(pull.head).filter(({ isDraft }) => !isDraft);
    const numbers = new Set([
      ...listed.map(({ number }) => number),
      ...listStampedPulls(checkRuns),
    ]);
    numbers.delete(pull.number);
    return [...numbers];
  }

  /** The pull requests whose head may be this commit. */
  async findAt(github: GitHub, sha: string): Promise<number[]> {
    this.#recent ??= await fetchOpenPulls(github);
    const listed = this.#listAt(sha).map(({ number }) => number);
    if (listed.length > 0 || this.#all || this.#recent.next === null) return listed;
    return listStampedPulls((await readChecks(github, sha)).checkRuns);
  }

  #listAt(sha: string): OpenPull[] {
    const known = [...(this.#recent?.nodes ?? []), ...(this.#all ?? [])];
    return keepFirstBy(known, ({ number }) => String(number)).filter(({ head }) => head === sha);
  }
}
