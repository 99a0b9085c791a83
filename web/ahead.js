// PyScript, Pyodide and the app would ask for their files one after another. They are all asked
// for here, and each is handed over when it comes to be wanted.
import { about, address, tell } from "./about.js";
import { download, fetchWhole, inflate, joined } from "./download.js";

const ordinaryFetch = window.fetch;
const ahead = new Map(); // Promises of responses, by address.
const isScript = (path) => /\.m?js$/.test(path);
const isInterpreter = (path) => path.endsWith(".asm.wasm");
const files = Object.keys(about.first).filter((path) => !isScript(path));
let arrivals;

// A script that was cut takes a reload, which waits so as to lose nothing that is on its way.
export const tellOfCut = (script) => tell("cut", { script, after: arrivals });

export function fetchAhead() {
  for (const href of Object.keys(about.first).filter(isScript)) {
    const onerror = () => tellOfCut(href);
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href, onerror }));
  }
  const all = navigator.serviceWorker?.controller ? fromStore() : fromNetwork();
  arrivals = all.then(() => tell("progress", 1), () => tell("failed"));
  window.fetch = (wanted, options) => {
    const url = address(wanted.url ?? wanted);
    const response = ahead.get(url);
    ahead.delete(url);
    if (!ahead.size) window.fetch = ordinaryFetch;
    return response ?? ordinaryFetch(wanted, options);
  };
}

// What the device has stored is handed over as it is. The interpreter is quicker left to Pyodide.
function fromStore() {
  const take = async (path) => {
    const response = ordinaryFetch(path);
    if (path.endsWith(".zz")) offerBody(path.slice(0, -3), response.then(({ body }) => inflate(body)));
    else offer(path, response);
    if (!(await response).ok) throw new Error(`${path} could not be fetched`);
  };
  const all = Promise.all(files.filter((path) => !isInterpreter(path)).map(take));
  for (const path of wantedByThisPage()) offer(path, ordinaryFetch(path));
  return all;
}

// Pyodide has the network to itself at first, so that it can start while the rest arrives.
function fromNetwork() {
  const total = files.reduce((sum, path) => sum + about.first[path], 0);
  let arrived = 0;
  const count = (bytes) => (arrived += bytes);
  const get = (path, after) => {
    if (isInterpreter(path)) return streamInterpreter(path, count);
    const whole = Promise.resolve(after).then(() => download(path, count)).then(joined);
    if (path.endsWith(".zz")) offerBody(path.slice(0, -3), whole.then(inflate));
    else offerBody(path, whole);
    return whole;
  };
  const isPyodide = (path) => path.startsWith(about.files.pyodide);
  const pyodide = Promise.all(files.filter(isPyodide).map((path) => get(path)));
  const rest = files.filter((path) => !isPyodide(path)).map((path) => get(path, pyodide));
  for (const path of wantedByThisPage()) offerBody(path, pyodide.then(() => fetchWhole(path)));
  const telling = setInterval(() => tell("progress", Math.min(0.99, arrived / total)), 200);
  return Promise.all([pyodide, ...rest]).finally(() => clearInterval(telling));
}

// The browser compiles the network's own response as it comes, and Pyodide is given the result in
// place of its own. If the response is cut, the bytes are compiled once they are whole.
function streamInterpreter(path, count) {
  let begun;
  const streamed = new Promise((resolve) => (begun = resolve));
  const whole = download(path, count, (response) => {
    tell("size", about.megabytes[response.headers.has("Content-Encoding") ? "packed" : "plain"]);
    begun(response.clone());
  });
  const compiled = WebAssembly.compileStreaming(Promise.race([streamed, whole]))
    .catch(async () => WebAssembly.compile(joined(await whole)));
  compiled.catch(() => {}); // Pyodide is told.
  offer(path, Promise.resolve(new Response()));
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return whole;
}

// What shell/router.py's `load_for` will ask for, and the page's words.
function wantedByThisPage() {
  const [page, game] = location.hash.replace(/^#\/?/, "").split(/[/?]/);
  const all = Object.keys(about.files).filter((name) => name.startsWith("part-") && !name.endsWith("-data.zz"))
    .filter((name) => name !== "part-pages.zz" || !about.shellPages.includes(page));
  const own = Object.hasOwn(about.needs, game) ? about.needs[game].map((part) => `part-${part}.zz`) : [];
  const parts = about.gamePages.includes(page) ? own : page ? new Set([...all, ...own]) : [];
  return [...parts, `words-${document.documentElement.lang}.mo`].map((name) => about.files[name]).filter(Boolean);
}

function offer(path, response) {
  response.catch(() => {}); // Whoever takes it is told.
  ahead.set(address(path), response);
}

function offerBody(path, body) {
  offer(path, body.then((whole) => new Response(whole)));
}
