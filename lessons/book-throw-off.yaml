format: 1
title: Throwing off
summary: A card of another suit cannot win, unless it is a spade.
recap:
  - With no card of the suit led, you may play any card.
  - A card that is thrown off never wins, so throw one that you don't need.
steps:
  - id: no-clubs
    say: West leads a club. Look at North's hand first.
    task: watch
    show: all
    deal:
      north: AD 9D 4H
      east: 6C 2C KH
      south: 5C 4C 7D
      west: 8C 3C 5H
    leader: west
    played: 8C AD
    teacher: Ask what North can do with no clubs. Many will expect the ace to win.

  - id: who
    say: East and South follow suit. Who takes the book?
    task: winner
    show: all
    played: 2C 4C
    hint: Which suit was led?
    notes:
      north: An ace is only high in its own suit.
    after: North has lost an ace for nothing.
    teacher: Take a vote between North and West before you reveal it.

  - id: again
    say: Here is the same deal again. This time North takes more care.
    task: watch
    show: all
    deal:
      north: AD 9D 4H
      east: 6C 2C KH
      south: 5C 4C 7D
      west: 8C 3C 5H
    leader: west
    played: 8C 4H 2C 4C
    notes:
      4H: North can't win this book, so North gives up a low card and keeps the ace.
    teacher: Ask which card North will miss least.
