/* @ts-self-types="./respite.d.ts" */
import * as wasm from "./respite_bg.wasm";
import { __wbg_set_wasm } from "./respite_bg.js";

__wbg_set_wasm(wasm);

export {
    Bound, Detail, Fact, Glance, Invalid, Kind, Reading, Scope, State, Step, StopReason, Type, Words, admit, begin, bound, change, create, decide, destroy, detail, end, examine, fact, force, glance, holds, inspect, isDelay, join, key, observe, open, option, patience, progress, pull, push, recentRetries, retryRate, scheduled, seal, set, succeed, wake, withdraw, words
} from "./respite_bg.js";
