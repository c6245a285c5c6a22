// A review in free prose, from a bot that posts each finding as a thread.
import { listFolds } from '../../markup/walk.js';
import type { ParsedReview, Statement } from '../reviewer.js';
import { parseUnknownSection } from './sections.js';
import { NO_VERDICT } from './signals.js';

/** It is understood if it has threads to sum up, or says that it found nothing. Otherwise it holds whole. */
export function readProseReview(review: ParsedReview, saysClean: boolean): Statement {
  const { source, commit, root, threads = [] } = review;
  // Findings that could not be posted as threads go in a fold.
  const notes = listFolds(root).flatMap(parseUnknownSection);
  const isKnownLayout = saysClean || threads.length > 0;
  return { source, commit, signal: NO_VERDICT, notes, isKnownLayout };
}
