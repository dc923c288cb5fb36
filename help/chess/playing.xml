<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="playing" title="Playing Chess">
    <index term="moving a piece"/>
    <index term="mouse"/>
    <p>At first you play White against the computer. Move in whichever way you like:</p>
    <ul>
      <li><b>Drag</b> a piece with Button 1 (usually the left one), and let go of it on its new square.</li>
      <li><b>Click</b> a piece, and then click the square. Click the piece again to let go of it.</li>
      <li>Use the <link to="keyboard">keyboard</link>: the arrow keys and Enter, or type the move.</li>
    </ul>
    <p>To <link to="castling">castle</link>, move the king two squares, or put it on the rook. If a move is against the
      <link to="rules">rules</link>, the piece goes back and the <link to="status-line">status line</link> says why.</p>
    <p>Button 2 (usually the right one) opens a <link to="popups">popup menu</link>. The
      <link to="options-menu">Options menu</link> chooses your side and your opponent.</p>

    <topic id="keyboard" title="Playing from the keyboard">
      <index term="keyboard"/>
      <h>With the cursor</h>
      <p>An arrow key shows a cursor on the board, and moves it. <b>Enter</b> or <b>Space</b> picks up the piece under
        the cursor, and then puts it down. <b>Esc</b> lets go of it, or hides the cursor. After a game, the
        arrows <link to="step">step through it</link> until Enter shows the cursor.</p>
      <h>By typing</h>
      <p>Type a move and press <b>Enter</b>. It appears in the status line, where <b>Backspace</b> corrects it. Use the usual
        <link to="notation">notation</link>, as in <b>Nf3</b>, <b>exd5</b>, <b>O-O</b> or <b>e8=Q</b>, or name the two
        squares, as in <b>g1f3</b>. Small letters will do, but write a bishop as <b>B</b> where <b>b</b> could be a
        pawn's file. On a keyboard of another script, such as Cyrillic, each key types its Latin letter.</p>
      <p><link to="keys">Keys help</link> lists all the other keys.</p>
    </topic>
    <topic id="board" title="Help for the board">
      <index term="board"/>
      <p>The letters and numbers on the rim name the squares. <link to="playing">Move a piece</link> by dragging it,
        or with two clicks. Press F1 on a piece to see where it can go now, what it attacks, and what attacks, guards or
        pins it.</p>
      <p>A dragged piece goes to the square under the pointer, which lights up if it may go there.</p>
      <p>In the <link to="views">3D view</link> a tall piece reaches over the square behind it. You can take it by any
        part. But once you have picked up a piece, a click on a square where it may go moves it there.</p>
      <p>See also <link to="marks">the marks on the squares</link> and <link to="board-popup">the board's popup menu</link>.</p>
    </topic>
    <topic id="marks" title="Marks on the squares">
      <index term="marks"/>
      <index term="legal moves"/>
      <index term="last move"/>
      <table>
        <tr><th>Mark</th><th>Meaning</th></tr>
        <tr><td>Two yellow squares</td><td>The last move</td></tr>
        <tr><td>A green square</td><td>The piece that you have picked up</td></tr>
        <tr><td>A dot</td><td>That piece may move here</td></tr>
        <tr><td>Four green corners</td><td>That piece may capture here</td></tr>
        <tr><td>A round red glow</td><td>This king is in check</td></tr>
        <tr><td>Two blue frames</td><td>The <link to="hint">hint</link></td></tr>
        <tr><td>A bright square in a green frame</td><td>The piece that you drag will land here</td></tr>
        <tr><td>White brackets</td><td>The keyboard's cursor, or a square where the dragged piece cannot go</td></tr>
      </table>
      <p>The <link to="view-page">View page</link> switches the marks for legal moves and for the last move on and off.</p>
    </topic>
    <topic id="table" title="Help for the background">
      <index term="dropping files"/>
      <p>The board lies on a <link to="background-page">background</link> of your choice. Button 2 here opens the
        <link to="table-popup">background's popup menu</link>.</p>
      <p>You may drop a file anywhere on the window. A picture becomes the background, a library or a folder becomes
        the <link to="pieces-page">piece set</link>, and a <link footnote="pgn">PGN</link> file is
        <link to="open">opened</link>.</p>
    </topic>
    <topic id="game-record" title="Help for the game record">
      <index term="game record"/>
      <p>The record lists the moves in the usual <link to="notation">notation</link>, White's on the left, with their
        <link to="signs">signs</link>. The move that led to the position on the board is lit. Between the moves stand
        <link to="notes">comments</link>, in italics, and <link to="side-lines">side lines</link>, beside a bar.</p>
      <p>Click any move to see the game at that point, or <link to="step">step through it</link>. While the record has
        the focus, the arrow keys step too; Tab or a click on the board leaves it. After a game the wheel steps; with Shift,
        or over the scroll bar, it scrolls.</p>
      <p>Button 2 opens <link to="record-popup">the record's popup menu</link>. Drag the dotted bar at its left to
        <link to="record-width">widen it</link>.</p>
      <p><b>Game record</b> on the View menu hides and shows it, along with the players' names and clocks.</p>
    </topic>
    <topic id="notes" title="Help for the notes">
      <index term="comments"/>
      <p>A game may carry comments, <link to="signs">signs</link> such as ! and ?, and
        <link to="side-lines">side lines</link>: other moves that could have been played. They come from a file, from a
        <link to="review">review</link> or from you, and are all saved and printed with the game.</p>
      <p>To write or change a comment, double-click it or its move, or choose <link to="comment-dialog">Comment</link>.</p>
    </topic>
    <topic id="player-strip" title="Help for a player's name and captures">
      <index term="captured pieces"/>
      <p>Each player's name stands at that player's end of the board, and is lit while it is their move. Below it are
        the pieces that they have captured and, if you use them, their <link to="clocks">clock</link>.</p>
      <p>Double-click a name to <link to="names-dialog">change it</link>.</p>
    </topic>
    <topic id="status-line" title="Help for the status line">
      <index term="status line"/>
      <index term="illegal move"/>
      <p>This line gives the last move and whose turn it is, and shows a move as you <link to="keyboard">type</link> it.
        It turns yellow to say why a move is illegal, or how the game has ended.</p>
    </topic>
    <topic id="popups" title="The popup menus">
      <index term="popup menus"/>
      <p>Button 2 opens one of three menus, for the background, the board or a piece. The game record has
        <link to="record-popup">one of its own</link>.</p>
      <p><b>Shift+F10</b> opens the menu for what is under the board's cursor or, while no cursor shows, for the
        background.</p>
      <topic id="table-popup" title="Help for the background's popup menu">
        <p>This menu has what concerns the whole program: the <link to="settings">Settings notebook</link>, the
          <link to="background-page">background</link>, the <link to="menu-bar">menu bar</link>, a new game, opening,
          printing, help and Exit.</p>
      </topic>
      <topic id="board-popup" title="Help for the board's popup menu">
        <p>This menu opens on an empty square or on the rim. It <link to="take-back">takes back</link> moves, gives a
          <link to="hint">hint</link>, changes the <link to="views">view</link> and the
          <link to="colors-page">colors</link>, and <link to="setup-dialog">sets up a position</link>.</p>
      </topic>
      <topic id="piece-popup" title="Help for a piece's popup menu">
        <p>The heading names the piece. <b>Move to</b> lists its legal moves, and plays the one that you choose; it is
          greyed if the piece cannot move now. <b>How it moves</b> opens the <link to="rules">rule</link> for that piece.
          The other two items open the notebook at the <link to="pieces-page">piece set</link> and the
          <link to="colors-page">colors</link>.</p>
      </topic>
    </topic>
    <topic id="promotion-dialog" title="Help for the Promote Pawn dialog">
      <p>Your pawn has reached the far <link footnote="rank">rank</link>, and must be
        <link to="promotion">promoted</link>. Click a piece, or press
        Q, R, B or N. Enter chooses the queen, which is nearly always best. <b>Cancel</b> leaves the pawn where it was.</p>
    </topic>
  </topic>
</book>
