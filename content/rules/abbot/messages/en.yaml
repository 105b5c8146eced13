event:
  scored:
    recalled: '{player, colour} recalls the abbot, and scores {points, plural, one {# point} other {# points}} for the {kind, feature} as it stands.'
  figure-moved:
    recalled: The abbot goes back to the supply.

refusal:
  no-abbot-to-recall: '{player, colour} has no abbot on the board.'
  abbot-on-completed: 'The {kind, feature} is complete, so the abbot cannot be recalled. He scores in this turn’s scoring.'

move:
  recall: { label: Recall the abbot }

words:
  feature:
    garden: { name: garden, a: a garden, plural: gardens, on: in the garden, meeple: meeple }
  figure:
    abbot: { name: abbot, a: an abbot, role: abbot, placed: the abbot }

variant:
  abbot/recall-when-completed: 'For older saved games: the abbot may be recalled from a completed monastery or garden'
