version: 2
players: [red, blue]
position:
  tiles:
    - { tile: B, at: [0, 0] }
    - { tile: V, at: [-1, -1], rotation: 270 }
    - { tile: D, at: [0, -1] }
    - { tile: V, at: [1, -1] }
    - { tile: W, at: [-1, 0], rotation: 90 }
    - { tile: D, at: [1, 0], rotation: 90 }
    - { tile: V, at: [-1, 1], rotation: 90 }
    - { tile: E, at: [0, 1], rotation: 180 }
  figures:
    - { player: red, at: [0, 0], spot: 'monastery' }
moves:
  - { do: place, tile: K, at: [1, 1], rotation: 180 }
  - { do: end }

lesson:
  title:
    en: Surround a monastery
    fr: Entourer une abbaye
    cs: Obklopení kláštera
  text:
    en: A monastery is complete when all eight squares around it hold tiles, whatever they show. It scores 9 points.
    fr: Une abbaye est achevée quand les huit emplacements qui l’entourent portent une tuile, quelle qu’elle soit. Elle rapporte 9 points.
    cs: Klášter je dokončený, když na všech osmi místech kolem něj leží kartičky, ať je na nich cokoli. Vynáší 9 bodů.
  task:
    en: Earn 9 points with your monk.
    fr: Marquez 9 points avec votre moine.
    cs: Získejte se svým mnichem 9 bodů.
  tiles: [K]
  rules: [base-game.score.monastery]
  goal:
    gained: { red: { min: 9 } }
  hints:
    - say:
        en: Corners count too. This one needs a road at the top and a field on the left.
        fr: Les coins comptent aussi. Celui-ci demande une route en haut et un pré à gauche.
        cs: Počítají se i rohy. Tento potřebuje nahoře cestu a vlevo louku.
      squares: [[1, 1]]
  success:
    say:
      en: One point for the monastery, and eight for its neighbours.
      fr: Un point pour l’abbaye et huit pour ses voisines.
      cs: Jeden bod za klášter a osm za kartičky kolem něj.
    states:
      events: [{ type: scored, player: red, kind: monastery, points: 9 }]
  misses:
    - when: { gained: { red: { min: 1 } } }
      say:
        en: You scored, but your monk is still waiting for an eighth neighbour, worth much more.
        fr: Vous avez marqué, mais votre moine attend toujours sa huitième tuile, qui vaut bien plus.
        cs: Body máte, ale váš mnich dál čeká na osmou kartičku, která vynese mnohem víc.
      states:
        gained: { red: { min: 1, max: 4 } }
        open: [{ at: [0, 0], spot: 'monastery' }]
    - say:
        en: The monastery still has only seven neighbours.
        fr: L’abbaye n’a toujours que sept voisines.
        cs: Kolem kláštera je stále jen sedm kartiček.
      states:
        open: [{ at: [0, 0], spot: 'monastery' }]
