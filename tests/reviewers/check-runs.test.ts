// Bugbot, Greptile and Claude, whose proof is a check run.
import { describe, expect, test } from '@jest/globals';
import { readingOf, threadReading } from './describe.js';
import { EARLIER, fold, HEAD, notesOf, resultOf, stage } from './fixtures.js';

async function besideCleanCheck(vendor, surface, body) {
  const { post, result } = await stage(vendor);
  post('check-clean.json');
  post(surface, body);
  return result();
}

describe('Bugbot', () => {
  test.each([
    [{ summary: 'Bugbot completed review - no issues found!' }, 'UNREAD format=check'],
    [{ summary: 'Step Result: Bugbot completed review - no issues found!' }, 'UNREAD format=check'],
    [{ summary: 'Result: Bugbot gave up - no issues found!' }, 'UNREAD format=check'],
    [
      { summary: 'Result: Bugbot completed review with no issues left to read' },
      'UNREAD format=check',
    ],
    [{ summary: 'Result: Bugbot completed review and found no bugs!' }, 'CLEAN'],
    [{ title: "Bugbot couldn't run" }, 'NOT_REVIEWED reason=failed'],
    [{ title: 'Cancelled' }, 'NOT_REVIEWED reason=failed'],
    [{ title: 'Not cancelled', summary: 'Why Bugbot is paused' }, 'UNREAD format=check'],
  ])('the check %j is %s', async (check, expected) => {
    expect(await resultOf('bugbot', 'check', check)).toBe(expected);
  });

  test.each([
    ['review', 'Bugbot reviewed your changes and found several problems.', 'UNREAD format=section'],
    [
      'review',
      'I saw that Bugbot reviewed your changes and found no issues!',
      'UNREAD format=section',
    ],
    ['review', 'It leaks. Stale Bugbot comment', 'UNREAD format=section'],
    ['review', '![Fix](s)', 'CLEAN'],
    [
      'review',
      `It leaks. Reviewed by Cursor Bugbot for commit ${EARLIER}`,
      'UNREAD format=section',
    ],
    ['review', '<!-- more_start -->\nIt leaks.\n<!-- more_end -->', 'UNREAD format=section'],
    ['approval', '<!-- BUGBOT_REVIEW -->\nIt leaks.', 'UNREAD format=section'],
  ])('beside a clean check, the %s %j is %s', async (surface, body, expected) => {
    expect(await besideCleanCheck('bugbot', surface, body)).toBe(expected);
  });

  test('a review belongs to the commit in its footer', async () => {
    const body = `Bugbot reviewed your changes and found 1 potential bug.\n\nReviewed by Cursor Bugbot for commit ${EARLIER}.`;
    expect(await besideCleanCheck('bugbot', 'review', body)).toBe('CLEAN');
  });

  test.each([
    '### It leaks\n\nClose it.\n\n**Low Severity**',
    '### It leaks\n\nNot Low Severity',
    '### It leaks\n\nLow Severity at best',
  ])('a severity elsewhere than under the title is none (%#)', async (body) => {
    expect(threadReading((await stage('bugbot')).reviewer, body)).toEqual({ title: 'It leaks' });
  });
});

describe('Greptile', () => {
  const BADGE = '<img alt="P1">';
  const link = (sha, line) => `<a href="https://x.test/blob/${sha}/a.ts#L${line}">▶</a>`;

  test.each([
    [{ summary: 'Greptile has reviewed the Pull Request. 1 file reviewed, no comments' }, 'CLEAN'],
    [{ summary: '1 file reviewed, 1 comment added' }, 'MISCOUNT claimed=1 counted=0'],
    [{ summary: 'Only 1 file reviewed, 0 comments added.' }, 'UNREAD format=check'],
    [{ summary: '1 file reviewed, 0 comments added so far' }, 'UNREAD format=check'],
    [{ conclusion: 'failure', summary: 'The score is low.' }, 'UNREAD format=check'],
  ])('the check %j is %s', async (check, expected) => {
    expect(await resultOf('greptile', 'check', check)).toBe(expected);
  });

  test.each([
    ['comment', '<!-- greptile_confidence_score:3 -->', 'RISK'],
    [
      'comment',
      '## Summary\n## Confidence Score: 3/5\n<!-- greptile_confidence_score:5 -->',
      'RISK',
    ],
    ['comment', '<!-- greptile_summary -->\n## Confidence Score: 5/5', 'UNREAD format=layout'],
    ['comment', `## Summary\n${BADGE} **It leaks**`, 'NITPICKS count=1'],
    ['comment', `## Findings\n${BADGE} **It leaks**\n\nClose it.`, 'NITPICKS count=1'],
    ['comment', `## Findings\n- It leaks\n  ${BADGE}`, 'NITPICKS count=1'],
    [
      'comment',
      '<!-- greptile_failed_comments -->\nIt leaks.\n<!-- /greptile_failed_comments -->',
      'NITPICKS count=1',
    ],
    ['comment', '<!-- greptile_failed_comments -->\n<!-- /greptile_failed_comments -->', 'CLEAN'],
    [
      'comment',
      '<!-- greptile_outside_diff -->\nNo findings outside the diff remain.\n\nBut this.',
      'NITPICKS count=1',
    ],
    ['comment', '<!-- greptile-status -->\nSkipped.\n\n## Confidence Score: 2/5', 'RISK'],
    ['comment', 'Thanks, that makes sense.\n\n## Tips\nAsk me anything.', 'CLEAN'],
    ['comment', '<!-- greptile_summary -->\n<!-- greptile_confidence_score:5 -->', 'CLEAN'],
    ['comment', '<!-- greptile_outside_diff -->\nIt leaks.', 'NITPICKS count=1'],
    ['comment', `## Confidence Score: 2/5\n[An older commit](/commit/${EARLIER})`, 'RISK'],
    ['comment', `## Summary\n- [An old thread](#discussion_r1)`, 'CLEAN'],
    ['review', 'It leaks.', 'UNREAD format=section'],
    ['review', 'It leaks. Last reviewed commit', 'UNREAD format=section'],
    ['review', '## Tips\nAsk me anything.', 'UNREAD format=section'],
  ])('beside a clean check, the %s %j is %s', async (surface, body, expected) => {
    expect(await besideCleanCheck('greptile', surface, body)).toBe(expected);
  });

  test('findings outside the diff at two commits are bound to neither', async () => {
    const scene = await stage('greptile');
    const items = [HEAD, EARLIER].map((sha, n) => `- ${BADGE} **Leak ${n}** ${link(sha, n + 1)}`);
    const posted = scene.post('comment', `<!-- greptile_outside_diff -->\n${items.join('\n')}`);
    expect(await readingOf(scene, posted)).toMatchObject([
      { commit: 'none', notes: [{ at: 'a.ts:1-1' }, { at: 'a.ts:2-2' }] },
    ]);
  });

  test('a hidden finding runs until the next path', async () => {
    const text = `1. \`a.ts\`, lines 3-4\n\n\`x\` leaks.\n\n**\`y\` too**\n\n\`z\`\n\n- So does w\n\n${BADGE}\n\n**\`b.ts\`**`;
    const notes = await notesOf('greptile', 'review', fold('Additional Comments', text));
    expect(notes.map(({ finding, at, severity }) => [finding, at, severity])).toEqual([
      ['x leaks.', 'a.ts:3-4', undefined],
      ['b.ts', 'b.ts', undefined],
    ]);
  });
});

describe('Claude', () => {
  const ZERO = '<!-- bughunter-severity: {"normal":0} -->';

  test.each([
    [ZERO, 'CLEAN'],
    [`${ZERO}\nA finding that quotes the tally.`, 'UNREAD format=check'],
    [`Quoted: ${ZERO}`, 'UNREAD format=check'],
    [`${ZERO} quoted`, 'UNREAD format=check'],
    ['<!-- bughunter-clean -->', 'UNREAD format=check'],
    ['<!-- bughunter-severity: {} -->', 'UNREAD format=check'],
    ['<!-- bughunter-severity: {"normal":1,"nit":-1} -->', 'UNREAD format=check'],
    ['<!-- bughunter-severity: {"normal":0,"blocker":2} -->', 'MISCOUNT claimed=2 counted=0'],
  ])('a check whose text is %j is %s', async (text, expected) => {
    expect(await resultOf('claude', 'check', { text })).toBe(expected);
  });

  test.each([
    ['review', 'Some bugs were found and not posted.', 'NITPICKS count=1'],
    ['review', '**Additional findings**', 'NITPICKS count=1'],
    ['review', 'There are no additional findings.', 'CLEAN'],
    ['comment', '### Additional findings\n- Free prose from a workflow', 'CLEAN'],
  ])('beside a clean check, the %s %j is %s', async (surface, body, expected) => {
    expect(await besideCleanCheck('claude', surface, body)).toBe(expected);
  });

  test('findings that were not posted have no severity unless they are optional', async () => {
    const [note] = await notesOf('claude', 'review', '3 bugs were found and not posted.');
    expect([note.count, note.severity]).toEqual([3, undefined]);
  });

  test.each([
    ['check-clean.json', '<!-- other -->\n<!-- bhrv:1 -->', { count: 0 }],
    ['check-clean.json', '<!-- other -->', undefined],
    ['check-findings.json', '<!-- bhrv:1 -->', undefined],
    ['check-running.json', '<!-- bhrv:1 -->', undefined],
  ])('beside %s, the prose of a review marked %j claims %j', async (check, marker, claim) => {
    const scene = await stage('claude');
    scene.post('check-findings.json');
    scene.post(check);
    const [said] = await readingOf(scene, scene.post('review', `Fine.\n\n${marker}`));
    expect(said.claim).toEqual(claim);
  });

  test('an empty thread has no title', async () => {
    expect(threadReading((await stage('claude')).reviewer, '')).toEqual({});
  });
});

test.each(['bugbot', 'greptile', 'claude'])(
  'a check that %s cannot read is shown in full',
  async (vendor) => {
    const { post, judge } = await stage(vendor);
    post('check', { title: 'Done', summary: 'It leaks.' });
    expect((await judge()).findings[0].quote).toContain('Done\nIt leaks.');
  },
);
