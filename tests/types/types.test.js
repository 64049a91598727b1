import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { typeErrors } from '../support/types.js';

test('results are inferred and wrong options are refused, by import and by require', () => {
  assert.deepEqual(typeErrors(fileURLToPath(new URL('.', import.meta.url))), []);
});
