import { Command } from 'commander';
import { register as registerAnswers } from './answer/command.js';
import { register as registerAudit } from './audit/command.js';
import { register as registerDoctor } from './doctor/command.js';
import { register as registerEval } from './eval/command.js';
import { register as registerInit } from './init/command.js';
import { register as registerPublish } from './publish/command.js';
import { register as registerRecheck } from './recheck/command.js';
import { register as registerReplay } from './replay/command.js';
import { register as registerReview } from './review/command.js';
import { EXAMPLE_REVIEWER, formatExamples } from './shared/help.js';
import { register as registerShow } from './show/command.js';
import { register as registerSnapshot } from './snapshot/command.js';
import { register as registerWait } from './wait/command.js';

const EXAMPLES = formatExamples(
  `wait 12 --reviewers ${EXAMPLE_REVIEWER}`,
  'show --json',
  'fixed f-5e6f7a8b',
  'dismiss f-1a2b3c4d -m "The caller checks it"',
  'recheck',
  'snapshot 12 --out pr-12.json',
  'replay pr-12.json --block-on high',
  'audit --since 30d',
  'init',
  'doctor',
  'review --base main --model-url http://localhost:8080/v1 --model my-model',
  'publish 12 --findings /tmp/findings.json --commit HEAD',
  'eval mine --since "2 years ago"',
);

const NOTES = `
\`interlock --version\` prints the version.
The token comes from GH_TOKEN, GITHUB_TOKEN or \`gh auth token\`.`;

export function createProgram(): Command {
  const program = new Command('interlock')
    .description('Hold a pull request until its AI reviewer has finished and been answered.')
    .addHelpText('after', EXAMPLES)
    .addHelpText('after', NOTES)
    .exitOverride();

  registerWait(program);
  registerShow(program);
  registerAnswers(program);
  registerRecheck(program);
  registerSnapshot(program);
  registerReplay(program);
  registerAudit(program);
  registerInit(program);
  registerDoctor(program);
  registerEval(program);
  registerReview(program);
  registerPublish(program);
  return program;
}
