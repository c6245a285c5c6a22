// One pull request for each of several verdicts, for the summary's tests and its preview.
import { coderabbit, copilot } from '../support/bodies.js';
import {
  AUTHOR,
  CODERABBIT,
  COPILOT,
  MAINTAINER,
  OUTSIDER,
  pullRequest,
} from '../support/snapshots.js';

const COUPON = {
  title: 'Reject a coupon that has expired',
  detail:
    '`applyCoupon` never compares `expiresAt` with the time, so an old code still takes 20% off.',
  path: 'src/coupon.ts',
  line: 18,
};

function reviewed() {
  const pull = pullRequest();
  pull.review(
    CODERABBIT,
    coderabbit
      .review(pull, { actionable: 2, nitpicks: [COUPON] })
      .replace('🧹 Nitpick', '🟡 Minor'),
  );
  const rounding = pull.thread(CODERABBIT, coderabbit.inline(), { line: 42 });
  const naming = pull.thread(
    CODERABBIT,
    coderabbit.inline({ title: 'Name the tax rate', severity: 'Minor' }),
    { line: 7 },
  );
  pull.answer(naming, AUTHOR);
  return { pull, rounding };
}

export const EXAMPLES = {
  threads: () => reviewed().pull.judge(),
  hidden() {
    const { pull, rounding } = reviewed();
    pull.answer(rounding);
    pull.comment(OUTSIDER, '/interlock dismiss f-00000000 not needed');
    return pull.judge();
  },
  clean() {
    const { pull, rounding } = reviewed();
    pull.answer(rounding);
    pull.comment(
      MAINTAINER,
      `/interlock dismiss ${pull.judge().findings[0].id} The payment service checks expiry.`,
    );
    return pull.judge({ fallback: 'maintainer' });
  },
  pending: () => pullRequest().judge({ reviewers: 'coderabbit, copilot' }),
  quota() {
    const pull = pullRequest();
    pull.review(COPILOT, copilot.quota());
    return pull.judge({ reviewers: 'copilot', fallback: 'maintainer' });
  },
  unread() {
    const pull = pullRequest();
    pull.review(
      COPILOT,
      '<!-- ccr-overview-v3 -->\n\n### Review complete\n\nThe cart is emptied twice.',
    );
    return pull.judge({ reviewers: 'copilot' });
  },
  widespread() {
    const pull = pullRequest();
    pull.review(CODERABBIT, coderabbit.review(pull, { actionable: 5 }));
    for (const name of ['cart', 'coupon', 'tax', 'order', 'refund'])
      pull.thread(CODERABBIT, coderabbit.inline(), { path: `src/${name}.ts` });
    return pull.judge();
  },
};
