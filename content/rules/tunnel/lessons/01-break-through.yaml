version: 2
players: [red, blue]
expansions: [tunnel]
position:
  tiles:
    - { tile: A, at: [0, 0], rotation: 270 }
    - { tile: tunnel/3, at: [1, 0], rotation: 90 }
    - { tile: B, at: [2, 0] }
    - { tile: tunnel/2, at: [3, 0], rotation: 90 }
  figures:
    - { player: red, at: [0, 0], spot: 'road:E' }
  tunnel:
    tokens:
      - { player: red, at: [1, 0], spot: 'road:W' }
moves:
  - { do: place, tile: A, at: [3, 1], rotation: 180 }
  - { do: tunnel, at: [3, 0], spot: 'road:S' }
  - { do: end }

lesson:
  title:
    en: Break through
    fr: La percée
    cs: Prorazte tunel
  text:
    en: Your road stops at an opening with one of your tokens. The other token of that pair decides where it comes up.
    fr: Votre route s’arrête à une entrée qui porte un de vos jetons. L’autre jeton de la paire décide où elle ressort.
    cs: Vaše cesta vede do ústí s vaším žetonem. Druhý žeton z téhož páru určí, kde se vynoří.
  task:
    en: Complete your road for 4 points.
    fr: Achevez votre route pour 4 points.
    cs: Dokončete svou cestu za 4 body.
  tiles: [A]
  rules: [tunnel.opening.open, tunnel.token.place, tunnel.token.link]
  goal:
    gained: { red: 4 }
  hints:
    - say:
        en: The monastery can end a road that leaves the far tunnel tile.
        fr: L’abbaye peut terminer une route qui sort de l’autre tuile Tunnel.
        cs: Klášter může ukončit cestu, která vychází ze vzdálenější kartičky s tunelem.
      squares: [[3, 1]]
    - say:
        en: Then put the second token of pair 1 on that road’s opening.
        fr: Posez ensuite le second jeton de la paire 1 sur l’entrée de cette route.
        cs: Pak na ústí této cesty položte druhý žeton 1. páru.
      squares: [[3, 0]]
  success:
    say:
      en: The road runs from monastery to monastery, and is seen on 4 tiles.
      fr: La route va d’une abbaye à l’autre, et elle est visible sur 4 tuiles.
      cs: Cesta vede od kláštera ke klášteru a je vidět na 4 kartičkách.
    states:
      events: [{ type: scored, player: red, points: 4, on: { at: [0, 0], spot: 'road:E' } }]
  misses:
    - when: { gained: { red: 3 } }
      say:
        en: Both openings are on one tile, which counts once. Come up on the other tunnel tile.
        fr: Les deux entrées sont sur la même tuile, qui ne compte qu’une fois. Ressortez sur l’autre tuile Tunnel.
        cs: Obě ústí jsou na jedné kartičce a ta se počítá jednou. Vyveďte cestu na druhé kartičce s tunelem.
      states:
        events:
          - { type: tunnel-marked, at: [1, 0] }
          - { type: scored, player: red, points: 3, on: { at: [0, 0], spot: 'road:E' } }
    - when: { events: [{ type: tunnel-marked, cause: first-token }] }
      say:
        en: That token is from another pair, so it links nothing. Use pair 1.
        fr: Ce jeton vient d’une autre paire et ne relie donc rien. Prenez la paire 1.
        cs: Tento žeton je z jiného páru, a tak nic nespojuje. Použijte 1. pár.
      states:
        events: [{ type: tunnel-marked, cause: first-token }]
        never: [{ type: tunnel-marked, pair: 1 }]
    - when: { events: [{ type: tunnel-marked }] }
      say:
        en: The tunnel is linked, but the road beyond it is open. End that road with your tile.
        fr: Le tunnel est relié, mais la route reste ouverte de l’autre côté. Terminez-la avec votre tuile.
        cs: Tunel je propojený, ale cesta za ním zůstala otevřená. Ukončete ji svou kartičkou.
      states:
        events: [{ type: tunnel-marked, pair: 1 }]
        open: [{ at: [0, 0], spot: 'road:E' }]
    - say:
        en: Your road is open until its opening is linked. Place a token as well as the tile.
        fr: Votre route reste ouverte tant que son entrée n’est pas reliée. Posez un jeton en plus de la tuile.
        cs: Dokud není ústí propojené, zůstává vaše cesta otevřená. Kromě kartičky položte i žeton.
      states:
        never: [{ type: tunnel-marked }]
        open: [{ at: [0, 0], spot: 'road:E' }]
