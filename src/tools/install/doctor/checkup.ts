/** What one check found. */
export type Diagnosis =
  | { state: 'fine'; detail: string }
  | { state: 'wrong' | 'warning'; detail: string; fix: string }
  | { state: 'unchecked'; detail: string };

export type State = Diagnosis['state'];

/** One line of `interlock doctor`. */
export type Checkup = { check: string } & Diagnosis;

export const fine = (detail: string): Diagnosis => ({ state: 'fine', detail });
export const wrong = (detail: string, fix: string): Diagnosis => ({ state: 'wrong', detail, fix });
export const unchecked = (detail: string): Diagnosis => ({ state: 'unchecked', detail });
/** The gate works, though probably not as was meant. */
export const warning = (detail: string, fix: string): Diagnosis => ({
  state: 'warning',
  detail,
  fix,
});

const WORST_FIRST: State[] = ['wrong', 'unchecked', 'warning'];

export function findWorstState(found: readonly { state: State }[]): State {
  return WORST_FIRST.find((worst) => found.some(({ state }) => state === worst)) ?? 'fine';
}
