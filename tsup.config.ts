import { copyFile } from 'node:fs/promises';
import { defineConfig, type Options } from 'tsup';

export const library = {
  // package.json exports each `NAME/index` here as `relato/NAME`.
  entry: {
    index: 'src/index.ts',
    'puzzle/index': 'src/puzzle/index.ts',
    'scheme/index': 'src/scheme/index.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  // Entries share chunks, so that `instanceof` holds from one entry to another.
  splitting: true,
  // Has Rollup write the CommonJS. Otherwise Sucrase does, and turns every `?.` and `??` into a call with a closure.
  treeshake: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
} satisfies Options;

export const command = {
  entry: { cli: 'src/cli/main.ts' },
  format: 'esm',
  target: 'node20',
  platform: 'node',
  // Each subcommand is a chunk, read only when it is used.
  splitting: true,
  esbuildOptions(options) {
    options.chunkNames = 'cli/[name]-[hash]';
  },
  external: ['relato'],
  removeNodeProtocol: false,
  // Commander is bundled, so that the package has no dependency. It is CommonJS, and its licence goes with it.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  onSuccess: () => copyFile('node_modules/commander/LICENSE', 'dist/cli/commander.LICENSE'),
} satisfies Options;

// The two are built at once, so neither may clean dist/: the `prebuild` script does.
export default defineConfig([library, command]);
