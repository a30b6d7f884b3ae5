format: 1
title: A nil ducks
summary: A nil bidder plays the highest card that still loses.
recap:
  - On a nil, play your highest card that will still lose.
  - When you can't follow suit, throw off your most dangerous card.
steps:
  - id: lead
    say: South bid nil, and must lose the last four books.
    task: watch
    show: all
    deal:
      north: KH 9C 5D 3D
      east: 9H 8C 7C 6D
      south: 2H JD 7D 2D
      west: 5H AC 9D 4D
    gone: rest
    leader: west
    spades_broken: yes
    bids: {north: 4, east: 4, south: nil, west: 4}
    books: {north: 3, east: 3, south: 0, west: 3}
    played: 9D 5D 6D
    teacher: Ask what South wants, and which of South's cards could spoil it.

  - id: duck
    say: South bid nil. Two of South's diamonds lose to the 9♦. Which is the better one to play?
    task: play
    show: all
    answer: 7D
    hint: West has a lower diamond to lead next. What will South need then?
    notes:
      2D: That is safe now. But if West leads the 4♦ next, South must win it.
    teacher: Most beginners play their lowest card. Ask what South would have left.

  - id: safe
    say: West tries again with a low diamond.
    task: watch
    show: all
    played: 4D 3D 7C 2D AC 9C 8C JD 5H KH 9H 2H
    notes:
      2D: This is why South kept the two.
      JD: With no clubs, South gets rid of the jack for free.
      2H: South took no books, so the nil earns 100.
    teacher: Before the third book, ask which card South most wants to throw off.
