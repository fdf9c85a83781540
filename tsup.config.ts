import { defineConfig, type Options } from 'tsup';
import { licences } from './scripts/licences.js';

export const library = {
  // package.json exports each `NAME/index` here as `relato/NAME`.
  entry: {
    index: 'src/index.ts',
    'debug/index': 'src/debug/index.ts',
    'fd/index': 'src/fd/index.ts',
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

/** The subcommands that main.ts imports when they are used. */
const ON_DEMAND = ['generate', 'javascript', 'playground', 'repl', 'solve', 'why'].map((name) => `commands/${name}`);

// The packages that the command uses are bundled, so that relato has no dependency. Their licences go with them.
const forNode = { target: 'node20', platform: 'node', minify: true, removeNodeProtocol: false } satisfies Options;

// All that `relato run` needs, as one file of CommonJS, which Node starts sooner than modules.
export const command = {
  ...forNode,
  entry: { cli: 'src/cli/main.ts' },
  format: 'cjs',
  external: ON_DEMAND.map((path) => `./${path}.js`),
  esbuildPlugins: [licences('dist/cli.LICENSES.txt')],
} satisfies Options;

export const subcommands = {
  ...forNode,
  entry: Object.fromEntries(ON_DEMAND.map((path) => [path, `src/cli/${path}.ts`])),
  format: 'esm',
  splitting: true,
  esbuildOptions(options) {
    options.chunkNames = 'commands/chunk-[hash]';
  },
  // So that `relato --js` shares one copy of the library with what the user imports at the prompt.
  external: ['relato'],
  esbuildPlugins: [licences('dist/commands/LICENSES.txt')],
} satisfies Options;

// They are built at once, so none may clean dist/: the `prebuild` script does.
export default defineConfig([library, command, subcommands]);
