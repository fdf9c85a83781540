import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { command, javascriptRepl } from '../../tsup.config.js';

/** Builds the command once for a run of the tests, so that they try today's source and not an old dist/. */
export default async function setup(project) {
  const outdir = mkdtempSync(join(tmpdir(), 'relato-command-'));
  writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }');
  const bundle = ({ entry: entryPoints, format, target, platform, esbuildPlugins: plugins = [] }, extension) =>
    build({ entryPoints, format, target, platform, plugins, outdir, outExtension: { '.js': extension }, bundle: true });
  const rebuild = () => Promise.all([bundle(command, '.cjs'), bundle(javascriptRepl, '.js')]);
  // esbuild has logged the fault. It fails the tests of the command, and leaves the others free to run.
  const tryToBuild = () => rebuild().catch(() => rmSync(join(outdir, 'cli.cjs'), { force: true }));
  await tryToBuild();
  project.onTestsRerun(tryToBuild);
  project.provide('command', join(outdir, 'cli.cjs'));
  return () => rmSync(outdir, { recursive: true });
}
