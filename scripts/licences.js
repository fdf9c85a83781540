import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

async function licenceOf(folder) {
  const { name, version } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  if (file === undefined) throw new Error(`${name} is bundled, but has no licence file`);
  return `${name} ${version}\n\n${(await readFile(join(folder, file), 'utf8')).trim()}\n`;
}

/** An esbuild plugin that writes relato's licence, and that of each package in the bundle, to one file. */
export function licences(path) {
  async function write({ metafile }) {
    if (metafile === undefined) return; // The build has failed.
    const packageOf = (file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [];
    const bundled = new Set(Object.keys(metafile.inputs).flatMap(packageOf));
    const texts = await Promise.all(['.', ...[...bundled].sort()].map(licenceOf));
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, texts.join(`\n${'-'.repeat(80)}\n\n`));
  }
  return {
    name: 'licences',
    setup(build) {
      build.initialOptions.metafile = true;
      build.onEnd(write);
    },
  };
}
