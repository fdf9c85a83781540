import { createInterface } from 'node:readline';
import { version } from '../../../package.json';
import { UnfinishedInput } from '../../scheme/errors.js';
import { readAll } from '../../scheme/reader.js';
import type { Syntax } from '../../scheme/syntax.js';
import type { Options } from '../../search/options.js';
import { paint } from '../colour.js';
import { STANDARD_INPUT } from '../files.js';
import { complain, endLine, print, printLine } from '../output.js';
import { obey } from '../repl/commands.js';
import { complete } from '../repl/completion.js';
import { Evaluator, remark } from '../repl/evaluator.js';
import { HISTORY_SIZE, readHistory, remember } from '../repl/history.js';
import { interruptibly } from '../repl/interrupt.js';
import { describeAnswersSoFar, describeError } from '../report.js';

/** Gathers lines into whole forms and commands, and hands them to the evaluator. */
export function openRepl(defaults: Options): void {
  const evaluator = new Evaluator(defaults);
  const interactive = process.stdin.isTTY === true;
  const lines = createInterface({
    input: process.stdin,
    output: interactive ? (process.stdout.isTTY ? process.stdout : process.stderr) : undefined,
    crlfDelay: Infinity,
    history: interactive ? readHistory() : [],
    historySize: HISTORY_SIZE,
    completer: (line: string) => complete(line, evaluator.session.globals.names()),
  });
  let linesRead = 0;
  let closed = false;
  /** The lines of a form that is still open, and the error to give if no more come. */
  let unfinished: { text: string; error: UnfinishedInput } | undefined;

  function prompt(): void {
    if (!interactive || closed) return;
    endLine();
    lines.setPrompt(paint('bold', unfinished ? '   ...> ' : 'relato> '));
    lines.prompt();
  }

  function take(line: string): void {
    // Readline still delivers the lines it had read before :quit.
    if (closed) return;
    linesRead++;
    if (interactive) remember(line);
    const command = commandIn(line.trim());
    if (command === ':quit' || command === ':q' || command === '(exit)') lines.close();
    else if (command) attempt(() => obey(evaluator, command));
    else takeScheme(line);
    prompt();
  }

  function commandIn(line: string): string | undefined {
    if (unfinished) return undefined;
    if (evaluator.hasMore && (line === ';' || (line === '' && interactive))) return ':more';
    return line.startsWith(':') || line === '(exit)' ? line : undefined;
  }

  function takeScheme(line: string): void {
    // Blank lines stand for the piped lines before this one, so that errors give its true number.
    const earlier = unfinished?.text ?? '\n'.repeat(interactive ? 0 : linesRead - 1);
    const text = `${earlier}${line}\n`;
    unfinished = undefined;
    let forms: Syntax[] = [];
    try {
      forms = readAll({ file: interactive ? '<repl>' : STANDARD_INPUT, text });
    } catch (error) {
      if (error instanceof UnfinishedInput) unfinished = { text, error };
      else fail(describeError(error));
    }
    if (forms.length === 0) return;
    attempt(() => {
      for (const form of forms) evaluator.evaluate(form);
    });
  }

  function attempt(work: () => void): void {
    try {
      if (!interruptibly(work)) {
        // The terminal has echoed ^C.
        if (interactive) print('\n');
        const found = describeAnswersSoFar(evaluator.session.abandon());
        fail(['Interrupted. The definitions are kept.', ...found].join('\n'));
      }
    } catch (error) {
      fail(describeError(error));
    }
    if (!evaluator.host.reportTests() && !interactive) process.exitCode = 1;
  }

  function fail(message: string): void {
    endLine();
    complain(paint('red', message, process.stderr));
    if (!interactive) process.exitCode = 1;
  }

  /** Ctrl-C at the prompt. */
  function dropInput(): void {
    const wasEmpty = lines.line === '' && !unfinished;
    unfinished = undefined;
    lines.write(null, { ctrl: true, name: 'e' });
    lines.write(null, { ctrl: true, name: 'u' });
    printLine('^C');
    if (wasEmpty) remark('Ctrl-D or :quit leaves');
    prompt();
  }

  function finish(): void {
    closed = true;
    if (interactive) print('\n');
    if (unfinished) fail(describeError(unfinished.error));
    // An open pipe would keep the process alive after :quit.
    process.stdin.destroy();
  }

  lines.on('line', take);
  lines.on('SIGINT', dropInput);
  lines.on('close', finish);
  if (interactive) remark(`relato ${version}. Type :help for help, :quit to leave.`);
  prompt();
}
