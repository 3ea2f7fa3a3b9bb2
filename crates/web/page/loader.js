// Starts the WebAssembly, or says why it cannot. The build fills in the two files' names.

/** @param {string} cause */
function fail(cause) {
  const message = document.createElement("p");
  message.className = "failure";
  message.role = "alert";
  message.textContent = cause;
  document.body.append(message);
}

async function begin() {
  // The menu is on the screen before the game can hear, so a request to play is kept for it.
  let wantsToPlay = false;
  const loading = new AbortController();
  addEventListener("keydown", (event) => (wantsToPlay ||= event.code === "Enter"), loading);
  addEventListener("click", ({ target }) => (wantsToPlay ||= target instanceof Element && !!target.closest(".primary")), loading);

  const wasm = fetch("{wasm}");
  const [{ default: run, state, start, input, replay, load }] = await Promise.all([import(String("./{glue}")), wasm]);
  await run({ module_or_path: wasm });
  loading.abort();
  Object.assign(window, { fourfall: { state, start, input, replay, load } });
  if (wantsToPlay) dispatchEvent(new KeyboardEvent("keydown", { code: "Enter" }));
}

if (typeof WebAssembly === "object") {
  begin().catch((error) => fail(`Fourfall could not be loaded (${error.message}). Check the connection, and reload the page.`));
} else {
  fail("Fourfall needs WebAssembly, which this browser lacks or has switched off.");
}
