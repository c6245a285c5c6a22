import type { z } from 'zod/mini';
import { declaredReviewer } from '../reviewers/declared/index.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import { builtInReviewers } from '../reviewers/table.js';
import { suggestion } from '../../lib/text/similarity.js';
import { examine } from '../../lib/text/validation.js';
import { Declaration } from './declaration.js';
import { SettingsError } from './error.js';
import { compileExemptPaths, type PathMatcher } from './exempt-paths.js';
import { readSettingsFile } from './file.js';
import {
  INPUT_ONLY,
  Inputs,
  MAINTAINER,
  SECRETS,
  SETTINGS_FILE,
  SettingsFile,
  SHARED,
  Values,
} from './schema.js';

/** Inputs or flags as they were typed, by key. One that was not given is absent. */
export type Given = Readonly<Record<string, string>>;

export type Settings = Values & {
  /** Every reviewer that can be read, configured or not. */
  readers: readonly Reviewer[];
  matchesExemptPaths: PathMatcher;
};

function explain(issue: z.core.$ZodIssue, keys: readonly string[], place: string): string {
  const path = issue.path.map(String);
  if (issue.code !== 'unrecognized_keys') return `\`${path.join('.')}\`${place}: ${issue.message}`;
  const [key = ''] = issue.keys;
  if (place && !path.length && key in INPUT_ONLY)
    return `\`${key}\`${place}: give it as an input of the workflow step instead.`;
  return `\`${[...path, key].join('.')}\`${place} is not a setting. ${suggestion(key, path.length ? Object.keys(Declaration.shape) : keys)}`;
}

function validate<Schema extends z.ZodMiniObject>(
  schema: Schema,
  values: unknown,
  place = '',
): z.output<Schema> {
  const result = examine(schema, values);
  if (result.success) return result.data;
  throw new SettingsError(
    result.error.issues.map((issue) => explain(issue, Object.keys(schema.shape), place)).join(' '),
  );
}

export const checkInputs = (given: Given): z.output<typeof Inputs> => validate(Inputs, given);

export const withoutSecrets = (given: Given): Given =>
  Object.fromEntries(Object.entries(given).filter(([key]) => !SECRETS.includes(key)));

async function declaredIn(values: Values, taken: readonly string[]): Promise<Reviewer[]> {
  const entries = Object.entries(values['declared-reviewers']);
  if (!entries.length) return [];
  // A large library, which few repositories need.
  const { RE2JS } = await import('re2js');
  return entries.map(([name, declaration]) => {
    if (taken.includes(name) || !/^[a-z][\w-]{0,29}$/.test(name)) {
      throw new SettingsError(
        `\`declared-reviewers.${name}\`: choose a name of up to 30 letters, digits and dashes that no built-in reviewer has.`,
      );
    }
    return declaredReviewer(name, declaration, RE2JS);
  });
}

/** Inputs win over the file, and the file over the defaults. A bad value anywhere is a SettingsError. */
export async function loadSettings(given: Given, fileText: string | null): Promise<Settings> {
  checkInputs(given);
  const file = await readSettingsFile(fileText);
  validate(SettingsFile, file, ` in ${SETTINGS_FILE}`);
  const values = validate(Values, { ...file, ...given });

  const builtIn = builtInReviewers({ reviewAccount: values['review-account'] });
  const declared = await declaredIn(values, [...builtIn.map(({ name }) => name), MAINTAINER]);
  const readers = [...declared, ...builtIn];
  const names = [...readers.map(({ name }) => name), MAINTAINER];
  if (!values.reviewers.length) {
    throw new SettingsError(
      `\`reviewers\` is required, as an input or in ${SETTINGS_FILE}. Choose from ${names.join(', ')}.`,
    );
  }
  for (const key of ['reviewers', 'fallback'] as const) {
    const unknown = values[key].find((name) => !names.includes(name));
    if (unknown)
      throw new SettingsError(
        `\`${key}\`: "${unknown}" is not a reviewer. ${suggestion(unknown, names)}`,
      );
  }
  return {
    ...values,
    readers,
    matchesExemptPaths: await compileExemptPaths(values['exempt-paths']),
  };
}

/** What it takes to report that the settings are bad or unreadable. No verdict rests on these values. */
export async function salvageSettings(given: Given, fileText: string | null) {
  const values: Record<string, unknown> = {
    ...(await readSettingsFile(fileText).catch(() => ({}))),
    ...given,
  };
  const best = <T>(schema: z.ZodMiniType<T>, value: unknown): T =>
    schema.safeParse(value).data ?? schema.parse(undefined);
  return {
    'check-name': best(SHARED['check-name'], values['check-name']),
    timeout: best(SHARED.timeout, values.timeout),
    interval: best(SHARED.interval, values.interval),
    'fail-job': best(SHARED['fail-job'], values['fail-job']),
  };
}
