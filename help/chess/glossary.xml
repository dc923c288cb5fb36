<?xml version="1.0" encoding="UTF-8"?>
<!-- The glossary also lists the footnotes of the other files. -->
<book version="1">
  <topic id="glossary" title="Glossary">
    <index term="glossary"/>
    <p>The words used in chess and in this help, from A to Z.</p>
    <glossary/>
  </topic>

  <footnote id="button-1" title="Button 1">
    The left mouse button, or the right one if your desktop is set for the left hand.
  </footnote>
  <footnote id="button-2" title="Button 2">
    The right mouse button, or the left one if your desktop is set for the left hand.
  </footnote>
  <footnote id="blunder" title="Blunder">
    A move so bad that it throws away a piece or the game.
  </footnote>
  <footnote id="check" title="Check">
    An attack on the king, which <link to="checkmate">must be ended at once</link>.
  </footnote>
  <footnote id="checkmate" title="Checkmate">
    A check that cannot be ended, also called mate. It <link to="checkmate">wins the game</link>.
  </footnote>
  <footnote id="development" title="Development">
    Bringing the knights, bishops, rooks and queen from their starting squares into play.
  </footnote>
  <footnote id="endgame" title="Endgame">
    The last part of a game, when few pieces are left and the kings come out.
  </footnote>
  <footnote id="engine" title="Engine">
    The <link to="engine">program</link> that chooses the computer's moves.
  </footnote>
  <footnote id="evaluation" title="Evaluation">
    An engine's estimate of who is winning, as the <link to="evaluation-chart">chart</link> shows it.
  </footnote>
  <footnote id="exchange" title="Exchange">
    A trade: each side captures a piece. To win <i>the</i> exchange is to get a rook for a knight or a bishop.
  </footnote>
  <footnote id="fork" title="Fork">
    An attack by one piece on two at once. See <link to="tactics">tactics</link>.
  </footnote>
  <footnote id="gambit" title="Gambit">
    An opening that gives up a pawn for quicker development.
  </footnote>
  <footnote id="hanging" title="Hanging">
    A piece is hanging if it is attacked and not protected, so that it can be captured for free.
  </footnote>
  <footnote id="inaccuracy" title="Inaccuracy">
    A small mistake. A <link to="review">review</link> marks it with ?!.
  </footnote>
  <footnote id="increment" title="Increment">
    The <link to="clocks">extra seconds</link> that a player's clock gains with each move.
  </footnote>
  <footnote id="kingside" title="Kingside">
    The half of the board where the kings start, files e to h. The other half is the queenside.
  </footnote>
  <footnote id="main-line" title="Main line">
    The moves that were really played, as opposed to a variation.
  </footnote>
  <footnote id="material" title="Material">
    The pieces and pawns that a side has, counted by <link to="rules">their value</link>.
  </footnote>
  <footnote id="minor-piece" title="Minor piece">
    A knight or a bishop. The rooks and the queen are the major pieces.
  </footnote>
  <footnote id="opening" title="Opening moves">
    The first ten moves or so, in which the pieces come out. See <link to="advice">the advice</link>.
  </footnote>
  <footnote id="passed-pawn" title="Passed pawn">
    A pawn that no enemy pawn can stop or capture on its way to <link to="promotion">promotion</link>.
  </footnote>
  <footnote id="pin" title="Pin">
    An attack on a piece that cannot move without exposing a more valuable one behind it. See
    <link to="tactics">tactics</link>.
  </footnote>
  <footnote id="sacrifice" title="Sacrifice">
    Giving up material on purpose, for an attack or another gain.
  </footnote>
  <footnote id="side-line" title="Variation">
    <link to="side-lines">Other moves</link> that could have been played instead of those in the game.
  </footnote>
  <footnote id="skewer" title="Skewer">
    An attack on a piece that must move, and so exposes a less valuable one behind it.
  </footnote>
  <footnote id="stalemate" title="Stalemate">
    The side to move is not in check, but has no legal move. The game is <link to="draws">drawn</link>.
  </footnote>
  <footnote id="tempo" title="Tempo">
    One move's worth of time. A threat that must be answered gains a tempo.
  </footnote>
  <footnote id="zugzwang" title="Zugzwang">
    A position in which every move makes things worse, so that the player would rather skip a turn.
  </footnote>
</book>
