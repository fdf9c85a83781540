// Which files a program gets. Those that are miniKanren itself are passed over, as the built-ins stand for them.
import type { Place, Source } from './errors.js';
import { brief } from './printer.js';
import type { Value } from './procedures.js';

const IMPLEMENTATION_FILE =
  /(^|[/\\])(mk(-?(vicare|chez|chicken|guile|extraforms|prelude))?|minikanren|trs2-(impl|arith)|matche|numbers|test-check|[\w-]*kanren[/\\](main|private-unstable))\.(scm|ss|rkt)$/i;
const BOOK_IMPLEMENTATION = /(^|[/\\])trs2-impl\.\w+$/i;

export const OWN_KANREN = 'to run the miniKanren that the program brings, use --own-kanren';

/** Where a session's files come from. */
export interface Files {
  /** Reads the file of `(load path)`, which stands in the file `from`. It throws an `Error` with the reason if it cannot. */
  load?(path: string, from: string): Source;
  /** Without it, a file that cannot be read counts as absent. */
  exists?(path: string, from: string): boolean;
}

export class Loader {
  /** The files that exist, and were passed over. */
  readonly passedOver: Source[] = [];
  /** For the form under way. */
  isSearchOfBook = false;
  private hasSuggestedBook = false;

  constructor(
    private readonly files: Files,
    private readonly passesOver: boolean,
    private readonly note: (place: Place, text: string) => void,
  ) {}

  /** The text of a file that the form at `place` names. */
  open(path: Value, place: Place): Source {
    if (typeof path !== 'string') throw new Error(`expected a file name in double quotes, but got ${brief(path)}`);
    if (this.files.load === undefined) throw new Error('there are no files to load here');
    return { ...this.files.load(path, place.source.file), loadedBy: place.source };
  }

  /**
   * Nothing for a file that has the usual name of a part of miniKanren, if it is absent, is made of macros, or is wanted as
   * a module. Any other may be the user's own.
   */
  find(path: Value, place: Place, as: 'text' | 'module'): Source | undefined {
    if (typeof path !== 'string' || !this.passesOver || !IMPLEMENTATION_FILE.test(path)) return this.begin(path, place);
    if (BOOK_IMPLEMENTATION.test(path) && !this.isSearchOfBook && !this.hasSuggestedBook) {
      this.hasSuggestedBook = true;
      this.note(place, "for The Reasoned Schemer's order of answers, and its _0, use --search book");
    }
    let source: Source;
    try {
      source = this.open(path, place);
    } catch (error) {
      if (as === 'text' && this.files.exists?.(path, place.source.file)) throw error;
      return undefined;
    }
    if (as === 'text' && !/^\(define-(syntax|record-type)\s/m.test(source.text)) return this.begin(path, place, source);
    if (!this.passedOver.some(({ file }) => file === source.file)) this.passedOver.push(source);
    return undefined;
  }

  /** If a file that was passed over defines the name, says so. */
  excuseFor(name: string): string | undefined {
    const definesIt = ({ text }: Source): boolean =>
      [...text.matchAll(/^\(def\S*\s+\(?([^\s()]+)/gm)].some(([, defined]) => defined === name);
    const source = this.passedOver.find(definesIt);
    return source && `it is defined in ${source.file}, which was passed over; ${OWN_KANREN}`;
  }

  private begin(path: Value, place: Place, source = this.open(path, place)): Source {
    for (let loader = source.loadedBy; loader !== undefined; loader = loader.loadedBy) {
      if (loader.file === source.file)
        throw new Error(`${brief(path)} is already being loaded, so this would never end`);
    }
    return source;
  }
}
