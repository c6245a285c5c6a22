// Stops markdown-it as soon as it has done too much, which is long before it would return.
import type MarkdownIt from 'markdown-it';
import { MAX_PARTS } from './nodes.js';

type Parser = InstanceType<typeof MarkdownIt>;
type Env = Parameters<Parser['parse']>[1];

// Trying the rules at one place makes nothing, and a deep quote has them tried on each line at each level.
const PARTS_PER_ATTEMPT = 0.1;
// The blocks that ask of each further line whether it ends them.
const OPEN_BLOCKS = ['paragraph', 'reference', 'blockquote', 'list'];

export class TooManyPartsError extends Error {}

/** By the `env` of each parse. */
const spentParts = new WeakMap<Env, number>();

export function readSpentParts(env: Env): number {
  return spentParts.get(env) ?? 0;
}

function spend(env: Env, parts: number): void {
  const spent = readSpentParts(env) + parts;
  if (spent > MAX_PARTS) {
    throw new TooManyPartsError();
  }
  spentParts.set(env, spent);
}

/** As a rule, it never matches. */
export function countAttempt({ env }: { env: Env }): boolean {
  spend(env, PARTS_PER_ATTEMPT);
  return false;
}

/** A plugin. Every rule makes its tokens through its state's `push`. */
export function limitWork({ block, inline }: Parser): void {
  block.ruler.before('table', 'budget', countAttempt, { alt: OPEN_BLOCKS });
  inline.ruler.before('text', 'budget', countAttempt);
  block.State = class extends block.State {
    override push(...token: Parameters<InstanceType<typeof block.State>['push']>) {
      spend(this.env, 1);
      return super.push(...token);
    }
  };
  inline.State = class extends inline.State {
    override push(...token: Parameters<InstanceType<typeof inline.State>['push']>) {
      spend(this.env, 1);
      return super.push(...token);
    }
  };
}
