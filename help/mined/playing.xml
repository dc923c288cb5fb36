<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="how-to-play" title="Playing Mined Game">
    <index term="Playing"/>
    <index term="Rules"/>
    <index term="Winning"/>
    <index term="Losing"/>
    <p>Uncover every safe square to win. Uncover a mine and you lose. The mines are placed at random, and never move.</p>
    <ol>
      <li>Click a square with <link to="mouse">Button 1</link>, the left one. The first square is never a mine. A corner
        is the best place to start, because it is the most likely to open an area.</li>
      <li>Read the numbers. A <figure>2</figure> has exactly two mines in its
        <link to="adjacent">adjacent squares</link>. A blank square has none, so the game uncovers its neighbors
        for you.</li>
      <li>When you know that a square hides a mine, flag it with Button 2, the right one:
        <figure alt="a flag">F</figure>. A flagged square cannot be uncovered. Click it with Button 2 again to remove
        the flag.</li>
      <li>When you know that a square is safe, uncover it, and read its number too.</li>
    </ol>
    <p>Flags are only there to help you, and you can win without any. The 1993 game called flagging "marking". When a game
      is over, click the board with Button 2 to start the next one.</p>
    <p>Next: <link to="course">Learn to play</link>, <link to="pictures">The board's pictures</link>,
      <link to="levels">The levels</link>, <link to="strategy">Playing well</link>.</p>

    <topic id="adjacent" title="Adjacent squares">
      <index term="Adjacent squares"/>
      <index term="Neighbors"/>
      <p>Two squares are adjacent if they touch at a side or at a corner. The number below counts the mines in the
        eight lettered squares, and in no others.</p>
      <figure alt="A square with its eight neighbors">
        H H  H  H  H
        H a! b! c! H
        H d! 3  e! H
        H f! g! h! H
        H H  H  H  H
      </figure>
      <p>A square at the edge of the board has five neighbors, and one in a corner has three. The board does not
        wrap around.</p>
    </topic>

    <topic id="pictures" title="The board's pictures">
      <index term="Pictures"/>
      <index term="Squares"/>
      <table>
        <tr><th></th><th>Square</th><th>Meaning</th></tr>
        <tr><td><figure>H</figure></td><td><link to="square-covered">Covered</link></td><td>It may or may not hide a
          mine</td></tr>
        <tr><td><figure>0</figure></td><td><link to="square-blank">Blank</link></td><td>No mine is adjacent</td></tr>
        <tr><td><figure>3</figure></td><td><link to="square-number">Number</link></td><td>That many mines are adjacent</td></tr>
        <tr><td><figure>F</figure></td><td><link to="square-marked">Flag</link></td><td>You think that it is a mine</td></tr>
        <tr><td><figure>?</figure></td><td><link to="square-question">Question mark</link></td><td>You are not sure</td></tr>
        <tr><td><figure>X</figure></td><td><link to="square-exploded">Exploded</link></td><td>The mine that ended the
          game</td></tr>
        <tr><td><figure>*</figure></td><td><link to="square-mine">Mine</link></td><td>A mine that you had not flagged</td></tr>
        <tr><td><figure>W</figure></td><td><link to="square-wrong">Wrong flag</link></td><td>You flagged it, but it was
          safe</td></tr>
      </table>
      <p>The last three appear only after a loss.</p>

      <topic id="square-covered" title="Covered square">
        <index term="Squares" sub="covered"/>
        <p><figure>H</figure> This square may or may not hide a mine. Button 1 (left) uncovers it, and Button 2
          (right) flags it.</p>
        <p><b><link command="is-safe">Is this square safe?</link></b> The game will tell you what the numbers prove,
          and why. Asking makes this an <link to="assisted">assisted game</link>.</p>
        <p>To work it out yourself, look at the numbers on the <link to="adjacent">adjacent squares</link>.
          <link to="course-number">Learn to play</link> shows how.</p>
      </topic>
      <topic id="square-blank" title="Blank square">
        <index term="Squares" sub="blank"/>
        <index term="Cascade"/>
        <p><figure>0</figure> This square is safe, and no mine is <link to="adjacent">adjacent</link> to it.</p>
        <p>So its neighbors are safe too, and the game uncovers them for you. If one of those is blank as well, its
          neighbors are uncovered too, and so on. This is called a cascade. It leaves flagged squares covered.</p>
      </topic>
      <topic id="square-number" title="Numbered square">
        <index term="Squares" sub="numbered"/>
        <index term="Numbers"/>
        <figure alt="The eight numbers">1 2 3 4 5 6 7 8</figure>
        <p>This square is safe. Its number says how many of the <link to="adjacent">adjacent squares</link> hide a mine.
          Each number has its own color, only to make it easier to read.</p>
        <ul>
          <li>If it touches only that many covered squares, they are all mines.</li>
          <li>If you have found that many mines beside it, its other neighbors are safe, and you can
            <link to="clear-around">clear around it</link> in one move.</li>
        </ul>
      </topic>
      <topic id="square-marked" title="Flagged square">
        <index term="Squares" sub="flagged"/>
        <index term="Flags"/>
        <index term="Marks"/>
        <p><figure>F</figure> A flag shows that you think this square is a mine. While the flag is there, the square
          cannot be uncovered. Click it with Button 2 (right) to remove the flag.</p>
        <p>The game does not check your flags, so a flag can be wrong. When you win, the game flags the remaining mines
          for you.</p>
        <p><b><link command="is-safe">Is this square safe?</link></b> Asking makes this an
          <link to="assisted">assisted game</link>.</p>
        <p><figure>R</figure> After a loss, correct flags have a green background if the <link to="counter-panel">timer
          and mine counter</link> are shown.</p>
      </topic>
      <topic id="square-question" title="Square with a question mark">
        <index term="Squares" sub="question mark"/>
        <p><figure>?</figure> A question mark reminds you that you are not sure about this square. It does not count as
          a flag, and it does not stop the square from being uncovered. Click it with Button 2 (right) to remove it.</p>
        <p><b><link command="is-safe">Is this square safe?</link></b> Asking makes this an
          <link to="assisted">assisted game</link>.</p>
        <p>See <link to="question-marks">Question marks</link> to turn them on or off.</p>
      </topic>
      <topic id="square-exploded" title="Exploded mine">
        <index term="Squares" sub="exploded"/>
        <index term="Explosion"/>
        <p><figure>X</figure> You uncovered this mine, and that ended the game. It has a red background if the
          <link to="counter-panel">timer and mine counter</link> are shown.</p>
        <p>Click the board with Button 2 to start a new game, or choose <link to="undo">Undo</link> to take the move
          back.</p>
      </topic>
      <topic id="square-mine" title="Mine without a flag">
        <index term="Squares" sub="mine"/>
        <index term="Mines"/>
        <p><figure>*</figure> This is a mine that you had not flagged. The game shows all the mines after you lose.</p>
      </topic>
      <topic id="square-wrong" title="Wrong flag">
        <index term="Squares" sub="wrong flag"/>
        <p><figure>W</figure> You flagged this square, but it was safe. A wrong flag makes you misread the numbers
          beside it, so it is often the real cause of a loss.</p>
      </topic>
    </topic>

    <topic id="mouse" title="The mouse buttons">
      <index term="Mouse"/>
      <index term="Buttons"/>
      <index term="Left-handed mouse"/>
      <p><b>Button 1</b> is the left button, or the right one if your desktop is set for the left hand. <b>Button 2</b> is
        the other. The game follows the desktop's setting.</p>
      <table>
        <tr><th>On the board</th><th>What happens</th></tr>
        <tr><td>Button 1 (left)</td><td>Uncovers the square when you let go. If you change your mind, slide off the
          board first</td></tr>
        <tr><td>Button 2 (right), or Ctrl and Button 1</td><td>Puts a flag on the square, or removes it. After a finished
          game, Button 2 starts a new one</td></tr>
        <tr><td>Both together, the middle button, or Shift and Button 1</td>
          <td><link to="clear-around">Clears around</link> a number</td></tr>
      </table>
      <p>On a touchpad, hold Ctrl and click to flag a square, or point at it and press F. For a touch screen, turn on
        <link to="setting-long-press">A long press flags a square</link>.</p>
    </topic>

    <topic id="clear-around" title="Clearing around a number">
      <index term="Clearing around"/>
      <index term="Chord"/>
      <p>When a number has all its flags, such as a 2 with two flags beside it, you can uncover all its other neighbors
        in one move.</p>
      <p><figure alt="Before clearing around">
          F H  H
          H 1+ H
          H H  H
        </figure> becomes <figure alt="After clearing around">
          F 2  1
          1 1+ 0
          0 0  0
        </figure></p>
      <p>Click the number, or press Space on it. Both buttons together, the middle button and Shift with a click do it
        too, even if you <link to="setting-click-clears">turn the plain click off</link>.</p>
      <p>With too few or too many flags nothing happens. With a flag in the wrong place, you uncover a mine.</p>
    </topic>

    <topic id="keyboard-play" title="Playing from the keyboard">
      <index term="Keyboard" sub="playing"/>
      <index term="Cursor"/>
      <index term="Touchpad"/>
      <p>Press an arrow key, and a blue cursor appears on the board. Space, Enter and F act on the square at the cursor.
        If you move the mouse to another square, the cursor disappears and these keys act on the square under the mouse
        pointer.</p>
      <table>
        <tr><th>Key</th><th>What it does</th></tr>
        <tr><td>Arrows</td><td>Move the cursor</td></tr>
        <tr><td>Home, End</td><td>Move it to the top left or the bottom right</td></tr>
        <tr><td>Space or Enter</td><td>Uncover the square, or <link to="clear-around">clear around</link> it. If a
          <link to="hint-dialog">hint</link> has highlighted it as a mine, flag it. When the game is over, Space starts a
          new one</td></tr>
        <tr><td>F</td><td>Place or remove a flag</td></tr>
        <tr><td>Tab</td><td>Go to the other parts of the window, so that F1 can explain them</td></tr>
      </table>
      <p><link to="keys">Keys help</link> lists all the others. See also
        <link to="screen-reader-play">Playing with a screen reader</link>.</p>
    </topic>

    <topic id="screen-reader-play" title="Playing with a screen reader">
      <index term="Screen reader"/>
      <index term="Orca"/>
      <ask>I am blind, cannot see the board, visually impaired, accessibility, speech, read aloud, play by ear</ask>
      <p>The game works with the Orca screen reader. As the cursor moves, you hear what is on the square and where it is,
        such as "2, row 3, column 5". Rows and columns count from the top left. Each move says what it uncovered.</p>
      <table>
        <tr><th>Key</th><th>What it does</th></tr>
        <tr><td>Arrows, Home, End</td><td>Move the cursor</td></tr>
        <tr><td>Space or Enter</td><td>Uncover the square, or <link to="clear-around">clear around</link> a number</td></tr>
        <tr><td>F</td><td>Place or remove a flag</td></tr>
        <tr><td>J</td><td>Jump to the next number that touches a covered square without a flag</td></tr>
        <tr><td>D</td><td>Describe the neighbors of the square, except the blank ones. "2: above" means that the square above shows a 2</td></tr>
        <tr><td>Shift+D</td><td>Describe the whole row</td></tr>
        <tr><td>G</td><td>Say how the game stands: the mines and squares left. In an exercise, repeat the task</td></tr>
        <tr><td>H</td><td>Give a <link to="hint">hint</link>, with the row and column of each square that it mentions</td></tr>
      </table>
      <p>A good way to play is to press J and then D. If the number has all its flags, press Space. If its covered
        neighbors must all be mines, flag them. Otherwise press J again.</p>
      <p>The same keys work in <link to="course">the course</link> and in <link to="practice">Practice</link>. On a page
        of the course, Tab goes to the next exercise. In Practice, Enter gives you another position once you have solved
        one. In a <link to="replay-viewer">replay</link>, Left and Right step
        through the moves and say each one. Shift with an arrow moves the cursor there, and J and D work too.</p>
      <p>You hear only what is on the screen, so a screen reader does not make a game <link to="assisted">assisted</link>.
        A hint does. The board cannot be read while the game is paused.</p>
    </topic>

    <topic id="levels" title="The levels">
      <index term="Levels"/>
      <index term="Difficulty"/>
      <p>The Mined Game had four levels:</p>
      <table>
        <tr><th>Level</th><th>Width</th><th>Height</th><th>Mines</th></tr>
        <tr><td><link to="level-learn">Learn</link></td><td>10</td><td>10</td><td>3</td></tr>
        <tr><td><link to="level-beginner">Beginner</link></td><td>10</td><td>10</td><td>12</td></tr>
        <tr><td><link to="level-intermediate">Intermediate</link></td><td>20</td><td>15</td><td>50</td></tr>
        <tr><td><link to="level-advanced">Advanced</link></td><td>30</td><td>15</td><td>99</td></tr>
      </table>
      <p><link to="more-levels">More levels</link> has the <link to="level-common">common 9 by 9 with 10 mines</link>, and
        five from MineHunt:</p>
      <table>
        <tr><th>Level</th><th>Width</th><th>Height</th><th>Mines</th></tr>
        <tr><td><link to="level-hunt-beginner">Beginner</link></td><td>8</td><td>8</td><td>10</td></tr>
        <tr><td><link to="level-hunt-better">Better</link></td><td>16</td><td>8</td><td>20</td></tr>
        <tr><td><link to="level-hunt-intermediate">Intermediate</link></td><td>16</td><td>16</td><td>40</td></tr>
        <tr><td><link to="level-hunt-good">Good</link></td><td>24</td><td>16</td><td>60</td></tr>
        <tr><td><link to="level-hunt-expert">Expert</link></td><td>30</td><td>16</td><td>99</td></tr>
      </table>
      <p>Choose one from <link to="level-menu">Game, Level</link>, or <link to="level-custom">make your own</link>.</p>
    </topic>

    <topic id="resuming" title="Continuing a game later">
      <index term="Saving"/>
      <index term="Resuming"/>
      <p>Every move is saved as you make it. If you exit, log out or have a crash, the same game is there when the program
        starts again, <link to="pause">paused</link>. The time that you were away does not count, and neither does time
        while the computer is asleep.</p>
      <p>The program starts with the game that you played last, unless that is already open in another window. You will
        find your other games under <link to="unfinished-games">Unfinished games</link>.</p>
      <p>A level, size, seed or board on the command line starts another game, as <link to="new-game">New game</link> does;
        <i>man mined</i> lists those options.</p>
    </topic>

    <topic id="assisted" title="Assisted games">
      <index term="Assisted games"/>
      <p>A game is assisted if you had help with it. You can still win it, but it does not count for the high scores, and
        the statistics show it in a separate column. A game becomes assisted, and stays so, when you:</p>
      <ul>
        <li>ask for a <link to="hint">hint</link> after your first click, show the <link to="odds">odds</link>, choose "Is
          this square safe?" or use <link to="watch">Watch it play</link>;</li>
        <li><link to="undo">undo</link> a move, or <link to="retry">retry</link> the board;</li>
        <li>play a board that comes from a seed, a file, the clipboard or a replay;</li>
        <li>save it to a file before it is over, or copy its position and paste it back in.</li>
      </ul>
      <p>The word Assisted then appears below the board. Reading the help or pausing does not make a game assisted.</p>
    </topic>
  </topic>
</book>
