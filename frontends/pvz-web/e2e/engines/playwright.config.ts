import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.engine.ts",
  timeout: 240_000,
  expect: { timeout: 60_000 },
  outputDir: "../../../../target/web/engine-failures",
  reporter: "list",
});
