import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { command } from '../../tsup.config.js';

/** Builds the command once for a run of the tests, so that they try today's source and not an old dist/. */
export default async function setup(project) {
  const outdir = mkdtempSync(join(tmpdir(), 'relato-command-'));
  writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }');
  const { entry: entryPoints, format, target, platform, splitting, banner } = command;
  const rebuild = () => build({ entryPoints, format, target, platform, splitting, banner, outdir, bundle: true });
  // esbuild has logged the fault. It fails the tests of the command, and leaves the others free to run.
  const tryToBuild = () => rebuild().catch(() => rmSync(join(outdir, 'cli.js'), { force: true }));
  await tryToBuild();
  project.onTestsRerun(tryToBuild);
  project.provide('command', join(outdir, 'cli.js'));
  return () => rmSync(outdir, { recursive: true });
}
