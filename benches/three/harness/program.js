// How the benchmarks' programs end.

/** Ends the program with status 2, not 1. */
export class UsageError extends Error {}

/**
 * Runs `main` and always leaves through `process.exit`, whose handlers stop Xvfb and the browser.
 * @param {string} name Goes before an error's message.
 * @param {() => Promise<string>} main Gives what to print.
 * @returns {Promise<never>}
 */
export async function runProgram(name, main) {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
  try {
    const output = await main();
    // Exiting at once could cut short what goes into a pipe.
    await new Promise((resolve) => process.stdout.write(output, resolve));
    process.exit(0);
  } catch (error) {
    console.error(`${name}: ${error.message}`);
    process.exit(error instanceof UsageError || /^ERR_PARSE_ARGS/.test(error.code) ? 2 : 1);
  }
}

/**
 * @param {string} name The option's.
 * @param {string} text Its value.
 * @param {number} least
 * @param {number} most
 * @returns {number}
 */
export function wholeNumber(name, text, least, most) {
  const number = Number(text);
  if (Number.isInteger(number) && number >= least && number <= most) return number;
  throw new UsageError(`--${name} must be a whole number from ${least} to ${most}`);
}
