version: 2
players: [red, blue]
expansions: [bridges-castles-and-bazaars.bridges]
position:
  tiles:
    - { tile: A, at: [0, 0], rotation: 270 }
    - { tile: U, at: [1, 0] }
    - { tile: W, at: [3, 0], rotation: 180 }
    - { tile: U, at: [1, 1] }
    - { tile: U, at: [2, 1] }
    - { tile: U, at: [3, 1] }
  figures:
    - { player: red, at: [1, 0], spot: 'road:E' }
moves:
  - { do: place, tile: E, at: [2, 0] }
  - { do: bridge, at: [2, 0], spot: 'road:E' }
  - { do: end }

lesson:
  title:
    en: Bridge the gap
    fr: Jeter un pont
    cs: Přemostěte mezeru
  text:
    en: A bridge carries a road straight across a tile, from field edge to field edge. With one, a tile can go where it would not fit.
    fr: Un pont fait passer une route tout droit sur une tuile, d’un bord de pré à l’autre. Grâce à lui, une tuile va là où elle n’irait pas.
    cs: Most vede cestu rovně přes kartičku, od louky k louce. Díky němu lze kartičku přiložit i tam, kam by se nehodila.
  task:
    en: Complete your road with this tile.
    fr: Achevez votre route avec cette tuile.
    cs: Dokončete touto kartičkou svou cestu.
  tiles: [E]
  rules: [bridges-castles-and-bazaars.bridge.build, bridges-castles-and-bazaars.bridge.mend]
  goal:
    gained: { red: { min: 4 } }
    events: [{ type: scored, player: red, kind: road }]
  hints:
    - say:
        en: Your tile has no road, but it has two opposite field edges.
        fr: Votre tuile n’a pas de route, mais elle a deux bords de pré opposés.
        cs: Vaše kartička nemá cestu, ale má louku na dvou protilehlých stranách.
    - say:
        en: Place it here with its city to the north, then build the bridge.
        fr: Placez-la ici, la ville au nord, puis construisez le pont.
        cs: Přiložte ji sem městem k severu a pak postavte most.
      squares: [[2, 0]]
  success:
    say:
      en: 'The bridge’s tile counts like any other: 4 tiles, 4 points.'
      fr: 'La tuile du pont compte comme les autres : 4 tuiles, 4 points.'
      cs: 'Kartička s mostem se počítá jako každá jiná: 4 kartičky, 4 body.'
    states:
      events: [{ type: bridge-built }, { type: scored, player: red, kind: road, points: 4 }]
  misses:
    - when: { events: [{ type: bridge-built }] }
      say:
        en: You have spent a bridge, but the gap in your road is still there.
        fr: Vous avez dépensé un pont, mais le trou dans votre route est toujours là.
        cs: Most jste postavili, ale mezera ve vaší cestě zůstala.
      states:
        events: [{ type: bridge-built }]
        never: [{ type: tile-laid, at: [2, 0] }]
    - say:
        en: 'Your road is still open. Put the tile in the gap: a bridge will make it fit.'
        fr: 'Votre route est toujours ouverte. Mettez la tuile dans le trou : un pont la fera correspondre.'
        cs: 'Vaše cesta je stále otevřená. Vložte kartičku do mezery: s mostem bude navazovat.'
      states:
        open: [{ at: [1, 0], spot: 'road:E' }]
        never: [{ type: tile-laid, at: [2, 0] }]
