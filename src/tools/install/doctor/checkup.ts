/** What one check found. */
export type Diagnosis =
  | { state: 'fine'; detail: string }
  | { state: 'wrong'; detail: string; fix: string }
  | { state: 'unchecked'; detail: string };

/** One line of `interlock doctor`. */
export type Checkup = { check: string } & Diagnosis;

export const fine = (detail: string): Diagnosis => ({ state: 'fine', detail });
export const wrong = (detail: string, fix: string): Diagnosis => ({ state: 'wrong', detail, fix });
export const unchecked = (detail: string): Diagnosis => ({ state: 'unchecked', detail });
