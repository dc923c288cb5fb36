<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="main-window" title="Help for the main window">
    <index term="Window" sub="main"/>
    <p>This is where you <link to="how-to-play">play</link>. From the top, it has:</p>
    <ul>
      <li>the title bar, with the <link to="system-menu">system menu</link> at its left;</li>
      <li>the <link to="game-menu">Game</link>, <link to="assist-menu">Assist</link>,
        <link to="options-menu">Options</link> and <link to="help-menu">Help</link> menus;</li>
      <li><link to="squares-field">Squares to uncover</link>, which counts down to your win;</li>
      <li>at some levels, the <link to="counter-panel">counter panel</link>;</li>
      <li>the <link to="board">board</link>;</li>
      <li>your <link to="score-field">Score</link>, and a word if the game is <link to="assisted">assisted</link> or
        <link to="no-guess">no-guess</link>.</li>
    </ul>
    <p>Size or maximize the window, and the board grows with it. Alt+F9 minimizes it and stops the clock.</p>

    <topic id="squares-field" title="Help for the Squares to uncover field">
      <index term="Squares to uncover"/>
      <p>The number of safe squares that are still covered. When it reaches 0 you have won, unless you have asked
        that <link to="setting-win-marks">every mine be marked</link> too. Flags do not change it.</p>
    </topic>
    <topic id="board" title="Help for the board">
      <index term="Board"/>
      <p>The minefield. Play on it with the <link to="mouse">mouse</link> or the
        <link to="keyboard-play">keyboard</link>. Press F1 on any square to learn what its
        <link to="pictures">picture</link> means. It also tells how many of a number's mines you have
        marked, and what a <link to="hint">hint</link> or the <link to="odds">odds</link> say of the square.</p>
    </topic>
    <topic id="score-field" title="Help for the Score field">
      <index term="Score"/>
      <p>One point for each safe square that is uncovered, by you or by a cascade. The most that you can score is
        the number of squares less the number of mines.</p>
    </topic>
    <topic id="counter-panel" title="Help for the counter panel">
      <index term="Counter panel"/>
      <index term="MineHunt" sub="counter panel"/>
      <p>It shows the <link to="counter-mines">mines left</link>, the <link to="counter-man">little man</link> and
        the <link to="counter-time">time</link>. The MineHunt levels and custom ones always have it; the four
        classic levels have it <link to="setting-counters">if you ask</link>.</p>
      <topic id="counter-mines" title="Help for the mine counter">
        <index term="Mines" sub="counter"/>
        <p>The mines on the board less the flags that you have set, right or wrong. It goes below zero if you set
          too many. Click the digits, or press Space on them, for another colour.</p>
      </topic>
      <topic id="counter-man" title="Help for the little man">
        <index term="Little man"/>
        <p>He shows how the game stands. In the main window, click him for a
          <link to="new-game">new game</link>.</p>
        <table>
          <tr><td><img src="mined/man-ready.png" alt="Smiling"/></td><td>All is well so far</td></tr>
          <tr><td><img src="mined/man-tense.png" alt="Tense"/></td><td>You are about to uncover a square</td></tr>
          <tr><td><img src="mined/man-resting.png" alt="Asleep"/></td><td>The game is paused</td></tr>
          <tr><td><img src="mined/man-won.png" alt="Cheering"/></td><td>You have won</td></tr>
          <tr><td><img src="mined/man-lost.png" alt="Sooty"/></td><td>You have lost</td></tr>
        </table>
      </topic>
      <topic id="counter-time" title="Help for the clock">
        <index term="Clock"/>
        <index term="Time"/>
        <p>The seconds since you uncovered the first square, without <link to="pause">pauses</link>. Click the
          digits, or press Space on them, for another colour.</p>
      </topic>
    </topic>
  </topic>

  <topic id="dialogs" title="The dialogs">
    <index term="Dialogs"/>
    <p>A game ends with the <link to="win-dialog">Win</link> or the <link to="lose-dialog">Lose</link> dialog. You
      will also meet <link to="hint-dialog">Hint</link>, <link to="custom-dialog">Custom Level</link> and the
      <link to="settings-notebook">Settings notebook</link>. In each, F1 explains the control that you are on.</p>

    <topic id="win-dialog" title="Help for the Win dialog">
      <index term="Dialogs" sub="You Win"/>
      <p>You have uncovered every safe square. <b>Ok</b> closes this box and leaves the board for you to admire.
        <link to="figures">Figures</link> shows your time and how well you played.</p>
      <p>If the game was not <link to="assisted">assisted</link> and is among the five best
        <link to="high-score-rankings">by time, by speed or with no flags</link>, the box names the table and asks for <link to="win-name">your name</link>.</p>
      <p>For the next game, press F2, or Space on <b>Ok</b>, or click the board with Button 2. You need not close the box first, and
        you can <link to="setting-end-boxes">switch it off</link>.</p>
      <topic id="win-name" title="Help for Your name" hidden="yes">
        <index term="Name"/>
        <p>Your win is one of the five best for this size of board and these rules. Type the name that it should
          stand under, and press Enter. The last name that you gave is offered. The score is kept however you close
          the box.</p>
      </topic>
    </topic>
    <topic id="lose-dialog" title="Help for the Lose dialog">
      <index term="Dialogs" sub="You Lose"/>
      <index term="Verdict"/>
      <p>You have uncovered a mine. The board shows the <link to="square-exploded">explosion</link>, the
        <link to="square-mine">mines that you had not marked</link> and any
        <link to="square-wrong">wrong marks</link>. The box says which kind of loss it was:</p>
      <ul>
        <li>the numbers proved that the square was a mine;</li>
        <li>you gambled, although another square could be proved safe; or</li>
        <li>nothing was certain, and you had to guess. It gives your odds, and the best that were on offer.</li>
      </ul>
      <p>If you lost by <link to="clear-around">clearing around</link>, a flag was wrong. The box names it, and says whether
        the numbers could have told you.</p>
      <p><b>Ok</b> closes the box, <link to="lose-show">Show me</link> lights the proof,
        <link to="lose-practice">Practice</link> lets you try that position again, and
        <link to="figures">Figures</link> shows how far you got. For the next game, press F2 or Space, or click the board with Button 2. Ctrl+Z
        <link to="undo">takes the move back</link>.</p>
      <topic id="lose-show" title="Help for Show me" hidden="yes">
        <p>Shows the board as it stood before your last move, and lights what the verdict rests on: the mine that
          could be proved, a square that was safe, the wrong flag, or the best guess. A <link to="hint-dialog">Hint box</link> says
          why. Close it to see the lost board again.</p>
      </topic>
    </topic>
    <topic id="hint-dialog" title="Help for the Hint dialog">
      <index term="Dialogs" sub="Hint"/>
      <p>It speaks of the lit square: red with a cross if it is a mine, green with a tick if it is safe, and yellow if
        it is a guess. The numbers that prove it are lit in blue.</p>
      <figure>
        0 1+ H^ . H= . H!
        0 1  1
      </figure>
      <p><b>Ok</b> closes the box; the lights stay until your next move, and F1 on the lit square says why again.
        The keyboard's cursor is on the lit square.
        Once the box is closed, Space or Enter marks a mine or uncovers a safe square; a guess takes two presses. You
        can also just click the board.</p>
      <topic id="hint-lesson" title="Help for Lesson" hidden="yes">
        <p>Opens the <link to="learning">lesson</link> on this kind of step, with diagrams.</p>
      </topic>
    </topic>
    <topic id="custom-dialog" title="Help for the Custom Level dialog">
      <index term="Dialogs" sub="Custom Level"/>
      <p>Give the <link to="custom-width">width</link>, <link to="custom-height">height</link> and
        <link to="custom-mines">mines</link> of a board of your own. Type each number, or step it with its arrows or
        with Up and Down. <link to="custom-auto">Auto mines</link> picks a fair count for you.</p>
      <p><b>Ok</b> starts a game of that size. <b>Cancel</b> goes on with the one that you have.</p>
      <topic id="custom-width" title="Help for Width" hidden="yes">
        <p>The squares in a row: from 2 to 64, or as many as fit your screen.</p>
      </topic>
      <topic id="custom-height" title="Help for Height" hidden="yes">
        <p>The number of rows: from 2 to 64, or as many as fit your screen.</p>
      </topic>
      <topic id="custom-mines" title="Help for Mines" hidden="yes">
        <p>From 1 to one less than the number of squares. One mine in eight squares is easy, and one in five is hard.</p>
      </topic>
      <topic id="custom-auto" title="Help for Auto mines" hidden="yes">
        <p>Picks 5 mines for every 32 squares, as most of MineHunt's <link to="levels">levels</link> have.</p>
      </topic>
    </topic>
    <topic id="dense-dialog" title="Help for the Too Many Mines dialog">
      <p>You asked for <link to="no-guess">no-guess boards</link>, but with so many mines none turned up within about
        a second. <b>Play</b> deals an ordinary board, on which you may have to guess, and which counts as ordinary
        in the high scores. <b>Cancel</b> leaves the board covered, so that you can choose fewer mines.</p>
      <p>The box is called No Such Board if you chose a <link to="grades">grade</link> that this size cannot give.
        Choose another grade or size, or begin on another square.</p>
    </topic>

    <topic id="settings-notebook" title="Help for the Settings notebook">
      <index term="Settings"/>
      <index term="Notebook"/>
      <p>Its pages are <link to="settings-play">Play</link>, <link to="settings-look">Look</link>,
        <link to="setting-encoding">Replays</link> and <link to="settings-figures">Figures</link>. Click a tab,
        or press Ctrl+Tab, to turn to one.</p>
      <p>A change applies at once and is remembered. <link to="notebook-undo">Undo</link> and
        <link to="notebook-default">Default</link> work on the open page. Esc closes the notebook.</p>

      <topic id="settings-play" title="Help for the Play page">
        <index term="Settings" sub="Play page"/>
        <p>This page of the <link to="settings-notebook">notebook</link> holds the rules that you can change:</p>
        <ul>
          <li><link to="setting-first-square">The first square</link></li>
          <li><link to="setting-click-clears">A click on a number clears around it</link></li>
          <li><link to="question-marks">Question marks</link></li>
          <li><link to="no-guess">No-guess boards</link></li>
          <li><link to="setting-win-marks">A win needs every mine marked</link></li>
          <li><link to="setting-end-boxes">Show the Win and Lose boxes</link></li>
        </ul>
        <topic id="setting-first-square" title="Help for The first square">
          <index term="First square"/>
          <p><b>Is safe</b>: the first square that you uncover is never a mine, but it may be a lone number.</p>
          <p><b>Opens an area</b>: it is blank, so a cascade gives you a start. On a board too full for that, it is
            just safe. <link to="no-guess">No-guess boards</link> start this way whichever you choose.</p>
          <p>A game under way keeps its rule. Each rule has high scores of its own.</p>
          <p>It is on the Play page of <link command="settings">Options, Settings</link>.</p>
        </topic>
        <topic id="setting-click-clears" title="Help for A click on a number clears around it">
          <p>Whether a plain click with Button 1 on a number <link to="clear-around">clears around it</link>.
            <b>With counters</b> means only where the <link to="counter-panel">counter panel</link> shows. The
            other ways to clear around always work.</p>
          <p>It is on the Play page of <link command="settings">Options, Settings</link>.</p>
        </topic>
        <topic id="setting-win-marks" title="Help for A win needs every mine marked">
          <p>With this ticked, uncovering the last safe square is not enough: every mine must have its flag too. A
            game under way keeps its rule. Each rule has high scores of its own.</p>
          <p>It is on the Play page of <link command="settings">Options, Settings</link>.</p>
        </topic>
        <topic id="setting-end-boxes" title="Help for Show the Win and Lose boxes">
          <p>Take the tick off, and a game ends without a box. The Win box still opens for a high score, to ask
            for your name.</p>
          <p>It is on the Play page of <link command="settings">Options, Settings</link>.</p>
        </topic>
      </topic>
      <topic id="settings-look" title="Help for the Look page">
        <index term="Settings" sub="Look page"/>
        <p>This page of the <link to="settings-notebook">notebook</link> sets how the game looks:</p>
        <ul>
          <li><link to="setting-scheme">Scheme</link></li>
          <li><link to="setting-scale">Scale</link></li>
          <li><link to="setting-frame">Use the desktop's own frame</link></li>
          <li><link to="setting-square-size">Square size</link></li>
          <li><link to="setting-counters">Counters at the classic levels</link>, and
            <link to="setting-digits">their colour</link></li>
        </ul>
        <topic id="setting-square-size" title="Help for Square size">
          <index term="Squares" sub="size"/>
          <p>The side of a square when you choose a level, from 16 to 96 pixels, times the
            <link to="setting-scale">scale</link>. Squares are smaller if the board would not fit. Sizing the window
            changes them until you next choose a level.</p>
          <p>It is on the Look page of <link command="settings">Options, Settings</link>.</p>
        </topic>
        <topic id="setting-counters" title="Help for Show them at the classic levels too">
          <p>Adds the <link to="counter-panel">counter panel</link> to Learn, Beginner, Intermediate and Advanced,
            which had none in 1993.</p>
          <p>It is on the Look page of <link command="settings">Options, Settings</link>.</p>
        </topic>
        <topic id="setting-digits" title="Help for the colour of the counters">
          <index term="Colours"/>
          <p>The digits on the <link to="counter-panel">counter panel</link> can be green, light grey, blue or
            orange. A click on them also changes the colour.</p>
        </topic>
      </topic>

      <topic id="setting-encoding" title="Help for the Replays page">
        <index term="Encoding"/>
        <index term="Names" sub="garbled"/>
        <p>A replay does not say how its player's name is written. <b>Usual</b> reads it as UTF-8, or else as
          Windows-1252. If names come out garbled, choose the encoding of the player's computer and
          <link to="open-game">open</link> the file again: GBK or Big5 for Chinese, CP932 for Japanese, CP949 for
          Korean, Windows-1251 for Russian.</p>
        <p>What Mined Game saves is always UTF-8, and reads rightly whatever you choose.</p>
      </topic>
    </topic>
  </topic>
</book>
