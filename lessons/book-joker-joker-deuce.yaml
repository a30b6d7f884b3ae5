format: 1
title: The high deuce
summary: In joker, joker, deuce, the 2♠ ranks just below the jokers.
rules: joker-joker-deuce
recap:
  - The top spades are the big joker, the little joker, the 2♠ and then the A♠.
  - The 2♣ is still the lowest club.
steps:
  - id: ace
    say: This table plays joker, joker, deuce. Spades are broken, and West leads the ace.
    task: watch
    show: all
    deal:
      north: 2S 4S 2C
      east: LJ 5S 9C
      south: 6S 3S 5C
      west: AS KS AC
    leader: west
    spades_broken: yes
    played: AS 2S
    notes:
      AS: Three cards in this deck beat the ace.
      2S: A deuce is a two. Here the 2♠ is the third highest card of all.
    teacher: Have the class say the order aloud. Big joker, little joker, deuce, ace.

  - id: who
    say: East and South play too. Who takes the book?
    task: winner
    show: all
    played: LJ 3S
    hint: Joker, joker, deuce. The name gives the order.
    notes:
      north: The deuce beats the ace, but not a joker.

  - id: other-two
    say: East leads a club, and North plays another two. Who takes this book?
    task: winner
    show: all
    played: 9C 5C AC 2C
    hint: Which two moved up?
    notes:
      north: Only the 2♠ moves up.
    after: The 2♣ is still the lowest club.
