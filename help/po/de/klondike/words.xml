<?xml version="1.0" encoding="UTF-8"?>
<!-- Players' words in German for Klondike. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <include file="../common-words.xml"/>
  <include file="../common-media-words.xml"/>
  <forms>ass, asse, assen, as</forms>

  <fillers>klondike, solitär, solitaire, patience</fillers>

  <synonyms>talon, stock, nachziehstapel, ziehstapel, vorrat, kartenstapel</synonyms>
  <synonyms>ablage, abwurfstapel, ablagestapel</synonyms>
  <synonyms>zielstapel, fundament, grundstapel, basis, endstapel, ablagestapel</synonyms>
  <synonyms>spalte, reihe, tableau</synonyms>
  <synonyms>verteilung, partie, runde, deal</synonyms>
  <synonyms>lösbar, gewinnbar, schaffbar, aufgehen, zu gewinnen, zu schaffen, schaffen, lösen, machbar</synonyms>
  <synonyms>umdrehen, aufdecken, wenden</synonyms>
  <synonyms>punkte, punktzahl, wertung, score, punktestand</synonyms>
  <synonyms>rückseite, kartenrücken, kartenrückseite, rücken</synonyms>
  <synonyms>vorderseite, kartenblatt, blatt, deck, kartendesign, kartenbild</synonyms>
  <synonyms>bewegen, verschieben, legen, anlegen</synonyms>
  <synonyms>leer, frei, lücke</synonyms>
  <synonyms>durchgang, durchlauf</synonyms>

  <ask topic="main-window">was ist das für ein Spiel; worum geht es</ask>
  <ask topic="playing">
    wie spielt man; Regeln; Ziel des Spiels; wie gewinne ich; ich habe noch nie gespielt; erklär mir das Spiel;
    was muss ich tun; wie geht Solitär; Karten sortieren; wann habe ich gewonnen
  </ask>
  <ask topic="table">
    Aufbau der Stapel; Karten größer machen; Karten sind zu klein; Karten vergrößern; was ist wo auf dem Tisch
  </ask>
  <ask topic="stock">
    Karte ziehen; neue Karten bekommen; Stapel oben links; Talon ist leer; Stapel durchblättern; nachziehen;
    runder Pfeil oder Kreuz auf dem Talon
  </ask>
  <ask topic="waste">die gezogenen Karten; offener Stapel; an die Karte darunter kommen</ask>
  <ask topic="foundations">wohin mit dem Ass; die vier Felder oben rechts; Karte von oben wieder herunterholen</ask>
  <ask topic="columns">
    welche Karte darf auf welche; was darf in eine leere Spalte; König; mehrere Karten zusammen verschieben;
    Rot auf Schwarz; was kommt auf einen freien Platz; leere Stelle füllen; in welcher Reihenfolge anlegen;
    ganzen Stapel verschieben; Teil einer Folge bewegen
  </ask>
  <ask topic="refused">warum kann ich die Karte nicht legen; Karte springt zurück; Zug geht nicht</ask>
  <ask topic="messages">keine Züge mehr; nichts geht mehr; Sackgasse</ask>
  <ask topic="stock-field">wie viele Karten sind noch im Talon</ask>
  <ask topic="fields">Leiste unten; Zahlen am unteren Rand</ask>
  <ask topic="deal-field">welche Nummer hat dieses Spiel</ask>
  <ask topic="moves-field">Anzahl der Züge; Zugzähler</ask>
  <ask topic="time-field">Spielzeit; wie lange spiele ich schon</ask>
  <ask topic="mouse">Karte mit der Maus bewegen; Drag and Drop; wie bewege ich eine Karte</ask>
  <ask topic="keyboard">mit der Tastatur spielen; ohne Maus; Pfeiltasten</ask>
  <ask topic="screen-reader">ich bin blind; sehbehindert; barrierefrei</ask>
  <ask topic="strategy">Tipps und Tricks; öfter gewinnen; besser werden; Taktik; ich verliere immer</ask>
  <ask topic="resume">
    Spiel speichern; später oder morgen weiterspielen; Spielstand nach dem Schließen;
    bleibt mein Spiel erhalten wenn ich den Rechner ausmache; Absturz; geht mein Fortschritt verloren
  </ask>
  <ask topic="solver">
    ist jedes Spiel lösbar; wie viele Spiele gehen auf; Gewinnchance; kennt der Computer die verdeckten Karten
  </ask>
  <ask topic="lacks">Spider; FreeCell; andere Kartenspiele; zu zweit spielen</ask>
  <ask topic="new-game">
    neues Spiel starten; neu mischen; neu geben; neu austeilen; aufgeben; andere Karten austeilen; nächste Runde;
    neu anfangen
  </ask>
  <ask topic="restart">dieselben Karten noch einmal; gleiches Spiel nochmal; von vorne; Neustart</ask>
  <ask topic="choose-deal">
    bestimmtes Spiel nach Nummer; Spielnummer eingeben; dasselbe Spiel wie mein Freund; Spiel 12345 spielen;
    Spiel Nummer 1; Seed
  </ask>
  <ask topic="deal-number">wie viele verschiedene Spiele gibt es</ask>
  <ask topic="undo">
    Zug zurücknehmen; versehentlich falsch gelegt; einen Schritt zurück; Fehler korrigieren; Karte zurückholen
  </ask>
  <ask topic="redo">Zug wiederherstellen; wieder vorwärts</ask>
  <ask topic="finish">restliche Karten auf einmal ablegen; fertig spielen; abräumen</ask>
  <ask topic="auto-finish">automatisch fertig spielen; Rest automatisch ablegen; automatisch beenden</ask>
  <ask topic="pause">Pause machen; Zeit anhalten</ask>
  <ask topic="statistics">meine Statistik; wie oft habe ich gewonnen; Highscore; Rekorde; Bestenliste</ask>
  <ask topic="statistics-list">Gewinnquote; Bestzeit; Siegesserie; was heißt mit Hilfe gewonnen</ask>
  <ask topic="statistics-reset">Statistik löschen; Statistik zurücksetzen</ask>
  <ask topic="hint">
    gib mir einen Tipp; ich komme nicht weiter; ich sehe keinen Zug; nächsten Zug zeigen; ich stecke fest;
    welche Karte soll ich legen; keine Ahnung was ich tun soll; schummeln
  </ask>
  <ask topic="verdict">
    ist dieses Spiel noch lösbar; kann ich noch gewinnen; habe ich noch eine Chance; lässt sich diese Runde schaffen;
    lohnt es sich weiterzuspielen; ist das aussichtslos
  </ask>
  <ask topic="last-winnable">wo habe ich den Fehler gemacht; zurück wo es noch lösbar war</ask>
  <ask topic="solver-watches">warne mich bei einem schlechten Zug; Warnung bei Fehlern</ask>
  <ask topic="winnable-only">nur lösbare Spiele; keine unlösbaren Spiele; garantiert lösbar</ask>
  <ask topic="table-popup">Rechtsklick auf den Tisch</ask>
  <ask topic="card-popup">Rechtsklick auf eine Karte</ask>
  <ask topic="send-home">Karte schnell nach oben legen</ask>
  <ask topic="pick-up">die Karte ist blau</ask>
  <ask topic="settings">Einstellungen; wo stelle ich etwas ein</ask>
  <ask topic="play-page">Regeln ändern; Schwierigkeit</ask>
  <ask topic="draw-rule">
    nur eine Karte ziehen; eine statt drei Karten; einzeln ziehen; Spiel leichter oder schwerer machen;
    1 oder 3 Karten
  </ask>
  <ask topic="passes-rule">wie oft darf ich den Talon durchgehen; Talon wieder umdrehen; unbegrenzt durchblättern</ask>
  <ask topic="scoring">
    wie werden die Punkte berechnet; Vegas; Geld und Dollar; Minuspunkte; Punktabzug; Bonus; ohne Punkte spielen;
    wofür gibt es Punkte; Punkte sinken; Kontostand negativ
  </ask>
  <ask topic="clock-rule">Uhr ausschalten; ohne Zeit spielen; Zeitdruck</ask>
  <ask topic="autoflip">Karten automatisch umdrehen; verdeckte Karte dreht sich nicht um</ask>
  <ask topic="auto-home">Karten automatisch nach oben legen; Asse wandern von selbst nach oben</ask>
  <ask topic="faces-page">andere Karten; Kartenblatt ändern; deutsches Blatt; Aussehen der Karten</ask>
  <ask topic="backs-page">Rückseite ändern; anderes Muster hinten auf den Karten</ask>
  <ask topic="back-bitmap">eigenes Foto auf den Karten; Foto als Rückseite</ask>
  <ask topic="look-page">Aussehen ändern; Design</ask>
  <ask topic="animation">Animation ausschalten; hüpfende oder springende Karten; Karten fliegen langsam</ask>
  <ask topic="best-move">Doppelklick</ask>
  <ask topic="large-index">ich kann die Zahlen nicht erkennen; schlechte Augen</ask>
  <ask topic="four-colors">Pik und Kreuz sehen gleich aus; Farben unterscheiden</ask>
  <ask topic="glossary">was bedeuten J Q und K; Reihenfolge der Karten</ask>
  <ask topic="win-dialog">gewonnen was nun; Siegesanimation</ask>
</book>
