version: 2
players: [red, blue]
position:
  tiles:
    - { tile: D, at: [0, 0] }
    - { tile: E, at: [0, -1], rotation: 180 }
    - { tile: D, at: [1, 0] }
    - { tile: K, at: [1, -1], rotation: 180 }
    - { tile: V, at: [-1, 0], rotation: 270 }
moves:
  - { do: place, tile: U, at: [2, 0] }
  - { do: deploy, spot: 'field:NW' }

lesson:
  title:
    en: Farmers
    fr: Les paysans
    cs: Sedláci
  text:
    en: A meeple laid in a field stays to the end of the game. It then scores 3 points for each completed city that its field borders.
    fr: Un meeple couché dans un pré y reste jusqu’à la fin de la partie. Il rapporte alors 3 points par ville achevée que borde son pré.
    cs: Družiník položený na louku tam zůstane do konce hry. Pak vynese 3 body za každé dokončené město, se kterým louka sousedí.
  task:
    en: Lay a farmer in a field that borders both cities.
    fr: Couchez un paysan dans un pré qui borde les deux villes.
    cs: Položte sedláka na louku, která sousedí s oběma městy.
  tiles: [U]
  rules:
    [
      base-game.field.place,
      base-game.field.extent,
      base-game.field.stay,
      base-game.end.field,
      base-game.field.optional,
    ]
  after: deploy
  goal:
    events: [{ type: figure-moved, kind: field }]
    final: { red: { min: 6 } }
  hints:
    - say:
        en: Roads and walls divide fields. This narrow strip is one field, and it runs past both cities.
        fr: Les routes et les remparts séparent les prés. Cette bande étroite est un seul pré, qui longe les deux villes.
        cs: Louky od sebe dělí cesty a hradby. Tento úzký pruh je jedna louka a vede podél obou měst.
      features:
        - { at: [0, 0], spot: 'field:EN' }
        - { at: [0, 0], spot: 'city:N' }
        - { at: [1, 0], spot: 'city:N' }
    - say:
        en: Continue the road, and lay your farmer above it.
        fr: Prolongez la route et couchez votre paysan au-dessus.
        cs: Prodlužte cestu a položte sedláka nad ni.
      squares: [[2, 0]]
      features: [{ at: [0, 0], spot: 'road:E' }]
  success:
    say:
      en: That farmer will score 6 points, or more with further cities. For a first game, you may leave farmers out.
      fr: Ce paysan vaudra 6 points, ou plus avec d’autres villes. Une première partie peut se jouer sans paysans.
      cs: Tento sedlák vynese 6 bodů, s dalšími městy i víc. V první hře můžete sedláky vynechat.
    states:
      events: [{ type: figure-moved, cause: placed, kind: field }]
      final: { red: 6 }
  misses:
    - when: { events: [{ type: figure-moved, kind: field }] }
      say:
        en: 'That field does not reach both cities. Follow it with a finger: it stops at every road and wall.'
        fr: 'Ce pré n’atteint pas les deux villes. Suivez-le du doigt : il s’arrête à chaque route et à chaque rempart.'
        cs: 'Tato louka k oběma městům nesahá. Projeďte ji prstem: končí u každé cesty a hradby.'
      states:
        events: [{ type: figure-moved, cause: placed, kind: field }]
        final: { red: { max: 3 } }
    - say:
        en: You laid no farmer. Tap the grass on your tile, not its road.
        fr: Vous n’avez pas couché de paysan. Touchez l’herbe de votre tuile, pas sa route.
        cs: Žádného sedláka jste nepoložili. Na své kartičce klepněte na trávu, ne na cestu.
      states:
        never: [{ type: figure-moved, cause: placed, kind: field }]
