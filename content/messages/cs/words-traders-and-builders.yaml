figure:
  builder: { name: stavitel, object: stavitele, role: stavitel, placed: stavitele }
  pig: { name: selátko, object: selátko, role: selátko, placed: selátko }
