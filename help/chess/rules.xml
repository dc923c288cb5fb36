<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="rules" title="The rules of chess">
    <index term="rules"/>
    <index term="starting position"/>
    <figure alt="The starting position. From a1 to h1, White has a rook, a knight, a bishop, the queen, the king, a bishop, a knight and a rook, with eight pawns in front of them. Black has the same from a8 to h8">
      rnbqkbnr
      pppppppp
      ........
      ........
      ........
      ........
      PPPPPPPP
      RNBQKBNR
    </figure>
    <p>Each side has 16 pieces. Each player has a light square in the near right corner, and each queen starts on her own color.</p>
    <p>White moves first, and then the players take turns. You cannot skip a turn. You win by
      <link to="checkmate">checkmate</link>: attacking the enemy king so that it cannot escape.</p>
    <p>A piece <i>captures</i> by moving onto the square of an enemy piece, which is then removed. You never have to
      capture, and you cannot capture your own pieces. Only the knight can jump over other pieces.</p>
    <p>The rows are called <i>ranks</i>, 1 to 8, and the columns <i>files</i>, a to h. So White's king starts on e1.</p>
    <table>
      <tr><th>Piece</th><th>Letter</th><th>Worth about</th></tr>
      <tr><td><link to="king">King</link></td><td>K</td><td>The whole game</td></tr>
      <tr><td><link to="queen">Queen</link></td><td>Q</td><td>9 pawns</td></tr>
      <tr><td><link to="rook">Rook</link></td><td>R</td><td>5 pawns</td></tr>
      <tr><td><link to="bishop">Bishop</link></td><td>B</td><td>3 pawns</td></tr>
      <tr><td><link to="knight">Knight</link></td><td>N</td><td>3 pawns</td></tr>
      <tr><td><link to="pawn">Pawn</link></td><td>None</td><td>1 pawn</td></tr>
    </table>

    <topic id="king" title="The king">
      <index term="pieces" sub="king"/>
      <index term="king"/>
      <figure alt="A king can move to the eight squares around it">
        .....
        .***.
        .*K*.
        .***.
        .....
      </figure>
      <p>The king moves one square in any direction, but never onto a square that an enemy piece attacks. Once in a game
        it may <link to="castling">castle</link>.</p>
      <p>It is the tallest piece, and has a cross on top.</p>
    </topic>
    <topic id="queen" title="The queen">
      <index term="pieces" sub="queen"/>
      <index term="queen"/>
      <figure alt="A queen can move along its row, its column and both diagonals">
        *..*..*
        .*.*.*.
        ..***..
        ***Q***
        ..***..
        .*.*.*.
        *..*..*
      </figure>
      <p>The queen moves any distance along a <link footnote="rank">rank</link>, a <link footnote="file">file</link> or
        a diagonal, as long as the way is clear. It is the
        strongest piece, and wears a crown with points.</p>
    </topic>
    <topic id="rook" title="The rook">
      <index term="pieces" sub="rook"/>
      <index term="rook"/>
      <figure alt="A rook can move along its row and its column. It can capture a black pawn in its way, but must stop before a white one">
        ..*...
        ..*...
        **R*p.
        ..*...
        ..P...
      </figure>
      <p>The rook looks like a tower. It moves any distance along a <link footnote="rank">rank</link> or a
        <link footnote="file">file</link>. Here it can capture the black pawn, but must stop before the white one. It also takes part in <link to="castling">castling</link>.</p>
    </topic>
    <topic id="bishop" title="The bishop">
      <index term="pieces" sub="bishop"/>
      <index term="bishop"/>
      <figure alt="A bishop can move along both diagonals">
        *...*
        .*.*.
        ..B..
        .*.*.
        *...*
      </figure>
      <p>The bishop has a pointed hat. It moves any distance along a diagonal, as long as the way is clear. It stays
        on squares of one color for the whole game.</p>
    </topic>
    <topic id="knight" title="The knight">
      <index term="pieces" sub="knight"/>
      <index term="knight"/>
      <figure alt="A knight can jump to eight squares, even over a row of pawns">
        .*.*.
        *PPP*
        ..N..
        *...*
        .*.*.
      </figure>
      <p>The knight looks like a horse's head. It moves in an L shape: two squares along a <link footnote="rank">rank</link> or
        <link footnote="file">file</link>, and one to the side. It
        jumps over any pieces in its way, and captures only where it lands.</p>
    </topic>
    <topic id="pawn" title="The pawn">
      <index term="pieces" sub="pawn"/>
      <index term="pawn"/>
      <figure alt="A pawn on its starting square can move one or two squares. Another pawn can move one square, or capture a knight or a bishop diagonally">
        ...n*b
        .*..P.
        .*....
        .P....
        ......
      </figure>
      <p>A pawn moves one square straight ahead, onto an empty square. From its starting square it can move two squares, if
        both are empty. It never moves back.</p>
      <p>It captures differently: one square diagonally ahead. The pawn on the right can capture the knight or the
        bishop. Pawns have two more rules: <link to="en-passant">en passant</link> and
        <link to="promotion">promotion</link>.</p>
    </topic>
    <topic id="castling" title="Castling">
      <index term="castling"/>
      <p>The king moves two squares toward one of its rooks, and that rook jumps to the square that the king crossed.
        To castle, just move the king. The rook moves by itself.</p>
      <figure alt="The king on e1 may go to c1 or g1">R.*.K.*R</figure>
      <p>After castling kingside, written O-O:</p>
      <figure alt="King on g1, rook on f1">R....RK.</figure>
      <p>After castling queenside, written O-O-O:</p>
      <figure alt="King on c1, rook on d1">..KR...R</figure>
      <p>You may castle only if all of this is true:</p>
      <ul>
        <li>Neither the king nor that rook has moved yet.</li>
        <li>The squares between them are empty.</li>
        <li>The king is not in check, and does not cross or land on an attacked square. It does not matter if
          it was in check earlier.</li>
      </ul>
    </topic>
    <topic id="en-passant" title="En passant">
      <index term="en passant"/>
      <index term="pawn" sub="en passant"/>
      <figure alt="The white pawn captures by moving to the square behind the black one">
        ....
        ..*.
        .Pp.
        ....
      </figure>
      <p>When a pawn moves two squares and lands beside an enemy pawn, the enemy pawn can capture it as if it had
        moved only one. Here the white pawn moves to the dot, and the black pawn is removed.</p>
      <p>This is allowed only on the very next move.</p>
    </topic>
    <topic id="promotion" title="Promotion">
      <index term="promotion"/>
      <index term="pawn" sub="promotion"/>
      <p>A pawn that reaches the far <link footnote="rank">rank</link> becomes a queen, a rook, a bishop or a
        knight. You can choose any of them, so you can have two or more queens.</p>
      <p>The <link to="promotion-dialog">Promote Pawn dialog</link> asks for your choice.</p>
    </topic>
    <topic id="checkmate" title="Check and checkmate">
      <index term="check"/>
      <index term="checkmate"/>
      <index term="winning"/>
      <p>A king that is attacked is <i>in check</i>, and its square glows red. Its player must end the check at
        once: move the king, capture the attacker, or put a piece between the two. No move may leave your own king
        in check.</p>
      <figure alt="A rook checkmates a king that is trapped by its own pawns">
        R...k.
        ...ppp
        ......
      </figure>
      <p>If there is no way out, as here, it is <i>checkmate</i>, and the attacker wins. The king itself is never
        captured. You can also lose by <link to="resign">resigning</link>, or by running out of <link to="clocks">time</link>.</p>
    </topic>
    <topic id="draws" title="Drawn games">
      <index term="draw" sub="rules"/>
      <index term="stalemate"/>
      <index term="repetition"/>
      <index term="fifty moves"/>
      <index term="insufficient material"/>
      <figure alt="A king in the corner has no move, but is not in check">
        ...k
        .Q..
        ..K.
      </figure>
      <p>Nobody wins in these cases:</p>
      <ul>
        <li><b>Stalemate.</b> The player to move is not in check, but has no legal move. In the picture above, Black is
          stalemated.</li>
        <li><b>Repetition.</b> The same position comes up a third time, with the same side to move and the same
          rights to castle and to capture en passant.</li>
        <li><b>Fifty moves.</b> Each side has made fifty moves without a capture or a pawn move.</li>
        <li><b>Insufficient material.</b> Checkmate is impossible, because apart from the kings there is nothing
          left, only one knight, or only bishops on squares of one color.</li>
        <li><b>Agreement.</b> One player <link to="draw">offers a draw</link>, and the other accepts.</li>
      </ul>
      <p>In a tournament, a player must claim a draw by repetition or fifty moves. Here the game ends automatically.</p>
    </topic>
    <topic id="notation" title="How moves are written">
      <index term="notation"/>
      <p>A move is written as the piece's letter and the square that it goes to.</p>
      <table>
        <tr><th>Written</th><th>Means</th></tr>
        <tr><td>Nf3</td><td>A knight goes to f3</td></tr>
        <tr><td>e4</td><td>A pawn goes to e4</td></tr>
        <tr><td>Bxc6, exd5</td><td>A bishop captures on c6; the pawn on the e-file captures on d5</td></tr>
        <tr><td>Rad1, R1e2</td><td>When two rooks could make the move: the one on the a-file; the one on the first
          <link footnote="rank">rank</link></td></tr>
        <tr><td>e8=Q</td><td>A pawn becomes a queen</td></tr>
        <tr><td>O-O, O-O-O</td><td>Castling kingside; castling queenside</td></tr>
        <tr><td>+, #</td><td>Check; checkmate</td></tr>
        <tr><td>!, ?</td><td>A good move; a mistake</td></tr>
        <tr><td>1-0, 0-1, 1/2-1/2</td><td>White has won; Black has won; a draw</td></tr>
      </table>
    </topic>
    <topic id="advice" title="Advice for a first game">
      <index term="beginners"/>
      <ol>
        <li>Choose the <link to="levels">level</link> <b>Beginner</b>.</li>
        <li>Start with the pawn in front of your king or queen. Bring out your knights and bishops, then castle.</li>
        <li>After each of your opponent's moves, look at what it attacks. Before each of yours, check whether your
          piece can be captured where it lands.</li>
        <li>Capture pieces that are not protected. When you are well ahead, trade pieces, promote a pawn, and push the enemy
          king to the edge. Always leave it a legal move, or it is <link to="draws">stalemate</link>.</li>
      </ol>
      <p>You can ask for a <link to="hint">hint</link> or <link to="take-back">undo a move</link> as often as you like.</p>
    </topic>
  </topic>
</book>
