format: 1
title: An over-cut
summary: When more than one player cuts, the highest spade wins.
recap:
  - A cut can be beaten by a higher spade.
  - It is the highest spade that wins, not the first or the last.
steps:
  - id: two-cuts
    say: West leads a diamond, and nobody else has one.
    task: watch
    show: all
    deal:
      north: 4S 9H 6C
      east: 9S QH 8C
      south: JS 6S 5H
      west: KD 8D 7H
    leader: west
    played: KD 4S 9S
    notes:
      4S: A cut is not safe while others can still cut higher.
      9S: East wins the book back for East and West, for now.
    teacher: After each card, ask who is winning and what would beat them.

  - id: higher
    say: South has no diamonds either. Which card wins the book?
    task: play
    show: all
    answer: JS
    hint: South needs a spade that is higher than East's.
    teacher: Ask for both of South's spades in turn. Only one is high enough.

  - id: too-low
    say: Suppose South had played the 6♠. Who takes the book now?
    task: winner
    show: all
    deal:
      north: 4S 9H 6C
      east: 9S QH 8C
      south: JS 6S 5H
      west: KD 8D 7H
    leader: west
    played: KD 4S 9S 6S
    hint: Three spades were played. Compare them.
    notes:
      south: Playing the last spade is not enough.
    after: South has spent a spade and won nothing.
    teacher: Some will pick the first cut, and some the last. Ask each to say why.
