// Times the bot's WebAssembly on the questions that the native benchmark wrote:
//     node bench.js FOLDER_WITH_THE_GLUE QUESTIONS
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

const [folder, questions] = process.argv.slice(2);
const glue = readFileSync(`${folder}/bot.js`, "utf8");
const bot = runInNewContext(`${glue}; wasm_bindgen`, { TextDecoder, TextEncoder, WebAssembly, Object });
bot.initSync({ module: readFileSync(`${folder}/bot_bg.wasm`) });

const start = performance.now();
let nodes = 0;
for (const question of readFileSync(questions, "utf8").trim().split("\n")) nodes += JSON.parse(bot.answer(question)).Move.nodes;
console.log(`nodes in wasm: ${(nodes / 1000 / (performance.now() - start)).toFixed(2)} million a second, of ${nodes}`);
