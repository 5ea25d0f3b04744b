// The worker in which stored_bytecode.js has compiler.py run.

onmessage = async ({ data: { runtime, sources } }) => {
  try {
    const pyodide = await (await import(runtime)).loadPyodide({ indexURL: new URL(".", runtime).href });
    pyodide.runPython(await (await fetch(new URL("compiler.py", import.meta.url), { cache: "no-cache" })).text());
    const [library, packages] = pyodide.globals.get("compile_modules")(sources).toJs();
    postMessage({ library: new Blob([library]), packages: new Blob([packages]) });
  } finally {
    close();
  }
};
