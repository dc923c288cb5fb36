<?xml version="1.0" encoding="UTF-8"?>
<!-- Players' words in German that all the games share. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <language stemmer="de"/>
  <forms>ziehen, ziehe, ziehst, zieht, zog, gezogen</forms>
  <forms>gewinnen, gewinne, gewinnst, gewinnt, gewann, gewonnen</forms>
  <forms>verlieren, verliere, verlierst, verliert, verlor, verloren</forms>
  <forms>speichern, speichere, speichert, speicherst, gespeichert, gespeicherte, gespeicherten</forms>
  <forms>ändern, ändere, ändert, änderst, geändert</forms>
  <forms>löschen, lösche, löscht, löschst, gelöscht</forms>
  <forms>zählen, zähle, zählt, zählst, gezählt</forms>
  <forms>zeigen, zeige, zeigt, zeigst, gezeigt, anzeigen, angezeigt</forms>
  <forms>klicken, klicke, klickt, klick, klicks, geklickt, anklicken</forms>
  <forms>setzen, setze, setzt, gesetzt</forms>
  <forms>legen, lege, legt, legst, gelegt</forms>
  <forms>öffnen, öffne, öffnet, öffnest, geöffnet</forms>
  <forms>größer, größere, größeren, größeres, vergrößern</forms>
  <forms>schlagen, schlage, schlägt, schlägst, geschlagen, geschlagene, geschlagenen</forms>

  <fillers>
    der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, ich, mich, mir, mein, meine, meinen, meinem,
    meiner, meines, du, dich, dir, dein, deine, er, sie, es, ihn, ihm, ihr, ihre, wir, uns, man, sich, dies, diese,
    dieser, dieses, diesen, diesem, ist, sind, bin, bist, war, waren, sein, wird, werden, werde, wurde, wurden, hat,
    habe, hab, haben, hast, hatte, kann, kannst, können, könnte, darf, dürfen, muss, müssen, soll, sollte, will,
    möchte, würde, was, wie, wo, wer, wen, wann, warum, wieso, weshalb, wozu, wofür, wohin, woher, woran, welche,
    welcher, welches, welchen, welchem, ob, in, im, ins, an, am, ans, auf, aufs, aus, bei, beim, mit, nach, von, vom,
    vor, zu, zum, zur, für, über, um, durch, und, oder, aber, wenn, dass, als, denn, doch, da, dann, so, auch, noch,
    schon, nur, mal, einmal, eigentlich, überhaupt, bitte, danke, hallo, hier, dort, jetzt, gerade, immer, sehr,
    ganz, einfach, genau, etwas, irgendwie, irgendwo, gern, gerne, lieber, gibt, gibts, geht, gehts, gehen, mache,
    machen, macht, gemacht, tun, tut, bedeutet, bedeuten, heißt, funktioniert, finde, finden, sehe, sehen, bekomme,
    bekommen, kriege, komme, kommt, brauche, lässt, lassen, passiert, steht, stehen, stelle, schalte, spiel, spiels,
    programm, app, andere, anderen, anderes, jeder, jede, jedem, jeden, möglich, plötzlich, ständig, dauernd, hätte,
    wäre, wären, fürs, übers, nen, ne, halt, eben, ja, bloß, wohl, vielleicht, obwohl, weil, damit, dafür, davon,
    dazu, daran, darauf, sagt, sagen, sag, wissen, erklär, erkläre, erklären, irgendein, irgendeine, echt, total,
    leider, ding, sache, möglichkeit, nutzen, benutzen, verwenden, wollte, kriegen, kommen, hin, her, gib, sieht,
    zeig
  </fillers>

  <synonyms>rückgängig, zurücknehmen, undo, ungeschehen</synonyms>
  <synonyms>tipp, hinweis, vorschlag, vorschlagen, hint</synonyms>
  <synonyms>einstellungen, optionen, konfiguration, konfigurieren</synonyms>
  <synonyms>tastatur, keyboard, tasten</synonyms>
  <synonyms>
    tastenkürzel, tastenkombination, shortcut, shortcuts, hotkey, hotkeys, kurzbefehl, tastenbelegung, kürzel
  </synonyms>
  <synonyms>beenden, verlassen, aufhören, quit</synonyms>
  <synonyms>
    ton, töne, sound, sounds, geräusch, geräusche, klang, klänge, audio, musik, piepsen, gepiepse, piepen, lärm,
    krach, gedudel
  </synonyms>
  <synonyms>ausschalten, abschalten, deaktivieren, abstellen, ausmachen, loswerden, abdrehen</synonyms>
  <synonyms>einschalten, anschalten, aktivieren, anmachen</synonyms>
  <synonyms>ändern, wechseln, umstellen, verändern, anpassen, einstellen</synonyms>
  <synonyms>löschen, entfernen, wegmachen, leeren</synonyms>
  <synonyms>uhr, timer, stoppuhr, zeitanzeige</synonyms>
  <synonyms>pause, pausieren, anhalten, unterbrechen</synonyms>
  <synonyms>fortsetzen, weiterspielen, weitermachen</synonyms>
  <synonyms>computer, rechner, pc, ki, bot</synonyms>
  <synonyms>regeln, spielregeln, anleitung, spielanleitung</synonyms>
  <synonyms>statistik, statistiken, stats, bilanz</synonyms>
  <synonyms>bild, foto, grafik</synonyms>
  <synonyms>drucken, ausdrucken, drucker</synonyms>
  <synonyms>speichern, sichern, abspeichern</synonyms>
  <synonyms>öffnen, laden</synonyms>
  <synonyms>anfänger, einsteiger, neuling</synonyms>
  <synonyms>rechtsklick, rechte maustaste, maustaste 2</synonyms>
  <synonyms>linksklick, linke maustaste, maustaste 1</synonyms>
  <synonyms>versehentlich, versehen, verklickt</synonyms>
  <synonyms>automatisch, von selbst, von allein, von alleine, selbstständig</synonyms>
  <synonyms>screenreader, bildschirmleser, sprachausgabe, orca, vorlesen, blind</synonyms>
  <synonyms>klein, winzig</synonyms>
  <synonyms>gewinnen, sieg, siegen</synonyms>
  <synonyms>verlieren, niederlage</synonyms>
  <synonyms>zurücksetzen, reset, resetten</synonyms>
  <synonyms>freund, freundin, kumpel, frau, mann, sohn, tochter, bruder, schwester, partner, enkel, kollege</synonyms>
  <synonyms>noch einmal, nochmal, erneut, nochmals</synonyms>
  <synonyms>gleich, dasselbe, dieselbe, derselbe, denselben, dieselben, selben, selbe</synonyms>
  <synonyms>schwer, schwierig, knifflig</synonyms>
  <synonyms>dunkel, dark, nacht</synonyms>
  <synonyms>verschwunden, weg, fehlt</synonyms>
  <synonyms>schnell, flott, zügig</synonyms>

  <ask topic="keys">Tastenkürzel; welche Tasten gibt es; Liste aller Tasten; Steuerung</ask>
  <ask topic="using-help">wie funktioniert die Hilfe; Hilfe benutzen; was macht F1</ask>
  <ask topic="viewer-search">in der Hilfe suchen; Suchfunktion</ask>
  <ask topic="viewer-print">Hilfe drucken; Handbuch drucken</ask>
  <ask topic="viewer-bookmark">Hilfeseite merken; Lesezeichen</ask>
  <ask topic="viewer-contents">Inhaltsverzeichnis; alle Kapitel</ask>
  <ask topic="viewer-index">Stichwortverzeichnis; alphabetische Liste</ask>
  <ask topic="glossary">Begriffe; Fachwörter erklärt; Wörterbuch</ask>
  <ask topic="product-dialog">Versionsnummer; welche Version habe ich; Fehler melden</ask>
  <ask topic="credits">wer hat das Spiel programmiert; Autor; Entwickler; Lizenz</ask>
  <ask topic="system-restore">Vollbild verlassen; alte Fenstergröße</ask>
  <ask topic="system-move">Fenster verschieben; Fenster bewegen</ask>
  <ask topic="system-size">Fenstergröße ändern; Fenster größer oder kleiner machen</ask>
  <ask topic="system-minimize">Fenster verstecken; schnell ausblenden wenn der Chef kommt; Cheftaste; Alt+F9</ask>
  <ask topic="system-maximize">Vollbild; ganzer Bildschirm; Fullscreen</ask>
  <ask topic="exit">Spiel beenden; Programm schließen; wie komme ich hier raus; Programm zumachen; ausmachen</ask>
  <ask topic="unfinished-games">
    mein altes Spiel zurückholen; Spiel ist weg; unfertige Spiele; versehentlich neues Spiel gestartet
  </ask>
  <ask topic="message-dialog">Fehlermeldung; Datei beschädigt</ask>
  <ask topic="stored-files">
    wo liegen meine Daten; Speicherort der Spielstände; Backup; Datensicherung; auf einen neuen Computer umziehen
  </ask>
  <ask topic="print-dialog">Drucker wählen; als PDF drucken</ask>
  <ask topic="notebook-default">Einstellungen zurücksetzen; Werkseinstellungen; Standardwerte</ask>
  <ask topic="setting-scheme">
    dunkler Modus; Dark Mode; Nachtmodus; dunkles Design; Theme; zu hell es blendet; Schriftart ändern;
    mehr Kontrast
  </ask>
  <ask topic="setting-scale">
    alles ist zu klein; Schrift größer; Text nicht lesbar; Zoom; 4K-Monitor; Menüs und Schrift vergrößern;
    Buchstaben zu klein
  </ask>
  <ask topic="setting-frame">normale Titelleiste; Fensterdekoration</ask>
  <ask topic="setting-language">Sprache ändern; auf Englisch umstellen; Deutsch; Übersetzung</ask>
  <ask topic="lacks">
    online spielen; Mehrspieler; Multiplayer im Internet; Version für Handy Android Windows oder Mac
  </ask>
</book>
