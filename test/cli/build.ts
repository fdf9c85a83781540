import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { command, subcommands } from '../../tsup.config.js';

/** Builds the command once for a run of the tests, so that they try today's source and not an old dist/. */
export default async function setup(project) {
  const outdir = mkdtempSync(join(tmpdir(), 'relato-command-'));
  writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }');
  const bundle = ({ entry: entryPoints, format, target, platform, splitting }, options) =>
    build({ entryPoints, format, target, platform, splitting, outdir, bundle: true, ...options });
  // No `relato` is installed beside this build, so the subcommands bundle it.
  const rebuild = () =>
    Promise.all([
      bundle(command, { external: command.external, outExtension: { '.js': '.cjs' } }),
      bundle(subcommands),
    ]);
  // esbuild has logged the fault. It fails the tests of the command, and leaves the others free to run.
  const tryToBuild = () => rebuild().catch(() => rmSync(join(outdir, 'cli.cjs'), { force: true }));
  await tryToBuild();
  project.onTestsRerun(tryToBuild);
  project.provide('command', join(outdir, 'cli.cjs'));
  return () => rmSync(outdir, { recursive: true });
}
