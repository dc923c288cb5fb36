<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="game-menu" for="the Game menu">
    <p>This menu <link to="new-game">starts</link> a game or <link to="setup-dialog">sets one up</link>, ends it by a
      <link to="draw">draw</link> or by <link to="resign">resigning</link>, and <link to="open">opens</link>,
      <link to="save">saves</link> and <link to="print">prints</link> it. The <link to="archive">archive</link> has the games
      that you have finished, and <link to="unfinished-games">Unfinished games</link> the others.
      <link to="next-game">Next game</link> goes through a file.</p>
    <topic id="new-game" for="New game">
      <index term="new game"/>
      <p>Starts a game at once, with the <link to="players">players</link>, <link to="levels">level</link> and
        <link to="clocks">clocks</link> that you last chose. The key is F2 or Ctrl+N. To choose others, use
        <link to="new-game-dialog">New game with options</link>.</p>
      <p>You can <link to="leave-dialog">get back the game that you left</link>.</p>
    </topic>
    <topic id="new-game-dialog" for="New game with options">
      <index term="new game" sub="with options"/>
      <p>Choose the <link to="players">players</link>, the <link to="clocks">clocks</link> and the computer's
        <link to="levels">level</link>, and press <b>Ok</b> to start. From then on, <link to="new-game">New game</link> uses the
        same choices. Your earlier games keep their own.</p>
    </topic>
    <topic id="play-from-here" for="Play from here">
      <index term="Play from here"/>
      <ask>continue an opened game against the computer; undo a resignation; play on after the end; continue from an earlier move</ask>
      <p>While you <link to="studying">study</link> a game, this starts a new one from the position on the board, with
        the moves that led to it. Against the computer, you take the side that is to move. The game that you were
        studying does not change.</p>
      <p>It is unavailable while a game is being played, and when the position is checkmate or stalemate.</p>
    </topic>
    <topic id="pause" for="Pause">
      <index term="pause"/>
      <p>Stops the <link to="clocks">clocks</link> and the computer, and hides the pieces. To continue, click the board, or
        press Enter or P. The game also pauses while its window is minimized or hidden.</p>
    </topic>
    <topic id="game-over" for="the Game Over box">
      <p>The game has ended, and is added to the <link to="archive">archive</link>. <b>New game</b> starts another with your last
        choices. <b>Review</b> <link to="review">looks for the mistakes</link> in this one. <b>Close</b> leaves it on the board, so
        that you can <link to="studying">study</link> it.</p>
    </topic>
    <topic id="leave-dialog" title="Leaving a game, and getting it back">
      <index term="lost game"/>
      <p>New game, Set up position, Open and Paste never delete the game that you leave. Until your first move,
        <link to="take-back">Undo</link> (Ctrl+Z) returns to it.</p>
      <p>A game is saved automatically as soon as you make a move, write a comment or set up a position. You will find it under
        <link to="unfinished-games">Unfinished games</link> or, once it has ended, in the <link to="archive">archive</link>.</p>
      <p>If you change a finished or opened game, your version is kept under Unfinished games until you
        <link to="save">save</link> it or delete it.</p>
    </topic>
    <topic id="setup-dialog" for="Set up position">
      <index term="setting up a position"/>
      <p>Starts a game from any legal position. The dialog begins with the one on the board.
        <link to="setup-board">Place the pieces</link>, say <link to="setup-turn">whose move it is</link>, and choose
        <b>Ok</b>. If the position is impossible, you are told why.</p>
      <p>If you leave without choosing Ok, your unfinished position is kept, even after the program ends. The dialog
        begins with it next time. <b>From game</b> then gives you the game's position instead.</p>
      <p>Against the computer, you take the side that is to move.</p>
      <topic id="setup-board" for="the set-up board">
        <ul>
          <li>A click puts the <link to="setup-pieces">chosen piece</link> on a square, or removes it again.</li>
          <li>Drag a piece from its button onto a square, or from one square to another. Drag it off the board, or click it with Button 2, to remove it.</li>
          <li>From the keyboard, move the cursor with the arrows and type K, Q, R, B, N or P: a capital for White, a
            small letter for Black. Space acts like a click, and Delete empties the square.</li>
        </ul>
      </topic>
      <topic id="setup-pieces" for="the set-up pieces">
        <p>Drag a piece onto the board. To place several, click the piece and then its squares. The cross empties squares.</p>
      </topic>
      <topic id="setup-turn" for="the side to move">
        <p>Choose who moves first. The other side's king must not be in check.</p>
      </topic>
      <topic id="setup-castling" for="Castling is still allowed">
        <p>Tick a box if that king and rook have not moved yet, so that they can <link to="castling">castle</link>. O-O is
          kingside and O-O-O is queenside. A box is available only if both pieces are on their starting squares.</p>
      </topic>
      <topic id="setup-presets" for="Clear, Standard, From game and Undo">
        <p><b>Clear</b> empties the board. <b>Standard</b> sets up the usual starting position. <b>From game</b>
          copies the position that the main window shows.</p>
        <p><b>Undo</b> or Ctrl+Z undoes your changes, one at a time. To press one of these buttons from the keyboard, hold
          Alt and type its underlined letter.</p>
      </topic>
      <topic id="setup-fen" for="the FEN field">
        <index term="FEN"/>
        <p>FEN is the one-line format in which chess programs exchange positions. Changing this field changes the board, and
          the other way around. Its six parts are the <link footnote="rank">ranks</link> from 8 down to 1, the side to move, the
          castling rights, the square for a
          capture <link to="en-passant">en passant</link>, the <link footnote="half-move">half-moves</link> since a
          capture or pawn move, and the move number.</p>
      </topic>
    </topic>
    <topic id="draw" for="Offer a draw">
      <index term="draw" sub="offering"/>
      <p>In a game for two players, you are asked whether both agree. The computer answers in the status line. It accepts if
        it is clearly losing or, from move 30 on, if it is not ahead.</p>
      <p>This is available only during a game, after the first move. See also
        <link to="draws">the other kinds of draw</link>.</p>
    </topic>
    <topic id="resign" for="Resign">
      <index term="resigning"/>
      <p>Gives up the game, after asking you to confirm. With two players, the player whose turn it is resigns. This is available only during a game, after the first move.</p>
    </topic>
    <topic id="open" for="Open">
      <index term="PGN" sub="opening"/>
      <index term="opening a file"/>
      <p>Opens a game from a <link footnote="pgn">PGN</link> file, the format that all chess programs use. If the file
        has several games, you
        <link to="games-dialog">choose one</link>.</p>
      <p>The game appears at its last move, for you to <link to="studying">study</link>. To continue it against the
        computer, choose <link to="play-from-here">Play from here</link>.</p>
      <p>If names or comments look garbled, choose the file's <link to="encoding">encoding</link> and open it again.</p>
      <p>The status line warns you of small problems, such as impossible castling rights or a variation that cannot be
        played. If the main line has an illegal or ambiguous move, the game is not opened, and a message names the move. A
        file can be up to 256 MiB and one game up to 16 MiB, and variations can be nested 100 deep.</p>
    </topic>
    <topic id="games-dialog" for="the Choose a Game dialog">
      <p>The list has every game of the file. Select one and choose <b>Open</b>, or double-click it. A damaged game does
        not keep you from opening the others. <link to="next-game">Next game</link> then opens the next one in the file.</p>
      <p>To find a game, <link to="games-search">type a name</link>. To see more games, drag the window's border.</p>
      <topic id="games-search" for="searching a list of games">
        <p>Type a player, an event, a place, a year or a result. The list then shows only the games that have all
          your words. Capitals and accents do not matter. Empty the field to see every game again.</p>
      </topic>
    </topic>
    <topic id="archive" for="Archive">
      <index term="archive"/>
      <index term="finished games"/>
      <ask>my old games; past games; history; where did my last game go</ask>
      <p>Every game that you finish here is added to the archive automatically. The newest is last in the list. Select one and
        choose <b>Open</b>, or double-click it.</p>
      <p>The archive has the game as it was when it ended. If you then add comments or
        variations, that version is kept under <link to="unfinished-games">Unfinished games</link>. A <link to="review">review</link>
        alone is kept only until you go on to another game. To keep any of these in the archive
        itself, open the game from this list, add them and choose <link to="save">Save</link>.</p>
      <p>The archive is an ordinary <link footnote="pgn">PGN</link> file, which other programs can read:
        <b>chess-archive.pgn</b> in the folder <b>.local/share/mined-game</b> in your home folder.</p>
    </topic>
    <topic id="next-game" for="Next game and Previous game">
      <index term="next game"/>
      <p>These open the game after or before this one in its file, in the archive, or among several that you have pasted.
        They are unavailable if there is none. If a game is damaged, choose the same command again to skip it.</p>
      <p>Changes that you have not saved are <link to="leave-dialog">kept under Unfinished games</link>.</p>
    </topic>
    <topic id="save" for="Save and Save as">
      <index term="PGN" sub="saving"/>
      <index term="saving"/>
      <p><b>Save</b> writes the game back to its place in the <link footnote="pgn">PGN</link> file that it came from.
        The file's other games stay as
        they are, the file keeps its <link to="encoding">encoding</link>, and the game keeps its names and
        <link to="notes">comments</link>.</p>
      <p><b>Save as</b> asks for a file, and so does Save for a new game. If that file has other games, you choose whether to
        <link to="add-dialog">add to them or replace them</link>.</p>
      <p>If another program has locked the file's folder, saving waits until it is free. You can keep playing, or press
        <b>Esc</b> to cancel.</p>
      <p>The title bar names the game's file, and says <b>(changed)</b> while there is something to save.</p>
      <p>You do not need to save before you exit. The game on the board is saved automatically, and survives even a crash.</p>
    </topic>
    <topic id="add-dialog" for="the Add or Replace dialog">
      <p>The file already contains games. Either this game is not one of them, or another program has changed it there.</p>
      <ul>
        <li><b>Add</b> puts this game after the others.</li>
        <li><b>Replace all</b> leaves only this game in the file. You are asked to confirm. A copy of the old
          file is kept in the same folder, with "(old)" in its name.</li>
        <li><b>Cancel</b> changes nothing.</li>
      </ul>
    </topic>
    <topic id="print" for="Print">
      <index term="printing" sub="a game"/>
      <p>Prints a diagram of the position on the board, and the whole game record with its comments. In the
        <link to="print-dialog">Print dialog</link> you can choose just one of the two, and print to a printer or a
        PostScript file.</p>
    </topic>
    <topic id="exit" for="Exit">
      <index term="exit"/>
      <p>Closes the program. An unfinished game is saved with its clocks stopped, and continues when you start Chess
        again. Changes that you have not saved in a file are kept too.</p>
    </topic>
  </topic>

  <topic id="edit-menu" for="the Edit menu">
    <p>This menu passes games and positions to and from other programs, through the <link to="clipboard">clipboard</link>.
      It also edits the game's <link to="comment-dialog">comments</link>, <link to="names-dialog">names</link> and
      <link to="side-lines">variations</link>.</p>
    <topic id="clipboard" for="Copy and Paste">
      <index term="clipboard"/>
      <index term="FEN" sub="copying and pasting"/>
      <index term="PGN" sub="copying and pasting"/>
      <ul>
        <li><b>Copy game</b> copies all the moves and comments, as <link footnote="pgn">PGN</link>.</li>
        <li><b>Copy position</b> copies what is on the board, as one line of <link footnote="fen">FEN</link>.</li>
        <li><b>Paste game or position</b> <link to="open">opens</link> a game or a position from the clipboard. You can also paste plain moves
          such as "1. e4 e5 2. Nf3", a line that starts with "FEN:", positions in EPD, or a file that
          you have copied in a file manager. A web address does not work, so copy the game itself from the page.</li>
      </ul>
    </topic>
    <topic id="comment-dialog" for="Comment">
      <index term="comments" sub="writing"/>
      <ask>add a note to a move; annotate; write, change or remove a comment</ask>
      <p>Type what you think of the move that is highlighted in the <link to="game-record">record</link>, and give it a
        <link to="signs">sign</link> if you like. At the start of the game, the comment goes before the first move.
        To remove a comment, empty the field.</p>
      <p>Enter starts a new line, and Ctrl+Z undoes your last change. What you type goes into the game at once.
        <b>Ok</b> or Ctrl+Enter keeps it, and <b>Cancel</b> or Esc puts the old comment back.</p>
      <p>A double click on a move or a comment in the record opens this dialog too.</p>
    </topic>
    <topic id="names-dialog" for="Names">
      <index term="names"/>
      <ask>rename a player; enter my name; show my name; edit the tags, header, event or date</ask>
      <p>Enter the names of the two players, and where and when they played. All this is saved and printed with the game, and any
        field can be left empty. Other programs expect a date such as <b>1994.10.11</b>.</p>
      <p>A double click on a player's name opens this dialog too.</p>
    </topic>
  </topic>

  <topic id="move-menu" for="the Move menu">
    <p>This menu <link to="take-back">undoes</link> moves, gives a <link to="hint">hint</link>,
      <link to="move-now">hurries the computer</link> and <link to="step">steps through the game</link> and its
      <link to="side-lines">variations</link>.</p>
    <topic id="take-back" for="Undo and Redo">
      <index term="taking back"/>
      <index term="undo"/>
      <p><b>Undo</b> takes back your last move, along with the computer's answer. With two
        players it takes back one move. <b>Redo</b> plays those moves again. The clocks are never turned back.</p>
      <p>If you then make the same move as before, the computer gives the same answer. If you make a different one, the game continues
        from there, and the old moves stay as a <link to="side-lines">variation</link>.</p>
      <p>In a finished game, or one that you have opened, the game stays as it was, and your new move starts a variation. To
        continue playing from there, go back and choose <link to="play-from-here">Play from here</link>.</p>
      <p>Before your first move in a new game, Undo <link to="leave-dialog">brings back the game that you left</link>.</p>
    </topic>
    <topic id="hint" for="Hint">
      <index term="hint"/>
      <p>The chosen <link to="engine">engine</link> looks for a good move for half a second, at its full strength. It frames
        the two squares in blue, and the status line names the move and says if it leads to checkmate. You can ask only when
        it is your move.</p>
    </topic>
    <topic id="move-now" for="Move now">
      <index term="Move now"/>
      <p>Stops the computer's thinking, and makes it play the best move that it has found so far.</p>
      <p>It also starts the computer again after its
        <link to="engine-failure">engine has failed</link>. It is available only when it is the computer's move.</p>
    </topic>
    <topic id="side-lines" for="variations">
      <index term="side lines"/>
      <index term="variations"/>
      <ask>variations; try another move; what if; branch; back to the real game; make this the main line; promote line; delete line</ask>
      <p>The moves that were really played are the <b>main line</b>. While you <link to="studying">study</link>, go back and play
        a different move. That starts a <b>variation</b>, or enters one that is there already. The game and its result stay as they were. A variation can
        have variations of its own, and all are saved and printed.</p>
      <table>
        <tr><th>Command</th><th>What it does</th></tr>
        <tr><td>Next variation, Previous variation</td><td>Shows an alternative to the highlighted move</td></tr>
        <tr><td>Back to the main line</td><td>Returns to where the variation left the game</td></tr>
        <tr><td>Make this the main line</td><td>Makes this variation the game. The old main line becomes a variation, and keeps its result</td></tr>
        <tr><td>Delete variation</td><td>Removes this variation, after asking you to confirm</td></tr>
      </table>
      <p>During a game, making a move in a variation turns it into the main line.</p>
    </topic>
    <topic id="step" for="stepping through the game">
      <index term="game record" sub="stepping through"/>
      <p>The four arrow buttons, like the keys <b>Home</b>, <b>Page Up</b>, <b>Page Down</b> and <b>End</b>, show the start
        of the game, the previous move, the next move and the end.</p>
      <p>After a game, the arrow keys and the mouse wheel also go through the moves. <b>Enter</b> brings the board's cursor back, and
        <b>Esc</b> hides it again. In an opened game without a result, only Left, Right and the wheel go through the moves.</p>
      <p>Looking at earlier moves does not change the game. While a game is being played, the <link to="clocks">clocks</link> keep running and the
        computer still moves; <b>End</b> returns to the game. What happens if you make a move in an earlier position depends on
       
        whether you are <link to="studying">playing or studying</link>.</p>
    </topic>
  </topic>

  <include file="review.xml"/>

  <topic id="view-menu" for="the View menu">
    <p>This menu chooses the <link to="views">view</link>, <link to="flip">turns the board around</link>, and shows or hides
      the <link to="game-record">game record</link> and the <link to="menu-bar">menu bar</link>. It also makes
      the record <link to="record-width">wider or narrower</link>.</p>
    <topic id="views" for="2D view and 3D view">
      <index term="3D view"/>
      <index term="2D view"/>
      <p>The <b>3D view</b> shows the board in perspective, with upright pieces. The <b>2D view</b> shows it from above,
        like a diagram, so that no piece hides another. Both grow with the window.</p>
    </topic>
    <topic id="flip" for="Flip the board">
      <index term="flipping the board"/>
      <p>Turns the board around, so that the other side is at the bottom. In a new game against the computer, your side is
        always at the bottom.</p>
    </topic>
    <topic id="record-width" for="Wider record and Narrower record">
      <index term="game record" sub="widening"/>
      <ask>resize the move list; make the side panel bigger</ask>
      <p>These move the edge between the board and the <link to="game-record">game record</link>. You can also drag the
        dotted bar there. The board shrinks to make room, unless you enlarge the window too.</p>
    </topic>
    <topic id="menu-bar" for="Menu bar">
      <index term="menu bar"/>
      <p>Hides or shows the menu bar. Without it all the keys still work, <b>F10</b> opens the menus, and the
        <link to="table-popup">background's popup menu</link> brings it back.</p>
    </topic>
  </topic>

  <topic id="options-menu" for="the Options menu">
    <p>This menu chooses the <link to="players">players</link>, the computer's <link to="levels">level</link> and
      <link to="engine">engine</link>, the <link to="clocks">clocks</link>, the <link to="sound">sound</link> and the
      <link to="encoding">encoding of files</link>. The <link to="settings">Settings notebook</link> has more.</p>
    <topic id="players" for="the choice of players">
      <index term="two players"/>
      <index term="sides"/>
      <p>With <b>I play White</b> or <b>I play Black</b>, the computer takes the other side. With <b>Two players</b>, you
        move for both.</p>
      <p>On the Options menu, your choice applies to the current game and to new ones, so you can
        change sides in the middle of a game. In an opened game without a result, choosing a side lets you continue the game. It never changes a
        finished game.</p>
    </topic>
    <topic id="levels" for="Level">
      <index term="levels"/>
      <table>
        <tr><th>Level</th><th>How the built-in engine plays</th></tr>
        <tr><td>1 Beginner</td><td>Grabs what it can, and never thinks of your answer</td></tr>
        <tr><td>2 Novice</td><td>Sees captures, but little else</td></tr>
        <tr><td>3 Casual</td><td>Looks at your answer, and knows some openings</td></tr>
        <tr><td>4 Club</td><td>Looks two moves ahead</td></tr>
        <tr><td>5 Strong</td><td>Finds short combinations</td></tr>
        <tr><td>6 Expert</td><td>Finds long combinations</td></tr>
        <tr><td>7 Master</td><td>Does its best, for up to three seconds a move</td></tr>
      </table>
      <p>Each game keeps its own level. The names are not ratings. Another <link to="engine">engine</link> gets more time at each level, and a higher
        skill if it has such a setting. Stockfish is a hard opponent even at level 1.</p>
    </topic>
    <topic id="engine" for="Engine">
      <index term="engine"/>
      <index term="Stockfish"/>
      <index term="UCI"/>
      <p>The engine is the program that thinks for the computer, gives <link to="hint">hints</link> and
        <link to="review">reviews</link> games.</p>
      <ul>
        <li><b>Built-in</b> is always available.</li>
        <li><b>Stockfish</b> is far stronger. It is available only if it is installed.</li>
        <li><b>Other</b> is any program that speaks <link footnote="uci">UCI</link>, the usual language of engines.
          Choose its file with
          <b>Other...</b> on the menu, or <b>Choose engine...</b> in the notebook. It can read and change your files, so choose only a
          program that you trust.</li>
      </ul>
      <p>An engine may take more than a minute to start. Meanwhile the status line says so, and the computer's clock
        is stopped. <b>Esc</b> cancels, and <link to="move-now">Move now</link> tries again.</p>
    </topic>
    <topic id="engine-failure" for="the Engine Failed dialog">
      <p>The engine could not be started, has stopped, has not answered in time, or has played an illegal move. Your
        game is safe, and the computer's clock is stopped.</p>
      <p><b>Built-in</b> continues with the built-in engine. After <b>Cancel</b>, you can choose another
        <link to="engine">engine</link>, or try the same one again with <link to="move-now">Move now</link>.</p>
    </topic>
    <topic id="encoding" for="Encoding of files">
      <index term="code page"/>
      <index term="encoding"/>
      <index term="Cyrillic names"/>
      <p>The encoding is the way that letters are stored in a <link footnote="pgn">PGN</link> file. <b>Automatic</b> works for UTF-8 and
        Western European files. If names
        or comments look garbled, choose another and open the file again: Windows-1251 for Russian, Windows-1250 for
        Central European languages, GBK for Chinese.</p>
      <p>A game is saved back to its file in the encoding that it was opened with. Other files are saved in the one that you
        choose here. If a file starts with a Unicode byte order mark, that decides its encoding instead.</p>
    </topic>
    <topic id="sound" for="Sound">
      <p>Switches all the sounds on or off. The <link to="sound-page">Sound page</link> switches or replaces them one by one.</p>
    </topic>
    <topic id="clocks" for="the clocks">
      <index term="clocks"/>
      <index term="time"/>
      <p>With clocks, <b>Minutes each</b> is each player's time for the whole game, and <b>Extra seconds</b> are added after
        every move. If you run out of time, you lose. But if your opponent could never checkmate you, it is a draw.</p>
      <p>The clocks start after the first move. They keep running while you look at earlier moves. They stop
        during a <link to="pause">pause</link>, and while the window is minimized or hidden, the computer is asleep or Chess is closed.</p>
      <p>Switching the clocks on during a game gives both sides their full time. You choose the times in
        <link to="new-game-dialog">New game with options</link>.</p>
    </topic>
  </topic>
</book>
