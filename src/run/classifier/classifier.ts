// A second opinion on the sections that the readers let through. It can only ever add a hold.
import type { Settings } from '../../core/config/settings.js';
import type { Finding } from '../../core/gate/findings/finding.js';
import type { Opinion } from '../../core/snapshot/schema.js';
import { errorMessage, joinWords, plural } from '../../lib/text/words.js';
import { scoreLabels, THRESHOLD } from './api.js';
import { CRITERIA, digestCriteria } from './criteria.js';

type Options = Pick<Settings, 'classifier' | 'classifier-url' | 'classifier-key'>;

export class Classifier {
  readonly #options: Options;
  readonly #log: (line: string) => void;
  readonly #signal: AbortSignal | undefined;
  /** A run asks about the same headings once, so that its looks agree. */
  readonly #opinions = new Map<string, Opinion>();

  constructor(options: Options, log: (line: string) => void, signal: AbortSignal | undefined) {
    this.#options = options;
    this.#log = log;
    this.#signal = signal;
  }

  async classify(sections: readonly Pick<Finding, 'id' | 'title' | 'url'>[]): Promise<Opinion> {
    const key = sections.map(({ id }) => id).join();
    const opinion = this.#opinions.get(key) ?? (await this.#ask(sections));
    this.#opinions.set(key, opinion);
    return opinion;
  }

  async #ask(sections: readonly Pick<Finding, 'id' | 'title' | 'url'>[]): Promise<Opinion> {
    const { classifier: mode, 'classifier-url': url, 'classifier-key': key } = this.#options;
    const criteria = digestCriteria(CRITERIA);
    const record = (entry: object) => {
      this.#log(JSON.stringify({ ...entry, mode, criteria }));
    };
    const conclude = (
      outcome: Opinion['outcome'],
      detail: string,
      flagged: string[] = [],
    ): Opinion => {
      record({ classifier: 'call', outcome, detail, asked: sections.length });
      return { outcome, detail, criteria, flagged };
    };
    // A fork's run gets no secrets, and that must not change its verdict.
    if (!url || !key)
      return conclude('unavailable', `${url ? 'classifier-key' : 'classifier-url'} is not set`);

    let scores;
    try {
      scores = sections.length
        ? await scoreLabels(
            sections.map(({ title }) => title),
            CRITERIA,
            { url, key, signal: this.#signal },
          )
        : [];
    } catch (error) {
      this.#signal?.throwIfAborted();
      return conclude('unavailable', errorMessage(error));
    }
    const flagged = sections
      .map((section, index) => ({ ...section, score: scores[index] ?? 0 }))
      .filter(({ score }) => score >= THRESHOLD);
    for (const { id, title, url: link, score } of flagged)
      record({ classifier: 'would-hold', id, heading: title, url: link, score });
    const unscored = scores.filter((score) => score === undefined).length;
    // A partial answer is a failure too, and a failure leaves the verdict as it was.
    if (unscored) return conclude('incomplete', `${unscored} of ${sections.length} unscored`);
    if (!flagged.length) return conclude('found-nothing', plural(sections.length, 'section'));
    return conclude(
      'would-hold',
      joinWords(flagged.map(({ title }) => `"${title}"`)),
      flagged.map(({ id }) => id),
    );
  }
}
