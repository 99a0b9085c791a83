// Fetches a file to its end, across cuts and changes of network.
import { about } from "./about.js";

const ordinaryFetch = window.fetch.bind(window);
const STALL = 15_000; // Milliseconds without a byte, after which a connection is given up.
const PATIENCE = 12; // Tries in a row that bring nothing while the device is online: about a minute.

// The server has answered, and trying again would not help.
class Refused extends Error {}

function pause(tries) {
  return new Promise((resolve) => {
    addEventListener("online", resolve, { once: true });
    setTimeout(resolve, Math.min(5000, 250 * 2 ** tries));
  });
}

async function persist(attempt) {
  for (let tries = 0; ; tries += navigator.onLine) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Refused || tries >= PATIENCE) throw error;
      await pause(tries + 2 * !navigator.onLine);
    }
  }
}

// Hands each chunk to `take`, and the response to `begun` before any is read.
async function read(url, take, begun) {
  const control = new AbortController();
  let timer;
  const watch = () => {
    clearTimeout(timer);
    timer = setTimeout(() => control.abort(), STALL);
  };
  try {
    watch();
    const response = await ordinaryFetch(url, { signal: control.signal });
    if (!response.ok) throw new (response.status < 500 ? Refused : Error)(`${url}: ${response.status}`);
    begun?.(response);
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; watch()) take(part.value);
  } finally {
    clearTimeout(timer);
  }
}

export function fetchWhole(url) {
  return persist(async () => {
    const chunks = [];
    await read(url, (chunk) => chunks.push(chunk));
    return joined(chunks);
  });
}

// A Blob would do, but making one sends its bytes to another process.
export function joined(chunks) {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

export function inflate(body) {
  return new Response(new Response(body).body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

// Asks for the whole file, which the browser can compile as it comes and keep compiled. After a
// cut it goes on from the build's pieces. Gives the chunks, and tells `count` of each one's bytes.
export async function download(path, count, begun) {
  const kept = await keptBeforeReload(path).catch(() => null);
  if (kept) return [new Uint8Array(kept)];
  const chunks = [];
  const size = about.first[path];
  let had = 0;
  const take = (chunk) => {
    chunks.push(chunk);
    had += chunk.length;
    count(chunk.length);
  };
  try {
    await read(path, take, begun);
  } catch (error) {
    if (error instanceof Refused) throw error;
  }
  if (had >= size) return chunks;
  if (size <= about.piece) return [await fetchWhole(path)];
  while (had < size) {
    const piece = await inflate(await fetchWhole(`${path}.${Math.floor(had / about.piece)}.zz`));
    take(new Uint8Array(piece, had % about.piece));
  }
  const whole = new Blob(chunks, { type: path.endsWith(".wasm") ? "application/wasm" : "" });
  await keep(path, whole).catch(() => {});
  return chunks;
}

// A file that came in pieces is not in the HTTP cache, so it is kept for the service worker.
async function keep(path, blob) {
  const cache = await caches.open(`algarabia:${new URL("./", location)}:pieces`);
  await cache.put(path, new Response(blob));
}

async function keptBeforeReload(path) {
  return sessionStorage.getItem("algarabia.reloads") && (await caches.match(path))?.arrayBuffer();
}
