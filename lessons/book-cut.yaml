format: 1
title: A cut
summary: With no card of the suit led, even the lowest spade beats an ace.
recap:
  - Any spade beats any card of another suit.
  - You may cut only when you have no card of the suit led.
steps:
  - id: ace
    say: West leads the highest heart. Is it sure to win?
    task: watch
    show: all
    deal:
      north: 9H 5H 8D
      east: JH 3H QC
      south: 2S 9C 4D
      west: AH KH 6C
    leader: west
    played: AH 5H 3H
    notes:
      3H: No heart can beat the ace. But South has no hearts.
    teacher: Ask who thinks the ace will win. Then have the class look at South's hand.

  - id: cut
    say: South plays last. Which card wins the book?
    task: play
    show: all
    answer: 2S
    hint: One suit beats all the others.
    after: The lowest spade in the deck has beaten an ace.
    teacher: Try the 9♣ first. South is allowed to throw off, and never has to cut.

  - id: must-follow
    say: The same book, but now South holds one heart. What must South play?
    task: play
    show: all
    deal:
      north: 9H 5H 8D
      east: JH 3H QC
      south: 2S 7H 4D
      west: AH KH 6C
    leader: west
    played: AH 5H 3H
    answer: 7H
    hint: Following suit comes first.
    after: One small heart is enough to stop the cut.
    teacher: Try the 2♠ on purpose, and let the coach say why it must wait.
