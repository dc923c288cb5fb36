<?xml version="1.0" encoding="UTF-8"?>
<!-- Spanish players' words for Chess. Model-written. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <include file="../common-words.xml"/>
  <include file="../common-media-words.xml"/>
  <forms>rey, reyes</forms>
  <forms>enroque, enroques, enrocar, enroco, enroca, enrocarse, enrocarme, enrocado</forms>
  <forms>tablas</forms>
  <forms>tablero, tableros</forms>
  <synonyms>dama, reina</synonyms>
  <synonyms>pieza, ficha, figura</synonyms>
  <synonyms>capturar, comer, matar</synonyms>
  <synonyms>tablas, empate, empatar</synonyms>
  <synonyms>abandonar, rendirse, rindo, rendirme</synonyms>
  <synonyms>coronación, coronar, promoción, promocionar</synonyms>
  <synonyms>planilla, lista de jugadas, historial de jugadas</synonyms>
  <synonyms>rival, oponente, contrincante, adversario</synonyms>
  <synonyms>nivel, dificultad</synonyms>
  <synonyms>girar, voltear, rotar, invertir</synonyms>
  <synonyms>casilla, escaque, cuadro</synonyms>
  <ask topic="playing">cómo muevo las piezas; arrastrar una pieza; hacer una jugada con el ratón</ask>
  <ask topic="keyboard">jugar con el teclado; escribir las jugadas; jugar sin ratón</ask>
  <ask topic="screen-reader">soy ciego; accesibilidad; leer en voz alta; discapacidad visual</ask>
  <ask topic="marks">adónde puede ir una pieza; puntos en las casillas; casillas amarillas; casilla roja; mostrar jugadas posibles</ask>
  <ask topic="game-record">ver las jugadas hechas; lista de jugadas</ask>
  <ask topic="player-strip">piezas comidas; piezas capturadas</ask>
  <ask topic="refused">no me deja mover; la pieza se devuelve; jugada ilegal; la máquina no mueve</ask>
  <ask topic="rules">reglas del ajedrez; aprender a jugar; nunca he jugado; cuánto vale cada pieza; cómo se colocan las piezas; quién empieza; es mi primera vez; soy nuevo; no sé jugar; valor de las piezas; qué pieza vale más; cómo se mueven las piezas; objetivo del juego</ask>
  <ask topic="king">cómo se mueve el rey</ask>
  <ask topic="queen">cómo se mueve la dama</ask>
  <ask topic="rook">cómo se mueve la torre</ask>
  <ask topic="bishop">cómo se mueve el alfil</ask>
  <ask topic="knight">cómo se mueve el caballo; salto en L</ask>
  <ask topic="pawn">cómo se mueve el peón; cómo come el peón; el peón puede retroceder</ask>
  <ask topic="castling">cómo enrocar; no me deja enrocar; enroque corto y largo; intercambiar el rey y la torre</ask>
  <ask topic="en-passant">comer al paso; mi peón desapareció; captura rara de peón; en passant</ask>
  <ask topic="promotion">el peón llega al final; convertir el peón en dama; dos damas; recuperar la dama</ask>
  <ask topic="checkmate">qué es jaque mate; cómo se gana; salir del jaque; rey amenazado</ask>
  <ask topic="draws">por qué es empate; rey ahogado; triple repetición; regla de las 50 jugadas; iba ganando y fue tablas</ask>
  <ask topic="notation">qué significa Nf3; notación algebraica; leer las jugadas; letras de las piezas</ask>
  <ask topic="advice">consejos para principiantes; cómo mejorar; cómo abrir la partida; estrategia; apertura; trucos</ask>
  <ask topic="tactics">horquilla; tenedor; clavada; táctica; combinaciones</ask>
  <ask topic="lacks">mi Elo; Chess960; problemas de ajedrez; máquina contra máquina</ask>
  <ask topic="new-game">partida nueva; empezar de nuevo; reiniciar; otra partida</ask>
  <ask topic="setup-dialog">colocar las piezas a mano; armar una posición; editor de tablero; posición personalizada; colocar las piezas donde yo quiera; acomodar las piezas; empezar desde una posición; practicar un final; quitar piezas para dar ventaja</ask>
  <ask topic="setup-fen">introducir un FEN</ask>
  <ask topic="draw">pedir tablas; proponer empate</ask>
  <ask topic="resign">me rindo; darme por vencido; abandonar la partida</ask>
  <ask topic="open">abrir un PGN; cargar una partida; importar partidas</ask>
  <ask topic="save">guardar la partida; exportar a PGN; continuar mañana; me tengo que ir; pierdo la partida si cierro</ask>
  <ask topic="print">imprimir la partida; diagrama en papel</ask>
  <ask topic="clipboard">copiar el FEN; pegar un PGN; llevar la partida a lichess; compartir la partida</ask>
  <ask topic="take-back">volver atrás; me equivoqué; retroceder una jugada; moví sin querer; devolver la jugada; colgué la dama; regalé una pieza; me arrepentí; cancelar la última jugada; moví mal</ask>
  <ask topic="hint">dame una pista; qué muevo; no sé qué jugar; recomiéndame una jugada; ayúdame; necesito ayuda con esta jugada; mejor jugada; échame una mano</ask>
  <ask topic="move-now">la máquina tarda mucho; piensa demasiado; obligarla a mover</ask>
  <ask topic="step">repasar la partida jugada a jugada; ver jugadas anteriores; reproducir la partida</ask>
  <ask topic="views">tablero plano; vista desde arriba; quitar el 3D; tres dimensiones</ask>
  <ask topic="flip">dar la vuelta al tablero; negras abajo; tablero al revés</ask>
  <ask topic="players">jugar con negras; jugar contra un amigo; dos personas; cambiar de bando; jugar contra la máquina; humano contra humano; que empiece la máquina; elegir color; jugar los dos</ask>
  <ask topic="levels">cambiar la dificultad; la máquina es demasiado fuerte; más fácil; más difícil; siempre me gana; bajar el nivel; no consigo ganarle; juega muy mal; rival más débil; nivel para niños; subir el nivel</ask>
  <ask topic="engine">usar Stockfish; cambiar de motor; motor UCI; módulo</ask>
  <ask topic="encoding">caracteres raros; tildes y eñes se ven mal</ask>
  <ask topic="clocks">jugar con reloj; blitz; partida rápida; incremento; límite de tiempo; control de tiempo; minutos; quitar el reloj; jugar sin tiempo; se me acabó el tiempo; bala</ask>
  <ask topic="pause">parar el reloj; descanso</ask>
  <ask topic="settings">abrir los ajustes; opciones del juego</ask>
  <ask topic="animation">las piezas van lentas; quitar la animación</ask>
  <ask topic="pieces-page">cambiar las piezas; otro diseño de piezas</ask>
  <ask topic="colors-page">cambiar los colores del tablero; color de las casillas; color de las piezas</ask>
  <ask topic="archive">partidas que ya jugué; partidas jugadas; partidas de ayer; partidas anteriores</ask>
  <ask topic="review">qué hice mal; precisión de mi partida</ask>
</book>
