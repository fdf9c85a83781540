import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { effort } from './test/support/effort.js';

const source = fileURLToPath(new URL('./src', import.meta.url));

// What every engine must get right. test/setup.ts sets the engine.
const onEveryEngine = [
  'test/{kernel,plan,language,constraints,control,data,relations,fd,cases,puzzles}/**/!(interleave|bounds).test.ts',
];

// test/search compares the others with the default, in the quick run too.
const searches = effort(['interleave'], ['interleave', 'depth-first', 'reorder']);
const modes = effort(['compiled'], ['compiled', 'uncompiled']);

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
    // By default one core is left idle, which on two is half of them.
    maxWorkers: '100%',
    pool: 'threads',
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
      ...searches.flatMap((search) =>
        modes.map((mode) => ({
          extends: true as const,
          test: { name: `${search} ${mode}`, include: onEveryEngine, env: { TEST_SEARCH: search, TEST_MODE: mode } },
        })),
      ),
    ],
  },
});
