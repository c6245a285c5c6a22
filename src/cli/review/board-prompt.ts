import type { Dialogue } from '../../lib/terminal/dialogue.js';
import { UsageError } from '../../lib/terminal/exit.js';
import { escapeLog } from '../../lib/text/escape.js';
import { type BoardQuestion, chooseBoards } from '../../tools/review/evidence/boards.js';

// Asks at the terminal which boards may run the contributor's code.

const QUESTION = 'Which boards should be tested? Numbers or names, all or none: ';

function readChoice(answer: string, { offer, names }: BoardQuestion): string[] {
  const words = answer.split(/[\s,]+/).filter(Boolean);
  if (words.length === 0) throw new UsageError('There is no default. Type none to test no board.');
  const choice = [];
  for (const word of words) {
    const name = /^\d+$/.test(word) && !names.includes(word) ? names[Number(word) - 1] : word;
    if (name === undefined) throw new UsageError(`No board has the number ${word}.`);
    choice.push(/^(all|none)$/i.test(name) ? name.toLowerCase() : name);
  }
  return chooseBoards(choice, offer);
}

export async function promptForBoards(
  dialogue: Dialogue,
  question: BoardQuestion,
): Promise<string[]> {
  dialogue.say(question.lines.join('\n'));
  for (;;) {
    const answer = await dialogue.ask(QUESTION);
    if (answer === null) throw new UsageError('No boards were chosen, so nothing was reviewed.');
    try {
      return readChoice(answer, question);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      dialogue.say(escapeLog(error.message));
    }
  }
}
