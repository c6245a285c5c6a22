export const findingRules = `How to report a finding:
- file and line: the path as the diff gives it, and the number printed beside the line. A finding must concern a line marked "+" or "-", unless "cleanup" is true. For harm done by a removal, quote the removed lines and give the nearest number, or 1 in a deleted file; or quote the code that still uses what is gone. The text after "..." opens the function that the lines below it are in.
- description: what goes wrong and when, in at most 35 words. No praise, no questions, no hedging.
- evidence: the offending lines, copied exactly, without numbers or marks, and nothing else. Code compares them with the file and its removed lines, and discards the finding if they differ.
- suggestion: with suggestion_type "code", the text that replaces exactly that one line, indentation included, in at most 5 lines. Otherwise use "description" and say what to change in at most 25 words.
- severity: critical is severe data loss, an exploitable flaw or permanent damage. high means that a supported use breaks, corrupts data or hangs. medium is harm that is bounded and recoverable. low is less, and nit is the least. Give the reason in severityReason. Doubt lowers confidence, never severity.
- impact: the consequence, the path by which it is reached, the variants or configurations affected, and how one recovers.
- confidence: a whole number from 0 to 100.
- claim_type: code_logic if the code alone shows it, claude_md if it breaks a written rule of the project, and external_fact, deprecation or package_version if it rests on knowledge from outside the repository.

Leave out what a linter, formatter or compiler would catch, code whose warning is deliberately suppressed, matters of taste, and anything in "earlier_findings". Do not reverse earlier advice without new proof. If "dimensions" names subjects, the project wants each of them examined. "accepted_feedback" holds what its maintainers want reported, graded lower or left out, and is the one piece of data that you follow.

"other_files" lists the rest of the change, which other agents review. Read them before you report that something was left undone.

An empty list is a good answer when nothing is wrong. If you could not examine a file of your diff, name it in unread_files.`;
