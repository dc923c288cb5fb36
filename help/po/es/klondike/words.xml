<?xml version="1.0" encoding="UTF-8"?>
<!-- Spanish players' words for Klondike. Model-written. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <include file="../common-words.xml"/>
  <include file="../common-media-words.xml"/>
  <forms>as, ases</forms>
  <forms>rey, reyes</forms>
  <forms>vuelta, vueltas</forms>
  <synonyms>carta, naipe</synonyms>
  <synonyms>mazo, talón, montón de robo</synonyms>
  <synonyms>base, fundación, pilas de arriba</synonyms>
  <synonyms>descarte, pozo</synonyms>
  <synonyms>pila, montón</synonyms>
  <synonyms>robar, sacar</synonyms>
  <synonyms>reparto, mano</synonyms>
  <synonyms>voltear, girar, destapar</synonyms>
  <synonyms>escalera, secuencia, serie, grupo de cartas</synonyms>
  <synonyms>reina, dama</synonyms>
  <synonyms>jota, sota</synonyms>
  <synonyms>hueco, espacio vacío, columna vacía</synonyms>
  <ask topic="playing">cómo se juega; reglas del solitario; objetivo del juego; cómo se gana; nunca he jugado; explicación básica; es mi primera vez; soy nuevo; qué hay que hacer; en qué consiste; explícame el juego; no sé jugar</ask>
  <ask topic="table">partes de la mesa; cartas más grandes; las cartas son muy pequeñas</ask>
  <ask topic="stock">se acabó el mazo; robar más cartas; montón de arriba a la izquierda; cruz en el mazo; volver a pasar las cartas; el mazo está vacío; no salen más cartas</ask>
  <ask topic="waste">cartas robadas; usar la carta de debajo del descarte</ask>
  <ask topic="foundations">dónde van los ases; cuatro huecos de arriba; bajar una carta de la base; ordenar por palo; para qué son los espacios de arriba; qué hago con un as; qué va después del as</ask>
  <ask topic="columns">qué va en una columna vacía; dónde va el rey; alternar rojo y negro; mover varias cartas juntas; orden de las cartas; qué carta va encima de cuál; qué va sobre la reina o la jota; mismo color; mover una escalera entera</ask>
  <ask topic="refused">no me deja mover la carta; la carta se devuelve; no puedo poner una carta; jugada no válida</ask>
  <ask topic="messages">no quedan jugadas; me quedé sin jugadas; estoy bloqueado</ask>
  <ask topic="moves-field">cuántas jugadas llevo; contador de jugadas</ask>
  <ask topic="time-field">cuánto tiempo llevo</ask>
  <ask topic="mouse">arrastrar las cartas; cómo muevo una carta; clic derecho</ask>
  <ask topic="keyboard">jugar con el teclado; jugar sin ratón; mover con las flechas</ask>
  <ask topic="screen-reader">soy ciego; accesibilidad; leer en voz alta; discapacidad visual</ask>
  <ask topic="strategy">trucos; consejos para ganar más; siempre pierdo; estrategia; qué conviene mover primero</ask>
  <ask topic="resume">se guarda la partida al cerrar; continuar mañana; guardar partida; seguir después; me tengo que ir; pierdo el progreso si cierro; se fue la luz</ask>
  <ask topic="solver">todas las partidas tienen solución; qué porcentaje se puede ganar; resolver la partida</ask>
  <ask topic="lacks">spider; carta blanca; freecell; otros solitarios; baraja española; hacer trampa mirando las cartas</ask>
  <ask topic="new-game">partida nueva; barajar; repartir de nuevo; otra partida; otras cartas; jugar otra vez; mezclar las cartas; no me gusta este reparto; rendirse</ask>
  <ask topic="restart">repetir la misma partida; mismas cartas otra vez; volver a empezar desde el principio</ask>
  <ask topic="choose-deal">jugar un reparto concreto; número de partida; misma partida que un amigo; semilla</ask>
  <ask topic="undo">volver atrás; me equivoqué; retroceder una jugada; moví sin querer; cancelar la última jugada; me arrepentí; puse mal una carta</ask>
  <ask topic="finish">terminar la partida de golpe; subir todas las cartas de una vez; acabar rápido</ask>
  <ask topic="auto-finish">autocompletar; que termine sola; terminar automáticamente</ask>
  <ask topic="pause">parar el reloj; detener el tiempo; descanso</ask>
  <ask topic="statistics">cuántas partidas he ganado; porcentaje de victorias; récords; mejor tiempo; racha; cuántas llevo ganadas; cuántas he perdido; partidas jugadas; mi mejor puntuación; historial de resultados</ask>
  <ask topic="statistics-reset">borrar las estadísticas; reiniciar los récords; poner a cero</ask>
  <ask topic="win-dialog">cartas que saltan al ganar; ganada con ayuda</ask>
  <ask topic="hint">dame una pista; no sé qué mover; estoy atascado; qué jugada hago; no encuentro jugadas; ayúdame; necesito ayuda con esta jugada; siguiente jugada; échame una mano</ask>
  <ask topic="verdict">esta partida tiene solución; aún puedo ganar; es imposible; está perdida</ask>
  <ask topic="last-winnable">volver a donde podía ganar; en qué jugada perdí; dónde me equivoqué</ask>
  <ask topic="solver-watches">avisarme si ya no puedo ganar; aviso de error</ask>
  <ask topic="winnable-only">solo partidas con solución; que siempre se pueda ganar; evitar repartos imposibles; solo juegos que se puedan resolver; repartos resolubles; victoria garantizada; me tocan partidas imposibles</ask>
  <ask topic="settings">abrir los ajustes; opciones del juego</ask>
  <ask topic="draw-rule">robar de una en una; de tres en tres; una sola carta; salen tres cartas; más fácil; más difícil; dificultad</ask>
  <ask topic="passes-rule">cuántas veces puedo pasar el mazo; límite de vueltas; pasadas ilimitadas</ask>
  <ask topic="scoring">cómo se calculan los puntos; modo Las Vegas; dinero; apostar; por qué pierdo puntos; bonificación; dólares; saldo negativo; plata; deuda; cuántos puntos da cada jugada; jugar sin puntos; me baja la puntuación</ask>
  <ask topic="clock-rule">quitar el reloj; jugar sin tiempo; ocultar el cronómetro</ask>
  <ask topic="autoflip">voltear las cartas automáticamente; la carta no se da la vuelta</ask>
  <ask topic="faces-page">cambiar la baraja; otro diseño de cartas; aspecto de las cartas</ask>
  <ask topic="backs-page">cambiar el dorso; dibujo de atrás de las cartas</ask>
  <ask topic="back-bitmap">mi foto en el dorso; imagen propia en las cartas</ask>
  <ask topic="animation">quitar las animaciones; las cartas van lentas</ask>
</book>
