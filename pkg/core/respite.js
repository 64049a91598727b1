/* @ts-self-types="./respite.d.ts" */
import * as wasm from "./respite_bg.wasm";
import { __wbg_set_wasm } from "./respite_bg.js";

__wbg_set_wasm(wasm);

export {
    Bound, Detail, Fact, Glance, Invalid, Kind, QueueSetting, Reading, Scope, State, Step, StopReason, Type, Words, admit, adopt, begin, bound, change, confirm, create, decide, destroy, detail, end, examine, fact, force, glance, holds, inspect, isBlank, isDelay, join, key, label, mark, observe, open, option, patience, progress, pull, push, queueSetting, recentRetries, retryRate, scheduled, seal, set, skip, stream, succeed, suppose, wake, waveIn, waveOut, withdraw, words
} from "./respite_bg.js";
