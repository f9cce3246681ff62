import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["tests/web/**/*.test.ts"], setupFiles: ["tests/web/setup.ts"], testTimeout: 120_000 },
});
