search:
  title: Recherche
  description: Trouvez une règle, une précision ou un exemple dans tous les livrets de Carcassonne à la fois.
  label: Chercher dans les règles
  placeholder: Un mot ou une question
  results: Résultats
  loading: Chargement de la recherche…
  failed: La recherche n’a pas pu être chargée. Vérifiez votre connexion.
  retry: Réessayer
  more: Afficher plus de résultats
  needsScript: La recherche nécessite JavaScript. À défaut, vous trouverez sans doute votre réponse sur l’une de ces pages.
  tryThese: 'Posez votre question comme à table :'
  samples:
    tie: Qui marque en cas d’égalité ?
    field: Comment compter les prés ?
    fit: Ma tuile ne va nulle part
  next:
    advice: 'Essayez le nom d’un pion ou d’une zone, dans n’importe quelle langue du site, ou regardez ici :'
    questions: Questions fréquentes
  kind:
    question: Question
    interaction: Interaction
    row: Tableau
  live:
    count: '{count, plural, one {# résultat} other {# résultats}}'
    without: '{count, plural, one {# résultat} other {# résultats}}, sans tenir compte de « {words} »'
    nothing: Aucun résultat pour « {query} ».
    unowned: 'hors de {whose, select, link {la sélection du lien partagé} other {votre sélection}}'
