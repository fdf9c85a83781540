import { defineConfig } from 'vitest/config';

// These checks build and install the package, which is too slow for `npm test`.
export default defineConfig({
  test: { include: ['test/package/*.check.ts'], testTimeout: 120_000, hookTimeout: 600_000 },
});
