event:
  scored:
    recalled: '{player, colour} bere opata zpět a za {kind, feature, object} v nynějším stavu získává {points, plural, one {# bod} few {# body} other {# bodů}}.'
  figure-moved:
    recalled: Opat se vrací do zásoby.

refusal:
  no-abbot-to-recall: '{player, colour} nemá na herním plánu opata.'
