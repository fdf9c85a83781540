import interpreter from '../../../examples/interpreter.scm';
import quines from '../../../examples/quines.scm';
import arithmetic from './examples/arithmetic.scm';
import couch from './examples/couch.scm';
import einstein from './examples/einstein.scm';
import friends from './examples/friends.scm';
import lists from './examples/lists.scm';
import queens from './examples/queens.scm';
import zoo from './examples/zoo.scm';

/** A newcomer sees the first. */
export const EXAMPLES: readonly { name: string; text: string }[] = [
  { name: 'List relations', text: lists },
  { name: 'Three friends', text: friends },
  { name: 'A day at the zoo', text: zoo },
  { name: 'Four boys on a couch', text: couch },
  { name: "Einstein's fish", text: einstein },
  { name: 'Arithmetic', text: arithmetic },
  // The page has no files to load.
  { name: 'Quines', text: quines.replace('(load "interpreter.scm")\n', () => interpreter) },
  { name: 'Queens', text: queens },
];
