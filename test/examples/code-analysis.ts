// Unused exports, import cycles and the files most imported, read straight from the `typescript` package's syntax trees.
import { posix } from 'node:path';
import {
  _,
  aggregate,
  conde,
  cons,
  defrel,
  eq,
  facts,
  fail,
  fresh,
  match,
  membero,
  neq,
  not,
  partial,
  type Relation,
  runAll,
  tabled,
  when,
} from 'relato';
import ts from 'typescript';

type Path = string;
type Name = string;

/** What a namespace import asks for. */
const EVERY_NAME = '*';

const Kind = ts.SyntaxKind;

// `ts.Statement` is no union, so these say which of its kinds the rules know.
type Named =
  ts.FunctionDeclaration | ts.ClassDeclaration | ts.InterfaceDeclaration | ts.TypeAliasDeclaration | ts.EnumDeclaration;
type Statement = Named | ts.VariableStatement | ts.ImportDeclaration | ts.ExportDeclaration | ts.ExportAssignment;

/** An identifier's `text` is a getter, which a pattern cannot see. */
const textOf: Relation<[ts.Node | undefined, string]> = defrel((node, text) =>
  when([node], (value) => (value && 'text' in value ? eq(text, String(value.text)) : fail)),
);

const hasModifier: Relation<[Statement, ts.SyntaxKind]> = defrel((statement, kind) =>
  match(statement).with((modifiers, modifier) => [
    { modifiers },
    membero(modifier, modifiers),
    partial(modifier, { kind }),
  ]),
);

/** The names in `a`, `{ a, b: c }` or `[a, [b]]`. */
const binds: Relation<[ts.BindingName, Name]> = defrel((target, name) =>
  match(target)
    .with({ kind: Kind.Identifier }, textOf(target, name))
    .with((elements) => [{ elements }, anyBinds(elements, name)]),
);

const anyBinds: Relation<[readonly { name: ts.BindingName }[], Name]> = defrel((declarations, name) =>
  match(declarations)
    .with((target) => [cons({ name: target }, _), binds(target, name)])
    .with(cons(_, _), (_first, others) => anyBinds(others, name)),
);

const declares: Relation<[Statement, Name]> = defrel((statement, name) =>
  match(statement)
    .with((declarations) => [{ declarationList: { declarations } }, anyBinds(declarations, name)])
    .with((identifier) => [{ name: identifier }, textOf(identifier, name)]),
);

/** `{ before as after }`, in an import or an export. */
const lists: Relation<[ts.NamedImportBindings | ts.NamedExportBindings | undefined, Name, Name]> = defrel(
  (bindings, before, after) =>
    match(bindings).with((elements, element) => [
      { elements },
      membero(element, elements),
      match(element).with({}, ({ name, propertyName }) => [
        textOf(name, after),
        conde(textOf(propertyName, before), [eq(propertyName, undefined), eq(before, after)]),
      ]),
    ]),
);

const offers: Relation<[Statement, Name]> = defrel((statement, name) =>
  conde(
    [
      hasModifier(statement, Kind.ExportKeyword),
      conde(
        [hasModifier(statement, Kind.DefaultKeyword), eq(name, 'default')],
        [not(hasModifier(statement, Kind.DefaultKeyword)), declares(statement, name)],
      ),
    ],
    match(statement)
      .with({ kind: Kind.ExportAssignment }, eq(name, 'default'))
      .with({ kind: Kind.ExportDeclaration }, ({ exportClause }) => lists(exportClause, _, name))
      .with((alias) => [{ exportClause: { kind: Kind.NamespaceExport, name: alias } }, textOf(alias, name)]),
  ),
);

const asksFor: Relation<[Statement, Name]> = defrel((statement, name) =>
  match(statement)
    .with({ importClause: { name: { kind: Kind.Identifier } } }, eq(name, 'default'))
    .with({ importClause: { namedBindings: { kind: Kind.NamespaceImport } } }, eq(name, EVERY_NAME))
    .with({ exportClause: { kind: Kind.NamespaceExport } }, eq(name, EVERY_NAME))
    .with((namedBindings) => [{ importClause: { namedBindings } }, lists(namedBindings, name, _)])
    .with({ kind: Kind.ExportDeclaration }, ({ exportClause }) => lists(exportClause, name, _)),
);

function resolve(file: Path, specifier: string): Path {
  return specifier.startsWith('.')
    ? posix.join(posix.dirname(file), specifier).replace(/(\.[jt]s)?$/, '.ts')
    : specifier;
}

/** Runs a relation once, and keeps its answers under indexes. */
const stored = (relation: Relation<[string, string]>) => facts(runAll<[string, string]>(relation, { ground: true }));

/** All that the `entries` export counts as used. */
export function analyse(sources: ReadonlyMap<Path, string>, entries: readonly Path[]) {
  const treeOf = facts(
    [...sources].map(([file, text]): [Path, ts.SourceFile] => [
      file,
      ts.createSourceFile(file, text, ts.ScriptTarget.Latest),
    ]),
  );

  const statementIn: Relation<[Path, Statement]> = defrel((file, statement) =>
    fresh((tree) => [treeOf(file, tree), match(tree).with({}, ({ statements }) => membero(statement, statements))]),
  );

  const link: Relation<[Path, Statement, Path]> = defrel((file, statement, target) => [
    statementIn(file, statement),
    match(statement).with((text) => [
      { moduleSpecifier: { text } },
      when([file, text], (from, specifier) => eq(target, resolve(from, specifier))),
    ]),
    treeOf(target, _),
  ]);

  const imports = stored((file, target) => link(file, _, target));
  const requested = stored((file, name) => fresh((statement) => [link(_, statement, file), asksFor(statement, name)]));
  const passesOn = stored((file, target) =>
    fresh((statement) => [
      link(file, statement, target),
      match(statement).with({ kind: Kind.ExportDeclaration, exportClause: undefined }),
    ]),
  );

  const exported: Relation<[Path, Name]> = tabled((file, name) =>
    fresh((statement) => [statementIn(file, statement), offers(statement, name)]),
  );

  const used: Relation<[Path, Name]> = tabled((file, name) =>
    conde(
      membero(file, entries),
      requested(file, name),
      requested(file, EVERY_NAME),
      fresh((barrel) => [passesOn(barrel, file), neq(name, 'default'), used(barrel, name)]),
    ),
  );

  const reaches: Relation<[Path, Path]> = tabled((file, target) =>
    conde(
      imports(file, target),
      fresh((middle) => [reaches(file, middle), imports(middle, target)]),
    ),
  );

  return {
    unusedExports: () =>
      runAll<[Path, Name]>((file, name) => [not(used(file, name)), exported(file, name)], { ground: true }),

    /** For each file in a cycle, all the files that it both reaches and is reached by. */
    cycles: () =>
      runAll<[Path, Path[]]>(
        (file, circle) => [
          treeOf(file, _),
          reaches(file, file),
          aggregate('list', (other) => [reaches(file, other), reaches(other, file)], circle),
        ],
        { ground: true },
      ),

    /** The files that have the greatest number of importers, with that number. */
    mostImported: () => {
      const importers: Relation<[Path, number]> = defrel((file, count) => [
        treeOf(file, _),
        aggregate('count', (importer) => imports(importer, file), count, { distinct: true }),
      ]);
      return runAll<[Path, number]>(
        (file, most) => [aggregate('max', (count) => importers(_, count), most), importers(file, most)],
        { ground: true },
      );
    },
  };
}
