import { defineConfig } from "@playwright/test";

// `cargo xtask test-web` sets CHROMIUM, PVZ_PAGE and PVZ_XTASK.
export default defineConfig({
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  outputDir: "../../../target/web/failures",
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1100, height: 680 },
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
