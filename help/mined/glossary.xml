<?xml version="1.0" encoding="UTF-8"?>
<!-- The glossary also lists the footnotes of the other files. -->
<book version="1">
  <topic id="glossary" title="Glossary">
    <index term="Glossary"/>
    <p>The words that players and this book use, from A to Z.</p>
    <glossary/>
  </topic>

  <footnote id="button-1" title="Button 1">
    The left mouse button, or the right one if your desktop is set for the left hand.
  </footnote>
  <footnote id="button-2" title="Button 2">
    The right mouse button, or the left one if your desktop is set for the left hand.
  </footnote>
  <footnote id="adjacent" title="Adjacent">
    Touching at a side or at a corner. A square has up to <link to="adjacent">eight such neighbors</link>.
  </footnote>
  <footnote id="assisted" title="Assisted">
    A game in which you had <link to="assisted">help</link>, such as a hint or Undo. It does not count for the high scores.
  </footnote>
  <footnote id="cascade" title="Cascade">
    When you uncover a <link to="square-blank">blank square</link>, the game uncovers its neighbors too, and goes on
    until it reaches numbers.
  </footnote>
  <footnote id="density" title="Density">
    The share of the squares that hide a mine. The denser a board is, the more often you must guess.
  </footnote>
  <footnote id="efficiency" title="Efficiency">
    The 3BV that you cleared, divided by your clicks. See <link to="figures">Game stats</link>.
  </footnote>
  <footnote id="fifty-fifty" title="Fifty-fifty">
    One of two squares is a mine, and no number will ever tell you which. You <link to="course-guess">must
    guess</link>.
  </footnote>
  <footnote id="flag" title="Flag">
    What you <link to="square-marked">put on a square</link> that you think is a mine.
  </footnote>
  <footnote id="grade" title="Difficulty">
    How much thought a no-guess board needs: <link to="grades">Easy, Medium or Hard</link>.
  </footnote>
  <footnote id="ioe" title="IOE">
    Efficiency as a fraction. It is explained with <link to="figures-ranking">correctness and throughput</link>.
  </footnote>
  <footnote id="nf" title="NF">
    No flags: a way of playing in which you flag nothing, and only uncover.
  </footnote>
  <footnote id="no-guess-board" title="No-guess board">
    A board that <link to="no-guess">reasoning alone can clear</link>, also called NG.
  </footnote>
  <footnote id="pattern" title="Pattern">
    A row of numbers, such as <link to="course-1-2-1">1-2-1</link>, that always proves the same squares.
  </footnote>
  <footnote id="position" title="Position">
    What a player can see of a game: the numbers, the flags and the covered squares. A board also says where the mines
    are.
  </footnote>
  <footnote id="replay" title="Replay">
    A game with every move and its time, which you can <link to="replay-viewer">watch</link>.
  </footnote>
  <footnote id="rqp" title="RQP, IOS and STNB">
    Three <link to="figures-ranking">ways of weighing</link> a game's time against its 3BV.
  </footnote>
  <footnote id="seed" title="Seed">
    A number, given on the command line, that decides where the mines go. The same seed, level and first square give the
    same board.
  </footnote>
  <footnote id="zini" title="ZiNi">
    About the fewest clicks that clear a board with flags and chords. It is one of the <link to="figures-ranking">stats
    for competitive players</link>.
  </footnote>
</book>
