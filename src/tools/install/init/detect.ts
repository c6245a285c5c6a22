// Which reviewers to name, where the user named none.
import type { Activity } from '../../../core/gate/activity.js';
import type { SurveyedPull } from '../repository/survey.js';

export interface ChosenReviewers {
  regular: string[];
  /** Waiting for these would freeze the pull requests that they skip. */
  occasional: string[];
}

const hasReviewed = ({ onlyRefused }: Activity): boolean => !onlyRefused;

/** The one that came most often, or of equals most recently, and any that came whenever it did. */
export function chooseReviewers(
  pulls: readonly Pick<SurveyedPull, 'reviewers'>[],
): ChosenReviewers | undefined {
  let activities = pulls.map(({ reviewers }) => reviewers);
  // One that has only ever declined counts only if nobody has done more.
  if (activities.flat().some(hasReviewed))
    activities = activities.map((seen) => seen.filter(hasReviewed));
  const namesByPull = activities.map((seen) => seen.map(({ name }) => name));
  const listVisits = (name: string) => namesByPull.filter((seen) => seen.includes(name));

  const names = [...new Set(namesByPull.flat())];
  const [main] = names.sort((a, b) => listVisits(b).length - listVisits(a).length);
  if (main === undefined) return undefined;
  const regular = names.filter((name) => listVisits(main).every((seen) => seen.includes(name)));
  return { regular, occasional: names.filter((name) => !regular.includes(name)) };
}
