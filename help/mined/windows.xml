<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="main-window" for="the main window">
    <index term="Window" sub="main"/>
    <p>This is where you <link to="how-to-play">play</link>. From the top, it has:</p>
    <ul>
      <li>the title bar, with the <link to="system-menu">system menu</link> at its left;</li>
      <li>the <link to="game-menu">Game</link>, <link to="assist-menu">Assist</link>,
        <link to="options-menu">Options</link> and <link to="help-menu">Help</link> menus;</li>
      <li><link to="squares-field">Squares to uncover</link>, which counts down to your win;</li>
      <li>the <link to="counter-panel">timer and mine counter</link>, if they are turned on;</li>
      <li>the <link to="board">board</link>;</li>
      <li>your <link to="score-field">Score</link>, with a note beside it if the game is
        <link to="assisted">assisted</link> or <link to="no-guess">no-guess</link>. Until you have finished a game or
        opened the help, the corner says "F1: Help".</li>
    </ul>
    <p>If you resize or maximize the window, the board changes size with it. Alt+F9 minimizes the window and pauses the
      game.</p>

    <topic id="squares-field" for="the Squares to uncover field">
      <index term="Squares to uncover"/>
      <p>The number of safe squares that are still covered. When it reaches 0 you have won, unless you have turned on
        <link to="setting-win-marks">Every mine must be flagged to win</link>. Flags do not change it.</p>
    </topic>
    <topic id="board" for="the board">
      <index term="Board"/>
      <p>The minefield. Play on it with the <link to="mouse">mouse</link> or the <link to="keyboard-play">keyboard</link>.
        Press F1 on any square to learn what its <link to="pictures">picture</link> means. F1 also tells you how many
        flags a number still needs, and what a <link to="hint">hint</link> or the <link to="odds">odds</link> say about
        the square.</p>
    </topic>
    <topic id="score-field" for="the Score field">
      <index term="Score"/>
      <p>You get one point for each safe square that is uncovered, including those that the game uncovers for you. The
        highest score is the number of squares minus the number of mines.</p>
    </topic>
    <topic id="counter-panel" for="the panel above the board">
      <index term="Timer and mine counter"/>
      <index term="MineHunt" sub="timer and mine counter"/>
      <p>It shows the <link to="counter-mines">mines left</link>, the <link to="counter-man">little man</link> and
        the <link to="counter-time">time</link>. Show or hide them with
        <link to="setting-counters">Options, Timer and mine counter</link>.</p>
      <topic id="counter-mines" for="the mine counter">
        <index term="Mines" sub="counter"/>
        <p>The number of mines on the board minus the flags that you have placed, right or wrong. It goes below zero if
          you place too many. Click the digits, or press Space on them, for another color.</p>
      </topic>
      <topic id="setting-digits" for="the color of the digits">
        <index term="Colors"/>
        <p>The digits of the <link to="counter-panel">timer and mine counter</link> can be green, light gray, blue or
          orange. To change the color, click them, or move to them with Tab and press Space.</p>
      </topic>
      <topic id="counter-man" for="the little man">
        <index term="Little man"/>
        <p>He shows how the game is going. In the main window, click him for a <link to="new-game">new game</link>.</p>
        <table>
          <tr><td><img src="mined/man-ready.png" alt="Smiling"/></td><td>All is well so far</td></tr>
          <tr><td><img src="mined/man-tense.png" alt="Tense"/></td><td>You are about to uncover a square</td></tr>
          <tr><td><img src="mined/man-resting.png" alt="Asleep"/></td><td>The game is paused</td></tr>
          <tr><td><img src="mined/man-won.png" alt="Cheering"/></td><td>You have won</td></tr>
          <tr><td><img src="mined/man-lost.png" alt="Sooty"/></td><td>You have lost</td></tr>
        </table>
      </topic>
      <topic id="counter-time" for="the timer">
        <index term="Clock"/>
        <index term="Time"/>
        <p>The seconds since you uncovered the first square, not counting <link to="pause">pauses</link>. Click the
          digits, or press Space on them, for another color.</p>
      </topic>
    </topic>
  </topic>

  <topic id="dialogs" title="The dialogs">
    <index term="Dialogs"/>
    <p>A game ends with the <link to="win-dialog">Win</link> or the <link to="lose-dialog">Lose</link> dialog. The other
      dialogs are <link to="hint-dialog">Hint</link>, <link to="custom-dialog">Custom Level</link> and the
      <link to="settings-notebook">Settings notebook</link>. In each, F1 explains the control that you are on.</p>

    <topic id="win-dialog" for="the Win dialog">
      <index term="Dialogs" sub="You Win"/>
      <p>You have uncovered every safe square. <b>Ok</b> closes this box and leaves the finished board in view.
        <link to="figures">Game stats</link> shows your time and how well you played.</p>
      <p>If the game was not <link to="assisted">assisted</link> and is among the five best
        <link to="high-score-rankings">by time, by speed or with no flags</link>, the box says so and asks for
        <link to="win-name">your name</link>.</p>
      <p>For the next game, select <b>New game</b>, press F2 or Space, or click the board with Button 2. You do not have
        to close the box first. If you do not want this box, you can <link to="setting-end-boxes">turn it off</link>.</p>
      <topic id="win-name" for="Your name" hidden="yes">
        <index term="Name"/>
        <p>Your win is one of the five best for this size of board and these rules. Type your name for the high scores,
          and press Enter. The box starts with the name that you used last. Your score is saved even if you close the box
          another way. If you press Space without typing, the name stays and the next game starts.</p>
      </topic>
    </topic>
    <topic id="lose-dialog" for="the Lose dialog">
      <index term="Dialogs" sub="You Lose"/>
      <index term="Verdict"/>
      <p>You have uncovered a mine. The board shows the <link to="square-exploded">explosion</link>, the
        <link to="square-mine">mines that you had not flagged</link> and any <link to="square-wrong">wrong flags</link>.
        The box says which kind of loss it was:</p>
      <ul>
        <li>the numbers showed that the square was a mine;</li>
        <li>you guessed, but there was a safe square to find; or</li>
        <li>nothing was certain, and you had to guess. The box gives your risk, and that of the safest square.</li>
      </ul>
      <p>If you lost by <link to="clear-around">clearing around</link>, a flag was wrong. The box says whether the numbers
        could have told you.</p>
      <p><b>Ok</b> closes the box, and <link to="lose-show">Show me</link> highlights the reason on the board.
        For the next game, select <b>New game</b>, press F2 or Space, or click the board with Button 2. For the first
        second Button 2 does nothing, in case you were still placing flags. Ctrl+Z
        <link to="undo">takes the move back</link>.</p>
      <topic id="lose-show" for="Show me" hidden="yes">
        <p>Shows the board as it was before your last move, and highlights what you could have seen: the mine, a safe
          square, the wrong flag or the best guess. A <link to="hint-dialog">Hint box</link> says why. Its
          <link to="lose-practice">Practice</link> button lets you try that position again. Close the box to see the lost
          board again.</p>
      </topic>
    </topic>
    <topic id="hint-dialog" for="the Hint dialog">
      <index term="Dialogs" sub="Hint"/>
      <p>It explains the highlighted square, which is red with a cross if it is a mine, green with a tick if it is safe,
        and yellow if it is a guess. The numbers that prove it are blue. Other squares that it mentions get letters.</p>
      <figure alt="The colors of a hint">
        0 1+ H^ . H= . H!
        0 1  1
      </figure>
      <p><b>Ok</b> closes the box. The colors stay until your next move, and F1 on the highlighted square explains it
        again. The keyboard cursor is on that square, so Space or Enter flags the mine or uncovers the safe square. If the
        square is a guess, you must press the key twice. You can also just click the board.</p>
      <topic id="hint-lesson" for="Lesson" hidden="yes">
        <p>Opens the step of <link to="course">Learn to play</link> that teaches this kind of move, with exercises to
          play. Your game stays as it is.</p>
      </topic>
    </topic>
    <topic id="custom-dialog" for="the Custom Level dialog">
      <index term="Dialogs" sub="Custom Level"/>
      <p>Enter the <link to="custom-width">width</link>, <link to="custom-height">height</link> and
        <link to="custom-mines">mines</link> of a board of your own. Type each number, or change it with its arrow buttons
        or the Up and Down keys. <link to="custom-auto">Auto mines</link> picks a suitable number of mines for you.</p>
      <p><b>Ok</b> starts a game of that size. <b>Cancel</b> returns to your current game.</p>
      <topic id="custom-width" for="Width" hidden="yes">
        <p>The number of squares in a row: from 2 to 64, or as many as fit your screen.</p>
      </topic>
      <topic id="custom-height" for="Height" hidden="yes">
        <p>The number of rows: from 2 to 64, or as many as fit your screen.</p>
      </topic>
      <topic id="custom-mines" for="Mines" hidden="yes">
        <p>From 1 to one less than the number of squares. One mine in eight squares is easy, and one in five is hard.</p>
      </topic>
      <topic id="custom-auto" for="Auto mines" hidden="yes">
        <p>Picks 5 mines for every 32 squares, as most of MineHunt's <link to="levels">levels</link> have.</p>
      </topic>
    </topic>
    <topic id="dense-dialog" for="the Too Many Mines dialog">
      <p>You asked for <link to="no-guess">no-guess boards</link>, but there are so many mines that none was found in
        about a second. <b>Play</b> gives you an ordinary board, on which you may have to guess, and which counts as
        ordinary in the high scores. <b>Cancel</b> leaves the board covered, so that you can choose fewer mines.</p>
      <p>The box is called No Board Found if the <link to="grades">difficulty</link> that you chose is not possible at
        this size. Choose another difficulty or size, or start on another square.</p>
    </topic>

    <topic id="settings-notebook" for="the Settings notebook">
      <index term="Settings"/>
      <index term="Notebook"/>
      <p>Its pages are <link to="settings-play">Play</link>, <link to="settings-look">Look</link> and
        <link to="settings-figures">Game stats</link>. Click a tab, or press Ctrl+Tab, to go to a page.</p>
      <p>A change applies at once and is remembered. <link to="notebook-undo">Undo</link> and
        <link to="notebook-default">Default</link> work on the open page. <b>Close</b> or Esc closes the notebook.</p>

      <topic id="settings-play" for="the Play page">
        <index term="Settings" sub="Play page"/>
        <p>This page of the <link to="settings-notebook">notebook</link> holds the rules that you can change:</p>
        <ul>
          <li><link to="setting-first-square">The first square</link></li>
          <li><link to="setting-click-clears">A click on a number clears around it</link></li>
          <li><link to="setting-long-press">A long press flags a square</link></li>
          <li><link to="setting-win-marks">Every mine must be flagged to win</link></li>
          <li><link to="setting-end-boxes">Show the Win and Lose boxes</link></li>
          <li><link to="watch-speed">The speed of Watch it play</link></li>
        </ul>
        <topic id="setting-first-square" for="The first square">
          <index term="First square"/>
          <p><b>Is safe</b>: the first square that you uncover is never a mine, but it may show only a number.</p>
          <p><b>Opens an area</b>: the first square is always blank, so it uncovers an area to start from. If there are
            too many mines for that, it is only safe. <link to="no-guess">No-guess boards</link> always start with an
            area.</p>
          <p>A change does not affect a game that you have already started. Each choice has its own high scores.</p>
          <p>It is on the Play page of <link command="settings">Options, Settings</link>.</p>
        </topic>
        <topic id="setting-click-clears" for="A click on a number clears around it">
          <p>A click with Button 1 on a number <link to="clear-around">clears around it</link>. Turn this off if you do
            that by accident. The other ways to clear around always work.</p>
          <p>It is on the Play page of <link command="settings">Options, Settings</link>.</p>
        </topic>
        <topic id="setting-long-press" for="A long press flags a square">
          <index term="Touch screen"/>
          <p>This is for touch screens and touchpads. Hold Button 1, or your finger, on a covered square for about half a
            second to place or remove a flag. A short press still uncovers the square.</p>
          <p>It is on the Play page of <link command="settings">Options, Settings</link>.</p>
        </topic>
        <topic id="setting-win-marks" for="Every mine must be flagged to win">
          <p>When this is ticked, uncovering the last safe square is not enough: every mine must have its flag too. A
            change does not affect a game that you have already started. Each choice has its own high scores.</p>
          <p>It is on the Play page of <link command="settings">Options, Settings</link>.</p>
        </topic>
        <topic id="setting-end-boxes" for="Show the Win and Lose boxes">
          <p>Turn this off if you do not want a box at the end of each game. The Win box still opens for a high score, to
            ask for your name.</p>
          <p>It is on the Play page of <link command="settings">Options, Settings</link>.</p>
        </topic>
      </topic>
      <topic id="settings-look" for="the Look page">
        <index term="Settings" sub="Look page"/>
        <p>This page of the <link to="settings-notebook">notebook</link> sets how the game looks:</p>
        <ul>
          <li><link to="setting-scheme">Scheme</link></li>
          <li><link to="setting-scale">Scale</link></li>
          <li><link to="setting-frame">Use the desktop's window frame</link></li>
          <li><link to="setting-language">Language</link></li>
          <li><link to="setting-square-size">Square size</link></li>
        </ul>
        <topic id="setting-square-size" for="Square size">
          <index term="Squares" sub="size"/>
          <p>Sets how big the squares are, from 16 to 96 pixels, multiplied by the <link to="setting-scale">scale</link>.
            They are smaller if the board would not fit on the screen. If you resize the window, the squares change size
            with it until you next choose a level.</p>
          <p>It is on the Look page of <link command="settings">Options, Settings</link>.</p>
        </topic>
      </topic>
    </topic>
  </topic>
</book>
