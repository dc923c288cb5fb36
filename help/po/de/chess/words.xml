<?xml version="1.0" encoding="UTF-8"?>
<!-- Players' words in German for Chess. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <include file="../common-words.xml"/>
  <include file="../common-media-words.xml"/>
  <forms>bauer, bauern</forms>
  <forms>läufer, läufers, läufern</forms>
  <forms>springer, springers, springern</forms>
  <forms>aufgeben, aufgegeben, aufzugeben</forms>

  <synonyms>springer, pferd, pferdchen, ross, gaul</synonyms>
  <synonyms>dame, königin</synonyms>
  <synonyms>rochade, rochieren, rochiere, rochiert</synonyms>
  <synonyms>schachmatt, matt, mattsetzen</synonyms>
  <synonyms>remis, unentschieden</synonyms>
  <synonyms>brett, schachbrett, spielbrett, spielfeld</synonyms>
  <synonyms>figur, stein, spielfigur</synonyms>
  <synonyms>ziehen, bewegen, laufen, läuft, bewegt, fahren</synonyms>
  <synonyms>schlagen, fressen, werfen, rauswerfen, wegnehmen, nehmen</synonyms>
  <synonyms>stellung, position</synonyms>
  <synonyms>stufe, level, schwierigkeit, schwierigkeitsgrad, spielstärke</synonyms>
  <synonyms>umwandlung, umwandeln, verwandeln, eintauschen</synonyms>
  <synonyms>auswertung, auswerten, analysieren</synonyms>
  <synonyms>zugliste, partieformular, protokoll, zugfolge</synonyms>
  <synonyms>uhren, schachuhr, bedenkzeit, zeitlimit, zeitkontrolle</synonyms>
  <synonyms>kommentar, notiz, anmerkung</synonyms>
  <synonyms>patzer, grober fehler</synonyms>

  <ask topic="general">was ist das für ein Programm</ask>
  <ask topic="playing">wie bewege ich eine Figur; mit der Maus ziehen; Zug machen</ask>
  <ask topic="studying">Partie studieren; was heißt Nachspielen</ask>
  <ask topic="keyboard">
    mit der Tastatur spielen; ohne Maus; Zug eintippen; Züge eingeben; deutsche Buchstaben wie Sf3
  </ask>
  <ask topic="screen-reader">ich bin blind; sehbehindert; Züge ansagen; barrierefrei</ask>
  <ask topic="board">Koordinaten; Buchstaben und Zahlen am Rand</ask>
  <ask topic="marks">Punkte auf dem Brett; gelbe grüne oder rote Felder; mögliche Züge zeigen</ask>
  <ask topic="game-record">Liste der Züge; bisherige Züge sehen</ask>
  <ask topic="player-strip">geschlagene Figuren sehen</ask>
  <ask topic="status-line">wer ist dran; wer ist am Zug</ask>
  <ask topic="popups">Rechtsklick</ask>
  <ask topic="refused">
    warum kann ich nicht ziehen; Figur springt zurück; Zug geht nicht; Figur lässt sich nicht bewegen;
    der Computer zieht nicht
  </ask>
  <ask topic="rules">
    wie spielt man Schach; Regeln; Schach lernen; Aufstellung der Figuren; Wert der Figuren; wer fängt an;
    wie ziehen die Figuren; erklär mir das Spiel; ich habe noch nie Schach gespielt; Ziel des Spiels;
    wo steht die Dame am Anfang; muss ich schlagen
  </ask>
  <ask topic="king">wie zieht der König; darf der König schlagen</ask>
  <ask topic="queen">wie zieht die Dame; stärkste Figur</ask>
  <ask topic="rook">wie zieht der Turm</ask>
  <ask topic="bishop">wie zieht der Läufer</ask>
  <ask topic="knight">wie zieht der Springer; über Figuren springen</ask>
  <ask topic="pawn">wie zieht der Bauer; wie schlägt der Bauer; Bauer rückwärts; Doppelschritt</ask>
  <ask topic="castling">wie rochiere ich; König und Turm tauschen; Rochade geht nicht</ask>
  <ask topic="en-passant">mein Bauer ist verschwunden; im Vorbeigehen schlagen</ask>
  <ask topic="promotion">
    Bauer erreicht die andere Seite; Bauer am Ende des Bretts; neue oder zweite Dame bekommen
  </ask>
  <ask topic="checkmate">
    was ist Schach; wie gewinne ich; König leuchtet rot; wann ist Matt; König bedroht; wie komme ich aus dem Schach;
    wie setze ich matt; wann ist die Partie gewonnen
  </ask>
  <ask topic="draws">Patt; warum ist die Partie unentschieden; dreifache Wiederholung; 50 Züge</ask>
  <ask topic="notation">
    Züge lesen; was bedeutet Nf3 oder O-O; Abkürzungen; Buchstaben N B R und Q; deutsche Notation;
    was heißt Qxd5 Bxc6 oder Rxe1; was bedeutet das x Plus oder die Raute hinter dem Zug; Schreibweise
  </ask>
  <ask topic="advice">
    Tipps für Anfänger; gute Eröffnung; bester erster Zug; besser werden; Strategie; wie eröffne ich;
    wie fange ich am besten an; wie schlage ich den Computer
  </ask>
  <ask topic="tactics">Taktik; Tricks; Doppelangriff</ask>
  <ask topic="lacks">online spielen; Elo; DWZ; Chess960; Computer gegen Computer</ask>
  <ask topic="new-game">
    neue Partie starten; von vorne anfangen; Neustart; Revanche; noch eine Partie; Figuren zurück auf Anfang
  </ask>
  <ask topic="leave-dialog">versehentlich neue Partie gestartet; Partie ist weg</ask>
  <ask topic="setup-dialog">
    Stellung aufbauen; Figuren frei aufstellen; Stellung eingeben; Schachproblem; Editor;
    Aufgabe aus Buch oder Zeitung aufstellen
  </ask>
  <ask topic="setup-fen">was ist FEN; FEN eingeben</ask>
  <ask topic="draw">Remis anbieten; Remis vorschlagen</ask>
  <ask topic="resign">aufgeben; ich gebe auf; kapitulieren</ask>
  <ask topic="open">Partie laden; PGN öffnen; importieren</ask>
  <ask topic="games-dialog">Datei mit mehreren Partien; Datenbank</ask>
  <ask topic="save">Partie speichern; als PGN exportieren</ask>
  <ask topic="print">Partie drucken; Stellung auf Papier</ask>
  <ask topic="exit">
    später oder morgen weiterspielen; bleibt die Partie nach dem Schließen; wird die Partie automatisch gespeichert;
    Rechner ausmachen
  </ask>
  <ask topic="pause">Pause machen; Uhr anhalten</ask>
  <ask topic="clipboard">Züge kopieren; FEN kopieren; Partie von Lichess einfügen</ask>
  <ask topic="take-back">
    Zug zurücknehmen; versehentlich falsch gezogen; einen Zug zurück; Dame oder Figur eingestellt geht das zurück;
    Fehler korrigieren; Figur verloren und Zug zurückholen
  </ask>
  <ask topic="hint">
    gib mir einen Tipp; was soll ich ziehen; Zug vorschlagen; ich weiß nicht weiter; welcher Zug wäre jetzt gut;
    bester Zug; Hilfe beim nächsten Zug; keine Ahnung was ich spielen soll
  </ask>
  <ask topic="move-now">der Computer denkt zu lange; Computer ist zu langsam; Zug erzwingen</ask>
  <ask topic="step">Partie Zug für Zug durchgehen; vor und zurück blättern; frühere Züge ansehen</ask>
  <ask topic="views">flaches Brett; von oben; 2D; 3D ausschalten</ask>
  <ask topic="flip">Brett umdrehen; Schwarz unten; von der anderen Seite sehen</ask>
  <ask topic="players">
    zu zweit spielen; gegen einen Freund; mit Schwarz spielen; Farbe oder Seite wechseln; Mensch gegen Mensch;
    mit einem Freund am selben Rechner spielen; ohne Computer; gegen einen Menschen; der Computer soll anfangen
  </ask>
  <ask topic="levels">
    Schwierigkeit ändern; der Computer ist zu stark oder zu schwach; Gegner leichter oder schwerer machen;
    ich verliere immer; Gegner zu gut; Stärke einstellen; für Kinder; stärkerer Gegner
  </ask>
  <ask topic="engine">Stockfish verwenden; andere Engine einbinden; UCI</ask>
  <ask topic="engine-failure">Engine abgestürzt; Engine antwortet nicht</ask>
  <ask topic="encoding">Umlaute falsch; komische Zeichen in den Namen; Zeichensatz</ask>
  <ask topic="sound">Ton aus; stumm</ask>
  <ask topic="clocks">
    mit Uhr spielen; Blitzschach; Bedenkzeit einstellen; Zeit abgelaufen; ohne Zeit; 5 Minuten; Schnellschach;
    Zeit pro Spieler; Uhr ausschalten
  </ask>
  <ask topic="settings">Einstellungen; wo stelle ich etwas ein</ask>
  <ask topic="view-page">Punkte für erlaubte Züge ausschalten</ask>
  <ask topic="animation">Figuren bewegen sich zu langsam oder zu schnell; Animation ausschalten</ask>
  <ask topic="pieces-page">andere Figuren; Aussehen der Figuren ändern</ask>
  <ask topic="colors-page">Farben ändern</ask>
  <ask topic="piece-colors">Farbe der Figuren ändern</ask>
  <ask topic="square-colors">
    Farbe des Bretts ändern; Brettfarbe; Holzfarben; braunes oder grünes Brett; helle und dunkle Felder umfärben
  </ask>
  <ask topic="look-page">Aussehen ändern; Design</ask>
  <ask topic="archive">gespielte Partien ansehen</ask>
  <ask topic="names-dialog">Namen ändern</ask>
  <ask topic="review">Partie analysieren; meine Fehler zeigen</ask>
  <ask topic="evaluation-chart">wer liegt vorn</ask>
  <ask topic="try-again">meine Fehler üben</ask>

  <fillers>schachspiel</fillers>
</book>
