refusal:
  phantom-too-late: Fantoma lze umístit jen jednou, po přiložení kartičky a před vyhodnocením.
