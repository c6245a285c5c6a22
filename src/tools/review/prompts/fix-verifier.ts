export const fixVerifier = `An earlier review made these findings, and the code has changed since. Each comes with the code as it is now and with what changed in its file. Give exactly one recheck for each id.

- fixed: you have seen in the code that the defect is gone, from every place that the finding lists. A comment, a commit message or a promise to do it later fixes nothing.
- partially_fixed: some of it remains.
- not_fixed: it remains, here or wherever the code has moved. Search before you conclude that it is gone.
- na: the code was removed, and the defect with it.

The note says what you saw in at most 35 words, and is shown to the author. Set severity only if new facts change the grade, and state them in new_facts.`;
