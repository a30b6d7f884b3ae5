# yaml-language-server: $schema=schema/content.schema.json
# This file describes your site. A line that starts with # is a comment.
# Indent with spaces, never tabs.
format: 1
title: Our Spades Club
headline: Learn Spades with us
description: Short lessons on how we play Spades. New here? Read [about us](/pages/about/).

# Your logo and other pictures go in the folder called static.
logo: logo.svg

# The rules for your lessons: standard, classic, jokers, joker-joker-deuce,
# kitchen-table, whiz, mirror, suicide, solo, two-player or three-player.
# To change one, write it like this:
#   rules: {base: standard, target: 250}
rules: standard

# Our beginners' lessons, if you list any, deal from your deck and teach your rules.
adapt_lessons: yes

# If you say trick for book, take the # off the next line. Your own lessons stay as you wrote them.
# words: {book: trick}

# A colour is a name, such as green, blue, purple or maroon, or a code in quotes.
colours:
  felt: green
  accent: green

# Each name here is a file in the lessons folder, without its .yaml.
# You can list our lessons too, such as following-suit, breaking-spades, bags and nil.
units:
  - title: Getting started
    lessons:
      - win-a-book
      - keep-score

# Pages of your own. Every page links to them.
pages:
  about:
    title: About us
    say: |
      We play every week, and **beginners are welcome**.

      ![A white spade on a green badge](/static/logo.svg)

      What to bring:
      - a pencil
      - a friend

# These are added to our rules, questions and glossary.
more_rules_text:
  - title: Table manners
    parts:
      - Wait until all the cards are dealt before you pick up your hand.
more_questions:
  - title: Do I need to bring a partner?
    parts:
      - No. We will find you one.
more_glossary:
  kibitzer: Someone who watches a game without playing.

# Once you know where the site will live, say so, and it gets a sitemap:
# address: https://example.org/spades/
