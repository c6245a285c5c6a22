// Whether the reviewers that the settings name do come.
import { MAINTAINER } from '../../../core/config/schema.js';
import { joinWords, plural } from '../../../lib/text/words.js';
import type { SurveyedPull } from '../repository/survey.js';
import { type Diagnosis, fine, unchecked, wrong } from './checkup.js';
import type { Installation } from './installation.js';

function checkReviewer(
  name: string,
  configured: readonly string[],
  pulls: readonly SurveyedPull[],
): Diagnosis {
  if (name === MAINTAINER) return fine('A maintainer reviews, which needs no bot.');
  const sample = `the latest ${plural(pulls.length, 'pull request')}`;
  const activities = pulls.flatMap(({ reviewers }) => reviewers);
  const own = activities.filter((activity) => activity.name === name);
  const reviewed = own.filter(({ onlyRefused }) => !onlyRefused).length;
  if (reviewed > 0) return fine(`${name} was active on ${reviewed} of ${sample}.`);
  if (own.length > 0) {
    return wrong(
      `${name} has only declined to review in ${sample}.`,
      'Check its quota and its own settings.',
    );
  }

  const seen = new Set(activities.map((activity) => activity.name));
  const others = [...seen].filter((other) => !configured.includes(other));
  let fix = 'Install or enable it for this repository, or change `reviewers`';
  if (others.length > 0) fix += ` to ${joinWords(others, 'or')}`;
  return wrong(`${name} has not been active on ${sample}.`, `${fix}.`);
}

export function checkReviewers(
  configured: readonly string[] | undefined,
  pulls: Installation['pulls'],
): Diagnosis[] {
  if (!configured) {
    return [unchecked('It takes valid settings to know which reviewer to look for.')];
  }
  if (pulls instanceof Error) return [unchecked(pulls.message)];
  if (pulls.length === 0) return [unchecked('There is no pull request yet.')];
  return configured.map((name) => checkReviewer(name, configured, pulls));
}
