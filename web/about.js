// What the build has written into the page, and the way to tell opening.js how the start goes.
export const about = JSON.parse(document.querySelector("meta[name=about]").content);
export const address = (path) => new URL(path, location).href;
export const tell = (name, detail) => dispatchEvent(new CustomEvent(`algarabia:${name}`, { detail }));
