import interpreter from '../../../examples/interpreter.scm';
import quines from '../../../examples/quines.scm';
import arithmetic from './examples/arithmetic.scm';
import couch from './examples/couch.scm';
import einstein from './examples/einstein.scm';
import friends from './examples/friends.scm';
import lists from './examples/lists.scm';
import patterns from './examples/patterns.scm';
import placing from './examples/placing.scm';
import queens from './examples/queens.scm';
import zoo from './examples/zoo.scm';

const LOADED: Record<string, string> = { interpreter, patterns, placing };

/** The page has no files to load, so each is written out in place. */
const standalone = (text: string): string => text.replace(/\(load "(\w+)\.scm"\)\n/g, (_load, name) => LOADED[name]);

/** A newcomer sees the first. */
export const EXAMPLES: readonly { name: string; text: string }[] = [
  { name: 'List relations', text: lists },
  { name: 'Three friends', text: standalone(friends) },
  { name: 'A day at the zoo', text: standalone(zoo) },
  { name: 'Four boys on a couch', text: standalone(couch) },
  { name: "Einstein's fish", text: standalone(einstein) },
  { name: 'Arithmetic', text: arithmetic },
  { name: 'Quines', text: standalone(quines) },
  { name: 'Queens', text: queens },
];
