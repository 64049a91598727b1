// Prints the milliseconds that a new process takes to import a library and make one call.
const start = performance.now();
const library = await import(process.argv[2]);
const work = async () => 1;
if (library.retryWithBackoff) await library.retryWithBackoff(work);
else await library.retry(library.handleAll, { maxAttempts: 5 }).execute(work);
console.log(performance.now() - start);
