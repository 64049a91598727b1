/* tslint:disable */
/* eslint-disable */

export function simulate(scenario: any, policy: any, options: any, signal?: AbortSignal | null, on_progress?: Function | null): Promise<any>;

/**
 * The answer is the seed and a `Tuning`.
 */
export function tune(scenario: any, goals: any, search: any, policy: any, options: any, signal?: AbortSignal | null, on_progress?: Function | null): Promise<any>;
