refusal:
  phantom-too-late: Fantoma lze umístit jen jednou, po přiložení kartičky a před vyhodnocením.

words:
  figure:
    phantom: { name: fantom, object: fantoma, role: fantom, placed: fantoma }
