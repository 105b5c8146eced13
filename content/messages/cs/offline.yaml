offline:
  ready: České stránky jsou uloženy v tomto zařízení a fungují i bez připojení.
  update: Je připravena nová verze. Použije se, jakmile web zavřete.
  reload: Použít hned
  blocked: Nejprve zavřete ostatní panely s tímto webem.
