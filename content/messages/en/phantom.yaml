refusal:
  phantom-too-late: The phantom may be placed only once, after the tile and before any scoring.
