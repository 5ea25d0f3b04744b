// When a download fails, Pyodide only logs it, and then either waits for ever or goes on without a package.
export async function failingWithItsDownloads(work) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      const watch = (promise, file) => {
        promise.then(
          (result) => result.ok === false && reject(new Error(`${file}: the host answered ${result.status}.`)),
          (error) => reject(new Error(`${file}: ${error.message}`)),
        );
        return promise;
      };
      globalThis.fetch = (file, ...more) => watch(fetch(file, ...more), file.url ?? file);
      WebAssembly.instantiateStreaming = (...given) => watch(instantiateStreaming(...given), "pyodide.asm.wasm");
      work().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
