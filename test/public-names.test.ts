import ts from 'typescript';
import { expect, test } from 'vitest';

// Programs rely on each of these, so a name may be added here but never removed.
const PUBLIC = {
  'src/index.ts': `Answer Cons Facts Goal Goals Match Options Projected Query RecordFacts RecordRelation Relation
    RemainingConstraint SearchStopped Term Unbound UntypedFacts Var Wildcard _ absento aggregate
    alwayso appendo beforeo caro cdro conda conde condu cons conso constraint constraintsOf defrel
    disj distincto divo eq everyo expo facts fail forall fresh fromBits holds isVar lasto lefto leo
    listo logo lto match membero minuso neq nevero nexto nonmembero not ntho nullo numbero onceo
    pairo partial permuteo pluso poso project query rembero reverso run runAll show stringo succeed
    symbolo tabled timeso toBits when zeroo`,
  'src/debug/index.ts': `Cause Failure Profile Proof ProofStep ShownGoal profile why whyNot`,
  'src/fd/index.ts': `Expression LabelOptions Operand Range atLeast atMost circuit cumulative digits
    distance distinct either element equal greater implies label less maximize maximum minimize
    minimum minus noOverlap notEqual occurrences plus quotient range reify remainder sum table
    times within`,
  'src/puzzle/index.ts': `Analysis AnalysisOptions GenerateOptions GeneratedPuzzle Grid GridClue GridOptions
    GridResult GridRow Puzzle PuzzleFact PuzzleQuery PuzzleResult PuzzleSolution PuzzleStep
    TextResult analysePuzzle generatePuzzle grid puzzle puzzleToHtml rowOf showPuzzle
    solveGrid solvePuzzle solveText`,
  'src/scheme/index.ts': `Scheme SchemeError SchemeOptions SchemeTest evaluate print read`,
};

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const program = ts.createProgram(
  Object.keys(PUBLIC),
  ts.parseJsonConfigFileContent(config, ts.sys, process.cwd()).options,
);
const checker = program.getTypeChecker();

test.each(Object.entries(PUBLIC))('%s exports just its promised values and types', (entry, promised) => {
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)));
  expect(exported.map(({ name }) => name).sort()).toEqual(promised.split(/\s+/).sort());
});
