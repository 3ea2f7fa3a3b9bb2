// The bot's entry point. The build puts the bot's glue before this, and fills in its file's name.

/** @type {((options: object) => Promise<unknown>) & { answer(question: string): string | undefined, convert(text: string): string }} */
// @ts-expect-error -- The glue declares it.
const bot = wasm_bindgen;
const loaded = bot({ module_or_path: "{wasm}" });

// A question comes as text, and another game's replay as a list of one text. So does its refusal.
addEventListener("message", async ({ data }) => {
  const reply = loaded.then(() => (Array.isArray(data) ? bot.convert(data[0]) : bot.answer(data)));
  postMessage(await reply.catch((why) => (typeof why === "string" ? [why] : undefined)));
});
