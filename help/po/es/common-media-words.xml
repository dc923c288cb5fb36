<?xml version="1.0" encoding="UTF-8"?>
<!-- Spanish players' words for the topics of common-media.xml. Model-written. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <synonyms>fondo, tapete, paño, fondo de pantalla</synonyms>
  <synonyms>sonido, audio, ruido, efectos, música</synonyms>
  <ask topic="background-page">cambiar el fondo; otro fondo; personalizar la mesa</ask>
  <ask topic="background-color">color del fondo; color de la mesa; quitar el verde; fondo azul, rojo, gris o negro</ask>
  <ask topic="background-bitmap">poner mi foto de fondo; imagen de fondo propia</ask>
  <ask topic="background-placing">estirar la imagen; la foto se repite; centrar el fondo</ask>
  <ask topic="sound-page">no se oye nada; no suena; no hay sonido; volumen; no escucho</ask>
  <ask topic="sound-switch">quitar el sonido; silenciar; silencio; desactivar los sonidos; mute; me molesta el sonido; jugar sin sonido; que no suene; activar el sonido</ask>
  <ask topic="sound-file">usar mis propios sonidos; cambiar un sonido; mp3</ask>
  <ask topic="set-open">cargar una DLL de Warp; abrir una colección</ask>
  <ask topic="set-making">crear mi propio diseño; hacer una baraja o piezas con mis dibujos</ask>
  <ask topic="media-files">qué formatos de imagen admite; archivo demasiado grande</ask>
  <ask topic="menu-bar">desapareció el menú; recuperar la barra de menús; ocultar el menú; no veo los menús</ask>
</book>
