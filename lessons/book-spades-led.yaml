format: 1
title: When spades are led
summary: A spade lead is followed like any other, and nothing can cut it.
recap:
  - When a spade is led, you must play a spade if you have one.
  - No other suit can win a spade book.
steps:
  - id: queen
    say: Spades are broken, and West leads one.
    task: watch
    show: all
    deal:
      north: KS 3S 6D
      east: AH 9D 4C
      south: 7S 2S JC
      west: QS 5S 8H
    leader: west
    spades_broken: yes
    played: QS KS 4C 2S
    notes:
      4C: With no spades, East has no way to win this book.
      2S: South must play a spade, and picks the low one. North has the book won.
    teacher: Point out that one spade lead has pulled three spades out of the hands.

  - id: ace
    say: North leads another spade, and East plays an ace. Who takes the book?
    task: winner
    show: all
    played: 3S AH 7S 5S
    hint: Only a spade can win when spades are led.
    after: With the high spades gone, a seven is enough.
    teacher: Ask whether a heart can cut a spade. It never can.
