<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="tactics" title="Forks, pins and other tactics">
    <index term="tactics"/>
    <index term="fork"/>
    <index term="pin"/>
    <index term="skewer"/>
    <p>Most games are decided by a piece that is won for nothing. Before each move, look for these, for both sides.</p>
    <h>Fork</h>
    <p>In a fork, one piece attacks two at once. Here the king must leave the check, and the knight takes the rook.</p>
    <figure alt="A knight attacks a king and a rook">
      r...k
      ..N..
      .....
    </figure>
    <h>Pin</h>
    <p>A pin holds a piece in place, because a greater one stands behind it. This knight may not move at all, since
      the bishop would then attack the king.</p>
    <figure alt="A bishop pins a knight to its king">
      ...k
      ....
      .n..
      B...
    </figure>
    <h>Skewer</h>
    <p>A skewer attacks the greater piece first, and wins the one behind it. The king must step aside, and the rook
      takes the queen.</p>
    <figure alt="A rook attacks a king, with the queen behind it">R..k..q</figure>
    <h>Discovered attack</h>
    <p>In a discovered attack, one piece moves out of another's way. Wherever this knight goes, the rook gives check,
      so the knight may attack something else and take it next.</p>
    <figure alt="A knight stands between its rook and the enemy king">R.N...k</figure>
    <h>Back-rank mate</h>
    <p>A castled king behind three unmoved pawns can be <link to="checkmate">mated by one rook</link>. In a quiet
      moment, move one of those pawns.</p>
  </topic>

  <topic id="refused" title="When a piece will not move">
    <index term="illegal move" sub="reasons"/>
    <p>A piece that may not go where you put it goes back, and the <link to="status-line">status line</link> says why.
      These are the usual reasons:</p>
    <ul>
      <li>Your king is in <link to="checkmate">check</link>, and the move does not end the check.</li>
      <li>The piece is <link footnote="pin">pinned</link>: moving it would expose your king.</li>
      <li>The king would step onto an attacked square, or take a guarded piece.</li>
      <li>Another piece is in the way. Only the knight jumps.</li>
      <li>A <link to="pawn">pawn</link> moves straight ahead, but captures only diagonally.</li>
      <li>One of the conditions of <link to="castling">castling</link> is not met.</li>
      <li>It is not your turn.</li>
    </ul>
    <p>If the computer does not move, it is still thinking, an earlier position is shown, or
      <link to="players">Two players</link> is chosen. <link to="move-now">Move now</link> hurries it.</p>
  </topic>

  <topic id="lacks" title="What Chess does not have">
    <index term="online play"/>
    <index term="languages"/>
    <p>Chess never uses the network, so there is no online play. <link to="players">Two players</link> share one board,
      or send each other the game as a <link to="save">file</link>. The computer does not play against itself.</p>
    <p>It keeps no rating of you, and knows only the standard rules: no Chess960 or other variants. It comes with no
      puzzles, but you can <link to="setup-dialog">set one up</link> or <link to="open">open</link> a file of them, and
      <link to="try-again">try your own mistakes again</link>. It is in English, and for Linux.</p>
  </topic>
</book>
