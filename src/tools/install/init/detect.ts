// Which reviewers to name, where the user named none.
import { loadSettingsForEveryReviewer } from '../../../core/config/every-reviewer.js';
import type { SettingInputs } from '../../../core/config/settings.js';
import type { Activity } from '../../../core/gate/activity.js';
import type { GitHub } from '../../../github/client.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import { joinWords, plural } from '../../../lib/text/words.js';
import { type SurveyedPull, surveyPulls } from '../repository/survey.js';

const hasReviewed = ({ onlyRefused }: Activity): boolean => !onlyRefused;

/** Every reviewer that was seen. Where they do not all come to every pull request, waiting for all would freeze it. */
export function chooseReviewers(pulls: readonly SurveyedPull[]): SettingInputs | undefined {
  let byPull = pulls.map(({ reviewers }) => reviewers);
  // One that has only ever declined counts only if nobody has done more.
  if (byPull.flat().some(hasReviewed)) byPull = byPull.map((seen) => seen.filter(hasReviewed));

  const names = new Set(byPull.flat().map(({ name }) => name));
  if (names.size === 0) return undefined;
  const reviewers = [...names].join(', ');
  const takeTurns = byPull.some((seen) => seen.length > 0 && seen.length < names.size);
  return takeTurns ? { reviewers, require: 'any' } : { reviewers };
}

export async function detectReviewers(
  github: GitHub,
  fileText: string | null,
  onProgress: (status: string) => void,
): Promise<SettingInputs> {
  const settings = loadSettingsForEveryReviewer(fileText);
  const pulls = await surveyPulls(github, settings, onProgress);
  const chosen = chooseReviewers(pulls);
  if (chosen) return chosen;
  throw new UsageError(
    `No AI reviewer was found on the latest ${plural(pulls.length, 'pull request')}. Name yours with --reviewers: ${joinWords(settings.reviewers, 'or')}.`,
  );
}
