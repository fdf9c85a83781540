// Records, as each Scheme writes them. A form becomes the definitions of a constructor, a predicate and accessors.
import { UNDEFINED } from '../../kernel/terms.js';
import { SchemeError } from '../errors.js';
import type { Macro, Scope } from '../expander.js';
import { expectName, isBracketed, nameOf, respelt } from '../identifiers.js';
import { acts, reads, refuse } from '../library/arguments.js';
import { Instance } from '../objects.js';
import { Builtin, type BuiltinSpec, type Value } from '../procedures.js';
import { atomAt, expectList, listAt, type Syntax } from '../syntax.js';
import { builtInName } from './derived.js';

interface Field {
  readonly name: string;
  readonly getter?: Syntax;
  readonly setter?: Syntax;
}

interface Description {
  readonly name: Syntax;
  readonly maker: Syntax;
  readonly predicate: Syntax;
  readonly fields: readonly Field[];
  /** Those that the constructor takes, if not all. */
  readonly given?: readonly string[];
  readonly isTransparent?: boolean;
}

function definitions(description: Description, form: Syntax, scope: Scope): Syntax {
  const { fields, given = fields.map((field) => field.name), isTransparent = false } = description;
  const type = { name: expectName(description.name), isTransparent };
  const isOwn = (value: Value): value is Instance => value instanceof Instance && value.type === type;
  const itemsOf = (value: Value): Value[] =>
    isOwn(value) ? value.items : refuse(`a record of the type ${type.name}`, value);
  const sources = fields.map((field) => given.indexOf(field.name));
  const define = (
    binder: Syntax | undefined,
    parameters: string,
    run: (args: Value[]) => Value,
    row = acts,
  ): Syntax[] => {
    if (binder === undefined) return [];
    const spec: BuiltinSpec = row(
      `(${expectName(binder).replaceAll(' ', '-')}${parameters})`,
      `Part of the record type ${type.name}.`,
      run,
    );
    return [listAt(form, [builtInName('define', scope, form), binder, atomAt(form, new Builtin(spec))])];
  };
  return listAt(form, [
    builtInName('begin', scope, form),
    ...define(
      description.maker,
      ' field'.repeat(given.length),
      (args) =>
        new Instance(
          type,
          sources.map((at) => args[at] ?? false),
        ),
    ),
    ...define(description.predicate, ' value', ([value]) => isOwn(value), reads),
    ...fields.flatMap(({ getter, setter }, at) => [
      ...define(getter, ' record', ([record]) => itemsOf(record)[at]),
      ...define(setter, ' record value', ([record, value]) => {
        itemsOf(record)[at] = value;
        return UNDEFINED;
      }),
    ]),
  ]);
}

function readR7rs([name, header, predicate, ...written]: readonly Syntax[]): Description {
  const fields = written.map((field): Field => {
    const [own, getter, setter] = field.items === null ? [field] : expectList(field, '(field accessor [setter])', 1, 3);
    return { name: expectName(own), getter, setter };
  });
  const [maker, ...parameters] = header.items ?? [header];
  const stray = parameters.find((parameter) => !fields.some((field) => field.name === nameOf(parameter)));
  if (stray !== undefined) throw new SchemeError('this is not one of the fields', stray);
  return {
    name: name.items?.[0] ?? name,
    maker: maker ?? header,
    predicate,
    fields,
    given: header.items ? parameters.map(expectName) : undefined,
  };
}

function readR6rs([header, ...clauses]: readonly Syntax[]): Description {
  const [name, maker, predicate] =
    header.items === null ? [header] : expectList(header, '(name constructor predicate)', 3, 3);
  const prefix = expectName(name);
  const fields = clauses.flatMap((clause) => {
    const [kind, ...written] = expectList(clause, '(fields field …)', 1);
    if (['nongenerative', 'sealed', 'opaque'].includes(nameOf(kind) ?? '')) return [];
    if (nameOf(kind) !== 'fields')
      throw new SchemeError('only simple records are supported, with (fields field …)', clause);
    return written.map((field): Field => {
      const [access, own, getter, setter] =
        field.items === null ? [field, field] : expectList(field, '(mutable field)', 2, 4);
      const stem = `${prefix}-${expectName(own)}`;
      const isMutable = access !== own && nameOf(access) === 'mutable';
      return {
        name: stem,
        getter: getter ?? respelt(name, stem),
        setter: isMutable ? (setter ?? respelt(name, `${stem}-set!`)) : undefined,
      };
    });
  });
  return {
    name,
    maker: maker ?? respelt(name, `make-${prefix}`),
    predicate: predicate ?? respelt(name, `${prefix}?`),
    fields,
  };
}

function readStruct([name, written, ...options]: readonly Syntax[], makerPrefix: string): Description {
  const prefix = expectName(name);
  const flags = options.map(nameOf);
  const other =
    written.items === null
      ? written
      : options.find((_option, at) => !['#:transparent', '#:prefab', '#:mutable'].includes(flags[at] ?? ''));
  if (other !== undefined)
    throw new SchemeError('only simple structs are supported: fields, #:transparent and #:mutable', other);
  const fields = expectList(written, 'a list of fields').map((field): Field => {
    const [own, flag] = field.items ?? [field];
    const stem = `${prefix}-${expectName(own ?? field)}`;
    const isMutable = [...flags, nameOf(flag)].includes('#:mutable');
    return { name: stem, getter: respelt(name, stem), setter: isMutable ? respelt(name, `set-${stem}!`) : undefined };
  });
  const isTransparent = flags.some((flag) => flag !== '#:mutable');
  return {
    name,
    maker: respelt(name, makerPrefix + prefix),
    predicate: respelt(name, `${prefix}?`),
    fields,
    isTransparent,
  };
}

function recordForm(
  usage: string,
  help: string,
  fewest: number,
  read: (operands: readonly Syntax[]) => Description,
): Macro {
  const rewrite = (form: Syntax, scope: Scope): Syntax =>
    definitions(read(expectList(form, usage, fewest + 1).slice(1)), form, scope);
  return { usage, help, givesWay: true, rewrite };
}

export const recordForms: Macro[] = [
  recordForm(
    '(define-record-type name (fields field …)) or (define-record-type name (constructor field …) predicate (field accessor [setter]) …)',
    'Defines a kind of record. The first way gives make-name, name? and name-field.',
    1,
    (operands) => (operands[2]?.items === null ? readR7rs(operands) : readR6rs(operands)),
  ),
  {
    ...recordForm(
      '(struct name (field …) option …)',
      'Defines name, name? and name-field, as in Racket.',
      2,
      (operands) => readStruct(operands, ''),
    ),
    looksLike: ([, fields]) => isBracketed(fields),
  },
  recordForm('(define-struct name (field …) option …)', 'struct, but the constructor is make-name.', 2, (operands) =>
    readStruct(operands, 'make-'),
  ),
];
