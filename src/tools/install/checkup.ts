/** One line of `interlock doctor`. */
export type Checkup = { check: string; detail: string } & (
  { state: 'fine' } | { state: 'wrong'; fix: string } | { state: 'unchecked' }
);

/** The three things that can be said about one check. */
export const about = (check: string) => ({
  fine: (detail: string): Checkup => ({ check, state: 'fine', detail }),
  wrong: (detail: string, fix: string): Checkup => ({ check, state: 'wrong', detail, fix }),
  unchecked: (detail: string): Checkup => ({ check, state: 'unchecked', detail }),
});
