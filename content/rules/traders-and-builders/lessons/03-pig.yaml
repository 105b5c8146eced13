version: 2
players: [red, blue]
expansions: [traders-and-builders]
position:
  tiles:
    - { tile: D, at: [0, 1] }
    - { tile: E, at: [0, 0], rotation: 180 }
    - { tile: D, at: [1, 1] }
    - { tile: E, at: [1, 0], rotation: 180 }
    - { tile: U, at: [2, 1] }
  figures:
    - { player: red, at: [2, 1], spot: 'field:NE' }
    - { player: blue, at: [1, 0], spot: 'field:NE' }
  scores: { red: 20, blue: 21 }
moves:
  - { do: place, tile: E, at: [2, 0] }
  - { do: deploy, spot: 'field:SE', figure: pig }
  - { do: end }
  - { do: finish }

lesson:
  title:
    en: The pig
    fr: Le cochon
    cs: Selátko
  text:
    en: Your pig joins a field where you have a farmer. If you score that field, each completed city gives you 4 points instead of 3.
    fr: Votre cochon rejoint un pré où vous avez un paysan. Si vous remportez ce pré, chaque ville achevée vous rapporte 4 points au lieu de 3.
    cs: Selátko přidáte na louku, kde máte sedláka. Bodujete-li za ni, získáte za každé dokončené město 4 body místo 3.
  task:
    en: This is the last tile. Use your pig to win.
    fr: C’est la dernière tuile. Gagnez grâce à votre cochon.
    cs: Toto je poslední kartička. Vyhrajte díky selátku.
  tiles: [E]
  rules: [traders-and-builders.pig.place, traders-and-builders.pig.score]
  puzzle: true
  goal:
    winners: [red]
  hints:
    - say:
        en: The pig goes on the new tile, so that tile must extend your farmer’s field.
        fr: 'Le cochon va sur la nouvelle tuile : elle doit donc agrandir le pré de votre paysan.'
        cs: Selátko patří na novou kartičku, a ta proto musí zvětšit louku vašeho sedláka.
      squares: [[2, 0]]
      features: [{ at: [2, 1], spot: 'field:NE' }]
  success:
    say:
      en: You share the field with Blue, but only you get 4 points per city. You win by 28 to 27.
      fr: Vous partagez le pré avec Bleu, mais vous seul marquez 4 points par ville. Vous gagnez 28 à 27.
      cs: 'O louku se dělíte s Modrým, ale 4 body za město máte jen vy. Vítězíte 28 : 27.'
    states:
      events:
        - { type: scored, player: red, kind: field, points: 8 }
        - { type: scored, player: blue, kind: field, points: 6 }
      final: { red: 28, blue: 27 }
    quotes: [4]
  misses:
    - say:
        en: That is not enough to beat Blue. Bring the pig to your farmer’s field, north of the road.
        fr: Cela ne suffit pas pour battre Bleu. Amenez le cochon dans le pré de votre paysan, au nord de la route.
        cs: To na Modrého nestačí. Přiveďte selátko na louku svého sedláka, severně od cesty.
      states:
        not: { winners: [red] }
