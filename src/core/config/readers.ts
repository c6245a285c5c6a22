// The reviewers that some settings can name.
import { suggestNearest } from '../../lib/text/similarity.js';
import type { Declaration } from '../reviewers/declared/declaration.js';
import { createDeclaredReviewer } from '../reviewers/declared/index.js';
import { PatternError } from '../reviewers/declared/patterns.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import { listBuiltInReviewers } from '../reviewers/vendors/table.js';
import { SettingsError } from './error.js';
import { MAINTAINER, SETTINGS_FILE, type Values } from './schema.js';

function buildDeclaredReviewer(name: string, declaration: Declaration): Reviewer {
  try {
    return createDeclaredReviewer(name, declaration);
  } catch (error) {
    if (!(error instanceof PatternError)) throw error;
    throw new SettingsError(`\`declared-reviewers.${name}.${error.key}\`: ${error.message}`);
  }
}

/** Every reviewer that can be read, configured or not. */
export function listReaders(values: Values): Reviewer[] {
  const builtIn = listBuiltInReviewers({ reviewAccount: values['review-account'] });
  const taken = [...builtIn.map(({ name }) => name), MAINTAINER];
  const declared: Reviewer[] = [];
  for (const [name, declaration] of Object.entries(values['declared-reviewers'])) {
    if (taken.includes(name) || !/^[a-z][\w-]{0,29}$/.test(name)) {
      throw new SettingsError(
        `\`declared-reviewers.${name}\`: choose a name of up to 30 letters, digits and dashes that no built-in reviewer has.`,
      );
    }
    declared.push(buildDeclaredReviewer(name, declaration));
  }
  return [...declared, ...builtIn];
}

export function checkReviewerNames(values: Values, readers: readonly Reviewer[]): void {
  const names = [...readers.map(({ name }) => name), MAINTAINER];
  if (values.reviewers.length === 0) {
    throw new SettingsError(
      `\`reviewers\` is required, as an input or in ${SETTINGS_FILE}. Choose from ${names.join(', ')}.`,
    );
  }
  for (const key of ['reviewers', 'fallback'] as const) {
    const unknown = values[key].find((name) => !names.includes(name));
    if (unknown === undefined) continue;
    throw new SettingsError(
      `\`${key}\`: "${unknown}" is not a reviewer. ${suggestNearest(unknown, names)}`,
    );
  }
}
