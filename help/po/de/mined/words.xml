<?xml version="1.0" encoding="UTF-8"?>
<!-- Players' words in German for Mined. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <include file="../common-words.xml"/>
  <forms>raten, rate, rätst, rät, geraten, geratene, geratener</forms>
  <forms>aufdecken, aufgedeckt, aufzudecken, decke, deckt, decken</forms>
  <forms>markieren, markiere, markiert, markierte, markierung</forms>

  <fillers>mined, minesweeper</fillers>

  <synonyms>mine, bombe, landmine</synonyms>
  <synonyms>flagge, fahne, fähnchen, markieren, flaggen</synonyms>
  <synonyms>feld, kästchen, zelle, kachel, quadrat</synonyms>
  <synonyms>spielfeld, brett, board, minenfeld, raster, spielbrett</synonyms>
  <synonyms>zahl, ziffer, nummer</synonyms>
  <synonyms>aufdecken, freilegen, aufmachen, umdrehen</synonyms>
  <synonyms>ringsum, chord, chording, chorden, rundherum, drumherum, umliegende</synonyms>
  <synonyms>stufe, level, schwierigkeitsgrad, schwierigkeit</synonyms>
  <synonyms>bestenliste, highscore, highscores, rangliste, rekord, bestzeit</synonyms>
  <synonyms>replay, aufzeichnung, aufnahme, video, wiederholung</synonyms>
  <synonyms>risiko, wahrscheinlichkeit, chance, prozent, minenrisiko</synonyms>
  <synonyms>raten, glück, glückssache, tippen auf gut glück</synonyms>
  <synonyms>männchen, smiley, gesicht, figur</synonyms>
  <synonyms>angrenzend, benachbart, nachbar, nachbarfeld</synonyms>
  <synonyms>üben, training, trainieren, übung</synonyms>
  <synonyms>muster, pattern</synonyms>

  <ask topic="about">was ist das für ein Spiel; worum geht es</ask>
  <ask topic="how-to-play">
    wie spielt man; Regeln; Ziel des Spiels; wie gewinne ich; ich habe noch nie gespielt; wie fange ich an;
    ich verstehe das Spiel nicht; erklär mir das Spiel; was muss ich tun; wann ist das Spiel gewonnen
  </ask>
  <ask topic="adjacent">zählen Diagonalen mit; schräg und über Eck; welche Felder zählen als Nachbarn</ask>
  <ask topic="pictures">was bedeuten die Symbole; Zeichen auf dem Spielfeld; Legende</ask>
  <ask topic="square-covered">ist dieses Feld sicher; graue Felder</ask>
  <ask topic="square-blank">leeres Feld ohne Zahl; viele Felder gehen auf einmal auf; große Fläche öffnet sich</ask>
  <ask topic="square-number">
    was bedeuten die Zahlen; was heißt die 1 2 3 oder 4; Farben der Zahlen; was sagt mir eine 5 6 7 oder 8
  </ask>
  <ask topic="square-marked">
    Flagge setzen; Flagge entfernen; Mine markieren; Flagge wieder wegnehmen; falsch gesetzte Flagge löschen
  </ask>
  <ask topic="square-question">wozu ist das Fragezeichen; unsicheres Feld merken</ask>
  <ask topic="square-exploded">ich habe eine Mine erwischt; auf eine Mine getreten; rote Mine</ask>
  <ask topic="square-wrong">durchgestrichene Flagge; Flagge mit Kreuz</ask>
  <ask topic="mouse">
    Steuerung mit der Maus; Rechtsklick; Linksklick; mittlere Maustaste; Flagge setzen am Laptop mit Touchpad;
    Linkshänder
  </ask>
  <ask topic="clear-around">
    Chording; beide Maustasten gleichzeitig; alle Nachbarn auf einmal aufdecken; Doppelklick auf eine Zahl
  </ask>
  <ask topic="keyboard-play">mit der Tastatur spielen; ohne Maus; Pfeiltasten; Flagge mit einer Taste setzen</ask>
  <ask topic="levels">welche Stufen gibt es; wie viele Minen hat jede Stufe; wie groß sind die Spielfelder</ask>
  <ask topic="resuming">
    wird mein Spiel gespeichert; später oder morgen weiterspielen; Spielstand nach dem Schließen; Absturz;
    bleibt mein Spiel erhalten wenn ich den Rechner ausmache
  </ask>
  <ask topic="assisted">
    meine Zeit steht nicht in der Bestenliste; was heißt mit Hilfe; Sieg zählt nicht; Rekord nicht eingetragen
  </ask>
  <ask topic="strategy">
    Tipps und Tricks; schneller werden; besser werden; öfter gewinnen; Taktik; wo klicke ich am besten zuerst
  </ask>
  <ask topic="refused">
    beim Klicken passiert nichts; Feld lässt sich nicht aufdecken; reagiert nicht;
    alle Minen markiert aber nicht gewonnen; Menüpunkt ist grau
  </ask>
  <ask topic="lacks">Ton; Ton ausschalten; Zeitlimit; Leben; Sechsecke; zu zweit spielen</ask>
  <ask topic="course">Spiel lernen; Logik lernen; Kurs für Anfänger; Schritt für Schritt</ask>
  <ask topic="course-mark">woran erkenne ich eine Mine; wo liegt sicher eine Mine</ask>
  <ask topic="course-1-1">1 1 Muster; häufige Muster; zwei Einsen nebeneinander</ask>
  <ask topic="course-1-2">1 2 Muster; Eins neben Zwei</ask>
  <ask topic="course-1-2-1">1 2 1 Muster; 121</ask>
  <ask topic="course-1-2-2-1">1 2 2 1 Muster; 1221</ask>
  <ask topic="course-reduce">Reduktion; Zahlen reduzieren</ask>
  <ask topic="course-chain">Widerspruch; schwierige Logik</ask>
  <ask topic="course-count">Endspiel; die letzten Minen abzählen</ask>
  <ask topic="course-guess">
    muss ich raten; 50 50; fifty fifty; zwei Felder übrig und beide möglich; wo rate ich am besten
  </ask>
  <ask topic="practice">Übungsmodus; üben; Aufgaben lösen</ask>
  <ask topic="practice-kinds">meine Fehler üben; Arten von Aufgaben</ask>
  <ask topic="practice-results">meine Ergebnisse beim Üben</ask>
  <ask topic="history">meine früheren Spiele; alte Spiele</ask>
  <ask topic="figures">was ist 3BV; Effizienz; Klicks pro Sekunde; 3BV/s</ask>
  <ask topic="figures-ranking">was ist ZiNi; IOE; STNB</ask>
  <ask topic="figures-window">Werte live beim Spielen</ask>
  <ask topic="high-scores">Bestenliste ansehen; meine beste Zeit; schnellste Zeiten</ask>
  <ask topic="high-scores-reset">Bestenliste löschen; Bestenliste zurücksetzen</ask>
  <ask topic="statistics">meine Statistik; wie viele Spiele habe ich gespielt; wie oft habe ich gewonnen</ask>
  <ask topic="statistics-summary">
    Gewinnquote; Siegquote; Siegesserie; Durchschnittszeit; wie viel Prozent gewonnen
  </ask>
  <ask topic="statistics-plot">mein Fortschritt; werde ich besser; Kurve</ask>
  <ask topic="statistics-delete">Statistik zurücksetzen; Statistik löschen; Spiel aus dem Verlauf löschen</ask>
  <ask topic="statistics-export">nach Excel exportieren; Ergebnisse als Tabelle; CSV</ask>
  <ask topic="replay-viewer">Replay abspielen; altes Spiel anschauen</ask>
  <ask topic="watch-replay">letztes Spiel noch einmal ansehen; Spiel anschauen</ask>
  <ask topic="replay-steps">Replay anhalten; Klick für Klick</ask>
  <ask topic="replay-slider">im Replay vorspulen oder zurückspulen</ask>
  <ask topic="replay-speed">Replay langsamer oder schneller; Zeitlupe; Geschwindigkeit</ask>
  <ask topic="replay-guesses">wo habe ich unnötig geraten</ask>
  <ask topic="open-game">Datei öffnen; AVF öffnen; Replay laden</ask>
  <ask topic="paste-board">Spielfeld einfügen; Link öffnen</ask>
  <ask topic="save-game">in eine Datei speichern; Replay speichern; Spielfeld exportieren</ask>
  <ask topic="copy-link">Spielfeld teilen; einem Freund schicken</ask>
  <ask topic="copy-position">Spielfeld als Text kopieren</ask>
  <ask topic="import">alte Spiele importieren; Replays aus Arbiter übernehmen</ask>
  <ask topic="new-game">neues Spiel starten; Neustart; neu anfangen; neue Runde</ask>
  <ask topic="level-menu">
    Stufe ändern; schwerer oder leichter machen; größeres Spielfeld; zu leicht; zu schwer;
    Anfänger Fortgeschritten oder Experte wählen
  </ask>
  <ask topic="level-learn">leichteste Stufe; für Kinder</ask>
  <ask topic="level-advanced">schwerste Stufe; Profi</ask>
  <ask topic="level-hunt-expert">Experte wie bei Windows; Profi 30x16</ask>
  <ask topic="level-common">9x9; Anfänger wie bei Windows</ask>
  <ask topic="level-custom">
    benutzerdefiniert; eigene Größe; Anzahl der Minen selbst wählen; eigenes Spielfeld;
    ein Feld mit 40 mal 20 oder 50 mal 50; riesiges Spielfeld; eigene Maße; Größe selbst bestimmen
  </ask>
  <ask topic="custom-dialog">Breite und Höhe einstellen; mehr oder weniger Minen</ask>
  <ask topic="retry">dasselbe Spielfeld noch einmal; gleiches Spielfeld nochmal versuchen; Spielfeld wiederholen</ask>
  <ask topic="pause">Pause machen; Uhr anhalten; Zeit stoppen; kurz weg; wie halte ich das Spiel an</ask>
  <ask topic="undo">
    Zug zurücknehmen; versehentlich auf eine Mine geklickt; Klick rückgängig; einen Schritt zurück; Fehlklick;
    daneben geklickt; Verklicker retten
  </ask>
  <ask topic="assist-menu">schummeln; Cheat; mogeln; Lösung zeigen</ask>
  <ask topic="hint">
    ich komme nicht weiter; ich stecke fest; gib mir einen Tipp; welches Feld als Nächstes; sicheres Feld zeigen;
    ich weiß nicht weiter; keine Ahnung wo ich klicken soll; Hilfe beim nächsten Zug; hänge fest
  </ask>
  <ask topic="odds">Wahrscheinlichkeit einer Mine; Prozente auf den Feldern; wie gefährlich ist ein Feld</ask>
  <ask topic="watch">Computer spielen lassen; automatisch lösen; zuschauen; Autoplay</ask>
  <ask topic="watch-speed">der Computer spielt zu schnell oder zu langsam</ask>
  <ask topic="question-marks">Fragezeichen ausschalten; Fragezeichen einschalten</ask>
  <ask topic="no-guess">ohne Raten; nie raten müssen; immer logisch lösbar; No Guess; kein Glück</ask>
  <ask topic="settings">Einstellungen; wo stelle ich etwas ein</ask>
  <ask topic="squares-field">die Zahl oben; was zählt herunter</ask>
  <ask topic="score-field">wie werden die Punkte berechnet; Punktzahl; Punktestand</ask>
  <ask topic="counter-mines">wie viele Minen sind noch übrig; restliche Minen; Zähler ist negativ</ask>
  <ask topic="counter-man">Smiley; wer ist das Männchen</ask>
  <ask topic="counter-time">wie lange spiele ich schon; Sekunden</ask>
  <ask topic="setting-counters">Uhr anzeigen oder ausblenden; wo ist die Zeit; Minenzähler einblenden</ask>
  <ask topic="setting-digits">Farbe der Uhr ändern</ask>
  <ask topic="win-name">meinen Namen eintragen; Name in der Bestenliste</ask>
  <ask topic="lose-dialog">warum habe ich verloren; war das Pech</ask>
  <ask topic="lose-show">meinen Fehler zeigen; was habe ich falsch gemacht</ask>
  <ask topic="hint-dialog">rote grüne und gelbe Felder; farbig hervorgehoben</ask>
  <ask topic="dense-dialog">Meldung zu viele Minen</ask>
  <ask topic="setting-first-square">
    ist der erste Klick sicher; Mine beim ersten Klick; immer mit einer Fläche starten
  </ask>
  <ask topic="setting-click-clears">Chord mit einfachem Linksklick; Klick auf Zahl deckt versehentlich auf</ask>
  <ask topic="setting-win-marks">muss ich alle Minen markieren um zu gewinnen</ask>
  <ask topic="setting-end-boxes">
    Meldung am Ende ausschalten; Popup nach dem Spiel nervt; Fenster nach dem Verlieren
  </ask>
  <ask topic="settings-look">Aussehen ändern; Design</ask>
  <ask topic="setting-square-size">Felder sind zu klein; Felder größer machen; zoomen</ask>
  <ask topic="setting-long-press">Touchscreen; Tablet; mit dem Finger eine Flagge setzen</ask>
</book>
