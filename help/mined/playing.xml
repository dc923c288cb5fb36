<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="how-to-play" title="Playing Mined Game">
    <index term="Playing"/>
    <index term="Rules"/>
    <index term="Winning"/>
    <index term="Losing"/>
    <p>Uncover every safe square to win. Uncover a mine and you lose. The mines are laid at random, and never move.</p>
    <ol>
      <li>Click a square with <link to="mouse">Button 1</link>, the left one. The first square is never a mine. It
        is best to start in a corner, which is the likeliest to open an area.</li>
      <li>Read the numbers. A <figure>2</figure> has exactly two mines in its
        <link to="adjacent">adjacent squares</link>. A blank square has none, so the game uncovers its neighbours
        for you.</li>
      <li>When you know that a square hides a mine, mark it with Button 2, the right one:
        <figure alt="a flag">F</figure>. A marked square cannot be uncovered. Button 2 takes the mark off again.</li>
      <li>When you know that a square is safe, uncover it, and read its number in turn.</li>
    </ol>
    <p>Marks are only for your own use: you can win without any. After a game, Button 2 on the board starts the
      next one.</p>
    <p>Next: <link to="first-lesson">A first lesson</link>, <link to="pictures">The board's pictures</link>,
      <link to="levels">The levels</link>, <link to="strategy">Playing well</link>.</p>

    <topic id="adjacent" title="Adjacent squares">
      <index term="Adjacent squares"/>
      <index term="Neighbours"/>
      <p>Two squares are adjacent if they touch at a side or at a corner. The number below counts the mines in the
        eight lettered squares, and in no others.</p>
      <figure alt="A square with its eight neighbours">
        H H  H  H  H
        H a! b! c! H
        H d! 3  e! H
        H f! g! h! H
        H H  H  H  H
      </figure>
      <p>A square at the edge of the board has five neighbours, and one in a corner has three. The board does not
        wrap around.</p>
    </topic>

    <topic id="pictures" title="The board's pictures">
      <index term="Pictures"/>
      <index term="Squares"/>
      <table>
        <tr><th></th><th>Square</th><th>Meaning</th></tr>
        <tr><td><figure>H</figure></td><td><link to="square-covered">Covered</link></td><td>It may or may not hide a mine</td></tr>
        <tr><td><figure>0</figure></td><td><link to="square-blank">Blank</link></td><td>No mine is adjacent</td></tr>
        <tr><td><figure>3</figure></td><td><link to="square-number">Number</link></td><td>That many mines are adjacent</td></tr>
        <tr><td><figure>F</figure></td><td><link to="square-marked">Marked</link></td><td>You take it for a mine</td></tr>
        <tr><td><figure>?</figure></td><td><link to="square-question">Question mark</link></td><td>You are in doubt</td></tr>
        <tr><td><figure>X</figure></td><td><link to="square-exploded">Exploded</link></td><td>The mine that ended the game</td></tr>
        <tr><td><figure>*</figure></td><td><link to="square-mine">Mine</link></td><td>A mine that you had not marked</td></tr>
        <tr><td><figure>W</figure></td><td><link to="square-wrong">Wrong mark</link></td><td>You marked it, but it was safe</td></tr>
      </table>
      <p>The last three appear only after a loss.</p>

      <topic id="square-covered" title="Covered square">
        <index term="Squares" sub="covered"/>
        <p><figure>H</figure> This square may or may not hide a mine. Button 1 (left) uncovers it, and Button 2
          (right) marks it.</p>
        <p><b><link command="is-safe">Is this square safe?</link></b> The game will tell you what the numbers prove,
          and why. Asking makes this an <link to="assisted">assisted game</link>.</p>
        <p>To work it out yourself, look at the numbers on the <link to="adjacent">adjacent squares</link>.
          <link to="first-lesson">A first lesson</link> shows how.</p>
      </topic>
      <topic id="square-blank" title="Blank square">
        <index term="Squares" sub="blank"/>
        <index term="Cascade"/>
        <p><figure>0</figure> This square is safe, and no mine is <link to="adjacent">adjacent</link> to it.</p>
        <p>So its neighbours are safe too, and the game uncovers them for you. If one of those is blank as well,
          it goes on from there. This cascade passes over marked squares and leaves them covered.</p>
      </topic>
      <topic id="square-number" title="Numbered square">
        <index term="Squares" sub="numbered"/>
        <index term="Numbers"/>
        <figure>1 2 3 4 5 6 7 8</figure>
        <p>This square is safe. Its number says how many of the <link to="adjacent">adjacent squares</link> hide a
          mine. Its colour means nothing more.</p>
        <ul>
          <li>If it touches only that many covered squares, they are all mines.</li>
          <li>If you have found that many mines beside it, its other neighbours are safe, and you can
            <link to="clear-around">clear around it</link> in one go.</li>
        </ul>
      </topic>
      <topic id="square-marked" title="Marked square">
        <index term="Squares" sub="marked"/>
        <index term="Flags"/>
        <index term="Marks"/>
        <p><figure>F</figure> The flag says that you take this square for a mine. Neither a click nor a cascade can
          uncover it. Button 2 takes the flag off.</p>
        <p>The game does not check your flags, so a flag proves nothing. When you win, it marks the mines that are
          left.</p>
        <p><b><link command="is-safe">Is this square safe?</link></b> Asking makes this an
          <link to="assisted">assisted game</link>.</p>
        <p><figure>R</figure> After a loss, where the <link to="counter-panel">counter panel</link> shows, a flag
          that was right stands on green.</p>
      </topic>
      <topic id="square-question" title="Square with a question mark">
        <index term="Squares" sub="question mark"/>
        <p><figure>?</figure> A note to yourself that you are in doubt. It protects nothing: a click or a cascade
          uncovers the square as usual, and it does not count as a flag. Button 2 takes it off.</p>
        <p><b><link command="is-safe">Is this square safe?</link></b> Asking makes this an
          <link to="assisted">assisted game</link>.</p>
        <p>See <link to="question-marks">Question marks</link> for switching them on and off.</p>
      </topic>
      <topic id="square-exploded" title="Exploded mine">
        <index term="Squares" sub="exploded"/>
        <index term="Explosion"/>
        <p><figure>X</figure> You uncovered this mine, and that ended the game. Where the
          <link to="counter-panel">counter panel</link> shows, it stands on red.</p>
        <p>Button 2 on the board starts a new game. <link to="undo">Undo</link> takes the fatal move back.</p>
      </topic>
      <topic id="square-mine" title="Unmarked mine">
        <index term="Squares" sub="mine"/>
        <index term="Mines"/>
        <p><figure>*</figure> A mine lay here that you had not marked. The game shows them all once you have lost.</p>
      </topic>
      <topic id="square-wrong" title="Wrong mark">
        <index term="Squares" sub="wrong mark"/>
        <p><figure>W</figure> You marked this square, but it hid no mine. A wrong flag makes the numbers beside it
          look satisfied, so it is often the real cause of a loss.</p>
      </topic>
    </topic>

    <topic id="mouse" title="The mouse buttons">
      <index term="Mouse"/>
      <index term="Buttons"/>
      <index term="Left-handed mouse"/>
      <p><b>Button 1</b> is the one under your first finger: the left button, or the right one if your desktop is
        set for the left hand. <b>Button 2</b> is the other. The game follows the desktop's setting.</p>
      <table>
        <tr><th>On the board</th><th>What happens</th></tr>
        <tr><td>Button 1 (left)</td><td>Uncovers the square when you let go. If you change your mind, slide off the
          board first</td></tr>
        <tr><td>Button 2 (right)</td><td>Marks or unmarks the square. After a finished game, it starts a new one</td></tr>
        <tr><td>Both together, the middle button, or Shift and Button 1</td>
          <td><link to="clear-around">Clears around</link> a number</td></tr>
      </table>
      <p>On a touchpad, point at a square and press F to mark it.</p>
    </topic>

    <topic id="clear-around" title="Clearing around a number">
      <index term="Clearing around"/>
      <index term="Chord"/>
      <p>Once a number has exactly its count of flags beside it, one move uncovers all its other neighbours.</p>
      <p><figure alt="Before">
          F H  H
          H 1+ H
          H H  H
        </figure> becomes <figure alt="After">
          F 2  1
          1 1+ 0
          0 0  0
        </figure></p>
      <p>Click the number with both buttons, with the middle button, or with Shift held; or press Space on it. A
        plain click does it too where the counter panel shows, and <link to="setting-click-clears">a setting</link>
        changes that.</p>
      <p>With too few or too many flags nothing happens. With a flag in the wrong place, you uncover a mine.</p>
    </topic>

    <topic id="keyboard-play" title="Playing from the keyboard">
      <index term="Keyboard" sub="playing"/>
      <index term="Cursor"/>
      <index term="Touchpad"/>
      <p>A blue cursor appears with the first of these keys, and goes when you point at another square or click.
        Space, Enter and F act at the cursor, or under the pointer if that moved last. With neither in sight they only
        show the cursor.</p>
      <table>
        <tr><th>Key</th><th>What it does</th></tr>
        <tr><td>Arrows</td><td>Move the cursor</td></tr>
        <tr><td>Home, End</td><td>Move it to the top left or the bottom right</td></tr>
        <tr><td>Space or Enter</td><td>Uncover the square, or <link to="clear-around">clear around</link> it. A mine that a
          <link to="hint-dialog">hint</link> has lit is marked. Once the game is over, Space starts the next</td></tr>
        <tr><td>F</td><td>Mark the square</td></tr>
        <tr><td>Tab</td><td>Go to the fields and counters, where F1 explains them</td></tr>
      </table>
      <p><link to="keys">Keys help</link> lists all the others.</p>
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
      <p>Five more come from MineHunt, and show the <link to="counter-panel">counter panel</link>:</p>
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

    <topic id="resuming" title="Leaving and coming back">
      <index term="Saving"/>
      <index term="Resuming"/>
      <p>Every move is saved as you make it. After Exit, a logout or a crash, the next start shows the same game,
        <link to="pause">paused</link>. The clock stands still meanwhile, and while the computer sleeps.</p>
      <p>Two windows never take up the same game. A start shows the one that you played last, and the others wait
        under <link to="unfinished-games">Unfinished games</link>.</p>
      <p>A level, size, seed or board on the command line replaces it, as <link to="new-game">New game</link> does;
        <i>man mined</i> lists those options.</p>
    </topic>

    <topic id="assisted" title="Assisted games">
      <index term="Assisted games"/>
      <p>An assisted game can be won like any other, but it takes no place in the high scores, and the statistics
        count it apart. A game becomes assisted, for good, when you:</p>
      <ul>
        <li>ask for a <link to="hint">hint</link> or the <link to="odds">odds</link>, follow "Is this square safe?",
          or <link to="watch">watch it play</link>;</li>
        <li><link to="undo">undo</link> a move, or <link to="retry">retry</link> the board;</li>
        <li>choose the board: by a seed, from a file or the clipboard, or by playing on from a replay;</li>
        <li>save it to a file before it is over, or paste its own position back in.</li>
      </ul>
      <p>From then on the word Assisted stands below the board. Reading help does not count, and neither does pausing.</p>
    </topic>
  </topic>
</book>
