// The commands that did nothing, each with why, so that nobody waits on one.
import { MAINTAINER } from '../config/schema.js';
import { formatLogin } from '../snapshot/actors.js';
import { lastWriteTime, parseTime } from '../snapshot/timeline.js';
import type { IssuedCommand } from './commands/decisions.js';
import { resolveSha } from './facts/commits.js';
import type { Facts } from './facts/facts.js';
import type { Finding } from './findings/finding.js';

export interface RejectedCommand {
  by: string;
  url: string;
  why: string;
}

export function listRejectedCommands(
  issued: readonly IssuedCommand[],
  findings: readonly Finding[],
  heads: readonly string[],
  facts: Facts,
): RejectedCommand[] {
  const { reviewers, fallback } = facts.settings;
  const ids = new Set(findings.map(({ id }) => id));
  const mistakeIn = ({ command, post }: IssuedCommand): string | undefined => {
    // An older command was about an older commit, whose holds have gone with it.
    if (parseTime(post.at) < facts.headArrivedAt) return undefined;
    if (command.verb === 'dismiss') {
      const unknown = command.ids.filter((id) => !ids.has(id));
      return unknown.length ? `Unknown id: ${unknown.join(', ')}.` : undefined;
    }
    if (command.verb !== 'reviewed') return undefined;
    if (![...reviewers, ...fallback].includes(MAINTAINER))
      return 'It counts only where `reviewers` or `fallback` names maintainer.';
    return heads.includes(resolveSha(command.sha, lastWriteTime(post), facts))
      ? undefined
      : `${command.sha} is not the head commit.`;
  };
  return issued.flatMap((entry) => {
    const why = entry.objection ?? mistakeIn(entry);
    return why ? [{ by: formatLogin(entry.post.author), url: entry.post.url, why }] : [];
  });
}
