// Starts the core's WebAssembly build. TeaVM's own loader builds functions from text, which needs
// 'unsafe-eval'; the core only passes strings, so these few imports are all that it needs.

/** @typedef {(operation: string, json: string) => string} Call */

/** @type {(source: BufferSource, options: object) => Promise<WebAssembly.Module>} */
const compile = (source, options) => /** @type {any} */ (WebAssembly).compile(source, options);
const STRING_BUILTINS = { builtins: ["js-string"] };
const MAX_MEMORY_BYTES = 2 ** 31 - 1;

/** The smallest module that uses what the core does: GC types, string builtins and try_table. */
const PROBE =
  "\0asm\x01\0\0\0" +
  "\x01\x0b\x03\x5f\0\x60\x01\x6f\x01\x7f\x60\0\0" +
  "\x02\x19\x01\x0ewasm:js-string\x06length\0\x01" +
  "\x03\x02\x01\x02" +
  "\x0a\x08\x01\x06\0\x1f\x40\0\x0b\x0b";

/** Whether the browser and the page's policy let the core run. Downloads nothing. */
export async function wasmIsUsable() {
  try {
    const bytes = Uint8Array.from(PROBE, (character) => character.charCodeAt(0));
    // Firefox wants an object of imports even where builtins supply them all.
    await WebAssembly.instantiate(await compile(bytes, STRING_BUILTINS), {});
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {BufferSource} bytes
 * @returns {Promise<Call>}
 */
export async function startWasm(bytes) {
  const module = await compile(bytes, STRING_BUILTINS);
  const [section] = WebAssembly.Module.customSections(module, "teavm.memoryRequirements");
  const needs = JSON.parse(new TextDecoder().decode(section));
  const nothing = () => {};
  const same = (/** @type {unknown} */ value) => value;
  const { exports } = await WebAssembly.instantiate(module, {
    env: { memory: new WebAssembly.Memory({ initial: needs.min, maximum: 2 ** 15 }) },
    teavm: { takeStackTrace: () => null, decorateException: nothing },
    teavmDate: { currentTimeMillis: Date.now },
    teavmMath: /** @type {any} */ (Math),
    teavmMemory: {
      heapOffset: Math.ceil(needs.dataSize / 256) * 256,
      maxSize: MAX_MEMORY_BYTES,
      notifyHeapResized: nothing,
    },
    teavmJso: {
      stringBuiltinsSupported: () => true,
      isUndefined: (/** @type {unknown} */ value) => value === undefined,
      createClass: () => ({}),
      defineStaticMethod: nothing,
      defineFunction: same,
      // The only script in the core is the body "return str;", in TeaVM's string conversion.
      createFunction1: () => same,
      callFunction1: (/** @type {typeof same} */ body, /** @type {unknown} */ value) => body(value),
      // These serve only to read the message of an exception that a script threw.
      global: nothing,
      instanceOf: () => false,
      instanceOfOrNull: () => false,
      getProperty: () => null,
      callMethod0: () => null,
    },
  });
  return /** @type {WebAssembly.Global} */ (exports.call).value;
}
