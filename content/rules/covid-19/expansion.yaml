name: { en: COVID-19, fr: COVID-19, cs: COVID-19 }
group: fan
order: 400

features:
  covid-symbol:
    name: { en: COVID-19 symbol, fr: Symbole du Covid, cs: Symbol COVID-19 }
