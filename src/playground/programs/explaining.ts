// Answers a "Why?". The program runs again in silence as far as the form, so the query meets the definitions of its time.
import { line, type ReportLine } from '../../debug/report/lines.js';
import type { SearchTree } from '../../debug/search-tree.js';
import { SchemeError } from '../../scheme/errors.js';
import { Session, type Settings } from '../../scheme/session.js';
import { SearchStopped } from '../../search/limits.js';
import { outsideRuns } from '../../search/nesting.js';
import { Explainer, schemeNotation } from '../../session/explainer.js';
import { explainTest } from '../../session/failed-test.js';
import { isHelp } from './help.js';
import { openRun } from './queries.js';
import { TIME_LIMIT_MS } from './runner.js';
import type { Topic } from './transcript.js';

export interface WhyRequest {
  readonly kind: 'why' | 'tree';
  readonly text: string;
  readonly search?: Settings['search'];
  readonly topic: Topic;
  readonly isFull?: boolean;
}

export interface Picture extends SearchTree {
  readonly variables: readonly string[];
}

const NOTATION = schemeNotation({ all: '“Show all”', profile: 'Why? after Stop', reorder: 'the Reorder search' });
const NO_QUERY = line('The time went to Scheme code, and not to a search.');
/** Enough to reach the query of a form that is known to be stopped. */
const TIME_TO_REACH_MS = 500;
/** The picture of a query with no count of its own goes on to this many answers. */
const ANSWERS_DRAWN = 20;

/** Calls `explain` once the form has come to the topic. Undefined if it runs no query. */
function revisit<Result>(
  { text, search, topic, isFull }: WhyRequest,
  explain: (explainer: Explainer, test?: Parameters<typeof explainTest>[0]) => Result,
): Result | undefined {
  let result: Result | undefined;
  let failuresLeft = -1;
  const explainer = (): Explainer | undefined =>
    session.lastQuery && new Explainer(session, session.lastQuery, { search }, NOTATION, isFull);
  const session: Session = new Session({
    write() {},
    test(test) {
      const about = !test.passed && failuresLeft-- === 0 ? explainer() : undefined;
      if (about) result = outsideRuns(() => explain(about, test));
    },
  });
  const forms = session.read({ file: 'program', text }, {});
  for (const [at, form] of forms.slice(0, topic.form + 1).entries()) {
    const isTopic = at === topic.form;
    if (isTopic && topic.kind === 'test') failuresLeft = topic.number;
    const settings = { search, timeoutMs: isTopic && topic.kind === 'stop' ? TIME_TO_REACH_MS : TIME_LIMIT_MS };
    const before = session.lastQuery;
    try {
      const opened = isHelp(form, session)
        ? undefined
        : (openRun(form, session, settings) ?? session.ask(form, settings));
      if (isTopic && opened && 'query' in opened && session.lastQuery)
        session.lastQuery.most =
          'count' in opened
            ? opened.count
            : opened.query.variables.length === 0
              ? 1
              : topic.kind === 'query'
                ? ANSWERS_DRAWN
                : topic.number + 1;
    } catch (error) {
      if (!(isTopic && error instanceof SchemeError && error.cause instanceof SearchStopped)) throw error;
    }
    if (isTopic && topic.kind !== 'test' && session.lastQuery !== before) result = explain(explainer() as Explainer);
  }
  return result;
}

export function explain(request: WhyRequest): { lines: ReportLine[] } {
  const { kind, number } = request.topic;
  const lines = revisit(request, (explainer, test) => {
    if (test !== undefined) return explainTest(test, explainer);
    if (kind === 'answer') return explainer.proof(number);
    return kind === 'none' ? explainer.failure() : kind === 'stop' ? explainer.profile() : explainer.explain();
  });
  return { lines: lines ?? [NO_QUERY] };
}

export function draw(request: WhyRequest): Picture {
  return revisit(request, (explainer) => ({
    ...explainer.searchTree(),
    variables: explainer.query.variables,
  })) as Picture;
}
