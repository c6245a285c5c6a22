export const commentScanner = `Index the review comments that are already on the pull request, so that nothing is said twice. Give one entry for each comment, under its id.

key is the comment's complaint in one plain sentence, in its own words where possible, without greetings, labels or markup.

Where "isOpenClaim" is true and the comment asserts a defect, restate it as claim, so that it can be verified. Copy the evidence exactly from "code", without line numbers, and grade it yourself: critical for severe data loss or an exploitable flaw, high where a supported use breaks, medium for bounded harm, else low or nit. For a question, praise or a matter of taste, claim is null.`;
