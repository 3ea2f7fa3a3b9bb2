// Starts the WebAssembly, or says why it cannot. The build fills in the names of its files: the
// glue, the first part and the rest. A name is empty if there is nothing to fetch.

const GLUE = String("{glue}");
const REST = String("{rest}");
/** @type {WebAssembly.Module | undefined} */
let rest;
/** @type {Promise<unknown> | undefined} */
let fetching;
let hasRest = false;

/** @param {string} cause @param {Node[]} more */
function fail(cause, ...more) {
  const message = Object.assign(document.createElement("p"), { className: "failure", role: "alert" });
  message.append(cause, ...more);
  document.querySelector(".failure[role]")?.remove();
  document.body.append(message);
}

/** @param {unknown} error */
function failToLoad(error) {
  fail(`Fourfall could not be loaded (${error}). Check the connection, and reload the page.`);
}

/** A replay ignores fields that it does not know, so the report still opens as one. @param {Event} event */
function offerReport(event) {
  const [panic, replay = "{}"] = /** @type {CustomEvent<string[]>} */ (event).detail;
  const report = new Blob([JSON.stringify({ panic, ...JSON.parse(replay) })]);
  const link = Object.assign(document.createElement("a"), { download: "fourfall-bug.json", href: URL.createObjectURL(report) });
  link.append("Save the replay, for a bug report");
  fail("Fourfall has stopped, through a fault of its own. Your records are safe. Reload the page to play on.", link);
  link.focus();
}

function fetchGlue() {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${GLUE} did not come`));
    document.head.append(Object.assign(document.createElement("script"), { src: GLUE, onload, onerror }));
  });
}

/** At the player's first movement, which is nearly always long before it is needed. If this fails, the next key tries again. */
function fetchRest() {
  return (fetching ??= WebAssembly.compileStreaming(fetch(REST)).then((it) => (rest = it), () => (fetching = undefined)));
}

/** The first part calls this before any function of the rest, and cannot wait for a promise. @param {WebAssembly.Imports} imports */
function loadRest(imports) {
  try {
    if (!rest) {
      const request = new XMLHttpRequest();
      request.open("GET", REST, false);
      request.overrideMimeType("text/plain; charset=x-user-defined");
      request.send();
      rest = new WebAssembly.Module(Uint8Array.from(request.responseText, (it) => it.charCodeAt(0)));
    }
    hasRest ||= !!new WebAssembly.Instance(rest, imports);
  } catch (error) {
    failToLoad(error);
    throw error;
  }
}

/** On a slow processor, starting any sooner holds the menu back. A page that is out of sight never paints. */
function painted() {
  return new Promise((go) => {
    new PerformanceObserver(go).observe({ type: "paint", buffered: true });
    setTimeout(go, 400);
  });
}

async function begin() {
  // The menu is on the screen before the game can hear, so a request to play is kept for it.
  let wantsToPlay = false;
  const loading = new AbortController();
  addEventListener("keydown", (event) => (wantsToPlay ||= event.code === "Enter"), loading);
  addEventListener("click", ({ target }) => (wantsToPlay ||= target instanceof Element && !!target.closest(".primary")), loading);
  document.addEventListener("panic", offerReport);

  const hasVisited = !!navigator.serviceWorker?.controller;
  if (hasVisited) document.documentElement.dataset.theme = localStorage?.["fourfall-theme"];
  await painted();
  const first = fetch("{wasm}");
  // A link or a second visit has something to read at once, and the rest does the reading.
  await Promise.all([GLUE && fetchGlue(), REST && (location.hash || hasVisited) && fetchRest()]);
  /** @type {((options: object) => Promise<unknown>) & Record<string, unknown>} */
  // @ts-expect-error -- The glue declares it.
  const game = wasm_bindgen;
  await Object.assign(game, { loadRest })({ module_or_path: first });
  loading.abort();
  const { state, start, input, replay, load } = game;
  Object.assign(window, { fourfall: { state, start, input, replay, load } });
  if (REST) {
    for (const kind of ["keydown", "pointerdown"]) addEventListener(kind, fetchRest);
    addEventListener("pointermove", fetchRest, { once: true });
    // A request that cannot wait does not reach the service worker, so it is of no use offline.
    navigator.serviceWorker?.addEventListener("controllerchange", fetchRest);
  }
  if (wantsToPlay) for (const kind of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(kind, { code: "Enter" }));
}

if (typeof WebAssembly === "object") {
  await begin().catch((error) => document.querySelector(".failure[role]") || failToLoad(error));
} else {
  fail("Fourfall needs WebAssembly, which this browser lacks or has switched off.");
}
