<?xml version="1.0" encoding="UTF-8"?>
<!-- Players' words in German for the topics of common-media.xml. Only the search reads them: see docs/help-search.md. -->
<book version="1">

  <ask topic="background-page">Hintergrund ändern; anderer Tisch</ask>
  <ask topic="background-color">Hintergrundfarbe ändern; Farbe vom Tisch; grüner Filz</ask>
  <ask topic="background-bitmap">eigenes Foto als Hintergrund; Wallpaper; Hintergrundbild</ask>
  <ask topic="background-placing">Hintergrundbild wiederholt sich; Bild verzerrt oder abgeschnitten</ask>
  <ask topic="sound-page">Soundeffekte; ich höre nichts; kein Ton; Lautstärke</ask>
  <ask topic="sound-switch">Ton aus; Ton ausschalten; stumm; lautlos; Geräusche nerven</ask>
  <ask topic="sound-event">nur einen Ton ausschalten</ask>
  <ask topic="sound-file">eigene Töne; eigene MP3 verwenden</ask>
  <ask topic="set-open">Set laden; DLL aus OS/2 verwenden</ask>
  <ask topic="set-making">eigenes Set erstellen; selbst gestalten; eigene Grafiken</ask>
  <ask topic="media-files">welche Bildformate und Tonformate; Datei zu groß</ask>
  <ask topic="menu-bar">das Menü ist weg; Menüleiste verschwunden; Menü einblenden oder ausblenden</ask>
</book>
