# Positions, with the keys of a position file. The player to move gets advice, and each move in `tries` is judged.
# `show` lays hands face up, `unseen` is before the player looks at the cards, and `passed` is what the partner passed.
the first bid:
  deal: {north: JT72.6.QT532.QJT, east: Q643.QJT94.AJ9.A, south: AK5.A73.K84.9652, west: 98.K852.76.K8743}
  leader: south
  tries: [3, 4, 7, nil]
a bid, 19 points from winning:
  deal: {north: J82.92.Q765.QJT2, east: 763.KQJ64.AJ2.A3, south: AKQ54.A73.K84.96, west: T9.T85.T93.K8754}
  leader: west
  bids: {north: 2, east: 2, west: 2}
  scores: {north-south: 481, east-west: 300}
  bags: {north-south: 1, east-west: 0}
  tries: [4, 7]
the last bid of a close game:
  deal: {north: QJ82.8.AJ653.QJT, east: 763.KQJT52.KT.A2, south: AK54.A73.Q84.965, west: T9.964.972.K8743}
  leader: west
  bids: {north: 3, east: 2, west: 3}
  scores: {north-south: 430, east-west: 451}
  bags: {north-south: 0, east-west: 1}
  tries: [4, 5]
a bid at a low table, with eight bags:
  deal: {north: QJ82.7.KJ754.QT8, east: 653.AQJT52.QT.A2, south: AK74.K83.A62.J95, west: T9.964.983.K7643}
  leader: west
  bids: {north: 2, east: 2, west: 2}
  scores: {north-south: 208, east-west: 200}
  bags: {north-south: 8, east-west: 0}
  tries: [4, 5]
a bid after the partner bid 13:
  deal:
    south: 2H 5H 9H KH 3D 7D QD AD 4C 6C TC JC KC
    west: AH TH 3C 8S 4S AS 5C JS QS 2D 5S JH JD
    north: 6S 3H KD KS 7C TD 7S 2C QH QC TS 8D 4H
    east: 7H 5D 9S 8H 4D 9C 2S 6H 9D 6D 3S 8C AC
  leader: north
  bids: {north: 13, east: 1}
  tries: [1, nil]
a bid after the partner bid nil:
  deal: {north: QJ82.7.AQ652.QJ9, east: K654.KQJT4.KT.A3, south: 73.9532.J843.T52, west: AT9.A86.97.K8764}
  leader: west
  bids: {north: nil, east: 5, west: 5}
  tries: [1, nil]
king and queen under the ace:
  deal: {north: AJT.T86.843.KT53, east: Q7.Q94.AJT9652.8, south: 6542.AK7.KQ.AJ62, west: K983.J532.7.Q974}
  leader: west
  bids: {north: 2, east: 2, south: 5, west: 1}
  played: 7D 3D AD
  tries: [KD, QD]
second to play with an ace, before a nil partner:
  deal: {north: Q83.KT5.A53.Q852, east: JT4.Q7632.T987.A, south: AK52.A84.Q62.K73, west: 976.J9.KJ4.JT964}
  leader: east
  bids: {north: nil, east: 3, south: 5, west: 3}
  played: 6H
  tries: [AH, 8H, 4H]
second to play with a king, before a nil partner:
  deal: {north: K83.AQ95.AK4.Q85, east: QJ4.J642.8765.A4, south: A952.K83.Q92.K73, west: T76.T7.JT3.JT962}
  leader: east
  bids: {north: nil, east: 3, south: 4, west: 4}
  played: 4C
  tries: [KC, 3C]
a lead from the top spades:
  deal: {north: T.T852.Q732.AQJ6, east: 98765.93.JT64.85, south: AKQJ4.AKQ6.8.973, west: 32.J74.AK95.KT42}
  leader: west
  bids: {north: 1, east: 2, south: 8, west: 2}
  played: AD 2D 4D 8D KD 3D 6D 4S
  tries: [AS, 3C]
an early book, with eight bags:
  deal: {north: J87.AJT2.J6.AQ64, east: 93.Q96.AKT753.92, south: AK5.K83.Q984.J73, west: QT642.754.2.KT85}
  leader: west
  bids: {north: 2, east: 2, south: 2, west: 2}
  played: 5H 2H 9H
  scores: {north-south: 208, east-west: 200}
  bags: {north-south: 8, east-west: 0}
  tries: [KH, 8H]
a lead when the partner has no clubs:
  deal: {north: AKQ652.T2.QJ53.7, east: T.KQ97.976.QJ852, south: J984.63.K42.T963, west: 73.AJ854.AT8.AK4}
  leader: west
  bids: {north: 3, east: 1, south: 2, west: 5}
  played: AC 7C 8C 3C AD 3D 6D 2D KC 5S JC 6C 5D 7D KD TD
  tries: [9C, 4S]
a first lead with an ace and king:
  deal: {north: KQ83.5.KT532.JT9, east: A764.JT983.J9.A2, south: 952.AK6.AQ84.K73, west: JT.Q742.76.Q8654}
  leader: south
  bids: {north: 3, east: 3, south: 4, west: 3}
  tries: [AH, 3C]
a first lead against a nil:
  deal: {north: QJ83.6.AT543.QT9, east: A764.QJT94.J8.A2, south: K52.A83.KQ92.J73, west: T9.K752.76.K8654}
  leader: south
  bids: {north: 3, east: 4, south: 3, west: nil}
  tries: [2D, AH]
a late lead, with a set in reach:
  deal: {north: A752.T752.Q853.7, east: KT63.J94.976.QJ8, south: J984.63.K42.T963, west: Q.AKQ8.AJT.AK542}
  leader: west
  bids: {north: 3, east: 1, south: 2, west: 5}
  played: AC 7C 8C 3C AD 3D 6D 2D KC 5S JC 6C 5D 7D KD TD 4S QS AS 3S QD 9D 4D JD 8D 6S 6H 2C 4H 3H AH 2H QH 5H 9H 8S
  tries: [9C, JS]
solo, with the leader one book short:
  deal: {south: KH 3H, west: 9H 4C, north: 4H JD, east: 2H 8H}
  leader: west
  rules: solo
  spades_broken: yes
  bids: {west: 4, north: 4, east: 2, south: 2}
  books: {west: 2, north: 4, east: 3, south: 2}
  scores: {west: 396, north: 211, east: 198, south: 244}
  played: 9H 4H 2H
  tries: [KH, 3H]
a nil under a queen:
  deal: {north: 2C 3C 4C, east: QH 5C 6C, south: KH JH 2H, west: 7C 8C 9C}
  leader: east
  bids: {north: 3, east: 3, south: nil, west: 3}
  played: QH
  tries: [KH, 2H]
a nil with none of the suit:
  deal: {north: 2D 3D 4D, east: QH 5C 6C, south: AC 3C 5D, west: 7C 8C 9C}
  leader: east
  bids: {north: 3, east: 3, south: nil, west: 3}
  played: QH
  tries: [3C]
a nil on lead:
  deal: {north: 2D 3D 4D, east: QH 5C 6C, south: KH 9H 2H, west: 7C 8C 9C}
  bids: {north: 3, east: 3, south: nil, west: 3}
  tries: [KH]
a nil partner who is winning:
  deal: {north: 9H 3D 4D, east: 4H 5C 6C, south: KH 2H 5D, west: 7H 8C 9C}
  leader: west
  bids: {north: nil, east: 3, south: 3, west: 3}
  played: 7H 9H 4H
  tries: [2H]
a nil partner who is safe:
  deal: {north: 9H 3D 4D, east: AH 5C 6C, south: KH 2H 5D, west: 7H 8C 9C}
  leader: west
  bids: {north: nil, east: 3, south: 3, west: 3}
  played: 7H 9H AH
  tries: [KH]
their nil is winning:
  deal: {north: 4H 3D 4D, east: 9H 5C 6C, south: KH 2H 5D, west: 7H 8C 9C}
  leader: west
  bids: {north: 3, east: nil, south: 3, west: 3}
  played: 7H 4H 9H
  tries: [KH]
their nil plays next:
  deal: {north: 4H 3D 4D, east: 9H 5C 6C, south: AC AH 2H, west: 7H 8C 9C}
  bids: {north: 3, east: 3, south: 3, west: nil}
  tries: [AH]
their nil is safe in this book:
  deal: {north: 4H 3H 4D, east: AH 5C 6C, south: KH 2H 2D, west: 7H 8H 3D}
  gone: rest
  spades_broken: yes
  leader: west
  bids: {north: 2, east: 3, south: 2, west: nil}
  books: {north: 3, east: 5, south: 2, west: 0}
  played: 7H 4H AH
  tries: [2H]
they need both of the last books:
  deal: {north: 4H 3D, east: 9H AD, south: KH 2H, west: 7H 8C}
  gone: rest
  spades_broken: yes
  leader: west
  bids: {north: 3, east: 4, south: 2, west: 4}
  books: {north: 3, east: 3, south: 2, west: 3}
  played: 7H 4H 9H
  tries: [2H]
both contracts are made:
  deal: {north: 4H 3D, east: 9H AH, south: KH 2H, west: 7H 8C}
  gone: rest
  spades_broken: yes
  leader: west
  bids: {north: 3, east: 3, south: 2, west: 3}
  books: {north: 3, east: 3, south: 2, west: 3}
  played: 7H 4H 9H
  tries: [KH]
both contracts are made, and bags cost nothing:
  rules: {bag_limit: 'off'}
  deal: {north: 4H 3D, east: 9H AH, south: KH 2H, west: 7H 8C}
  gone: rest
  spades_broken: yes
  leader: west
  bids: {north: 3, east: 3, south: 2, west: 3}
  books: {north: 3, east: 3, south: 2, west: 3}
  played: 7H 4H 9H
  tries: [2H]
the partner is winning:
  deal: {north: QD 3C 4C, east: 9D 5C 6C, south: KD 4D 2H, west: 7D 8C 9C}
  leader: west
  played: 7D QD 9D
  tries: [KD]
last to play, with two winners:
  deal: {north: 4H 3C 4C, east: JH 5C 6C, south: AH QH 2H, west: 7H 8C 9C}
  leader: west
  played: 7H 4H JH
  tries: [AH, 2H]
last to play, with two spades:
  deal: {north: 4H 3C 4C, east: AH 5C 6C, south: AS 3S 2D, west: 7H 8C 9C}
  leader: west
  played: 7H 4H AH
  tries: [AS, 2D]
last to play, with a joker and a deuce:
  rules: joker-joker-deuce
  deal: {north: 4H 3C 4C, east: AH 5C 6C, south: BJ 2S 3S, west: 7H 8C 9C}
  leader: west
  played: 7H 4H AH
  tries: [BJ, 2S]
a cut that could be over-cut:
  show: [north, east, south, west]
  deal: {north: 4H 3C 2D, east: AH 5H 6H, south: JS TS 3S, west: 8S 9C 3D}
  gone: rest
  spades_broken: yes
  leader: east
  played: AH
  tries: [3S]
an ace over a king:
  deal: {north: 4H 3C 4C, east: KH 5C 6C, south: AH 5H 2D, west: 7H 8C 9C}
  leader: east
  played: KH
  tries: [5H]
third to play:
  deal: {north: 4H 3C 4C, east: 9H 5C 6C, south: KH 2H 2D, west: 7H 8C 9C}
  leader: north
  played: 4H 9H
  tries: [2H]
a lead from king and queen:
  deal: {north: 4H 3C 4C, east: 9H 5C 6C, south: KH QH 2H, west: 7H 8C 9C}
  tries: [QH, 2H]
second to play:
  show: [north, east, south, west]
  deal: {north: AH 3H 4H, east: 9H 5H 6H, south: KH 8H 2H, west: 7H TH JH}
  gone: rest
  spades_broken: yes
  leader: east
  played: 9H
  tries: [KH]
a lead with two short suits:
  deal: {north: 4H 3C 4C 2H, east: 9H 5C 6C 3H, south: 3S 2S 4D 7C, west: 7H 8C 9C 5H}
  tries: [7C]
a book that is lost:
  deal: {north: 4H 3C 4C, east: AH 5C 6C, south: KH 2H 2D, west: 7H 8C 9C}
  leader: west
  played: 7H 4H AH
  tries: [KH]
a lead with the top spade and two winners:
  deal: {north: 2S 3C 4C, east: 5S 5C 6C, south: AS AH KH, west: 7H 8C 9C}
  gone: rest
  spades_broken: yes
  tries: [AH]
the partner can cut:
  show: [north, east, south, west]
  deal: {north: 2S 3C, east: AH 4S, south: 2H 4C, west: KH 8C}
  gone: rest
  spades_broken: yes
  tries: [4C]
an opponent must cut:
  show: [north, east, south, west]
  deal: {north: 2D 3D 4D, east: 5D 6D 7D, south: AH KH 2S, west: KS 3C 2C}
  gone: rest
  spades_broken: yes
  tries: [2S]
a lead from an unsupported king:
  deal: {north: 4H 3H 6H, east: 9H TH JH, south: KH 5H 2H, west: 7H AH QH}
  gone: rest
  spades_broken: yes
  tries: [KH]
one card to follow with:
  deal: {north: 4H 3C, east: 9H 5C, south: AC 2H, west: 7H 8C}
  leader: east
  played: 9H
  tries: [2H]
a bid that must reach the board:
  rules: {min_team_bid: 4, nil: 'off'}
  deal: {north: QJ82.7.AQ652.QJ9, east: K654.KQJT4.KT.A3, south: 73.9532.J843.T52, west: AT9.A86.97.K8764}
  leader: west
  bids: {west: 5, north: 1, east: 5}
  tries: [3, 5]
a bid at the kitchen table:
  rules: kitchen-table
  deal:
    north: BJ JS TS 7S 2S 6H QD TD 5D 3D QC JC 2C
    east: QS 6S 4S 3S QH JH TH 9H 4H AD JD 9D AC
    south: LJ AS KS 5S AH 7H 3H KD 8D 4D 9C 6C 5C
    west: 9S 8S KH 8H 5H 7D 6D KC TC 8C 7C 4C 3C
  tries: [2, 6]
a bid in solo:
  rules: solo
  deal: {north: JT72.6.QT532.QJT, east: Q643.QJT94.AJ9.A, south: AK5.A73.K84.9652, west: 98.K852.76.K8743}
  tries: [1, 4]
blind nil at level scores:
  rules: classic
  deal: {north: JT72.6.QT532.QJT, east: Q643.QJT94.AJ9.A, south: AK5.A73.K84.9652, west: 98.K852.76.K8743}
  unseen: yes
  tries: [look, blind nil]
blind nil when far behind:
  rules: classic
  deal: {north: JT72.6.QT532.QJT, east: Q643.QJT94.AJ9.A, south: AK5.A73.K84.9652, west: 98.K852.76.K8743}
  scores: {north-south: 100, east-west: 350}
  unseen: yes
  tries: [look, blind nil]
a pass from a blind nil:
  rules: classic
  deal: {north: JT72.6.QT532.QJT, east: Q643.QJT94.AJ9.A, south: AK5.A73.K84.9652, west: 98.K852.76.K8743}
  bids: {south: blind nil, west: 2, north: 4, east: 4}
  tries: [AS KS AH, 2C 3H 4D]
a pass to a blind nil:
  rules: classic
  deal: {north: JT72.6.QT532.QJT, east: Q643.QJT94.AJ9.A, south: AK5.A73.K84.9652, west: 98.K852.76.K8743}
  bids: {south: 5, west: 2, north: blind nil, east: 4}
  passed: QD QC JS
  tries: [2C 3H 4D, AS KS AH]
an ace on the stock:
  rules: two-player
  stock: AS 4H 9C KD
  tries: [keep, discard]
a low card on the stock:
  rules: two-player
  stock: 3D 4H 9C KD
  tries: [keep, discard]
