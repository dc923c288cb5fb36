<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/help-format.md describes this file. -->
<book version="1" title="Mined Game" rules="how-to-play">
  <topic id="about" title="About the Mined Game">
    <index term="About the game"/>
    <index term="General help"/>
    <p>Mines lie hidden under a field of squares. Uncover every square that has none, and you win; uncover a mine,
      and you lose. Each number tells you how many mines touch its square.</p>
    <p>The left button (Button 1) uncovers a square. The right button (Button 2) marks one that you take for a mine.
      A corner is a good place to start.</p>
    <figure alt="A game under way">
      0 0 1 F H H H H
      0 0 1 2 H H H H
      1 1 0 1 F 2 H H
      F 1 0 1 1 2 H H
    </figure>
    <p>If you are new to it, read <link to="how-to-play">Playing Mined Game</link> or take the course,
      <link to="course">Learn to play</link>. Whatever else you meet, point at it and press <b>F1</b>.</p>
  </topic>

  <include file="mined/playing.xml"/>
  <include file="mined/course.xml"/>

  <topic id="learning" title="Learning to deduce">
    <index term="Deduction"/>
    <p>Start with <link to="first-lesson">A first lesson</link>, which takes you through a game at the Learn level.
      To learn by doing, take <link to="course">the course</link>.
      When you are stuck in a game of your own, press H for a <link to="hint">hint</link>. It shows the simplest
      next step and leads to the lesson for that kind of step.</p>
    <topic id="first-lesson" title="A first lesson">
      <index term="Lessons" sub="a first game"/>
      <index term="Learn level" sub="lesson"/>
      <p>Choose <b>Game, Level, Learn</b> and click anywhere. There are only three mines, so most of the board
        opens at once. Suppose that this is left along the bottom edge:</p>
      <figure>
        0 0 0 0 0 0
        0 1 1 2 1 1
        0 1 a b c 1
      </figure>
      <h>1. Find a mine</h>
      <p>Look for a number that touches just as many covered squares as it counts. The lit 1 touches only one, A.
        So A is a mine. Mark it with Button 2.</p>
      <figure>
        0 0  0  0 0 0
        0 1+ 1  2 1 1
        0 1  a! b c 1
      </figure>
      <h>2. Find a safe square</h>
      <p>Now look for a number whose mines are all marked. The lit 1 touches the flag, so it has its one mine. Its
        other covered neighbour, B, must be safe. Uncover it with Button 1.</p>
      <figure>
        0 0 0  0  0 0
        0 1 1+ 2  1 1
        0 1 F  b! c 1
      </figure>
      <h>3. Do it again</h>
      <p>The lit 2 touches the flag and one covered square, so C is its second mine.</p>
      <figure>
        0 0 0 0  0  0
        0 1 1 2+ 1  1
        0 1 F 2  c! 1
      </figure>
      <p>These two steps, taken in turn, clear most boards. When "Squares to uncover" reaches 0, you have won.</p>
    </topic>
    <include file="mined/lessons.xml"/>
  </topic>

  <include file="mined/advice.xml"/>
  <include file="mined/history.xml"/>
  <include file="mined/windows.xml"/>
  <include file="mined/menus.xml"/>
  <include file="common.xml"/>

  <topic id="credits" title="Credits">
    <index term="Credits"/>
    <index term="MineHunt" sub="credits"/>
    <p>This is an independent remake, after the Mined Game that JBA International made for OS/2 in 1993. Its second
      set of levels, the counter panel and the little man follow MineHunt, which Paul LeBeau wrote for RISC OS
      from 1992 to 1994. Neither they nor IBM have any part in it.</p>
    <p>All its code, pictures and help are new. It is built with FLTK, TinyXML-2, SQLite, FriBidi, utf8proc, libpng, Nettle,
      CLI11, {fmt} and JSON for Modern C++.</p>
  </topic>

  <include file="mined/footnotes.xml"/>
  <include file="mined/glossary.xml"/>
  <include file="mined/words.xml"/>
</book>
