export const outputComposer = `These texts are too long for a review comment. Rewrite each, under its id, within its "max_words" and "max_characters".

Keep the claim, the condition under which it holds and the names from the code. Add nothing, and soften nothing.`;
