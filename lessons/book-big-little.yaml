format: 1
title: Big joker, little joker
summary: The two jokers are the two highest spades.
rules: jokers
recap:
  - The big joker is highest, then the little joker, then the A♠.
  - A joker is a spade in every way, so it must follow a spade lead.
steps:
  - id: ace
    say: This deck has two jokers. Spades are broken, and West leads the ace.
    task: watch
    show: all
    deal:
      north: LJ 4S 9D
      east: BJ 7S QC
      south: KS 3S 6C
      west: AS 5S 8H
    leader: west
    spades_broken: yes
    played: AS LJ
    notes:
      AS: In this deck the ace is only the third highest spade.
    teacher: Hold up two real jokers, and agree which is the big one. The 2♥ and 2♦ leave the deck.

  - id: who
    say: Both jokers land on one book. Who takes it?
    task: winner
    show: all
    played: BJ 3S
    hint: The jokers' names give their order.
    after: No card in the deck beats the big joker.

  - id: follow
    say: A new deal, and a spade is led. What must South play?
    task: play
    show: all
    deal:
      north: 6S 8H 5C
      east: QS JD 7C
      south: LJ KH 4D
      west: 9S 4H TC
    leader: west
    spades_broken: yes
    played: 9S 6S QS
    answer: LJ
    hint: What suit is a joker?
    after: A joker can't be saved for later when it is your only spade.
    teacher: Try the 4♦ first. Tell pupils to sort their jokers in with their spades.
