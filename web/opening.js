// Runs before Python: shows the page in the visitor's language, and starts the download.
// It is written for old browsers too, so that it can tell them that they are too old.
(function () {
  "use strict";
  var root = document.documentElement;
  var main = document.querySelector("main");
  var about = JSON.parse(meta("about"));
  var settings = stored("algarabia.settings");
  var words = chooseLanguage();
  var progress = part("progress");
  var live = false;
  var megabytes = 0;
  var isMending = false;
  var guest = {}; // What an invited guest has typed and pressed so far.

  function meta(name) {
    return document.querySelector("meta[name=" + name + "]").content;
  }

  function stored(key) {
    try {
      return JSON.parse(localStorage.getItem(key)) || {};
    } catch (blocked) {
      return {};
    }
  }

  function chooseLanguage() {
    var linked = /[?&]lang=(\w+)/.exec(location.hash) || [];
    var wanted = [linked[1], settings.language].concat(navigator.languages || [], "en");
    var templates = [].slice.call(document.querySelectorAll("template[data-language]"));
    for (var n = 0; n < wanted.length; n++) {
      var code = String(wanted[n]).split("-")[0];
      var found = templates.filter(function (each) { return each.dataset.language === code; })[0];
      if (found) return found;
    }
  }

  function part(name) {
    return words.content.querySelector("[data-part=" + name + "]").firstChild.cloneNode(true);
  }

  function put(name) {
    main.textContent = "";
    main.appendChild(part(name));
  }

  function showAddress() {
    if (live) return;
    var picture = stored("algarabia.picture");
    var fits = picture.build === meta("build") && picture.language === root.lang;
    if (fits && picture.html && picture.at === location.hash) main.innerHTML = picture.html;
    else if (!showInvite()) put(/^#?\/?(\?|$)/.test(location.hash) ? "home" : "waiting");
    showSize();
  }

  function showSize() {
    var line = megabytes && main.querySelector("[data-size]");
    if (line) line.textContent = line.dataset.size.replace("{size}", megabytes);
  }

  // An invite's second byte says which servers it uses, which is told before anyone joins.
  function showInvite() {
    var code = /^#\/join\/([A-Za-z0-9]{3})[\w-]{20,}/.exec(location.hash);
    var name = code && "invite-" + atob(code[1] + "=").charCodeAt(1);
    if (!code || !words.content.querySelector("[data-part=" + name + "]")) return false;
    put(name);
    var box = main.querySelector("input");
    var join = main.querySelector("[data-join]");
    guest = { box: box, name: settings.name || "" };
    box.value = guest.name;
    box.oninput = function () { guest.name = box.value; };
    box.onfocus = function () { guest.isTyping = true; };
    box.onkeydown = function (event) { if (event.key === "Enter") join.click(); };
    join.onclick = function () {
      if (live) return;
      guest.joins = true;
      join.lastChild.textContent = join.dataset.pressed;
    };
    return true;
  }

  function passOnInvite() {
    var box = main.querySelector("[name='name.0']");
    if (box && guest.name) {
      box.value = guest.name;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    var join = main.querySelector("[data-join]");
    if (guest.box) guest.box.onkeydown = null;
    if (join && guest.joins) join.click();
    else if (box && guest.isTyping) box.focus();
  }

  // A page never asks twice for a script that failed. So once the script can be had, it reloads.
  function mend(script, tries) {
    if (live) return;
    fetch(script).then(function (response) {
      return response.arrayBuffer().then(function () {
        var reloads = +sessionStorage.getItem("algarabia.reloads");
        sessionStorage.setItem("algarabia.reloads", reloads + 1);
        return response.ok && reloads < 4;
      });
    }).then(function (isWorthIt) {
      if (isWorthIt) location.reload();
      else fail("failed");
    }, function () {
      if (tries > 30) fail("failed");
      else setTimeout(function () { mend(script, tries + navigator.onLine); }, 2000);
    });
  }

  function fail(name) {
    if (live) return;
    removeEventListener("hashchange", showAddress);
    progress.remove();
    put(name);
    main.querySelector("[data-retry]").onclick = function () { location.reload(); };
  }

  // Pyodide needs WebAssembly's exceptions; the styles need container queries and color-mix().
  function isRecent() {
    return window.WebAssembly && WebAssembly.Tag && window.DecompressionStream && window.HTMLDialogElement &&
      CSS.supports("container-type: size") && CSS.supports("color: color-mix(in srgb, red, red)");
  }

  function startPython() {
    var script = document.createElement("script");
    script.type = "module";
    script.src = about.files["boot.js"];
    script.onerror = function () { mend(script.src, 0); };
    document.body.appendChild(progress);
    document.body.appendChild(script);
  }

  // A reply link opens a new tab. The table's own tab takes it from here, and says how it went.
  // If no tab does, Python explains what to do instead.
  function handOverReply() {
    var channel = new BroadcastChannel("algarabia.links");
    var giveUp = setTimeout(startPython, 2500);
    channel.onmessage = function (event) {
      if (event.data.taken !== location.hash) return;
      clearTimeout(giveUp);
      put("handed");
      main.querySelector("p").textContent = event.data.words;
      main.dataset.screen = "reply";
      addEventListener("hashchange", function () { location.reload(); });
    };
    channel.postMessage({ offered: location.hash });
  }

  root.lang = words.dataset.language;
  root.dir = words.dataset.direction;
  root.dataset.theme = settings.theme || "auto";
  root.dataset.text = settings.text_size || "usual";
  showAddress();
  addEventListener("hashchange", showAddress);
  // A button that needs Python is pressed again when Python is there.
  main.addEventListener("click", function (event) {
    var control = !live && event.target.closest(".home [data-do]");
    if (control) root.dataset.pressed = control.dataset.do;
  });
  addEventListener("algarabia:failed", function () { if (!isMending) fail("failed"); });
  addEventListener("algarabia:cut", function (event) {
    if (!isMending) Promise.resolve(event.detail.after).then(function () { mend(event.detail.script, 0); });
    isMending = true;
  });
  addEventListener("algarabia:size", function (event) {
    megabytes = event.detail;
    if (!live) showSize();
  });
  addEventListener("algarabia:progress", function (event) {
    progress.querySelector("progress").value = event.detail;
    progress.classList.toggle("fetched", event.detail >= 1);
  });
  addEventListener("algarabia:live", function () {
    var pressed = main.querySelector("[data-do='" + root.dataset.pressed + "']");
    live = true;
    progress.remove();
    if (pressed) setTimeout(function () { pressed.click(); });
    if (guest.box) setTimeout(passOnInvite);
    try {
      sessionStorage.removeItem("algarabia.reloads");
    } catch (blocked) {}
  });
  addEventListener("beforeinstallprompt", function (event) {
    event.preventDefault();
    window.installPrompt = event;
    dispatchEvent(new Event("algarabia:news"));
  });
  if (!isRecent()) fail("old");
  else if (/^#\/reply\//.test(location.hash) && window.BroadcastChannel) handOverReply();
  else startPython();
})();
