# The words and sentences that this small world shows. "ospec-mud messages --missing examples/spanish" lists the rest.
language: es
messages:
  grammar.articles: un=el, una=la, unos=los, unas=las
  grammar.masculine: un, el, unos, los
  grammar.feminine: una, la, unas, las
  grammar.singular: un, una, el, la
  grammar.plural: unos, unas, los, las
  grammar.uncounted: ""
  grammar.contractions: de el=del, a el=al
  grammar.endings: =s, l=les, r=res, n=nes, d=des, z=ces
  grammar.after-noun: de, con
  grammar.numbers: cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez
  grammar.you: tú, ti, tu, tuyo, ti
  phrases.someone: alguien
  phrases.something: algo
  phrases.more: "{count} más"

  # The first word of each list is the one that is shown.
  words.connect: entrar
  words.create: crear
  words.guest: visitar
  words.look: mirar, m, ver
  words.get: coger, tomar
  words.drop: soltar, dejar
  words.put: poner, meter
  words.give: dar
  words.open: abrir
  words.close: cerrar
  words.inventory: inventario
  words.walk: ir
  words.say: decir
  words.play: jugar
  words.moves: jugadas
  words.rematch: revancha
  words.undo: deshacer
  words.draw: tablas
  words.resign: rendirse
  words.help: ayuda
  words.quit: salir
  words.north: norte
  words.south: sur
  words.east: este
  words.west: oeste, o
  words.up: arriba
  words.down: abajo
  words.in: en
  words.on: sobre
  words.to: a, al
  words.at: a, al
  words.from: de, del
  words.of: de, del
  words.with: con
  words.against: contra
  words.computer: ordenador, computadora
  words.the: el, la, los, las
  words.a: un, una, unos, unas
  words.my: mi, mis
  words.and: y
  words.except: salvo, menos
  words.all: todo, todos, todas
  words.here: aquí, aqui
  words.me: yo, mí
  words.yes: sí, si
  words.cancel: cancelar
  words.things: cosas
  words.container: recipiente
  words.receiver: alguien
  verbs.get.forms: sacar {things} de|del {container}

  engine.logged-in: "{actor} ha llegado."
  engine.faded-out: "{actor} se ha ido."
  login.prompt: "entrada> "
  login.welcome: Te damos la bienvenida a {title}.
  login.way: Escribe {@code {usage}} {purpose}.
  login.name: NOMBRE
  login.password: CLAVE
  login.ask-name: "Nombre: "
  login.ask-password: "Clave: "
  login.not-logged-in: "Todavía no has entrado.\n{ways}"
  login.unknown-name: No hay ninguna cuenta con ese nombre.{offers?  Para usarlo, escribe {offers}.}
  login.or-offer: "{first}, o {second}"
  login.wrong-login: El nombre o la clave no son correctos.
  login.short-password: La clave necesita al menos {count} caracteres.
  accounts.to-connect: para entrar con tu cuenta
  accounts.to-create: para abrir una cuenta{isByInvitation?  con una invitación}
  accounts.to-visit: para echar un vistazo
  accounts.to-build: para construir en este mundo de prueba
  accounts.to-run: para dirigirlo
  accounts.ask-again: "Repite la clave: "
  names.name-in-use: Ese nombre ya está ocupado.
  names.bad-name: Un nombre es una palabra de hasta 24 letras y cifras, que empieza por una letra.

  look.exits: "{exits: 0=No se ve ninguna salida.|1=La única salida es {exits}.|Las salidas son {exits}.}"
  look.things: Ves {things}.
  look.people: "{people} {count: está|están} aquí."
  look.empty: "Está vací{thing: f=a|o}."
  look.lid: "Está {isClosed? cerrad|abiert}{thing: f=a|o}."
  notes.lid: "{isClosed? cerrad|abiert}{thing: f=a|o}"
  look.holding: "Contiene:"
  look.holding-in-list: "{name}, con:"
  look.has: "{The thing} lleva:"
  look.carrying: "Llevas:"
  look.carrying-nothing: No llevas nada.
  look.yourself: Eres {player}.
  look.nothing-unusual: No ves nada especial en {the thing}.
  look.clear-way: El camino al {way} está despejado.
  travel.goes: "se va {direction: up=arriba|down=abajo|al {way}}"
  travel.arrives: llega
  travel.arrives-from: "llega {direction: up=de arriba|down=de abajo|del {way}}"
  ways.no-exit: No puedes ir por ahí.

  actions.take: "{Coges|{actor} coge} {things}."
  actions.drop: "{Sueltas|{actor} suelta} {things}."
  actions.put-in: "{Pones|{actor} pone} {things} en {the container}."
  actions.give: "{Das|{actor} da} {things} a {target}."
  actions.give-to-you: "{actor} te da {things}."
  actions.open: "{Abres|{actor} abre} {the thing}."
  actions.close: "{Cierras|{actor} cierra} {the thing}."
  actions.say: "{Dices|{actor} dice}: «{words}»"
  actions.goodbye: Adiós.

  things.closed: "{The thing} está cerrad{thing: f=a|o}."
  things.already-open: "{The thing} ya está abiert{thing: f=a|o}."
  things.already-closed: "{The thing} ya está cerrad{thing: f=a|o}."
  things.no-lid: "{The thing} no se abre ni se cierra."
  things.fixed: "{The thing} no se puede mover."
  things.living: "{The thing} no se deja llevar."
  things.not-living: "{The thing} no tiene vida."
  things.not-carried: No llevas {the thing}.
  things.already-carried: Ya llevas {the thing}.
  things.not-a-container: En {the thing} no cabe nada.
  things.inside-itself: "{The thing} no cabe dentro de sí."
  things.yourself: No puedes hacerte eso.

  typing.did-you-mean: ¿Querías decir `{suggestion}`?
  typing.unknown-verb: No existe la orden "{word}".{suggestion? {suggestion}| Prueba con "ayuda".}
  typing.not-found: '{where: carried=No llevas "{phrase}"|here=No ves "{phrase}" por aquí|No ves "{phrase}" en {the holder}}.{suggestion}'
  typing.nothing: "{where: carried=No llevas nada|here=Aquí no hay nada|No hay nada en {the holder}}."
  typing.usage: "{fault? {fault} }Uso: {form}"
  typing.stray-word: '"{word}" no tiene sentido después de "{before}".'
  parser.which: ¿A cuál te refieres? {or choices}
  parser.what-missing: "¿{kind: person=A quién|place=Adónde|Qué} quieres {command}?"
  parser.missing-after: Falta algo después de "{word}".
  parser.never-mind: Nada, entonces.

  games.tictactoe: Tres en raya
  games.computer: el ordenador
  games.you: tú
  games.begun: Empieza una partida de {title}{where}.{seats?  {seats}}
  games.where: " en {the board}"
  games.board-seats: X es {x} y O es {o}.
  games.free-seat: libre
  games.how-to-move: Para mover, escribe algo como `jugar {move}`{isCell? , con la columna antes de la fila}.
  games.sat-down: "{isYou? Te sientas|{Name} se sienta} con {mark}{where}."
  games.placed: "{isYou? Pones|{Name} pone} {mark} en {place}{where}{note? , {note}}."
  games.your-turn: Te toca{mark?  ({mark})}.
  games.their-turn: Le toca a {name}{mark?  ({mark})}.
  games.open-turn: Le toca a {mark}, y quien mueva ocupa ese puesto.
  games.empty-board: No hay ninguna partida. Quien mueva primero lleva X.
  games.advice: Prueba con `jugar c:1:1`, o con `jugar contra el ordenador`.
  games.won: "{isYou? Ganas|{Names} {names: gana|ganan}}{where} {how}."
  games.with-line: "con {family: row=una fila|column=una columna|una diagonal}"
  games.won-by-row: "Es la fila {place: first=de arriba|last=de abajo|del medio}."
  games.won-by-column: "Es la columna {place: first=de la izquierda|last=de la derecha|del medio}."
  games.won-by-diagonal: Es la diagonal que baja hacia la {isFromLeft? derecha|izquierda}.
  games.drawn: La partida{where} acaba en tablas, {how}.
  games.board-full: porque el tablero está lleno
  games.rematch-hint: Escribe `revancha` para jugar otra vez.
  games.cell: La casilla {cell} {piece? tiene {piece}|está vacía}.
  games.taken: La casilla {place} está ocupada.
  games.off-the-board: No hay casilla {cell} en {the board}.
  games.can-play: "Puedes jugar: {moves}."
  games.over: La partida ha terminado. Escribe `revancha` para jugar otra.
  games.no-board: Aquí no hay ningún tablero.
  games.can-type: "También puedes escribir: {commands}."
  games.level: "{level: easy=fácil|medium=medio|hard=difícil|experto}"
  games.undone: "{isYou? Deshaces|{Name} deshace} la última jugada{where}."
  games.resigned: "{isYou? Te rindes|{Name} se rinde}{where}."
  games.by-resigning: por abandono
