version: 2
players: [red, blue]
expansions: [bridges-castles-and-bazaars.bazaars]
position:
  tiles:
    - { tile: E, at: [0, 0], rotation: 90 }
    - { tile: F, at: [1, 0] }
    - { tile: U, at: [0, 1] }
    - { tile: U, at: [1, 1] }
  figures:
    - { player: red, at: [1, 0], spot: 'city:E' }
  scores: { red: 5, blue: 5 }
moves:
  - { do: place, tile: bridges-castles-and-bazaars/6, at: [-1, 0] }
  - { do: end }
  - { do: offer, tile: E }
  - { do: offer, tile: V }
  - { do: auction, tile: E, points: 1 }
  - { do: bid, player: red, points: 2 }
  - { do: sell }

lesson:
  title:
    en: Buy the tile that you need
    fr: Acheter la bonne tuile
    cs: Kupte správnou kartičku
  text:
    en: After a bazaar, tiles are auctioned for points. The auctioneer picks one and opens, then buys it at the highest bid, or sells it.
    fr: Au bazar, on mise des points sur des tuiles. Le commissaire-priseur vend au plus offrant, ou achète à ce prix.
    cs: Po bazaru se kartičky draží za body. Licitátor jednu vybere, učiní nabídku a pak ji za nejvyšší nabídku koupí, nebo prodá.
  task:
    en: Place the bazaar, then get the tile that closes your city.
    fr: Placez le bazar et achetez de quoi fermer la ville.
    cs: Přiložte bazar a získejte kartičku, která uzavře vaše město.
  tiles: [bridges-castles-and-bazaars/6]
  rules:
    [
      bridges-castles-and-bazaars.bazaar.auction,
      bridges-castles-and-bazaars.bazaar.bid,
      bridges-castles-and-bazaars.bazaar.close,
    ]
  goal:
    events: [{ type: tile-bought, player: red, tile: E }]
  hints:
    - say:
        en: Blue will auction the tile with the city. If you pass, Blue keeps it.
        fr: Bleu va mettre aux enchères la tuile avec la ville. Si vous passez, il la garde.
        cs: Modrý bude dražit kartičku s městem. Nepřihodíte-li, nechá si ji.
  success:
    say:
      en: Blue sells, and the tile is yours for your next turn. It will close a city worth 8 points.
      fr: 'Bleu vend : la tuile est à vous pour votre prochain tour. Elle fermera une ville de 8 points.'
      cs: Modrý prodává a kartička je na příští tah vaše. Uzavře město za 8 bodů.
    states:
      events: [{ type: tile-bought, player: red, tile: E }]
      never: [{ type: tile-laid, at: [2, 0] }, { type: tile-laid, at: [2, 1] }]
    quotes: [8]
  misses:
    - say:
        en: Blue keeps the tile with the city. Bid more than Blue’s opening bid.
        fr: Bleu garde la tuile avec la ville. Offrez plus que sa mise à prix.
        cs: Kartičku s městem si nechává Modrý. Nabídněte více než on.
      states:
        events: [{ type: tile-bought, player: blue, tile: E }]
        never: [{ type: bid-made }]
