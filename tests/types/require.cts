import respite = require('respite');

export const result: Promise<number> = respite.retryWithBackoff(async () => 1);
// @ts-expect-error: the result is a number
export const wrong: Promise<string> = respite.retryWithBackoff(async () => 1);
