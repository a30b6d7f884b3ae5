title: Following suit
summary: When a suit is led, play that suit if you have it.
steps:
  - say: Everyone plays **one card**, going clockwise.
  - say: West led a heart, and East's J♥ is on top. Can you win this book?
    id: win-it
    deal:
      north: KQ2.943.AK2.AK98
      east:  JT8.JT5.QT97.J65
      south: A94.K62.J85.QT73
      west:  7653.AQ87.643.42
    leader: west
    bids: {north: 3, east: 3, south: 4, west: 2}
    played: 7H 9H JH
    task: play
    answer: KH
    notes:
      2H: That follows suit, but look who keeps the book.
  - {id: open, say: All hands, show: all}
  - id: win
    task: winner
  - id: bid
    task: bid
    deal: {north: KQ2.943.AK2.AK98, east: JT8.JT5.QT97.J65, south: A94.K62.J85.QT73, west: 7653.AQ87.643.42}
    answer: 2, 3
  - id: score
    task: score
    bids: {north: 3, east: 3, south: nil, west: 2}
    books: {north: 5, east: 3, south: 1, west: 4}
    bags: {north-south: 8}
  - id: goal
    task: goal
    goal: {books: 3}
    deal: {north: 9H 4C 3D 5D 2S, east: JH QC 8D KD 3H, south: KH 2H AC AS 4S, west: 7H 6C 4D KS 8H}
  - id: spot
    task: spot
    deal: {north: 9H 4C 3D 5D 2S, east: JH QC 8D KD 3H, south: KH 2H AC AS 4S, west: 7H 6C 4D KS 8H}
    played: AC 6C 4C QC KH KS 9H 3H
  - id: draw
    task: draw
    rules: two-player
    stock: AS 3C 4D KH
    answer: keep
  - id: pass
    task: pass
    rules: classic
    deal: {north: KQ2.943.AK2.AK98, east: JT8.JT5.QT97.J65, south: A94.K62.J85.QT73, west: 7653.AQ87.643.42}
    bids: {north: 3, east: 3, south: blind nil, west: 2}
    answer: AS 9S KH QC
  - id: line
    task: line
    deal: {north: 9H 4C 3D 5D 2S, east: JH QC 8D KD 3H, south: KH 2H AC AS 4S, west: 7H 6C 4D KS 8H}
    line: AC 6C 4C QC 2H 7H 9H JH KD 4S 4D 3D
  - {id: q, deal: none, task: choice, say: "Is it?", options: [Yes, No], answer: no}
