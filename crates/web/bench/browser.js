// The built site in Chromium, for a benchmark of one visit.
import { chromium } from "@playwright/test";
import { gameIn, serve } from "../tests/site.js";

/** @param {(page: import("@playwright/test").Page, game: ReturnType<typeof gameIn>) => Promise<void>} measure */
export async function withGame(measure) {
  const browser = await chromium.launch({ executablePath: process.env.FOURFALL_BROWSER, args: ["--disable-gpu"] });
  const server = await serve();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await measure(page, gameIn(page, server.address));
  } finally {
    await browser.close();
    server.close();
  }
}
