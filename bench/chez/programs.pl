% Two of ../programs in Prolog. `main(Name, Times)` prints the milliseconds, then an answer a line as Scheme would.
% The occurs check is off, as is Prolog's default; miniKanren always makes it.

in(X, [X|_]).
in(X, [_|T]) :- in(X, T).
left(L, R, [L,R|_]).
left(L, R, [_|T]) :- left(L, R, T).
next(A, B, S) :- left(A, B, S) ; left(B, A, S).

einstein(S) :-
  S = [_,_,_,_,_],
  in([brit,red,_,_,_], S), in([swede,_,_,_,dog], S), in([dane,_,tea,_,_], S),
  left([_,green,_,_,_], [_,white,_,_,_], S),
  in([_,green,coffee,_,_], S), in([_,_,_,'pall-mall',bird], S), in([_,yellow,_,dunhill,_], S),
  S = [_,_,[_,_,milk,_,_]|_], S = [[norwegian,_,_,_,_]|_],
  next([_,_,_,blend,_], [_,_,_,_,cat], S), next([_,_,_,_,horse], [_,_,_,dunhill,_], S),
  in([_,_,beer,'blue-master',_], S), in([german,_,_,prince,_], S),
  next([norwegian,_,_,_,_], [_,blue,_,_,_], S), next([_,_,_,blend,_], [_,_,water,_,_], S),
  in([_,_,_,_,fish], S).

join([], L, L).
join([H|T], L, [H|R]) :- join(T, L, R).
naive([], []).
naive([H|T], R) :- naive(T, S), join(S, [H], R).
count_down(0, []) :- !.
count_down(N, [N|T]) :- M is N - 1, count_down(M, T).

reverse(R) :- count_down(100, L), naive(L, R).

text(X, X) :- atomic(X), !.
text(L, T) :- maplist(text, L, Ts), atomic_list_concat(Ts, ' ', A), atomic_list_concat(['(', A, ')'], T).

timed(Name, Times, Answers) :-
  get_time(Start),
  forall(between(2, Times, _), findall(A, call(Name, A), _)),
  findall(A, call(Name, A), Answers),
  get_time(End),
  Ms is (End - Start) * 1000, writeln(Ms).

main(Name, Times) :-
  timed(Name, Times, _),
  timed(Name, Times, Answers),
  forall(member(A, Answers), (text(A, T), writeln(T))).
