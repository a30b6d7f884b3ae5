format: 1
title: A plain book
summary: Everyone follows suit, and the highest card of that suit wins.
recap:
  - The first card of a book picks the suit.
  - When all follow suit, the highest card wins. The winner leads next.
steps:
  - id: hearts
    say: West leads. Each player adds one card, going clockwise.
    task: watch
    show: all
    deal:
      north: QH 5H JC 8D
      east: 9H 3H KC 6D
      south: KH 4H 5C 3D
      west: 7H 2H 9C 4D
    leader: west
    played: 7H QH 3H KH
    notes:
      7H: Every player holds a heart, so every player must play one.
      3H: East can't beat the queen, and so plays low.
      KH: North and South are partners. The 4♥ would have left this book to North.
    teacher: Before each card, ask who is winning so far, and which cards the next player may choose from.

  - id: clubs
    say: South won the last book, and so led this one. Who takes it?
    task: winner
    show: all
    played: 5C 9C JC KC
    hint: All four cards are clubs. Which is the highest?
    after: Each book starts afresh, in the suit that its leader picks.
    teacher: Take a show of hands for each seat. Then ask who leads the third book.
