import { z } from 'zod';
import { choice, describe, optional, text, wholeNumber } from './values.js';

/** A reviewer described in the settings file. Its patterns are RE2 expressions that ignore case. */
export const DeclarationSchema = z
  .strictObject({
    writes: describe(
      choice(['review', 'comment', 'check-run', 'status']),
      'Where it states its result.',
    ),
    'account-id': optional(wholeNumber, "The numeric id of the bot's account."),
    'app-id': optional(wholeNumber, 'The id of the app that makes its check run.'),
    name: optional(text, 'The name of its check run, or the context of its status.'),
    only: optional(text, 'Matches the posts that are reviews. Its other posts are passed over.'),
    commit: optional(text, 'Captures the sha that a post is about, in one group.'),
    clean: optional(text, 'Matches when it has finished and found nothing.'),
    count: optional(
      text,
      'Matches when it has finished, and captures the number of findings in one group.',
    ),
    working: optional(text, 'Matches while it works.'),
    refusing: optional(text, 'Matches when it declines to review.'),
    request: optional(text, 'The comment that asks it for a review.'),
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
