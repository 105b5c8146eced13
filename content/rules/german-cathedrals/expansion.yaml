name: { en: Cathedrals in Germany, fr: Cathédrales d’Allemagne, cs: Německé katedrály }
group: mini
order: 270

features:
  german-cathedral:
    name: { en: German cathedral, fr: Cathédrale allemande, cs: Německá katedrála }
