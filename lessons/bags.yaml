format: 1
title: Bags
summary: Each extra book is worth 1 point, but every ten of them cost you 100.
teaches: [bag]
recap:
  - Each book over your team's contract is a bag, worth 1 point.
  - Bags add up from hand to hand. Every 10 cost 100 points, and the rest carry on.
  - Make your contract first. Then try to lose books.
steps:
  - id: two-bags
    say: Your team bid 6 and won 8. Each extra book is called a **bag**. It is worth just 1 point.
    bids: {north: 3, east: 2, south: 3, west: 3}
    books: {north: 4, east: 2, south: 4, west: 3}
    task: watch

  - id: count-bags
    say: Here is a new game. Add up your team's bids, then its books. How many bags did your team take?
    bids: {north: 4, east: 3, south: 2, west: 3}
    books: {north: 3, east: 3, south: 4, west: 3}
    scores: 0
    bags: 0
    task: choice
    options: [None, 1 bag, 2 bags, 7 bags]
    answer: 1 bag
    hint: Your team bid 2 + 4, and won 4 + 3.
    notes:
      None: Your partner fell short, but together you won more than you bid.
      2 bags: That counts you alone. One of your extra books made up for your partner.
      7 bags: That is every book. Only those over the contract are bags.
    after: Your team bid 6 and won 7. Bags belong to the team.
    teacher: The usual mistake is to count each player's bags apart.

  - id: score-bags
    say: Your team bid 5 and won 8. What does it score?
    bids: {north: 2, east: 2, south: 3, west: 2}
    books: {north: 4, east: 3, south: 4, west: 2}
    scores: 0
    bags: 0
    task: score
    hint: Count 10 for each book you bid, and 1 for each bag.
    after: A bid of 8 would have scored 80. Bidding too low costs points.

  - id: tenth-bag
    say: Bags add up from hand to hand, and every 10 cost **100 points**. You had 8, and took 2 more.
    bids: {north: 3, east: 3, south: 3, west: 2}
    books: {north: 4, east: 3, south: 4, west: 2}
    scores: {north-south: 238, east-west: 181}
    bags: {north-south: 8, east-west: 1}
    task: watch
    teacher: Open the working, and find the line for the penalty. The bag count then goes back to 0.

  - id: pay-for-bags
    say: In this game, your team came in with 9 bags. What does it score for this hand?
    bids: {north: 3, east: 2, south: 2, west: 3}
    books: {north: 5, east: 2, south: 3, west: 3}
    scores: {north-south: 219, east-west: 202}
    bags: {north-south: 9, east-west: 2}
    task: score
    hint:
      - Score the contract and the new bags first.
      - That is 50, plus 3 bags. Did your team reach 10 bags?
    after: You made your contract and still lost points.
    teacher: Write it as 50 + 3 − 100.

  - id: carry
    say: You had 9 bags, took 3 more, and paid the 100. How many bags do you start the next hand with?
    task: choice
    options: [12 bags, 3 bags, 2 bags, None]
    answer: 2 bags
    hint: The 100 points pay for exactly 10 bags.
    notes:
      None: The penalty does not wipe them all away. It clears just 10.
      3 bags: One of those three was your tenth bag, and you paid for it.
      12 bags: You reached 12, but you have paid for 10 of them.
    after: 12 take away 10 leaves 2. They count toward your next 10.
    teacher: Most people expect the count to go back to zero.

  - id: let-it-go
    say: Both teams have made their contracts, and yours has 9 bags. Do you want this book?
    deal:
      north: 5H 4D 3C
      east:  JH KC 9D
      south: QH 4H 2C
      west:  8H TC AD
    bids: {north: 3, east: 2, south: 2, west: 3}
    books: {north: 3, east: 2, south: 2, west: 3}
    scores: {north-south: 259, east-west: 213}
    bags: {north-south: 9, east-west: 3}
    spades_broken: yes
    leader: west
    played: 8H 5H JH
    task: play
    answer: 4H
    hint: One more book would be your tenth bag.
    notes:
      QH: Winning is a habit, but that was your tenth bag. It costs 100 points.
    after: Once your contract is safe, losing a book can be the best play.
    teacher: Ask what the book is worth. It earns 1 point and costs 100.

  - id: contract-first
    say: You have 9 bags again, and two books are left. Check what your team needs, then play.
    deal:
      north: 6D 5C
      east:  TD QC
      south: KD 3D
      west:  7D 9C
    bids: {north: 4, east: 2, south: 3, west: 3}
    books: {north: 3, east: 2, south: 3, west: 3}
    scores: {north-south: 259, east-west: 213}
    bags: {north-south: 9, east-west: 3}
    spades_broken: yes
    leader: west
    played: 7D 6D TD
    task: play
    answer: KD
    hint: Your team bid 7 and has won 6. Would this book be a bag?
    notes:
      3D: Fear of bags can get you set. Your team still needed that book.
    after: That book was no bag. It made your contract.
    teacher: Play the other card too. Being set here costs 70 points, where the contract earns 70.

  - id: lose-them-all
    say: Your contract is made, and you have 9 bags. Lose all three of these books.
    deal:
      north: 4C 2H 3H
      east:  QC 9H 7H
      south: KH 4H 6D
      west:  9C 8H 5H
    bids: {north: 2, east: 3, south: 4, west: 2}
    books: {north: 2, east: 2, south: 4, west: 2}
    scores: {north-south: 309, east-west: 264}
    bags: {north-south: 9, east-west: 4}
    spades_broken: yes
    leader: west
    played: 9C 4C QC
    task: goal
    goal: no-bags
    hint:
      - East will lead hearts next. Which of your cards would win one?
      - You have no clubs, so this is your chance to throw off a high card.
    notes:
      4H 6D: You threw off a low card out of habit. That left you stuck with the K♥.
      KH: A king can't win when you throw it off.
    after: No tenth bag. You saved your team 100 points.
    teacher: Throw off the K♥ at once. Either low card leaves it to win a heart book.
