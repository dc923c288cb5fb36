<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="tactics" title="Forks, pins and other tactics">
    <index term="tactics"/>
    <index term="fork"/>
    <index term="pin"/>
    <index term="skewer"/>
    <p>Most games are decided when one side wins a piece for free. Before each move, look for these tricks, both for you
      and for your opponent.</p>
    <h>Fork</h>
    <p>In a fork, one piece attacks two at once. Here the king must get out of check, and then the knight captures the rook.</p>
    <figure alt="A knight attacks a king and a rook">
      r...k
      ..N..
      .....
    </figure>
    <h>Pin</h>
    <p>A pinned piece should not move, because a more valuable one stands behind it. This knight cannot move at all, since
      the bishop would then attack the king.</p>
    <figure alt="A bishop pins a knight to its king">
      ...k
      ....
      .n..
      B...
    </figure>
    <h>Skewer</h>
    <p>A skewer attacks the more valuable piece first, and wins the one behind it. Here the king must step aside, and
      then the rook captures the queen.</p>
    <figure alt="A rook attacks a king, with the queen behind it">R..k..q</figure>
    <h>Discovered attack</h>
    <p>In a discovered attack, one piece moves out of the way so that another can attack. Wherever this knight goes,
      the rook gives check. So the knight can attack something else, and capture it on the next move.</p>
    <figure alt="A knight stands between its rook and the enemy king">R.N...k</figure>
    <h>Back-rank mate</h>
    <p>A castled king behind three unmoved pawns can be <link to="checkmate">checkmated by one rook</link>. When you
      have time, move one of those pawns to give the king a way out.</p>
  </topic>

  <topic id="refused" title="When a piece will not move">
    <index term="illegal move" sub="reasons"/>
    <p>If a move is not allowed, the piece goes back and the <link to="status-line">status line</link> says why.
      These are the usual reasons:</p>
    <ul>
      <li>Your king is in <link to="checkmate">check</link>, and the move does not end the check.</li>
      <li>The piece is <link footnote="pin">pinned</link>: moving it would put your king in check.</li>
      <li>The king would move onto an attacked square, or capture a protected piece.</li>
      <li>Another piece is in the way. Only the knight jumps.</li>
      <li>A <link to="pawn">pawn</link> moves straight ahead, but captures only diagonally.</li>
      <li>One of the conditions of <link to="castling">castling</link> is not met.</li>
      <li>It is not your turn.</li>
    </ul>
    <p>If the computer does not move, it may still be thinking: <link to="move-now">Move now</link> makes it move at once.
      If you are viewing an earlier move, press <b>End</b>. In a game for <link to="players">two players</link>, it does not play.</p>
  </topic>

  <topic id="lacks" title="What Chess does not have">
    <index term="online play"/>
    
    <p>Chess never uses the network, so there is no online play. <link to="players">Two players</link> can share one computer,
      or send each other the game as a <link to="save">file</link>. The computer does not play against itself.</p>
    <p>It does not give you a rating, and knows only the standard rules, not Chess960 or other variants. It comes with no
      puzzles, but you can <link to="setup-dialog">set one up</link> or <link to="open">open</link> a file of them, and
      <link to="try-again">try your own mistakes again</link>.  It runs only on Linux.</p>
  </topic>
</book>
