// @ts-check
// Runs frogviz under Pyodide. The page downloads every file, and hands it over.

/**
 * @typedef {{ scripts: string[], data: Record<string, Blob>, folder: string, touchPoints: number }} Start
 * @typedef {{ call: string, request: string, libraries: Record<string, Blob> }} Question
 */

class TooOld extends Error {}

/** @type {Set<string>} */
const installed = new Set();
/** @type {Promise<any>} */
let python;
let librariesFolder = "";

/** @param {Start} start */
async function startPython({ scripts, data, folder, touchPoints }) {
  librariesFolder = folder;
  // This is how Pyodide knows an iPad, where it must avoid a crash. Only a page has it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  const [{ loadPyodide }, compiled] = await Promise.all(scripts.map((script) => import(script)));
  // Pyodide would wait for ever on a browser that cannot run it.
  if (!WebAssembly.validate(await data["pyodide.asm.wasm"].arrayBuffer())) throw new TooOld();
  const headers = { "Content-Type": "application/wasm" };
  // WebKit never finishes compiling a response that is made of a Blob.
  self.fetch = async (address) =>
    new Response(await data[String(address).replace(/.*\//, "")].arrayBuffer(), { headers });
  return loadPyodide({
    indexURL: `${location.origin}/`,
    createPyodideModule: compiled.default,
    env: { PYTHONPATH: folder, PYTHONDONTWRITEBYTECODE: "1" },
  });
}

/** @param {Question} question */
async function answer({ call, request, libraries }) {
  const wanted = Object.keys(libraries).filter((name) => !installed.has(name));
  if (wanted.length) postMessage({ phase: "loading" });
  const pyodide = await python;
  for (const name of wanted) {
    pyodide.unpackArchive(await libraries[name].arrayBuffer(), "zip", { extractDir: librariesFolder });
    installed.add(name);
    // As for the command, looking for garbage while modules load would only slow the start.
    pyodide.runPython("import gc, importlib; gc.set_threshold(200_000); importlib.invalidate_caches()");
  }
  postMessage({ phase: "working" });
  const runCall = pyodide.pyimport("frogviz.web.maker.calls.run_call");
  const proxy = runCall(call, request);
  const reply = proxy.toJs({ dict_converter: Object.fromEntries });
  proxy.destroy();
  runCall.destroy();
  return reply;
}

onmessage = async ({ data }) => {
  try {
    if (data.call) postMessage({ reply: await answer(data) });
    else await (python = startPython(data));
  } catch (error) {
    console.error(error);
    postMessage({ failure: error instanceof TooOld || error instanceof SyntaxError ? "old" : "crash" });
  }
};
