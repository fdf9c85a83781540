import { defineConfig } from 'vitest/config';

// These checks need Chromium, which `npm test` does not. The limits are generous, as they only end a failing wait.
export default defineConfig({
  test: {
    include: ['test/browser/*.check.ts'],
    globalSetup: ['test/cli/build.ts', 'test/browser/serve.ts'],
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
