title: La Posada del Camino
start: patio

rooms:
  patio:
    title: El patio
    description: Una parra da sombra a un pozo. Al norte queda la taberna.
    exits: { north: taberna, east: cuadra }
    details:
      pozo: Es hondo, y devuelve tu voz con mejor acento.
      parra: Las uvas siguen verdes.
    contents: [cesta, manzana, manzana, limon]
  taberna:
    title: La taberna
    description: Huele a pan. En la única mesa hay sitio para una partida.
    exits: { south: patio }
    contents: [posadera, tablero]
  cuadra:
    title: La cuadra
    description: Aquí no duerme ningún caballo desde hace años.
    exits: { west: patio }
    contents: [arcon]

things:
  cesta: { name: una cesta, description: Es de mimbre., container: { open: true } }
  manzana: { name: una manzana, description: Roja y brillante. }
  limon: { name: un limón, plural: limones, ids: [limon], description: Muy amarillo. }
  arcon: { name: un arcón, ids: [arcon], fixed: true, container: { open: false }, contents: [herradura] }
  herradura: { name: una herradura de plata, ids: [herradura], description: Da suerte a quien no sea caballo. }
  posadera:
    name: la posadera
    living: true
    description: Lo ha visto todo, y lo ha cobrado.
    rules:
      - { on: receive, do: { say: "Gracias, lo apunto en tu cuenta." } }
  tablero:
    name: un tablero
    fixed: true
    description: Tiene nueve casillas. Prueba "jugar contra el ordenador".
    game: { type: tictactoe }
