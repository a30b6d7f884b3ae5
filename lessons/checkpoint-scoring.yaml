format: 1
title: "Checkpoint: bids and scores"
summary: Seven mixed tests of bids, contracts, bags and nil.
recap:
  - A contract earns 10 a book if you make it, and costs 10 a book if you are set.
  - Bags are worth 1 each, and every 10 of them cost 100.
  - A nil is worth +100 or −100, and its books never help the partner.
steps:
  - id: count-it
    say: Seven quick tests, all mixed up. First, count this hand and bid.
    deal:
      north: 643.A73.J7652.T5
      east:  J92.KJT92.QT8.64
      south: AKT85.64.K93.Q72
      west:  Q7.Q85.A4.AKJ983
    leader: west
    bids: {north: 2, east: 2, west: 2}
    task: bid
    answer: 5, 4
    hint: Count aces, guarded kings, and each spade after your third.
    notes:
      2 3: You left some out. Five spades with the ace and king are worth about four.
      6 7: Leave out the Q♣, and don't count on every spade.
    after: The A♠, K♠, two extra spades and the K♦ make 5. A careful 4 is fine too.

  - id: score-one
    say: You won more than you bid, but check your partner. What does your team score?
    bids: {north: 5, east: 3, south: 2, west: 2}
    books: {north: 2, east: 4, south: 4, west: 3}
    task: score
    hint: Add both bids, and both players' books.
    after: There are no bags when the team falls short.

  - id: bid-again
    say: A new game, and a very different hand. What do you bid?
    deal:
      north: AKJT92.K95.A9.QJ
      east:  865.T87.64.AT986
      south: 4.J6432.532.7532
      west:  Q73.AQ.KQJT87.K4
    leader: west
    bids: {north: 4, east: 4, west: 3}
    scores: 0
    bags: 0
    task: bid
    answer: nil
    hint: Could you play under the others in every suit?
    notes:
      1: The J♥ is your only high card, and it has four small hearts to hide behind.
    after: Your one spade is low, and the J♥ has plenty of small hearts under it.

  - id: keep-it-clean
    say: You bid nil, and you have no diamonds. Which card do you play?
    deal:
      north: 8D 9H JS
      east:  KD 5H JC
      south: 3S KH 2C
      west:  6D 7H 8C
    bids: {north: 5, east: 4, south: nil, west: 3}
    books: {north: 4, east: 3, south: 0, west: 3}
    spades_broken: yes
    leader: west
    played: 6D 8D KD
    task: play
    answer: KH
    hint: Don't win this book. Which card is most likely to win a later one?
    notes:
      3S: Cutting is a habit, but a nil bidder wants no books.
      2C: That is safe for now. But this was your chance to lose the K♥.

  - id: score-two
    say: Your partner bid nil, and your team came in with 8 bags. What does it score for this hand?
    bids: {north: nil, east: 3, south: 4, west: 3}
    books: {north: 0, east: 3, south: 7, west: 3}
    scores: {north-south: 148, east-west: 160}
    bags: {north-south: 8, east-west: 0}
    task: score
    hint:
      - Score the nil, your own bid, and the bags. Then count all your bags.
      - That is 100 + 40 + 3, and you have reached 11 bags.
    after: The penalty ate up the nil. One bag carries on.

  - id: exactly-one
    say: Your team needs one more book, and has 9 bags. Win exactly one of these three.
    deal:
      north: 3D 2H 4C
      east:  TD 9H 8C
      south: KD 4D AS
      west:  7D 5H 6C
    bids: {north: 3, east: 2, south: 3, west: 3}
    books: {north: 3, east: 2, south: 2, west: 3}
    scores: {north-south: 279, east-west: 251}
    bags: {north-south: 9, east-west: 1}
    spades_broken: yes
    leader: west
    played: 7D 3D TD
    task: goal
    goal: [make-contract, no-bags]
    hint:
      - One of your cards is sure to win a book, whatever you do.
      - Play low now. Then throw off the K♦, and win the last book.
    notes:
      KD: The A♠ was always going to win a book. That made this one too many.
      4D: Now find a way to lose the K♦.
    after: Contract made, and no tenth bag.
    teacher: Play the 4♦, throw off the K♦, and keep the A♠ for the last book.

  - id: game-over
    say: This game goes to 500. Add this hand to each score. What happens now?
    bids: {north: 3, east: 3, south: 3, west: nil}
    books: {north: 4, east: 5, south: 3, west: 1}
    scores: {north-south: 430, east-west: 470}
    bags: 0
    task: choice
    options: [You win, They win, Play another hand]
    answer: Play another hand
    hint: Your team scores 61. Did West make that nil?
    notes:
      You win: Your 430 and 61 make 491. That is not quite enough.
      They win: East made 3, but West's nil failed. That costs them 100.
    after: You have 491, and they fall to 403. Nobody has reached 500.
