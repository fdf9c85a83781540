import { defineConfig } from 'tsup';

export default defineConfig({
  // package.json exports each `NAME/index` here as `relato/NAME`.
  entry: {
    index: 'src/index.ts',
    'puzzle/index': 'src/puzzle/index.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  // Entries share chunks, so that `instanceof` holds from one entry to another.
  splitting: true,
  // Has Rollup write the CommonJS. Otherwise Sucrase does, and turns every `?.` and `??` into a call with a closure.
  treeshake: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  clean: true,
});
