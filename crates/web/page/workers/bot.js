// The bot's entry point. The build puts the bot's glue before this, and fills in its file's name.

/** @type {((options: object) => Promise<unknown>) & { answer(question: string): string | undefined }} */
// @ts-expect-error -- The glue declares it.
const bot = wasm_bindgen;
const loaded = bot({ module_or_path: "{wasm}" });

addEventListener("message", async ({ data }) => {
  postMessage(await loaded.then(() => bot.answer(data)).catch(() => undefined));
});
