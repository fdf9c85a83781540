import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { COMMAND } from '../cli/command.js';
import { examplesIn } from './examples.js';
import { pages } from './pages.js';

/** The shell command that does what is typed at each prompt. */
const PROMPTS = {
  $: 'eval "$TYPED" 2>&1',
  'relato>': 'printf "%s\\n" "$TYPED" | relato',
  'relato.js>': 'printf "%s\\n" "$TYPED" | relato --js',
};

const transcripts = [...pages]
  .flatMap(([page, markdown]) => examplesIn(page, markdown))
  .filter(({ language }) => language === 'console');

for (const { page, line, code } of transcripts) {
  test(`${page}:${line} prints what it shows`, () => {
    for (const exchange of code.trim().split(/\n(?=\$ |relato\S*> )/)) {
      const [, prompt, typed, shown] = /^(\S+) (.*)\n([\s\S]*)/.exec(exchange);
      const script = `relato() { "$NODE" "$RELATO" "$@"; }; ${PROMPTS[prompt]}`;
      const env = { PATH: process.env.PATH, NODE: process.execPath, RELATO: COMMAND, RELATO_HISTORY: '', TYPED: typed };
      expect(spawnSync('sh', ['-c', script], { env, encoding: 'utf8' }).stdout.trim()).toBe(shown);
    }
  });
}
