// Why is this package installed? The shortest chain of dependencies to each one in a package-lock.json.
import { _, appendo, conde, defrel, eq, facts, fresh, not, type Relation, runAll, tabled } from 'relato';
import { equal, plus } from 'relato/fd';

/** Where a package is, such as `node_modules/a/node_modules/b`. */
type Path = string;
type Name = string;

const ROOT: Path = '';
const KINDS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'] as const;

type Entry = { readonly [Kind in (typeof KINDS)[number]]?: Record<Name, string> } & {
  /** A workspace's package is a link to the path in `resolved`. */
  readonly link?: boolean;
  readonly resolved?: string;
};

export interface LockFile {
  readonly packages: Record<Path, Entry>;
}

function factsOf({ packages }: LockFile) {
  const wants = facts<[Path, Name]>([]);
  const installed = facts<[under: Path, Name, Path]>([]);
  const inside = facts<[inner: Path, outer: Path]>([]);
  for (const [path, entry] of Object.entries(packages)) {
    for (const kind of KINDS) for (const name of Object.keys(entry[kind] ?? {})) wants.add([path, name]);
    const [, outer = ROOT, name] = /^(?:(.*)\/)?node_modules\/(.+)$/.exec(path) ?? [];
    if (path !== ROOT) inside.add([path, outer]);
    if (name !== undefined) installed.add([outer, name, (entry.link && entry.resolved) || path]);
    if (entry.link && outer === ROOT) wants.add([ROOT, name]);
  }
  return { wants, installed, inside };
}

/** Of equally short chains it gives the first in the order of their names. */
export function shortestChains(lock: LockFile): Map<Path, Name[]> {
  const { wants, installed, inside } = factsOf(lock);

  /** As Node does: the nearest `node_modules` that has the name, on the way up. */
  const resolves: Relation<[Path, Name, Path]> = defrel((from, name, path) =>
    conde(
      installed(from, name, path),
      fresh((outer) => [not(installed(from, name, _)), inside(from, outer), resolves(outer, name, path)]),
    ),
  );

  const chain: Relation<[Path, [length: number, names: Name[]]]> = tabled(
    (path, best) =>
      conde(
        [eq(path, ROOT), eq(best, [0, []])],
        fresh((parent, parentLength, parentNames, name, length, names) => [
          chain(parent, [parentLength, parentNames]),
          wants(parent, name),
          resolves(parent, name, path),
          equal(length, plus(parentLength, 1)),
          appendo(parentNames, [name], names),
          eq(best, [length, names]),
        ]),
      ),
    { min: 1 },
  );

  return new Map(runAll<[Path, Name[]]>((path, names) => chain(path, [_, names]), { ground: true }));
}
