// A maintainer who does what the report says to do next, knowing nothing but its words.
import type { Life } from './life.js';

const MINUTE = 60_000;

async function answerRequest(life: Life, command: string) {
  life.requestReview('maintainer', command);
  await life.world.clock.sleep(MINUTE);
  life.startReview({ isFull: command.includes('full') });
  await life.world.clock.sleep(MINUTE);
  life.finishReview([]);
}

/** It never pushes. Where the report offers both a request and a command, `prefersCommand` chooses. */
export async function takeNextAction(life: Life, prefersCommand: boolean) {
  const { next, findings } = life.report;
  const request = /comment `(@coderabbitai (?:full )?review)`/i.exec(next)?.[1];
  const command = /\/interlock (dismiss|reviewed) (\S+) REASON$/.exec(next);
  const openThreads = life
    .listThreads()
    .filter(({ title }) =>
      findings.some((entry) => entry.state === 'open' && entry.title === title),
    );

  if (command && (prefersCommand || !request)) {
    const listed = findings.filter(({ id }) => command[2].includes(id));
    if (command[1] === 'dismiss') life.decide('dismiss', listed, 'maintainer');
    else life.standIn('maintainer');
  } else if (request) {
    await answerRequest(life, request);
  } else if (next.startsWith('Wait. The review is running') && life.isReviewing) {
    life.finishReview([]);
  } else if (next.startsWith('Wait.')) {
    await life.world.clock.sleep(20 * MINUTE);
  } else if (/^(Reply|Have a maintainer reply) in each thread/.test(next)) {
    for (const finding of openThreads) {
      life.reply(finding, 'maintainer');
      life.resolve(finding, 'maintainer');
    }
  } else {
    throw new Error(`Nobody could act on this: ${next}`);
  }
}
