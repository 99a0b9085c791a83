// Starts PyScript, reports how the download goes, and then stores the site for offline play.
const root = document.documentElement;
const about = JSON.parse(document.querySelector("meta[name=about]").content);
const tell = (name, detail) => dispatchEvent(new CustomEvent(`algarabia:${name}`, { detail }));

// The large files are asked for at once and together. PyScript and Pyodide would ask for them
// one after another, so each is handed the response that is already on its way.
function fetchAhead() {
  const ahead = new Map();
  const total = Object.values(about.first).reduce((sum, size) => sum + size);
  const ordinaryFetch = window.fetch;
  let done = 0;
  const count = async (response) => {
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const reader = response.clone().body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      done += part.value.length;
      tell("progress", done / total);
    }
  };
  for (const path of Object.keys(about.first)) {
    const response = ordinaryFetch(path);
    ahead.set(new URL(path, location).href, response);
    response.then(count).catch(() => tell("failed"));
  }
  window.fetch = (wanted, options) => {
    const url = new URL(wanted.url ?? wanted, location).href;
    const response = ahead.get(url);
    ahead.delete(url);
    if (!ahead.size) window.fetch = ordinaryFetch;
    return response ?? ordinaryFetch(wanted, options);
  };
}

function preload(path) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: path }));
}

async function startPython() {
  addEventListener("unhandledrejection", () => tell("failed"));
  addEventListener("error", () => tell("failed"));
  addEventListener("py:done", () => root.dataset.started ?? tell("failed"));
  fetchAhead();
  ["{{pyodide}}/pyodide.mjs", "{{pyodide}}/pyodide.asm.mjs", "{{morph.js}}"].forEach(preload);
  const { hooks } = await import("../{{pyscript}}/core.js");
  // PyScript compiles its one default worker hook with Function(), even where no worker is
  // used. Dropping it lets the page run without 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
}

async function keepOffline() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("sw.js");
  const look = () => {
    root.toggleAttribute("data-update", Boolean(registration.waiting && registration.active));
    if (workers.controller) root.dataset.offline = "ready";
    tell("news");
  };
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  workers.addEventListener("controllerchange", look);
  // A hard reload bypasses the worker, which still has everything.
  if (registration.active && !workers.controller) root.dataset.offline = "ready";
  watch();
  look();
}

function keepOfflineWhenPossible() {
  if (navigator.serviceWorker) keepOffline().catch(() => {}); // The site still works online.
}

// Once the game is up, so that storing the site does not compete with starting it.
addEventListener("algarabia:live", () => {
  keepOfflineWhenPossible();
  addEventListener("online", keepOfflineWhenPossible);
});
startPython().catch(() => tell("failed"));
