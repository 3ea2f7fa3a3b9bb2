import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "crates/web/tests",
  outputDir: "target/playwright",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 60_000,
  use: {
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.FOURFALL_BROWSER,
      args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
    },
  },
  projects: [
    { name: "desktop", grepInvert: /@phone/, use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      grep: /@phone|@both/,
      use: { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2.625, hasTouch: true, isMobile: true },
    },
  ],
});
