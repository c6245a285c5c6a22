import type { Dialogue } from '../../lib/terminal/dialogue.js';

/** Asks until the answer is a choice, or the start of one. The end of the input is "quit". */
export async function askForChoice<Choice extends string>(
  question: string,
  choices: readonly Choice[],
  dialogue: Dialogue,
): Promise<Choice | 'quit'> {
  const menu = choices.map((choice) => `[${choice.charAt(0)}]${choice.slice(1)}`).join(', ');
  for (;;) {
    const answer = await dialogue.ask(`\n${question}\n${menu}: `);
    if (answer === null) return 'quit';
    const word = answer.trim().toLowerCase();
    const choice = choices.find((each) => word !== '' && each.startsWith(word));
    if (choice) return choice;
  }
}
