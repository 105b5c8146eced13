version: 1
players: [red, blue]
position:
  tiles:
    - { tile: A, at: [0, 0], rotation: 270 }
    - { tile: U, at: [1, 0] }
    - { tile: T, at: [3, 0], rotation: 90 }
    - { tile: W, at: [1, 1] }
    - { tile: V, at: [2, 1], rotation: 90 }
    - { tile: E, at: [3, 1] }
  figures:
    - { player: red, at: [1, 0], spot: 'road:E' }
    - { player: blue, at: [3, 0], spot: 'road:W' }
moves:
  - { do: place, tile: W, at: [2, 0] }
  - { do: end }

example:
  title:
    en: A crossroads completes three roads
    fr: Un carrefour achève trois routes
    cs: Křižovatka dokončí tři cesty
  caption:
    en: 'Each road is scored separately, and the crossroads counts for each: 3 points for Red, 2 for Blue. The empty road scores for nobody.'
    fr: 'Chaque route est évaluée à part, et le carrefour compte pour chacune : 3 points pour Rouge, 2 pour Bleu. La route déserte ne rapporte rien.'
    cs: 'Každá cesta se vyhodnotí zvlášť a křižovatka se počítá do všech: 3 body pro Červeného, 2 pro Modrého. Za prázdnou cestu neboduje nikdo.'
  terms: false
  still: 2
  claims:
    scores: { red: 3, blue: 2 }
    events:
      feature-completed: [{ kind: road }, { kind: road }, { kind: road }]
