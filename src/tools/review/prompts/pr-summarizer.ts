export const prSummarizer = `Summarise the change for the agents who will review it. You get the author's account of it, the list of changed files and the start of the diff.

State its intent in a sentence or two, and its scope: the parts of the system that it touches, including any that the author does not mention. Rate its risk, and say where a defect would do most harm. Do not review it, and do not repeat claims that it is safe, tested or approved.`;
