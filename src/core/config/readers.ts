// The reviewers that some settings can name.
import { suggestNearest } from '../../lib/text/similarity.js';
import type { Declaration } from '../reviewers/declared/declaration.js';
import { createDeclaredReviewer } from '../reviewers/declared/index.js';
import { PatternError } from '../reviewers/declared/patterns.js';
import type { OtherBotReader, Reviewer } from '../reviewers/reviewer.js';
import { listBuiltInReviewers, OTHER_BOTS, RESERVED_NAMES } from '../reviewers/vendors/table.js';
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

/** Every reviewer that the settings can name, configured or not. */
export function listReaders(values: Values): Reviewer[] {
  const declared: Reviewer[] = [];
  for (const [name, declaration] of Object.entries(values['declared-reviewers'])) {
    if (RESERVED_NAMES.includes(name) || name === MAINTAINER || !/^[a-z][\w-]{0,29}$/.test(name)) {
      throw new SettingsError(
        `\`declared-reviewers.${name}\`: choose a name of up to 30 letters, digits and dashes that no built-in reviewer has.`,
      );
    }
    declared.push(buildDeclaredReviewer(name, declaration));
  }
  const builtIn = listBuiltInReviewers({ reviewAccount: values['review-account'] });
  const isDeclared = ({ name }: Reviewer) => declared.some((other) => other.name === name);
  return [...declared, ...builtIn.filter((reviewer) => !isDeclared(reviewer))];
}

const toLetters = (name: string): string => name.toLowerCase().replace(/\[bot\]$|[\W_]/g, '');

/** People ask for one by its name, its title or its login. */
function findOtherBot(asked: string): OtherBotReader | undefined {
  return OTHER_BOTS.find(({ name, title, account }) =>
    [name, title, account?.login ?? name].map(toLetters).includes(toLetters(asked)),
  );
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
    const bot = findOtherBot(unknown);
    if (bot) {
      throw new SettingsError(
        `\`${key}\`: "${unknown}" cannot be required: ${bot.whyNotRequired}. Leave it out, and its findings still hold as another bot's. Choose from ${names.join(', ')}.`,
      );
    }
    throw new SettingsError(
      `\`${key}\`: "${unknown}" is not a reviewer. ${suggestNearest(unknown, names)}`,
    );
  }
}
