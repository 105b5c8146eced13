# Every expansion, named once. `group` is base, major, mini, promo or fan.
# A component can be played without the rest of its box; refer to it as `abbey-and-mayor.wagon`.
# `ownTranslation` lists the languages in which we know of no published name.

base-game:
  name: { en: Base game, fr: Jeu de base, cs: Základní hra }
  group: base

inns-and-cathedrals:
  name: { en: Inns & Cathedrals, fr: Auberges et Cathédrales, cs: Hostince a katedrály }
  group: major
  number: 1
  components:
    large-meeple: { en: Large meeple, fr: Grand meeple, cs: Velký družiník }
    inns: { en: Inns, fr: Auberges, cs: Hostince }
    cathedrals: { en: Cathedrals, fr: Cathédrales, cs: Katedrály }

traders-and-builders:
  name: { en: Traders & Builders, fr: Marchands et Bâtisseurs, cs: Kupci a stavitelé }
  group: major
  number: 2
  components:
    builder: { en: Builder, fr: Bâtisseur, cs: Stavitel }
    pig: { en: Pig, fr: Cochon, cs: Selátko }
    goods: { en: Goods, fr: Marchandises, cs: Zboží }

princess-and-dragon:
  name: { en: The Princess & the Dragon, fr: Princesse et Dragon, cs: Princezna a drak }
  group: major
  number: 3
  components:
    princess: { en: Princess, fr: Princesse, cs: Princezna }
    dragon: { en: Dragon, fr: Dragon, cs: Drak }
    fairy: { en: Fairy, fr: Fée, cs: Víla }
    portals: { en: Magic portals, fr: Portails magiques, cs: Kouzelné brány }

tower:
  name: { en: The Tower, fr: La Tour, cs: Věž }
  group: major
  number: 4

abbey-and-mayor:
  name: { en: Abbey & Mayor, fr: Maires et Monastères, cs: Opatství a starosta }
  group: major
  number: 5
  components:
    abbey: { en: Abbey, fr: Monastère, cs: Opatství }
    mayor: { en: Mayor, fr: Maire, cs: Starosta }
    wagon: { en: Wagon, fr: Chariot, cs: Vůz }
    barn: { en: Barn, fr: Grange, cs: Stodola }

count-king-and-robber:
  name: { en: 'Count, King & Robber', fr: 'Comte, Roi et Brigand', cs: 'Král, hrabě a řeka' }
  group: major
  number: 6
  components:
    count: { en: Count of Carcassonne, fr: Comte de Carcassonne, cs: Hrabě z Carcassonne }
    shrines: { en: Shrines, fr: Lieux de culte, cs: Svatyně }
    king-and-robber: { en: King and robber, fr: Roi et brigand, cs: Král a loupeživý baron }

catapult:
  name: { en: The Catapult, fr: La Catapulte, cs: Katapult }
  group: major
  number: 7

bridges-castles-and-bazaars:
  name: { en: 'Bridges, Castles & Bazaars', fr: 'Ponts, Forteresses et Bazars', cs: Mosty a hrady }
  group: major
  number: 8
  components:
    bridges: { en: Bridges, fr: Ponts, cs: Mosty }
    castles: { en: Castles, fr: Forteresses, cs: Hrady }
    bazaars: { en: Bazaars, fr: Bazars, cs: Bazary }

hills-and-sheep:
  name: { en: Hills & Sheep, fr: Moutons et Collines, cs: Ovce a kopce }
  group: major
  number: 9
  components:
    sheep: { en: Shepherd and sheep, fr: Berger et moutons, cs: Pastýř a ovce }
    hills: { en: Hills, fr: Collines, cs: Kopce }
    vineyards: { en: Vineyards, fr: Vignes, cs: Vinice }

under-the-big-top:
  name: { en: Under the Big Top, fr: Tous en Piste !, cs: Cirkus }
  group: major
  number: 10
  components:
    ringmaster: { en: Ringmaster, fr: Directeur de cirque, cs: Ředitel }
    acrobats: { en: Acrobats, fr: Acrobates, cs: Artisté }
    circus: { en: Circus, fr: Cirque, cs: Cirkus }

ghosts-castles-and-cemeteries:
  name:
    {
      en: 'Ghosts, Castles & Cemeteries',
      fr: 'Fantômes, Châteaux et Cimetières',
      cs: 'Duchové, zámky a hřbitovy',
    }
  group: major
  number: 11
  components:
    ghosts: { en: Ghosts, fr: Fantômes, cs: Duchové }
    guard-meeples: { en: Guard meeples, fr: Meeples Sentinelles, cs: Strážní }
    cemeteries: { en: Cemeteries, fr: Cimetières, cs: Hřbitovy }
    haunted-castles: { en: Haunted castles, fr: Châteaux, cs: Zámky }

wheel-of-fortune:
  name: { en: The Wheel of Fortune, fr: Roue de la fortune, cs: Kolo osudu }
  group: major

abbot:
  name: { en: The Abbot, fr: L’Abbé, cs: Opat }
  group: mini
  ownTranslation: [fr]
  components:
    abbot: { en: Abbot, fr: Abbé, cs: Opat }
    gardens: { en: Gardens, fr: Jardins, cs: Zahrady }

river-1:
  name: { en: The River I, fr: La Rivière I, cs: Řeka I }
  group: mini

river-2:
  name: { en: The River II, fr: La Rivière II, cs: Řeka II }
  group: mini

river-20th-anniversary:
  name:
    {
      en: The River (20th Anniversary),
      fr: La Rivière du 20ᵉ anniversaire,
      cs: Řeka Jubilejní edice 20 let,
    }
  group: mini
  ownTranslation: [fr]

20th-anniversary:
  name:
    {
      en: 20th Anniversary Expansion,
      fr: Extension du 20ᵉ anniversaire,
      cs: Rozšíření Jubilejní edice 20 let,
    }
  group: mini

phantom:
  name: { en: The Phantom, fr: Le Fantôme, cs: Družina }
  group: mini

ferries:
  name: { en: The Ferries, fr: Les Bacs, cs: Přívozy }
  group: mini
  number: 3

tunnel:
  name: { en: The Tunnel, fr: Le Tunnel, cs: Tunel }
  group: mini

crop-circles-1:
  name: { en: Crop Circles I, fr: Les Agroglyphes I, cs: Kruhy v obilí I }
  group: mini

crop-circles-2:
  name: { en: Crop Circles II, fr: Les Agroglyphes II, cs: Kruhy v obilí II }
  group: mini
  number: 7

winter-crop-circles:
  name:
    {
      en: Winter Edition Crop Circles,
      fr: Les Agroglyphes (Édition Hiver),
      cs: Kruhy v obilí (zimní edice),
    }
  group: mini
  ownTranslation: [fr, cs]

barber-surgeons:
  name: { en: The Barber-Surgeons, fr: Les Barbiers-chirurgiens, cs: Lázně }
  group: mini
  ownTranslation: [fr]

gifts:
  name: { en: The Gifts, fr: Les Présents, cs: Dárky }
  group: mini

castles-in-germany:
  name: { en: Castles in Germany, fr: Châteaux d’Allemagne, cs: Německé hrady }
  group: mini

german-cathedrals:
  name: { en: Cathedrals in Germany, fr: Cathédrales d’Allemagne, cs: Německé katedrály }
  group: mini

monasteries-in-germany:
  name: { en: Monasteries in Germany, fr: Abbayes allemandes, cs: Německé kláštery }
  group: mini

dutch-monasteries:
  name:
    {
      en: Monasteries in the Netherlands & Belgium,
      fr: Abbayes des Pays-Bas,
      cs: Holandské kláštery,
    }
  group: mini

japanese-buildings:
  name: { en: Japanese Buildings, fr: Bâtiments japonais, cs: Japonské stavby }
  group: mini
  ownTranslation: [fr, cs]

darmstadt-promo:
  name: { en: Darmstadt Promo, fr: Darmstadt, cs: Darmstadt }
  group: promo

labyrinth:
  name: { en: The Labyrinth, fr: Le Labyrinthe, cs: Labyrint }
  group: promo

russian-promos:
  name: { en: Russian Promos, fr: Tuiles promotionnelles russes, cs: Ruské pohádky }
  group: promo

easter-in-carcassonne:
  name: { en: Easter in Carcassonne, fr: Pâques à Carcassonne, cs: Velikonoce v Carcassonne }
  group: fan
  ownTranslation: [fr, cs]

fortune-teller:
  name: { en: The Fortune Teller, fr: La Diseuse de Bonne Aventure, cs: Věštkyně }
  group: fan

castle-lords:
  name: { en: Castle Lords, fr: Les Seigneurs du château, cs: Hradní páni }
  group: fan
  ownTranslation: [fr]

labyrinths:
  name: { en: Labyrinths, fr: Les Labyrinthes, cs: Labyrinty }
  group: fan

la-porxada:
  name: { en: La Porxada, fr: La Porxada, cs: La Porxada }
  group: fan

robbers-son:
  name: { en: Robber’s Son, fr: Le Fils du Voleur, cs: Lupičův syn }
  group: fan

covid-19:
  name: { en: COVID-19, fr: COVID-19, cs: COVID-19 }
  group: fan

plague:
  name: { en: The Plague, fr: La Peste, cs: Mor }
  group: mini
