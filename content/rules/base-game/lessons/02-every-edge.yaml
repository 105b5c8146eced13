version: 2
players: [red, blue]
position:
  tiles:
    - { tile: D, at: [0, 0] }
    - { tile: E, at: [0, -1], rotation: 180 }
    - { tile: A, at: [1, -1] }
    - { tile: E, at: [0, 1], rotation: 90 }
    - { tile: M, at: [1, 1] }
moves:
  - { do: place, tile: J, at: [1, 0], rotation: 180 }

lesson:
  title:
    en: Every edge must match
    fr: Tous les côtés comptent
    cs: Záleží na každé straně
  text:
    en: You may turn a tile any way you like. If it touches several tiles, it must match them all.
    fr: Vous pouvez tourner une tuile comme vous voulez. Si elle en touche plusieurs, elle doit correspondre à chacune.
    cs: Kartičku smíte libovolně otáčet. Dotýká-li se několika kartiček, musí navazovat na všechny.
  task:
    en: Turn your tile, and fill the gap.
    fr: Tournez votre tuile et comblez le trou.
    cs: Otočte kartičku a zaplňte mezeru.
  tiles: [J]
  rules: [base-game.tile.match, base-game.tile.discard]
  after: place
  goal:
    events: [{ type: tile-laid, at: [1, 0] }]
  hints:
    - say:
        en: The gap has a road above it, a road to its left and a city below. Tap it, and tap again to turn the tile, until its city points down.
        fr: Le trou a une route en haut, une route à gauche et une ville en bas. Touchez-le, puis touchez encore pour tourner la tuile, jusqu’à ce que sa ville soit en bas.
        cs: Nad mezerou a vlevo od ní je cesta, pod ní město. Klepněte do mezery a dalšími klepnutími kartičku otáčejte, dokud nebude městem dolů.
      squares: [[1, 0]]
      features:
        - { at: [1, -1], spot: 'road:S' }
        - { at: [0, 0], spot: 'road:E' }
        - { at: [1, 1], spot: 'city:N' }
  success:
    say:
      en: Three neighbours, three matching edges. If a tile ever fits nowhere at all, remove it and draw another.
      fr: Trois voisines, trois côtés qui correspondent. Si une tuile ne peut aller nulle part, retirez-la du jeu et piochez-en une autre.
      cs: Tři sousední kartičky, tři navazující strany. Kdyby kartička nešla přiložit nikam, vyřaďte ji a vezměte si jinou.
    states:
      events: [{ type: tile-laid, at: [1, 0] }]
  misses:
    - say:
        en: The tile may go there, but the gap between the monastery and the city is still empty.
        fr: La tuile peut aller là, mais le trou entre l’abbaye et la ville est toujours vide.
        cs: Sem kartičku přiložit smíte, ale mezera mezi klášterem a městem zůstala prázdná.
      states:
        never: [{ type: tile-laid, at: [1, 0] }]
