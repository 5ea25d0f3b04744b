// The kernel imports this file in place of Pyodide's own module. It starts Pyodide with the lessons' packages
// installed, so that a notebook needs no %pip cell.

import { failingWithItsDownloads } from "./downloads.js";
import { StoredBytecode } from "./stored_bytecode.js";

const beside = (address) => new URL(address, import.meta.url).href;

export async function loadPyodide(options) {
  try {
    return await failingWithItsDownloads(() => start(options));
  } catch (error) {
    new BroadcastChannel(import.meta.url).postMessage(String(error?.message ?? error)); // to failure_message.js
    throw error;
  }
}

async function start(options) {
  const settings = await (await fetch(beside("settings.json"), { cache: "no-cache" })).json();
  const runtime = beside(settings.pyodide);
  const { loadPyodide, version } = await import(runtime);
  const bytecode = new StoredBytecode(runtime, JSON.stringify([version, settings]));
  const pyodide = await bytecode.start(loadPyodide, {
    ...options,
    indexURL: new URL(".", runtime).href,
    packages: [...settings.packages, ...settings.wheels.map(beside)],
  });
  // Each look into the student's folder is a slow round trip to the page, so imports try that folder last.
  pyodide.runPython("import sys; sys.path.sort(key=lambda folder: folder == '')");
  return pyodide;
}
