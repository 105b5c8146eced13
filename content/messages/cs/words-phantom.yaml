figure:
  phantom: { name: fantom, object: fantoma, role: fantom, placed: fantoma }
