import { z } from 'zod';
import { parseSeverity, SEVERITIES } from '../reviewers/severity.js';
import { listBuiltInReviewers } from '../reviewers/vendors/table.js';
import { DeclarationSchema } from './declaration.js';
import { deciderList, loginList, overriderList } from './people.js';
import { PRESET_NAMES } from './presets.js';
import {
  address,
  choice,
  duration,
  flag,
  list,
  nameList,
  numberBetween,
  optional,
  positiveDuration,
  repositoryName,
  setting,
  text,
  wholeNumber,
} from './values.js';

export const SETTINGS_FILE = '.github/interlock.yml';
export const SETTINGS_FILES = [SETTINGS_FILE, '.github/interlock.yaml'] as const;
export const MAINTAINER = 'maintainer';
export const DEFAULT_TIMEOUT = 900;
export const DEFAULT_CHECK_NAME = 'Interlock';
export const MIN_PART_CHARACTERS = 1000;
const DEFAULT_REVIEW_ACCOUNT = 'github-actions[bot]';

const REVIEWERS = [
  ...listBuiltInReviewers({ reviewAccount: DEFAULT_REVIEW_ACCOUNT }).map(({ name }) => name),
  MAINTAINER,
];

const holdOrList = choice(['hold', 'list']);
const MAX_RULES = 100;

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
  comment: setting(
    flag,
    false,
    'Keep one comment on the pull request that says what is left, and react to commands.',
  ),
  trial: setting(
    flag,
    false,
    'Publish only a neutral check that says what would hold, under a name of its own.',
  ),
  preset: setting(
    choice(PRESET_NAMES),
    'strict',
    'Supplies the defaults of what holds: strict or balanced.',
  ),
  'premerge-warnings': setting(
    holdOrList,
    'hold',
    'Whether pre-merge checks that only warn hold or are listed: hold or list.',
  ),
  'skipped-files': setting(
    holdOrList,
    'hold',
    'Whether files skipped as similar or trivial hold or are listed: hold or list.',
  ),
  'max-rounds': optional(
    wholeNumber,
    'Once this many heads have drawn findings, a new one holds only from high up.',
  ),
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
  deciders: setting(
    deciderList,
    ['writers'],
    'Who may clear a finding: writers, admins, logins or @org/team.',
  ),
  'author-may-clear': setting(
    choice(['all', 'none', ...SEVERITIES], parseSeverity),
    'all',
    "What a pull request's author may clear: all, none, or the highest severity.",
  ),
  'approval-decides': setting(
    flag,
    false,
    "Let a colleague's approval stand for a decision on the threads that the author answered.",
  ),
  overriders: setting(
    overriderList,
    [],
    'Who may pass a commit in an emergency: admins, logins or @org/team.',
  ),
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
    'Keep reviews, decisions and exemptions across a push that leaves the patch identical outside exempt-paths.',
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
  'org-token': optional(
    text,
    'The token that reads teams and the shared settings file. By default github-token.',
  ),
  'pull-request': optional(wholeNumber, 'The number of the pull request, for manual runs.'),
  'classifier-url': optional(address, "The classifier's address."),
  'classifier-key': optional(text, "The classifier's key."),
  mode: setting(
    choice(['gate', 'review', 'publish']),
    'gate',
    'What the step does: gate, review with a model, or publish a file of findings as a review.',
  ),
  findings: optional(text, 'To publish, the file of findings that an earlier step wrote.'),
  commit: optional(text, 'To publish, the full sha of the commit that was reviewed.'),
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
  'model-headers': optional(
    text,
    'For a review, more headers for the API: a "Name: value" on each line.',
  ),
  'max-output-tokens': optional(
    wholeNumber,
    "For a review, the longest answer. By default the server's.",
  ),
  temperature: optional(
    numberBetween(0, 2),
    "For a review, the temperature, from 0 to 2. By default the server's.",
  ),
  'reasoning-effort': optional(
    text,
    "For a review, the reasoning effort, such as low. By default the server's.",
  ),
  'part-size': optional(
    wholeNumber.refine(
      (size) => size >= MIN_PART_CHARACTERS,
      `It must be ${MIN_PART_CHARACTERS} or more.`,
    ),
    'For a review, how many characters of the diff an agent gets.',
  ),
  concurrency: optional(wholeNumber, 'For a review, how many agents run at once.'),
  transcript: optional(text, 'For a review, a file to which every request and answer is written.'),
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
  'org-token',
  'classifier-key',
  'model-key',
  'model-headers',
];

const hasNone = (slip: RegExp) => (given: string[]) => !given.some((entry) => slip.test(entry));

/** Each of these slips would leave a valid rule that never matches, and so demands nothing. */
const condition = (entries: ReturnType<typeof list>, description: string) =>
  optional(
    entries
      .refine((given) => given.length > 0, 'It cannot be empty.')
      .refine(hasNone(/\\[\w*]/), 'Separate folders with "/", not with a backslash.')
      .refine(hasNone(/^[“”‘’„]/), 'Use straight quotes, not curly ones.')
      .refine(hasNone(/\*\* /), 'Separate globs with commas, not with spaces.'),
    description,
  );

/** In a rule, a setting has no default: what the rule leaves out comes from elsewhere. */
const inRule = <Schema extends z.ZodType>(schema: z.ZodDefault<Schema>) =>
  optional(schema.unwrap(), schema.description ?? '');

export const RuleSchema = z.strictObject({
  name: optional(text.max(100), 'What the report calls the rule.'),
  base: condition(list(['release/*']), 'Globs, one of which the base branch must match.'),
  paths: condition(
    list(['payments/**']),
    'Globs that some changed path must match. Such a rule can only add.',
  ),
  'only-paths': condition(
    list(['docs/**']),
    'Globs that every changed path must match. None may be under .github/.',
  ),
  authors: condition(
    loginList(['renovate[bot]']),
    'Authors whose own signed commits must be all that there is.',
  ),
  reviewers: inRule(SHARED.reviewers),
  require: inRule(SHARED.require),
  fallback: inRule(SHARED.fallback),
  'exempt-authors': inRule(SHARED['exempt-authors']),
  'exempt-paths': inRule(SHARED['exempt-paths']),
  'carry-over': inRule(SHARED['carry-over']),
  deciders: inRule(SHARED.deciders),
  'author-may-clear': inRule(SHARED['author-may-clear']),
  'approval-decides': inRule(SHARED['approval-decides']),
  overriders: inRule(SHARED.overriders),
  preset: inRule(SHARED.preset),
  'block-on': inRule(SHARED['block-on']),
  'premerge-warnings': inRule(SHARED['premerge-warnings']),
  'skipped-files': inRule(SHARED['skipped-files']),
  'max-rounds': SHARED['max-rounds'],
  'ignore-bots': inRule(SHARED['ignore-bots']),
  'harmless-sections': inRule(SHARED['harmless-sections']),
});

export const FILE_ONLY = {
  extends: optional(
    repositoryName,
    'A repository whose settings file supplies each key that this one lacks.',
  ),
  rules: setting(
    z
      .array(RuleSchema, { error: 'It takes a list of rules, each after a dash.' })
      .max(MAX_RULES, `It takes at most ${MAX_RULES} rules.`),
    [],
    'Other settings for some branches, paths or authors.',
  ),
  'declared-reviewers': setting(
    z.record(z.string(), DeclarationSchema),
    {},
    'Reviewers that Interlock does not know, by name.',
  ),
};

export const Inputs = z.strictObject({ ...SHARED, ...INPUT_ONLY });
export const SettingsFileSchema = z.strictObject({ ...SHARED, ...FILE_ONLY });
export const Values = z.strictObject({ ...SHARED, ...INPUT_ONLY, ...FILE_ONLY });
export type Values = z.infer<typeof Values>;

/** What editors use to complete the settings file. */
export const jsonSchema = (): unknown => ({
  title: SETTINGS_FILE,
  ...z.toJSONSchema(SettingsFileSchema, { io: 'input' }),
});
