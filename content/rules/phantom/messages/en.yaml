refusal:
  phantom-too-late: The phantom may be placed only once, after the tile and before any scoring.

words:
  figure:
    phantom: { name: phantom, a: a phantom, role: phantom, placed: the phantom }
