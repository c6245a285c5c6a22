// Whether the branch requires the check, and accepts it from the account that publishes it.
import { joinWords } from '../../lib/text/words.js';
import { about, type Checkup } from './checkup.js';
import { usesWorkflowToken } from './permissions.js';
import type { Gate } from './workflows.js';

/** On github.com. */
export const ACTIONS_APP = 15368;

export interface RequiredCheck {
  name: string;
  /** Null where any source will do. */
  appId: number | null;
}

export interface Protection {
  branch: string;
  checks: RequiredCheck[];
  hasMergeQueue: boolean;
  /** The parts that could not be read, each with the reason. */
  unread: string[];
}

export function checkRequired(
  { branch, checks, unread }: Protection,
  checkName: string,
  gates: readonly Gate[],
): Checkup {
  const { fine, wrong, unchecked } = about('required');
  const names = checks.map(({ name }) => name);
  if (names.includes(checkName)) return fine(`${branch} requires \`${checkName}\`.`);
  if (unread.length)
    return unchecked(`Of the rules for ${branch}, ${joinWords(unread)} could not be read.`);
  const jobs = gates.map(({ job, jobId }) => job.name ?? jobId);
  const job = names.find((name) =>
    jobs.some((each) => name === each || name.endsWith(` / ${each}`)),
  );
  const near = names.find(
    (name) => name.toLowerCase().includes(checkName.toLowerCase()) || /interlock/i.test(name),
  );
  const mistaken = job ?? near;
  const instead = job
    ? `It requires the job \`${job}\`, which succeeds whatever the verdict.`
    : near && `It requires \`${near}\`.`;
  return wrong(
    [`${branch} does not require \`${checkName}\`.`, instead].filter(Boolean).join(' '),
    `In the branch's ruleset or protection rule, require the status check \`${checkName}\`${mistaken ? ` in place of \`${mistaken}\`` : ''}.`,
  );
}

export interface Publisher {
  gate: Gate | undefined;
  isEnterpriseServer: boolean;
  /** The app that published the check most recently. */
  seenAppId: number | undefined;
}

export function checkSource(
  { checks }: Protection,
  checkName: string,
  { gate, isEnterpriseServer, seenAppId }: Publisher,
): Checkup {
  const { fine, wrong, unchecked } = about('source');
  const rules = checks.filter(({ name }) => name === checkName);
  if (!rules.length) return unchecked('No rule that requires the check was found.');
  if (!gate) return unchecked('Without the workflow, nothing says who publishes the check.');
  const pinned = rules.flatMap(({ appId }) => appId ?? []);
  const isOwn = usesWorkflowToken(gate);
  const publisher = isOwn ? 'GitHub Actions' : 'your App';
  const fix = `Set the source of the required check \`${checkName}\` to ${publisher}.`;
  if (!pinned.length)
    return isOwn
      ? fine('The rule accepts the check from any source.')
      : wrong('The rule accepts the check from any source, so the App protects nothing.', fix);
  if (!isOwn && !isEnterpriseServer && pinned.includes(ACTIONS_APP))
    return wrong(
      'The rule accepts only GitHub Actions, and the workflow publishes with another token.',
      fix,
    );
  const expected = isOwn && !isEnterpriseServer ? ACTIONS_APP : seenAppId;
  if (expected === undefined)
    return unchecked(
      `The rule accepts only app ${pinned.join(', ')}, and no recent pull request shows who publishes the check.`,
    );
  const other = pinned.find((id) => id !== expected);
  return other === undefined
    ? fine(`The rule accepts the check from ${publisher}, which publishes it.`)
    : wrong(
        `The rule accepts only app ${other}, and the check comes from ${publisher} (app ${expected}).`,
        fix,
      );
}
