import type { z } from 'zod';
import { suggestNearest } from '../../lib/text/similarity.js';
import { createDeclaredReviewer } from '../reviewers/declared/index.js';
import { PatternError } from '../reviewers/declared/patterns.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import { listBuiltInReviewers } from '../reviewers/vendors/table.js';
import { DeclarationSchema } from './declaration.js';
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
export type SettingInputs = Readonly<Record<string, string>>;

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
  return `\`${[...path, key].join('.')}\`${place} is not a setting. ${suggestNearest(key, path.length ? Object.keys(DeclarationSchema.shape) : keys)}`;
}

function validate<Schema extends z.ZodObject>(
  schema: Schema,
  values: unknown,
  place = '',
): z.output<Schema> {
  const result = schema.safeParse(values);
  if (result.success) return result.data;
  throw new SettingsError(
    result.error.issues.map((issue) => explain(issue, Object.keys(schema.shape), place)).join(' '),
  );
}

export const checkInputs = (inputs: SettingInputs): z.output<typeof Inputs> =>
  validate(Inputs, inputs);

export const withoutSecrets = (inputs: SettingInputs): SettingInputs =>
  Object.fromEntries(Object.entries(inputs).filter(([key]) => !SECRETS.includes(key)));

function buildDeclaredReviewers(values: Values, taken: readonly string[]): Reviewer[] {
  return Object.entries(values['declared-reviewers']).map(([name, declaration]) => {
    if (taken.includes(name) || !/^[a-z][\w-]{0,29}$/.test(name)) {
      throw new SettingsError(
        `\`declared-reviewers.${name}\`: choose a name of up to 30 letters, digits and dashes that no built-in reviewer has.`,
      );
    }
    try {
      return createDeclaredReviewer(name, declaration);
    } catch (error) {
      if (!(error instanceof PatternError)) throw error;
      throw new SettingsError(`\`declared-reviewers.${name}.${error.key}\`: ${error.message}`);
    }
  });
}

/** Inputs win over the file, and the file over the defaults. A bad value anywhere is a SettingsError. */
export function loadSettings(inputs: SettingInputs, fileText: string | null): Settings {
  checkInputs(inputs);
  const file = readSettingsFile(fileText);
  validate(SettingsFile, file, ` in ${SETTINGS_FILE}`);
  const values = validate(Values, { ...file, ...inputs });

  const builtIn = listBuiltInReviewers({ reviewAccount: values['review-account'] });
  const declared = buildDeclaredReviewers(values, [...builtIn.map(({ name }) => name), MAINTAINER]);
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
        `\`${key}\`: "${unknown}" is not a reviewer. ${suggestNearest(unknown, names)}`,
      );
  }
  return {
    ...values,
    readers,
    matchesExemptPaths: compileExemptPaths(values['exempt-paths']),
  };
}

/** What it takes to report that the settings are bad or unreadable. No verdict rests on these values. */
export function salvageSettings(inputs: SettingInputs, fileText: string | null) {
  let values: Record<string, unknown> = inputs;
  try {
    values = { ...readSettingsFile(fileText), ...inputs };
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
  }
  const best = <T>(schema: z.ZodType<T>, value: unknown): T =>
    schema.safeParse(value).data ?? schema.parse(undefined);
  return {
    'check-name': best(SHARED['check-name'], values['check-name']),
    timeout: best(SHARED.timeout, values.timeout),
    interval: best(SHARED.interval, values.interval),
    'fail-job': best(SHARED['fail-job'], values['fail-job']),
  };
}
