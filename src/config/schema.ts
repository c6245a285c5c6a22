import { z } from 'zod';
import { SEVERITIES, severityNamed } from '../gate/severity.js';
import { builtInReviewers } from '../reviewers/table.js';
import { Declaration } from './declaration.js';
import { duration, flag, listOf, loginsOf, namesOf, oneOf, text, wholeNumber } from './values.js';

export const SETTINGS_FILE = '.github/interlock.yml';
export const MAINTAINER = 'maintainer';
export const DEFAULT_TIMEOUT = 900;
export const DEFAULT_CHECK_NAME = 'Interlock';
const DEFAULT_REVIEW_ACCOUNT = 'github-actions[bot]';

const REVIEWERS = [
  ...builtInReviewers({ reviewAccount: DEFAULT_REVIEW_ACCOUNT }).map(({ name }) => name),
  MAINTAINER,
];

const deciders = loginsOf(['writers', 'admins']).superRefine((names, context) => {
  const singular = names.find((name) => name === 'writer' || name === 'admin');
  if (singular)
    context.addIssue(
      `Did you mean "${singular}s"? For an account of that name, write "@${singular}".`,
    );
  if (!names.length) context.addIssue('Name at least one, or no finding could ever be cleared.');
});

/** Settings that an input, a flag and the settings file can all give. */
export const SHARED = {
  reviewers: namesOf(REVIEWERS)
    .default([])
    .describe('The reviewers that must finish the head commit.'),
  'check-name': text.default(DEFAULT_CHECK_NAME).describe('The name to mark as required.'),
  timeout: duration
    .default(DEFAULT_TIMEOUT)
    .describe(
      'How long the reviewer gets. With 0 no run waits, and the reviewer gets the default time.',
    ),
  interval: duration
    .refine((seconds) => seconds !== 0, 'It must be more than 0.')
    .default(10)
    .describe('The pause between polls.'),
  settle: duration
    .default(10)
    .describe('How long evidence must stand unchanged before a run ends on it.'),
  'fail-job': flag.default(false).describe('Also fail the job unless the verdict is CLEAN.'),
  'block-on': oneOf(SEVERITIES, severityNamed)
    .default('nit')
    .describe('The lowest severity that holds: nit, low, medium, high or critical.'),
  require: oneOf(['all', 'any'])
    .default('all')
    .describe('Whether all or any of the reviewers must finish.'),
  fallback: namesOf(REVIEWERS)
    .default([])
    .describe('Stand-ins, in order, for a reviewer that refuses or times out.'),
  'request-review': flag.default(false).describe('Ask the reviewer for a review, once per head.'),
  deciders: deciders
    .default(['writers'])
    .describe('Who may clear a finding: writers, admins, or logins.'),
  'ignore-bots': loginsOf([])
    .default([])
    .describe('Logins of other bots whose output never holds.'),
  'harmless-sections': listOf([])
    .default([])
    .describe('Headings, without their count, whose content is listed and never holds.'),
  'exempt-authors': loginsOf(['dependabot[bot]', 'renovate[bot]'])
    .default([])
    .describe('Authors whose own signed commits need no review.'),
  'exempt-paths': listOf(['docs/**']).default([]).describe('Globs of paths that need no review.'),
  'carry-over': flag
    .default(false)
    .describe(
      'Keep reviews and decisions across a rebase or base merge that leaves the patch identical.',
    ),
  'review-account': text
    .default(DEFAULT_REVIEW_ACCOUNT)
    .describe('The login whose reviews count for the reviewer named interlock.'),
  classifier: oneOf(['off', 'shadow', 'veto'])
    .default('off')
    .describe('A second opinion on the sections that were let through: off, shadow or veto.'),
};

/** Credentials, and where they are sent, never come from a file in the repository. */
export const INPUT_ONLY = {
  'github-token': text
    .optional()
    .describe('The token that reads the pull request and publishes the check.'),
  'request-token': text
    .optional()
    .describe("A user's token for review requests, where the vendor ignores the workflow's."),
  'pull-request': wholeNumber
    .optional()
    .describe('The number of the pull request, for manual runs.'),
  'classifier-url': z
    .url({ protocol: /^https?$/, error: 'It takes an http or https address.' })
    .optional()
    .describe("The classifier's address."),
  'classifier-key': text.optional().describe("The classifier's key."),
  mode: oneOf(['gate', 'review'])
    .default('gate')
    .describe('What the step does: gate, or review with a model and post the review.'),
  'model-url': z
    .url({ protocol: /^https?$/, error: 'It takes an http or https address.' })
    .optional()
    .describe('For a review, the address of an OpenAI-compatible API. There is no default.'),
  model: text.optional().describe('For a review, the model that reviews and verifies.'),
  'fast-model': text
    .optional()
    .describe('For a review, the model that gathers context. By default the same.'),
  'model-key': text
    .optional()
    .describe("For a review, the API's key. By default INTERLOCK_MODEL_KEY."),
  'token-budget': wholeNumber
    .optional()
    .describe('For a review, the tokens at which it stops as lost coverage.'),
  'agent-timeout': duration
    .refine((seconds) => seconds !== 0, 'It must be more than 0.')
    .optional()
    .describe("For a review, a time limit that replaces each agent's own."),
  'review-exclude': listOf(['dist/**'])
    .optional()
    .describe('For a review, globs of files that are named and not read.'),
  boards: listOf(['none'])
    .optional()
    .describe('For a review, the boards that were chosen: a list, all or none.'),
  hardware: text.optional().describe('For a review, the JSON file of hardware results.'),
};

export const SECRETS: readonly string[] = [
  'github-token',
  'request-token',
  'classifier-key',
  'model-key',
];

const FILE_ONLY = {
  'declared-reviewers': z
    .record(z.string(), Declaration)
    .default({})
    .describe('Reviewers that Interlock does not know, by name.'),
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
