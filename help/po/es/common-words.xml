<?xml version="1.0" encoding="UTF-8"?>
<!-- Spanish players' words that all the games share. Model-written. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <language stemmer="es"/>
  <forms>jugar, juego, juegos, juega, juegas, juegan, juegue, jugando, jugado, jugué, jugaba</forms>
  <forms>jugada, jugadas</forms>
  <forms>mover, muevo, mueve, mueves, mueven, mueva, moví, movió, movido, movida, moverse, moverla, moverlo</forms>
  <forms>perder, pierdo, pierde, pierdes, pierden, pierda, perdí, perdió, perdido, perdida, perdiste, perdiendo</forms>
  <forms>empezar, empiezo, empieza, empiezas, empiece, empecé, empezado, empezada</forms>
  <forms>cerrar, cierro, cierra, cierras, cierre, cerré, cerró, cerrado</forms>
  <forms>volver, vuelvo, vuelve, vuelves, vuelva, volví</forms>
  <forms>mostrar, muestro, muestra, muestran, muestre</forms>
  <forms>elegir, elijo, elige, eliges, elija, elegí, elegido</forms>
  <forms>poner, pongo, pone, pones, ponga, puse, puesto, puesta, ponerle, pon</forms>
  <forms>salir, salgo, salga</forms>
  <forms>seguir, sigo, sigue, sigues, siga</forms>
  <forms>deshacer, deshago, deshace, deshaces, deshaga, deshice, deshecho, deshaz</forms>
  <forms>rehacer, rehago, rehace, rehaga</forms>
  <forms>pedir, pido, pide, pides</forms>
  <forms>repetir, repito, repite</forms>
  <forms>contar, cuenta, cuentan, cuento, cuente</forms>
  <forms>ayuda, ayudas, ayudar, ayúdame</forms>
  <forms>partida, partidas</forms>
  <forms>clic, clics, click, clicks, clicar, cliquear</forms>
  <forms>ratón, ratones</forms>
  <forms>récord, récords</forms>
  <forms>menú, menús</forms>
  <fillers>el, la, los, las, un, unos, unas, una, lo, le, les, al, del, de, a, en, con, por, para, y, e, o, u, que, qué, cómo, cuál, cuáles, dónde, cuándo, cuánto, cuánta, cuántos, cuántas, quién, se, me, te, nos, mi, mis, tu, tus, su, sus, yo, mí</fillers>
  <fillers>es, son, era, ser, soy, está, están, estoy, estaba, estar, este, esto, estos, estas, ese, esa, eso, esos, esas, hay, he, ha, han, había, tengo, tiene, tienen, tener, tenía, hago, hace, hacen, hacer, haga, hice</fillers>
  <fillers>puedo, puede, pueden, puedes, poder, podría, quiero, quisiera, querría, necesito, debo, gustaría, posible, favor, hola, gracias, si, ya, muy, tan, más, pero, porque, algo, algún, alguna, alguno, aquí, ahí, forma, manera, modo, sirve, sirven, significa, significan, quiere decir, funciona, pasa, saber, sé, cosa, veo, ver, no, va, van, voy</fillers>
  <fillers>juego, programa, poner, pongo, dame, dime, sale, salen, salió, aparece, aparecen, ahora, todavía, aún, también, mucho, mucha, muchos, nada, todo, cada, vez, veces, sea, sean, pueda, puedan, quiera, llevo, ve, ven, vea, existe, acá, así, bien, entonces, opción, usar, uso, esta</fillers>
  <synonyms>ratón, mouse</synonyms>
  <synonyms>equipo, ordenador, computadora, computador, PC, máquina, compu, CPU</synonyms>
  <synonyms>ajustes, configuración, preferencias, configurar</synonyms>
  <synonyms>borrar, eliminar, suprimir, quitar</synonyms>
  <synonyms>pulsar, presionar, apretar, oprimir, pinchar</synonyms>
  <synonyms>tecla, atajo, combinación de teclas</synonyms>
  <synonyms>agrandar, ampliar, aumentar, más grande, zoom</synonyms>
  <synonyms>pequeño, chico, diminuto, chiquito, enano</synonyms>
  <synonyms>archivo, fichero</synonyms>
  <synonyms>carpeta, directorio</synonyms>
  <synonyms>imagen, foto, fotografía</synonyms>
  <synonyms>elegir, escoger, seleccionar</synonyms>
  <synonyms>empezar, comenzar, iniciar, arrancar</synonyms>
  <synonyms>continuar, reanudar, retomar</synonyms>
  <synonyms>desactivar, apagar, deshabilitar</synonyms>
  <synonyms>activar, encender, habilitar, prender</synonyms>
  <synonyms>ocultar, esconder</synonyms>
  <synonyms>reloj, cronómetro, temporizador</synonyms>
  <synonyms>pista, sugerencia</synonyms>
  <synonyms>deshacer, anular, revertir, regresar, retroceder, devolver, dar marcha atrás</synonyms>
  <synonyms>récord, ranking, clasificación, mejores marcas</synonyms>
  <synonyms>puntuación, puntaje, puntos</synonyms>
  <synonyms>idioma, lengua, lenguaje</synonyms>
  <synonyms>agregar, añadir</synonyms>
  <synonyms>jugada, movimiento</synonyms>
  <synonyms>reglas, normas, instrucciones</synonyms>
  <synonyms>error, fallo, equivocación, equivocarse</synonyms>
  <synonyms>en línea, online, internet</synonyms>
  <synonyms>amigo, amiga, hermano, hermana, hijo, hija, compañero, otra persona, primo, papá, padre, mamá, madre, esposa, marido, novia, novio, abuelo, colega</synonyms>
  <synonyms>pausa, pausar</synonyms>
  <synonyms>dorso, reverso, parte de atrás</synonyms>
  <synonyms>enviar, mandar, compartir, mandarle, enviarle, pasarle</synonyms>
  <synonyms>oscuro, nocturno, noche, dark</synonyms>
  <synonyms>consejo, truco, tip, tips, recomendación, técnica</synonyms>
  <synonyms>estadísticas, resultados, stats</synonyms>
  <synonyms>sin querer, por error, por accidente, accidentalmente</synonyms>
  <synonyms>atascado, trabado, atorado, estancado, bloqueado</synonyms>
  <synonyms>guardar, salvar</synonyms>
  <synonyms>rápido, veloz, deprisa</synonyms>
  <ask topic="keys">atajos de teclado; lista de teclas; qué teclas hay; controles; teclas rápidas</ask>
  <ask topic="using-help">cómo se usa la ayuda; para qué sirve F1; manual; ayuda contextual</ask>
  <ask topic="viewer-search">buscar en la ayuda; encontrar un tema</ask>
  <ask topic="viewer-print">imprimir la ayuda; imprimir el manual</ask>
  <ask topic="viewer-bookmark">guardar una página de la ayuda; favoritos</ask>
  <ask topic="glossary">glosario; vocabulario; términos; diccionario de palabras</ask>
  <ask topic="product-dialog">qué versión tengo; número de versión; acerca de</ask>
  <ask topic="credits">quién hizo el juego; autor; creador; origen; licencia</ask>
  <ask topic="system-move">mover la ventana; cambiar la ventana de lugar</ask>
  <ask topic="system-size">cambiar el tamaño de la ventana; redimensionar; ventana más grande</ask>
  <ask topic="system-minimize">minimizar; ocultar el juego rápido; viene el jefe; tecla del jefe; Alt+F9</ask>
  <ask topic="system-maximize">pantalla completa; maximizar la ventana; ocupar toda la pantalla</ask>
  <ask topic="exit">salir del juego; cerrar el programa; cómo salgo; cerrar el juego; quiero irme; apagar el juego; terminar el programa</ask>
  <ask topic="unfinished-games">recuperar la partida anterior; empecé otra sin querer; partidas guardadas; partida a medias; partidas pendientes; dónde quedó la partida que estaba jugando; desapareció mi partida; volver a una partida vieja</ask>
  <ask topic="message-dialog">mensaje de error; archivo dañado; no puede guardar</ask>
  <ask topic="stored-files">dónde se guardan los datos; copia de seguridad; respaldo; pasar mis datos a otro equipo; carpeta de configuración; cambio de ordenador; conservar mis récords al formatear; en qué carpeta están los archivos</ask>
  <ask topic="print-dialog">impresora; imprimir en PDF; papel</ask>
  <ask topic="notebook-default">restablecer los ajustes; valores de fábrica; configuración por defecto; dejarlo como estaba</ask>
  <ask topic="setting-scheme">modo oscuro; tema oscuro; modo noche; alto contraste; cambiar la fuente; demasiado brillo; me cansa la vista; fondo negro; colores oscuros; el blanco deslumbra; cambiar el tema; apariencia</ask>
  <ask topic="setting-scale">todo se ve muy pequeño; letra más grande; agrandar el texto y los menús; pantalla 4K; zoom; no alcanzo a leer; la letra es muy chica; interfaz más grande; texto ilegible</ask>
  <ask topic="setting-frame">borde de ventana normal; barra de título como los demás programas; decoración</ask>
  <ask topic="setting-language">cambiar el idioma; ponerlo en inglés; español; castellano; traducción</ask>
  <ask topic="lacks">jugar en línea; multijugador por red; versión para móvil o celular; Android; versión para Windows</ask>
</book>
