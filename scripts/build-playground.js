// Bundles src/playground into a folder of static files: dist/playground, or the one given as the argument.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';

const outdir = process.argv[2] ?? 'dist/playground';

const { metafile } = await build({
  entryPoints: ['index.html', 'style.css', 'main.ts', 'worker.ts'].map((file) => `src/playground/${file}`),
  outdir,
  bundle: true,
  minify: true,
  // Classic scripts, which need nothing of a host but that it serves them.
  format: 'iife',
  target: 'es2022',
  loader: { '.html': 'copy', '.scm': 'text', '.txt': 'text' },
  metafile: true,
  logLevel: 'warning',
}).catch(() => process.exit(1)); // esbuild has printed why.

const bundled = new Set(
  Object.keys(metafile.inputs).flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
);

async function licenceOf(folder) {
  const { name, version } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  return `${name} ${version}\n\n${(await readFile(join(folder, 'LICENSE'), 'utf8')).trim()}\n`;
}

const licences = await Promise.all(['.', ...[...bundled].sort()].map(licenceOf));
await writeFile(join(outdir, 'LICENSES.txt'), licences.join(`\n${'-'.repeat(80)}\n\n`));
