import { createInterface, type Interface } from 'node:readline';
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
class Repl {
  private readonly interactive = process.stdin.isTTY === true;
  private readonly lines: Interface;
  private linesRead = 0;
  private closed = false;
  /** The lines of a form that is still open, and the error to give if no more come. */
  private unfinished?: { text: string; error: UnfinishedInput };

  constructor(private readonly evaluator: Evaluator) {
    this.lines = createInterface({
      input: process.stdin,
      output: this.interactive ? (process.stdout.isTTY ? process.stdout : process.stderr) : undefined,
      crlfDelay: Infinity,
      history: this.interactive ? readHistory() : [],
      historySize: HISTORY_SIZE,
      completer: (line: string) => complete(line, evaluator.session.globals.names()),
    });
  }

  start(): void {
    this.lines.on('line', (line) => this.take(line));
    this.lines.on('SIGINT', () => this.dropInput());
    this.lines.on('close', () => this.finish());
    if (this.interactive) remark(`relato ${version}. Type :help for help, :quit to leave.`);
    this.prompt();
  }

  private prompt(): void {
    if (!this.interactive || this.closed) return;
    endLine();
    this.lines.setPrompt(paint('bold', this.unfinished ? '   ...> ' : 'relato> '));
    this.lines.prompt();
  }

  private take(line: string): void {
    // Readline still delivers the lines it had read before :quit.
    if (this.closed) return;
    this.linesRead++;
    if (this.interactive) remember(line);
    const command = this.commandIn(line.trim());
    if (command === ':quit' || command === ':q' || command === '(exit)') this.lines.close();
    else if (command) this.attempt(() => obey(this.evaluator, command));
    else this.takeScheme(line);
    this.prompt();
  }

  private commandIn(line: string): string | undefined {
    if (this.unfinished) return undefined;
    if (this.evaluator.hasMore && (line === ';' || (line === '' && this.interactive))) return ':more';
    return line.startsWith(':') || line === '(exit)' ? line : undefined;
  }

  private takeScheme(line: string): void {
    // Blank lines stand for the piped lines before this one, so that errors give its true number.
    const earlier = this.unfinished?.text ?? '\n'.repeat(this.interactive ? 0 : this.linesRead - 1);
    const text = `${earlier}${line}\n`;
    this.unfinished = undefined;
    let forms: Syntax[] = [];
    try {
      forms = readAll({ file: this.interactive ? '<repl>' : STANDARD_INPUT, text });
    } catch (error) {
      if (error instanceof UnfinishedInput) this.unfinished = { text, error };
      else this.fail(describeError(error));
    }
    if (forms.length === 0) return;
    this.attempt(() => {
      for (const form of forms) this.evaluator.evaluate(form);
    });
  }

  private attempt(work: () => void): void {
    try {
      if (!interruptibly(work)) {
        // The terminal has echoed ^C.
        if (this.interactive) print('\n');
        const found = describeAnswersSoFar(this.evaluator.session.abandon());
        this.fail(['Interrupted. The definitions are kept.', ...found].join('\n'));
      }
    } catch (error) {
      this.fail(describeError(error));
    }
    if (!this.evaluator.host.reportTests() && !this.interactive) process.exitCode = 1;
  }

  private fail(message: string): void {
    endLine();
    complain(paint('red', message, process.stderr));
    if (!this.interactive) process.exitCode = 1;
  }

  /** Ctrl-C at the prompt. */
  private dropInput(): void {
    const wasEmpty = this.lines.line === '' && !this.unfinished;
    this.unfinished = undefined;
    this.lines.write(null, { ctrl: true, name: 'e' });
    this.lines.write(null, { ctrl: true, name: 'u' });
    printLine('^C');
    if (wasEmpty) remark('Ctrl-D or :quit leaves');
    this.prompt();
  }

  private finish(): void {
    this.closed = true;
    if (this.interactive) print('\n');
    if (this.unfinished) this.fail(describeError(this.unfinished.error));
    // An open pipe would keep the process alive after :quit.
    process.stdin.destroy();
  }
}

export function openRepl(defaults: Options): void {
  new Repl(new Evaluator(defaults)).start();
}
