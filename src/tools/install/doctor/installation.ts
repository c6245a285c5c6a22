// Reads all that `doctor` looks at. The checks themselves do no I/O.
import { SettingsError } from '../../../core/config/error.js';
import { loadSettingsForEveryReviewer } from '../../../core/config/every-reviewer.js';
import { salvageSettings } from '../../../core/config/salvage.js';
import { MAINTAINER } from '../../../core/config/schema.js';
import {
  type SettingInputs,
  type Settings,
  tryLoadSettings,
} from '../../../core/config/settings.js';
import type { SettingsFile } from '../../../core/snapshot/schema.js';
import type { GitHub } from '../../../github/client.js';
import { GitHubFailure } from '../../../github/failure.js';
import { Organization } from '../../../github/read/organization.js';
import { remember } from '../../../lib/text/collections.js';
import { CalledWorkflows } from '../repository/called.js';
import {
  fetchSettingsFile,
  findFolders,
  readRepository,
  readWorkflows,
  readWorkflowState,
} from '../repository/files.js';
import {
  findEntry,
  findGates,
  type Gate,
  isExpression,
  readLiteralInputs,
} from '../repository/gates.js';
import { usesWorkflowToken } from '../repository/grants.js';
import { type Protection, readProtection } from '../repository/protection.js';
import { type SurveyedPull, surveyPulls } from '../repository/survey.js';
import {
  type ParsedWorkflows,
  parseWorkflows,
  type WorkflowFile,
} from '../repository/workflows.js';
import { listTeams } from './people.js';
import { listLiteralPaths } from './rules.js';

/** A read that failed is kept as its error, and never taken for an empty one. */
export interface Installation {
  files: WorkflowFile[] | GitHubFailure;
  /** The reusable workflows of other repositories that those call. */
  called: ParsedWorkflows;
  /** The state of each gate's workflow, by path, where GitHub told. */
  workflowStates: Record<string, string>;
  settingsFile: SettingsFile | GitHubFailure;
  /** Whether the repository that the settings extend is known to be private. */
  isSharedFilePrivate: boolean;
  /** The members of each team that the settings name. Null where the token sees no such team. */
  teams: Record<string, string[] | null | GitHubFailure>;
  /** The paths in rules that name a folder as if it were a file. */
  folders: string[];
  protection: Protection;
  pulls: SurveyedPull[] | GitHubFailure;
  isEnterpriseServer: boolean;
}

export interface ReadOptions {
  flagInputs: SettingInputs;
  orgToken: string | undefined;
  /** For one repository among many: pull requests are read only until they have shown what is needed. */
  savesQuota: boolean;
}

/** The step's inputs. A flag fills in one that the workflow leaves to an expression, or stands in for a missing workflow. */
export function resolveInputs(gate: Gate | undefined, flagInputs: SettingInputs): SettingInputs {
  if (!gate) return flagInputs;
  const filledIn = Object.entries(flagInputs).filter(([key]) => isExpression(gate.inputs[key]));
  return { ...readLiteralInputs(gate), ...Object.fromEntries(filledIn) };
}

/** Bad settings get their own line in the report, and must not stop the other reads. */
function loadReadableSettings(inputs: SettingInputs, file: SettingsFile): Settings {
  const settings = tryLoadSettings(inputs, file);
  if (!(settings instanceof SettingsError)) return settings;
  const withoutReviewers = tryLoadSettings({ ...inputs, reviewers: MAINTAINER }, file);
  if (!(withoutReviewers instanceof SettingsError)) return withoutReviewers;
  return { ...loadSettingsForEveryReviewer(file), ...salvageSettings(inputs, file) };
}

function hasSeenEnough(pulls: readonly SurveyedPull[], settings: Settings, gate: Gate): boolean {
  const reviews = pulls.flatMap(({ reviewers }) => reviewers).filter((each) => !each.onlyRefused);
  const seen = [MAINTAINER, ...reviews.map(({ name }) => name)];
  const knowsPublisher = usesWorkflowToken(gate) || pulls.some((pull) => pull.publisherAppId);
  return knowsPublisher && settings.reviewers.every((name) => seen.includes(name));
}

/** It remembers what repositories share: teams, the shared settings file and reusable workflows. */
export class InstallationReader {
  readonly #options: ReadOptions;
  readonly #organization: Organization;
  readonly #calledWorkflows: CalledWorkflows;
  readonly #isPublic = new Map<string, boolean>();

  constructor(github: GitHub, options: ReadOptions) {
    this.#options = options;
    this.#organization = new Organization(github, options.orgToken);
    this.#calledWorkflows = new CalledWorkflows(github);
  }

  async read(github: GitHub): Promise<Installation> {
    const { flagInputs } = this.#options;
    const { defaultBranch } = await readRepository(github);
    const { files, called, gates } = await this.#readGates(github);
    const settingsFile = await fetchSettingsFile(github, this.#organization).catch(
      this.#keepFailure,
    );
    const inputs = { ...resolveInputs(gates[0], flagInputs), ...flagInputs };
    const settings = loadReadableSettings(
      inputs,
      settingsFile instanceof Error ? null : settingsFile,
    );
    const folders = await findFolders(github, listLiteralPaths(settings)).catch(this.#keepFailure);
    return {
      files,
      called,
      workflowStates: await this.#readStates(github, gates),
      settingsFile,
      isSharedFilePrivate: await this.#isPrivate(github, settings.extends),
      teams: await this.#readTeams(settings),
      folders: folders instanceof Error ? [] : folders,
      protection: await readProtection(github, defaultBranch),
      pulls: await this.#survey(github, settings, gates[0]).catch(this.#keepFailure),
      isEnterpriseServer: github.connection.isEnterpriseServer ?? false,
    };
  }

  /** Among many repositories, a spent quota is for the caller to wait out. */
  readonly #keepFailure = (error: unknown): GitHubFailure => {
    if (!(error instanceof GitHubFailure)) throw error;
    if (error.kind === 'rate-limit' && this.#options.savesQuota) throw error;
    return error;
  };

  async #readGates(
    github: GitHub,
  ): Promise<Pick<Installation, 'files' | 'called'> & { gates: Gate[] }> {
    try {
      const files = await readWorkflows(github);
      const { workflows } = parseWorkflows(files);
      const called = await this.#calledWorkflows.read(workflows);
      return { files, called, gates: findGates(workflows, called.workflows) };
    } catch (error) {
      return { files: this.#keepFailure(error), called: parseWorkflows([]), gates: [] };
    }
  }

  async #readStates(github: GitHub, gates: readonly Gate[]): Promise<Record<string, string>> {
    const states: Record<string, string> = {};
    for (const path of new Set(gates.map((gate) => findEntry(gate).workflow.path))) {
      const state = await readWorkflowState(github, path).catch(this.#keepFailure);
      if (typeof state === 'string') states[path] = state;
    }
    return states;
  }

  async #isPrivate(github: GitHub, name: string | undefined): Promise<boolean> {
    if (name === undefined) return false;
    const [owner = '', repo = ''] = name.split('/');
    const readIsPublic = async () => {
      const repository = await readRepository(github.withRepository({ owner, repo }));
      return repository.isPublic;
    };
    const isPublic = await remember(this.#isPublic, name, readIsPublic).catch(this.#keepFailure);
    return isPublic === false;
  }

  async #readTeams(settings: Settings): Promise<Installation['teams']> {
    const teams: Installation['teams'] = {};
    for (const team of listTeams(settings)) {
      teams[team] = await this.#organization.readTeam(team).catch(this.#keepFailure);
    }
    return teams;
  }

  async #survey(
    github: GitHub,
    settings: Settings,
    gate: Gate | undefined,
  ): Promise<SurveyedPull[]> {
    const { savesQuota } = this.#options;
    if (savesQuota && !gate) return [];
    const pulls: SurveyedPull[] = [];
    for await (const pull of surveyPulls(github, settings, this.#organization)) {
      pulls.push(pull);
      if (savesQuota && gate && hasSeenEnough(pulls, settings, gate)) break;
    }
    return pulls;
  }
}
