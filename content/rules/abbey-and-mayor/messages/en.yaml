event:
  last-round: 'Last round: {player, colour} may lay the abbey, or pass.'
  tile-laid:
    abbey: Instead of drawing a tile, {player, colour} lays the abbey.
  figure-moved:
    moved-on: '{player, colour}’s wagon moves on, and now stands {kind, feature, on}.'
    barn: '{player, colour}’s {figure, figure, role} leaves the barn’s field, and goes back to the supply.'
  scored:
    barn-built: 'The new barn has the field scored at once: {player, colour} gets {points, plural, one {# point} other {# points}}.'
    barn-joined: 'The field is now joined to a barn, so it is scored at the lower rate: {player, colour} gets {points, plural, one {# point} other {# points}}.'
    barn: In the final scoring, the barn gives {player, colour} {points, plural, one {# point} other {# points}}.

options:
  wagon: '{count, plural, =0 {The wagon has nowhere to go.} one {The wagon can move on only to this place.} other {The wagon can move on to any of these # places.}}'

refusal:
  abbey-already-laid: '{player, colour} has only one abbey, and has already laid it.'
  abbey-needs-hole: An abbey needs an empty square with tiles on all four sides.
  whose-abbey: Each abbey on the board needs an owner listed under “abbeysLaid”.
  barn-needs-corner: A barn needs a corner where four tiles meet, with nothing but field on all four.
  second-barn: '{player, colour} already has a barn in this field.'
  wagon-not-scored: A wagon moves on only just after its feature has been scored.
  wagon-too-late: 'Wagons move on once each, in turn, starting with the active player: {player, colour}’s chance has passed.'
  wagon-too-far: 'That is too far: a wagon stays on its tile, or goes to one of the 8 around it.'
  wagon-not-met: 'In this variant, a wagon goes only to a feature that meets its own at a junction, a city gate or a monastery.'
  wagon-to-completed: This {kind, feature} is complete, so the wagon cannot move there.

move:
  wagon:
    label: 'Move {player, colour}’s wagon'
    prompt: You may move the wagon to a marker.
    decline: '{player, colour} takes the wagon back'

tile:
  abbey-and-mayor/abbey: Abbey

spot:
  corner: '{end, select, NE {North-east} SE {South-east} SW {South-west} other {North-west}} corner.'

words:
  figure:
    mayor: { name: mayor, a: a mayor, role: mayor, placed: the mayor }
    wagon: { name: wagon, a: a wagon, role: wagon, placed: the wagon }
    barn: { name: barn, a: a barn, role: barn, placed: the barn }

  feature:
    abbey: { name: abbey, a: an abbey, plural: abbeys, on: in the abbey, meeple: monk }

variant:
  abbey-and-mayor/wagon-by-road: 'The wagon moves on only by road'
  abbey-and-mayor/no-abbey-after-last-tile: 'For older saved games: no abbey as the builder’s second tile once the tiles have run out'
