// Measures static sites beside each other and a blank page, and prints a table.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { table } from "./page/table.js";
import { visit } from "./page/visit.js";

/** @import { Site, Visit } from "./page/visit.js" */

const USAGE = `usage: node page.js [--rounds N] FOLDER[:START_KEY]...
  FOLDER      a static site, with an index.html
  START_KEY   the key that starts play, such as Enter, Space or KeyR. With none, play starts on load
  --rounds N  visits to each site (5 by default)
FOURFALL_BROWSER names the Chromium to use. Without it, Playwright's own is used.`;

/** What the browser and the measuring cost by themselves. @type {Site} */
const BLANK = { name: "a blank page", folder: fileURLToPath(new URL("page/blank", import.meta.url)), startKey: "Enter", isStill: true };

const BROWSER_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  // A peer may name fonts or trackers on other hosts. None is reached, so none is timed.
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

async function main() {
  const { sites, rounds } = readArguments();
  /** @type {Map<Site, Visit[]>} */
  const visits = new Map([...sites, BLANK].map((site) => [site, []]));
  const browser = await chromium.launch({ executablePath: process.env.FOURFALL_BROWSER, args: BROWSER_FLAGS });
  try {
    // Taking turns spreads a busy spell of the computer over all of the sites.
    for (let round = 1; round <= rounds; round++) {
      for (const [site, made] of visits) {
        console.error(`round ${round} of ${rounds}: ${site.name}`);
        made.push(await visit(browser, site));
      }
    }
  } finally {
    await browser.close();
  }
  console.log(`Chromium ${browser.version()}, rounds: ${rounds}. Each figure is a median, with the least and most in brackets.\n`);
  console.log(table(visits));
  for (const [site, made] of visits) {
    for (const warning of new Set(made.flatMap(({ warnings }) => warnings))) console.log(`${site.name}: ${warning}`);
  }
}

function readArguments() {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { rounds: { type: "string", default: "5" } } });
  const rounds = Number(values.rounds);
  if (positionals.length === 0 || !Number.isInteger(rounds) || rounds < 1) throw new Error(USAGE);
  return { sites: positionals.map(readSite), rounds };
}

/**
 * A key's name has only letters and digits, so the colon of a Windows drive is not taken for one.
 * @param {string} argument
 * @returns {Site}
 */
function readSite(argument) {
  const [folder, startKey] = argument.split(/:(?=[A-Za-z0-9]+$)/);
  if (!existsSync(join(folder, "index.html"))) throw new Error(`there is no index.html in ${folder}`);
  return { name: folder, folder, startKey };
}

try {
  await main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
