import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = fileURLToPath(new URL('./src', import.meta.url));

// What every engine must get right. test/setup.ts sets the engine.
const onEveryEngine = ['test/{kernel,language,constraints,relations,fd,cases,puzzles}/**/!(interleave).test.ts'];

export default defineConfig({
  plugins: [
    {
      // As the playground's build does.
      name: 'text-files',
      transform: (text, file) => (/\.(scm|txt)$/.test(file) ? `export default ${JSON.stringify(text)};` : undefined),
    },
  ],
  resolve: {
    alias: [
      { find: /^relato$/, replacement: `${source}/index.ts` },
      { find: /^relato\/(\w+)$/, replacement: `${source}/$1/index.ts` },
    ],
  },
  test: {
    setupFiles: ['test/setup.ts'],
    testTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'all',
          include: ['test/**/*.test.ts'],
          exclude: onEveryEngine,
          globalSetup: ['test/cli/build.ts'],
        },
      },
      ...['interleave', 'depth-first'].flatMap((search) =>
        ['compiled', 'uncompiled'].map((mode) => ({
          extends: true as const,
          test: { name: `${search} ${mode}`, include: onEveryEngine, env: { TEST_SEARCH: search, TEST_MODE: mode } },
        })),
      ),
    ],
  },
});
