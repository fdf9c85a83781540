// What a user's bundler makes of programs that import parts of the built library.
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { table } from '../common/table.js';

const CORE = '_, conde, cons, defrel, eq, fresh, run, runAll';
const LISTS = `membero, lefto, nexto, beforeo, conso, caro, cdro, nullo, pairo, listo, appendo, rembero, reverso, ntho,
  lasto, permuteo, nonmembero, distincto, everyo`;

const PROGRAMS = {
  '`eq`, `fresh`, `conde`, `defrel`, `run`, `runAll`, `membero` and `appendo`': `{ ${CORE}, membero, appendo }`,
  'The same with `neq`': `{ ${CORE}, neq, membero, appendo }`,
  'The whole kernel and all 19 list relations': `{ ${CORE}, neq, succeed, fail, query, ${LISTS} }`,
  'All of `relato`': '*',
};

export default function measure() {
  const rows = Object.entries(PROGRAMS).map(([title, names]) => {
    const stdin = { contents: `export ${names} from './dist/index.js';`, resolveDir: process.cwd() };
    const [{ contents }] = buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false }).outputFiles;
    return [title, ...[contents, gzipSync(contents, { level: 9 })].map(({ length }) => length.toLocaleString('en'))];
  });
  return table(['Imports', 'Minified, bytes', 'Gzipped, bytes'], rows);
}
