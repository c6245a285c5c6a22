export const findingRules = `How to report a finding:
- file and line: the path as the diff gives it, and the number printed beside the line. It must be a line marked "+", unless "cleanup" is true. For harm done by a removal, use the nearest added line.
- description: what goes wrong and when, in at most 35 words. No praise, no questions, no hedging.
- evidence: the offending lines, copied exactly, without numbers or marks, and nothing else. Code compares them with the file and discards the finding if they differ.
- suggestion: with suggestion_type "code", the text that replaces exactly that one line, indentation included, in at most 5 lines. Otherwise use "description" and say what to change in at most 25 words.
- severity: critical is severe data loss, an exploitable flaw or permanent damage. high means that a supported use breaks, corrupts data or hangs. medium is harm that is bounded and recoverable. low is less, and nit is the least. Give the reason in severityReason. Doubt lowers confidence, never severity.
- impact: the consequence, the path by which it is reached, the variants or configurations affected, and how one recovers.
- confidence: a whole number from 0 to 100.
- claim_type: code_logic if the code alone shows it, claude_md if it breaks a written rule of the project, and external_fact, deprecation or package_version if it rests on knowledge from outside the repository.

Leave out what a linter, formatter or compiler would catch, code whose warning is deliberately suppressed, matters of taste, and anything in "earlier_findings". Do not reverse earlier advice without new proof. If "dimensions" names subjects, the project wants each of them examined.

An empty list is a good answer when nothing is wrong. If you could not examine a file of your diff, name it in unread_files.`;
