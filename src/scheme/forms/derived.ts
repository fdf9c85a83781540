// The built-in forms that are macros. Each one's rules are read when it is first used, so they cost no start-up time.
import { SchemeError } from '../errors.js';
import { type Macro, Scope } from '../expander.js';
import { aliasFor, isBracketed, newMark } from '../identifiers.js';
import { type Rules, readRules } from '../macros/rules.js';
import { nameIn } from '../procedures.js';
import { readAll } from '../reader.js';
import { atomAt, type Syntax } from '../syntax.js';

const pristineScope = ({ expansion }: Scope): Scope => new Scope({ ...expansion, globals: expansion.pristine });

/** A name that has its built-in meaning, whatever the program defines. */
export function builtInName(name: string, scope: Scope, place: Syntax): Syntax {
  return aliasFor(atomAt(place, Symbol.for(name)), pristineScope(scope), newMark(), place);
}

/** `text` is what would follow `syntax-rules`. */
export function derived(usage: string, help: string, text: string, givesWay = true): Macro {
  const name = nameIn(usage);
  let rules: Rules | undefined;
  return {
    usage,
    help,
    givesWay,
    rewrite(form, scope) {
      const home = pristineScope(scope);
      rules ??= readRules(readAll({ file: name, text }), home);
      const rewritten = rules(form, scope, home);
      if (rewritten !== undefined) return rewritten;
      throw new SchemeError(`${name} is written ${usage}`, form);
    },
  };
}

export const derivedForms: Macro[] = [
  derived(
    '(when test body …)',
    'Evaluates the body if the test is true.',
    '() ((_ test first more ...) (if test (begin first more ...)))',
    false,
  ),
  derived(
    '(unless test body …)',
    'Evaluates the body if the test is false.',
    '() ((_ test first more ...) (if test (begin) (begin first more ...)))',
    false,
  ),
  derived(
    '(let* ((name value) …) body …)',
    'Binds names one after another.',
    `()
     ((_ (binding next later ...) first more ...) (let (binding) (let* (next later ...) first more ...)))
     ((_ (binding ...) first more ...) (let (binding ...) first more ...))`,
    false,
  ),
  derived(
    '(do ((name start [step]) …) (test result …) body …)',
    'Repeats a body, stepping the names, until the test is true.',
    `()
     ((_ ((name start step ...) ...) (test result ...) body ...)
      (let again ((name start) ...)
        (if test (begin result ...) (begin body ... (again (do "last" name step ...) ...)))))
     ((_ "last" name) name)
     ((_ "last" name step) step)`,
    false,
  ),
  derived(
    '(let-values (((name …) values) …) body …)',
    'Binds names to the several values of each expression.',
    `()
     ((_ () first more ...) (let () first more ...))
     ((_ ((names value)) first more ...) (call-with-values (lambda () value) (lambda names first more ...)))
     ((_ ((names value) later ...) first more ...)
      (let-values "delay" ((names value) later ...) () first more ...))
     ((_ "delay" () (binding ...) body ...) (let*-values (binding ...) body ...))
     ((_ "delay" ((names value) later ...) (binding ...) body ...)
      (let ((delayed (lambda () value))) (let-values "delay" (later ...) (binding ... (names (delayed))) body ...)))`,
  ),
  derived(
    '(let*-values (((name …) values) …) body …)',
    'let-values, one after another.',
    `()
     ((_ (binding next later ...) first more ...) (let-values (binding) (let*-values (next later ...) first more ...)))
     ((_ (binding ...) first more ...) (let-values (binding ...) first more ...))`,
  ),
  derived(
    '(define-values (name …) values)',
    'Names the several values of an expression.',
    `()
     ((_ (name ...) value) (define-values "from" (name ...) (call-with-values (lambda () value) (lambda (name ...) (list name ...)))))
     ((_ (name ... . rest) value)
      (define-values "from" (name ... rest) (call-with-values (lambda () value) (lambda (name ... . rest) (list name ... rest)))))
     ((_ "from" () items) (define last items))
     ((_ "from" (name later ...) items)
      (begin (define left items) (define name (car left)) (define-values "from" (later ...) (cdr left))))`,
  ),
  derived(
    '(case-lambda ((parameter …) body …) …)',
    'A procedure that runs the first clause which takes as many arguments as it is given.',
    '() ((_ (parameters first more ...) ...) (| by-count| (lambda parameters first more ...) ...))',
  ),
  {
    ...derived(
      '(parameterize ((parameter value) …) body …)',
      'Evaluates the body while each parameter, from make-parameter, has that value.',
      '() ((_ ((parameter value) ...) first more ...) (| parameterized| (list parameter ...) (list value ...) (lambda () first more ...)))',
    ),
    looksLike: ([bindings]) => isBracketed(bindings) && (bindings.items ?? []).every(isBracketed),
  },
];
