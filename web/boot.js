// Starts PyScript, and then stores the site for offline play.
import { about, address, tell } from "./about.js";
import { fetchAhead, tellOfCut } from "./ahead.js";
import { keepOffline } from "./offline.js";
import "./taps.js";

const root = document.documentElement;
const pyscript = address(`${about.files.pyscript}/core.js`);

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
  const { hooks } = await import(pyscript);
  // PyScript compiles its one default worker hook with Function(), even where no worker is
  // used. Dropping it lets the page run without 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
  // It also writes its Python source to the working folder, and ours is compiled already.
  hooks.main.onReady.add(({ interpreter }) => interpreter.runPython("import sys; sys.path.remove('')"));
}

// Once the game is up, so that storing the site does not compete with starting it.
addEventListener("algarabia:live", keepOffline);
startPython().catch(() => tellOfCut(pyscript));
