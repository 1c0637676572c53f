// Summaries of lists of numbers.

/** @type {(values: number[]) => number} */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @type {(value: number) => number} */
export const toHundredths = (value) => Math.round(value * 100) / 100;

/**
 * @param {number[]} values
 * @returns {{p50: number, p99: number}} By nearest rank.
 */
export function percentiles(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const [p50, p99] = [0.5, 0.99].map((share) =>
    toHundredths(sorted[Math.ceil(share * sorted.length) - 1]),
  );
  return { p50, p99 };
}
