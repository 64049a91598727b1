var address;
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
  base64DecodeToExistingUint8Array(bufferView, 32768, "c3JjL3NoYXJlZC9wYXJ0LnJzAHNyYy9iaW5kaW5ncy9wYXJ0cy5ycwBzcmMvZW5naW5lL2FkbWlzc2lvbi5ycwBzcmMvZW5naW5lL2xpbmUucnMAc3JjL3NoYXJlZC9oZWRnZS5ycwBzcmMvZW5naW5lL21vZC5ycwAAAFSAAAATAAAAKQAAABAAAABUgAAAEwAAACkAAAAnAAAAaWRlbXBvdGVudF92aW9sYXRpb25zdGF0ZV9tYWNoaW5lX3Zpb2xhdGlvbmV4dGVybmFsX3VuYXZhaWxhYmxlAEGAAAASAAAAFgAAADAAAABBgAAAEgAAAD8AAAA9AAAAQYAAABIAAAA/AAAADQAAAEGAAAASAAAACwAAACcAAABogAAAEQAAAN8AAAAYAAAAKYAAABcAAADRAAAAQAAAACmAAAAXAAAAbAAAACAAAAApgAAAFwAAAIUAAAAfAAAAKYAAABcAAACXAAAAMgAAACmAAAAXAAAAngAAABMAAAAAAAAAEAAAAAQAAAABAAAAAgAAAAAAAAAIAAAABAAAAAMAAAAEAAAAAIAAABIAAADHAAAAJQAAAC8AAAAAAAAAkAAAAAgAAAAFAAAABgAAAAcAAAAIAAAACQAAAAoAAAALAAAADAAAAA0AAAAOAAAADwAAAAAAAACgAAAACAAAABAAAAARAAAAEgAAABMAAAAUAAAAFQAAAAsAAAAWAAAAFwAAABgAAAAPAAAAGQAAAFAAAAAIAAAAGgAAABsAAAAcAAAAHQAAABQAAAAVAAAACwAAAB4AAAAfAAAAGAAAAA8AAAAgAAAAeAAAAAgAAAAFAAAAIQAAACIAAAAjAAAAFAAAABUAAAAkAAAAJQAAABcAAAAYAAAAJgAAAAAAAABoAAAACAAAAAUAAAAhAAAAJwAAACgAAAAUAAAAFQAAACkAAAAqAAAAFwAAABgAAAAPAAAAcmV0cmllc3xyZXRyeXxsaW1pdHxtYXhBdHRlbXB0c3xtaW5UaW1lb3V0fGluaXRpYWxEZWxheXxyZXRyeURlbGF5fGRlbGF5fG1heFRpbWVvdXR8YmFja29mZkxpbWl0fHJhbmRvbWl6ZXxtYXhSZXRyeVRpbWV8dGltZW91dHxzaG91bGRSZXRyeXxyZXRyeUNvbmRpdGlvbnxvbkZhaWxlZEF0dGVtcHR8c3RhdHVzQ29kZXN8bWV0aG9kc3xoYWxmT3BlbkFmdGVyfAAAAAABAQEBAwMFBwgmJikODRUAAAAAAAAkQAAACQAAAAAAMzMzMzMz4z8FAAk=");
  base64DecodeToExistingUint8Array(bufferView, 33750, "WUABAAk=");
  base64DecodeToExistingUint8Array(bufferView, 33766, "HEAEBQk=");
  base64DecodeToExistingUint8Array(bufferView, 33782, "NEAEAAkB");
  base64DecodeToExistingUint8Array(bufferView, 33797, "wHJABAAJAQ==");
  base64DecodeToExistingUint8Array(bufferView, 33813, "cJdABAAJAQ==");
  base64DecodeToExistingUint8Array(bufferView, 33829, "cKdABAAJAQ==");
  base64DecodeToExistingUint8Array(bufferView, 33845, "iLNABAAJAQ==");
  base64DecodeToExistingUint8Array(bufferView, 33861, "QL9ABAAJAQ==");
  base64DecodeToExistingUint8Array(bufferView, 33877, "cMdABAAJAQAAAAABAAEAAQABAAEAAQABAAEAAQAyAAMAIAAgAAwADgAQADAAAAJAAYMAkwAIBAgICBAoIA==");
  base64DecodeToExistingUint8Array(bufferView, 33956, "AQAAAAEAAgAAAAAAAAAQ");
  base64DecodeToExistingUint8Array(bufferView, 33987, "IAABAgMEBgcICQEFCgsLCwsLCwsLCwsLCwtleHBvbmVudGlhbHxsaW5lYXJ8Y29uc3RhbnR8Zmlib25hY2NpZnVsbHxlcXVhbHxkZWNvcnJlbGF0ZWR8bm9uZWEgbnVtYmVyLCAwIG9yIG1vcmV8YSBmaW5pdGUgbnVtYmVyLCAwIG9yIG1vcmV8YSBudW1iZXIgYWJvdmUgMHxhIGZpbml0ZSBudW1iZXIgYWJvdmUgMHxhIGZpbml0ZSBudW1iZXIsIDEgb3IgbW9yZXxhIG51bWJlciBhYm92ZSAwLCB1cCB0byAxfGEgd2hvbGUgbnVtYmVyLCAwIG9yIG1vcmV8YSB3aG9sZSBudW1iZXIsIDEgb3IgbW9yZXxhIHdob2xlIG51bWJlcnxleHBvbmVudGlhbCwgbGluZWFyLCBjb25zdGFudCwgZmlib25hY2NpLCBhIGZ1bmN0aW9uIG9yIGEgbGlzdCBvZiAxIHRvIDEwMDAgZGVsYXlzfGZ1bGwsIGVxdWFsLCBkZWNvcnJlbGF0ZWQsIG5vbmUgb3IgYSBudW1iZXIgZnJvbSAwIHRvIDF8YSBsaXN0IG9mIHVwIHRvIDEwMDAgc3RhdHVzZXN8YSBsaXN0IG9mIHVwIHRvIDEwMDAgc3RyaW5nc3xhIGJvb2xlYW58YSBib29sZWFuIG9yIGEgc3RyaW5nfGEgZnVuY3Rpb258YSBmdW5jdGlvbiBvciBhIGxpc3Qgb2YgdGhlbXxhbiBvYmplY3R8YW4gQWJvcnRTaWduYWx8YSBzdHJpbmcgb3IgYSBudW1iZXJ8YSBzdHJpbmcsIGEgbnVtYmVyIG9yIGEgZnVuY3Rpb258YSBjaXJjdWl0QnJlYWtlcigpfGEgcmV0cnlCdWRnZXQoKXxhIHBhY2VyKCkgb3IgZmFsc2V8YSByYXRlTGltaXRlcigpIG9yIGEgbGlzdCBvZiB0aGVtfA==");
  base64DecodeToExistingUint8Array(bufferView, 34742, "8D8AAAAAAAAAAAcABwAHAAcABwAHAAMAAwADAAMAAwADAAMAAgACAHgAmAAIAAgACAAIAAgACAAIAAgAkACQAEAAQABAAEAAQABAACAAgACAAAMAAwADAAMAAwADAAMAAwADAIMAeAADAAMAAwADAAMAAwABAAIAAgACAAIABgEEAAkKCAAAAAANAQwLBwMFBwIHAQEHAwEBAgMDBwYNAQEFEg0QEBEPDw8PDw8PDxUWFxgTFA8OD21heFJldHJpZXN8YmFzZURlbGF5fGZhY3RvcnxtYXhEZWxheXxiYWNrb2ZmfGppdHRlcnxzZWVkfHJldHJ5V2luZG93fGF0dGVtcHRUaW1lb3V0fHRvdGFsVGltZW91dHxtYXhSZXRyeUFmdGVyfGlkZW1wb3RlbnR8Y29zdHxpZGVtcG90ZW50TWV0aG9kc3xyZXRyeVN0YXR1c2VzfG1heEtleXN8d2luZG93fGZhaWx1cmVSYXRlfG1pbmltdW1DYWxsc3xzbG93Q2FsbHxjb25zZWN1dGl2ZUZhaWx1cmVzfG9wZW5Gb3J8bWF4T3BlbkZvcnxwcm9iZXN8cHJvYmVUaW1lb3V0fHJhdGlvfGZsb29yfGxpbWl0fGludGVydmFsfGJ1cnN0fGNvbmN1cnJlbmN5fG1heFF1ZXVlfGlnbm9yZUNvc3R8bWF4SG9sZHxkZWxheXxxdWFudGlsZXxzaWduYWx8dW5yZWZ8cmV0cnlPbkVycm9yfHJldHJ5T25SZXN1bHR8cGVyS2luZHxvblJldHJ5fG9uU3VjY2Vzc3xvbkdpdmVVcHxvbkhvbGR8b25EaXNjYXJkfG9uQ2hhbmdlfGZhbGxiYWNrfG9ic2VydmVyfGJyZWFrZXJ8YnVkZ2V0fHBhY2VyfGxpbWl0ZXJ8a2V5fGtleXxmZXRjaHxpZGVtcG90ZW5jeUtleXxiZWZvcmVBdHRlbXB0fAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4fICEiIyQlJicoKSorLC0uLzAxMjM0NTY3ODk=");
  base64DecodeToExistingUint8Array(bufferView, 35542, "FEAAAAAAAECPQAAAAAAAAABAAAAAAABM3UA=");
  base64DecodeToExistingUint8Array(bufferView, 35590, "8H8AAAAAAADwfwAAAAAAAPB/AAAAAAAA8H8AAAAAAEztQAAAAAAAAPB/AAAAAAAA8D8AAAAAAADwfwAAAAAAAPB/AAAAAACIw0AAAAAAAIjDQAAAAAAAAOA/AAAAAAAAJEAAAAAAAADwfwAAAAAAAPB/AAAAAACIs0AAAAAAAEztQAAAAAAAAPA/AAAAAACIw0CamZmZmZm5PwAAAAAAACRAAAAAAAAA8H8AAAAAAECPQAAAAAAAAPB/AAAAAAAA8H8AAAAAAIjDQA==");
  base64DecodeToExistingUint8Array(bufferView, 35805, "TO1AAAAAAAAA8H9mZmZmZmbuP2J1cnN0IGFuZCBpbnRlcnZhbCBuZWVkIGEgbGltaXRyZXRyeXxyYXRlbGltaXR8cmF0ZS1saW1pdHxeZGF0ZSR8XmFnZSQAABOAAAAVAAAAHgAAAA8AAAATgAAAFQAAACYAAAAPAAAAbmV0d29ya3x0aW1lb3V0fHRocm90dGxlZHx1bmF2YWlsYWJsZXxzZXJ2ZXJ8dW5rbm93bnxyZWplY3RlZHxwZXJtYW5lbnR8Y2FuY2VsbGVkbm90UmV0cnlhYmxlfHVuc2FmZXxib2R5Q29uc3VtZWR8bWF4UmV0cmllc3xyZXRyeVdpbmRvd3x0b3RhbFRpbWVvdXR8bWF4UmV0cnlBZnRlcnxidWRnZXR8Y2lyY3VpdE9wZW58cXVldWVGdWxsfGNvc3RUb29IaWdofHBhY2VyfGFib3J0ZWR8aG9va0ZhaWxlZGlkbGV8Y2xvc2VkfGhhbGYtb3BlbnxvcGVufGF2YWlsYWJsZXxleGhhdXN0ZWR8bGltaXRpbmd8cGF1c2VkfHBhY2luZ15nbXQkfF51dGMkfF51dCR8XnokamFuZmVibWFyYXBybWF5anVuanVsYXVnc2Vwb2N0bm92ZGVjXmVjb25ucmVmdXNlZCR8XmVub3Rmb3VuZCR8XmVhaV9hZ2FpbiR8XnVuZF9lcnJfY29ubmVjdF90aW1lb3V0JHxjZXJ0X3xfY2VydCReY29ubmVjdCBlfGJlZm9yZSBzZWN1cmUgdGxzaW5zdWZmaWNpZW50X3F1b3RhfGNyZWRpdF9iYWxhbmNlX2V4aGF1c3RlZHxfdXNhZ2VfbGltaXRfZXhjZWVkZWR8X3NwZW5kX2xpbWl0X14yMnxeMjN8XjI4fF40Mmluc3VmZmljaWVudF9xdW90YXxjcmVkaXRfYmFsYW5jZV9leGhhdXN0ZWR8X3VzYWdlX2xpbWl0X2V4Y2VlZGVkfF9zcGVuZF9saW1pdF8KdGhyb3R0bHxec2xvd2Rvd24kfF50b29tYW55cmVxdWVzdHN8XnJlcXVlc3RsaW1pdGV4Y2VlZGVkfF5wcm92aXNpb25lZHRocm91Z2hwdXRleGNlZWRlZAp0aW1lZG91dHx0aW1lb3V0JHx0aW1lb3V0ZXJyb3IkfF5lY29ubmFib3J0ZWQkCmNlcnRffF9jZXJ0JHxedW5hYmxlX3RvX3xeaW52YWxpZF9jYSR8aW52YWxpZF91cmx8aW52YWxpZF9hcmckfHJlZGlyZWN0cyR8bm90X3N1cHBvcnRlZCQKXmVjb25ufF5lcGlwZSR8XmVub3Rmb3VuZCR8XmVhaV98XmVuZXR8XmVob3N0fF5lcnJfbmV0d29yayR8c29ja2V0JHxeY29ubmVjdGlvbnxedW5rbm93bl9jZXJ0Cl5hYm9ydGVycm9yJHxeYWJvcnRfZXJyJHxeZXJyX2NhbmNlbGVkJHxeY2FuY2VsZXJyb3IkfF5hcGl1c2VyYWJvcnRlcnJvciQKXnR5cGVlcnJvciR8XnJlZmVyZW5jZWVycm9yJApeNDAwMDEkfF40MHAwMSRpbnN1ZmZpY2llbnRfcXVvdGF8Y3JlZGl0X2JhbGFuY2VfZXhoYXVzdGVkfF91c2FnZV9saW1pdF9leGNlZWRlZHxfc3BlbmRfbGltaXRfCgpecmVxdWVzdCB0aW1lZCBvdXQKY2VydGlmaWNhdGUgZXhwaXJlZHxjZXJ0aWZpY2F0ZSBoYXMgZXhwaXJlZHxzaWduZWQgY2VydGlmaWNhdGV8cGVlciBjZXJ0aWZpY2F0ZXx1bmtub3duaXNzdWVyfG5vdCB2YWxpZCBmb3IgbmFtZXxeaW52YWxpZCB1cmx8XmZhaWxlZCB0byBwYXJzZSB1cmx8cmVkaXJlY3QgY291bnR8b2YgcmVkaXJlY3RzfG1hbnkgcmVkaXJlY3RzfF51bmV4cGVjdGVkIHJlZGlyZWN0fF5iYWQgcG9ydHxedW5rbm93biBzY2hlbWUKXmZldGNoIGZhaWxlZHxedGVybWluYXRlZCR8XmZhaWxlZCB0byBmZXRjaHxebmV0d29yayBlcnJvcnxebmV0d29ya2Vycm9yfF5lcnJvciBpbiBpbnB1dCBzdHJlYW18XmVycm9yIGluIGJvZHkgc3RyZWFtfF5jb250ZW50LWxlbmd0aCBoZWFkZXIgb2YgbmV0d29ya3xebG9hZCBmYWlsZWR8aW50ZXJuZXQgY29ubmVjdGlvbnxeZXJyb3Igc2VuZGluZyByZXF1ZXN0fF5lcnJvciByZWFkaW5nIGEgYm9keXxuZXR3b3JrIGNvbm5lY3Rpb258Xm5ldHdvcmsgcmVxdWVzdCBmYWlsZWR8XmNvbm5lY3Rpb24gdGVybWluYXRlZHxeY29ubmVjdGlvbiBpcyBjbG9zZWQKXnJlcXVlc3Qgd2FzIGFib3J0ZWQKCQQHAgMBBl5nZXQkfF5oZWFkJHxeb3B0aW9ucyR8XnRyYWNlJHxecHV0JHxeZGVsZXRlJHxecXVlcnkkO15yJHxecmVtYWluaW5nJF50JHxecmVzZXQkInJldHJ5X2FmdGVyIl5kYXRlJF5hZ2UkLXNob3VsZC1yZXRyeSRecmV0cnktYWZ0ZXIkcmV0cnktYWZ0ZXItbXMkfF54LWFtei1yZXRyeS1hZnRlciR8XmdycGMtcmV0cnktcHVzaGJhY2stbXMkXnJhdGVsaW1pdCRyYXRlbGltaXQtfHJhdGUtbGltaXQtXmdycGNedHJ1ZSR8XmZhbHNlJF50cnVlJHJlbWFpbmluZ3Jlc2V0LWFmdGVycmVzZXQ=");
  base64DecodeToExistingUint8Array(bufferView, 37966, "8D8AAAAAAAAwQAAAAAAAAAAAc2Vjb25kYXJ5IHJhdGUgbGltaXQKAAAAoIYBAKCGAQDoAwAAAFwmBaCGAQ==");
  base64DecodeToExistingUint8Array(bufferView, 38056, "Ag==");
  base64DecodeToExistingUint8Array(bufferView, 38084, "CAAAAAAAAAAAAg==");
  base64DecodeToExistingUint8Array(bufferView, 38104, "Ag==");
  base64DecodeToExistingUint8Array(bufferView, 38380, "AQ==");
  base64DecodeToExistingUint8Array(bufferView, 38396, "Ag==");
  base64DecodeToExistingUint8Array(bufferView, 38412, "BA==");
  base64DecodeToExistingUint8Array(bufferView, 38424, "BA==");
  base64DecodeToExistingUint8Array(bufferView, 38436, "BA==");
  base64DecodeToExistingUint8Array(bufferView, 38460, "CA==");
  base64DecodeToExistingUint8Array(bufferView, 38472, "AQ==");
  base64DecodeToExistingUint8Array(bufferView, 46948, "BA==");
  base64DecodeToExistingUint8Array(bufferView, 46960, "BA==");
  base64DecodeToExistingUint8Array(bufferView, 46976, "Kw==");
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
      
  function wasm2js_memory_fill(dest, value, size) {
    dest = dest >>> 0;
    size = size >>> 0;
    if (dest + size > bufferView.length) throw "trap: invalid memory.fill";
    bufferView.fill(value, dest, dest + size);
  }
      function wasm2js_trap() { throw new Error('abort'); }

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
 var i64toi32_i32$HIGH_BITS = 0;
 // EMSCRIPTEN_START_FUNCS
;
 function $0($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0.0, $12_1 = 0, $13_1 = 0.0, $14_1 = 0, $15_1 = 0, $16_1 = 0.0, $17_1 = 0, $18_1 = 0.0, $19_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
  $2_1 = global$0 - 128 | 0;
  global$0 = $2_1;
  $3_1 = $129(HEAP32[9603], $0_1);
  $4_1 = HEAP32[$3_1 + 136 >> 2];
  $5_1 = !!($4_1 | HEAP32[$3_1 + 140 >> 2]);
  if (HEAPU8[$3_1 + 88 | 0]) {
   $13_1 = HEAPF64[$3_1 + 96 >> 3] + $91(HEAP32[$3_1 + 128 >> 2] + 8 | 0, 7)
  } else {
   $13_1 = Infinity
  }
  if ($5_1 & $13_1 < $1_1) {
   HEAP16[$2_1 + 56 >> 1] = 1028
  } else {
   block8 : {
    $17_1 = $2_1 - -64 | 0;
    $12_1 = HEAP32[$3_1 + 176 >> 2];
    block11 : {
     block9 : {
      block7 : {
       block2 : {
        block : {
         while (1) {
          block6 : {
           if (($8_1 | 0) == ($12_1 | 0)) {
            break block
           }
           $5_1 = $129(HEAP32[9603], $0_1);
           $3_1 = (address = $136(HEAP32[$5_1 + 172 >> 2], $8_1) + 8 >> 2, HEAP32[address]);
           HEAP32[$3_1 >> 2] = HEAP32[$3_1 >> 2] + 1;
           HEAP32[$2_1 + 52 >> 2] = $3_1;
           $125($2_1 + 24 | 0, $3_1 + 8 | 0);
           $6_1 = HEAP32[$2_1 + 28 >> 2];
           $3_1 = HEAP32[$2_1 + 24 >> 2];
           $5_1 = $5_1 + 56 | 0;
           wasm2js_memory_copy($17_1, $5_1, 40);
           HEAPF64[$2_1 + 56 >> 3] = $1_1;
           $10_1 = HEAP32[$3_1 + 48 >> 2];
           $9_1 = HEAP32[$3_1 + 52 >> 2];
           $7_1 = HEAP32[$3_1 + 56 >> 2];
           HEAP32[$2_1 + 112 >> 2] = HEAP32[$3_1 + 76 >> 2];
           HEAP32[$2_1 + 108 >> 2] = HEAP32[$3_1 + 60 >> 2];
           HEAP32[$2_1 + 104 >> 2] = $7_1;
           HEAP32[$2_1 + 116 >> 2] = HEAP32[$3_1 + 64 >> 2] + 8;
           $7_1 = $2_1 + 56 | 0;
           FUNCTION_TABLE[HEAP32[$9_1 + 16 >> 2]]($2_1 + 32 | 0, $10_1, $7_1);
           $10_1 = FUNCTION_TABLE[HEAP32[$9_1 + 12 >> 2]]($10_1, $7_1) | 0;
           if (HEAP32[$3_1 + 76 >> 2]) {
            $9_1 = HEAP32[$3_1 + 72 >> 2];
            $15_1 = HEAP32[$9_1 >> 2];
            $7_1 = HEAP32[$9_1 + 4 >> 2];
            $14_1 = HEAP32[$5_1 + 4 >> 2];
            $10_1 = $10_1 & (($7_1 | 0) == ($14_1 | 0) & HEAPU32[$5_1 >> 2] > $15_1 >>> 0 | $7_1 >>> 0 < $14_1 >>> 0);
            $15_1 = HEAP32[$9_1 + 8 >> 2];
           } else {
            $10_1 = 0
           }
           block5 : {
            block4 : {
             block3 : {
              switch (HEAPU8[$2_1 + 32 | 0] - 1 | 0) {
              case 0:
               $9_1 = 0;
               if ($10_1) {
                break block4
               }
               $18_1 = HEAPF64[$2_1 + 40 >> 3];
               if (!($18_1 > Infinity | $18_1 < Infinity)) {
                break block4
               }
               $9_1 = 1;
               break block4;
              case 1:
               break block2;
              default:
               break block3;
              };
             }
             $9_1 = 0;
             if (!$10_1) {
              break block5
             }
            }
            $5_1 = $129(HEAP32[9603], $0_1);
            $7_1 = HEAP32[$3_1 + 64 >> 2];
            if (HEAPU8[$7_1 + 28 | 0] != 5) {
             break block6
            }
            $19_1 = $91($7_1 + 8 | 0, 33);
            $11_1 = HEAP32[$5_1 + 136 >> 2] ? HEAPF64[$5_1 + 144 >> 3] : $1_1;
            if (!HEAPU8[$5_1 + 132 | 0]) {
             $7_1 = $5_1 + 128 | 0;
             $16_1 = $91(HEAP32[$7_1 >> 2] + 8 | 0, 8);
             $14_1 = $5_1 + 96 | 0;
             $16_1 = $146(HEAPF64[$14_1 >> 3] + $91(HEAP32[$7_1 >> 2] + 8 | 0, 9) - ($16_1 < Infinity | $16_1 > Infinity ? $16_1 : 0.0), HEAPF64[$14_1 >> 3] + $91(HEAP32[$7_1 >> 2] + 8 | 0, 7));
             $7_1 = HEAP32[$5_1 + 84 >> 2];
             $14_1 = HEAP32[$5_1 + 80 >> 2];
             $11_1 = $11_1 + $146($19_1 - HEAPF64[$5_1 + 160 >> 3], ($16_1 - $11_1) * .85) * $114($14_1, $7_1, .8, .95);
            }
            if (!($1_1 >= $11_1)) {
             break block7
            }
            HEAP8[$5_1 + 132 | 0] = 1;
           }
           HEAP32[$6_1 >> 2] = HEAP32[$6_1 >> 2] + 1;
           $8_1 = $8_1 + 1 | 0;
           $141($2_1 + 52 | 0);
           continue;
          }
          break;
         };
         $11_1 = Infinity;
         break block7;
        }
        if ($4_1) {
         $17($0_1, 0, $1_1)
        }
        $4_1 = $129(HEAP32[9603], $0_1);
        $0_1 = HEAP32[$4_1 + 136 >> 2];
        HEAP32[$4_1 + 136 >> 2] = 0;
        HEAP32[$4_1 + 140 >> 2] = 0;
        if (HEAPU8[$4_1 + 88 | 0] == 1) {
         HEAPF64[$4_1 + 160 >> 3] = $1_1 - ($0_1 ? HEAPF64[$4_1 + 144 >> 3] : $1_1) + HEAPF64[$4_1 + 160 >> 3]
        }
        $5_1 = $4_1 + 56 | 0;
        HEAP8[$4_1 + 180 | 0] = 1;
        HEAPF64[$4_1 + 72 >> 3] = $1_1;
        $8_1 = HEAP32[$4_1 + 176 >> 2] << 4;
        $6_1 = $2_1 - -64 | 0;
        $4_1 = HEAP32[$4_1 + 172 >> 2];
        while (1) {
         if ($8_1) {
          $125($2_1 + 8 | 0, HEAP32[$4_1 + 8 >> 2] + 8 | 0);
          $3_1 = HEAP32[$2_1 + 12 >> 2];
          $0_1 = HEAP32[$2_1 + 8 >> 2];
          wasm2js_memory_copy($6_1, $5_1, 40);
          HEAPF64[$2_1 + 56 >> 3] = $1_1;
          $10_1 = HEAP32[$0_1 + 48 >> 2];
          $9_1 = HEAP32[$0_1 + 52 >> 2];
          $15_1 = HEAP32[$0_1 + 56 >> 2];
          HEAP32[$2_1 + 112 >> 2] = HEAP32[$0_1 + 76 >> 2];
          HEAP32[$2_1 + 108 >> 2] = HEAP32[$0_1 + 60 >> 2];
          HEAP32[$2_1 + 104 >> 2] = $15_1;
          HEAP32[$2_1 + 116 >> 2] = HEAP32[$0_1 + 64 >> 2] + 8;
          (wasm2js_i32$0 = $4_1, wasm2js_i32$1 = FUNCTION_TABLE[HEAP32[$9_1 + 20 >> 2]]($10_1, $2_1 + 56 | 0) | 0), HEAP32[wasm2js_i32$0 + 12 >> 2] = wasm2js_i32$1;
          HEAP32[$0_1 + 60 >> 2] = HEAP32[$0_1 + 60 >> 2] + 1;
          HEAPF64[$0_1 + 24 >> 3] = HEAPF64[$0_1 + 24 >> 3] + 1.0;
          HEAP32[$3_1 >> 2] = HEAP32[$3_1 >> 2] + 1;
          $8_1 = $8_1 - 16 | 0;
          $4_1 = $4_1 + 16 | 0;
          continue;
         }
         break;
        };
        HEAP8[$2_1 + 56 | 0] = 0;
        break block8;
       }
       HEAP32[$6_1 >> 2] = HEAP32[$6_1 >> 2] + 1;
       $141($2_1 + 52 | 0);
       $11_1 = HEAPF64[$2_1 + 40 >> 3];
       $4_1 = HEAPU8[$2_1 + 33 | 0];
       break block9;
      }
      if ((address = $136(HEAP32[$5_1 + 172 >> 2], $8_1) >> 2, HEAP32[address])) {
       HEAPF64[$3_1 + 40 >> 3] = HEAPF64[$3_1 + 40 >> 3] + 0.0;
       HEAP32[$6_1 >> 2] = HEAP32[$6_1 >> 2] + 1;
      } else {
       if (!HEAP32[$5_1 + 136 >> 2]) {
        block10 : {
         $4_1 = HEAP32[$3_1 + 64 >> 2];
         if (HEAPU8[$5_1 + 88 | 0] | HEAPU8[$4_1 + 28 | 0] != 6) {
          break block10
         }
         $5_1 = HEAP32[$3_1 + 76 >> 2];
         if (!($91($4_1 + 8 | 0, 31) <= +($5_1 >>> 0))) {
          break block10
         }
         HEAP32[$6_1 >> 2] = HEAP32[$6_1 >> 2] + 1;
         $141($2_1 + 52 | 0);
         $4_1 = 9;
         $11_1 = Infinity;
         break block9;
        }
       }
       HEAPF64[$3_1 + 40 >> 3] = HEAPF64[$3_1 + 40 >> 3] + 1.0;
       HEAP32[$6_1 >> 2] = HEAP32[$6_1 >> 2] + 1;
       $5_1 = (address = $136((address = $129(HEAP32[9603], $0_1) + 172 >> 2, HEAP32[address]), $8_1) + 8 >> 2, HEAP32[address]);
       HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
       HEAP32[$2_1 + 124 >> 2] = $5_1;
       $125($2_1 + 16 | 0, $5_1 + 8 | 0);
       $7_1 = HEAP32[$2_1 + 20 >> 2];
       $3_1 = HEAP32[$2_1 + 16 >> 2];
       $6_1 = $129(HEAP32[9603], $0_1);
       $4_1 = HEAP32[$6_1 + 56 >> 2];
       $17_1 = HEAP32[$6_1 + 60 >> 2];
       $6_1 = HEAP32[$3_1 + 76 >> 2];
       if (($6_1 | 0) == HEAP32[$3_1 + 68 >> 2]) {
        $97($3_1 + 68 | 0)
       }
       $12_1 = HEAP32[$3_1 + 72 >> 2] + ($6_1 << 4) | 0;
       HEAP32[$12_1 + 8 >> 2] = $0_1;
       HEAP32[$12_1 >> 2] = $4_1;
       HEAP32[$12_1 + 4 >> 2] = $17_1;
       $12_1 = $6_1 + 1 | 0;
       HEAP32[$3_1 + 76 >> 2] = $12_1;
       $15(HEAP32[9603], $5_1, HEAP32[$3_1 + 72 >> 2], $12_1, $4_1, $17_1, $0_1, $6_1);
       HEAP32[$7_1 >> 2] = HEAP32[$7_1 >> 2] + 1;
       $141($2_1 + 124 | 0);
      }
      $4_1 = HEAP32[9603];
      if ($10_1) {
       if ((address = $129($4_1, $15_1) + 152 >> 3, HEAPF64[address]) + 1.0e3 < $1_1) {
        $17($15_1, 0, $1_1);
        $4_1 = HEAP32[9603];
       }
      }
      $4_1 = $136((address = $129($4_1, $0_1) + 172 >> 2, HEAP32[address]), $8_1);
      $3_1 = HEAP32[$4_1 + 4 >> 2];
      $4_1 = HEAP32[$4_1 >> 2];
      $141($2_1 + 52 | 0);
      $11_1 = $146($9_1 ? $18_1 : $1_1 + ($4_1 ? (+($3_1 >>> 0) * .125 + 1.0) * 1.0e3 : 1.0e3), $11_1);
      if ($1_1 >= $13_1) {
       HEAP8[$2_1 + 57 | 0] = 4;
       $0_1 = 4;
       break block11;
      }
      $17($0_1, $8_1 + 1 | 0, $1_1);
      $0_1 = $129(HEAP32[9603], $0_1);
      if (!HEAP32[$0_1 + 136 >> 2]) {
       HEAPF64[$0_1 + 144 >> 3] = $1_1;
       HEAP32[$0_1 + 136 >> 2] = 1;
       HEAP32[$0_1 + 140 >> 2] = 0;
      }
      $13_1 = $146($11_1, $13_1);
      HEAPF64[$0_1 + 152 >> 3] = $13_1;
      HEAPF64[$2_1 + 64 >> 3] = $13_1;
      $0_1 = 1;
      break block11;
     }
     $46(HEAP32[9603], $0_1, $8_1, $11_1 - $1_1);
     HEAP8[$2_1 + 57 | 0] = $4_1;
     $0_1 = 4;
    }
    HEAP8[$2_1 + 56 | 0] = $0_1;
   }
  }
  $0_1 = $82($2_1 + 56 | 0, $1_1);
  global$0 = $2_1 + 128 | 0;
  return $0_1 | 0;
 }
 
 function $1($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  $2_1 = global$0 - 128 | 0;
  global$0 = $2_1;
  HEAP32[9597] = HEAP32[9597] | 1 << $0_1;
  $3_1 = HEAP32[9620];
  $6_1 = $3_1 >>> 0 > 8194;
  $5_1 = $6_1 ? 0 : $3_1 >>> 0 >= 8192 ? 8192 : $3_1;
  $7_1 = $6_1 ? 1 : 38484;
  $3_1 = 0;
  block12 : {
   block10 : {
    block15 : {
     block13 : {
      block : {
       switch ($0_1 - 7 | 0) {
       case 5:
        $131(1, $1_1);
        break block13;
       case 4:
        if (!$108(37960, $1_1)) {
         break block12
        }
        $6_1 = HEAP32[9524];
        HEAP32[9524] = 1;
        HEAP32[9525] = $6_1 ? HEAP32[9525] : $1_1 < 4294967295.0 & $1_1 >= 0.0 ? ~~$1_1 >>> 0 : 0;
        break block12;
       case 8:
        $3_1 = $33($7_1, $5_1, 0) & 255;
        block14 : {
         if (HEAPU8[38396]) {
          $6_1 = HEAP32[9596];
          $8_1 = HEAP32[9595];
          $4_1 = 1;
          if ($72($7_1, $5_1, 36282, 77)) {
           break block14
          }
          $4_1 = $72($8_1, $6_1, 36359, 28);
         } else {
          $4_1 = 0
         }
        }
        HEAP8[38396] = $4_1;
        break block12;
       case 9:
        if (HEAPU8[38104] != 2) {
         break block12
        }
        $44($2_1 + 8 | 0, $7_1, $5_1);
        $4_1 = $72(HEAP32[$2_1 + 8 >> 2], HEAP32[$2_1 + 12 >> 2], 37681, 53);
        (wasm2js_i32$0 = 38112, wasm2js_f64$0 = $66($7_1, $5_1)), HEAPF64[wasm2js_i32$0 >> 3] = wasm2js_f64$0;
        HEAP8[38104] = $4_1;
        break block12;
       case 6:
       case 7:
        $6_1 = ($0_1 | 0) == 13;
        $4_1 = $33($7_1, $5_1, $6_1) & 255;
        $3_1 = $4_1;
        if (!$6_1) {
         break block12
        }
        break block15;
       case 12:
        $44($2_1 + 56 | 0, $7_1, $5_1);
        $3_1 = HEAP32[$2_1 + 60 >> 2];
        $5_1 = HEAP32[$2_1 + 56 >> 2];
        $7_1 = HEAP32[9595];
        $8_1 = HEAP32[9596];
        if ($72($7_1, $8_1, 37774, 6)) {
         $1_1 = HEAPF64[4759];
         $4($2_1 + 80 | 0, $5_1, $3_1, $1_1);
         HEAPF64[4759] = HEAP32[$2_1 + 80 >> 2] ? HEAPF64[$2_1 + 88 >> 3] : $1_1;
         break block13;
        }
        if ($72($7_1, $8_1, 37780, 5)) {
         $79($2_1 + 80 | 0, $5_1, $3_1);
         HEAP8[38092] = HEAP32[$2_1 + 80 >> 2] & HEAPF64[$2_1 + 88 >> 3] > 0.0;
         break block13;
        }
        if ($72($7_1, $8_1, 37785, 14)) {
         if ($72($5_1, $3_1, 37910, 14)) {
          $3_1 = $72($5_1, $3_1, 37924, 6)
         } else {
          $3_1 = 2
         }
         HEAP8[38093] = $3_1;
         break block13;
        }
        if ($72($7_1, $8_1, 37799, 13)) {
         $43($2_1 + 80 | 0, $5_1, $3_1);
         if (!HEAP32[$2_1 + 84 >> 2] & HEAP32[$2_1 + 80 >> 2] == 1) {
          $1_1 = HEAPF64[$2_1 + 88 >> 3] * 1.0e3
         } else {
          $4($2_1 + 80 | 0, $5_1, $3_1, HEAPF64[4759]);
          $3_1 = HEAP32[$2_1 + 80 >> 2];
          $4_1 = 2 - $3_1 | 0;
          $9_1 = 0 - (HEAP32[$2_1 + 84 >> 2] + ($3_1 >>> 0 > 2) | 0) | 0;
          $1_1 = HEAPF64[$2_1 + 88 >> 3];
         }
         $102(2, $4_1, $9_1, $1_1);
         break block13;
        }
        if ($72($7_1, $8_1, 37812, 60)) {
         $43($2_1 + 80 | 0, $5_1, $3_1);
         if (HEAP32[$2_1 + 80 >> 2] | HEAP32[$2_1 + 84 >> 2]) {
          $1_1 = HEAPF64[$2_1 + 88 >> 3]
         } else {
          block16 : {
           $4_1 = 2;
           if (!$72($7_1, $8_1, 37905, 5)) {
            break block16
           }
           HEAP8[38093] = 0;
          }
         }
         $102(3, $4_1, 0, $1_1);
         break block13;
        }
        if (!$72($7_1, $8_1, 37872, 11)) {
         if (!$72($7_1, $8_1, 37883, 22)) {
          break block13
         }
         HEAP32[$2_1 + 108 >> 2] = 5;
         HEAP32[$2_1 + 104 >> 2] = 37950;
         HEAP32[$2_1 + 100 >> 2] = 11;
         HEAP32[$2_1 + 96 >> 2] = 37939;
         HEAP32[$2_1 + 92 >> 2] = 9;
         HEAP32[$2_1 + 88 >> 2] = 37930;
         while (1) {
          $6_1 = $4_1 + 8 | 0;
          if (($6_1 | 0) == 32) {
           break block13
          }
          $9_1 = ($2_1 + 80 | 0) + $4_1 | 0;
          $4_1 = $6_1;
          $6_1 = HEAP32[$9_1 + 8 >> 2];
          $9_1 = HEAP32[$9_1 + 12 >> 2];
          if (!$72($7_1, $8_1, $6_1, $9_1)) {
           continue
          }
          break;
         };
         $4_1 = $99($7_1, $7_1 + $8_1 | 0) - $99($6_1, $6_1 + $9_1 | 0) | 0;
         if (($9_1 | 0) == 9) {
          if (!$90($6_1, 37930, 9)) {
           $79($2_1 + 112 | 0, $5_1, $3_1);
           $29($4_1, HEAP32[$2_1 + 112 >> 2], HEAP32[$2_1 + 116 >> 2], HEAPF64[$2_1 + 120 >> 3], 2, 0, $1_1);
           break block13;
          }
         }
         $12($2_1 + 112 | 0, $5_1, $3_1, HEAPF64[4759]);
         $29($4_1, 0, 0, $1_1, HEAP32[$2_1 + 112 >> 2], HEAP32[$2_1 + 116 >> 2], HEAPF64[$2_1 + 120 >> 3]);
         break block13;
        }
        HEAP32[$2_1 + 68 >> 2] = $3_1;
        HEAP32[$2_1 + 64 >> 2] = $5_1;
        while (1) {
         if (!$3_1) {
          break block13
         }
         $57($2_1 + 48 | 0, $2_1 - -64 | 0, 44);
         $3_1 = HEAP32[$2_1 + 52 >> 2];
         HEAP32[$2_1 + 76 >> 2] = $3_1;
         $6_1 = HEAP32[$2_1 + 48 >> 2];
         HEAP32[$2_1 + 72 >> 2] = $6_1;
         $4_1 = $72($6_1, $3_1, 37734, 1) + $4_1 | 0;
         while (1) {
          if ($3_1) {
           $57($2_1 + 40 | 0, $2_1 + 72 | 0, 59);
           $3_1 = HEAP32[$2_1 + 44 >> 2];
           HEAP32[$2_1 + 112 >> 2] = HEAP32[$2_1 + 40 >> 2];
           HEAP32[$2_1 + 116 >> 2] = $3_1;
           $57($2_1 + 32 | 0, $2_1 + 112 | 0, 61);
           $44($2_1 + 24 | 0, HEAP32[$2_1 + 32 >> 2], HEAP32[$2_1 + 36 >> 2]);
           $3_1 = HEAP32[$2_1 + 24 >> 2];
           $6_1 = HEAP32[$2_1 + 28 >> 2];
           if ($72($3_1, $6_1, 37735, 15)) {
            $79($2_1 + 80 | 0, HEAP32[$2_1 + 112 >> 2], HEAP32[$2_1 + 116 >> 2]);
            $29($4_1, HEAP32[$2_1 + 80 >> 2], HEAP32[$2_1 + 84 >> 2], HEAPF64[$2_1 + 88 >> 3], 2, 0, $1_1);
           } else {
            if ($72($3_1, $6_1, 37750, 11)) {
             $12($2_1 + 80 | 0, HEAP32[$2_1 + 112 >> 2], HEAP32[$2_1 + 116 >> 2], HEAPF64[4759]);
             $29($4_1, 0, 0, $1_1, HEAP32[$2_1 + 80 >> 2], HEAP32[$2_1 + 84 >> 2], HEAPF64[$2_1 + 88 >> 3]);
            }
           }
           $3_1 = HEAP32[$2_1 + 76 >> 2];
           continue;
          }
          break;
         };
         $3_1 = HEAP32[$2_1 + 68 >> 2];
         continue;
        };
       case 10:
        $25($2_1 + 16 | 0, $7_1, $5_1, 37761, 13);
        $3_1 = HEAP32[$2_1 + 16 >> 2];
        if ($3_1) {
         $4_1 = HEAP32[$2_1 + 20 >> 2];
         $6_1 = $4_1 + $3_1 | 0;
         block18 : {
          while (1) {
           if ($4_1) {
            $8_1 = HEAPU8[$3_1 | 0];
            if ($8_1 - 9 >>> 0 >= 2) {
             block17 : {
              block19 : {
               switch ($8_1 - 32 | 0) {
               case 0:
               case 2:
                break block17;
               case 1:
                break block18;
               default:
                break block19;
               };
              }
              if (($8_1 | 0) == 58) {
               break block17
              }
              if (($8_1 | 0) != 13) {
               break block18
              }
             }
            }
            $4_1 = $4_1 - 1 | 0;
            $3_1 = $3_1 + 1 | 0;
            continue;
           }
           break;
          };
          $4_1 = 0;
          $3_1 = $6_1;
         }
         HEAP32[$2_1 + 112 >> 2] = $3_1;
         HEAP32[$2_1 + 116 >> 2] = $4_1;
         $23($2_1 + 80 | 0, $2_1 + 112 | 0);
         $131(1, HEAP32[$2_1 + 80 >> 2] ? HEAPF64[$2_1 + 88 >> 3] : NaN);
        }
        $4_1 = $72($7_1, $5_1, 36387, 79) ? 10 : 0;
        break block15;
       case 3:
        if (!($1_1 < 1.0e3) | (HEAP32[9598] | !($1_1 >= 100.0))) {
         break block12
        }
        HEAP32[9598] = $1_1 < 4294967295.0 & $1_1 >= 0.0 ? ~~$1_1 >>> 0 : 0;
        break block12;
       case 2:
        $3_1 = 8;
        break block12;
       case 1:
        $3_1 = 12;
        break block12;
       case 0:
        break block;
       case 11:
        break block10;
       default:
        break block12;
       };
      }
      $3_1 = 11;
      break block12;
     }
     $3_1 = 0;
     break block12;
    }
    if ($72($7_1, $5_1, 37984, 20)) {
     $131(0, 60.0)
    }
    $3_1 = $4_1;
    if (($0_1 | 0) != 13) {
     break block12
    }
   }
   HEAP32[9596] = 0;
   block20 : {
    if ($5_1 >>> 0 > HEAPU32[9594]) {
     $42($2_1, 38376, 0, $5_1, 1, 1);
     $3_1 = HEAP32[9596];
    } else {
     $3_1 = 0;
     if (!$5_1) {
      break block20
     }
    }
    if ($5_1) {
     wasm2js_memory_copy(HEAP32[9595] + $3_1 | 0, $7_1, $5_1)
    }
    $3_1 = HEAP32[9596];
   }
   HEAP32[9596] = $3_1 + $5_1;
   $3_1 = $4_1;
  }
  $4_1 = HEAPU8[38397];
  HEAP8[38397] = $3_1 >>> 0 > $4_1 >>> 0 ? $3_1 : $4_1;
  if (($0_1 | 0) == 18) {
   $0_1 = HEAP32[9620];
   $3_1 = $0_1 >>> 0 > 8194;
   $10_1 = $72($3_1 ? 1 : 38484, $3_1 ? 0 : $0_1, 35855, 39);
  }
  HEAP32[9620] = 0;
  global$0 = $2_1 + 128 | 0;
  return $10_1 | 0;
 }
 
 function $2($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  $2_1 = $2_1 | 0;
  $3_1 = $3_1 | 0;
  $4_1 = +$4_1;
  $5_1 = +$5_1;
  var $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0.0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0.0, $20_1 = 0, $21_1 = 0, $22_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
  $7_1 = global$0 - 96 | 0;
  global$0 = $7_1;
  $8_1 = $129(HEAP32[9603], $0_1);
  if (($2_1 | 0) >= 0) {
   block : {
    if (HEAP8[$8_1 + 50 | 0] & 1) {
     break block
    }
    HEAP8[$8_1 + 45 | 0] = 0;
    HEAP8[$8_1 + 44 | 0] = ($2_1 | 0) != 0;
    if ($3_1 >>> 0 <= 8) {
     HEAP8[$8_1 + 51 | 0] = $3_1 >>> 0 >= 9 ? 9 : $3_1;
     HEAP8[$8_1 + 46 | 0] = $3_1 >>> 0 > 5;
    }
    $3_1 = $4_1 >= 0.0;
    if (!$3_1 | !(HEAPF64[$8_1 + 8 >> 3] < $4_1) & (!HEAP32[$8_1 + 4 >> 2] & HEAP32[$8_1 >> 2] == 1)) {
     break block
    }
    HEAPF64[$8_1 + 8 >> 3] = $4_1;
    HEAP32[$8_1 >> 2] = $3_1;
    HEAP32[$8_1 + 4 >> 2] = 0;
   }
  }
  $15_1 = HEAPU8[$8_1 + 51 | 0];
  block1 : {
   if (($15_1 | 0) != 9) {
    if (!HEAPU8[$8_1 + 46 | 0]) {
     break block1
    }
   } else {
    $15_1 = 9;
    if (HEAPU8[$8_1 + 44 | 0] != 1) {
     break block1
    }
   }
   $15_1 = 11;
  }
  $6_1 = $129(HEAP32[9603], $0_1);
  $14_1 = HEAPU8[$6_1 + 48 | 0];
  $4_1 = HEAPF64[$6_1 + 8 >> 3];
  $8_1 = HEAP32[$6_1 >> 2];
  $22_1 = HEAP32[$6_1 + 4 >> 2];
  $10_1 = HEAPU8[$6_1 + 51 | 0];
  block6 : {
   block2 : {
    if (!(HEAP8[$6_1 + 44 | 0] & 1) & ($10_1 | 0) == 9) {
     $2_1 = 0;
     break block2;
    }
    $12_1 = HEAP32[$6_1 + 128 >> 2];
    block4 : {
     if (($10_1 | 0) != 9) {
      block3 : {
       $11_1 = HEAP32[$12_1 + 24 >> 2] << 4;
       $3_1 = HEAP32[$12_1 + 20 >> 2];
       while (1) {
        if (!$11_1) {
         break block3
        }
        $11_1 = $11_1 - 16 | 0;
        $9_1 = HEAPU8[$3_1 + 10 | 0];
        $3_1 = $3_1 + 16 | 0;
        if (($9_1 | 0) != ($10_1 | 0)) {
         continue
        }
        break;
       };
       $3_1 = $80($12_1 + 8 | 0, 0, $10_1);
       break block4;
      }
     }
     $10_1 = 9;
     $3_1 = 0;
    }
    $16_1 = HEAPU8[$6_1 + 47 | 0];
    $20_1 = $6_1 + 104 | 0;
    $21_1 = (address = $95($20_1, $10_1) >> 2, HEAP32[address]);
    $9_1 = HEAP32[$6_1 + 108 >> 2];
    $18_1 = $12_1 + 8 | 0;
    $9_1 = $96($18_1, $10_1, 0) <= +(($3_1 ? $21_1 : $9_1) >>> 0);
    $12_1 = $16_1 & ($2_1 | 0) < 0;
    if (!($9_1 | !$12_1)) {
     $9_1 = HEAPU32[$6_1 + 112 >> 2] > 1
    }
    $17_1 = 1;
    $2_1 = 4;
    $11_1 = 0;
    if (HEAPU8[$6_1 + 44 | 0] != 1) {
     $17_1 = 0;
     break block2;
    }
    if (HEAPU8[$6_1 + 45 | 0]) {
     break block2
    }
    $16_1 = $9_1;
    $9_1 = HEAPU8[$6_1 + 49 | 0];
    if (($16_1 | $9_1) & 1) {
     $17_1 = $9_1 ^ 3;
     break block2;
    }
    $16_1 = HEAP32[$6_1 + 128 >> 2] + 8 | 0;
    $13_1 = $91($16_1, 10);
    if (!HEAP32[$6_1 + 4 >> 2] & HEAP32[$6_1 >> 2] == 1 & HEAPF64[$6_1 + 8 >> 3] > $13_1) {
     $17_1 = 6;
     break block2;
    }
    if (HEAPU8[$6_1 + 132 | 0] == 1) {
     if (!$80($16_1, 0, 9)) {
      $17_1 = 11;
      break block2;
     }
    }
    $9_1 = $6_1 + 80 | 0;
    $19_1 = HEAPF64[$6_1 + 96 >> 3] + $91($16_1, 7) - $1_1;
    if ($14_1 & 1) {
     $13_1 = Math_max($146($19_1, 6.0e4), 1.0) * $120($9_1, .5, 1.0)
    } else {
     block5 : {
      if ($12_1) {
       $13_1 = $146($96($18_1, $10_1, 1), $96($18_1, $10_1, 3));
       break block5;
      }
      $50($7_1 + 16 | 0, $18_1, $10_1, 4);
      $2_1 = $5_1 >= 0.0;
      if (!$2_1 & HEAP32[$7_1 + 16 >> 2] == 3) {
       HEAP32[$7_1 + 84 >> 2] = $21_1;
       HEAP8[$7_1 + 80 | 0] = 3;
       break block6;
      } else {
       $13_1 = $13($18_1, $10_1, $21_1, HEAPF64[$6_1 + 120 >> 3], $2_1 ? $5_1 : 0.0, $9_1);
       HEAPF64[$6_1 + 120 >> 3] = $13_1;
      }
     }
    }
    $5_1 = HEAPF64[$6_1 + 96 >> 3] + $91(HEAP32[$6_1 + 128 >> 2] + 8 | 0, 9) - $1_1;
    if ($8_1 | $22_1) {
     $4_1 = $146($4_1, 9007199254740991.0);
     $13_1 = $146($145($13_1, $114(HEAP32[$9_1 >> 2], HEAP32[$9_1 + 4 >> 2], $4_1, $145($146($4_1 * 1.1, $146($19_1, $5_1)), $4_1))), 9007199254740991.0);
    }
    $2_1 = 4;
    if ($13_1 > $19_1) {
     $17_1 = 4;
     break block2;
    }
    block8 : {
     if ($5_1 <= $13_1) {
      block7 : {
       if (!($14_1 & 1)) {
        $17_1 = 5;
        break block2;
       }
       if ($19_1 < 6.0e4) {
        break block7
       }
       $2_1 = 2;
       $11_1 = 1;
       break block2;
      }
     } else {
      if (!(!($14_1 & 1) | $19_1 < 6.0e4)) {
       break block8
      }
     }
     $2_1 = $21_1 + 1 | 0;
     (wasm2js_i32$0 = $95($20_1, $10_1), wasm2js_i32$1 = $2_1 ? $2_1 : -1), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
     HEAP32[$6_1 + 112 >> 2] = $12_1 + HEAP32[$6_1 + 112 >> 2];
     $2_1 = $3_1 ^ 1;
     $3_1 = HEAP32[$6_1 + 108 >> 2];
     $2_1 = $2_1 + $3_1 | 0;
     HEAP32[$6_1 + 108 >> 2] = $2_1 >>> 0 < $3_1 >>> 0 ? -1 : $2_1;
    }
    $11_1 = 1;
    $2_1 = 2;
   }
   $9($0_1, $1_1, $15_1);
   if ($11_1) {
    block11 : {
     $10_1 = 0;
     (wasm2js_i32$0 = $129(HEAP32[9603], $0_1), wasm2js_i32$1 = $15_1 >>> 0 < 9 ? 1 : 2), HEAP8[wasm2js_i32$0 + 88 | 0] = wasm2js_i32$1;
     $8_1 = $129(HEAP32[9603], $0_1);
     $22_1 = $8_1 + 56 | 0;
     $3_1 = HEAP32[$8_1 + 176 >> 2] << 4;
     $15_1 = HEAP32[$8_1 + 172 >> 2];
     $5_1 = $1_1 + $13_1;
     $16_1 = $7_1 + 24 | 0;
     block10 : {
      block9 : {
       while (1) {
        if (!$3_1) {
         break block9
        }
        $125($7_1 + 8 | 0, HEAP32[$15_1 + 8 >> 2] + 8 | 0);
        $12_1 = HEAP32[$7_1 + 12 >> 2];
        $14_1 = HEAP32[$7_1 + 8 >> 2];
        wasm2js_memory_copy($16_1, $22_1, 40);
        HEAPF64[$7_1 + 16 >> 3] = $1_1;
        $20_1 = HEAP32[$14_1 + 48 >> 2];
        $9_1 = HEAP32[$14_1 + 52 >> 2];
        $8_1 = HEAP32[$14_1 + 56 >> 2];
        HEAP32[$7_1 + 72 >> 2] = HEAP32[$14_1 + 76 >> 2];
        HEAP32[$7_1 + 68 >> 2] = HEAP32[$14_1 + 60 >> 2];
        HEAP32[$7_1 + 64 >> 2] = $8_1;
        HEAP32[$7_1 + 76 >> 2] = HEAP32[$14_1 + 64 >> 2] + 8;
        FUNCTION_TABLE[HEAP32[$9_1 + 16 >> 2]]($7_1 + 80 | 0, $20_1, $7_1 + 16 | 0);
        $11_1 = 14;
        if (HEAPU8[$7_1 + 80 | 0] == 2) {
         $4_1 = HEAPF64[$7_1 + 88 >> 3];
         $11_1 = $5_1 < $4_1 ? HEAPU8[$7_1 + 81 | 0] : $11_1;
        }
        HEAP32[$12_1 >> 2] = HEAP32[$12_1 >> 2] + 1;
        if (($11_1 & 255) == 14) {
         $15_1 = $15_1 + 16 | 0;
         $3_1 = $3_1 - 16 | 0;
         $10_1 = $10_1 + 1 | 0;
         continue;
        }
        break;
       };
       $46(HEAP32[9603], $0_1, $10_1, $4_1 - $1_1);
       break block10;
      }
      $11_1 = 7;
      if ($26(HEAP32[9603], $0_1, $1_1)) {
       break block11
      }
     }
     HEAP8[$7_1 + 80 | 0] = 4;
     HEAP8[$7_1 + 81 | 0] = $11_1;
     break block6;
    }
   }
   HEAPF64[$7_1 + 88 >> 3] = $13_1;
   HEAP8[$7_1 + 81 | 0] = $17_1;
   HEAP8[$7_1 + 80 | 0] = $2_1;
  }
  $0_1 = $82($7_1 + 80 | 0, $1_1);
  global$0 = $7_1 + 96 | 0;
  return $0_1 | 0;
 }
 
 function $3($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0.0, $16_1 = 0, $17_1 = 0.0;
  $3_1 = global$0 + -64 | 0;
  global$0 = $3_1;
  $8_1 = (address = $129(HEAP32[9603], $0_1) + 128 >> 2, HEAP32[address]);
  $28($3_1 + 8 | 0);
  $13_1 = HEAP32[$3_1 + 8 >> 2] & HEAPF64[$3_1 + 16 >> 3] == 0.0;
  $15_1 = HEAPF64[$3_1 + 24 >> 3];
  $1_1 = HEAP32[9514];
  $2_1 = HEAP32[9515];
  if (($1_1 | 0) != 2 | $2_1) {
   block : {
    if (!HEAPU8[38048] & $13_1) {
     break block
    }
    $15_1 = HEAPF64[4758];
    $13_1 = 1;
    if (($1_1 | 0) != 1 | $2_1) {
     break block
    }
    $15_1 = $145($15_1 - HEAPF64[4759], 0.0);
   }
  }
  block4 : {
   block8 : {
    block1 : {
     block2 : {
      block3 : {
       $5_1 = HEAP32[9598];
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
       block5 : {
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
       block6 : {
        switch ($5_1 - 425 | 0) {
        default:
         if (($5_1 | 0) == 403 | ($5_1 | 0) == 413) {
          if (!$13_1) {
           break block4
          }
         } else {
          if (($5_1 | 0) != 408) {
           break block4
          }
          break block2;
         }
         break;
        case 0:
         break block1;
        case 1:
        case 2:
        case 3:
         break block4;
        case 4:
         break block6;
        };
       }
       $1_1 = 2;
       break block8;
      }
      $1_1 = 4;
      break block8;
     }
     $4_1 = 1;
     $1_1 = 1;
     break block4;
    }
    $1_1 = 3;
   }
   $4_1 = 1;
  }
  $6_1 = HEAP32[9525];
  $10_1 = HEAP32[9524];
  $11_1 = HEAPU8[38397];
  $2_1 = $11_1 - 9 | 0;
  block9 : {
   if (($2_1 & 255) >>> 0 >= 4) {
    if ($5_1 >>> 0 >= 400) {
     block10 : {
      if ($4_1) {
       break block9
      }
      if (($11_1 | 0) == 8) {
       break block10
      }
      $1_1 = 6;
      break block9;
     }
    }
    if (!(HEAP8[38388] & 1)) {
     $1_1 = 9;
     break block9;
    }
    $1_1 = $11_1 - 6 | 0;
    if (($1_1 & 255) >>> 0 < 3) {
     $1_1 = 198403 >>> ($1_1 << 3 & 248) | 0;
     break block9;
    }
    if (!$10_1) {
     $1_1 = $11_1 - 1 | 0;
     if (($1_1 & 255) >>> 0 < 5) {
      $2_1 = $1_1 << 3 & 248;
      $1_1 = $2_1 & 31;
      if (($2_1 & 63) >>> 0 >= 32) {
       $1_1 = 6 >>> $1_1 | 0
      } else {
       $1_1 = ((1 << $1_1) - 1 & 6) << 32 - $1_1 | 17301511 >>> $1_1
      }
     } else {
      $1_1 = $5_1 >>> 0 > 299 ? 6 : 5
     }
     break block9;
    }
    $1_1 = 6;
    block13 : {
     switch ($6_1 - 4 | 0) {
     case 4:
      $1_1 = $13_1 ? 2 : 6;
      break block9;
     case 0:
      $1_1 = 1;
      break block9;
     case 1:
     case 2:
     case 3:
      break block9;
     default:
      break block13;
     };
    }
    if (($6_1 | 0) == 14) {
     $1_1 = 3;
     break block9;
    }
    if (($6_1 | 0) != 1) {
     break block9
    }
    $1_1 = 8;
   } else {
    $1_1 = 117507842 >>> ($2_1 << 3 & 248) | 0
   }
  }
  $4_1 = $8_1 + 8 | 0;
  $9_1 = $11_1 >>> 0 < 10;
  $7_1 = $9_1 & ($5_1 | 0) != 0;
  block14 : {
   if (($5_1 | 0) == 409) {
    $12_1 = 0;
    if ($11_1 >>> 0 > 9) {
     break block14
    }
    $12_1 = (HEAPU8[38388] & 16) >>> 4 | 0;
   } else {
    $12_1 = 0
   }
  }
  $2_1 = $1_1 & 255;
  $16_1 = $2_1 >>> 0 < 6;
  $14_1 = $59(HEAP32[$8_1 + 20 >> 2], HEAP32[$8_1 + 24 >> 2], 14, +($5_1 >>> 0)) & 255;
  $7_1 = ($14_1 | 0) == 2 ? 2 : $7_1 ? $14_1 : 2;
  $12_1 = $12_1 | (($7_1 | 0) == 2 ? $16_1 : $7_1);
  $7_1 = HEAPU8[38093];
  $9_1 = ($7_1 | 0) == 2 ? 2 : $9_1 ? (($2_1 | 0) == 9 ? 2 : $7_1) : 2;
  $14_1 = ($9_1 | 0) == 2 ? $12_1 : $9_1;
  $12_1 = $14_1 & 1;
  $7_1 = $10_1 & ($6_1 | 0) == 4;
  $17_1 = $91($4_1, 11);
  $6_1 = HEAP32[9597];
  block15 : {
   if ($6_1 & 8 | $17_1 == 1.0) {
    $2_1 = 1
   } else {
    $2_1 = 0;
    if ($7_1 | $17_1 == 0.0) {
     break block15
    }
    $4_1 = HEAPU8[38104];
    $2_1 = 1;
    if (($4_1 | 0) == 2) {
     break block15
    }
    $2_1 = $59(HEAP32[$8_1 + 20 >> 2], HEAP32[$8_1 + 24 >> 2], 13, HEAPF64[4764]) & 255;
    $2_1 = ($2_1 | 0) == 2 ? $4_1 : $2_1;
   }
  }
  $4_1 = 0;
  if (!($6_1 & 2)) {
   block16 : {
    $4_1 = 1;
    block17 : {
     block18 : {
      switch ($5_1 - 425 | 0) {
      case 0:
      case 4:
       break block16;
      case 1:
      case 2:
      case 3:
       break block17;
      default:
       break block18;
      };
     }
     if (($5_1 | 0) == 408) {
      break block16
     }
     if ($5_1) {
      break block17
     }
     $4_1 = 0;
     if (HEAPU8[38396] != 1) {
      break block16
     }
     $4_1 = ($6_1 & 4) >>> 2 | 0;
     break block16;
    }
    $4_1 = ($9_1 | 0) == 1;
   }
  }
  $8_1 = $16_1 ? $1_1 : $12_1 ? 3 : $1_1;
  block19 : {
   if ($6_1 & 64) {
    $4_1 = ($2_1 | $4_1) ^ 1;
    $9_1 = $8_1 & 255;
    $2_1 = !$9_1;
    $10_1 = 1;
    if (!$9_1 | ($1_1 & 255) >>> 0 > 5) {
     break block19
    }
   } else {
    $4_1 = ($2_1 | $4_1) ^ 1;
    $2_1 = 0;
    $10_1 = 1;
    if (($1_1 & 255) >>> 0 >= 6) {
     break block19
    }
   }
   $2_1 = 0;
   $10_1 = ($11_1 | 0) == 6;
  }
  $28($3_1 + 24 | 0);
  HEAP8[$3_1 + 58 | 0] = ($11_1 | 0) == 12;
  HEAP8[$3_1 + 57 | 0] = $6_1 >>> 5 & 1;
  HEAP8[$3_1 + 56 | 0] = $2_1;
  HEAP8[$3_1 + 55 | 0] = $7_1;
  HEAP8[$3_1 + 54 | 0] = $10_1;
  HEAP8[$3_1 + 53 | 0] = $4_1 & 1;
  HEAP8[$3_1 + 52 | 0] = $14_1 & 1;
  HEAP32[$3_1 + 48 >> 2] = $5_1;
  HEAPF64[$3_1 + 16 >> 3] = $15_1;
  HEAP8[$3_1 + 59 | 0] = $8_1;
  HEAP32[$3_1 + 8 >> 2] = ($8_1 & 255) != 9 & $13_1;
  HEAP32[$3_1 + 12 >> 2] = 0;
  wasm2js_memory_copy($129(HEAP32[9603], $0_1), $3_1 + 8 | 0, 56);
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
  block17 : {
   block : {
    block8 : {
     block12 : {
      block13 : {
       while (1) {
        block6 : {
         $1_1 = $2_1 - 1 | 0;
         block2 : {
          while (1) {
           block1 : {
            $6_1 = 0.0;
            if (($1_1 | 0) == -1) {
             break block
            }
            $2_1 = HEAP32[$4_1 + 16 >> 2];
            $23($4_1 + 40 | 0, $4_1 + 16 | 0);
            if (!HEAP32[$4_1 + 44 >> 2] & HEAP32[$4_1 + 40 >> 2] == 1) {
             break block1
            }
            $5_1 = HEAPU8[$2_1 | 0];
            if ((($5_1 & 223) - 65 & 255) >>> 0 < 26) {
             break block2
            }
            HEAP32[$4_1 + 20 >> 2] = $1_1;
            $2_1 = $2_1 + 1 | 0;
            HEAP32[$4_1 + 16 >> 2] = $2_1;
            block5 : {
             block4 : {
              switch ($5_1 - 43 | 0) {
              case 0:
              case 2:
               if (!$7_1) {
                break block5
               }
               break block6;
              case 1:
               break block4;
              default:
               break block5;
              };
             }
             if ($7_1) {
              break block
             }
            }
            $1_1 = $1_1 - 1 | 0;
            continue;
           }
           break;
          };
          $6_1 = HEAPF64[$4_1 + 48 >> 3];
          block9 : {
           if (!$7_1) {
            block7 : {
             $1_1 = HEAP32[$4_1 + 20 >> 2];
             if (!$1_1) {
              break block7
             }
             $2_1 = HEAP32[$4_1 + 16 >> 2];
             if (HEAPU8[$2_1 | 0] != 58) {
              break block7
             }
             HEAP32[$4_1 + 20 >> 2] = $1_1 - 1;
             $14_1 = 1;
             HEAP32[$4_1 + 16 >> 2] = $2_1 + 1;
             $39($4_1 - -64 | 0, $6_1, $4_1 + 16 | 0);
             if (!HEAP32[$4_1 + 64 >> 2]) {
              break block8
             }
             $15_1 = HEAPF64[$4_1 + 72 >> 3];
             $7_1 = 1;
             break block9;
            }
           }
           if ($8_1 >>> 0 > 2) {
            break block8
           }
           $1_1 = ($4_1 + 24 | 0) + ($8_1 << 2) | 0;
           $6_1 = $146($6_1, 1.0e5);
           if (Math_abs($6_1) < 2147483647.0) {
            $2_1 = ~~$6_1
           } else {
            $2_1 = -2147483648
           }
           HEAP32[$1_1 >> 2] = $2_1;
           $8_1 = $8_1 + 1 | 0;
          }
          $2_1 = HEAP32[$4_1 + 20 >> 2];
          continue;
         }
         $1_1 = 0;
         $2_1 = HEAP32[$4_1 + 20 >> 2];
         $9_1 = HEAP32[$4_1 + 16 >> 2];
         block11 : {
          block10 : {
           while (1) {
            if (($1_1 | 0) != ($2_1 | 0)) {
             if (((HEAPU8[$1_1 + $9_1 | 0] & 223) - 65 & 255) >>> 0 > 25) {
              break block10
             }
             $1_1 = $1_1 + 1 | 0;
             continue;
            }
            break;
           };
           $1_1 = $2_1;
           break block11;
          }
          if ($1_1 >>> 0 > $2_1 >>> 0) {
           break block12
          }
         }
         if ($7_1) {
          if (!$72($9_1, $1_1, 36226, 20)) {
           break block13
          }
         }
         $2_1 = $2_1 - $1_1 | 0;
         $16_1 = $1_1 + $9_1 | 0;
         $11_1 = 0;
         $5_1 = 0;
         $10_1 = 0;
         block14 : {
          while (1) {
           if (($5_1 | 0) == 36) {
            break block14
           }
           $25($4_1 + 8 | 0, $9_1, $1_1, $5_1 + 36246 | 0, 3);
           if (!HEAP32[$4_1 + 8 >> 2]) {
            $10_1 = $10_1 + 1 | 0;
            $5_1 = $5_1 + 3 | 0;
            continue;
           }
           break;
          };
          $11_1 = 1;
         }
         HEAP32[$4_1 + 20 >> 2] = $2_1;
         HEAP32[$4_1 + 16 >> 2] = $16_1;
         $1_1 = $12_1 & 1;
         $12_1 = $1_1 | $11_1;
         $13_1 = $1_1 ? $13_1 : $10_1;
         continue;
        }
        break;
       };
       HEAP32[$4_1 + 60 >> 2] = $1_1;
       HEAP32[$4_1 + 56 >> 2] = $2_1;
       $1_1 = $4_1 + 56 | 0;
       $23($4_1 - -64 | 0, $1_1);
       if (!HEAP32[$4_1 + 68 >> 2] & HEAP32[$4_1 + 64 >> 2] == 1) {
        block15 : {
         $6_1 = HEAPF64[$4_1 + 72 >> 3];
         $2_1 = HEAP32[$4_1 + 60 >> 2];
         block16 : {
          if ($2_1) {
           $7_1 = HEAP32[$4_1 + 56 >> 2];
           if (HEAPU8[$7_1 | 0] == 58) {
            HEAP32[$4_1 + 60 >> 2] = $2_1 - 1;
            HEAP32[$4_1 + 56 >> 2] = $7_1 + 1;
            $39($4_1 + 40 | 0, $6_1, $1_1);
            if (!HEAP32[$4_1 + 40 >> 2]) {
             break block15
            }
            $6_1 = HEAPF64[$4_1 + 48 >> 3];
            break block16;
           }
          }
          $1_1 = $6_1 < 4294967295.0 & $6_1 >= 0.0 ? ~~$6_1 >>> 0 : 0;
          if ($1_1 >>> 0 > 2399) {
           break block15
          }
          $6_1 = +(Math_imul((($1_1 & 65535) >>> 0) / 100 | 0, -2400) + Math_imul($1_1, 60) >>> 0);
         }
         $6_1 = ($5_1 | 0) == 43 ? $6_1 : -$6_1;
         break block;
        }
       }
       HEAP32[$0_1 >> 2] = 0;
       HEAP32[$0_1 + 4 >> 2] = 0;
       break block17;
      }
      HEAP32[$0_1 >> 2] = 0;
      HEAP32[$0_1 + 4 >> 2] = 0;
      break block17;
     }
     HEAP32[$0_1 >> 2] = 0;
     HEAP32[$0_1 + 4 >> 2] = 0;
     break block17;
    }
    HEAP32[$0_1 >> 2] = 0;
    HEAP32[$0_1 + 4 >> 2] = 0;
    break block17;
   }
   $1_1 = HEAP32[$4_1 + 28 >> 2];
   $2_1 = HEAP32[$4_1 + 24 >> 2];
   block19 : {
    block18 : {
     if ($12_1 & 1) {
      if (($8_1 | 0) != 2) {
       break block18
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
     } else {
      if (($8_1 | 0) != 3) {
       break block18
      }
      $5_1 = $2_1;
      $2_1 = HEAP32[$4_1 + 32 >> 2];
     }
     break block19;
    }
    HEAP32[$0_1 >> 2] = 0;
    HEAP32[$0_1 + 4 >> 2] = 0;
    break block17;
   }
   $7_1 = ($89($5_1, $1_1) + $2_1 | 0) - 1 | 0;
   $8_1 = 0;
   if (!($1_1 - 1 >>> 0 > 11 | $5_1 - 1900 >>> 0 >= 8100 | ($2_1 | 0) <= 0)) {
    $8_1 = ($89($5_1, $1_1 + 1 | 0) | 0) > ($7_1 | 0)
   }
   if (!$14_1) {
    HEAP32[$0_1 >> 2] = 0;
    HEAP32[$0_1 + 4 >> 2] = 0;
    break block17;
   }
   if ($8_1) {
    HEAPF64[$0_1 + 8 >> 3] = ($15_1 - $6_1) * 1.0e3 + +($7_1 | 0) * 864.0e5;
    $1_1 = 1;
   } else {
    $1_1 = 0
   }
   HEAP32[$0_1 >> 2] = $1_1;
   HEAP32[$0_1 + 4 >> 2] = 0;
  }
  global$0 = $4_1 + 80 | 0;
 }
 
 function $5($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = +$2_1;
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0;
  $7_1 = global$0 - 32 | 0;
  global$0 = $7_1;
  $8_1 = HEAP32[11737] + ($1_1 << 5) | 0;
  $1_1 = HEAP32[9508];
  HEAP32[9508] = 0;
  HEAP32[9509] = 0;
  $11_1 = $1_1 ? HEAP32[9510] : 0;
  $9_1 = $1_1 ? HEAP32[9511] : 0;
  $10_1 = $9_1;
  $1_1 = HEAP32[9620];
  if ($1_1 - 8195 >>> 0 < 4294959102) {
   $5_1 = $11_1
  } else {
   if (HEAPU8[HEAP32[$8_1 + 12 >> 2] + 28 | 0] != 5) {
    $5_1 = $11_1
   } else {
    block : {
     HEAP32[$7_1 + 24 >> 2] = $1_1;
     HEAP32[$7_1 + 20 >> 2] = 38484;
     while (1) {
      $5_1 = $11_1;
      $9_1 = $10_1;
      if (!HEAP32[$7_1 + 24 >> 2] | ($13_1 | 0) == 8) {
       break block
      }
      $13_1 = $13_1 + 1 | 0;
      $57($7_1 + 8 | 0, $7_1 + 20 | 0, 47);
      $6_1 = HEAP32[$7_1 + 8 >> 2];
      $4_1 = HEAP32[$7_1 + 12 >> 2];
      $11_1 = $105($5_1, $9_1, $6_1, $4_1);
      $10_1 = i64toi32_i32$HIGH_BITS;
      block1 : {
       if ($4_1) {
        if ((HEAPU8[$6_1 | 0] - 48 & 255) >>> 0 < 10) {
         break block1
        }
        $1_1 = 0;
        $3_1 = 0;
        while (1) {
         $3_1 = ((HEAPU8[$1_1 + $6_1 | 0] - 48 & 255) >>> 0 < 10) + $3_1 | 0;
         $1_1 = $1_1 + 1 | 0;
         if (($4_1 | 0) != ($1_1 | 0)) {
          continue
         }
         break;
        };
        if ($3_1 >>> 0 > 2) {
         break block1
        }
       }
       $6_1 = HEAP32[$8_1 + 8 >> 2];
       $12_1 = $6_1 << 5;
       $3_1 = HEAP32[$8_1 + 4 >> 2];
       $1_1 = 0;
       block2 : {
        while (1) {
         if (($1_1 | 0) != ($12_1 | 0)) {
          $4_1 = $1_1 + $3_1 | 0;
          $1_1 = $1_1 + 32 | 0;
          if (($5_1 | 0) != HEAP32[$4_1 >> 2] | ($9_1 | 0) != HEAP32[$4_1 + 4 >> 2]) {
           continue
          }
          break block2;
         }
         break;
        };
        if (($6_1 | 0) == 256) {
         block3 : {
          $6_1 = 0;
          HEAP32[$8_1 + 8 >> 2] = 0;
          $1_1 = 0;
          while (1) {
           if (($1_1 | 0) == 8192) {
            break block3
           }
           $4_1 = $1_1 + $3_1 | 0;
           $162(HEAP32[$4_1 + 16 >> 2], HEAP32[$4_1 + 20 >> 2]);
           $1_1 = $1_1 + 32 | 0;
           continue;
          };
         }
        }
        if (HEAP32[$8_1 >> 2] == ($6_1 | 0)) {
         $1_1 = global$0 - 16 | 0;
         global$0 = $1_1;
         $42($1_1 + 8 | 0, $8_1, HEAP32[$8_1 >> 2], 1, 8, 32);
         global$0 = $1_1 + 16 | 0;
         $3_1 = HEAP32[$8_1 + 4 >> 2];
        }
        HEAP32[$8_1 + 8 >> 2] = $6_1 + 1;
        $1_1 = ($6_1 << 5) + $3_1 | 0;
        HEAP32[$1_1 + 24 >> 2] = 0;
        HEAP32[$1_1 + 16 >> 2] = 0;
        HEAP32[$1_1 + 20 >> 2] = 8;
        HEAP32[$1_1 + 8 >> 2] = 0;
        HEAP32[$1_1 + 12 >> 2] = 0;
        HEAP32[$1_1 >> 2] = $5_1;
        HEAP32[$1_1 + 4 >> 2] = $9_1;
        continue;
       }
       $6_1 = ($1_1 + $3_1 | 0) - 32 | 0;
       $3_1 = $6_1;
       $1_1 = HEAP32[$3_1 + 12 >> 2];
       $4_1 = HEAP32[$3_1 + 8 >> 2] + 1 | 0;
       $1_1 = $4_1 ? $1_1 : $1_1 + 1 | 0;
       HEAP32[$3_1 + 8 >> 2] = $4_1;
       HEAP32[$3_1 + 12 >> 2] = $1_1;
       $12_1 = $3_1 + 16 | 0;
       $4_1 = HEAP32[$3_1 + 24 >> 2];
       $14_1 = $4_1 << 4;
       $3_1 = HEAP32[$3_1 + 20 >> 2];
       $1_1 = 0;
       block4 : {
        while (1) {
         if (($1_1 | 0) == ($14_1 | 0)) {
          break block4
         }
         $15_1 = $1_1 + $3_1 | 0;
         $1_1 = $1_1 + 16 | 0;
         if (($11_1 | 0) != HEAP32[$15_1 >> 2] | ($10_1 | 0) != HEAP32[$15_1 + 4 >> 2]) {
          continue
         }
         break;
        };
        $12_1 = ($1_1 + $3_1 | 0) - 16 | 0;
        $3_1 = HEAP32[$12_1 + 8 >> 2];
        $1_1 = HEAP32[$12_1 + 12 >> 2];
        $3_1 = $3_1 + 1 | 0;
        $1_1 = $3_1 ? $1_1 : $1_1 + 1 | 0;
        HEAP32[$12_1 + 8 >> 2] = $3_1;
        HEAP32[$12_1 + 12 >> 2] = $1_1;
        if (($4_1 | 0) != 48) {
         continue
        }
        $4_1 = HEAP32[$6_1 + 8 >> 2];
        $1_1 = $1_1 << 4 | $3_1 >>> 28;
        $3_1 = $3_1 << 4;
        $6_1 = HEAP32[$6_1 + 12 >> 2];
        if (($1_1 | 0) == ($6_1 | 0) & $3_1 >>> 0 > $4_1 >>> 0 | $1_1 >>> 0 > $6_1 >>> 0) {
         continue
        }
        break block1;
       }
       if ($4_1 >>> 0 >= 48) {
        break block1
       }
       if (($4_1 | 0) == HEAP32[$12_1 >> 2]) {
        $97($12_1);
        $3_1 = HEAP32[$6_1 + 20 >> 2];
       }
       $1_1 = $3_1 + $14_1 | 0;
       HEAP32[$1_1 + 8 >> 2] = 1;
       HEAP32[$1_1 + 12 >> 2] = 0;
       HEAP32[$1_1 >> 2] = $11_1;
       HEAP32[$1_1 + 4 >> 2] = $10_1;
       HEAP32[$6_1 + 24 >> 2] = $4_1 + 1;
       if ($4_1 >>> 0 < 3) {
        continue
       }
      }
      $11_1 = $105($5_1, $9_1, 33204, 1);
      $10_1 = i64toi32_i32$HIGH_BITS;
      continue;
     };
    }
   }
   HEAP32[9620] = 0;
  }
  $9_1 = $127($8_1, $5_1, $9_1, $2_1);
  $1_1 = HEAP32[9603];
  HEAP32[$7_1 + 16 >> 2] = $9_1;
  $5_1 = $129($1_1, $0_1);
  $10_1 = $5_1 + 168 | 0;
  $3_1 = HEAP32[$5_1 + 176 >> 2] << 4;
  $1_1 = HEAP32[$5_1 + 172 >> 2];
  block6 : {
   block5 : {
    while (1) {
     $11_1 = $3_1;
     if (!$3_1) {
      break block5
     }
     $3_1 = $3_1 - 16 | 0;
     $8_1 = HEAP32[$1_1 + 8 >> 2];
     $1_1 = $1_1 + 16 | 0;
     if (($8_1 | 0) != ($9_1 | 0)) {
      continue
     }
     break;
    };
    $141($7_1 + 16 | 0);
    break block6;
   }
   $125($7_1, $9_1 + 8 | 0);
   $1_1 = HEAP32[$7_1 >> 2];
   HEAP32[$1_1 + 56 >> 2] = HEAP32[$1_1 + 56 >> 2] + 1;
   $1_1 = HEAP32[$7_1 + 4 >> 2];
   HEAP32[$1_1 >> 2] = HEAP32[$1_1 >> 2] + 1;
   $1_1 = HEAP32[$5_1 + 176 >> 2];
   if (($1_1 | 0) == HEAP32[$5_1 + 168 >> 2]) {
    block7 : {
     $3_1 = $1_1 + 1 | 0;
     $24($7_1 + 20 | 0, $1_1, HEAP32[$5_1 + 172 >> 2], $3_1, 4, 16);
     $1_1 = HEAP32[$7_1 + 24 >> 2];
     HEAP32[$5_1 + 168 >> 2] = $3_1;
     HEAP32[$5_1 + 172 >> 2] = $1_1;
     $1_1 = HEAP32[$5_1 + 176 >> 2];
     if (($3_1 | 0) != ($1_1 | 0)) {
      break block7
     }
     $3_1 = global$0 - 16 | 0;
     global$0 = $3_1;
     $42($3_1 + 8 | 0, $10_1, HEAP32[$10_1 >> 2], 1, 4, 16);
     global$0 = $3_1 + 16 | 0;
    }
   }
   $10_1 = HEAP32[$5_1 + 172 >> 2] + ($1_1 << 4) | 0;
   HEAP32[$10_1 + 12 >> 2] = 0;
   HEAP32[$10_1 + 8 >> 2] = $9_1;
   HEAP32[$10_1 >> 2] = 0;
   HEAP32[$5_1 + 176 >> 2] = $1_1 + 1;
  }
  $0_1 = (address = $129(HEAP32[9603], $0_1) + 176 >> 2, HEAP32[address]);
  global$0 = $7_1 + 32 | 0;
  return ($11_1 ? 0 : $0_1) | 0;
 }
 
 function $6($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0, $12_1 = 0.0, $13_1 = 0, $14_1 = 0;
  $4_1 = global$0 - 336 | 0;
  global$0 = $4_1;
  $5_1 = HEAP32[$0_1 + 20 >> 2];
  HEAP32[$0_1 + 20 >> 2] = 0;
  block : {
   if ($5_1) {
    HEAP32[$4_1 + 152 >> 2] = $5_1;
    $125($4_1 + 40 | 0, $5_1 + 8 | 0);
    $7_1 = HEAP32[$4_1 + 40 >> 2];
    $6_1 = HEAP32[$7_1 >> 2];
    $7_1 = HEAP32[$7_1 + 4 >> 2];
    $8_1 = HEAP32[$4_1 + 44 >> 2];
    HEAP32[$8_1 >> 2] = HEAP32[$8_1 >> 2] + 1;
    if (($1_1 | 0) == ($6_1 | 0) & ($2_1 | 0) == ($7_1 | 0)) {
     break block
    }
    $141($4_1 + 152 | 0);
   }
   HEAP32[$4_1 + 52 >> 2] = 0;
   $5_1 = $135(HEAP32[$0_1 + 16 >> 2]);
   HEAP32[$4_1 + 60 >> 2] = 0;
   $11_1 = $0_1 + 16 | 0;
   $12_1 = Infinity;
   $14_1 = HEAP8[$0_1 + 28 | 0] & 1;
   $8_1 = $1_1;
   $7_1 = $2_1;
   block2 : {
    block1 : {
     while (1) {
      if ($5_1) {
       HEAP32[$4_1 + 152 >> 2] = $5_1;
       $125($4_1 + 32 | 0, $5_1 + 8 | 0);
       $9_1 = HEAP32[$4_1 + 36 >> 2];
       $6_1 = HEAP32[$4_1 + 32 >> 2];
       if (($1_1 | 0) == HEAP32[$6_1 >> 2] & ($2_1 | 0) == HEAP32[$6_1 + 4 >> 2]) {
        break block1
       }
       $10_1 = HEAPF64[$6_1 + 16 >> 3];
       if (!$14_1) {
        $10_1 = $145($10_1, +FUNCTION_TABLE[HEAP32[HEAP32[$6_1 + 52 >> 2] + 44 >> 2]](HEAP32[$6_1 + 48 >> 2]))
       }
       if (!(HEAP32[$6_1 + 56 >> 2] | !($10_1 < $12_1))) {
        $5_1 = HEAP32[$4_1 + 152 >> 2];
        HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
        $152($4_1 + 60 | 0);
        HEAP32[$4_1 + 60 >> 2] = $5_1;
        $12_1 = $10_1;
       }
       $13_1 = $8_1 & 1;
       $5_1 = $135(HEAP32[($6_1 + ($13_1 << 2) | 0) + 8 >> 2]);
       $6_1 = HEAP32[$4_1 + 152 >> 2];
       HEAP32[$6_1 >> 2] = HEAP32[$6_1 >> 2] + 1;
       $152($4_1 + 52 | 0);
       HEAP32[$4_1 + 56 >> 2] = $13_1;
       HEAP32[$4_1 + 52 >> 2] = $6_1;
       HEAP32[$9_1 >> 2] = HEAP32[$9_1 >> 2] + 1;
       $8_1 = ($7_1 & 1) << 31 | $8_1 >>> 1;
       $7_1 = $7_1 >>> 1 | 0;
       $141($4_1 + 152 | 0);
       continue;
      }
      break;
     };
     $7_1 = $4_1 - -64 | 0;
     $11($7_1, HEAP32[$0_1 + 12 >> 2], HEAPU8[$0_1 + 28 | 0], $1_1, $2_1, $3_1);
     $5_1 = HEAP32[$4_1 + 60 >> 2];
     if ($5_1) {
      HEAP32[$4_1 + 152 >> 2] = $5_1;
      $1_1 = HEAP32[$0_1 + 24 >> 2];
      if ($91(HEAP32[$0_1 + 12 >> 2] + 8 | 0, 15) <= +($1_1 >>> 0)) {
       $6_1 = $5_1 + 8 | 0;
       $125($4_1 + 24 | 0, $6_1);
       $1_1 = HEAP32[$4_1 + 24 >> 2];
       $8_1 = HEAP32[$1_1 + 8 >> 2];
       $9_1 = HEAP32[$1_1 + 12 >> 2];
       $2_1 = HEAP32[$4_1 + 28 >> 2];
       HEAP32[$1_1 + 8 >> 2] = 0;
       HEAP32[$1_1 + 12 >> 2] = 0;
       $128($4_1 + 72 | 0);
       HEAP32[$4_1 + 72 >> 2] = $8_1;
       HEAP32[$4_1 + 76 >> 2] = $9_1;
       HEAP32[$2_1 >> 2] = HEAP32[$2_1 >> 2] + 1;
       $2_1 = $4_1 + 152 | 0;
       wasm2js_memory_copy($2_1, $7_1, 88);
       $125($4_1 + 16 | 0, $6_1);
       $1_1 = HEAP32[$4_1 + 20 >> 2];
       $7_1 = HEAP32[$4_1 + 16 >> 2];
       $87($7_1);
       wasm2js_memory_copy($7_1, $2_1, 88);
       HEAP32[$1_1 >> 2] = HEAP32[$1_1 >> 2] + 1;
       break block2;
      } else {
       $141($4_1 + 152 | 0)
      }
     }
     wasm2js_memory_copy($4_1 + 248 | 0, $4_1 - -64 | 0, 88);
     $5_1 = $27(8, 104);
     HEAP32[$5_1 + 4 >> 2] = 1;
     HEAP32[$5_1 + 8 >> 2] = 0;
     wasm2js_memory_copy($5_1 + 12 | 0, $4_1 + 244 | 0, 92);
     $1_1 = HEAP32[$4_1 + 52 >> 2];
     if ($1_1) {
      HEAP32[$5_1 >> 2] = 2;
      HEAP32[$4_1 + 152 >> 2] = $1_1;
      $2_1 = HEAP32[$4_1 + 56 >> 2];
      $125($4_1 + 8 | 0, $1_1 + 8 | 0);
      $1_1 = HEAP32[$4_1 + 12 >> 2];
      $2_1 = HEAP32[$4_1 + 8 >> 2] + ($2_1 << 2) | 0;
      $152($2_1 + 8 | 0);
      HEAP32[$2_1 + 8 >> 2] = $5_1;
      HEAP32[$1_1 >> 2] = HEAP32[$1_1 >> 2] + 1;
      $141($4_1 + 152 | 0);
     } else {
      HEAP32[$5_1 >> 2] = 2;
      $152($11_1);
      HEAP32[$11_1 >> 2] = $5_1;
     }
     HEAP32[$0_1 + 24 >> 2] = HEAP32[$0_1 + 24 >> 2] + 1;
     break block;
    }
    $5_1 = HEAP32[$4_1 + 152 >> 2];
    HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
    HEAP32[$9_1 >> 2] = HEAP32[$9_1 >> 2] + 1;
    $141($4_1 + 152 | 0);
    $152($4_1 + 60 | 0);
   }
   $152($4_1 + 52 | 0);
  }
  $125($4_1, $5_1 + 8 | 0);
  $1_1 = HEAP32[$4_1 + 4 >> 2];
  HEAPF64[HEAP32[$4_1 >> 2] + 16 >> 3] = $3_1;
  HEAP32[$1_1 >> 2] = HEAP32[$1_1 >> 2] + 1;
  $0_1 = $0_1 + 20 | 0;
  $152($0_1);
  HEAP32[$0_1 >> 2] = $5_1;
  global$0 = $4_1 + 336 | 0;
  return $0_1;
 }
 
 function $7($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = $3_1 | 0;
  var $4_1 = 0.0, $5_1 = 0.0, $6_1 = 0, $7_1 = 0.0, $8_1 = 0, $9_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  $8_1 = global$0 + -64 | 0;
  global$0 = $8_1;
  $4_1 = HEAPF64[$0_1 + 144 >> 3];
  $5_1 = HEAPF64[$1_1 >> 3];
  HEAPF64[$0_1 + 144 >> 3] = $5_1;
  $4_1 = $145($5_1 - $4_1, 0.0) / 400.0 + 1.0;
  HEAPF64[$0_1 + 128 >> 3] = HEAPF64[$0_1 + 128 >> 3] / $4_1;
  HEAPF64[$0_1 + 136 >> 3] = HEAPF64[$0_1 + 136 >> 3] / $4_1;
  block3 : {
   block4 : {
    block2 : {
     block : {
      block1 : {
       $6_1 = HEAPU8[$2_1 + 48 | 0];
       switch ((($6_1 >>> 0 <= 8 ? 1 : $6_1 - 9 | 0) & 255) - 1 | 0) {
       case 0:
        break block;
       case 1:
        break block1;
       default:
        break block2;
       };
      }
      if (HEAPU8[$1_1 + 40 | 0] != 1) {
       break block3
      }
      break block4;
     }
     $4_1 = HEAPF64[$0_1 + 80 >> 3];
     $7_1 = $4_1 + (1.0 - $4_1) * .3;
     HEAPF64[$0_1 + 80 >> 3] = $7_1;
     if (!HEAP32[$0_1 + 4 >> 2] & HEAP32[$0_1 >> 2] == 1) {
      $4_1 = HEAPF64[$0_1 + 8 >> 3]
     } else {
      HEAPF64[$0_1 + 8 >> 3] = $5_1;
      HEAP32[$0_1 >> 2] = 1;
      HEAP32[$0_1 + 4 >> 2] = 0;
      $4_1 = $5_1;
     }
     $9_1 = $5_1 - $4_1;
     block6 : {
      block5 : {
       if (!($9_1 > 3.0e3 | $7_1 > .999) & (HEAP8[$0_1 + 152 | 0] & 1)) {
        if (!(HEAP32[$0_1 + 16 >> 2] | HEAP32[$0_1 + 20 >> 2])) {
         break block5
        }
        if (!$75($0_1 + 16 | 0, 1)) {
         break block5
        }
        HEAP32[$0_1 + 64 >> 2] = 0;
        HEAP32[$0_1 + 68 >> 2] = 0;
        if (!(HEAPF64[$0_1 + 32 >> 3] > 0.0)) {
         break block6
        }
        HEAP32[$0_1 + 16 >> 2] = 0;
        HEAP32[$0_1 + 20 >> 2] = 0;
        HEAP8[$0_1 + 72 | 0] = 0;
        $4_1 = HEAPF64[$0_1 + 40 >> 3];
        (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $146($4_1 + $4_1 + 2.0e3, 14.0e3)), HEAPF64[wasm2js_i32$0 + 40 >> 3] = wasm2js_f64$0;
        break block6;
       }
       wasm2js_memory_fill($8_1 + 16 | 0, 0, 41);
       HEAP32[$0_1 + 16 >> 2] = 0;
       HEAP32[$0_1 + 20 >> 2] = 0;
       wasm2js_memory_copy($0_1 + 24 | 0, $8_1 + 8 | 0, 49);
      }
      if (HEAPU8[$0_1 + 72 | 0]) {
       break block3
      }
     }
     if (HEAPU8[$0_1 + 152 | 0] == 1) {
      $3_1 = HEAPU8[$0_1 + 153 | 0]
     } else {
      $3_1 = 0;
      $2_1 = 0;
      if (HEAPU32[$1_1 + 48 >> 2] > 1) {
       $4_1 = $146(HEAPF64[$0_1 + 88 >> 3] + .85, .999);
       $2_1 = HEAPF64[$0_1 + 80 >> 3] > (($6_1 | 0) == 2 ? .85 : $4_1);
      }
      HEAP32[$0_1 + 120 >> 2] = 0;
      HEAP32[$0_1 + 124 >> 2] = 0;
      HEAP8[$0_1 + 152 | 0] = $2_1;
      HEAP32[$0_1 + 128 >> 2] = 0;
      HEAP32[$0_1 + 132 >> 2] = 0;
     }
     $1_1 = ($6_1 | 0) == 2;
     $2_1 = ($1_1 | $3_1) & 1;
     HEAP8[$0_1 + 153 | 0] = $2_1;
     if (!(HEAPF64[$0_1 + 80 >> 3] > .85) & ($1_1 | 0) != ($2_1 | 0)) {
      break block3
     }
     HEAPF64[$0_1 + 104 >> 3] = $5_1;
     $4_1 = HEAPF64[$0_1 + 128 >> 3];
     HEAP8[$0_1 + 154 | 0] = $4_1 > 1.5;
     $4_1 = $145(($2_1 ? .82 : .5) * ($4_1 * 2.5), 3.0);
     HEAPF64[$0_1 + 96 >> 3] = $4_1;
     (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $5_1 + $145(1.0e3 / $4_1, $146($9_1 * .5, 8.0e3))), HEAPF64[wasm2js_i32$0 + 112 >> 3] = wasm2js_f64$0;
     break block3;
    }
    $4_1 = HEAPF64[$0_1 + 80 >> 3];
    if (HEAPU8[$1_1 + 40 | 0] != 1) {
     $5_1 = HEAPF64[$0_1 + 88 >> 3];
     HEAPF64[$0_1 + 88 >> 3] = $5_1 + ($4_1 - $5_1) * .01;
    }
    HEAPF64[$0_1 + 80 >> 3] = $4_1 * .7;
   }
   HEAP32[$0_1 >> 2] = 0;
   HEAP32[$0_1 + 4 >> 2] = 0;
   $7_1 = HEAPF64[$0_1 + 136 >> 3] + 1.0;
   HEAPF64[$0_1 + 136 >> 3] = $7_1;
   if (HEAPU8[$0_1 + 152 | 0] != 1) {
    break block3
   }
   $4_1 = HEAPF64[$1_1 >> 3];
   $9_1 = HEAPF64[$0_1 + 96 >> 3];
   $5_1 = HEAPF64[$0_1 + 128 >> 3];
   $3_1 = HEAP32[$1_1 + 56 >> 2];
   $6_1 = $0_1 + 16 | 0;
   $75($6_1, 0);
   $2_1 = HEAPU8[$0_1 + 72 | 0];
   $7_1 = $145($7_1 * 2.5, 3.0);
   block7 : {
    if ($2_1) {
     if (!($7_1 > HEAPF64[$0_1 + 32 >> 3])) {
      break block7
     }
     HEAP32[$0_1 + 32 >> 2] = 0;
     HEAP32[$0_1 + 36 >> 2] = 0;
    } else {
     block9 : {
      if (+($3_1 >>> 0) > $145($5_1 * 2.5, $9_1) * 25.0) {
       block8 : {
        $2_1 = $0_1 + 24 | 0;
        if (HEAP32[$0_1 + 16 >> 2] != 1 | HEAP32[$0_1 + 20 >> 2]) {
         break block8
        }
        $5_1 = HEAPF64[$2_1 >> 3];
        break block9;
       }
      } else {
       $2_1 = $0_1 + 24 | 0
      }
      HEAPF64[$2_1 >> 3] = $4_1;
      HEAP32[$6_1 >> 2] = 1;
      HEAP32[$6_1 + 4 >> 2] = 0;
      $5_1 = $4_1;
     }
     HEAPF64[$0_1 + 32 >> 3] = $7_1 * 3.0;
     $2_1 = HEAPF64[$0_1 + 40 >> 3] + 2.0e3 < $4_1 - $5_1;
     HEAP8[$0_1 + 72 | 0] = $2_1;
     if (!$2_1) {
      break block7
     }
     HEAP8[$0_1 + 154 | 0] = 0;
    }
   }
   if (!HEAPU8[$0_1 + 153 | 0]) {
    $78($0_1, $4_1, $3_1)
   }
   (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $146(HEAPF64[$0_1 + 112 >> 3], $4_1 + 1.0e3 / HEAPF64[$0_1 + 96 >> 3])), HEAPF64[wasm2js_i32$0 + 112 >> 3] = wasm2js_f64$0;
   if (HEAPU8[$1_1 + 40 | 0] == 1) {
    HEAPF64[$0_1 + 128 >> 3] = HEAPF64[$0_1 + 128 >> 3] + 1.0;
    break block3;
   }
   if (!HEAPU8[$0_1 + 153 | 0]) {
    $5_1 = HEAPF64[$0_1 + 88 >> 3];
    (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $146(HEAPF64[$0_1 + 120 >> 3], 1.0) + .45 + $5_1 * 3.0), HEAPF64[wasm2js_i32$0 + 120 >> 3] = wasm2js_f64$0;
   }
   if (HEAPF64[$0_1 + 80 >> 3] > .05) {
    $1_1 = 1
   } else {
    $2_1 = HEAP32[$1_1 + 48 >> 2];
    $1_1 = HEAP32[$1_1 + 52 >> 2];
    $1_1 = $2_1 + ($1_1 ^ -1) >>> 0 > $1_1 >>> 0;
   }
   HEAP8[$0_1 + 152 | 0] = $1_1;
  }
  global$0 = $8_1 - -64 | 0;
 }
 
 function $8($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  $2_1 = +$2_1;
  $3_1 = $3_1 | 0;
  var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0;
  $4_1 = global$0 - 224 | 0;
  global$0 = $4_1;
  $5_1 = HEAP32[(($0_1 & 63) << 2) + 46680 >> 2];
  HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
  $0_1 = HEAP32[9601];
  $6_1 = HEAP32[9600] + 1 | 0;
  $0_1 = $6_1 ? $0_1 : $0_1 + 1 | 0;
  HEAP32[9600] = $6_1;
  HEAP32[9601] = $0_1;
  wasm2js_scratch_store_f64(+$2_1);
  $7_1 = wasm2js_scratch_load_i32(1) | 0;
  $8_1 = wasm2js_scratch_load_i32(0) | 0;
  $9_1 = $8_1 + $6_1 | 0;
  $7_1 = $0_1 + $7_1 | 0;
  $10_1 = $5_1 + 8 | 0;
  $3_1 = $130($10_1, $9_1, $9_1 >>> 0 < $8_1 >>> 0 ? $7_1 + 1 | 0 : $7_1, $3_1);
  $7_1 = i64toi32_i32$HIGH_BITS;
  $2_1 = $91($10_1, 12);
  HEAP8[$4_1 + 215 | 0] = 0;
  HEAP8[$4_1 + 216 | 0] = 0;
  HEAP8[$4_1 + 217 | 0] = 0;
  HEAP8[$4_1 + 218 | 0] = 0;
  HEAP32[$4_1 + 208 >> 2] = 0;
  HEAP32[$4_1 + 212 >> 2] = 0;
  HEAP32[$4_1 + 112 >> 2] = 0;
  HEAP32[$4_1 + 116 >> 2] = 0;
  HEAP32[$4_1 + 120 >> 2] = 0;
  HEAP32[$4_1 + 124 >> 2] = 0;
  HEAP32[$4_1 + 136 >> 2] = $5_1;
  HEAPF64[$4_1 + 104 >> 3] = $1_1;
  HEAP32[$4_1 + 24 >> 2] = 0;
  HEAP32[$4_1 + 28 >> 2] = 0;
  HEAP32[$4_1 + 8 >> 2] = 0;
  HEAP32[$4_1 + 12 >> 2] = 0;
  HEAP8[$4_1 + 59 | 0] = 9;
  HEAP32[$4_1 + 64 >> 2] = $6_1;
  HEAP32[$4_1 + 68 >> 2] = $0_1;
  HEAPF64[$4_1 + 72 >> 3] = $2_1;
  HEAPF64[$4_1 + 80 >> 3] = $1_1;
  HEAP32[$4_1 + 88 >> 2] = $3_1;
  HEAP32[$4_1 + 92 >> 2] = $7_1;
  HEAP8[$4_1 + 96 | 0] = 0;
  HEAP8[$4_1 + 140 | 0] = 0;
  $0_1 = HEAP32[$4_1 + 196 >> 2];
  HEAP32[$4_1 + 32 >> 2] = HEAP32[$4_1 + 192 >> 2];
  HEAP32[$4_1 + 36 >> 2] = $0_1;
  $0_1 = HEAP32[$4_1 + 204 >> 2];
  HEAP32[$4_1 + 40 >> 2] = HEAP32[$4_1 + 200 >> 2];
  HEAP32[$4_1 + 44 >> 2] = $0_1;
  $0_1 = HEAP32[$4_1 + 212 >> 2];
  HEAP32[$4_1 + 48 >> 2] = HEAP32[$4_1 + 208 >> 2];
  HEAP32[$4_1 + 52 >> 2] = $0_1;
  $0_1 = HEAPU8[$4_1 + 215 | 0] | HEAPU8[$4_1 + 216 | 0] << 8 | (HEAPU8[$4_1 + 217 | 0] << 16 | HEAPU8[$4_1 + 218 | 0] << 24);
  HEAP8[$4_1 + 55 | 0] = $0_1;
  HEAP8[$4_1 + 56 | 0] = $0_1 >>> 8;
  HEAP8[$4_1 + 57 | 0] = $0_1 >>> 16;
  HEAP8[$4_1 + 58 | 0] = $0_1 >>> 24;
  HEAP32[$4_1 + 128 >> 2] = 0;
  HEAP32[$4_1 + 132 >> 2] = 0;
  HEAP32[$4_1 + 184 >> 2] = 0;
  HEAP32[$4_1 + 176 >> 2] = 0;
  HEAP32[$4_1 + 180 >> 2] = 4;
  HEAP8[$4_1 + 188 | 0] = 0;
  HEAPF64[$4_1 + 160 >> 3] = $1_1;
  HEAP32[$4_1 + 144 >> 2] = 0;
  HEAP32[$4_1 + 148 >> 2] = 0;
  HEAP32[$4_1 + 168 >> 2] = 0;
  HEAP32[$4_1 + 172 >> 2] = 0;
  $98($4_1, 38420);
  if (HEAP32[$4_1 >> 2] == 1) {
   $0_1 = 168;
   $6_1 = HEAP32[$4_1 + 4 >> 2];
   $3_1 = $129(HEAP32[9603], $6_1);
   while (1) {
    if (($0_1 | 0) != 180) {
     $5_1 = ($4_1 + 8 | 0) + $0_1 | 0;
     $7_1 = HEAP32[$5_1 >> 2];
     $8_1 = $5_1;
     $5_1 = $0_1 + $3_1 | 0;
     HEAP32[$8_1 >> 2] = HEAP32[$5_1 >> 2];
     HEAP32[$5_1 >> 2] = $7_1;
     $0_1 = $0_1 + 4 | 0;
     continue;
    }
    break;
   };
   $3_1 = $129(HEAP32[9603], $6_1);
   $142(HEAP32[$3_1 + 128 >> 2]);
   $156(HEAP32[$3_1 + 116 >> 2]);
   $5_1 = HEAP32[$3_1 + 172 >> 2] + 8 | 0;
   $0_1 = HEAP32[$3_1 + 176 >> 2];
   while (1) {
    if ($0_1) {
     $0_1 = $0_1 - 1 | 0;
     $141($5_1);
     $5_1 = $5_1 + 16 | 0;
     continue;
    }
    break;
   };
   $74(HEAP32[$3_1 + 168 >> 2], HEAP32[$3_1 + 172 >> 2], 4, 16);
   wasm2js_memory_copy($3_1, $4_1 + 8 | 0, 184);
  } else {
   $3_1 = $27(8, 184);
   wasm2js_memory_copy($3_1, $4_1 + 8 | 0, 184);
   $6_1 = HEAP32[9604];
   if (($6_1 | 0) == HEAP32[9602]) {
    $0_1 = global$0 - 16 | 0;
    global$0 = $0_1;
    $42($0_1 + 8 | 0, 38408, HEAP32[9602], 1, 4, 4);
    global$0 = $0_1 + 16 | 0;
   }
   HEAP32[HEAP32[9603] + ($6_1 << 2) >> 2] = $3_1;
   HEAP32[9604] = $6_1 + 1;
  }
  global$0 = $4_1 + 224 | 0;
  return $6_1 | 0;
 }
 
 function $9($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0.0, $8_1 = 0, $9_1 = 0.0, $10_1 = 0, $11_1 = 0.0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0;
  $3_1 = global$0 - 176 | 0;
  global$0 = $3_1;
  $4_1 = $129(HEAP32[9603], $0_1);
  $5_1 = HEAPU8[$4_1 + 180 | 0];
  HEAP8[$4_1 + 180 | 0] = 0;
  if (($5_1 | 0) == 1) {
   block : {
    if (!HEAP32[$4_1 + 176 >> 2]) {
     break block
    }
    $7_1 = $91(HEAP32[$4_1 + 128 >> 2] + 8 | 0, 10);
    $5_1 = HEAP32[$4_1 >> 2];
    $6_1 = HEAP32[$4_1 + 4 >> 2];
    $11_1 = HEAPF64[$4_1 + 8 >> 3];
    $9_1 = $146($7_1, 9007199254740991.0);
    if (!$6_1 & ($5_1 | 0) == 1 & ($2_1 & 255) != 11) {
     $8_1 = 1;
     $7_1 = $146($11_1, $9_1);
    }
    $5_1 = HEAP32[$4_1 + 36 >> 2];
    HEAP32[$3_1 + 48 >> 2] = HEAP32[$4_1 + 32 >> 2];
    HEAP32[$3_1 + 52 >> 2] = $5_1;
    $5_1 = HEAP32[$4_1 + 28 >> 2];
    HEAP32[$3_1 + 40 >> 2] = HEAP32[$4_1 + 24 >> 2];
    HEAP32[$3_1 + 44 >> 2] = $5_1;
    $5_1 = HEAP32[$4_1 + 20 >> 2];
    HEAP32[$3_1 + 32 >> 2] = HEAP32[$4_1 + 16 >> 2];
    HEAP32[$3_1 + 36 >> 2] = $5_1;
    HEAP32[$4_1 + 16 >> 2] = 0;
    HEAP32[$4_1 + 20 >> 2] = 0;
    HEAPF64[$3_1 + 24 >> 3] = $7_1;
    HEAP32[$3_1 + 16 >> 2] = $8_1;
    HEAP32[$3_1 + 20 >> 2] = 0;
    HEAPF64[$3_1 + 56 >> 3] = $9_1;
    HEAP8[$3_1 + 64 | 0] = $2_1;
    wasm2js_memory_copy($3_1 + 72 | 0, $4_1 + 56 | 0, 40);
    $8_1 = $3_1 + 120 | 0;
    $12_1 = HEAP32[$4_1 + 176 >> 2];
    $4_1 = 0;
    while (1) {
     if (($4_1 | 0) == ($12_1 | 0)) {
      break block
     }
     $10_1 = $136((address = $129(HEAP32[9603], $0_1) + 172 >> 2, HEAP32[address]), $4_1);
     $125($3_1 + 8 | 0, HEAP32[$10_1 + 8 >> 2] + 8 | 0);
     $5_1 = HEAP32[$3_1 + 12 >> 2];
     $2_1 = HEAP32[$3_1 + 8 >> 2];
     $6_1 = HEAP32[$2_1 + 60 >> 2] - 1 | 0;
     HEAP32[$2_1 + 60 >> 2] = $6_1;
     wasm2js_memory_copy($8_1, $3_1 + 72 | 0, 40);
     $13_1 = HEAP32[$2_1 + 48 >> 2];
     $14_1 = HEAP32[$2_1 + 52 >> 2];
     $15_1 = HEAP32[$2_1 + 56 >> 2];
     HEAP32[$3_1 + 168 >> 2] = HEAP32[$2_1 + 76 >> 2];
     HEAP32[$3_1 + 164 >> 2] = $6_1;
     HEAP32[$3_1 + 160 >> 2] = $15_1;
     HEAP32[$3_1 + 172 >> 2] = HEAP32[$2_1 + 64 >> 2] + 8;
     HEAPF64[$3_1 + 112 >> 3] = $1_1;
     FUNCTION_TABLE[HEAP32[$14_1 + 24 >> 2]]($13_1, $3_1 + 112 | 0, $3_1 + 16 | 0, HEAP32[$10_1 + 12 >> 2]);
     if (HEAP32[$2_1 + 76 >> 2]) {
      $16_1 = HEAP32[HEAP32[$2_1 + 72 >> 2] + 8 >> 2];
      $2_1 = 1;
     } else {
      $2_1 = 0
     }
     HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
     $116($2_1, $16_1, $1_1);
     $4_1 = $4_1 + 1 | 0;
     continue;
    };
   }
  }
  global$0 = $3_1 + 176 | 0;
 }
 
 function $10($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = $3_1 | 0;
  var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0.0;
  $12_1 = global$0 - 16 | 0;
  global$0 = $12_1;
  if (HEAPU8[$2_1 + 48 | 0] == 9) {
   $13_1 = HEAPF64[$1_1 >> 3] - HEAPF64[$1_1 + 24 >> 3];
   $3_1 = HEAP32[$0_1 + 104 >> 2];
   $2_1 = HEAP32[$0_1 + 116 >> 2];
   if ($2_1 >>> 0 >= 200) {
    $6_1 = HEAP32[$0_1 + 112 >> 2];
    $8_1 = $3_1;
    $1_1 = $2_1;
   } else {
    $8_1 = $3_1;
    $1_1 = $0_1 + 108 | 0;
    if (($2_1 | 0) == HEAP32[$1_1 >> 2]) {
     $97($1_1);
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
   $5_1 = $6_1 + 8 | 0;
   block : {
    while (1) {
     $4_1 = $5_1;
     if (!$2_1) {
      break block
     }
     $2_1 = $2_1 - 16 | 0;
     $5_1 = $4_1 + 16 | 0;
     if (HEAP32[$4_1 >> 2] != ($8_1 | 0)) {
      continue
     }
     break;
    };
    $2_1 = $4_1 - 8 | 0;
    HEAP32[$2_1 + 8 >> 2] = $3_1;
    HEAPF64[$2_1 >> 3] = $13_1;
   }
   $9_1 = 1;
   $2_1 = 1;
   $5_1 = $1_1;
   while (1) {
    block1 : {
     $9_1 = $1_1 >>> 0 > $2_1 >>> 0 & $9_1;
     if ($9_1) {
      $3_1 = $2_1 + 1 | 0
     } else {
      if ($5_1 >>> 0 < 2) {
       break block1
      }
      $3_1 = $2_1;
      $5_1 = $5_1 - 1 | 0;
      $2_1 = $5_1;
     }
     $4_1 = $2_1 - 1 | 0;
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
 }
 
 function $11($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
  var $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0;
  $6_1 = global$0 - 176 | 0;
  global$0 = $6_1;
  HEAP32[$1_1 >> 2] = HEAP32[$1_1 >> 2] + 1;
  block5 : {
   block1 : {
    switch (HEAPU8[$1_1 + 28 | 0] - 3 | 0) {
    case 4:
     $7_1 = $27(8, 120);
     wasm2js_memory_fill($7_1, 0, 100);
     HEAP32[$7_1 + 112 >> 2] = 8;
     HEAP32[$7_1 + 116 >> 2] = 0;
     HEAP32[$7_1 + 104 >> 2] = 0;
     HEAP32[$7_1 + 108 >> 2] = 0;
     $8_1 = 33376;
     break block5;
    case 3:
     $7_1 = $27(8, 80);
     wasm2js_memory_fill($7_1, 0, 72);
     HEAP32[$7_1 + 72 >> 2] = 8;
     HEAP32[$7_1 + 76 >> 2] = 0;
     $8_1 = 33320;
     break block5;
    case 2:
     $7_1 = $27(8, 160);
     wasm2js_memory_fill($6_1 + 128 | 0, 0, 41);
     wasm2js_memory_fill($6_1 + 7 | 0, 0, 75);
     HEAP32[$7_1 + 16 >> 2] = 0;
     HEAP32[$7_1 + 20 >> 2] = 0;
     HEAP32[$7_1 >> 2] = 0;
     HEAP32[$7_1 + 4 >> 2] = 0;
     wasm2js_memory_copy($7_1 + 24 | 0, $6_1 + 120 | 0, 49);
     wasm2js_memory_copy($7_1 + 73 | 0, $6_1, 82);
     $8_1 = 33264;
     break block5;
    case 0:
     $7_1 = $27(8, 144);
     wasm2js_memory_fill($6_1 + 20 | 0, 0, 100);
     HEAP32[$7_1 >> 2] = 0;
     wasm2js_memory_copy($7_1 + 4 | 0, $6_1, 120);
     HEAP32[$7_1 + 136 >> 2] = 0;
     HEAP32[$7_1 + 128 >> 2] = 0;
     HEAP32[$7_1 + 132 >> 2] = 0;
     $8_1 = 33208;
     break block5;
    default:
     break block1;
    };
   }
   $7_1 = $27(8, 104);
   wasm2js_memory_fill($7_1, 0, 100);
   $8_1 = 33432;
  }
  while (1) {
   if (($9_1 | 0) != 24) {
    $10_1 = ($6_1 + 120 | 0) + $9_1 | 0;
    HEAP32[$10_1 >> 2] = 0;
    HEAP32[$10_1 + 4 >> 2] = 0;
    $9_1 = $9_1 + 8 | 0;
    continue;
   }
   break;
  };
  HEAP32[$6_1 + 64 >> 2] = $1_1;
  HEAPF64[$6_1 + 16 >> 3] = $5_1;
  HEAP32[$6_1 + 8 >> 2] = 0;
  HEAP32[$6_1 + 12 >> 2] = 0;
  HEAP32[$6_1 >> 2] = $3_1;
  HEAP32[$6_1 + 4 >> 2] = $4_1;
  HEAP32[$6_1 + 76 >> 2] = 0;
  HEAP32[$6_1 + 68 >> 2] = 0;
  HEAP32[$6_1 + 72 >> 2] = 8;
  HEAP32[$6_1 + 48 >> 2] = $7_1;
  HEAP32[$6_1 + 56 >> 2] = 0;
  HEAP32[$6_1 + 60 >> 2] = 0;
  $1_1 = HEAP32[$6_1 + 124 >> 2];
  HEAP32[$6_1 + 24 >> 2] = HEAP32[$6_1 + 120 >> 2];
  HEAP32[$6_1 + 28 >> 2] = $1_1;
  $1_1 = HEAP32[$6_1 + 132 >> 2];
  HEAP32[$6_1 + 32 >> 2] = HEAP32[$6_1 + 128 >> 2];
  HEAP32[$6_1 + 36 >> 2] = $1_1;
  $1_1 = HEAP32[$6_1 + 140 >> 2];
  HEAP32[$6_1 + 40 >> 2] = HEAP32[$6_1 + 136 >> 2];
  HEAP32[$6_1 + 44 >> 2] = $1_1;
  HEAP8[$6_1 + 80 | 0] = 0;
  HEAP32[$6_1 + 52 >> 2] = $8_1;
  FUNCTION_TABLE[HEAP32[$8_1 + 48 >> 2]]($7_1, $2_1 & 1);
  $122($6_1, $5_1);
  wasm2js_memory_copy($0_1, $6_1, 88);
  global$0 = $6_1 + 176 | 0;
 }
 
 function $12($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0.0, $6_1 = 0, $7_1 = 0.0, $8_1 = 0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0, $12_1 = 0;
  $4_1 = global$0 - 48 | 0;
  global$0 = $4_1;
  $79($4_1 + 8 | 0, $1_1, $2_1);
  block : {
   if (!HEAP32[$4_1 + 12 >> 2] & HEAP32[$4_1 + 8 >> 2] == 1) {
    $3_1 = HEAPF64[$4_1 + 16 >> 3];
    if ($3_1 >= 1.0e12) {
     HEAPF64[$0_1 + 8 >> 3] = $3_1;
     HEAP32[$0_1 >> 2] = 1;
     HEAP32[$0_1 + 4 >> 2] = 0;
     break block;
    }
    $5_1 = $3_1 * 1.0e3;
    if ($3_1 >= 1.0e9) {
     HEAPF64[$0_1 + 8 >> 3] = $5_1;
     HEAP32[$0_1 >> 2] = 1;
     HEAP32[$0_1 + 4 >> 2] = 0;
    } else {
     HEAPF64[$0_1 + 8 >> 3] = $5_1;
     HEAP32[$0_1 >> 2] = 0;
     HEAP32[$0_1 + 4 >> 2] = 0;
    }
   } else {
    HEAP32[$4_1 + 28 >> 2] = $2_1;
    HEAP32[$4_1 + 24 >> 2] = $1_1;
    block4 : {
     block1 : {
      while (1) {
       block3 : {
        $23($4_1 + 32 | 0, $4_1 + 24 | 0);
        if (HEAP32[$4_1 + 32 >> 2] != 1 | HEAP32[$4_1 + 36 >> 2]) {
         break block1
        }
        $6_1 = HEAP32[$4_1 + 28 >> 2];
        if (!$6_1) {
         break block1
        }
        $10_1 = HEAPF64[$4_1 + 40 >> 3];
        $8_1 = 1;
        $9_1 = -1;
        $11_1 = HEAP32[$4_1 + 24 >> 2];
        $12_1 = HEAPU8[$11_1 | 0];
        block2 : {
         if (($12_1 | 0) != 104) {
          $5_1 = 1.0e3;
          if (($12_1 | 0) == 115) {
           break block2
          }
          if (($12_1 | 0) != 109) {
           break block1
          }
          $8_1 = $6_1 - 1 | 0;
          HEAP32[$4_1 + 28 >> 2] = $8_1;
          $9_1 = $11_1 + 1 | 0;
          HEAP32[$4_1 + 24 >> 2] = $9_1;
          if (!$8_1) {
           break block3
          }
          if (HEAPU8[$9_1 | 0] != 115) {
           $7_1 = $7_1 + $10_1 * 6.0e4;
           continue;
          }
          $8_1 = 2;
          $9_1 = -2;
          $5_1 = 1.0;
         } else {
          $5_1 = 36.0e5
         }
        }
        $6_1 = $6_1 + $9_1 | 0;
        HEAP32[$4_1 + 28 >> 2] = $6_1;
        HEAP32[$4_1 + 24 >> 2] = $8_1 + $11_1;
        $7_1 = $7_1 + $10_1 * $5_1;
        if ($6_1) {
         continue
        }
        break block4;
       }
       break;
      };
      $7_1 = $7_1 + $10_1 * 6.0e4;
      break block4;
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
     break block;
    }
    HEAPF64[$0_1 + 8 >> 3] = $7_1;
    HEAP32[$0_1 >> 2] = 0;
    HEAP32[$0_1 + 4 >> 2] = 0;
   }
  }
  global$0 = $4_1 + 48 | 0;
 }
 
 function $13($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
  var $6_1 = 0.0, $7_1 = 0, $8_1 = 0, $9_1 = 0.0, $10_1 = 0.0, $11_1 = 0, $12_1 = 0, $13_1 = 0.0;
  $7_1 = global$0 - 16 | 0;
  global$0 = $7_1;
  $9_1 = $96($0_1, $1_1, 1);
  $6_1 = $96($0_1, $1_1, 3);
  $50($7_1, $0_1, $1_1, 4);
  $8_1 = HEAP32[$7_1 >> 2];
  $10_1 = $146($6_1, 9007199254740991.0);
  block1 : {
   block : {
    switch ($8_1 | 0) {
    case 2:
     $4_1 = $9_1;
     $8_1 = HEAP32[$7_1 + 4 >> 2];
     $11_1 = $8_1 + ($2_1 << 4) | 0;
     $12_1 = $8_1;
     $8_1 = HEAP32[$7_1 + 8 >> 2];
     $2_1 = $2_1 >>> 0 < $8_1 >>> 0 ? $11_1 : $8_1 ? ($12_1 + ($8_1 << 4) | 0) - 16 | 0 : 0;
     if (!$2_1) {
      break block1
     }
     $4_1 = HEAPF64[$2_1 >> 3];
     break block1;
    case 0:
     break block;
    default:
     break block1;
    };
   }
   $8_1 = HEAP32[$7_1 + 4 >> 2];
   $6_1 = 1.0;
   $4_1 = $96($0_1, $1_1, 2);
   block5 : {
    block6 : {
     switch ($8_1 | 0) {
     case 0:
      $6_1 = $106($4_1, $2_1);
      break block5;
     case 1:
      $6_1 = +($2_1 >>> 0) + 1.0;
      break block5;
     case 2:
      break block5;
     default:
      break block6;
     };
    }
    $2_1 = $2_1 >>> 0 >= 1500 ? 1500 : $2_1;
    $4_1 = 1.0;
    while (1) {
     if (!$2_1) {
      break block5
     }
     $2_1 = $2_1 - 1 | 0;
     $13_1 = $6_1 + $4_1;
     $6_1 = $4_1;
     $4_1 = $13_1;
     continue;
    };
   }
   $4_1 = $9_1 * $146($6_1, 1797693134862315708145274.0e284);
  }
  $50($7_1, $0_1, $1_1, 5);
  $0_1 = HEAP32[$7_1 >> 2];
  $4_1 = $146($4_1, $10_1);
  $6_1 = $4_1;
  block9 : {
   block7 : {
    switch ($0_1 | 0) {
    case 1:
     $3_1 = HEAPF64[$7_1 + 8 >> 3];
     $6_1 = $4_1 * (1.0 - $3_1);
     $4_1 = $146($4_1 * ($3_1 + 1.0), $10_1);
     break block9;
    case 0:
     break block7;
    default:
     break block9;
    };
   }
   block10 : {
    switch (HEAP32[$7_1 + 4 >> 2]) {
    case 2:
     $4_1 = $146($145($3_1, $9_1) * 3.0, $10_1);
     if ($9_1 < $4_1) {
      $6_1 = $9_1
     } else {
      $6_1 = $4_1 * .5
     }
     break block9;
    case 1:
     $6_1 = $4_1 * .5;
     break block9;
    case 0:
     break block10;
    default:
     break block9;
    };
   }
   $6_1 = 0.0;
  }
  $3_1 = $120($5_1, $6_1, $4_1);
  global$0 = $7_1 + 16 | 0;
  return $3_1;
 }
 
 function $14($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
  $2_1 = $0_1 >>> 0 <= 8 ? 8 : $0_1;
  $3_1 = $2_1 + $1_1 | 0;
  if (!($3_1 >>> 0 < $2_1 >>> 0 | $3_1 >>> 0 > 4294967280)) {
   block : {
    $2_1 = $3_1 + 15 & -16;
    $3_1 = Math_clz32($2_1);
    $2_1 = __wasm_rotr_i32($2_1, 26 - $3_1 | 0);
    $5_1 = ($2_1 & 31) + ($2_1 >>> 0 > 63) | 0;
    $3_1 = ($5_1 >>> 5 | 0) - $3_1 | 0;
    $2_1 = $3_1 + 27 | 0;
    if ($2_1 >>> 0 > 31) {
     break block
    }
    $4_1 = __wasm_ctz_i32(HEAP32[($2_1 << 2) + 51088 >> 2] & -1 << $5_1);
    if ($4_1 >>> 0 >= 32) {
     $4_1 = 0;
     $2_1 = __wasm_ctz_i32(HEAP32[12804] & -1 << $3_1 + 28);
     if ($2_1 >>> 0 > 31) {
      break block
     }
     $4_1 = __wasm_ctz_i32(HEAP32[($2_1 << 2) + 51088 >> 2]);
    }
    $6_1 = ($2_1 << 7) + ($4_1 << 2) | 0;
    $3_1 = HEAP32[$6_1 + 46992 >> 2];
    $5_1 = HEAP32[$3_1 >> 2];
    $7_1 = $6_1;
    $6_1 = HEAP32[$3_1 + 8 >> 2];
    HEAP32[$7_1 + 46992 >> 2] = $6_1;
    if ($6_1) {
     HEAP32[$6_1 + 12 >> 2] = 0
    } else {
     block1 : {
      $6_1 = $2_1 << 2;
      $4_1 = HEAP32[$6_1 + 51088 >> 2] & __wasm_rotl_i32($4_1);
      HEAP32[$6_1 + 51088 >> 2] = $4_1;
      if ($4_1) {
       break block1
      }
      (wasm2js_i32$0 = 51216, wasm2js_i32$1 = HEAP32[12804] & __wasm_rotl_i32($2_1)), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
     }
    }
    $4_1 = ($0_1 + $3_1 | 0) + 7 & 0 - $0_1;
    $1_1 = ($4_1 + ($1_1 - $3_1 | 0) | 0) + 15 & -16;
    if (($1_1 | 0) != ($5_1 | 0)) {
     $2_1 = $1_1 + $3_1 | 0;
     HEAP32[($3_1 + ($5_1 & -16) | 0) + 4 >> 2] = $2_1;
     HEAP32[$2_1 + 4 >> 2] = $3_1;
     $5_1 = $5_1 - $1_1 | 0;
     HEAP32[$2_1 >> 2] = $5_1;
     $62($2_1, $5_1);
    }
    HEAP32[$3_1 >> 2] = $1_1 | 1;
    if ($0_1 >>> 0 < 16) {
     break block
    }
    HEAP32[$4_1 - 4 >> 2] = $3_1;
   }
  }
  return $4_1;
 }
 
 function $15($0_1, $1_1, $2_1, $3_1, $4_1, $5_1, $6_1, $7_1) {
  var $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0;
  while (1) {
   $8_1 = $7_1 << 1;
   $13_1 = $8_1 | 1;
   $10_1 = -1;
   $12_1 = -1;
   $9_1 = -1;
   $15_1 = -1;
   $8_1 = $8_1 + 2 | 0;
   if ($8_1 >>> 0 < $3_1 >>> 0) {
    $8_1 = ($8_1 << 4) + $2_1 | 0;
    $9_1 = HEAP32[$8_1 >> 2];
    $15_1 = HEAP32[$8_1 + 4 >> 2];
   }
   if ($3_1 >>> 0 > $13_1 >>> 0) {
    $8_1 = ($13_1 << 4) + $2_1 | 0;
    $10_1 = HEAP32[$8_1 >> 2];
    $12_1 = HEAP32[$8_1 + 4 >> 2];
   }
   block2 : {
    block1 : {
     block : {
      if ($7_1) {
       $8_1 = $7_1 - 1 >>> 1 | 0;
       if ($8_1 >>> 0 < $3_1 >>> 0) {
        $14_1 = ($8_1 << 4) + $2_1 | 0;
        $11_1 = HEAP32[$14_1 >> 2];
        $14_1 = HEAP32[$14_1 + 4 >> 2];
       } else {
        $11_1 = -1;
        $14_1 = -1;
       }
       if (($5_1 | 0) == ($14_1 | 0) & $4_1 >>> 0 < $11_1 >>> 0 | $5_1 >>> 0 < $14_1 >>> 0) {
        break block
       }
      }
      $8_1 = $13_1 + (($12_1 | 0) == ($15_1 | 0) & $9_1 >>> 0 < $10_1 >>> 0 | $12_1 >>> 0 > $15_1 >>> 0) | 0;
      if ($8_1 >>> 0 >= $3_1 >>> 0) {
       break block1
      }
      $10_1 = ($8_1 << 4) + $2_1 | 0;
      $9_1 = HEAP32[$10_1 >> 2];
      $11_1 = $8_1;
      $8_1 = HEAP32[$10_1 + 4 >> 2];
      $8_1 = ($5_1 | 0) == ($8_1 | 0) & $4_1 >>> 0 > $9_1 >>> 0 | $5_1 >>> 0 > $8_1 >>> 0 ? $11_1 : $7_1;
     }
     if (($7_1 | 0) == ($8_1 | 0)) {
      break block1
     }
     $11_1 = ($8_1 << 4) + $2_1 | 0;
     $9_1 = HEAP32[$11_1 + 8 >> 2];
     $13_1 = 0;
     $10_1 = HEAP32[$11_1 >> 2];
     $11_1 = HEAP32[$11_1 + 4 >> 2];
     break block2;
    }
    $13_1 = 1;
    $8_1 = $7_1;
    $9_1 = $6_1;
    $10_1 = $4_1;
    $11_1 = $5_1;
   }
   $12_1 = ($7_1 << 4) + $2_1 | 0;
   HEAP32[$12_1 + 8 >> 2] = $9_1;
   HEAP32[$12_1 >> 2] = $10_1;
   HEAP32[$12_1 + 4 >> 2] = $11_1;
   $9_1 = $129($0_1, $9_1);
   $10_1 = HEAP32[$9_1 + 176 >> 2] << 4;
   $9_1 = HEAP32[$9_1 + 172 >> 2];
   while (1) {
    if ($10_1) {
     if (HEAP32[$9_1 + 8 >> 2] == ($1_1 | 0)) {
      HEAP32[$9_1 >> 2] = 1;
      HEAP32[$9_1 + 4 >> 2] = $7_1;
     }
     $9_1 = $9_1 + 16 | 0;
     $10_1 = $10_1 - 16 | 0;
     continue;
    }
    break;
   };
   $7_1 = $8_1;
   if (!$13_1) {
    continue
   }
   break;
  };
 }
 
 function $16($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0.0, $4_1 = 0, $5_1 = 0, $6_1 = 0.0, $7_1 = 0.0, $8_1 = 0, $9_1 = 0.0, $10_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  $6_1 = HEAPF64[$1_1 >> 3];
  $3_1 = HEAPF64[$1_1 + 16 >> 3];
  $1_1 = HEAP32[$1_1 + 60 >> 2];
  $9_1 = $150($3_1, $1_1);
  if ($80($1_1, 29, 9)) {
   $3_1 = HEAPF64[$0_1 + 8 >> 3];
   $7_1 = $155($1_1);
   (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $145($3_1, $6_1) + $9_1 * $7_1), HEAPF64[wasm2js_i32$0 + 8 >> 3] = wasm2js_f64$0;
  } else {
   $3_1 = $91($1_1, 27);
   if ($3_1 > Infinity | $3_1 < Infinity) {
    $7_1 = $6_1 + $91($1_1, 28);
    HEAPF64[$0_1 + 8 >> 3] = $7_1;
    $1_1 = HEAP32[$0_1 + 64 >> 2];
    $2_1 = HEAP32[$0_1 + 76 >> 2];
    $4_1 = $1_1 >>> 0 > $2_1 >>> 0 ? $1_1 : $2_1;
    $5_1 = HEAP32[$0_1 + 72 >> 2];
    $8_1 = $5_1 + ($1_1 << 4) | 0;
    block : {
     while (1) {
      if (($1_1 | 0) == ($4_1 | 0)) {
       break block
      }
      if (HEAPF64[$8_1 >> 3] <= $6_1) {
       $1_1 = $1_1 + 1 | 0;
       HEAP32[$0_1 + 64 >> 2] = $1_1;
       $8_1 = $8_1 + 16 | 0;
       continue;
      }
      break;
     };
     $4_1 = $1_1;
    }
    if ($4_1 << 1 >>> 0 > $2_1 >>> 0) {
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
     $97($0_1 + 68 | 0);
     $3_1 = HEAPF64[$0_1 >> 3];
     $5_1 = HEAP32[$0_1 + 72 >> 2];
    }
    HEAP32[$0_1 + 76 >> 2] = $2_1 + 1;
    HEAPF64[$0_1 >> 3] = $9_1 + $3_1;
    $1_1 = ($2_1 << 4) + $5_1 | 0;
    HEAPF64[$1_1 + 8 >> 3] = $10_1;
    HEAPF64[$1_1 >> 3] = $7_1;
   }
  }
  HEAPF64[$0_1 + 24 >> 3] = HEAPF64[$0_1 + 24 >> 3] + -1.0;
  $93($0_1, $6_1);
  return 0;
 }
 
 function $17($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0;
  $5_1 = global$0 - 16 | 0;
  global$0 = $5_1;
  $3_1 = (address = $129(HEAP32[9603], $0_1) + 176 >> 2, HEAP32[address]);
  $12_1 = $1_1 >>> 0 < $3_1 >>> 0 ? $3_1 : $1_1;
  while (1) {
   block : {
    $3_1 = $1_1 << 4;
    while (1) {
     if (($1_1 | 0) == ($12_1 | 0)) {
      break block
     }
     $6_1 = (address = $129(HEAP32[9603], $0_1) + 172 >> 2, HEAP32[address]);
     $4_1 = $6_1 + $3_1 | 0;
     $7_1 = HEAP32[$4_1 >> 2];
     HEAP32[$4_1 >> 2] = 0;
     $1_1 = $1_1 + 1 | 0;
     $3_1 = $3_1 + 16 | 0;
     if (!$7_1) {
      continue
     }
     break;
    };
    $7_1 = HEAP32[$4_1 + 4 >> 2];
    $3_1 = HEAP32[(($3_1 + $6_1 | 0) - 16 | 0) + 8 >> 2];
    HEAP32[$3_1 >> 2] = HEAP32[$3_1 >> 2] + 1;
    HEAP32[$5_1 + 12 >> 2] = $3_1;
    $125($5_1, $3_1 + 8 | 0);
    $6_1 = 0;
    $9_1 = HEAP32[$5_1 + 4 >> 2];
    $4_1 = HEAP32[$5_1 >> 2];
    $3_1 = HEAP32[$4_1 + 76 >> 2];
    if ($3_1) {
     block1 : {
      $3_1 = $3_1 - 1 | 0;
      HEAP32[$4_1 + 76 >> 2] = $3_1;
      $10_1 = HEAP32[$4_1 + 72 >> 2];
      $8_1 = $10_1 + ($3_1 << 4) | 0;
      $11_1 = HEAP32[$8_1 + 8 >> 2];
      if (($11_1 | 0) != ($0_1 | 0)) {
       $15(HEAP32[9603], HEAP32[$5_1 + 12 >> 2], $10_1, $3_1, HEAP32[$8_1 >> 2], HEAP32[$8_1 + 4 >> 2], $11_1, $7_1);
       $3_1 = HEAP32[$4_1 + 76 >> 2];
      }
      if (!$3_1 | $7_1) {
       break block1
      }
      $13_1 = HEAP32[HEAP32[$4_1 + 72 >> 2] + 8 >> 2];
      $6_1 = 1;
     }
    }
    $116($6_1, $13_1, $2_1);
    HEAP32[$9_1 >> 2] = HEAP32[$9_1 >> 2] + 1;
    $141($5_1 + 12 | 0);
    continue;
   }
   break;
  };
  global$0 = $5_1 + 16 | 0;
 }
 
 function $18($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = $3_1 | 0;
  var $4_1 = 0.0, $5_1 = 0.0, $6_1 = 0, $7_1 = 0.0, $8_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  $6_1 = global$0 - 16 | 0;
  global$0 = $6_1;
  if (HEAP32[$0_1 + 128 >> 2] == ($3_1 | 0)) {
   block3 : {
    $5_1 = HEAPF64[$1_1 >> 3];
    $4_1 = $5_1 - HEAPF64[$1_1 + 24 >> 3];
    block4 : {
     block6 : {
      block2 : {
       block : {
        block1 : {
         $2_1 = HEAPU8[$2_1 + 48 | 0];
         switch ((($2_1 >>> 0 <= 8 ? 1 : $2_1 - 9 | 0) & 255) - 1 | 0) {
         case 0:
          break block;
         case 1:
          break block1;
         default:
          break block2;
         };
        }
        if (HEAP32[$0_1 >> 2] != 2) {
         break block3
        }
        if (!($91(HEAP32[$1_1 + 60 >> 2], 24) > $4_1)) {
         break block3
        }
        $1_1 = $0_1;
        $0_1 = HEAP32[$0_1 + 4 >> 2];
        HEAP32[$1_1 + 4 >> 2] = $0_1 - (($0_1 | 0) != 0);
        break block3;
       }
       block5 : {
        switch (HEAP32[$0_1 >> 2] - 1 | 0) {
        case 0:
         break block3;
        case 1:
         break block4;
        default:
         break block5;
        };
       }
       $3_1 = HEAP32[$1_1 + 60 >> 2];
       $2_1 = 1;
       break block6;
      }
      $3_1 = HEAP32[$1_1 + 60 >> 2];
      $7_1 = $91($3_1, 19);
      $2_1 = $4_1 >= $7_1;
      block7 : {
       switch (HEAP32[$0_1 >> 2] - 1 | 0) {
       case 0:
        break block3;
       case 1:
        break block7;
       default:
        break block6;
       };
      }
      if ($4_1 >= $7_1) {
       break block4
      }
      $1_1 = HEAP32[$0_1 + 8 >> 2] + 1 | 0;
      $1_1 = $1_1 ? $1_1 : -1;
      HEAP32[$0_1 + 8 >> 2] = $1_1;
      if (!($91($3_1, 23) <= +($1_1 >>> 0))) {
       break block3
      }
      $101($0_1, 0);
      break block3;
     }
     $38($6_1, $0_1 + 24 | 0, $5_1, $3_1, 1, $2_1);
     $4_1 = HEAPF64[$6_1 >> 3];
     $5_1 = HEAPF64[$6_1 + 8 >> 3];
     $8_1 = HEAP32[$0_1 + 132 >> 2] + 1 | 0;
     $2_1 = $2_1 ? ($8_1 ? $8_1 : -1) : 0;
     HEAP32[$0_1 + 132 >> 2] = $2_1;
     if (!($5_1 > 0.0)) {
      break block3
     }
     if ($91($3_1, 20) <= +($2_1 >>> 0)) {
      break block4
     }
     if (!($91($3_1, 18) <= $4_1)) {
      break block3
     }
     if (!($91($3_1, 17) <= $5_1 / $4_1)) {
      break block3
     }
    }
    $2_1 = global$0 - 32 | 0;
    global$0 = $2_1;
    $3_1 = HEAP32[$1_1 + 60 >> 2];
    $4_1 = $91($3_1, 21);
    $5_1 = $91($3_1, 22);
    $3_1 = HEAP32[$0_1 + 136 >> 2];
    $4_1 = $146($4_1 * $106(2.0, $3_1 >>> 0 >= 64 ? 64 : $3_1), $145($5_1, $4_1));
    (wasm2js_i32$0 = $2_1, wasm2js_f64$0 = HEAPF64[$1_1 >> 3] + $114(HEAP32[$1_1 + 32 >> 2], HEAP32[$1_1 + 36 >> 2], $4_1, $4_1 * 1.2)), HEAPF64[wasm2js_i32$0 + 16 >> 3] = wasm2js_f64$0;
    HEAP32[$2_1 + 8 >> 2] = 1;
    $1_1 = $0_1;
    $0_1 = $3_1 + 1 | 0;
    $84($1_1, $2_1 + 8 | 0, $0_1 ? $0_1 : -1);
    global$0 = $2_1 + 32 | 0;
   }
  }
  global$0 = $6_1 + 16 | 0;
 }
 
 function $19($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  var $3_1 = 0, $4_1 = 0, $5_1 = 0.0, $6_1 = 0.0, $7_1 = 0.0, $8_1 = 0, $9_1 = 0.0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0;
  $4_1 = HEAP32[$2_1 + 60 >> 2];
  $9_1 = $150(HEAPF64[$2_1 + 16 >> 3], $4_1);
  $7_1 = $91($4_1, 29);
  block : {
   if ($7_1 < Infinity) {
    $5_1 = HEAPF64[$1_1 + 8 >> 3] - ($7_1 - $9_1) * $155($4_1)
   } else {
    $7_1 = $91($4_1, 27);
    $6_1 = $91($4_1, 27);
    $10_1 = HEAP32[$1_1 + 76 >> 2];
    if (!$10_1) {
     break block
    }
    $6_1 = $9_1 + HEAPF64[$1_1 >> 3] - $6_1;
    $11_1 = HEAP32[$1_1 + 72 >> 2];
    $8_1 = $10_1;
    while (1) {
     if ($8_1 >>> 0 >= 2) {
      $12_1 = $8_1 >>> 1 | 0;
      $13_1 = $12_1 + $3_1 | 0;
      $3_1 = $6_1 > HEAPF64[(($13_1 << 4) + $11_1 | 0) + 8 >> 3] ? $13_1 : $3_1;
      $8_1 = $8_1 - $12_1 | 0;
      continue;
     }
     break;
    };
    $3_1 = (($6_1 > HEAPF64[(($3_1 << 4) + $11_1 | 0) + 8 >> 3]) + $3_1 | 0) - 1 | 0;
    if ($3_1 >>> 0 >= $10_1 >>> 0) {
     break block
    }
    $5_1 = HEAPF64[($3_1 << 4) + $11_1 >> 3];
   }
  }
  $6_1 = HEAPF64[$1_1 + 56 >> 3];
  $5_1 = $145($145($5_1, HEAPF64[$1_1 + 16 >> 3]), $6_1);
  block2 : {
   block3 : {
    block1 : {
     if ($9_1 > $7_1) {
      HEAP8[$0_1 + 1 | 0] = 10
     } else {
      $1_1 = HEAP32[$2_1 + 52 >> 2];
      $3_1 = 1;
      if ($91($4_1, 30) <= +($1_1 >>> 0)) {
       break block1
      }
      $1_1 = 0;
      if (!(HEAPF64[$2_1 >> 3] < $5_1)) {
       break block2
      }
      break block3;
     }
     $3_1 = 2;
    }
    $5_1 = Infinity;
   }
   HEAPF64[$0_1 + 8 >> 3] = $5_1;
   $1_1 = $3_1;
  }
  HEAP8[$0_1 | 0] = $1_1;
 }
 
 function $20() {
  var $0_1 = 0, $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0;
  $5_1 = global$0 - 32 | 0;
  global$0 = $5_1;
  $3_1 = HEAP32[11742];
  $0_1 = HEAP32[(($3_1 & 63) << 2) + 46680 >> 2];
  block1 : {
   if ($0_1) {
    block : {
     if (HEAP32[9612] != HEAP32[$0_1 + 8 >> 2] | HEAP32[$0_1 + 12 >> 2] != HEAP32[9613] | HEAPU8[$0_1 + 28 | 0] != HEAPU8[38468]) {
      break block
     }
     $6_1 = HEAP32[$0_1 + 24 >> 2];
     if (($6_1 | 0) != HEAP32[9616]) {
      break block
     }
     $8_1 = HEAP32[$0_1 + 20 >> 2];
     $0_1 = 0;
     $9_1 = HEAP32[9615];
     while (1) {
      block2 : {
       $1_1 = $0_1;
       if (($0_1 | 0) == ($6_1 | 0)) {
        break block1
       }
       $2_1 = $7_1 + $8_1 | 0;
       $4_1 = $7_1 + $9_1 | 0;
       if (HEAPF64[$2_1 >> 3] != HEAPF64[$4_1 >> 3] | HEAPU8[$2_1 + 11 | 0] != HEAPU8[$4_1 + 11 | 0] | (HEAPU8[$2_1 + 8 | 0] != HEAPU8[$4_1 + 8 | 0] | HEAPU8[$4_1 + 10 | 0] != HEAPU8[$2_1 + 10 | 0])) {
        break block2
       }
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
   }
   HEAP32[11742] = $3_1 + 1 & 2147483647;
   $0_1 = $5_1 + 8 | 0;
   $36($0_1);
   $0_1 = $121($0_1);
   $3_1 = HEAP32[11742];
   $1_1 = ($3_1 & 63) << 2;
   $2_1 = $1_1 + 46680 | 0;
   $1_1 = HEAP32[$1_1 + 46680 >> 2];
   if ($1_1) {
    $142($1_1);
    $3_1 = HEAP32[11742];
   }
   HEAP32[$2_1 >> 2] = $0_1;
  }
  global$0 = $5_1 + 32 | 0;
  return $3_1 | 0;
 }
 
 function $21() {
  var $0_1 = 0, $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0, wasm2js_i32$2 = 0;
  $0_1 = global$0 - 32 | 0;
  global$0 = $0_1;
  $3_1 = HEAPU8[38468];
  $1_1 = HEAP32[9620];
  HEAP32[$0_1 + 28 >> 2] = 546;
  HEAP32[$0_1 + 24 >> 2] = 34926;
  $2_1 = $1_1;
  $1_1 = $1_1 >>> 0 > 8194;
  $4_1 = $1_1 ? 0 : $2_1;
  $2_1 = $1_1 ? 1 : 38484;
  $5_1 = 1 << $3_1;
  $1_1 = -58;
  block : {
   while (1) {
    if ($1_1) {
     $57($0_1 + 16 | 0, $0_1 + 24 | 0, 124);
     $3_1 = HEAPU8[$1_1 + 35530 | 0];
     if (wasm2js_i32$0 = $139(HEAP32[$0_1 + 16 >> 2], HEAP32[$0_1 + 20 >> 2], $2_1, $4_1), wasm2js_i32$1 = 0, wasm2js_i32$2 = HEAPU16[($3_1 << 1) + 34752 >> 1] & $5_1, wasm2js_i32$2 ? wasm2js_i32$0 : wasm2js_i32$1) {
      break block
     }
     $1_1 = $1_1 + 1 | 0;
     continue;
    }
    break;
   };
   $3_1 = 58;
  }
  $58($0_1 + 8 | 0, 33488, 205, $2_1, $4_1);
  $1_1 = 1;
  $4_1 = 0;
  if (HEAP32[$0_1 + 8 >> 2] == 1) {
   block1 : {
    $2_1 = HEAP32[$0_1 + 12 >> 2];
    if ($2_1 >>> 0 > 18) {
     break block1
    }
    $2_1 = HEAPU8[$2_1 + 33693 | 0];
    if (!(HEAPU16[($2_1 << 1) + 34752 >> 1] & $5_1)) {
     break block1
    }
    $68($0_1, 34926, 546, $2_1);
    $4_1 = HEAP32[$0_1 + 4 >> 2];
    $1_1 = HEAP32[$0_1 >> 2];
   }
  }
  HEAP32[9619] = $4_1;
  HEAP32[9618] = $1_1;
  HEAP32[9620] = 0;
  global$0 = $0_1 + 32 | 0;
  return (($3_1 | 0) == 58 ? -1 : $3_1) | 0;
 }
 
 function $22($0_1, $1_1, $2_1, $3_1, $4_1) {
  var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0;
  $5_1 = $2_1 << 4;
  $6_1 = 0 - $5_1 | 0;
  $11_1 = $3_1 & 255;
  $12_1 = $4_1 & 255;
  $4_1 = 0;
  $8_1 = $1_1 + $5_1 | 0;
  $3_1 = $8_1;
  $5_1 = $2_1;
  block : {
   while (1) {
    if (($4_1 | 0) != ($6_1 | 0)) {
     $9_1 = $5_1 - 1 | 0;
     if (HEAPU8[$3_1 - 8 | 0] == ($11_1 | 0)) {
      $10_1 = $4_1 + $8_1 | 0;
      if (HEAPU8[$10_1 - 6 | 0] == ($12_1 | 0) & HEAPU8[$10_1 - 5 | 0] != 1) {
       break block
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
  block1 : {
   while (1) {
    if (!$4_1) {
     break block1
    }
    if (HEAPU8[$3_1 + 11 | 0] == 1) {
     $4_1 = $4_1 - 16 | 0;
     $6_1 = $6_1 + 1 | 0;
     $3_1 = $3_1 + 16 | 0;
     continue;
    }
    break;
   };
   $7_1 = $6_1;
  }
  if ($2_1 >>> 0 < $7_1 >>> 0) {
   HEAP32[$0_1 >> 2] = 0
  } else {
   HEAP32[$0_1 + 8 >> 2] = $7_1;
   HEAP32[$0_1 + 4 >> 2] = $5_1;
   HEAP32[$0_1 >> 2] = $1_1;
  }
 }
 
 function $23($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0.0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0.0, $10_1 = 0.0;
  $3_1 = HEAP32[$1_1 + 4 >> 2] - 1 | 0;
  $4_1 = HEAP32[$1_1 >> 2];
  $5_1 = 1.0;
  block5 : {
   block4 : {
    block3 : {
     block : {
      while (1) {
       block1 : {
        if (($3_1 | 0) == -1) {
         break block
        }
        $2_1 = HEAPU8[$4_1 | 0];
        if (($2_1 | 0) == 46) {
         $6_1 = !$6_1 | $7_1;
         $7_1 = 1;
         if ($6_1 & 1) {
          break block1
         }
         $6_1 = 1;
        } else {
         block2 : {
          $2_1 = $2_1 - 48 & 255;
          if ($2_1 >>> 0 >= 10) {
           break block1
          }
          $10_1 = $8_1 ? $9_1 : 0.0;
          if ($10_1 > 1.0e18 | $5_1 > 1.0e9) {
           break block2
          }
          $9_1 = $10_1 * 10.0 + +($2_1 >>> 0);
          $6_1 = 1;
          if ($7_1) {
           $5_1 = $5_1 * 10.0;
           $7_1 = 1;
          } else {
           $7_1 = 0
          }
          $8_1 = 1;
         }
        }
        HEAP32[$1_1 + 4 >> 2] = $3_1;
        $4_1 = $4_1 + 1 | 0;
        HEAP32[$1_1 >> 2] = $4_1;
        $3_1 = $3_1 - 1 | 0;
        continue;
       }
       break;
      };
      if ($8_1) {
       break block3
      }
      break block4;
     }
     if (!$8_1) {
      break block4
     }
    }
    HEAPF64[$0_1 + 8 >> 3] = $9_1 / $5_1;
    $1_1 = 1;
    break block5;
   }
   $1_1 = 0;
  }
  HEAP32[$0_1 >> 2] = $1_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
 }
 
 function $24($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
  var $6_1 = 0, $7_1 = 0, $8_1 = 0;
  $6_1 = global$0 - 32 | 0;
  global$0 = $6_1;
  $8_1 = 1;
  $7_1 = 4;
  $3_1 = __wasm_i64_mul($5_1, 0, $3_1, 0);
  block1 : {
   if (!i64toi32_i32$HIGH_BITS & -2147483648 - $4_1 >>> 0 >= $3_1 >>> 0) {
    if ($1_1) {
     HEAP32[$6_1 + 28 >> 2] = $4_1;
     $7_1 = Math_imul($1_1, $5_1);
     $1_1 = $6_1 + 24 | 0;
    } else {
     $7_1 = 0;
     $1_1 = $6_1 + 28 | 0;
    }
    HEAP32[$1_1 >> 2] = $7_1;
    block : {
     if (HEAP32[$6_1 + 28 >> 2]) {
      $1_1 = HEAP32[$6_1 + 24 >> 2];
      if (!$1_1) {
       $140($6_1 + 16 | 0, $4_1, $3_1);
       $7_1 = HEAP32[$6_1 + 16 >> 2];
       $1_1 = HEAP32[$6_1 + 20 >> 2];
       break block;
      }
      $7_1 = $27($4_1, $3_1);
      if ($7_1) {
       $1_1 = $1_1 >>> 0 > $3_1 >>> 0 ? $3_1 : $1_1;
       if ($1_1) {
        wasm2js_memory_copy($7_1, $2_1, $1_1)
       }
       $37($2_1, $4_1);
      }
      $1_1 = $3_1;
     } else {
      $140($6_1 + 8 | 0, $4_1, $3_1);
      $7_1 = HEAP32[$6_1 + 8 >> 2];
      $1_1 = HEAP32[$6_1 + 12 >> 2];
     }
    }
    if ($7_1) {
     HEAP32[$0_1 + 4 >> 2] = $7_1;
     $8_1 = 0;
     $3_1 = $1_1;
    } else {
     HEAP32[$0_1 + 4 >> 2] = $4_1
    }
    $7_1 = 8;
    break block1;
   }
   $3_1 = 0;
  }
  HEAP32[$0_1 + $7_1 >> 2] = $3_1;
  HEAP32[$0_1 >> 2] = $8_1;
  global$0 = $6_1 + 32 | 0;
 }
 
 function $25($0_1, $1_1, $2_1, $3_1, $4_1) {
  var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0;
  if ($4_1) {
   if (HEAPU8[$3_1 | 0] != 94) {
    $5_1 = 0
   } else {
    $4_1 = $4_1 - 1 | 0;
    $3_1 = $3_1 + 1 | 0;
    $5_1 = 1;
   }
  } else {
   $4_1 = 0;
   $5_1 = 0;
  }
  $10_1 = $5_1;
  $11_1 = $3_1 + $4_1 | 0;
  block : {
   while (1) {
    $5_1 = $2_1;
    $6_1 = $1_1;
    $4_1 = $3_1;
    while (1) {
     block2 : {
      $7_1 = $5_1;
      while (1) {
       block1 : {
        if (($4_1 | 0) == ($11_1 | 0)) {
         break block
        }
        $8_1 = HEAPU8[$4_1 | 0];
        if ($7_1) {
         break block1
        }
        $4_1 = $4_1 + 1 | 0;
        $7_1 = 0;
        if (($8_1 | 0) == 36) {
         continue
        }
        break block2;
       }
       break;
      };
      if (($8_1 | 0) == 36) {
       break block2
      }
      $4_1 = $4_1 + 1 | 0;
      $9_1 = HEAPU8[$6_1 | 0];
      $6_1 = $6_1 + 1 | 0;
      $5_1 = $7_1 - 1 | 0;
      if ((((($9_1 - 65 & 255) >>> 0 < 26 ? 32 : 0) | $9_1) & 255) == ($8_1 | 0)) {
       continue
      }
     }
     break;
    };
    if (!(!$2_1 | $10_1)) {
     $1_1 = $1_1 + 1 | 0;
     $2_1 = $2_1 - 1 | 0;
     continue;
    }
    break;
   };
   $6_1 = 0;
  }
  HEAP32[$0_1 + 4 >> 2] = $5_1;
  HEAP32[$0_1 >> 2] = $6_1;
 }
 
 function $26($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0;
  $3_1 = global$0 - 80 | 0;
  global$0 = $3_1;
  $0_1 = $129($0_1, $1_1);
  block : {
   if (HEAPU8[$0_1 + 88 | 0] == 2) {
    $1_1 = 1
   } else {
    $8_1 = $0_1 + 56 | 0;
    $7_1 = HEAP32[$0_1 + 176 >> 2] << 4;
    $9_1 = $3_1 + 24 | 0;
    $0_1 = HEAP32[$0_1 + 172 >> 2];
    $1_1 = 1;
    while (1) {
     if (!$7_1) {
      break block
     }
     wasm2js_memory_copy($9_1, $8_1, 40);
     $125($3_1 + 8 | 0, HEAP32[$0_1 + 8 >> 2] + 8 | 0);
     HEAPF64[$3_1 + 16 >> 3] = $2_1;
     $4_1 = HEAP32[$3_1 + 8 >> 2];
     $5_1 = HEAP32[$4_1 + 48 >> 2];
     $10_1 = HEAP32[$4_1 + 52 >> 2];
     $6_1 = HEAP32[$4_1 + 56 >> 2];
     HEAP32[$3_1 + 72 >> 2] = HEAP32[$4_1 + 76 >> 2];
     HEAP32[$3_1 + 68 >> 2] = HEAP32[$4_1 + 60 >> 2];
     HEAP32[$3_1 + 64 >> 2] = $6_1;
     HEAP32[$3_1 + 76 >> 2] = HEAP32[$4_1 + 64 >> 2] + 8;
     $6_1 = HEAP32[$3_1 + 12 >> 2];
     $5_1 = FUNCTION_TABLE[HEAP32[$10_1 + 36 >> 2]]($5_1, $3_1 + 16 | 0) | 0;
     HEAPF64[$4_1 + 32 >> 3] = HEAPF64[$4_1 + 32 >> 3] + +(($5_1 ^ 1) >>> 0);
     HEAP32[$6_1 >> 2] = HEAP32[$6_1 >> 2] + 1;
     $7_1 = $7_1 - 16 | 0;
     $0_1 = $0_1 + 16 | 0;
     if ($5_1) {
      continue
     }
     break;
    };
    $1_1 = 0;
   }
  }
  global$0 = $3_1 + 80 | 0;
  return $1_1;
 }
 
 function $27($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0;
  $3_1 = $14($0_1, $1_1);
  if (!$3_1) {
   block : {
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
    $2_1 = $2_1 & -65536;
    while (1) {
     if ($2_1) {
      HEAP32[$3_1 + 4 >> 2] = 0;
      $4_1 = $2_1 - 16 | 0;
      HEAP32[$3_1 >> 2] = $4_1;
      $5_1 = $3_1 + $4_1 | 0;
      HEAP32[$5_1 + 4 >> 2] = $3_1;
      HEAP32[$5_1 >> 2] = 19;
      $62($3_1, $4_1);
      $3_1 = $2_1 + $3_1 | 0;
      $2_1 = 0;
      continue;
     }
     break;
    };
    $3_1 = $14($0_1, $1_1);
   }
  }
  return $3_1;
 }
 
 function $28($0_1) {
  var $1_1 = 0, $2_1 = 0.0, $3_1 = 0, $4_1 = 0.0, $5_1 = 0, $6_1 = 0.0, $7_1 = 0, $8_1 = 0.0, $9_1 = 0, $10_1 = 0, $11_1 = 0.0, $12_1 = 0, $13_1 = 0;
  $1_1 = HEAP32[9521];
  $10_1 = $1_1 + Math_imul(HEAP32[9522], 40) | 0;
  $4_1 = HEAPF64[$0_1 + 8 >> 3];
  $2_1 = HEAPF64[$0_1 + 16 >> 3];
  $11_1 = HEAPF64[4759];
  $12_1 = HEAP8[38092] & 1;
  label1 : while (1) {
   block : {
    $8_1 = $2_1;
    $6_1 = $4_1;
    while (1) {
     block1 : {
      if (($1_1 | 0) == ($10_1 | 0)) {
       break block
      }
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
       break block1
      }
      $7_1 = 1;
      if (!($4_1 == $6_1 ? $2_1 > $8_1 : $4_1 < $6_1)) {
       continue
      }
      continue label1;
     }
     break;
    };
    $7_1 = 1;
    continue;
   }
   break;
  };
  HEAPF64[$0_1 + 8 >> 3] = $6_1;
  HEAPF64[$0_1 + 16 >> 3] = $8_1;
  HEAP32[$0_1 >> 2] = $7_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
 }
 
 function $29($0_1, $1_1, $2_1, $3_1, $4_1, $5_1, $6_1) {
  var $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0;
  $8_1 = HEAP32[9522];
  $10_1 = Math_imul($8_1, 40);
  $7_1 = HEAP32[9521];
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
    $7_1 = ($7_1 + $9_1 | 0) - 40 | 0;
    $0_1 = HEAP32[$7_1 >> 2];
    HEAPF64[$7_1 + 8 >> 3] = $0_1 ? HEAPF64[$7_1 + 8 >> 3] : $3_1;
    HEAP32[$7_1 >> 2] = $0_1 ? 1 : $1_1;
    HEAP32[$7_1 + 4 >> 2] = $0_1 ? 0 : $2_1;
    $2_1 = HEAP32[$7_1 + 16 >> 2];
    $0_1 = HEAP32[$7_1 + 20 >> 2];
    if (!($2_1 | $0_1)) {
     break block1
    }
    $1_1 = !$5_1 & ($4_1 | 0) == 2;
    HEAPF64[$7_1 + 24 >> 3] = $1_1 ? HEAPF64[$7_1 + 24 >> 3] : $6_1;
    HEAP32[$7_1 + 16 >> 2] = $1_1 ? $2_1 : $4_1;
    HEAP32[$7_1 + 20 >> 2] = $1_1 ? $0_1 : $5_1;
    break block1;
   }
   if ($8_1 >>> 0 >= 16) {
    break block1
   }
   if (($8_1 | 0) == HEAP32[9520]) {
    $7_1 = global$0 - 16 | 0;
    global$0 = $7_1;
    $42($7_1 + 8 | 0, 38080, HEAP32[9520], 1, 8, 40);
    global$0 = $7_1 + 16 | 0;
    $7_1 = HEAP32[9521];
   }
   $7_1 = Math_imul($8_1, 40) + $7_1 | 0;
   HEAP32[$7_1 + 32 >> 2] = $0_1;
   HEAPF64[$7_1 + 24 >> 3] = $6_1;
   HEAP32[$7_1 + 16 >> 2] = $4_1;
   HEAP32[$7_1 + 20 >> 2] = $5_1;
   HEAPF64[$7_1 + 8 >> 3] = $3_1;
   HEAP32[$7_1 >> 2] = $1_1;
   HEAP32[$7_1 + 4 >> 2] = $2_1;
   HEAP32[9522] = $8_1 + 1;
  }
 }
 
 function $30($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = +$2_1;
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0;
  $3_1 = global$0 - 128 | 0;
  global$0 = $3_1;
  $4_1 = HEAP32[9508];
  $5_1 = HEAP32[9509];
  HEAP32[9508] = 0;
  HEAP32[9509] = 0;
  $6_1 = HEAP32[9510];
  $7_1 = HEAP32[9511];
  $0_1 = $118($0_1);
  HEAPF64[$3_1 + 16 >> 3] = $2_1;
  HEAP8[$3_1 + 15 | 0] = $1_1;
  HEAP32[$3_1 + 24 >> 2] = 0;
  HEAP32[$3_1 + 28 >> 2] = 0;
  HEAP8[$3_1 + 39 | 0] = 9;
  HEAP32[$3_1 + 52 >> 2] = $3_1 + 16;
  HEAP32[$3_1 + 48 >> 2] = $3_1 + 39;
  HEAP32[$3_1 + 44 >> 2] = $3_1 + 15;
  HEAP32[$3_1 + 40 >> 2] = $3_1 + 24;
  $34($0_1 + 16 | 0, $4_1, $5_1, $6_1, $7_1, 0, $3_1 + 40 | 0, 33148);
  if (HEAPU8[$3_1 + 15 | 0] != 6) {
   $2_1 = HEAPF64[$3_1 + 24 >> 3]
  } else {
   $1_1 = HEAPU8[$3_1 + 39 | 0];
   if (($1_1 | 0) == 9) {
    $4_1 = $3_1 + 40 | 0;
    $11($4_1, HEAP32[$0_1 + 12 >> 2], HEAPU8[$0_1 + 28 | 0], 0, 0, HEAPF64[$3_1 + 16 >> 3]);
    $1_1 = HEAPU8[$3_1 + 120 | 0];
    $87($4_1);
   }
   $2_1 = +(($1_1 & 255) >>> 0);
  }
  global$0 = $3_1 + 128 | 0;
  return +$2_1;
 }
 
 function $31($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0;
  $4_1 = global$0 - 32 | 0;
  global$0 = $4_1;
  $7_1 = 8;
  if (HEAPU8[$1_1 + 20 | 0] == 1) {
   block : {
    if (($3_1 & 255) != 4) {
     $7_1 = 33712;
     $5_1 = 11;
     break block;
    }
    $6_1 = HEAP32[$1_1 + 12 >> 2];
    $8_1 = HEAP32[$1_1 + 16 >> 2];
    if ($88($6_1, $8_1, $2_1, 1)) {
     break block
    }
    $5_1 = $88($6_1, $8_1, $2_1, 2);
    $7_1 = $5_1 ? 8 : 33712;
    $5_1 = $5_1 ? 0 : 11;
   }
  }
  $6_1 = HEAP32[$1_1 + 12 >> 2];
  $1_1 = HEAP32[$1_1 + 16 >> 2];
  $22($4_1 + 20 | 0, $6_1, $1_1, $3_1, $2_1);
  if (HEAP32[$4_1 + 20 >> 2]) {
   HEAP32[$4_1 + 16 >> 2] = HEAP32[$4_1 + 28 >> 2];
   $1_1 = HEAP32[$4_1 + 24 >> 2];
   HEAP32[$4_1 + 8 >> 2] = HEAP32[$4_1 + 20 >> 2];
   HEAP32[$4_1 + 12 >> 2] = $1_1;
  } else {
   $22($4_1 + 8 | 0, $6_1, $1_1, $3_1, 9)
  }
  if (HEAP32[$4_1 + 8 >> 2]) {
   HEAP32[$0_1 + 8 >> 2] = HEAP32[$4_1 + 16 >> 2];
   $1_1 = HEAP32[$4_1 + 12 >> 2];
   HEAP32[$0_1 >> 2] = HEAP32[$4_1 + 8 >> 2];
   HEAP32[$0_1 + 4 >> 2] = $1_1;
  } else {
   $22($0_1, $7_1, $5_1, $3_1, 9)
  }
  global$0 = $4_1 + 32 | 0;
 }
 
 function $32($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0;
  $3_1 = global$0 - 48 | 0;
  global$0 = $3_1;
  $9($0_1, $1_1, 11);
  $17($0_1, 0, $1_1);
  $6_1 = $3_1 + 40 | 0;
  $5_1 = $3_1 + 36 | 0;
  while (1) {
   block : {
    $2_1 = $129(HEAP32[9603], $0_1);
    $4_1 = HEAP32[$2_1 + 176 >> 2];
    if (!$4_1) {
     break block
    }
    $4_1 = $4_1 - 1 | 0;
    HEAP32[$2_1 + 176 >> 2] = $4_1;
    $2_1 = HEAP32[$2_1 + 172 >> 2] + ($4_1 << 4) | 0;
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
    $125($3_1 + 8 | 0, HEAP32[$3_1 + 40 >> 2] + 8 | 0);
    $2_1 = HEAP32[$3_1 + 8 >> 2];
    HEAP32[$2_1 + 56 >> 2] = HEAP32[$2_1 + 56 >> 2] - 1;
    $2_1 = HEAP32[$3_1 + 12 >> 2];
    HEAP32[$2_1 >> 2] = HEAP32[$2_1 >> 2] + 1;
    $141($6_1);
    continue;
   }
   break;
  };
  $112(38420, $0_1);
  global$0 = $3_1 + 48 | 0;
 }
 
 function $33($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $6_1 = $105($2_1, 0, $0_1, $1_1);
  $4_1 = ($6_1 & 15) << 4;
  $5_1 = $4_1 + 38120 | 0;
  $7_1 = i64toi32_i32$HIGH_BITS;
  if (($6_1 | 0) == HEAP32[$4_1 + 38120 >> 2] & ($7_1 | 0) == HEAP32[$4_1 + 38124 >> 2]) {
   $2_1 = HEAPU8[$5_1 + 8 | 0]
  } else {
   block1 : {
    if ($2_1) {
     $4_1 = 36998;
     $8_1 = 675;
    } else {
     block : {
      $2_1 = 5;
      $4_1 = 36481;
      $8_1 = 517;
      if (($1_1 | 0) != 5) {
       break block
      }
      if ($72($0_1, 5, 36466, 15)) {
       break block1
      }
     }
    }
    HEAP32[$3_1 + 12 >> 2] = $8_1;
    HEAP32[$3_1 + 8 >> 2] = $4_1;
    $2_1 = -1;
    block2 : {
     while (1) {
      if (($2_1 | 0) == 7) {
       break block2
      }
      $57($3_1, $3_1 + 8 | 0, 10);
      $2_1 = $2_1 + 1 | 0;
      if (!$72($0_1, $1_1, HEAP32[$3_1 >> 2], HEAP32[$3_1 + 4 >> 2])) {
       continue
      }
      break;
     };
     $2_1 = HEAPU8[$2_1 + 37673 | 0];
     break block1;
    }
    $2_1 = 0;
   }
   HEAP8[$5_1 + 8 | 0] = $2_1;
   HEAP32[$5_1 >> 2] = $6_1;
   HEAP32[$5_1 + 4 >> 2] = $7_1;
  }
  global$0 = $3_1 + 16 | 0;
  return $2_1;
 }
 
 function $34($0_1, $1_1, $2_1, $3_1, $4_1, $5_1, $6_1, $7_1) {
  var $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0;
  $8_1 = global$0 - 16 | 0;
  global$0 = $8_1;
  $0_1 = HEAP32[$0_1 >> 2];
  if ($0_1) {
   $125($8_1 + 8 | 0, $0_1 + 8 | 0);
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
      $34($5_1 + $12_1 | 0, $1_1, $2_1, $3_1, $4_1, $13_1, $6_1, $7_1)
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
 
 function $35() {
  var $0_1 = 0, $1_1 = 0, $2_1 = 0, $3_1 = 0;
  $2_1 = global$0 - 32 | 0;
  global$0 = $2_1;
  block1 : {
   if (!$164(27)) {
    block : {
     if (!$164(29)) {
      if (!$164(28)) {
       break block
      }
     }
     HEAP32[9619] = 31;
     HEAP32[9618] = 35824;
     $1_1 = -1;
     break block1;
    }
   }
   $98($2_1, 46956);
   if (HEAP32[$2_1 >> 2] & 1) {
    $1_1 = HEAP32[$2_1 + 4 >> 2]
   } else {
    $1_1 = HEAP32[11738];
    if (($1_1 | 0) == HEAP32[11736]) {
     $0_1 = global$0 - 16 | 0;
     global$0 = $0_1;
     $42($0_1 + 8 | 0, 46944, HEAP32[11736], 1, 4, 32);
     global$0 = $0_1 + 16 | 0;
    }
    HEAP32[HEAP32[11737] + ($1_1 << 5) >> 2] = -2147483648;
    HEAP32[11738] = $1_1 + 1;
   }
   $0_1 = $2_1 + 8 | 0;
   $36($0_1);
   $3_1 = $121($0_1);
   $0_1 = $118($1_1);
   $64($0_1);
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
 
 function $36($0_1) {
  var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0;
  $1_1 = global$0 - 16 | 0;
  global$0 = $1_1;
  $5_1 = HEAP32[9615];
  $6_1 = HEAP32[9612];
  $7_1 = HEAP32[9613];
  $8_1 = HEAPU8[38468];
  $2_1 = HEAP32[9616];
  $3_1 = $2_1 << 4;
  if ($3_1) {
   $140($1_1 + 8 | 0, 8, $3_1);
   $9_1 = $2_1;
   $4_1 = HEAP32[$1_1 + 8 >> 2];
  } else {
   $4_1 = 8
  }
  HEAP32[$0_1 + 16 >> 2] = 0;
  HEAP32[$0_1 + 12 >> 2] = $4_1;
  HEAP32[$0_1 + 8 >> 2] = $9_1;
  if ($2_1) {
   if ($3_1) {
    wasm2js_memory_copy($4_1, $5_1, $3_1)
   }
   HEAP32[$0_1 + 16 >> 2] = $2_1;
  }
  HEAP32[$0_1 >> 2] = $6_1;
  HEAP32[$0_1 + 4 >> 2] = $7_1;
  HEAP8[$0_1 + 20 | 0] = $8_1;
  global$0 = $1_1 + 16 | 0;
 }
 
 function $37($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $0_1 = $1_1 >>> 0 <= 15 ? $0_1 - 8 | 0 : HEAP32[$0_1 - 4 >> 2];
  $1_1 = HEAP32[$0_1 >> 2];
  $2_1 = $1_1 & -2;
  $3_1 = $0_1 + ($1_1 & -16) | 0;
  $1_1 = HEAP32[$3_1 >> 2];
  if (!($1_1 & 1)) {
   $56(HEAP32[$3_1 + 8 >> 2], HEAP32[$3_1 + 12 >> 2], $1_1);
   $3_1 = ($1_1 & -16) + $3_1 | 0;
   $2_1 = $1_1 + $2_1 | 0;
  }
  $1_1 = HEAP32[$0_1 + 4 >> 2];
  block : {
   if ($1_1) {
    $4_1 = HEAP32[$1_1 >> 2];
    if (!($4_1 & 1)) {
     $56(HEAP32[$1_1 + 8 >> 2], HEAP32[$1_1 + 12 >> 2], $4_1);
     $2_1 = $2_1 + $4_1 | 0;
     break block;
    }
   }
   $1_1 = $0_1;
  }
  HEAP32[$1_1 >> 2] = $2_1;
  $62($1_1, $2_1);
  HEAP32[$3_1 + 4 >> 2] = $1_1;
 }
 
 function $38($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
  var $6_1 = 0, $7_1 = 0.0, $8_1 = 0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0;
  $7_1 = HEAPF64[$1_1 + 88 >> 3];
  if ($7_1 <= $2_1) {
   $10_1 = $91($3_1, 16) / 10.0;
   $8_1 = HEAP32[$1_1 + 80 >> 2];
   $9_1 = HEAP32[$1_1 + 84 >> 2];
   $6_1 = HEAP32[$1_1 + 96 >> 2];
   $3_1 = 11;
   block1 : {
    block : {
     while (1) {
      $3_1 = $3_1 - 1 | 0;
      if (!$3_1) {
       break block
      }
      $6_1 = ($6_1 >>> 0) % 10 | 0;
      $11_1 = ($6_1 << 3) + $1_1 | 0;
      HEAP32[$11_1 >> 2] = $8_1;
      HEAP32[$11_1 + 4 >> 2] = $9_1;
      $6_1 = $6_1 + 1 | 0;
      $7_1 = $10_1 + $7_1;
      if (!($7_1 > $2_1)) {
       continue
      }
      break;
     };
     HEAP32[$1_1 + 96 >> 2] = $6_1;
     break block1;
    }
    HEAP32[$1_1 + 96 >> 2] = $6_1;
    $7_1 = $2_1 + $10_1;
   }
   HEAPF64[$1_1 + 88 >> 3] = $7_1;
  } else {
   $9_1 = HEAP32[$1_1 + 84 >> 2];
   $8_1 = HEAP32[$1_1 + 80 >> 2];
  }
  HEAP32[$1_1 + 84 >> 2] = $5_1 + $9_1;
  HEAP32[$1_1 + 80 >> 2] = $4_1 + $8_1;
  $109($0_1, $1_1);
 }
 
 function $39($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0.0, $5_1 = 0, $6_1 = 0, $7_1 = 0.0, $8_1 = 0;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $23($3_1, $2_1);
  if (!HEAP32[$3_1 + 4 >> 2] & HEAP32[$3_1 >> 2] == 1) {
   block : {
    $4_1 = HEAPF64[$3_1 + 8 >> 3];
    $5_1 = HEAP32[$2_1 + 4 >> 2];
    if ($5_1) {
     $6_1 = HEAP32[$2_1 >> 2];
     if (HEAPU8[$6_1 | 0] == 58) {
      HEAP32[$2_1 + 4 >> 2] = $5_1 - 1;
      HEAP32[$2_1 >> 2] = $6_1 + 1;
      $23($3_1, $2_1);
      if (HEAP32[$3_1 >> 2] != 1 | HEAP32[$3_1 + 4 >> 2]) {
       break block
      }
      $7_1 = HEAPF64[$3_1 + 8 >> 3];
     }
    }
    if (!($7_1 < 61.0) | (!($1_1 < 24.0) | !($4_1 < 60.0))) {
     break block
    }
    HEAPF64[$0_1 + 8 >> 3] = ($1_1 * 60.0 + $4_1) * 60.0 + $7_1;
    $8_1 = 1;
   }
  }
  HEAP32[$0_1 >> 2] = $8_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
  global$0 = $3_1 + 16 | 0;
 }
 
 function $40($0_1, $1_1, $2_1, $3_1, $4_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = +$3_1;
  $4_1 = $4_1 | 0;
  var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0.0;
  $5_1 = global$0 - 32 | 0;
  global$0 = $5_1;
  $6_1 = HEAPU8[$0_1 + 35472 | 0];
  HEAP8[$5_1 + 24 | 0] = $2_1;
  HEAPF64[$5_1 + 16 >> 3] = $3_1;
  $0_1 = HEAP32[9620];
  $2_1 = $0_1 >>> 0 > 8194;
  HEAP32[$5_1 + 12 >> 2] = $2_1 ? 0 : $0_1;
  HEAP32[$5_1 + 8 >> 2] = $2_1 ? 1 : 38484;
  $11_1 = ($4_1 | 0) != 0;
  $4_1 = 0;
  $0_1 = global$0 - 16 | 0;
  global$0 = $0_1;
  $12_1 = $1_1 >>> 0 >= 9 ? 9 : $1_1;
  if (HEAPU16[($6_1 << 1) + 34752 >> 1] >>> (($12_1 & 255) != 9 ? 2 : HEAPU8[38468]) & 1) {
   block : {
    $4_1 = 1;
    $7_1 = HEAPU8[$6_1 + 34868 | 0];
    $1_1 = $5_1 + 8 | 0;
    $8_1 = HEAPU8[$1_1 + 16 | 0];
    if (!(HEAPU16[($7_1 << 1) + ($11_1 ? 33938 : 33888) >> 1] >>> $8_1 & 1)) {
     break block
    }
    $3_1 = HEAPF64[$1_1 + 8 >> 3];
    block19 : {
     block3 : {
      switch ($8_1 | 0) {
      case 0:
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
       block17 : {
        block18 : {
         block16 : {
          switch (HEAPU8[$7_1 + 33988 | 0] - 1 | 0) {
          case 8:
           if ($3_1 != $13_1) {
            break block17
           }
           break block18;
          case 10:
           if ($3_1 != $3_1) {
            break block17
           }
           break block18;
          case 9:
           if (!($3_1 >= 100.0) | !($3_1 < 600.0)) {
            break block17
           }
           if ($1_1) {
            break block18
           }
           break block17;
          case 7:
           if (!($2_1 & $3_1 >= 1.0)) {
            break block17
           }
           break block18;
          case 6:
           if (!($2_1 & $3_1 >= 0.0)) {
            break block17
           }
           break block18;
          case 5:
           if (!($3_1 > 0.0)) {
            break block17
           }
           if ($3_1 <= 1.0) {
            break block18
           }
           break block17;
          case 4:
           if (!$108(34728, $3_1)) {
            break block17
           }
           break block18;
          case 3:
           if (!($3_1 >= 1.0)) {
            break block17
           }
           if ($3_1 < Infinity) {
            break block18
           }
           break block17;
          case 2:
           if (!($3_1 > 0.0)) {
            break block17
           }
           if ($3_1 < Infinity) {
            break block18
           }
           break block17;
          case 1:
           if (!($3_1 > 0.0)) {
            break block17
           }
           break block18;
          case 0:
           if (!($3_1 >= 0.0)) {
            break block17
           }
           if ($3_1 < Infinity) {
            break block18
           }
           break block17;
          default:
           break block16;
          };
         }
         if (!($3_1 >= 0.0)) {
          break block17
         }
        }
        HEAPF64[$0_1 + 8 >> 3] = $3_1;
        $9_1 = 1;
       }
       HEAP32[$0_1 >> 2] = $9_1;
       HEAP32[$0_1 + 4 >> 2] = 0;
       break block19;
      case 5:
       if (($6_1 | 0) == 4 & $3_1 == 0.0) {
        HEAP32[$0_1 >> 2] = 0;
        HEAP32[$0_1 + 4 >> 2] = 0;
        break block19;
       }
       if ($3_1 <= 1.0e3) {
        HEAPF64[$0_1 + 8 >> 3] = $3_1;
        $1_1 = 1;
       } else {
        $1_1 = 0
       }
       HEAP32[$0_1 >> 2] = $1_1;
       HEAP32[$0_1 + 4 >> 2] = 0;
       break block19;
      case 1:
       $2_1 = HEAP32[$1_1 + 4 >> 2];
       $1_1 = HEAP32[$1_1 >> 2];
       block22 : {
        switch ($7_1 - 9 | 0) {
        case 0:
         $92($0_1, $1_1, $2_1, 34013, 37);
         break block19;
        case 1:
         $92($0_1, $1_1, $2_1, 34050, 28);
         break block19;
        default:
         break block22;
        };
       }
       $3_1 = $66($1_1, $2_1);
       HEAP32[$0_1 >> 2] = 1;
       HEAP32[$0_1 + 4 >> 2] = 0;
       HEAPF64[$0_1 + 8 >> 3] = $3_1;
       break block19;
      default:
       break block3;
      };
     }
     HEAP32[$0_1 >> 2] = 1;
     HEAP32[$0_1 + 4 >> 2] = 0;
     HEAPF64[$0_1 + 8 >> 3] = ($8_1 | 0) == 2 ? 1.0 : 0.0;
    }
    if (!HEAP32[$0_1 >> 2]) {
     $4_1 = 2;
     break block;
    }
    $4_1 = 3;
    if ($6_1 >>> 0 > 35) {
     break block
    }
    $3_1 = HEAPF64[$0_1 + 8 >> 3];
    $9_1 = HEAP32[9612];
    $2_1 = HEAP32[9613];
    $1_1 = $6_1 & 31;
    if (($6_1 & 63) >>> 0 >= 32) {
     $7_1 = 1 << $1_1;
     $10_1 = 0;
    } else {
     $10_1 = 1 << $1_1;
     $7_1 = $10_1 - 1 & 1 >>> 32 - $1_1;
    }
    HEAP32[9612] = $10_1 | $9_1;
    HEAP32[9613] = $2_1 | $7_1;
    $2_1 = HEAP32[9616];
    if (($2_1 | 0) == HEAP32[9614]) {
     $1_1 = global$0 - 16 | 0;
     global$0 = $1_1;
     $42($1_1 + 8 | 0, 38456, HEAP32[9614], 1, 8, 16);
     global$0 = $1_1 + 16 | 0;
    }
    $1_1 = HEAP32[9615] + ($2_1 << 4) | 0;
    HEAP8[$1_1 + 11 | 0] = $11_1;
    HEAP8[$1_1 + 10 | 0] = $12_1;
    HEAP8[$1_1 + 9 | 0] = $8_1;
    HEAP8[$1_1 + 8 | 0] = $6_1;
    HEAPF64[$1_1 >> 3] = $3_1;
    HEAP32[9616] = $2_1 + 1;
   }
  }
  global$0 = $0_1 + 16 | 0;
  HEAP32[9620] = 0;
  $2_1 = -1;
  $0_1 = $4_1 & 255;
  if (($0_1 | 0) != 3) {
   $68($5_1, 34078, 645, HEAPU8[$6_1 + 34868 | 0]);
   $1_1 = HEAP32[$5_1 + 4 >> 2];
   HEAP32[9618] = HEAP32[$5_1 >> 2];
   HEAP32[9619] = $1_1;
   $2_1 = $0_1;
  }
  global$0 = $5_1 + 32 | 0;
  return $2_1 | 0;
 }
 
 function $41($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $3_1 = HEAP32[9508];
  HEAP32[9508] = 0;
  HEAP32[9509] = 0;
  $4_1 = HEAP32[9511];
  $5_1 = HEAP32[9510];
  $125($2_1 + 8 | 0, (address = $6($118($0_1), $3_1 ? $5_1 : 0, $3_1 ? $4_1 : 0, $1_1) >> 2, HEAP32[address]) + 8 | 0);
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
 
 function $42($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
  var $6_1 = 0, $7_1 = 0;
  $6_1 = global$0 - 16 | 0;
  global$0 = $6_1;
  $2_1 = $2_1 + $3_1 | 0;
  if ($3_1 >>> 0 <= $2_1 >>> 0) {
   $7_1 = HEAP32[$1_1 >> 2];
   $3_1 = $7_1 << 1;
   $3_1 = $2_1 >>> 0 > $3_1 >>> 0 ? $2_1 : $3_1;
   $2_1 = ($5_1 | 0) == 1 ? 8 : 4;
   $3_1 = $2_1 >>> 0 < $3_1 >>> 0 ? $3_1 : $2_1;
   $24($6_1 + 4 | 0, $7_1, HEAP32[$1_1 + 4 >> 2], $3_1, $4_1, $5_1);
   if (HEAP32[$6_1 + 4 >> 2] == 1) {
    $2_1 = HEAP32[$6_1 + 12 >> 2];
    $7_1 = HEAP32[$6_1 + 8 >> 2];
   } else {
    $2_1 = HEAP32[$6_1 + 8 >> 2];
    HEAP32[$1_1 >> 2] = $3_1;
    HEAP32[$1_1 + 4 >> 2] = $2_1;
    $7_1 = -2147483647;
   }
  }
  HEAP32[$0_1 + 4 >> 2] = $2_1;
  HEAP32[$0_1 >> 2] = $7_1;
  global$0 = $6_1 + 16 | 0;
 }
 
 function $43($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0.0, $5_1 = 0;
  $3_1 = global$0 - 48 | 0;
  global$0 = $3_1;
  HEAP32[$3_1 + 28 >> 2] = $2_1;
  HEAP32[$3_1 + 24 >> 2] = $1_1;
  $57($3_1 + 16 | 0, $3_1 + 24 | 0, 44);
  $79($3_1 + 32 | 0, HEAP32[$3_1 + 16 >> 2], HEAP32[$3_1 + 20 >> 2]);
  if (!HEAP32[$3_1 + 36 >> 2] & HEAP32[$3_1 + 32 >> 2] == 1) {
   block : {
    $4_1 = HEAPF64[$3_1 + 40 >> 3];
    while (1) {
     if (HEAP32[$3_1 + 28 >> 2]) {
      $57($3_1 + 8 | 0, $3_1 + 24 | 0, 44);
      $79($3_1 + 32 | 0, HEAP32[$3_1 + 8 >> 2], HEAP32[$3_1 + 12 >> 2]);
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
  }
  HEAP32[$0_1 >> 2] = $5_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
  global$0 = $3_1 + 48 | 0;
 }
 
 function $44($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0;
  $3_1 = $1_1 + $2_1 | 0;
  block : {
   while (1) {
    if ($2_1) {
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
   $2_1 = 0;
   $1_1 = $3_1;
  }
  block1 : {
   while (1) {
    if ($2_1) {
     $3_1 = HEAPU8[($1_1 + $2_1 | 0) - 1 | 0] - 9 | 0;
     if ($3_1 >>> 0 > 23 | !(1 << $3_1 & 8388635)) {
      break block1
     }
     $2_1 = $2_1 - 1 | 0;
     continue;
    }
    break;
   };
   $2_1 = 0;
  }
  HEAP32[$0_1 + 4 >> 2] = $2_1;
  HEAP32[$0_1 >> 2] = $1_1;
 }
 
 function $45($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = +$2_1;
  var $3_1 = 0, $4_1 = 0;
  $0_1 = $129(HEAP32[9603], $0_1);
  HEAP8[$0_1 + 50 | 0] = 0;
  HEAP16[$0_1 + 48 >> 1] = 0;
  $3_1 = ($1_1 | 0) == 25;
  HEAP8[$0_1 + 47 | 0] = $3_1;
  HEAP8[$0_1 + 46 | 0] = 0;
  HEAP16[$0_1 + 44 >> 1] = 1;
  HEAP32[$0_1 + 40 >> 2] = 0;
  HEAP32[$0_1 + 16 >> 2] = 0;
  HEAP32[$0_1 + 20 >> 2] = 0;
  HEAPF64[$0_1 + 8 >> 3] = $2_1;
  $4_1 = $2_1 >= 0.0;
  HEAP32[$0_1 >> 2] = $4_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
  $1_1 = $3_1 ? 1 : $1_1 >>> 0 >= 9 ? 9 : $1_1;
  HEAP8[$0_1 + 51 | 0] = $1_1;
  if (!$4_1 | ($1_1 & 255) >>> 0 >= 6) {
   $2_1 = 0.0
  } else {
   $2_1 = $146($2_1, $91(HEAP32[$0_1 + 128 >> 2] + 8 | 0, 10))
  }
  return +$2_1;
 }
 
 function $46($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  $1_1 = $129($0_1, $1_1);
  $125($4_1 + 8 | 0, (address = $136(HEAP32[$1_1 + 172 >> 2], $2_1) + 8 >> 2, HEAP32[address]) + 8 | 0);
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
 
 function $47($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = +$2_1;
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
  $3_1 = global$0 - 32 | 0;
  global$0 = $3_1;
  $5_1 = HEAP32[9508];
  $6_1 = HEAP32[9509];
  HEAP32[9508] = 0;
  HEAP32[9509] = 0;
  $7_1 = HEAP32[9510];
  $8_1 = HEAP32[9511];
  $4_1 = $118($0_1);
  HEAPF64[$3_1 + 16 >> 3] = $2_1;
  $0_1 = ($1_1 | 0) != 0;
  HEAP8[$3_1 + 15 | 0] = $0_1;
  if (!$6_1 & ($5_1 | 0) == 1) {
   (wasm2js_i32$0 = $3_1, wasm2js_i32$1 = $127($4_1, $7_1, $8_1, $2_1)), HEAP32[wasm2js_i32$0 + 24 >> 2] = wasm2js_i32$1;
   $141($3_1 + 24 | 0);
  } else {
   HEAP8[$4_1 + 28 | 0] = $0_1
  }
  HEAP32[$3_1 + 28 >> 2] = $3_1 + 16;
  HEAP32[$3_1 + 24 >> 2] = $3_1 + 15;
  $34($4_1 + 16 | 0, $5_1, $6_1, $7_1, $8_1, 0, $3_1 + 24 | 0, 33168);
  global$0 = $3_1 + 32 | 0;
 }
 
 function $48($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $0_1 = $129(HEAP32[9603], $0_1);
  block6 : {
   switch (($1_1 >>> 0 >= 6 ? 6 : $1_1) - 1 | 0) {
   case 3:
    return +(HEAPU8[$0_1 + 44 | 0] ? +(((HEAPU8[$0_1 + 45 | 0] ^ -1) & 1) >>> 0) : 0.0);
   case 4:
    return +HEAPU8[$0_1 + 48 | 0];
   case 2:
    return +(HEAP32[$0_1 >> 2] ? HEAPF64[$0_1 + 8 >> 3] : -1.0);
   case 1:
    $0_1 = HEAP32[$0_1 + 40 >> 2];
    return +(($0_1 ? $0_1 : -1) | 0);
   case 0:
    $0_1 = HEAPU8[$0_1 + 51 | 0];
    return +(($0_1 | 0) == 9 ? -1.0 : +($0_1 >>> 0));
   case 5:
    wasm2js_trap();
   default:
    break block6;
   };
  }
  return +HEAPF64[5867];
 }
 
 function $49($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  $2_1 = $2_1 | 0;
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $4_1 = HEAP32[9508];
  HEAP32[9508] = 0;
  HEAP32[9509] = 0;
  $5_1 = HEAP32[9511];
  $6_1 = HEAP32[9510];
  $125($3_1 + 8 | 0, (address = $6($118($0_1), $4_1 ? $6_1 : 0, $4_1 ? $5_1 : 0, $1_1) >> 2, HEAP32[address]) + 8 | 0);
  $4_1 = HEAP32[$3_1 + 12 >> 2];
  $0_1 = HEAP32[$3_1 + 8 >> 2];
  $2_1 = FUNCTION_TABLE[HEAP32[HEAP32[$0_1 + 52 >> 2] + 32 >> 2]](HEAP32[$0_1 + 48 >> 2], HEAP32[$0_1 + 64 >> 2] + 8 | 0, $1_1, $2_1) | 0;
  HEAP32[$0_1 + 56 >> 2] = HEAP32[$0_1 + 56 >> 2] - $2_1;
  HEAP32[$0_1 + 60 >> 2] = HEAP32[$0_1 + 60 >> 2] - $2_1;
  HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
  global$0 = $3_1 + 16 | 0;
  return $2_1 | 0;
 }
 
 function $50($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0.0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  $31($4_1 + 4 | 0, $1_1, $2_1, $3_1);
  $1_1 = HEAP32[$4_1 + 4 >> 2];
  block2 : {
   block4 : {
    if ($1_1) {
     $3_1 = 3;
     block1 : {
      switch (HEAPU8[$1_1 + 9 | 0] - 1 | 0) {
      case 4:
       $1_1 = HEAP32[$4_1 + 8 >> 2];
       HEAP32[$0_1 + 8 >> 2] = HEAP32[$4_1 + 12 >> 2];
       HEAP32[$0_1 + 4 >> 2] = $1_1;
       $3_1 = 2;
       break block4;
      case 0:
       $5_1 = HEAPF64[$1_1 >> 3];
       if ($5_1 < 4294967295.0 & $5_1 >= 0.0) {
        $1_1 = ~~$5_1 >>> 0
       } else {
        $1_1 = 0
       }
       HEAP32[$0_1 + 4 >> 2] = $1_1;
       $3_1 = 0;
       break block2;
      case 3:
       break block2;
      default:
       break block1;
      };
     }
     HEAPF64[$0_1 + 8 >> 3] = HEAPF64[$1_1 >> 3];
     $3_1 = 1;
     break block2;
    } else {
     HEAP32[$0_1 + 4 >> 2] = 0
    }
    $3_1 = 0;
   }
  }
  HEAP32[$0_1 >> 2] = $3_1;
  global$0 = $4_1 + 16 | 0;
 }
 
 function $51($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  block : {
   if (HEAPU8[$1_1 + 40 | 0] != 1) {
    if (HEAP32[$1_1 + 48 >> 2] != 1) {
     break block
    }
    HEAP32[$0_1 + 80 >> 2] = 0;
    HEAP32[$0_1 + 84 >> 2] = 0;
    HEAP8[$0_1 + 152 | 0] = 0;
    HEAP32[$0_1 >> 2] = 0;
    HEAP32[$0_1 + 4 >> 2] = 0;
   } else {
    if (!HEAPU8[$0_1 + 152 | 0]) {
     break block
    }
    if (HEAPU8[$0_1 + 153 | 0]) {
     $78($0_1, HEAPF64[$1_1 >> 3], HEAP32[$1_1 + 56 >> 2])
    }
    $2_1 = HEAPF64[$0_1 + 120 >> 3];
    if ($2_1 >= 1.0) {
     HEAPF64[$0_1 + 120 >> 3] = $2_1 + -1.0
    } else {
     $2_1 = HEAPF64[$1_1 >> 3];
     (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = 1.0e3 / HEAPF64[$0_1 + 96 >> 3] + $146($145(HEAPF64[$0_1 + 112 >> 3], $2_1 + -5.0), $2_1)), HEAPF64[wasm2js_i32$0 + 112 >> 3] = wasm2js_f64$0;
    }
   }
  }
  return 0;
 }
 
 function $52($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0.0, $4_1 = 0;
  $3_1 = 1.0;
  block2 : {
   block4 : {
    block : {
     block1 : {
      block3 : {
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
      $4_1 = HEAP32[$0_1 + 8 >> 2];
      $2_1 = HEAPU8[$4_1 | 0];
      $1_1 = $55($1_1, HEAPF64[HEAP32[$0_1 + 12 >> 2] >> 3]) & 255;
      HEAP8[$4_1 | 0] = ($2_1 | 0) == 9 ? $1_1 : $1_1 >>> 0 > $2_1 >>> 0 ? $1_1 : $2_1;
      $3_1 = 0.0;
      break block2;
     }
     $3_1 = +HEAPU32[$1_1 + 60 >> 2];
     break block2;
    }
    $3_1 = +HEAPU32[$1_1 + 76 >> 2];
    break block2;
   }
   $3_1 = HEAPF64[(($2_1 << 3) + $1_1 | 0) + 24 >> 3];
  }
  $0_1 = HEAP32[$0_1 >> 2];
  HEAPF64[$0_1 >> 3] = $3_1 + HEAPF64[$0_1 >> 3];
 }
 
 function $53($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $0_1 = $129(HEAP32[9603], $0_1);
  HEAP8[$0_1 + 180 | 0] = 1;
  $4_1 = HEAP32[$0_1 + 176 >> 2] << 4;
  $0_1 = HEAP32[$0_1 + 172 >> 2];
  while (1) {
   if ($4_1) {
    HEAP32[$0_1 + 12 >> 2] = $1_1;
    $125($2_1 + 8 | 0, HEAP32[$0_1 + 8 >> 2] + 8 | 0);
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
 
 function $54($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = +$2_1;
  $3_1 = $3_1 | 0;
  var $4_1 = 0, $5_1 = 0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  $109($4_1, $0_1 + 24 | 0);
  if (HEAPF64[$4_1 + 8 >> 3] != 0.0) {
   $1_1 = !(HEAPF64[$4_1 >> 3] >= $91($1_1, 18)) | HEAP32[$0_1 + 128 >> 2] != ($3_1 | 0)
  } else {
   $1_1 = HEAP32[$0_1 + 128 >> 2] != ($3_1 | 0)
  }
  block : {
   if ($1_1) {
    break block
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
 
 function $55($0_1, $1_1) {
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
  (wasm2js_i32$0 = $2_1, wasm2js_i32$1 = $159(0, 0, 0)), HEAP32[wasm2js_i32$0 + 32 >> 2] = wasm2js_i32$1;
  HEAP32[$2_1 + 36 >> 2] = i64toi32_i32$HIGH_BITS;
  HEAPF64[$2_1 + 24 >> 3] = $1_1;
  $0_1 = FUNCTION_TABLE[HEAP32[$4_1 + 40 >> 2]]($3_1, $2_1) | 0;
  global$0 = $2_1 - -64 | 0;
  return $0_1;
 }
 
 function $56($0_1, $1_1, $2_1) {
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
  HEAP32[($1_1 << 7 | $2_1 << 2) + 46992 >> 2] = $0_1;
  if (!$0_1) {
   block : {
    $3_1 = $1_1 << 2;
    $0_1 = HEAP32[$3_1 + 51088 >> 2] & __wasm_rotl_i32($2_1);
    HEAP32[$3_1 + 51088 >> 2] = $0_1;
    if ($0_1) {
     break block
    }
    (wasm2js_i32$0 = 51216, wasm2js_i32$1 = HEAP32[12804] & __wasm_rotl_i32($1_1)), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
   }
  }
 }
 
 function $57($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0;
  $4_1 = HEAP32[$1_1 + 4 >> 2];
  $5_1 = $4_1 - 1 | 0;
  $6_1 = HEAP32[$1_1 >> 2];
  $7_1 = $2_1 & 255;
  block : {
   while (1) {
    if (($5_1 | 0) != -1) {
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
   $3_1 = $4_1;
  }
  HEAP32[$0_1 >> 2] = $6_1;
  HEAP32[$0_1 + 4 >> 2] = $3_1 >>> 0 < $4_1 >>> 0 ? $3_1 : $4_1;
 }
 
 function $58($0_1, $1_1, $2_1, $3_1, $4_1) {
  var $5_1 = 0, $6_1 = 0;
  $5_1 = global$0 - 16 | 0;
  global$0 = $5_1;
  HEAP32[$5_1 + 12 >> 2] = $2_1;
  HEAP32[$5_1 + 8 >> 2] = $1_1;
  $1_1 = 1;
  $2_1 = 0;
  block : {
   while (1) {
    if (!$1_1) {
     break block
    }
    $57($5_1, $5_1 + 8 | 0, 124);
    if (!$139(HEAP32[$5_1 >> 2], HEAP32[$5_1 + 4 >> 2], $3_1, $4_1)) {
     $2_1 = $2_1 + 1 | 0;
     $1_1 = HEAP32[$5_1 + 12 >> 2];
     continue;
    }
    break;
   };
   $6_1 = 1;
  }
  HEAP32[$0_1 + 4 >> 2] = $2_1;
  HEAP32[$0_1 >> 2] = $6_1;
  global$0 = $5_1 + 16 | 0;
 }
 
 function $59($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0.0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  $22($4_1 + 4 | 0, $0_1, $1_1, $2_1, 9);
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
 
 function $60($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = +$2_1;
  var $3_1 = 0;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $0_1 = $129(HEAP32[9603], $0_1);
  block : {
   if (HEAPU32[$0_1 + 176 >> 2] > $1_1 >>> 0) {
    $125($3_1 + 8 | 0, HEAP32[(HEAP32[$0_1 + 172 >> 2] + ($1_1 << 4) | 0) + 8 >> 2] + 8 | 0);
    $0_1 = HEAP32[$3_1 + 12 >> 2];
    $1_1 = $122(HEAP32[$3_1 + 8 >> 2], $2_1);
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
 
 function $61($0_1, $1_1, $2_1, $3_1, $4_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  $2_1 = $2_1 | 0;
  $3_1 = +$3_1;
  $4_1 = +$4_1;
  var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0;
  $5_1 = global$0 - 16 | 0;
  global$0 = $5_1;
  $8_1 = HEAP32[(($0_1 & 63) << 2) + 46680 >> 2] + 8 | 0;
  wasm2js_scratch_store_f64(+$1_1);
  $0_1 = wasm2js_scratch_load_i32(1) | 0;
  $6_1 = $130($8_1, wasm2js_scratch_load_i32(0) | 0, $0_1, 0);
  $7_1 = i64toi32_i32$HIGH_BITS;
  $0_1 = __wasm_i64_mul($2_1, 0, 2135587861, -1640531527);
  $6_1 = $6_1 + $0_1 | 0;
  $7_1 = i64toi32_i32$HIGH_BITS + $7_1 | 0;
  HEAP32[$5_1 + 8 >> 2] = $6_1;
  HEAP32[$5_1 + 12 >> 2] = $0_1 >>> 0 > $6_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
  $1_1 = -1.0;
  if ($91($8_1, 0) > +($2_1 >>> 0)) {
   $1_1 = $13($8_1, 9, $2_1, $3_1, $4_1, $5_1 + 8 | 0)
  }
  global$0 = $5_1 + 16 | 0;
  return +$1_1;
 }
 
 function $62($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $2_1 = Math_clz32($1_1);
  $3_1 = 27 - $2_1 | 0;
  $2_1 = __wasm_rotr_i32($1_1, 26 - $2_1 | 0) & 31;
  $4_1 = $3_1 << 7 | $2_1 << 2;
  $1_1 = HEAP32[$4_1 + 46992 >> 2];
  HEAP32[$4_1 + 46992 >> 2] = $0_1;
  HEAP32[$0_1 + 12 >> 2] = 0;
  HEAP32[$0_1 + 8 >> 2] = $1_1;
  if ($1_1) {
   HEAP32[$1_1 + 12 >> 2] = $0_1
  }
  HEAP32[12804] = HEAP32[12804] | 1 << $3_1;
  $0_1 = $3_1 << 2;
  HEAP32[$0_1 + 51088 >> 2] = HEAP32[$0_1 + 51088 >> 2] | 1 << $2_1;
 }
 
 function $63($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0, $2_1 = 0, $3_1 = 0.0;
  $1_1 = global$0 - 16 | 0;
  global$0 = $1_1;
  $0_1 = $129(HEAP32[9603], $0_1);
  if (HEAP32[$0_1 + 176 >> 2]) {
   $125($1_1 + 8 | 0, HEAP32[HEAP32[$0_1 + 172 >> 2] + 8 >> 2] + 8 | 0);
   $0_1 = HEAP32[$1_1 + 12 >> 2];
   $2_1 = HEAP32[$1_1 + 8 >> 2];
   $3_1 = +FUNCTION_TABLE[HEAP32[HEAP32[$2_1 + 52 >> 2] + 52 >> 2]](HEAP32[$2_1 + 48 >> 2], HEAP32[$2_1 + 64 >> 2] + 8 | 0);
   HEAP32[$0_1 >> 2] = HEAP32[$0_1 >> 2] + 1;
  } else {
   $3_1 = Infinity
  }
  global$0 = $1_1 + 16 | 0;
  return +$3_1;
 }
 
 function $64($0_1) {
  var $1_1 = 0, $2_1 = 0;
  if (HEAP32[$0_1 >> 2] != -2147483648) {
   $142(HEAP32[$0_1 + 12 >> 2]);
   $152($0_1 + 16 | 0);
   $152($0_1 + 20 | 0);
   $1_1 = HEAP32[$0_1 + 4 >> 2] + 20 | 0;
   $2_1 = HEAP32[$0_1 + 8 >> 2];
   while (1) {
    if ($2_1) {
     $162(HEAP32[$1_1 - 4 >> 2], HEAP32[$1_1 >> 2]);
     $2_1 = $2_1 - 1 | 0;
     $1_1 = $1_1 + 32 | 0;
     continue;
    }
    break;
   };
   $74(HEAP32[$0_1 >> 2], HEAP32[$0_1 + 4 >> 2], 8, 32);
  }
 }
 
 function $65($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = $3_1 | 0;
  var $4_1 = 0.0, $5_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  if (!HEAP32[$2_1 + 4 >> 2] & HEAP32[$2_1 >> 2] == 1) {
   (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $145(HEAPF64[$0_1 + 16 >> 3], HEAPF64[$2_1 + 8 >> 3] + HEAPF64[$1_1 >> 3])), HEAPF64[wasm2js_i32$0 + 16 >> 3] = wasm2js_f64$0
  }
  if (!HEAP32[$2_1 + 20 >> 2] & HEAP32[$2_1 + 16 >> 2] == 1) {
   HEAPF64[$0_1 + 48 >> 3] = HEAPF64[$2_1 + 40 >> 3];
   $4_1 = HEAPF64[$2_1 + 24 >> 3];
   (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $145(HEAPF64[$0_1 + 40 >> 3], $4_1)), HEAPF64[wasm2js_i32$0 + 40 >> 3] = wasm2js_f64$0;
   $5_1 = HEAPF64[$1_1 >> 3];
   HEAPF64[$0_1 + 32 >> 3] = HEAPF64[$2_1 + 32 >> 3] + $5_1;
   HEAPF64[$0_1 + 24 >> 3] = $4_1 - +HEAPU32[$1_1 + 52 >> 2];
   $93($0_1, $5_1);
  }
 }
 
 function $66($0_1, $1_1) {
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
 
 function $67($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0.0, $4_1 = 0;
  $2_1 = 1;
  if ($80($1_1, 34, 9)) {
   $2_1 = $80($1_1, 35, 9)
  }
  $3_1 = $91($1_1, 35);
  if ($2_1) {
   $4_1 = HEAP32[$0_1 + 116 >> 2];
   $3_1 = $3_1 * +($4_1 - 1 | 0);
   if ($3_1 < 4294967295.0 & $3_1 >= 0.0) {
    $2_1 = ~~$3_1 >>> 0
   } else {
    $2_1 = 0
   }
   if (!($2_1 >>> 0 >= $4_1 >>> 0 | $4_1 >>> 0 <= 19)) {
    return +HEAPF64[HEAP32[$0_1 + 112 >> 2] + ($2_1 << 4) >> 3]
   }
  }
  return +$91($1_1, 34);
 }
 
 function $68($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0;
  $4_1 = global$0 - 32 | 0;
  global$0 = $4_1;
  HEAP32[$4_1 + 28 >> 2] = $2_1;
  HEAP32[$4_1 + 24 >> 2] = $1_1;
  while (1) {
   if ($3_1) {
    $57($4_1 + 16 | 0, $4_1 + 24 | 0, 124);
    $3_1 = $3_1 - 1 | 0;
    continue;
   }
   break;
  };
  $57($4_1 + 8 | 0, $4_1 + 24 | 0, 124);
  $1_1 = HEAP32[$4_1 + 12 >> 2];
  HEAP32[$0_1 >> 2] = HEAP32[$4_1 + 8 >> 2];
  HEAP32[$0_1 + 4 >> 2] = $1_1;
  global$0 = $4_1 + 32 | 0;
 }
 
 function $69($0_1, $1_1) {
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
  $3_1 = $129(HEAP32[9603], $0_1);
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
  $9($0_1, $1_1, 9);
  global$0 = $2_1 + 32 | 0;
 }
 
 function $70($0_1, $1_1) {
  var $2_1 = 0;
  $2_1 = global$0 - 32 | 0;
  global$0 = $2_1;
  block2 : {
   block1 : {
    switch (HEAP32[$0_1 >> 2] - 1 | 0) {
    case 0:
     if (!(HEAPF64[$0_1 + 8 >> 3] <= $1_1)) {
      break block2
     }
     HEAPF64[$2_1 + 24 >> 3] = $1_1;
     HEAP32[$2_1 + 16 >> 2] = 0;
     HEAP32[$2_1 + 8 >> 2] = 2;
     HEAP32[$2_1 + 12 >> 2] = 0;
     $84($0_1, $2_1 + 8 | 0, HEAP32[$0_1 + 136 >> 2]);
     break block2;
    case 1:
     break block1;
    default:
     break block2;
    };
   }
   if (!(HEAPF64[$0_1 + 16 >> 3] <= $1_1)) {
    break block2
   }
   HEAP32[$0_1 + 4 >> 2] = HEAP32[$0_1 + 8 >> 2];
  }
  global$0 = $2_1 + 32 | 0;
 }
 
 function $71() {
  var $0_1 = 0, $1_1 = 0, $2_1 = 0;
  $0_1 = -1;
  $1_1 = HEAP32[9620];
  if ($1_1 - 8195 >>> 0 >= 4294959102) {
   $0_1 = $1_1 >>> 0 > 8194 ? 1 : 38484;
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
  }
  HEAP32[9620] = 0;
  return $0_1 | 0;
 }
 
 function $72($0_1, $1_1, $2_1, $3_1) {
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
    $57($4_1 + 16 | 0, $4_1 + 24 | 0, 124);
    $25($4_1 + 8 | 0, $0_1, $1_1, HEAP32[$4_1 + 16 >> 2], HEAP32[$4_1 + 20 >> 2]);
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
 
 function $73($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  var $2_1 = 0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $0_1 = $129(HEAP32[9603], $0_1);
  if (HEAPF64[$0_1 + 96 >> 3] + $91(HEAP32[$0_1 + 128 >> 2] + 8 | 0, 7) < $1_1) {
   HEAP8[$2_1 + 1 | 0] = 4;
   $0_1 = 4;
  } else {
   $0_1 = 0
  }
  HEAP8[$2_1 | 0] = $0_1;
  $0_1 = $82($2_1, $1_1);
  global$0 = $2_1 + 16 | 0;
  return $0_1 | 0;
 }
 
 function $74($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  if ($0_1) {
   HEAP32[$4_1 + 12 >> 2] = $2_1;
   $2_1 = $4_1 + 8 | 0;
   $0_1 = Math_imul($0_1, $3_1);
  } else {
   $2_1 = $4_1 + 12 | 0;
   $0_1 = 0;
  }
  HEAP32[$2_1 >> 2] = $0_1;
  $0_1 = HEAP32[$4_1 + 12 >> 2];
  if (HEAP32[$4_1 + 8 >> 2] ? $0_1 : 0) {
   $37($1_1, $0_1)
  }
  global$0 = $4_1 + 16 | 0;
 }
 
 function $75($0_1, $1_1) {
  var $2_1 = 0.0, $3_1 = 0.0;
  if (HEAPU8[$0_1 + 56 | 0]) {
   $2_1 = HEAPF64[$0_1 + 48 >> 3] + +($1_1 >>> 0);
   $3_1 = $146(HEAPF64[$0_1 + 40 >> 3] / HEAPF64[$0_1 + 32 >> 3], .72);
   $2_1 = $145($2_1 - $3_1 + -.12, 0.0);
   HEAPF64[$0_1 + 48 >> 3] = $2_1;
   $0_1 = $3_1 * 20.0 + 4.0 < $2_1;
  } else {
   HEAPF64[$0_1 + 32 >> 3] = HEAPF64[$0_1 + 32 >> 3] + 1.0;
   HEAPF64[$0_1 + 40 >> 3] = HEAPF64[$0_1 + 40 >> 3] + +($1_1 >>> 0);
   $0_1 = 0;
  }
  return $0_1;
 }
 
 function $76($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0, $2_1 = 0, $3_1 = 0;
  $1_1 = HEAP32[9620];
  if ($1_1 >>> 0 <= 8193) {
   $3_1 = $0_1 >>> 0 >= 128 ? -128 : 0;
   while (1) {
    block : {
     $2_1 = $1_1;
     HEAP8[$2_1 + 38484 | 0] = $0_1 | $3_1;
     $1_1 = $2_1 + 1 | 0;
     if ($2_1 >>> 0 > 8192) {
      break block
     }
     $0_1 = $0_1 >>> 7 | 0;
     if ($0_1) {
      continue
     }
    }
    break;
   };
   HEAP32[9620] = $1_1;
   $0_1 = $2_1 >>> 0 < 8191;
  } else {
   $0_1 = 0
  }
  return $0_1 | 0;
 }
 
 function $77($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0.0, $5_1 = 0.0, $6_1 = 0.0, $7_1 = 0.0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $3_1 = $0_1;
  $0_1 = HEAP32[$1_1 + 60 >> 2];
  $38($2_1, $3_1, HEAPF64[$1_1 >> 3], $0_1, 0, 0);
  $4_1 = HEAPF64[$2_1 + 8 >> 3];
  $5_1 = HEAPF64[$2_1 >> 3];
  $6_1 = $91($0_1, 25);
  $7_1 = $91($0_1, 26);
  global$0 = $2_1 + 16 | 0;
  return ($4_1 + 1.0 <= $7_1 + $5_1 * $6_1 ? 4 : 5) | 0;
 }
 
 function $78($0_1, $1_1, $2_1) {
  var wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  if ($2_1) {
   block : {
    if (HEAPU8[$0_1 + 154 | 0]) {
     HEAPF64[$0_1 + 96 >> 3] = HEAPF64[$0_1 + 96 >> 3] + (($1_1 - HEAPF64[$0_1 + 104 >> 3]) / 700.0 + 1.0) * .06;
     return;
    }
    $1_1 = HEAPF64[$0_1 + 96 >> 3] + .5;
    HEAPF64[$0_1 + 96 >> 3] = $1_1;
    if (HEAP32[$0_1 >> 2] | HEAP32[$0_1 + 4 >> 2]) {
     break block
    }
    (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $145($1_1, +($2_1 >>> 0) / 15.0)), HEAPF64[wasm2js_i32$0 + 96 >> 3] = wasm2js_f64$0;
   }
  }
 }
 
 function $79($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0;
  $3_1 = global$0 - 32 | 0;
  global$0 = $3_1;
  $44($3_1, $1_1, $2_1);
  $1_1 = HEAP32[$3_1 + 4 >> 2];
  HEAP32[$3_1 + 8 >> 2] = HEAP32[$3_1 >> 2];
  HEAP32[$3_1 + 12 >> 2] = $1_1;
  $23($3_1 + 16 | 0, $3_1 + 8 | 0);
  if (!(HEAP32[$3_1 + 16 >> 2] ? HEAP32[$3_1 + 12 >> 2] : 1)) {
   HEAPF64[$0_1 + 8 >> 3] = HEAPF64[$3_1 + 24 >> 3];
   $4_1 = 1;
  }
  HEAP32[$0_1 >> 2] = $4_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
  global$0 = $3_1 + 32 | 0;
 }
 
 function $80($0_1, $1_1, $2_1) {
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
   $22($4_1 + 4 | 0, HEAP32[$0_1 + 12 >> 2], HEAP32[$0_1 + 16 >> 2], $1_1, $2_1);
   $0_1 = HEAP32[$4_1 + 4 >> 2] != 0;
  } else {
   $0_1 = 0
  }
  global$0 = $4_1 + 16 | 0;
  return $0_1;
 }
 
 function $81($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  var $3_1 = 0.0, $4_1 = 0;
  if (HEAPU8[$1_1 + 152 | 0] == 1) {
   block : {
    if (!(HEAPF64[$1_1 + 120 >> 3] < 1.0) | (HEAPU8[$2_1 + 40 | 0] != 1 | HEAPU32[$2_1 + 48 >> 2] < 2)) {
     break block
    }
    $3_1 = HEAPF64[$1_1 + 112 >> 3];
    if (!($3_1 > HEAPF64[$2_1 >> 3])) {
     break block
    }
    HEAPF64[$0_1 + 8 >> 3] = $3_1;
    $4_1 = 1;
   }
  }
  HEAP8[$0_1 | 0] = $4_1;
 }
 
 function $82($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0.0;
  block4 : {
   block : {
    block1 : {
     block2 : {
      block3 : {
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
      $3_1 = +HEAPU8[$0_1 + 1 | 0];
      $2_1 = 3;
      break block4;
     }
     $3_1 = +HEAPU32[$0_1 + 4 >> 2];
     $2_1 = 2;
     break block4;
    }
    $3_1 = HEAPF64[$0_1 + 8 >> 3];
    $2_1 = 1;
    break block4;
   }
   $3_1 = HEAPF64[$0_1 + 8 >> 3] - $1_1;
   $2_1 = 1;
  }
  HEAPF64[5867] = $3_1;
  return $2_1;
 }
 
 function $83($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  var $3_1 = 0.0, $4_1 = 0;
  $3_1 = HEAPF64[$2_1 >> 3];
  $70($1_1, $3_1);
  block2 : {
   block3 : {
    block : {
     switch (HEAP32[$1_1 >> 2] - 1 | 0) {
     case 1:
      $1_1 = HEAP32[$1_1 + 4 >> 2];
      if (!($91(HEAP32[$2_1 + 60 >> 2], 23) <= +($1_1 >>> 0))) {
       break block2
      }
      break block3;
     case 0:
      break block;
     default:
      break block2;
     };
    }
    $3_1 = HEAPF64[$1_1 + 8 >> 3];
   }
   HEAPF64[$0_1 + 8 >> 3] = $3_1;
   HEAP8[$0_1 + 1 | 0] = 8;
   $4_1 = 2;
  }
  HEAP8[$0_1 | 0] = $4_1;
 }
 
 function $84($0_1, $1_1, $2_1) {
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
 
 function $85($0_1) {
  $0_1 = +$0_1;
  HEAP32[9596] = 0;
  HEAP32[9597] = 0;
  HEAP16[19198] = 2;
  HEAP32[9528] = 0;
  HEAP32[9529] = 0;
  HEAP8[38104] = 2;
  HEAP32[9598] = 0;
  HEAP32[9524] = 0;
  $74(HEAP32[9520], HEAP32[9521], 8, 40);
  HEAP16[19046] = 512;
  HEAP32[9520] = 0;
  HEAP32[9521] = 8;
  HEAPF64[4759] = $0_1;
  HEAP32[9514] = 2;
  HEAP32[9515] = 0;
  HEAP32[9522] = 0;
 }
 
 function $86($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0;
  block : {
   if (($0_1 | 0) != 503) {
    if (($0_1 | 0) == 422) {
     $0_1 = 32944;
     $1_1 = 23;
     break block;
    }
    if (($0_1 | 0) != 409) {
     $0_1 = 1;
     $1_1 = 0;
     break block;
    }
    $0_1 = 32924;
   } else {
    $0_1 = 32967
   }
   $1_1 = 20;
  }
  HEAP32[9619] = $1_1;
  HEAP32[9618] = $0_1;
 }
 
 function $87($0_1) {
  var $1_1 = 0, $2_1 = 0;
  $128($0_1 + 8 | 0);
  $142(HEAP32[$0_1 + 64 >> 2]);
  $1_1 = HEAP32[$0_1 + 52 >> 2];
  $2_1 = HEAP32[$1_1 >> 2];
  if ($2_1) {
   FUNCTION_TABLE[$2_1 | 0](HEAP32[$0_1 + 48 >> 2])
  }
  if (HEAP32[$1_1 + 4 >> 2]) {
   $37(HEAP32[$0_1 + 48 >> 2], HEAP32[$1_1 + 8 >> 2])
  }
  $74(HEAP32[$0_1 + 68 >> 2], HEAP32[$0_1 + 72 >> 2], 8, 16);
 }
 
 function $88($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0;
  $4_1 = global$0 - 32 | 0;
  global$0 = $4_1;
  $22($4_1 + 8 | 0, $0_1, $1_1, $3_1, $2_1);
  $22($4_1 + 20 | 0, $0_1, $1_1, $3_1, 9);
  global$0 = $4_1 + 32 | 0;
  return (HEAP32[$4_1 + 20 >> 2] | HEAP32[$4_1 + 8 >> 2]) != 0;
 }
 
 function $89($0_1, $1_1) {
  var $2_1 = 0;
  $2_1 = ($1_1 | 0) < 3;
  $0_1 = $0_1 - $2_1 | 0;
  return (((((($0_1 | 0) / 4 | 0) + Math_imul($0_1, 365) | 0) + (($0_1 | 0) / -100 | 0) | 0) + (($0_1 | 0) / 400 | 0) | 0) + ((Math_imul(($2_1 ? 9 : -3) + $1_1 | 0, 153) + 2 | 0) / 5 | 0) | 0) - 719468 | 0;
 }
 
 function $90($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0;
  if ($2_1) {
   block : {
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
  }
  return $5_1;
 }
 
 function $91($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $3_1 = HEAP32[$0_1 + 4 >> 2];
  $4_1 = HEAP32[$0_1 >> 2];
  $2_1 = $1_1 & 31;
  if (($1_1 & 63) >>> 0 >= 32) {
   $2_1 = $3_1 >>> $2_1 | 0
  } else {
   $2_1 = ((1 << $2_1) - 1 & $3_1) << 32 - $2_1 | $4_1 >>> $2_1
  }
  if (!($2_1 & 1)) {
   $2_1 = $1_1 & 255;
   if (HEAPU8[$0_1 + 20 | 0] != 1 | $2_1 >>> 0 > 5) {
    return HEAPF64[($2_1 << 3) + 35536 >> 3]
   }
  }
  return $96($0_1, 9, $1_1);
 }
 
 function $92($0_1, $1_1, $2_1, $3_1, $4_1) {
  var $5_1 = 0;
  $5_1 = global$0 - 16 | 0;
  global$0 = $5_1;
  $58($5_1 + 8 | 0, $3_1, $4_1, $1_1, $2_1);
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
 
 function $93($0_1, $1_1) {
  var $2_1 = 0.0;
  $2_1 = HEAPF64[$0_1 + 24 >> 3];
  if ($2_1 < $145(HEAPF64[$0_1 + 40 >> 3] * .2, 10.0)) {
   $1_1 = $1_1 + $146((HEAPF64[$0_1 + 32 >> 3] - $1_1) / $145($2_1 + 1.0, 1.0), HEAPF64[$0_1 + 48 >> 3])
  } else {
   $1_1 = 0.0
  }
  HEAPF64[$0_1 + 56 >> 3] = $1_1;
 }
 
 function $94($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0;
  $1_1 = 8192;
  block8 : {
   block : {
    switch (($0_1 >>> 0 >= 8 ? 8 : $0_1) - 1 | 0) {
    case 7:
     wasm2js_trap();
    case 6:
     $1_1 = 12e4;
     break block8;
    case 5:
     return 2e3;
    case 4:
     return 1e3;
    case 3:
     return 20;
    case 2:
     return 32;
    case 1:
     return 4194304;
    case 0:
     break block;
    default:
     break block8;
    };
   }
   return 500;
  }
  return $1_1 | 0;
 }
 
 function $95($0_1, $1_1) {
  var $2_1 = 0;
  if (($1_1 & 255) != 9) {
   $2_1 = HEAP32[$0_1 + 12 >> 2];
   if (!$2_1) {
    $2_1 = $27(4, 36);
    wasm2js_memory_fill($2_1, 0, 36);
    $156(0);
    HEAP32[$0_1 + 12 >> 2] = $2_1;
   }
   $0_1 = (($1_1 & 255) << 2) + $2_1 | 0;
  }
  return $0_1;
 }
 
 function $96($0_1, $1_1, $2_1) {
  var $3_1 = 0;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $31($3_1 + 4 | 0, $0_1, $1_1, $2_1);
  global$0 = $3_1 + 16 | 0;
  $0_1 = HEAP32[$3_1 + 4 >> 2];
  return HEAPF64[($0_1 ? $0_1 : (($2_1 & 255) << 3) + 35536 | 0) >> 3];
 }
 
 function $97($0_1) {
  var $1_1 = 0;
  $1_1 = global$0 - 16 | 0;
  global$0 = $1_1;
  $42($1_1 + 8 | 0, $0_1, HEAP32[$0_1 >> 2], 1, 8, 16);
  global$0 = $1_1 + 16 | 0;
 }
 
 function $98($0_1, $1_1) {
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
 
 function $99($0_1, $1_1) {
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
 
 function $100($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0, $2_1 = 0;
  $1_1 = 35928;
  $2_1 = 81;
  block3 : {
   block2 : {
    switch (($0_1 >>> 0 >= 3 ? 3 : $0_1) - 1 | 0) {
    case 1:
     $1_1 = 36157;
     $2_1 = 69;
     break block3;
    case 0:
     $1_1 = 36009;
     $2_1 = 148;
     break block3;
    case 2:
     break block2;
    default:
     break block3;
    };
   }
   wasm2js_trap();
  }
  HEAP32[9619] = $2_1;
  HEAP32[9618] = $1_1;
 }
 
 function $101($0_1, $1_1) {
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
  $84($0_1, $2_1 + 8 | 0, 0);
  global$0 = $2_1 + 32 | 0;
 }
 
 function $102($0_1, $1_1, $2_1, $3_1) {
  if (($1_1 | 0) != 2 | $2_1) {
   if (!((HEAP32[9514] != 2 | HEAP32[9515] != 0) & HEAPU8[38048] >= ($0_1 & 255) >>> 0)) {
    HEAPF64[4758] = $3_1;
    HEAP32[9514] = $1_1;
    HEAP32[9515] = $2_1;
    HEAP8[38048] = $0_1;
   }
  }
 }
 
 function $103($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $3_1 = ($77($0_1, $1_1) & 255) == 4;
  $38($2_1, $0_1, HEAPF64[$1_1 >> 3], HEAP32[$1_1 + 60 >> 2], 0, $3_1);
  global$0 = $2_1 + 16 | 0;
  return $3_1 | 0;
 }
 
 function $104($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  if (HEAP32[$0_1 >> 2] == 2) {
   $2_1 = HEAP32[$0_1 + 4 >> 2] + 1 | 0;
   HEAP32[$0_1 + 4 >> 2] = $2_1 ? $2_1 : -1;
   (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = HEAPF64[$1_1 >> 3] + $91(HEAP32[$1_1 + 60 >> 2], 24)), HEAPF64[wasm2js_i32$0 + 16 >> 3] = wasm2js_f64$0;
  }
  return HEAP32[$0_1 + 128 >> 2];
 }
 
 function $105($0_1, $1_1, $2_1, $3_1) {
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
  $0_1 = $123($0_1, $1_1);
  return $0_1;
 }
 
 function $106($0_1, $1_1) {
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
 
 function $107() {
  var $0_1 = 0;
  $0_1 = global$0 - 16 | 0;
  global$0 = $0_1;
  $98($0_1 + 8 | 0, 38432);
  global$0 = $0_1 + 16 | 0;
  return (HEAP32[$0_1 + 8 >> 2] & 1 ? HEAP32[$0_1 + 12 >> 2] : -1) | 0;
 }
 
 function $108($0_1, $1_1) {
  var $2_1 = 0.0;
  if (HEAPF64[$0_1 >> 3] <= $1_1) {
   $2_1 = HEAPF64[$0_1 + 8 >> 3];
   $0_1 = HEAPU8[$0_1 + 16 | 0] ? $2_1 > $1_1 : $1_1 <= $2_1;
  } else {
   $0_1 = 0
  }
  return $0_1;
 }
 
 function $109($0_1, $1_1) {
  var $2_1 = 0;
  $2_1 = (HEAPU32[$1_1 + 96 >> 2] % 10 << 3) + $1_1 | 0;
  HEAPF64[$0_1 + 8 >> 3] = HEAP32[$1_1 + 84 >> 2] - HEAP32[$2_1 + 4 >> 2] >>> 0;
  HEAPF64[$0_1 >> 3] = HEAP32[$1_1 + 80 >> 2] - HEAP32[$2_1 >> 2] >>> 0;
 }
 
 function $110() {
  var $0_1 = 0;
  $0_1 = HEAP32[9619];
  if ($0_1) {
   HEAP32[9619] = $0_1 - 1;
   $0_1 = HEAP32[9618];
   HEAP32[9618] = $0_1 + 1;
   $0_1 = HEAPU8[$0_1 | 0];
  } else {
   $0_1 = 0
  }
  return $0_1 | 0;
 }
 
 function $111($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return ($1_1 ? $0_1 >>> 0 < 4 : HEAP32[(($0_1 >>> 0 >= 6 ? 6 : $0_1) << 2) + 38004 >> 2]) | 0;
 }
 
 function $112($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0;
  $2_1 = HEAP32[$0_1 + 8 >> 2];
  if (($2_1 | 0) == HEAP32[$0_1 >> 2]) {
   $3_1 = global$0 - 16 | 0;
   global$0 = $3_1;
   $42($3_1 + 8 | 0, $0_1, HEAP32[$0_1 >> 2], 1, 4, 4);
   global$0 = $3_1 + 16 | 0;
  }
  HEAP32[$0_1 + 8 >> 2] = $2_1 + 1;
  HEAP32[HEAP32[$0_1 + 4 >> 2] + ($2_1 << 2) >> 2] = $1_1;
 }
 
 function $113() {
  var $0_1 = 0, $1_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
  $0_1 = HEAP32[9620];
  $1_1 = $0_1 >>> 0 > 8194;
  (wasm2js_i32$0 = 38040, wasm2js_i32$1 = $105(0, 0, $1_1 ? 1 : 38484, $1_1 ? 0 : $0_1)), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
  HEAP32[9511] = i64toi32_i32$HIGH_BITS;
  HEAP32[9508] = 1;
  HEAP32[9509] = 0;
  HEAP32[9620] = 0;
 }
 
 function $114($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  HEAP32[$4_1 + 8 >> 2] = $0_1 ^ -1;
  HEAP32[$4_1 + 12 >> 2] = $1_1 ^ -1;
  $2_1 = $120($4_1 + 8 | 0, $2_1, $3_1);
  global$0 = $4_1 + 16 | 0;
  return $2_1;
 }
 
 function $115($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $38($2_1, $0_1, HEAPF64[$1_1 >> 3], HEAP32[$1_1 + 60 >> 2], !HEAPU8[$1_1 + 40 | 0], 0);
  global$0 = $2_1 + 16 | 0;
  return 0;
 }
 
 function $116($0_1, $1_1, $2_1) {
  var wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  if (($0_1 | 0) == 1) {
   $0_1 = $129(HEAP32[9603], $1_1);
   (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $146(HEAPF64[$0_1 + 152 >> 3], $2_1)), HEAPF64[wasm2js_i32$0 + 152 >> 3] = wasm2js_f64$0;
   $112(38432, $1_1);
  }
 }
 
 function $117($0_1) {
  $0_1 = $0_1 | 0;
  $0_1 = $129(HEAP32[9603], $0_1);
  $156(HEAP32[$0_1 + 116 >> 2]);
  HEAP32[$0_1 + 104 >> 2] = 0;
  HEAP32[$0_1 + 108 >> 2] = 0;
  HEAP8[$0_1 + 132 | 0] = 0;
  HEAP32[$0_1 + 112 >> 2] = 0;
  HEAP32[$0_1 + 116 >> 2] = 0;
  HEAP32[$0_1 + 120 >> 2] = 0;
  HEAP32[$0_1 + 124 >> 2] = 0;
 }
 
 function $118($0_1) {
  return HEAP32[11737] + ($0_1 << 5) | 0;
 }
 
 function $119($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  if (HEAP32[$1_1 >> 2]) {
   $2_1 = 0
  } else {
   $2_1 = $80($2_1, 19, 9) ^ 1
  }
  HEAP32[$0_1 >> 2] = $2_1;
  HEAP32[$0_1 + 4 >> 2] = HEAP32[$1_1 + 128 >> 2];
 }
 
 function $120($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0;
  $3_1 = HEAP32[$0_1 >> 2];
  $4_1 = HEAP32[$0_1 + 4 >> 2] - (($3_1 >>> 0 < 2159379435) + 1640531526 | 0) | 0;
  $3_1 = $3_1 + 2135587861 | 0;
  HEAP32[$0_1 >> 2] = $3_1;
  HEAP32[$0_1 + 4 >> 2] = $4_1;
  $3_1 = $123($3_1, $4_1);
  $0_1 = i64toi32_i32$HIGH_BITS;
  $4_1 = $0_1 >>> 11 | 0;
  return $1_1 + ($2_1 - $1_1) * ((+((($0_1 & 2047) << 21 | $3_1 >>> 11) >>> 0) + +($4_1 >>> 0) * 4294967296.0) * 1.1102230246251565e-16);
 }
 
 function $121($0_1) {
  var $1_1 = 0, $2_1 = 0;
  $1_1 = $27(8, 32);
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
 
 function $122($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $2_1 = $55($0_1, $1_1);
  $3_1 = HEAPU8[$0_1 + 80 | 0];
  $4_1 = $0_1;
  $0_1 = $2_1 & 255;
  HEAP8[$4_1 + 80 | 0] = $0_1;
  return ($0_1 | 0) == ($3_1 | 0) ? 9 : $0_1;
 }
 
 function $123($0_1, $1_1) {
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
 
 function $124($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  var wasm2js_i32$0 = 0, wasm2js_i32$1 = 0, wasm2js_i32$2 = 0;
  $1_1 = $1_1 >>> 0 > 8 ? 24 : $1_1;
  return (wasm2js_i32$0 = $1_1, wasm2js_i32$1 = (address = $129(HEAP32[9603], $0_1) + 47 | 0, HEAPU8[address]) ? 25 : $1_1, wasm2js_i32$2 = $2_1, wasm2js_i32$2 ? wasm2js_i32$0 : wasm2js_i32$1) | 0;
 }
 
 function $125($0_1, $1_1) {
  HEAP32[$1_1 >> 2] = -1;
  HEAP32[$0_1 + 4 >> 2] = $1_1;
  HEAP32[$0_1 >> 2] = $1_1 + 8;
 }
 
 function $126($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $3_1 = HEAP32[$0_1 + 4 >> 2];
  HEAP32[$2_1 + 8 >> 2] = HEAP32[$0_1 >> 2];
  HEAP32[$2_1 + 12 >> 2] = $3_1;
  $134($2_1 + 8 | 0, $1_1);
  global$0 = $2_1 + 16 | 0;
 }
 
 function $127($0_1, $1_1, $2_1, $3_1) {
  $0_1 = (address = $6($0_1, $1_1, $2_1, $3_1) >> 2, HEAP32[address]);
  HEAP32[$0_1 >> 2] = HEAP32[$0_1 >> 2] + 1;
  return $0_1;
 }
 
 function $128($0_1) {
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
 
 function $129($0_1, $1_1) {
  return HEAP32[($1_1 << 2) + $0_1 >> 2];
 }
 
 function $130($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0.0;
  $4_1 = $91($0_1, 6);
  if ($4_1 < Infinity) {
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
   $0_1 = $159($1_1, $0_1, $3_1);
  } else {
   $0_1 = $159($1_1, $2_1, 0)
  }
  return $0_1;
 }
 
 function $131($0_1, $1_1) {
  var $2_1 = 0;
  $2_1 = $0_1;
  $0_1 = $1_1 >= 0.0;
  $102($2_1, $0_1 ? ($1_1 < 1.0e20 ? 0 : 2) : 2, 0, $1_1 * 1.0e3);
 }
 
 function $132($0_1) {
  $0_1 = $0_1 | 0;
  return (($0_1 | 0) == 403 | ($0_1 | 0) == 429 ? 2 : $0_1 >>> 0 > 399) | 0;
 }
 
 function $133($0_1, $1_1) {
  $0_1 = +$0_1;
  $1_1 = +$1_1;
  var $2_1 = 0;
  $2_1 = $1_1 < 4294967295.0 & $1_1 >= 0.0 ? ~~$1_1 >>> 0 : 0;
  return +$146($0_1 / (1.0 - $106(.99, $2_1 >>> 0 <= 1 ? 1 : $2_1)), 1.0);
 }
 
 function $134($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  FUNCTION_TABLE[HEAP32[HEAP32[$1_1 + 52 >> 2] + 48 >> 2]](HEAP32[$1_1 + 48 >> 2], HEAPU8[HEAP32[$0_1 >> 2]]);
  $122($1_1, HEAPF64[HEAP32[$0_1 + 4 >> 2] >> 3]);
 }
 
 function $135($0_1) {
  var $1_1 = 0;
  if ($0_1) {
   block : {
    $1_1 = HEAP32[$0_1 >> 2] + 1 | 0;
    HEAP32[$0_1 >> 2] = $1_1;
    if ($1_1) {
     break block
    }
    wasm2js_trap();
   }
  }
  return $0_1;
 }
 
 function $136($0_1, $1_1) {
  return ($1_1 << 4) + $0_1 | 0;
 }
 
 function $137($0_1) {
  $0_1 = $0_1 | 0;
  HEAP32[9612] = 0;
  HEAP32[9613] = 0;
  HEAP8[38468] = $0_1;
  HEAP32[9616] = 0;
 }
 
 function $138($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $0_1 = $129(HEAP32[9603], $0_1);
  $2_1 = $0_1;
  $4_1 = HEAP32[$0_1 + 80 >> 2];
  $0_1 = HEAP32[$0_1 + 84 >> 2];
  $3_1 = __wasm_i64_mul($1_1, 0, 2135587861, -1640531527);
  $1_1 = $4_1 + $3_1 | 0;
  $0_1 = i64toi32_i32$HIGH_BITS + $0_1 | 0;
  HEAP32[$2_1 + 80 >> 2] = $1_1;
  HEAP32[$2_1 + 84 >> 2] = $1_1 >>> 0 < $3_1 >>> 0 ? $0_1 + 1 | 0 : $0_1;
 }
 
 function $139($0_1, $1_1, $2_1, $3_1) {
  if (($1_1 | 0) == ($3_1 | 0)) {
   $0_1 = $90($0_1, $2_1, $1_1)
  } else {
   $0_1 = 1
  }
  return !$0_1;
 }
 
 function $140($0_1, $1_1, $2_1) {
  if ($2_1) {
   $1_1 = $27($1_1, $2_1)
  }
  HEAP32[$0_1 + 4 >> 2] = $2_1;
  HEAP32[$0_1 >> 2] = $1_1;
 }
 
 function $141($0_1) {
  var $1_1 = 0, $2_1 = 0;
  block : {
   $2_1 = HEAP32[$0_1 >> 2];
   $1_1 = HEAP32[$2_1 >> 2] - 1 | 0;
   HEAP32[$2_1 >> 2] = $1_1;
   if (!$1_1) {
    $0_1 = HEAP32[$0_1 >> 2];
    $87($0_1 + 16 | 0);
    if (($0_1 | 0) == -1) {
     break block
    }
    $1_1 = HEAP32[$0_1 + 4 >> 2] - 1 | 0;
    HEAP32[$0_1 + 4 >> 2] = $1_1;
    if ($1_1) {
     break block
    }
    $37($0_1, 8);
   }
  }
 }
 
 function $142($0_1) {
  var $1_1 = 0;
  block : {
   $1_1 = HEAP32[$0_1 >> 2] - 1 | 0;
   HEAP32[$0_1 >> 2] = $1_1;
   if (!$1_1) {
    $74(HEAP32[$0_1 + 16 >> 2], HEAP32[$0_1 + 20 >> 2], 8, 16);
    if (($0_1 | 0) == -1) {
     break block
    }
    $1_1 = HEAP32[$0_1 + 4 >> 2] - 1 | 0;
    HEAP32[$0_1 + 4 >> 2] = $1_1;
    if ($1_1) {
     break block
    }
    $37($0_1, 8);
   }
  }
 }
 
 function $143($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return (HEAPF64[$0_1 + 16 >> 3] > HEAPF64[$1_1 >> 3] ? 7 : HEAP32[$1_1 + 56 >> 2] ? 6 : 0) | 0;
 }
 
 function $144($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0;
  $1_1 = $118($0_1);
  $64($1_1);
  HEAP32[$1_1 >> 2] = -2147483648;
  $112(46956, $0_1);
 }
 
 function $145($0_1, $1_1) {
  return $0_1 != $0_1 ? $1_1 : $0_1 < $1_1 ? $1_1 : $0_1;
 }
 
 function $146($0_1, $1_1) {
  return $1_1 != $1_1 ? $0_1 : $0_1 < $1_1 ? $0_1 : $1_1;
 }
 
 function $147($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $70($0_1, HEAPF64[$1_1 >> 3]);
  return 131841 >>> (HEAP32[$0_1 >> 2] << 3) | 0;
 }
 
 function $148($0_1, $1_1, $2_1) {
  $0_1 = +$0_1;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  return +(($2_1 ? .010000000000000009 : 0.0) + $0_1 * $106(.99, $1_1));
 }
 
 function $149($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return (HEAPU8[$0_1 + 152 | 0] ? (HEAP32[$1_1 + 48 >> 2] ? 8 : 0) : 0) | 0;
 }
 
 function $150($0_1, $1_1) {
  return $91($1_1, 32) == 0.0 ? $0_1 : 1.0;
 }
 
 function $151($0_1) {
  $0_1 = $0_1 | 0;
  return +(HEAP32[$0_1 >> 2] == 1 ? HEAPF64[$0_1 + 8 >> 3] : 0.0);
 }
 
 function $152($0_1) {
  if (HEAP32[$0_1 >> 2]) {
   $141($0_1)
  }
 }
 
 function $153($0_1) {
  $0_1 = $0_1 | 0;
  $74(HEAP32[$0_1 + 108 >> 2], HEAP32[$0_1 + 112 >> 2], 8, 16);
 }
 
 function $154($0_1) {
  $0_1 = $0_1 | 0;
  $74(HEAP32[$0_1 + 68 >> 2], HEAP32[$0_1 + 72 >> 2], 8, 16);
 }
 
 function $155($0_1) {
  return $91($0_1, 28) / $91($0_1, 27);
 }
 
 function $156($0_1) {
  if ($0_1) {
   $37($0_1, 4)
  }
 }
 
 function $157($0_1) {
  $0_1 = $0_1 | 0;
  return !(HEAP32[11742] - $0_1 & 2147483584) | 0;
 }
 
 function $158($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  return $26(HEAP32[9603], $0_1, $1_1) | 0;
 }
 
 function $159($0_1, $1_1, $2_1) {
  $0_1 = $123($0_1, $1_1);
  $1_1 = i64toi32_i32$HIGH_BITS;
  $0_1 = $0_1 + $2_1 | 0;
  $1_1 = $0_1 >>> 0 < $2_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
  return $123($0_1, $1_1);
 }
 
 function $160($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $115($0_1, $1_1);
  return 0;
 }
 
 function $161($0_1) {
  $0_1 = $0_1 | 0;
  return +$145(HEAPF64[$0_1 + 8 >> 3], HEAPF64[$0_1 + 16 >> 3]);
 }
 
 function $162($0_1, $1_1) {
  $74($0_1, $1_1, 8, 16);
 }
 
 function $163($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return HEAPU8[$1_1 + 40 | 0] == 1 | 0;
 }
 
 function $164($0_1) {
  return $80(38448, $0_1, 9);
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
  return $103($0_1, $1_1) | 0;
 }
 
 function $167($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return $77($0_1, $1_1) | 0;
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
  $52($0_1, $1_1);
 }
 
 function $170() {
  return !(HEAP32[9612] | HEAP32[9613]) | 0;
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
 var FUNCTION_TABLE = [null, $169, $52, $126, $134, $176, $83, $104, $18, $119, $54, $173, $147, $151, $101, $174, $163, $81, $51, $7, $168, $175, $149, $172, $177, $154, $173, $19, $16, $65, $143, $161, $153, $165, $160, $10, $166, $167, $67, $115, $178, $103, $77, $179];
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
  "adopt": $53, 
  "begin": $8, 
  "bound": $94, 
  "change": $60, 
  "confirm": $73, 
  "create": $35, 
  "decide": $2, 
  "destroy": $144, 
  "detail": $48, 
  "end": $32, 
  "examine": $85, 
  "fact": $1, 
  "force": $47, 
  "glance": $132, 
  "holds": $157, 
  "inspect": $30, 
  "isBlank": $170, 
  "isDelay": $171, 
  "join": $5, 
  "key": $113, 
  "label": $86, 
  "mark": $124, 
  "observe": $3, 
  "open": $137, 
  "option": $21, 
  "patience": $63, 
  "progress": $117, 
  "pull": $110, 
  "push": $76, 
  "queueSetting": $111, 
  "recentRetries": $148, 
  "retryRate": $133, 
  "scheduled": $61, 
  "seal": $20, 
  "set": $40, 
  "skip": $138, 
  "stream": $71, 
  "succeed": $69, 
  "suppose": $45, 
  "wake": $107, 
  "waveIn": $41, 
  "waveOut": $49, 
  "withdraw": $158, 
  "words": $100
 };
}

  return asmFunc(info);
}

export { instantiate };
