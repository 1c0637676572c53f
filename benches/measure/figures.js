// Medians, and ratios held against targets.

/** @typedef {{at_least: number} | {at_most: number}} Target */

/**
 * @param {number[]} values
 * @returns {number}
 */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/**
 * @param {number} value
 * @param {Target | null} target
 * @returns {{target: Target | null, met: boolean | null}}
 */
export function judge(value, target) {
  if (!target) return { target, met: null };
  return { target, met: 'at_least' in target ? value >= target.at_least : value <= target.at_most };
}
