import { z } from 'zod';
import { parseSeverity, SEVERITIES } from '../reviewers/severity.js';
import { listBuiltInReviewers } from '../reviewers/vendors/table.js';
import { DeclarationSchema } from './declaration.js';
import {
  address,
  duration,
  flag,
  list,
  loginList,
  nameList,
  choice,
  optional,
  positiveDuration,
  setting,
  text,
  wholeNumber,
} from './values.js';

export const SETTINGS_FILE = '.github/interlock.yml';
export const MAINTAINER = 'maintainer';
export const DEFAULT_TIMEOUT = 900;
export const DEFAULT_CHECK_NAME = 'Interlock';
const DEFAULT_REVIEW_ACCOUNT = 'github-actions[bot]';

const REVIEWERS = [
  ...listBuiltInReviewers({ reviewAccount: DEFAULT_REVIEW_ACCOUNT }).map(({ name }) => name),
  MAINTAINER,
];

const deciders = loginList(['writers', 'admins']).superRefine((names, context) => {
  const singular = names.find((name) => name === 'writer' || name === 'admin');
  if (singular)
    context.addIssue(
      `Did you mean "${singular}s"? For an account of that name, write "@${singular}".`,
    );
  if (!names.length) context.addIssue('Name at least one, or no finding could ever be cleared.');
});

/** Settings that an input, a flag and the settings file can all give. */
export const SHARED = {
  reviewers: setting(nameList(REVIEWERS), [], 'The reviewers that must finish the head commit.'),
  'check-name': setting(text, DEFAULT_CHECK_NAME, 'The name to mark as required.'),
  timeout: setting(
    duration,
    DEFAULT_TIMEOUT,
    'How long the reviewer gets. With 0 no run waits, and the reviewer gets the default time.',
  ),
  interval: setting(positiveDuration, 10, 'The pause between polls.'),
  settle: setting(duration, 10, 'How long evidence must stand unchanged before a run ends on it.'),
  'fail-job': setting(flag, false, 'Also fail the job unless the verdict is CLEAN.'),
  'block-on': setting(
    choice(SEVERITIES, parseSeverity),
    'nit',
    'The lowest severity that holds: nit, low, medium, high or critical.',
  ),
  require: setting(
    choice(['all', 'any']),
    'all',
    'Whether all or any of the reviewers must finish.',
  ),
  fallback: setting(
    nameList(REVIEWERS),
    [],
    'Stand-ins, in order, for a reviewer that refuses or times out.',
  ),
  'request-review': setting(flag, false, 'Ask the reviewer for a review, once per head.'),
  deciders: setting(deciders, ['writers'], 'Who may clear a finding: writers, admins, or logins.'),
  'ignore-bots': setting(loginList([]), [], 'Logins of other bots whose output never holds.'),
  'harmless-sections': setting(
    list([]),
    [],
    'Headings, without their count, whose content is listed and never holds.',
  ),
  'exempt-authors': setting(
    loginList(['dependabot[bot]', 'renovate[bot]']),
    [],
    'Authors whose own signed commits need no review.',
  ),
  'exempt-paths': setting(list(['docs/**']), [], 'Globs of paths that need no review.'),
  'carry-over': setting(
    flag,
    false,
    'Keep reviews and decisions across a rebase or base merge that leaves the patch identical.',
  ),
  'review-account': setting(
    text,
    DEFAULT_REVIEW_ACCOUNT,
    'The login whose reviews count for the reviewer named interlock.',
  ),
  classifier: setting(
    choice(['off', 'shadow', 'veto']),
    'off',
    'A second opinion on the sections that were let through: off, shadow or veto.',
  ),
};

/** Credentials, and where they are sent, never come from a file in the repository. */
export const INPUT_ONLY = {
  'github-token': optional(text, 'The token that reads the pull request and publishes the check.'),
  'request-token': optional(
    text,
    "A user's token for review requests, where the vendor ignores the workflow's.",
  ),
  'pull-request': optional(wholeNumber, 'The number of the pull request, for manual runs.'),
  'classifier-url': optional(address, "The classifier's address."),
  'classifier-key': optional(text, "The classifier's key."),
  mode: setting(
    choice(['gate', 'review']),
    'gate',
    'What the step does: gate, or review with a model and post the review.',
  ),
  'model-url': optional(
    address,
    'For a review, the address of an OpenAI-compatible API. There is no default.',
  ),
  model: optional(text, 'For a review, the model that reviews and verifies.'),
  'fast-model': optional(
    text,
    'For a review, the model that gathers context. By default the same.',
  ),
  'model-key': optional(text, "For a review, the API's key. By default INTERLOCK_MODEL_KEY."),
  'token-budget': optional(
    wholeNumber,
    'For a review, the tokens at which it stops as lost coverage.',
  ),
  'agent-timeout': optional(
    positiveDuration,
    "For a review, a time limit that replaces each agent's own.",
  ),
  'review-exclude': optional(
    list(['dist/**']),
    'For a review, globs of files that are named and not read.',
  ),
  boards: optional(
    list(['none']),
    'For a review, the boards that were chosen: a list, all or none.',
  ),
  hardware: optional(text, 'For a review, the JSON file of hardware results.'),
};

export const SECRETS: readonly string[] = [
  'github-token',
  'request-token',
  'classifier-key',
  'model-key',
];

const FILE_ONLY = {
  'declared-reviewers': setting(
    z.record(z.string(), DeclarationSchema),
    {},
    'Reviewers that Interlock does not know, by name.',
  ),
};

export const Inputs = z.strictObject({ ...SHARED, ...INPUT_ONLY });
export const SettingsFile = z.strictObject({ ...SHARED, ...FILE_ONLY });
export const Values = z.strictObject({ ...SHARED, ...INPUT_ONLY, ...FILE_ONLY });
export type Values = z.infer<typeof Values>;

/** What editors use to complete the settings file. */
export const jsonSchema = (): unknown => ({
  title: SETTINGS_FILE,
  ...z.toJSONSchema(SettingsFile, { io: 'input' }),
});
