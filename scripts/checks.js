// Runs a list of checks to its end, so that one failure does not hide the next.

/** Each check is a title and a function that throws to fail. Sets the process's exit code. */
export function runChecks(checks) {
  const lines = checks.map(([title, check]) => {
    console.log(`\n── ${title}`);
    const started = performance.now();
    let verdict = 'ok    ';
    try {
      check();
    } catch (error) {
      console.error(error.message);
      verdict = 'FAILED';
      process.exitCode = 1;
    }
    return `${verdict} ${title} (${Math.round((performance.now() - started) / 1000)} s)`;
  });
  console.log(`\n${lines.join('\n')}`);
}
