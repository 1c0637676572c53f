// The pieces of the printed report.

/**
 * @param {string[]} headings
 * @param {(string | number)[][]} rows
 * @returns {string}
 */
export function table(headings, rows) {
  const [head, ...body] = [headings, ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return [head, `|${'---|'.repeat(headings.length)}`, ...body].join('\n');
}

/**
 * @param {number | null | undefined} value
 * @param {string} [unit] With any space before it.
 * @returns {string} To three significant digits or the whole number, or a dash if not measured.
 */
export function figure(value, unit = '') {
  if (!Number.isFinite(value)) return '–';
  return (value >= 100 ? Math.round(value).toLocaleString('en') : value.toPrecision(3)) + unit;
}

/**
 * @param {{target: import('./figures.js').Target | null, met: boolean | null}} judged
 * @param {string} unit
 * @returns {string}
 */
export function verdict({ target, met }, unit) {
  if (!target) return 'none';
  const bound = 'at_least' in target ? `≥ ${target.at_least}` : `≤ ${target.at_most}`;
  return `${bound}${unit}, ${met ? 'met' : '**missed**'}`;
}
