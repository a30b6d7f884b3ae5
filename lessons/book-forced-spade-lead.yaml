format: 1
title: Nothing but spades
summary: A player who holds only spades may lead one, broken or not.
recap:
  - With nothing but spades, you may lead one before they are broken.
  - That lead breaks spades for everyone.
steps:
  - id: stuck
    say: Nine books are gone and nobody has cut. West must lead. What happens?
    task: choice
    show: all
    deal:
      north: KS 7S 3S 9H
      east: QS 9S 5S 6D
      south: TS 6S 2S 8C
      west: AS JS 8S 4S
    gone: rest
    leader: west
    books: {north: 2, east: 2, south: 2, west: 3}
    options: [West leads a spade, North leads instead, The cards are dealt again]
    answer: West leads a spade
    hint: Does West hold any other suit?
    notes:
      North leads instead: The lead is never passed. The winner of the last book leads.
      The cards are dealt again: Nothing has gone wrong, so play goes on.
    after: With only spades left, West may lead one.
    teacher: Let the class argue first. This is the one exception to the rule about leading spades.

  - id: forced
    say: West leads a spade, since there is no other card to lead.
    task: watch
    show: all
    played: AS 3S 5S 2S 4S KS 9S 6S
    notes:
      AS: The whole table now knows that West holds only spades.
    teacher: At some tables a forced lead does not break spades. Tell the class to ask before they play.

  - id: open
    say: North still holds a heart, but may now lead a spade. Who takes this book?
    task: winner
    show: all
    played: 7S QS TS 8S
    hint: All four cards are spades.
    after: West's forced lead broke spades for all four players.
