/* @ts-self-types="./respite.d.ts" */
import * as wasm from "./respite_bg.wasm";
import { __wbg_set_wasm } from "./respite_bg.js";

__wbg_set_wasm(wasm);

export {
    simulate, tune
} from "./respite_bg.js";
