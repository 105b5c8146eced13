name:
  { en: Monasteries in the Netherlands & Belgium, fr: Abbayes des Pays-Bas, cs: Holandské kláštery }
group: mini
order: 290
