% The rules of access.js. The file that includes this one says how they are tabled.
:- ensure_loaded(common).
:- dynamic check/2, change/5.

acts_as(User, User).
acts_as(User, Group) :- acts_as(User, Member), tuple(Group, member, Member).

reaches(Kind, User, Object) :- tuple(Object, Kind, Subject), acts_as(User, Subject).
reaches(Kind, User, Object) :- tuple(Object, parent, Folder), reaches(Kind, User, Folder).

verdict(User, Object, 1) :- reaches(viewer, User, Object), \+ reaches(denied, User, Object), !.
verdict(_, _, 0).

checks(File) :-
    load_rows(File),
    report(Verdicts, findall(Verdict, (check(User, Object), verdict(User, Object, Verdict)), Verdicts)).

changes(File) :-
    load_rows(File),
    report(Verdicts, findall(Verdict, add_and_check(Verdict), Verdicts)).

add_and_check(Verdict) :-
    change(A, B, C, User, Object),
    add(tuple(A, B, C)),
    verdict(User, Object, Verdict).
