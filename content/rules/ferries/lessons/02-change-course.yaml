version: 2
players: [red, blue]
expansions: [ferries]
position:
  tiles:
    - { tile: U, at: [1, 0] }
    - { tile: ferries/2, at: [2, 0] }
    - { tile: U, at: [3, 0] }
    - { tile: A, at: [2, 1], rotation: 180 }
  figures:
    - { player: red, at: [1, 0], spot: 'road:E' }
    - { player: blue, at: [3, 0], spot: 'road:E' }
  ferries:
    ferries:
      - { at: [2, 0], sides: [E, W] }
moves:
  - { do: place, tile: W, at: [0, 0] }
  - { do: ferry, at: [2, 0], sides: [S, W] }
  - { do: end }

lesson:
  puzzle: true
  title:
    en: Change course
    fr: Changer de cap
    cs: Změna kurzu
  text:
    en: Extend a road that crosses by ferry, and you may move the ferry before scoring. The figures stay where they are.
    fr: Prolongez une route qui emprunte un bac, et vous pouvez le déplacer avant l’évaluation. Les pions restent où ils sont.
    cs: Prodloužíte-li cestu, která vede přes přívoz, smíte ho před bodováním přesunout. Figurky zůstávají na místě.
  task:
    en: Score 4 points, and leave Blue none.
    fr: Marquez 4 points sans en laisser à Bleu.
    cs: Získejte 4 body tak, aby Modrý nedostal nic.
  tiles: [W]
  rules: [ferries.ferry.move, ferries.score.road]
  goal:
    gained: { red: 4, blue: 0 }
  hints:
    - say:
        en: Close your own end of the road.
        fr: Fermez la route de votre côté.
        cs: Uzavřete svůj konec cesty.
      squares: [[0, 0]]
      features: [{ at: [1, 0], spot: 'road:E' }]
    - say:
        en: Then turn the ferry so that your road runs to the monastery.
        fr: Tournez ensuite le bac pour que votre route mène à l’abbaye.
        cs: Pak otočte přívoz tak, aby vaše cesta vedla ke klášteru.
      squares: [[2, 0], [2, 1]]
  success:
    say:
      en: Your road now runs from the crossroads to the monastery, and Blue is left on the shore.
      fr: Votre route va désormais du carrefour à l’abbaye, et Bleu reste sur la rive.
      cs: Vaše cesta teď vede od křižovatky ke klášteru a Modrý zůstal na břehu.
    states:
      joined: [{ at: [1, 0], spot: 'road:E' }, { at: [2, 1], spot: 'road:N' }]
      complete: [{ at: [1, 0], spot: 'road:E' }]
      not: { joined: [{ at: [1, 0], spot: 'road:E' }, { at: [3, 0], spot: 'road:E' }] }
  misses:
    - when: { gained: { blue: { min: 1 } } }
      say:
        en: You completed Blue’s part of the road. Close your own end instead.
        fr: Vous avez achevé le tronçon de Bleu. Fermez plutôt la route de votre côté.
        cs: Dokončili jste část cesty, na které stojí Modrý. Uzavřete raději svůj konec.
      states:
        complete: [{ at: [3, 0], spot: 'road:E' }]
        never: [{ type: tile-laid, at: [0, 0] }]
    - when: { gained: { red: 3 } }
      say:
        en: Your road ended at the jetty, for 3 points. The ferry can carry it one tile further.
        fr: Votre route s’est terminée à l’embarcadère, pour 3 points. Le bac peut la mener une tuile plus loin.
        cs: Vaše cesta skončila u mola za 3 body. Přívoz ji může dovést o kartičku dál.
      states:
        events: [{ type: scored, player: red, points: 3, on: { at: [1, 0], spot: 'road:E' } }]
        not: { joined: [{ at: [1, 0], spot: 'road:E' }, { at: [2, 1], spot: 'road:N' }] }
    - say:
        en: Your road is still open. Close one end with the tile, and the other by moving the ferry.
        fr: Votre route est encore ouverte. Fermez un bout avec la tuile, et l’autre en déplaçant le bac.
        cs: Vaše cesta je stále otevřená. Jeden konec uzavřete kartičkou a druhý přesunem přívozu.
      states:
        open: [{ at: [1, 0], spot: 'road:E' }]
