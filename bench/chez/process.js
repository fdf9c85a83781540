// One sample of relato: `process.js scheme FILE SEARCH` or `process.js javascript NAME TIMES`.
// Prints the milliseconds of a first and of a second run of the queries, then an answer a line.
import { readFileSync } from 'node:fs';
import { print, Scheme } from 'relato/scheme';

function timeTwice(work) {
  for (let run = 0; run < 2; run++) {
    const started = performance.now();
    work();
    console.log(performance.now() - started);
  }
}

/** An answer as miniKanren prints it, without its constraints. */
function termText(term, unbound = []) {
  if (Array.isArray(term)) return `(${term.map((item) => termText(item, unbound)).join(' ')})`;
  if (typeof term !== 'object') return print(term);
  if (!unbound.includes(term)) unbound.push(term);
  return `_.${unbound.indexOf(term)}`;
}

const [language, subject, setting] = process.argv.slice(2);
if (language === 'scheme') {
  const scheme = new Scheme({ search: setting, write: (text) => process.stdout.write(text) });
  scheme.evaluate(readFileSync(subject, 'utf8'));
  timeTwice(() => scheme.evaluate('(define answers (main))'));
  scheme.evaluate('(for-each (lambda (answer) (write answer) (newline)) answers)');
} else {
  const { QUERIES } = await import('./queries.js');
  let answers = [];
  timeTwice(() => {
    for (let time = 0; time < Number(setting); time++) answers = QUERIES[subject]();
  });
  for (const answer of answers) console.log(termText(answer));
}
