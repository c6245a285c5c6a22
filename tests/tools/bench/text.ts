// Looks for a text that costs too much time or memory. Exits 1 if it finds one. FUZZ_SEED repeats a run.
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { MAX_BODY_LENGTH } from '../../../src/core/markup/nodes.js';
import { anyUnit, COSTLY_SHAPES, inflate } from '../../reviewers/support/costly.js';
import { readBody, replaceBody } from '../../reviewers/support/damage.js';
import { FIXTURES, VENDORS } from '../../reviewers/support/fixtures.js';
import { openPullRequest } from '../../reviewers/support/pull-request.js';
import { MAINTAINER } from '../../support/snapshots.js';

const BUDGET = { seconds: 2, megabytes: 300 };
const SUSPECTS_OF_EACH_KIND = 3;
const REVISIONS = 100;
const SUMMARY = '<!-- This is an auto-generated comment: summarize by coderabbit.ai -->\n\n';
// Leaves room for what is put in front of a text.
const LENGTH = MAX_BODY_LENGTH - SUMMARY.length - 10;

const numRuns = Number(process.env.TEXT_RUNS ?? 1000);
const seed = Number(process.env.FUZZ_SEED ?? Date.now() % 2 ** 31);

/** A trial puts one post on a pull request. */
function createTrial(name, vendor, post) {
  return { name, vendor, post };
}

function postHistory(pr, body) {
  const summary = pr.post('comment', SUMMARY);
  for (let revision = 1; revision < REVISIONS; revision += 1) {
    pr.edit(summary, `${SUMMARY}${revision}\n\n${body}`);
  }
}

function listShapeTrials([name, build]) {
  const trials = [
    createTrial(`${name}, in a command`, 'coderabbit', (pr) =>
      pr.comment(MAINTAINER, `/interlock\n\n${build(LENGTH)}`),
    ),
    createTrial(`${name}, in a thread`, 'coderabbit', (pr) => pr.post('thread', build(LENGTH))),
  ];
  for (const length of [1000, 30_000]) {
    const post = (pr) => postHistory(pr, build(length));
    trials.push(createTrial(`${name}, in ${REVISIONS} revisions of ${length}`, 'coderabbit', post));
  }
  for (const vendor of VENDORS) {
    for (const surface of ['review', 'comment']) {
      trials.push(
        createTrial(`${name}, in ${vendor}'s ${surface}`, vendor, (pr) =>
          pr.post(surface, build(LENGTH)),
        ),
      );
    }
  }
  return trials;
}

function listRandomTrials() {
  const anyGrowth = fc.record({
    fixture: fc.constantFrom(...FIXTURES),
    units: fc.array(anyUnit, { minLength: 1, maxLength: 2 }),
    perMille: fc.nat(1000),
    // A text just inside the limits costs more than one far past them.
    share: fc.constantFrom(1, 1 / 4, 1 / 16),
  });
  return fc.sample(fc.noBias(anyGrowth), { seed, numRuns }).map((growth) => {
    const { fixture, units, perMille, share } = growth;
    const name = `${JSON.stringify(units)} at ${perMille}‰ of ${fixture.vendor}/${fixture.file}, to ${share} of the limit`;
    return createTrial(name, fixture.vendor, (pr) => {
      const body = inflate(readBody(fixture), growth, LENGTH * share);
      if (body.includes('/interlock')) {
        pr.comment(MAINTAINER, body);
      } else {
        pr.post(fixture.surface, replaceBody(fixture, body));
      }
    });
  });
}

function measure({ vendor, post }) {
  const pr = openPullRequest(vendor);
  post(pr);
  const [cpuBefore, heapBefore] = [process.cpuUsage(), process.memoryUsage().heapUsed];
  pr.result();
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    seconds: (user + system) / 1e6,
    heapGrowth: process.memoryUsage().heapUsed - heapBefore,
    megabytes: process.resourceUsage().maxRSS / 1024,
  };
}

/** Peak memory is a whole process's, so each suspect gets a process of its own. */
function measureAlone(index) {
  const env = { ...process.env, FUZZ_SEED: String(seed) };
  const args = [...process.execArgv, process.argv[1], String(index)];
  return JSON.parse(execFileSync(process.execPath, args, { env, encoding: 'utf8' }));
}

function search(trials) {
  console.log(`Trying ${trials.length} texts, with seed ${seed}.`);
  const results = trials.map((trial, index) => {
    const result = { index, ...measure(trial) };
    if (result.seconds > BUDGET.seconds / 2) {
      console.log(`  slow: ${result.seconds.toFixed(2)} s  ${trial.name}`);
    }
    return result;
  });
  const listWorst = (key) =>
    results.toSorted((a, b) => b[key] - a[key]).slice(0, SUSPECTS_OF_EACH_KIND);

  console.log(`The costliest, each alone, against ${BUDGET.seconds} s and ${BUDGET.megabytes} MB:`);
  for (const { index } of new Set([...listWorst('seconds'), ...listWorst('heapGrowth')])) {
    const { seconds, megabytes } = measureAlone(index);
    const isOver = seconds > BUDGET.seconds || megabytes > BUDGET.megabytes;
    console.log(
      `  ${isOver ? 'OVER ' : ''}${seconds.toFixed(2)} s  ${Math.round(megabytes)} MB  ${trials[index].name}`,
    );
    if (isOver) {
      process.exitCode = 1;
    }
  }
}

const allTrials = Object.entries(COSTLY_SHAPES).flatMap(listShapeTrials).concat(listRandomTrials());
const [, , chosenIndex] = process.argv;
if (chosenIndex === undefined) {
  search(allTrials);
} else {
  console.log(JSON.stringify(measure(allTrials[Number(chosenIndex)])));
}
