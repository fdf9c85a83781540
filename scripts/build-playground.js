// Bundles src/playground into a folder of static files: dist/playground, or the one given as the argument.
import { join } from 'node:path';
import { build } from 'esbuild';
import { licences } from './licences.js';

const outdir = process.argv[2] ?? 'dist/playground';

await build({
  entryPoints: ['index.html', 'style.css', 'main.ts', 'worker.ts'].map((file) => `src/playground/${file}`),
  outdir,
  bundle: true,
  minify: true,
  // Classic scripts, which need nothing of a host but that it serves them.
  format: 'iife',
  target: 'es2022',
  loader: { '.html': 'copy', '.scm': 'text', '.txt': 'text' },
  plugins: [licences(join(outdir, 'LICENSES.txt'))],
  logLevel: 'warning',
}).catch(() => process.exit(1)); // esbuild has printed why.
