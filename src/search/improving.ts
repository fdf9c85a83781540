// Branch and bound: each answer of a search is better than the last, and the search is told of it at once.
import type { Pair } from '../kernel/terms.js';
import { describeTerm } from '../language/checks.js';
import { DepthFirst } from './depth-first.js';
import type { Budget } from './limits.js';
import { startRun } from './nesting.js';
import { isCost, Objective } from './objective.js';
import type { Next, Question } from './solve.js';
import type { Engine } from './state.js';
import { Turns } from './turns.js';

const TURNS_BEFORE_SCOUTING = 64;
const SCOUTS_STEPS_FOR_A_TURN = 256;

/** As `startRun`, but the last answer is the best. It must not be read with `readAtOnce`, as two searches take turns. */
export function startImproving(name: Objective['name'], question: Question, engine: Engine, budget: Budget): Next {
  const objective = new Objective(name);
  const aimed = { ...question, objective };
  const start = (): Next => (engine.fair && !engine.arrange ? mostlyDepthFirst : startRun)(aimed, engine, budget);
  let next = start();
  return () => {
    const answer = next();
    if (objective.isWatched && objective.hasNarrowed) {
      // The goal that looked may have seen more bound than it would in any other run.
      objective.hasNarrowed = false;
      next = start();
      return null;
    }
    if (!answer) return answer;
    const cost = question.count === 1 ? answer.term : (answer.term as Pair).head;
    if ([...answer.names.values()].includes(cost)) throw objective.unbounded();
    if (!isCost(cost)) {
      throw new TypeError(`the cost to ${name}, its first variable, must be a number, but is ${describeTerm(cost)}`);
    }
    if (!objective.admits(cost)) return null;
    objective.best = cost;
    return answer;
  };
}

/**
 * Interleaving reaches a first answer of n choices only after about 2ⁿ steps, and depth-first search may never reach one.
 * So that leads, and the run's own search scouts beside it until there is a cost to beat, which ends a branch that only
 * gets dearer. After a cut, only the run's own order gives the right answers.
 */
function mostlyDepthFirst(question: Question & { objective: Objective }, engine: Engine, budget: Budget): Next {
  const { objective } = question;
  const [leadersTurns, scoutsTurns] = [new Turns(budget), new Turns(budget)];
  const leader = startRun(
    { ...question, search: (state, stream) => new DepthFirst(state, stream) },
    engine,
    leadersTurns,
  );
  let scout: Next | undefined;
  let turns = 0;
  return () => {
    const isOwed = scoutsTurns.steps < (turns - TURNS_BEFORE_SCOUTING) * SCOUTS_STEPS_FOR_A_TURN;
    if (objective.hasCut || (isOwed && objective.best === undefined)) {
      scout ??= startRun(question, engine, scoutsTurns);
      scoutsTurns.begin();
      return scout();
    }
    turns++;
    leadersTurns.begin();
    const outcome = leader();
    return objective.hasCut ? null : outcome;
  };
}
