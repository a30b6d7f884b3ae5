format: 1
title: Spades Tutor
description: Tap real cards, and a patient coach tells you why each move is allowed or not.
rules: standard
shortcut: checkpoint-first-steps

units:
  - title: First steps
    summary: From never having held cards to playing any book by the rules.
    lessons:
      - the-table
      - card-ranks
      - winning-a-book
      - following-suit
      - spades-are-trump
      - breaking-spades
      - checkpoint-first-steps
  - title: Bidding and scoring
    summary: Make a promise, keep it, and count the points.
    lessons:
      - bids-and-contracts
      - counting-your-hand
      - making-your-bid
      - bags
      - nil
      - winning-the-game
      - first-whole-hand
      - checkpoint-scoring
  - title: Playing well
    summary: Be the partner that everyone wants.
    lessons:
      - helping-your-partner
      - highest-card
      - drawing-spades
      - ducking-bags
      - playing-a-nil
      - covering-a-nil
      - busting-a-nil
      - setting-them
      - checkpoint-playing-well
  - title: House rules
    summary: Every family plays its own way. Be ready for any table.
    lessons:
      - jokers
      - joker-joker-deuce
      - blind-nil
      - two-players
      - solo
      - kitchen-table
      - checkpoint-house-rules

books:
  - title: Who takes the book
    lessons:
      - book-plain-follow
      - book-throw-off
      - book-cut
      - book-over-cut
      - book-spades-led
      - book-wasted-ace
  - title: Breaking spades and breaking rules
    lessons:
      - book-first-break
      - book-forced-spade-lead
      - book-early-spade-lead
      - book-renege
  - title: Nils and bags
    lessons:
      - book-ducked-nil
      - book-covered-nil
      - book-busted-nil
      - book-dodged-bag
      - book-tenth-bag
  - title: Joker decks
    lessons:
      - book-big-little
      - book-joker-joker-deuce
      - book-deuce-deuce
  - title: Whole hands
    lessons:
      - hand-both-make-it
      - hand-with-a-nil
      - hand-with-a-set

plans:
  - title: Your first books
    summary: For people who have never played. Bring one deck for every four pupils.
    parts:
      - minutes: 5
        say: Seat the class in fours, partners facing. Show the table, and have each pupil point to their partner.
        present: the-table
      - minutes: 8
        say: Step through a plain book. Before each card, ask who is winning so far.
        present: book-plain-follow, winning-a-book
      - minutes: 8
        say: Put each step to the class. Try a wrong card on purpose, and let the coach say why it is not allowed.
        present: following-suit
      - minutes: 7
        say: Show that the lowest spade beats an ace, and that a higher spade beats it in turn.
        present: book-cut, book-over-cut
      - minutes: 5
        say: Show the moment that spades break. Ask what the leader could not have done a book earlier.
        present: book-first-break
      - minutes: 12
        say: Hand out the worksheet. Tables that finish deal five cards each and play them face up, with no bids.
        handout: checkpoint-first-steps
  - title: Bids, bags and the score
    summary: For a class that can follow suit and cut. Bring decks, pencils and paper.
    parts:
      - minutes: 7
        say: A bid is a promise. Have each pair say their team's total aloud.
        present: bids-and-contracts
      - minutes: 9
        say: Show each hand, and take a vote on the bid before you reveal it.
        present: counting-your-hand
      - minutes: 7
        say: Score a made bid and a missed one. Let pupils work each out on paper first.
        present: making-your-bid
      - minutes: 5
        say: Ask whether winning an extra book can ever hurt. Then show them.
        present: book-tenth-bag
      - minutes: 10
        say: Play through a whole hand. Stop every few books to ask what each team still needs.
        present: hand-both-make-it
      - minutes: 7
        say: Pupils score the hands on the worksheet in pairs. Go over the key together.
        handout: bags
  - title: Nil, and playing as a team
    summary: For a class that has played and scored a whole hand. Bring decks.
    parts:
      - minutes: 8
        say: Teach the nil bid. Make sure that everyone sees why a nil bidder's books never help the partner.
        present: nil
      - minutes: 6
        say: Show a good card wasted on a partner's book, then ask what should have been played.
        present: book-wasted-ace
      - minutes: 9
        say: One nil from three seats. Ask what each player wants before their card is shown.
        present: book-ducked-nil, book-covered-nil, book-busted-nil
      - minutes: 10
        say: Play through a whole hand with a nil, with every hand face up.
        present: hand-with-a-nil
      - minutes: 12
        say: Each table lays out the deals from the worksheet with real cards, and plays them.
        handout: covering-a-nil
