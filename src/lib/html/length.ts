/** A share of a chart's width or height, as an SVG length. */
export function toLength(fraction: number): string {
  return `${(fraction * 100).toFixed(2)}%`;
}
