format: 1
title: A renege
summary: A player who fails to follow suit is found out when that suit comes up again.
recap:
  - To renege is to play another suit while you hold the suit led.
  - At most tables it costs three books, or the whole bid.
steps:
  - id: spot
    say: The other hands are hidden, as at a real table. One card broke a rule. Which one?
    task: spot
    show: none
    deal:
      north: AH KH 6C 2D
      east: 3S 8H JC 5D
      south: 9H 6H 4C AD
      west: TH 4H QC 7D
    leader: north
    played: AH 3S 6H 4H 5D AD 7D 2D 9H TH KH 8H
    hint: Who played a suit after seeming to have none of it?
    after: That is a renege. At most tables it costs three books, or the whole bid.
    teacher: Read the books out in order. The cut looks fine until the third book gives it away.

  - id: by-the-rules
    say: Here is the same deal face up, played by the rules.
    task: watch
    show: all
    deal:
      north: AH KH 6C 2D
      east: 3S 8H JC 5D
      south: 9H 6H 4C AD
      west: TH 4H QC 7D
    leader: north
    played: AH 8H 6H 4H KH 3S 9H TH
    notes:
      8H: East holds one heart, and must play it.
      3S: Now East really has no hearts, so the same cut is allowed.
    teacher: Most reneges are accidents. Show the class how sorting a hand by suit keeps a card from hiding.
