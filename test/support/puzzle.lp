% The numberings of a board that fit some clues, given free(Square), move(From, To) and clue(Square, Step).
% There is a variable for each square and step that the clues can reach from both sides.
last(N) :- N = #count { S : free(S) }.
step(1..N) :- last(N).
allowed(S, T) :- clue(S, T).
allowed(S, T) :- free(S), step(T), not clue(S, _), not clue(_, T).

forwards(S, 1) :- allowed(S, 1).
forwards(To, T + 1) :- forwards(From, T), move(From, To), allowed(To, T + 1).
reached(S, N) :- forwards(S, N), last(N).
reached(From, T - 1) :- reached(To, T), move(From, To), forwards(From, T - 1).

{ at(S, T) : reached(S, T) } = 1 :- step(T).
{ at(S, T) : reached(S, T) } = 1 :- free(S).
:- at(S, T), step(T + 1), not at(To, T + 1) : move(S, To).
:- at(S, T), step(T - 1), not at(From, T - 1) : move(From, S).

#defined closed/0.
:- closed, at(S, 1), last(N), not at(From, N) : move(From, S).
