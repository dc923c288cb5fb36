<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="game-menu" title="Help for the Game menu">
    <p>This menu <link to="new-game">starts</link> a game or <link to="setup-dialog">sets one up</link>, ends it by a
      <link to="draw">draw</link> or by <link to="resign">resigning</link>, and <link to="open">opens</link>,
      <link to="save">saves</link> and <link to="print">prints</link> it. The <link to="archive">archive</link> has the games
      that you have finished, and <link to="unfinished-games">Unfinished games</link> the others.
      <link to="next-game">Next game</link> goes through a file.</p>
    <topic id="new-game" title="Help for New game">
      <index term="new game"/>
      <p>Sets up the pieces afresh, with the <link to="players">players</link> and <link to="clocks">clocks</link> that
        you last chose. The key is F2 or Ctrl+N. You can <link to="leave-dialog">get back the game that you left</link>.</p>
    </topic>
    <topic id="leave-dialog" title="Leaving a game, and getting it back">
      <index term="lost game"/>
      <p>New game, Set up position, Open and Paste replace the game on the board at once. If that game is unfinished, or
        has changes that its file lacks, it is only set aside: <link to="take-back">Take back</link> (Ctrl+Z) brings it
        back, and so does the next start. Take back also returns to a game that you have just finished, or to a position
        that you have set up.</p>
      <p>Your first move in a new game gives it up. Stepping does not, nor does a move of the computer's. To keep both
        games, <link to="save">save</link> the first.</p>
      <p>The game that you left joins the unfinished games instead if you play in a game that you have opened, write
        names or notes, or exit with a position that you have set up. A finished game is in the <link to="archive">archive</link>.</p>
      <p>The games of other windows wait under <link to="unfinished-games">Unfinished games</link>.</p>
    </topic>
    <topic id="setup-dialog" title="Help for Set up position">
      <index term="setting up a position"/>
      <p>Starts a game from any legal position. The dialog begins with the one on the board.
        <link to="setup-board">Place the pieces</link>, say <link to="setup-turn">whose move it is</link>, and choose
        <b>Ok</b>. If the position is impossible, you are told why.</p>
      <p>Against the computer, you take the side that is to move.</p>
      <topic id="setup-board" title="Help for the set-up board">
        <ul>
          <li>A click puts the <link to="setup-pieces">chosen piece</link> on a square, or takes it off again.</li>
          <li>Drag a piece to move it. Drag it off the board, or click it with Button 2, to remove it.</li>
          <li>From the keyboard, move the cursor with the arrows and type K, Q, R, B, N or P: a capital for White, a
            small letter for Black. Space acts like a click, and Delete empties the square.</li>
        </ul>
      </topic>
      <topic id="setup-pieces" title="Help for the set-up pieces">
        <p>Click the piece that you want to place, and then its squares. The cross empties squares.</p>
      </topic>
      <topic id="setup-turn" title="Help for the side to move">
        <p>Says who moves first. The other side's king must not be in check.</p>
      </topic>
      <topic id="setup-castling" title="Help for May still castle">
        <p>Tick a box if that king and rook have not moved yet, so that they may <link to="castling">castle</link>. O-O is
          the king's side and O-O-O the queen's. A box is greyed unless both stand on their starting squares.</p>
      </topic>
      <topic id="setup-presets" title="Help for Clear and Standard">
        <p><b>Clear</b> empties the board. <b>Standard</b> sets up the usual starting position. Their letters work only
        with Alt.</p>
      </topic>
      <topic id="setup-fen" title="Help for the FEN field">
        <index term="FEN"/>
        <p>FEN is the one-line form in which chess programs exchange positions. This field and the board follow each
          other. Its six parts are the <link footnote="rank">ranks</link> from 8 down to 1, the side to move, the
          castling rights, the square for a
          capture <link to="en-passant">en passant</link>, the <link footnote="half-move">half-moves</link> since a
          capture or pawn move, and the move number.</p>
      </topic>
    </topic>
    <topic id="draw" title="Help for Offer a draw">
      <index term="draw" sub="offering"/>
      <p>Two players are asked whether both agree. The computer answers in the status line. It accepts if it stands
        clearly worse or, from move 30 on, if it stands no better.</p>
      <p>This is greyed when the game is over, and while an earlier position or a side line is shown. See also
        <link to="draws">the other kinds of draw</link>.</p>
    </topic>
    <topic id="resign" title="Help for Resign">
      <index term="resigning"/>
      <p>Gives up the game, after asking. With two players, it is the side to move that resigns. This is greyed when the
        game is over, and while an earlier position or a side line is shown.</p>
    </topic>
    <topic id="open" title="Help for Open">
      <index term="PGN" sub="opening"/>
      <index term="opening a file"/>
      <p>Opens a game from a <link footnote="pgn">PGN</link> file, the form that all chess programs share. If the file
        has several, you
        <link to="games-dialog">choose one</link>.</p>
      <p>The game appears at its last move, for two players and without clocks, so that you can
        <link to="step">step through it</link>. To play on against the computer, choose your <link to="players">side</link>.</p>
      <p>If names or comments look garbled, choose the file's <link to="encoding">code page</link> and open it again.</p>
      <p>The status line tells of what had to be dropped, such as impossible castling rights, and of a variation that
        cannot be played and is kept as text. A game with an illegal or ambiguous move of its own is refused, and the
        message names the move. A file may have up to
        256 MiB and one game 16 MiB, and variations may be nested 100 deep.</p>
    </topic>
    <topic id="games-dialog" title="Help for the Choose a Game dialog">
      <p>The list has every game of the file. Select one and choose <b>Open</b>, or double-click it. A damaged game does
        not keep you from opening the others. <link to="next-game">Next game</link> then goes on through the file.</p>
    </topic>
    <topic id="archive" title="Help for Archive">
      <index term="archive"/>
      <index term="finished games"/>
      <ask>my old games; past games; history; where did my last game go</ask>
      <p>Every game that you finish here goes into the archive by itself. The list has the newest last: select one and
        choose <b>Open</b>, or double-click it.</p>
      <p>While a game that you have just finished stays on the board, the archive also gets its
        <link to="review">review</link>, comments and side lines. Once you open it from the list, it is like a game from any
        file, and <link to="save">Save</link> keeps your changes.</p>
      <p>The archive is an ordinary <link footnote="pgn">PGN</link> file, which other programs can read:
        <b>chess-archive.pgn</b> in the folder <b>.local/share/mined-game</b> of your home.</p>
    </topic>
    <topic id="next-game" title="Help for Next game and Previous game">
      <index term="next game"/>
      <p>These open the game after or before this one in its file, in the archive, or among several that you have pasted.
        They are greyed if there is none. After a message about a damaged game, the same command goes on past it.</p>
      <p>Changes that you have not saved are <link to="leave-dialog">set aside</link>, and not lost.</p>
    </topic>
    <topic id="save" title="Help for Save and Save as">
      <index term="PGN" sub="saving"/>
      <index term="saving"/>
      <p><b>Save</b> writes the game back to its place in the <link footnote="pgn">PGN</link> file that it came from.
        The file's other games stay as
        they are, the file keeps its <link to="encoding">code page</link>, and the game its tags and
        <link to="notes">notes</link>.</p>
      <p><b>Save as</b> asks for a file, and so does Save for a new game. If that file has other games, you choose whether to
        <link to="add-dialog">add to them or replace them</link>.</p>
      <p>While another program locks the file's folder, the status line says that the save waits, and you can play on.
        <b>Esc</b> cancels it, as it does the reading of a file.</p>
      <p>You need not save just to stop playing: the game on the board is kept by itself, even through a crash.</p>
    </topic>
    <topic id="add-dialog" title="Help for the Add or Replace dialog">
      <p>The file has games already, and this one is not among them as it was last read.</p>
      <ul>
        <li><b>Add</b> puts this game after the others.</li>
        <li><b>Replace all</b> leaves only this game in the file. It says how many would go and asks again, and the old
          file stays beside the new, with "(old)" in its name.</li>
        <li><b>Cancel</b> changes nothing.</li>
      </ul>
    </topic>
    <topic id="print" title="Help for Print">
      <index term="printing" sub="a game"/>
      <p>Prints a diagram of the position on the board, and the whole game record with its notes, on as many pages as
        that takes. The <link to="print-dialog">Print dialog</link> offers either part alone, and a printer or a
        PostScript file.</p>
    </topic>
    <topic id="exit" title="Help for Exit">
      <index term="exit"/>
      <p>Closes the program. The game is kept, with its clocks stopped, and goes on when you start Chess again. A game
        that you have only looked through gives way to an unfinished one.</p>
    </topic>
  </topic>

  <topic id="edit-menu" title="Help for the Edit menu">
    <p>This menu passes games and positions to and from other programs, through the <link to="clipboard">clipboard</link>.
      It also edits the game's <link to="comment-dialog">comments</link>, <link to="names-dialog">names</link> and
      <link to="side-lines">side lines</link>.</p>
    <topic id="clipboard" title="Help for Copy and Paste">
      <index term="clipboard"/>
      <index term="FEN" sub="copying and pasting"/>
      <index term="PGN" sub="copying and pasting"/>
      <ul>
        <li><b>Copy game</b> copies all the moves and notes, as <link footnote="pgn">PGN</link>.</li>
        <li><b>Copy position</b> copies what is on the board, as one line of <link footnote="fen">FEN</link>.</li>
        <li><b>Paste</b> takes either, and treats it like an <link to="open">opened</link> file. Bare moves such as
          "1. e4 e5 2. Nf3" will do, and so will a line that starts with "FEN:", positions in EPD, or a file that
          you have copied in a file manager. A web address will not: copy the game from the page.</li>
      </ul>
    </topic>
    <topic id="comment-dialog" title="Help for Comment">
      <index term="comments" sub="writing"/>
      <ask>add a note to a move; annotate; write, change or remove a comment</ask>
      <p>Type what you think of the move that is lit in the <link to="game-record">record</link>, and give it a
        <link to="signs">sign</link> if you like. At the start of the game, the comment stands before the first move.
        To remove a comment, empty the field.</p>
      <p>A double click on a move or a comment in the record opens this dialog too.</p>
    </topic>
    <topic id="names-dialog" title="Help for Names">
      <index term="names"/>
      <ask>rename a player; enter my name; edit the tags, header, event or date</ask>
      <p>Names the two players, and says where and when they played. All this is saved and printed with the game, and any
        field may stay empty. Other programs expect a date such as <b>1994.10.11</b>.</p>
      <p>A double click on a player's name opens this dialog too.</p>
    </topic>
  </topic>

  <topic id="move-menu" title="Help for the Move menu">
    <p>This menu <link to="take-back">takes back</link> moves, gives a <link to="hint">hint</link>,
      <link to="move-now">hurries the computer</link> and <link to="step">steps through the game</link> and its
      <link to="side-lines">side lines</link>.</p>
    <topic id="take-back" title="Help for Take back and Redo">
      <index term="taking back"/>
      <index term="undo"/>
      <p><b>Take back</b> returns to before your last move, and takes back the computer's answer with it. With two
        players it takes back one move. <b>Redo</b> plays those moves again. The clocks are never turned back.</p>
      <p>If you then make the same move as before, the computer gives the same answer. If you make another, the game goes on
        from there. More than four <link footnote="half-move">half-moves</link> that were taken back, or any with notes or
        from a file, stay as a <link to="side-lines">side line</link>.</p>
      <p>In a finished game, or one that you have opened, it is your new move that starts the side line. To undo a
        resignation, an agreed draw or a loss on time, take the last move back and make it again.</p>
      <p>Before your first move in a new game, Take back <link to="leave-dialog">brings back the game that you left</link>.</p>
    </topic>
    <topic id="hint" title="Help for Hint">
      <index term="hint"/>
      <p>The chosen <link to="engine">engine</link> looks for a good move for half a second, at its full strength. It frames
        the two squares in blue, and the status line names the move and says if it leads to mate. This is greyed unless it
        is your move.</p>
    </topic>
    <topic id="move-now" title="Help for Move now">
      <index term="Move now"/>
      <p>Stops the computer's thinking, and makes it play the best move that it has found so far.</p>
      <p>It also sets a waiting computer going: at an earlier position of the game, in a side line, or after its
        <link to="engine-failure">engine has failed</link>. It is greyed while it is your move, and
        when the game is over.</p>
    </topic>
    <topic id="side-lines" title="Help for side lines">
      <index term="side lines"/>
      <index term="variations"/>
      <ask>variations; try another move; what if; branch; back to the real game; make this the main line</ask>
      <p>The moves that were really played are the <b>main line</b>. Step back and play another move, and it starts a
        <b>side line</b>, or enters one that is there already. The game and its result stay as they were. A side line may
        have side lines of its own, and all are saved and printed.</p>
      <table>
        <tr><th>Command</th><th>Does</th></tr>
        <tr><td>Next line, Previous line</td><td>Shows another move in place of the last one</td></tr>
        <tr><td>Back to the main line</td><td>Returns to where the side line left the game</td></tr>
        <tr><td>Promote line</td><td>Makes this line the game. The old main line becomes a side line, with its result</td></tr>
        <tr><td>Delete line</td><td>Removes this side line, after asking</td></tr>
      </table>
      <p>They are greyed where there is no such line.</p>
      <p>The computer answers the moves that you play in a side line, but not those that you step to; there you may move for
        it too. To play a side line out as the real game, with clocks and a result, promote it.</p>
    </topic>
    <topic id="step" title="Help for stepping through the game">
      <index term="game record" sub="stepping through"/>
      <p>The four arrow buttons, like the keys <b>Home</b>, <b>PageUp</b>, <b>PageDown</b> and <b>End</b>, show the start
        of the game, the move before, the next move and the end.</p>
      <p>After a game, the arrow keys and the mouse wheel step too. <b>Enter</b> brings the board's cursor back, and
        <b>Esc</b> hides it again. In an opened game without a result, Left, Right and the wheel step.</p>
      <p>Stepping changes nothing, and the computer waits meanwhile. A different move at an earlier position starts a
        <link to="side-lines">side line</link>. With <link to="clocks">clocks</link>, time runs for the player who is to
        move in the position shown, but not in a side line.</p>
    </topic>
  </topic>

  <include file="review.xml"/>

  <topic id="view-menu" title="Help for the View menu">
    <p>This menu chooses the <link to="views">view</link>, <link to="flip">turns the board round</link>, and shows or hides
      the <link to="game-record">game record</link> and the <link to="menu-bar">menu bar</link>. It also makes
      the record <link to="record-width">wider or narrower</link>.</p>
    <topic id="views" title="Help for 2D view and 3D view">
      <index term="3D view"/>
      <index term="2D view"/>
      <p>The <b>3D view</b> shows the board in perspective, with upright pieces. The <b>2D view</b> shows it from above,
        like a diagram, so that no piece hides another. Both grow with the window.</p>
    </topic>
    <topic id="flip" title="Help for Flip the board">
      <index term="flipping the board"/>
      <p>Turns the board round, so that Black's side is the near one. Against the computer, each new game turns your side
        toward you.</p>
    </topic>
    <topic id="record-width" title="Help for Wider record and Narrower record">
      <index term="game record" sub="widening"/>
      <ask>resize the move list; make the side panel bigger</ask>
      <p>These move the edge between the board and the <link to="game-record">game record</link>. You can also drag the
        dotted bar there. The board shrinks to make room, unless you enlarge the window too.</p>
    </topic>
    <topic id="menu-bar" title="Help for Menu bar">
      <index term="menu bar"/>
      <p>Hides or shows the menu bar. Without it all the keys still work, <b>F10</b> opens the menus, and the
        <link to="table-popup">background's popup menu</link> brings it back.</p>
    </topic>
  </topic>

  <topic id="options-menu" title="Help for the Options menu">
    <p>This menu chooses the <link to="players">players</link>, the computer's <link to="levels">level</link> and
      <link to="engine">engine</link>, the <link to="clocks">clocks</link>, the <link to="sound">sound</link> and the
      <link to="encoding">code page of files</link>. The <link to="settings">Settings notebook</link> has more.</p>
    <topic id="players" title="Help for the choice of players">
      <index term="two players"/>
      <index term="sides"/>
      <p>With <b>I play White</b> or <b>I play Black</b>, the computer takes the other side. With <b>Two players</b>, you
        move for both.</p>
      <p>The choice holds at once, so you can change sides in the middle of a game.</p>
    </topic>
    <topic id="levels" title="Help for Level">
      <index term="levels"/>
      <table>
        <tr><th>Level</th><th>How the built-in engine plays</th></tr>
        <tr><td>1 Beginner</td><td>Grabs what it can, and never thinks of your answer</td></tr>
        <tr><td>2 Novice</td><td>Sees captures, but little else</td></tr>
        <tr><td>3 Casual</td><td>Looks at your answer, and knows some openings</td></tr>
        <tr><td>4 Club</td><td>Looks two moves ahead</td></tr>
        <tr><td>5 Strong</td><td>Finds short combinations</td></tr>
        <tr><td>6 Expert</td><td>Finds long ones</td></tr>
        <tr><td>7 Master</td><td>Does its best, for up to three seconds a move</td></tr>
      </table>
      <p>The names are not ratings. Another <link to="engine">engine</link> gets more time at each level, and a higher
        skill if it has such a setting. Stockfish is a hard opponent even at level 1.</p>
    </topic>
    <topic id="engine" title="Help for Engine">
      <index term="engine"/>
      <index term="Stockfish"/>
      <index term="UCI"/>
      <p>The engine is the program that thinks for the computer, gives <link to="hint">hints</link> and
        <link to="review">reviews</link> games.</p>
      <ul>
        <li><b>Built-in</b> is always there.</li>
        <li><b>Stockfish</b> is far stronger. It is greyed unless it is installed.</li>
        <li><b>Other</b> is any program that speaks <link footnote="uci">UCI</link>, the usual language of engines.
          Choose its file with
          <b>Other...</b> on the menu, or <b>Find engine...</b> in the notebook. It runs with your rights, so choose only a
          program that you trust.</li>
      </ul>
      <p>An engine may take more than a minute to start. The status line says so meanwhile, and its clock stands
        still. <b>Esc</b> ends it, and <link to="move-now">Move now</link> tries again.</p>
    </topic>
    <topic id="engine-failure" title="Help for the Engine Failed dialog">
      <p>The engine could not be started, has stopped, has not answered in time, or has played an illegal move. It has
        been ended. Your game is as it was, and the computer's clock stands still.</p>
      <p><b>Built-in</b> goes on with the built-in engine. After <b>Cancel</b>, you can choose another
        <link to="engine">engine</link>, or try the same one again with <link to="move-now">Move now</link>.</p>
    </topic>
    <topic id="encoding" title="Help for Code page of files">
      <index term="code page"/>
      <index term="encoding"/>
      <index term="Cyrillic names"/>
      <p>Says how the letters of a <link footnote="pgn">PGN</link> file are written. <b>Usual</b> suits UTF-8 and
        Western European files. If names
        or comments look garbled, choose another and open the file again: Windows-1251 for Russian, Windows-1250 for
        Central European languages, GBK for Chinese.</p>
      <p>A game goes back to its file in the code page that it was opened with. Any other file is written in the one
        that is chosen here. A file that begins with a Unicode mark is read by that mark.</p>
    </topic>
    <topic id="sound" title="Help for Sound">
      <p>Switches all the sounds on or off. The <link to="sound-page">Sound page</link> switches or replaces them one by one.</p>
    </topic>
    <topic id="clocks" title="Help for the clocks">
      <index term="clocks"/>
      <index term="time"/>
      <p>With clocks, each side has its <b>Minutes</b> for the whole game, and gains the <b>Extra seconds</b> with every
        move. Whoever runs out of time loses, unless the other side has too little to mate with; that is a draw.</p>
      <p>The clocks start after the first move. They stand still while the window is minimized, the machine is
        suspended or Chess is closed.</p>
      <p>Switching the clocks on during a game gives both sides their full time. Times that you change during a game
        hold from the next one. If you <link to="take-back">play on</link> after time has run out, it is without clocks.</p>
    </topic>
  </topic>
</book>
