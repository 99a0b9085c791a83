// Has the site stored for offline play, and marks the page only while all of it is there.
const root = document.documentElement;
const workers = navigator.serviceWorker;
const CHECK_EVERY = 20_000; // Milliseconds. A browser may evict its caches at any time.
const news = () => dispatchEvent(new Event("algarabia:news"));
let watched;

// The worker answers at once, and again if it has had to refill its cache.
function ask(worker) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: isWhole }) => {
    if (isWhole) root.dataset.offline = "ready";
    else delete root.dataset.offline;
  };
  worker.postMessage("check", [port2]);
}

function look() {
  const waits = Boolean(watched.waiting && watched.active);
  if (waits !== root.hasAttribute("data-update")) {
    root.toggleAttribute("data-update", waits);
    news();
  }
  if (watched.active?.state === "activated") ask(watched.active);
  else delete root.dataset.offline;
}

function watch() {
  for (const worker of [watched.installing, watched.active]) worker?.addEventListener("statechange", look);
}

async function check() {
  if (document.hidden && watched) return;
  try {
    watched = await workers.register("sw.js");
    watched.addEventListener("updatefound", watch);
    watch();
    look();
  } catch {
    delete root.dataset.offline; // The site still works online.
  }
}

export function keepOffline() {
  if (!workers) return;
  check();
  for (const kind of ["online", "hashchange", "visibilitychange"]) addEventListener(kind, check);
  workers.addEventListener("controllerchange", check);
  setInterval(check, CHECK_EVERY);
}
