// Starts PyScript, reports how the download goes, and then stores the site for offline play.
import { download, fetchWhole, inflate } from "../{{download.js}}";
import { keepOffline } from "../{{offline.js}}";
import "../{{taps.js}}";

const root = document.documentElement;
const about = JSON.parse(document.querySelector("meta[name=about]").content);
const stored = Boolean(navigator.serviceWorker?.controller);
const tell = (name, detail) => dispatchEvent(new CustomEvent(`algarabia:${name}`, { detail }));
const address = (path) => new URL(path, location).href;
const ordinaryFetch = window.fetch;
const ahead = new Map(); // Promises of responses, by address.
let arrived = 0; // Bytes.
let downloading;
// A script that was cut takes a reload, which waits so as to lose nothing that is on its way.
const tellOfCut = (script) => tell("cut", { script, after: downloading });

// PyScript and Pyodide would ask for their files one after another. They are asked for here, and
// each is handed over when they come to want it. The interpreter has the network to itself at
// first, so that it can start while the rest arrives.
function fetchAhead() {
  const isScript = (path) => /\.m?js$/.test(path);
  for (const href of Object.keys(about.first).filter(isScript)) {
    const onerror = () => tellOfCut(href);
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href, onerror }));
  }
  // From the device's own store, the interpreter is quicker streamed when it is wanted.
  const waits = (path) => stored && path.endsWith(".asm.wasm");
  const paths = Object.keys(about.first).filter((path) => !isScript(path) && !waits(path));
  const isInterpreter = (path) => path.startsWith(about.files.pyodide);
  const total = paths.reduce((sum, path) => sum + about.first[path], 0);
  const telling = setInterval(() => tell("progress", Math.min(0.99, arrived / total)), 200);
  const interpreter = Promise.all(paths.filter(isInterpreter).map((path) => getAhead(path)));
  const rest = paths.filter((path) => !isInterpreter(path)).map((path) => getAhead(path, interpreter));
  for (const path of wantedByThisPage()) {
    if (stored) ahead.set(address(path), ordinaryFetch(path).catch(() => Response.error()));
    else offer(path, interpreter.then(() => fetchWhole(path)));
  }
  downloading = Promise.all([interpreter, ...rest])
    .then(() => tell("progress", 1), () => tell("failed"))
    .finally(() => clearInterval(telling));
  handOver();
}

// Python would ask for these once it is running.
function wantedByThisPage() {
  const [page, game] = location.hash.replace(/^#\/?/, "").split(/[/?]/);
  const all = Object.keys(about.files).filter((name) => name.startsWith("part-"));
  const own = Object.hasOwn(about.needs, game) ? about.needs[game].map((part) => `part-${part}.zz`) : [];
  const parts = about.gamePages.includes(page) ? own : page ? all : [];
  return [...parts, `words-${root.lang}.mo`].map((name) => about.files[name]).filter(Boolean);
}

function offer(path, body) {
  const response = body.then((whole) => new Response(whole));
  response.catch(() => {}); // Whoever takes it is told.
  ahead.set(address(path), response);
}

// Settles when the file has arrived.
function getAhead(path, after) {
  if (stored) return takeFromStore(path);
  if (path.endsWith(".asm.wasm")) return streamInterpreter(path);
  const whole = Promise.resolve(after).then(() => download(path, (bytes) => (arrived += bytes)));
  if (path.endsWith(".zz")) offer(path.slice(0, -3), whole.then((blob) => inflate(blob.stream())));
  else offer(path, whole);
  return whole;
}

// What the device has stored is handed over as it is, with no copy made.
async function takeFromStore(path) {
  const response = ordinaryFetch(path);
  if (path.endsWith(".zz")) offer(path.slice(0, -3), response.then(({ body }) => inflate(body)));
  else ahead.set(address(path), response);
  if (!(await response).ok) throw new Error(`${path} could not be fetched`);
}

// The browser compiles the network's own response as it comes. If that is cut, it gets the bytes.
function streamInterpreter(path) {
  let begun;
  const streamed = new Promise((resolve) => (begun = resolve));
  const whole = download(path, (bytes) => (arrived += bytes), (response) => {
    tell("size", about.megabytes[response.headers.has("Content-Encoding") ? "packed" : "plain"]);
    begun(response.clone());
  });
  ahead.set(address(path), Promise.race([streamed, whole.then((blob) => new Response(blob))]));
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (response, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    return instantiateStreaming(response, imports)
      .catch(async () => WebAssembly.instantiate(await (await whole).arrayBuffer(), imports));
  };
  return whole;
}

function handOver() {
  window.fetch = (wanted, options) => {
    const url = address(wanted.url ?? wanted);
    const response = ahead.get(url);
    ahead.delete(url);
    if (!ahead.size) window.fetch = ordinaryFetch;
    return response ?? ordinaryFetch(wanted, options);
  };
}

// Some apps' browsers add scripts of their own to a page, and these throw.
function failIfOurs(place) {
  if (String(place).includes(address("files/"))) tell("failed");
}

async function startPython() {
  // Where storage is blocked PyScript fails to open a database of its own, which we don't use.
  addEventListener("unhandledrejection", (event) =>
    event.reason?.name === "SecurityError" ? event.preventDefault() : failIfOurs(event.reason?.stack));
  addEventListener("error", (event) => failIfOurs(event.filename));
  addEventListener("py:done", () => root.dataset.started ?? tell("failed"));
  // Where it can, Pyodide runs every task on a stack of its own, which is known to crash Chromium's
  // tabs now and then (pyodide/pyodide#5702). We never block on a promise, so we can do without.
  delete WebAssembly.Suspending;
  delete WebAssembly.promising;
  fetchAhead();
  const { hooks } = await import("../{{pyscript}}/core.js");
  // PyScript compiles its one default worker hook with Function(), even where no worker is
  // used. Dropping it lets the page run without 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
  // It also writes its Python source to the working folder, and ours is compiled already.
  hooks.main.onReady.add(({ interpreter }) => interpreter.runPython("import sys; sys.path.remove('')"));
}

// Once the game is up, so that storing the site does not compete with starting it.
addEventListener("algarabia:live", keepOffline);
startPython().catch(() => tellOfCut("{{pyscript}}/core.js"));
