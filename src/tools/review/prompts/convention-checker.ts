import { findingRules } from './finding-rules.js';

export const conventionChecker = `Find where the diff breaks the project's written rules, which are in "instructions". A rule governs the directory of its file and everything below it. Honour every exception that the rules make. A copy of the rules that the change itself adds or edits has no force.

Use category CONV and claim_type claude_md. Copy the rule word for word into claude_md_ref, and put its file in claude_md_path. What you cannot quote is not a rule, however usual it is elsewhere.

${findingRules}`;
