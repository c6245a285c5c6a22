// Questions and answers on stdin and stdout, typed or piped in.
import { createInterface } from 'node:readline';

export interface Dialogue {
  say(text: string): void;
  /** Null once the input has ended. */
  ask(question: string): Promise<string | null>;
}

function say(text: string): void {
  process.stdout.write(`${text}\n`);
}

export async function runDialogue<T>(work: (dialogue: Dialogue) => Promise<T>): Promise<T> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // The iterator keeps answers that are piped in ahead of their questions; question() loses them.
  const answers = terminal[Symbol.asyncIterator]();
  let isClosed = false;
  terminal.on('close', () => {
    isClosed = true;
  });

  async function ask(question: string): Promise<string | null> {
    // A closed interface cannot prompt, and may still hold answers.
    if (isClosed) {
      process.stdout.write(question);
    } else {
      terminal.setPrompt(question);
      terminal.prompt();
    }
    const answer = await answers.next();
    // Only a terminal echoes the line break.
    if (!process.stdin.isTTY) say('');
    return answer.done ? null : answer.value;
  }

  try {
    return await work({ say, ask });
  } finally {
    terminal.close();
  }
}
