# Every feature and tile symbol, named once.
# `ownTranslation` lists the languages in which we know of no published name.

city:
  name: { en: City, fr: Ville, cs: Město }

road:
  name: { en: Road, fr: Route, cs: Cesta }

monastery:
  name: { en: Monastery, fr: Abbaye, cs: Klášter }

field:
  name: { en: Field, fr: Pré, cs: Louka }

garden:
  name: { en: Garden, fr: Jardin, cs: Zahrada }

river:
  name: { en: River, fr: Rivière, cs: Řeka }

abbey:
  name: { en: Abbey, fr: Monastère, cs: Opatství }

shrine:
  name: { en: Shrine, fr: Lieu de culte, cs: Svatyně }

castle:
  name: { en: Castle, fr: Forteresse, cs: Hrad }

acrobat-space:
  name: { en: Acrobat space, fr: Piste d’artiste, cs: Cvičiště artistů }

mist:
  name: { en: Mist, fr: Brouillard, cs: Mlha }

cemetery:
  name: { en: Cemetery, fr: Cimetière, cs: Hřbitov }

haunted-castle:
  name: { en: Haunted castle, fr: Château, cs: Zámek }

darmstadt-church:
  name: { en: Darmstadt church, fr: Église de Darmstadt, cs: Darmstadtský kostel }
  ownTranslation: [fr]

german-castle:
  name: { en: German castle, fr: Château allemand, cs: Německý hrad }

german-cathedral:
  name: { en: German cathedral, fr: Cathédrale allemande, cs: Německá katedrála }

japanese-building:
  name: { en: Japanese building, fr: Bâtiment japonais, cs: Japonská stavba }
  ownTranslation: [fr, cs]

special-monastery:
  name: { en: Special monastery, fr: Nouvelle tuile Abbaye, cs: Speciální klášter }

baba-yaga-hut:
  name: { en: Baba Yaga’s hut, fr: Isba de Baba Yaga, cs: Chaloupka baby Jagy }

solovei-razboynik-tree:
  name: { en: Solovei Razboynik’s tree, fr: Arbre de Soloveï le Brigand, cs: Slavík loupežník }
  ownTranslation: [fr]

vodyanoy:
  name: { en: Vodyanoy, fr: Vodianoï, cs: Vodník }

fortune-teller-tent:
  name: { en: Fortune teller’s tent, fr: Tente de la diseuse de bonne aventure, cs: Stan věštkyně }
  ownTranslation: [fr]

anniversary-arrow-add:
  name:
    {
      en: 'Arrow symbol: add a meeple',
      fr: Flèche « ajouter un meeple »,
      cs: Šipka „přidat družiníka“,
    }
  ownTranslation: [fr, cs]

covid-symbol:
  name: { en: COVID-19 symbol, fr: Symbole du Covid, cs: Symbol COVID-19 }

princess:
  name: { en: Princess, fr: Princesse, cs: Princezna }

tower:
  name: { en: Tower, fr: Tour, cs: Věž }

bridge:
  name: { en: Bridge, fr: Pont, cs: Most }

ferry:
  name: { en: Ferry, fr: Bac, cs: Přívoz }

bathhouse:
  name: { en: Bathhouse, fr: Bains publics, cs: Lázeňský dům }

bogatyr-crossroads:
  name: { en: The Choice of Bogatyr, fr: Le choix de Bogatyr, cs: Bohatýrova volba }

city-of-carcassonne:
  name: { en: City of Carcassonne, fr: Ville de Carcassonne, cs: Město Carcassonne }
  ownTranslation: [cs]

castle-road:
  name: { en: Castle road, fr: Route du château, cs: Hradní cesta }
  ownTranslation: [fr]
