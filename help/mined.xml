<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/help-format.md describes this file. -->
<book version="1" title="Mined Game" rules="how-to-play">
  <topic id="about" title="About the Mined Game">
    <index term="About the game"/>
    <index term="General help"/>
    <p>Mines are hidden under some of the squares. To win, uncover every square that has no mine. If you uncover a mine,
      you lose. Each number tells you how many mines touch its square.</p>
    <p>The left button (Button 1) uncovers a square. The right button (Button 2) puts a flag on a square that you think is a mine.
      A corner is a good place to start.</p>
    <figure alt="A game in progress">
      0 0 1 F H H H H
      0 0 1 2 H H H H
      1 1 0 1 F 2 H H
      F 1 0 1 1 2 H H
    </figure>
    <p><link to="how-to-play">Playing Mined Game</link> gives the rules. <link to="course">Learn to play</link> teaches
      you step by step, and <link to="practice">Practice</link> gives you positions to train on. For anything else,
      point at it and press <b>F1</b>.</p>
  </topic>

  <include file="mined/playing.xml"/>
  <include file="mined/course.xml"/>
  <include file="mined/advice.xml"/>
  <include file="mined/history.xml"/>
  <include file="mined/windows.xml"/>
  <include file="mined/menus.xml"/>
  <include file="common.xml"/>
  <include file="common-install.xml"/>

  <topic id="credits" title="Credits">
    <index term="Credits"/>
    <index term="MineHunt" sub="credits"/>
    <p>This is an independent remake of the Mined Game that JBA International made for OS/2 in 1993. Its second set of
      levels, the timer, the mine counter and the little man follow MineHunt, which Paul LeBeau wrote for RISC OS from
      1992 to 1994. Neither they nor IBM have any part in it.</p>
    <p>All its code, pictures and help are new. It is built with FLTK, TinyXML-2, SQLite, FriBidi, utf8proc, libpng, Nettle,
      libstemmer, libunibreak, CLI11, {fmt} and JSON for Modern C++.</p>
  </topic>

  <include file="mined/footnotes.xml"/>
  <include file="mined/glossary.xml"/>
  <include file="mined/words.xml"/>
</book>
