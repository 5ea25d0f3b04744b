// Keeping compiled modules in the browser. Pyodide ships source alone, and compiling it is half of a kernel's start.
//
// Once a kernel has shown its first world, a second Python compiles all that it has imported, so that no cell has to
// wait. Later kernels start from those ordinary .pyc files.

const CACHE = "ocean-widgets";
const LOOK_EVERY_MS = 1000;
const LIST_SOURCES = `
import json, sys
from pathlib import Path
paths = {str(vars(module).get("__file__")) for module in [*sys.modules.values()] if isinstance(module, type(sys))}
installed = [path for path in paths if path.startswith("/lib/") and path.endswith(".py")]
json.dumps({path: Path(path).read_text("latin-1") if Path(path).exists() else None for path in installed})`;

export class StoredBytecode {
  #key = new URL("bytecode", import.meta.url).href; // one entry for each site

  // `edition` names the Python and the packages that the bytecode must have come from.
  constructor(runtime, edition) {
    Object.assign(this, { runtime, edition });
  }

  async start(loadPyodide, options) {
    // Browsers refuse this storage to a page that is not on https, and in some private windows.
    const cache = await globalThis.caches?.open(CACHE).catch(() => null);
    const stored = await cache?.match(this.#key).then((found) => found?.formData()).catch(() => null);
    if (stored?.get("edition") !== this.edition) {
      const pyodide = await loadPyodide(options);
      if (cache) this.#storeLater(pyodide, cache);
      return pyodide;
    }
    const pyodide = await loadPyodide({ ...options, stdLibURL: URL.createObjectURL(stored.get("library")) });
    pyodide.unpackArchive(await stored.get("packages").arrayBuffer(), "zip", { extractDir: "/" });
    return pyodide;
  }

  #storeLater(pyodide, cache) {
    const modules = pyodide.pyimport("sys").modules;
    const timer = setInterval(() => {
      if (!modules.has("ocean_widgets.widgets.panel")) return;
      clearInterval(timer);
      const sources = pyodide.runPython(LIST_SOURCES, { globals: pyodide.toPy({}) });
      // Each open notebook has a kernel, and one of them is enough.
      navigator.locks.request(this.#key, { ifAvailable: true }, (lock) => lock && this.#store(sources, cache));
    }, LOOK_EVERY_MS);
  }

  async #store(sources, cache) {
    const compiler = new Worker(new URL("compiler.js", import.meta.url), { type: "module" });
    compiler.postMessage({ runtime: this.runtime, sources });
    const { data } = await new Promise((onmessage, onerror) => Object.assign(compiler, { onmessage, onerror }));
    const form = new FormData();
    for (const [name, value] of Object.entries({ ...data, edition: this.edition })) form.set(name, value);
    await cache.put(this.#key, new Response(form));
  }
}
