export const PAGE_HELP = `Write definitions and queries, and press Run (Ctrl-Enter or ⌘-Enter).

(defrel (name x …) goal …)  defines a relation
(run* (q) goal …)  asks for all answers, and (run 3 (q) …) for three
(== a b)  the two are equal, and with =/= they differ
(fresh (x …) goal …)  all the goals hold, with new variables
(conde [goal …] …)  any one of the clauses holds
(help appendo)  says what a name does

A bare goal is a query over its unknown names. In an answer, _.0 and _.1 stand for parts that may be anything.

More continues the last query. Why? explains a result, and marks its goals in the program. Search tree shows how the answers were found.`;
