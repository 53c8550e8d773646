// Runs frogviz under Pyodide. Each library is fetched when Python first asks for it.

const realFetch = fetch;
const downloads = new Map();
const installed = new Set();
let manifest, python, reported;

class Unavailable extends Error {}

async function read(url, progress) {
  const response = await realFetch(new URL(`../${url}`, location));
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const chunks = [];
  const reader = response.body.getReader();
  for (let chunk; !(chunk = await reader.read()).done;) {
    chunks.push(chunk.value);
    progress.got += chunk.value.length;
    report();
  }
  return new Blob(chunks).arrayBuffer();
}

function download({ url, size }) {
  if (!downloads.has(url)) {
    const progress = { size, got: 0 };
    progress.bytes = read(url, progress).catch((cause) => {
      downloads.delete(url);
      throw new Unavailable("download", { cause });
    });
    downloads.set(url, progress);
  }
  return downloads.get(url).bytes;
}

function report() {
  const sum = (part) => [...downloads.values()].reduce((total, each) => total + each[part], 0);
  const percent = Math.floor((100 * sum("got")) / sum("size"));
  if (percent !== reported) postMessage({ percent: (reported = percent) });
}

async function startPython() {
  const scripts = Promise.all([import("../pyodide/pyodide.js"), import("../pyodide/pyodide.asm.js")]);
  const [[{ loadPyodide }, compiled], wasm] = await Promise.all([
    scripts.catch((cause) => Promise.reject(new Unavailable("download", { cause }))),
    ...manifest.pyodide.map(download),
  ]);
  // Pyodide would wait for ever on a browser that cannot run it, or a download that fails.
  if (!WebAssembly.validate(wasm)) throw new Unavailable("old");
  self.fetch = async (address) => {
    const file = manifest.pyodide.find(({ url }) => String(address).endsWith(url.split("?")[0]));
    return new Response(await download(file), { headers: { "Content-Type": "application/wasm" } });
  };
  return loadPyodide({
    indexURL: new URL("../pyodide/", location).href,
    createPyodideModule: compiled.default,
    env: { PYTHONPATH: manifest.folder, PYTHONDONTWRITEBYTECODE: "1" },
  });
}

async function install(names) {
  const wanted = names.filter((name) => !installed.has(name));
  if (!wanted.length) return;
  postMessage({ phase: "loading" });
  python ??= startPython();
  await Promise.all(
    wanted.map(async (name) => {
      const [pyodide, zip] = await Promise.all([python, download(manifest.libraries[name])]);
      pyodide.unpackArchive(zip, "zip", { extractDir: manifest.folder });
      installed.add(name);
    }),
  );
  // As for the command, looking for garbage while modules load would only slow the start.
  (await python).runPython("import gc, importlib; gc.set_threshold(200_000); importlib.invalidate_caches()");
}

async function run(call, request, libraries) {
  await install([...manifest.atStart, ...libraries]);
  postMessage({ phase: "working" });
  const runCall = (await python).pyimport("frogviz.web.maker.calls.run_call");
  const proxy = runCall(call, request);
  const reply = proxy.toJs({ dict_converter: Object.fromEntries });
  proxy.destroy();
  runCall.destroy();
  if (!reply.missing) return reply;
  if (installed.has(reply.missing) || !manifest.libraries[reply.missing]) {
    throw new Error(`No module named ${reply.missing}`);
  }
  return run(call, request, [reply.missing]);
}

/** Fetch the other libraries ahead of time. One that fails is tried again when it is needed. */
async function fetchTheRest() {
  for (const library of Object.values(manifest.libraries)) await download(library).catch(() => {});
}

onmessage = async ({ data }) => {
  const isFirst = !manifest;
  manifest = data.manifest;
  try {
    postMessage({ reply: await run(data.call, data.request, data.libraries) });
    if (isFirst && !navigator.connection?.saveData) setTimeout(fetchTheRest, 5000);
  } catch (error) {
    console.error(error);
    postMessage({ failure: error instanceof Unavailable ? error.message : "crash" });
  }
};
