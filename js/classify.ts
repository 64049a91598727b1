import { isResponse } from './driver/bodies.js';
import { detail, examine } from './driver/facts.js';
import { Detail } from './engine/codes.js';
import { engine, kinds, requireEngine } from './engine/instance.js';
import { retrySettings } from './retry.js';
import type { Classification } from './types/events.js';

/** The built-in rule's view of an error or a response, for a retry loop that someone else owns. */
export function classify(errorOrResponse: unknown): Classification {
  requireEngine();
  examine(!isResponse(errorOrResponse), errorOrResponse);
  const call = engine.begin(retrySettings().ticket(), 0, 0, 0);
  engine.observe(call);
  const classification = {
    retry: !!detail(call, Detail.Retry),
    kind: kinds[engine.detail(call, Detail.Kind)],
    after: detail(call, Detail.After),
  };
  engine.end(call, 0);
  return classification;
}
