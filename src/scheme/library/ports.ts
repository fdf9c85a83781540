// Text as a place to print to.
import { END_OF_FILE, Opaque } from '../objects.js';
import type { BuiltinSpec, Context, Value } from '../procedures.js';
import { acts, asProcedure, calling, checkSize, reads, refuse } from './arguments.js';

class StringPort extends Opaque {
  text = '';

  constructor() {
    super('port');
  }
}

const CONSOLE = new Opaque('port');

/** Where text goes if no port is given. */
let usual: Value = CONSOLE;

export function send(text: string, context: Context, port = usual): void {
  if (port === CONSOLE) context.write(text);
  else if (port instanceof StringPort) {
    checkSize('string', port.text.length + text.length);
    port.text += text;
  } else refuse('a port', port);
}

export const portProcedures: BuiltinSpec[] = [
  acts('(current-output-port)', 'Where display and its like print, if they are given no port.', () => usual),
  acts('(open-output-string)', 'A port that gathers what is printed to it.', () => new StringPort()),
  acts('(get-output-string port)', 'The text that the port has gathered.', ([port]) =>
    port instanceof StringPort ? port.text : refuse('a port from open-output-string', port),
  ),
  calling(
    '(call-with-string-output-port procedure)',
    'The text that the procedure prints to the port it is given.',
    function* ([procedure]) {
      const port = new StringPort();
      yield [asProcedure(procedure), [port]];
      return port.text;
    },
  ),
  calling('(with-output-to-string procedure)', 'The text that the procedure prints.', function* ([procedure]) {
    const outer = usual;
    const port = new StringPort();
    usual = port;
    try {
      yield [asProcedure(procedure), []];
    } finally {
      usual = outer;
    }
    return port.text;
  }),
  reads(
    '(eof-object? value)',
    'Whether read gave the value at the end of its file.',
    ([value]) => value === END_OF_FILE,
  ),
];
