event:
  scored:
    recalled: '{player, colour} bere opata zpět a za {kind, feature, object} v nynějším stavu získává {points, plural, one {# bod} few {# body} other {# bodů}}.'
  figure-moved:
    recalled: Opat se vrací do zásoby.

refusal:
  no-abbot-to-recall: '{player, colour} nemá na herním plánu opata.'

move:
  recall: { label: Vzít opata zpět }

words:
  feature:
    garden:
      {
        name: zahrada,
        object: zahradu,
        this: tato zahrada,
        from: ze zahrady,
        plural: zahrady,
        on: v zahradě,
        onto: do zahrady,
        infected: zamořená,
        complete: dokončená,
        occupied: obsazená,
      }
  figure:
    abbot: { name: opat, object: opata, role: opat, placed: opata }
