figure:
  phantom: { name: phantom, a: a phantom, role: phantom, placed: the phantom }
