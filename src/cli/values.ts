import { InvalidArgumentError } from 'commander';

/** Commander would take an empty value, or the next flag, as the value. */
export function text(value: string): string {
  if (value.trim() === '' || /^--([a-z-]+)?$/.test(value))
    throw new InvalidArgumentError('It needs a value.');
  return value;
}

export const wholeNumber =
  (least: number) =>
  (value: string): number => {
    if (/^\d+$/.test(value) && Number(value) >= least) return Number(value);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };

export function seconds(value: string): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)([smh]?)$/.exec(value) ?? [];
  const total = Number(amount) * ({ m: 60, h: 3600 }[unit] ?? 1);
  if (total > 0) return total;
  throw new InvalidArgumentError('It must be a time above zero, such as 90 (seconds) or 10m.');
}

/** For a flag that takes commas and may be repeated. */
export const listOf =
  <T>(parse: (value: string) => T) =>
  (value: string, earlier: T[] = []): T[] => [
    ...earlier,
    ...value.split(',').map((item) => parse(item.trim())),
  ];
