<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="playing" title="Playing Chess">
    <index term="moving a piece"/>
    <index term="mouse"/>
    <p>At first you play White against the computer. Move in whichever way you like:</p>
    <ul>
      <li><b>Drag</b> a piece with Button 1 (usually the left mouse button), and let go of it on its new square.</li>
      <li><b>Click</b> a piece, and then click the square. Click the piece again to let go of it.</li>
      <li>Use the <link to="keyboard">keyboard</link>: the arrow keys and Enter, or type the move.</li>
    </ul>
    <p>To <link to="castling">castle</link>, move the king two squares, or put it on the rook. If a move is against the
      <link to="rules">rules</link>, the piece goes back and the <link to="status-line">status line</link> says why.</p>
    <p>Button 2 (usually the right one) opens a <link to="popups">popup menu</link>.
      To choose your side and your opponent, use <link to="new-game-dialog">New game with options</link>.</p>

    <topic id="studying" title="Playing and studying">
      <index term="studying"/>
      <p>The box at the left of the status line shows whether you are playing or studying a game.</p>
      <p>While you are <b>playing</b>, the clocks run and the computer answers. If you go back and play a different move,
        the game continues from there, and the old moves become a
        <link to="side-lines">variation</link>.</p>
      <p>When the game is over, or you have opened one, you are <b>studying</b>. You move for both sides, and a different move
        starts a variation without changing the game or its result. <link to="analysis">Analysis</link> shows what the engine
        thinks, and <link to="play-from-here">Play from here</link> starts a game from any position.</p>
    </topic>
    <topic id="keyboard" title="Playing from the keyboard">
      <index term="keyboard"/>
      <h>With the cursor</h>
      <p>An arrow key shows a cursor on the board, and moves it. <b>Enter</b> or <b>Space</b> picks up the piece under
        the cursor, and then puts it down. <b>Esc</b> lets go of it, or hides the cursor. After a game, the
        arrows <link to="step">go through its moves</link> instead. Press Enter to get the cursor back.</p>
      <h>By typing</h>
      <p>Type a move and press <b>Enter</b>. It appears in the status line, where <b>Backspace</b> corrects it. Use the usual
        <link to="notation">notation</link>, as in <b>Nf3</b>, <b>exd5</b>, <b>O-O</b> or <b>e8=Q</b>, or name the two
        squares, as in <b>g1f3</b>. Lowercase is fine, but type <b>B</b> for a bishop if <b>b</b> could also
        mean a pawn on the b-file. Moves use the English piece letters, even with a keyboard layout such as Russian.</p>
      <p><link to="keys">Keys help</link> lists all the other keys.</p>
    </topic>
    <topic id="screen-reader" title="Playing with a screen reader">
      <index term="screen reader"/>
      <index term="Orca"/>
      <p>You can play by ear with Orca. You hear every move, and any capture, check or result. If a move is not allowed, you
        hear why. The quickest way to move is to <link to="keyboard">type the move</link>, such as e2e4, and press Enter.</p>
      <table>
        <tr><th>Arrow keys</th><td>Move the cursor, and say the square and its piece. Up goes away from you.</td></tr>
        <tr><th>Enter or Space</th><td>Picks up the piece and says where it can go, or puts it down.</td></tr>
        <tr><th>Esc</th><td>Puts the piece back.</td></tr>
        <tr><th>Ctrl+Shift+L</th><td>Says the last move, and whose turn it is.</td></tr>
        <tr><th>Ctrl+Shift+W</th><td>Says where White's pieces are.</td></tr>
        <tr><th>Ctrl+Shift+B</th><td>Says where Black's pieces are.</td></tr>
        <tr><th>Ctrl+Shift+D</th><td>Describes the piece at the cursor: its moves, what it attacks and what attacks it.</td></tr>
        <tr><th>Ctrl+Shift+T</th><td>Says the time left on the clocks.</td></tr>
        <tr><th>Page Up, Page Down</th><td>Go to the previous or next move, and read it with its comment. End returns to the
          game.</td></tr>
        <tr><th>Ctrl+H</th><td>Gives a <link to="hint">hint</link>.</td></tr>
        <tr><th>Tab</th><td>Goes to the players and their captured pieces, and to the
          <link to="game-record">game record</link>.</td></tr>
      </table>
      <p>After a game, the arrow keys go through its moves. Press Enter to explore the board again.</p>
    </topic>
    <topic id="board" for="the chessboard">
      <index term="board"/>
      <p>The letters and numbers around the edge name the squares. <link to="playing">Move a piece</link> by dragging it,
        or with two clicks. Press F1 on a piece to see where it can go now, what it attacks, and what attacks, protects or
        pins it.</p>
      <p>A dragged piece goes to the square under the pointer, which is highlighted if the move is legal.</p>
      <p>In the <link to="views">3D view</link> a tall piece covers part of the square behind it. You can click any
        part of a piece to pick it up. After that, clicking a square where it can go moves it there, even if a tall piece
        is in front.</p>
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
        <tr><td>A dot</td><td>That piece can move here</td></tr>
        <tr><td>Four green corners</td><td>That piece can capture here</td></tr>
        <tr><td>A round red glow</td><td>This king is in check</td></tr>
        <tr><td>Two blue frames</td><td>The <link to="hint">hint</link></td></tr>
        <tr><td>A bright square in a green frame</td><td>The piece that you drag will land here</td></tr>
        <tr><td>White brackets</td><td>The keyboard cursor, or a square where the dragged piece cannot go</td></tr>
      </table>
      <p>You can turn off the marks for legal moves and for the last move on the <link to="view-page">View page</link> of
        Settings.</p>
    </topic>
    <topic id="table" for="the background">
      <index term="dropping files"/>
      <p>The board lies on a <link to="background-page">background</link> of your choice. Button 2 here opens the
        <link to="table-popup">background's popup menu</link>.</p>
      <p>You can drop a file anywhere on the window. A picture becomes the background, a DLL file or a folder becomes
        the <link to="pieces-page">piece set</link>, and a <link footnote="pgn">PGN</link> file is
        <link to="open">opened</link>.</p>
    </topic>
    <topic id="game-record" for="the game record">
      <index term="game record"/>
      <p>The record lists the moves in the usual <link to="notation">notation</link>, White's on the left, with their
        <link to="signs">signs</link>. The move that led to the position on the board is highlighted.
        <link to="notes">Comments</link> are in italics, and <link to="side-lines">variations</link> have a bar at their left.</p>
      <p>Click any move to see the game at that point, or <link to="step">step through it</link>. While the record has
        the keyboard focus, the arrow keys go through the moves. Press Tab or click the board to leave it. After a game, the
        mouse wheel goes through the moves too. Hold Shift to scroll instead.</p>
      <p>Button 2 opens <link to="record-popup">the record's popup menu</link>. Drag the dotted bar at its left to
        <link to="record-width">widen it</link>.</p>
      <p><b>Game record</b> on the View menu hides and shows it, along with the players' names and clocks.</p>
    </topic>
    <topic id="notes" for="comments">
      <index term="comments"/>
      <p>A game can have comments, <link to="signs">signs</link> such as ! and ?, and
        <link to="side-lines">variations</link>: other moves that could have been played. They come from a file, from a
        <link to="review">review</link> or from you, and are all saved and printed with the game.</p>
      <p>To write or change a comment, double-click it or its move, or choose <link to="comment-dialog">Comment</link>.</p>
    </topic>
    <topic id="player-strip" for="a player's name and captures">
      <index term="captured pieces"/>
      <p>Each player's name is shown at that player's end of the board, and is highlighted while it is their move. Below it are
        the pieces that they have captured and their <link to="clocks">clock</link>, if the game has clocks.</p>
      <p>Double-click a name to <link to="names-dialog">change it</link>.</p>
    </topic>
    <topic id="status-line" for="the status line">
      <index term="status line"/>
      <index term="illegal move"/>
      <p>The box at the left says whether you are <link to="studying">playing or studying</link>. The rest of the line gives the last move and whose turn it is, and shows a move as you <link to="keyboard">type</link> it.
        It turns yellow to say why a move is illegal, or how the game has ended.</p>
    </topic>
    <topic id="popups" title="The popup menus">
      <index term="popup menus"/>
      <p>Button 2 opens one of three menus, for the background, the board or a piece. The game record has
        <link to="record-popup">one of its own</link>.</p>
      <p><b>Shift+F10</b> opens the menu for what is under the board's cursor or, while no cursor shows, for the
        background.</p>
      <topic id="table-popup" for="the background's popup menu">
        <p>This menu has the <link to="settings">Settings notebook</link>, the
          <link to="background-page">background</link>, the <link to="menu-bar">menu bar</link>, and a new game. Below those are all the
          menus of the menu bar, so you can reach every command while the bar is hidden.</p>
      </topic>
      <topic id="board-popup" for="the board's popup menu">
        <p>This menu opens on an empty square or on the edge of the board. It <link to="take-back">undoes</link> moves, gives a
          <link to="hint">hint</link>, changes the <link to="views">view</link> and the
          <link to="colors-page">colors</link>, and <link to="setup-dialog">sets up a position</link>.</p>
      </topic>
      <topic id="piece-popup" for="a piece's popup menu">
        <p>The heading names the piece. <b>Move to</b> lists its legal moves, and plays the one that you choose; it is
          unavailable if the piece cannot move now. <b>How it moves</b> opens the <link to="rules">rule</link> for that piece.
          The other two items open the notebook at the <link to="pieces-page">piece set</link> and the
          <link to="colors-page">colors</link>.</p>
      </topic>
    </topic>
    <topic id="promotion-dialog" for="the Promote Pawn dialog">
      <p>Your pawn has reached the far <link footnote="rank">rank</link>, and must be
        <link to="promotion">promoted</link>. Click a piece, or press
        Q, R, B or N. Enter chooses the queen, which is nearly always best. <b>Cancel</b> leaves the pawn where it was.</p>
    </topic>
  </topic>
</book>
