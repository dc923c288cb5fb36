<?xml version="1.0" encoding="UTF-8"?>
<!-- Spanish players' words for Mined. Model-written. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <include file="../common-words.xml"/>
  <forms>abrir, abro, abre, abres, abren, abra, abrí, abierto, abierta</forms>
  <synonyms>mina, bomba</synonyms>
  <synonyms>casilla, celda, cuadro, cuadrito, cuadrado, cuadradito, recuadro</synonyms>
  <synonyms>bandera, banderita, banderín, marcar</synonyms>
  <synonyms>destapar, descubrir, revelar</synonyms>
  <synonyms>adivinar, azar, suerte, arriesgar</synonyms>
  <synonyms>repetición, replay, grabación, video</synonyms>
  <synonyms>tablero, campo de minas, cuadrícula, mapa</synonyms>
  <synonyms>hombrecito, carita, cara, muñeco, muñequito, monigote, emoji</synonyms>
  <synonyms>despejar alrededor, chord, chording, acorde</synonyms>
  <synonyms>probabilidad, posibilidad</synonyms>
  <synonyms>explotar, estallar, reventar, pisar</synonyms>
  <ask topic="about">qué es este juego; de qué trata el buscaminas</ask>
  <ask topic="how-to-play">cómo se juega; reglas del buscaminas; objetivo del juego; cómo se gana; nunca he jugado; no entiendo el juego; explicación básica; es mi primera vez; soy nuevo; soy principiante; qué hay que hacer; en qué consiste; explícame el juego; no sé jugar; cuándo gano</ask>
  <ask topic="adjacent">cuentan las diagonales; casillas vecinas; casillas de alrededor</ask>
  <ask topic="pictures">qué significan los símbolos; iconos del tablero</ask>
  <ask topic="square-blank">se abrieron muchas casillas de golpe; casilla vacía; zona sin números</ask>
  <ask topic="square-number">qué significan los números; qué indica el 1, el 2 o el 3; leer los números; colores de los números; un 1; un 2; un 3; un 4; un 5; un 6; un 7; un 8; numeritos; cifras de las casillas; para qué son los números</ask>
  <ask topic="square-marked">poner una bandera; quitar una bandera; para qué sirven las banderas; señalar una mina</ask>
  <ask topic="square-wrong">bandera tachada; bandera con una cruz; marqué mal</ask>
  <ask topic="square-exploded">mina roja; explotó una mina</ask>
  <ask topic="mouse">clic derecho; clic izquierdo; botones del ratón; cómo marco una mina; soy zurdo; botón central; portátil sin botón derecho; cómo destapo una casilla; qué botón pone la bandera; touchpad</ask>
  <ask topic="clear-around">abrir todas las vecinas de una vez; los dos botones a la vez; doble clic en un número; destapar varias casillas de golpe</ask>
  <ask topic="keyboard-play">jugar con el teclado; jugar sin ratón; moverse con las flechas; tecla para poner bandera</ask>
  <ask topic="levels">qué niveles hay; tamaño de cada nivel; cuántas minas tiene cada nivel</ask>
  <ask topic="resuming">seguir la partida mañana; se guarda la partida al cerrar; continuar después; dejarla para luego; guardado automático; me tengo que ir; pierdo el progreso si cierro; se fue la luz; apagar el equipo a mitad de partida</ask>
  <ask topic="assisted">por qué dice con ayuda; mi tiempo no entró en los récords; mi victoria no cuenta; trampa</ask>
  <ask topic="strategy">trucos; consejos para ganar; ser más rápido; mejorar mi tiempo; siempre pierdo; por dónde empezar; estrategia</ask>
  <ask topic="refused">el clic no hace nada; no me deja destapar una casilla; marqué todas las minas y no gano; no responde; opción en gris</ask>
  <ask topic="lacks">sonido; silenciar; vidas; límite de tiempo; dos jugadores</ask>
  <ask topic="course">aprender desde cero; tutorial; clases</ask>
  <ask topic="course-mark">cómo sé dónde está la mina; deducir las minas</ask>
  <ask topic="course-1-1">patrones; patrón uno uno</ask>
  <ask topic="course-1-2-1">patrón 121; uno dos uno</ask>
  <ask topic="course-chain">lógica avanzada; razonar con varios números</ask>
  <ask topic="course-count">final de la partida; últimas casillas; contar las minas restantes</ask>
  <ask topic="course-guess">cincuenta cincuenta; 50 50; tengo que adivinar; dos casillas iguales y no sé cuál; cara o cruz</ask>
  <ask topic="practice">entrenar; practicar</ask>
  <ask topic="figures">qué es 3BV; eficiencia; clics por segundo; datos de mi partida</ask>
  <ask topic="high-scores">mejores tiempos; tabla de récords; mi mejor tiempo; mejores puntuaciones; mi récord; partida más rápida; top de tiempos</ask>
  <ask topic="high-scores-reset">borrar los récords; reiniciar los mejores tiempos; poner a cero</ask>
  <ask topic="statistics">cuántas partidas he ganado; porcentaje de victorias; mi progreso; mis partidas anteriores; cuántas llevo ganadas; cuántas he perdido; partidas jugadas; historial de resultados</ask>
  <ask topic="statistics-summary">racha de victorias; tiempo promedio</ask>
  <ask topic="statistics-plot">gráfica de evolución; estoy mejorando</ask>
  <ask topic="statistics-delete">borrar el historial; eliminar una partida de las estadísticas</ask>
  <ask topic="statistics-export">exportar a Excel; hoja de cálculo; CSV</ask>
  <ask topic="watch-replay">ver mi partida otra vez; ver la última partida; repetición; ver de nuevo cómo jugué; revisar mi partida; volver a ver la partida; repasar mis jugadas</ask>
  <ask topic="replay-speed">repetición más lenta; cámara lenta; acelerar la repetición</ask>
  <ask topic="open-game">abrir un archivo; cargar un tablero; abrir avf</ask>
  <ask topic="save-game">guardar la repetición; guardar el tablero en un archivo; guardar partida</ask>
  <ask topic="new-game">partida nueva; empezar de nuevo; reiniciar; otra partida; juego nuevo; volver a empezar; jugar otra vez; tablero nuevo; jugar de nuevo</ask>
  <ask topic="level-menu">cambiar la dificultad; cambiar de nivel; más difícil; más fácil; es demasiado fácil; nivel experto; nivel intermedio; es muy difícil; subir o bajar de nivel</ask>
  <ask topic="level-custom">tablero personalizado; elegir el número de minas; tamaño a medida; más minas; más filas y columnas; mi propio tablero; tablero de 20 por 20, 30 por 30, 40 por 40 o 50 por 50; tablero gigante; tablero enorme; menos minas; cambiar la cantidad de minas; ancho y alto</ask>
  <ask topic="retry">repetir el mismo tablero; otro intento con las mismas minas; volver a intentarlo</ask>
  <ask topic="pause">parar el reloj; detener el tiempo; descanso; parar un momento; congelar el tiempo; interrumpir; me llaman</ask>
  <ask topic="undo">volver atrás; me equivoqué de casilla; hice clic sin querer; deshacer tras explotar; retroceder una jugada; pisé una mina y quiero seguir; revivir; segunda oportunidad; cancelar el último clic</ask>
  <ask topic="hint">dame una pista; estoy atascado; no sé cómo seguir; dime una casilla segura; estoy trabado; qué casilla abro; no sé cuál abrir; ayúdame; necesito ayuda con esta jugada; cuál es segura; siguiente jugada; échame una mano</ask>
  <ask topic="odds">probabilidad de mina; porcentaje de cada casilla; riesgo; casilla menos peligrosa</ask>
  <ask topic="watch">que juegue solo; que lo resuelva la máquina; resolver automáticamente; bot; demostración</ask>
  <ask topic="question-marks">signo de pregunta; activar las interrogaciones; marcar una casilla dudosa; interrogante</ask>
  <ask topic="no-guess">jugar sin adivinar; solo con lógica; sin depender de la suerte; tableros con solución; evitar el 50 50; perder por mala suerte; odio adivinar; sin azar; que siempre haya una jugada segura; que se pueda resolver</ask>
  <ask topic="settings">abrir los ajustes; opciones del juego</ask>
  <ask topic="score-field">cómo se calculan los puntos; puntuación</ask>
  <ask topic="counter-mines">cuántas minas quedan; minas que faltan; contador negativo</ask>
  <ask topic="counter-man">qué es la carita; la cara sonriente</ask>
  <ask topic="setting-counters">mostrar el reloj; ver el tiempo; no veo el cronómetro; ocultar el contador; cuánto tiempo llevo</ask>
  <ask topic="win-name">poner mi nombre; cambiar el nombre del récord</ask>
  <ask topic="lose-dialog">por qué perdí; qué hice mal; pisé una mina; por qué explotó; era segura y perdí</ask>
  <ask topic="setting-first-square">perder en el primer clic; primer clic seguro; la primera puede ser mina; empezar con zona abierta</ask>
  <ask topic="setting-end-boxes">quitar el mensaje al ganar o perder; ventana emergente del final; aviso molesto</ask>
  <ask topic="setting-square-size">casillas más grandes; las casillas son muy pequeñas; agrandar el tablero</ask>
  <ask topic="setting-long-press">pantalla táctil; tableta; bandera con el dedo; mantener pulsado</ask>
  <ask topic="copy-link">mandar este tablero a un amigo; retar a un amigo; link del tablero</ask>
</book>
