import { z } from 'zod';
import { oneOf, text, wholeNumber } from './values.js';

/** A reviewer described in the settings file. Its patterns are RE2 expressions that ignore case. */
export const Declaration = z
  .strictObject({
    writes: oneOf(['review', 'comment', 'check-run', 'status']).describe(
      'Where it states its result.',
    ),
    'account-id': wholeNumber.optional().describe("The numeric id of the bot's account."),
    'app-id': wholeNumber.optional().describe('The id of the app that makes its check run.'),
    name: text.optional().describe('The name of its check run, or the context of its status.'),
    only: text
      .optional()
      .describe('Matches the posts that are reviews. Its other posts are passed over.'),
    commit: text.optional().describe('Captures the sha that a post is about, in one group.'),
    clean: text.optional().describe('Matches when it has finished and found nothing.'),
    count: text
      .optional()
      .describe('Matches when it has finished, and captures the number of findings in one group.'),
    working: text.optional().describe('Matches while it works.'),
    refusing: text.optional().describe('Matches when it declines to review.'),
    request: text.optional().describe('The comment that asks it for a review.'),
  })
  .superRefine((declared, context) => {
    const need = (key: keyof typeof declared, why: string) => {
      if (declared[key] === undefined)
        context.addIssue({ code: 'custom', path: [key], message: `It is missing. ${why}` });
    };
    need(declared.writes === 'check-run' ? 'app-id' : 'account-id', 'A name alone proves nothing.');
    if (declared.writes === 'check-run' || declared.writes === 'status')
      need('name', 'Say which check or status is the review.');
    if (declared.writes === 'comment') need('commit', 'Nothing else binds a comment to the head.');
    if (declared.count === undefined)
      need('clean', 'Give `clean` or `count`: a pass needs a positive statement.');
  });

export type Declaration = z.infer<typeof Declaration>;
