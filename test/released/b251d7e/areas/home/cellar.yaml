rooms:
  7:
    title: The Cellar
    exits: { up: /house/hall }
    contents: [keg, /house/coin]

things:
  Keg: { extends: /house/jar, ids: barrel }
