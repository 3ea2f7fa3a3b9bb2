// Starts the game, or says why it cannot. The body's data attributes name the files.

/** A page that is out of sight never paints, so the wait for that has a limit. */
const PAINT_PATIENCE_MS = 400;

/** The least WebAssembly that uses SIMD, as the game and the bot do. A browser with that has all else that ours needs. */
const USES_SIMD = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

async function begin() {
  const wantsToPlay = listenForPlay();
  restoreTheme();
  // The well's size depends on this, and the menu must not move when the game sets it.
  document.documentElement.style.setProperty("--ratio", String(devicePixelRatio));
  // The WebAssembly is on its way already. On a slow processor, compiling it now would delay the menu.
  await painted();
  const { state, start, input, replay, load } = await loadGame();
  Object.assign(window, { fourfall: { state, start, input, replay, load } });
  if (wantsToPlay()) {
    dispatchEvent(new KeyboardEvent("keydown", { code: "Enter" }));
    dispatchEvent(new KeyboardEvent("keyup", { code: "Enter" }));
  }
}

/**
 * The menu is on the screen before the game can hear, so a request to play is kept for it.
 * @returns {() => boolean} Stops listening, and says whether there was one.
 */
function listenForPlay() {
  let hasAsked = false;
  const listening = new AbortController();
  /** @param {Event} event */
  const hear = (event) => {
    if (event instanceof KeyboardEvent && event.code === "Enter") hasAsked = true;
    if (event.type === "click" && event.target instanceof Element && event.target.closest(".primary")) hasAsked = true;
  };
  addEventListener("keydown", hear, { signal: listening.signal });
  addEventListener("click", hear, { signal: listening.signal });
  return () => {
    listening.abort();
    return hasAsked;
  };
}

/** Opening storage would delay the menu of a first visit, which has no theme to restore. */
function restoreTheme() {
  if (!navigator.serviceWorker?.controller) return;
  const theme = localStorage?.getItem("fourfall-theme");
  if (theme) document.documentElement.dataset.theme = theme;
}

function painted() {
  return new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    setTimeout(resolve, PAINT_PATIENCE_MS);
  });
}

async function loadGame() {
  const { game = "", glue } = document.body.dataset;
  // The single file has the glue in this same script.
  if (glue) await loadScript(glue);
  /** @type {((options: object) => Promise<unknown>) & Record<string, unknown>} */
  // @ts-expect-error -- The glue declares it.
  const program = wasm_bindgen;
  // The request must match the page's preload link, or the file is downloaded twice.
  await program({ module_or_path: fetch(game, { mode: "no-cors", credentials: "include" }) });
  return program;
}

/** @param {string} address */
function loadScript(address) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = address;
    script.addEventListener("load", resolve);
    script.addEventListener("error", () => reject(new Error(`${address} did not come`)));
    document.head.append(script);
  });
}

/**
 * A replay ignores fields that it does not know, so the report still opens as one.
 * @param {Event} event
 */
function offerReport(event) {
  const [panic, replay = "{}"] = /** @type {CustomEvent<string[]>} */ (event).detail;
  const report = JSON.stringify({ panic, ...JSON.parse(replay) });
  const link = document.createElement("a");
  link.download = "fourfall-bug.json";
  link.href = URL.createObjectURL(new Blob([report]));
  link.textContent = "Save the replay, for a bug report";
  fail("Fourfall has stopped, through a fault of its own. Your records are safe. Reload the page to play on.", link);
  link.focus();
}

/**
 * Only the first failure is shown, since any other follows from it.
 * @param {(string | Node)[]} contents
 */
function fail(...contents) {
  if (document.querySelector(".failure[role=alert]:not([hidden])")) return;
  const message = document.createElement("p");
  message.className = "failure";
  message.setAttribute("role", "alert");
  message.append(...contents);
  document.body.append(message);
}

/** The style sheet shows the same words where this script is too new to run at all. */
function sayTooOld() {
  document.querySelector(".too-old")?.removeAttribute("hidden");
}

if (typeof WebAssembly !== "object") {
  fail("Fourfall needs WebAssembly, which this browser lacks or has switched off.");
} else if (!WebAssembly.validate(USES_SIMD) || !CSS.supports("height: min(1cqh, 1dvh)")) {
  sayTooOld();
} else {
  document.addEventListener("panic", offerReport);
  try {
    await begin();
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) sayTooOld();
    else fail(`Fourfall could not be loaded (${error}). Check the connection, and reload the page.`);
  }
}
