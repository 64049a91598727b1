function instantiate(info) {
  var bufferView;
  var base64ReverseLookup = new Uint8Array(123/*'z'+1*/);
  for (var i = 25; i >= 0; --i) {
    base64ReverseLookup[48+i] = 52+i; // '0-9'
    base64ReverseLookup[65+i] = i; // 'A-Z'
    base64ReverseLookup[97+i] = 26+i; // 'a-z'
  }
  base64ReverseLookup[43] = 62; // '+'
  base64ReverseLookup[47] = 63; // '/'
  /** @noinline Inlining this function would mean expanding the base64 string 4x times in the source code, which Closure seems to be happy to do. */
  function base64DecodeToExistingUint8Array(uint8Array, offset, b64) {
    var b1, b2, i = 0, j = offset, bLength = b64.length, end = offset + (bLength*3>>2) - (b64[bLength-2] == '=') - (b64[bLength-1] == '=');
    for (; i < bLength; i += 4) {
      b1 = base64ReverseLookup[b64.charCodeAt(i+1)];
      b2 = base64ReverseLookup[b64.charCodeAt(i+2)];
      uint8Array[j++] = base64ReverseLookup[b64.charCodeAt(i)] << 2 | b1 >> 4;
      if (j < end) uint8Array[j++] = b1 << 4 | b2 >> 2;
      if (j < end) uint8Array[j++] = b2 << 6 | base64ReverseLookup[b64.charCodeAt(i+3)];
    }
    return uint8Array;
  }
function initActiveSegments(imports) {
  base64DecodeToExistingUint8Array(bufferView, 32768, "c3JjL3NoYXJlZC9wYXJ0LnJzAHNyYy9iaW5kaW5ncy9wYXJ0cy5ycwBzcmMvZW5naW5lL2FkbWlzc2lvbi5ycwBzcmMvZW5naW5lL2xpbmUucnMAc3JjL3NoYXJlZC9oZWRnZS5ycwBzcmMvZW5naW5lL21vZC5ycwAAAFSAAAATAAAAKQAAABAAAABUgAAAEwAAACkAAAAnAAAAAAECAwQFaWRlbXBvdGVudF92aW9sYXRpb25zdGF0ZV9tYWNoaW5lX3Zpb2xhdGlvbmV4dGVybmFsX3VuYXZhaWxhYmxlAAAAQYAAABIAAAAVAAAAMAAAAEGAAAASAAAAGgAAACIAAABBgAAAEgAAADsAAAA6AAAAQYAAABIAAAA7AAAADQAAAEGAAAASAAAAMAAAADcAAABBgAAAEgAAAAsAAAAnAAAAQYAAABIAAAAMAAAAHgAAAGiAAAARAAAAuwAAABcAAABogAAAEQAAAH8AAAAOAAAAaIAAABEAAADaAAAAGAAAAGiAAAARAAAArAAAABcAAABogAAAEQAAAMcAAAAtAAAAaIAAABEAAADNAAAAIgAAACmAAAAXAAAA1wAAAEAAAAApgAAAFwAAANgAAAAhAAAAKYAAABcAAABrAAAAIAAAACmAAAAXAAAAbAAAAB8AAAApgAAAFwAAAIQAAAAfAAAAKYAAABcAAACWAAAAMgAAACmAAAAXAAAAXwAAACYAAAApgAAAFwAAAJ0AAAATAAAAKYAAABcAAACdAAAAHwAAACmAAAAXAAAApgAAACYAAAApgAAAFwAAACYAAAAiAAAAAAAAABAAAAAEAAAAAQAAAAIAAAAAAAAACAAAAAQAAAADAAAABAAAAACAAAASAAAAnwAAAB8AAAAAgAAAEgAAALUAAAA5AAAAAIAAABIAAAC2AAAAFAAAAACAAAASAAAAuwAAACwAAAAAgAAAEgAAALsAAAAlAAAAAIAAABIAAACUAAAADgAAAACAAAASAAAAkgAAADwAAAAAgAAAEgAAAIAAAAAuAAAAAIAAABIAAACKAAAANAAAAACAAAASAAAA+gAAABsAAAAAAQIDBAUGAAECAwQFBgcILwAAAAAAAACQAAAACAAAAAUAAAAGAAAABwAAAAgAAAAJAAAACgAAAAsAAAAMAAAADQAAAA4AAAAPAAAAAAAAACAAAAAIAAAAEAAAABEAAAASAAAAEwAAABQAAAAVAAAACwAAABYAAAAXAAAAGAAAAA8AAAAZAAAAUAAAAAgAAAAaAAAAGwAAABwAAAAdAAAAFAAAABUAAAALAAAAHgAAAB8AAAAYAAAADwAAACAAAAB4AAAACAAAAAUAAAAhAAAAIgAAACMAAAAUAAAAFQAAACQAAAAlAAAAFwAAABgAAAAmAAAAAAAAAGgAAAAIAAAABQAAACEAAAAnAAAAKAAAABQAAAAVAAAAKQAAACoAAAAXAAAAGAAAAA8AAAByZXRyaWVzfHJldHJ5fGxpbWl0fG1heEF0dGVtcHRzfG1pblRpbWVvdXR8aW5pdGlhbERlbGF5fHJldHJ5RGVsYXl8ZGVsYXl8bWF4VGltZW91dHxiYWNrb2ZmTGltaXR8cmFuZG9taXplfG1heFJldHJ5VGltZXx0aW1lb3V0fHNob3VsZFJldHJ5fHJldHJ5Q29uZGl0aW9ufG9uRmFpbGVkQXR0ZW1wdHxzdGF0dXNDb2Rlc3xtZXRob2RzfGhhbGZPcGVuQWZ0ZXJ8AAAAAAEBAQEDAwUHCCYmKQ4NFQAAAAAAACRAAAAJ");
  base64DecodeToExistingUint8Array(bufferView, 34126, "WUABAAk=");
  base64DecodeToExistingUint8Array(bufferView, 34142, "CEACAAkAAAAAAAEAAQABAAEAAQABAAEAAQABADIAAwAgACAADAAOABAAMAAAAkABgwCTAAgECAgIECgg");
  base64DecodeToExistingUint8Array(bufferView, 34220, "AQAAAAEAAgAAAAAAAAAQ");
  base64DecodeToExistingUint8Array(bufferView, 34251, "IAABAgMEBgcICQEFCgsLCwsLCwsLCwsLCwtleHBvbmVudGlhbHxsaW5lYXJ8Y29uc3RhbnR8Zmlib25hY2NpZnVsbHxlcXVhbHxkZWNvcnJlbGF0ZWR8bm9uZWEgbnVtYmVyLCAwIG9yIG1vcmV8YSBmaW5pdGUgbnVtYmVyLCAwIG9yIG1vcmV8YSBudW1iZXIgYWJvdmUgMHxhIGZpbml0ZSBudW1iZXIgYWJvdmUgMHxhIGZpbml0ZSBudW1iZXIsIDEgb3IgbW9yZXxhIG51bWJlciBhYm92ZSAwLCB1cCB0byAxfGEgd2hvbGUgbnVtYmVyLCAwIG9yIG1vcmV8YSB3aG9sZSBudW1iZXIsIDEgb3IgbW9yZXxhIHdob2xlIG51bWJlcnxleHBvbmVudGlhbCwgbGluZWFyLCBjb25zdGFudCwgZmlib25hY2NpLCBhIGZ1bmN0aW9uIG9yIGEgbGlzdCBvZiAxIHRvIDEwMDAgZGVsYXlzfGZ1bGwsIGVxdWFsLCBkZWNvcnJlbGF0ZWQsIG5vbmUgb3IgYSBudW1iZXIgZnJvbSAwIHRvIDF8YSBsaXN0IG9mIHVwIHRvIDEwMDAgc3RhdHVzZXN8YSBsaXN0IG9mIHVwIHRvIDEwMDAgc3RyaW5nc3xhIGJvb2xlYW58YSBib29sZWFuIG9yIGEgc3RyaW5nfGEgZnVuY3Rpb258YSBmdW5jdGlvbiBvciBhIGxpc3Qgb2YgdGhlbXxhbiBvYmplY3R8YW4gQWJvcnRTaWduYWx8YSBzdHJpbmcgb3IgYSBudW1iZXJ8YSBzdHJpbmcsIGEgbnVtYmVyIG9yIGEgZnVuY3Rpb258YSBjaXJjdWl0QnJlYWtlcigpfGEgcmV0cnlCdWRnZXQoKXxhIHBhY2VyKCkgb3IgZmFsc2V8YSByYXRlTGltaXRlcigpIG9yIGEgbGlzdCBvZiB0aGVtfAABAgMEBQYHCAkKCwwNDg==");
  base64DecodeToExistingUint8Array(bufferView, 35022, "8D8=");
  base64DecodeToExistingUint8Array(bufferView, 35033, "AQIAAQIDBAUGBwAHAAcABwAHAAcABwADAAMAAwADAAMAAwADAAIAAgB4AJgACAAIAAgACAAIAAgACAAIAJAAkABAAEAAQABAAEAAQAAgAIAAgAADAAMAAwADAAMAAwADAAMAAwCDAHgAAwADAAMAAwADAAMAAQACAAIAAgACAAYBBAAJCggAAAAADQEMCwcDBQcCBwEBBwMBAQIDAwcGDQEBBRINEBARDw8PDw8PDw8VFhcYExQPDg9tYXhSZXRyaWVzfGJhc2VEZWxheXxmYWN0b3J8bWF4RGVsYXl8YmFja29mZnxqaXR0ZXJ8c2VlZHxyZXRyeVdpbmRvd3xhdHRlbXB0VGltZW91dHx0b3RhbFRpbWVvdXR8bWF4UmV0cnlBZnRlcnxpZGVtcG90ZW50fGNvc3R8aWRlbXBvdGVudE1ldGhvZHN8cmV0cnlTdGF0dXNlc3xtYXhLZXlzfHdpbmRvd3xmYWlsdXJlUmF0ZXxtaW5pbXVtQ2FsbHN8c2xvd0NhbGx8Y29uc2VjdXRpdmVGYWlsdXJlc3xvcGVuRm9yfG1heE9wZW5Gb3J8cHJvYmVzfHByb2JlVGltZW91dHxyYXRpb3xmbG9vcnxsaW1pdHxpbnRlcnZhbHxidXJzdHxjb25jdXJyZW5jeXxtYXhRdWV1ZXxpZ25vcmVDb3N0fG1heEhvbGR8ZGVsYXl8cXVhbnRpbGV8c2lnbmFsfHVucmVmfHJldHJ5T25FcnJvcnxyZXRyeU9uUmVzdWx0fHBlcktpbmR8b25SZXRyeXxvblN1Y2Nlc3N8b25HaXZlVXB8b25Ib2xkfG9uRGlzY2FyZHxvbkNoYW5nZXxmYWxsYmFja3xvYnNlcnZlcnxicmVha2VyfGJ1ZGdldHxwYWNlcnxsaW1pdGVyfGtleXxrZXl8ZmV0Y2h8aWRlbXBvdGVuY3lLZXl8YmVmb3JlQXR0ZW1wdHwAAQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyAhIiMkJSYnKCkqKywtLi8wMTIzNDU2Nzg5AAAAAAAAAAAUQAAAAAAAQI9AAAAAAAAAAEAAAAAAAEzdQA==");
  base64DecodeToExistingUint8Array(bufferView, 35878, "8H8AAAAAAADwfwAAAAAAAPB/AAAAAAAA8H8AAAAAAEztQAAAAAAAAPB/AAAAAAAA8D8AAAAAAADwfwAAAAAAAPB/AAAAAACIw0AAAAAAAIjDQAAAAAAAAOA/AAAAAAAAJEAAAAAAAADwfwAAAAAAAPB/AAAAAACIs0AAAAAAAEztQAAAAAAAAPA/AAAAAACIw0CamZmZmZm5PwAAAAAAACRAAAAAAAAA8H8AAAAAAECPQAAAAAAAAPB/AAAAAAAA8H8AAAAAAIjDQA==");
  base64DecodeToExistingUint8Array(bufferView, 36093, "TO1AAAAAAAAA8H9mZmZmZmbuP2J1cnN0IGFuZCBpbnRlcnZhbCBuZWVkIGEgbGltaXRyZXRyeXxyYXRlbGltaXR8cmF0ZS1saW1pdHxeZGF0ZSR8XmFnZSQAABOAAAAVAAAAHgAAAA8AAAATgAAAFQAAACYAAAAPAAAAbmV0d29ya3x0aW1lb3V0fHRocm90dGxlZHx1bmF2YWlsYWJsZXxzZXJ2ZXJ8dW5rbm93bnxyZWplY3RlZHxwZXJtYW5lbnR8Y2FuY2VsbGVkbm90UmV0cnlhYmxlfHVuc2FmZXxib2R5Q29uc3VtZWR8bWF4UmV0cmllc3xyZXRyeVdpbmRvd3x0b3RhbFRpbWVvdXR8bWF4UmV0cnlBZnRlcnxidWRnZXR8Y2lyY3VpdE9wZW58cXVldWVGdWxsfGNvc3RUb29IaWdofHBhY2VyfGFib3J0ZWR8aG9va0ZhaWxlZGlkbGV8Y2xvc2VkfGhhbGYtb3BlbnxvcGVufGF2YWlsYWJsZXxleGhhdXN0ZWR8bGltaXRpbmd8cGF1c2VkfHBhY2luZwABAgMEBQYHCAkKCwwNDg8QERITXmdtdCR8XnV0YyR8XnV0JHxeeiRqYW5mZWJtYXJhcHJtYXlqdW5qdWxhdWdzZXBvY3Rub3ZkZWNeZWNvbm5yZWZ1c2VkJHxeZW5vdGZvdW5kJHxeZWFpX2FnYWluJHxedW5kX2Vycl9jb25uZWN0X3RpbWVvdXQkfGNlcnRffF9jZXJ0JF5jb25uZWN0IGV8YmVmb3JlIHNlY3VyZSB0bHNpbnN1ZmZpY2llbnRfcXVvdGF8Y3JlZGl0X2JhbGFuY2VfZXhoYXVzdGVkfF91c2FnZV9saW1pdF9leGNlZWRlZHxfc3BlbmRfbGltaXRfXjIyfF4yM3xeMjh8XjQyaW5zdWZmaWNpZW50X3F1b3RhfGNyZWRpdF9iYWxhbmNlX2V4aGF1c3RlZHxfdXNhZ2VfbGltaXRfZXhjZWVkZWR8X3NwZW5kX2xpbWl0Xwp0aHJvdHRsfF5zbG93ZG93biR8XnRvb21hbnlyZXF1ZXN0c3xecmVxdWVzdGxpbWl0ZXhjZWVkZWR8XnByb3Zpc2lvbmVkdGhyb3VnaHB1dGV4Y2VlZGVkCnRpbWVkb3V0fHRpbWVvdXQkfHRpbWVvdXRlcnJvciR8XmVjb25uYWJvcnRlZCQKY2VydF98X2NlcnQkfF51bmFibGVfdG9ffF5pbnZhbGlkX2NhJHxpbnZhbGlkX3VybHxpbnZhbGlkX2FyZyR8cmVkaXJlY3RzJApeZWNvbm58XmVwaXBlJHxeZW5vdGZvdW5kJHxeZWFpX3xeZW5ldHxeZWhvc3R8XmVycl9uZXR3b3JrJHxzb2NrZXQkfF5jb25uZWN0aW9ufF51bmtub3duX2NlcnQKXmFib3J0ZXJyb3IkfF5hYm9ydF9lcnIkfF5lcnJfY2FuY2VsZWQkfF5jYW5jZWxlcnJvciR8XmFwaXVzZXJhYm9ydGVycm9yJApedHlwZWVycm9yJHxecmVmZXJlbmNlZXJyb3IkCl40MDAwMSR8XjQwcDAxJGluc3VmZmljaWVudF9xdW90YXxjcmVkaXRfYmFsYW5jZV9leGhhdXN0ZWR8X3VzYWdlX2xpbWl0X2V4Y2VlZGVkfF9zcGVuZF9saW1pdF8KCl5yZXF1ZXN0IHRpbWVkIG91dApjZXJ0aWZpY2F0ZSBleHBpcmVkfGNlcnRpZmljYXRlIGhhcyBleHBpcmVkfHNpZ25lZCBjZXJ0aWZpY2F0ZXxwZWVyIGNlcnRpZmljYXRlfHVua25vd25pc3N1ZXJ8bm90IHZhbGlkIGZvciBuYW1lfF5pbnZhbGlkIHVybHxeZmFpbGVkIHRvIHBhcnNlIHVybHxyZWRpcmVjdCBjb3VudHxvZiByZWRpcmVjdHN8bWFueSByZWRpcmVjdHN8XnVuZXhwZWN0ZWQgcmVkaXJlY3R8XmJhZCBwb3J0fF51bmtub3duIHNjaGVtZQpeZmV0Y2ggZmFpbGVkfF50ZXJtaW5hdGVkJHxeZmFpbGVkIHRvIGZldGNofF5uZXR3b3JrIGVycm9yfF5uZXR3b3JrZXJyb3J8XmVycm9yIGluIGlucHV0IHN0cmVhbXxeZXJyb3IgaW4gYm9keSBzdHJlYW18XmNvbnRlbnQtbGVuZ3RoIGhlYWRlciBvZiBuZXR3b3JrfF5sb2FkIGZhaWxlZHxpbnRlcm5ldCBjb25uZWN0aW9ufF5lcnJvciBzZW5kaW5nIHJlcXVlc3R8XmVycm9yIHJlYWRpbmcgYSBib2R5fG5ldHdvcmsgY29ubmVjdGlvbnxebmV0d29yayByZXF1ZXN0IGZhaWxlZHxeY29ubmVjdGlvbiB0ZXJtaW5hdGVkfF5jb25uZWN0aW9uIGlzIGNsb3NlZApecmVxdWVzdCB3YXMgYWJvcnRlZAoJBAcCAwEGXmdldCR8XmhlYWQkfF5vcHRpb25zJHxedHJhY2UkfF5wdXQkfF5kZWxldGUkfF5xdWVyeSQ7XnIkfF5yZW1haW5pbmckXnQkfF5yZXNldCQicmV0cnlfYWZ0ZXIiXmRhdGUkXmFnZSQtc2hvdWxkLXJldHJ5JF5yZXRyeS1hZnRlciRyZXRyeS1hZnRlci1tcyR8XngtYW16LXJldHJ5LWFmdGVyJHxeZ3JwYy1yZXRyeS1wdXNoYmFjay1tcyRecmF0ZWxpbWl0JHJhdGVsaW1pdC18cmF0ZS1saW1pdC1eZ3JwY150cnVlJHxeZmFsc2UkXnRydWUkcmVtYWluaW5ncmVzZXQtYWZ0ZXJyZXNldAAAAAAAAPA/AAAAAAAAMEAAAAAAAAAAAHNlY29uZGFyeSByYXRlIGxpbWl0ACAAAPQBAAAAAEAACgAAAKCGAQCghgEA6AMAAABcJgWghgEAUQAAAJQAAABFAAAAeI0AAMmNAABdjg==");
  base64DecodeToExistingUint8Array(bufferView, 38376, "Ag==");
  base64DecodeToExistingUint8Array(bufferView, 38404, "CAAAAAAAAAAAAg==");
  base64DecodeToExistingUint8Array(bufferView, 38424, "Ag==");
  base64DecodeToExistingUint8Array(bufferView, 38700, "AQ==");
  base64DecodeToExistingUint8Array(bufferView, 38716, "Ag==");
  base64DecodeToExistingUint8Array(bufferView, 38732, "BA==");
  base64DecodeToExistingUint8Array(bufferView, 38744, "BA==");
  base64DecodeToExistingUint8Array(bufferView, 38756, "BA==");
  base64DecodeToExistingUint8Array(bufferView, 38780, "CA==");
  base64DecodeToExistingUint8Array(bufferView, 38792, "AQ==");
  base64DecodeToExistingUint8Array(bufferView, 39068, "AQ==");
  base64DecodeToExistingUint8Array(bufferView, 39080, "BA==");
  base64DecodeToExistingUint8Array(bufferView, 39092, "BA==");
  base64DecodeToExistingUint8Array(bufferView, 39104, "Kw==");
}

  var scratchBuffer = new ArrayBuffer(16);
  var i32ScratchView = new Int32Array(scratchBuffer);
  var f32ScratchView = new Float32Array(scratchBuffer);
  var f64ScratchView = new Float64Array(scratchBuffer);
  
  function wasm2js_scratch_load_i32(index) {
    return i32ScratchView[index];
  }
      
  function wasm2js_scratch_store_f64(value) {
    f64ScratchView[0] = value;
  }
      
  function wasm2js_memory_copy(dest, source, size) {
    // TODO: traps on invalid things
    bufferView.copyWithin(dest, source, source + size);
  }
      function wasm2js_trap() { throw new Error('abort'); }

  function wasm2js_memory_fill(dest, value, size) {
    dest = dest >>> 0;
    size = size >>> 0;
    if (dest + size > bufferView.length) throw "trap: invalid memory.fill";
    bufferView.fill(value, dest, dest + size);
  }
      
function asmFunc(imports) {
 var buffer = new ArrayBuffer(65536);
 var HEAP8 = new Int8Array(buffer);
 var HEAP16 = new Int16Array(buffer);
 var HEAP32 = new Int32Array(buffer);
 var HEAPU8 = new Uint8Array(buffer);
 var HEAPU16 = new Uint16Array(buffer);
 var HEAPU32 = new Uint32Array(buffer);
 var HEAPF32 = new Float32Array(buffer);
 var HEAPF64 = new Float64Array(buffer);
 var Math_imul = Math.imul;
 var Math_fround = Math.fround;
 var Math_abs = Math.abs;
 var Math_clz32 = Math.clz32;
 var Math_min = Math.min;
 var Math_max = Math.max;
 var Math_floor = Math.floor;
 var Math_ceil = Math.ceil;
 var Math_trunc = Math.trunc;
 var Math_sqrt = Math.sqrt;
 var global$0 = 32768;
 var global$1 = 39104;
 var global$2 = 43348;
 var i64toi32_i32$HIGH_BITS = 0;
 // EMSCRIPTEN_START_FUNCS
;
 function $0($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0, $12_1 = 0.0, $13_1 = 0, $14_1 = 0, $15_1 = 0.0, $16_1 = 0.0, $17_1 = 0, $18_1 = 0, $19_1 = 0.0, $20_1 = 0.0, $21_1 = 0.0, $22_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
  $2_1 = global$0 - 128 | 0;
  global$0 = $2_1;
  block10 : {
   block15 : {
    block14 : {
     block : {
      block9 : {
       block12 : {
        $4_1 = $125(HEAP32[9683], $0_1);
        $3_1 = HEAP32[$4_1 + 168 >> 2];
        $7_1 = !!($3_1 | HEAP32[$4_1 + 172 >> 2]);
        if (HEAPU8[$4_1 + 88 | 0]) {
         $12_1 = HEAPF64[$4_1 + 96 >> 3] + $88(HEAP32[$4_1 + 160 >> 2] + 8 | 0, 7)
        } else {
         $12_1 = Infinity
        }
        if (!($7_1 & $12_1 < $1_1)) {
         $17_1 = $2_1 - -64 | 0;
         $18_1 = HEAP32[$4_1 + 208 >> 2];
         while (1) {
          block8 : {
           block5 : {
            block7 : {
             block6 : {
              block3 : {
               block4 : {
                if (($8_1 | 0) != ($18_1 | 0)) {
                 $5_1 = $125(HEAP32[9683], $0_1);
                 $4_1 = HEAP32[$133(HEAP32[$5_1 + 204 >> 2], $8_1) + 8 >> 2];
                 $7_1 = HEAP32[$4_1 >> 2] + 1 | 0;
                 HEAP32[$4_1 >> 2] = $7_1;
                 if (!$7_1) {
                  break block
                 }
                 HEAP32[$2_1 + 52 >> 2] = $4_1;
                 $115($2_1 + 24 | 0, $4_1 + 8 | 0);
                 $7_1 = HEAP32[$2_1 + 28 >> 2];
                 $4_1 = HEAP32[$2_1 + 24 >> 2];
                 wasm2js_memory_copy($17_1, $5_1 + 56 | 0, 40);
                 HEAPF64[$2_1 + 56 >> 3] = $1_1;
                 $11_1 = HEAP32[$4_1 + 48 >> 2];
                 $9_1 = HEAP32[$4_1 + 52 >> 2];
                 $13_1 = HEAP32[$4_1 + 56 >> 2];
                 HEAP32[$2_1 + 112 >> 2] = HEAP32[$4_1 + 76 >> 2];
                 HEAP32[$2_1 + 108 >> 2] = HEAP32[$4_1 + 60 >> 2];
                 HEAP32[$2_1 + 104 >> 2] = $13_1;
                 HEAP32[$2_1 + 116 >> 2] = HEAP32[$4_1 + 64 >> 2] + 8;
                 $6_1 = $2_1 + 56 | 0;
                 FUNCTION_TABLE[HEAP32[$9_1 + 16 >> 2]]($2_1 + 32 | 0, $11_1, $6_1);
                 $9_1 = FUNCTION_TABLE[HEAP32[$9_1 + 12 >> 2]]($11_1, $6_1) | 0;
                 $11_1 = 0;
                 block1 : {
                  if (!HEAP32[$4_1 + 76 >> 2]) {
                   break block1
                  }
                  $13_1 = HEAP32[HEAP32[$4_1 + 72 >> 2] >> 2];
                  if (!$9_1) {
                   break block1
                  }
                  $9_1 = HEAP32[$5_1 + 56 >> 2];
                  $5_1 = HEAP32[$5_1 + 60 >> 2];
                  $6_1 = $125(HEAP32[9683], $13_1);
                  $14_1 = HEAP32[$6_1 + 56 >> 2];
                  $6_1 = HEAP32[$6_1 + 60 >> 2];
                  if (($6_1 | 0) == ($5_1 | 0) & $9_1 >>> 0 <= $14_1 >>> 0 | $5_1 >>> 0 < $6_1 >>> 0) {
                   break block1
                  }
                  $11_1 = 1;
                 }
                 block2 : {
                  switch (HEAPU8[$2_1 + 32 | 0] - 1 | 0) {
                  case 0:
                   break block2;
                  case 1:
                   break block3;
                  default:
                   break block4;
                  };
                 }
                 $9_1 = 0;
                 if ($11_1) {
                  break block5
                 }
                 $16_1 = HEAPF64[$2_1 + 40 >> 3];
                 if (!($16_1 > Infinity | $16_1 < Infinity)) {
                  break block5
                 }
                 $9_1 = 1;
                 break block5;
                }
                if ($3_1) {
                 break block6
                }
                break block7;
               }
               $9_1 = 0;
               if ($11_1) {
                break block5
               }
               break block8;
              }
              HEAP32[$7_1 >> 2] = HEAP32[$7_1 >> 2] + 1;
              $138($2_1 + 52 | 0);
              $10_1 = HEAPF64[$2_1 + 40 >> 3];
              $3_1 = HEAPU8[$2_1 + 33 | 0];
              break block9;
             }
             $18($0_1, 0, $1_1);
            }
            $3_1 = $125(HEAP32[9683], $0_1);
            $0_1 = HEAP32[$3_1 + 168 >> 2];
            HEAP32[$3_1 + 168 >> 2] = 0;
            HEAP32[$3_1 + 172 >> 2] = 0;
            if (HEAPU8[$3_1 + 88 | 0] == 1) {
             HEAPF64[$3_1 + 192 >> 3] = $1_1 - ($0_1 ? HEAPF64[$3_1 + 176 >> 3] : $1_1) + HEAPF64[$3_1 + 192 >> 3]
            }
            $5_1 = $3_1 + 56 | 0;
            HEAP8[$3_1 + 212 | 0] = 1;
            HEAPF64[$3_1 + 72 >> 3] = $1_1;
            $8_1 = HEAP32[$3_1 + 208 >> 2] << 4;
            $7_1 = $2_1 - -64 | 0;
            $3_1 = HEAP32[$3_1 + 204 >> 2];
            while (1) {
             if ($8_1) {
              $115($2_1 + 8 | 0, HEAP32[$3_1 + 8 >> 2] + 8 | 0);
              $4_1 = HEAP32[$2_1 + 12 >> 2];
              $0_1 = HEAP32[$2_1 + 8 >> 2];
              wasm2js_memory_copy($7_1, $5_1, 40);
              HEAPF64[$2_1 + 56 >> 3] = $1_1;
              $13_1 = HEAP32[$0_1 + 48 >> 2];
              $11_1 = HEAP32[$0_1 + 52 >> 2];
              $9_1 = HEAP32[$0_1 + 56 >> 2];
              HEAP32[$2_1 + 112 >> 2] = HEAP32[$0_1 + 76 >> 2];
              HEAP32[$2_1 + 108 >> 2] = HEAP32[$0_1 + 60 >> 2];
              HEAP32[$2_1 + 104 >> 2] = $9_1;
              HEAP32[$2_1 + 116 >> 2] = HEAP32[$0_1 + 64 >> 2] + 8;
              (wasm2js_i32$0 = $3_1, wasm2js_i32$1 = FUNCTION_TABLE[HEAP32[$11_1 + 20 >> 2]]($13_1, $2_1 + 56 | 0) | 0), HEAP32[wasm2js_i32$0 + 12 >> 2] = wasm2js_i32$1;
              HEAP32[$0_1 + 60 >> 2] = HEAP32[$0_1 + 60 >> 2] + 1;
              HEAPF64[$0_1 + 24 >> 3] = HEAPF64[$0_1 + 24 >> 3] + 1.0;
              HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
              $8_1 = $8_1 - 16 | 0;
              $3_1 = $3_1 + 16 | 0;
              continue;
             }
             break;
            };
            HEAP8[$2_1 + 56 | 0] = 0;
            break block10;
           }
           $5_1 = $125(HEAP32[9683], $0_1);
           block11 : {
            $6_1 = HEAP32[$4_1 + 64 >> 2];
            if (HEAPU8[$6_1 + 28 | 0] == 5) {
             $19_1 = $88($6_1 + 8 | 0, 33);
             $10_1 = HEAP32[$5_1 + 168 >> 2] ? HEAPF64[$5_1 + 176 >> 3] : $1_1;
             if (!HEAPU8[$5_1 + 164 | 0]) {
              $6_1 = $5_1 + 160 | 0;
              $15_1 = $88(HEAP32[$6_1 >> 2] + 8 | 0, 8);
              $14_1 = $5_1 + 96 | 0;
              $20_1 = HEAPF64[$14_1 >> 3];
              $21_1 = $88(HEAP32[$6_1 >> 2] + 8 | 0, 9);
              $22_1 = HEAPF64[$5_1 + 192 >> 3];
              $15_1 = $146($20_1 + $21_1 - ($15_1 < Infinity | $15_1 > Infinity ? $15_1 : 0.0), HEAPF64[$14_1 >> 3] + $88(HEAP32[$6_1 >> 2] + 8 | 0, 7));
              $6_1 = HEAP32[$5_1 + 84 >> 2];
              $14_1 = HEAP32[$5_1 + 80 >> 2];
              $10_1 = $10_1 + $146($19_1 - $22_1, $15_1 - $10_1) * $109($14_1, $6_1, .65, .95);
             }
             if ($1_1 >= $10_1) {
              break block11
             }
             $6_1 = $8_1 + 1 | 0;
             break block12;
            }
            $6_1 = $8_1 + 1 | 0;
            $10_1 = Infinity;
            break block12;
           }
           HEAP8[$5_1 + 164 | 0] = 1;
          }
          HEAP32[$7_1 >> 2] = HEAP32[$7_1 >> 2] + 1;
          $8_1 = $8_1 + 1 | 0;
          $138($2_1 + 52 | 0);
          continue;
         };
        }
        HEAP16[$2_1 + 56 >> 1] = 1028;
        break block10;
       }
       block13 : {
        if (!HEAP32[$133(HEAP32[$5_1 + 204 >> 2], $8_1) >> 2]) {
         if (HEAP32[$5_1 + 168 >> 2]) {
          break block13
         }
         $3_1 = HEAP32[$4_1 + 64 >> 2];
         if (HEAPU8[$5_1 + 88 | 0] | HEAPU8[$3_1 + 28 | 0] != 6) {
          break block13
         }
         $5_1 = HEAP32[$4_1 + 76 >> 2];
         if (!($88($3_1 + 8 | 0, 31) <= +($5_1 >>> 0))) {
          break block13
         }
         HEAP32[$7_1 >> 2] = HEAP32[$7_1 >> 2] + 1;
         $138($2_1 + 52 | 0);
         $3_1 = 9;
         $10_1 = Infinity;
         break block9;
        }
        HEAPF64[$4_1 + 40 >> 3] = HEAPF64[$4_1 + 40 >> 3] + 0.0;
        HEAP32[$7_1 >> 2] = HEAP32[$7_1 >> 2] + 1;
        break block14;
       }
       HEAPF64[$4_1 + 40 >> 3] = HEAPF64[$4_1 + 40 >> 3] + 1.0;
       HEAP32[$7_1 >> 2] = HEAP32[$7_1 >> 2] + 1;
       $3_1 = HEAP32[$133(HEAP32[$125(HEAP32[9683], $0_1) + 204 >> 2], $8_1) + 8 >> 2];
       $4_1 = HEAP32[$3_1 >> 2] + 1 | 0;
       HEAP32[$3_1 >> 2] = $4_1;
       if (!$4_1) {
        break block
       }
       HEAP32[$2_1 + 124 >> 2] = $3_1;
       $115($2_1 + 16 | 0, $3_1 + 8 | 0);
       $4_1 = HEAP32[$2_1 + 20 >> 2];
       $5_1 = HEAP32[$2_1 + 16 >> 2];
       $108($5_1 + 68 | 0, $0_1);
       $7_1 = $3_1;
       $3_1 = HEAP32[$5_1 + 76 >> 2];
       $15($7_1, HEAP32[$5_1 + 72 >> 2], $3_1, $0_1, $3_1 - 1 | 0);
       HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
       $138($2_1 + 124 | 0);
       break block14;
      }
      $45(HEAP32[9683], $0_1, $8_1, $10_1 - $1_1);
      HEAP8[$2_1 + 57 | 0] = $3_1;
      $0_1 = 4;
      break block15;
     }
     wasm2js_trap();
    }
    $3_1 = HEAP32[9683];
    block16 : {
     if (!$11_1) {
      break block16
     }
     if (!(HEAPF64[$125($3_1, $13_1) + 184 >> 3] + 1.0e3 < $1_1)) {
      break block16
     }
     $18($13_1, 0, $1_1);
     $3_1 = HEAP32[9683];
    }
    $3_1 = $133(HEAP32[$125($3_1, $0_1) + 204 >> 2], $8_1);
    $4_1 = HEAP32[$3_1 + 4 >> 2];
    $3_1 = HEAP32[$3_1 >> 2];
    $138($2_1 + 52 | 0);
    $10_1 = $146($9_1 ? $16_1 : $1_1 + ($3_1 ? (+($4_1 >>> 0) * .125 + 1.0) * 1.0e3 : 1.0e3), $10_1);
    if (!($1_1 >= $12_1)) {
     $18($0_1, $6_1, $1_1);
     $0_1 = $125(HEAP32[9683], $0_1);
     if (!HEAP32[$0_1 + 168 >> 2]) {
      HEAPF64[$0_1 + 176 >> 3] = $1_1;
      HEAP32[$0_1 + 168 >> 2] = 1;
      HEAP32[$0_1 + 172 >> 2] = 0;
     }
     $12_1 = $146($10_1, $12_1);
     HEAPF64[$0_1 + 184 >> 3] = $12_1;
     HEAPF64[$2_1 + 64 >> 3] = $12_1;
     $0_1 = 1;
     break block15;
    }
    HEAP8[$2_1 + 57 | 0] = 4;
    $0_1 = 4;
   }
   HEAP8[$2_1 + 56 | 0] = $0_1;
  }
  $0_1 = $76($2_1 + 56 | 0, $1_1);
  global$0 = $2_1 + 128 | 0;
  return $0_1 | 0;
 }
 
 function $1($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  $2_1 = global$0 - 128 | 0;
  global$0 = $2_1;
  block28 : {
   block12 : {
    block10 : {
     block25 : {
      block13 : {
       block14 : {
        block20 : {
         block21 : {
          block18 : {
           block5 : {
            block4 : {
             block7 : {
              block8 : {
               block6 : {
                if ($0_1 >>> 0 < 20) {
                 $6_1 = HEAPU8[$0_1 + 36514 | 0];
                 HEAP32[9677] = HEAP32[9677] | 1 << $6_1;
                 $9_1 = HEAP32[9768];
                 $5_1 = $9_1 >>> 0 >= 8192 ? 8192 : $9_1;
                 $7_1 = HEAP32[9767];
                 block11 : {
                  switch ($6_1 - 7 | 0) {
                  case 0:
                   $3_1 = 11;
                   break block12;
                  case 1:
                   $3_1 = 12;
                   break block12;
                  case 2:
                   $3_1 = 8;
                   break block12;
                  case 3:
                   if (!($1_1 < 1.0e3) | (HEAP32[9678] | !($1_1 >= 100.0))) {
                    break block12
                   }
                   HEAP32[9678] = $1_1 < 4294967295.0 & $1_1 >= 0.0 ? ~~$1_1 >>> 0 : 0;
                   break block12;
                  case 10:
                   $24($2_1 + 16 | 0, $7_1, $5_1, 38054, 13);
                   $3_1 = HEAP32[$2_1 + 16 >> 2];
                   if (!$3_1) {
                    break block13
                   }
                   $6_1 = HEAP32[$2_1 + 20 >> 2];
                   $4_1 = $6_1 + $3_1 | 0;
                   while (1) {
                    if (!$6_1) {
                     $6_1 = 0;
                     $3_1 = $4_1;
                     break block14;
                    }
                    $8_1 = HEAPU8[$3_1 | 0];
                    block15 : {
                     if ($8_1 - 9 >>> 0 < 2) {
                      break block15
                     }
                     block16 : {
                      switch ($8_1 - 32 | 0) {
                      case 1:
                       break block14;
                      case 0:
                      case 2:
                       break block15;
                      default:
                       break block16;
                      };
                     }
                     if (($8_1 | 0) == 58) {
                      break block15
                     }
                     if (($8_1 | 0) != 13) {
                      break block14
                     }
                    }
                    $6_1 = $6_1 - 1 | 0;
                    $3_1 = $3_1 + 1 | 0;
                    continue;
                   };
                  case 11:
                   break block10;
                  case 12:
                   break block11;
                  case 4:
                   break block4;
                  case 5:
                   break block5;
                  case 6:
                  case 7:
                   break block6;
                  case 8:
                   break block7;
                  case 9:
                   break block8;
                  default:
                   break block12;
                  };
                 }
                 $44($2_1 + 56 | 0, $7_1, $5_1);
                 $3_1 = HEAP32[$2_1 + 60 >> 2];
                 $7_1 = HEAP32[$2_1 + 56 >> 2];
                 $6_1 = HEAP32[9675];
                 $8_1 = HEAP32[9676];
                 if (!$68($6_1, $8_1, 38067, 6)) {
                  if (!$68($6_1, $8_1, 38073, 5)) {
                   block19 : {
                    block17 : {
                     if (!$68($6_1, $8_1, 38078, 14)) {
                      if ($68($6_1, $8_1, 38092, 13)) {
                       break block17
                      }
                      if ($68($6_1, $8_1, 38105, 60)) {
                       break block18
                      }
                      if ($68($6_1, $8_1, 38165, 11)) {
                       break block19
                      }
                      if (!$68($6_1, $8_1, 38176, 22)) {
                       break block20
                      }
                      HEAP32[$2_1 + 108 >> 2] = 5;
                      HEAP32[$2_1 + 104 >> 2] = 38243;
                      HEAP32[$2_1 + 100 >> 2] = 11;
                      HEAP32[$2_1 + 96 >> 2] = 38232;
                      HEAP32[$2_1 + 92 >> 2] = 9;
                      HEAP32[$2_1 + 88 >> 2] = 38223;
                      while (1) {
                       $5_1 = $4_1 + 8 | 0;
                       if (($5_1 | 0) == 32) {
                        break block20
                       }
                       $9_1 = ($2_1 + 80 | 0) + $4_1 | 0;
                       $4_1 = $5_1;
                       $5_1 = HEAP32[$9_1 + 8 >> 2];
                       $9_1 = HEAP32[$9_1 + 12 >> 2];
                       if (!$68($6_1, $8_1, $5_1, $9_1)) {
                        continue
                       }
                       break;
                      };
                      $4_1 = $94($6_1, $6_1 + $8_1 | 0) - $94($5_1, $5_1 + $9_1 | 0) | 0;
                      if (($9_1 | 0) == 9) {
                       if (!$87($5_1, 38223, 9)) {
                        break block21
                       }
                      }
                      $10($2_1 + 112 | 0, $7_1, $3_1, HEAPF64[4799]);
                      $28($4_1, 0, 0, $1_1, HEAP32[$2_1 + 112 >> 2], HEAP32[$2_1 + 116 >> 2], HEAPF64[$2_1 + 120 >> 3]);
                      break block20;
                     }
                     if ($68($7_1, $3_1, 38203, 14)) {
                      $4_1 = $68($7_1, $3_1, 38217, 6)
                     } else {
                      $4_1 = 2
                     }
                     HEAP8[38413] = $4_1;
                     break block20;
                    }
                    $40($2_1 + 80 | 0, $7_1, $3_1);
                    if (!HEAP32[$2_1 + 84 >> 2] & HEAP32[$2_1 + 80 >> 2] == 1) {
                     $1_1 = HEAPF64[$2_1 + 88 >> 3] * 1.0e3
                    } else {
                     $4($2_1 + 80 | 0, $7_1, $3_1, HEAPF64[4799]);
                     $3_1 = HEAP32[$2_1 + 80 >> 2];
                     $4_1 = 2 - $3_1 | 0;
                     $10_1 = 0 - (HEAP32[$2_1 + 84 >> 2] + ($3_1 >>> 0 > 2) | 0) | 0;
                     $1_1 = HEAPF64[$2_1 + 88 >> 3];
                    }
                    $96(2, $4_1, $10_1, $1_1);
                    break block20;
                   }
                   HEAP32[$2_1 + 68 >> 2] = $3_1;
                   HEAP32[$2_1 + 64 >> 2] = $7_1;
                   label2 : while (1) {
                    if (!$3_1) {
                     break block20
                    }
                    $55($2_1 + 48 | 0, $2_1 - -64 | 0, 44);
                    $3_1 = HEAP32[$2_1 + 52 >> 2];
                    HEAP32[$2_1 + 76 >> 2] = $3_1;
                    $5_1 = HEAP32[$2_1 + 48 >> 2];
                    HEAP32[$2_1 + 72 >> 2] = $5_1;
                    $4_1 = $68($5_1, $3_1, 38027, 1) + $4_1 | 0;
                    while (1) {
                     block24 : {
                      block23 : {
                       if ($3_1) {
                        $55($2_1 + 40 | 0, $2_1 + 72 | 0, 59);
                        $3_1 = HEAP32[$2_1 + 44 >> 2];
                        HEAP32[$2_1 + 112 >> 2] = HEAP32[$2_1 + 40 >> 2];
                        HEAP32[$2_1 + 116 >> 2] = $3_1;
                        $55($2_1 + 32 | 0, $2_1 + 112 | 0, 61);
                        $44($2_1 + 24 | 0, HEAP32[$2_1 + 32 >> 2], HEAP32[$2_1 + 36 >> 2]);
                        $3_1 = HEAP32[$2_1 + 24 >> 2];
                        $5_1 = HEAP32[$2_1 + 28 >> 2];
                        if ($68($3_1, $5_1, 38028, 15)) {
                         break block23
                        }
                        if (!$68($3_1, $5_1, 38043, 11)) {
                         break block24
                        }
                        $10($2_1 + 80 | 0, HEAP32[$2_1 + 112 >> 2], HEAP32[$2_1 + 116 >> 2], HEAPF64[4799]);
                        $28($4_1, 0, 0, $1_1, HEAP32[$2_1 + 80 >> 2], HEAP32[$2_1 + 84 >> 2], HEAPF64[$2_1 + 88 >> 3]);
                        break block24;
                       }
                       $3_1 = HEAP32[$2_1 + 68 >> 2];
                       continue label2;
                      }
                      $73($2_1 + 80 | 0, HEAP32[$2_1 + 112 >> 2], HEAP32[$2_1 + 116 >> 2]);
                      $28($4_1, HEAP32[$2_1 + 80 >> 2], HEAP32[$2_1 + 84 >> 2], HEAPF64[$2_1 + 88 >> 3], 2, 0, $1_1);
                     }
                     $3_1 = HEAP32[$2_1 + 76 >> 2];
                     continue;
                    };
                   };
                  }
                  $73($2_1 + 80 | 0, $7_1, $3_1);
                  HEAP8[38412] = HEAP32[$2_1 + 80 >> 2] & HEAPF64[$2_1 + 88 >> 3] > 0.0;
                  break block20;
                 }
                 $1_1 = HEAPF64[4799];
                 $4($2_1 + 80 | 0, $7_1, $3_1, $1_1);
                 HEAPF64[4799] = HEAP32[$2_1 + 80 >> 2] ? HEAPF64[$2_1 + 88 >> 3] : $1_1;
                 break block20;
                }
                wasm2js_trap();
               }
               $6_1 = ($0_1 | 0) == 13;
               $4_1 = $32($7_1, $5_1, $6_1) & 255;
               $3_1 = $4_1;
               if (!$6_1) {
                break block12
               }
               break block25;
              }
              if (HEAPU8[38424] != 2) {
               break block12
              }
              $44($2_1 + 8 | 0, $7_1, $5_1);
              $4_1 = $68(HEAP32[$2_1 + 8 >> 2], HEAP32[$2_1 + 12 >> 2], 37974, 53);
              (wasm2js_i32$0 = 38432, wasm2js_f64$0 = $63($7_1, $5_1)), HEAPF64[wasm2js_i32$0 >> 3] = wasm2js_f64$0;
              HEAP8[38424] = $4_1;
              break block12;
             }
             $3_1 = $32($7_1, $5_1, 0) & 255;
             $4_1 = 0;
             block26 : {
              if (!HEAPU8[38716]) {
               break block26
              }
              $6_1 = HEAP32[9676];
              $8_1 = HEAP32[9675];
              $4_1 = 1;
              if ($68($7_1, $5_1, 36590, 77)) {
               break block26
              }
              $4_1 = $68($8_1, $6_1, 36667, 28);
             }
             HEAP8[38716] = $4_1;
             break block12;
            }
            if (!$103(38248, $1_1)) {
             break block12
            }
            $5_1 = HEAP32[9604];
            HEAP32[9604] = 1;
            HEAP32[9605] = $5_1 ? HEAP32[9605] : $1_1 < 4294967295.0 & $1_1 >= 0.0 ? ~~$1_1 >>> 0 : 0;
            break block12;
           }
           $127(1, $1_1);
           break block20;
          }
          $40($2_1 + 80 | 0, $7_1, $3_1);
          block27 : {
           if (HEAP32[$2_1 + 80 >> 2] | HEAP32[$2_1 + 84 >> 2]) {
            $1_1 = HEAPF64[$2_1 + 88 >> 3];
            break block27;
           }
           $4_1 = 2;
           if (!$68($6_1, $8_1, 38198, 5)) {
            break block27
           }
           HEAP8[38413] = 0;
          }
          $96(3, $4_1, 0, $1_1);
          break block20;
         }
         $73($2_1 + 112 | 0, $7_1, $3_1);
         $28($4_1, HEAP32[$2_1 + 112 >> 2], HEAP32[$2_1 + 116 >> 2], HEAPF64[$2_1 + 120 >> 3], 2, 0, $1_1);
        }
        $3_1 = 0;
        break block12;
       }
       HEAP32[$2_1 + 112 >> 2] = $3_1;
       HEAP32[$2_1 + 116 >> 2] = $6_1;
       $23($2_1 + 80 | 0, $2_1 + 112 | 0);
       $127(1, HEAP32[$2_1 + 80 >> 2] ? HEAPF64[$2_1 + 88 >> 3] : NaN);
      }
      $4_1 = $68($7_1, $5_1, 36695, 79) ? 10 : 0;
     }
     if ($68($7_1, $5_1, 38272, 20)) {
      $127(0, 60.0)
     }
     $3_1 = $4_1;
     if (($0_1 | 0) != 13) {
      break block12
     }
    }
    HEAP32[9676] = 0;
    $3_1 = 0;
    if ($5_1 >>> 0 > HEAPU32[9674]) {
     $17($2_1, 38696, 0, $5_1, 1, 1);
     if (HEAP32[$2_1 >> 2] != -2147483647) {
      break block28
     }
     $3_1 = HEAP32[9676];
    }
    if ($9_1) {
     if ($5_1) {
      wasm2js_memory_copy(HEAP32[9675] + $3_1 | 0, $7_1, $5_1)
     }
     $3_1 = HEAP32[9676];
    }
    HEAP32[9676] = $3_1 + $5_1;
    $3_1 = $4_1;
   }
   $4_1 = HEAPU8[38717];
   HEAP8[38717] = $3_1 >>> 0 > $4_1 >>> 0 ? $3_1 : $4_1;
   if (($0_1 | 0) == 18) {
    $11_1 = $68(HEAP32[9767], HEAP32[9768], 36143, 39)
   }
   HEAP32[9768] = 0;
   global$0 = $2_1 + 128 | 0;
   return $11_1 | 0;
  }
  wasm2js_trap();
 }
 
 function $2($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  $2_1 = $2_1 | 0;
  $3_1 = $3_1 | 0;
  $4_1 = +$4_1;
  $5_1 = +$5_1;
  var $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0.0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0.0, $20_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
  $6_1 = global$0 - 96 | 0;
  global$0 = $6_1;
  $7_1 = 9;
  $7_1 = $3_1 >>> 0 <= 8 ? HEAPU8[$3_1 + 33587 | 0] : $7_1;
  $3_1 = $125(HEAP32[9683], $0_1);
  block : {
   if (HEAP8[$3_1 + 50 | 0] & 1 | ($2_1 | 0) < 0) {
    break block
   }
   HEAP8[$3_1 + 45 | 0] = 0;
   HEAP8[$3_1 + 44 | 0] = ($2_1 | 0) != 0;
   $11_1 = $7_1 & 255;
   if (($11_1 | 0) != 9) {
    HEAP8[$3_1 + 51 | 0] = $7_1;
    HEAP8[$3_1 + 46 | 0] = $11_1 >>> 0 > 5;
   }
   $11_1 = $4_1 >= 0.0;
   if (!$11_1 | !(HEAPF64[$3_1 + 8 >> 3] < $4_1) & (!HEAP32[$3_1 + 4 >> 2] & HEAP32[$3_1 >> 2] == 1)) {
    break block
   }
   HEAPF64[$3_1 + 8 >> 3] = $4_1;
   HEAP32[$3_1 >> 2] = $11_1;
   HEAP32[$3_1 + 4 >> 2] = 0;
  }
  $12_1 = HEAPU8[$3_1 + 51 | 0];
  block2 : {
   block1 : {
    if (($12_1 | 0) != 9) {
     if (HEAPU8[$3_1 + 46 | 0]) {
      break block1
     }
     break block2;
    }
    $12_1 = 9;
    if (HEAPU8[$3_1 + 44 | 0] != 1) {
     break block2
    }
   }
   $12_1 = 11;
  }
  $3_1 = 0;
  $8_1 = $125(HEAP32[9683], $0_1);
  $17_1 = HEAPU8[$8_1 + 44 | 0];
  $14_1 = HEAPU8[$8_1 + 48 | 0];
  $4_1 = HEAPF64[$8_1 + 8 >> 3];
  $11_1 = HEAP32[$8_1 >> 2];
  $20_1 = HEAP32[$8_1 + 4 >> 2];
  block9 : {
   block3 : {
    $9_1 = HEAPU8[$8_1 + 51 | 0];
    if (!($17_1 & 1) & ($9_1 | 0) == 9) {
     break block3
    }
    $10_1 = HEAP32[$8_1 + 160 >> 2];
    $15_1 = 10;
    block5 : {
     block4 : {
      if (($9_1 | 0) == 9) {
       break block4
      }
      $3_1 = HEAP32[$10_1 + 24 >> 2] << 4;
      $7_1 = HEAP32[$10_1 + 20 >> 2];
      while (1) {
       if (!$3_1) {
        break block4
       }
       $3_1 = $3_1 - 16 | 0;
       $16_1 = HEAPU8[$7_1 + 10 | 0];
       $7_1 = $7_1 + 16 | 0;
       if (($9_1 | 0) != ($16_1 | 0)) {
        continue
       }
       break;
      };
      $15_1 = $75($10_1 + 8 | 0, 0, $9_1) ? $9_1 : 10;
      break block5;
     }
     $9_1 = 9;
    }
    $18_1 = $8_1 + 104 | 0;
    $3_1 = HEAP32[$18_1 + ($15_1 << 2) >> 2];
    $7_1 = 0;
    $16_1 = HEAPU8[$8_1 + 47 | 0] & ($2_1 | 0) < 0;
    $10_1 = $10_1 + 8 | 0;
    $2_1 = $91($10_1, $9_1, 0) <= +($3_1 >>> 0);
    if (!($2_1 | !$16_1)) {
     $2_1 = HEAPU32[$8_1 + 148 >> 2] > 1
    }
    $3_1 = 4;
    if (!($17_1 & 1)) {
     break block3
    }
    if (HEAPU8[$8_1 + 45 | 0]) {
     $7_1 = 1;
     break block3;
    }
    $7_1 = $2_1;
    $2_1 = HEAPU8[$8_1 + 49 | 0];
    if (($7_1 | $2_1) & 1) {
     $7_1 = $2_1 ^ 3;
     break block3;
    }
    if (!(!($88($10_1, 10) < $4_1) | (HEAP32[$8_1 >> 2] != 1 | HEAP32[$8_1 + 4 >> 2] != 0))) {
     $7_1 = 6;
     break block3;
    }
    block6 : {
     if (HEAPU8[$8_1 + 164 | 0] != 1) {
      break block6
     }
     if ($75($10_1, 0, 9)) {
      break block6
     }
     $7_1 = 11;
     break block3;
    }
    $2_1 = $8_1 + 80 | 0;
    $3_1 = HEAP32[($9_1 << 2) + $18_1 >> 2];
    $13_1 = HEAPF64[$8_1 + 96 >> 3] + $88($10_1, 7) - $1_1;
    block8 : {
     block7 : {
      if (!($14_1 & 1)) {
       if ($16_1) {
        break block7
       }
       $49($6_1 + 16 | 0, $10_1, $9_1, 4);
       $7_1 = $5_1 >= 0.0;
       if (!(!$7_1 & HEAP32[$6_1 + 16 >> 2] == 3)) {
        $5_1 = $11($10_1, $9_1, $3_1, HEAPF64[$8_1 + 152 >> 3], $7_1 ? $5_1 : 0.0, $2_1);
        HEAPF64[$8_1 + 152 >> 3] = $5_1;
        break block8;
       }
       HEAP32[$6_1 + 84 >> 2] = $3_1;
       HEAP8[$6_1 + 80 | 0] = 3;
       break block9;
      }
      $5_1 = Math_max($146($13_1, 6.0e4), 1.0) * $114($2_1, .5, 1.0);
      break block8;
     }
     $5_1 = $146($91($10_1, $9_1, 1), $91($10_1, $9_1, 3));
    }
    $19_1 = HEAPF64[$8_1 + 96 >> 3] + $88(HEAP32[$8_1 + 160 >> 2] + 8 | 0, 9) - $1_1;
    $3_1 = 4;
    if ($11_1 | $20_1) {
     $4_1 = $146($4_1, 9007199254740991.0);
     $5_1 = $146($145($5_1, $109(HEAP32[$2_1 >> 2], HEAP32[$2_1 + 4 >> 2], $4_1, $145($146($4_1 * 1.1, $146($13_1, $19_1)), $4_1))), 9007199254740991.0);
    }
    if ($5_1 > $13_1) {
     $7_1 = 4;
     break block3;
    }
    block11 : {
     block10 : {
      if (!($5_1 >= $19_1)) {
       if (!($14_1 & 1) | $13_1 < 6.0e4) {
        break block10
       }
       break block11;
      }
      if (!($14_1 & 1)) {
       $7_1 = 5;
       break block3;
      }
      if (!($13_1 < 6.0e4)) {
       break block11
      }
     }
     $11_1 = $9_1 << 2;
     $7_1 = $15_1 << 2;
     $8_1 = $8_1 + 104 | 0;
     $3_1 = 0;
     while (1) {
      if (($3_1 | 0) == 48) {
       break block11
      }
      $9_1 = $3_1 + $8_1 | 0;
      $10_1 = HEAP32[$9_1 >> 2];
      $2_1 = $10_1 + ($16_1 & ($3_1 | 0) == 44 | (($3_1 | 0) == ($11_1 | 0) | ($3_1 | 0) == ($7_1 | 0))) | 0;
      HEAP32[$9_1 >> 2] = $2_1 >>> 0 < $10_1 >>> 0 ? -1 : $2_1;
      $3_1 = $3_1 + 4 | 0;
      continue;
     };
    }
    $8($0_1, $1_1, $12_1, 1, $5_1);
    $9_1 = 0;
    (wasm2js_i32$0 = $125(HEAP32[9683], $0_1), wasm2js_i32$1 = $12_1 >>> 0 < 9 ? 1 : 2), HEAP8[wasm2js_i32$0 + 88 | 0] = wasm2js_i32$1;
    $2_1 = $125(HEAP32[9683], $0_1);
    $10_1 = $2_1 + 56 | 0;
    $7_1 = HEAP32[$2_1 + 208 >> 2] << 4;
    $11_1 = HEAP32[$2_1 + 204 >> 2];
    $13_1 = $1_1 + $5_1;
    $12_1 = $6_1 + 24 | 0;
    block15 : {
     block14 : {
      block12 : {
       while (1) {
        if (!$7_1) {
         break block12
        }
        $115($6_1 + 8 | 0, HEAP32[$11_1 + 8 >> 2] + 8 | 0);
        $8_1 = HEAP32[$6_1 + 12 >> 2];
        $2_1 = HEAP32[$6_1 + 8 >> 2];
        wasm2js_memory_copy($12_1, $10_1, 40);
        HEAPF64[$6_1 + 16 >> 3] = $1_1;
        $3_1 = HEAP32[$2_1 + 48 >> 2];
        $14_1 = HEAP32[$2_1 + 52 >> 2];
        $15_1 = HEAP32[$2_1 + 56 >> 2];
        HEAP32[$6_1 + 72 >> 2] = HEAP32[$2_1 + 76 >> 2];
        HEAP32[$6_1 + 68 >> 2] = HEAP32[$2_1 + 60 >> 2];
        HEAP32[$6_1 + 64 >> 2] = $15_1;
        HEAP32[$6_1 + 76 >> 2] = HEAP32[$2_1 + 64 >> 2] + 8;
        FUNCTION_TABLE[HEAP32[$14_1 + 16 >> 2]]($6_1 + 80 | 0, $3_1, $6_1 + 16 | 0);
        $3_1 = 14;
        block13 : {
         if (HEAPU8[$6_1 + 80 | 0] != 2) {
          break block13
         }
         $4_1 = HEAPF64[$6_1 + 88 >> 3];
         if (!($13_1 < $4_1)) {
          break block13
         }
         $3_1 = HEAPU8[$6_1 + 81 | 0];
        }
        HEAP32[$8_1 >> 2] = HEAP32[$8_1 >> 2] + 1;
        if (($3_1 & 255) == 14) {
         $11_1 = $11_1 + 16 | 0;
         $7_1 = $7_1 - 16 | 0;
         $9_1 = $9_1 + 1 | 0;
         continue;
        }
        break;
       };
       $45(HEAP32[9683], $0_1, $9_1, $4_1 - $1_1);
       break block14;
      }
      $3_1 = 7;
      if ($25(HEAP32[9683], $0_1, $1_1)) {
       break block15
      }
     }
     HEAP8[$6_1 + 80 | 0] = 4;
     HEAP8[$6_1 + 81 | 0] = $3_1;
     break block9;
    }
    HEAPF64[$6_1 + 88 >> 3] = $5_1;
    HEAP8[$6_1 + 80 | 0] = 2;
    break block9;
   }
   $8($0_1, $1_1, $12_1, 0, $1_1);
   HEAP8[$6_1 + 81 | 0] = $7_1;
   HEAP8[$6_1 + 80 | 0] = $3_1;
  }
  $0_1 = $76($6_1 + 80 | 0, $1_1);
  global$0 = $6_1 + 96 | 0;
  return $0_1 | 0;
 }
 
 function $3($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0.0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0.0;
  $3_1 = global$0 + -64 | 0;
  global$0 = $3_1;
  $7_1 = HEAP32[$125(HEAP32[9683], $0_1) + 160 >> 2];
  $27($3_1 + 8 | 0);
  $2_1 = HEAP32[9595];
  $1_1 = HEAP32[9594];
  $14_1 = HEAP32[$3_1 + 8 >> 2] & HEAPF64[$3_1 + 16 >> 3] == 0.0;
  $13_1 = HEAPF64[$3_1 + 24 >> 3];
  block : {
   if (!$2_1 & ($1_1 | 0) == 2 | $14_1 & !HEAPU8[38368]) {
    break block
   }
   $14_1 = 1;
   $13_1 = HEAPF64[4798];
   if (($1_1 | 0) != 1 | $2_1) {
    break block
   }
   $13_1 = $145($13_1 - HEAPF64[4799], 0.0);
  }
  block4 : {
   block6 : {
    block7 : {
     block9 : {
      block1 : {
       block2 : {
        block5 : {
         block3 : {
          $5_1 = HEAP32[9678];
          $1_1 = $5_1 - 520 | 0;
          if ($1_1 >>> 0 <= 9) {
           $2_1 = 1 << $1_1;
           if ($2_1 & 522) {
            break block1
           }
           if ($2_1 & 20) {
            break block2
           }
           if (!$1_1) {
            break block3
           }
          }
          $1_1 = 6;
          switch ($5_1 - 500 | 0) {
          case 3:
           break block1;
          case 4:
           break block2;
          case 0:
          case 2:
           break block3;
          case 1:
           break block4;
          default:
           break block5;
          };
         }
         $1_1 = 4;
         break block6;
        }
        block8 : {
         switch ($5_1 - 425 | 0) {
         case 0:
          break block1;
         case 1:
         case 2:
         case 3:
          break block4;
         case 4:
          break block7;
         default:
          break block8;
         };
        }
        if (($5_1 | 0) == 403 | ($5_1 | 0) == 413) {
         break block9
        }
        if (($5_1 | 0) != 408) {
         break block4
        }
       }
       $4_1 = 1;
       $1_1 = 1;
       break block4;
      }
      $1_1 = 3;
      break block6;
     }
     if (!$14_1) {
      break block4
     }
    }
    $1_1 = 2;
   }
   $4_1 = 1;
  }
  $2_1 = HEAP32[9605];
  $9_1 = HEAP32[9604];
  block10 : {
   block18 : {
    block13 : {
     $10_1 = HEAPU8[38717];
     $6_1 = $10_1 - 9 | 0;
     if (($6_1 & 255) >>> 0 >= 4) {
      block12 : {
       block11 : {
        if ($5_1 >>> 0 >= 400) {
         if ($4_1) {
          break block10
         }
         if (($10_1 | 0) != 8) {
          break block11
         }
        }
        if (HEAP8[38708] & 1) {
         break block12
        }
        $1_1 = 9;
        break block10;
       }
       $1_1 = 6;
       break block10;
      }
      $1_1 = $10_1 - 6 | 0;
      if (($1_1 & 255) >>> 0 < 3) {
       break block13
      }
      if ($9_1) {
       $1_1 = 6;
       block17 : {
        block15 : {
         switch ($2_1 - 4 | 0) {
         default:
          if (($2_1 | 0) == 14) {
           break block17
          }
          if (($2_1 | 0) != 1) {
           break block10
          }
          $1_1 = 8;
          break block10;
         case 0:
          $1_1 = 1;
          break block10;
         case 1:
         case 2:
         case 3:
          break block10;
         case 4:
          break block15;
         };
        }
        $1_1 = $14_1 ? 2 : 6;
        break block10;
       }
       $1_1 = 3;
       break block10;
      }
      $1_1 = $10_1 - 1 | 0;
      if (($1_1 & 255) >>> 0 < 5) {
       break block18
      }
      $1_1 = $5_1 >>> 0 > 299 ? 6 : 5;
      break block10;
     }
     $1_1 = 117507842 >>> ($6_1 << 3 & 248) | 0;
     break block10;
    }
    $1_1 = 198403 >>> ($1_1 << 3 & 248) | 0;
    break block10;
   }
   $4_1 = $1_1 << 3 & 248;
   $1_1 = $4_1 & 31;
   if (($4_1 & 63) >>> 0 >= 32) {
    $1_1 = 6 >>> $1_1 | 0
   } else {
    $1_1 = ((1 << $1_1) - 1 & 6) << 32 - $1_1 | 17301511 >>> $1_1
   }
  }
  $11_1 = $7_1 + 8 | 0;
  $6_1 = $10_1 >>> 0 < 10;
  $8_1 = $6_1 & ($5_1 | 0) != 0;
  $15_1 = 0;
  block19 : {
   if (($5_1 | 0) != 409) {
    break block19
   }
   $15_1 = 0;
   if ($10_1 >>> 0 > 9) {
    break block19
   }
   $15_1 = (HEAPU8[38708] & 16) >>> 4 | 0;
  }
  $4_1 = $1_1 & 255;
  $16_1 = $4_1 >>> 0 < 6;
  $12_1 = $58(HEAP32[$7_1 + 20 >> 2], HEAP32[$7_1 + 24 >> 2], 14, +($5_1 >>> 0)) & 255;
  $8_1 = ($12_1 | 0) == 2 ? 2 : $8_1 ? $12_1 : 2;
  $12_1 = $15_1 | (($8_1 | 0) == 2 ? $16_1 : $8_1);
  $8_1 = HEAPU8[38413];
  $6_1 = ($8_1 | 0) == 2 ? 2 : $6_1 ? (($4_1 | 0) == 9 ? 2 : $8_1) : 2;
  $12_1 = ($6_1 | 0) == 2 ? $12_1 : $6_1;
  $4_1 = $12_1 & 1;
  $8_1 = $9_1 & ($2_1 | 0) == 4;
  $17_1 = $88($11_1, 11);
  $9_1 = HEAP32[9677];
  $2_1 = 1;
  block20 : {
   if ($9_1 & 8 | $17_1 == 1.0) {
    break block20
   }
   $2_1 = 0;
   if ($8_1 | $17_1 == 0.0) {
    break block20
   }
   $11_1 = HEAPU8[38424];
   $2_1 = 1;
   if (($11_1 | 0) == 2) {
    break block20
   }
   $2_1 = $58(HEAP32[$7_1 + 20 >> 2], HEAP32[$7_1 + 24 >> 2], 13, HEAPF64[4804]) & 255;
   $2_1 = ($2_1 | 0) == 2 ? $11_1 : $2_1;
  }
  $7_1 = $4_1 ? 3 : $1_1;
  $4_1 = 0;
  block21 : {
   if ($9_1 & 2) {
    break block21
   }
   $4_1 = 1;
   block22 : {
    block23 : {
     switch ($5_1 - 425 | 0) {
     case 0:
     case 4:
      break block21;
     case 1:
     case 2:
     case 3:
      break block22;
     default:
      break block23;
     };
    }
    if (($5_1 | 0) == 408) {
     break block21
    }
    if ($5_1) {
     break block22
    }
    $4_1 = 0;
    if (HEAPU8[38716] != 1) {
     break block21
    }
    $4_1 = ($9_1 & 4) >>> 2 | 0;
    break block21;
   }
   $4_1 = ($6_1 | 0) == 1;
  }
  $7_1 = $16_1 ? $1_1 : $7_1;
  block25 : {
   block24 : {
    if (!($9_1 & 64)) {
     $6_1 = 1;
     $4_1 = ($4_1 | $2_1) ^ 1;
     $2_1 = 0;
     if (($1_1 & 255) >>> 0 < 6) {
      break block24
     }
     break block25;
    }
    $6_1 = 1;
    $4_1 = ($4_1 | $2_1) ^ 1;
    $11_1 = $7_1 & 255;
    $2_1 = !$11_1;
    if (!$11_1 | ($1_1 & 255) >>> 0 > 5) {
     break block25
    }
   }
   $6_1 = ($10_1 | 0) == 6;
   $2_1 = 0;
  }
  $27($3_1 + 24 | 0);
  HEAP8[$3_1 + 58 | 0] = ($10_1 | 0) == 12;
  HEAP8[$3_1 + 57 | 0] = $9_1 >>> 5 & 1;
  HEAP8[$3_1 + 56 | 0] = $2_1;
  HEAP8[$3_1 + 55 | 0] = $8_1;
  HEAP8[$3_1 + 54 | 0] = $6_1;
  HEAP8[$3_1 + 53 | 0] = $4_1 & 1;
  HEAP8[$3_1 + 52 | 0] = $12_1 & 1;
  HEAP32[$3_1 + 48 >> 2] = $5_1;
  HEAPF64[$3_1 + 16 >> 3] = $13_1;
  HEAP8[$3_1 + 59 | 0] = $7_1;
  HEAP32[$3_1 + 8 >> 2] = ($7_1 & 255) != 9 & $14_1;
  HEAP32[$3_1 + 12 >> 2] = 0;
  wasm2js_memory_copy($125(HEAP32[9683], $0_1), $3_1 + 8 | 0, 56);
  global$0 = $3_1 - -64 | 0;
 }
 
 function $4($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0, $6_1 = 0.0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0.0, $16_1 = 0;
  $4_1 = global$0 - 80 | 0;
  global$0 = $4_1;
  HEAP32[$4_1 + 20 >> 2] = $2_1;
  HEAP32[$4_1 + 16 >> 2] = $1_1;
  HEAP32[$4_1 + 32 >> 2] = 0;
  HEAP32[$4_1 + 24 >> 2] = 0;
  HEAP32[$4_1 + 28 >> 2] = 0;
  block5 : {
   label : while (1) {
    $1_1 = $2_1 - 1 | 0;
    while (1) {
     block : {
      $6_1 = 0.0;
      if (($1_1 | 0) == -1) {
       break block
      }
      $2_1 = HEAP32[$4_1 + 16 >> 2];
      $23($4_1 + 40 | 0, $4_1 + 16 | 0);
      if (!HEAP32[$4_1 + 44 >> 2] & HEAP32[$4_1 + 40 >> 2] == 1) {
       $6_1 = HEAPF64[$4_1 + 48 >> 3];
       block3 : {
        block4 : {
         block2 : {
          block1 : {
           if ($8_1) {
            break block1
           }
           $1_1 = HEAP32[$4_1 + 20 >> 2];
           if (!$1_1) {
            break block1
           }
           $2_1 = HEAP32[$4_1 + 16 >> 2];
           if (HEAPU8[$2_1 | 0] == 58) {
            break block2
           }
          }
          if ($7_1 >>> 0 > 2) {
           break block3
          }
          $1_1 = ($4_1 + 24 | 0) + ($7_1 << 2) | 0;
          $6_1 = $146($6_1, 1.0e5);
          if (Math_abs($6_1) < 2147483647.0) {
           $2_1 = ~~$6_1
          } else {
           $2_1 = -2147483648
          }
          HEAP32[$1_1 >> 2] = $2_1;
          $7_1 = $7_1 + 1 | 0;
          break block4;
         }
         HEAP32[$4_1 + 20 >> 2] = $1_1 - 1;
         $14_1 = 1;
         HEAP32[$4_1 + 16 >> 2] = $2_1 + 1;
         $38($4_1 - -64 | 0, $6_1, $4_1 + 16 | 0);
         if (!HEAP32[$4_1 + 64 >> 2]) {
          break block3
         }
         $15_1 = HEAPF64[$4_1 + 72 >> 3];
         $8_1 = 1;
        }
        $2_1 = HEAP32[$4_1 + 20 >> 2];
        continue label;
       }
       HEAP32[$0_1 >> 2] = 0;
       HEAP32[$0_1 + 4 >> 2] = 0;
       break block5;
      }
      block8 : {
       block14 : {
        block15 : {
         block11 : {
          block9 : {
           block10 : {
            block6 : {
             block7 : {
              $5_1 = HEAPU8[$2_1 | 0];
              if ((($5_1 & 223) - 65 & 255) >>> 0 >= 26) {
               HEAP32[$4_1 + 20 >> 2] = $1_1;
               $2_1 = $2_1 + 1 | 0;
               HEAP32[$4_1 + 16 >> 2] = $2_1;
               switch ($5_1 - 43 | 0) {
               case 0:
               case 2:
                break block6;
               case 1:
                break block7;
               default:
                break block8;
               };
              }
              $1_1 = 0;
              $2_1 = HEAP32[$4_1 + 20 >> 2];
              $9_1 = HEAP32[$4_1 + 16 >> 2];
              while (1) {
               if (($1_1 | 0) == ($2_1 | 0)) {
                $1_1 = $2_1;
                break block9;
               }
               if (((HEAPU8[$1_1 + $9_1 | 0] & 223) - 65 & 255) >>> 0 > 25) {
                break block10
               }
               $1_1 = $1_1 + 1 | 0;
               continue;
              };
             }
             if ($8_1) {
              break block
             }
             break block8;
            }
            if (!$8_1) {
             break block8
            }
            HEAP32[$4_1 + 60 >> 2] = $1_1;
            HEAP32[$4_1 + 56 >> 2] = $2_1;
            $23($4_1 - -64 | 0, $4_1 + 56 | 0);
            if (HEAP32[$4_1 + 64 >> 2] != 1 | HEAP32[$4_1 + 68 >> 2]) {
             break block11
            }
            $6_1 = HEAPF64[$4_1 + 72 >> 3];
            block13 : {
             block12 : {
              $1_1 = HEAP32[$4_1 + 60 >> 2];
              if ($1_1) {
               $2_1 = HEAP32[$4_1 + 56 >> 2];
               if (HEAPU8[$2_1 | 0] == 58) {
                break block12
               }
              }
              $1_1 = $6_1 < 4294967295.0 & $6_1 >= 0.0 ? ~~$6_1 >>> 0 : 0;
              if ($1_1 >>> 0 > 2399) {
               break block11
              }
              $6_1 = +(Math_imul((($1_1 & 65535) >>> 0) / 100 | 0, -2400) + Math_imul($1_1, 60) >>> 0);
              break block13;
             }
             HEAP32[$4_1 + 60 >> 2] = $1_1 - 1;
             HEAP32[$4_1 + 56 >> 2] = $2_1 + 1;
             $38($4_1 + 40 | 0, $6_1, $4_1 + 56 | 0);
             if (!HEAP32[$4_1 + 40 >> 2]) {
              break block11
             }
             $6_1 = HEAPF64[$4_1 + 48 >> 3];
            }
            $6_1 = ($5_1 | 0) == 43 ? $6_1 : -$6_1;
            break block;
           }
           if ($1_1 >>> 0 > $2_1 >>> 0) {
            break block14
           }
          }
          if ($8_1) {
           if (!$68($9_1, $1_1, 36534, 20)) {
            break block15
           }
          }
          $2_1 = $2_1 - $1_1 | 0;
          $16_1 = $1_1 + $9_1 | 0;
          $11_1 = 0;
          $5_1 = 0;
          $10_1 = 0;
          while (1) {
           block16 : {
            if (($5_1 | 0) != 36) {
             $24($4_1 + 8 | 0, $9_1, $1_1, $5_1 + 36554 | 0, 3);
             if (!HEAP32[$4_1 + 8 >> 2]) {
              break block16
             }
             $11_1 = 1;
            }
            HEAP32[$4_1 + 20 >> 2] = $2_1;
            HEAP32[$4_1 + 16 >> 2] = $16_1;
            $1_1 = $12_1 & 1;
            $12_1 = $1_1 | $11_1;
            $13_1 = $1_1 ? $13_1 : $10_1;
            continue label;
           }
           $10_1 = $10_1 + 1 | 0;
           $5_1 = $5_1 + 3 | 0;
           continue;
          };
         }
         HEAP32[$0_1 >> 2] = 0;
         HEAP32[$0_1 + 4 >> 2] = 0;
         break block5;
        }
        HEAP32[$0_1 >> 2] = 0;
        HEAP32[$0_1 + 4 >> 2] = 0;
        break block5;
       }
       HEAP32[$0_1 >> 2] = 0;
       HEAP32[$0_1 + 4 >> 2] = 0;
       break block5;
      }
      $1_1 = $1_1 - 1 | 0;
      continue;
     }
     break;
    };
    break;
   };
   $1_1 = HEAP32[$4_1 + 28 >> 2];
   $2_1 = HEAP32[$4_1 + 24 >> 2];
   block18 : {
    block19 : {
     block17 : {
      if ($12_1 & 1) {
       if (($7_1 | 0) == 2) {
        break block17
       }
       break block18;
      }
      if (($7_1 | 0) != 3) {
       break block18
      }
      $5_1 = $2_1;
      $2_1 = HEAP32[$4_1 + 32 >> 2];
      break block19;
     }
     if (($1_1 | 0) <= 99) {
      $3_1 = $3_1 / 31556952.0e3;
      if ($3_1 < 4294967295.0 & $3_1 >= 0.0) {
       $5_1 = ~~$3_1 >>> 0
      } else {
       $5_1 = 0
      }
      $5_1 = ($3_1 > 65535.0 ? 65535 : $3_1 >= 0.0 ? $5_1 : 0) + 2020 | 0;
      $1_1 = $5_1 - (($5_1 - $1_1 | 0) % 100 | 0) | 0;
     }
     $5_1 = $1_1;
     $1_1 = $13_1 + 1 | 0;
    }
    $8_1 = ($86($5_1, $1_1) + $2_1 | 0) - 1 | 0;
    $7_1 = 0;
    if (!($1_1 - 1 >>> 0 > 11 | $5_1 - 1900 >>> 0 >= 8100 | ($2_1 | 0) <= 0)) {
     $7_1 = ($86($5_1, $1_1 + 1 | 0) | 0) > ($8_1 | 0)
    }
    if (!$14_1) {
     HEAP32[$0_1 >> 2] = 0;
     HEAP32[$0_1 + 4 >> 2] = 0;
     break block5;
    }
    if ($7_1) {
     HEAPF64[$0_1 + 8 >> 3] = ($15_1 - $6_1) * 1.0e3 + +($8_1 | 0) * 864.0e5;
     $1_1 = 1;
    } else {
     $1_1 = 0
    }
    HEAP32[$0_1 >> 2] = $1_1;
    HEAP32[$0_1 + 4 >> 2] = 0;
    break block5;
   }
   HEAP32[$0_1 >> 2] = 0;
   HEAP32[$0_1 + 4 >> 2] = 0;
  }
  global$0 = $4_1 + 80 | 0;
 }
 
 function $5($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0.0, $12_1 = 0, $13_1 = 0.0, $14_1 = 0, $15_1 = 0;
  $4_1 = global$0 - 256 | 0;
  global$0 = $4_1;
  $5_1 = HEAP32[$0_1 + 20 >> 2];
  HEAP32[$0_1 + 20 >> 2] = 0;
  block : {
   if ($5_1) {
    HEAP32[$4_1 + 160 >> 2] = $5_1;
    $107($4_1 + 48 | 0, $5_1 + 8 | 0);
    $6_1 = HEAP32[$4_1 + 48 >> 2];
    $8_1 = HEAP32[$6_1 >> 2];
    $6_1 = HEAP32[$6_1 + 4 >> 2];
    $7_1 = HEAP32[$4_1 + 52 >> 2];
    HEAP32[$7_1 >> 2] = HEAP32[$7_1 >> 2] - 1;
    if (($1_1 | 0) == ($8_1 | 0) & ($2_1 | 0) == ($6_1 | 0)) {
     break block
    }
    $138($4_1 + 160 | 0);
   }
   HEAP32[$4_1 + 60 >> 2] = 0;
   $5_1 = $132(HEAP32[$0_1 + 16 >> 2]);
   HEAP32[$4_1 + 68 >> 2] = 0;
   $12_1 = $0_1 + 16 | 0;
   $13_1 = Infinity;
   $15_1 = HEAP8[$0_1 + 28 | 0] & 1;
   $8_1 = $1_1;
   $6_1 = $2_1;
   block7 : {
    block5 : {
     block2 : {
      block6 : {
       block4 : {
        block3 : {
         block1 : {
          while (1) {
           if ($5_1) {
            HEAP32[$4_1 + 160 >> 2] = $5_1;
            $107($4_1 + 40 | 0, $5_1 + 8 | 0);
            $10_1 = HEAP32[$4_1 + 44 >> 2];
            $5_1 = HEAP32[$4_1 + 40 >> 2];
            if (($1_1 | 0) == HEAP32[$5_1 >> 2] & ($2_1 | 0) == HEAP32[$5_1 + 4 >> 2]) {
             break block1
            }
            $11_1 = HEAPF64[$5_1 + 16 >> 3];
            if (!$15_1) {
             $11_1 = $145($11_1, +FUNCTION_TABLE[HEAP32[HEAP32[$5_1 + 52 >> 2] + 44 >> 2]](HEAP32[$5_1 + 48 >> 2]))
            }
            if (!(HEAP32[$5_1 + 56 >> 2] | !($11_1 < $13_1))) {
             $7_1 = HEAP32[$4_1 + 160 >> 2];
             $9_1 = HEAP32[$7_1 >> 2] + 1 | 0;
             HEAP32[$7_1 >> 2] = $9_1;
             if (!$9_1) {
              break block2
             }
             $152($4_1 + 68 | 0);
             HEAP32[$4_1 + 68 >> 2] = $7_1;
             $13_1 = $11_1;
            }
            $7_1 = $6_1;
            $14_1 = $8_1 & 1;
            $5_1 = $132(HEAP32[($5_1 + ($14_1 << 2) | 0) + 8 >> 2]);
            $6_1 = HEAP32[$4_1 + 160 >> 2];
            $9_1 = HEAP32[$6_1 >> 2] + 1 | 0;
            HEAP32[$6_1 >> 2] = $9_1;
            if (!$9_1) {
             break block2
            }
            $152($4_1 + 60 | 0);
            HEAP32[$4_1 + 64 >> 2] = $14_1;
            HEAP32[$4_1 + 60 >> 2] = $6_1;
            HEAP32[$10_1 >> 2] = HEAP32[$10_1 >> 2] - 1;
            $6_1 = $7_1 >>> 1 | 0;
            $8_1 = ($7_1 & 1) << 31 | $8_1 >>> 1;
            $138($4_1 + 160 | 0);
            continue;
           }
           break;
          };
          $13($4_1 + 72 | 0, HEAP32[$0_1 + 12 >> 2], HEAPU8[$0_1 + 28 | 0], $1_1, $2_1, $3_1);
          $5_1 = HEAP32[$4_1 + 68 >> 2];
          if ($5_1) {
           HEAP32[$4_1 + 160 >> 2] = $5_1;
           $1_1 = HEAP32[$0_1 + 24 >> 2];
           if ($88(HEAP32[$0_1 + 12 >> 2] + 8 | 0, 15) <= +($1_1 >>> 0)) {
            break block3
           }
           $138($4_1 + 160 | 0);
          }
          wasm2js_memory_copy($4_1 + 164 | 0, $4_1 + 72 | 0, 88);
          $5_1 = $147(104);
          HEAP32[$5_1 + 4 >> 2] = 1;
          HEAP32[$5_1 + 8 >> 2] = 0;
          $6_1 = $4_1 + 160 | 0;
          wasm2js_memory_copy($5_1 + 12 | 0, $6_1, 92);
          $1_1 = HEAP32[$4_1 + 60 >> 2];
          if (!$1_1) {
           break block4
          }
          HEAP32[$5_1 >> 2] = 2;
          HEAP32[$4_1 + 160 >> 2] = $1_1;
          $2_1 = HEAP32[$4_1 + 64 >> 2];
          $115($4_1 + 16 | 0, $1_1 + 8 | 0);
          if ($2_1 >>> 0 >= 2) {
           break block5
          }
          $1_1 = HEAP32[$4_1 + 20 >> 2];
          $2_1 = HEAP32[$4_1 + 16 >> 2] + ($2_1 << 2) | 0;
          $152($2_1 + 8 | 0);
          HEAP32[$2_1 + 8 >> 2] = $5_1;
          HEAP32[$1_1 >> 2] = HEAP32[$1_1 >> 2] + 1;
          $138($6_1);
          break block6;
         }
         $5_1 = HEAP32[$4_1 + 160 >> 2];
         $1_1 = HEAP32[$5_1 >> 2] + 1 | 0;
         HEAP32[$5_1 >> 2] = $1_1;
         if (!$1_1) {
          break block2
         }
         HEAP32[$10_1 >> 2] = HEAP32[$10_1 >> 2] - 1;
         $138($4_1 + 160 | 0);
         $152($4_1 + 68 | 0);
         break block7;
        }
        $6_1 = $5_1 + 8 | 0;
        $115($4_1 + 32 | 0, $6_1);
        $1_1 = HEAP32[$4_1 + 32 >> 2];
        $8_1 = HEAP32[$1_1 + 8 >> 2];
        $7_1 = HEAP32[$1_1 + 12 >> 2];
        $2_1 = HEAP32[$4_1 + 36 >> 2];
        HEAP32[$1_1 + 8 >> 2] = 0;
        HEAP32[$1_1 + 12 >> 2] = 0;
        $124($4_1 + 80 | 0);
        HEAP32[$4_1 + 80 >> 2] = $8_1;
        HEAP32[$4_1 + 84 >> 2] = $7_1;
        HEAP32[$2_1 >> 2] = HEAP32[$2_1 >> 2] + 1;
        $115($4_1 + 24 | 0, $6_1);
        $1_1 = HEAP32[$4_1 + 28 >> 2];
        $2_1 = $4_1 + 160 | 0;
        $6_1 = HEAP32[$4_1 + 24 >> 2];
        wasm2js_memory_copy($2_1, $6_1, 88);
        wasm2js_memory_copy($6_1, $4_1 + 72 | 0, 88);
        HEAP32[$1_1 >> 2] = HEAP32[$1_1 >> 2] + 1;
        $84($2_1);
        break block7;
       }
       HEAP32[$5_1 >> 2] = 2;
       $152($12_1);
       HEAP32[$12_1 >> 2] = $5_1;
      }
      HEAP32[$0_1 + 24 >> 2] = HEAP32[$0_1 + 24 >> 2] + 1;
      break block;
     }
     wasm2js_trap();
    }
    wasm2js_trap();
   }
   $152($4_1 + 60 | 0);
  }
  $115($4_1 + 8 | 0, $5_1 + 8 | 0);
  $1_1 = HEAP32[$4_1 + 12 >> 2];
  HEAPF64[HEAP32[$4_1 + 8 >> 2] + 16 >> 3] = $3_1;
  HEAP32[$1_1 >> 2] = HEAP32[$1_1 >> 2] + 1;
  $0_1 = $0_1 + 20 | 0;
  $152($0_1);
  HEAP32[$0_1 >> 2] = $5_1;
  global$0 = $4_1 + 256 | 0;
  return $0_1;
 }
 
 function $6($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = +$2_1;
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0;
  $5_1 = global$0 - 32 | 0;
  global$0 = $5_1;
  block1 : {
   block2 : {
    block : {
     if (HEAPU32[9771] <= $1_1 >>> 0) {
      break block
     }
     $9_1 = HEAP32[9770] + ($1_1 << 5) | 0;
     if (HEAP32[$9_1 >> 2] == -2147483648) {
      break block
     }
     $1_1 = HEAP32[9588];
     HEAP32[9588] = 0;
     HEAP32[9589] = 0;
     $6_1 = $1_1 ? HEAP32[9590] : 0;
     $7_1 = $1_1 ? HEAP32[9591] : 0;
     $11_1 = $7_1;
     $1_1 = HEAP32[9768];
     if (!$1_1) {
      $10_1 = $6_1;
      break block1;
     }
     if (HEAPU8[HEAP32[$9_1 + 12 >> 2] + 28 | 0] != 5) {
      $10_1 = $6_1;
      break block2;
     }
     $10_1 = HEAP32[9767];
     HEAP32[$5_1 + 28 >> 2] = $1_1;
     HEAP32[$5_1 + 24 >> 2] = $10_1;
     while (1) {
      $10_1 = $6_1;
      $7_1 = $11_1;
      if (!HEAP32[$5_1 + 28 >> 2] | ($13_1 | 0) == 8) {
       break block2
      }
      $13_1 = $13_1 + 1 | 0;
      $55($5_1 + 16 | 0, $5_1 + 24 | 0, 47);
      $4_1 = HEAP32[$5_1 + 16 >> 2];
      $8_1 = HEAP32[$5_1 + 20 >> 2];
      $6_1 = $99($6_1, $7_1, $4_1, $8_1);
      $11_1 = i64toi32_i32$HIGH_BITS;
      block4 : {
       block3 : {
        if ($8_1) {
         if ((HEAPU8[$4_1 | 0] - 48 & 255) >>> 0 < 10) {
          break block3
         }
         $1_1 = 0;
         $3_1 = 0;
         while (1) {
          $3_1 = ((HEAPU8[$1_1 + $4_1 | 0] - 48 & 255) >>> 0 < 10) + $3_1 | 0;
          $1_1 = $1_1 + 1 | 0;
          if (($8_1 | 0) != ($1_1 | 0)) {
           continue
          }
          break;
         };
         if ($3_1 >>> 0 > 2) {
          break block3
         }
        }
        $3_1 = HEAP32[$9_1 + 8 >> 2];
        $15_1 = $3_1 << 4;
        $4_1 = $11_1 >>> 26 | 0;
        $1_1 = $4_1 & 31;
        if ($4_1 >>> 0 >= 32) {
         $8_1 = 1 << $1_1;
         $1_1 = 0;
        } else {
         $4_1 = 1 << $1_1;
         $8_1 = $4_1 - 1 & 1 >>> 32 - $1_1;
         $1_1 = $4_1;
        }
        $12_1 = $1_1;
        $4_1 = HEAP32[$9_1 + 4 >> 2];
        $1_1 = 0;
        while (1) {
         if (($1_1 | 0) == ($15_1 | 0)) {
          break block4
         }
         $14_1 = $1_1 + $4_1 | 0;
         $1_1 = $1_1 + 16 | 0;
         if (($10_1 | 0) != HEAP32[$14_1 >> 2] | ($7_1 | 0) != HEAP32[$14_1 + 4 >> 2]) {
          continue
         }
         break;
        };
        $3_1 = ($1_1 + $4_1 | 0) - 16 | 0;
        $1_1 = HEAP32[$3_1 + 8 >> 2];
        $4_1 = $8_1 | HEAP32[$3_1 + 12 >> 2];
        $1_1 = $1_1 | $12_1;
        HEAP32[$3_1 + 8 >> 2] = $1_1;
        HEAP32[$3_1 + 12 >> 2] = $4_1;
        $8_1 = 0;
        $12_1 = 0;
        while (1) {
         if ($1_1 | $4_1) {
          $3_1 = $1_1;
          $1_1 = $1_1 & $1_1 - 1;
          $4_1 = $4_1 - !$3_1 & $4_1;
          $12_1 = $12_1 + 1 | 0;
          $8_1 = $12_1 ? $8_1 : $8_1 + 1 | 0;
          continue;
         }
         break;
        };
        i64toi32_i32$HIGH_BITS = $8_1;
        if (!i64toi32_i32$HIGH_BITS & $12_1 >>> 0 < 24) {
         continue
        }
       }
       $6_1 = $99($10_1, $7_1, 33596, 1);
       $11_1 = i64toi32_i32$HIGH_BITS;
       continue;
      }
      if (($3_1 | 0) == 256) {
       HEAP32[$9_1 + 8 >> 2] = 0;
       $3_1 = 0;
      }
      if (HEAP32[$9_1 >> 2] == ($3_1 | 0)) {
       $92($9_1);
       $4_1 = HEAP32[$9_1 + 4 >> 2];
      }
      HEAP32[$9_1 + 8 >> 2] = $3_1 + 1;
      $1_1 = ($3_1 << 4) + $4_1 | 0;
      HEAP32[$1_1 + 8 >> 2] = $12_1;
      HEAP32[$1_1 + 12 >> 2] = $8_1;
      HEAP32[$1_1 >> 2] = $10_1;
      HEAP32[$1_1 + 4 >> 2] = $7_1;
      continue;
     };
    }
    wasm2js_trap();
   }
   HEAP32[9768] = 0;
  }
  $7_1 = $123($9_1, $10_1, $7_1, $2_1);
  $1_1 = HEAP32[9683];
  HEAP32[$5_1 + 24 >> 2] = $7_1;
  $6_1 = $125($1_1, $0_1);
  $11_1 = $6_1 + 200 | 0;
  $3_1 = HEAP32[$6_1 + 208 >> 2] << 4;
  $1_1 = HEAP32[$6_1 + 204 >> 2];
  block6 : {
   block5 : {
    while (1) {
     $10_1 = $3_1;
     if (!$3_1) {
      break block5
     }
     $3_1 = $3_1 - 16 | 0;
     $4_1 = HEAP32[$1_1 + 8 >> 2];
     $1_1 = $1_1 + 16 | 0;
     if (($4_1 | 0) != ($7_1 | 0)) {
      continue
     }
     break;
    };
    $138($5_1 + 24 | 0);
    break block6;
   }
   $115($5_1 + 8 | 0, $7_1 + 8 | 0);
   $1_1 = HEAP32[$5_1 + 8 >> 2];
   HEAP32[$1_1 + 56 >> 2] = HEAP32[$1_1 + 56 >> 2] + 1;
   $1_1 = HEAP32[$5_1 + 12 >> 2];
   HEAP32[$1_1 >> 2] = HEAP32[$1_1 >> 2] + 1;
   $1_1 = HEAP32[$6_1 + 208 >> 2];
   if (($1_1 | 0) == HEAP32[$6_1 + 200 >> 2]) {
    $3_1 = global$0 - 16 | 0;
    global$0 = $3_1;
    $17($3_1 + 8 | 0, $11_1, HEAP32[$11_1 >> 2], 1, 4, 16);
    global$0 = $3_1 + 16 | 0;
   }
   $3_1 = HEAP32[$6_1 + 204 >> 2] + ($1_1 << 4) | 0;
   HEAP32[$3_1 + 12 >> 2] = 0;
   HEAP32[$3_1 + 8 >> 2] = $7_1;
   HEAP32[$3_1 >> 2] = 0;
   HEAP32[$6_1 + 208 >> 2] = $1_1 + 1;
  }
  $0_1 = HEAP32[$125(HEAP32[9683], $0_1) + 208 >> 2];
  global$0 = $5_1 + 32 | 0;
  return ($10_1 ? 0 : $0_1) | 0;
 }
 
 function $7($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  $2_1 = +$2_1;
  $3_1 = $3_1 | 0;
  var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0;
  $4_1 = global$0 - 256 | 0;
  global$0 = $4_1;
  block : {
   $6_1 = HEAP32[(($0_1 & 63) << 2) + 38800 >> 2];
   if (!$6_1) {
    break block
   }
   $0_1 = HEAP32[$6_1 >> 2] + 1 | 0;
   HEAP32[$6_1 >> 2] = $0_1;
   if (!$0_1) {
    break block
   }
   $0_1 = HEAP32[9681];
   $5_1 = HEAP32[9680] + 1 | 0;
   $0_1 = $5_1 ? $0_1 : $0_1 + 1 | 0;
   HEAP32[9680] = $5_1;
   HEAP32[9681] = $0_1;
   wasm2js_scratch_store_f64(+$2_1);
   $7_1 = wasm2js_scratch_load_i32(1) | 0;
   $8_1 = wasm2js_scratch_load_i32(0) | 0;
   $9_1 = $8_1 + $5_1 | 0;
   $7_1 = $0_1 + $7_1 | 0;
   $10_1 = $6_1 + 8 | 0;
   $3_1 = $126($10_1, $9_1, $9_1 >>> 0 < $8_1 >>> 0 ? $7_1 + 1 | 0 : $7_1, $3_1);
   $7_1 = i64toi32_i32$HIGH_BITS;
   $2_1 = $88($10_1, 12);
   HEAP8[$4_1 + 247 | 0] = 0;
   HEAP8[$4_1 + 248 | 0] = 0;
   HEAP8[$4_1 + 249 | 0] = 0;
   HEAP8[$4_1 + 250 | 0] = 0;
   HEAP32[$4_1 + 240 >> 2] = 0;
   HEAP32[$4_1 + 244 >> 2] = 0;
   wasm2js_memory_fill($4_1 + 112 | 0, 0, 48);
   HEAPF64[$4_1 + 104 >> 3] = $1_1;
   HEAP32[$4_1 + 168 >> 2] = $6_1;
   HEAP32[$4_1 + 24 >> 2] = 0;
   HEAP32[$4_1 + 28 >> 2] = 0;
   HEAP32[$4_1 + 8 >> 2] = 0;
   HEAP32[$4_1 + 12 >> 2] = 0;
   HEAP8[$4_1 + 172 | 0] = 0;
   HEAP8[$4_1 + 96 | 0] = 0;
   HEAP32[$4_1 + 88 >> 2] = $3_1;
   HEAP32[$4_1 + 92 >> 2] = $7_1;
   HEAPF64[$4_1 + 80 >> 3] = $1_1;
   HEAPF64[$4_1 + 72 >> 3] = $2_1;
   HEAP32[$4_1 + 64 >> 2] = $5_1;
   HEAP32[$4_1 + 68 >> 2] = $0_1;
   HEAP8[$4_1 + 59 | 0] = 9;
   $0_1 = HEAP32[$4_1 + 228 >> 2];
   HEAP32[$4_1 + 32 >> 2] = HEAP32[$4_1 + 224 >> 2];
   HEAP32[$4_1 + 36 >> 2] = $0_1;
   $0_1 = HEAP32[$4_1 + 236 >> 2];
   HEAP32[$4_1 + 40 >> 2] = HEAP32[$4_1 + 232 >> 2];
   HEAP32[$4_1 + 44 >> 2] = $0_1;
   $0_1 = HEAP32[$4_1 + 244 >> 2];
   HEAP32[$4_1 + 48 >> 2] = HEAP32[$4_1 + 240 >> 2];
   HEAP32[$4_1 + 52 >> 2] = $0_1;
   $0_1 = HEAPU8[$4_1 + 247 | 0] | HEAPU8[$4_1 + 248 | 0] << 8 | (HEAPU8[$4_1 + 249 | 0] << 16 | HEAPU8[$4_1 + 250 | 0] << 24);
   HEAP8[$4_1 + 55 | 0] = $0_1;
   HEAP8[$4_1 + 56 | 0] = $0_1 >>> 8;
   HEAP8[$4_1 + 57 | 0] = $0_1 >>> 16;
   HEAP8[$4_1 + 58 | 0] = $0_1 >>> 24;
   HEAP32[$4_1 + 160 >> 2] = 0;
   HEAP32[$4_1 + 164 >> 2] = 0;
   HEAP32[$4_1 + 216 >> 2] = 0;
   HEAP32[$4_1 + 208 >> 2] = 0;
   HEAP32[$4_1 + 212 >> 2] = 4;
   HEAP8[$4_1 + 220 | 0] = 0;
   HEAPF64[$4_1 + 192 >> 3] = $1_1;
   HEAP32[$4_1 + 176 >> 2] = 0;
   HEAP32[$4_1 + 180 >> 2] = 0;
   HEAP32[$4_1 + 200 >> 2] = 0;
   HEAP32[$4_1 + 204 >> 2] = 0;
   $93($4_1, 38740);
   block1 : {
    if (HEAP32[$4_1 >> 2] == 1) {
     $0_1 = 200;
     $3_1 = HEAP32[$4_1 + 4 >> 2];
     $5_1 = $125(HEAP32[9683], $3_1);
     while (1) {
      if (($0_1 | 0) != 212) {
       $6_1 = ($4_1 + 8 | 0) + $0_1 | 0;
       $7_1 = HEAP32[$6_1 >> 2];
       $8_1 = $6_1;
       $6_1 = $0_1 + $5_1 | 0;
       HEAP32[$8_1 >> 2] = HEAP32[$6_1 >> 2];
       HEAP32[$6_1 >> 2] = $7_1;
       $0_1 = $0_1 + 4 | 0;
       continue;
      }
      break;
     };
     $5_1 = $125(HEAP32[9683], $3_1);
     $140(HEAP32[$5_1 + 160 >> 2]);
     $6_1 = HEAP32[$5_1 + 204 >> 2] + 8 | 0;
     $0_1 = HEAP32[$5_1 + 208 >> 2];
     while (1) {
      if ($0_1) {
       $0_1 = $0_1 - 1 | 0;
       $138($6_1);
       $6_1 = $6_1 + 16 | 0;
       continue;
      }
      break;
     };
     $70(HEAP32[$5_1 + 200 >> 2], HEAP32[$5_1 + 204 >> 2], 4, 16);
     wasm2js_memory_copy($5_1, $4_1 + 8 | 0, 216);
     break block1;
    }
    $5_1 = $147(216);
    wasm2js_memory_copy($5_1, $4_1 + 8 | 0, 216);
    $3_1 = HEAP32[9684];
    if (($3_1 | 0) == HEAP32[9682]) {
     $0_1 = global$0 - 16 | 0;
     global$0 = $0_1;
     $17($0_1 + 8 | 0, 38728, HEAP32[9682], 1, 4, 4);
     global$0 = $0_1 + 16 | 0;
    }
    HEAP32[HEAP32[9683] + ($3_1 << 2) >> 2] = $5_1;
    HEAP32[9684] = $3_1 + 1;
   }
   global$0 = $4_1 + 256 | 0;
   return $3_1 | 0;
  }
  wasm2js_trap();
 }
 
 function $8($0_1, $1_1, $2_1, $3_1, $4_1) {
  var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0.0, $12_1 = 0.0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0;
  $5_1 = global$0 - 192 | 0;
  global$0 = $5_1;
  $6_1 = $125(HEAP32[9683], $0_1);
  $8_1 = HEAPU8[$6_1 + 212 | 0];
  HEAP8[$6_1 + 212 | 0] = 0;
  block : {
   if (!HEAP32[$6_1 + 208 >> 2] | ($8_1 | 0) != 1) {
    break block
   }
   $10_1 = $88(HEAP32[$6_1 + 160 >> 2] + 8 | 0, 10);
   $8_1 = HEAP32[$6_1 + 4 >> 2];
   $7_1 = HEAP32[$6_1 >> 2];
   $12_1 = HEAPF64[$6_1 + 8 >> 3];
   $11_1 = $146($10_1, 9007199254740991.0);
   $9_1 = 0;
   block1 : {
    if (($7_1 | 0) != 1 | $8_1) {
     break block1
    }
    $9_1 = 0;
    if (!$160($2_1, 11)) {
     break block1
    }
    $10_1 = $146($12_1, $11_1);
    $9_1 = 1;
   }
   $8_1 = $9_1;
   $7_1 = HEAP32[$6_1 + 36 >> 2];
   HEAP32[$5_1 + 48 >> 2] = HEAP32[$6_1 + 32 >> 2];
   HEAP32[$5_1 + 52 >> 2] = $7_1;
   $7_1 = HEAP32[$6_1 + 28 >> 2];
   HEAP32[$5_1 + 40 >> 2] = HEAP32[$6_1 + 24 >> 2];
   HEAP32[$5_1 + 44 >> 2] = $7_1;
   $7_1 = HEAP32[$6_1 + 20 >> 2];
   HEAP32[$5_1 + 32 >> 2] = HEAP32[$6_1 + 16 >> 2];
   HEAP32[$5_1 + 36 >> 2] = $7_1;
   HEAP32[$6_1 + 16 >> 2] = 0;
   HEAP32[$6_1 + 20 >> 2] = 0;
   HEAPF64[$5_1 + 24 >> 3] = $10_1;
   HEAP32[$5_1 + 16 >> 2] = $8_1;
   HEAP32[$5_1 + 20 >> 2] = 0;
   HEAPF64[$5_1 + 72 >> 3] = $11_1;
   HEAPF64[$5_1 + 64 >> 3] = $4_1;
   HEAP32[$5_1 + 56 >> 2] = $3_1;
   HEAP32[$5_1 + 60 >> 2] = 0;
   HEAP8[$5_1 + 80 | 0] = $2_1;
   wasm2js_memory_copy($5_1 + 88 | 0, $6_1 + 56 | 0, 40);
   $13_1 = $5_1 + 136 | 0;
   $14_1 = HEAP32[$6_1 + 208 >> 2];
   $3_1 = 0;
   while (1) {
    if (($3_1 | 0) == ($14_1 | 0)) {
     break block
    }
    $8_1 = 0;
    $6_1 = $133(HEAP32[$125(HEAP32[9683], $0_1) + 204 >> 2], $3_1);
    $115($5_1 + 8 | 0, HEAP32[$6_1 + 8 >> 2] + 8 | 0);
    $7_1 = HEAP32[$5_1 + 12 >> 2];
    $2_1 = HEAP32[$5_1 + 8 >> 2];
    $9_1 = HEAP32[$2_1 + 60 >> 2] - 1 | 0;
    HEAP32[$2_1 + 60 >> 2] = $9_1;
    wasm2js_memory_copy($13_1, $5_1 + 88 | 0, 40);
    $15_1 = HEAP32[$2_1 + 48 >> 2];
    $16_1 = HEAP32[$2_1 + 52 >> 2];
    $17_1 = HEAP32[$2_1 + 56 >> 2];
    HEAP32[$5_1 + 184 >> 2] = HEAP32[$2_1 + 76 >> 2];
    HEAP32[$5_1 + 180 >> 2] = $9_1;
    HEAP32[$5_1 + 176 >> 2] = $17_1;
    HEAP32[$5_1 + 188 >> 2] = HEAP32[$2_1 + 64 >> 2] + 8;
    HEAPF64[$5_1 + 128 >> 3] = $1_1;
    FUNCTION_TABLE[HEAP32[$16_1 + 24 >> 2]]($15_1, $5_1 + 128 | 0, $5_1 + 16 | 0, HEAP32[$6_1 + 12 >> 2]);
    if (HEAP32[$2_1 + 76 >> 2]) {
     $8_1 = 1;
     $6_1 = HEAP32[HEAP32[$2_1 + 72 >> 2] >> 2];
    }
    HEAP32[$7_1 >> 2] = HEAP32[$7_1 >> 2] + 1;
    $111($8_1, $6_1, $1_1);
    $3_1 = $3_1 + 1 | 0;
    continue;
   };
  }
  global$0 = $5_1 + 192 | 0;
 }
 
 function $9($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = $3_1 | 0;
  var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0.0;
  $12_1 = global$0 - 16 | 0;
  global$0 = $12_1;
  block5 : {
   block4 : {
    if (!$160(HEAPU8[$2_1 + 64 | 0], 9)) {
     $13_1 = HEAPF64[$1_1 >> 3] - HEAPF64[$1_1 + 24 >> 3];
     $3_1 = HEAP32[$0_1 + 104 >> 2];
     $2_1 = HEAP32[$0_1 + 116 >> 2];
     block : {
      if ($2_1 >>> 0 >= 200) {
       $6_1 = HEAP32[$0_1 + 112 >> 2];
       $8_1 = $3_1;
       $1_1 = $2_1;
       break block;
      }
      $8_1 = $3_1;
      $1_1 = $0_1 + 108 | 0;
      if (($2_1 | 0) == HEAP32[$1_1 >> 2]) {
       $92($1_1);
       $8_1 = HEAP32[$0_1 + 104 >> 2];
      }
      $1_1 = $2_1 + 1 | 0;
      HEAP32[$0_1 + 116 >> 2] = $1_1;
      $6_1 = HEAP32[$0_1 + 112 >> 2];
      $2_1 = $6_1 + ($2_1 << 4) | 0;
      HEAP32[$2_1 + 8 >> 2] = $3_1;
      HEAPF64[$2_1 >> 3] = $13_1;
     }
     $2_1 = $1_1 << 4;
     $4_1 = $6_1 + 8 | 0;
     block1 : {
      while (1) {
       $5_1 = $4_1;
       if (!$2_1) {
        break block1
       }
       $2_1 = $2_1 - 16 | 0;
       $4_1 = $4_1 + 16 | 0;
       if (HEAP32[$5_1 >> 2] != ($8_1 | 0)) {
        continue
       }
       break;
      };
      $2_1 = $5_1 - 8 | 0;
      HEAP32[$2_1 + 8 >> 2] = $3_1;
      HEAPF64[$2_1 >> 3] = $13_1;
     }
     $9_1 = 1;
     $2_1 = 1;
     $5_1 = $1_1;
     while (1) {
      block3 : {
       $9_1 = $1_1 >>> 0 > $2_1 >>> 0 & $9_1;
       block2 : {
        if ($9_1) {
         $3_1 = $2_1 + 1 | 0;
         break block2;
        }
        if ($5_1 >>> 0 < 2) {
         break block3
        }
        $3_1 = $2_1;
        $5_1 = $5_1 - 1 | 0;
        $2_1 = $5_1;
       }
       $4_1 = $2_1 - 1 | 0;
       if ($4_1 >>> 0 >= $1_1 >>> 0) {
        break block4
       }
       if ($1_1 >>> 0 <= $2_1 >>> 0) {
        break block5
       }
       $7_1 = $2_1 << 4;
       $2_1 = $3_1;
       $3_1 = ($4_1 << 4) + $6_1 | 0;
       $4_1 = $7_1 + $6_1 | 0;
       if (!(HEAPF64[$3_1 >> 3] > HEAPF64[$4_1 >> 3])) {
        continue
       }
       $7_1 = HEAP32[$4_1 >> 2];
       $10_1 = HEAP32[$4_1 + 4 >> 2];
       $11_1 = HEAP32[$3_1 + 4 >> 2];
       HEAP32[$4_1 >> 2] = HEAP32[$3_1 >> 2];
       HEAP32[$4_1 + 4 >> 2] = $11_1;
       HEAP32[$3_1 >> 2] = $7_1;
       HEAP32[$3_1 + 4 >> 2] = $10_1;
       $7_1 = HEAP32[$4_1 + 8 >> 2];
       $10_1 = HEAP32[$4_1 + 12 >> 2];
       $11_1 = HEAP32[$3_1 + 12 >> 2];
       HEAP32[$4_1 + 8 >> 2] = HEAP32[$3_1 + 8 >> 2];
       HEAP32[$4_1 + 12 >> 2] = $11_1;
       HEAP32[$3_1 + 8 >> 2] = $7_1;
       HEAP32[$3_1 + 12 >> 2] = $10_1;
       continue;
      }
      break;
     };
     HEAP32[$0_1 + 104 >> 2] = ($8_1 + 1 >>> 0) % 200;
    }
    global$0 = $12_1 + 16 | 0;
    return;
   }
   wasm2js_trap();
  }
  wasm2js_trap();
 }
 
 function $10($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0.0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0.0, $10_1 = 0.0, $11_1 = 0, $12_1 = 0;
  $4_1 = global$0 - 48 | 0;
  global$0 = $4_1;
  $73($4_1 + 8 | 0, $1_1, $2_1);
  block2 : {
   block : {
    block1 : {
     if (!HEAP32[$4_1 + 12 >> 2] & HEAP32[$4_1 + 8 >> 2] == 1) {
      $3_1 = HEAPF64[$4_1 + 16 >> 3];
      if ($3_1 >= 1.0e12) {
       break block
      }
      $5_1 = $3_1 * 1.0e3;
      if ($3_1 >= 1.0e9) {
       break block1
      }
      HEAPF64[$0_1 + 8 >> 3] = $5_1;
      HEAP32[$0_1 >> 2] = 0;
      HEAP32[$0_1 + 4 >> 2] = 0;
      break block2;
     }
     HEAP32[$4_1 + 28 >> 2] = $2_1;
     HEAP32[$4_1 + 24 >> 2] = $1_1;
     while (1) {
      $23($4_1 + 32 | 0, $4_1 + 24 | 0);
      block6 : {
       block3 : {
        if (HEAP32[$4_1 + 32 >> 2] != 1 | HEAP32[$4_1 + 36 >> 2]) {
         break block3
        }
        $6_1 = HEAP32[$4_1 + 28 >> 2];
        if (!$6_1) {
         break block3
        }
        $10_1 = HEAPF64[$4_1 + 40 >> 3];
        $7_1 = 1;
        $8_1 = -1;
        $11_1 = HEAP32[$4_1 + 24 >> 2];
        $12_1 = HEAPU8[$11_1 | 0];
        $9_1 = 36.0e5;
        block5 : {
         block4 : {
          if (($12_1 | 0) == 104) {
           break block4
          }
          if (($12_1 | 0) != 115) {
           if (($12_1 | 0) != 109) {
            break block3
           }
           $7_1 = $6_1 - 1 | 0;
           HEAP32[$4_1 + 28 >> 2] = $7_1;
           $8_1 = $11_1 + 1 | 0;
           HEAP32[$4_1 + 24 >> 2] = $8_1;
           if (!$7_1) {
            $5_1 = $5_1 + $10_1 * 6.0e4;
            break block5;
           }
           if (HEAPU8[$8_1 | 0] != 115) {
            break block6
           }
           $7_1 = 2;
           $8_1 = -2;
           $9_1 = 1.0;
           break block4;
          }
          $9_1 = 1.0e3;
         }
         $6_1 = $6_1 + $8_1 | 0;
         HEAP32[$4_1 + 28 >> 2] = $6_1;
         HEAP32[$4_1 + 24 >> 2] = $7_1 + $11_1;
         $5_1 = $5_1 + $10_1 * $9_1;
         if ($6_1) {
          continue
         }
        }
        HEAPF64[$0_1 + 8 >> 3] = $5_1;
        HEAP32[$0_1 >> 2] = 0;
        HEAP32[$0_1 + 4 >> 2] = 0;
        break block2;
       }
       $4($4_1 + 32 | 0, $1_1, $2_1, $3_1);
       if (!HEAP32[$4_1 + 36 >> 2] & HEAP32[$4_1 + 32 >> 2] == 1) {
        HEAPF64[$0_1 + 8 >> 3] = HEAPF64[$4_1 + 40 >> 3];
        $1_1 = 1;
       } else {
        $1_1 = 2
       }
       HEAP32[$0_1 >> 2] = $1_1;
       HEAP32[$0_1 + 4 >> 2] = 0;
       break block2;
      }
      $5_1 = $5_1 + $10_1 * 6.0e4;
      continue;
     };
    }
    HEAPF64[$0_1 + 8 >> 3] = $5_1;
    HEAP32[$0_1 >> 2] = 1;
    HEAP32[$0_1 + 4 >> 2] = 0;
    break block2;
   }
   HEAPF64[$0_1 + 8 >> 3] = $3_1;
   HEAP32[$0_1 >> 2] = 1;
   HEAP32[$0_1 + 4 >> 2] = 0;
  }
  global$0 = $4_1 + 48 | 0;
 }
 
 function $11($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
  var $6_1 = 0.0, $7_1 = 0, $8_1 = 0, $9_1 = 0.0, $10_1 = 0.0, $11_1 = 0.0, $12_1 = 0, $13_1 = 0;
  $7_1 = global$0 - 16 | 0;
  global$0 = $7_1;
  $9_1 = $91($0_1, $1_1, 1);
  $6_1 = $91($0_1, $1_1, 3);
  $49($7_1, $0_1, $1_1, 4);
  $8_1 = HEAP32[$7_1 >> 2];
  $10_1 = $146($6_1, 9007199254740991.0);
  block1 : {
   block2 : {
    switch ($8_1 | 0) {
    case 0:
     $8_1 = HEAP32[$7_1 + 4 >> 2];
     $6_1 = 1.0;
     $4_1 = $91($0_1, $1_1, 2);
     block5 : {
      block4 : {
       switch ($8_1 | 0) {
       default:
        $2_1 = $2_1 >>> 0 >= 1500 ? 1500 : $2_1;
        $4_1 = 1.0;
        while (1) {
         if (!$2_1) {
          break block5
         }
         $2_1 = $2_1 - 1 | 0;
         $11_1 = $6_1 + $4_1;
         $6_1 = $4_1;
         $4_1 = $11_1;
         continue;
        };
       case 0:
        $6_1 = $100($4_1, $2_1);
        break block5;
       case 1:
        break block4;
       case 2:
        break block5;
       };
      }
      $6_1 = +($2_1 >>> 0) + 1.0;
     }
     $4_1 = $9_1 * $146($6_1, 1797693134862315708145274.0e284);
     break block1;
    case 2:
     break block2;
    default:
     break block1;
    };
   }
   $4_1 = $9_1;
   $8_1 = HEAP32[$7_1 + 4 >> 2];
   $12_1 = $8_1 + ($2_1 << 4) | 0;
   $13_1 = $8_1;
   $8_1 = HEAP32[$7_1 + 8 >> 2];
   $2_1 = $2_1 >>> 0 < $8_1 >>> 0 ? $12_1 : $8_1 ? ($13_1 + ($8_1 << 4) | 0) - 16 | 0 : 0;
   if (!$2_1) {
    break block1
   }
   $4_1 = HEAPF64[$2_1 >> 3];
  }
  $49($7_1, $0_1, $1_1, 5);
  $0_1 = HEAP32[$7_1 >> 2];
  $4_1 = $146($4_1, $10_1);
  $6_1 = $4_1;
  block9 : {
   block12 : {
    block11 : {
     block10 : {
      block8 : {
       switch ($0_1 | 0) {
       case 0:
        switch (HEAP32[$7_1 + 4 >> 2]) {
        case 0:
         break block10;
        case 1:
         break block11;
        case 2:
         break block12;
        default:
         break block9;
        };
       case 1:
        break block8;
       default:
        break block9;
       };
      }
      $3_1 = HEAPF64[$7_1 + 8 >> 3];
      $6_1 = $4_1 * (1.0 - $3_1);
      $4_1 = $146($4_1 * ($3_1 + 1.0), $10_1);
      break block9;
     }
     $6_1 = 0.0;
     break block9;
    }
    $6_1 = $4_1 * .5;
    break block9;
   }
   $4_1 = $146($145($3_1, $9_1) * 3.0, $10_1);
   if ($9_1 < $4_1) {
    $6_1 = $9_1;
    break block9;
   }
   $6_1 = $4_1 * .5;
  }
  $3_1 = $114($5_1, $6_1, $4_1);
  global$0 = $7_1 + 16 | 0;
  return $3_1;
 }
 
 function $12($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
  $2_1 = $0_1 >>> 0 <= 8 ? 8 : $0_1;
  $3_1 = $2_1 + $1_1 | 0;
  block : {
   if ($3_1 >>> 0 < $2_1 >>> 0 | $3_1 >>> 0 > 4294967280) {
    break block
   }
   $2_1 = $3_1 + 15 & -16;
   $3_1 = Math_clz32($2_1);
   $2_1 = __wasm_rotr_i32($2_1, 26 - $3_1 | 0);
   $5_1 = ($2_1 & 31) + ($2_1 >>> 0 > 63) | 0;
   $3_1 = ($5_1 >>> 5 | 0) - $3_1 | 0;
   $2_1 = $3_1 + 27 | 0;
   if ($2_1 >>> 0 > 31) {
    break block
   }
   $4_1 = __wasm_ctz_i32(HEAP32[($2_1 << 2) + 43216 >> 2] & -1 << $5_1);
   if ($4_1 >>> 0 >= 32) {
    $4_1 = 0;
    $2_1 = __wasm_ctz_i32(HEAP32[10836] & -1 << $3_1 + 28);
    if ($2_1 >>> 0 > 31) {
     break block
    }
    $4_1 = __wasm_ctz_i32(HEAP32[($2_1 << 2) + 43216 >> 2]);
   }
   $6_1 = ($2_1 << 7) + ($4_1 << 2) | 0;
   $3_1 = HEAP32[$6_1 + 39120 >> 2];
   $5_1 = HEAP32[$3_1 >> 2];
   $7_1 = $6_1;
   $6_1 = HEAP32[$3_1 + 8 >> 2];
   HEAP32[$7_1 + 39120 >> 2] = $6_1;
   $7_1 = $3_1 + 8 | 0;
   block1 : {
    if ($6_1) {
     HEAP32[$6_1 + 12 >> 2] = 0;
     break block1;
    }
    $6_1 = $2_1 << 2;
    $4_1 = HEAP32[$6_1 + 43216 >> 2] & __wasm_rotl_i32($4_1);
    HEAP32[$6_1 + 43216 >> 2] = $4_1;
    if ($4_1) {
     break block1
    }
    (wasm2js_i32$0 = 43344, wasm2js_i32$1 = HEAP32[10836] & __wasm_rotl_i32($2_1)), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
   }
   $4_1 = ($0_1 + $7_1 | 0) - 1 & 0 - $0_1;
   $1_1 = ($4_1 + ($1_1 - $3_1 | 0) | 0) + 15 & -16;
   if (($1_1 | 0) != ($5_1 | 0)) {
    $2_1 = $1_1 + $3_1 | 0;
    HEAP32[($3_1 + ($5_1 & -16) | 0) + 4 >> 2] = $2_1;
    HEAP32[$2_1 + 4 >> 2] = $3_1;
    $5_1 = $5_1 - $1_1 | 0;
    HEAP32[$2_1 >> 2] = $5_1;
    $60($2_1, $5_1);
   }
   HEAP32[$3_1 >> 2] = $1_1 | 1;
   if ($0_1 >>> 0 < 16) {
    break block
   }
   HEAP32[$4_1 - 4 >> 2] = $3_1;
  }
  return $4_1;
 }
 
 function $13($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
  var $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0;
  $8_1 = global$0 - 144 | 0;
  global$0 = $8_1;
  $7_1 = HEAP32[$1_1 >> 2] + 1 | 0;
  HEAP32[$1_1 >> 2] = $7_1;
  if ($7_1) {
   block5 : {
    block4 : {
     switch (HEAPU8[$1_1 + 28 | 0] - 3 | 0) {
     default:
      $6_1 = $147(104);
      wasm2js_memory_fill($6_1, 0, 100);
      $7_1 = 33824;
      break block5;
     case 0:
      $6_1 = $147(144);
      wasm2js_memory_fill($8_1 + 44 | 0, 0, 100);
      HEAP32[$6_1 >> 2] = 0;
      wasm2js_memory_copy($6_1 + 4 | 0, $8_1 + 24 | 0, 120);
      HEAP32[$6_1 + 136 >> 2] = 0;
      HEAP32[$6_1 + 128 >> 2] = 0;
      HEAP32[$6_1 + 132 >> 2] = 0;
      $7_1 = 33600;
      break block5;
     case 2:
      $6_1 = $147(32);
      HEAP8[$6_1 + 24 | 0] = 0;
      HEAP32[$6_1 + 16 >> 2] = 0;
      HEAP32[$6_1 + 20 >> 2] = 0;
      HEAP32[$6_1 + 8 >> 2] = 0;
      HEAP32[$6_1 + 12 >> 2] = 0;
      HEAP32[$6_1 >> 2] = 0;
      HEAP32[$6_1 + 4 >> 2] = 0;
      $7_1 = 33656;
      break block5;
     case 3:
      $6_1 = $147(80);
      wasm2js_memory_fill($6_1, 0, 72);
      HEAP32[$6_1 + 72 >> 2] = 8;
      HEAP32[$6_1 + 76 >> 2] = 0;
      $7_1 = 33712;
      break block5;
     case 4:
      break block4;
     };
    }
    $6_1 = $147(120);
    wasm2js_memory_fill($6_1, 0, 100);
    HEAP32[$6_1 + 112 >> 2] = 8;
    HEAP32[$6_1 + 116 >> 2] = 0;
    HEAP32[$6_1 + 104 >> 2] = 0;
    HEAP32[$6_1 + 108 >> 2] = 0;
    $7_1 = 33768;
   }
   while (1) {
    if (($9_1 | 0) != 24) {
     $10_1 = $8_1 + $9_1 | 0;
     HEAP32[$10_1 >> 2] = 0;
     HEAP32[$10_1 + 4 >> 2] = 0;
     $9_1 = $9_1 + 8 | 0;
     continue;
    }
    break;
   };
   HEAP32[$8_1 + 88 >> 2] = $1_1;
   HEAPF64[$8_1 + 40 >> 3] = $5_1;
   $1_1 = $8_1;
   HEAP32[$1_1 + 32 >> 2] = 0;
   HEAP32[$1_1 + 36 >> 2] = 0;
   HEAP32[$1_1 + 24 >> 2] = $3_1;
   HEAP32[$1_1 + 28 >> 2] = $4_1;
   HEAP32[$1_1 + 100 >> 2] = 0;
   HEAP32[$1_1 + 92 >> 2] = 0;
   HEAP32[$1_1 + 96 >> 2] = 4;
   HEAP32[$1_1 + 72 >> 2] = $6_1;
   HEAP32[$1_1 + 80 >> 2] = 0;
   HEAP32[$1_1 + 84 >> 2] = 0;
   $3_1 = HEAP32[$1_1 + 4 >> 2];
   HEAP32[$1_1 + 48 >> 2] = HEAP32[$1_1 >> 2];
   HEAP32[$1_1 + 52 >> 2] = $3_1;
   $3_1 = HEAP32[$1_1 + 12 >> 2];
   HEAP32[$1_1 + 56 >> 2] = HEAP32[$1_1 + 8 >> 2];
   HEAP32[$1_1 + 60 >> 2] = $3_1;
   $3_1 = HEAP32[$1_1 + 20 >> 2];
   HEAP32[$1_1 + 64 >> 2] = HEAP32[$1_1 + 16 >> 2];
   HEAP32[$1_1 + 68 >> 2] = $3_1;
   HEAP8[$1_1 + 104 | 0] = 0;
   HEAP32[$1_1 + 76 >> 2] = $7_1;
   FUNCTION_TABLE[HEAP32[$7_1 + 48 >> 2]]($6_1, $2_1 & 1);
   $2_1 = $1_1 + 24 | 0;
   $116($2_1, $5_1);
   wasm2js_memory_copy($0_1, $2_1, 88);
   global$0 = $1_1 + 144 | 0;
   return;
  }
  wasm2js_trap();
 }
 
 function $14($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0.0, $4_1 = 0, $5_1 = 0, $6_1 = 0.0, $7_1 = 0.0, $8_1 = 0, $9_1 = 0.0, $10_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  $6_1 = HEAPF64[$1_1 >> 3];
  $3_1 = HEAPF64[$1_1 + 16 >> 3];
  $1_1 = HEAP32[$1_1 + 60 >> 2];
  $9_1 = $150($3_1, $1_1);
  block : {
   if (!$75($1_1, 29, 9)) {
    $3_1 = $88($1_1, 27);
    if (!($3_1 > Infinity | $3_1 < Infinity)) {
     break block
    }
    $7_1 = $6_1 + $88($1_1, 28);
    HEAPF64[$0_1 + 8 >> 3] = $7_1;
    $1_1 = HEAP32[$0_1 + 64 >> 2];
    $2_1 = HEAP32[$0_1 + 76 >> 2];
    $4_1 = $1_1 >>> 0 > $2_1 >>> 0 ? $1_1 : $2_1;
    $5_1 = HEAP32[$0_1 + 72 >> 2];
    $8_1 = $5_1 + ($1_1 << 4) | 0;
    while (1) {
     block2 : {
      block1 : {
       if (($1_1 | 0) != ($4_1 | 0)) {
        if (HEAPF64[$8_1 >> 3] <= $6_1) {
         break block1
        }
        $4_1 = $1_1;
       }
       if ($4_1 << 1 >>> 0 > $2_1 >>> 0) {
        if ($2_1 >>> 0 < $4_1 >>> 0) {
         break block2
        }
        $2_1 = $2_1 - $4_1 | 0;
        $1_1 = $2_1 << 4;
        if ($1_1) {
         wasm2js_memory_copy($5_1, ($4_1 << 4) + $5_1 | 0, $1_1)
        }
        HEAP32[$0_1 + 64 >> 2] = 0;
        HEAP32[$0_1 + 76 >> 2] = $2_1;
       }
       $10_1 = HEAPF64[$0_1 >> 3];
       $3_1 = $10_1;
       if (HEAP32[$0_1 + 68 >> 2] == ($2_1 | 0)) {
        $92($0_1 + 68 | 0);
        $3_1 = HEAPF64[$0_1 >> 3];
        $5_1 = HEAP32[$0_1 + 72 >> 2];
       }
       HEAP32[$0_1 + 76 >> 2] = $2_1 + 1;
       HEAPF64[$0_1 >> 3] = $9_1 + $3_1;
       $1_1 = ($2_1 << 4) + $5_1 | 0;
       HEAPF64[$1_1 + 8 >> 3] = $10_1;
       HEAPF64[$1_1 >> 3] = $7_1;
       break block;
      }
      $1_1 = $1_1 + 1 | 0;
      HEAP32[$0_1 + 64 >> 2] = $1_1;
      $8_1 = $8_1 + 16 | 0;
      continue;
     }
     break;
    };
    wasm2js_trap();
   }
   $3_1 = HEAPF64[$0_1 + 8 >> 3];
   $7_1 = $155($1_1);
   (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $145($3_1, $6_1) + $9_1 * $7_1), HEAPF64[wasm2js_i32$0 + 8 >> 3] = wasm2js_f64$0;
  }
  HEAPF64[$0_1 + 24 >> 3] = HEAPF64[$0_1 + 24 >> 3] + -1.0;
  $90($0_1, $6_1);
  return 0;
 }
 
 function $15($0_1, $1_1, $2_1, $3_1, $4_1) {
  var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0;
  $7_1 = global$0 - 16 | 0;
  global$0 = $7_1;
  $5_1 = $125(HEAP32[9683], $3_1);
  $11_1 = HEAP32[$5_1 + 56 >> 2];
  $10_1 = HEAP32[$5_1 + 60 >> 2];
  block2 : {
   block1 : {
    while (1) {
     HEAP32[$7_1 + 12 >> 2] = 38728;
     HEAP32[$7_1 + 8 >> 2] = $2_1;
     HEAP32[$7_1 + 4 >> 2] = $1_1;
     $8_1 = $7_1 + 4 | 0;
     $6_1 = $4_1 << 1;
     $5_1 = $79($8_1, $6_1 + 2 | 0);
     $12_1 = i64toi32_i32$HIGH_BITS;
     $13_1 = $6_1 | 1;
     $9_1 = $79($8_1, $13_1);
     $14_1 = i64toi32_i32$HIGH_BITS;
     block : {
      if ($4_1) {
       $6_1 = $4_1 - 1 >>> 1 | 0;
       $8_1 = $79($8_1, $6_1);
       $15_1 = i64toi32_i32$HIGH_BITS;
       if (($10_1 | 0) == ($15_1 | 0) & $8_1 >>> 0 > $11_1 >>> 0 | $10_1 >>> 0 < $15_1 >>> 0) {
        break block
       }
      }
      $5_1 = $13_1 + (($12_1 | 0) == ($14_1 | 0) & $5_1 >>> 0 < $9_1 >>> 0 | $12_1 >>> 0 < $14_1 >>> 0) | 0;
      $6_1 = $79($7_1 + 4 | 0, $5_1);
      $8_1 = $5_1;
      $5_1 = i64toi32_i32$HIGH_BITS;
      $6_1 = ($10_1 | 0) == ($5_1 | 0) & $6_1 >>> 0 < $11_1 >>> 0 | $5_1 >>> 0 < $10_1 >>> 0 ? $8_1 : $4_1;
     }
     $5_1 = $3_1;
     if (($4_1 | 0) != ($6_1 | 0)) {
      if ($2_1 >>> 0 <= $6_1 >>> 0) {
       break block1
      }
      $5_1 = HEAP32[($6_1 << 2) + $1_1 >> 2];
     }
     if ($2_1 >>> 0 <= $4_1 >>> 0) {
      break block2
     }
     HEAP32[($4_1 << 2) + $1_1 >> 2] = $5_1;
     $5_1 = $125(HEAP32[9683], $5_1);
     $9_1 = HEAP32[$5_1 + 208 >> 2] << 4;
     $5_1 = HEAP32[$5_1 + 204 >> 2];
     while (1) {
      if ($9_1) {
       if (HEAP32[$5_1 + 8 >> 2] == ($0_1 | 0)) {
        HEAP32[$5_1 >> 2] = 1;
        HEAP32[$5_1 + 4 >> 2] = $4_1;
       }
       $5_1 = $5_1 + 16 | 0;
       $9_1 = $9_1 - 16 | 0;
       continue;
      }
      break;
     };
     $5_1 = ($4_1 | 0) != ($6_1 | 0);
     $4_1 = $6_1;
     if ($5_1) {
      continue
     }
     break;
    };
    global$0 = $7_1 + 16 | 0;
    return;
   }
   wasm2js_trap();
  }
  wasm2js_trap();
 }
 
 function $16($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = $3_1 | 0;
  var $4_1 = 0.0, $5_1 = 0.0, $6_1 = 0, $7_1 = 0.0, $8_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  $6_1 = global$0 - 16 | 0;
  global$0 = $6_1;
  block : {
   if (HEAP32[$0_1 + 128 >> 2] != ($3_1 | 0)) {
    break block
   }
   $5_1 = HEAPF64[$1_1 >> 3];
   $4_1 = $5_1 - HEAPF64[$1_1 + 24 >> 3];
   block6 : {
    block2 : {
     block4 : {
      block5 : {
       block1 : {
        block3 : {
         $2_1 = HEAPU8[$2_1 + 64 | 0];
         switch ((($2_1 >>> 0 <= 8 ? 1 : $2_1 - 9 | 0) & 255) - 1 | 0) {
         case 0:
          break block1;
         case 1:
          break block2;
         default:
          break block3;
         };
        }
        $3_1 = HEAP32[$1_1 + 60 >> 2];
        $7_1 = $88($3_1, 19);
        $2_1 = $4_1 >= $7_1;
        switch (HEAP32[$0_1 >> 2] - 1 | 0) {
        case 0:
         break block;
        case 1:
         break block4;
        default:
         break block5;
        };
       }
       block7 : {
        switch (HEAP32[$0_1 >> 2] - 1 | 0) {
        case 0:
         break block;
        case 1:
         break block6;
        default:
         break block7;
        };
       }
       $3_1 = HEAP32[$1_1 + 60 >> 2];
       $2_1 = 1;
      }
      $37($6_1, $0_1 + 24 | 0, $5_1, $3_1, 1, $2_1);
      $4_1 = HEAPF64[$6_1 >> 3];
      $5_1 = HEAPF64[$6_1 + 8 >> 3];
      $8_1 = HEAP32[$0_1 + 132 >> 2] + 1 | 0;
      $2_1 = $2_1 ? ($8_1 ? $8_1 : -1) : 0;
      HEAP32[$0_1 + 132 >> 2] = $2_1;
      if (!($5_1 > 0.0)) {
       break block
      }
      if ($88($3_1, 20) <= +($2_1 >>> 0)) {
       break block6
      }
      if (!($88($3_1, 18) <= $4_1)) {
       break block
      }
      if (!($88($3_1, 17) <= $5_1 / $4_1)) {
       break block
      }
      break block6;
     }
     if ($4_1 >= $7_1) {
      break block6
     }
     $1_1 = HEAP32[$0_1 + 8 >> 2] + 1 | 0;
     $1_1 = $1_1 ? $1_1 : -1;
     HEAP32[$0_1 + 8 >> 2] = $1_1;
     if (!($88($3_1, 23) <= +($1_1 >>> 0))) {
      break block
     }
     $95($0_1, 0);
     break block;
    }
    if (HEAP32[$0_1 >> 2] != 2) {
     break block
    }
    if (!($88(HEAP32[$1_1 + 60 >> 2], 24) > $4_1)) {
     break block
    }
    $1_1 = $0_1;
    $0_1 = HEAP32[$0_1 + 4 >> 2];
    HEAP32[$1_1 + 4 >> 2] = $0_1 - (($0_1 | 0) != 0);
    break block;
   }
   $2_1 = global$0 - 32 | 0;
   global$0 = $2_1;
   $3_1 = HEAP32[$1_1 + 60 >> 2];
   $4_1 = $88($3_1, 21);
   $5_1 = $88($3_1, 22);
   $3_1 = HEAP32[$0_1 + 136 >> 2];
   $4_1 = $146($4_1 * $100(2.0, $3_1 >>> 0 >= 64 ? 64 : $3_1), $145($5_1, $4_1));
   (wasm2js_i32$0 = $2_1, wasm2js_f64$0 = HEAPF64[$1_1 >> 3] + $109(HEAP32[$1_1 + 32 >> 2], HEAP32[$1_1 + 36 >> 2], $4_1, $4_1 * 1.2)), HEAPF64[wasm2js_i32$0 + 16 >> 3] = wasm2js_f64$0;
   HEAP32[$2_1 + 8 >> 2] = 1;
   $1_1 = $0_1;
   $0_1 = $3_1 + 1 | 0;
   $78($1_1, $2_1 + 8 | 0, $0_1 ? $0_1 : -1);
   global$0 = $2_1 + 32 | 0;
  }
  global$0 = $6_1 + 16 | 0;
 }
 
 function $17($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
  var $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0;
  $6_1 = global$0 - 32 | 0;
  global$0 = $6_1;
  $7_1 = $3_1;
  $3_1 = $2_1 + $3_1 | 0;
  $8_1 = 0;
  block : {
   if ($7_1 >>> 0 > $3_1 >>> 0) {
    break block
   }
   $2_1 = 0;
   $8_1 = $6_1 + 20 | 0;
   $9_1 = HEAP32[$1_1 >> 2];
   $7_1 = $9_1 << 1;
   $3_1 = $3_1 >>> 0 > $7_1 >>> 0 ? $3_1 : $7_1;
   $7_1 = ($5_1 | 0) == 1 ? 8 : 4;
   $7_1 = $3_1 >>> 0 > $7_1 >>> 0 ? $3_1 : $7_1;
   $3_1 = __wasm_i64_mul($5_1, 0, $7_1, 0);
   block4 : {
    if (!(i64toi32_i32$HIGH_BITS | $3_1 >>> 0 > -2147483648 - $4_1 >>> 0)) {
     block2 : {
      if (!$9_1) {
       $5_1 = 0;
       $2_1 = $6_1 + 28 | 0;
       break block2;
      }
      $8_1 = HEAP32[$1_1 + 4 >> 2];
      HEAP32[$6_1 + 28 >> 2] = $4_1;
      $5_1 = Math_imul($5_1, $9_1);
      $2_1 = $6_1 + 24 | 0;
     }
     HEAP32[$2_1 >> 2] = $5_1;
     block3 : {
      if (HEAP32[$6_1 + 28 >> 2]) {
       $2_1 = HEAP32[$6_1 + 24 >> 2];
       if (!$2_1) {
        $137($6_1 + 8 | 0, $4_1, $3_1);
        $5_1 = HEAP32[$6_1 + 8 >> 2];
        break block3;
       }
       $5_1 = $102($8_1, $2_1, $4_1, $3_1);
       break block3;
      }
      $137($6_1, $4_1, $3_1);
      $5_1 = HEAP32[$6_1 >> 2];
     }
     if ($5_1) {
      break block4
     }
     HEAP32[$6_1 + 20 >> 2] = $4_1;
     $8_1 = $6_1 + 16 | 0;
     $2_1 = $3_1;
    }
    HEAP32[$8_1 >> 2] = $2_1;
    $5_1 = HEAP32[$6_1 + 16 >> 2];
    $8_1 = HEAP32[$6_1 + 20 >> 2];
    break block;
   }
   HEAP32[$1_1 >> 2] = $7_1;
   HEAP32[$1_1 + 4 >> 2] = $5_1;
   $8_1 = -2147483647;
  }
  HEAP32[$0_1 + 4 >> 2] = $5_1;
  HEAP32[$0_1 >> 2] = $8_1;
  global$0 = $6_1 + 32 | 0;
 }
 
 function $18($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0;
  $4_1 = global$0 - 32 | 0;
  global$0 = $4_1;
  $3_1 = HEAP32[$125(HEAP32[9683], $0_1) + 208 >> 2];
  $10_1 = $1_1 >>> 0 < $3_1 >>> 0 ? $3_1 : $1_1;
  $8_1 = $1_1 << 4;
  block1 : {
   block : {
    while (1) {
     if (($1_1 | 0) == ($10_1 | 0)) {
      break block
     }
     $3_1 = $125(HEAP32[9683], $0_1);
     if (HEAPU32[$3_1 + 208 >> 2] > $1_1 >>> 0) {
      $3_1 = HEAP32[$3_1 + 204 >> 2] + $8_1 | 0;
      $7_1 = HEAP32[$3_1 >> 2];
      HEAP32[$3_1 >> 2] = 0;
      if ($7_1) {
       $7_1 = HEAP32[$3_1 + 4 >> 2];
       $3_1 = HEAP32[$3_1 + 8 >> 2];
       $5_1 = HEAP32[$3_1 >> 2] + 1 | 0;
       HEAP32[$3_1 >> 2] = $5_1;
       if (!$5_1) {
        break block1
       }
       HEAP32[$4_1 + 28 >> 2] = $3_1;
       $115($4_1 + 16 | 0, $3_1 + 8 | 0);
       $5_1 = HEAP32[$4_1 + 20 >> 2];
       $3_1 = HEAP32[$4_1 + 16 >> 2];
       $93($4_1 + 8 | 0, $3_1 + 68 | 0);
       block2 : {
        if (HEAP32[$4_1 + 8 >> 2] != 1) {
         break block2
        }
        $6_1 = HEAP32[$4_1 + 12 >> 2];
        if (($6_1 | 0) == ($0_1 | 0)) {
         break block2
        }
        $15(HEAP32[$4_1 + 28 >> 2], HEAP32[$3_1 + 72 >> 2], HEAP32[$3_1 + 76 >> 2], $6_1, $7_1);
       }
       $9_1 = HEAP32[$3_1 + 76 >> 2];
       $6_1 = $9_1 ? HEAP32[HEAP32[$3_1 + 72 >> 2] >> 2] : $6_1;
       $111(!$7_1 & ($9_1 | 0) != 0, $6_1, $2_1);
       HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
       $138($4_1 + 28 | 0);
      }
      $1_1 = $1_1 + 1 | 0;
      $8_1 = $8_1 + 16 | 0;
      continue;
     }
     break;
    };
    wasm2js_trap();
   }
   global$0 = $4_1 + 32 | 0;
   return;
  }
  wasm2js_trap();
 }
 
 function $19($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  var $3_1 = 0, $4_1 = 0, $5_1 = 0.0, $6_1 = 0.0, $7_1 = 0.0, $8_1 = 0, $9_1 = 0.0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0;
  $4_1 = HEAP32[$2_1 + 60 >> 2];
  $9_1 = $150(HEAPF64[$2_1 + 16 >> 3], $4_1);
  $7_1 = $88($4_1, 29);
  block : {
   if (!($7_1 < Infinity)) {
    $7_1 = $88($4_1, 27);
    $5_1 = $88($4_1, 27);
    $10_1 = HEAP32[$1_1 + 76 >> 2];
    if (!$10_1) {
     break block
    }
    $5_1 = $9_1 + HEAPF64[$1_1 >> 3] - $5_1;
    $11_1 = HEAP32[$1_1 + 72 >> 2];
    $8_1 = $10_1;
    while (1) {
     if ($8_1 >>> 0 >= 2) {
      $12_1 = $8_1 >>> 1 | 0;
      $13_1 = $12_1 + $3_1 | 0;
      $3_1 = $5_1 > HEAPF64[(($13_1 << 4) + $11_1 | 0) + 8 >> 3] ? $13_1 : $3_1;
      $8_1 = $8_1 - $12_1 | 0;
      continue;
     }
     break;
    };
    $3_1 = (($5_1 > HEAPF64[(($3_1 << 4) + $11_1 | 0) + 8 >> 3]) + $3_1 | 0) - 1 | 0;
    if ($3_1 >>> 0 >= $10_1 >>> 0) {
     break block
    }
    $6_1 = HEAPF64[($3_1 << 4) + $11_1 >> 3];
    break block;
   }
   $6_1 = HEAPF64[$1_1 + 8 >> 3] - ($7_1 - $9_1) * $155($4_1);
  }
  $5_1 = HEAPF64[$1_1 + 56 >> 3];
  $6_1 = $145($145($6_1, HEAPF64[$1_1 + 16 >> 3]), $5_1);
  block3 : {
   block4 : {
    block2 : {
     block1 : {
      if (!($9_1 > $7_1)) {
       $1_1 = HEAP32[$2_1 + 52 >> 2];
       $3_1 = 1;
       if (!($88($4_1, 30) <= +($1_1 >>> 0))) {
        break block1
       }
       break block2;
      }
      HEAP8[$0_1 + 1 | 0] = 10;
      $3_1 = 2;
      break block2;
     }
     $1_1 = 0;
     if (!(HEAPF64[$2_1 >> 3] < $6_1)) {
      break block3
     }
     break block4;
    }
    $6_1 = Infinity;
   }
   HEAPF64[$0_1 + 8 >> 3] = $6_1;
   $1_1 = $3_1;
  }
  HEAP8[$0_1 | 0] = $1_1;
 }
 
 function $20() {
  var $0_1 = 0, $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0;
  $5_1 = global$0 - 32 | 0;
  global$0 = $5_1;
  $3_1 = HEAP32[9775];
  $0_1 = HEAP32[(($3_1 & 63) << 2) + 38800 >> 2];
  block1 : {
   block : {
    if (!$0_1 | (HEAP32[9692] != HEAP32[$0_1 + 8 >> 2] | HEAP32[$0_1 + 12 >> 2] != HEAP32[9693] | HEAPU8[$0_1 + 28 | 0] != HEAPU8[38788])) {
     break block
    }
    $6_1 = HEAP32[$0_1 + 24 >> 2];
    if (($6_1 | 0) != HEAP32[9696]) {
     break block
    }
    $8_1 = HEAP32[$0_1 + 20 >> 2];
    $0_1 = 0;
    $9_1 = HEAP32[9695];
    while (1) {
     $1_1 = $0_1;
     if (($0_1 | 0) == ($6_1 | 0)) {
      break block1
     }
     $2_1 = $7_1 + $8_1 | 0;
     $4_1 = $7_1 + $9_1 | 0;
     if (!(HEAPF64[$2_1 >> 3] != HEAPF64[$4_1 >> 3] | HEAPU8[$2_1 + 11 | 0] != HEAPU8[$4_1 + 11 | 0] | (HEAPU8[$2_1 + 8 | 0] != HEAPU8[$4_1 + 8 | 0] | HEAPU8[$4_1 + 10 | 0] != HEAPU8[$2_1 + 10 | 0]))) {
      $7_1 = $7_1 + 16 | 0;
      $0_1 = $0_1 + 1 | 0;
      if (HEAPU8[$2_1 + 9 | 0] == HEAPU8[$4_1 + 9 | 0]) {
       continue
      }
     }
     break;
    };
    if ($1_1 >>> 0 >= $6_1 >>> 0) {
     break block1
    }
   }
   HEAP32[9775] = $3_1 + 1 & 2147483647;
   $0_1 = $5_1 + 8 | 0;
   $35($0_1);
   $0_1 = $119($0_1);
   $3_1 = HEAP32[9775];
   $1_1 = ($3_1 & 63) << 2;
   $2_1 = $1_1 + 38800 | 0;
   $1_1 = HEAP32[$1_1 + 38800 >> 2];
   if ($1_1) {
    $140($1_1);
    $3_1 = HEAP32[9775];
   }
   HEAP32[$2_1 >> 2] = $0_1;
  }
  global$0 = $5_1 + 32 | 0;
  return $3_1 | 0;
 }
 
 function $21($0_1, $1_1, $2_1, $3_1, $4_1) {
  var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0;
  $5_1 = $2_1 << 4;
  $6_1 = 0 - $5_1 | 0;
  $11_1 = $3_1 & 255;
  $12_1 = $4_1 & 255;
  $4_1 = 0;
  $8_1 = $1_1 + $5_1 | 0;
  $3_1 = $8_1;
  $5_1 = $2_1;
  block1 : {
   while (1) {
    if (($4_1 | 0) != ($6_1 | 0)) {
     $9_1 = $5_1 - 1 | 0;
     block : {
      if (HEAPU8[$3_1 - 8 | 0] != ($11_1 | 0)) {
       break block
      }
      $10_1 = $4_1 + $8_1 | 0;
      if (HEAPU8[$10_1 - 6 | 0] != ($12_1 | 0)) {
       break block
      }
      if (HEAPU8[$10_1 - 5 | 0] != 1) {
       break block1
      }
     }
     $3_1 = $3_1 - 16 | 0;
     $4_1 = $4_1 - 16 | 0;
     $7_1 = $7_1 + 1 | 0;
     $5_1 = $9_1;
     continue;
    }
    break;
   };
   HEAP32[$0_1 >> 2] = 0;
   return;
  }
  $6_1 = 0;
  $4_1 = 0 - $4_1 | 0;
  $2_1 = $2_1 - $5_1 | 0;
  $1_1 = ($9_1 << 4) + $1_1 | 0;
  $5_1 = $1_1 + 16 | 0;
  $3_1 = $5_1;
  while (1) {
   block2 : {
    if ($4_1) {
     if (HEAPU8[$3_1 + 11 | 0] == 1) {
      break block2
     }
     $7_1 = $6_1;
    }
    if ($2_1 >>> 0 < $7_1 >>> 0) {
     HEAP32[$0_1 >> 2] = 0;
     return;
    }
    HEAP32[$0_1 + 8 >> 2] = $7_1;
    HEAP32[$0_1 + 4 >> 2] = $5_1;
    HEAP32[$0_1 >> 2] = $1_1;
    return;
   }
   $4_1 = $4_1 - 16 | 0;
   $6_1 = $6_1 + 1 | 0;
   $3_1 = $3_1 + 16 | 0;
   continue;
  };
 }
 
 function $22() {
  var $0_1 = 0, $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0, wasm2js_i32$2 = 0;
  $0_1 = global$0 - 32 | 0;
  global$0 = $0_1;
  $1_1 = HEAP32[9768];
  $3_1 = HEAP32[9767];
  $2_1 = HEAPU8[38788];
  HEAP32[$0_1 + 28 >> 2] = 546;
  HEAP32[$0_1 + 24 >> 2] = 35218;
  $5_1 = 1 << $2_1;
  $2_1 = -58;
  while (1) {
   block : {
    if (!$2_1) {
     $4_1 = 58;
     break block;
    }
    $55($0_1 + 16 | 0, $0_1 + 24 | 0, 124);
    $4_1 = HEAPU8[$2_1 + 35822 | 0];
    if (wasm2js_i32$0 = $136(HEAP32[$0_1 + 16 >> 2], HEAP32[$0_1 + 20 >> 2], $3_1, $1_1), wasm2js_i32$1 = 0, wasm2js_i32$2 = HEAPU16[($4_1 << 1) + 35044 >> 1] & $5_1, wasm2js_i32$2 ? wasm2js_i32$0 : wasm2js_i32$1) {
     break block
    }
    $2_1 = $2_1 + 1 | 0;
    continue;
   }
   break;
  };
  $56($0_1 + 8 | 0, 33880, 205, $3_1, $1_1);
  $2_1 = 1;
  $1_1 = 0;
  block1 : {
   if (HEAP32[$0_1 + 8 >> 2] != 1) {
    break block1
   }
   $3_1 = HEAP32[$0_1 + 12 >> 2];
   $1_1 = 0;
   if ($3_1 >>> 0 > 18) {
    break block1
   }
   $3_1 = HEAPU8[$3_1 + 34085 | 0];
   $1_1 = 0;
   if (!(HEAPU16[($3_1 << 1) + 35044 >> 1] & $5_1)) {
    break block1
   }
   $66($0_1, 35218, 546, $3_1);
   $2_1 = HEAP32[$0_1 >> 2];
   $1_1 = HEAP32[$0_1 + 4 >> 2];
  }
  HEAP32[9699] = $1_1;
  HEAP32[9698] = $2_1;
  HEAP32[9768] = 0;
  global$0 = $0_1 + 32 | 0;
  return (($4_1 | 0) == 58 ? -1 : $4_1) | 0;
 }
 
 function $23($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0.0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0.0, $10_1 = 0.0;
  $3_1 = HEAP32[$1_1 + 4 >> 2] - 1 | 0;
  $4_1 = HEAP32[$1_1 >> 2];
  $5_1 = 1.0;
  block5 : {
   while (1) {
    block1 : {
     block3 : {
      block4 : {
       block : {
        if (($3_1 | 0) == -1) {
         if ($6_1) {
          break block
         }
         break block1;
        }
        $2_1 = HEAPU8[$4_1 | 0];
        block2 : {
         if (($2_1 | 0) == 46) {
          $7_1 = !$7_1 | $8_1;
          $8_1 = 1;
          if ($7_1 & 1) {
           break block2
          }
          $7_1 = 1;
          break block3;
         }
         $2_1 = $2_1 - 48 & 255;
         if ($2_1 >>> 0 < 10) {
          break block4
         }
        }
        if (!$6_1) {
         break block1
        }
       }
       HEAPF64[$0_1 + 8 >> 3] = $9_1 / $5_1;
       $1_1 = 1;
       break block5;
      }
      $10_1 = $6_1 ? $9_1 : 0.0;
      if ($10_1 > 1.0e18 | $5_1 > 1.0e9) {
       break block3
      }
      $9_1 = $10_1 * 10.0 + +($2_1 >>> 0);
      $7_1 = 1;
      if (!$8_1) {
       $8_1 = 0;
       $6_1 = 1;
       break block3;
      }
      $5_1 = $5_1 * 10.0;
      $8_1 = 1;
      $6_1 = 1;
     }
     HEAP32[$1_1 + 4 >> 2] = $3_1;
     $4_1 = $4_1 + 1 | 0;
     HEAP32[$1_1 >> 2] = $4_1;
     $3_1 = $3_1 - 1 | 0;
     continue;
    }
    break;
   };
   $1_1 = 0;
  }
  HEAP32[$0_1 >> 2] = $1_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
 }
 
 function $24($0_1, $1_1, $2_1, $3_1, $4_1) {
  var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0;
  block : {
   if (!$4_1) {
    $4_1 = 0;
    $6_1 = 0;
    break block;
   }
   $6_1 = 0;
   if (HEAPU8[$3_1 | 0] != 94) {
    break block
   }
   $4_1 = $4_1 - 1 | 0;
   $3_1 = $3_1 + 1 | 0;
   $6_1 = 1;
  }
  $11_1 = $3_1 + $4_1 | 0;
  while (1) {
   $7_1 = $2_1;
   $5_1 = $1_1;
   $4_1 = $3_1;
   block3 : {
    block1 : {
     while (1) {
      $8_1 = $7_1;
      block2 : {
       while (1) {
        if (($4_1 | 0) == ($11_1 | 0)) {
         break block1
        }
        $9_1 = HEAPU8[$4_1 | 0];
        if (!$8_1) {
         $4_1 = $4_1 + 1 | 0;
         $8_1 = 0;
         if (($9_1 | 0) == 36) {
          continue
         }
         break block2;
        }
        break;
       };
       if (($9_1 | 0) == 36) {
        break block2
       }
       $4_1 = $4_1 + 1 | 0;
       $10_1 = HEAPU8[$5_1 | 0];
       $5_1 = $5_1 + 1 | 0;
       $7_1 = $8_1 - 1 | 0;
       if ((((($10_1 - 65 & 255) >>> 0 < 26 ? 32 : 0) | $10_1) & 255) == ($9_1 | 0)) {
        continue
       }
      }
      break;
     };
     if (!(!$2_1 | $6_1)) {
      break block3
     }
     $5_1 = 0;
    }
    HEAP32[$0_1 + 4 >> 2] = $7_1;
    HEAP32[$0_1 >> 2] = $5_1;
    return;
   }
   $1_1 = $1_1 + 1 | 0;
   $2_1 = $2_1 - 1 | 0;
   continue;
  };
 }
 
 function $25($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0;
  $3_1 = global$0 - 80 | 0;
  global$0 = $3_1;
  $0_1 = $125($0_1, $1_1);
  block : {
   if (HEAPU8[$0_1 + 88 | 0] == 2) {
    $6_1 = 1;
    break block;
   }
   $8_1 = $0_1 + 56 | 0;
   $7_1 = HEAP32[$0_1 + 208 >> 2] << 4;
   $9_1 = $3_1 + 24 | 0;
   $0_1 = HEAP32[$0_1 + 204 >> 2];
   $6_1 = 1;
   while (1) {
    if (!$7_1) {
     break block
    }
    wasm2js_memory_copy($9_1, $8_1, 40);
    $115($3_1 + 8 | 0, HEAP32[$0_1 + 8 >> 2] + 8 | 0);
    HEAPF64[$3_1 + 16 >> 3] = $2_1;
    $1_1 = HEAP32[$3_1 + 8 >> 2];
    $4_1 = HEAP32[$1_1 + 48 >> 2];
    $10_1 = HEAP32[$1_1 + 52 >> 2];
    $5_1 = HEAP32[$1_1 + 56 >> 2];
    HEAP32[$3_1 + 72 >> 2] = HEAP32[$1_1 + 76 >> 2];
    HEAP32[$3_1 + 68 >> 2] = HEAP32[$1_1 + 60 >> 2];
    HEAP32[$3_1 + 64 >> 2] = $5_1;
    HEAP32[$3_1 + 76 >> 2] = HEAP32[$1_1 + 64 >> 2] + 8;
    $5_1 = HEAP32[$3_1 + 12 >> 2];
    $4_1 = FUNCTION_TABLE[HEAP32[$10_1 + 36 >> 2]]($4_1, $3_1 + 16 | 0) | 0;
    HEAPF64[$1_1 + 32 >> 3] = HEAPF64[$1_1 + 32 >> 3] + +(($4_1 ^ 1) >>> 0);
    HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
    $7_1 = $7_1 - 16 | 0;
    $0_1 = $0_1 + 16 | 0;
    if ($4_1) {
     continue
    }
    break;
   };
   $6_1 = 0;
  }
  global$0 = $3_1 + 80 | 0;
  return $6_1;
 }
 
 function $26($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0;
  block1 : {
   $3_1 = $12($0_1, $1_1);
   block : {
    if ($3_1) {
     break block
    }
    $3_1 = 0;
    $4_1 = $0_1 >>> 0 <= 8 ? 8 : $0_1;
    $2_1 = $4_1 + $1_1 | 0;
    if ($2_1 >>> 0 < $4_1 >>> 0 | $2_1 >>> 0 > 4294967280) {
     break block
    }
    $2_1 = $2_1 + 15 & -16;
    if ($2_1 >>> 0 > 4227858432) {
     break block
    }
    $4_1 = Math_clz32($2_1);
    if (($4_1 | 0) != 27) {
     $5_1 = $2_1;
     $2_1 = -1 << 26 - $4_1;
     $2_1 = $5_1 + ($2_1 ^ -1) & $2_1;
     if ($2_1 >>> 0 > 4294967279) {
      break block
     }
    }
    $2_1 = $2_1 + 65551 | 0;
    if ($2_1 >>> 0 < 65535) {
     break block
    }
    $4_1 = __wasm_memory_grow($2_1 >>> 16 | 0);
    if (($4_1 | 0) == -1) {
     break block
    }
    $3_1 = $4_1 << 16;
    if (!$3_1) {
     break block1
    }
    $2_1 = $2_1 & -65536;
    while (1) {
     if ($2_1) {
      HEAP32[$3_1 + 4 >> 2] = 0;
      $4_1 = $2_1 - 16 | 0;
      HEAP32[$3_1 >> 2] = $4_1;
      $5_1 = $3_1 + $4_1 | 0;
      HEAP32[$5_1 + 4 >> 2] = $3_1;
      HEAP32[$5_1 >> 2] = 19;
      $60($3_1, $4_1);
      $3_1 = $2_1 + $3_1 | 0;
      $2_1 = 0;
      continue;
     }
     break;
    };
    $3_1 = $12($0_1, $1_1);
   }
   return $3_1;
  }
  wasm2js_trap();
 }
 
 function $27($0_1) {
  var $1_1 = 0, $2_1 = 0.0, $3_1 = 0, $4_1 = 0.0, $5_1 = 0, $6_1 = 0.0, $7_1 = 0, $8_1 = 0.0, $9_1 = 0, $10_1 = 0, $11_1 = 0.0, $12_1 = 0, $13_1 = 0;
  $1_1 = HEAP32[9601];
  $10_1 = $1_1 + Math_imul(HEAP32[9602], 40) | 0;
  $4_1 = HEAPF64[$0_1 + 8 >> 3];
  $2_1 = HEAPF64[$0_1 + 16 >> 3];
  $11_1 = HEAPF64[4799];
  $12_1 = HEAP8[38412] & 1;
  label1 : while (1) {
   $8_1 = $2_1;
   $6_1 = $4_1;
   while (1) {
    if (($1_1 | 0) != ($10_1 | 0)) {
     $3_1 = $1_1 + 16 | 0;
     $5_1 = HEAP32[$1_1 >> 2];
     $9_1 = $1_1;
     $1_1 = $1_1 + 40 | 0;
     $13_1 = !$5_1 | $12_1;
     $5_1 = HEAP32[$3_1 + 4 >> 2];
     $3_1 = HEAP32[$3_1 >> 2];
     if ($13_1 | !$5_1 & ($3_1 | 0) == 2) {
      continue
     }
     $2_1 = HEAPF64[$9_1 + 24 >> 3];
     $4_1 = HEAPF64[$9_1 + 8 >> 3];
     if (!$5_1 & ($3_1 | 0) == 1) {
      $2_1 = $145($2_1 - $11_1, 0.0)
     }
     if (!$7_1) {
      $7_1 = 1;
      continue label1;
     }
     $7_1 = 1;
     if (!($4_1 == $6_1 ? $2_1 > $8_1 : $4_1 < $6_1)) {
      continue
     }
     continue label1;
    }
    break;
   };
   break;
  };
  HEAPF64[$0_1 + 8 >> 3] = $6_1;
  HEAPF64[$0_1 + 16 >> 3] = $8_1;
  HEAP32[$0_1 >> 2] = $7_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
 }
 
 function $28($0_1, $1_1, $2_1, $3_1, $4_1, $5_1, $6_1) {
  var $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0;
  $8_1 = HEAP32[9602];
  $10_1 = Math_imul($8_1, 40);
  $7_1 = HEAP32[9601];
  block1 : {
   block : {
    while (1) {
     if (($9_1 | 0) == ($10_1 | 0)) {
      break block
     }
     $11_1 = $7_1 + $9_1 | 0;
     $9_1 = $9_1 + 40 | 0;
     if (HEAP32[$11_1 + 32 >> 2] != ($0_1 | 0)) {
      continue
     }
     break;
    };
    $0_1 = ($7_1 + $9_1 | 0) - 40 | 0;
    $7_1 = HEAP32[$0_1 >> 2];
    HEAPF64[$0_1 + 8 >> 3] = $7_1 ? HEAPF64[$0_1 + 8 >> 3] : $3_1;
    HEAP32[$0_1 >> 2] = $7_1 ? 1 : $1_1;
    HEAP32[$0_1 + 4 >> 2] = $7_1 ? 0 : $2_1;
    $2_1 = HEAP32[$0_1 + 20 >> 2];
    $7_1 = $2_1;
    $1_1 = HEAP32[$0_1 + 16 >> 2];
    if (!($7_1 | $1_1)) {
     break block1
    }
    $2_1 = !$5_1 & ($4_1 | 0) == 2;
    HEAPF64[$0_1 + 24 >> 3] = $2_1 ? HEAPF64[$0_1 + 24 >> 3] : $6_1;
    HEAP32[$0_1 + 16 >> 2] = $2_1 ? $1_1 : $4_1;
    HEAP32[$0_1 + 20 >> 2] = $2_1 ? $7_1 : $5_1;
    break block1;
   }
   if ($8_1 >>> 0 >= 16) {
    break block1
   }
   if (($8_1 | 0) == HEAP32[9600]) {
    $7_1 = global$0 - 16 | 0;
    global$0 = $7_1;
    $17($7_1 + 8 | 0, 38400, HEAP32[9600], 1, 8, 40);
    global$0 = $7_1 + 16 | 0;
    $7_1 = HEAP32[9601];
   }
   $7_1 = Math_imul($8_1, 40) + $7_1 | 0;
   HEAP32[$7_1 + 32 >> 2] = $0_1;
   HEAPF64[$7_1 + 24 >> 3] = $6_1;
   HEAP32[$7_1 + 16 >> 2] = $4_1;
   HEAP32[$7_1 + 20 >> 2] = $5_1;
   HEAPF64[$7_1 + 8 >> 3] = $3_1;
   HEAP32[$7_1 >> 2] = $1_1;
   HEAP32[$7_1 + 4 >> 2] = $2_1;
   HEAP32[9602] = $8_1 + 1;
  }
 }
 
 function $29($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = +$2_1;
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0;
  $3_1 = global$0 - 128 | 0;
  global$0 = $3_1;
  $4_1 = HEAP32[9588];
  $5_1 = HEAP32[9589];
  HEAP32[9588] = 0;
  HEAP32[9589] = 0;
  $6_1 = HEAP32[9590];
  $7_1 = HEAP32[9591];
  $0_1 = $112($0_1);
  if ($1_1 >>> 0 < 7) {
   HEAPF64[$3_1 + 16 >> 3] = $2_1;
   HEAP8[$3_1 + 15 | 0] = HEAPU8[$1_1 + 33580 | 0];
   HEAP32[$3_1 + 24 >> 2] = 0;
   HEAP32[$3_1 + 28 >> 2] = 0;
   HEAP8[$3_1 + 39 | 0] = 9;
   HEAP32[$3_1 + 52 >> 2] = $3_1 + 16;
   HEAP32[$3_1 + 48 >> 2] = $3_1 + 39;
   HEAP32[$3_1 + 44 >> 2] = $3_1 + 15;
   HEAP32[$3_1 + 40 >> 2] = $3_1 + 24;
   $33($0_1 + 16 | 0, $4_1, $5_1, $6_1, $7_1, 0, $3_1 + 40 | 0, 33380);
   if (HEAPU8[$3_1 + 15 | 0] != 6) {
    $2_1 = HEAPF64[$3_1 + 24 >> 3]
   } else {
    $1_1 = HEAPU8[$3_1 + 39 | 0];
    if (($1_1 | 0) == 9) {
     $4_1 = $3_1 + 40 | 0;
     $13($4_1, HEAP32[$0_1 + 12 >> 2], HEAPU8[$0_1 + 28 | 0], 0, 0, HEAPF64[$3_1 + 16 >> 3]);
     $1_1 = HEAPU8[$3_1 + 120 | 0];
     $84($4_1);
    }
    $2_1 = +(($1_1 & 255) >>> 0);
   }
   global$0 = $3_1 + 128 | 0;
   return +$2_1;
  }
  wasm2js_trap();
 }
 
 function $30($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0;
  $4_1 = global$0 - 32 | 0;
  global$0 = $4_1;
  $7_1 = 8;
  block : {
   if (HEAPU8[$1_1 + 20 | 0] != 1) {
    break block
   }
   if (($3_1 & 255) != 4) {
    $7_1 = 34104;
    $5_1 = 3;
    break block;
   }
   $6_1 = HEAP32[$1_1 + 12 >> 2];
   $8_1 = HEAP32[$1_1 + 16 >> 2];
   if ($85($6_1, $8_1, $2_1, 1)) {
    break block
   }
   $5_1 = $85($6_1, $8_1, $2_1, 2);
   $7_1 = $5_1 ? 8 : 34104;
   $5_1 = $5_1 ? 0 : 3;
  }
  $6_1 = HEAP32[$1_1 + 12 >> 2];
  $1_1 = HEAP32[$1_1 + 16 >> 2];
  $21($4_1 + 20 | 0, $6_1, $1_1, $3_1, $2_1);
  block1 : {
   if (HEAP32[$4_1 + 20 >> 2]) {
    HEAP32[$4_1 + 16 >> 2] = HEAP32[$4_1 + 28 >> 2];
    $1_1 = HEAP32[$4_1 + 24 >> 2];
    HEAP32[$4_1 + 8 >> 2] = HEAP32[$4_1 + 20 >> 2];
    HEAP32[$4_1 + 12 >> 2] = $1_1;
    break block1;
   }
   $21($4_1 + 8 | 0, $6_1, $1_1, $3_1, 9);
  }
  block2 : {
   if (HEAP32[$4_1 + 8 >> 2]) {
    HEAP32[$0_1 + 8 >> 2] = HEAP32[$4_1 + 16 >> 2];
    $1_1 = HEAP32[$4_1 + 12 >> 2];
    HEAP32[$0_1 >> 2] = HEAP32[$4_1 + 8 >> 2];
    HEAP32[$0_1 + 4 >> 2] = $1_1;
    break block2;
   }
   $21($0_1, $7_1, $5_1, $3_1, 9);
  }
  global$0 = $4_1 + 32 | 0;
 }
 
 function $31($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0;
  $3_1 = global$0 - 48 | 0;
  global$0 = $3_1;
  $8($0_1, $1_1, 11, 0, $1_1);
  $18($0_1, 0, $1_1);
  $6_1 = $3_1 + 40 | 0;
  $5_1 = $3_1 + 36 | 0;
  while (1) {
   block : {
    $2_1 = $125(HEAP32[9683], $0_1);
    $4_1 = HEAP32[$2_1 + 208 >> 2];
    if (!$4_1) {
     break block
    }
    $4_1 = $4_1 - 1 | 0;
    HEAP32[$2_1 + 208 >> 2] = $4_1;
    $2_1 = HEAP32[$2_1 + 204 >> 2] + ($4_1 << 4) | 0;
    $4_1 = HEAP32[$2_1 + 8 >> 2];
    HEAP32[$3_1 + 16 >> 2] = HEAP32[$2_1 + 4 >> 2];
    HEAP32[$3_1 + 20 >> 2] = $4_1;
    HEAP32[$3_1 + 24 >> 2] = HEAP32[$2_1 + 12 >> 2];
    $2_1 = HEAP32[$2_1 >> 2];
    if (($2_1 | 0) == 2) {
     break block
    }
    $4_1 = HEAP32[$3_1 + 20 >> 2];
    HEAP32[$5_1 >> 2] = HEAP32[$3_1 + 16 >> 2];
    HEAP32[$5_1 + 4 >> 2] = $4_1;
    HEAP32[$5_1 + 8 >> 2] = HEAP32[$3_1 + 24 >> 2];
    HEAP32[$3_1 + 32 >> 2] = $2_1;
    $115($3_1 + 8 | 0, HEAP32[$3_1 + 40 >> 2] + 8 | 0);
    $2_1 = HEAP32[$3_1 + 8 >> 2];
    HEAP32[$2_1 + 56 >> 2] = HEAP32[$2_1 + 56 >> 2] - 1;
    $2_1 = HEAP32[$3_1 + 12 >> 2];
    HEAP32[$2_1 >> 2] = HEAP32[$2_1 >> 2] + 1;
    $138($6_1);
    continue;
   }
   break;
  };
  $108(38740, $0_1);
  global$0 = $3_1 + 48 | 0;
 }
 
 function $32($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $6_1 = $99($2_1, 0, $0_1, $1_1);
  $4_1 = ($6_1 & 15) << 4;
  $5_1 = $4_1 + 38440 | 0;
  $7_1 = i64toi32_i32$HIGH_BITS;
  block : {
   if (($6_1 | 0) == HEAP32[$4_1 + 38440 >> 2] & ($7_1 | 0) == HEAP32[$4_1 + 38444 >> 2]) {
    $2_1 = HEAPU8[$5_1 + 8 | 0];
    break block;
   }
   block2 : {
    block1 : {
     if ($2_1) {
      $4_1 = 37291;
      $8_1 = 675;
      break block1;
     }
     $2_1 = 5;
     $4_1 = 36789;
     $8_1 = 502;
     if (($1_1 | 0) != 5) {
      break block1
     }
     if ($68($0_1, 5, 36774, 15)) {
      break block2
     }
    }
    HEAP32[$3_1 + 12 >> 2] = $8_1;
    HEAP32[$3_1 + 8 >> 2] = $4_1;
    $2_1 = -1;
    while (1) {
     if (($2_1 | 0) == 7) {
      $2_1 = 0;
      break block2;
     }
     $55($3_1, $3_1 + 8 | 0, 10);
     $2_1 = $2_1 + 1 | 0;
     if (!$68($0_1, $1_1, HEAP32[$3_1 >> 2], HEAP32[$3_1 + 4 >> 2])) {
      continue
     }
     break;
    };
    $2_1 = HEAPU8[$2_1 + 37966 | 0];
   }
   HEAP8[$5_1 + 8 | 0] = $2_1;
   HEAP32[$5_1 >> 2] = $6_1;
   HEAP32[$5_1 + 4 >> 2] = $7_1;
  }
  global$0 = $3_1 + 16 | 0;
  return $2_1;
 }
 
 function $33($0_1, $1_1, $2_1, $3_1, $4_1, $5_1, $6_1, $7_1) {
  var $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0;
  $8_1 = global$0 - 16 | 0;
  global$0 = $8_1;
  $0_1 = HEAP32[$0_1 >> 2];
  if ($0_1) {
   $115($8_1 + 8 | 0, $0_1 + 8 | 0);
   $10_1 = HEAP32[$8_1 + 12 >> 2];
   $0_1 = HEAP32[$8_1 + 8 >> 2];
   if (!(!$2_1 & ($1_1 | 0) == 1 & (HEAP32[$0_1 >> 2] != ($3_1 | 0) | HEAP32[$0_1 + 4 >> 2] != ($4_1 | 0)))) {
    FUNCTION_TABLE[HEAP32[$7_1 + 16 >> 2]]($6_1, $0_1)
   }
   $12_1 = $0_1 + 8 | 0;
   $13_1 = $5_1 + 1 | 0;
   $9_1 = $3_1;
   $0_1 = $5_1 & 31;
   if (($5_1 & 63) >>> 0 >= 32) {
    $0_1 = $4_1 >>> $0_1 | 0
   } else {
    $0_1 = ((1 << $0_1) - 1 & $4_1) << 32 - $0_1 | $9_1 >>> $0_1
   }
   $0_1 = $0_1 & 1;
   $5_1 = 0;
   while (1) {
    if (($5_1 | 0) != 8) {
     if (!(($0_1 | $11_1) != 0 & $1_1)) {
      $33($5_1 + $12_1 | 0, $1_1, $2_1, $3_1, $4_1, $13_1, $6_1, $7_1)
     }
     $9_1 = $0_1;
     $0_1 = $0_1 - 1 | 0;
     $11_1 = $11_1 - !$9_1 | 0;
     $5_1 = $5_1 + 4 | 0;
     continue;
    }
    break;
   };
   HEAP32[$10_1 >> 2] = HEAP32[$10_1 >> 2] + 1;
  }
  global$0 = $8_1 + 16 | 0;
 }
 
 function $34() {
  var $0_1 = 0, $1_1 = 0, $2_1 = 0, $3_1 = 0;
  $2_1 = global$0 - 32 | 0;
  global$0 = $2_1;
  block1 : {
   block : {
    if ($164(27)) {
     break block
    }
    if (!$164(29)) {
     if (!$164(28)) {
      break block
     }
    }
    HEAP32[9699] = 31;
    HEAP32[9698] = 36112;
    $1_1 = -1;
    break block1;
   }
   $93($2_1, 39088);
   block2 : {
    if (HEAP32[$2_1 >> 2] & 1) {
     $1_1 = HEAP32[$2_1 + 4 >> 2];
     break block2;
    }
    $1_1 = HEAP32[9771];
    if (($1_1 | 0) == HEAP32[9769]) {
     $0_1 = global$0 - 16 | 0;
     global$0 = $0_1;
     $17($0_1 + 8 | 0, 39076, HEAP32[9769], 1, 4, 32);
     global$0 = $0_1 + 16 | 0;
    }
    HEAP32[HEAP32[9770] + ($1_1 << 5) >> 2] = -2147483648;
    HEAP32[9771] = $1_1 + 1;
   }
   $0_1 = $2_1 + 8 | 0;
   $35($0_1);
   $3_1 = $119($0_1);
   $0_1 = $121($1_1);
   $105($0_1);
   HEAP32[$0_1 + 16 >> 2] = 0;
   HEAP32[$0_1 + 20 >> 2] = 0;
   HEAP32[$0_1 + 12 >> 2] = $3_1;
   HEAP32[$0_1 + 8 >> 2] = 0;
   HEAP32[$0_1 >> 2] = 0;
   HEAP32[$0_1 + 4 >> 2] = 8;
   HEAP8[$0_1 + 21 | 0] = 0;
   HEAP8[$0_1 + 22 | 0] = 0;
   HEAP8[$0_1 + 23 | 0] = 0;
   HEAP8[$0_1 + 24 | 0] = 0;
   HEAP8[$0_1 + 25 | 0] = 0;
   HEAP8[$0_1 + 26 | 0] = 0;
   HEAP8[$0_1 + 27 | 0] = 0;
   HEAP8[$0_1 + 28 | 0] = 0;
  }
  global$0 = $2_1 + 32 | 0;
  return $1_1 | 0;
 }
 
 function $35($0_1) {
  var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $1_1 = HEAP32[9696];
  $2_1 = $1_1 << 4;
  block : {
   if ($1_1 >>> 0 > 268435455 | $2_1 >>> 0 > 2147483640) {
    break block
   }
   $5_1 = HEAP32[9695];
   $6_1 = HEAP32[9692];
   $7_1 = HEAP32[9693];
   $8_1 = HEAPU8[38788];
   block1 : {
    if (!$2_1) {
     $4_1 = 8;
     break block1;
    }
    $137($3_1 + 8 | 0, 8, $2_1);
    $9_1 = $1_1;
    $4_1 = HEAP32[$3_1 + 8 >> 2];
    if (!$4_1) {
     break block
    }
   }
   HEAP32[$0_1 + 16 >> 2] = 0;
   HEAP32[$0_1 + 12 >> 2] = $4_1;
   HEAP32[$0_1 + 8 >> 2] = $9_1;
   if ($1_1) {
    if ($2_1) {
     wasm2js_memory_copy($4_1, $5_1, $2_1)
    }
    HEAP32[$0_1 + 16 >> 2] = $1_1;
   }
   HEAP32[$0_1 >> 2] = $6_1;
   HEAP32[$0_1 + 4 >> 2] = $7_1;
   HEAP8[$0_1 + 20 | 0] = $8_1;
   global$0 = $3_1 + 16 | 0;
   return;
  }
  wasm2js_trap();
 }
 
 function $36($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $0_1 = $1_1 >>> 0 <= 15 ? $0_1 - 8 | 0 : HEAP32[$0_1 - 4 >> 2];
  $1_1 = HEAP32[$0_1 >> 2];
  $2_1 = $1_1 & -2;
  $3_1 = $0_1 + ($1_1 & -16) | 0;
  $1_1 = HEAP32[$3_1 >> 2];
  if (!($1_1 & 1)) {
   $54(HEAP32[$3_1 + 8 >> 2], HEAP32[$3_1 + 12 >> 2], $1_1);
   $3_1 = ($1_1 & -16) + $3_1 | 0;
   $2_1 = $1_1 + $2_1 | 0;
  }
  block1 : {
   block : {
    $1_1 = HEAP32[$0_1 + 4 >> 2];
    if (!$1_1) {
     break block
    }
    $4_1 = HEAP32[$1_1 >> 2];
    if ($4_1 & 1) {
     break block
    }
    $54(HEAP32[$1_1 + 8 >> 2], HEAP32[$1_1 + 12 >> 2], $4_1);
    $2_1 = $2_1 + $4_1 | 0;
    break block1;
   }
   $1_1 = $0_1;
  }
  HEAP32[$1_1 >> 2] = $2_1;
  $60($1_1, $2_1);
  HEAP32[$3_1 + 4 >> 2] = $1_1;
 }
 
 function $37($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
  var $6_1 = 0, $7_1 = 0.0, $8_1 = 0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0;
  $7_1 = HEAPF64[$1_1 + 88 >> 3];
  block : {
   if (!($7_1 <= $2_1)) {
    $8_1 = HEAP32[$1_1 + 84 >> 2];
    $9_1 = HEAP32[$1_1 + 80 >> 2];
    break block;
   }
   $10_1 = $88($3_1, 16) / 10.0;
   $9_1 = HEAP32[$1_1 + 80 >> 2];
   $8_1 = HEAP32[$1_1 + 84 >> 2];
   $6_1 = HEAP32[$1_1 + 96 >> 2];
   $3_1 = 11;
   block1 : {
    while (1) {
     $3_1 = $3_1 - 1 | 0;
     if (!$3_1) {
      HEAP32[$1_1 + 96 >> 2] = $6_1;
      $7_1 = $2_1 + $10_1;
      break block1;
     }
     $6_1 = ($6_1 >>> 0) % 10 | 0;
     $11_1 = ($6_1 << 3) + $1_1 | 0;
     HEAP32[$11_1 >> 2] = $9_1;
     HEAP32[$11_1 + 4 >> 2] = $8_1;
     $6_1 = $6_1 + 1 | 0;
     $7_1 = $10_1 + $7_1;
     if (!($7_1 > $2_1)) {
      continue
     }
     break;
    };
    HEAP32[$1_1 + 96 >> 2] = $6_1;
   }
   HEAPF64[$1_1 + 88 >> 3] = $7_1;
  }
  HEAP32[$1_1 + 84 >> 2] = $5_1 + $8_1;
  HEAP32[$1_1 + 80 >> 2] = $4_1 + $9_1;
  $104($0_1, $1_1);
 }
 
 function $38($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0.0, $5_1 = 0, $6_1 = 0, $7_1 = 0.0, $8_1 = 0;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $23($3_1, $2_1);
  block : {
   if (HEAP32[$3_1 >> 2] != 1 | HEAP32[$3_1 + 4 >> 2]) {
    break block
   }
   $4_1 = HEAPF64[$3_1 + 8 >> 3];
   $5_1 = HEAP32[$2_1 + 4 >> 2];
   block1 : {
    if (!$5_1) {
     break block1
    }
    $6_1 = HEAP32[$2_1 >> 2];
    if (HEAPU8[$6_1 | 0] != 58) {
     break block1
    }
    HEAP32[$2_1 + 4 >> 2] = $5_1 - 1;
    HEAP32[$2_1 >> 2] = $6_1 + 1;
    $23($3_1, $2_1);
    if (HEAP32[$3_1 >> 2] != 1 | HEAP32[$3_1 + 4 >> 2]) {
     break block
    }
    $7_1 = HEAPF64[$3_1 + 8 >> 3];
   }
   if (!($7_1 < 61.0) | (!($1_1 < 24.0) | !($4_1 < 60.0))) {
    break block
   }
   HEAPF64[$0_1 + 8 >> 3] = ($1_1 * 60.0 + $4_1) * 60.0 + $7_1;
   $8_1 = 1;
  }
  HEAP32[$0_1 >> 2] = $8_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
  global$0 = $3_1 + 16 | 0;
 }
 
 function $39($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $3_1 = HEAP32[9588];
  HEAP32[9588] = 0;
  HEAP32[9589] = 0;
  $4_1 = HEAP32[9591];
  $5_1 = HEAP32[9590];
  $115($2_1 + 8 | 0, HEAP32[$5($112($0_1), $3_1 ? $5_1 : 0, $3_1 ? $4_1 : 0, $1_1) >> 2] + 8 | 0);
  $3_1 = HEAP32[$2_1 + 12 >> 2];
  $0_1 = HEAP32[$2_1 + 8 >> 2];
  FUNCTION_TABLE[HEAP32[HEAP32[$0_1 + 52 >> 2] + 28 >> 2]]($2_1, HEAP32[$0_1 + 48 >> 2], HEAP32[$0_1 + 64 >> 2] + 8 | 0);
  $4_1 = -1;
  if (HEAP32[$2_1 >> 2] & 1) {
   $4_1 = HEAP32[$2_1 + 4 >> 2];
   HEAP32[$0_1 + 56 >> 2] = HEAP32[$0_1 + 56 >> 2] + 1;
   HEAP32[$0_1 + 60 >> 2] = HEAP32[$0_1 + 60 >> 2] + 1;
   HEAPF64[$0_1 + 24 >> 3] = HEAPF64[$0_1 + 24 >> 3] + 1.0;
  }
  HEAP32[$3_1 >> 2] = HEAP32[$3_1 >> 2] + 1;
  global$0 = $2_1 + 16 | 0;
  return $4_1 | 0;
 }
 
 function $40($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0.0, $5_1 = 0;
  $3_1 = global$0 - 48 | 0;
  global$0 = $3_1;
  HEAP32[$3_1 + 28 >> 2] = $2_1;
  HEAP32[$3_1 + 24 >> 2] = $1_1;
  $55($3_1 + 16 | 0, $3_1 + 24 | 0, 44);
  $73($3_1 + 32 | 0, HEAP32[$3_1 + 16 >> 2], HEAP32[$3_1 + 20 >> 2]);
  block : {
   if (HEAP32[$3_1 + 32 >> 2] != 1 | HEAP32[$3_1 + 36 >> 2]) {
    break block
   }
   $4_1 = HEAPF64[$3_1 + 40 >> 3];
   while (1) {
    if (HEAP32[$3_1 + 28 >> 2]) {
     $55($3_1 + 8 | 0, $3_1 + 24 | 0, 44);
     $73($3_1 + 32 | 0, HEAP32[$3_1 + 8 >> 2], HEAP32[$3_1 + 12 >> 2]);
     if (!HEAP32[$3_1 + 32 >> 2]) {
      break block
     }
     $4_1 = $145($4_1, HEAPF64[$3_1 + 40 >> 3]);
     continue;
    }
    break;
   };
   HEAPF64[$0_1 + 8 >> 3] = $4_1;
   $5_1 = 1;
  }
  HEAP32[$0_1 >> 2] = $5_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
  global$0 = $3_1 + 48 | 0;
 }
 
 function $41($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = +$2_1;
  var $3_1 = 0, $4_1 = 0, $5_1 = 0;
  $4_1 = $2_1 >= 0.0;
  $0_1 = $125(HEAP32[9683], $0_1);
  $5_1 = ($1_1 | 0) == 25;
  $3_1 = 1;
  block : {
   if ($5_1) {
    break block
   }
   $3_1 = 9;
   if ($1_1 >>> 0 > 8) {
    break block
   }
   $3_1 = HEAPU8[$1_1 + 33587 | 0];
  }
  $1_1 = $3_1;
  HEAP8[$0_1 + 51 | 0] = $1_1;
  HEAP8[$0_1 + 50 | 0] = 0;
  HEAP16[$0_1 + 48 >> 1] = 0;
  HEAP8[$0_1 + 46 | 0] = 0;
  HEAP16[$0_1 + 44 >> 1] = 1;
  HEAP32[$0_1 + 40 >> 2] = 0;
  HEAP32[$0_1 + 16 >> 2] = 0;
  HEAP32[$0_1 + 20 >> 2] = 0;
  HEAPF64[$0_1 + 8 >> 3] = $2_1;
  HEAP32[$0_1 >> 2] = $4_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
  HEAP8[$0_1 + 47 | 0] = $5_1;
  if (!($1_1 >>> 0 < 6 & $4_1)) {
   return 0.0
  }
  return +$146($2_1, $88(HEAP32[$0_1 + 160 >> 2] + 8 | 0, 10));
 }
 
 function $42($0_1, $1_1, $2_1, $3_1, $4_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = +$3_1;
  $4_1 = $4_1 | 0;
  var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0.0;
  $5_1 = global$0 - 32 | 0;
  global$0 = $5_1;
  block : {
   if ($0_1 >>> 0 >= 58) {
    break block
   }
   $8_1 = 9;
   $8_1 = $1_1 >>> 0 <= 8 ? HEAPU8[$1_1 + 33587 | 0] : $8_1;
   if ($2_1 >>> 0 >= 15) {
    break block
   }
   $6_1 = HEAPU8[$0_1 + 35764 | 0];
   HEAPF64[$5_1 + 16 >> 3] = $3_1;
   HEAP8[$5_1 + 24 | 0] = HEAPU8[$2_1 + 34987 | 0];
   $0_1 = HEAP32[9768];
   HEAP32[$5_1 + 8 >> 2] = HEAP32[9767];
   HEAP32[$5_1 + 12 >> 2] = $0_1;
   $1_1 = $5_1 + 8 | 0;
   $12_1 = ($4_1 | 0) != 0;
   $4_1 = 0;
   $0_1 = global$0 - 16 | 0;
   global$0 = $0_1;
   block1 : {
    if (!(HEAPU16[($6_1 << 1) + 35044 >> 1] >>> (($8_1 | 0) != 9 ? 2 : HEAPU8[38788]) & 1)) {
     break block1
    }
    $4_1 = 1;
    $7_1 = HEAPU8[$6_1 + 35160 | 0];
    $9_1 = HEAPU8[$1_1 + 16 | 0];
    if (!(HEAPU16[($7_1 << 1) + ($12_1 ? 34202 : 34152) >> 1] >>> $9_1 & 1)) {
     break block1
    }
    $3_1 = HEAPF64[$1_1 + 8 >> 3];
    block6 : {
     block24 : {
      block10 : {
       block8 : {
        block7 : {
         block9 : {
          block2 : {
           switch ($9_1 | 0) {
           default:
            HEAP32[$0_1 >> 2] = 1;
            HEAP32[$0_1 + 4 >> 2] = 0;
            HEAPF64[$0_1 + 8 >> 3] = ($9_1 | 0) == 2 ? 1.0 : 0.0;
            break block6;
           case 1:
            $2_1 = HEAP32[$1_1 + 4 >> 2];
            $1_1 = HEAP32[$1_1 >> 2];
            switch ($7_1 - 9 | 0) {
            case 0:
             break block7;
            case 1:
             break block8;
            default:
             break block9;
            };
           case 5:
            if (($6_1 | 0) == 4 & $3_1 == 0.0) {
             break block10
            }
            if ($3_1 <= 1.0e3) {
             HEAPF64[$0_1 + 8 >> 3] = $3_1;
             $1_1 = 1;
            } else {
             $1_1 = 0
            }
            HEAP32[$0_1 >> 2] = $1_1;
            HEAP32[$0_1 + 4 >> 2] = 0;
            break block6;
           case 0:
            break block2;
           };
          }
          if (Math_abs($3_1) < 9223372036854775808.0) {
           $2_1 = ~~$3_1 >>> 0;
           if (Math_abs($3_1) >= 1.0) {
            $1_1 = ~~($3_1 > 0.0 ? Math_min(Math_floor($3_1 * 2.3283064365386963e-10), 4294967295.0) : Math_ceil(($3_1 - +(~~$3_1 >>> 0 >>> 0)) * 2.3283064365386963e-10)) >>> 0
           } else {
            $1_1 = 0
           }
          } else {
           $2_1 = 0;
           $1_1 = -2147483648;
          }
          $13_1 = +($2_1 >>> 0) + +($1_1 | 0) * 4294967296.0;
          $1_1 = $3_1 == $13_1;
          $2_1 = $1_1 | $3_1 == Infinity;
          block23 : {
           block19 : {
            switch (HEAPU8[$7_1 + 34252 | 0] - 1 | 0) {
            default:
             if ($3_1 >= 0.0) {
              break block23
             }
             break block24;
            case 0:
             if (!($3_1 >= 0.0)) {
              break block24
             }
             if ($3_1 < Infinity) {
              break block23
             }
             break block24;
            case 1:
             if (!($3_1 > 0.0)) {
              break block24
             }
             break block23;
            case 2:
             if (!($3_1 > 0.0)) {
              break block24
             }
             if ($3_1 < Infinity) {
              break block23
             }
             break block24;
            case 3:
             if (!($3_1 >= 1.0)) {
              break block24
             }
             if ($3_1 < Infinity) {
              break block23
             }
             break block24;
            case 4:
             if (!$103(35008, $3_1)) {
              break block24
             }
             break block23;
            case 5:
             if (!($3_1 > 0.0)) {
              break block24
             }
             if ($3_1 <= 1.0) {
              break block23
             }
             break block24;
            case 6:
             if (!($2_1 & $3_1 >= 0.0)) {
              break block24
             }
             break block23;
            case 7:
             if (!($2_1 & $3_1 >= 1.0)) {
              break block24
             }
             break block23;
            case 9:
             if (!($3_1 >= 100.0) | !($3_1 < 600.0)) {
              break block24
             }
             if ($1_1) {
              break block23
             }
             break block24;
            case 10:
             if ($3_1 != $3_1) {
              break block24
             }
             break block23;
            case 8:
             break block19;
            };
           }
           if ($3_1 != $13_1) {
            break block24
           }
          }
          HEAPF64[$0_1 + 8 >> 3] = $3_1;
          $10_1 = 1;
          break block24;
         }
         $3_1 = $63($1_1, $2_1);
         HEAP32[$0_1 >> 2] = 1;
         HEAP32[$0_1 + 4 >> 2] = 0;
         HEAPF64[$0_1 + 8 >> 3] = $3_1;
         break block6;
        }
        $89($0_1, $1_1, $2_1, 34277, 37);
        break block6;
       }
       $89($0_1, $1_1, $2_1, 34314, 28);
       break block6;
      }
      HEAP32[$0_1 >> 2] = 0;
      HEAP32[$0_1 + 4 >> 2] = 0;
      break block6;
     }
     HEAP32[$0_1 >> 2] = $10_1;
     HEAP32[$0_1 + 4 >> 2] = 0;
    }
    if (!HEAP32[$0_1 >> 2]) {
     $4_1 = 2;
     break block1;
    }
    $4_1 = 3;
    if ($6_1 >>> 0 > 35) {
     break block1
    }
    $3_1 = HEAPF64[$0_1 + 8 >> 3];
    $10_1 = HEAP32[9692];
    $2_1 = HEAP32[9693];
    $1_1 = $6_1 & 31;
    if (($6_1 & 63) >>> 0 >= 32) {
     $7_1 = 1 << $1_1;
     $11_1 = 0;
    } else {
     $11_1 = 1 << $1_1;
     $7_1 = $11_1 - 1 & 1 >>> 32 - $1_1;
    }
    HEAP32[9692] = $11_1 | $10_1;
    HEAP32[9693] = $2_1 | $7_1;
    $2_1 = HEAP32[9696];
    if (($2_1 | 0) == HEAP32[9694]) {
     $1_1 = global$0 - 16 | 0;
     global$0 = $1_1;
     $17($1_1 + 8 | 0, 38776, HEAP32[9694], 1, 8, 16);
     global$0 = $1_1 + 16 | 0;
    }
    $1_1 = HEAP32[9695] + ($2_1 << 4) | 0;
    HEAP8[$1_1 + 11 | 0] = $12_1;
    HEAP8[$1_1 + 10 | 0] = $8_1;
    HEAP8[$1_1 + 9 | 0] = $9_1;
    HEAP8[$1_1 + 8 | 0] = $6_1;
    HEAPF64[$1_1 >> 3] = $3_1;
    HEAP32[9696] = $2_1 + 1;
   }
   global$0 = $0_1 + 16 | 0;
   HEAP32[9768] = 0;
   $2_1 = -1;
   $0_1 = $4_1 & 255;
   if (($0_1 | 0) != 3) {
    $66($5_1, 34342, 645, HEAPU8[$6_1 + 35160 | 0]);
    $1_1 = HEAP32[$5_1 + 4 >> 2];
    HEAP32[9698] = HEAP32[$5_1 >> 2];
    HEAP32[9699] = $1_1;
    $2_1 = $0_1;
   }
   global$0 = $5_1 + 32 | 0;
   return $2_1 | 0;
  }
  wasm2js_trap();
 }
 
 function $43($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = $3_1 | 0;
  var $4_1 = 0.0, $5_1 = 0.0;
  $3_1 = 0;
  block1 : {
   block2 : {
    block : {
     $2_1 = HEAPU8[$2_1 + 64 | 0];
     switch ((($2_1 >>> 0 <= 8 ? 1 : $2_1 - 9 | 0) & 255) - 1 | 0) {
     case 0:
      break block;
     case 1:
      break block1;
     default:
      break block2;
     };
    }
    $3_1 = 1;
   }
   block3 : {
    if (!HEAPU8[$1_1 + 40 | 0]) {
     $4_1 = HEAPF64[$0_1 >> 3];
     $4_1 = $4_1 + (+($3_1 >>> 0) - $4_1) * .2;
     HEAPF64[$0_1 >> 3] = $4_1;
     break block3;
    }
    $4_1 = HEAPF64[$0_1 >> 3];
   }
   $5_1 = HEAPF64[$0_1 + 8 >> 3];
   HEAPF64[$0_1 + 8 >> 3] = $3_1 ? $5_1 * .5 : $5_1 + 1.0;
   $3_1 = 1;
   if (!(($2_1 | 0) == 2 | $4_1 > .6)) {
    if (!($4_1 < .2)) {
     break block1
    }
    $3_1 = 0;
    if (HEAP32[$1_1 + 56 >> 2]) {
     break block1
    }
   }
   HEAP8[$0_1 + 24 | 0] = $3_1;
  }
 }
 
 function $44($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0;
  $3_1 = $1_1 + $2_1 | 0;
  while (1) {
   block : {
    if (!$2_1) {
     $2_1 = 0;
     $1_1 = $3_1;
     break block;
    }
    $4_1 = HEAPU8[$1_1 | 0] - 9 | 0;
    if ($4_1 >>> 0 > 23 | !(1 << $4_1 & 8388635)) {
     break block
    }
    $1_1 = $1_1 + 1 | 0;
    $2_1 = $2_1 - 1 | 0;
    continue;
   }
   break;
  };
  while (1) {
   block1 : {
    if (!$2_1) {
     $2_1 = 0;
     break block1;
    }
    $3_1 = HEAPU8[($1_1 + $2_1 | 0) - 1 | 0] - 9 | 0;
    if ($3_1 >>> 0 > 23 | !(1 << $3_1 & 8388635)) {
     break block1
    }
    $2_1 = $2_1 - 1 | 0;
    continue;
   }
   break;
  };
  HEAP32[$0_1 + 4 >> 2] = $2_1;
  HEAP32[$0_1 >> 2] = $1_1;
 }
 
 function $45($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  $1_1 = $125($0_1, $1_1);
  $115($4_1 + 8 | 0, HEAP32[$133(HEAP32[$1_1 + 204 >> 2], $2_1) + 8 >> 2] + 8 | 0);
  $2_1 = HEAP32[$4_1 + 12 >> 2];
  $0_1 = HEAP32[$4_1 + 8 >> 2];
  HEAPF64[$0_1 + 32 >> 3] = HEAPF64[$0_1 + 32 >> 3] + 1.0;
  HEAP32[$2_1 >> 2] = HEAP32[$2_1 >> 2] + 1;
  HEAPF64[$1_1 + 8 >> 3] = $3_1;
  wasm2js_scratch_store_f64(+$3_1);
  $0_1 = wasm2js_scratch_load_i32(1) | 0;
  $2_1 = wasm2js_scratch_load_i32(0) | 0;
  $5_1 = $2_1 - 1 | 0;
  $2_1 = $0_1 - !$2_1 | 0;
  HEAP32[$1_1 >> 2] = (($0_1 | 0) > 0 | ($0_1 | 0) >= 0) & ($0_1 & 2147483647) + -1048576 >>> 0 < 2145386496 | (($2_1 | 0) == 1048575 & ($5_1 | 0) != -1 | $2_1 >>> 0 < 1048575);
  HEAP32[$1_1 + 4 >> 2] = 0;
  global$0 = $4_1 + 16 | 0;
 }
 
 function $46($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $0_1 = $125(HEAP32[9683], $0_1);
  if ($1_1 >>> 0 < 6) {
   block3 : {
    switch (HEAPU8[$1_1 + 32924 | 0] - 1 | 0) {
    default:
     return +HEAPF64[4882];
    case 0:
     $0_1 = HEAPU8[$0_1 + 51 | 0];
     return +(($0_1 | 0) == 9 ? -1.0 : +($0_1 >>> 0));
    case 1:
     $0_1 = HEAP32[$0_1 + 40 >> 2];
     return +(($0_1 ? $0_1 : -1) | 0);
    case 2:
     return +(HEAP32[$0_1 >> 2] ? HEAPF64[$0_1 + 8 >> 3] : -1.0);
    case 4:
     return +HEAPU8[$0_1 + 48 | 0];
    case 3:
     break block3;
    };
   }
   return +(HEAPU8[$0_1 + 44 | 0] ? +(((HEAPU8[$0_1 + 45 | 0] ^ -1) & 1) >>> 0) : 0.0);
  }
  wasm2js_trap();
 }
 
 function $47($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = +$2_1;
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
  $3_1 = global$0 - 32 | 0;
  global$0 = $3_1;
  $5_1 = HEAP32[9588];
  $6_1 = HEAP32[9589];
  HEAP32[9588] = 0;
  HEAP32[9589] = 0;
  $7_1 = HEAP32[9590];
  $8_1 = HEAP32[9591];
  $4_1 = $112($0_1);
  HEAPF64[$3_1 + 16 >> 3] = $2_1;
  $0_1 = ($1_1 | 0) != 0;
  HEAP8[$3_1 + 15 | 0] = $0_1;
  block : {
   if (!$6_1 & ($5_1 | 0) == 1) {
    (wasm2js_i32$0 = $3_1, wasm2js_i32$1 = $123($4_1, $7_1, $8_1, $2_1)), HEAP32[wasm2js_i32$0 + 24 >> 2] = wasm2js_i32$1;
    $138($3_1 + 24 | 0);
    break block;
   }
   HEAP8[$4_1 + 28 | 0] = $0_1;
  }
  HEAP32[$3_1 + 28 >> 2] = $3_1 + 16;
  HEAP32[$3_1 + 24 >> 2] = $3_1 + 15;
  $33($4_1 + 16 | 0, $5_1, $6_1, $7_1, $8_1, 0, $3_1 + 24 | 0, 33400);
  global$0 = $3_1 + 32 | 0;
 }
 
 function $48($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  $2_1 = $2_1 | 0;
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $4_1 = HEAP32[9588];
  HEAP32[9588] = 0;
  HEAP32[9589] = 0;
  $5_1 = HEAP32[9591];
  $6_1 = HEAP32[9590];
  $115($3_1 + 8 | 0, HEAP32[$5($112($0_1), $4_1 ? $6_1 : 0, $4_1 ? $5_1 : 0, $1_1) >> 2] + 8 | 0);
  $4_1 = HEAP32[$3_1 + 12 >> 2];
  $0_1 = HEAP32[$3_1 + 8 >> 2];
  $2_1 = FUNCTION_TABLE[HEAP32[HEAP32[$0_1 + 52 >> 2] + 32 >> 2]](HEAP32[$0_1 + 48 >> 2], HEAP32[$0_1 + 64 >> 2] + 8 | 0, $1_1, $2_1) | 0;
  HEAP32[$0_1 + 56 >> 2] = HEAP32[$0_1 + 56 >> 2] - $2_1;
  HEAP32[$0_1 + 60 >> 2] = HEAP32[$0_1 + 60 >> 2] - $2_1;
  HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
  global$0 = $3_1 + 16 | 0;
  return $2_1 | 0;
 }
 
 function $49($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0.0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  $30($4_1 + 4 | 0, $1_1, $2_1, $3_1);
  block2 : {
   block3 : {
    block : {
     block1 : {
      $1_1 = HEAP32[$4_1 + 4 >> 2];
      if ($1_1) {
       $3_1 = 3;
       switch (HEAPU8[$1_1 + 9 | 0] - 1 | 0) {
       case 0:
        break block;
       case 3:
        break block2;
       case 4:
        break block3;
       default:
        break block1;
       };
      }
      $3_1 = 0;
      HEAP32[$0_1 + 4 >> 2] = 0;
      break block2;
     }
     HEAPF64[$0_1 + 8 >> 3] = HEAPF64[$1_1 >> 3];
     $3_1 = 1;
     break block2;
    }
    $5_1 = HEAPF64[$1_1 >> 3];
    if ($5_1 < 4294967295.0 & $5_1 >= 0.0) {
     $1_1 = ~~$5_1 >>> 0
    } else {
     $1_1 = 0
    }
    HEAP32[$0_1 + 4 >> 2] = $1_1;
    $3_1 = 0;
    break block2;
   }
   $1_1 = HEAP32[$4_1 + 8 >> 2];
   HEAP32[$0_1 + 8 >> 2] = HEAP32[$4_1 + 12 >> 2];
   HEAP32[$0_1 + 4 >> 2] = $1_1;
   $3_1 = 2;
  }
  HEAP32[$0_1 >> 2] = $3_1;
  global$0 = $4_1 + 16 | 0;
 }
 
 function $50($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $0_1 = $125(HEAP32[9683], $0_1);
  HEAP8[$0_1 + 212 | 0] = 1;
  $4_1 = HEAP32[$0_1 + 208 >> 2] << 4;
  $0_1 = HEAP32[$0_1 + 204 >> 2];
  while (1) {
   if ($4_1) {
    HEAP32[$0_1 + 12 >> 2] = $1_1;
    $115($2_1 + 8 | 0, HEAP32[$0_1 + 8 >> 2] + 8 | 0);
    $3_1 = HEAP32[$2_1 + 8 >> 2];
    HEAP32[$3_1 + 56 >> 2] = HEAP32[$3_1 + 56 >> 2] - 1;
    $3_1 = HEAP32[$2_1 + 12 >> 2];
    HEAP32[$3_1 >> 2] = HEAP32[$3_1 >> 2] + 1;
    $4_1 = $4_1 - 16 | 0;
    $0_1 = $0_1 + 16 | 0;
    continue;
   }
   break;
  };
  global$0 = $2_1 + 16 | 0;
 }
 
 function $51($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0.0, $4_1 = 0;
  $3_1 = 1.0;
  block2 : {
   block4 : {
    block3 : {
     block1 : {
      block : {
       $2_1 = HEAPU8[HEAP32[$0_1 + 4 >> 2]];
       switch ($2_1 - 3 | 0) {
       case 0:
        break block;
       case 1:
        break block1;
       case 2:
        break block2;
       case 3:
        break block3;
       default:
        break block4;
       };
      }
      $3_1 = +HEAPU32[$1_1 + 76 >> 2];
      break block2;
     }
     $3_1 = +HEAPU32[$1_1 + 60 >> 2];
     break block2;
    }
    $4_1 = HEAP32[$0_1 + 8 >> 2];
    $2_1 = HEAPU8[$4_1 | 0];
    $1_1 = $53($1_1, HEAPF64[HEAP32[$0_1 + 12 >> 2] >> 3]) & 255;
    HEAP8[$4_1 | 0] = ($2_1 | 0) == 9 ? $1_1 : $1_1 >>> 0 > $2_1 >>> 0 ? $1_1 : $2_1;
    $3_1 = 0.0;
    break block2;
   }
   $3_1 = HEAPF64[(($2_1 << 3) + $1_1 | 0) + 24 >> 3];
  }
  $0_1 = HEAP32[$0_1 >> 2];
  HEAPF64[$0_1 >> 3] = $3_1 + HEAPF64[$0_1 >> 3];
 }
 
 function $52($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = +$2_1;
  $3_1 = $3_1 | 0;
  var $4_1 = 0, $5_1 = 0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  $104($4_1, $0_1 + 24 | 0);
  block : {
   block1 : {
    if (HEAPF64[$4_1 + 8 >> 3] != 0.0) {
     if (!(HEAPF64[$4_1 >> 3] >= $88($1_1, 18))) {
      break block
     }
     if (HEAP32[$0_1 + 128 >> 2] == ($3_1 | 0)) {
      break block1
     }
     break block;
    }
    if (HEAP32[$0_1 + 128 >> 2] != ($3_1 | 0)) {
     break block
    }
   }
   $1_1 = HEAPF64[$0_1 + 112 >> 3] > $2_1;
   HEAP32[$0_1 + 104 >> 2] = $1_1 + HEAP32[$0_1 + 104 >> 2];
   if (!$1_1) {
    break block
   }
   HEAP32[$0_1 + 132 >> 2] = 0;
   $5_1 = 1;
  }
  global$0 = $4_1 + 16 | 0;
  return $5_1 | 0;
 }
 
 function $53($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
  $2_1 = global$0 + -64 | 0;
  global$0 = $2_1;
  $3_1 = HEAP32[$0_1 + 48 >> 2];
  $4_1 = HEAP32[$0_1 + 52 >> 2];
  $5_1 = HEAP32[$0_1 + 56 >> 2];
  $6_1 = HEAP32[$0_1 + 60 >> 2];
  $7_1 = HEAP32[$0_1 + 76 >> 2];
  $0_1 = HEAP32[$0_1 + 64 >> 2];
  HEAP32[$2_1 + 8 >> 2] = 0;
  HEAP32[$2_1 + 12 >> 2] = 0;
  HEAPF64[$2_1 >> 3] = $1_1;
  HEAP32[$2_1 + 16 >> 2] = 0;
  HEAP32[$2_1 + 20 >> 2] = 0;
  HEAP32[$2_1 + 60 >> 2] = $0_1 + 8;
  HEAP32[$2_1 + 56 >> 2] = $7_1;
  HEAP32[$2_1 + 48 >> 2] = $5_1;
  HEAP32[$2_1 + 52 >> 2] = $6_1;
  HEAP8[$2_1 + 40 | 0] = 0;
  (wasm2js_i32$0 = $2_1, wasm2js_i32$1 = $158(0, 0, 0)), HEAP32[wasm2js_i32$0 + 32 >> 2] = wasm2js_i32$1;
  HEAP32[$2_1 + 36 >> 2] = i64toi32_i32$HIGH_BITS;
  HEAPF64[$2_1 + 24 >> 3] = $1_1;
  $0_1 = FUNCTION_TABLE[HEAP32[$4_1 + 40 >> 2]]($3_1, $2_1) | 0;
  global$0 = $2_1 - -64 | 0;
  return $0_1;
 }
 
 function $54($0_1, $1_1, $2_1) {
  var $3_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
  if ($0_1) {
   HEAP32[$0_1 + 12 >> 2] = $1_1
  }
  if ($1_1) {
   HEAP32[$1_1 + 8 >> 2] = $0_1;
   return;
  }
  $3_1 = Math_clz32($2_1);
  $1_1 = 27 - $3_1 | 0;
  $2_1 = __wasm_rotr_i32($2_1, 26 - $3_1 | 0) & 31;
  HEAP32[($1_1 << 7 | $2_1 << 2) + 39120 >> 2] = $0_1;
  block : {
   if ($0_1) {
    break block
   }
   $3_1 = $1_1 << 2;
   $0_1 = HEAP32[$3_1 + 43216 >> 2] & __wasm_rotl_i32($2_1);
   HEAP32[$3_1 + 43216 >> 2] = $0_1;
   if ($0_1) {
    break block
   }
   (wasm2js_i32$0 = 43344, wasm2js_i32$1 = HEAP32[10836] & __wasm_rotl_i32($1_1)), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
  }
 }
 
 function $55($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0;
  $4_1 = HEAP32[$1_1 + 4 >> 2];
  $5_1 = $4_1 - 1 | 0;
  $6_1 = HEAP32[$1_1 >> 2];
  $7_1 = $2_1 & 255;
  while (1) {
   block : {
    if (($5_1 | 0) == -1) {
     $3_1 = $4_1;
     break block;
    }
    HEAP32[$1_1 + 4 >> 2] = $5_1;
    $2_1 = $3_1 + $6_1 | 0;
    HEAP32[$1_1 >> 2] = $2_1 + 1;
    if (HEAPU8[$2_1 | 0] == ($7_1 | 0)) {
     break block
    }
    $5_1 = $5_1 - 1 | 0;
    $3_1 = $3_1 + 1 | 0;
    continue;
   }
   break;
  };
  HEAP32[$0_1 >> 2] = $6_1;
  HEAP32[$0_1 + 4 >> 2] = $3_1 >>> 0 < $4_1 >>> 0 ? $3_1 : $4_1;
 }
 
 function $56($0_1, $1_1, $2_1, $3_1, $4_1) {
  var $5_1 = 0, $6_1 = 0;
  $5_1 = global$0 - 16 | 0;
  global$0 = $5_1;
  HEAP32[$5_1 + 12 >> 2] = $2_1;
  HEAP32[$5_1 + 8 >> 2] = $1_1;
  $1_1 = 1;
  $2_1 = 0;
  while (1) {
   block : {
    if ($1_1) {
     $55($5_1, $5_1 + 8 | 0, 124);
     if (!$136(HEAP32[$5_1 >> 2], HEAP32[$5_1 + 4 >> 2], $3_1, $4_1)) {
      break block
     }
     $6_1 = 1;
    }
    HEAP32[$0_1 + 4 >> 2] = $2_1;
    HEAP32[$0_1 >> 2] = $6_1;
    global$0 = $5_1 + 16 | 0;
    return;
   }
   $2_1 = $2_1 + 1 | 0;
   $1_1 = HEAP32[$5_1 + 12 >> 2];
   continue;
  };
 }
 
 function $57($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = +$2_1;
  var $3_1 = 0;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $0_1 = $125(HEAP32[9683], $0_1);
  block : {
   if (HEAPU32[$0_1 + 208 >> 2] > $1_1 >>> 0) {
    $115($3_1 + 8 | 0, HEAP32[(HEAP32[$0_1 + 204 >> 2] + ($1_1 << 4) | 0) + 8 >> 2] + 8 | 0);
    $0_1 = HEAP32[$3_1 + 12 >> 2];
    $1_1 = $116(HEAP32[$3_1 + 8 >> 2], $2_1);
    HEAP32[$0_1 >> 2] = HEAP32[$0_1 >> 2] + 1;
    $1_1 = $1_1 & 255;
    if (($1_1 | 0) != 9) {
     break block
    }
   }
   $1_1 = -1;
  }
  global$0 = $3_1 + 16 | 0;
  return $1_1 | 0;
 }
 
 function $58($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0.0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  $21($4_1 + 4 | 0, $0_1, $1_1, $2_1, 9);
  global$0 = $4_1 + 16 | 0;
  if (HEAP32[$4_1 + 4 >> 2]) {
   $1_1 = HEAP32[$4_1 + 12 >> 2] << 4;
   $2_1 = HEAP32[$4_1 + 8 >> 2];
   while (1) {
    $0_1 = $1_1;
    if ($1_1) {
     $1_1 = $1_1 - 16 | 0;
     $5_1 = HEAPF64[$2_1 >> 3];
     $2_1 = $2_1 + 16 | 0;
     if ($3_1 != $5_1) {
      continue
     }
    }
    break;
   };
   $0_1 = ($0_1 | 0) != 0;
  } else {
   $0_1 = 2
  }
  return $0_1;
 }
 
 function $59($0_1, $1_1, $2_1, $3_1, $4_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  $2_1 = $2_1 | 0;
  $3_1 = +$3_1;
  $4_1 = +$4_1;
  var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0;
  $5_1 = global$0 - 16 | 0;
  global$0 = $5_1;
  $0_1 = HEAP32[(($0_1 & 63) << 2) + 38800 >> 2];
  if ($0_1) {
   $6_1 = $0_1 + 8 | 0;
   wasm2js_scratch_store_f64(+$1_1);
   $0_1 = wasm2js_scratch_load_i32(1) | 0;
   $0_1 = $126($6_1, wasm2js_scratch_load_i32(0) | 0, $0_1, 0);
   $9_1 = i64toi32_i32$HIGH_BITS;
   $7_1 = __wasm_i64_mul($2_1, 0, 2135587861, -1640531527);
   $8_1 = $0_1 + $7_1 | 0;
   $0_1 = i64toi32_i32$HIGH_BITS + $9_1 | 0;
   HEAP32[$5_1 + 8 >> 2] = $8_1;
   HEAP32[$5_1 + 12 >> 2] = $8_1 >>> 0 < $7_1 >>> 0 ? $0_1 + 1 | 0 : $0_1;
   $1_1 = -1.0;
   if ($88($6_1, 0) > +($2_1 >>> 0)) {
    $1_1 = $11($6_1, 9, $2_1, $3_1, $4_1, $5_1 + 8 | 0)
   }
   global$0 = $5_1 + 16 | 0;
   return +$1_1;
  }
  wasm2js_trap();
 }
 
 function $60($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $2_1 = Math_clz32($1_1);
  $3_1 = 27 - $2_1 | 0;
  $2_1 = __wasm_rotr_i32($1_1, 26 - $2_1 | 0) & 31;
  $4_1 = $3_1 << 7 | $2_1 << 2;
  $1_1 = HEAP32[$4_1 + 39120 >> 2];
  HEAP32[$4_1 + 39120 >> 2] = $0_1;
  HEAP32[$0_1 + 12 >> 2] = 0;
  HEAP32[$0_1 + 8 >> 2] = $1_1;
  if ($1_1) {
   HEAP32[$1_1 + 12 >> 2] = $0_1
  }
  HEAP32[10836] = HEAP32[10836] | 1 << $3_1;
  $0_1 = $3_1 << 2;
  HEAP32[$0_1 + 43216 >> 2] = HEAP32[$0_1 + 43216 >> 2] | 1 << $2_1;
 }
 
 function $61($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0, $2_1 = 0, $3_1 = 0.0;
  $1_1 = global$0 - 16 | 0;
  global$0 = $1_1;
  $0_1 = $125(HEAP32[9683], $0_1);
  block : {
   if (!HEAP32[$0_1 + 208 >> 2]) {
    $3_1 = Infinity;
    break block;
   }
   $107($1_1 + 8 | 0, HEAP32[HEAP32[$0_1 + 204 >> 2] + 8 >> 2] + 8 | 0);
   $0_1 = HEAP32[$1_1 + 12 >> 2];
   $2_1 = HEAP32[$1_1 + 8 >> 2];
   $3_1 = +FUNCTION_TABLE[HEAP32[HEAP32[$2_1 + 52 >> 2] + 52 >> 2]](HEAP32[$2_1 + 48 >> 2], HEAP32[$2_1 + 64 >> 2] + 8 | 0);
   HEAP32[$0_1 >> 2] = HEAP32[$0_1 >> 2] - 1;
  }
  global$0 = $1_1 + 16 | 0;
  return +$3_1;
 }
 
 function $62($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = $3_1 | 0;
  var $4_1 = 0.0, $5_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  if (!HEAP32[$2_1 + 4 >> 2] & HEAP32[$2_1 >> 2] == 1) {
   (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $145(HEAPF64[$0_1 + 16 >> 3], HEAPF64[$2_1 + 8 >> 3] + HEAPF64[$1_1 >> 3])), HEAPF64[wasm2js_i32$0 + 16 >> 3] = wasm2js_f64$0
  }
  if (!HEAP32[$2_1 + 20 >> 2] & HEAP32[$2_1 + 16 >> 2] == 1) {
   HEAPF64[$0_1 + 48 >> 3] = HEAPF64[$2_1 + 56 >> 3];
   $4_1 = HEAPF64[$2_1 + 24 >> 3];
   (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $145(HEAPF64[$0_1 + 40 >> 3], $4_1)), HEAPF64[wasm2js_i32$0 + 40 >> 3] = wasm2js_f64$0;
   $5_1 = HEAPF64[$1_1 >> 3];
   HEAPF64[$0_1 + 32 >> 3] = HEAPF64[$2_1 + 32 >> 3] + $5_1;
   HEAPF64[$0_1 + 24 >> 3] = $4_1 - +HEAPU32[$1_1 + 52 >> 2];
   $90($0_1, $5_1);
  }
 }
 
 function $63($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0.0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $44($2_1 + 8 | 0, $0_1, $1_1);
  global$0 = $2_1 + 16 | 0;
  $3_1 = HEAP32[$2_1 + 12 >> 2];
  if ($3_1) {
   $1_1 = HEAP32[$2_1 + 8 >> 2];
   $0_1 = 0;
   while (1) {
    $0_1 = Math_imul($0_1, 131) ^ (HEAPU8[$1_1 | 0] | 32);
    $1_1 = $1_1 + 1 | 0;
    $3_1 = $3_1 - 1 | 0;
    if ($3_1) {
     continue
    }
    break;
   };
   $4_1 = +($0_1 >>> 0);
  } else {
   $4_1 = 0.0
  }
  return $4_1;
 }
 
 function $64($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $2_1 = global$0 - 32 | 0;
  global$0 = $2_1;
  HEAP32[$2_1 + 16 >> 2] = 0;
  HEAP32[$2_1 + 20 >> 2] = 0;
  HEAP8[$2_1 + 23 | 0] = 0;
  HEAP8[$2_1 + 24 | 0] = 0;
  HEAP8[$2_1 + 25 | 0] = 0;
  HEAP8[$2_1 + 26 | 0] = 0;
  $3_1 = $125(HEAP32[9683], $0_1);
  HEAP32[$3_1 + 16 >> 2] = 0;
  HEAP32[$3_1 + 20 >> 2] = 0;
  HEAP32[$3_1 >> 2] = 0;
  HEAP32[$3_1 + 4 >> 2] = 0;
  HEAP8[$3_1 + 51 | 0] = 9;
  $4_1 = HEAP32[$2_1 + 4 >> 2];
  HEAP32[$3_1 + 24 >> 2] = HEAP32[$2_1 >> 2];
  HEAP32[$3_1 + 28 >> 2] = $4_1;
  $4_1 = HEAP32[$2_1 + 12 >> 2];
  HEAP32[$3_1 + 32 >> 2] = HEAP32[$2_1 + 8 >> 2];
  HEAP32[$3_1 + 36 >> 2] = $4_1;
  $4_1 = HEAP32[$2_1 + 20 >> 2];
  HEAP32[$3_1 + 40 >> 2] = HEAP32[$2_1 + 16 >> 2];
  HEAP32[$3_1 + 44 >> 2] = $4_1;
  $4_1 = HEAPU8[$2_1 + 23 | 0] | HEAPU8[$2_1 + 24 | 0] << 8 | (HEAPU8[$2_1 + 25 | 0] << 16 | HEAPU8[$2_1 + 26 | 0] << 24);
  HEAP8[$3_1 + 47 | 0] = $4_1;
  HEAP8[$3_1 + 48 | 0] = $4_1 >>> 8;
  HEAP8[$3_1 + 49 | 0] = $4_1 >>> 16;
  HEAP8[$3_1 + 50 | 0] = $4_1 >>> 24;
  $8($0_1, $1_1, 9, 0, $1_1);
  global$0 = $2_1 + 32 | 0;
 }
 
 function $65($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0.0, $4_1 = 0;
  $2_1 = 1;
  if ($75($1_1, 34, 9)) {
   $2_1 = $75($1_1, 35, 9)
  }
  $3_1 = $88($1_1, 35);
  block1 : {
   block : {
    if (!$2_1) {
     break block
    }
    $4_1 = HEAP32[$0_1 + 116 >> 2];
    $3_1 = $3_1 * +($4_1 - 1 | 0);
    if ($3_1 < 4294967295.0 & $3_1 >= 0.0) {
     $2_1 = ~~$3_1 >>> 0
    } else {
     $2_1 = 0
    }
    if ($2_1 >>> 0 >= $4_1 >>> 0) {
     break block
    }
    if ($4_1 >>> 0 > 19) {
     break block1
    }
   }
   return +$88($1_1, 34);
  }
  return +HEAPF64[HEAP32[$0_1 + 112 >> 2] + ($2_1 << 4) >> 3];
 }
 
 function $66($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0;
  $4_1 = global$0 - 32 | 0;
  global$0 = $4_1;
  HEAP32[$4_1 + 28 >> 2] = $2_1;
  HEAP32[$4_1 + 24 >> 2] = $1_1;
  while (1) {
   if ($3_1) {
    $55($4_1 + 16 | 0, $4_1 + 24 | 0, 124);
    $3_1 = $3_1 - 1 | 0;
    continue;
   }
   break;
  };
  $55($4_1 + 8 | 0, $4_1 + 24 | 0, 124);
  $1_1 = HEAP32[$4_1 + 12 >> 2];
  HEAP32[$0_1 >> 2] = HEAP32[$4_1 + 8 >> 2];
  HEAP32[$0_1 + 4 >> 2] = $1_1;
  global$0 = $4_1 + 32 | 0;
 }
 
 function $67($0_1, $1_1) {
  var $2_1 = 0;
  $2_1 = global$0 - 32 | 0;
  global$0 = $2_1;
  block2 : {
   block3 : {
    block : {
     switch (HEAP32[$0_1 >> 2] - 1 | 0) {
     case 1:
      if (HEAPF64[$0_1 + 16 >> 3] <= $1_1) {
       break block3
      }
      break block2;
     case 0:
      break block;
     default:
      break block2;
     };
    }
    if (!(HEAPF64[$0_1 + 8 >> 3] <= $1_1)) {
     break block2
    }
    HEAPF64[$2_1 + 24 >> 3] = $1_1;
    HEAP32[$2_1 + 16 >> 2] = 0;
    HEAP32[$2_1 + 8 >> 2] = 2;
    HEAP32[$2_1 + 12 >> 2] = 0;
    $78($0_1, $2_1 + 8 | 0, HEAP32[$0_1 + 136 >> 2]);
    break block2;
   }
   HEAP32[$0_1 + 4 >> 2] = HEAP32[$0_1 + 8 >> 2];
  }
  global$0 = $2_1 + 32 | 0;
 }
 
 function $68($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0;
  $4_1 = global$0 - 32 | 0;
  global$0 = $4_1;
  HEAP32[$4_1 + 28 >> 2] = $3_1;
  HEAP32[$4_1 + 24 >> 2] = $2_1;
  while (1) {
   block : {
    if (!$3_1) {
     break block
    }
    $55($4_1 + 16 | 0, $4_1 + 24 | 0, 124);
    $24($4_1 + 8 | 0, $0_1, $1_1, HEAP32[$4_1 + 16 >> 2], HEAP32[$4_1 + 20 >> 2]);
    if (HEAP32[$4_1 + 8 >> 2]) {
     break block
    }
    $3_1 = HEAP32[$4_1 + 28 >> 2];
    continue;
   }
   break;
  };
  global$0 = $4_1 + 32 | 0;
  return ($3_1 | 0) != 0;
 }
 
 function $69($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  var $2_1 = 0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $0_1 = $125(HEAP32[9683], $0_1);
  if (HEAPF64[$0_1 + 96 >> 3] + $88(HEAP32[$0_1 + 160 >> 2] + 8 | 0, 7) < $1_1) {
   HEAP8[$2_1 + 1 | 0] = 4;
   $0_1 = 4;
  } else {
   $0_1 = 0
  }
  HEAP8[$2_1 | 0] = $0_1;
  $0_1 = $76($2_1, $1_1);
  global$0 = $2_1 + 16 | 0;
  return $0_1 | 0;
 }
 
 function $70($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  block : {
   if (!$0_1) {
    $2_1 = $4_1 + 12 | 0;
    $0_1 = 0;
    break block;
   }
   HEAP32[$4_1 + 12 >> 2] = $2_1;
   $2_1 = $4_1 + 8 | 0;
   $0_1 = Math_imul($0_1, $3_1);
  }
  HEAP32[$2_1 >> 2] = $0_1;
  $0_1 = HEAP32[$4_1 + 12 >> 2];
  if (!(!$0_1 | !HEAP32[$4_1 + 8 >> 2])) {
   $36($1_1, $0_1)
  }
  global$0 = $4_1 + 16 | 0;
 }
 
 function $71($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0.0, $5_1 = 0.0, $6_1 = 0.0, $7_1 = 0.0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $3_1 = $0_1;
  $0_1 = HEAP32[$1_1 + 60 >> 2];
  $37($2_1, $3_1, HEAPF64[$1_1 >> 3], $0_1, 0, 0);
  $4_1 = HEAPF64[$2_1 + 8 >> 3];
  $5_1 = HEAPF64[$2_1 >> 3];
  $6_1 = $88($0_1, 25);
  $7_1 = $88($0_1, 26);
  global$0 = $2_1 + 16 | 0;
  return ($4_1 + 1.0 <= $7_1 + $5_1 * $6_1 ? 4 : 5) | 0;
 }
 
 function $72($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  var $3_1 = 0.0, $4_1 = 0;
  $3_1 = $145(HEAPF64[$1_1 + 8 >> 3], .5);
  block : {
   if (HEAPU8[$1_1 + 24 | 0] != 1 | HEAPU8[$2_1 + 40 | 0] != 1 | HEAPU32[$2_1 + 48 >> 2] < 2) {
    break block
   }
   $3_1 = HEAPF64[$1_1 + 16 >> 3] + 1.0e3 / $3_1;
   if (!($3_1 > HEAPF64[$2_1 >> 3])) {
    break block
   }
   HEAPF64[$0_1 + 8 >> 3] = $3_1;
   $4_1 = 1;
  }
  HEAP8[$0_1 | 0] = $4_1;
 }
 
 function $73($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0;
  $3_1 = global$0 - 32 | 0;
  global$0 = $3_1;
  $44($3_1, $1_1, $2_1);
  $1_1 = HEAP32[$3_1 + 4 >> 2];
  HEAP32[$3_1 + 8 >> 2] = HEAP32[$3_1 >> 2];
  HEAP32[$3_1 + 12 >> 2] = $1_1;
  $23($3_1 + 16 | 0, $3_1 + 8 | 0);
  if (!(HEAP32[$3_1 + 12 >> 2] | !HEAP32[$3_1 + 16 >> 2])) {
   HEAPF64[$0_1 + 8 >> 3] = HEAPF64[$3_1 + 24 >> 3];
   $4_1 = 1;
  }
  HEAP32[$0_1 >> 2] = $4_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
  global$0 = $3_1 + 32 | 0;
 }
 
 function $74() {
  var $0_1 = 0, $1_1 = 0, $2_1 = 0;
  $1_1 = HEAP32[9768];
  if ($1_1) {
   $0_1 = HEAP32[9767];
   while (1) {
    $2_1 = Math_imul($2_1, 10) + (HEAPU8[$0_1 | 0] - 48 & 255) | 0;
    $0_1 = $0_1 + 1 | 0;
    $1_1 = $1_1 - 1 | 0;
    if ($1_1) {
     continue
    }
    break;
   };
   $0_1 = $2_1 - 1 | 0;
  } else {
   $0_1 = -1
  }
  HEAP32[9768] = 0;
  return $0_1 | 0;
 }
 
 function $75($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  $5_1 = HEAP32[$0_1 + 4 >> 2];
  $6_1 = HEAP32[$0_1 >> 2];
  $3_1 = $1_1 & 31;
  if (($1_1 & 63) >>> 0 >= 32) {
   $3_1 = $5_1 >>> $3_1 | 0
  } else {
   $3_1 = ((1 << $3_1) - 1 & $5_1) << 32 - $3_1 | $6_1 >>> $3_1
  }
  if ($3_1 & 1) {
   $21($4_1 + 4 | 0, HEAP32[$0_1 + 12 >> 2], HEAP32[$0_1 + 16 >> 2], $1_1, $2_1);
   $0_1 = HEAP32[$4_1 + 4 >> 2] != 0;
  } else {
   $0_1 = 0
  }
  global$0 = $4_1 + 16 | 0;
  return $0_1;
 }
 
 function $76($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0.0;
  block4 : {
   block3 : {
    block2 : {
     block1 : {
      block : {
       $2_1 = HEAPU8[$0_1 | 0];
       switch ($2_1 - 1 | 0) {
       case 0:
        break block;
       case 1:
        break block1;
       case 2:
        break block2;
       case 3:
        break block3;
       default:
        break block4;
       };
      }
      $3_1 = HEAPF64[$0_1 + 8 >> 3] - $1_1;
      $2_1 = 1;
      break block4;
     }
     $3_1 = HEAPF64[$0_1 + 8 >> 3];
     $2_1 = 1;
     break block4;
    }
    $3_1 = +HEAPU32[$0_1 + 4 >> 2];
    $2_1 = 2;
    break block4;
   }
   $3_1 = +HEAPU8[$0_1 + 1 | 0];
   $2_1 = 3;
  }
  HEAPF64[4882] = $3_1;
  return $2_1;
 }
 
 function $77($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  var $3_1 = 0.0, $4_1 = 0;
  $3_1 = HEAPF64[$2_1 >> 3];
  $67($1_1, $3_1);
  block2 : {
   block3 : {
    block1 : {
     switch (HEAP32[$1_1 >> 2] - 1 | 0) {
     case 0:
      $3_1 = HEAPF64[$1_1 + 8 >> 3];
      break block3;
     case 1:
      break block1;
     default:
      break block2;
     };
    }
    $1_1 = HEAP32[$1_1 + 4 >> 2];
    if (!($88(HEAP32[$2_1 + 60 >> 2], 23) <= +($1_1 >>> 0))) {
     break block2
    }
   }
   HEAPF64[$0_1 + 8 >> 3] = $3_1;
   HEAP8[$0_1 + 1 | 0] = 8;
   $4_1 = 2;
  }
  HEAP8[$0_1 | 0] = $4_1;
 }
 
 function $78($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0;
  $4_1 = HEAP32[$1_1 + 4 >> 2];
  $3_1 = global$0 - 128 | 0;
  HEAP32[$3_1 >> 2] = HEAP32[$1_1 >> 2];
  HEAP32[$3_1 + 4 >> 2] = $4_1;
  $4_1 = HEAP32[$1_1 + 12 >> 2];
  HEAP32[$3_1 + 8 >> 2] = HEAP32[$1_1 + 8 >> 2];
  HEAP32[$3_1 + 12 >> 2] = $4_1;
  $4_1 = HEAP32[$1_1 + 20 >> 2];
  HEAP32[$3_1 + 16 >> 2] = HEAP32[$1_1 + 16 >> 2];
  HEAP32[$3_1 + 20 >> 2] = $4_1;
  $1_1 = HEAP32[$0_1 + 128 >> 2];
  wasm2js_memory_fill($3_1 + 24 | 0, 0, 100);
  wasm2js_memory_copy($0_1, $3_1, 128);
  HEAP32[$0_1 + 136 >> 2] = $2_1;
  HEAP32[$0_1 + 132 >> 2] = 0;
  HEAP32[$0_1 + 128 >> 2] = $1_1 + 1 & 536870911;
 }
 
 function $79($0_1, $1_1) {
  var $2_1 = 0;
  block : {
   if (HEAPU32[$0_1 + 4 >> 2] > $1_1 >>> 0) {
    $2_1 = HEAP32[$0_1 + 8 >> 2];
    $0_1 = HEAP32[HEAP32[$0_1 >> 2] + ($1_1 << 2) >> 2];
    if (HEAPU32[$2_1 + 8 >> 2] <= $0_1 >>> 0) {
     break block
    }
    $1_1 = HEAP32[HEAP32[$2_1 + 4 >> 2] + ($0_1 << 2) >> 2];
    $0_1 = HEAP32[$1_1 + 56 >> 2];
    $1_1 = HEAP32[$1_1 + 60 >> 2];
   } else {
    $0_1 = -1;
    $1_1 = -1;
   }
   i64toi32_i32$HIGH_BITS = $1_1;
   return $0_1;
  }
  wasm2js_trap();
 }
 
 function $80($0_1) {
  $0_1 = +$0_1;
  HEAP32[9676] = 0;
  HEAP32[9677] = 0;
  HEAP16[19358] = 2;
  HEAP32[9608] = 0;
  HEAP32[9609] = 0;
  HEAP8[38424] = 2;
  HEAP32[9678] = 0;
  HEAP32[9604] = 0;
  $70(HEAP32[9600], HEAP32[9601], 8, 40);
  HEAP16[19206] = 512;
  HEAP32[9600] = 0;
  HEAP32[9601] = 8;
  HEAPF64[4799] = $0_1;
  HEAP32[9594] = 2;
  HEAP32[9595] = 0;
  HEAP32[9602] = 0;
 }
 
 function $81($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0;
  block : {
   block1 : {
    if (($0_1 | 0) != 503) {
     if (($0_1 | 0) != 422) {
      if (($0_1 | 0) != 409) {
       $0_1 = 1;
       $1_1 = 0;
       break block;
      }
      $0_1 = 32930;
      break block1;
     }
     $0_1 = 32950;
     $1_1 = 23;
     break block;
    }
    $0_1 = 32973;
   }
   $1_1 = 20;
  }
  HEAP32[9699] = $1_1;
  HEAP32[9698] = $0_1;
 }
 
 function $82($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0;
  $8_1 = $0_1 >>> 0 >= 128 ? -128 : 0;
  $2_1 = HEAP32[9768];
  while (1) {
   if (HEAP32[9766] == ($2_1 | 0)) {
    $3_1 = 0;
    $5_1 = global$0 - 16 | 0;
    global$0 = $5_1;
    $1_1 = HEAP32[9766];
    $4_1 = $1_1;
    $6_1 = HEAP32[9767];
    $7_1 = $5_1 + 4 | 0;
    $1_1 = $1_1 << 1;
    $1_1 = $1_1 >>> 0 <= 8 ? 8 : $1_1;
    block : {
     if (($1_1 | 0) < 0) {
      $4_1 = 1;
      $6_1 = 4;
      break block;
     }
     block1 : {
      if ($4_1) {
       $3_1 = $102($6_1, $4_1, 1, $1_1);
       break block1;
      }
      $3_1 = $26(1, $1_1);
     }
     block2 : {
      if (!$3_1) {
       HEAP32[$7_1 + 4 >> 2] = 1;
       $4_1 = 1;
       break block2;
      }
      HEAP32[$7_1 + 4 >> 2] = $3_1;
      $4_1 = 0;
     }
     $3_1 = $1_1;
     $6_1 = 8;
    }
    HEAP32[$7_1 + $6_1 >> 2] = $3_1;
    HEAP32[$7_1 >> 2] = $4_1;
    HEAP32[9767] = HEAP32[$5_1 + 8 >> 2];
    HEAP32[9766] = $1_1;
    global$0 = $5_1 + 16 | 0;
   }
   HEAP8[HEAP32[9767] + $2_1 | 0] = $0_1 | $8_1;
   $2_1 = $2_1 + 1 | 0;
   HEAP32[9768] = $2_1;
   $0_1 = $0_1 >>> 7 | 0;
   if ($0_1) {
    continue
   }
   break;
  };
  return $2_1 >>> 0 < 8192 | 0;
 }
 
 function $83($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $0_1 = $125(HEAP32[9683], $0_1);
  if ($1_1 >>> 0 <= 8) {
   $1_1 = HEAPU8[$1_1 + 33587 | 0]
  } else {
   $1_1 = 24
  }
  return ($2_1 ? $1_1 : HEAP8[$0_1 + 47 | 0] & 1 ? 25 : $1_1) | 0;
 }
 
 function $84($0_1) {
  var $1_1 = 0, $2_1 = 0;
  $124($0_1 + 8 | 0);
  $140(HEAP32[$0_1 + 64 >> 2]);
  $1_1 = HEAP32[$0_1 + 52 >> 2];
  $2_1 = HEAP32[$1_1 >> 2];
  if ($2_1) {
   FUNCTION_TABLE[$2_1 | 0](HEAP32[$0_1 + 48 >> 2])
  }
  if (HEAP32[$1_1 + 4 >> 2]) {
   $36(HEAP32[$0_1 + 48 >> 2], HEAP32[$1_1 + 8 >> 2])
  }
  $70(HEAP32[$0_1 + 68 >> 2], HEAP32[$0_1 + 72 >> 2], 4, 4);
 }
 
 function $85($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0;
  $4_1 = global$0 - 32 | 0;
  global$0 = $4_1;
  $21($4_1 + 8 | 0, $0_1, $1_1, $3_1, $2_1);
  $21($4_1 + 20 | 0, $0_1, $1_1, $3_1, 9);
  global$0 = $4_1 + 32 | 0;
  return (HEAP32[$4_1 + 20 >> 2] | HEAP32[$4_1 + 8 >> 2]) != 0;
 }
 
 function $86($0_1, $1_1) {
  var $2_1 = 0;
  $2_1 = ($1_1 | 0) < 3;
  $0_1 = $0_1 - $2_1 | 0;
  return (((((($0_1 | 0) / 4 | 0) + Math_imul($0_1, 365) | 0) + (($0_1 | 0) / -100 | 0) | 0) + (($0_1 | 0) / 400 | 0) | 0) + ((Math_imul(($2_1 ? 9 : -3) + $1_1 | 0, 153) + 2 | 0) / 5 | 0) | 0) - 719468 | 0;
 }
 
 function $87($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0;
  block : {
   if (!$2_1) {
    break block
   }
   while (1) {
    $3_1 = HEAPU8[$0_1 | 0];
    $4_1 = HEAPU8[$1_1 | 0];
    if (($3_1 | 0) == ($4_1 | 0)) {
     $0_1 = $0_1 + 1 | 0;
     $1_1 = $1_1 + 1 | 0;
     $2_1 = $2_1 - 1 | 0;
     if ($2_1) {
      continue
     }
     break block;
    }
    break;
   };
   $5_1 = $3_1 - $4_1 | 0;
  }
  return $5_1;
 }
 
 function $88($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $3_1 = HEAP32[$0_1 + 4 >> 2];
  $4_1 = HEAP32[$0_1 >> 2];
  $2_1 = $1_1 & 31;
  block : {
   if (($1_1 & 63) >>> 0 >= 32) {
    $2_1 = $3_1 >>> $2_1 | 0
   } else {
    $2_1 = ((1 << $2_1) - 1 & $3_1) << 32 - $2_1 | $4_1 >>> $2_1
   }
   if (!($2_1 & 1)) {
    if (HEAPU8[$0_1 + 20 | 0] != 1 | ($1_1 & 255) >>> 0 > 5) {
     break block
    }
   }
   return $91($0_1, 9, $1_1);
  }
  return HEAPF64[(($1_1 & 255) << 3) + 35824 >> 3];
 }
 
 function $89($0_1, $1_1, $2_1, $3_1, $4_1) {
  var $5_1 = 0;
  $5_1 = global$0 - 16 | 0;
  global$0 = $5_1;
  $56($5_1 + 8 | 0, $3_1, $4_1, $1_1, $2_1);
  if (HEAP32[$5_1 + 8 >> 2] == 1) {
   HEAPF64[$0_1 + 8 >> 3] = HEAPU32[$5_1 + 12 >> 2];
   $1_1 = 1;
  } else {
   $1_1 = 0
  }
  HEAP32[$0_1 >> 2] = $1_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
  global$0 = $5_1 + 16 | 0;
 }
 
 function $90($0_1, $1_1) {
  var $2_1 = 0.0;
  $2_1 = HEAPF64[$0_1 + 24 >> 3];
  if ($2_1 < $145(HEAPF64[$0_1 + 40 >> 3] * .2, 10.0)) {
   $1_1 = $1_1 + $146((HEAPF64[$0_1 + 32 >> 3] - $1_1) / $145($2_1 + 1.0, 1.0), HEAPF64[$0_1 + 48 >> 3])
  } else {
   $1_1 = 0.0
  }
  HEAPF64[$0_1 + 56 >> 3] = $1_1;
 }
 
 function $91($0_1, $1_1, $2_1) {
  var $3_1 = 0;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $30($3_1 + 4 | 0, $0_1, $1_1, $2_1);
  global$0 = $3_1 + 16 | 0;
  $0_1 = HEAP32[$3_1 + 4 >> 2];
  return HEAPF64[($0_1 ? $0_1 : (($2_1 & 255) << 3) + 35824 | 0) >> 3];
 }
 
 function $92($0_1) {
  var $1_1 = 0;
  $1_1 = global$0 - 16 | 0;
  global$0 = $1_1;
  $17($1_1 + 8 | 0, $0_1, HEAP32[$0_1 >> 2], 1, 8, 16);
  global$0 = $1_1 + 16 | 0;
 }
 
 function $93($0_1, $1_1) {
  var $2_1 = 0;
  $2_1 = HEAP32[$1_1 + 8 >> 2];
  if ($2_1) {
   $2_1 = $2_1 - 1 | 0;
   HEAP32[$1_1 + 8 >> 2] = $2_1;
   $2_1 = HEAP32[HEAP32[$1_1 + 4 >> 2] + ($2_1 << 2) >> 2];
   $1_1 = 1;
  } else {
   $1_1 = 0
  }
  HEAP32[$0_1 + 4 >> 2] = $2_1;
  HEAP32[$0_1 >> 2] = $1_1;
 }
 
 function $94($0_1, $1_1) {
  var $2_1 = 0;
  if (($0_1 | 0) == ($1_1 | 0)) {
   return 0
  }
  $2_1 = $1_1 - $0_1 | 0;
  $1_1 = 0;
  while (1) {
   $1_1 = (HEAPU8[$0_1 | 0] | 32) + $1_1 | 0;
   $0_1 = $0_1 + 1 | 0;
   $2_1 = $2_1 - 1 | 0;
   if ($2_1) {
    continue
   }
   break;
  };
  return $1_1;
 }
 
 function $95($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0;
  $2_1 = global$0 - 32 | 0;
  global$0 = $2_1;
  if ($1_1) {
   HEAP32[$2_1 + 16 >> 2] = 0;
   HEAP32[$2_1 + 20 >> 2] = 2146435072;
   $1_1 = 1;
  } else {
   $1_1 = 0
  }
  HEAP32[$2_1 + 8 >> 2] = $1_1;
  $78($0_1, $2_1 + 8 | 0, 0);
  global$0 = $2_1 + 32 | 0;
 }
 
 function $96($0_1, $1_1, $2_1, $3_1) {
  if (!(!$2_1 & ($1_1 | 0) == 2 | (HEAP32[9594] != 2 | HEAP32[9595] != 0) & HEAPU8[38368] >= ($0_1 & 255) >>> 0)) {
   HEAPF64[4798] = $3_1;
   HEAP32[9594] = $1_1;
   HEAP32[9595] = $2_1;
   HEAP8[38368] = $0_1;
  }
 }
 
 function $97($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $3_1 = ($71($0_1, $1_1) & 255) == 4;
  $37($2_1, $0_1, HEAPF64[$1_1 >> 3], HEAP32[$1_1 + 60 >> 2], 0, $3_1);
  global$0 = $2_1 + 16 | 0;
  return $3_1 | 0;
 }
 
 function $98($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  if (HEAP32[$0_1 >> 2] == 2) {
   $2_1 = HEAP32[$0_1 + 4 >> 2] + 1 | 0;
   HEAP32[$0_1 + 4 >> 2] = $2_1 ? $2_1 : -1;
   (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = HEAPF64[$1_1 >> 3] + $88(HEAP32[$1_1 + 60 >> 2], 24)), HEAPF64[wasm2js_i32$0 + 16 >> 3] = wasm2js_f64$0;
  }
  return HEAP32[$0_1 + 128 >> 2];
 }
 
 function $99($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 ^ -1;
  $1_1 = $1_1 ^ -1;
  if ($3_1) {
   while (1) {
    $0_1 = __wasm_i64_mul(HEAPU8[$2_1 | 0] ^ $0_1, $1_1, 435, 256);
    $1_1 = i64toi32_i32$HIGH_BITS;
    $2_1 = $2_1 + 1 | 0;
    $3_1 = $3_1 - 1 | 0;
    if ($3_1) {
     continue
    }
    break;
   }
  }
  $0_1 = $117($0_1, $1_1);
  return $0_1;
 }
 
 function $100($0_1, $1_1) {
  var $2_1 = 0.0;
  $2_1 = 1.0;
  while (1) {
   if ($1_1) {
    $2_1 = $1_1 & 1 ? $2_1 * $0_1 : $2_1;
    $1_1 = $1_1 >>> 1 | 0;
    $0_1 = $0_1 * $0_1;
    continue;
   }
   break;
  };
  return $2_1;
 }
 
 function $101() {
  var $0_1 = 0;
  $0_1 = global$0 - 16 | 0;
  global$0 = $0_1;
  $93($0_1 + 8 | 0, 38752);
  global$0 = $0_1 + 16 | 0;
  return (HEAP32[$0_1 + 8 >> 2] & 1 ? HEAP32[$0_1 + 12 >> 2] : -1) | 0;
 }
 
 function $102($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0;
  $4_1 = $26($2_1, $3_1);
  if ($4_1) {
   $1_1 = $1_1 >>> 0 > $3_1 >>> 0 ? $3_1 : $1_1;
   if ($1_1) {
    wasm2js_memory_copy($4_1, $0_1, $1_1)
   }
   $36($0_1, $2_1);
  }
  return $4_1;
 }
 
 function $103($0_1, $1_1) {
  var $2_1 = 0.0;
  if (HEAPF64[$0_1 >> 3] <= $1_1) {
   $2_1 = HEAPF64[$0_1 + 8 >> 3];
   if (!HEAPU8[$0_1 + 16 | 0]) {
    return $1_1 <= $2_1
   }
   $0_1 = $1_1 < $2_1;
  } else {
   $0_1 = 0
  }
  return $0_1;
 }
 
 function $104($0_1, $1_1) {
  var $2_1 = 0;
  $2_1 = (HEAPU32[$1_1 + 96 >> 2] % 10 << 3) + $1_1 | 0;
  HEAPF64[$0_1 + 8 >> 3] = HEAP32[$1_1 + 84 >> 2] - HEAP32[$2_1 + 4 >> 2] >>> 0;
  HEAPF64[$0_1 >> 3] = HEAP32[$1_1 + 80 >> 2] - HEAP32[$2_1 >> 2] >>> 0;
 }
 
 function $105($0_1) {
  if (HEAP32[$0_1 >> 2] != -2147483648) {
   $140(HEAP32[$0_1 + 12 >> 2]);
   $152($0_1 + 16 | 0);
   $152($0_1 + 20 | 0);
   $70(HEAP32[$0_1 >> 2], HEAP32[$0_1 + 4 >> 2], 8, 16);
  }
 }
 
 function $106() {
  var $0_1 = 0;
  $0_1 = HEAP32[9699];
  if ($0_1) {
   HEAP32[9699] = $0_1 - 1;
   $0_1 = HEAP32[9698];
   HEAP32[9698] = $0_1 + 1;
   $0_1 = HEAPU8[$0_1 | 0];
  } else {
   $0_1 = 0
  }
  return $0_1 | 0;
 }
 
 function $107($0_1, $1_1) {
  HEAP32[$1_1 >> 2] = HEAP32[$1_1 >> 2] + 1;
  HEAP32[$0_1 + 4 >> 2] = $1_1;
  HEAP32[$0_1 >> 2] = $1_1 + 8;
 }
 
 function $108($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0;
  $2_1 = HEAP32[$0_1 + 8 >> 2];
  if (($2_1 | 0) == HEAP32[$0_1 >> 2]) {
   $3_1 = global$0 - 16 | 0;
   global$0 = $3_1;
   $17($3_1 + 8 | 0, $0_1, HEAP32[$0_1 >> 2], 1, 4, 4);
   global$0 = $3_1 + 16 | 0;
  }
  HEAP32[$0_1 + 8 >> 2] = $2_1 + 1;
  HEAP32[HEAP32[$0_1 + 4 >> 2] + ($2_1 << 2) >> 2] = $1_1;
 }
 
 function $109($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  HEAP32[$4_1 + 8 >> 2] = $0_1 ^ -1;
  HEAP32[$4_1 + 12 >> 2] = $1_1 ^ -1;
  $2_1 = $114($4_1 + 8 | 0, $2_1, $3_1);
  global$0 = $4_1 + 16 | 0;
  return $2_1;
 }
 
 function $110($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $37($2_1, $0_1, HEAPF64[$1_1 >> 3], HEAP32[$1_1 + 60 >> 2], !HEAPU8[$1_1 + 40 | 0], 0);
  global$0 = $2_1 + 16 | 0;
  return 0;
 }
 
 function $111($0_1, $1_1, $2_1) {
  var wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  if (($0_1 | 0) == 1) {
   $0_1 = $125(HEAP32[9683], $1_1);
   (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $146(HEAPF64[$0_1 + 184 >> 3], $2_1)), HEAPF64[wasm2js_i32$0 + 184 >> 3] = wasm2js_f64$0;
   $108(38752, $1_1);
  }
 }
 
 function $112($0_1) {
  block : {
   if (HEAPU32[9771] > $0_1 >>> 0) {
    $0_1 = HEAP32[9770] + ($0_1 << 5) | 0;
    if (HEAP32[$0_1 >> 2] != -2147483648) {
     break block
    }
   }
   wasm2js_trap();
  }
  return $0_1;
 }
 
 function $113($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  if (HEAP32[$1_1 >> 2]) {
   $2_1 = 0
  } else {
   $2_1 = $75($2_1, 19, 9) ^ 1
  }
  HEAP32[$0_1 >> 2] = $2_1;
  HEAP32[$0_1 + 4 >> 2] = HEAP32[$1_1 + 128 >> 2];
 }
 
 function $114($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0;
  $3_1 = HEAP32[$0_1 >> 2];
  $4_1 = HEAP32[$0_1 + 4 >> 2] - (($3_1 >>> 0 < 2159379435) + 1640531526 | 0) | 0;
  $3_1 = $3_1 + 2135587861 | 0;
  HEAP32[$0_1 >> 2] = $3_1;
  HEAP32[$0_1 + 4 >> 2] = $4_1;
  $3_1 = $117($3_1, $4_1);
  $0_1 = i64toi32_i32$HIGH_BITS;
  $4_1 = $0_1 >>> 11 | 0;
  return $1_1 + ($2_1 - $1_1) * ((+((($0_1 & 2047) << 21 | $3_1 >>> 11) >>> 0) + +($4_1 >>> 0) * 4294967296.0) * 1.1102230246251565e-16);
 }
 
 function $115($0_1, $1_1) {
  if (!HEAP32[$1_1 >> 2]) {
   HEAP32[$1_1 >> 2] = -1;
   HEAP32[$0_1 + 4 >> 2] = $1_1;
   HEAP32[$0_1 >> 2] = $1_1 + 8;
   return;
  }
  wasm2js_trap();
 }
 
 function $116($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $2_1 = $53($0_1, $1_1);
  $3_1 = HEAPU8[$0_1 + 80 | 0];
  $4_1 = $0_1;
  $0_1 = $2_1 & 255;
  HEAP8[$4_1 + 80 | 0] = $0_1;
  return ($0_1 | 0) == ($3_1 | 0) ? 9 : $0_1;
 }
 
 function $117($0_1, $1_1) {
  var $2_1 = 0;
  $0_1 = __wasm_i64_mul($0_1 ^ (($1_1 & 1073741823) << 2 | $0_1 >>> 30), $1_1 ^ $1_1 >>> 30, 484763065, -1084733587);
  $1_1 = i64toi32_i32$HIGH_BITS;
  $2_1 = $1_1 >>> 27 | 0;
  $0_1 = __wasm_i64_mul($0_1 ^ (($1_1 & 134217727) << 5 | $0_1 >>> 27), $1_1 ^ $2_1, 321982955, -1798288965);
  $1_1 = i64toi32_i32$HIGH_BITS;
  $2_1 = $1_1 >>> 31 | 0;
  $0_1 = $0_1 ^ (($1_1 & 2147483647) << 1 | $0_1 >>> 31);
  i64toi32_i32$HIGH_BITS = $1_1 ^ $2_1;
  return $0_1;
 }
 
 function $118($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  if ($0_1 >>> 0 < 6) {
   if (!$1_1) {
    return HEAP32[(HEAPU8[$0_1 + 32924 | 0] << 2) + 38304 >> 2]
   }
   return $0_1 >>> 0 < 4 | 0;
  }
  wasm2js_trap();
 }
 
 function $119($0_1) {
  var $1_1 = 0, $2_1 = 0;
  $1_1 = $147(32);
  HEAP32[$1_1 >> 2] = 1;
  HEAP32[$1_1 + 4 >> 2] = 1;
  $2_1 = HEAP32[$0_1 + 4 >> 2];
  HEAP32[$1_1 + 8 >> 2] = HEAP32[$0_1 >> 2];
  HEAP32[$1_1 + 12 >> 2] = $2_1;
  $2_1 = HEAP32[$0_1 + 12 >> 2];
  HEAP32[$1_1 + 16 >> 2] = HEAP32[$0_1 + 8 >> 2];
  HEAP32[$1_1 + 20 >> 2] = $2_1;
  $2_1 = HEAP32[$0_1 + 20 >> 2];
  HEAP32[$1_1 + 24 >> 2] = HEAP32[$0_1 + 16 >> 2];
  HEAP32[$1_1 + 28 >> 2] = $2_1;
  return $1_1;
 }
 
 function $120($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $3_1 = HEAP32[$0_1 + 4 >> 2];
  HEAP32[$2_1 + 8 >> 2] = HEAP32[$0_1 >> 2];
  HEAP32[$2_1 + 12 >> 2] = $3_1;
  $131($2_1 + 8 | 0, $1_1);
  global$0 = $2_1 + 16 | 0;
 }
 
 function $121($0_1) {
  return HEAP32[9770] + ($0_1 << 5) | 0;
 }
 
 function $122($0_1) {
  $0_1 = $0_1 | 0;
  $0_1 = HEAPU8[$0_1 + 35032 | 0] << 2;
  HEAP32[9699] = HEAP32[$0_1 + 38328 >> 2];
  HEAP32[9698] = HEAP32[$0_1 + 38340 >> 2];
 }
 
 function $123($0_1, $1_1, $2_1, $3_1) {
  $0_1 = HEAP32[$5($0_1, $1_1, $2_1, $3_1) >> 2];
  HEAP32[$0_1 >> 2] = HEAP32[$0_1 >> 2] + 1;
  return $0_1;
 }
 
 function $124($0_1) {
  var $1_1 = 0;
  while (1) {
   if (($1_1 | 0) != 8) {
    $152($0_1 + $1_1 | 0);
    $1_1 = $1_1 + 4 | 0;
    continue;
   }
   break;
  };
 }
 
 function $125($0_1, $1_1) {
  return HEAP32[($1_1 << 2) + $0_1 >> 2];
 }
 
 function $126($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0.0;
  $4_1 = $88($0_1, 6);
  if (!($4_1 < Infinity)) {
   return $158($1_1, $2_1, 0)
  }
  if (Math_abs($4_1) < 9223372036854775808.0) {
   $1_1 = ~~$4_1 >>> 0;
   if (Math_abs($4_1) >= 1.0) {
    $0_1 = ~~($4_1 > 0.0 ? Math_min(Math_floor($4_1 * 2.3283064365386963e-10), 4294967295.0) : Math_ceil(($4_1 - +(~~$4_1 >>> 0 >>> 0)) * 2.3283064365386963e-10)) >>> 0
   } else {
    $0_1 = 0
   }
  } else {
   $1_1 = 0;
   $0_1 = -2147483648;
  }
  return $158($1_1, $0_1, $3_1);
 }
 
 function $127($0_1, $1_1) {
  var $2_1 = 0;
  $2_1 = $0_1;
  $0_1 = $1_1 >= 0.0;
  $96($2_1, $0_1 ? ($1_1 < 1.0e20 ? 0 : 2) : 2, 0, $1_1 * 1.0e3);
 }
 
 function $128($0_1) {
  $0_1 = $0_1 | 0;
  return (($0_1 | 0) == 403 | ($0_1 | 0) == 429 ? 2 : $0_1 >>> 0 > 399) | 0;
 }
 
 function $129($0_1) {
  $0_1 = $0_1 | 0;
  HEAP32[9692] = 0;
  HEAP32[9693] = 0;
  HEAP8[38788] = HEAPU8[$0_1 + 35035 | 0];
  HEAP32[9696] = 0;
 }
 
 function $130($0_1, $1_1) {
  $0_1 = +$0_1;
  $1_1 = +$1_1;
  var $2_1 = 0;
  $2_1 = $1_1 < 4294967295.0 & $1_1 >= 0.0 ? ~~$1_1 >>> 0 : 0;
  return +$146($0_1 / (1.0 - $100(.99, $2_1 >>> 0 <= 1 ? 1 : $2_1)), 1.0);
 }
 
 function $131($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  FUNCTION_TABLE[HEAP32[HEAP32[$1_1 + 52 >> 2] + 48 >> 2]](HEAP32[$1_1 + 48 >> 2], HEAPU8[HEAP32[$0_1 >> 2]]);
  $116($1_1, HEAPF64[HEAP32[$0_1 + 4 >> 2] >> 3]);
 }
 
 function $132($0_1) {
  var $1_1 = 0;
  block : {
   if (!$0_1) {
    break block
   }
   $1_1 = HEAP32[$0_1 >> 2] + 1 | 0;
   HEAP32[$0_1 >> 2] = $1_1;
   if ($1_1) {
    break block
   }
   wasm2js_trap();
  }
  return $0_1;
 }
 
 function $133($0_1, $1_1) {
  return ($1_1 << 4) + $0_1 | 0;
 }
 
 function $134($0_1) {
  $0_1 = $0_1 | 0;
  $0_1 = $125(HEAP32[9683], $0_1);
  HEAP8[$0_1 + 164 | 0] = 0;
  wasm2js_memory_fill($0_1 + 104 | 0, 0, 56);
 }
 
 function $135($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $0_1 = $125(HEAP32[9683], $0_1);
  $2_1 = $0_1;
  $4_1 = HEAP32[$0_1 + 80 >> 2];
  $0_1 = HEAP32[$0_1 + 84 >> 2];
  $3_1 = __wasm_i64_mul($1_1, 0, 2135587861, -1640531527);
  $1_1 = $4_1 + $3_1 | 0;
  $0_1 = i64toi32_i32$HIGH_BITS + $0_1 | 0;
  HEAP32[$2_1 + 80 >> 2] = $1_1;
  HEAP32[$2_1 + 84 >> 2] = $1_1 >>> 0 < $3_1 >>> 0 ? $0_1 + 1 | 0 : $0_1;
 }
 
 function $136($0_1, $1_1, $2_1, $3_1) {
  if (($1_1 | 0) == ($3_1 | 0)) {
   $0_1 = $87($0_1, $2_1, $1_1)
  } else {
   $0_1 = 1
  }
  return !$0_1;
 }
 
 function $137($0_1, $1_1, $2_1) {
  if ($2_1) {
   $1_1 = $26($1_1, $2_1)
  }
  HEAP32[$0_1 + 4 >> 2] = $2_1;
  HEAP32[$0_1 >> 2] = $1_1;
 }
 
 function $138($0_1) {
  var $1_1 = 0, $2_1 = 0;
  $2_1 = HEAP32[$0_1 >> 2];
  $1_1 = HEAP32[$2_1 >> 2] - 1 | 0;
  HEAP32[$2_1 >> 2] = $1_1;
  if (!$1_1) {
   $0_1 = HEAP32[$0_1 >> 2];
   $84($0_1 + 16 | 0);
   block : {
    if (($0_1 | 0) == -1) {
     break block
    }
    $1_1 = HEAP32[$0_1 + 4 >> 2] - 1 | 0;
    HEAP32[$0_1 + 4 >> 2] = $1_1;
    if ($1_1) {
     break block
    }
    $36($0_1, 8);
   }
  }
 }
 
 function $139() {
  var wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
  (wasm2js_i32$0 = 38360, wasm2js_i32$1 = $99(0, 0, HEAP32[9767], HEAP32[9768])), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
  HEAP32[9591] = i64toi32_i32$HIGH_BITS;
  HEAP32[9588] = 1;
  HEAP32[9589] = 0;
  HEAP32[9768] = 0;
 }
 
 function $140($0_1) {
  var $1_1 = 0;
  $1_1 = HEAP32[$0_1 >> 2] - 1 | 0;
  HEAP32[$0_1 >> 2] = $1_1;
  if (!$1_1) {
   $70(HEAP32[$0_1 + 16 >> 2], HEAP32[$0_1 + 20 >> 2], 8, 16);
   block : {
    if (($0_1 | 0) == -1) {
     break block
    }
    $1_1 = HEAP32[$0_1 + 4 >> 2] - 1 | 0;
    HEAP32[$0_1 + 4 >> 2] = $1_1;
    if ($1_1) {
     break block
    }
    $36($0_1, 8);
   }
  }
 }
 
 function $141($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return (HEAPF64[$0_1 + 16 >> 3] > HEAPF64[$1_1 >> 3] ? 7 : HEAP32[$1_1 + 56 >> 2] ? 6 : 0) | 0;
 }
 
 function $142($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  if (HEAPU8[$1_1 + 40 | 0] == 1) {
   HEAPF64[$0_1 + 16 >> 3] = HEAPF64[$1_1 >> 3]
  }
  return 0;
 }
 
 function $143($0_1) {
  $0_1 = $0_1 | 0;
  return HEAP32[(HEAPU8[$0_1 + 35032 | 0] << 2) + 38292 >> 2];
 }
 
 function $144($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0;
  $1_1 = $121($0_1);
  $105($1_1);
  HEAP32[$1_1 >> 2] = -2147483648;
  $108(39088, $0_1);
 }
 
 function $145($0_1, $1_1) {
  return $0_1 != $0_1 ? $1_1 : $0_1 < $1_1 ? $1_1 : $0_1;
 }
 
 function $146($0_1, $1_1) {
  return $1_1 != $1_1 ? $0_1 : $0_1 < $1_1 ? $0_1 : $1_1;
 }
 
 function $147($0_1) {
  return $26(8, $0_1);
 }
 
 function $148($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $67($0_1, HEAPF64[$1_1 >> 3]);
  return 131841 >>> (HEAP32[$0_1 >> 2] << 3) | 0;
 }
 
 function $149($0_1, $1_1, $2_1) {
  $0_1 = +$0_1;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  return +(($2_1 ? .010000000000000009 : 0.0) + $0_1 * $100(.99, $1_1));
 }
 
 function $150($0_1, $1_1) {
  return $88($1_1, 32) == 0.0 ? $0_1 : 1.0;
 }
 
 function $151($0_1) {
  $0_1 = $0_1 | 0;
  return +(HEAP32[$0_1 >> 2] == 1 ? HEAPF64[$0_1 + 8 >> 3] : 0.0);
 }
 
 function $152($0_1) {
  if (HEAP32[$0_1 >> 2]) {
   $138($0_1)
  }
 }
 
 function $153($0_1) {
  $0_1 = $0_1 | 0;
  $70(HEAP32[$0_1 + 108 >> 2], HEAP32[$0_1 + 112 >> 2], 8, 16);
 }
 
 function $154($0_1) {
  $0_1 = $0_1 | 0;
  $70(HEAP32[$0_1 + 68 >> 2], HEAP32[$0_1 + 72 >> 2], 8, 16);
 }
 
 function $155($0_1) {
  return $88($0_1, 28) / $88($0_1, 27);
 }
 
 function $156($0_1) {
  $0_1 = $0_1 | 0;
  return !(HEAP32[9775] - $0_1 & 2147483584) | 0;
 }
 
 function $157($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  return $25(HEAP32[9683], $0_1, $1_1) | 0;
 }
 
 function $158($0_1, $1_1, $2_1) {
  $0_1 = $117($0_1, $1_1);
  $1_1 = i64toi32_i32$HIGH_BITS;
  $0_1 = $0_1 + $2_1 | 0;
  $1_1 = $0_1 >>> 0 < $2_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
  return $117($0_1, $1_1);
 }
 
 function $159($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $110($0_1, $1_1);
  return 0;
 }
 
 function $160($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0;
  $2_1 = $0_1 - 9 | 0;
  $0_1 = $0_1 & 255;
  $2_1 = ($0_1 >>> 0 <= 8 ? 1 : $2_1) & 255;
  $3_1 = $1_1 - 9 | 0;
  $1_1 = $1_1 & 255;
  if (($2_1 | 0) == (($1_1 >>> 0 <= 8 ? 1 : $3_1) & 255)) {
   $0_1 = ($0_1 | 0) == ($1_1 | 0) | ($2_1 | 0) != 1
  } else {
   $0_1 = 0
  }
  return $0_1 ^ 1;
 }
 
 function $161($0_1) {
  $0_1 = $0_1 | 0;
  return +$145(HEAPF64[$0_1 + 8 >> 3], HEAPF64[$0_1 + 16 >> 3]);
 }
 
 function $162($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return HEAPU8[$1_1 + 40 | 0] == 1 | 0;
 }
 
 function $163($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return HEAPU8[$0_1 + 24 | 0] << 3;
 }
 
 function $164($0_1) {
  return $75(38768, $0_1, 9);
 }
 
 function $165($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  HEAP8[$0_1 | 0] = 0;
 }
 
 function $166($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return $97($0_1, $1_1) | 0;
 }
 
 function $167($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return $71($0_1, $1_1) | 0;
 }
 
 function $168($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  HEAP32[$0_1 >> 2] = 0;
 }
 
 function $169($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $51($0_1, $1_1);
 }
 
 function $170() {
  return !(HEAP32[9692] | HEAP32[9693]) | 0;
 }
 
 function $171($0_1) {
  $0_1 = +$0_1;
  return $0_1 >= 0.0 | 0;
 }
 
 function $172($0_1) {
  $0_1 = $0_1 | 0;
  return 0.0;
 }
 
 function $173($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return 1;
 }
 
 function $174($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return Infinity;
 }
 
 function $175($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = +$2_1;
  $3_1 = $3_1 | 0;
  return 0;
 }
 
 function $176($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return 0;
 }
 
 function $177($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
 }
 
 function $178($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = $3_1 | 0;
 }
 
 function $179() {
  wasm2js_trap();
 }
 
 function __wasm_ctz_i32($0_1) {
  if ($0_1) {
   return 31 - Math_clz32($0_1 - 1 ^ $0_1) | 0
  }
  return 32;
 }
 
 function __wasm_i64_mul($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0;
  $4_1 = $2_1 >>> 16 | 0;
  $5_1 = $0_1 >>> 16 | 0;
  $9_1 = Math_imul($4_1, $5_1);
  $6_1 = $2_1 & 65535;
  $7_1 = $0_1 & 65535;
  $8_1 = Math_imul($6_1, $7_1);
  $5_1 = ($8_1 >>> 16 | 0) + Math_imul($5_1, $6_1) | 0;
  $4_1 = ($5_1 & 65535) + Math_imul($4_1, $7_1) | 0;
  i64toi32_i32$HIGH_BITS = (Math_imul($1_1, $2_1) + $9_1 | 0) + Math_imul($0_1, $3_1) + ($5_1 >>> 16) + ($4_1 >>> 16) | 0;
  return $8_1 & 65535 | $4_1 << 16;
 }
 
 function __wasm_rotl_i32($0_1) {
  var $1_1 = 0;
  $1_1 = $0_1 & 31;
  $0_1 = 0 - $0_1 & 31;
  return (-1 >>> $1_1 & -2) << $1_1 | (-1 << $0_1 & -2) >>> $0_1;
 }
 
 function __wasm_rotr_i32($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0;
  $2_1 = $1_1 & 31;
  $3_1 = (-1 << $2_1 & $0_1) >>> $2_1 | 0;
  $2_1 = $0_1;
  $0_1 = 0 - $1_1 & 31;
  return $3_1 | ($2_1 & -1 >>> $0_1) << $0_1;
 }
 
 // EMSCRIPTEN_END_FUNCS
;
 bufferView = HEAPU8;
 initActiveSegments(imports);
 var FUNCTION_TABLE = [null, $169, $51, $120, $131, $176, $77, $98, $16, $113, $52, $173, $148, $151, $95, $174, $162, $72, $142, $43, $168, $175, $163, $172, $177, $154, $173, $19, $14, $62, $141, $161, $153, $165, $159, $9, $166, $167, $65, $110, $178, $97, $71, $179];
 function __wasm_memory_size() {
  return buffer.byteLength >> 16;
 }
 
 function __wasm_memory_grow(pagesToAdd) {
  pagesToAdd = pagesToAdd | 0;
  var oldPages = __wasm_memory_size() | 0;
  var newPages = oldPages + pagesToAdd | 0;
  if ((oldPages < newPages) && (newPages < 65536)) {
   var newBuffer = new ArrayBuffer(newPages << 16);
   var newHEAP8 = new Int8Array(newBuffer);
   newHEAP8.set(HEAP8);
   HEAP8 = new Int8Array(newBuffer);
   HEAP16 = new Int16Array(newBuffer);
   HEAP32 = new Int32Array(newBuffer);
   HEAPU8 = new Uint8Array(newBuffer);
   HEAPU16 = new Uint16Array(newBuffer);
   HEAPU32 = new Uint32Array(newBuffer);
   HEAPF32 = new Float32Array(newBuffer);
   HEAPF64 = new Float64Array(newBuffer);
   buffer = newBuffer;
   bufferView = HEAPU8;
  }
  return oldPages;
 }
 
 return {
  "memory": Object.create(Object.prototype, {
   "grow": {
    "value": __wasm_memory_grow
   }, 
   "buffer": {
    "get": function () {
     return buffer;
    }
    
   }
  }), 
  "admit": $0, 
  "adopt": $50, 
  "begin": $7, 
  "bound": $143, 
  "change": $57, 
  "confirm": $69, 
  "create": $34, 
  "decide": $2, 
  "destroy": $144, 
  "detail": $46, 
  "end": $31, 
  "examine": $80, 
  "fact": $1, 
  "force": $47, 
  "glance": $128, 
  "holds": $156, 
  "inspect": $29, 
  "isBlank": $170, 
  "isDelay": $171, 
  "join": $6, 
  "key": $139, 
  "label": $81, 
  "mark": $83, 
  "observe": $3, 
  "open": $129, 
  "option": $22, 
  "patience": $61, 
  "progress": $134, 
  "pull": $106, 
  "push": $82, 
  "queueSetting": $118, 
  "recentRetries": $149, 
  "retryRate": $130, 
  "scheduled": $59, 
  "seal": $20, 
  "set": $42, 
  "skip": $135, 
  "stream": $74, 
  "succeed": $64, 
  "suppose": $41, 
  "wake": $101, 
  "waveIn": $39, 
  "waveOut": $48, 
  "withdraw": $157, 
  "words": $122, 
  "__abort_handler": {
   get value() {
    return global$1;
   }, 
   set value(_global$1) {
    global$1 = _global$1;
   }
  }, 
  "__instance_terminated": {
   get value() {
    return global$2;
   }, 
   set value(_global$2) {
    global$2 = _global$2;
   }
  }
 };
}

  return asmFunc(info);
}

export { instantiate };
