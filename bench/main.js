// `npm run bench -- NAME…` runs those files of suites/, or all of them. A suite's default export returns Markdown.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';

const suites = readdirSync(new URL('./suites', import.meta.url)).map((file) => basename(file, '.js'));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !suites.includes(name));
if (unknown !== undefined) {
  console.error(`There is no suite ${JSON.stringify(unknown)}. The suites are: ${suites.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${process.platform}, ${cpus().length} cores of ${cpus()[0].model.trim()}`);
for (const name of asked.length > 0 ? asked : suites) {
  const { default: measure } = await import(`./suites/${name}.js`);
  console.log(`\n## ${name}\n\n${await measure()}`);
}
