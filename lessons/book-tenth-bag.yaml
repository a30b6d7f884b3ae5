format: 1
title: The tenth bag
summary: One extra book can cost 100 points.
recap:
  - Bags carry on from hand to hand.
  - Each bag earns 1 point, but the tenth costs 100.
steps:
  - id: grab
    say: North and South have made their bid of 5, and carry 9 bags. Two books are left.
    task: watch
    show: all
    deal:
      north: 5C 4D
      east: 7C 9D
      south: KD 3D
      west: 8D 6D
    gone: rest
    leader: west
    spades_broken: yes
    bids: {north: 2, east: 3, south: 3, west: 3}
    books: {north: 2, east: 3, south: 3, west: 3}
    scores: {north-south: 249, east-west: 203}
    bags: {north-south: 9, east-west: 3}
    played: 6D 4D 9D KD
    notes:
      KD: South wins out of habit. The team did not need this book.
    teacher: Before you start, ask whether winning a book can ever hurt.

  - id: score
    say: West takes the last book. North and South bid 5 and won 6, with 9 bags before. What do they score?
    task: score
    show: all
    played: 3D 8D 5C 7C
    hint: Score the bid, then the bag. Then count the bags.
    teacher: Have pupils work it out on paper first. It is 50 for the bid, 1 for the bag and −100 for ten bags.

  - id: again
    say: Here is the same hand with two books left, and 9 bags. What should South play?
    task: play
    show: all
    deal:
      north: 5C 4D
      east: 7C 9D
      south: KD 3D
      west: 8D 6D
    gone: rest
    leader: west
    spades_broken: yes
    bids: {north: 2, east: 3, south: 3, west: 3}
    books: {north: 2, east: 3, south: 3, west: 3}
    scores: {north-south: 249, east-west: 203}
    bags: {north-south: 9, east-west: 3}
    played: 6D 4D 9D
    answer: 3D
    hint: South does not have to win.

  - id: saved
    say: East leads the last book.
    task: watch
    show: all
    played: 7C KD 8D 5C
    notes:
      5C: North and South score 50, not −49. Losing a book was worth 99 points.
