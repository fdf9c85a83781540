import { copyFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Plugin } from 'esbuild';
import { defineConfig, type Options } from 'tsup';

export const library = {
  // package.json exports each `NAME/index` here as `relato/NAME`.
  entry: {
    index: 'src/index.ts',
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

/** Keeps out of the command's first file whatever only some runs need. */
const loadOnUse: Plugin = {
  name: 'load-on-use',
  setup(build) {
    const standIn = (contents: string) => ({ path: contents, namespace: 'stand-in' });
    build.onResolve({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({ path, external: true }));
    build.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({ contents: path }));
    build.onResolve({ filter: /^\.\/commands\/(run|repl|solve|generate|playground)\.js$/ }, ({ path }) =>
      standIn(`module.exports = require('./cli/${basename(path, '.js')}.cjs');`),
    );
    build.onResolve({ filter: /^\.\/commands\/javascript\.js$/ }, () => ({
      path: './cli/javascript.js',
      external: true,
    }));
    // Commander asks for this at once, and it brings in Node's streams and sockets.
    build.onResolve({ filter: /^node:child_process$/ }, () =>
      standIn("exports.spawn = (...args) => require('node:child_process').spawn(...args);"),
    );
  },
};

// CommonJS, which Node starts sooner than a module. Each subcommand is a whole bundle, read only when it is used.
export const command = {
  entry: {
    cli: 'src/cli/main.ts',
    'cli/run': 'src/cli/commands/run.ts',
    'cli/repl': 'src/cli/commands/repl.ts',
    'cli/generate': 'src/cli/commands/generate.ts',
    'cli/playground': 'src/cli/commands/playground.ts',
    'cli/solve': 'src/cli/commands/solve.ts',
  },
  format: 'cjs',
  target: 'node20',
  platform: 'node',
  minify: true,
  esbuildPlugins: [loadOnUse],
  removeNodeProtocol: false,
  // Commander is bundled, so that the package has no dependency. Its licence goes with it.
  onSuccess: () => copyFile('node_modules/commander/LICENSE', 'dist/cli/commander.LICENSE'),
} satisfies Options;

// A module, so that it shares one copy of the library with what the user imports at the prompt.
export const javascriptRepl = {
  entry: { 'cli/javascript': 'src/cli/commands/javascript.ts' },
  format: 'esm',
  target: 'node20',
  platform: 'node',
  external: ['relato'],
  removeNodeProtocol: false,
} satisfies Options;

// They are built at once, so none may clean dist/: the `prebuild` script does.
export default defineConfig([library, command, javascriptRepl]);
