version: 2
players: [red, blue]
position:
  tiles:
    - { tile: D, at: [0, 0] }
    - { tile: M, at: [0, -1], rotation: 180 }
    - { tile: U, at: [1, 0] }
    - { tile: V, at: [-1, 0], rotation: 270 }
  figures:
    - { player: red, at: [0, -1], spot: 'city:S' }
moves:
  - { do: place, tile: E, at: [1, -1], rotation: 270 }
  - { do: end }

lesson:
  title:
    en: Complete a city
    fr: Achever une ville
    cs: Dokončení města
  text:
    en: A city is complete when its wall has no gap. It scores 2 points a tile, and 2 more for each coat of arms.
    fr: Une ville est achevée quand ses remparts n’ont plus de brèche. Elle rapporte 2 points par tuile et 2 de plus par blason.
    cs: Město je dokončené, když v hradbách není mezera. Vynáší 2 body za kartičku a další 2 za každý erb.
  task:
    en: Close the wall around your knight, and score.
    fr: Fermez les remparts autour de votre chevalier et marquez.
    cs: Uzavřete hradby kolem svého rytíře a získejte body.
  tiles: [E]
  rules: [base-game.score.city]
  goal:
    gained: { red: { min: 8 } }
  hints:
    - say:
        en: The city is open on its right. Turn your tile so that its city points left.
        fr: La ville est ouverte à droite. Tournez votre tuile pour mettre sa ville à gauche.
        cs: Město je otevřené vpravo. Otočte kartičku městem doleva.
      squares: [[1, -1]]
      features: [{ at: [0, -1], spot: 'city:S' }]
  success:
    say:
      en: Three tiles and a coat of arms make 8 points. Cities pay much better than roads.
      fr: Trois tuiles et un blason font 8 points. Les villes rapportent bien plus que les routes.
      cs: Tři kartičky a erb dávají 8 bodů. Města vynášejí mnohem víc než cesty.
    states:
      events: [{ type: scored, player: red, kind: city, points: 8 }]
  misses:
    - say:
        en: Your knight’s city is still open on its right, so it scores nothing yet.
        fr: 'La ville de votre chevalier est encore ouverte à droite : elle ne rapporte rien pour l’instant.'
        cs: Město vašeho rytíře je vpravo stále otevřené, takže zatím nic nevynáší.
      states:
        open: [{ at: [0, -1], spot: 'city:S' }]
        never: [{ type: tile-laid, at: [1, -1] }, { type: scored }]
