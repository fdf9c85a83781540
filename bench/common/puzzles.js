import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** Loads a puzzle's TypeScript, with its imports pointed at the build. */
export async function load(name) {
  const useBuild = (builder) =>
    builder.onResolve({ filter: /^relato/ }, (request) => ({
      path: new URL(`../../dist${request.path.slice('relato'.length)}/index.js`, import.meta.url).href,
      external: true,
    }));
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../../puzzles/${name}.ts`, import.meta.url))],
    bundle: true,
    format: 'esm',
    write: false,
    plugins: [{ name: 'use-build', setup: useBuild }],
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
