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
  }
function initActiveSegments(imports) {
  base64DecodeToExistingUint8Array(bufferView, 32768, "FnNsaWNlIGluZGV4IHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAACBpbmRleCBvdXQgb2YgYm91bmRzOiB0aGUgbGVuIGlzIMASIGJ1dCB0aGUgaW5kZXggaXMgwAAScmFuZ2Ugc3RhcnQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAQcmFuZ2UgZW5kIGluZGV4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAL3J1c3RjLzU5ODA3NjE2ZTFmYTI1NDA3MjRiZmJhYzE0ZDc5NzZkN2U0YTM4NjAvbGlicmFyeS9jb3JlL3NyYy9zbGljZS9pbmRleC5ycwBzcmMvc2hhcmVkL3dpbmRvdy5ycwBzcmMvc2hhcmVkL3BhcnQucnMAc3JjL2JpbmRpbmdzL3BhcnRzLnJzAHNyYy9zaGFyZWQvbGltaXRlci5ycwBzcmMvZW5naW5lL2FkbWlzc2lvbi5ycwBzcmMvZW5naW5lL2xpbmUucnMAc3JjL3NoYXJlZC9oZWRnZS5ycwBzcmMvZW5naW5lL21vZC5ycwAvcnVzdGMvNTk4MDc2MTZlMWZhMjU0MDcyNGJmYmFjMTRkNzk3NmQ3ZTRhMzg2MC9saWJyYXJ5L2FsbG9jL3NyYy9yYXdfdmVjL21vZC5ycwAvcnVzdGMvNTk4MDc2MTZlMWZhMjU0MDcyNGJmYmFjMTRkNzk3NmQ3ZTRhMzg2MC9saWJyYXJ5L2FsbG9jL3NyYy9hbGxvYy5ycwAVbWVtb3J5IGFsbG9jYXRpb24gb2YgwA0gYnl0ZXMgZmFpbGVkAAAAz4AAAE8AAAD4AwAANAAAAM+AAABPAAAA/AMAADMAAADPgAAATwAAAAcEAAA3AAAAz4AAAE8AAAADBAAAOAAAAGRlc3QgaXMgb3V0IG9mIGJvdW5kcwkAAJ6BAAATAAAAKQAAABAAAACegQAAEwAAACkAAAAnAAAAAgAAAIuBAAASAAAAFQAAADAAAACLgQAAEgAAABoAAAAiAAAAi4EAABIAAAA7AAAAOgAAAIuBAAASAAAAOwAAAA0AAACLgQAAEgAAADAAAAA3AAAAi4EAABIAAAALAAAAJwAAAIuBAAASAAAADAAAAB4AAACygQAAEQAAAKgAAAAXAAAAsoEAABEAAAB8AAAADgAAALKBAAARAAAAxwAAABgAAACygQAAEQAAALQAAAAtAAAAsoEAABEAAAC6AAAAIgAAAHOBAAAXAAAA1wAAAEAAAABzgQAAFwAAANgAAAAhAAAACwAAAHOBAAAXAAAAawAAACAAAABzgQAAFwAAAGwAAAAfAAAAc4EAABcAAACEAAAAHwAAAHOBAAAXAAAAlgAAADIAAABzgQAAFwAAAF8AAAAmAAAAc4EAABcAAACdAAAAEwAAAHOBAAAXAAAAnQAAAB8AAABzgQAAFwAAAKYAAAAmAAAAc4EAABcAAAAmAAAAIgAAADSBAAASAAAAfAAAACMAAAA0gQAAEgAAAI4AAAA5AAAANIEAABIAAACPAAAAFAAAADSBAAASAAAAlAAAACwAAAA0gQAAEgAAAJQAAAAlAAAAAAAAABAAAAAEAAAAAQAAAAIAAAAAAAAACAAAAAQAAAADAAAABAAAADSBAAASAAAA0wAAABsAAAAAAQIDBAUGAAECAwQFBgcILwAAAAAAAACAAAAACAAAAAUAAAAGAAAABwAAAAgAAAAJAAAACgAAAAsAAAAMAAAADQAAAAAAAAAgAAAACAAAAA4AAAAPAAAAEAAAABEAAAAJAAAAEgAAABMAAAAUAAAADQAAABUAAABQAAAACAAAABYAAAAXAAAAGAAAABkAAAAJAAAAGgAAABsAAAAUAAAADQAAABwAAABoAAAACAAAAAUAAAAdAAAAHgAAAB8AAAAgAAAAIQAAABMAAAAUAAAAIgAAAAAAAABYAAAACAAAAAUAAAAdAAAAIwAAACQAAAAlAAAAJgAAABMAAAAUAAAADQAAAB+BAAAUAAAAJQAAABkAAABdgQAAFQAAAEQAAAAWAAAAcmV0cmllc3xyZXRyeXxsaW1pdHxtYXhBdHRlbXB0c3xtaW5UaW1lb3V0fGluaXRpYWxEZWxheXxyZXRyeURlbGF5fGRlbGF5fG1heFRpbWVvdXR8YmFja29mZkxpbWl0fHJhbmRvbWl6ZXxtYXhSZXRyeVRpbWV8dGltZW91dHxzaG91bGRSZXRyeXxyZXRyeUNvbmRpdGlvbnxvbkZhaWxlZEF0dGVtcHR8c3RhdHVzQ29kZXN8bWV0aG9kc3xoYWxmT3BlbkFmdGVyfAAAAAABAQEBAwMFBwgmJikODRU=");
  base64DecodeToExistingUint8Array(bufferView, 34574, "JEAAAAk=");
  base64DecodeToExistingUint8Array(bufferView, 34590, "WUABAAk=");
  base64DecodeToExistingUint8Array(bufferView, 34606, "CEACAAkAAAAAAAEAAQABAAEAAQABAAEAAQABADIAAwAgACAADAAOABAAMAAAAkABgwCTAAgECAgIECgg");
  base64DecodeToExistingUint8Array(bufferView, 34684, "AQAAAAEAAgAAAAAAAAAQ");
  base64DecodeToExistingUint8Array(bufferView, 34715, "IAABAgMEBgcICQEFCgsLCwsLCwsLCwsLCwtleHBvbmVudGlhbHxsaW5lYXJ8Y29uc3RhbnR8Zmlib25hY2NpZnVsbHxlcXVhbHxkZWNvcnJlbGF0ZWR8bm9uZWEgbnVtYmVyLCAwIG9yIG1vcmV8YSBmaW5pdGUgbnVtYmVyLCAwIG9yIG1vcmV8YSBudW1iZXIgYWJvdmUgMHxhIGZpbml0ZSBudW1iZXIgYWJvdmUgMHxhIGZpbml0ZSBudW1iZXIsIDEgb3IgbW9yZXxhIG51bWJlciBhYm92ZSAwLCB1cCB0byAxfGEgd2hvbGUgbnVtYmVyLCAwIG9yIG1vcmV8YSB3aG9sZSBudW1iZXIsIDEgb3IgbW9yZXxhIHdob2xlIG51bWJlcnxleHBvbmVudGlhbCwgbGluZWFyLCBjb25zdGFudCwgZmlib25hY2NpLCBhIGZ1bmN0aW9uIG9yIGEgbGlzdCBvZiAxIHRvIDEwMDAgZGVsYXlzfGZ1bGwsIGVxdWFsLCBkZWNvcnJlbGF0ZWQsIG5vbmUgb3IgYSBudW1iZXIgZnJvbSAwIHRvIDF8YSBsaXN0IG9mIHVwIHRvIDEwMDAgc3RhdHVzZXN8YSBsaXN0IG9mIHVwIHRvIDEwMDAgc3RyaW5nc3xhIGJvb2xlYW58YSBib29sZWFuIG9yIGEgc3RyaW5nfGEgZnVuY3Rpb258YSBmdW5jdGlvbiBvciBhIGxpc3Qgb2YgdGhlbXxhbiBvYmplY3R8YW4gQWJvcnRTaWduYWx8YSBzdHJpbmcgb3IgYSBudW1iZXJ8YSBzdHJpbmcsIGEgbnVtYmVyIG9yIGEgZnVuY3Rpb258YSBjaXJjdWl0QnJlYWtlcigpfGEgcmV0cnlCdWRnZXQoKXxhIHBhY2VyKCkgb3IgZmFsc2V8YSByYXRlTGltaXRlcigpIG9yIGEgbGlzdCBvZiB0aGVtfAABAgMEBQYHCAkKCwwNDg==");
  base64DecodeToExistingUint8Array(bufferView, 35486, "8D8=");
  base64DecodeToExistingUint8Array(bufferView, 35497, "AQIAAQIDBAUGBwAHAAcABwAHAAcABwADAAMAAwADAAMAAwADAAIAAgB4AJgACAAIAAgACAAIAAgACAAIAJAAkABAAEAAQABAAEAAQAAgAIAAgAADAAMAAwADAAMAAwADAAMAAwCDAHgAAwADAAMAAwADAAMAAQACAAIAAgACAAYBBAAJCggAAAAADQEMCwcDBQcCBwEBBwMBAQIDAwcGDQEBBRINEBARDw8PDw8PDw8VFhcYExQPDg9tYXhSZXRyaWVzfGJhc2VEZWxheXxmYWN0b3J8bWF4RGVsYXl8YmFja29mZnxqaXR0ZXJ8c2VlZHxyZXRyeVdpbmRvd3xhdHRlbXB0VGltZW91dHx0b3RhbFRpbWVvdXR8bWF4UmV0cnlBZnRlcnxpZGVtcG90ZW50fGNvc3R8aWRlbXBvdGVudE1ldGhvZHN8cmV0cnlTdGF0dXNlc3xtYXhLZXlzfHdpbmRvd3xmYWlsdXJlUmF0ZXxtaW5pbXVtQ2FsbHN8c2xvd0NhbGx8Y29uc2VjdXRpdmVGYWlsdXJlc3xvcGVuRm9yfG1heE9wZW5Gb3J8cHJvYmVzfHByb2JlVGltZW91dHxyYXRpb3xmbG9vcnxsaW1pdHxpbnRlcnZhbHxidXJzdHxjb25jdXJyZW5jeXxtYXhRdWV1ZXxpZ25vcmVDb3N0fG1heEhvbGR8ZGVsYXl8cXVhbnRpbGV8c2lnbmFsfHVucmVmfHJldHJ5T25FcnJvcnxyZXRyeU9uUmVzdWx0fHBlcktpbmR8b25SZXRyeXxvblN1Y2Nlc3N8b25HaXZlVXB8b25Ib2xkfG9uRGlzY2FyZHxvbkNoYW5nZXxmYWxsYmFja3xvYnNlcnZlcnxicmVha2VyfGJ1ZGdldHxwYWNlcnxsaW1pdGVyfGtleXxrZXl8ZmV0Y2h8aWRlbXBvdGVuY3lLZXl8YmVmb3JlQXR0ZW1wdHwAAQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyAhIiMkJSYnKCkqKywtLi8wMTIzNDU2Nzg5AAAAAAAAAAAUQAAAAAAAQI9AAAAAAAAAAEAAAAAAAEzdQA==");
  base64DecodeToExistingUint8Array(bufferView, 36342, "8H8AAAAAAADwfwAAAAAAAPB/AAAAAAAA8H8AAAAAAEztQAAAAAAAAPB/AAAAAAAA8D8AAAAAAADwfwAAAAAAAPB/AAAAAACIw0AAAAAAAIjDQAAAAAAAAOA/AAAAAAAAJEAAAAAAAADwfwAAAAAAAPB/AAAAAACIs0AAAAAAAEztQAAAAAAAAPA/AAAAAACIw0CamZmZmZm5PwAAAAAAACRAAAAAAAAA8H8AAAAAAECPQAAAAAAAAPB/AAAAAAAA8H8AAAAAAIjDQA==");
  base64DecodeToExistingUint8Array(bufferView, 36557, "TO1AAAAAAAAA8H9mZmZmZmbuP2J1cnN0IGFuZCBpbnRlcnZhbCBuZWVkIGEgbGltaXRyZXRyeXxyYXRlbGltaXR8cmF0ZS1saW1pdHxeZGF0ZSR8XmFnZSQAAQIDBAVHgQAAFQAAAB4AAAAPAAAAR4EAABUAAAAmAAAADwAAAG5ldHdvcmt8dGltZW91dHx0aHJvdHRsZWR8dW5hdmFpbGFibGV8c2VydmVyfHVua25vd258cmVqZWN0ZWR8cGVybWFuZW50fGNhbmNlbGxlZG5vdFJldHJ5YWJsZXx1bnNhZmV8Ym9keUNvbnN1bWVkfG1heFJldHJpZXN8cmV0cnlXaW5kb3d8dG90YWxUaW1lb3V0fG1heFJldHJ5QWZ0ZXJ8YnVkZ2V0fGNpcmN1aXRPcGVufHF1ZXVlRnVsbHxjb3N0VG9vSGlnaHxwYWNlcnxhYm9ydGVkfGhvb2tGYWlsZWRpZGxlfGNsb3NlZHxoYWxmLW9wZW58b3BlbnxhdmFpbGFibGV8ZXhoYXVzdGVkfGxpbWl0aW5nfHBhdXNlZHxwYWNpbmcAAQIDBAUGBwgJCgsMDQ4PEBESE15nbXQkfF51dGMkfF51dCR8XnokamFuZmVibWFyYXBybWF5anVuanVsYXVnc2Vwb2N0bm92ZGVjaW5zdWZmaWNpZW50X3F1b3RhfGNyZWRpdF9iYWxhbmNlX2V4aGF1c3RlZHxfdXNhZ2VfbGltaXRfZXhjZWVkZWR8X3NwZW5kX2xpbWl0XwoKXnJlcXVlc3QgdGltZWQgb3V0CmNlcnRpZmljYXRlIGV4cGlyZWR8Y2VydGlmaWNhdGUgaGFzIGV4cGlyZWR8c2lnbmVkIGNlcnRpZmljYXRlfHBlZXIgY2VydGlmaWNhdGV8dW5rbm93bmlzc3Vlcnxub3QgdmFsaWQgZm9yIG5hbWV8XmludmFsaWQgdXJsfF5mYWlsZWQgdG8gcGFyc2UgdXJsfHJlZGlyZWN0IGNvdW50fG9mIHJlZGlyZWN0c3xtYW55IHJlZGlyZWN0c3xedW5leHBlY3RlZCByZWRpcmVjdHxeYmFkIHBvcnR8XnVua25vd24gc2NoZW1lCl5mZXRjaCBmYWlsZWR8XnRlcm1pbmF0ZWQkfF5mYWlsZWQgdG8gZmV0Y2h8Xm5ldHdvcmsgZXJyb3J8Xm5ldHdvcmtlcnJvcnxeZXJyb3IgaW4gaW5wdXQgc3RyZWFtfF5lcnJvciBpbiBib2R5IHN0cmVhbXxeY29udGVudC1sZW5ndGggaGVhZGVyIG9mIG5ldHdvcmt8XmxvYWQgZmFpbGVkfGludGVybmV0IGNvbm5lY3Rpb258XmVycm9yIHNlbmRpbmcgcmVxdWVzdHxeZXJyb3IgcmVhZGluZyBhIGJvZHl8bmV0d29yayBjb25uZWN0aW9ufF5uZXR3b3JrIHJlcXVlc3QgZmFpbGVkfF5jb25uZWN0aW9uIHRlcm1pbmF0ZWR8XmNvbm5lY3Rpb24gaXMgY2xvc2VkCl5yZXF1ZXN0IHdhcyBhYm9ydGVkXmVjb25ucmVmdXNlZCR8XmVub3Rmb3VuZCR8XmVhaV9hZ2FpbiR8XnVuZF9lcnJfY29ubmVjdF90aW1lb3V0JHxjZXJ0X3xfY2VydCReY29ubmVjdCBlfGJlZm9yZSBzZWN1cmUgdGxzaW5zdWZmaWNpZW50X3F1b3RhfGNyZWRpdF9iYWxhbmNlX2V4aGF1c3RlZHxfdXNhZ2VfbGltaXRfZXhjZWVkZWR8X3NwZW5kX2xpbWl0XwoJBAcCAwEGXjIyfF4yM3xeMjh8XjQyaW5zdWZmaWNpZW50X3F1b3RhfGNyZWRpdF9iYWxhbmNlX2V4aGF1c3RlZHxfdXNhZ2VfbGltaXRfZXhjZWVkZWR8X3NwZW5kX2xpbWl0Xwp0aHJvdHRsfF5zbG93ZG93biR8XnRvb21hbnlyZXF1ZXN0c3xecmVxdWVzdGxpbWl0ZXhjZWVkZWR8XnByb3Zpc2lvbmVkdGhyb3VnaHB1dGV4Y2VlZGVkCnRpbWVkb3V0fHRpbWVvdXQkfHRpbWVvdXRlcnJvciR8XmVjb25uYWJvcnRlZCQKY2VydF98X2NlcnQkfF51bmFibGVfdG9ffF5pbnZhbGlkX2NhJHxpbnZhbGlkX3VybHxpbnZhbGlkX2FyZyR8cmVkaXJlY3RzJApeZWNvbm58XmVwaXBlJHxeZW5vdGZvdW5kJHxeZWFpX3xeZW5ldHxeZWhvc3R8XmVycl9uZXR3b3JrJHxzb2NrZXQkfF5jb25uZWN0aW9ufF51bmtub3duX2NlcnQKXmFib3J0ZXJyb3IkfF5hYm9ydF9lcnIkfF5lcnJfY2FuY2VsZWQkfF5jYW5jZWxlcnJvciR8XmFwaXVzZXJhYm9ydGVycm9yJApedHlwZWVycm9yJHxecmVmZXJlbmNlZXJyb3IkCl40MDAwMSR8XjQwcDAxJF5nZXQkfF5oZWFkJHxeb3B0aW9ucyR8XnRyYWNlJHxecHV0JHxeZGVsZXRlJHxecXVlcnkkXnIkfF5yZW1haW5pbmckXnQkfF5yZXNldCQicmV0cnlfYWZ0ZXIiXmRhdGUkXmFnZSQtc2hvdWxkLXJldHJ5JF5yZXRyeS1hZnRlciRyZXRyeS1hZnRlci1tcyR8XngtYW16LXJldHJ5LWFmdGVyJHxeZ3JwYy1yZXRyeS1wdXNoYmFjay1tcyRecmF0ZWxpbWl0JHJhdGVsaW1pdC18cmF0ZS1saW1pdC1eZ3JwY150cnVlJHxeZmFsc2UkAAAAAAE=");
  base64DecodeToExistingUint8Array(bufferView, 38704, "XnRydWUkcmVtYWluaW5ncmVzZXQtYWZ0ZXJyZXNldAAAAAAAAADwPwAAAAAAADBAAAAAAAAAAABzZWNvbmRhcnkgcmF0ZSBsaW1pdFEAAACUAAAARQAAAEyPAACdjwAAMZAAAAAgAAD0AQAAAABAABWCAABKAAAAKQIAAAkAAABjYXBhY2l0eSBvdmVyZmxvdwAAAMSBAABQAAAAHAAAAAUAAAAwMDAxMDIwMzA0MDUwNjA3MDgwOTEwMTExMjEzMTQxNTE2MTcxODE5MjAyMTIyMjMyNDI1MjYyNzI4MjkzMDMxMzIzMzM0MzUzNjM3MzgzOTQwNDE0MjQzNDQ0NTQ2NDc0ODQ5NTA1MTUyNTM1NDU1NTY1NzU4NTk2MDYxNjI2MzY0NjU2NjY3Njg2OTcwNzE3MjczNzQ3NTc2Nzc3ODc5ODA4MTgyODM4NDg1ODY4Nzg4ODk5MDkxOTI5Mzk0OTU5Njk3OTg5OVJlZkNlbGwgYWxyZWFkeSBtdXRhYmx5IGJvcnJvd2VkUmVmQ2VsbCBhbHJlYWR5IGJvcnJvd2Vk");
  base64DecodeToExistingUint8Array(bufferView, 39136, "Ag==");
  base64DecodeToExistingUint8Array(bufferView, 39164, "CAAAAAAAAAAAAg==");
  base64DecodeToExistingUint8Array(bufferView, 39184, "Ag==");
  base64DecodeToExistingUint8Array(bufferView, 39204, "AQ==");
  base64DecodeToExistingUint8Array(bufferView, 39220, "AgAAAAAAAAAI");
  base64DecodeToExistingUint8Array(bufferView, 39252, "CA==");
  base64DecodeToExistingUint8Array(bufferView, 39264, "BA==");
  base64DecodeToExistingUint8Array(bufferView, 39276, "BA==");
  base64DecodeToExistingUint8Array(bufferView, 39288, "AQ==");
  base64DecodeToExistingUint8Array(bufferView, 39572, "AQ==");
  base64DecodeToExistingUint8Array(bufferView, 39584, "BA==");
  base64DecodeToExistingUint8Array(bufferView, 39596, "BA==");
  base64DecodeToExistingUint8Array(bufferView, 39608, "Jw==");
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
 var global$1 = 39608;
 var global$2 = 43872;
 var i64toi32_i32$HIGH_BITS = 0;
 // EMSCRIPTEN_START_FUNCS
;
 function $0($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0, $6_1 = 0.0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0.0, $16_1 = 0;
  $4_1 = global$0 - 80 | 0;
  global$0 = $4_1;
  HEAP32[$4_1 + 20 >> 2] = $2_1;
  HEAP32[$4_1 + 16 >> 2] = $1_1;
  HEAP32[$4_1 + 32 >> 2] = 0;
  HEAP32[$4_1 + 24 >> 2] = 0;
  HEAP32[$4_1 + 28 >> 2] = 0;
  block7 : {
   label : while (1) {
    $1_1 = $2_1 - 1 | 0;
    while (1) {
     block : {
      $6_1 = 0.0;
      if (($1_1 | 0) == -1) {
       break block
      }
      $2_1 = HEAP32[$4_1 + 16 >> 2];
      $18($4_1 + 40 | 0, $4_1 + 16 | 0);
      if (!HEAP32[$4_1 + 44 >> 2] & HEAP32[$4_1 + 40 >> 2] == 1) {
       $6_1 = HEAPF64[$4_1 + 48 >> 3];
       block3 : {
        $2_1 = ($4_1 + 24 | 0) + ($7_1 << 2) | 0;
        block6 : {
         block5 : {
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
             $5_1 = HEAP32[$4_1 + 16 >> 2];
             if (HEAPU8[$5_1 | 0] == 58) {
              break block2
             }
            }
            if ($7_1 >>> 0 > 2) {
             break block3
            }
            $6_1 = $138($6_1, 1.0e5);
            $5_1 = $6_1 >= -2147483648.0;
            if (!(Math_abs($6_1) < 2147483648.0)) {
             break block4
            }
            $1_1 = ~~$6_1;
            break block5;
           }
           HEAP32[$4_1 + 20 >> 2] = $1_1 - 1;
           $14_1 = 1;
           HEAP32[$4_1 + 16 >> 2] = $5_1 + 1;
           $46($4_1 - -64 | 0, $6_1, $4_1 + 16 | 0);
           if (!HEAP32[$4_1 + 64 >> 2]) {
            break block3
           }
           $15_1 = HEAPF64[$4_1 + 72 >> 3];
           $8_1 = 1;
           break block6;
          }
          $1_1 = -2147483648;
         }
         HEAP32[$2_1 >> 2] = $6_1 == $6_1 ? ($6_1 > 2147483647.0 ? 2147483647 : $5_1 ? $1_1 : -2147483648) : 0;
         $7_1 = $7_1 + 1 | 0;
        }
        $2_1 = HEAP32[$4_1 + 20 >> 2];
        continue label;
       }
       HEAP32[$0_1 >> 2] = 0;
       HEAP32[$0_1 + 4 >> 2] = 0;
       break block7;
      }
      block10 : {
       block18 : {
        block11 : {
         block12 : {
          block8 : {
           block9 : {
            $5_1 = HEAPU8[$2_1 | 0];
            if ((($5_1 & 223) - 65 & 255) >>> 0 >= 26) {
             HEAP32[$4_1 + 20 >> 2] = $1_1;
             $2_1 = $2_1 + 1 | 0;
             HEAP32[$4_1 + 16 >> 2] = $2_1;
             switch ($5_1 - 43 | 0) {
             case 0:
             case 2:
              break block8;
             case 1:
              break block9;
             default:
              break block10;
             };
            }
            $1_1 = 0;
            $2_1 = HEAP32[$4_1 + 20 >> 2];
            $9_1 = HEAP32[$4_1 + 16 >> 2];
            while (1) {
             if (($1_1 | 0) == ($2_1 | 0)) {
              $1_1 = $2_1;
              break block11;
             }
             if (((HEAPU8[$1_1 + $9_1 | 0] & 223) - 65 & 255) >>> 0 > 25) {
              break block12
             }
             $1_1 = $1_1 + 1 | 0;
             continue;
            };
           }
           if ($8_1) {
            break block
           }
           break block10;
          }
          if (!$8_1) {
           break block10
          }
          HEAP32[$4_1 + 60 >> 2] = $1_1;
          HEAP32[$4_1 + 56 >> 2] = $2_1;
          $18($4_1 - -64 | 0, $4_1 + 56 | 0);
          block17 : {
           block13 : {
            if (HEAP32[$4_1 + 64 >> 2] != 1 | HEAP32[$4_1 + 68 >> 2]) {
             break block13
            }
            $6_1 = HEAPF64[$4_1 + 72 >> 3];
            block16 : {
             block14 : {
              $1_1 = HEAP32[$4_1 + 60 >> 2];
              if ($1_1) {
               $2_1 = HEAP32[$4_1 + 56 >> 2];
               if (HEAPU8[$2_1 | 0] == 58) {
                break block14
               }
              }
              $2_1 = $6_1 >= 0.0;
              if ($2_1 & $6_1 < 4294967296.0) {
               $1_1 = ~~$6_1 >>> 0
              } else {
               $1_1 = 0
              }
              $1_1 = $6_1 > 4294967295.0 ? -1 : $2_1 ? $1_1 : 0;
              if ($1_1 >>> 0 > 2399) {
               break block13
              }
              $6_1 = +(Math_imul((($1_1 & 65535) >>> 0) / 100 | 0, -2400) + Math_imul($1_1, 60) >>> 0);
              $1_1 = 1;
              break block16;
             }
             HEAP32[$4_1 + 60 >> 2] = $1_1 - 1;
             HEAP32[$4_1 + 56 >> 2] = $2_1 + 1;
             $46($4_1 + 40 | 0, $6_1, $4_1 + 56 | 0);
             $6_1 = HEAPF64[$4_1 + 48 >> 3];
             $1_1 = HEAP32[$4_1 + 40 >> 2];
            }
            if ($1_1) {
             break block17
            }
           }
           HEAP32[$0_1 >> 2] = 0;
           HEAP32[$0_1 + 4 >> 2] = 0;
           break block7;
          }
          $6_1 = ($5_1 | 0) == 43 ? $6_1 : -$6_1;
          break block;
         }
         if ($1_1 >>> 0 > $2_1 >>> 0) {
          break block18
         }
        }
        block19 : {
         if ($8_1) {
          if (!$67($9_1, $1_1, 37002, 20)) {
           break block19
          }
         }
         $2_1 = $2_1 - $1_1 | 0;
         $16_1 = $1_1 + $9_1 | 0;
         $11_1 = 0;
         $5_1 = 0;
         $10_1 = 0;
         while (1) {
          block20 : {
           if (($5_1 | 0) != 36) {
            $21($4_1 + 8 | 0, $9_1, $1_1, $5_1 + 37022 | 0, 3);
            if (!HEAP32[$4_1 + 8 >> 2]) {
             break block20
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
        break block7;
       }
       HEAP32[$0_1 >> 2] = 0;
       HEAP32[$0_1 + 4 >> 2] = 0;
       break block7;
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
   block22 : {
    block23 : {
     block21 : {
      if ($12_1 & 1) {
       if (($7_1 | 0) == 2) {
        break block21
       }
       break block22;
      }
      if (($7_1 | 0) != 3) {
       break block22
      }
      $5_1 = $2_1;
      $2_1 = HEAP32[$4_1 + 32 >> 2];
      break block23;
     }
     if (($1_1 | 0) <= 99) {
      $3_1 = $3_1 / 31556952.0e3;
      $5_1 = $3_1 >= 0.0;
      $7_1 = ~~$3_1 >>> 0;
      block24 : {
       if ($5_1 & $3_1 < 4294967296.0) {
        break block24
       }
       $7_1 = 0;
      }
      $5_1 = ($3_1 > 65535.0 ? 65535 : $5_1 ? $7_1 : 0) + 2020 | 0;
      $1_1 = $5_1 - (($5_1 - $1_1 | 0) % 100 | 0) | 0;
     }
     $5_1 = $1_1;
     $1_1 = $13_1 + 1 | 0;
    }
    $8_1 = ($83($5_1, $1_1) + $2_1 | 0) - 1 | 0;
    $7_1 = 0;
    if (!($1_1 - 1 >>> 0 > 11 | $5_1 - 1900 >>> 0 >= 8100 | ($2_1 | 0) <= 0)) {
     $7_1 = ($83($5_1, $1_1 + 1 | 0) | 0) > ($8_1 | 0)
    }
    if (!$14_1) {
     HEAP32[$0_1 >> 2] = 0;
     HEAP32[$0_1 + 4 >> 2] = 0;
     break block7;
    }
    if ($7_1) {
     HEAPF64[$0_1 + 8 >> 3] = ($15_1 - $6_1) * 1.0e3 + +($8_1 | 0) * 864.0e5;
     $1_1 = 1;
    } else {
     $1_1 = 0
    }
    HEAP32[$0_1 >> 2] = $1_1;
    HEAP32[$0_1 + 4 >> 2] = 0;
    break block7;
   }
   HEAP32[$0_1 >> 2] = 0;
   HEAP32[$0_1 + 4 >> 2] = 0;
  }
  global$0 = $4_1 + 80 | 0;
 }
 
 function $1($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0;
  if ($2_1 >>> 0 >= 16) {
   $7_1 = global$0 - 16 | 0;
   $4_1 = 0 - $0_1 & 3;
   $5_1 = $4_1 + $0_1 | 0;
   block : {
    if ($5_1 >>> 0 <= $0_1 >>> 0) {
     break block
    }
    $3_1 = $1_1;
    if ($4_1) {
     $6_1 = $4_1;
     while (1) {
      HEAP8[$0_1 | 0] = HEAPU8[$3_1 | 0];
      $3_1 = $3_1 + 1 | 0;
      $0_1 = $0_1 + 1 | 0;
      $6_1 = $6_1 - 1 | 0;
      if ($6_1) {
       continue
      }
      break;
     };
    }
    if ($4_1 - 1 >>> 0 < 7) {
     break block
    }
    while (1) {
     HEAP8[$0_1 | 0] = HEAPU8[$3_1 | 0];
     HEAP8[$0_1 + 1 | 0] = HEAPU8[$3_1 + 1 | 0];
     HEAP8[$0_1 + 2 | 0] = HEAPU8[$3_1 + 2 | 0];
     HEAP8[$0_1 + 3 | 0] = HEAPU8[$3_1 + 3 | 0];
     HEAP8[$0_1 + 4 | 0] = HEAPU8[$3_1 + 4 | 0];
     HEAP8[$0_1 + 5 | 0] = HEAPU8[$3_1 + 5 | 0];
     HEAP8[$0_1 + 6 | 0] = HEAPU8[$3_1 + 6 | 0];
     HEAP8[$0_1 + 7 | 0] = HEAPU8[$3_1 + 7 | 0];
     $3_1 = $3_1 + 8 | 0;
     $0_1 = $0_1 + 8 | 0;
     if (($5_1 | 0) != ($0_1 | 0)) {
      continue
     }
     break;
    };
   }
   $10_1 = $2_1 - $4_1 | 0;
   $11_1 = $10_1 & -4;
   $0_1 = $11_1 + $5_1 | 0;
   $3_1 = $1_1 + $4_1 | 0;
   $4_1 = $3_1 & 3;
   block1 : {
    if (!$4_1) {
     if ($0_1 >>> 0 <= $5_1 >>> 0) {
      break block1
     }
     $1_1 = $3_1;
     while (1) {
      HEAP32[$5_1 >> 2] = HEAP32[$1_1 >> 2];
      $1_1 = $1_1 + 4 | 0;
      $5_1 = $5_1 + 4 | 0;
      if ($5_1 >>> 0 < $0_1 >>> 0) {
       continue
      }
      break;
     };
     break block1;
    }
    $2_1 = 0;
    HEAP32[$7_1 + 12 >> 2] = 0;
    $1_1 = $4_1 | $7_1 + 12;
    $6_1 = 4 - $4_1 | 0;
    if ($6_1 & 1) {
     HEAP8[$1_1 | 0] = HEAPU8[$3_1 | 0];
     $2_1 = 1;
    }
    if ($6_1 & 2) {
     HEAP16[$1_1 + $2_1 >> 1] = HEAPU16[$2_1 + $3_1 >> 1]
    }
    $6_1 = $3_1 - $4_1 | 0;
    $8_1 = $4_1 << 3;
    $9_1 = HEAP32[$7_1 + 12 >> 2];
    if ($5_1 + 4 >>> 0 < $0_1 >>> 0) {
     $2_1 = 0 - $8_1 & 24;
     while (1) {
      $1_1 = $5_1;
      $5_1 = $9_1 >>> $8_1 | 0;
      $6_1 = $6_1 + 4 | 0;
      $9_1 = HEAP32[$6_1 >> 2];
      HEAP32[$1_1 >> 2] = $5_1 | $9_1 << $2_1;
      $5_1 = $1_1 + 4 | 0;
      if ($1_1 + 8 >>> 0 < $0_1 >>> 0) {
       continue
      }
      break;
     };
    }
    $2_1 = 0;
    HEAP8[$7_1 + 8 | 0] = 0;
    HEAP8[$7_1 + 6 | 0] = 0;
    block2 : {
     if (($4_1 | 0) == 1) {
      $1_1 = 0;
      $4_1 = $7_1 + 8 | 0;
      break block2;
     }
     $4_1 = HEAPU8[$6_1 + 5 | 0];
     $1_1 = HEAPU8[$6_1 + 4 | 0];
     HEAP8[$7_1 + 8 | 0] = $1_1;
     $12_1 = $4_1 << 8;
     $13_1 = 2;
     $4_1 = $7_1 + 6 | 0;
    }
    if ($3_1 & 1) {
     HEAP8[$4_1 | 0] = HEAPU8[($6_1 + 4 | 0) + $13_1 | 0];
     $2_1 = HEAPU8[$7_1 + 6 | 0] << 16;
     $1_1 = HEAPU8[$7_1 + 8 | 0];
    }
    HEAP32[$5_1 >> 2] = ($1_1 & 255 | ($2_1 | $12_1)) << (0 - $8_1 & 24) | $9_1 >>> $8_1;
   }
   $2_1 = $10_1 & 3;
   $1_1 = $3_1 + $11_1 | 0;
  }
  $5_1 = $0_1 + $2_1 | 0;
  block3 : {
   if ($5_1 >>> 0 <= $0_1 >>> 0) {
    break block3
   }
   $3_1 = $2_1 & 7;
   if ($3_1) {
    while (1) {
     HEAP8[$0_1 | 0] = HEAPU8[$1_1 | 0];
     $1_1 = $1_1 + 1 | 0;
     $0_1 = $0_1 + 1 | 0;
     $3_1 = $3_1 - 1 | 0;
     if ($3_1) {
      continue
     }
     break;
    }
   }
   if ($2_1 - 1 >>> 0 < 7) {
    break block3
   }
   while (1) {
    HEAP8[$0_1 | 0] = HEAPU8[$1_1 | 0];
    HEAP8[$0_1 + 1 | 0] = HEAPU8[$1_1 + 1 | 0];
    HEAP8[$0_1 + 2 | 0] = HEAPU8[$1_1 + 2 | 0];
    HEAP8[$0_1 + 3 | 0] = HEAPU8[$1_1 + 3 | 0];
    HEAP8[$0_1 + 4 | 0] = HEAPU8[$1_1 + 4 | 0];
    HEAP8[$0_1 + 5 | 0] = HEAPU8[$1_1 + 5 | 0];
    HEAP8[$0_1 + 6 | 0] = HEAPU8[$1_1 + 6 | 0];
    HEAP8[$0_1 + 7 | 0] = HEAPU8[$1_1 + 7 | 0];
    $1_1 = $1_1 + 8 | 0;
    $0_1 = $0_1 + 8 | 0;
    if (($5_1 | 0) != ($0_1 | 0)) {
     continue
    }
    break;
   };
  }
 }
 
 function $2($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0.0, $12_1 = 0, $13_1 = 0.0, $14_1 = 0, $15_1 = 0.0;
  $4_1 = global$0 - 320 | 0;
  global$0 = $4_1;
  HEAP32[$4_1 + 36 >> 2] = 0;
  $12_1 = $0_1 + 16 | 0;
  $5_1 = $126($12_1);
  HEAP32[$4_1 + 44 >> 2] = 0;
  $13_1 = Infinity;
  $8_1 = $1_1;
  $6_1 = $2_1;
  block7 : {
   block6 : {
    block1 : {
     block4 : {
      block5 : {
       block3 : {
        block2 : {
         block : {
          while (1) {
           if ($5_1) {
            HEAP32[$4_1 + 224 >> 2] = $5_1;
            $117($4_1 + 24 | 0, $5_1 + 8 | 0);
            $10_1 = HEAP32[$4_1 + 28 >> 2];
            $5_1 = HEAP32[$4_1 + 24 >> 2];
            if (($1_1 | 0) == HEAP32[$5_1 >> 2] & ($2_1 | 0) == HEAP32[$5_1 + 4 >> 2]) {
             break block
            }
            $11_1 = HEAPF64[$5_1 + 16 >> 3];
            $15_1 = +FUNCTION_TABLE[HEAP32[HEAP32[$5_1 + 52 >> 2] + 36 >> 2]](HEAP32[$5_1 + 48 >> 2]);
            $7_1 = HEAP32[$5_1 + 56 >> 2];
            $11_1 = $137($11_1, $15_1);
            if (!($7_1 | !($11_1 < $13_1))) {
             $7_1 = HEAP32[$4_1 + 224 >> 2];
             $9_1 = HEAP32[$7_1 >> 2] + 1 | 0;
             HEAP32[$7_1 >> 2] = $9_1;
             if (!$9_1) {
              break block1
             }
             $144($4_1 + 44 | 0);
             HEAP32[$4_1 + 44 >> 2] = $7_1;
             $13_1 = $11_1;
            }
            $7_1 = $6_1;
            $14_1 = $8_1 & 1;
            $5_1 = $126(($5_1 + ($14_1 << 2) | 0) + 8 | 0);
            $6_1 = HEAP32[$4_1 + 224 >> 2];
            $9_1 = HEAP32[$6_1 >> 2] + 1 | 0;
            HEAP32[$6_1 >> 2] = $9_1;
            if (!$9_1) {
             break block1
            }
            $144($4_1 + 36 | 0);
            HEAP32[$4_1 + 40 >> 2] = $14_1;
            HEAP32[$4_1 + 36 >> 2] = $6_1;
            HEAP32[$10_1 >> 2] = HEAP32[$10_1 >> 2] + 1;
            $6_1 = $7_1 >>> 1 | 0;
            $8_1 = ($7_1 & 1) << 31 | $8_1 >>> 1;
            $132($4_1 + 224 | 0);
            continue;
           }
           break;
          };
          $11($4_1 + 48 | 0, $0_1, $1_1, $2_1, $3_1);
          $5_1 = HEAP32[$4_1 + 44 >> 2];
          if ($5_1) {
           HEAP32[$4_1 + 224 >> 2] = $5_1;
           $1_1 = HEAP32[$0_1 + 20 >> 2];
           if ($156(HEAP32[$0_1 + 12 >> 2] + 8 | 0, 15) <= +($1_1 >>> 0)) {
            break block2
           }
           $132($4_1 + 224 | 0);
          }
          $1($4_1 + 232 | 0, $4_1 + 48 | 0, 88);
          HEAP32[$4_1 + 224 >> 2] = 0;
          $5_1 = $133(8, 104);
          HEAP32[$5_1 >> 2] = 1;
          HEAP32[$5_1 + 4 >> 2] = 1;
          $6_1 = $4_1 + 224 | 0;
          $1($5_1 + 8 | 0, $6_1, 96);
          $1_1 = HEAP32[$4_1 + 36 >> 2];
          if (!$1_1) {
           break block3
          }
          $2_1 = HEAP32[$5_1 >> 2] + 1 | 0;
          HEAP32[$5_1 >> 2] = $2_1;
          HEAP32[$4_1 + 224 >> 2] = $1_1;
          if (!$2_1) {
           break block1
          }
          $2_1 = HEAP32[$4_1 + 40 >> 2];
          $117($4_1, $1_1 + 8 | 0);
          if ($2_1 >>> 0 >= 2) {
           break block4
          }
          $1_1 = HEAP32[$4_1 + 4 >> 2];
          $2_1 = HEAP32[$4_1 >> 2] + ($2_1 << 2) | 0;
          $144($2_1 + 8 | 0);
          HEAP32[$2_1 + 8 >> 2] = $5_1;
          HEAP32[$1_1 >> 2] = HEAP32[$1_1 >> 2] + 1;
          $132($6_1);
          break block5;
         }
         HEAPF64[$5_1 + 16 >> 3] = $3_1;
         $5_1 = HEAP32[$4_1 + 224 >> 2];
         $0_1 = HEAP32[$5_1 >> 2] + 1 | 0;
         HEAP32[$5_1 >> 2] = $0_1;
         if (!$0_1) {
          break block1
         }
         HEAP32[$10_1 >> 2] = HEAP32[$10_1 >> 2] + 1;
         $132($4_1 + 224 | 0);
         $144($4_1 + 44 | 0);
         break block6;
        }
        $2_1 = $5_1 + 8 | 0;
        $117($4_1 + 16 | 0, $2_1);
        $0_1 = HEAP32[$4_1 + 16 >> 2];
        $6_1 = HEAP32[$0_1 + 8 >> 2];
        $8_1 = HEAP32[$0_1 + 12 >> 2];
        $1_1 = HEAP32[$4_1 + 20 >> 2];
        HEAP32[$0_1 + 8 >> 2] = 0;
        HEAP32[$0_1 + 12 >> 2] = 0;
        $125($4_1 + 56 | 0);
        HEAP32[$4_1 + 56 >> 2] = $6_1;
        HEAP32[$4_1 + 60 >> 2] = $8_1;
        HEAP32[$1_1 >> 2] = HEAP32[$1_1 >> 2] + 1;
        $1_1 = $4_1 + 224 | 0;
        $1($1_1, $4_1 + 48 | 0, 88);
        $117($4_1 + 8 | 0, $2_1);
        $0_1 = HEAP32[$4_1 + 12 >> 2];
        $2_1 = $4_1 + 136 | 0;
        $6_1 = HEAP32[$4_1 + 8 >> 2];
        $1($2_1, $6_1, 88);
        $1($6_1, $1_1, 88);
        HEAP32[$0_1 >> 2] = HEAP32[$0_1 >> 2] + 1;
        $90($2_1);
        break block6;
       }
       $1_1 = HEAP32[$5_1 >> 2] + 1 | 0;
       HEAP32[$5_1 >> 2] = $1_1;
       if (!$1_1) {
        break block1
       }
       $144($12_1);
       HEAP32[$12_1 >> 2] = $5_1;
      }
      HEAP32[$0_1 + 20 >> 2] = HEAP32[$0_1 + 20 >> 2] + 1;
      break block7;
     }
     wasm2js_trap();
    }
    wasm2js_trap();
   }
   $144($4_1 + 36 | 0);
  }
  global$0 = $4_1 + 320 | 0;
  return $5_1;
 }
 
 function $3($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0.0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0.0, $12_1 = 0, $13_1 = 0;
  $5_1 = global$0 - 32 | 0;
  global$0 = $5_1;
  $6_1 = 1;
  $7_1 = $0_1 & 255;
  block : {
   if (!(HEAPU16[($7_1 << 1) + 35508 >> 1] >>> (($1_1 & 255) != 9 ? 2 : HEAPU8[39236]) & 1)) {
    $6_1 = 0;
    break block;
   }
   $8_1 = HEAPU8[$7_1 + 35624 | 0];
   $7_1 = HEAPU8[$2_1 + 16 | 0];
   if (!(HEAPU16[($8_1 << 1) + ($3_1 ? 34666 : 34616) >> 1] >>> $7_1 & 1)) {
    break block
   }
   $4_1 = HEAPF64[$2_1 + 8 >> 3];
   $6_1 = HEAP32[$2_1 >> 2];
   $2_1 = HEAP32[$2_1 + 4 >> 2];
   HEAP32[$5_1 + 4 >> 2] = $2_1;
   HEAP32[$5_1 >> 2] = $6_1;
   block5 : {
    block9 : {
     block7 : {
      block6 : {
       block8 : {
        block1 : {
         switch ($7_1 | 0) {
         default:
          HEAP32[$5_1 + 8 >> 2] = 1;
          HEAP32[$5_1 + 12 >> 2] = 0;
          HEAPF64[$5_1 + 16 >> 3] = ($7_1 | 0) == 2 ? 1.0 : 0.0;
          break block5;
         case 1:
          switch ($8_1 - 9 | 0) {
          case 0:
           break block6;
          case 1:
           break block7;
          default:
           break block8;
          };
         case 5:
          if (($0_1 & 255) == 4 & $4_1 == 0.0) {
           break block9
          }
          if ($4_1 <= 1.0e3) {
           HEAPF64[$5_1 + 16 >> 3] = $4_1;
           $2_1 = 1;
          } else {
           $2_1 = 0
          }
          HEAP32[$5_1 + 8 >> 2] = $2_1;
          HEAP32[$5_1 + 12 >> 2] = 0;
          break block5;
         case 0:
          break block1;
         };
        }
        HEAPF64[$5_1 + 24 >> 3] = $4_1;
        $2_1 = $4_1 >= -9223372036854775808.0;
        block10 : {
         if (Math_abs($4_1) < 9223372036854775808.0) {
          $6_1 = ~~$4_1 >>> 0;
          if (Math_abs($4_1) >= 1.0) {
           $9_1 = ~~($4_1 > 0.0 ? Math_min(Math_floor($4_1 * 2.3283064365386963e-10), 4294967295.0) : Math_ceil(($4_1 - +(~~$4_1 >>> 0 >>> 0)) * 2.3283064365386963e-10)) >>> 0
          } else {
           $9_1 = 0
          }
          break block10;
         }
         $6_1 = 0;
         $9_1 = -2147483648;
        }
        $12_1 = $2_1 ? $6_1 : 0;
        $6_1 = $4_1 > 9223372036854774784.0;
        $10_1 = $4_1 == $4_1;
        $11_1 = +(($10_1 ? ($6_1 ? -1 : $12_1) : 0) >>> 0) + +(($10_1 ? ($6_1 ? 2147483647 : $2_1 ? $9_1 : -2147483648) : 0) | 0) * 4294967296.0;
        $6_1 = $4_1 == $11_1;
        $2_1 = $6_1 | $4_1 == Infinity;
        block24 : {
         block23 : {
          block19 : {
           switch (HEAPU8[$8_1 + 34716 | 0] - 1 | 0) {
           default:
            if ($4_1 >= 0.0) {
             break block23
            }
            break block24;
           case 0:
            if (!($4_1 >= 0.0)) {
             break block24
            }
            if ($4_1 < Infinity) {
             break block23
            }
            break block24;
           case 1:
            if ($4_1 > 0.0) {
             break block23
            }
            break block24;
           case 2:
            if (!($4_1 > 0.0)) {
             break block24
            }
            if ($4_1 < Infinity) {
             break block23
            }
            break block24;
           case 3:
            if (!($4_1 >= 1.0)) {
             break block24
            }
            if ($4_1 < Infinity) {
             break block23
            }
            break block24;
           case 4:
            if ($101(35472, $5_1 + 24 | 0)) {
             break block23
            }
            break block24;
           case 5:
            if (!($4_1 > 0.0)) {
             break block24
            }
            if ($4_1 <= 1.0) {
             break block23
            }
            break block24;
           case 6:
            if ($2_1 & $4_1 >= 0.0) {
             break block23
            }
            break block24;
           case 7:
            if ($2_1 & $4_1 >= 1.0) {
             break block23
            }
            break block24;
           case 9:
            if (!($4_1 >= 100.0) | !($4_1 < 600.0)) {
             break block24
            }
            if ($6_1) {
             break block23
            }
            break block24;
           case 10:
            if ($4_1 == $4_1) {
             break block23
            }
            break block24;
           case 8:
            break block19;
           };
          }
          if ($4_1 != $11_1) {
           break block24
          }
         }
         HEAPF64[$5_1 + 16 >> 3] = $4_1;
         $13_1 = 1;
        }
        HEAP32[$5_1 + 8 >> 2] = $13_1;
        HEAP32[$5_1 + 12 >> 2] = 0;
        break block5;
       }
       $4_1 = $64($6_1, $2_1);
       HEAP32[$5_1 + 8 >> 2] = 1;
       HEAP32[$5_1 + 12 >> 2] = 0;
       HEAPF64[$5_1 + 16 >> 3] = $4_1;
       break block5;
      }
      $82($5_1 + 8 | 0, $5_1, 34741, 37);
      break block5;
     }
     $82($5_1 + 8 | 0, $5_1, 34778, 28);
     break block5;
    }
    HEAP32[$5_1 + 8 >> 2] = 0;
    HEAP32[$5_1 + 12 >> 2] = 0;
   }
   if (!HEAP32[$5_1 + 8 >> 2]) {
    $6_1 = 2;
    break block;
   }
   $6_1 = 3;
   if (($0_1 & 255) >>> 0 > 35) {
    break block
   }
   $4_1 = HEAPF64[$5_1 + 16 >> 3];
   $8_1 = HEAP32[9808];
   if (($8_1 | 0) == HEAP32[9806]) {
    $95(39224)
   }
   $2_1 = HEAP32[9807] + ($8_1 << 4) | 0;
   HEAP8[$2_1 + 11 | 0] = $3_1;
   HEAP8[$2_1 + 10 | 0] = $1_1;
   HEAP8[$2_1 + 9 | 0] = $7_1;
   HEAP8[$2_1 + 8 | 0] = $0_1;
   HEAPF64[$2_1 >> 3] = $4_1;
   HEAP32[9808] = $8_1 + 1;
  }
  global$0 = $5_1 + 32 | 0;
  return $6_1;
 }
 
 function $4($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0;
  block15 : {
   block : {
    $12_1 = HEAP32[$0_1 + 8 >> 2];
    if (!($12_1 & 402653184)) {
     break block
    }
    block9 : {
     block10 : {
      block2 : {
       block1 : {
        if ($12_1 & 268435456) {
         $5_1 = HEAPU16[$0_1 + 14 >> 1];
         if ($5_1) {
          break block1
         }
         $2_1 = 0;
         break block2;
        }
        if ($2_1 >>> 0 >= 16) {
         block8 : {
          block5 : {
           block3 : {
            $5_1 = $1_1 + 3 & -4;
            $8_1 = $5_1 - $1_1 | 0;
            if ($8_1 >>> 0 > $2_1 >>> 0) {
             break block3
            }
            $9_1 = $2_1 - $8_1 | 0;
            $11_1 = $9_1 >>> 2 | 0;
            if (!$11_1) {
             break block3
            }
            if (($1_1 | 0) != ($5_1 | 0)) {
             $5_1 = $1_1 - $5_1 | 0;
             if ($5_1 >>> 0 <= 4294967292) {
              while (1) {
               $7_1 = $4_1;
               $4_1 = $1_1 + $6_1 | 0;
               $4_1 = ((($7_1 + (HEAP8[$4_1 | 0] > -65) | 0) + (HEAP8[$4_1 + 1 | 0] > -65) | 0) + (HEAP8[$4_1 + 2 | 0] > -65) | 0) + (HEAP8[$4_1 + 3 | 0] > -65) | 0;
               $6_1 = $6_1 + 4 | 0;
               if ($6_1) {
                continue
               }
               break;
              }
             }
             $7_1 = $1_1 + $6_1 | 0;
             while (1) {
              $4_1 = (HEAP8[$7_1 | 0] > -65) + $4_1 | 0;
              $7_1 = $7_1 + 1 | 0;
              $5_1 = $5_1 + 1 | 0;
              if ($5_1) {
               continue
              }
              break;
             };
            }
            $5_1 = $1_1 + $8_1 | 0;
            $8_1 = $9_1 & 3;
            block4 : {
             if (!$8_1) {
              break block4
             }
             $6_1 = ($9_1 & 2147483644) + $5_1 | 0;
             $3_1 = HEAP8[$6_1 | 0] > -65;
             if (($8_1 | 0) == 1) {
              break block4
             }
             $3_1 = (HEAP8[$6_1 + 1 | 0] > -65) + $3_1 | 0;
             if (($8_1 | 0) == 2) {
              break block4
             }
             $3_1 = (HEAP8[$6_1 + 2 | 0] > -65) + $3_1 | 0;
            }
            $6_1 = $4_1 + $3_1 | 0;
            while (1) {
             $3_1 = $5_1;
             if (!$11_1) {
              break block5
             }
             $13_1 = $11_1 >>> 0 >= 192 ? 192 : $11_1;
             $10_1 = $13_1 & 3;
             $9_1 = $13_1 << 2;
             $4_1 = $9_1 & 1008;
             block6 : {
              if (!$4_1) {
               $7_1 = 0;
               break block6;
              }
              $8_1 = $4_1 + $3_1 | 0;
              $7_1 = 0;
              $4_1 = $3_1;
              while (1) {
               $5_1 = HEAP32[$4_1 >> 2];
               $7_1 = ((($5_1 ^ -1) >>> 7 | $5_1 >>> 6) & 16843009) + $7_1 | 0;
               $5_1 = HEAP32[$4_1 + 4 >> 2];
               $7_1 = $7_1 + ((($5_1 ^ -1) >>> 7 | $5_1 >>> 6) & 16843009) | 0;
               $5_1 = HEAP32[$4_1 + 8 >> 2];
               $7_1 = $7_1 + ((($5_1 ^ -1) >>> 7 | $5_1 >>> 6) & 16843009) | 0;
               $5_1 = HEAP32[$4_1 + 12 >> 2];
               $7_1 = $7_1 + ((($5_1 ^ -1) >>> 7 | $5_1 >>> 6) & 16843009) | 0;
               $4_1 = $4_1 + 16 | 0;
               if (($8_1 | 0) != ($4_1 | 0)) {
                continue
               }
               break;
              };
             }
             $11_1 = $11_1 - $13_1 | 0;
             $5_1 = $3_1 + $9_1 | 0;
             $6_1 = (Math_imul(($7_1 >>> 8 & 16711935) + ($7_1 & 16711935) | 0, 65537) >>> 16 | 0) + $6_1 | 0;
             if (!$10_1) {
              continue
             }
             break;
            };
            $5_1 = $3_1 + (($13_1 & 252) << 2) | 0;
            $3_1 = HEAP32[$5_1 >> 2];
            $4_1 = (($3_1 ^ -1) >>> 7 | $3_1 >>> 6) & 16843009;
            block7 : {
             if (($10_1 | 0) == 1) {
              break block7
             }
             $3_1 = HEAP32[$5_1 + 4 >> 2];
             $4_1 = $4_1 + ((($3_1 ^ -1) >>> 7 | $3_1 >>> 6) & 16843009) | 0;
             if (($10_1 | 0) == 2) {
              break block7
             }
             $3_1 = HEAP32[$5_1 + 8 >> 2];
             $4_1 = $4_1 + ((($3_1 ^ -1) >>> 7 | $3_1 >>> 6) & 16843009) | 0;
            }
            $3_1 = $4_1;
            $6_1 = (Math_imul(($3_1 >>> 8 & 459007) + ($3_1 & 16711935) | 0, 65537) >>> 16 | 0) + $6_1 | 0;
            break block5;
           }
           $3_1 = 0;
           if (!$2_1) {
            break block8
           }
           $7_1 = $2_1 & 3;
           $5_1 = 0;
           if ($2_1 >>> 0 >= 4) {
            $3_1 = $2_1 & -4;
            while (1) {
             $4_1 = $1_1 + $5_1 | 0;
             $6_1 = ((((HEAP8[$4_1 | 0] > -65) + $6_1 | 0) + (HEAP8[$4_1 + 1 | 0] > -65) | 0) + (HEAP8[$4_1 + 2 | 0] > -65) | 0) + (HEAP8[$4_1 + 3 | 0] > -65) | 0;
             $5_1 = $5_1 + 4 | 0;
             if (($3_1 | 0) != ($5_1 | 0)) {
              continue
             }
             break;
            };
            if (!$7_1) {
             break block5
            }
           }
           $4_1 = $1_1 + $5_1 | 0;
           while (1) {
            $6_1 = (HEAP8[$4_1 | 0] > -65) + $6_1 | 0;
            $4_1 = $4_1 + 1 | 0;
            $7_1 = $7_1 - 1 | 0;
            if ($7_1) {
             continue
            }
            break;
           };
          }
          $3_1 = $6_1;
         }
         $6_1 = $3_1;
         break block9;
        }
        if (!$2_1) {
         break block9
        }
        $4_1 = $2_1 & 3;
        if ($2_1 >>> 0 >= 4) {
         $5_1 = $2_1 & 12;
         while (1) {
          $7_1 = $6_1;
          $6_1 = $1_1 + $3_1 | 0;
          $6_1 = ((($7_1 + (HEAP8[$6_1 | 0] > -65) | 0) + (HEAP8[$6_1 + 1 | 0] > -65) | 0) + (HEAP8[$6_1 + 2 | 0] > -65) | 0) + (HEAP8[$6_1 + 3 | 0] > -65) | 0;
          $3_1 = $3_1 + 4 | 0;
          if (($5_1 | 0) != ($3_1 | 0)) {
           continue
          }
          break;
         };
         if (!$4_1) {
          break block9
         }
        }
        $3_1 = $1_1 + $3_1 | 0;
        while (1) {
         $6_1 = (HEAP8[$3_1 | 0] > -65) + $6_1 | 0;
         $3_1 = $3_1 + 1 | 0;
         $4_1 = $4_1 - 1 | 0;
         if ($4_1) {
          continue
         }
         break;
        };
        break block9;
       }
       $9_1 = $1_1 + $2_1 | 0;
       $2_1 = 0;
       $3_1 = $1_1;
       $4_1 = $5_1;
       while (1) {
        $6_1 = $3_1;
        if (($3_1 | 0) == ($9_1 | 0)) {
         break block10
        }
        $10_1 = HEAP8[$3_1 | 0];
        $7_1 = $3_1 + 1 | 0;
        block11 : {
         if (($10_1 | 0) >= 0) {
          break block11
         }
         $7_1 = $3_1 + 2 | 0;
         if ($10_1 >>> 0 < 4294967264) {
          break block11
         }
         $7_1 = $3_1 + ($10_1 >>> 0 > 4294967279 ? 4 : 3) | 0;
        }
        $3_1 = $7_1;
        $2_1 = ($3_1 - $6_1 | 0) + $2_1 | 0;
        $4_1 = $4_1 - 1 | 0;
        if ($4_1) {
         continue
        }
        break;
       };
      }
      $4_1 = 0;
     }
     $6_1 = $5_1 - $4_1 | 0;
    }
    $3_1 = HEAPU16[$0_1 + 12 >> 1];
    if ($3_1 >>> 0 <= $6_1 >>> 0) {
     break block
    }
    $5_1 = $3_1 - $6_1 | 0;
    $6_1 = 0;
    $4_1 = 0;
    block14 : {
     block13 : {
      switch (($12_1 >>> 29 & 3) - 1 | 0) {
      case 0:
       $4_1 = $5_1;
       break block14;
      case 1:
       break block13;
      default:
       break block14;
      };
     }
     $4_1 = ($5_1 & 65534) >>> 1 | 0;
    }
    $8_1 = $12_1 & 2097151;
    $10_1 = HEAP32[$0_1 + 4 >> 2];
    $9_1 = HEAP32[$0_1 >> 2];
    while (1) {
     if (($6_1 & 65535) >>> 0 < ($4_1 & 65535) >>> 0) {
      $3_1 = 1;
      $6_1 = $6_1 + 1 | 0;
      if (!(FUNCTION_TABLE[HEAP32[$10_1 + 16 >> 2]]($9_1, $8_1) | 0)) {
       continue
      }
      break block15;
     }
     break;
    };
    $3_1 = 1;
    if (FUNCTION_TABLE[HEAP32[$10_1 + 12 >> 2]]($9_1, $1_1, $2_1) | 0) {
     break block15
    }
    $6_1 = 0;
    $1_1 = $5_1 - $4_1 & 65535;
    while (1) {
     $0_1 = $6_1 & 65535;
     $3_1 = $0_1 >>> 0 < $1_1 >>> 0;
     if ($0_1 >>> 0 >= $1_1 >>> 0) {
      break block15
     }
     $6_1 = $6_1 + 1 | 0;
     if (!(FUNCTION_TABLE[HEAP32[$10_1 + 16 >> 2]]($9_1, $8_1) | 0)) {
      continue
     }
     break;
    };
    break block15;
   }
   $3_1 = FUNCTION_TABLE[HEAP32[HEAP32[$0_1 + 4 >> 2] + 12 >> 2]](HEAP32[$0_1 >> 2], $1_1, $2_1) | 0;
  }
  return $3_1;
 }
 
 function $5($0_1, $1_1, $2_1, $3_1, $4_1) {
  var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0.0, $12_1 = 0.0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0;
  $5_1 = global$0 - 192 | 0;
  global$0 = $5_1;
  HEAP8[$5_1 + 15 | 0] = $2_1;
  $6_1 = $121($0_1);
  $8_1 = HEAPU8[$6_1 + 212 | 0];
  HEAP8[$6_1 + 212 | 0] = 0;
  block : {
   if (!HEAP32[$6_1 + 208 >> 2] | ($8_1 | 0) != 1) {
    break block
   }
   $10_1 = $156(HEAP32[$6_1 + 160 >> 2] + 8 | 0, 10);
   $8_1 = HEAP32[$6_1 + 4 >> 2];
   $7_1 = HEAP32[$6_1 >> 2];
   $12_1 = HEAPF64[$6_1 + 8 >> 3];
   $11_1 = $138($10_1, 9007199254740991.0);
   $9_1 = 0;
   block1 : {
    if (($7_1 | 0) != 1 | $8_1) {
     break block1
    }
    $9_1 = 0;
    if (!$147($5_1 + 15 | 0, 33764)) {
     break block1
    }
    $10_1 = $138($12_1, $11_1);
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
   $1($5_1 + 88 | 0, $6_1 + 56 | 0, 40);
   $9_1 = $5_1 + 136 | 0;
   $13_1 = HEAP32[$6_1 + 208 >> 2];
   $2_1 = 0;
   while (1) {
    if (($2_1 | 0) == ($13_1 | 0)) {
     break block
    }
    $6_1 = $124($121($0_1) + 200 | 0, $2_1);
    $117($5_1, HEAP32[$6_1 + 8 >> 2] + 8 | 0);
    $8_1 = HEAP32[$5_1 + 4 >> 2];
    $3_1 = HEAP32[$5_1 >> 2];
    $7_1 = HEAP32[$3_1 + 60 >> 2] - 1 | 0;
    HEAP32[$3_1 + 60 >> 2] = $7_1;
    $1($9_1, $5_1 + 88 | 0, 40);
    $14_1 = HEAP32[$3_1 + 48 >> 2];
    $15_1 = HEAP32[$3_1 + 52 >> 2];
    $16_1 = HEAP32[$3_1 + 56 >> 2];
    HEAP32[$5_1 + 184 >> 2] = HEAP32[$3_1 + 76 >> 2];
    HEAP32[$5_1 + 180 >> 2] = $7_1;
    HEAP32[$5_1 + 176 >> 2] = $16_1;
    HEAP32[$5_1 + 188 >> 2] = HEAP32[$3_1 + 64 >> 2] + 8;
    HEAPF64[$5_1 + 128 >> 3] = $1_1;
    FUNCTION_TABLE[HEAP32[$15_1 + 24 >> 2]]($14_1, $5_1 + 128 | 0, $5_1 + 16 | 0, HEAP32[$6_1 + 12 >> 2]);
    if (HEAP32[$3_1 + 76 >> 2]) {
     $6_1 = HEAP32[HEAP32[$3_1 + 72 >> 2] >> 2];
     $3_1 = 1;
    } else {
     $3_1 = 0
    }
    HEAP32[$8_1 >> 2] = HEAP32[$8_1 >> 2] + 1;
    $115($3_1, $6_1, $1_1);
    $2_1 = $2_1 + 1 | 0;
    continue;
   };
  }
  global$0 = $5_1 + 192 | 0;
 }
 
 function $6($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = $3_1 | 0;
  var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0.0;
  $11_1 = global$0 - 16 | 0;
  global$0 = $11_1;
  block4 : {
   block3 : {
    if (!$147($2_1 - -64 | 0, 33501)) {
     $12_1 = HEAPF64[$1_1 >> 3] - HEAPF64[$1_1 + 24 >> 3];
     $3_1 = HEAP32[$0_1 + 88 >> 2];
     $1_1 = HEAP32[$0_1 + 100 >> 2];
     if ($1_1 >>> 0 > 199) {
      $5_1 = $3_1
     } else {
      $2_1 = $0_1 + 92 | 0;
      if (HEAP32[$2_1 >> 2] == ($1_1 | 0)) {
       $95($2_1)
      }
      $2_1 = HEAP32[$0_1 + 96 >> 2] + ($1_1 << 4) | 0;
      HEAP32[$2_1 + 8 >> 2] = $3_1;
      HEAPF64[$2_1 >> 3] = $12_1;
      $1_1 = $1_1 + 1 | 0;
      HEAP32[$0_1 + 100 >> 2] = $1_1;
      $5_1 = HEAP32[$0_1 + 88 >> 2];
     }
     $2_1 = $1_1 << 4;
     $8_1 = HEAP32[$0_1 + 96 >> 2];
     $4_1 = $8_1 - 16 | 0;
     block : {
      while (1) {
       if (!$2_1) {
        break block
       }
       $2_1 = $2_1 - 16 | 0;
       $6_1 = $4_1 + 24 | 0;
       $4_1 = $4_1 + 16 | 0;
       if (($5_1 | 0) != HEAP32[$6_1 >> 2]) {
        continue
       }
       break;
      };
      HEAPF64[$4_1 >> 3] = $12_1;
      HEAP32[$4_1 + 8 >> 2] = $3_1;
     }
     $6_1 = 1;
     $2_1 = 1;
     $5_1 = $1_1;
     while (1) {
      block2 : {
       $6_1 = $1_1 >>> 0 > $2_1 >>> 0 & $6_1;
       block1 : {
        if ($6_1) {
         $3_1 = $2_1 + 1 | 0;
         break block1;
        }
        if ($5_1 >>> 0 < 2) {
         break block2
        }
        $3_1 = $2_1;
        $5_1 = $5_1 - 1 | 0;
        $2_1 = $5_1;
       }
       $4_1 = $2_1 - 1 | 0;
       if ($4_1 >>> 0 >= $1_1 >>> 0) {
        break block3
       }
       if ($1_1 >>> 0 <= $2_1 >>> 0) {
        break block4
       }
       $7_1 = $2_1 << 4;
       $2_1 = $3_1;
       $3_1 = ($4_1 << 4) + $8_1 | 0;
       $4_1 = $7_1 + $8_1 | 0;
       if (!(HEAPF64[$3_1 >> 3] > HEAPF64[$4_1 >> 3])) {
        continue
       }
       $7_1 = HEAP32[$4_1 >> 2];
       $9_1 = HEAP32[$4_1 + 4 >> 2];
       $10_1 = HEAP32[$3_1 + 4 >> 2];
       HEAP32[$4_1 >> 2] = HEAP32[$3_1 >> 2];
       HEAP32[$4_1 + 4 >> 2] = $10_1;
       HEAP32[$3_1 >> 2] = $7_1;
       HEAP32[$3_1 + 4 >> 2] = $9_1;
       $7_1 = HEAP32[$4_1 + 8 >> 2];
       $9_1 = HEAP32[$4_1 + 12 >> 2];
       $10_1 = HEAP32[$3_1 + 12 >> 2];
       HEAP32[$4_1 + 8 >> 2] = HEAP32[$3_1 + 8 >> 2];
       HEAP32[$4_1 + 12 >> 2] = $10_1;
       HEAP32[$3_1 + 8 >> 2] = $7_1;
       HEAP32[$3_1 + 12 >> 2] = $9_1;
       continue;
      }
      break;
     };
     HEAP32[$0_1 + 88 >> 2] = (HEAP32[$0_1 + 88 >> 2] + 1 >>> 0) % 200;
    }
    global$0 = $11_1 + 16 | 0;
    return;
   }
   wasm2js_trap();
  }
  wasm2js_trap();
 }
 
 function $7($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0;
  block : {
   if ($1_1 >>> 0 < 16) {
    $2_1 = $0_1;
    break block;
   }
   $4_1 = 0 - $0_1 & 3;
   $3_1 = $4_1 + $0_1 | 0;
   block1 : {
    if ($3_1 >>> 0 <= $0_1 >>> 0) {
     break block1
    }
    $2_1 = $0_1;
    if ($4_1) {
     $5_1 = $4_1;
     while (1) {
      HEAP8[$2_1 | 0] = 0;
      $2_1 = $2_1 + 1 | 0;
      $5_1 = $5_1 - 1 | 0;
      if ($5_1) {
       continue
      }
      break;
     };
    }
    if ($4_1 - 1 >>> 0 < 7) {
     break block1
    }
    while (1) {
     HEAP8[$2_1 | 0] = 0;
     HEAP8[$2_1 + 7 | 0] = 0;
     HEAP8[$2_1 + 6 | 0] = 0;
     HEAP8[$2_1 + 5 | 0] = 0;
     HEAP8[$2_1 + 4 | 0] = 0;
     HEAP8[$2_1 + 3 | 0] = 0;
     HEAP8[$2_1 + 2 | 0] = 0;
     HEAP8[$2_1 + 1 | 0] = 0;
     $2_1 = $2_1 + 8 | 0;
     if (($3_1 | 0) != ($2_1 | 0)) {
      continue
     }
     break;
    };
   }
   $1_1 = $1_1 - $4_1 | 0;
   $2_1 = ($1_1 & -4) + $3_1 | 0;
   if ($3_1 >>> 0 < $2_1 >>> 0) {
    while (1) {
     HEAP32[$3_1 >> 2] = 0;
     $3_1 = $3_1 + 4 | 0;
     if ($3_1 >>> 0 < $2_1 >>> 0) {
      continue
     }
     break;
    }
   }
   $1_1 = $1_1 & 3;
  }
  $4_1 = $1_1 + $2_1 | 0;
  block2 : {
   if ($4_1 >>> 0 <= $2_1 >>> 0) {
    break block2
   }
   $3_1 = $1_1 & 7;
   if ($3_1) {
    while (1) {
     HEAP8[$2_1 | 0] = 0;
     $2_1 = $2_1 + 1 | 0;
     $3_1 = $3_1 - 1 | 0;
     if ($3_1) {
      continue
     }
     break;
    }
   }
   if ($1_1 - 1 >>> 0 < 7) {
    break block2
   }
   while (1) {
    HEAP8[$2_1 | 0] = 0;
    HEAP8[$2_1 + 7 | 0] = 0;
    HEAP8[$2_1 + 6 | 0] = 0;
    HEAP8[$2_1 + 5 | 0] = 0;
    HEAP8[$2_1 + 4 | 0] = 0;
    HEAP8[$2_1 + 3 | 0] = 0;
    HEAP8[$2_1 + 2 | 0] = 0;
    HEAP8[$2_1 + 1 | 0] = 0;
    $2_1 = $2_1 + 8 | 0;
    if (($4_1 | 0) != ($2_1 | 0)) {
     continue
    }
    break;
   };
  }
  return $0_1;
 }
 
 function $8($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0.0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0.0, $10_1 = 0.0, $11_1 = 0, $12_1 = 0;
  $4_1 = global$0 - 48 | 0;
  global$0 = $4_1;
  $72($4_1 + 8 | 0, $1_1, $2_1);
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
      $18($4_1 + 32 | 0, $4_1 + 24 | 0);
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
       $0($4_1 + 32 | 0, $1_1, $2_1, $3_1);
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
 
 function $9($0_1, $1_1) {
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
   $4_1 = ($2_1 & 31) + ($2_1 >>> 0 > 63) | 0;
   $3_1 = ($4_1 >>> 5 | 0) - $3_1 | 0;
   $2_1 = $3_1 + 27 | 0;
   if ($2_1 >>> 0 > 31) {
    break block
   }
   $4_1 = __wasm_ctz_i32(HEAP32[($2_1 << 2) + 43724 >> 2] & -1 << $4_1);
   if ($4_1 >>> 0 >= 32) {
    $2_1 = __wasm_ctz_i32(HEAP32[10963] & -1 << $3_1 + 28);
    if ($2_1 >>> 0 > 31) {
     break block
    }
    $4_1 = __wasm_ctz_i32(HEAP32[($2_1 << 2) + 43724 >> 2]);
   }
   $6_1 = (($2_1 << 7) + 39628 | 0) + ($4_1 << 2) | 0;
   $3_1 = HEAP32[$6_1 >> 2];
   $5_1 = HEAP32[$3_1 + 8 >> 2];
   HEAP32[$6_1 >> 2] = $5_1;
   $6_1 = HEAP32[$3_1 >> 2];
   $7_1 = $3_1 + 8 | 0;
   block1 : {
    if ($5_1) {
     HEAP32[$5_1 + 12 >> 2] = 0;
     break block1;
    }
    $5_1 = ($2_1 << 2) + 43724 | 0;
    $4_1 = HEAP32[$5_1 >> 2] & __wasm_rotl_i32($4_1);
    HEAP32[$5_1 >> 2] = $4_1;
    if ($4_1) {
     break block1
    }
    (wasm2js_i32$0 = 43852, wasm2js_i32$1 = HEAP32[10963] & __wasm_rotl_i32($2_1)), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
   }
   $5_1 = ($0_1 + $7_1 | 0) - 1 & 0 - $0_1;
   $1_1 = ($5_1 + ($1_1 - $3_1 | 0) | 0) + 15 & -16;
   if (($1_1 | 0) != ($6_1 | 0)) {
    $2_1 = $1_1 + $3_1 | 0;
    HEAP32[($3_1 + ($6_1 & -16) | 0) + 4 >> 2] = $2_1;
    HEAP32[$2_1 + 4 >> 2] = $3_1;
    $4_1 = $6_1 - $1_1 | 0;
    HEAP32[$2_1 >> 2] = $4_1;
    $59($2_1, $4_1);
   }
   HEAP32[$3_1 >> 2] = $1_1 | 1;
   if ($0_1 >>> 0 < 16) {
    break block
   }
   HEAP32[$5_1 - 4 >> 2] = $3_1;
  }
  return $5_1;
 }
 
 function $10($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
  var $6_1 = 0.0, $7_1 = 0, $8_1 = 0, $9_1 = 0.0, $10_1 = 0.0, $11_1 = 0.0, $12_1 = 0, $13_1 = 0;
  $7_1 = global$0 - 16 | 0;
  global$0 = $7_1;
  $9_1 = $75($0_1, $1_1, 1);
  $6_1 = $75($0_1, $1_1, 3);
  $34($7_1, $0_1, $1_1, 4);
  $8_1 = HEAP32[$7_1 >> 2];
  $10_1 = $138($6_1, 9007199254740991.0);
  block1 : {
   block2 : {
    switch ($8_1 | 0) {
    case 0:
     $8_1 = HEAP32[$7_1 + 4 >> 2];
     $6_1 = 1.0;
     $4_1 = $75($0_1, $1_1, 2);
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
        $6_1 = $103($4_1, $2_1);
        break block5;
       case 1:
        break block4;
       case 2:
        break block5;
       };
      }
      $6_1 = +($2_1 >>> 0) + 1.0;
     }
     $4_1 = $9_1 * $138($6_1, 1797693134862315708145274.0e284);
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
  $34($7_1, $0_1, $1_1, 5);
  $0_1 = HEAP32[$7_1 >> 2];
  $4_1 = $138($4_1, $10_1);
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
      $4_1 = $138($4_1 * ($3_1 + 1.0), $10_1);
      break block9;
     }
     $6_1 = 0.0;
     break block9;
    }
    $6_1 = $4_1 * .5;
    break block9;
   }
   $4_1 = $138($137($3_1, $9_1) * 3.0, $10_1);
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
 
 function $11($0_1, $1_1, $2_1, $3_1, $4_1) {
  var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0;
  $5_1 = global$0 - 144 | 0;
  global$0 = $5_1;
  $8_1 = HEAP32[$1_1 + 12 >> 2];
  $7_1 = HEAP32[$8_1 >> 2] + 1 | 0;
  HEAP32[$8_1 >> 2] = $7_1;
  if ($7_1) {
   block5 : {
    block4 : {
     switch (HEAPU8[$8_1 + 20 | 0] - 3 | 0) {
     default:
      $6_1 = $133(8, 88);
      $7($6_1, 88);
      $7_1 = 34260;
      break block5;
     case 0:
      $6_1 = $133(8, 128);
      $7($5_1 + 44 | 0, 100);
      HEAP32[$6_1 >> 2] = 0;
      $1($6_1 + 4 | 0, $5_1 + 24 | 0, 120);
      $7_1 = 34068;
      break block5;
     case 2:
      $6_1 = $133(8, 32);
      HEAP8[$6_1 + 24 | 0] = 0;
      HEAP32[$6_1 + 16 >> 2] = 0;
      HEAP32[$6_1 + 20 >> 2] = 0;
      HEAP32[$6_1 + 8 >> 2] = 0;
      HEAP32[$6_1 + 12 >> 2] = 0;
      HEAP32[$6_1 >> 2] = 0;
      HEAP32[$6_1 + 4 >> 2] = 0;
      $7_1 = 34116;
      break block5;
     case 3:
      $6_1 = $133(8, 80);
      $7_1 = $7($6_1, 72);
      HEAP32[$7_1 + 72 >> 2] = 8;
      HEAP32[$7_1 + 76 >> 2] = 0;
      $7_1 = 34164;
      break block5;
     case 4:
      break block4;
     };
    }
    $6_1 = $133(8, 104);
    $7_1 = $7($6_1, 96);
    HEAP32[$7_1 + 96 >> 2] = 8;
    HEAP32[$7_1 + 100 >> 2] = 0;
    $7_1 = 34212;
   }
   while (1) {
    if (($9_1 | 0) != 24) {
     $10_1 = $5_1 + $9_1 | 0;
     HEAP32[$10_1 >> 2] = 0;
     HEAP32[$10_1 + 4 >> 2] = 0;
     $9_1 = $9_1 + 8 | 0;
     continue;
    }
    break;
   };
   HEAP32[$5_1 + 88 >> 2] = $8_1;
   HEAPF64[$5_1 + 40 >> 3] = $4_1;
   HEAP32[$5_1 + 32 >> 2] = 0;
   HEAP32[$5_1 + 36 >> 2] = 0;
   HEAP32[$5_1 + 24 >> 2] = $2_1;
   HEAP32[$5_1 + 28 >> 2] = $3_1;
   HEAP32[$5_1 + 100 >> 2] = 0;
   HEAP32[$5_1 + 92 >> 2] = 0;
   HEAP32[$5_1 + 96 >> 2] = 4;
   HEAP32[$5_1 + 72 >> 2] = $6_1;
   HEAP32[$5_1 + 80 >> 2] = 0;
   HEAP32[$5_1 + 84 >> 2] = 0;
   $2_1 = HEAP32[$5_1 + 4 >> 2];
   HEAP32[$5_1 + 48 >> 2] = HEAP32[$5_1 >> 2];
   HEAP32[$5_1 + 52 >> 2] = $2_1;
   $2_1 = HEAP32[$5_1 + 12 >> 2];
   HEAP32[$5_1 + 56 >> 2] = HEAP32[$5_1 + 8 >> 2];
   HEAP32[$5_1 + 60 >> 2] = $2_1;
   $2_1 = HEAP32[$5_1 + 20 >> 2];
   HEAP32[$5_1 + 64 >> 2] = HEAP32[$5_1 + 16 >> 2];
   HEAP32[$5_1 + 68 >> 2] = $2_1;
   HEAP8[$5_1 + 104 | 0] = 0;
   HEAP32[$5_1 + 76 >> 2] = $7_1;
   FUNCTION_TABLE[HEAP32[$7_1 + 40 >> 2]]($6_1, HEAPU8[$1_1 + 24 | 0]);
   $1_1 = $5_1 + 24 | 0;
   $119($1_1, $4_1);
   $1($0_1, $1_1, 88);
   global$0 = $5_1 + 144 | 0;
   return;
  }
  wasm2js_trap();
 }
 
 function $12($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = $3_1 | 0;
  var $4_1 = 0.0, $5_1 = 0.0, $6_1 = 0, $7_1 = 0;
  $7_1 = global$0 - 16 | 0;
  global$0 = $7_1;
  block : {
   if (HEAP32[$0_1 + 112 >> 2] != ($3_1 | 0)) {
    break block
   }
   $4_1 = HEAPF64[$1_1 >> 3] - HEAPF64[$1_1 + 24 >> 3];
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
        $6_1 = HEAP32[$1_1 + 60 >> 2];
        $5_1 = $156($6_1, 19);
        $2_1 = $5_1 <= $4_1;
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
       $6_1 = HEAP32[$1_1 + 60 >> 2];
       $2_1 = 1;
      }
      $28($7_1, $0_1 + 24 | 0, $1_1, 1, $2_1);
      $4_1 = HEAPF64[$7_1 >> 3];
      $5_1 = HEAPF64[$7_1 + 8 >> 3];
      $3_1 = HEAP32[$0_1 + 116 >> 2] + 1 | 0;
      $2_1 = $2_1 ? ($3_1 ? $3_1 : -1) : 0;
      HEAP32[$0_1 + 116 >> 2] = $2_1;
      if (!($5_1 > 0.0)) {
       break block
      }
      if ($156($6_1, 20) <= +($2_1 >>> 0)) {
       break block6
      }
      if (!($156($6_1, 18) <= $4_1)) {
       break block
      }
      if (!($156($6_1, 17) <= $5_1 / $4_1)) {
       break block
      }
      break block6;
     }
     if ($4_1 >= $5_1) {
      break block6
     }
     $1_1 = HEAP32[$0_1 + 8 >> 2] + 1 | 0;
     $1_1 = $1_1 ? $1_1 : -1;
     HEAP32[$0_1 + 8 >> 2] = $1_1;
     if (!($156($6_1, 23) <= +($1_1 >>> 0))) {
      break block
     }
     HEAP32[$0_1 + 8 >> 2] = 0;
     HEAP32[$0_1 + 12 >> 2] = 2146435072;
     HEAP32[$0_1 >> 2] = 0;
     $7($0_1 + 24 | 0, 88);
     HEAP32[$0_1 + 116 >> 2] = 0;
     HEAP32[$0_1 + 120 >> 2] = 0;
     HEAP32[$0_1 + 112 >> 2] = $3_1 + 1;
     break block;
    }
    if (HEAP32[$0_1 >> 2] != 2) {
     break block
    }
    if (!($156(HEAP32[$1_1 + 60 >> 2], 24) > $4_1)) {
     break block
    }
    $1_1 = $0_1;
    $0_1 = HEAP32[$0_1 + 4 >> 2];
    HEAP32[$1_1 + 4 >> 2] = $0_1 - (($0_1 | 0) != 0);
    break block;
   }
   $2_1 = HEAP32[$1_1 + 60 >> 2];
   $4_1 = $156($2_1, 21);
   $5_1 = $156($2_1, 22);
   $2_1 = HEAP32[$0_1 + 120 >> 2];
   $4_1 = $138($4_1 * $103(2.0, $2_1 >>> 0 >= 64 ? 64 : $2_1), $137($5_1, $4_1));
   $5_1 = HEAPF64[$1_1 >> 3];
   $4_1 = $110($1_1 + 32 | 0, $4_1, $4_1 * 1.2);
   HEAP32[$0_1 >> 2] = 1;
   HEAPF64[$0_1 + 8 >> 3] = $5_1 + $4_1;
   $1_1 = HEAP32[$0_1 + 112 >> 2];
   $7($0_1 + 24 | 0, 88);
   $2_1 = $2_1 + 1 | 0;
   HEAP32[$0_1 + 120 >> 2] = $2_1 ? $2_1 : -1;
   HEAP32[$0_1 + 116 >> 2] = 0;
   HEAP32[$0_1 + 112 >> 2] = $1_1 + 1;
  }
  global$0 = $7_1 + 16 | 0;
 }
 
 function $13($0_1, $1_1, $2_1, $3_1, $4_1) {
  var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0;
  $6_1 = global$0 - 16 | 0;
  global$0 = $6_1;
  $5_1 = $121($3_1);
  $10_1 = HEAP32[$5_1 + 56 >> 2];
  $9_1 = HEAP32[$5_1 + 60 >> 2];
  $15_1 = HEAP32[$0_1 >> 2];
  block2 : {
   block1 : {
    while (1) {
     HEAP32[$6_1 + 12 >> 2] = 39248;
     HEAP32[$6_1 + 8 >> 2] = $2_1;
     HEAP32[$6_1 + 4 >> 2] = $1_1;
     $7_1 = $6_1 + 4 | 0;
     $5_1 = $4_1 << 1;
     $0_1 = $77($7_1, $5_1 + 2 | 0);
     $11_1 = i64toi32_i32$HIGH_BITS;
     $12_1 = $5_1 | 1;
     $8_1 = $77($7_1, $12_1);
     $13_1 = i64toi32_i32$HIGH_BITS;
     block : {
      if ($4_1) {
       $5_1 = $4_1 - 1 >>> 1 | 0;
       $7_1 = $77($7_1, $5_1);
       $14_1 = i64toi32_i32$HIGH_BITS;
       if (($9_1 | 0) == ($14_1 | 0) & $7_1 >>> 0 > $10_1 >>> 0 | $9_1 >>> 0 < $14_1 >>> 0) {
        break block
       }
      }
      $0_1 = $12_1 + (($11_1 | 0) == ($13_1 | 0) & $0_1 >>> 0 < $8_1 >>> 0 | $11_1 >>> 0 < $13_1 >>> 0) | 0;
      $5_1 = $77($6_1 + 4 | 0, $0_1);
      $7_1 = $0_1;
      $0_1 = i64toi32_i32$HIGH_BITS;
      $5_1 = ($9_1 | 0) == ($0_1 | 0) & $5_1 >>> 0 < $10_1 >>> 0 | $0_1 >>> 0 < $9_1 >>> 0 ? $7_1 : $4_1;
     }
     $0_1 = $3_1;
     if (($4_1 | 0) != ($5_1 | 0)) {
      if ($2_1 >>> 0 <= $5_1 >>> 0) {
       break block1
      }
      $0_1 = HEAP32[($5_1 << 2) + $1_1 >> 2];
     }
     if ($2_1 >>> 0 <= $4_1 >>> 0) {
      break block2
     }
     HEAP32[($4_1 << 2) + $1_1 >> 2] = $0_1;
     $0_1 = $121($0_1);
     $8_1 = HEAP32[$0_1 + 208 >> 2] << 4;
     $0_1 = HEAP32[$0_1 + 204 >> 2];
     while (1) {
      if ($8_1) {
       if (HEAP32[$0_1 + 8 >> 2] == ($15_1 | 0)) {
        HEAP32[$0_1 >> 2] = 1;
        HEAP32[$0_1 + 4 >> 2] = $4_1;
       }
       $0_1 = $0_1 + 16 | 0;
       $8_1 = $8_1 - 16 | 0;
       continue;
      }
      break;
     };
     $0_1 = ($4_1 | 0) != ($5_1 | 0);
     $4_1 = $5_1;
     if ($0_1) {
      continue
     }
     break;
    };
    global$0 = $6_1 + 16 | 0;
    return;
   }
   wasm2js_trap();
  }
  wasm2js_trap();
 }
 
 function $14($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0.0, $6_1 = 0, $7_1 = 0.0, $8_1 = 0.0, $9_1 = 0.0, $10_1 = 0, $11_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  $7_1 = HEAPF64[$1_1 >> 3];
  $9_1 = $134($1_1);
  $3_1 = HEAP32[$1_1 + 60 >> 2];
  block : {
   if (!$104($3_1, 29, 9)) {
    $5_1 = $156($3_1, 27);
    if (!($5_1 > Infinity | $5_1 < Infinity)) {
     break block
    }
    $5_1 = $7_1 + $156($3_1, 28);
    HEAPF64[$0_1 + 8 >> 3] = $5_1;
    $1_1 = HEAP32[$0_1 + 64 >> 2];
    $2_1 = HEAP32[$0_1 + 76 >> 2];
    $3_1 = $1_1 >>> 0 > $2_1 >>> 0 ? $1_1 : $2_1;
    $6_1 = HEAP32[$0_1 + 72 >> 2];
    $4_1 = $6_1 + ($1_1 << 4) | 0;
    while (1) {
     block1 : {
      if (($1_1 | 0) != ($3_1 | 0)) {
       if (HEAPF64[$4_1 >> 3] <= $7_1) {
        break block1
       }
       $3_1 = $1_1;
      }
      if ($3_1 << 1 >>> 0 > $2_1 >>> 0) {
       $4_1 = global$0 - 16 | 0;
       global$0 = $4_1;
       $1_1 = global$0 - 32 | 0;
       global$0 = $1_1;
       HEAP32[$1_1 + 24 >> 2] = 2;
       HEAP32[$1_1 + 20 >> 2] = $3_1;
       HEAP32[$1_1 + 16 >> 2] = 0;
       $36($1_1 + 8 | 0, $2_1, $1_1 + 16 | 0);
       $11_1 = HEAP32[$1_1 + 12 >> 2];
       $10_1 = $4_1 + 8 | 0;
       HEAP32[$10_1 >> 2] = HEAP32[$1_1 + 8 >> 2];
       HEAP32[$10_1 + 4 >> 2] = $11_1;
       global$0 = $1_1 + 32 | 0;
       $1_1 = HEAP32[$4_1 + 8 >> 2];
       $161($6_1, ($1_1 << 4) + $6_1 | 0, HEAP32[$4_1 + 12 >> 2] - $1_1 << 4);
       global$0 = $4_1 + 16 | 0;
       if ($3_1 >>> 0 <= $2_1 >>> 0) {
        $2_1 = $2_1 - $3_1 | 0;
        HEAP32[$0_1 + 76 >> 2] = $2_1;
       }
       HEAP32[$0_1 + 64 >> 2] = 0;
      }
      $8_1 = HEAPF64[$0_1 >> 3];
      if (HEAP32[$0_1 + 68 >> 2] == ($2_1 | 0)) {
       $95($0_1 + 68 | 0);
       $6_1 = HEAP32[$0_1 + 72 >> 2];
      }
      $1_1 = ($2_1 << 4) + $6_1 | 0;
      HEAPF64[$1_1 + 8 >> 3] = $8_1;
      HEAPF64[$1_1 >> 3] = $5_1;
      HEAP32[$0_1 + 76 >> 2] = $2_1 + 1;
      HEAPF64[$0_1 >> 3] = $9_1 + HEAPF64[$0_1 >> 3];
      break block;
     }
     $1_1 = $1_1 + 1 | 0;
     HEAP32[$0_1 + 64 >> 2] = $1_1;
     $4_1 = $4_1 + 16 | 0;
     continue;
    };
   }
   $5_1 = HEAPF64[$0_1 + 8 >> 3];
   $8_1 = $141($1_1);
   (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $137($5_1, $7_1) + $9_1 * $8_1), HEAPF64[wasm2js_i32$0 + 8 >> 3] = wasm2js_f64$0;
  }
  HEAPF64[$0_1 + 24 >> 3] = HEAPF64[$0_1 + 24 >> 3] + -1.0;
  $91($0_1, $7_1);
  return 0;
 }
 
 function $15($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0;
  $4_1 = global$0 - 32 | 0;
  global$0 = $4_1;
  $3_1 = HEAP32[$121($0_1) + 208 >> 2];
  $10_1 = $1_1 >>> 0 < $3_1 >>> 0 ? $3_1 : $1_1;
  $8_1 = $1_1 << 4;
  block1 : {
   block : {
    while (1) {
     if (($1_1 | 0) == ($10_1 | 0)) {
      break block
     }
     $3_1 = $121($0_1);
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
       $117($4_1 + 16 | 0, $3_1 + 8 | 0);
       $5_1 = HEAP32[$4_1 + 20 >> 2];
       $3_1 = HEAP32[$4_1 + 16 >> 2];
       $94($4_1 + 8 | 0, $3_1 + 68 | 0);
       block2 : {
        if (HEAP32[$4_1 + 8 >> 2] != 1) {
         break block2
        }
        $6_1 = HEAP32[$4_1 + 12 >> 2];
        if (($6_1 | 0) == ($0_1 | 0)) {
         break block2
        }
        $13($4_1 + 28 | 0, HEAP32[$3_1 + 72 >> 2], HEAP32[$3_1 + 76 >> 2], $6_1, $7_1);
       }
       $9_1 = HEAP32[$3_1 + 76 >> 2];
       $6_1 = $9_1 ? HEAP32[HEAP32[$3_1 + 72 >> 2] >> 2] : $6_1;
       $115(!$7_1 & ($9_1 | 0) != 0, $6_1, $2_1);
       HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
       $132($4_1 + 28 | 0);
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
 
 function $16($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  $2_1 = $2_1 | 0;
  $3_1 = $3_1 | 0;
  $4_1 = +$4_1;
  $5_1 = +$5_1;
  var $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0.0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0.0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0, $29_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
  $6_1 = global$0 - 144 | 0;
  global$0 = $6_1;
  HEAPF64[$6_1 + 8 >> 3] = $1_1;
  HEAP32[$6_1 + 4 >> 2] = $0_1;
  HEAP32[$6_1 + 16 >> 2] = $2_1;
  HEAP32[$6_1 + 20 >> 2] = $3_1;
  HEAPF64[$6_1 + 24 >> 3] = $4_1;
  HEAPF64[$6_1 + 32 >> 3] = $5_1;
  $0_1 = $6_1 + 143 | 0;
  HEAP32[$6_1 + 136 >> 2] = $0_1;
  HEAP32[$6_1 + 132 >> 2] = $0_1;
  HEAP32[$6_1 + 128 >> 2] = $0_1;
  HEAP32[$6_1 + 124 >> 2] = $6_1 + 32;
  HEAP32[$6_1 + 120 >> 2] = $0_1;
  HEAP32[$6_1 + 116 >> 2] = $0_1;
  HEAP32[$6_1 + 112 >> 2] = $0_1;
  HEAP32[$6_1 + 108 >> 2] = $6_1 + 24;
  HEAP32[$6_1 + 104 >> 2] = $0_1;
  HEAP32[$6_1 + 100 >> 2] = $0_1;
  HEAP32[$6_1 + 96 >> 2] = $0_1;
  HEAP32[$6_1 + 92 >> 2] = $6_1 + 20;
  HEAP32[$6_1 + 88 >> 2] = $0_1;
  HEAP32[$6_1 + 84 >> 2] = $0_1;
  HEAP32[$6_1 + 80 >> 2] = $0_1;
  HEAP32[$6_1 + 76 >> 2] = $6_1 + 16;
  HEAP32[$6_1 + 72 >> 2] = $0_1;
  HEAP32[$6_1 + 68 >> 2] = $0_1;
  HEAP32[$6_1 + 64 >> 2] = $0_1;
  HEAP32[$6_1 + 60 >> 2] = $6_1 + 8;
  HEAP32[$6_1 + 56 >> 2] = $0_1;
  HEAP32[$6_1 + 52 >> 2] = $0_1;
  HEAP32[$6_1 + 48 >> 2] = $0_1;
  HEAP32[$6_1 + 44 >> 2] = $6_1 + 4;
  $13_1 = global$0 + -64 | 0;
  global$0 = $13_1;
  $3_1 = 9;
  $14_1 = $6_1 + 44 | 0;
  $0_1 = HEAP32[HEAP32[$14_1 + 48 >> 2] >> 2];
  if ($0_1 >>> 0 <= 8) {
   $3_1 = HEAPU8[$0_1 + 34055 | 0]
  }
  $4_1 = HEAPF64[HEAP32[$14_1 + 80 >> 2] >> 3];
  $1_1 = HEAPF64[HEAP32[$14_1 + 64 >> 2] >> 3];
  $2_1 = HEAP32[HEAP32[$14_1 + 32 >> 2] >> 2];
  $15_1 = HEAPF64[HEAP32[$14_1 + 16 >> 2] >> 3];
  $0_1 = HEAP32[HEAP32[$14_1 >> 2] >> 2];
  HEAP8[$13_1 + 41 | 0] = $3_1;
  HEAP8[$13_1 + 40 | 0] = ($2_1 | 0) < 0 ? 2 : ($2_1 | 0) != 0;
  HEAPF64[$13_1 + 32 >> 3] = $4_1;
  HEAP32[$13_1 + 24 >> 2] = $4_1 >= 0.0;
  HEAP32[$13_1 + 28 >> 2] = 0;
  HEAPF64[$13_1 + 16 >> 3] = $1_1;
  HEAP32[$13_1 + 8 >> 2] = $1_1 >= 0.0;
  HEAP32[$13_1 + 12 >> 2] = 0;
  $10_1 = $13_1 + 48 | 0;
  $7_1 = global$0 - 112 | 0;
  global$0 = $7_1;
  $20_1 = $0_1;
  $2_1 = $121($0_1);
  $16_1 = $13_1 + 8 | 0;
  $0_1 = HEAPU8[$16_1 + 32 | 0];
  block : {
   if (HEAP8[$2_1 + 50 | 0] & 1 | ($0_1 | 0) == 2) {
    break block
   }
   HEAP8[$2_1 + 45 | 0] = 0;
   HEAP8[$2_1 + 44 | 0] = $0_1;
   $0_1 = HEAPU8[$16_1 + 33 | 0];
   if (($0_1 | 0) != 9) {
    HEAP8[$2_1 + 51 | 0] = $0_1;
    HEAP8[$2_1 + 46 | 0] = $0_1 >>> 0 > 5;
   }
   if (!$97($16_1, $2_1)) {
    break block
   }
   HEAPF64[$2_1 + 8 >> 3] = HEAPF64[$16_1 + 8 >> 3];
   $0_1 = HEAP32[$16_1 + 4 >> 2];
   HEAP32[$2_1 >> 2] = HEAP32[$16_1 >> 2];
   HEAP32[$2_1 + 4 >> 2] = $0_1;
  }
  $18_1 = HEAPU8[$2_1 + 51 | 0];
  block2 : {
   block1 : {
    if (($18_1 | 0) != 9) {
     if (HEAPU8[$2_1 + 46 | 0]) {
      break block1
     }
     break block2;
    }
    $18_1 = 9;
    if (!HEAPU8[$2_1 + 44 | 0]) {
     break block2
    }
   }
   $18_1 = 11;
  }
  $8_1 = $121($20_1);
  $19_1 = global$0 - 32 | 0;
  global$0 = $19_1;
  $2_1 = 9;
  $26_1 = HEAPU8[$8_1 + 44 | 0];
  $23_1 = HEAPU8[$8_1 + 48 | 0];
  $5_1 = HEAPF64[$8_1 + 8 >> 3];
  $14_1 = HEAP32[$8_1 >> 2];
  $29_1 = HEAP32[$8_1 + 4 >> 2];
  $11_1 = $7_1 + 16 | 0;
  $12_1 = HEAPU8[$8_1 + 51 | 0];
  block3 : {
   if (($12_1 | 0) == 9) {
    $0_1 = 0;
    if (!($26_1 & 1)) {
     break block3
    }
   }
   $27_1 = HEAP32[$8_1 + 160 >> 2];
   $24_1 = 10;
   block4 : {
    if (($12_1 | 0) == 9) {
     break block4
    }
    $9_1 = $27_1 + 8 | 0;
    $0_1 = HEAP32[$9_1 + 8 >> 2] << 4;
    $21_1 = HEAP32[$9_1 + 4 >> 2];
    while (1) {
     $3_1 = $0_1;
     if ($0_1) {
      $0_1 = $0_1 - 16 | 0;
      $17_1 = HEAPU8[$21_1 + 10 | 0];
      $21_1 = $21_1 + 16 | 0;
      if (($12_1 | 0) != ($17_1 | 0)) {
       continue
      }
     }
     break;
    };
    if (!$3_1) {
     break block4
    }
    $24_1 = $104($9_1, 0, $12_1) ? $12_1 : 10;
    $2_1 = $12_1;
   }
   $12_1 = $8_1 + 104 | 0;
   $3_1 = HEAP32[$12_1 + ($24_1 << 2) >> 2];
   $0_1 = 0;
   $25_1 = HEAPU8[$8_1 + 47 | 0] & HEAPU8[$16_1 + 32 | 0] == 2;
   $9_1 = $27_1 + 8 | 0;
   $21_1 = $75($9_1, $2_1, 0) <= +($3_1 >>> 0);
   if (!($21_1 | !$25_1)) {
    $21_1 = HEAPU32[$8_1 + 148 >> 2] > 1
   }
   block6 : {
    block5 : {
     if (!($26_1 & 1)) {
      break block5
     }
     $0_1 = 1;
     if (HEAPU8[$8_1 + 45 | 0]) {
      break block5
     }
     $0_1 = HEAPU8[$8_1 + 49 | 0];
     if (($0_1 | $21_1) & 1) {
      $0_1 = $0_1 ^ 3;
      break block5;
     }
     $1_1 = $156($9_1, 10);
     HEAP32[$19_1 + 16 >> 2] = 1;
     HEAP32[$19_1 + 20 >> 2] = 0;
     HEAPF64[$19_1 + 24 >> 3] = $1_1;
     if ($97($8_1, $19_1 + 16 | 0)) {
      $0_1 = 6;
      break block5;
     }
     if (HEAPU8[$8_1 + 164 | 0] != 1) {
      break block6
     }
     if ($104($9_1, 0, 9)) {
      break block6
     }
     $0_1 = 11;
    }
    HEAP8[$11_1 + 1 | 0] = $0_1;
    $0_1 = 4;
    break block3;
   }
   $17_1 = $8_1 + 80 | 0;
   $3_1 = HEAP32[$12_1 + ($2_1 << 2) >> 2];
   $22_1 = HEAPF64[$8_1 + 96 >> 3] + $156($9_1, 7) - $15_1;
   block9 : {
    block7 : {
     block8 : {
      if (!($23_1 & 1)) {
       if ($25_1) {
        break block7
       }
       $34($19_1, $9_1, $2_1, 4);
       $0_1 = HEAP32[$16_1 + 16 >> 2];
       if (!$0_1 & HEAP32[$19_1 >> 2] == 3) {
        break block8
       }
       $1_1 = $10($9_1, $2_1, $3_1, HEAPF64[$8_1 + 152 >> 3], $0_1 ? HEAPF64[$16_1 + 24 >> 3] : 0.0, $17_1);
       HEAPF64[$8_1 + 152 >> 3] = $1_1;
       break block9;
      }
      $1_1 = Math_max($138($22_1, 6.0e4), 1.0) * $114($17_1, .5, 1.0);
      break block9;
     }
     HEAP32[$11_1 + 4 >> 2] = $3_1;
     $0_1 = 3;
     break block3;
    }
    $1_1 = $138($75($9_1, $2_1, 1), $75($9_1, $2_1, 3));
   }
   $4_1 = HEAPF64[$8_1 + 96 >> 3] + $156(HEAP32[$8_1 + 160 >> 2] + 8 | 0, 9) - $15_1;
   if ($14_1 | $29_1) {
    $1_1 = $138($137($1_1, $110($17_1, $5_1, $137($138($5_1 * 1.1, $138($22_1, $4_1)), $5_1))), 9007199254740991.0)
   }
   block11 : {
    block10 : {
     if (!($1_1 > $22_1)) {
      if (!($1_1 >= $4_1)) {
       if ($22_1 < 6.0e4) {
        break block10
       }
       if ($23_1 & 1) {
        break block11
       }
       break block10;
      }
      if (!($23_1 & 1)) {
       HEAP8[$11_1 + 1 | 0] = 5;
       $0_1 = 4;
       break block3;
      }
      if ($22_1 < 6.0e4) {
       break block10
      }
      break block11;
     }
     HEAP8[$11_1 + 1 | 0] = 4;
     $0_1 = 4;
     break block3;
    }
    $17_1 = $2_1 << 2;
    $12_1 = $24_1 << 2;
    $14_1 = $8_1 + 104 | 0;
    $2_1 = 0;
    while (1) {
     if (($2_1 | 0) == 48) {
      break block11
     }
     $3_1 = $2_1 + $14_1 | 0;
     $0_1 = HEAP32[$3_1 >> 2];
     $9_1 = $0_1 + ($25_1 & ($2_1 | 0) == 44 | (($2_1 | 0) == ($17_1 | 0) | ($2_1 | 0) == ($12_1 | 0))) | 0;
     HEAP32[$3_1 >> 2] = $0_1 >>> 0 > $9_1 >>> 0 ? -1 : $9_1;
     $2_1 = $2_1 + 4 | 0;
     continue;
    };
   }
   HEAPF64[$11_1 + 8 >> 3] = $1_1;
   $0_1 = 2;
  }
  HEAP8[$11_1 | 0] = $0_1;
  global$0 = $19_1 + 32 | 0;
  $0_1 = $18_1 & 255;
  block15 : {
   block13 : {
    switch (HEAPU8[$7_1 + 16 | 0] - 2 | 0) {
    default:
     $5($20_1, $15_1, $0_1, 0, $15_1);
     $0_1 = HEAP32[$7_1 + 28 >> 2];
     HEAP32[$10_1 + 8 >> 2] = HEAP32[$7_1 + 24 >> 2];
     HEAP32[$10_1 + 12 >> 2] = $0_1;
     $0_1 = HEAP32[$7_1 + 20 >> 2];
     HEAP32[$10_1 >> 2] = HEAP32[$7_1 + 16 >> 2];
     HEAP32[$10_1 + 4 >> 2] = $0_1;
     break block15;
    case 0:
     $1_1 = HEAPF64[$7_1 + 24 >> 3];
     $5($20_1, $15_1, $0_1, 1, $1_1);
     (wasm2js_i32$0 = $121($20_1), wasm2js_i32$1 = $0_1 >>> 0 < 9 ? 1 : 2), HEAP8[wasm2js_i32$0 + 88 | 0] = wasm2js_i32$1;
     $4_1 = $15_1 + $1_1;
     $2_1 = $121($20_1);
     $17_1 = $2_1 + 56 | 0;
     $0_1 = HEAP32[$2_1 + 208 >> 2] << 4;
     $18_1 = HEAP32[$2_1 + 204 >> 2];
     $12_1 = $7_1 + 40 | 0;
     block19 : {
      block18 : {
       block16 : {
        while (1) {
         if (!$0_1) {
          break block16
         }
         $117($7_1 + 8 | 0, HEAP32[$18_1 + 8 >> 2] + 8 | 0);
         $9_1 = HEAP32[$7_1 + 12 >> 2];
         $11_1 = HEAP32[$7_1 + 8 >> 2];
         $1($12_1, $17_1, 40);
         HEAPF64[$7_1 + 32 >> 3] = $15_1;
         $14_1 = HEAP32[$11_1 + 48 >> 2];
         $3_1 = HEAP32[$11_1 + 52 >> 2];
         $2_1 = HEAP32[$11_1 + 56 >> 2];
         HEAP32[$7_1 + 88 >> 2] = HEAP32[$11_1 + 76 >> 2];
         HEAP32[$7_1 + 84 >> 2] = HEAP32[$11_1 + 60 >> 2];
         HEAP32[$7_1 + 80 >> 2] = $2_1;
         HEAP32[$7_1 + 92 >> 2] = HEAP32[$11_1 + 64 >> 2] + 8;
         FUNCTION_TABLE[HEAP32[$3_1 + 16 >> 2]]($7_1 + 96 | 0, $14_1, $7_1 + 32 | 0);
         $2_1 = 14;
         block17 : {
          if (HEAPU8[$7_1 + 96 | 0] != 2) {
           break block17
          }
          $1_1 = HEAPF64[$7_1 + 104 >> 3];
          if (!($4_1 < $1_1)) {
           break block17
          }
          $2_1 = HEAPU8[$7_1 + 97 | 0];
         }
         HEAP32[$9_1 >> 2] = HEAP32[$9_1 >> 2] + 1;
         if (($2_1 & 255) == 14) {
          $18_1 = $18_1 + 16 | 0;
          $0_1 = $0_1 - 16 | 0;
          $28_1 = $28_1 + 1 | 0;
          continue;
         }
         break;
        };
        $50($20_1, $28_1, $1_1 - $15_1);
        break block18;
       }
       $2_1 = 7;
       if ($26($20_1, $15_1)) {
        break block19
       }
      }
      HEAP8[$10_1 | 0] = 4;
      HEAP8[$10_1 + 1 | 0] = $2_1;
      break block15;
     }
     $0_1 = HEAP32[$7_1 + 28 >> 2];
     HEAP32[$10_1 + 8 >> 2] = HEAP32[$7_1 + 24 >> 2];
     HEAP32[$10_1 + 12 >> 2] = $0_1;
     $0_1 = HEAP32[$7_1 + 20 >> 2];
     HEAP32[$10_1 >> 2] = HEAP32[$7_1 + 16 >> 2];
     HEAP32[$10_1 + 4 >> 2] = $0_1;
     break block15;
    case 1:
     break block13;
    };
   }
   $0_1 = HEAP32[$7_1 + 28 >> 2];
   HEAP32[$10_1 + 8 >> 2] = HEAP32[$7_1 + 24 >> 2];
   HEAP32[$10_1 + 12 >> 2] = $0_1;
   $0_1 = HEAP32[$7_1 + 20 >> 2];
   HEAP32[$10_1 >> 2] = HEAP32[$7_1 + 16 >> 2];
   HEAP32[$10_1 + 4 >> 2] = $0_1;
  }
  global$0 = $7_1 + 112 | 0;
  $0_1 = $73($10_1, $15_1);
  global$0 = $13_1 - -64 | 0;
  global$0 = $6_1 + 144 | 0;
  return $0_1 | 0;
 }
 
 function $17($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0;
  $8_1 = global$0 - 16 | 0;
  global$0 = $8_1;
  $3_1 = 10;
  $5_1 = HEAP32[$0_1 >> 2];
  $0_1 = $5_1;
  if ($0_1 >>> 0 >= 1e3) {
   while (1) {
    $2_1 = ($8_1 + 6 | 0) + $3_1 | 0;
    $6_1 = $2_1 - 4 | 0;
    $4_1 = $0_1;
    $0_1 = ($0_1 >>> 0) / 1e4 | 0;
    $9_1 = $4_1 - Math_imul($0_1, 1e4) | 0;
    $10_1 = (($9_1 & 65535) >>> 0) / 100 | 0;
    $7_1 = $10_1 << 1;
    $7_1 = HEAPU8[$7_1 + 38868 | 0] | HEAPU8[$7_1 + 38869 | 0] << 8;
    HEAP8[$6_1 | 0] = $7_1;
    HEAP8[$6_1 + 1 | 0] = $7_1 >>> 8;
    $2_1 = $2_1 - 2 | 0;
    $6_1 = ($9_1 - Math_imul($10_1, 100) & 65535) << 1;
    $6_1 = HEAPU8[$6_1 + 38868 | 0] | HEAPU8[$6_1 + 38869 | 0] << 8;
    HEAP8[$2_1 | 0] = $6_1;
    HEAP8[$2_1 + 1 | 0] = $6_1 >>> 8;
    $3_1 = $3_1 - 4 | 0;
    if ($4_1 >>> 0 > 9999999) {
     continue
    }
    break;
   }
  }
  if ($0_1 >>> 0 > 9) {
   $3_1 = $3_1 - 2 | 0;
   $4_1 = $3_1 + ($8_1 + 6 | 0) | 0;
   $2_1 = $0_1;
   $0_1 = (($0_1 & 65535) >>> 0) / 100 | 0;
   $2_1 = ($2_1 - Math_imul($0_1, 100) & 65535) << 1;
   $2_1 = HEAPU8[$2_1 + 38868 | 0] | HEAPU8[$2_1 + 38869 | 0] << 8;
   HEAP8[$4_1 | 0] = $2_1;
   HEAP8[$4_1 + 1 | 0] = $2_1 >>> 8;
  }
  if (!($0_1 ? 0 : $5_1)) {
   $3_1 = $3_1 - 1 | 0;
   HEAP8[$3_1 + ($8_1 + 6 | 0) | 0] = HEAPU8[($0_1 << 1) + 38869 | 0];
  }
  $6_1 = ($8_1 + 6 | 0) + $3_1 | 0;
  $5_1 = 0;
  $2_1 = HEAP32[$1_1 + 8 >> 2];
  $0_1 = $2_1 & 2097152;
  $9_1 = $0_1 ? 43 : 1114112;
  $10_1 = !!($2_1 & 8388608);
  $7_1 = 10 - $3_1 | 0;
  $4_1 = $7_1 + ($0_1 >>> 21 | 0) | 0;
  $11_1 = HEAPU16[$1_1 + 12 >> 1];
  block6 : {
   if ($4_1 >>> 0 < $11_1 >>> 0) {
    block5 : {
     block3 : {
      if (!($2_1 & 16777216)) {
       $4_1 = $11_1 - $4_1 | 0;
       $0_1 = 0;
       block2 : {
        block1 : {
         switch (($2_1 >>> 29 & 3) - 1 | 0) {
         case 0:
         case 2:
          $0_1 = $4_1;
          break block2;
         case 1:
          break block1;
         default:
          break block2;
         };
        }
        $0_1 = ($4_1 & 65534) >>> 1 | 0;
       }
       $11_1 = $2_1 & 2097151;
       $2_1 = HEAP32[$1_1 + 4 >> 2];
       $1_1 = HEAP32[$1_1 >> 2];
       while (1) {
        if (($5_1 & 65535) >>> 0 >= ($0_1 & 65535) >>> 0) {
         break block3
        }
        $3_1 = 1;
        $5_1 = $5_1 + 1 | 0;
        if (!(FUNCTION_TABLE[HEAP32[$2_1 + 16 >> 2]]($1_1, $11_1) | 0)) {
         continue
        }
        break;
       };
       break block6;
      }
      $13_1 = HEAP32[$1_1 + 12 >> 2];
      $0_1 = HEAP32[$1_1 + 8 >> 2];
      HEAP32[$1_1 + 8 >> 2] = $0_1 & -1612709888 | 536870960;
      $3_1 = 1;
      $2_1 = HEAP32[$1_1 >> 2];
      $12_1 = HEAP32[$1_1 + 4 >> 2];
      if ($105($2_1, $12_1, $9_1, $10_1)) {
       break block6
      }
      $4_1 = $11_1 - $4_1 & 65535;
      while (1) {
       if ($4_1 >>> 0 <= ($5_1 & 65535) >>> 0) {
        break block5
       }
       $5_1 = $5_1 + 1 | 0;
       if (!(FUNCTION_TABLE[HEAP32[$12_1 + 16 >> 2]]($2_1, 48) | 0)) {
        continue
       }
       break;
      };
      break block6;
     }
     $3_1 = 1;
     if ($105($1_1, $2_1, $9_1, $10_1)) {
      break block6
     }
     if (FUNCTION_TABLE[HEAP32[$2_1 + 12 >> 2]]($1_1, $6_1, $7_1) | 0) {
      break block6
     }
     $5_1 = 0;
     $0_1 = $4_1 - $0_1 & 65535;
     while (1) {
      $4_1 = $5_1 & 65535;
      $3_1 = $4_1 >>> 0 < $0_1 >>> 0;
      if ($0_1 >>> 0 <= $4_1 >>> 0) {
       break block6
      }
      $5_1 = $5_1 + 1 | 0;
      if (!(FUNCTION_TABLE[HEAP32[$2_1 + 16 >> 2]]($1_1, $11_1) | 0)) {
       continue
      }
      break;
     };
     break block6;
    }
    if (FUNCTION_TABLE[HEAP32[$12_1 + 12 >> 2]]($2_1, $6_1, $7_1) | 0) {
     break block6
    }
    HEAP32[$1_1 + 8 >> 2] = $0_1;
    HEAP32[$1_1 + 12 >> 2] = $13_1;
    $3_1 = 0;
    break block6;
   }
   $3_1 = 1;
   $0_1 = HEAP32[$1_1 >> 2];
   $1_1 = HEAP32[$1_1 + 4 >> 2];
   if ($105($0_1, $1_1, $9_1, $10_1)) {
    break block6
   }
   $3_1 = FUNCTION_TABLE[HEAP32[$1_1 + 12 >> 2]]($0_1, $6_1, $7_1) | 0;
  }
  global$0 = $8_1 + 16 | 0;
  return $3_1 | 0;
 }
 
 function $18($0_1, $1_1) {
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
 
 function $19($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  var $3_1 = 0, $4_1 = 0.0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0.0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0.0;
  $6_1 = global$0 - 16 | 0;
  global$0 = $6_1;
  $7_1 = HEAP32[$2_1 + 60 >> 2];
  $10_1 = $134($2_1);
  $8_1 = $156($7_1, 29);
  block1 : {
   if (!($8_1 < Infinity)) {
    $8_1 = $156($7_1, 27);
    $4_1 = $156($7_1, 27);
    HEAPF64[$6_1 + 8 >> 3] = $10_1 + HEAPF64[$1_1 >> 3] - $4_1;
    $11_1 = HEAP32[$1_1 + 72 >> 2];
    $12_1 = HEAP32[$1_1 + 76 >> 2];
    $3_1 = $12_1;
    $5_1 = 0;
    block : {
     if (!$3_1) {
      break block
     }
     $4_1 = HEAPF64[$6_1 + 8 >> 3];
     while (1) {
      if ($3_1 >>> 0 >= 2) {
       $5_1 = $3_1 >>> 1 | 0;
       $13_1 = $5_1 + $9_1 | 0;
       $9_1 = $4_1 > HEAPF64[(($13_1 << 4) + $11_1 | 0) + 8 >> 3] ? $13_1 : $9_1;
       $3_1 = $3_1 - $5_1 | 0;
       continue;
      }
      break;
     };
     $5_1 = ($4_1 > HEAPF64[(($9_1 << 4) + $11_1 | 0) + 8 >> 3]) + $9_1 | 0;
    }
    $3_1 = $5_1 - 1 | 0;
    $4_1 = 0.0;
    if ($3_1 >>> 0 >= $12_1 >>> 0) {
     break block1
    }
    $4_1 = HEAPF64[($3_1 << 4) + $11_1 >> 3];
    break block1;
   }
   $4_1 = HEAPF64[$1_1 + 8 >> 3] - ($8_1 - $10_1) * $141($2_1);
  }
  $14_1 = HEAPF64[$1_1 + 56 >> 3];
  $4_1 = $137($137($4_1, HEAPF64[$1_1 + 16 >> 3]), $14_1);
  block4 : {
   block5 : {
    block3 : {
     block2 : {
      if (!($10_1 > $8_1)) {
       $3_1 = HEAP32[$2_1 + 52 >> 2];
       $1_1 = 1;
       if (!($156($7_1, 30) <= +($3_1 >>> 0))) {
        break block2
       }
       break block3;
      }
      HEAP8[$0_1 + 1 | 0] = 10;
      $1_1 = 2;
      break block3;
     }
     $3_1 = 0;
     if (!(HEAPF64[$2_1 >> 3] < $4_1)) {
      break block4
     }
     break block5;
    }
    $4_1 = Infinity;
   }
   HEAPF64[$0_1 + 8 >> 3] = $4_1;
   $3_1 = $1_1;
  }
  HEAP8[$0_1 | 0] = $3_1;
  global$0 = $6_1 + 16 | 0;
 }
 
 function $20($0_1, $1_1, $2_1, $3_1, $4_1, $5_1, $6_1) {
  var $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0.0;
  $8_1 = HEAP32[9792];
  $10_1 = Math_imul($8_1, 40);
  $7_1 = HEAP32[9791];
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
    $0_1 = $7_1 + $9_1 | 0;
    $7_1 = $0_1 - 32 | 0;
    $9_1 = $7_1;
    $12_1 = HEAPF64[$7_1 >> 3];
    $7_1 = $0_1 - 40 | 0;
    $8_1 = HEAP32[$7_1 >> 2];
    HEAPF64[$9_1 >> 3] = $8_1 ? $12_1 : $3_1;
    HEAP32[$7_1 >> 2] = $8_1 ? 1 : $1_1;
    HEAP32[$7_1 + 4 >> 2] = $8_1 ? 0 : $2_1;
    $1_1 = $0_1 - 24 | 0;
    $2_1 = HEAP32[$1_1 >> 2];
    $7_1 = HEAP32[$1_1 + 4 >> 2];
    if (!($2_1 | $7_1)) {
     break block1
    }
    $9_1 = $2_1;
    $2_1 = !$5_1 & ($4_1 | 0) == 2;
    HEAP32[$1_1 >> 2] = $2_1 ? $9_1 : $4_1;
    HEAP32[$1_1 + 4 >> 2] = $2_1 ? $7_1 : $5_1;
    $0_1 = $0_1 - 16 | 0;
    HEAPF64[$0_1 >> 3] = $2_1 ? HEAPF64[$0_1 >> 3] : $6_1;
    break block1;
   }
   if ($8_1 >>> 0 >= 16) {
    break block1
   }
   if (($8_1 | 0) == HEAP32[9790]) {
    $7_1 = global$0 - 16 | 0;
    global$0 = $7_1;
    $37($7_1 + 8 | 0, 39160, HEAP32[9790], 1, 8, 40);
    global$0 = $7_1 + 16 | 0;
    $7_1 = HEAP32[9791];
   }
   $7_1 = Math_imul($8_1, 40) + $7_1 | 0;
   HEAP32[$7_1 + 32 >> 2] = $0_1;
   HEAPF64[$7_1 + 24 >> 3] = $6_1;
   HEAP32[$7_1 + 16 >> 2] = $4_1;
   HEAP32[$7_1 + 20 >> 2] = $5_1;
   HEAPF64[$7_1 + 8 >> 3] = $3_1;
   HEAP32[$7_1 >> 2] = $1_1;
   HEAP32[$7_1 + 4 >> 2] = $2_1;
   HEAP32[9792] = $8_1 + 1;
  }
 }
 
 function $21($0_1, $1_1, $2_1, $3_1, $4_1) {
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
 
 function $22($0_1, $1_1, $2_1, $3_1, $4_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  $2_1 = $2_1 | 0;
  $3_1 = +$3_1;
  $4_1 = +$4_1;
  var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  $5_1 = global$0 - 128 | 0;
  global$0 = $5_1;
  HEAPF64[$5_1 + 8 >> 3] = $1_1;
  HEAP32[$5_1 + 4 >> 2] = $0_1;
  HEAP32[$5_1 + 20 >> 2] = $2_1;
  HEAPF64[$5_1 + 24 >> 3] = $3_1;
  HEAPF64[$5_1 + 32 >> 3] = $4_1;
  $0_1 = $5_1 + 127 | 0;
  HEAP32[$5_1 + 120 >> 2] = $0_1;
  HEAP32[$5_1 + 116 >> 2] = $0_1;
  HEAP32[$5_1 + 112 >> 2] = $0_1;
  HEAP32[$5_1 + 108 >> 2] = $5_1 + 32;
  HEAP32[$5_1 + 104 >> 2] = $0_1;
  HEAP32[$5_1 + 100 >> 2] = $0_1;
  HEAP32[$5_1 + 96 >> 2] = $0_1;
  HEAP32[$5_1 + 92 >> 2] = $5_1 + 24;
  HEAP32[$5_1 + 88 >> 2] = $0_1;
  HEAP32[$5_1 + 84 >> 2] = $0_1;
  HEAP32[$5_1 + 80 >> 2] = $0_1;
  HEAP32[$5_1 + 76 >> 2] = $5_1 + 20;
  HEAP32[$5_1 + 72 >> 2] = $0_1;
  HEAP32[$5_1 + 68 >> 2] = $0_1;
  HEAP32[$5_1 + 64 >> 2] = $0_1;
  HEAP32[$5_1 + 60 >> 2] = $5_1 + 8;
  HEAP32[$5_1 + 56 >> 2] = $0_1;
  HEAP32[$5_1 + 52 >> 2] = $0_1;
  HEAP32[$5_1 + 48 >> 2] = $0_1;
  HEAP32[$5_1 + 44 >> 2] = $5_1 + 4;
  $0_1 = global$0 - 16 | 0;
  global$0 = $0_1;
  $6_1 = $5_1 + 44 | 0;
  $7_1 = HEAP32[((HEAP32[HEAP32[$6_1 >> 2] >> 2] & 63) << 2) + 39296 >> 2] + 8 | 0;
  $8_1 = HEAP32[HEAP32[$6_1 + 32 >> 2] >> 2];
  $1_1 = HEAPF64[HEAP32[$6_1 + 48 >> 2] >> 3];
  $3_1 = HEAPF64[HEAP32[$6_1 + 64 >> 2] >> 3];
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $6_1 = HEAP32[$6_1 + 16 >> 2];
  $6_1 = $68($7_1, HEAP32[$6_1 >> 2], HEAP32[$6_1 + 4 >> 2], 0);
  $11_1 = i64toi32_i32$HIGH_BITS;
  $9_1 = __wasm_i64_mul($8_1, 0, 2135587861, -1640531527);
  $10_1 = $6_1 + $9_1 | 0;
  $6_1 = i64toi32_i32$HIGH_BITS + $11_1 | 0;
  HEAP32[$2_1 + 8 >> 2] = $10_1;
  HEAP32[$2_1 + 12 >> 2] = $10_1 >>> 0 < $9_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
  if ($156($7_1, 0) > +($8_1 >>> 0)) {
   (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $10($7_1, 9, $8_1, $1_1, $3_1, $2_1 + 8 | 0)), HEAPF64[wasm2js_i32$0 + 8 >> 3] = wasm2js_f64$0;
   $6_1 = 1;
  } else {
   $6_1 = 0
  }
  HEAP32[$0_1 >> 2] = $6_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
  global$0 = $2_1 + 16 | 0;
  global$0 = $0_1 + 16 | 0;
  global$0 = $5_1 + 128 | 0;
  return +(HEAP32[$0_1 >> 2] ? HEAPF64[$0_1 + 8 >> 3] : -1.0);
 }
 
 function $23($0_1, $1_1, $2_1, $3_1, $4_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = +$3_1;
  $4_1 = $4_1 | 0;
  var $5_1 = 0, $6_1 = 0, $7_1 = 0;
  $5_1 = global$0 - 112 | 0;
  global$0 = $5_1;
  HEAP32[$5_1 + 8 >> 2] = $1_1;
  HEAP32[$5_1 + 4 >> 2] = $0_1;
  HEAP32[$5_1 + 12 >> 2] = $2_1;
  HEAPF64[$5_1 + 16 >> 3] = $3_1;
  HEAP32[$5_1 + 24 >> 2] = $4_1;
  $0_1 = $5_1 + 111 | 0;
  HEAP32[$5_1 + 104 >> 2] = $0_1;
  HEAP32[$5_1 + 100 >> 2] = $0_1;
  HEAP32[$5_1 + 96 >> 2] = $0_1;
  HEAP32[$5_1 + 92 >> 2] = $5_1 + 24;
  HEAP32[$5_1 + 88 >> 2] = $0_1;
  HEAP32[$5_1 + 84 >> 2] = $0_1;
  HEAP32[$5_1 + 80 >> 2] = $0_1;
  HEAP32[$5_1 + 76 >> 2] = $5_1 + 16;
  HEAP32[$5_1 + 72 >> 2] = $0_1;
  HEAP32[$5_1 + 68 >> 2] = $0_1;
  HEAP32[$5_1 + 64 >> 2] = $0_1;
  HEAP32[$5_1 + 60 >> 2] = $5_1 + 12;
  HEAP32[$5_1 + 56 >> 2] = $0_1;
  HEAP32[$5_1 + 52 >> 2] = $0_1;
  HEAP32[$5_1 + 48 >> 2] = $0_1;
  HEAP32[$5_1 + 44 >> 2] = $5_1 + 8;
  HEAP32[$5_1 + 40 >> 2] = $0_1;
  HEAP32[$5_1 + 36 >> 2] = $0_1;
  HEAP32[$5_1 + 32 >> 2] = $0_1;
  HEAP32[$5_1 + 28 >> 2] = $5_1 + 4;
  $2_1 = global$0 - 32 | 0;
  global$0 = $2_1;
  block2 : {
   block : {
    $1_1 = $5_1 + 28 | 0;
    $4_1 = HEAP32[HEAP32[$1_1 >> 2] >> 2];
    if ($4_1 >>> 0 >= 58) {
     break block
    }
    $0_1 = 9;
    $6_1 = HEAP32[HEAP32[$1_1 + 16 >> 2] >> 2];
    if ($6_1 >>> 0 <= 8) {
     $0_1 = HEAPU8[$6_1 + 34055 | 0]
    }
    $6_1 = HEAP32[HEAP32[$1_1 + 32 >> 2] >> 2];
    if ($6_1 >>> 0 >= 15) {
     break block
    }
    $7_1 = HEAP32[HEAP32[$1_1 + 64 >> 2] >> 2];
    $4_1 = HEAPU8[$4_1 + 36228 | 0];
    HEAPF64[$2_1 + 16 >> 3] = HEAPF64[HEAP32[$1_1 + 48 >> 2] >> 3];
    HEAP8[$2_1 + 24 | 0] = HEAPU8[$6_1 + 35451 | 0];
    $1_1 = HEAP32[9894];
    HEAP32[$2_1 + 8 >> 2] = HEAP32[9893];
    HEAP32[$2_1 + 12 >> 2] = $1_1;
    block1 : {
     if (!$7_1) {
      $1_1 = $3($4_1, $0_1, $2_1 + 8 | 0, 0) & 255;
      break block1;
     }
     $1_1 = $3($4_1, $0_1, $2_1 + 8 | 0, 1) & 255;
    }
    HEAP32[9894] = 0;
    $0_1 = -1;
    if (($1_1 | 0) != 3) {
     $0_1 = global$0 - 16 | 0;
     global$0 = $0_1;
     $65($0_1 + 8 | 0, 34806, 645, HEAPU8[$4_1 + 35624 | 0]);
     $4_1 = HEAP32[$0_1 + 12 >> 2];
     HEAP32[$2_1 >> 2] = HEAP32[$0_1 + 8 >> 2];
     HEAP32[$2_1 + 4 >> 2] = $4_1;
     global$0 = $0_1 + 16 | 0;
     $0_1 = HEAP32[$2_1 + 4 >> 2];
     HEAP32[9822] = HEAP32[$2_1 >> 2];
     HEAP32[9823] = $0_1;
     $0_1 = $1_1;
    }
    global$0 = $2_1 + 32 | 0;
    break block2;
   }
   wasm2js_trap();
  }
  global$0 = $5_1 + 112 | 0;
  return $0_1 | 0;
 }
 
 function $24($0_1, $1_1, $2_1, $3_1, $4_1) {
  var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0;
  $5_1 = $2_1 << 4;
  $7_1 = 0 - $5_1 | 0;
  $3_1 = $3_1 & 255;
  $8_1 = $4_1 & 255;
  $2_1 = 0;
  $5_1 = $1_1 + $5_1 | 0;
  $1_1 = $5_1;
  block1 : {
   while (1) {
    if (($2_1 | 0) != ($7_1 | 0)) {
     block : {
      if (($3_1 | 0) != HEAPU8[$1_1 - 8 | 0]) {
       break block
      }
      $4_1 = $2_1 + $5_1 | 0;
      if (HEAPU8[$4_1 - 6 | 0] != ($8_1 | 0)) {
       break block
      }
      if (HEAPU8[$4_1 - 5 | 0] != 1) {
       break block1
      }
     }
     $1_1 = $1_1 - 16 | 0;
     $2_1 = $2_1 - 16 | 0;
     $6_1 = $6_1 + 1 | 0;
     continue;
    }
    break;
   };
   HEAP32[$0_1 >> 2] = 0;
   return;
  }
  $3_1 = 0;
  $2_1 = 0 - $2_1 | 0;
  $1_1 = $4_1;
  while (1) {
   block2 : {
    if (!$2_1) {
     $3_1 = $6_1;
     break block2;
    }
    if (HEAPU8[$1_1 + 11 | 0] != 1) {
     break block2
    }
    $2_1 = $2_1 - 16 | 0;
    $3_1 = $3_1 + 1 | 0;
    $1_1 = $1_1 + 16 | 0;
    continue;
   }
   break;
  };
  if ($3_1 >>> 0 > $6_1 >>> 0) {
   HEAP32[$0_1 >> 2] = 0;
   return;
  }
  HEAP32[$0_1 + 8 >> 2] = $3_1;
  HEAP32[$0_1 + 4 >> 2] = $4_1;
  HEAP32[$0_1 >> 2] = $4_1 - 16;
 }
 
 function $25($0_1) {
  var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0.0, $5_1 = 0.0, $6_1 = 0.0, $7_1 = 0.0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0.0, $12_1 = 0;
  $2_1 = HEAP32[9791];
  $10_1 = $2_1 + Math_imul(HEAP32[9792], 40) | 0;
  $4_1 = HEAPF64[$0_1 + 8 >> 3];
  $6_1 = HEAPF64[$0_1 + 16 >> 3];
  $11_1 = HEAPF64[4894];
  $12_1 = HEAP8[39172] & 1;
  while (1) {
   $1_1 = $2_1 - 32 | 0;
   block : {
    while (1) {
     $9_1 = $1_1 + 32 | 0;
     if (($9_1 | 0) == ($10_1 | 0)) {
      break block
     }
     $3_1 = $1_1 + 48 | 0;
     $1_1 = $1_1 + 40 | 0;
     $2_1 = HEAP32[$3_1 >> 2];
     $3_1 = HEAP32[$3_1 + 4 >> 2];
     if (!$3_1 & ($2_1 | 0) == 2 | (!HEAP32[$9_1 >> 2] | $12_1)) {
      continue
     }
     break;
    };
    $5_1 = HEAPF64[$1_1 + 16 >> 3];
    $7_1 = HEAPF64[$1_1 >> 3];
    if (!$3_1 & ($2_1 | 0) == 1) {
     $5_1 = $137($5_1 - $11_1, 0.0)
    }
    if ($8_1) {
     $2_1 = $1_1 + 32 | 0;
     $8_1 = 1;
     if ((($4_1 == $7_1 ? $5_1 > $6_1 : $4_1 > $7_1) | 0) != 1) {
      continue
     }
    }
    $2_1 = $1_1 + 32 | 0;
    $8_1 = 1;
    $4_1 = $7_1;
    $6_1 = $5_1;
    continue;
   }
   break;
  };
  HEAPF64[$0_1 + 8 >> 3] = $4_1;
  HEAPF64[$0_1 + 16 >> 3] = $6_1;
  HEAP32[$0_1 >> 2] = $8_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
 }
 
 function $26($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0;
  $2_1 = global$0 - 80 | 0;
  global$0 = $2_1;
  $7_1 = 1;
  $0_1 = $121($0_1);
  block : {
   if (HEAPU8[$0_1 + 88 | 0] == 2) {
    break block
   }
   $8_1 = $0_1 + 56 | 0;
   $3_1 = HEAP32[$0_1 + 208 >> 2] << 4;
   $9_1 = $2_1 + 24 | 0;
   $6_1 = HEAP32[$0_1 + 204 >> 2];
   while (1) {
    $7_1 = !$3_1;
    if (!$3_1) {
     break block
    }
    $1($9_1, $8_1, 40);
    $117($2_1 + 8 | 0, HEAP32[$6_1 + 8 >> 2] + 8 | 0);
    HEAPF64[$2_1 + 16 >> 3] = $1_1;
    $0_1 = HEAP32[$2_1 + 8 >> 2];
    $4_1 = HEAP32[$0_1 + 48 >> 2];
    $10_1 = HEAP32[$0_1 + 52 >> 2];
    $5_1 = HEAP32[$0_1 + 56 >> 2];
    HEAP32[$2_1 + 72 >> 2] = HEAP32[$0_1 + 76 >> 2];
    HEAP32[$2_1 + 68 >> 2] = HEAP32[$0_1 + 60 >> 2];
    HEAP32[$2_1 + 64 >> 2] = $5_1;
    HEAP32[$2_1 + 76 >> 2] = HEAP32[$0_1 + 64 >> 2] + 8;
    $5_1 = HEAP32[$2_1 + 12 >> 2];
    $4_1 = FUNCTION_TABLE[HEAP32[$10_1 + 28 >> 2]]($4_1, $2_1 + 16 | 0) | 0;
    HEAPF64[$0_1 + 32 >> 3] = HEAPF64[$0_1 + 32 >> 3] + +(($4_1 ^ 1) >>> 0);
    HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
    $3_1 = $3_1 - 16 | 0;
    $6_1 = $6_1 + 16 | 0;
    if ($4_1) {
     continue
    }
    break;
   };
  }
  global$0 = $2_1 + 80 | 0;
  return $7_1;
 }
 
 function $27($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0, $6_1 = 0;
  $4_1 = global$0 - 48 | 0;
  global$0 = $4_1;
  HEAP8[$4_1 + 12 | 0] = $2_1;
  HEAP32[$4_1 + 8 >> 2] = $1_1;
  HEAP32[$4_1 + 20 >> 2] = $4_1 + 12;
  HEAP32[$4_1 + 16 >> 2] = $1_1;
  $2_1 = 8;
  block : {
   if (HEAPU8[$1_1 + 12 | 0] != 1) {
    break block
   }
   if (($3_1 & 255) != 4) {
    $2_1 = 34568;
    $5_1 = 3;
    break block;
   }
   $6_1 = $4_1 + 16 | 0;
   if ($69($6_1, 1)) {
    break block
   }
   $5_1 = $69($6_1, 2);
   $2_1 = $5_1 ? 8 : 34568;
   $5_1 = $5_1 ? 0 : 3;
  }
  $6_1 = HEAP32[$1_1 + 4 >> 2];
  $1_1 = HEAP32[$1_1 + 8 >> 2];
  $24($4_1 + 36 | 0, $6_1, $1_1, $3_1, HEAPU8[$4_1 + 12 | 0]);
  block1 : {
   if (HEAP32[$4_1 + 36 >> 2]) {
    HEAP32[$4_1 + 32 >> 2] = HEAP32[$4_1 + 44 >> 2];
    $1_1 = HEAP32[$4_1 + 40 >> 2];
    HEAP32[$4_1 + 24 >> 2] = HEAP32[$4_1 + 36 >> 2];
    HEAP32[$4_1 + 28 >> 2] = $1_1;
    break block1;
   }
   $24($4_1 + 24 | 0, $6_1, $1_1, $3_1, 9);
  }
  block2 : {
   if (HEAP32[$4_1 + 24 >> 2]) {
    HEAP32[$0_1 + 8 >> 2] = HEAP32[$4_1 + 32 >> 2];
    $1_1 = HEAP32[$4_1 + 28 >> 2];
    HEAP32[$0_1 >> 2] = HEAP32[$4_1 + 24 >> 2];
    HEAP32[$0_1 + 4 >> 2] = $1_1;
    break block2;
   }
   $24($0_1, $2_1, $5_1, $3_1, 9);
  }
  global$0 = $4_1 + 48 | 0;
 }
 
 function $28($0_1, $1_1, $2_1, $3_1, $4_1) {
  var $5_1 = 0, $6_1 = 0.0, $7_1 = 0.0, $8_1 = 0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0;
  $6_1 = HEAPF64[$2_1 >> 3];
  block : {
   if (!($6_1 >= HEAPF64[$1_1 + 80 >> 3])) {
    break block
   }
   $7_1 = $156(HEAP32[$2_1 + 60 >> 2], 16) / 10.0;
   $2_1 = 11;
   while (1) {
    $2_1 = $2_1 - 1 | 0;
    if ($2_1) {
     $8_1 = global$0 - 16 | 0;
     global$0 = $8_1;
     $5_1 = global$0 - 32 | 0;
     global$0 = $5_1;
     HEAP32[$5_1 + 28 >> 2] = 9;
     HEAP32[$5_1 + 24 >> 2] = 1;
     HEAP32[$5_1 + 16 >> 2] = 2;
     $36($5_1 + 8 | 0, 10, $5_1 + 16 | 0);
     $11_1 = HEAP32[$5_1 + 12 >> 2];
     $9_1 = $8_1 + 8 | 0;
     HEAP32[$9_1 >> 2] = HEAP32[$5_1 + 8 >> 2];
     HEAP32[$9_1 + 4 >> 2] = $11_1;
     global$0 = $5_1 + 32 | 0;
     $5_1 = HEAP32[$8_1 + 8 >> 2];
     $161($1_1 + 8 | 0, ($5_1 << 3) + $1_1 | 0, HEAP32[$8_1 + 12 >> 2] - $5_1 << 3);
     global$0 = $8_1 + 16 | 0;
     HEAP32[$1_1 >> 2] = 0;
     HEAP32[$1_1 + 4 >> 2] = 0;
     $10_1 = $7_1 + HEAPF64[$1_1 + 80 >> 3];
     HEAPF64[$1_1 + 80 >> 3] = $10_1;
     if (!($6_1 < $10_1)) {
      continue
     }
     break block;
    }
    break;
   };
   HEAPF64[$1_1 + 80 >> 3] = $6_1 + $7_1;
  }
  $2_1 = HEAP32[$1_1 >> 2];
  $3_1 = $2_1 + $3_1 | 0;
  HEAP32[$1_1 >> 2] = $2_1 >>> 0 > $3_1 >>> 0 ? -1 : $3_1;
  $2_1 = HEAP32[$1_1 + 4 >> 2];
  $3_1 = $2_1 + $4_1 | 0;
  HEAP32[$1_1 + 4 >> 2] = $2_1 >>> 0 > $3_1 >>> 0 ? -1 : $3_1;
  $6_1 = 0.0;
  $2_1 = 0;
  $7_1 = 0.0;
  while (1) {
   $3_1 = $1_1 + $2_1 | 0;
   $7_1 = $7_1 + +HEAPU32[$3_1 >> 2];
   $6_1 = $6_1 + +HEAPU32[$3_1 + 4 >> 2];
   $2_1 = $2_1 + 8 | 0;
   if (($2_1 | 0) != 80) {
    continue
   }
   break;
  };
  HEAPF64[$0_1 + 8 >> 3] = $6_1;
  HEAPF64[$0_1 >> 3] = $7_1;
 }
 
 function $29($0_1, $1_1, $2_1, $3_1, $4_1, $5_1, $6_1, $7_1) {
  var $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0;
  $8_1 = global$0 - 16 | 0;
  global$0 = $8_1;
  block : {
   $0_1 = HEAP32[$0_1 >> 2];
   if (!$0_1) {
    break block
   }
   $117($8_1 + 8 | 0, $0_1 + 8 | 0);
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
    block3 : {
     block2 : {
      if (($5_1 | 0) != 8) {
       if (!(($0_1 | $11_1) != 0 & $1_1)) {
        break block2
       }
       break block3;
      }
      HEAP32[$10_1 >> 2] = HEAP32[$10_1 >> 2] + 1;
      break block;
     }
     $29($5_1 + $12_1 | 0, $1_1, $2_1, $3_1, $4_1, $13_1, $6_1, $7_1);
    }
    $9_1 = $0_1;
    $0_1 = $0_1 - 1 | 0;
    $11_1 = $11_1 - !$9_1 | 0;
    $5_1 = $5_1 + 4 | 0;
    continue;
   };
  }
  global$0 = $8_1 + 16 | 0;
 }
 
 function $30($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  $2_1 = +$2_1;
  $3_1 = $3_1 | 0;
  var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0;
  $6_1 = global$0 - 96 | 0;
  global$0 = $6_1;
  HEAPF64[$6_1 + 8 >> 3] = $1_1;
  HEAP32[$6_1 + 4 >> 2] = $0_1;
  HEAPF64[$6_1 + 16 >> 3] = $2_1;
  HEAP32[$6_1 + 24 >> 2] = $3_1;
  $0_1 = $6_1 + 95 | 0;
  HEAP32[$6_1 + 88 >> 2] = $0_1;
  HEAP32[$6_1 + 84 >> 2] = $0_1;
  HEAP32[$6_1 + 80 >> 2] = $0_1;
  HEAP32[$6_1 + 76 >> 2] = $6_1 + 24;
  HEAP32[$6_1 + 72 >> 2] = $0_1;
  HEAP32[$6_1 + 68 >> 2] = $0_1;
  HEAP32[$6_1 + 64 >> 2] = $0_1;
  HEAP32[$6_1 + 60 >> 2] = $6_1 + 16;
  HEAP32[$6_1 + 56 >> 2] = $0_1;
  HEAP32[$6_1 + 52 >> 2] = $0_1;
  HEAP32[$6_1 + 48 >> 2] = $0_1;
  HEAP32[$6_1 + 44 >> 2] = $6_1 + 8;
  HEAP32[$6_1 + 40 >> 2] = $0_1;
  HEAP32[$6_1 + 36 >> 2] = $0_1;
  HEAP32[$6_1 + 32 >> 2] = $0_1;
  HEAP32[$6_1 + 28 >> 2] = $6_1 + 4;
  block2 : {
   block : {
    $3_1 = $6_1 + 28 | 0;
    $8_1 = HEAP32[((HEAP32[HEAP32[$3_1 >> 2] >> 2] & 63) << 2) + 39296 >> 2];
    if (!$8_1) {
     break block
    }
    $5_1 = HEAP32[HEAP32[$3_1 + 48 >> 2] >> 2];
    $0_1 = HEAP32[$3_1 + 32 >> 2];
    $4_1 = HEAP32[$0_1 >> 2];
    $7_1 = HEAP32[$0_1 + 4 >> 2];
    $1_1 = HEAPF64[HEAP32[$3_1 + 16 >> 2] >> 3];
    $0_1 = HEAP32[$8_1 >> 2] + 1 | 0;
    HEAP32[$8_1 >> 2] = $0_1;
    if (!$0_1) {
     break block
    }
    $9_1 = global$0 - 224 | 0;
    global$0 = $9_1;
    $0_1 = HEAP32[9811];
    $3_1 = HEAP32[9810] + 1 | 0;
    $0_1 = $3_1 ? $0_1 : $0_1 + 1 | 0;
    HEAP32[9810] = $3_1;
    HEAP32[9811] = $0_1;
    $10_1 = $8_1 + 8 | 0;
    $7_1 = $0_1 + $7_1 | 0;
    $11_1 = $4_1;
    $4_1 = $3_1 + $4_1 | 0;
    $7_1 = $11_1 >>> 0 > $4_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
    $7_1 = $68($10_1, $4_1, $7_1, $5_1);
    $11_1 = i64toi32_i32$HIGH_BITS;
    $5_1 = global$0 - 32 | 0;
    global$0 = $5_1;
    $2_1 = $156($10_1, 12);
    HEAP8[$5_1 + 23 | 0] = 0;
    HEAP8[$5_1 + 24 | 0] = 0;
    HEAP8[$5_1 + 25 | 0] = 0;
    HEAP8[$5_1 + 26 | 0] = 0;
    HEAP32[$5_1 + 16 >> 2] = 0;
    HEAP32[$5_1 + 20 >> 2] = 0;
    $10_1 = $9_1 + 8 | 0;
    $4_1 = $10_1;
    $7($4_1 + 104 | 0, 48);
    HEAPF64[$4_1 + 96 >> 3] = $1_1;
    HEAP32[$4_1 + 160 >> 2] = $8_1;
    HEAP32[$4_1 + 16 >> 2] = 0;
    HEAP32[$4_1 + 20 >> 2] = 0;
    HEAP32[$4_1 >> 2] = 0;
    HEAP32[$4_1 + 4 >> 2] = 0;
    HEAP8[$4_1 + 164 | 0] = 0;
    HEAP8[$4_1 + 88 | 0] = 0;
    HEAP32[$4_1 + 80 >> 2] = $7_1;
    HEAP32[$4_1 + 84 >> 2] = $11_1;
    HEAPF64[$4_1 + 72 >> 3] = $1_1;
    HEAPF64[$4_1 + 64 >> 3] = $2_1;
    HEAP32[$4_1 + 56 >> 2] = $3_1;
    HEAP32[$4_1 + 60 >> 2] = $0_1;
    HEAP8[$4_1 + 51 | 0] = 9;
    $0_1 = HEAP32[$5_1 + 4 >> 2];
    HEAP32[$4_1 + 24 >> 2] = HEAP32[$5_1 >> 2];
    HEAP32[$4_1 + 28 >> 2] = $0_1;
    $0_1 = HEAP32[$5_1 + 12 >> 2];
    HEAP32[$4_1 + 32 >> 2] = HEAP32[$5_1 + 8 >> 2];
    HEAP32[$4_1 + 36 >> 2] = $0_1;
    $0_1 = HEAP32[$5_1 + 20 >> 2];
    HEAP32[$4_1 + 40 >> 2] = HEAP32[$5_1 + 16 >> 2];
    HEAP32[$4_1 + 44 >> 2] = $0_1;
    $0_1 = HEAPU8[$5_1 + 23 | 0] | HEAPU8[$5_1 + 24 | 0] << 8 | (HEAPU8[$5_1 + 25 | 0] << 16 | HEAPU8[$5_1 + 26 | 0] << 24);
    HEAP8[$4_1 + 47 | 0] = $0_1;
    HEAP8[$4_1 + 48 | 0] = $0_1 >>> 8;
    HEAP8[$4_1 + 49 | 0] = $0_1 >>> 16;
    HEAP8[$4_1 + 50 | 0] = $0_1 >>> 24;
    HEAP32[$4_1 + 152 >> 2] = 0;
    HEAP32[$4_1 + 156 >> 2] = 0;
    global$0 = $5_1 + 32 | 0;
    HEAP8[$9_1 + 220 | 0] = 0;
    HEAP32[$9_1 + 216 >> 2] = 0;
    $3_1 = $9_1;
    HEAP32[$3_1 + 208 >> 2] = 0;
    HEAP32[$3_1 + 212 >> 2] = 4;
    HEAPF64[$3_1 + 192 >> 3] = $1_1;
    HEAP32[$3_1 + 200 >> 2] = 0;
    HEAP32[$3_1 + 204 >> 2] = 0;
    HEAP32[$3_1 + 176 >> 2] = 0;
    HEAP32[$3_1 + 180 >> 2] = 0;
    $94($3_1, 39260);
    block1 : {
     if (HEAP32[$3_1 >> 2] == 1) {
      $0_1 = $3_1 + 208 | 0;
      $4_1 = HEAP32[$3_1 + 4 >> 2];
      $5_1 = $121($4_1) + 200 | 0;
      $8_1 = 3;
      while (1) {
       if ($8_1) {
        $3_1 = HEAPU8[$0_1 | 0] | HEAPU8[$0_1 + 1 | 0] << 8 | (HEAPU8[$0_1 + 2 | 0] << 16 | HEAPU8[$0_1 + 3 | 0] << 24);
        $7_1 = HEAPU8[$5_1 | 0] | HEAPU8[$5_1 + 1 | 0] << 8 | (HEAPU8[$5_1 + 2 | 0] << 16 | HEAPU8[$5_1 + 3 | 0] << 24);
        HEAP8[$0_1 | 0] = $7_1;
        HEAP8[$0_1 + 1 | 0] = $7_1 >>> 8;
        HEAP8[$0_1 + 2 | 0] = $7_1 >>> 16;
        HEAP8[$0_1 + 3 | 0] = $7_1 >>> 24;
        HEAP8[$5_1 | 0] = $3_1;
        HEAP8[$5_1 + 1 | 0] = $3_1 >>> 8;
        HEAP8[$5_1 + 2 | 0] = $3_1 >>> 16;
        HEAP8[$5_1 + 3 | 0] = $3_1 >>> 24;
        $8_1 = $8_1 - 1 | 0;
        $5_1 = $5_1 + 4 | 0;
        $0_1 = $0_1 + 4 | 0;
        continue;
       }
       break;
      };
      $3_1 = $121($4_1);
      $131($3_1 + 160 | 0);
      $8_1 = $3_1 + 200 | 0;
      $5_1 = $8_1;
      $0_1 = HEAP32[$5_1 + 4 >> 2] + 8 | 0;
      $5_1 = HEAP32[$5_1 + 8 >> 2];
      while (1) {
       if ($5_1) {
        $5_1 = $5_1 - 1 | 0;
        $132($0_1);
        $0_1 = $0_1 + 16 | 0;
        continue;
       }
       break;
      };
      $93($8_1, 4, 16);
      $1($3_1, $10_1, 216);
      break block1;
     }
     $4_1 = HEAP32[9814];
     if (($4_1 | 0) == HEAP32[9812]) {
      $0_1 = global$0 - 16 | 0;
      global$0 = $0_1;
      $37($0_1 + 8 | 0, 39248, HEAP32[9812], 1, 8, 216);
      global$0 = $0_1 + 16 | 0;
     }
     $1(HEAP32[9813] + Math_imul($4_1, 216) | 0, $9_1 + 8 | 0, 216);
     HEAP32[9814] = $4_1 + 1;
    }
    global$0 = $9_1 + 224 | 0;
    break block2;
   }
   wasm2js_trap();
  }
  global$0 = $6_1 + 96 | 0;
  return $4_1 | 0;
 }
 
 function $31($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = +$3_1;
  var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0;
  $4_1 = global$0 - 96 | 0;
  global$0 = $4_1;
  HEAP32[$4_1 + 8 >> 2] = $1_1;
  HEAP32[$4_1 + 4 >> 2] = $0_1;
  HEAP32[$4_1 + 12 >> 2] = $2_1;
  HEAPF64[$4_1 + 16 >> 3] = $3_1;
  $0_1 = $4_1 + 95 | 0;
  HEAP32[$4_1 + 88 >> 2] = $0_1;
  HEAP32[$4_1 + 84 >> 2] = $0_1;
  HEAP32[$4_1 + 80 >> 2] = $0_1;
  HEAP32[$4_1 + 76 >> 2] = $4_1 + 16;
  HEAP32[$4_1 + 72 >> 2] = $0_1;
  HEAP32[$4_1 + 68 >> 2] = $0_1;
  HEAP32[$4_1 + 64 >> 2] = $0_1;
  HEAP32[$4_1 + 60 >> 2] = $4_1 + 12;
  HEAP32[$4_1 + 56 >> 2] = $0_1;
  HEAP32[$4_1 + 52 >> 2] = $0_1;
  HEAP32[$4_1 + 48 >> 2] = $0_1;
  HEAP32[$4_1 + 44 >> 2] = $4_1 + 8;
  HEAP32[$4_1 + 40 >> 2] = $0_1;
  HEAP32[$4_1 + 36 >> 2] = $0_1;
  HEAP32[$4_1 + 32 >> 2] = $0_1;
  HEAP32[$4_1 + 28 >> 2] = $4_1 + 4;
  $2_1 = HEAP32[9888];
  $5_1 = HEAP32[9889];
  $0_1 = $4_1 + 28 | 0;
  $3_1 = HEAPF64[HEAP32[$0_1 + 48 >> 2] >> 3];
  $7_1 = HEAP32[HEAP32[$0_1 + 16 >> 2] >> 2];
  $6_1 = HEAP32[HEAP32[$0_1 + 32 >> 2] >> 2];
  $1_1 = $113(HEAP32[HEAP32[$0_1 >> 2] >> 2]);
  $6_1 = HEAPU8[$6_1 + 34048 | 0];
  $0_1 = global$0 - 128 | 0;
  global$0 = $0_1;
  HEAPF64[$0_1 + 16 >> 3] = $3_1;
  HEAP8[$0_1 + 15 | 0] = $6_1;
  HEAP32[$0_1 + 24 >> 2] = 0;
  HEAP32[$0_1 + 28 >> 2] = 0;
  HEAP8[$0_1 + 39 | 0] = 9;
  HEAP32[$0_1 + 52 >> 2] = $0_1 + 16;
  HEAP32[$0_1 + 48 >> 2] = $0_1 + 39;
  HEAP32[$0_1 + 44 >> 2] = $0_1 + 15;
  HEAP32[$0_1 + 40 >> 2] = $0_1 + 24;
  $29($1_1 + 16 | 0, ($7_1 | 0) != 0, 0, $2_1, $5_1, 0, $0_1 + 40 | 0, 33992);
  if (HEAPU8[$0_1 + 15 | 0] != 6) {
   $3_1 = HEAPF64[$0_1 + 24 >> 3]
  } else {
   $2_1 = HEAPU8[$0_1 + 39 | 0];
   if (($2_1 | 0) == 9) {
    $5_1 = $0_1 + 40 | 0;
    $11($5_1, $1_1, 0, 0, HEAPF64[$0_1 + 16 >> 3]);
    $2_1 = HEAPU8[$0_1 + 120 | 0];
    $90($5_1);
   }
   $3_1 = +($2_1 >>> 0);
  }
  global$0 = $0_1 + 128 | 0;
  global$0 = $4_1 + 96 | 0;
  return +$3_1;
 }
 
 function $32($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = +$3_1;
  var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
  $4_1 = global$0 - 96 | 0;
  global$0 = $4_1;
  HEAP32[$4_1 + 8 >> 2] = $1_1;
  HEAP32[$4_1 + 4 >> 2] = $0_1;
  HEAP32[$4_1 + 12 >> 2] = $2_1;
  HEAPF64[$4_1 + 16 >> 3] = $3_1;
  $0_1 = $4_1 + 95 | 0;
  HEAP32[$4_1 + 88 >> 2] = $0_1;
  HEAP32[$4_1 + 84 >> 2] = $0_1;
  HEAP32[$4_1 + 80 >> 2] = $0_1;
  HEAP32[$4_1 + 76 >> 2] = $4_1 + 16;
  HEAP32[$4_1 + 72 >> 2] = $0_1;
  HEAP32[$4_1 + 68 >> 2] = $0_1;
  HEAP32[$4_1 + 64 >> 2] = $0_1;
  HEAP32[$4_1 + 60 >> 2] = $4_1 + 12;
  HEAP32[$4_1 + 56 >> 2] = $0_1;
  HEAP32[$4_1 + 52 >> 2] = $0_1;
  HEAP32[$4_1 + 48 >> 2] = $0_1;
  HEAP32[$4_1 + 44 >> 2] = $4_1 + 8;
  HEAP32[$4_1 + 40 >> 2] = $0_1;
  HEAP32[$4_1 + 36 >> 2] = $0_1;
  HEAP32[$4_1 + 32 >> 2] = $0_1;
  HEAP32[$4_1 + 28 >> 2] = $4_1 + 4;
  $6_1 = $4_1 + 28 | 0;
  $2_1 = HEAP32[HEAP32[$6_1 + 32 >> 2] >> 2];
  $0_1 = HEAP32[HEAP32[$6_1 + 16 >> 2] >> 2];
  $1_1 = HEAP32[9888];
  $7_1 = HEAP32[9889];
  $3_1 = HEAPF64[HEAP32[$6_1 + 48 >> 2] >> 3];
  $6_1 = $113(HEAP32[HEAP32[$6_1 >> 2] >> 2]);
  $5_1 = global$0 - 32 | 0;
  global$0 = $5_1;
  HEAPF64[$5_1 + 16 >> 3] = $3_1;
  $2_1 = ($2_1 | 0) != 0;
  HEAP8[$5_1 + 15 | 0] = $2_1;
  $0_1 = ($0_1 | 0) != 0;
  block : {
   if ($0_1) {
    (wasm2js_i32$0 = $5_1, wasm2js_i32$1 = $2($6_1, $1_1, $7_1, $3_1)), HEAP32[wasm2js_i32$0 + 24 >> 2] = wasm2js_i32$1;
    $132($5_1 + 24 | 0);
    break block;
   }
   HEAP8[$6_1 + 24 | 0] = $2_1;
  }
  HEAP32[$5_1 + 28 >> 2] = $5_1 + 16;
  HEAP32[$5_1 + 24 >> 2] = $5_1 + 15;
  $29($6_1 + 16 | 0, $0_1, 0, $1_1, $7_1, 0, $5_1 + 24 | 0, 34012);
  global$0 = $5_1 + 32 | 0;
  global$0 = $4_1 + 96 | 0;
 }
 
 function $33($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0;
  block1 : {
   $4_1 = $9($0_1, $1_1);
   block : {
    if ($4_1) {
     break block
    }
    $4_1 = 0;
    $2_1 = $0_1 >>> 0 <= 8 ? 8 : $0_1;
    $3_1 = $2_1 + $1_1 | 0;
    if ($3_1 >>> 0 < $2_1 >>> 0 | $3_1 >>> 0 > 4294967280) {
     break block
    }
    $3_1 = $3_1 + 15 & -16;
    if ($3_1 >>> 0 > 4227858432) {
     break block
    }
    $2_1 = Math_clz32($3_1);
    if (($2_1 | 0) != 27) {
     $2_1 = -1 << 26 - $2_1;
     $3_1 = ($2_1 ^ -1) + $3_1 & $2_1;
     if ($3_1 >>> 0 > 4294967279) {
      break block
     }
    }
    $3_1 = $3_1 + 65551 | 0;
    if ($3_1 >>> 0 < 65535) {
     break block
    }
    $2_1 = __wasm_memory_grow($3_1 >>> 16 | 0);
    if (($2_1 | 0) == -1) {
     break block
    }
    $2_1 = $2_1 << 16;
    if (!$2_1) {
     break block1
    }
    $5_1 = $3_1 & -65536;
    $4_1 = $2_1;
    while (1) {
     if ($5_1 >>> 0 > 31) {
      HEAP32[$4_1 + 4 >> 2] = 0;
      $2_1 = $5_1 - 16 | 0;
      HEAP32[$4_1 >> 2] = $2_1;
      $3_1 = ($2_1 & -16) + $4_1 | 0;
      HEAP32[$3_1 + 4 >> 2] = $4_1;
      HEAP32[$3_1 >> 2] = 19;
      $59($4_1, $2_1);
      $4_1 = $4_1 + $5_1 | 0;
      $5_1 = 0;
      continue;
     }
     break;
    };
    $4_1 = $9($0_1, $1_1);
   }
   return $4_1;
  }
  wasm2js_trap();
 }
 
 function $34($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0.0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  $27($4_1 + 4 | 0, $1_1, $2_1, $3_1);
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
    $3_1 = 0;
    $5_1 = HEAPF64[$1_1 >> 3];
    $1_1 = $5_1 >= 0.0;
    $2_1 = ~~$5_1 >>> 0;
    block4 : {
     if ($1_1 & $5_1 < 4294967296.0) {
      break block4
     }
     $2_1 = 0;
    }
    HEAP32[$0_1 + 4 >> 2] = $5_1 > 4294967295.0 ? -1 : $1_1 ? $2_1 : 0;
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
 
 function $35($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0;
  block : {
   block1 : {
    block2 : {
     $3_1 = HEAP32[$1_1 >> 2];
     switch ($3_1 | 0) {
     case 0:
      break block;
     case 1:
      break block1;
     default:
      break block2;
     };
    }
    HEAP32[$1_1 >> 2] = $3_1 - 1;
    if (HEAPU8[$1_1 + 16 | 0]) {
     break block
    }
    $6_1 = HEAP32[$1_1 + 12 >> 2];
    $3_1 = HEAP32[$1_1 + 8 >> 2];
    $4_1 = HEAP32[$1_1 + 4 >> 2];
    block3 : {
     while (1) {
      if (($2_1 | 0) == ($3_1 | 0)) {
       break block3
      }
      $5_1 = $2_1 + $4_1 | 0;
      if (HEAPU8[$5_1 | 0] != HEAPU8[$6_1 | 0]) {
       $2_1 = $2_1 + 1 | 0;
       continue;
      }
      break;
     };
     HEAP32[$1_1 + 8 >> 2] = $3_1 + ($2_1 ^ -1);
     HEAP32[$1_1 + 4 >> 2] = $5_1 + 1;
     break block;
    }
    HEAP8[$1_1 + 16 | 0] = 1;
    $2_1 = $3_1;
    break block;
   }
   HEAP32[$1_1 >> 2] = 0;
   if (HEAPU8[$1_1 + 16 | 0]) {
    break block
   }
   HEAP8[$1_1 + 16 | 0] = 1;
   $2_1 = HEAP32[$1_1 + 8 >> 2];
   $4_1 = HEAP32[$1_1 + 4 >> 2];
  }
  HEAP32[$0_1 + 4 >> 2] = $2_1;
  HEAP32[$0_1 >> 2] = $4_1;
 }
 
 function $36($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0;
  $3_1 = HEAP32[$2_1 + 12 >> 2];
  $4_1 = HEAP32[$2_1 + 4 >> 2];
  $5_1 = HEAP32[$2_1 >> 2];
  block6 : {
   block9 : {
    block8 : {
     block4 : {
      block5 : {
       block7 : {
        block3 : {
         block1 : {
          block2 : {
           switch (HEAP32[$2_1 + 8 >> 2] - 1 | 0) {
           case 0:
            if ($1_1 >>> 0 < $3_1 >>> 0) {
             break block3
            }
            $1_1 = $3_1;
            break block1;
           case 1:
            break block1;
           default:
            break block2;
           };
          }
          if ($1_1 >>> 0 <= $3_1 >>> 0) {
           break block4
          }
          $1_1 = $3_1 + 1 | 0;
         }
         $2_1 = 0;
         switch ($5_1 - 1 | 0) {
         case 0:
          break block5;
         case 1:
          break block6;
         default:
          break block7;
         };
        }
        wasm2js_trap();
       }
       if ($1_1 >>> 0 < $4_1 >>> 0) {
        break block8
       }
       $2_1 = $4_1;
       break block6;
      }
      if ($1_1 >>> 0 > $4_1 >>> 0) {
       break block9
      }
      wasm2js_trap();
     }
     wasm2js_trap();
    }
    wasm2js_trap();
   }
   $2_1 = $4_1 + 1 | 0;
  }
  HEAP32[$0_1 + 4 >> 2] = $1_1;
  HEAP32[$0_1 >> 2] = $2_1;
 }
 
 function $37($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
  var $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0;
  $7_1 = global$0 - 16 | 0;
  global$0 = $7_1;
  block : {
   if (!$5_1) {
    break block
   }
   $2_1 = $2_1 + $3_1 | 0;
   if ($2_1 >>> 0 < $3_1 >>> 0) {
    break block
   }
   $8_1 = $7_1 + 4 | 0;
   $6_1 = global$0 - 32 | 0;
   global$0 = $6_1;
   $11_1 = 1;
   $10_1 = 4;
   $3_1 = HEAP32[$1_1 >> 2] << 1;
   $2_1 = $2_1 >>> 0 > $3_1 >>> 0 ? $2_1 : $3_1;
   $9_1 = ($5_1 | 0) == 1 ? 8 : $5_1 >>> 0 < 1025 ? 4 : 1;
   $12_1 = $2_1 >>> 0 > $9_1 >>> 0 ? $2_1 : $9_1;
   $2_1 = __wasm_i64_mul($5_1, 0, $12_1, 0);
   block3 : {
    if (!(i64toi32_i32$HIGH_BITS | -2147483648 - $4_1 >>> 0 < $2_1 >>> 0)) {
     $96($6_1 + 20 | 0, $1_1, $4_1, $5_1);
     block2 : {
      if (HEAP32[$6_1 + 24 >> 2]) {
       $3_1 = HEAP32[$6_1 + 28 >> 2];
       if (!$3_1) {
        $112($6_1 + 8 | 0, $4_1, $2_1);
        $5_1 = HEAP32[$6_1 + 8 >> 2];
        $3_1 = HEAP32[$6_1 + 12 >> 2];
        break block2;
       }
       $5_1 = $107(HEAP32[$6_1 + 20 >> 2], $3_1, $4_1, $2_1);
       $3_1 = $2_1;
       break block2;
      }
      $112($6_1, $4_1, $2_1);
      $5_1 = HEAP32[$6_1 >> 2];
      $3_1 = HEAP32[$6_1 + 4 >> 2];
     }
     if (!$5_1) {
      HEAP32[$8_1 + 4 >> 2] = $4_1;
      $10_1 = 8;
      break block3;
     }
     HEAP32[$8_1 + 4 >> 2] = $5_1;
     $11_1 = 0;
     $10_1 = 8;
     $2_1 = $3_1;
     break block3;
    }
    $2_1 = 0;
   }
   HEAP32[$8_1 + $10_1 >> 2] = $2_1;
   HEAP32[$8_1 >> 2] = $11_1;
   global$0 = $6_1 + 32 | 0;
   if (HEAP32[$7_1 + 4 >> 2] == 1) {
    $9_1 = HEAP32[$7_1 + 12 >> 2];
    $6_1 = HEAP32[$7_1 + 8 >> 2];
    break block;
   }
   $2_1 = HEAP32[$7_1 + 8 >> 2];
   HEAP32[$1_1 >> 2] = $12_1;
   HEAP32[$1_1 + 4 >> 2] = $2_1;
   $6_1 = -2147483647;
  }
  HEAP32[$0_1 + 4 >> 2] = $9_1;
  HEAP32[$0_1 >> 2] = $6_1;
  global$0 = $7_1 + 16 | 0;
 }
 
 function $38($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = +$2_1;
  var $3_1 = 0, $4_1 = 0, $5_1 = 0;
  $3_1 = global$0 - 80 | 0;
  global$0 = $3_1;
  HEAP32[$3_1 + 12 >> 2] = $1_1;
  HEAP32[$3_1 + 8 >> 2] = $0_1;
  HEAPF64[$3_1 + 16 >> 3] = $2_1;
  $0_1 = $3_1 + 79 | 0;
  HEAP32[$3_1 + 72 >> 2] = $0_1;
  HEAP32[$3_1 + 68 >> 2] = $0_1;
  HEAP32[$3_1 + 64 >> 2] = $0_1;
  HEAP32[$3_1 + 60 >> 2] = $3_1 + 16;
  HEAP32[$3_1 + 56 >> 2] = $0_1;
  HEAP32[$3_1 + 52 >> 2] = $0_1;
  HEAP32[$3_1 + 48 >> 2] = $0_1;
  HEAP32[$3_1 + 44 >> 2] = $3_1 + 12;
  HEAP32[$3_1 + 40 >> 2] = $0_1;
  HEAP32[$3_1 + 36 >> 2] = $0_1;
  HEAP32[$3_1 + 32 >> 2] = $0_1;
  HEAP32[$3_1 + 28 >> 2] = $3_1 + 8;
  $4_1 = $3_1 + 28 | 0;
  $2_1 = HEAPF64[HEAP32[$4_1 + 32 >> 2] >> 3];
  $0_1 = global$0 - 16 | 0;
  global$0 = $0_1;
  $1_1 = 9;
  $5_1 = HEAP32[HEAP32[$4_1 + 16 >> 2] >> 2];
  $4_1 = $121(HEAP32[HEAP32[$4_1 >> 2] >> 2]);
  if ($5_1 >>> 0 < HEAPU32[$4_1 + 208 >> 2]) {
   $117($0_1 + 8 | 0, HEAP32[(HEAP32[$4_1 + 204 >> 2] + ($5_1 << 4) | 0) + 8 >> 2] + 8 | 0);
   $1_1 = HEAP32[$0_1 + 12 >> 2];
   $4_1 = $119(HEAP32[$0_1 + 8 >> 2], $2_1);
   HEAP32[$1_1 >> 2] = HEAP32[$1_1 >> 2] + 1;
   $1_1 = $4_1 & 255;
  }
  global$0 = $0_1 + 16 | 0;
  global$0 = $3_1 + 80 | 0;
  return (($1_1 | 0) == 9 ? -1 : $1_1) | 0;
 }
 
 function $39($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = +$2_1;
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0;
  $4_1 = global$0 - 80 | 0;
  global$0 = $4_1;
  HEAP32[$4_1 + 12 >> 2] = $1_1;
  HEAP32[$4_1 + 8 >> 2] = $0_1;
  HEAPF64[$4_1 + 16 >> 3] = $2_1;
  $0_1 = $4_1 + 79 | 0;
  HEAP32[$4_1 + 72 >> 2] = $0_1;
  HEAP32[$4_1 + 68 >> 2] = $0_1;
  HEAP32[$4_1 + 64 >> 2] = $0_1;
  HEAP32[$4_1 + 60 >> 2] = $4_1 + 16;
  HEAP32[$4_1 + 56 >> 2] = $0_1;
  HEAP32[$4_1 + 52 >> 2] = $0_1;
  HEAP32[$4_1 + 48 >> 2] = $0_1;
  HEAP32[$4_1 + 44 >> 2] = $4_1 + 12;
  HEAP32[$4_1 + 40 >> 2] = $0_1;
  HEAP32[$4_1 + 36 >> 2] = $0_1;
  HEAP32[$4_1 + 32 >> 2] = $0_1;
  HEAP32[$4_1 + 28 >> 2] = $4_1 + 8;
  block : {
   $0_1 = $4_1 + 28 | 0;
   $1_1 = HEAP32[HEAP32[$0_1 + 16 >> 2] >> 2];
   if ($1_1 >>> 0 < HEAPU32[9897]) {
    $10_1 = HEAP32[9896] + Math_imul($1_1, 28) | 0;
    if (HEAP32[$10_1 >> 2] != -2147483648) {
     break block
    }
   }
   wasm2js_trap();
  }
  $2_1 = HEAPF64[HEAP32[$0_1 + 32 >> 2] >> 3];
  $15_1 = HEAP32[HEAP32[$0_1 >> 2] >> 2];
  $0_1 = HEAP32[9888];
  $8_1 = HEAP32[9889];
  $9_1 = $8_1;
  $1_1 = HEAP32[9893];
  $7_1 = HEAP32[9894];
  $11_1 = global$0 - 16 | 0;
  global$0 = $11_1;
  block1 : {
   if (HEAPU8[HEAP32[$10_1 + 12 >> 2] + 20 | 0] != 5) {
    $7_1 = $0_1;
    break block1;
   }
   HEAP32[$11_1 + 12 >> 2] = $7_1;
   HEAP32[$11_1 + 8 >> 2] = $1_1;
   while (1) {
    $7_1 = $0_1;
    $8_1 = $9_1;
    if (!HEAP32[$11_1 + 12 >> 2] | ($13_1 | 0) == 8) {
     break block1
    }
    $13_1 = $13_1 + 1 | 0;
    $45($11_1, $11_1 + 8 | 0, 47);
    $5_1 = HEAP32[$11_1 >> 2];
    $6_1 = HEAP32[$11_1 + 4 >> 2];
    $0_1 = $100($0_1, $8_1, $5_1, $6_1);
    $9_1 = i64toi32_i32$HIGH_BITS;
    block3 : {
     block2 : {
      if ($6_1) {
       if ((HEAPU8[$5_1 | 0] - 48 & 255) >>> 0 < 10) {
        break block2
       }
       $1_1 = 0;
       $3_1 = 0;
       while (1) {
        $3_1 = ((HEAPU8[$1_1 + $5_1 | 0] - 48 & 255) >>> 0 < 10) + $3_1 | 0;
        $1_1 = $1_1 + 1 | 0;
        if (($6_1 | 0) != ($1_1 | 0)) {
         continue
        }
        break;
       };
       if ($3_1 >>> 0 > 2) {
        break block2
       }
      }
      $3_1 = HEAP32[$10_1 + 8 >> 2];
      $16_1 = $3_1 << 4;
      $5_1 = $9_1 >>> 26 | 0;
      $1_1 = $5_1 & 31;
      if ($5_1 >>> 0 >= 32) {
       $5_1 = 1 << $1_1;
       $6_1 = 0;
      } else {
       $6_1 = 1 << $1_1;
       $5_1 = $6_1 - 1 & 1 >>> 32 - $1_1;
      }
      $12_1 = $6_1;
      $6_1 = HEAP32[$10_1 + 4 >> 2];
      $1_1 = 0;
      while (1) {
       if (($1_1 | 0) == ($16_1 | 0)) {
        break block3
       }
       $14_1 = $1_1 + $6_1 | 0;
       $1_1 = $1_1 + 16 | 0;
       if (($7_1 | 0) != HEAP32[$14_1 >> 2] | ($8_1 | 0) != HEAP32[$14_1 + 4 >> 2]) {
        continue
       }
       break;
      };
      $3_1 = ($1_1 + $6_1 | 0) - 8 | 0;
      $1_1 = HEAP32[$3_1 >> 2];
      $5_1 = $5_1 | HEAP32[$3_1 + 4 >> 2];
      $1_1 = $1_1 | $12_1;
      HEAP32[$3_1 >> 2] = $1_1;
      HEAP32[$3_1 + 4 >> 2] = $5_1;
      $6_1 = 0;
      $12_1 = 0;
      while (1) {
       if ($1_1 | $5_1) {
        $3_1 = $1_1;
        $1_1 = $1_1 & $1_1 - 1;
        $5_1 = $5_1 - !$3_1 & $5_1;
        $12_1 = $12_1 + 1 | 0;
        $6_1 = $12_1 ? $6_1 : $6_1 + 1 | 0;
        continue;
       }
       break;
      };
      i64toi32_i32$HIGH_BITS = $6_1;
      if (!i64toi32_i32$HIGH_BITS & $12_1 >>> 0 < 24) {
       continue
      }
     }
     $0_1 = $100($7_1, $8_1, 34064, 1);
     $9_1 = i64toi32_i32$HIGH_BITS;
     continue;
    }
    if (($3_1 | 0) == 256) {
     HEAP32[$10_1 + 8 >> 2] = 0;
     $3_1 = 0;
    }
    if (HEAP32[$10_1 >> 2] == ($3_1 | 0)) {
     $95($10_1);
     $6_1 = HEAP32[$10_1 + 4 >> 2];
    }
    $1_1 = $6_1 + ($3_1 << 4) | 0;
    HEAP32[$1_1 + 8 >> 2] = $12_1;
    HEAP32[$1_1 + 12 >> 2] = $5_1;
    HEAP32[$1_1 >> 2] = $7_1;
    HEAP32[$1_1 + 4 >> 2] = $8_1;
    HEAP32[$10_1 + 8 >> 2] = $3_1 + 1;
    continue;
   };
  }
  global$0 = $11_1 + 16 | 0;
  HEAP32[9894] = 0;
  $8_1 = $2($10_1, $7_1, $8_1, $2_1);
  $7_1 = global$0 - 16 | 0;
  global$0 = $7_1;
  HEAP32[$7_1 + 12 >> 2] = $8_1;
  $3_1 = $121($15_1);
  $9_1 = $3_1 + 200 | 0;
  $0_1 = HEAP32[$3_1 + 208 >> 2] << 4;
  $13_1 = HEAP32[$3_1 + 204 >> 2];
  block5 : {
   block4 : {
    while (1) {
     $1_1 = $0_1;
     if (!$0_1) {
      break block4
     }
     $0_1 = $0_1 - 16 | 0;
     $5_1 = HEAP32[$13_1 + 8 >> 2];
     $13_1 = $13_1 + 16 | 0;
     if (($5_1 | 0) != ($8_1 | 0)) {
      continue
     }
     break;
    };
    $132($7_1 + 12 | 0);
    break block5;
   }
   $117($7_1, $8_1 + 8 | 0);
   $0_1 = HEAP32[$7_1 >> 2];
   HEAP32[$0_1 + 56 >> 2] = HEAP32[$0_1 + 56 >> 2] + 1;
   $0_1 = HEAP32[$7_1 + 4 >> 2];
   HEAP32[$0_1 >> 2] = HEAP32[$0_1 >> 2] + 1;
   $0_1 = HEAP32[$3_1 + 208 >> 2];
   if (($0_1 | 0) == HEAP32[$3_1 + 200 >> 2]) {
    $5_1 = global$0 - 16 | 0;
    global$0 = $5_1;
    $37($5_1 + 8 | 0, $9_1, HEAP32[$9_1 >> 2], 1, 4, 16);
    global$0 = $5_1 + 16 | 0;
   }
   $9_1 = HEAP32[$3_1 + 204 >> 2] + ($0_1 << 4) | 0;
   HEAP32[$9_1 + 12 >> 2] = 0;
   HEAP32[$9_1 + 8 >> 2] = $8_1;
   HEAP32[$9_1 >> 2] = 0;
   HEAP32[$3_1 + 208 >> 2] = $0_1 + 1;
  }
  global$0 = $7_1 + 16 | 0;
  global$0 = $4_1 + 80 | 0;
  return !$1_1 | 0;
 }
 
 function $40($0_1, $1_1, $2_1) {
  $0_1 = +$0_1;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  var $3_1 = 0, $4_1 = 0.0;
  $3_1 = global$0 - 80 | 0;
  global$0 = $3_1;
  HEAP32[$3_1 + 20 >> 2] = $1_1;
  HEAPF64[$3_1 + 8 >> 3] = $0_1;
  HEAP32[$3_1 + 24 >> 2] = $2_1;
  $1_1 = $3_1 + 79 | 0;
  HEAP32[$3_1 + 72 >> 2] = $1_1;
  HEAP32[$3_1 + 68 >> 2] = $1_1;
  HEAP32[$3_1 + 64 >> 2] = $1_1;
  HEAP32[$3_1 + 60 >> 2] = $3_1 + 24;
  HEAP32[$3_1 + 56 >> 2] = $1_1;
  HEAP32[$3_1 + 52 >> 2] = $1_1;
  HEAP32[$3_1 + 48 >> 2] = $1_1;
  HEAP32[$3_1 + 44 >> 2] = $3_1 + 20;
  HEAP32[$3_1 + 40 >> 2] = $1_1;
  HEAP32[$3_1 + 36 >> 2] = $1_1;
  HEAP32[$3_1 + 32 >> 2] = $1_1;
  HEAP32[$3_1 + 28 >> 2] = $3_1 + 8;
  $1_1 = $3_1 + 28 | 0;
  $0_1 = HEAPF64[HEAP32[$1_1 >> 2] >> 3];
  $4_1 = HEAP32[HEAP32[$1_1 + 32 >> 2] >> 2] ? .010000000000000009 : 0.0;
  $0_1 = $0_1 * $103(.99, HEAP32[HEAP32[$1_1 + 16 >> 2] >> 2]);
  global$0 = $3_1 + 80 | 0;
  return +($4_1 + $0_1);
 }
 
 function $41($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $0_1 = $1_1 >>> 0 <= 15 ? $0_1 - 8 | 0 : HEAP32[$0_1 - 4 >> 2];
  $1_1 = HEAP32[$0_1 >> 2];
  $2_1 = $1_1 & -2;
  $3_1 = $0_1 + ($1_1 & -16) | 0;
  $1_1 = HEAP32[$3_1 >> 2];
  if (!($1_1 & 1)) {
   $48($3_1, $1_1);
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
    $48($1_1, $4_1);
    $2_1 = $2_1 + $4_1 | 0;
    break block1;
   }
   $1_1 = $0_1;
  }
  HEAP32[$1_1 >> 2] = $2_1;
  $59($1_1, $2_1);
  HEAP32[$3_1 + 4 >> 2] = $1_1;
 }
 
 function $42($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0.0, $5_1 = 0;
  $3_1 = global$0 - 48 | 0;
  global$0 = $3_1;
  HEAP32[$3_1 + 28 >> 2] = $2_1;
  HEAP32[$3_1 + 24 >> 2] = $1_1;
  $45($3_1 + 16 | 0, $3_1 + 24 | 0, 44);
  $72($3_1 + 32 | 0, HEAP32[$3_1 + 16 >> 2], HEAP32[$3_1 + 20 >> 2]);
  block : {
   if (HEAP32[$3_1 + 32 >> 2] != 1 | HEAP32[$3_1 + 36 >> 2]) {
    break block
   }
   $4_1 = HEAPF64[$3_1 + 40 >> 3];
   while (1) {
    if (HEAP32[$3_1 + 28 >> 2]) {
     $45($3_1 + 8 | 0, $3_1 + 24 | 0, 44);
     $72($3_1 + 32 | 0, HEAP32[$3_1 + 8 >> 2], HEAP32[$3_1 + 12 >> 2]);
     if (!HEAP32[$3_1 + 32 >> 2]) {
      break block
     }
     $4_1 = $137($4_1, HEAPF64[$3_1 + 40 >> 3]);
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
 
 function $43($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = $3_1 | 0;
  var $4_1 = 0.0, $5_1 = 0, $6_1 = 0.0;
  $3_1 = 0;
  block1 : {
   block2 : {
    block : {
     $5_1 = HEAPU8[$2_1 + 64 | 0];
     switch ((($5_1 >>> 0 <= 8 ? 1 : $5_1 - 9 | 0) & 255) - 1 | 0) {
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
   $6_1 = HEAPF64[$0_1 + 8 >> 3];
   HEAPF64[$0_1 + 8 >> 3] = $3_1 ? $6_1 * .5 : $6_1 + 1.0;
   $3_1 = 1;
   block4 : {
    if ($4_1 > .6) {
     break block4
    }
    if ($76($2_1 - -64 | 0, 33536)) {
     break block4
    }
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
 
 function $44($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0.0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0;
  $3_1 = 1;
  if ($104($1_1, 34, 9)) {
   $3_1 = $104($1_1, 35, 9)
  }
  $2_1 = $156($1_1, 35);
  $4_1 = HEAP32[$0_1 + 100 >> 2];
  $2_1 = $2_1 * +($4_1 - 1 | 0);
  $5_1 = $2_1 >= 0.0;
  block : {
   if ($5_1 & $2_1 < 4294967296.0) {
    $6_1 = ~~$2_1 >>> 0;
    break block;
   }
   $6_1 = 0;
  }
  block2 : {
   block1 : {
    if (!$3_1) {
     break block1
    }
    $3_1 = $2_1 > 4294967295.0 ? -1 : $5_1 ? $6_1 : 0;
    if ($3_1 >>> 0 >= $4_1 >>> 0) {
     break block1
    }
    if ($4_1 >>> 0 > 19) {
     break block2
    }
   }
   return +$156($1_1, 34);
  }
  return +HEAPF64[HEAP32[$0_1 + 96 >> 2] + ($3_1 << 4) >> 3];
 }
 
 function $45($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0;
  $3_1 = global$0 - 48 | 0;
  global$0 = $3_1;
  HEAP8[$3_1 + 27 | 0] = $2_1;
  HEAP32[$3_1 + 28 >> 2] = 2;
  $2_1 = HEAP32[$1_1 + 4 >> 2];
  HEAP32[$3_1 + 32 >> 2] = HEAP32[$1_1 >> 2];
  HEAP32[$3_1 + 36 >> 2] = $2_1;
  HEAP32[$3_1 + 40 >> 2] = $3_1 + 27;
  HEAP8[$3_1 + 44 | 0] = 0;
  $4_1 = $3_1 + 28 | 0;
  $35($3_1 + 16 | 0, $4_1);
  $5_1 = HEAP32[$3_1 + 20 >> 2];
  $2_1 = HEAP32[$3_1 + 16 >> 2];
  $35($3_1 + 8 | 0, $4_1);
  $4_1 = HEAP32[$3_1 + 8 >> 2];
  HEAP32[$1_1 + 4 >> 2] = $4_1 ? HEAP32[$3_1 + 12 >> 2] : 0;
  HEAP32[$1_1 >> 2] = $4_1 ? $4_1 : 1;
  HEAP32[$0_1 + 4 >> 2] = $2_1 ? $5_1 : 0;
  HEAP32[$0_1 >> 2] = $2_1 ? $2_1 : 1;
  global$0 = $3_1 + 48 | 0;
 }
 
 function $46($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0.0, $5_1 = 0, $6_1 = 0, $7_1 = 0.0, $8_1 = 0, $9_1 = 0, $10_1 = 0;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $18($3_1, $2_1);
  block : {
   if (HEAP32[$3_1 >> 2] != 1 | HEAP32[$3_1 + 4 >> 2]) {
    break block
   }
   $4_1 = HEAPF64[$3_1 + 8 >> 3];
   $8_1 = !($1_1 < 24.0) | !($4_1 < 60.0);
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
    $9_1 = 1;
    HEAP32[$2_1 >> 2] = $6_1 + 1;
   }
   if ($9_1) {
    $18($3_1, $2_1);
    if (HEAP32[$3_1 >> 2] != 1 | HEAP32[$3_1 + 4 >> 2]) {
     break block
    }
    $7_1 = HEAPF64[$3_1 + 8 >> 3];
   }
   if (!($7_1 < 61.0) | $8_1) {
    break block
   }
   HEAPF64[$0_1 + 8 >> 3] = ($1_1 * 60.0 + $4_1) * 60.0 + $7_1;
   $10_1 = 1;
  }
  HEAP32[$0_1 >> 2] = $10_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
  global$0 = $3_1 + 16 | 0;
 }
 
 function $47($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0;
  $3_1 = $1_1 + $2_1 | 0;
  while (1) {
   block : {
    if (!$2_1) {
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
     break block1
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
 
 function $48($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
  $2_1 = HEAP32[$0_1 + 12 >> 2];
  $0_1 = HEAP32[$0_1 + 8 >> 2];
  if ($0_1) {
   HEAP32[$0_1 + 12 >> 2] = $2_1
  }
  if ($2_1) {
   HEAP32[$2_1 + 8 >> 2] = $0_1;
   return;
  }
  $3_1 = Math_clz32($1_1);
  $2_1 = 27 - $3_1 | 0;
  $1_1 = __wasm_rotr_i32($1_1, 26 - $3_1 | 0) & 31;
  HEAP32[(($2_1 << 7) + 39628 | 0) + ($1_1 << 2) >> 2] = $0_1;
  block : {
   if ($0_1) {
    break block
   }
   $3_1 = ($2_1 << 2) + 39628 | 0;
   $0_1 = HEAP32[$3_1 + 4096 >> 2] & __wasm_rotl_i32($1_1);
   HEAP32[$3_1 + 4096 >> 2] = $0_1;
   if ($0_1) {
    break block
   }
   (wasm2js_i32$0 = 43852, wasm2js_i32$1 = HEAP32[10963] & __wasm_rotl_i32($2_1)), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
  }
 }
 
 function $49($0_1, $1_1, $2_1, $3_1, $4_1) {
  var $5_1 = 0;
  $5_1 = global$0 - 32 | 0;
  global$0 = $5_1;
  HEAP32[$5_1 + 12 >> 2] = $2_1;
  HEAP32[$5_1 + 8 >> 2] = $1_1;
  HEAP32[$5_1 + 20 >> 2] = $4_1;
  HEAP32[$5_1 + 16 >> 2] = $3_1;
  $4_1 = 0;
  $1_1 = 0;
  while (1) {
   block : {
    if ($2_1) {
     $45($5_1, $5_1 + 8 | 0, 124);
     $2_1 = HEAP32[$5_1 + 4 >> 2];
     HEAP32[$5_1 + 24 >> 2] = HEAP32[$5_1 >> 2];
     HEAP32[$5_1 + 28 >> 2] = $2_1;
     if (!$116($5_1 + 24 | 0, $5_1 + 16 | 0)) {
      break block
     }
     $4_1 = 1;
    }
    HEAP32[$0_1 + 4 >> 2] = $1_1;
    HEAP32[$0_1 >> 2] = $4_1;
    global$0 = $5_1 + 32 | 0;
    return;
   }
   $1_1 = $1_1 + 1 | 0;
   $2_1 = HEAP32[$5_1 + 12 >> 2];
   continue;
  };
 }
 
 function $50($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  $0_1 = $121($0_1);
  $117($4_1 + 8 | 0, HEAP32[$124($0_1 + 200 | 0, $1_1) + 8 >> 2] + 8 | 0);
  $1_1 = HEAP32[$4_1 + 12 >> 2];
  $3_1 = HEAP32[$4_1 + 8 >> 2];
  HEAPF64[$3_1 + 32 >> 3] = HEAPF64[$3_1 + 32 >> 3] + 1.0;
  HEAP32[$1_1 >> 2] = HEAP32[$1_1 >> 2] + 1;
  HEAPF64[$0_1 + 8 >> 3] = $2_1;
  $1_1 = $0_1;
  wasm2js_scratch_store_f64(+$2_1);
  $0_1 = wasm2js_scratch_load_i32(1) | 0;
  $3_1 = wasm2js_scratch_load_i32(0) | 0;
  $5_1 = $3_1 - 1 | 0;
  $3_1 = $0_1 - !$3_1 | 0;
  HEAP32[$1_1 >> 2] = (($0_1 | 0) > 0 | ($0_1 | 0) >= 0) & ($0_1 & 2147483647) + -1048576 >>> 0 < 2145386496 | (($3_1 | 0) == 1048575 & ($5_1 | 0) != -1 | $3_1 >>> 0 < 1048575);
  HEAP32[$1_1 + 4 >> 2] = 0;
  global$0 = $4_1 + 16 | 0;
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
    $1_1 = $52($1_1, HEAPF64[HEAP32[$0_1 + 12 >> 2] >> 3]) & 255;
    HEAP8[$4_1 | 0] = ($2_1 | 0) == 9 ? $1_1 : $1_1 >>> 0 > $2_1 >>> 0 ? $1_1 : $2_1;
    $3_1 = 0.0;
    break block2;
   }
   $3_1 = HEAPF64[(($2_1 << 3) + $1_1 | 0) + 24 >> 3];
  }
  $0_1 = HEAP32[$0_1 >> 2];
  HEAPF64[$0_1 >> 3] = $3_1 + HEAPF64[$0_1 >> 3];
 }
 
 function $52($0_1, $1_1) {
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
  (wasm2js_i32$0 = $2_1, wasm2js_i32$1 = $150(0, 0, 0)), HEAP32[wasm2js_i32$0 + 32 >> 2] = wasm2js_i32$1;
  HEAP32[$2_1 + 36 >> 2] = i64toi32_i32$HIGH_BITS;
  HEAPF64[$2_1 + 24 >> 3] = $1_1;
  $0_1 = FUNCTION_TABLE[HEAP32[$4_1 + 32 >> 2]]($3_1, $2_1) | 0;
  global$0 = $2_1 - -64 | 0;
  return $0_1;
 }
 
 function $53($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0.0;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $24($3_1 + 4 | 0, HEAP32[$0_1 + 4 >> 2], HEAP32[$0_1 + 8 >> 2], $1_1, 9);
  global$0 = $3_1 + 16 | 0;
  if (HEAP32[$3_1 + 4 >> 2]) {
   $1_1 = HEAP32[$3_1 + 12 >> 2] << 4;
   $0_1 = HEAP32[$3_1 + 8 >> 2];
   while (1) {
    $3_1 = $1_1;
    if ($3_1) {
     $1_1 = $3_1 - 16 | 0;
     $4_1 = HEAPF64[$0_1 >> 3];
     $0_1 = $0_1 + 16 | 0;
     if ($2_1 != $4_1) {
      continue
     }
    }
    break;
   };
   $0_1 = ($3_1 | 0) != 0;
  } else {
   $0_1 = 2
  }
  return $0_1;
 }
 
 function $54($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0.0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0.0, $14_1 = 0, $15_1 = 0, $16_1 = 0.0, $17_1 = 0.0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0.0, $22_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
  $8_1 = global$0 + -64 | 0;
  global$0 = $8_1;
  HEAPF64[$8_1 + 16 >> 3] = $1_1;
  HEAP32[$8_1 + 12 >> 2] = $0_1;
  $0_1 = $8_1 + 63 | 0;
  HEAP32[$8_1 + 56 >> 2] = $0_1;
  HEAP32[$8_1 + 52 >> 2] = $0_1;
  HEAP32[$8_1 + 48 >> 2] = $0_1;
  HEAP32[$8_1 + 44 >> 2] = $8_1 + 16;
  HEAP32[$8_1 + 40 >> 2] = $0_1;
  HEAP32[$8_1 + 36 >> 2] = $0_1;
  HEAP32[$8_1 + 32 >> 2] = $0_1;
  HEAP32[$8_1 + 28 >> 2] = $8_1 + 12;
  $0_1 = global$0 - 16 | 0;
  global$0 = $0_1;
  $3_1 = $8_1 + 28 | 0;
  $9_1 = HEAP32[HEAP32[$3_1 >> 2] >> 2];
  $6_1 = HEAPF64[HEAP32[$3_1 + 16 >> 2] >> 3];
  $4_1 = global$0 - 128 | 0;
  global$0 = $4_1;
  block10 : {
   block15 : {
    block14 : {
     $2_1 = $121($9_1);
     $3_1 = HEAP32[$2_1 + 168 >> 2];
     $5_1 = !!($3_1 | HEAP32[$2_1 + 172 >> 2]);
     if (HEAPU8[$2_1 + 88 | 0]) {
      $1_1 = $142($2_1, 7)
     } else {
      $1_1 = Infinity
     }
     if (!($5_1 & $6_1 > $1_1)) {
      $18_1 = $4_1 - -64 | 0;
      $19_1 = HEAP32[$2_1 + 208 >> 2];
      while (1) {
       block8 : {
        block12 : {
         block : {
          block9 : {
           block5 : {
            block7 : {
             block6 : {
              block3 : {
               block4 : {
                if (($10_1 | 0) != ($19_1 | 0)) {
                 $5_1 = $121($9_1);
                 $2_1 = HEAP32[$124($5_1 + 200 | 0, $10_1) + 8 >> 2];
                 $7_1 = HEAP32[$2_1 >> 2] + 1 | 0;
                 HEAP32[$2_1 >> 2] = $7_1;
                 if (!$7_1) {
                  break block
                 }
                 HEAP32[$4_1 + 52 >> 2] = $2_1;
                 $117($4_1 + 24 | 0, $2_1 + 8 | 0);
                 $7_1 = HEAP32[$4_1 + 28 >> 2];
                 $2_1 = HEAP32[$4_1 + 24 >> 2];
                 $1($18_1, $5_1 + 56 | 0, 40);
                 HEAPF64[$4_1 + 56 >> 3] = $6_1;
                 $14_1 = HEAP32[$2_1 + 48 >> 2];
                 $11_1 = HEAP32[$2_1 + 52 >> 2];
                 $15_1 = HEAP32[$2_1 + 56 >> 2];
                 HEAP32[$4_1 + 112 >> 2] = HEAP32[$2_1 + 76 >> 2];
                 HEAP32[$4_1 + 108 >> 2] = HEAP32[$2_1 + 60 >> 2];
                 HEAP32[$4_1 + 104 >> 2] = $15_1;
                 HEAP32[$4_1 + 116 >> 2] = HEAP32[$2_1 + 64 >> 2] + 8;
                 $12_1 = $4_1 + 56 | 0;
                 FUNCTION_TABLE[HEAP32[$11_1 + 16 >> 2]]($4_1 + 32 | 0, $14_1, $12_1);
                 $11_1 = FUNCTION_TABLE[HEAP32[$11_1 + 12 >> 2]]($14_1, $12_1) | 0;
                 $14_1 = 0;
                 block1 : {
                  if (!HEAP32[$2_1 + 76 >> 2]) {
                   break block1
                  }
                  $15_1 = HEAP32[HEAP32[$2_1 + 72 >> 2] >> 2];
                  if (!$11_1) {
                   break block1
                  }
                  $11_1 = HEAP32[$5_1 + 56 >> 2];
                  $5_1 = HEAP32[$5_1 + 60 >> 2];
                  $12_1 = $121($15_1);
                  $20_1 = HEAP32[$12_1 + 56 >> 2];
                  $12_1 = HEAP32[$12_1 + 60 >> 2];
                  if (($12_1 | 0) == ($5_1 | 0) & $11_1 >>> 0 <= $20_1 >>> 0 | $5_1 >>> 0 < $12_1 >>> 0) {
                   break block1
                  }
                  $14_1 = 1;
                 }
                 block2 : {
                  switch (HEAPU8[$4_1 + 32 | 0] - 1 | 0) {
                  case 0:
                   break block2;
                  case 1:
                   break block3;
                  default:
                   break block4;
                  };
                 }
                 $11_1 = 0;
                 if ($14_1) {
                  break block5
                 }
                 $16_1 = HEAPF64[$4_1 + 40 >> 3];
                 if (!($16_1 > Infinity | $16_1 < Infinity)) {
                  break block5
                 }
                 $11_1 = 1;
                 break block5;
                }
                if ($3_1) {
                 break block6
                }
                break block7;
               }
               $11_1 = 0;
               if ($14_1) {
                break block5
               }
               break block8;
              }
              HEAP32[$7_1 >> 2] = HEAP32[$7_1 >> 2] + 1;
              $132($4_1 + 52 | 0);
              $13_1 = HEAPF64[$4_1 + 40 >> 3];
              $3_1 = HEAPU8[$4_1 + 33 | 0];
              break block9;
             }
             $15($9_1, 0, $6_1);
            }
            $2_1 = $121($9_1);
            $3_1 = HEAP32[$2_1 + 168 >> 2];
            HEAP32[$2_1 + 168 >> 2] = 0;
            HEAP32[$2_1 + 172 >> 2] = 0;
            if (HEAPU8[$2_1 + 88 | 0] == 1) {
             HEAPF64[$2_1 + 192 >> 3] = $6_1 - ($3_1 ? HEAPF64[$2_1 + 176 >> 3] : $6_1) + HEAPF64[$2_1 + 192 >> 3]
            }
            $5_1 = $2_1 + 56 | 0;
            HEAP8[$2_1 + 212 | 0] = 1;
            HEAPF64[$2_1 + 72 >> 3] = $6_1;
            $10_1 = HEAP32[$2_1 + 208 >> 2] << 4;
            $7_1 = $4_1 - -64 | 0;
            $2_1 = HEAP32[$2_1 + 204 >> 2];
            while (1) {
             if ($10_1) {
              $117($4_1 + 8 | 0, HEAP32[$2_1 + 8 >> 2] + 8 | 0);
              $9_1 = HEAP32[$4_1 + 12 >> 2];
              $3_1 = HEAP32[$4_1 + 8 >> 2];
              $1($7_1, $5_1, 40);
              HEAPF64[$4_1 + 56 >> 3] = $6_1;
              $15_1 = HEAP32[$3_1 + 48 >> 2];
              $14_1 = HEAP32[$3_1 + 52 >> 2];
              $11_1 = HEAP32[$3_1 + 56 >> 2];
              HEAP32[$4_1 + 112 >> 2] = HEAP32[$3_1 + 76 >> 2];
              HEAP32[$4_1 + 108 >> 2] = HEAP32[$3_1 + 60 >> 2];
              HEAP32[$4_1 + 104 >> 2] = $11_1;
              HEAP32[$4_1 + 116 >> 2] = HEAP32[$3_1 + 64 >> 2] + 8;
              (wasm2js_i32$0 = $2_1, wasm2js_i32$1 = FUNCTION_TABLE[HEAP32[$14_1 + 20 >> 2]]($15_1, $4_1 + 56 | 0) | 0), HEAP32[wasm2js_i32$0 + 12 >> 2] = wasm2js_i32$1;
              HEAP32[$3_1 + 60 >> 2] = HEAP32[$3_1 + 60 >> 2] + 1;
              HEAPF64[$3_1 + 24 >> 3] = HEAPF64[$3_1 + 24 >> 3] + 1.0;
              HEAP32[$9_1 >> 2] = HEAP32[$9_1 >> 2] + 1;
              $10_1 = $10_1 - 16 | 0;
              $2_1 = $2_1 + 16 | 0;
              continue;
             }
             break;
            };
            HEAP8[$0_1 | 0] = 0;
            break block10;
           }
           $5_1 = $121($9_1);
           $12_1 = HEAP32[$2_1 + 64 >> 2];
           block11 : {
            if (HEAPU8[$12_1 + 20 | 0] != 5) {
             $13_1 = Infinity;
             break block11;
            }
            $21_1 = $156($12_1 + 8 | 0, 33);
            $13_1 = HEAP32[$5_1 + 168 >> 2] ? HEAPF64[$5_1 + 176 >> 3] : $6_1;
            if (!HEAPU8[$5_1 + 164 | 0]) {
             $17_1 = $156(HEAP32[$5_1 + 160 >> 2] + 8 | 0, 8);
             $22_1 = $142($5_1, 9);
             $13_1 = $13_1 + $138($21_1 - HEAPF64[$5_1 + 192 >> 3], $138($22_1 - ($17_1 < Infinity | $17_1 > Infinity ? $17_1 : 0.0), $142($5_1, 7)) - $13_1) * $110($5_1 + 80 | 0, .65, .95);
            }
            if ($6_1 >= $13_1) {
             break block12
            }
           }
           block13 : {
            if (!HEAP32[$124($5_1 + 200 | 0, $10_1) >> 2]) {
             if (HEAP32[$5_1 + 168 >> 2]) {
              break block13
             }
             $3_1 = HEAP32[$2_1 + 64 >> 2];
             if (HEAPU8[$5_1 + 88 | 0] | HEAPU8[$3_1 + 20 | 0] != 6) {
              break block13
             }
             $5_1 = HEAP32[$2_1 + 76 >> 2];
             if (!($156($3_1 + 8 | 0, 31) <= +($5_1 >>> 0))) {
              break block13
             }
             HEAP32[$7_1 >> 2] = HEAP32[$7_1 >> 2] + 1;
             $132($4_1 + 52 | 0);
             $3_1 = 9;
             $13_1 = Infinity;
             break block9;
            }
            HEAPF64[$2_1 + 40 >> 3] = HEAPF64[$2_1 + 40 >> 3] + 0.0;
            HEAP32[$7_1 >> 2] = HEAP32[$7_1 >> 2] + 1;
            break block14;
           }
           HEAPF64[$2_1 + 40 >> 3] = HEAPF64[$2_1 + 40 >> 3] + 1.0;
           HEAP32[$7_1 >> 2] = HEAP32[$7_1 >> 2] + 1;
           $3_1 = HEAP32[$124($121($9_1) + 200 | 0, $10_1) + 8 >> 2];
           $2_1 = HEAP32[$3_1 >> 2] + 1 | 0;
           HEAP32[$3_1 >> 2] = $2_1;
           if (!$2_1) {
            break block
           }
           HEAP32[$4_1 + 124 >> 2] = $3_1;
           $117($4_1 + 16 | 0, $3_1 + 8 | 0);
           $3_1 = HEAP32[$4_1 + 20 >> 2];
           $2_1 = HEAP32[$4_1 + 16 >> 2];
           $108($2_1 + 68 | 0, $9_1);
           $5_1 = $4_1 + 124 | 0;
           $7_1 = HEAP32[$2_1 + 72 >> 2];
           $2_1 = HEAP32[$2_1 + 76 >> 2];
           $13($5_1, $7_1, $2_1, $9_1, $2_1 - 1 | 0);
           HEAP32[$3_1 >> 2] = HEAP32[$3_1 >> 2] + 1;
           $132($5_1);
           break block14;
          }
          $50($9_1, $10_1, $13_1 - $6_1);
          HEAP8[$0_1 + 1 | 0] = $3_1;
          $2_1 = 4;
          break block15;
         }
         wasm2js_trap();
        }
        HEAP8[$5_1 + 164 | 0] = 1;
       }
       HEAP32[$7_1 >> 2] = HEAP32[$7_1 >> 2] + 1;
       $10_1 = $10_1 + 1 | 0;
       $132($4_1 + 52 | 0);
       continue;
      };
     }
     HEAP16[$0_1 >> 1] = 1028;
     break block10;
    }
    block16 : {
     if (!$14_1) {
      break block16
     }
     if (!($6_1 > HEAPF64[$121($15_1) + 184 >> 3] + 1.0e3)) {
      break block16
     }
     $15($15_1, 0, $6_1);
    }
    $3_1 = $124($121($9_1) + 200 | 0, $10_1);
    $2_1 = HEAP32[$3_1 + 4 >> 2];
    $3_1 = HEAP32[$3_1 >> 2];
    $132($4_1 + 52 | 0);
    $13_1 = $138($11_1 ? $16_1 : $6_1 + ($3_1 ? (+($2_1 >>> 0) * .125 + 1.0) * 1.0e3 : 1.0e3), $13_1);
    if (!($1_1 <= $6_1)) {
     $15($9_1, $10_1 + 1 | 0, $6_1);
     $3_1 = $121($9_1);
     if (!HEAP32[$3_1 + 168 >> 2]) {
      HEAPF64[$3_1 + 176 >> 3] = $6_1;
      HEAP32[$3_1 + 168 >> 2] = 1;
      HEAP32[$3_1 + 172 >> 2] = 0;
     }
     $1_1 = $138($13_1, $1_1);
     HEAPF64[$0_1 + 8 >> 3] = $1_1;
     HEAPF64[$3_1 + 184 >> 3] = $1_1;
     $2_1 = 1;
     break block15;
    }
    HEAP8[$0_1 + 1 | 0] = 4;
    $2_1 = 4;
   }
   HEAP8[$0_1 | 0] = $2_1;
  }
  global$0 = $4_1 + 128 | 0;
  $3_1 = $73($0_1, $6_1);
  global$0 = $0_1 + 16 | 0;
  global$0 = $8_1 - -64 | 0;
  return $3_1 | 0;
 }
 
 function $55($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0.0;
  $2_1 = global$0 - 48 | 0;
  global$0 = $2_1;
  HEAP32[$2_1 + 8 >> 2] = $1_1;
  HEAP32[$2_1 + 4 >> 2] = $0_1;
  $0_1 = $2_1 + 47 | 0;
  HEAP32[$2_1 + 40 >> 2] = $0_1;
  HEAP32[$2_1 + 36 >> 2] = $0_1;
  HEAP32[$2_1 + 32 >> 2] = $0_1;
  HEAP32[$2_1 + 28 >> 2] = $2_1 + 8;
  HEAP32[$2_1 + 24 >> 2] = $0_1;
  HEAP32[$2_1 + 20 >> 2] = $0_1;
  HEAP32[$2_1 + 16 >> 2] = $0_1;
  HEAP32[$2_1 + 12 >> 2] = $2_1 + 4;
  $0_1 = $2_1 + 12 | 0;
  $1_1 = HEAP32[HEAP32[$0_1 + 16 >> 2] >> 2];
  $0_1 = $121(HEAP32[HEAP32[$0_1 >> 2] >> 2]);
  block6 : {
   if ($1_1 >>> 0 < 6) {
    block3 : {
     switch (HEAPU8[$1_1 + 36646 | 0] - 1 | 0) {
     default:
      $3_1 = HEAPF64[4945];
      break block6;
     case 0:
      $0_1 = HEAPU8[$0_1 + 51 | 0];
      $3_1 = ($0_1 | 0) == 9 ? -1.0 : +($0_1 >>> 0);
      break block6;
     case 1:
      $0_1 = HEAP32[$0_1 + 40 >> 2];
      $3_1 = +(($0_1 ? $0_1 : -1) | 0);
      break block6;
     case 2:
      $3_1 = HEAP32[$0_1 >> 2] ? HEAPF64[$0_1 + 8 >> 3] : -1.0;
      break block6;
     case 4:
      $3_1 = +HEAPU8[$0_1 + 48 | 0];
      break block6;
     case 3:
      break block3;
     };
    }
    $3_1 = HEAPU8[$0_1 + 44 | 0] ? +(((HEAPU8[$0_1 + 45 | 0] ^ -1) & 1) >>> 0) : 0.0;
    break block6;
   }
   wasm2js_trap();
  }
  global$0 = $2_1 + 48 | 0;
  return +$3_1;
 }
 
 function $56($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0, wasm2js_f64$0 = 0.0;
  $7_1 = global$0 + -64 | 0;
  global$0 = $7_1;
  HEAPF64[$7_1 + 16 >> 3] = $1_1;
  HEAP32[$7_1 + 12 >> 2] = $0_1;
  $0_1 = $7_1 + 63 | 0;
  HEAP32[$7_1 + 56 >> 2] = $0_1;
  HEAP32[$7_1 + 52 >> 2] = $0_1;
  HEAP32[$7_1 + 48 >> 2] = $0_1;
  HEAP32[$7_1 + 44 >> 2] = $7_1 + 16;
  HEAP32[$7_1 + 40 >> 2] = $0_1;
  HEAP32[$7_1 + 36 >> 2] = $0_1;
  HEAP32[$7_1 + 32 >> 2] = $0_1;
  HEAP32[$7_1 + 28 >> 2] = $7_1 + 12;
  block33 : {
   $0_1 = $7_1 + 28 | 0;
   $12_1 = HEAP32[HEAP32[$0_1 >> 2] >> 2];
   if ($12_1 >>> 0 < 20) {
    $1_1 = HEAPF64[HEAP32[$0_1 + 16 >> 2] >> 3];
    $4_1 = HEAP32[9893];
    $0_1 = HEAP32[9894];
    $10_1 = global$0 - 16 | 0;
    global$0 = $10_1;
    $11_1 = HEAPU8[$12_1 + 36982 | 0];
    $3_1 = $11_1;
    HEAP32[9803] = HEAP32[9803] | 1 << $3_1;
    HEAPF64[$10_1 + 8 >> 3] = $1_1;
    $5_1 = $0_1 >>> 0 >= 8192 ? 8192 : $0_1;
    $0_1 = 0;
    block13 : {
     block11 : {
      block22 : {
       block6 : {
        block18 : {
         block17 : {
          block16 : {
           block4 : {
            block15 : {
             block14 : {
              block12 : {
               switch ($3_1 - 7 | 0) {
               case 0:
                $0_1 = 11;
                break block13;
               case 1:
                $0_1 = 12;
                break block13;
               case 2:
                $0_1 = 8;
                break block13;
               case 3:
                if (!($1_1 < 1.0e3) | (HEAP32[9804] | !($1_1 >= 100.0))) {
                 break block13
                }
                $4_1 = $1_1 >= 0.0;
                if (!($4_1 & $1_1 < 4294967296.0)) {
                 break block14
                }
                $3_1 = ~~$1_1 >>> 0;
                break block15;
               case 5:
                $127(1, $1_1);
                break block13;
               case 7:
                $0_1 = $111($4_1, $5_1) & 255;
                break block13;
               case 8:
                $0_1 = $111($4_1, $5_1);
                if (HEAPU8[39220]) {
                 break block16
                }
                $3_1 = 0;
                break block17;
               case 9:
                if (HEAPU8[39184] == 2) {
                 break block18
                }
                break block13;
               case 10:
                $2_1 = global$0 - 32 | 0;
                global$0 = $2_1;
                $21($2_1, $4_1, $5_1, 38521, 13);
                $0_1 = HEAP32[$2_1 >> 2];
                if ($0_1) {
                 $6_1 = HEAP32[$2_1 + 4 >> 2];
                 $3_1 = $6_1 + $0_1 | 0;
                 while (1) {
                  block19 : {
                   if (!$6_1) {
                    $0_1 = $3_1;
                    break block19;
                   }
                   $8_1 = HEAPU8[$0_1 | 0];
                   block20 : {
                    if ($8_1 - 9 >>> 0 < 2) {
                     break block20
                    }
                    block21 : {
                     switch ($8_1 - 32 | 0) {
                     case 1:
                      break block19;
                     case 0:
                     case 2:
                      break block20;
                     default:
                      break block21;
                     };
                    }
                    if (($8_1 | 0) == 58) {
                     break block20
                    }
                    if (($8_1 | 0) != 13) {
                     break block19
                    }
                   }
                   $6_1 = $6_1 - 1 | 0;
                   $0_1 = $0_1 + 1 | 0;
                   continue;
                  }
                  break;
                 };
                 HEAP32[$2_1 + 8 >> 2] = $0_1;
                 HEAP32[$2_1 + 12 >> 2] = $6_1;
                 $18($2_1 + 16 | 0, $2_1 + 8 | 0);
                 $127(1, HEAP32[$2_1 + 16 >> 2] ? HEAPF64[$2_1 + 24 >> 3] : NaN);
                }
                global$0 = $2_1 + 32 | 0;
                $0_1 = $67($4_1, $5_1, 37838, 79) ? 10 : 0;
                break block22;
               case 11:
                break block11;
               case 12:
                break block12;
               case 4:
                break block4;
               case 6:
                break block6;
               default:
                break block13;
               };
              }
              $8_1 = HEAP32[9801];
              $11_1 = HEAP32[9802];
              $1_1 = 0.0;
              $2_1 = global$0 - 128 | 0;
              global$0 = $2_1;
              $47($2_1 + 32 | 0, $4_1, $5_1);
              $6_1 = HEAP32[$2_1 + 36 >> 2];
              $5_1 = HEAP32[$2_1 + 32 >> 2];
              HEAP32[$2_1 + 44 >> 2] = $11_1;
              HEAP32[$2_1 + 40 >> 2] = $8_1;
              block26 : {
               block27 : {
                block24 : {
                 $3_1 = $2_1 + 40 | 0;
                 if (!$145($3_1, 38534, 6)) {
                  if (!$145($3_1, 38540, 5)) {
                   block25 : {
                    block23 : {
                     if (!$145($3_1, 38545, 14)) {
                      if ($145($3_1, 38559, 13)) {
                       break block23
                      }
                      if ($145($3_1, 38572, 60)) {
                       break block24
                      }
                      if ($145($3_1, 38632, 11)) {
                       break block25
                      }
                      if (!$145($3_1, 38643, 22)) {
                       break block26
                      }
                      HEAP32[$2_1 + 108 >> 2] = 5;
                      HEAP32[$2_1 + 104 >> 2] = 38730;
                      HEAP32[$2_1 + 100 >> 2] = 11;
                      HEAP32[$2_1 + 96 >> 2] = 38719;
                      HEAP32[$2_1 + 92 >> 2] = 9;
                      HEAP32[$2_1 + 88 >> 2] = 38710;
                      $3_1 = 0;
                      while (1) {
                       $4_1 = $3_1 + 8 | 0;
                       if (($4_1 | 0) == 32) {
                        break block26
                       }
                       $9_1 = ($2_1 + 80 | 0) + $3_1 | 0;
                       $3_1 = $4_1;
                       $4_1 = HEAP32[$9_1 + 8 >> 2];
                       $9_1 = HEAP32[$9_1 + 12 >> 2];
                       if (!$67($8_1, $11_1, $4_1, $9_1)) {
                        continue
                       }
                       break;
                      };
                      $3_1 = $99($8_1, $8_1 + $11_1 | 0) - $99($4_1, $4_1 + $9_1 | 0) | 0;
                      if (($9_1 | 0) == 9) {
                       if (!$89($4_1, 38710, 9)) {
                        break block27
                       }
                      }
                      $8($2_1 + 112 | 0, $5_1, $6_1, HEAPF64[4894]);
                      $20($3_1, 0, 0, 0.0, HEAP32[$2_1 + 112 >> 2], HEAP32[$2_1 + 116 >> 2], HEAPF64[$2_1 + 120 >> 3]);
                      break block26;
                     }
                     if ($67($5_1, $6_1, 38670, 14)) {
                      $3_1 = $67($5_1, $6_1, 38704, 6)
                     } else {
                      $3_1 = 2
                     }
                     HEAP8[39173] = $3_1;
                     break block26;
                    }
                    $42($2_1 + 80 | 0, $5_1, $6_1);
                    block28 : {
                     if (!HEAP32[$2_1 + 84 >> 2] & HEAP32[$2_1 + 80 >> 2] == 1) {
                      $3_1 = 0;
                      $4_1 = 0;
                      $1_1 = HEAPF64[$2_1 + 88 >> 3] * 1.0e3;
                      break block28;
                     }
                     $0($2_1 + 80 | 0, $5_1, $6_1, HEAPF64[4894]);
                     $4_1 = HEAP32[$2_1 + 80 >> 2];
                     $3_1 = 2 - $4_1 | 0;
                     $4_1 = 0 - (HEAP32[$2_1 + 84 >> 2] + ($4_1 >>> 0 > 2) | 0) | 0;
                     $1_1 = HEAPF64[$2_1 + 88 >> 3];
                    }
                    $98(2, $3_1, $4_1, $1_1);
                    break block26;
                   }
                   HEAP32[$2_1 + 68 >> 2] = $6_1;
                   HEAP32[$2_1 + 64 >> 2] = $5_1;
                   $3_1 = 0;
                   label3 : while (1) {
                    if (!$6_1) {
                     break block26
                    }
                    $45($2_1 + 24 | 0, $2_1 - -64 | 0, 44);
                    $6_1 = HEAP32[$2_1 + 28 >> 2];
                    HEAP32[$2_1 + 76 >> 2] = $6_1;
                    $8_1 = HEAP32[$2_1 + 24 >> 2];
                    HEAP32[$2_1 + 72 >> 2] = $8_1;
                    $4_1 = 0;
                    while (1) {
                     $5_1 = $4_1;
                     if (($6_1 | 0) != ($5_1 | 0)) {
                      $4_1 = $5_1 + 1 | 0;
                      if (HEAPU8[$5_1 + $8_1 | 0] != 59) {
                       continue
                      }
                     }
                     break;
                    };
                    $3_1 = (($5_1 | 0) != ($6_1 | 0)) + $3_1 | 0;
                    while (1) {
                     block30 : {
                      block29 : {
                       if ($6_1) {
                        $45($2_1 + 16 | 0, $2_1 + 72 | 0, 59);
                        $4_1 = HEAP32[$2_1 + 20 >> 2];
                        HEAP32[$2_1 + 112 >> 2] = HEAP32[$2_1 + 16 >> 2];
                        HEAP32[$2_1 + 116 >> 2] = $4_1;
                        $45($2_1 + 8 | 0, $2_1 + 112 | 0, 61);
                        $47($2_1, HEAP32[$2_1 + 8 >> 2], HEAP32[$2_1 + 12 >> 2]);
                        $4_1 = HEAP32[$2_1 >> 2];
                        $5_1 = HEAP32[$2_1 + 4 >> 2];
                        if ($67($4_1, $5_1, 38495, 15)) {
                         break block29
                        }
                        if (!$67($4_1, $5_1, 38510, 11)) {
                         break block30
                        }
                        $8($2_1 + 80 | 0, HEAP32[$2_1 + 112 >> 2], HEAP32[$2_1 + 116 >> 2], HEAPF64[4894]);
                        $20($3_1, 0, 0, 0.0, HEAP32[$2_1 + 80 >> 2], HEAP32[$2_1 + 84 >> 2], HEAPF64[$2_1 + 88 >> 3]);
                        break block30;
                       }
                       $6_1 = HEAP32[$2_1 + 68 >> 2];
                       continue label3;
                      }
                      $72($2_1 + 80 | 0, HEAP32[$2_1 + 112 >> 2], HEAP32[$2_1 + 116 >> 2]);
                      $20($3_1, HEAP32[$2_1 + 80 >> 2], HEAP32[$2_1 + 84 >> 2], HEAPF64[$2_1 + 88 >> 3], 2, 0, 0.0);
                     }
                     $6_1 = HEAP32[$2_1 + 76 >> 2];
                     continue;
                    };
                   };
                  }
                  $3_1 = $2_1 + 80 | 0;
                  $72($3_1, $5_1, $6_1);
                  (wasm2js_i32$0 = 39172, wasm2js_i32$1 = $97($3_1, 38688)), HEAP8[wasm2js_i32$0 | 0] = wasm2js_i32$1;
                  break block26;
                 }
                 $1_1 = HEAPF64[4894];
                 $0($2_1 + 80 | 0, $5_1, $6_1, $1_1);
                 HEAPF64[4894] = HEAP32[$2_1 + 80 >> 2] ? HEAPF64[$2_1 + 88 >> 3] : $1_1;
                 break block26;
                }
                $42($2_1 + 48 | 0, $5_1, $6_1);
                block31 : {
                 if (HEAP32[$2_1 + 48 >> 2] | HEAP32[$2_1 + 52 >> 2]) {
                  $1_1 = HEAPF64[$2_1 + 56 >> 3];
                  break block31;
                 }
                 $9_1 = 2;
                 if (!$145($2_1 + 40 | 0, 38665, 5)) {
                  break block31
                 }
                 HEAP8[39173] = 0;
                }
                $98(3, $9_1, 0, $1_1);
                break block26;
               }
               $72($2_1 + 112 | 0, $5_1, $6_1);
               $20($3_1, HEAP32[$2_1 + 112 >> 2], HEAP32[$2_1 + 116 >> 2], HEAPF64[$2_1 + 120 >> 3], 2, 0, 0.0);
              }
              global$0 = $2_1 + 128 | 0;
              break block13;
             }
             $3_1 = 0;
            }
            HEAP32[9804] = $1_1 > 4294967295.0 ? -1 : $4_1 ? $3_1 : 0;
            break block13;
           }
           if (!$101(38736, $10_1 + 8 | 0)) {
            break block13
           }
           $4_1 = HEAP32[9794];
           HEAP32[9794] = 1;
           $5_1 = HEAP32[9795];
           $2_1 = $1_1 >= 0.0;
           if ($2_1 & $1_1 < 4294967296.0) {
            $3_1 = ~~$1_1 >>> 0
           } else {
            $3_1 = 0
           }
           HEAP32[9795] = $4_1 ? $5_1 : $1_1 > 4294967295.0 ? -1 : $2_1 ? $3_1 : 0;
           break block13;
          }
          $2_1 = HEAP32[9802];
          $6_1 = HEAP32[9801];
          $3_1 = 1;
          if ($67($4_1, $5_1, 37733, 77)) {
           break block17
          }
          $3_1 = $67($6_1, $2_1, 37810, 28);
         }
         $0_1 = $0_1 & 255;
         HEAP8[39220] = $3_1;
         break block13;
        }
        $47($10_1, $4_1, $5_1);
        $3_1 = $67(HEAP32[$10_1 >> 2], HEAP32[$10_1 + 4 >> 2], 38442, 53);
        (wasm2js_i32$0 = 39192, wasm2js_f64$0 = $64($4_1, $5_1)), HEAPF64[wasm2js_i32$0 >> 3] = wasm2js_f64$0;
        HEAP8[39184] = $3_1;
        break block13;
       }
       $0_1 = $66($4_1, $5_1, 37058, 675) & 255;
      }
      if ($67($4_1, $5_1, 38760, 20)) {
       $127(0, 60.0)
      }
      if (($11_1 | 0) != 13) {
       break block13
      }
     }
     HEAP32[9802] = 0;
     $6_1 = $4_1 + $5_1 | 0;
     $5_1 = $6_1 - $4_1 | 0;
     $2_1 = HEAP32[9802];
     if ($5_1 >>> 0 > HEAP32[9800] - $2_1 >>> 0) {
      $3_1 = global$0 - 16 | 0;
      global$0 = $3_1;
      $37($3_1 + 8 | 0, 39200, $2_1, $5_1, 1, 1);
      global$0 = $3_1 + 16 | 0;
     }
     $3_1 = HEAP32[9802];
     if (($4_1 | 0) != ($6_1 | 0)) {
      $1($3_1 + HEAP32[9801] | 0, $4_1, $5_1);
      $3_1 = HEAP32[9802];
     }
     HEAP32[9802] = $3_1 + $5_1;
    }
    $3_1 = HEAPU8[39221];
    HEAP8[39221] = $0_1 >>> 0 > $3_1 >>> 0 ? $0_1 : $3_1;
    global$0 = $10_1 + 16 | 0;
    $0_1 = 0;
    if (($12_1 | 0) == 18) {
     $0_1 = $67(HEAP32[9893], HEAP32[9894], 36607, 39)
    }
    HEAP32[9894] = 0;
    break block33;
   }
   wasm2js_trap();
  }
  global$0 = $7_1 - -64 | 0;
  return $0_1 | 0;
 }
 
 function $57($0_1, $1_1) {
  $0_1 = +$0_1;
  $1_1 = +$1_1;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $2_1 = global$0 + -64 | 0;
  global$0 = $2_1;
  HEAPF64[$2_1 + 16 >> 3] = $1_1;
  HEAPF64[$2_1 + 8 >> 3] = $0_1;
  $3_1 = $2_1 + 63 | 0;
  HEAP32[$2_1 + 56 >> 2] = $3_1;
  HEAP32[$2_1 + 52 >> 2] = $3_1;
  HEAP32[$2_1 + 48 >> 2] = $3_1;
  HEAP32[$2_1 + 44 >> 2] = $2_1 + 16;
  HEAP32[$2_1 + 40 >> 2] = $3_1;
  HEAP32[$2_1 + 36 >> 2] = $3_1;
  HEAP32[$2_1 + 32 >> 2] = $3_1;
  HEAP32[$2_1 + 28 >> 2] = $2_1 + 8;
  $3_1 = $2_1 + 28 | 0;
  $1_1 = HEAPF64[HEAP32[$3_1 >> 2] >> 3];
  $0_1 = HEAPF64[HEAP32[$3_1 + 16 >> 2] >> 3];
  $3_1 = $0_1 >= 0.0;
  $4_1 = ~~$0_1 >>> 0;
  block : {
   if ($3_1 & $0_1 < 4294967296.0) {
    break block
   }
   $4_1 = 0;
  }
  $3_1 = $0_1 > 4294967295.0 ? -1 : $3_1 ? $4_1 : 0;
  $0_1 = $138($1_1 / (1.0 - $103(.99, $3_1 >>> 0 <= 1 ? 1 : $3_1)), 1.0);
  global$0 = $2_1 - -64 | 0;
  return +$0_1;
 }
 
 function $58($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  var $2_1 = 0;
  $2_1 = global$0 + -64 | 0;
  global$0 = $2_1;
  HEAPF64[$2_1 + 16 >> 3] = $1_1;
  HEAP32[$2_1 + 12 >> 2] = $0_1;
  $0_1 = $2_1 + 63 | 0;
  HEAP32[$2_1 + 56 >> 2] = $0_1;
  HEAP32[$2_1 + 52 >> 2] = $0_1;
  HEAP32[$2_1 + 48 >> 2] = $0_1;
  HEAP32[$2_1 + 44 >> 2] = $2_1 + 16;
  HEAP32[$2_1 + 40 >> 2] = $0_1;
  HEAP32[$2_1 + 36 >> 2] = $0_1;
  HEAP32[$2_1 + 32 >> 2] = $0_1;
  HEAP32[$2_1 + 28 >> 2] = $2_1 + 12;
  $0_1 = $2_1 + 28 | 0;
  $0_1 = $26(HEAP32[HEAP32[$0_1 >> 2] >> 2], HEAPF64[HEAP32[$0_1 + 16 >> 2] >> 3]);
  global$0 = $2_1 - -64 | 0;
  return $0_1 | 0;
 }
 
 function $59($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  HEAP32[$0_1 + 12 >> 2] = 0;
  $2_1 = Math_clz32($1_1);
  $3_1 = 27 - $2_1 | 0;
  $2_1 = __wasm_rotr_i32($1_1, 26 - $2_1 | 0) & 31;
  $4_1 = (($3_1 << 7) + 39628 | 0) + ($2_1 << 2) | 0;
  $1_1 = HEAP32[$4_1 >> 2];
  HEAP32[$0_1 + 8 >> 2] = $1_1;
  HEAP32[$4_1 >> 2] = $0_1;
  if ($1_1) {
   HEAP32[$1_1 + 12 >> 2] = $0_1
  }
  HEAP32[10963] = HEAP32[10963] | 1 << $3_1;
  $0_1 = ($3_1 << 2) + 39628 | 0;
  HEAP32[$0_1 + 4096 >> 2] = HEAP32[$0_1 + 4096 >> 2] | 1 << $2_1;
 }
 
 function $60($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0;
  $3_1 = global$0 + -64 | 0;
  global$0 = $3_1;
  HEAPF64[$3_1 + 16 >> 3] = $1_1;
  HEAP32[$3_1 + 12 >> 2] = $0_1;
  $0_1 = $3_1 + 63 | 0;
  HEAP32[$3_1 + 56 >> 2] = $0_1;
  HEAP32[$3_1 + 52 >> 2] = $0_1;
  HEAP32[$3_1 + 48 >> 2] = $0_1;
  HEAP32[$3_1 + 44 >> 2] = $3_1 + 16;
  HEAP32[$3_1 + 40 >> 2] = $0_1;
  HEAP32[$3_1 + 36 >> 2] = $0_1;
  HEAP32[$3_1 + 32 >> 2] = $0_1;
  HEAP32[$3_1 + 28 >> 2] = $3_1 + 12;
  $4_1 = global$0 - 48 | 0;
  global$0 = $4_1;
  $0_1 = $3_1 + 28 | 0;
  $6_1 = HEAP32[HEAP32[$0_1 >> 2] >> 2];
  $1_1 = HEAPF64[HEAP32[$0_1 + 16 >> 2] >> 3];
  $5($6_1, $1_1, 11, 0, $1_1);
  $15($6_1, 0, $1_1);
  $7_1 = $4_1 + 40 | 0;
  $0_1 = $4_1 + 36 | 0;
  while (1) {
   block : {
    $2_1 = $121($6_1);
    $5_1 = HEAP32[$2_1 + 208 >> 2];
    if (!$5_1) {
     break block
    }
    $5_1 = $5_1 - 1 | 0;
    HEAP32[$2_1 + 208 >> 2] = $5_1;
    $2_1 = HEAP32[$2_1 + 204 >> 2] + ($5_1 << 4) | 0;
    $5_1 = HEAP32[$2_1 + 8 >> 2];
    HEAP32[$4_1 + 16 >> 2] = HEAP32[$2_1 + 4 >> 2];
    HEAP32[$4_1 + 20 >> 2] = $5_1;
    HEAP32[$4_1 + 24 >> 2] = HEAP32[$2_1 + 12 >> 2];
    $2_1 = HEAP32[$2_1 >> 2];
    if (($2_1 | 0) == 2) {
     break block
    }
    $5_1 = HEAP32[$4_1 + 20 >> 2];
    HEAP32[$0_1 >> 2] = HEAP32[$4_1 + 16 >> 2];
    HEAP32[$0_1 + 4 >> 2] = $5_1;
    HEAP32[$0_1 + 8 >> 2] = HEAP32[$4_1 + 24 >> 2];
    HEAP32[$4_1 + 32 >> 2] = $2_1;
    $117($4_1 + 8 | 0, HEAP32[$4_1 + 40 >> 2] + 8 | 0);
    $2_1 = HEAP32[$4_1 + 8 >> 2];
    HEAP32[$2_1 + 56 >> 2] = HEAP32[$2_1 + 56 >> 2] - 1;
    $2_1 = HEAP32[$4_1 + 12 >> 2];
    HEAP32[$2_1 >> 2] = HEAP32[$2_1 >> 2] + 1;
    $132($7_1);
    continue;
   }
   break;
  };
  $108(39260, $6_1);
  global$0 = $4_1 + 48 | 0;
  global$0 = $3_1 - -64 | 0;
 }
 
 function $61($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = +$1_1;
  var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0;
  $2_1 = global$0 + -64 | 0;
  global$0 = $2_1;
  HEAPF64[$2_1 + 16 >> 3] = $1_1;
  HEAP32[$2_1 + 12 >> 2] = $0_1;
  $0_1 = $2_1 + 63 | 0;
  HEAP32[$2_1 + 56 >> 2] = $0_1;
  HEAP32[$2_1 + 52 >> 2] = $0_1;
  HEAP32[$2_1 + 48 >> 2] = $0_1;
  HEAP32[$2_1 + 44 >> 2] = $2_1 + 16;
  HEAP32[$2_1 + 40 >> 2] = $0_1;
  HEAP32[$2_1 + 36 >> 2] = $0_1;
  HEAP32[$2_1 + 32 >> 2] = $0_1;
  HEAP32[$2_1 + 28 >> 2] = $2_1 + 12;
  $0_1 = $2_1 + 28 | 0;
  $5_1 = HEAP32[HEAP32[$0_1 >> 2] >> 2];
  $1_1 = HEAPF64[HEAP32[$0_1 + 16 >> 2] >> 3];
  $0_1 = global$0 - 32 | 0;
  global$0 = $0_1;
  HEAP8[$0_1 + 23 | 0] = 0;
  HEAP8[$0_1 + 24 | 0] = 0;
  HEAP8[$0_1 + 25 | 0] = 0;
  HEAP8[$0_1 + 26 | 0] = 0;
  HEAP32[$0_1 + 16 >> 2] = 0;
  HEAP32[$0_1 + 20 >> 2] = 0;
  $3_1 = $121($5_1);
  HEAP32[$3_1 + 16 >> 2] = 0;
  HEAP32[$3_1 + 20 >> 2] = 0;
  HEAP32[$3_1 >> 2] = 0;
  HEAP32[$3_1 + 4 >> 2] = 0;
  HEAP8[$3_1 + 51 | 0] = 9;
  $4_1 = HEAP32[$0_1 + 4 >> 2];
  HEAP32[$3_1 + 24 >> 2] = HEAP32[$0_1 >> 2];
  HEAP32[$3_1 + 28 >> 2] = $4_1;
  $4_1 = HEAP32[$0_1 + 12 >> 2];
  HEAP32[$3_1 + 32 >> 2] = HEAP32[$0_1 + 8 >> 2];
  HEAP32[$3_1 + 36 >> 2] = $4_1;
  $4_1 = HEAP32[$0_1 + 20 >> 2];
  HEAP32[$3_1 + 40 >> 2] = HEAP32[$0_1 + 16 >> 2];
  HEAP32[$3_1 + 44 >> 2] = $4_1;
  $4_1 = HEAPU8[$0_1 + 23 | 0] | HEAPU8[$0_1 + 24 | 0] << 8 | (HEAPU8[$0_1 + 25 | 0] << 16 | HEAPU8[$0_1 + 26 | 0] << 24);
  HEAP8[$3_1 + 47 | 0] = $4_1;
  HEAP8[$3_1 + 48 | 0] = $4_1 >>> 8;
  HEAP8[$3_1 + 49 | 0] = $4_1 >>> 16;
  HEAP8[$3_1 + 50 | 0] = $4_1 >>> 24;
  $5($5_1, $1_1, 9, 0, $1_1);
  global$0 = $0_1 + 32 | 0;
  global$0 = $2_1 - -64 | 0;
 }
 
 function $62($0_1, $1_1) {
  var $2_1 = 0;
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
    HEAPF64[$0_1 + 16 >> 3] = $1_1;
    HEAP32[$0_1 + 8 >> 2] = 0;
    HEAP32[$0_1 >> 2] = 2;
    HEAP32[$0_1 + 4 >> 2] = 0;
    $2_1 = HEAP32[$0_1 + 112 >> 2];
    $7($0_1 + 24 | 0, 88);
    HEAP32[$0_1 + 116 >> 2] = 0;
    HEAP32[$0_1 + 112 >> 2] = $2_1 + 1;
    return;
   }
   HEAP32[$0_1 + 4 >> 2] = HEAP32[$0_1 + 8 >> 2];
  }
 }
 
 function $63($0_1, $1_1, $2_1, $3_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  $3_1 = $3_1 | 0;
  var $4_1 = 0.0, $5_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  if (!HEAP32[$2_1 + 4 >> 2] & HEAP32[$2_1 >> 2] == 1) {
   (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $137(HEAPF64[$0_1 + 16 >> 3], HEAPF64[$2_1 + 8 >> 3] + HEAPF64[$1_1 >> 3])), HEAPF64[wasm2js_i32$0 + 16 >> 3] = wasm2js_f64$0
  }
  if (!HEAP32[$2_1 + 20 >> 2] & HEAP32[$2_1 + 16 >> 2] == 1) {
   HEAPF64[$0_1 + 48 >> 3] = HEAPF64[$2_1 + 56 >> 3];
   $4_1 = HEAPF64[$2_1 + 24 >> 3];
   (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $137(HEAPF64[$0_1 + 40 >> 3], $4_1)), HEAPF64[wasm2js_i32$0 + 40 >> 3] = wasm2js_f64$0;
   $5_1 = HEAPF64[$1_1 >> 3];
   HEAPF64[$0_1 + 32 >> 3] = HEAPF64[$2_1 + 32 >> 3] + $5_1;
   HEAPF64[$0_1 + 24 >> 3] = $4_1 - +HEAPU32[$1_1 + 52 >> 2];
   $91($0_1, $5_1);
  }
 }
 
 function $64($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0.0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $47($2_1 + 8 | 0, $0_1, $1_1);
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
 
 function $65($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0;
  $4_1 = global$0 - 32 | 0;
  global$0 = $4_1;
  HEAP32[$4_1 + 28 >> 2] = $2_1;
  HEAP32[$4_1 + 24 >> 2] = $1_1;
  while (1) {
   if ($3_1) {
    $45($4_1 + 16 | 0, $4_1 + 24 | 0, 124);
    $3_1 = $3_1 - 1 | 0;
    continue;
   }
   break;
  };
  $45($4_1 + 8 | 0, $4_1 + 24 | 0, 124);
  $1_1 = HEAP32[$4_1 + 12 >> 2];
  HEAP32[$0_1 >> 2] = HEAP32[$4_1 + 8 >> 2];
  HEAP32[$0_1 + 4 >> 2] = $1_1;
  global$0 = $4_1 + 32 | 0;
 }
 
 function $66($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  HEAP32[$4_1 + 12 >> 2] = $3_1;
  HEAP32[$4_1 + 8 >> 2] = $2_1;
  $3_1 = -8;
  block : {
   while (1) {
    $2_1 = 0;
    if (!$3_1) {
     break block
    }
    $45($4_1, $4_1 + 8 | 0, 10);
    $3_1 = $3_1 + 1 | 0;
    if (!$67($0_1, $1_1, HEAP32[$4_1 >> 2], HEAP32[$4_1 + 4 >> 2])) {
     continue
    }
    break;
   };
   $2_1 = HEAPU8[$3_1 + 37924 | 0];
  }
  global$0 = $4_1 + 16 | 0;
  return $2_1;
 }
 
 function $67($0_1, $1_1, $2_1, $3_1) {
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
    $45($4_1 + 16 | 0, $4_1 + 24 | 0, 124);
    $21($4_1 + 8 | 0, $0_1, $1_1, HEAP32[$4_1 + 16 >> 2], HEAP32[$4_1 + 20 >> 2]);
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
 
 function $68($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0.0, $5_1 = 0, $6_1 = 0;
  $4_1 = $156($0_1, 6);
  if (!($4_1 < Infinity)) {
   return $150($1_1, $2_1, 0)
  }
  $1_1 = $4_1 >= -9223372036854775808.0;
  block : {
   if (Math_abs($4_1) < 9223372036854775808.0) {
    $0_1 = ~~$4_1 >>> 0;
    if (Math_abs($4_1) >= 1.0) {
     $2_1 = ~~($4_1 > 0.0 ? Math_min(Math_floor($4_1 * 2.3283064365386963e-10), 4294967295.0) : Math_ceil(($4_1 - +(~~$4_1 >>> 0 >>> 0)) * 2.3283064365386963e-10)) >>> 0
    } else {
     $2_1 = 0
    }
    break block;
   }
   $0_1 = 0;
   $2_1 = -2147483648;
  }
  $6_1 = $1_1 ? $0_1 : 0;
  $0_1 = $4_1 > 9223372036854774784.0;
  $5_1 = $4_1 == $4_1;
  return $150($5_1 ? ($0_1 ? -1 : $6_1) : 0, $5_1 ? ($0_1 ? 2147483647 : $1_1 ? $2_1 : -2147483648) : 0, $3_1);
 }
 
 function $69($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $2_1 = global$0 - 32 | 0;
  global$0 = $2_1;
  $3_1 = HEAP32[$0_1 >> 2];
  $4_1 = HEAP32[$3_1 + 4 >> 2];
  $3_1 = HEAP32[$3_1 + 8 >> 2];
  $24($2_1 + 8 | 0, $4_1, $3_1, $1_1, HEAPU8[HEAP32[$0_1 + 4 >> 2]]);
  $24($2_1 + 20 | 0, $4_1, $3_1, $1_1, 9);
  global$0 = $2_1 + 32 | 0;
  return (HEAP32[$2_1 + 20 >> 2] | HEAP32[$2_1 + 8 >> 2]) != 0;
 }
 
 function $70($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0.0, $4_1 = 0.0, $5_1 = 0.0, $6_1 = 0.0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $28($2_1, $0_1, $1_1, 0, 0);
  $3_1 = HEAPF64[$2_1 + 8 >> 3];
  $4_1 = HEAPF64[$2_1 >> 3];
  $0_1 = HEAP32[$1_1 + 60 >> 2];
  $5_1 = $156($0_1, 25);
  $6_1 = $156($0_1, 26);
  global$0 = $2_1 + 16 | 0;
  return ($3_1 + 1.0 <= $6_1 + $4_1 * $5_1 ? 4 : 5) | 0;
 }
 
 function $71($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  var $3_1 = 0.0, $4_1 = 0;
  $3_1 = $137(HEAPF64[$1_1 + 8 >> 3], .5);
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
 
 function $72($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0;
  $3_1 = global$0 - 32 | 0;
  global$0 = $3_1;
  $47($3_1, $1_1, $2_1);
  $1_1 = HEAP32[$3_1 + 4 >> 2];
  HEAP32[$3_1 + 8 >> 2] = HEAP32[$3_1 >> 2];
  HEAP32[$3_1 + 12 >> 2] = $1_1;
  $18($3_1 + 16 | 0, $3_1 + 8 | 0);
  if (!(HEAP32[$3_1 + 12 >> 2] | !HEAP32[$3_1 + 16 >> 2])) {
   HEAPF64[$0_1 + 8 >> 3] = HEAPF64[$3_1 + 24 >> 3];
   $4_1 = 1;
  }
  HEAP32[$0_1 >> 2] = $4_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
  global$0 = $3_1 + 32 | 0;
 }
 
 function $73($0_1, $1_1) {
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
  HEAPF64[4945] = $3_1;
  return $2_1;
 }
 
 function $74($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  var $3_1 = 0.0, $4_1 = 0;
  $3_1 = HEAPF64[$2_1 >> 3];
  $62($1_1, $3_1);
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
    if (!($156(HEAP32[$2_1 + 60 >> 2], 23) <= +($1_1 >>> 0))) {
     break block2
    }
   }
   HEAPF64[$0_1 + 8 >> 3] = $3_1;
   HEAP8[$0_1 + 1 | 0] = 8;
   $4_1 = 2;
  }
  HEAP8[$0_1 | 0] = $4_1;
 }
 
 function $75($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0.0;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $27($3_1 + 4 | 0, $0_1, $1_1, $2_1);
  $4_1 = Infinity;
  $0_1 = $2_1 & 255;
  if ($0_1 >>> 0 <= 35) {
   $4_1 = HEAPF64[($0_1 << 3) + 36288 >> 3]
  }
  global$0 = $3_1 + 16 | 0;
  $0_1 = HEAP32[$3_1 + 4 >> 2];
  if ($0_1) {
   $4_1 = HEAPF64[$0_1 >> 3]
  }
  return $4_1;
 }
 
 function $76($0_1, $1_1) {
  var $2_1 = 0;
  $0_1 = HEAPU8[$0_1 | 0];
  $2_1 = $0_1 >>> 0 <= 8 ? 1 : $0_1 - 9 | 0;
  $1_1 = HEAPU8[$1_1 | 0];
  if (($2_1 & 255) == (($1_1 >>> 0 <= 8 ? 1 : $1_1 - 9 | 0) & 255)) {
   $0_1 = ($0_1 | 0) == ($1_1 | 0) | ($2_1 | 0) != 1
  } else {
   $0_1 = 0
  }
  return $0_1;
 }
 
 function $77($0_1, $1_1) {
  var $2_1 = 0;
  block : {
   if (HEAPU32[$0_1 + 4 >> 2] > $1_1 >>> 0) {
    $2_1 = HEAP32[$0_1 + 8 >> 2];
    $0_1 = HEAP32[HEAP32[$0_1 >> 2] + ($1_1 << 2) >> 2];
    if (HEAPU32[$2_1 + 8 >> 2] <= $0_1 >>> 0) {
     break block
    }
    $1_1 = HEAP32[$2_1 + 4 >> 2] + Math_imul($0_1, 216) | 0;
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
 
 function $78($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0;
  $1_1 = global$0 - 32 | 0;
  global$0 = $1_1;
  HEAP32[$1_1 + 8 >> 2] = $0_1;
  $0_1 = $1_1 + 31 | 0;
  HEAP32[$1_1 + 24 >> 2] = $0_1;
  HEAP32[$1_1 + 20 >> 2] = $0_1;
  HEAP32[$1_1 + 16 >> 2] = $0_1;
  HEAP32[$1_1 + 12 >> 2] = $1_1 + 8;
  global$0 = $1_1 + 32 | 0;
  return HEAP32[(HEAPU8[HEAP32[HEAP32[$1_1 + 12 >> 2] >> 2] + 35496 | 0] << 2) + 38804 >> 2];
 }
 
 function $79($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0;
  $1_1 = global$0 - 32 | 0;
  global$0 = $1_1;
  HEAP32[$1_1 + 8 >> 2] = $0_1;
  $0_1 = $1_1 + 31 | 0;
  HEAP32[$1_1 + 24 >> 2] = $0_1;
  HEAP32[$1_1 + 20 >> 2] = $0_1;
  HEAP32[$1_1 + 16 >> 2] = $0_1;
  HEAP32[$1_1 + 12 >> 2] = $1_1 + 8;
  global$0 = $1_1 + 32 | 0;
  $0_1 = HEAP32[HEAP32[$1_1 + 12 >> 2] >> 2];
  if (($0_1 | 0) == 403 | ($0_1 | 0) == 429) {
   $0_1 = 2
  } else {
   $0_1 = $0_1 >>> 0 > 399
  }
  return $0_1 | 0;
 }
 
 function $80($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0, $2_1 = 0.0, $3_1 = 0;
  $1_1 = global$0 - 32 | 0;
  global$0 = $1_1;
  HEAP32[$1_1 + 8 >> 2] = $0_1;
  $0_1 = $1_1 + 31 | 0;
  HEAP32[$1_1 + 24 >> 2] = $0_1;
  HEAP32[$1_1 + 20 >> 2] = $0_1;
  HEAP32[$1_1 + 16 >> 2] = $0_1;
  HEAP32[$1_1 + 12 >> 2] = $1_1 + 8;
  $2_1 = Infinity;
  block : {
   $0_1 = $121(HEAP32[HEAP32[$1_1 + 12 >> 2] >> 2]);
   if (!HEAP32[$0_1 + 208 >> 2]) {
    break block
   }
   $0_1 = HEAP32[HEAP32[$0_1 + 204 >> 2] + 8 >> 2];
   $3_1 = HEAP32[$0_1 + 8 >> 2];
   if ($3_1 >>> 0 < 2147483647) {
    HEAP32[$0_1 + 8 >> 2] = $3_1 + 1;
    $2_1 = +FUNCTION_TABLE[HEAP32[HEAP32[$0_1 + 68 >> 2] + 44 >> 2]](HEAP32[$0_1 + 64 >> 2], HEAP32[$0_1 + 80 >> 2] + 8 | 0);
    HEAP32[$0_1 + 8 >> 2] = HEAP32[$0_1 + 8 >> 2] - 1;
    break block;
   }
   wasm2js_trap();
  }
  global$0 = $1_1 + 32 | 0;
  return +$2_1;
 }
 
 function $81($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0;
  $2_1 = global$0 - 32 | 0;
  global$0 = $2_1;
  HEAP32[$2_1 + 8 >> 2] = $0_1;
  $0_1 = $2_1 + 31 | 0;
  HEAP32[$2_1 + 24 >> 2] = $0_1;
  HEAP32[$2_1 + 20 >> 2] = $0_1;
  HEAP32[$2_1 + 16 >> 2] = $0_1;
  HEAP32[$2_1 + 12 >> 2] = $2_1 + 8;
  $4_1 = HEAP32[HEAP32[$2_1 + 12 >> 2] >> 2];
  $9_1 = $4_1 >>> 0 >= 128 ? -128 : 0;
  $0_1 = HEAP32[9894];
  while (1) {
   if (HEAP32[9892] == ($0_1 | 0)) {
    $5_1 = global$0 - 16 | 0;
    global$0 = $5_1;
    $6_1 = HEAP32[9893];
    $7_1 = $5_1 + 4 | 0;
    $1_1 = HEAP32[9892];
    $3_1 = $1_1 << 1;
    $8_1 = $3_1 >>> 0 <= 8 ? 8 : $3_1;
    $3_1 = $8_1;
    block : {
     if (($3_1 | 0) < 0) {
      $1_1 = 1;
      $3_1 = 0;
      $6_1 = 4;
      break block;
     }
     block3 : {
      block2 : {
       block1 : {
        if ($1_1) {
         $1_1 = $107($6_1, $1_1, 1, $3_1);
         break block1;
        }
        if (!$3_1) {
         $1_1 = 1;
         break block2;
        }
        $1_1 = $152($3_1, 1);
       }
       if ($1_1) {
        break block2
       }
       HEAP32[$7_1 + 4 >> 2] = 1;
       $1_1 = 1;
       break block3;
      }
      HEAP32[$7_1 + 4 >> 2] = $1_1;
      $1_1 = 0;
     }
     $6_1 = 8;
    }
    HEAP32[$7_1 + $6_1 >> 2] = $3_1;
    HEAP32[$7_1 >> 2] = $1_1;
    $1_1 = HEAP32[$5_1 + 8 >> 2];
    HEAP32[9892] = $8_1;
    HEAP32[9893] = $1_1;
    global$0 = $5_1 + 16 | 0;
   }
   HEAP8[HEAP32[9893] + $0_1 | 0] = $4_1 | $9_1;
   $0_1 = $0_1 + 1 | 0;
   HEAP32[9894] = $0_1;
   $4_1 = $4_1 >>> 7 | 0;
   if ($4_1) {
    continue
   }
   break;
  };
  global$0 = $2_1 + 32 | 0;
  return $0_1 >>> 0 < 8192 | 0;
 }
 
 function $82($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  $49($4_1 + 8 | 0, $2_1, $3_1, HEAP32[$1_1 >> 2], HEAP32[$1_1 + 4 >> 2]);
  if (HEAP32[$4_1 + 8 >> 2] == 1) {
   HEAPF64[$0_1 + 8 >> 3] = HEAPU32[$4_1 + 12 >> 2];
   $1_1 = 1;
  } else {
   $1_1 = 0
  }
  HEAP32[$0_1 >> 2] = $1_1;
  HEAP32[$0_1 + 4 >> 2] = 0;
  global$0 = $4_1 + 16 | 0;
 }
 
 function $83($0_1, $1_1) {
  var $2_1 = 0;
  $2_1 = ($1_1 | 0) < 3;
  $0_1 = $0_1 - $2_1 | 0;
  return (((((($0_1 | 0) / 4 | 0) + Math_imul($0_1, 365) | 0) + (($0_1 | 0) / -100 | 0) | 0) + (($0_1 | 0) / 400 | 0) | 0) + ((Math_imul(($2_1 ? 9 : -3) + $1_1 | 0, 153) + 2 | 0) / 5 | 0) | 0) - 719468 | 0;
 }
 
 function $84($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0, $2_1 = 0;
  $1_1 = global$0 - 32 | 0;
  global$0 = $1_1;
  HEAP32[$1_1 + 8 >> 2] = $0_1;
  $0_1 = $1_1 + 31 | 0;
  HEAP32[$1_1 + 24 >> 2] = $0_1;
  HEAP32[$1_1 + 20 >> 2] = $0_1;
  HEAP32[$1_1 + 16 >> 2] = $0_1;
  HEAP32[$1_1 + 12 >> 2] = $1_1 + 8;
  $0_1 = HEAP32[HEAP32[$1_1 + 12 >> 2] >> 2];
  $2_1 = $120($0_1);
  $128($2_1);
  HEAP32[$2_1 >> 2] = -2147483648;
  $108(39592, $0_1);
  global$0 = $1_1 + 32 | 0;
 }
 
 function $85($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0;
  $9_1 = global$0 - 32 | 0;
  global$0 = $9_1;
  HEAP32[$9_1 + 8 >> 2] = $0_1;
  $0_1 = $9_1 + 31 | 0;
  HEAP32[$9_1 + 24 >> 2] = $0_1;
  HEAP32[$9_1 + 20 >> 2] = $0_1;
  HEAP32[$9_1 + 16 >> 2] = $0_1;
  HEAP32[$9_1 + 12 >> 2] = $9_1 + 8;
  $17_1 = global$0 + -64 | 0;
  global$0 = $17_1;
  $18_1 = HEAP32[HEAP32[$9_1 + 12 >> 2] >> 2];
  $12_1 = HEAP32[$121($18_1) + 160 >> 2] + 8 | 0;
  $7_1 = global$0 - 16 | 0;
  global$0 = $7_1;
  $8_1 = global$0 - 32 | 0;
  global$0 = $8_1;
  $25($8_1 + 8 | 0);
  $10_1 = HEAPF64[$8_1 + 24 >> 3];
  $0_1 = HEAP32[9784];
  $3_1 = HEAP32[9785];
  $1_1 = HEAP32[$8_1 + 8 >> 2] & HEAPF64[$8_1 + 16 >> 3] == 0.0;
  block1 : {
   if (!(HEAPU8[39128] | !$1_1 ? ($0_1 | 0) != 2 | ($3_1 | 0) != 0 : 0)) {
    HEAPF64[$7_1 + 8 >> 3] = $10_1;
    HEAP32[$7_1 >> 2] = $1_1;
    HEAP32[$7_1 + 4 >> 2] = 0;
    break block1;
   }
   $10_1 = HEAPF64[4893];
   if (!$3_1 & ($0_1 | 0) == 1) {
    $10_1 = $137($10_1 - HEAPF64[4894], 0.0)
   }
   HEAP32[$7_1 >> 2] = 1;
   HEAP32[$7_1 + 4 >> 2] = 0;
   HEAPF64[$7_1 + 8 >> 3] = $10_1;
  }
  global$0 = $8_1 + 32 | 0;
  $8_1 = HEAP32[$7_1 >> 2];
  $4_1 = HEAP32[$7_1 + 4 >> 2];
  block5 : {
   block7 : {
    block8 : {
     block10 : {
      block2 : {
       block11 : {
        block3 : {
         block6 : {
          block4 : {
           $3_1 = HEAP32[9804];
           $0_1 = $3_1 - 520 | 0;
           if ($0_1 >>> 0 <= 9) {
            $1_1 = 1 << $0_1;
            if ($1_1 & 522) {
             break block2
            }
            if ($1_1 & 20) {
             break block3
            }
            if (!$0_1) {
             break block4
            }
           }
           $0_1 = 6;
           switch ($3_1 - 500 | 0) {
           case 3:
            break block2;
           case 4:
            break block3;
           case 0:
           case 2:
            break block4;
           case 1:
            break block5;
           default:
            break block6;
           };
          }
          $0_1 = 4;
          break block7;
         }
         block9 : {
          switch ($3_1 - 425 | 0) {
          case 0:
           break block2;
          case 1:
          case 2:
          case 3:
           break block5;
          case 4:
           break block8;
          default:
           break block9;
          };
         }
         if (($3_1 | 0) == 403) {
          break block10
         }
         if (($3_1 | 0) == 413) {
          break block11
         }
         if (($3_1 | 0) != 408) {
          break block5
         }
        }
        $2_1 = 1;
        $0_1 = 1;
        break block5;
       }
       if ($4_1 | $8_1) {
        break block8
       }
       break block5;
      }
      $0_1 = 3;
      break block7;
     }
     if (!($4_1 | $8_1)) {
      break block5
     }
    }
    $0_1 = 2;
   }
   $2_1 = 1;
  }
  $1_1 = HEAP32[9795];
  $13_1 = HEAP32[9794];
  block12 : {
   block20 : {
    block15 : {
     $14_1 = HEAPU8[39221];
     $5_1 = $14_1 - 9 | 0;
     if (($5_1 & 255) >>> 0 >= 4) {
      block14 : {
       block13 : {
        if ($3_1 >>> 0 >= 400) {
         if ($2_1) {
          break block12
         }
         if (($14_1 | 0) != 8) {
          break block13
         }
        }
        if (HEAP8[39212] & 1) {
         break block14
        }
        $0_1 = 9;
        break block12;
       }
       $0_1 = 6;
       break block12;
      }
      $0_1 = $14_1 - 6 | 0;
      if (($0_1 & 255) >>> 0 < 3) {
       break block15
      }
      if ($13_1) {
       $0_1 = 6;
       block19 : {
        block17 : {
         switch ($1_1 - 4 | 0) {
         default:
          if (($1_1 | 0) == 14) {
           break block19
          }
          if (($1_1 | 0) != 1) {
           break block12
          }
          $0_1 = 8;
          break block12;
         case 0:
          $0_1 = 1;
          break block12;
         case 1:
         case 2:
         case 3:
          break block12;
         case 4:
          break block17;
         };
        }
        $0_1 = $4_1 | $8_1 ? 2 : 6;
        break block12;
       }
       $0_1 = 3;
       break block12;
      }
      $0_1 = $14_1 - 1 | 0;
      if (($0_1 & 255) >>> 0 < 5) {
       break block20
      }
      $0_1 = $3_1 >>> 0 > 299 ? 6 : 5;
      break block12;
     }
     $0_1 = 117507842 >>> ($5_1 << 3 & 248) | 0;
     break block12;
    }
    $0_1 = 198403 >>> ($0_1 << 3 & 248) | 0;
    break block12;
   }
   $2_1 = $0_1 << 3 & 248;
   $0_1 = $2_1 & 31;
   if (($2_1 & 63) >>> 0 >= 32) {
    $0_1 = 6 >>> $0_1 | 0
   } else {
    $0_1 = ((1 << $0_1) - 1 & 6) << 32 - $0_1 | 17301511 >>> $0_1
   }
  }
  $2_1 = 0;
  $5_1 = $14_1 >>> 0 < 10;
  $11_1 = $5_1 & ($3_1 | 0) != 0;
  $4_1 = $17_1 + 8 | 0;
  $6_1 = ($3_1 | 0) != 409 | $14_1 >>> 0 > 9 ? $2_1 : (HEAPU8[39212] & 16) >>> 4 | 0;
  $2_1 = $0_1 & 255;
  $15_1 = $2_1 >>> 0 < 6;
  $16_1 = $53($12_1, 14, +($3_1 >>> 0)) & 255;
  $11_1 = ($16_1 | 0) == 2 ? 2 : $11_1 ? $16_1 : 2;
  $6_1 = $6_1 | (($11_1 | 0) == 2 ? $15_1 : $11_1);
  $11_1 = HEAPU8[39173];
  $5_1 = ($11_1 | 0) == 2 ? 2 : $5_1 ? (($2_1 | 0) == 9 ? 2 : $11_1) : 2;
  $16_1 = ($5_1 | 0) == 2 ? $6_1 : $5_1;
  $2_1 = $16_1 & 1;
  $11_1 = $13_1 & ($1_1 | 0) == 4;
  $10_1 = $156($12_1, 11);
  $13_1 = HEAP32[9803];
  $6_1 = 1;
  block21 : {
   if ($13_1 & 8 | $10_1 == 1.0) {
    break block21
   }
   $6_1 = 0;
   if ($11_1 | $10_1 == 0.0) {
    break block21
   }
   $1_1 = HEAPU8[39184];
   $6_1 = 1;
   if (($1_1 | 0) == 2) {
    break block21
   }
   $6_1 = $1_1;
   $1_1 = $53($12_1, 13, HEAPF64[4899]) & 255;
   $6_1 = ($1_1 | 0) == 2 ? $6_1 : $1_1;
  }
  $1_1 = $6_1;
  $12_1 = $2_1 ? 3 : $0_1;
  $2_1 = 0;
  block22 : {
   if ($13_1 & 2) {
    break block22
   }
   $2_1 = 1;
   block23 : {
    block24 : {
     switch ($3_1 - 425 | 0) {
     case 0:
     case 4:
      break block22;
     case 1:
     case 2:
     case 3:
      break block23;
     default:
      break block24;
     };
    }
    if (($3_1 | 0) == 408) {
     break block22
    }
    if ($3_1) {
     break block23
    }
    $2_1 = 0;
    if (HEAPU8[39220] != 1) {
     break block22
    }
    $2_1 = ($13_1 & 4) >>> 2 | 0;
    break block22;
   }
   $2_1 = ($5_1 | 0) == 1;
  }
  $12_1 = $15_1 ? $0_1 : $12_1;
  block26 : {
   block25 : {
    if (!($13_1 & 64)) {
     $5_1 = 1;
     $2_1 = ($2_1 | $1_1) ^ 1;
     $1_1 = 0;
     if (($0_1 & 255) >>> 0 < 6) {
      break block25
     }
     break block26;
    }
    $5_1 = 1;
    $2_1 = ($2_1 | $1_1) ^ 1;
    $15_1 = $12_1 & 255;
    $1_1 = !$15_1;
    if (!$15_1 | ($0_1 & 255) >>> 0 > 5) {
     break block26
    }
   }
   $5_1 = ($14_1 | 0) == 6;
   $1_1 = 0;
  }
  $10_1 = HEAPF64[$7_1 + 8 >> 3];
  $25($4_1 + 16 | 0);
  HEAP8[$4_1 + 50 | 0] = ($14_1 | 0) == 12;
  HEAP8[$4_1 + 49 | 0] = $13_1 >>> 5 & 1;
  HEAP8[$4_1 + 48 | 0] = $1_1;
  HEAP8[$4_1 + 47 | 0] = $11_1;
  HEAP8[$4_1 + 46 | 0] = $5_1;
  HEAP8[$4_1 + 45 | 0] = $2_1 & 1;
  HEAP8[$4_1 + 44 | 0] = $16_1 & 1;
  HEAP8[$4_1 + 51 | 0] = $12_1;
  HEAP32[$4_1 + 40 >> 2] = $3_1;
  HEAPF64[$4_1 + 8 >> 3] = $10_1;
  HEAP32[$4_1 >> 2] = $8_1 & ($12_1 & 255) != 9;
  HEAP32[$4_1 + 4 >> 2] = 0;
  global$0 = $7_1 + 16 | 0;
  $1($121($18_1), $4_1, 56);
  global$0 = $17_1 - -64 | 0;
  global$0 = $9_1 + 32 | 0;
 }
 
 function $86($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0;
  $1_1 = global$0 - 32 | 0;
  global$0 = $1_1;
  HEAP32[$1_1 + 8 >> 2] = $0_1;
  $0_1 = $1_1 + 31 | 0;
  HEAP32[$1_1 + 24 >> 2] = $0_1;
  HEAP32[$1_1 + 20 >> 2] = $0_1;
  HEAP32[$1_1 + 16 >> 2] = $0_1;
  HEAP32[$1_1 + 12 >> 2] = $1_1 + 8;
  HEAP8[39236] = HEAPU8[HEAP32[HEAP32[$1_1 + 12 >> 2] >> 2] + 35499 | 0];
  HEAP32[9808] = 0;
  global$0 = $1_1 + 32 | 0;
 }
 
 function $87($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0;
  $1_1 = global$0 - 32 | 0;
  global$0 = $1_1;
  HEAP32[$1_1 + 8 >> 2] = $0_1;
  $0_1 = $1_1 + 31 | 0;
  HEAP32[$1_1 + 24 >> 2] = $0_1;
  HEAP32[$1_1 + 20 >> 2] = $0_1;
  HEAP32[$1_1 + 16 >> 2] = $0_1;
  HEAP32[$1_1 + 12 >> 2] = $1_1 + 8;
  $0_1 = $121(HEAP32[HEAP32[$1_1 + 12 >> 2] >> 2]);
  HEAP8[$0_1 + 164 | 0] = 0;
  $7($0_1 + 104 | 0, 56);
  global$0 = $1_1 + 32 | 0;
 }
 
 function $88($0_1) {
  $0_1 = $0_1 | 0;
  var $1_1 = 0;
  $1_1 = global$0 - 32 | 0;
  global$0 = $1_1;
  HEAP32[$1_1 + 8 >> 2] = $0_1;
  $0_1 = $1_1 + 31 | 0;
  HEAP32[$1_1 + 24 >> 2] = $0_1;
  HEAP32[$1_1 + 20 >> 2] = $0_1;
  HEAP32[$1_1 + 16 >> 2] = $0_1;
  HEAP32[$1_1 + 12 >> 2] = $1_1 + 8;
  $0_1 = HEAPU8[HEAP32[HEAP32[$1_1 + 12 >> 2] >> 2] + 35496 | 0] << 2;
  HEAP32[9823] = HEAP32[$0_1 + 38780 >> 2];
  HEAP32[9822] = HEAP32[$0_1 + 38792 >> 2];
  global$0 = $1_1 + 32 | 0;
 }
 
 function $89($0_1, $1_1, $2_1) {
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
 
 function $90($0_1) {
  var $1_1 = 0, $2_1 = 0;
  $125($0_1 + 8 | 0);
  $131($0_1 - -64 | 0);
  $1_1 = HEAP32[$0_1 + 52 >> 2];
  $2_1 = HEAP32[$1_1 >> 2];
  if ($2_1) {
   FUNCTION_TABLE[$2_1 | 0](HEAP32[$0_1 + 48 >> 2])
  }
  if (HEAP32[$1_1 + 4 >> 2]) {
   $41(HEAP32[$0_1 + 48 >> 2], HEAP32[$1_1 + 8 >> 2])
  }
  $93($0_1 + 68 | 0, 4, 4);
 }
 
 function $91($0_1, $1_1) {
  var $2_1 = 0.0;
  $2_1 = HEAPF64[$0_1 + 24 >> 3];
  if ($2_1 < $137(HEAPF64[$0_1 + 40 >> 3] * .2, 10.0)) {
   $1_1 = $1_1 + $138((HEAPF64[$0_1 + 32 >> 3] - $1_1) / $137($2_1 + 1.0, 1.0), HEAPF64[$0_1 + 48 >> 3])
  } else {
   $1_1 = 0.0
  }
  HEAPF64[$0_1 + 56 >> 3] = $1_1;
 }
 
 function $92($0_1) {
  $0_1 = +$0_1;
  var $1_1 = 0, $2_1 = 0;
  $1_1 = global$0 - 32 | 0;
  global$0 = $1_1;
  HEAPF64[$1_1 >> 3] = $0_1;
  $2_1 = $1_1 + 31 | 0;
  HEAP32[$1_1 + 24 >> 2] = $2_1;
  HEAP32[$1_1 + 20 >> 2] = $2_1;
  HEAP32[$1_1 + 16 >> 2] = $2_1;
  HEAP32[$1_1 + 12 >> 2] = $1_1;
  $0_1 = HEAPF64[HEAP32[$1_1 + 12 >> 2] >> 3];
  $93(39200, 1, 1);
  $93(39160, 8, 40);
  HEAP16[19610] = 2;
  HEAP32[9802] = 0;
  HEAP32[9803] = 0;
  HEAP32[9800] = 0;
  HEAP32[9801] = 1;
  HEAP32[9798] = 0;
  HEAP32[9799] = 0;
  HEAP8[39184] = 2;
  HEAP16[19586] = 512;
  HEAP32[9790] = 0;
  HEAP32[9791] = 8;
  HEAPF64[4894] = $0_1;
  HEAP32[9784] = 2;
  HEAP32[9785] = 0;
  HEAP32[9804] = 0;
  HEAP32[9794] = 0;
  HEAP32[9792] = 0;
  global$0 = $1_1 + 32 | 0;
 }
 
 function $93($0_1, $1_1, $2_1) {
  var $3_1 = 0;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $96($3_1 + 4 | 0, $0_1, $1_1, $2_1);
  $0_1 = HEAP32[$3_1 + 8 >> 2];
  if (!(!$0_1 | !HEAP32[$3_1 + 12 >> 2])) {
   $41(HEAP32[$3_1 + 4 >> 2], $0_1)
  }
  global$0 = $3_1 + 16 | 0;
 }
 
 function $94($0_1, $1_1) {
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
 
 function $95($0_1) {
  var $1_1 = 0;
  $1_1 = global$0 - 16 | 0;
  global$0 = $1_1;
  $37($1_1 + 8 | 0, $0_1, HEAP32[$0_1 >> 2], 1, 8, 16);
  global$0 = $1_1 + 16 | 0;
 }
 
 function $96($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0, $5_1 = 0, $6_1 = 0;
  $4_1 = 4;
  block : {
   if (!$3_1) {
    break block
   }
   $5_1 = HEAP32[$1_1 >> 2];
   if (!$5_1) {
    break block
   }
   HEAP32[$0_1 + 4 >> 2] = $2_1;
   HEAP32[$0_1 >> 2] = HEAP32[$1_1 + 4 >> 2];
   $6_1 = Math_imul($3_1, $5_1);
   $4_1 = 8;
  }
  HEAP32[$0_1 + $4_1 >> 2] = $6_1;
 }
 
 function $97($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0.0, $4_1 = 0.0;
  $2_1 = 0;
  block : {
   if (HEAP32[$0_1 >> 2] != 1 | HEAP32[$0_1 + 4 >> 2]) {
    break block
   }
   $2_1 = 1;
   if (HEAP32[$1_1 >> 2] != 1 | HEAP32[$1_1 + 4 >> 2]) {
    break block
   }
   $3_1 = HEAPF64[$0_1 + 8 >> 3];
   $4_1 = HEAPF64[$1_1 + 8 >> 3];
   $2_1 = 0;
   if ($3_1 <= $4_1) {
    break block
   }
   $2_1 = $3_1 >= $4_1;
  }
  return $2_1;
 }
 
 function $98($0_1, $1_1, $2_1, $3_1) {
  if (!(!$2_1 & ($1_1 | 0) == 2 | (HEAP32[9784] != 2 | HEAP32[9785] != 0) & HEAPU8[39128] >= ($0_1 & 255) >>> 0)) {
   HEAPF64[4893] = $3_1;
   HEAP32[9784] = $1_1;
   HEAP32[9785] = $2_1;
   HEAP8[39128] = $0_1;
  }
 }
 
 function $99($0_1, $1_1) {
  var $2_1 = 0;
  if (($0_1 | 0) != ($1_1 | 0)) {
   $1_1 = $1_1 - $0_1 | 0;
   while (1) {
    $2_1 = (HEAPU8[$0_1 | 0] | 32) + $2_1 | 0;
    $0_1 = $0_1 + 1 | 0;
    $1_1 = $1_1 - 1 | 0;
    if ($1_1) {
     continue
    }
    break;
   };
  }
  return $2_1;
 }
 
 function $100($0_1, $1_1, $2_1, $3_1) {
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
  $0_1 = $118($0_1, $1_1);
  return $0_1;
 }
 
 function $101($0_1, $1_1) {
  var $2_1 = 0.0, $3_1 = 0.0;
  $2_1 = HEAPF64[$1_1 >> 3];
  if ($2_1 >= HEAPF64[$0_1 >> 3]) {
   $3_1 = HEAPF64[$0_1 + 8 >> 3];
   if (!HEAPU8[$0_1 + 16 | 0]) {
    return $2_1 <= $3_1
   }
   $0_1 = $2_1 < $3_1;
  } else {
   $0_1 = 0
  }
  return $0_1;
 }
 
 function $102($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  if (HEAP32[$0_1 >> 2] == 2) {
   $2_1 = HEAP32[$0_1 + 4 >> 2] + 1 | 0;
   HEAP32[$0_1 + 4 >> 2] = $2_1 ? $2_1 : -1;
   (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = HEAPF64[$1_1 >> 3] + $156(HEAP32[$1_1 + 60 >> 2], 24)), HEAPF64[wasm2js_i32$0 + 16 >> 3] = wasm2js_f64$0;
  }
  return HEAP32[$0_1 + 112 >> 2];
 }
 
 function $103($0_1, $1_1) {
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
 
 function $104($0_1, $1_1, $2_1) {
  var $3_1 = 0;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $24($3_1 + 4 | 0, HEAP32[$0_1 + 4 >> 2], HEAP32[$0_1 + 8 >> 2], $1_1, $2_1);
  global$0 = $3_1 + 16 | 0;
  return HEAP32[$3_1 + 4 >> 2] != 0;
 }
 
 function $105($0_1, $1_1, $2_1, $3_1) {
  block : {
   if (($2_1 | 0) == 1114112) {
    break block
   }
   if (!(FUNCTION_TABLE[HEAP32[$1_1 + 16 >> 2]]($0_1, $2_1) | 0)) {
    break block
   }
   return 1;
  }
  if (!$3_1) {
   return 0
  }
  return FUNCTION_TABLE[HEAP32[$1_1 + 12 >> 2]]($0_1, $3_1, 0) | 0;
 }
 
 function $106($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  HEAP32[$0_1 + 8 >> 2] = 0;
  HEAP32[$0_1 + 12 >> 2] = 2146435072;
  HEAP32[$0_1 >> 2] = $1_1;
  $1_1 = HEAP32[$0_1 + 112 >> 2];
  $7($0_1 + 24 | 0, 88);
  HEAP32[$0_1 + 116 >> 2] = 0;
  HEAP32[$0_1 + 120 >> 2] = 0;
  HEAP32[$0_1 + 112 >> 2] = $1_1 + 1;
 }
 
 function $107($0_1, $1_1, $2_1, $3_1) {
  var $4_1 = 0;
  $4_1 = $33($2_1, $3_1);
  if ($4_1) {
   $1($4_1, $0_1, $1_1 >>> 0 > $3_1 >>> 0 ? $3_1 : $1_1);
   $41($0_1, $2_1);
  }
  return $4_1;
 }
 
 function $108($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0;
  $2_1 = HEAP32[$0_1 + 8 >> 2];
  if (($2_1 | 0) == HEAP32[$0_1 >> 2]) {
   $3_1 = global$0 - 16 | 0;
   global$0 = $3_1;
   $37($3_1 + 8 | 0, $0_1, HEAP32[$0_1 >> 2], 1, 4, 4);
   global$0 = $3_1 + 16 | 0;
  }
  HEAP32[HEAP32[$0_1 + 4 >> 2] + ($2_1 << 2) >> 2] = $1_1;
  HEAP32[$0_1 + 8 >> 2] = $2_1 + 1;
 }
 
 function $109($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $3_1 = $0_1;
  $0_1 = ($70($0_1, $1_1) & 255) == 4;
  $28($2_1, $3_1, $1_1, 0, $0_1);
  global$0 = $2_1 + 16 | 0;
  return $0_1 | 0;
 }
 
 function $110($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $4_1 = HEAP32[$0_1 >> 2];
  $0_1 = HEAP32[$0_1 + 4 >> 2] ^ -1;
  HEAP32[$3_1 + 8 >> 2] = $4_1 ^ -1;
  HEAP32[$3_1 + 12 >> 2] = $0_1;
  $1_1 = $114($3_1 + 8 | 0, $1_1, $2_1);
  global$0 = $3_1 + 16 | 0;
  return $1_1;
 }
 
 function $111($0_1, $1_1) {
  var $2_1 = 0;
  $2_1 = 5;
  block : {
   if (($1_1 | 0) == 5) {
    if ($67($0_1, 5, 37925, 15)) {
     break block
    }
   }
   $2_1 = $66($0_1, $1_1, 37940, 502) & 255;
  }
  return $2_1;
 }
 
 function $112($0_1, $1_1, $2_1) {
  if ($2_1) {
   $1_1 = $152($2_1, $1_1)
  }
  HEAP32[$0_1 + 4 >> 2] = $2_1;
  HEAP32[$0_1 >> 2] = $1_1;
 }
 
 function $113($0_1) {
  block : {
   if (HEAPU32[9897] > $0_1 >>> 0) {
    $0_1 = HEAP32[9896] + Math_imul($0_1, 28) | 0;
    if (HEAP32[$0_1 >> 2] != -2147483648) {
     break block
    }
   }
   wasm2js_trap();
  }
  return $0_1;
 }
 
 function $114($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0;
  $3_1 = HEAP32[$0_1 >> 2];
  $4_1 = HEAP32[$0_1 + 4 >> 2] - (($3_1 >>> 0 < 2159379435) + 1640531526 | 0) | 0;
  $3_1 = $3_1 + 2135587861 | 0;
  HEAP32[$0_1 >> 2] = $3_1;
  HEAP32[$0_1 + 4 >> 2] = $4_1;
  $3_1 = $118($3_1, $4_1);
  $0_1 = i64toi32_i32$HIGH_BITS;
  $4_1 = $0_1 >>> 11 | 0;
  return $1_1 + ($2_1 - $1_1) * ((+((($0_1 & 2047) << 21 | $3_1 >>> 11) >>> 0) + +($4_1 >>> 0) * 4294967296.0) * 1.1102230246251565e-16);
 }
 
 function $115($0_1, $1_1, $2_1) {
  var wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
  if (($0_1 | 0) == 1) {
   $0_1 = $121($1_1);
   (wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $138(HEAPF64[$0_1 + 184 >> 3], $2_1)), HEAPF64[wasm2js_i32$0 + 184 >> 3] = wasm2js_f64$0;
   $108(39272, $1_1);
  }
 }
 
 function $116($0_1, $1_1) {
  var $2_1 = 0;
  $2_1 = HEAP32[$0_1 + 4 >> 2];
  if (($2_1 | 0) == HEAP32[$1_1 + 4 >> 2]) {
   $0_1 = $89(HEAP32[$0_1 >> 2], HEAP32[$1_1 >> 2], $2_1)
  } else {
   $0_1 = 1
  }
  return !$0_1;
 }
 
 function $117($0_1, $1_1) {
  if (!HEAP32[$1_1 >> 2]) {
   HEAP32[$1_1 >> 2] = -1;
   HEAP32[$0_1 + 4 >> 2] = $1_1;
   HEAP32[$0_1 >> 2] = $1_1 + 8;
   return;
  }
  wasm2js_trap();
 }
 
 function $118($0_1, $1_1) {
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
 
 function $119($0_1, $1_1) {
  var $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $2_1 = $52($0_1, $1_1);
  $3_1 = HEAPU8[$0_1 + 80 | 0];
  $4_1 = $0_1;
  $0_1 = $2_1 & 255;
  HEAP8[$4_1 + 80 | 0] = $0_1;
  return ($0_1 | 0) == ($3_1 | 0) ? 9 : $0_1;
 }
 
 function $120($0_1) {
  return HEAP32[9896] + Math_imul($0_1, 28) | 0;
 }
 
 function $121($0_1) {
  return HEAP32[9813] + Math_imul($0_1, 216) | 0;
 }
 
 function $122($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0, $3_1 = 0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $3_1 = HEAP32[$0_1 + 4 >> 2];
  HEAP32[$2_1 + 8 >> 2] = HEAP32[$0_1 >> 2];
  HEAP32[$2_1 + 12 >> 2] = $3_1;
  $130($2_1 + 8 | 0, $1_1);
  global$0 = $2_1 + 16 | 0;
 }
 
 function $123($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  var $2_1 = 0;
  $2_1 = global$0 - 16 | 0;
  global$0 = $2_1;
  $28($2_1, $0_1, $1_1, !HEAPU8[$1_1 + 40 | 0], 0);
  global$0 = $2_1 + 16 | 0;
  return 0;
 }
 
 function $124($0_1, $1_1) {
  return HEAP32[$0_1 + 4 >> 2] + ($1_1 << 4) | 0;
 }
 
 function $125($0_1) {
  var $1_1 = 0;
  while (1) {
   if (($1_1 | 0) != 8) {
    $144($0_1 + $1_1 | 0);
    $1_1 = $1_1 + 4 | 0;
    continue;
   }
   break;
  };
 }
 
 function $126($0_1) {
  var $1_1 = 0;
  block : {
   $0_1 = HEAP32[$0_1 >> 2];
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
 
 function $127($0_1, $1_1) {
  var $2_1 = 0;
  $2_1 = $0_1;
  $0_1 = $1_1 >= 0.0;
  $98($2_1, $0_1 ? ($1_1 < 1.0e20 ? 0 : 2) : 2, 0, $1_1 * 1.0e3);
 }
 
 function $128($0_1) {
  if (HEAP32[$0_1 >> 2] != -2147483648) {
   $131($0_1 + 12 | 0);
   $144($0_1 + 16 | 0);
   $154($0_1);
  }
 }
 
 function $129($0_1) {
  var $1_1 = 0, $2_1 = 0;
  $1_1 = $133(4, 24);
  HEAP32[$1_1 >> 2] = 1;
  HEAP32[$1_1 + 4 >> 2] = 1;
  $2_1 = HEAP32[$0_1 + 4 >> 2];
  HEAP32[$1_1 + 8 >> 2] = HEAP32[$0_1 >> 2];
  HEAP32[$1_1 + 12 >> 2] = $2_1;
  $2_1 = HEAP32[$0_1 + 12 >> 2];
  HEAP32[$1_1 + 16 >> 2] = HEAP32[$0_1 + 8 >> 2];
  HEAP32[$1_1 + 20 >> 2] = $2_1;
  return $1_1;
 }
 
 function $130($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  FUNCTION_TABLE[HEAP32[HEAP32[$1_1 + 52 >> 2] + 40 >> 2]](HEAP32[$1_1 + 48 >> 2], HEAPU8[HEAP32[$0_1 >> 2]]);
  $119($1_1, HEAPF64[HEAP32[$0_1 + 4 >> 2] >> 3]);
 }
 
 function $131($0_1) {
  var $1_1 = 0, $2_1 = 0;
  $2_1 = HEAP32[$0_1 >> 2];
  $1_1 = HEAP32[$2_1 >> 2] - 1 | 0;
  HEAP32[$2_1 >> 2] = $1_1;
  if (!$1_1) {
   $1_1 = global$0 - 16 | 0;
   global$0 = $1_1;
   HEAP32[$1_1 + 12 >> 2] = $0_1 + 4;
   $0_1 = HEAP32[$0_1 >> 2];
   HEAP32[$1_1 + 8 >> 2] = $0_1;
   $154($0_1 + 8 | 0);
   $0_1 = HEAP32[$1_1 + 8 >> 2];
   block : {
    if (($0_1 | 0) == -1) {
     break block
    }
    $2_1 = HEAP32[$0_1 + 4 >> 2] - 1 | 0;
    HEAP32[$0_1 + 4 >> 2] = $2_1;
    if ($2_1) {
     break block
    }
    $41($0_1, 4);
   }
   global$0 = $1_1 + 16 | 0;
  }
 }
 
 function $132($0_1) {
  var $1_1 = 0, $2_1 = 0;
  $2_1 = HEAP32[$0_1 >> 2];
  $1_1 = HEAP32[$2_1 >> 2] - 1 | 0;
  HEAP32[$2_1 >> 2] = $1_1;
  if (!$1_1) {
   $1_1 = global$0 - 16 | 0;
   global$0 = $1_1;
   HEAP32[$1_1 + 12 >> 2] = $0_1 + 4;
   $0_1 = HEAP32[$0_1 >> 2];
   HEAP32[$1_1 + 8 >> 2] = $0_1;
   $90($0_1 + 16 | 0);
   $0_1 = HEAP32[$1_1 + 8 >> 2];
   block : {
    if (($0_1 | 0) == -1) {
     break block
    }
    $2_1 = HEAP32[$0_1 + 4 >> 2] - 1 | 0;
    HEAP32[$0_1 + 4 >> 2] = $2_1;
    if ($2_1) {
     break block
    }
    $41($0_1, 8);
   }
   global$0 = $1_1 + 16 | 0;
  }
 }
 
 function $133($0_1, $1_1) {
  return $152($1_1, $0_1);
 }
 
 function $134($0_1) {
  var $1_1 = 0.0;
  $1_1 = $156(HEAP32[$0_1 + 60 >> 2], 32);
  return $1_1 == 0.0 ? HEAPF64[$0_1 + 16 >> 3] : 1.0;
 }
 
 function $135($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return (HEAPF64[$0_1 + 16 >> 3] > HEAPF64[$1_1 >> 3] ? 7 : HEAP32[$1_1 + 56 >> 2] ? 6 : 0) | 0;
 }
 
 function $136($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  if (HEAPU8[$1_1 + 40 | 0] == 1) {
   HEAPF64[$0_1 + 16 >> 3] = HEAPF64[$1_1 >> 3]
  }
  return 0;
 }
 
 function $137($0_1, $1_1) {
  return $0_1 != $0_1 ? $1_1 : $0_1 < $1_1 ? $1_1 : $0_1;
 }
 
 function $138($0_1, $1_1) {
  return $1_1 != $1_1 ? $0_1 : $0_1 < $1_1 ? $0_1 : $1_1;
 }
 
 function $139($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $62($0_1, HEAPF64[$1_1 >> 3]);
  return 131841 >>> (HEAP32[$0_1 >> 2] << 3) | 0;
 }
 
 function $140($0_1) {
  var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0;
  $7_1 = HEAPU8[39236];
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  $8_1 = HEAP32[9807];
  $6_1 = global$0 - 16 | 0;
  global$0 = $6_1;
  $2_1 = $4_1 + 4 | 0;
  $5_1 = HEAP32[9808];
  $1_1 = $5_1 >>> 28 | 0;
  $3_1 = $5_1 << 4;
  block2 : {
   block3 : {
    block1 : {
     if (!($3_1 >>> 0 > 2147483640 | $1_1)) {
      if ($3_1) {
       break block1
      }
      HEAP32[$2_1 + 8 >> 2] = 8;
      HEAP32[$2_1 + 4 >> 2] = 0;
      $1_1 = 0;
      break block2;
     }
     HEAP32[$2_1 + 4 >> 2] = 0;
     break block3;
    }
    $112($6_1 + 8 | 0, 8, $3_1);
    $1_1 = HEAP32[$6_1 + 8 >> 2];
    if ($1_1) {
     HEAP32[$2_1 + 8 >> 2] = $1_1;
     HEAP32[$2_1 + 4 >> 2] = $5_1;
     $1_1 = 0;
     break block2;
    }
    HEAP32[$2_1 + 8 >> 2] = $3_1;
    HEAP32[$2_1 + 4 >> 2] = 8;
   }
   $1_1 = 1;
  }
  HEAP32[$2_1 >> 2] = $1_1;
  global$0 = $6_1 + 16 | 0;
  $1_1 = HEAP32[$4_1 + 8 >> 2];
  block4 : {
   if (HEAP32[$4_1 + 4 >> 2] != 1) {
    $3_1 = HEAP32[$4_1 + 12 >> 2];
    HEAP32[$0_1 + 8 >> 2] = 0;
    HEAP32[$0_1 + 4 >> 2] = $3_1;
    HEAP32[$0_1 >> 2] = $1_1;
    if ($5_1) {
     $1($3_1, $8_1, $5_1 << 4);
     HEAP32[$0_1 + 8 >> 2] = $5_1;
    }
    global$0 = $4_1 + 16 | 0;
    break block4;
   }
   wasm2js_trap();
  }
  HEAP8[$0_1 + 12 | 0] = $7_1;
 }
 
 function $141($0_1) {
  $0_1 = HEAP32[$0_1 + 60 >> 2];
  return $156($0_1, 28) / $156($0_1, 27);
 }
 
 function $142($0_1, $1_1) {
  return HEAPF64[$0_1 + 96 >> 3] + $156(HEAP32[$0_1 + 160 >> 2] + 8 | 0, $1_1);
 }
 
 function $143($0_1) {
  $0_1 = $0_1 | 0;
  return +(HEAP32[$0_1 >> 2] == 1 ? HEAPF64[$0_1 + 8 >> 3] : 0.0);
 }
 
 function $144($0_1) {
  if (HEAP32[$0_1 >> 2]) {
   $132($0_1)
  }
 }
 
 function $145($0_1, $1_1, $2_1) {
  return $67(HEAP32[$0_1 >> 2], HEAP32[$0_1 + 4 >> 2], $1_1, $2_1);
 }
 
 function $146($0_1) {
  $0_1 = $0_1 | 0;
  return HEAP32[9901] - $0_1 >>> 0 < 64 | 0;
 }
 
 function $147($0_1, $1_1) {
  return $76($0_1, $1_1) ^ 1;
 }
 
 function $148($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $123($0_1, $1_1);
  return 0;
 }
 
 function $149($0_1) {
  $0_1 = $0_1 | 0;
  return +$137(HEAPF64[$0_1 + 8 >> 3], HEAPF64[$0_1 + 16 >> 3]);
 }
 
 function $150($0_1, $1_1, $2_1) {
  $0_1 = $118($0_1, $1_1);
  $1_1 = i64toi32_i32$HIGH_BITS;
  $0_1 = $0_1 + $2_1 | 0;
  $1_1 = $0_1 >>> 0 < $2_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
  return $118($0_1, $1_1);
 }
 
 function $151($0_1, $1_1) {
  return $104(HEAP32[$0_1 >> 2], $1_1, 9);
 }
 
 function $152($0_1, $1_1) {
  return $33($1_1, $0_1);
 }
 
 function $153($0_1) {
  $0_1 = $0_1 | 0;
  $154($0_1 + 92 | 0);
 }
 
 function $154($0_1) {
  $93($0_1, 8, 16);
 }
 
 function $155($0_1) {
  $0_1 = $0_1 | 0;
  $154($0_1 + 68 | 0);
 }
 
 function $156($0_1, $1_1) {
  return $75($0_1, 9, $1_1);
 }
 
 function $157($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return HEAPU8[$0_1 + 24 | 0] << 3;
 }
 
 function $158($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return HEAPU8[$1_1 + 40 | 0] == 1 | 0;
 }
 
 function $159($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return $4($1_1, 39100, 24) | 0;
 }
 
 function $160($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return $4($1_1, 39068, 32) | 0;
 }
 
 function $161($0_1, $1_1, $2_1) {
  var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0;
  $7_1 = global$0 - 32 | 0;
  $6_1 = $2_1;
  block7 : {
   block : {
    if ($0_1 - $1_1 >>> 0 < $2_1 >>> 0) {
     $5_1 = $1_1 + $2_1 | 0;
     $4_1 = $0_1 + $2_1 | 0;
     if ($2_1 >>> 0 < 16) {
      $0_1 = $4_1;
      break block;
     }
     $8_1 = $4_1 & 3;
     $11_1 = 0 - $8_1 | 0;
     $3_1 = $4_1 & -4;
     block1 : {
      if ($4_1 >>> 0 <= $3_1 >>> 0) {
       break block1
      }
      $0_1 = $4_1;
      $2_1 = $5_1;
      if ($8_1) {
       $9_1 = $8_1;
       while (1) {
        $0_1 = $0_1 - 1 | 0;
        $2_1 = $2_1 - 1 | 0;
        HEAP8[$0_1 | 0] = HEAPU8[$2_1 | 0];
        $9_1 = $9_1 - 1 | 0;
        if ($9_1) {
         continue
        }
        break;
       };
      }
      if ($8_1 - 1 >>> 0 < 3) {
       break block1
      }
      $2_1 = $2_1 - 4 | 0;
      while (1) {
       HEAP8[$0_1 - 1 | 0] = HEAPU8[$2_1 + 3 | 0];
       HEAP8[$0_1 - 2 | 0] = HEAPU8[$2_1 + 2 | 0];
       HEAP8[$0_1 - 3 | 0] = HEAPU8[$2_1 + 1 | 0];
       $0_1 = $0_1 - 4 | 0;
       HEAP8[$0_1 | 0] = HEAPU8[$2_1 | 0];
       $2_1 = $2_1 - 4 | 0;
       if ($0_1 >>> 0 > $3_1 >>> 0) {
        continue
       }
       break;
      };
     }
     $13_1 = $6_1 - $8_1 | 0;
     $2_1 = $13_1 & -4;
     $0_1 = $3_1 - $2_1 | 0;
     $14_1 = 0 - $2_1 | 0;
     $9_1 = $5_1 + $11_1 | 0;
     $2_1 = $9_1 & 3;
     block2 : {
      if (!$2_1) {
       if ($0_1 >>> 0 >= $3_1 >>> 0) {
        break block2
       }
       $1_1 = ($1_1 + $13_1 | 0) - 4 | 0;
       while (1) {
        $3_1 = $3_1 - 4 | 0;
        HEAP32[$3_1 >> 2] = HEAP32[$1_1 >> 2];
        $1_1 = $1_1 - 4 | 0;
        if ($0_1 >>> 0 < $3_1 >>> 0) {
         continue
        }
        break;
       };
       break block2;
      }
      HEAP8[$7_1 + 24 | 0] = 0;
      HEAP8[$7_1 + 22 | 0] = 0;
      $8_1 = $9_1 - $2_1 | 0;
      block3 : {
       if (($2_1 | 0) == 1) {
        $5_1 = $7_1 + 24 | 0
       } else {
        $10_1 = HEAPU8[$8_1 | 0];
        HEAP8[$7_1 + 24 | 0] = $10_1;
        $15_1 = HEAPU8[$8_1 + 1 | 0];
        $12_1 = 0;
        if (!($9_1 & 1)) {
         break block3
        }
        $10_1 = 2;
        $5_1 = $7_1 + 22 | 0;
       }
       HEAP8[$5_1 | 0] = HEAPU8[$8_1 + $10_1 | 0];
       $10_1 = HEAPU8[$7_1 + 24 | 0];
       $12_1 = HEAPU8[$7_1 + 22 | 0] << 16;
      }
      $5_1 = $2_1 << 3;
      $10_1 = $10_1 & 255 | ($15_1 << 8 | $12_1);
      $12_1 = $0_1 + 4 | 0;
      if ($12_1 >>> 0 < $3_1 >>> 0) {
       $1_1 = ($6_1 - $2_1 | 0) + $1_1 | 0;
       $6_1 = 0 - $5_1 & 24;
       while (1) {
        $3_1 = $10_1 << $6_1;
        $1_1 = $1_1 - 4 | 0;
        $8_1 = $11_1 + $1_1 | 0;
        $10_1 = HEAP32[$8_1 >> 2];
        HEAP32[($4_1 + $11_1 | 0) - 4 >> 2] = $3_1 | $10_1 >>> $5_1;
        $4_1 = $4_1 - 4 | 0;
        $3_1 = $11_1 + $4_1 | 0;
        if ($12_1 >>> 0 < $3_1 >>> 0) {
         continue
        }
        break;
       };
      }
      $1_1 = 0;
      HEAP32[$7_1 + 28 >> 2] = 0;
      $4_1 = ($2_1 + $8_1 | 0) - 4 | 0;
      $6_1 = $2_1 | $7_1 + 28;
      $2_1 = 4 - $2_1 | 0;
      if ($2_1 & 1) {
       HEAP8[$6_1 | 0] = HEAPU8[$4_1 | 0];
       $1_1 = 1;
      }
      if ($2_1 & 2) {
       HEAP16[$1_1 + $6_1 >> 1] = HEAPU16[$1_1 + $4_1 >> 1]
      }
      HEAP32[$3_1 - 4 >> 2] = $10_1 << (0 - $5_1 & 24) | HEAP32[$7_1 + 28 >> 2] >>> $5_1;
     }
     $6_1 = $13_1 & 3;
     $5_1 = $9_1 + $14_1 | 0;
     break block;
    }
    if ($6_1 >>> 0 >= 16) {
     $4_1 = 0 - $0_1 & 3;
     $2_1 = $4_1 + $0_1 | 0;
     block4 : {
      if ($2_1 >>> 0 <= $0_1 >>> 0) {
       break block4
      }
      $3_1 = $1_1;
      if ($4_1) {
       $5_1 = $4_1;
       while (1) {
        HEAP8[$0_1 | 0] = HEAPU8[$3_1 | 0];
        $3_1 = $3_1 + 1 | 0;
        $0_1 = $0_1 + 1 | 0;
        $5_1 = $5_1 - 1 | 0;
        if ($5_1) {
         continue
        }
        break;
       };
      }
      if ($4_1 - 1 >>> 0 < 7) {
       break block4
      }
      while (1) {
       HEAP8[$0_1 | 0] = HEAPU8[$3_1 | 0];
       HEAP8[$0_1 + 1 | 0] = HEAPU8[$3_1 + 1 | 0];
       HEAP8[$0_1 + 2 | 0] = HEAPU8[$3_1 + 2 | 0];
       HEAP8[$0_1 + 3 | 0] = HEAPU8[$3_1 + 3 | 0];
       HEAP8[$0_1 + 4 | 0] = HEAPU8[$3_1 + 4 | 0];
       HEAP8[$0_1 + 5 | 0] = HEAPU8[$3_1 + 5 | 0];
       HEAP8[$0_1 + 6 | 0] = HEAPU8[$3_1 + 6 | 0];
       HEAP8[$0_1 + 7 | 0] = HEAPU8[$3_1 + 7 | 0];
       $3_1 = $3_1 + 8 | 0;
       $0_1 = $0_1 + 8 | 0;
       if (($2_1 | 0) != ($0_1 | 0)) {
        continue
       }
       break;
      };
     }
     $13_1 = $6_1 - $4_1 | 0;
     $12_1 = $13_1 & -4;
     $0_1 = $12_1 + $2_1 | 0;
     $5_1 = $1_1 + $4_1 | 0;
     $4_1 = $5_1 & 3;
     block5 : {
      if (!$4_1) {
       if ($0_1 >>> 0 <= $2_1 >>> 0) {
        break block5
       }
       $1_1 = $5_1;
       while (1) {
        HEAP32[$2_1 >> 2] = HEAP32[$1_1 >> 2];
        $1_1 = $1_1 + 4 | 0;
        $2_1 = $2_1 + 4 | 0;
        if ($2_1 >>> 0 < $0_1 >>> 0) {
         continue
        }
        break;
       };
       break block5;
      }
      $6_1 = 0;
      HEAP32[$7_1 + 16 >> 2] = 0;
      $1_1 = $4_1 | $7_1 + 16;
      $3_1 = 4 - $4_1 | 0;
      if ($3_1 & 1) {
       HEAP8[$1_1 | 0] = HEAPU8[$5_1 | 0];
       $6_1 = 1;
      }
      if ($3_1 & 2) {
       HEAP16[$1_1 + $6_1 >> 1] = HEAPU16[$6_1 + $5_1 >> 1]
      }
      $9_1 = $5_1 - $4_1 | 0;
      $3_1 = $4_1 << 3;
      $11_1 = HEAP32[$7_1 + 16 >> 2];
      if ($2_1 + 4 >>> 0 < $0_1 >>> 0) {
       $6_1 = 0 - $3_1 & 24;
       while (1) {
        $1_1 = $2_1;
        $2_1 = $11_1 >>> $3_1 | 0;
        $9_1 = $9_1 + 4 | 0;
        $11_1 = HEAP32[$9_1 >> 2];
        HEAP32[$1_1 >> 2] = $2_1 | $11_1 << $6_1;
        $2_1 = $1_1 + 4 | 0;
        if ($1_1 + 8 >>> 0 < $0_1 >>> 0) {
         continue
        }
        break;
       };
      }
      $6_1 = 0;
      HEAP8[$7_1 + 12 | 0] = 0;
      HEAP8[$7_1 + 10 | 0] = 0;
      block6 : {
       if (($4_1 | 0) == 1) {
        $8_1 = $7_1 + 12 | 0;
        $1_1 = 0;
        $4_1 = 0;
        break block6;
       }
       $4_1 = HEAPU8[$9_1 + 5 | 0];
       $1_1 = HEAPU8[$9_1 + 4 | 0];
       HEAP8[$7_1 + 12 | 0] = $1_1;
       $10_1 = $4_1 << 8;
       $8_1 = $7_1 + 10 | 0;
       $4_1 = 2;
      }
      if ($5_1 & 1) {
       HEAP8[$8_1 | 0] = HEAPU8[$4_1 + ($9_1 + 4 | 0) | 0];
       $6_1 = HEAPU8[$7_1 + 10 | 0] << 16;
       $1_1 = HEAPU8[$7_1 + 12 | 0];
      }
      HEAP32[$2_1 >> 2] = ($1_1 & 255 | ($6_1 | $10_1)) << (0 - $3_1 & 24) | $11_1 >>> $3_1;
     }
     $6_1 = $13_1 & 3;
     $1_1 = $5_1 + $12_1 | 0;
    }
    $2_1 = $0_1 + $6_1 | 0;
    if ($2_1 >>> 0 <= $0_1 >>> 0) {
     break block7
    }
    $3_1 = $6_1 & 7;
    if ($3_1) {
     while (1) {
      HEAP8[$0_1 | 0] = HEAPU8[$1_1 | 0];
      $1_1 = $1_1 + 1 | 0;
      $0_1 = $0_1 + 1 | 0;
      $3_1 = $3_1 - 1 | 0;
      if ($3_1) {
       continue
      }
      break;
     }
    }
    if ($6_1 - 1 >>> 0 < 7) {
     break block7
    }
    while (1) {
     HEAP8[$0_1 | 0] = HEAPU8[$1_1 | 0];
     HEAP8[$0_1 + 1 | 0] = HEAPU8[$1_1 + 1 | 0];
     HEAP8[$0_1 + 2 | 0] = HEAPU8[$1_1 + 2 | 0];
     HEAP8[$0_1 + 3 | 0] = HEAPU8[$1_1 + 3 | 0];
     HEAP8[$0_1 + 4 | 0] = HEAPU8[$1_1 + 4 | 0];
     HEAP8[$0_1 + 5 | 0] = HEAPU8[$1_1 + 5 | 0];
     HEAP8[$0_1 + 6 | 0] = HEAPU8[$1_1 + 6 | 0];
     HEAP8[$0_1 + 7 | 0] = HEAPU8[$1_1 + 7 | 0];
     $1_1 = $1_1 + 8 | 0;
     $0_1 = $0_1 + 8 | 0;
     if (($2_1 | 0) != ($0_1 | 0)) {
      continue
     }
     break;
    };
    break block7;
   }
   $2_1 = $0_1 - $6_1 | 0;
   if ($2_1 >>> 0 >= $0_1 >>> 0) {
    break block7
   }
   $1_1 = $6_1 & 3;
   if ($1_1) {
    while (1) {
     $0_1 = $0_1 - 1 | 0;
     $5_1 = $5_1 - 1 | 0;
     HEAP8[$0_1 | 0] = HEAPU8[$5_1 | 0];
     $1_1 = $1_1 - 1 | 0;
     if ($1_1) {
      continue
     }
     break;
    }
   }
   if ($6_1 - 1 >>> 0 < 3) {
    break block7
   }
   $1_1 = $5_1 - 4 | 0;
   while (1) {
    HEAP8[$0_1 - 1 | 0] = HEAPU8[$1_1 + 3 | 0];
    HEAP8[$0_1 - 2 | 0] = HEAPU8[$1_1 + 2 | 0];
    HEAP8[$0_1 - 3 | 0] = HEAPU8[$1_1 + 1 | 0];
    $0_1 = $0_1 - 4 | 0;
    HEAP8[$0_1 | 0] = HEAPU8[$1_1 | 0];
    $1_1 = $1_1 - 4 | 0;
    if ($0_1 >>> 0 > $2_1 >>> 0) {
     continue
    }
    break;
   };
  }
 }
 
 function $162($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $51($0_1, $1_1);
 }
 
 function $163($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return $70($0_1, $1_1) | 0;
 }
 
 function $164($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return $109($0_1, $1_1) | 0;
 }
 
 function $165($0_1, $1_1, $2_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  $2_1 = $2_1 | 0;
  HEAP8[$0_1 | 0] = 0;
 }
 
 function $166($0_1) {
  $0_1 = +$0_1;
  return $0_1 >= 0.0 | 0;
 }
 
 function $167() {
  var $0_1 = 0;
  $0_1 = HEAP32[9823];
  if ($0_1) {
   HEAP32[9823] = $0_1 - 1;
   $0_1 = HEAP32[9822];
   HEAP32[9822] = $0_1 + 1;
   $0_1 = HEAPU8[$0_1 | 0];
  } else {
   $0_1 = 0
  }
  return $0_1 | 0;
 }
 
 function $168($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return 1;
 }
 
 function $169($0_1) {
  $0_1 = $0_1 | 0;
  return 0.0;
 }
 
 function $170($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return 0;
 }
 
 function $171($0_1, $1_1) {
  $0_1 = $0_1 | 0;
  $1_1 = $1_1 | 0;
  return Infinity;
 }
 
 function $172() {
  var $0_1 = 0, $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0;
  $2_1 = global$0 - 32 | 0;
  global$0 = $2_1;
  $1_1 = $2_1 + 8 | 0;
  $0_1 = global$0 - 16 | 0;
  global$0 = $0_1;
  HEAP32[$0_1 + 12 >> 2] = 39224;
  $3_1 = $0_1 + 12 | 0;
  block : {
   if ($151($3_1, 27)) {
    break block
   }
   if (!$151($3_1, 29)) {
    if (!$151($3_1, 28)) {
     break block
    }
   }
   $4_1 = 36576;
  }
  HEAP32[$1_1 + 4 >> 2] = 31;
  HEAP32[$1_1 >> 2] = $4_1;
  global$0 = $0_1 + 16 | 0;
  $0_1 = HEAP32[$2_1 + 8 >> 2];
  block1 : {
   if ($0_1) {
    HEAP32[9823] = 31;
    HEAP32[9822] = $0_1;
    $1_1 = -1;
    break block1;
   }
   $94($2_1, 39592);
   block2 : {
    if (HEAP32[$2_1 >> 2] & 1) {
     $1_1 = HEAP32[$2_1 + 4 >> 2];
     break block2;
    }
    $1_1 = HEAP32[9897];
    if (($1_1 | 0) == HEAP32[9895]) {
     $0_1 = global$0 - 16 | 0;
     global$0 = $0_1;
     $37($0_1 + 8 | 0, 39580, HEAP32[9895], 1, 4, 28);
     global$0 = $0_1 + 16 | 0;
    }
    HEAP32[HEAP32[9896] + Math_imul($1_1, 28) >> 2] = -2147483648;
    HEAP32[9897] = $1_1 + 1;
   }
   $0_1 = $2_1 + 16 | 0;
   $140($0_1);
   $3_1 = $129($0_1);
   $0_1 = $120($1_1);
   $128($0_1);
   HEAP32[$0_1 + 16 >> 2] = 0;
   HEAP32[$0_1 + 20 >> 2] = 0;
   HEAP32[$0_1 + 12 >> 2] = $3_1;
   HEAP32[$0_1 + 8 >> 2] = 0;
   HEAP32[$0_1 >> 2] = 0;
   HEAP32[$0_1 + 4 >> 2] = 8;
   HEAP8[$0_1 + 24 | 0] = 0;
  }
  global$0 = $2_1 + 32 | 0;
  return $1_1 | 0;
 }
 
 function $173() {
  var wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
  (wasm2js_i32$0 = 39552, wasm2js_i32$1 = $100(0, 0, HEAP32[9893], HEAP32[9894])), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
  HEAP32[9889] = i64toi32_i32$HIGH_BITS;
  HEAP32[9894] = 0;
 }
 
 function $174() {
  var $0_1 = 0, $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  $0_1 = HEAP32[9893];
  $2_1 = HEAPU8[39236];
  $1_1 = global$0 - 48 | 0;
  global$0 = $1_1;
  HEAP32[$1_1 + 12 >> 2] = HEAP32[9894];
  HEAP32[$1_1 + 8 >> 2] = $0_1;
  HEAP8[$1_1 + 19 | 0] = $2_1;
  HEAP32[$1_1 + 24 >> 2] = 546;
  HEAP32[$1_1 + 20 >> 2] = 35682;
  HEAP32[$1_1 + 36 >> 2] = $1_1 + 19;
  HEAP32[$1_1 + 32 >> 2] = $1_1 + 8;
  HEAP32[$1_1 + 28 >> 2] = $1_1 + 20;
  HEAP32[$1_1 + 44 >> 2] = 36286;
  HEAP32[$1_1 + 40 >> 2] = 36228;
  $3_1 = global$0 - 16 | 0;
  global$0 = $3_1;
  $6_1 = $1_1 + 40 | 0;
  $0_1 = HEAP32[$6_1 >> 2];
  $7_1 = HEAP32[$6_1 + 4 >> 2];
  $2_1 = $1_1 + 28 | 0;
  $8_1 = HEAP32[$2_1 + 8 >> 2];
  $9_1 = HEAP32[$2_1 + 4 >> 2];
  $10_1 = HEAP32[$2_1 >> 2];
  while (1) {
   block : {
    if (($0_1 | 0) == ($7_1 | 0)) {
     $5_1 = 58;
     break block;
    }
    $2_1 = $0_1 + 1 | 0;
    HEAP32[$6_1 >> 2] = $2_1;
    $5_1 = HEAPU8[$0_1 | 0];
    $45($3_1, $10_1, 124);
    $0_1 = HEAP32[$3_1 + 4 >> 2];
    HEAP32[$3_1 + 8 >> 2] = HEAP32[$3_1 >> 2];
    HEAP32[$3_1 + 12 >> 2] = $0_1;
    $0_1 = $2_1;
    if (!$116($3_1 + 8 | 0, $9_1) | !(HEAPU16[($5_1 << 1) + 35508 >> 1] >>> HEAPU8[$8_1 | 0] & 1)) {
     continue
    }
   }
   break;
  };
  global$0 = $3_1 + 16 | 0;
  global$0 = $1_1 + 48 | 0;
  $0_1 = global$0 - 16 | 0;
  global$0 = $0_1;
  $49($0_1 + 8 | 0, 34340, 205, HEAP32[9893], HEAP32[9894]);
  $2_1 = 58;
  block1 : {
   if (!(HEAP32[$0_1 + 8 >> 2] & 1)) {
    break block1
   }
   $1_1 = HEAP32[$0_1 + 12 >> 2];
   if ($1_1 >>> 0 > 18) {
    break block1
   }
   $2_1 = HEAPU8[$1_1 + 34545 | 0];
  }
  global$0 = $0_1 + 16 | 0;
  $0_1 = 1;
  block2 : {
   if (($2_1 | 0) == 58) {
    break block2
   }
   $0_1 = 1;
   if (!(HEAPU16[($2_1 << 1) + 35508 >> 1] >>> HEAPU8[39236] & 1)) {
    break block2
   }
   $0_1 = global$0 - 16 | 0;
   global$0 = $0_1;
   $65($0_1 + 8 | 0, 35682, 546, $2_1);
   $2_1 = HEAP32[$0_1 + 12 >> 2];
   $1_1 = $4_1 + 8 | 0;
   HEAP32[$1_1 >> 2] = HEAP32[$0_1 + 8 >> 2];
   HEAP32[$1_1 + 4 >> 2] = $2_1;
   global$0 = $0_1 + 16 | 0;
   $11_1 = HEAP32[$4_1 + 12 >> 2];
   $0_1 = HEAP32[$4_1 + 8 >> 2];
  }
  HEAP32[9823] = $11_1;
  HEAP32[9822] = $0_1;
  HEAP32[9894] = 0;
  global$0 = $4_1 + 16 | 0;
  return (($5_1 | 0) == 58 ? -1 : $5_1) | 0;
 }
 
 function $175() {
  var $0_1 = 0, $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0;
  $4_1 = global$0 - 16 | 0;
  global$0 = $4_1;
  $2_1 = HEAP32[9901];
  $0_1 = HEAP32[(($2_1 & 63) << 2) + 39296 >> 2];
  block2 : {
   block : {
    if (!$0_1 | HEAPU8[$0_1 + 20 | 0] != HEAPU8[39236]) {
     break block
    }
    $5_1 = HEAP32[$0_1 + 16 >> 2];
    if (($5_1 | 0) != HEAP32[9808]) {
     break block
    }
    $8_1 = HEAP32[$0_1 + 12 >> 2];
    $9_1 = HEAP32[9807];
    $0_1 = 0;
    while (1) {
     block1 : {
      $6_1 = $0_1;
      if (($0_1 | 0) == ($5_1 | 0)) {
       break block1
      }
      $1_1 = $7_1 + $8_1 | 0;
      $3_1 = $7_1 + $9_1 | 0;
      if (HEAPF64[$1_1 >> 3] != HEAPF64[$3_1 >> 3] | HEAPU8[$1_1 + 11 | 0] != HEAPU8[$3_1 + 11 | 0] | (HEAPU8[$1_1 + 8 | 0] != HEAPU8[$3_1 + 8 | 0] | HEAPU8[$3_1 + 10 | 0] != HEAPU8[$1_1 + 10 | 0])) {
       break block1
      }
      $7_1 = $7_1 + 16 | 0;
      $0_1 = $0_1 + 1 | 0;
      if (HEAPU8[$1_1 + 9 | 0] == HEAPU8[$3_1 + 9 | 0]) {
       continue
      }
     }
     break;
    };
    if ($6_1 >>> 0 >= $5_1 >>> 0) {
     break block2
    }
   }
   HEAP32[9901] = $2_1 + 1;
   $140($4_1);
   $6_1 = $129($4_1);
   $2_1 = HEAP32[9901];
   $1_1 = ($2_1 & 63) << 2;
   $0_1 = $1_1 + 39296 | 0;
   if (HEAP32[$1_1 + 39296 >> 2]) {
    $131($0_1);
    $2_1 = HEAP32[9901];
   }
   HEAP32[$0_1 >> 2] = $6_1;
  }
  global$0 = $4_1 + 16 | 0;
  return $2_1 | 0;
 }
 
 function $176() {
  var $0_1 = 0;
  $0_1 = global$0 - 16 | 0;
  global$0 = $0_1;
  $94($0_1 + 8 | 0, 39272);
  global$0 = $0_1 + 16 | 0;
  return (HEAP32[$0_1 + 8 >> 2] & 1 ? HEAP32[$0_1 + 12 >> 2] : -1) | 0;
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
 var FUNCTION_TABLE = [null, $162, $51, $122, $130, $170, $74, $102, $12, $168, $139, $143, $106, $171, $158, $71, $136, $43, $157, $169, $177, $155, $168, $19, $14, $63, $135, $149, $153, $165, $148, $6, $164, $163, $44, $123, $178, $109, $70, $179, $17, $159, $160];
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
  "admit": $54, 
  "begin": $30, 
  "bound": $78, 
  "change": $38, 
  "create": $172, 
  "decide": $16, 
  "destroy": $84, 
  "detail": $55, 
  "end": $60, 
  "examine": $92, 
  "fact": $56, 
  "force": $32, 
  "glance": $79, 
  "holds": $146, 
  "inspect": $31, 
  "isDelay": $166, 
  "join": $39, 
  "key": $173, 
  "observe": $85, 
  "open": $86, 
  "option": $174, 
  "patience": $80, 
  "progress": $87, 
  "pull": $167, 
  "push": $81, 
  "recentRetries": $40, 
  "retryRate": $57, 
  "scheduled": $22, 
  "seal": $175, 
  "set": $23, 
  "succeed": $61, 
  "wake": $176, 
  "withdraw": $58, 
  "words": $88, 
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
