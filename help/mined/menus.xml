<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="game-menu" for="the Game menu">
    <index term="Menus" sub="Game"/>
    <p>Start a <link to="new-game">new game</link> or choose a <link to="level-menu">level</link>.
      <link to="this-game-menu">This game</link> has commands such as Undo and Pause, and <link to="file-menu">File</link>
      opens and saves. You can also see your <link to="high-scores">high scores</link> and
      <link to="statistics">statistics</link>, or <link to="exit">exit</link>.</p>

    <topic id="new-game" for="New game">
      <index term="New game"/>
      <p>Starts a game on a new board at the same level. The key is F2 or Ctrl+N. When a game is over, you can also press
        Space or click the board with Button 2.</p>
      <p>If you did that by mistake, <link to="undo">Undo</link> returns to the previous game. If you have already made a
        move in the new game, you will find the previous one under <link to="unfinished-games">Unfinished
        games</link>.</p>
    </topic>
    <topic id="level-menu" for="Level">
      <index term="Levels" sub="choosing"/>
      <p>Starts a new game at one of <link to="levels">the levels</link>, and resizes the window to fit. Each is shown as
        width x height x mines. The one that you are playing is ticked, and one that is too large for your screen is
        grayed. The game remembers your choice.</p>
      <topic id="level-learn" for="Learn">
        <index term="Learn level"/>
        <p>10 by 10 squares with 3 mines. The first click often uncovers most of the board, but not all of it.</p>
        <p>For a course with exercises, choose <link to="course">Help, Learn to play</link>.</p>
      </topic>
      <topic id="level-beginner" for="Beginner">
        <index term="Beginner level"/>
        <p>10 by 10 squares with 12 mines. A newly installed game starts at this level.</p>
      </topic>
      <topic id="level-intermediate" for="Intermediate">
        <index term="Intermediate level"/>
        <p>20 by 15 squares with 50 mines. You will often need to read two numbers together.</p>
      </topic>
      <topic id="level-advanced" for="Advanced">
        <index term="Advanced level"/>
        <index term="Expert"/>
        <p>30 by 15 squares with 99 mines. This is the hardest level, and on most boards you will have to guess at some
          point. If you would rather not guess, choose <link to="no-guess">No-guess boards</link>.</p>
      </topic>
      <topic id="more-levels" for="More levels">
        <p>This submenu has the <link to="level-common">9 by 9 board</link> that most other programs call Beginner, and
          the five <link to="levels">levels of MineHunt</link>.</p>
      </topic>
      <topic id="level-common" for="Common Beginner">
        <index term="Beginner level" sub="9 by 9"/>
        <p>9 by 9 squares with 10 mines. This is the Beginner level of most other programs.</p>
      </topic>
      <topic id="level-hunt-beginner" for="MineHunt Beginner">
        <index term="Beginner level" sub="MineHunt"/>
        <p>8 by 8 squares with 10 mines: the smallest level, but more crowded than the classic Beginner.</p>
      </topic>
      <topic id="level-hunt-better" for="MineHunt Better">
        <index term="Better level"/>
        <p>16 by 8 squares with 20 mines: two of MineHunt's Beginner boards side by side.</p>
      </topic>
      <topic id="level-hunt-intermediate" for="MineHunt Intermediate">
        <index term="Intermediate level" sub="MineHunt"/>
        <p>16 by 16 squares with 40 mines, the size that competitive players call Intermediate.</p>
      </topic>
      <topic id="level-hunt-good" for="MineHunt Good">
        <index term="Good level"/>
        <p>24 by 16 squares with 60 mines. The mines are as dense as in MineHunt's Intermediate, but the board is
          wider.</p>
      </topic>
      <topic id="level-hunt-expert" for="MineHunt Expert">
        <index term="Expert" sub="MineHunt"/>
        <p>30 by 16 squares with 99 mines, the size that competitive players call Expert.</p>
      </topic>
      <topic id="level-custom" for="Custom">
        <index term="Custom level"/>
        <p>Opens the <link to="custom-dialog">Custom Level dialog</link>, where you give a width, a height and a
          number of mines. Each size has high scores of its own.</p>
      </topic>
    </topic>
    <topic id="this-game-menu" for="This game">
      <p>This menu acts on the game in the window. <link to="undo">Undo</link> and <link to="redo">redo</link> moves,
        <link to="pause">pause</link>, <link to="retry">retry</link> the same board, or
        <link to="watch-replay">watch</link> the game that has just ended.</p>
    </topic>
    <topic id="file-menu" for="File">
      <p>Use this menu to <link to="open-game">open</link> and <link to="save-game">save</link> boards and replays,
        <link to="import">import</link> your games from another program, go back to an
        <link to="unfinished-games">unfinished game</link>, copy <link to="copy-position">the position</link> or
        <link to="copy-link">a link to the board</link>, or <link to="paste-board">paste a board or a position</link>.</p>
    </topic>
    <topic id="retry" for="Retry this board">
      <index term="Retrying"/>
      <p>Starts this board again with the mines in the same places, so even your first square can be a mine. The timer
        starts from 0, and the game is <link to="assisted">assisted</link>. The key is Ctrl+R. If you have not yet made a
        move in a new game, it retries the game that has just ended.</p>
    </topic>
    <topic id="pause" for="Pause">
      <index term="Pausing"/>
      <p>Stops the timer and hides the board. Press P or click the board to continue. That click does not uncover or flag
        a square.</p>
      <p>The game also pauses while its window is minimized, and when you open a replay or Practice. A game that you
        <link to="resuming">come back to</link> starts paused.</p>
    </topic>
    <topic id="undo" for="Undo">
      <index term="Undo"/>
      <p>Takes back your last move, even one that lost the game. You can undo as many moves as you like. The timer is not
        turned back, and the game becomes <link to="assisted">assisted</link>. If you take back a loss, the game still
        counts as lost in the <link to="statistics">statistics</link>. The key is Ctrl+Z.</p>
      <p>Before your first move in a new game, Undo returns to the previous game, even if that one is finished. This does
        not make it assisted. A second Undo straight afterwards is ignored, in case you are holding the key.</p>
    </topic>
    <topic id="redo" for="Redo">
      <index term="Redo"/>
      <p>Repeats a move that you have <link to="undo">undone</link>. The key is Ctrl+Y. It is grayed once you make another
        move instead.</p>
    </topic>
    <topic id="copy-position" for="Copy position">
      <index term="Copying a position"/>
      <index term="Clipboard"/>
      <p>Copies the board as you see it to the clipboard, as text. The first line is the size, and then comes a line for
        each row, with H for a covered square and F for a flag. It does not show where the mines are. You can paste it
        into a message or <link to="paste-position">back into the game</link>, or give it to <i>mined solve</i> in a
        terminal. The key is Ctrl+C. It is grayed while the game is paused.</p>
    </topic>
    <topic id="exit" for="Exit">
      <index term="Exit"/>
      <index term="Quitting"/>
      <p>Closes the game. The key is F3. An unfinished game is saved, and you can <link to="resuming">continue it</link>
        the next time.</p>
    </topic>
  </topic>

  <topic id="assist-menu" for="the Assist menu">
    <index term="Menus" sub="Assist"/>
    <index term="Solver"/>
    <p>The game can give you a <link to="hint">hint</link>, show the <link to="odds">odds</link>, or <link to="watch">play
      for you</link>. It sees only what you see: the numbers and the total number of mines. It never looks under a square,
      and does not trust your flags.</p>
    <p>Each of these three commands makes the game <link to="assisted">assisted</link>. They are grayed while the game is
      paused or over.</p>

    <topic id="hint" for="Hint">
      <index term="Hints"/>
      <p>Highlights the simplest next move and the numbers that prove it, and <link to="hint-dialog">says why</link>.
        It relies on a flag of yours only if that flag is certainly right. If the numbers show that a flag is wrong, it
        tells you that first. If nothing is certain, it gives the best guess and its risk. The key is H.</p>
      <p>To ask about a square of your own choice, press F1 on it and choose "Is this square safe?". Both kinds of hint
        make the game <link to="assisted">assisted</link>.</p>
    </topic>
    <topic id="odds" for="Show odds">
      <index term="Odds"/>
      <index term="Probability"/>
      <p>Shades each covered square by its chance of being a mine: pale green if it is certainly safe, and from sand to
        dark red as the risk grows. Squares that are large enough show the percentage. It is 0 or 100 only if the square
        is certain. On a flagged square, the shade is shown as a border. In the High contrast scheme the shades go from
        black to red.</p>
      <p>The odds are exact. If a position is too complex to work out in about a second, they are estimates and have a ~
        in front.</p>
      <p>The key is O. The game becomes <link to="assisted">assisted</link>, and the odds are turned off again for the
        next game.</p>
    </topic>
    <topic id="watch" for="Watch it play">
      <index term="Watching it play"/>
      <index term="Autoplay"/>
      <p>The computer continues your game, at the <link to="watch-speed">speed</link> that you set. It flags and uncovers
        what it can prove, and guesses when it must, so it can lose. The key is W. Press any key or click the board to
        take over. The game becomes <link to="assisted">assisted</link>.</p>
    </topic>
    <topic id="watch-speed" for="the speed of Watch it play">
      <p>This sets how many moves <link to="watch">Watch it play</link> makes per second, from 1 to 100. It is on the
        Play page of <link command="settings">Options, Settings</link>.</p>
    </topic>
  </topic>

  <topic id="options-menu" for="the Options menu">
    <index term="Menus" sub="Options"/>
    <p>Here you turn on <link to="question-marks">question marks</link>, <link to="no-guess">no-guess boards</link>, the
      <link to="setting-counters">timer and mine counter</link> and the <link to="figures-window">Game stats
      window</link>. Everything else is in <link to="settings">Settings</link>.</p>

    <topic id="question-marks" for="Question marks">
      <index term="Question marks"/>
      <p>When this is ticked, clicking a flag with Button 2 turns it into a <link to="square-question">question
        mark</link>. Another click removes the question mark.</p>
      <figure alt="A square as you flag it three times">H . F . ? . H</figure>
    </topic>
    <topic id="no-guess" for="No-guess boards">
      <index term="No-guess boards"/>
      <index term="Guessing" sub="boards without"/>
      <p>Choose a difficulty in <b>Options, No-guess boards</b>, and every board can be cleared by reasoning alone, from
        whichever square you uncover first. You may have to count the mines that are left, but you never need luck.
        <b>Off</b> returns to ordinary boards.</p>
      <p>A game that you have already started does not change. During a no-guess game, the word No-guess appears below the
        board. No-guess games have high scores of their own. If a custom level has too many mines for such a board,
        <link to="dense-dialog">a message tells you</link>. You can also choose <link to="grades">how hard the boards
        are</link>.</p>
    </topic>
    <topic id="grades" for="the difficulty of no-guess boards">
      <index term="Difficulty" sub="of no-guess boards"/>
      <index term="No-guess boards" sub="easy, medium and hard"/>
      <p>Turns on <link to="no-guess">no-guess boards</link>, and sets how hard they are to solve. It applies from the
        next board that you start.</p>
      <p><b>Easy</b> boards can be cleared by looking at <link to="course-mark">one number</link> at a time.</p>
      <p><b>Medium</b> boards need <link to="course-1-1">two numbers together</link> at least once, and nothing
        harder.</p>
      <p><b>Hard</b> boards need a <link to="course-chain">chain</link> of numbers, or a <link to="course-count">count of
        the mines</link>, at least once.</p>
      <p><b>Any difficulty</b> gives you a mix of Easy and Medium boards.</p>
      <p>At any difficulty, you may have to notice that all the mines have been found. Each difficulty has its own high
        scores. If a board is very small, or has very few or very many mines, some difficulties are not possible, and
        <link to="dense-dialog">a message tells you</link>.</p>
    </topic>
    <topic id="setting-counters" for="Timer and mine counter">
      <index term="Timer"/>
      <p>To see your time while you play, choose <b>Options, Timer and mine counter</b>. It shows the
        <link to="counter-panel">timer, the mine counter and the little man</link> above the board. Choose it again to
        hide them. Your games are timed either way.</p>
      <p>They start off hidden at Learn, Beginner, Intermediate and Advanced, as in 1993, and shown at all other levels.
        The game remembers your choice for each of these two groups.</p>
    </topic>
    <topic id="settings" for="Settings">
      <p>The <link to="settings-notebook">Settings notebook</link> has three pages. <link to="settings-play">Play</link>
        has the rules and the mouse, <link to="settings-look">Look</link> has the colors and sizes, and
        <link to="settings-figures">Game stats</link> chooses what the Game stats window shows. A change applies at
        once.</p>
    </topic>
  </topic>
</book>
