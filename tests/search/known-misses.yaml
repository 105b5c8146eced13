# The queries of queries.yaml whose answer is not among the first three results. The test fails on
# any other miss, and on one of these that has been mended, until it is taken off this list.

en:
  - complete a road and claim it straight away
  - does a road split a field
  - picking up the abbot early
  - who gets eaten by the dragon

fr:
  - commencer avec l’epidemie
  - points de la grange en fin de partie
  - poser deux pions dans le même tour
  - quelle est la force du maire
  - qui se fait manger par le dragon
  - rejouer grâce au bâtisseur
  - une ville peut-elle compter pour deux champs

cs:
  - body za stodolu na konci hry
  - jakou sílu má starosta
  - kdy můžu přesunout vílu
  - maximální počet hráčů
  - můžu položit dvě figurky v jednom tahu
  - o kolik polí se posune drak
