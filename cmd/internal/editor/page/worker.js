// This runs jumpgraph.wasm off the page's thread. The first message is the compiled module. Go then takes the others.

importScripts("wasm_exec.js");

/** @typedef {new () => {importObject: WebAssembly.Imports, run: (instance: WebAssembly.Instance) => Promise<void>}} GoRuntime */

/** @param {MessageEvent<WebAssembly.Module>} message */
self.onmessage = async ({ data: module }) => {
  const go = new (/** @type {GoRuntime} */ (Reflect.get(self, "Go")))();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  self.postMessage("ended");
};
