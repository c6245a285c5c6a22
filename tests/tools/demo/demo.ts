// One pull request's life, judged by the bundled Action against a GitHub on loopback.
import { coderabbit } from '../../support/bodies.js';
import { events, type WorkflowEvent } from '../../support/events.js';
import { AUTHOR, CODERABBIT, startGitHub } from '../../support/github/index.js';
import { runAction } from '../../support/runner.js';
import { reviewClean, startReview } from '../../support/scenes.js';
import { showChapter, showCheck } from './screen.js';

const cart = (body: string) => `export function total(prices: number[]): number {\n${body}\n}\n`;

const github = await startGitHub();
const pull = github.repo.openPull({
  files: { 'src/cart.ts': cart('  const x = prices.reduce((a, b) => a + b);\n  return x;') },
});

/** Runs the Action, shows the check that it published, and stops the demo on a surprise. */
async function gate(event: WorkflowEvent, expected: string) {
  const inputs = { reviewers: 'coderabbit', fallback: 'maintainer', timeout: 0, settle: 0 };
  const { outputs, log } = await runAction(github, { event, inputs });
  if (outputs.verdict !== expected) throw new Error(`Expected ${expected}. The log:\n${log}`);
  showCheck(github.repo.checks.required(pull.head).run!, outputs.result);
}

try {
  showChapter(
    'A pull request opens',
    'CodeRabbit has started. Until it finishes, nothing is known.',
  );
  startReview(pull);
  await gate(events.pullRequest(pull, 'opened'), 'PENDING');

  showChapter(
    'The review looks clean, and is not',
    'It says "Actionable comments posted: 0". A finding sits in a collapsed section.',
  );
  const nitpick = {
    title: 'Name the sum for what it is',
    detail: '`x` says nothing about what it holds.',
    line: 2,
  };
  pull.comments[0].edit(coderabbit.walkthrough());
  const first = pull.review(CODERABBIT, coderabbit.review(pull, { nitpicks: [nitpick] }));
  await gate(events.review(first), 'NITPICKS');

  showChapter(
    'A push draws a thread',
    'The author renames the variable, which clears that finding. The new review finds a bug.',
  );
  pull.push({
    'src/cart.ts': cart('  const sum = prices.reduce((a, b) => a + b);\n  return sum;'),
  });
  const second = pull.review(CODERABBIT, coderabbit.review(pull, { actionable: 1 }));
  const bug = { title: 'An empty cart throws', detail: '`reduce` has no initial value.' };
  const thread = second.thread(coderabbit.inline(bug), { line: 2 });
  await gate(events.review(second), 'SUGGESTIONS');

  showChapter(
    'The fix is pushed',
    'The author replies and resolves the thread, but nobody has reviewed the new commit.',
  );
  pull.push({ 'src/cart.ts': cart('  return prices.reduce((a, b) => a + b, 0);') });
  thread.reply(AUTHOR, 'The sum now starts from zero.').resolve(AUTHOR);
  await gate(events.pullRequest(pull), 'PENDING');

  showChapter('The reviewer finishes the fix', 'It names this commit, and nothing is left open.');
  await gate(events.comment(reviewClean(pull), 'edited'), 'CLEAN');
} finally {
  await github.close();
}
