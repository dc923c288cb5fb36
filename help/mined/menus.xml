<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="game-menu" title="Help for the Game menu">
    <index term="Menus" sub="Game"/>
    <p>Start a <link to="new-game">new game</link> or choose a <link to="level-menu">level</link>.
      <link to="this-game-menu">This game</link> has Undo, Pause and the like, and <link to="file-menu">File</link> opens
      and saves. From here you also see your <link to="high-scores">high scores</link> and
      <link to="statistics">statistics</link>, and <link to="exit">leave</link>.</p>

    <topic id="new-game" title="Help for New game">
      <index term="New game"/>
      <p>Covers the board and hides the mines afresh, at the same level. The key is F2 or Ctrl+N; after a finished
        game, Space and Button 2 on the board do it too.</p>
      <p>If that was a slip, <link to="undo">Undo</link> brings the unfinished game back. Your first move in the new
        one gives it up.</p>
    </topic>
    <topic id="level-menu" title="Help for Level">
      <index term="Levels" sub="choosing"/>
      <p>Starts a new game at one of <link to="levels">the levels</link>, and sizes the window to suit. Each is shown
        as width x height x mines. The one that you are playing is ticked, and one that is too large for your screen
        is greyed. The game remembers your choice.</p>
      <topic id="level-learn" title="Help for Learn">
        <index term="Learn level"/>
        <p>10 by 10 squares with 3 mines. A click often opens most of the board, but it leaves you something to do.
          <link to="first-lesson">A first lesson</link> shows how to finish the rest.</p>
        <p>For a course with exercises, choose <link to="course">Help, Learn to play</link>.</p>
      </topic>
      <topic id="level-beginner" title="Help for Beginner">
        <index term="Beginner level"/>
        <p>10 by 10 squares with 12 mines. A newly installed game starts at this level.</p>
      </topic>
      <topic id="level-intermediate" title="Help for Intermediate">
        <index term="Intermediate level"/>
        <p>20 by 15 squares with 50 mines. You will often need to read two numbers together.</p>
      </topic>
      <topic id="level-advanced" title="Help for Advanced">
        <index term="Advanced level"/>
        <index term="Expert"/>
        <p>30 by 15 squares with 99 mines: the expert's level, and the most crowded of all. Most boards force a guess
          somewhere. If you would rather they did not, tick <link to="no-guess">No-guess boards</link>.</p>
      </topic>
      <topic id="level-hunt-beginner" title="Help for MineHunt Beginner">
        <index term="Beginner level" sub="MineHunt"/>
        <p>8 by 8 squares with 10 mines: the smallest level, but more crowded than the classic Beginner.</p>
      </topic>
      <topic id="level-hunt-better" title="Help for MineHunt Better">
        <index term="Better level"/>
        <p>16 by 8 squares with 20 mines: two of MineHunt's Beginner boards side by side.</p>
      </topic>
      <topic id="level-hunt-intermediate" title="Help for MineHunt Intermediate">
        <index term="Intermediate level" sub="MineHunt"/>
        <p>16 by 16 squares with 40 mines, the size that competitive players call Intermediate.</p>
      </topic>
      <topic id="level-hunt-good" title="Help for MineHunt Good">
        <index term="Good level"/>
        <p>24 by 16 squares with 60 mines. It is no more crowded than MineHunt's Intermediate, but longer.</p>
      </topic>
      <topic id="level-hunt-expert" title="Help for MineHunt Expert">
        <index term="Expert" sub="MineHunt"/>
        <p>30 by 16 squares with 99 mines, the size that competitive players call Expert.</p>
      </topic>
      <topic id="level-custom" title="Help for Custom">
        <index term="Custom level"/>
        <p>Opens the <link to="custom-dialog">Custom Level dialog</link>, where you give a width, a height and a
          number of mines. Each size has high scores of its own.</p>
      </topic>
    </topic>
    <topic id="this-game-menu" title="Help for This game">
      <p>This menu acts on the game in the window. <link to="undo">Undo</link> and <link to="redo">redo</link> moves,
        <link to="pause">pause</link>, <link to="retry">retry</link> the same board, or
        <link to="watch-replay">watch</link> the game that has just ended.</p>
    </topic>
    <topic id="file-menu" title="Help for File">
      <p>This menu brings games in and out. <link to="open-game">Open</link> and <link to="save-game">save</link> boards
        and replays, <link to="import">import</link> your games from another program, go back to an <link to="unfinished-games">unfinished game</link>,
        copy <link to="copy-position">the position</link> or <link to="copy-link">a link to the board</link>, or
        <link to="paste-board">paste a board or a position</link>.</p>
    </topic>
    <topic id="retry" title="Help for Retry this board">
      <index term="Retrying"/>
      <p>Covers the board again and leaves the mines where they are, so your first square may be one. The clock starts
        from 0, and the game is <link to="assisted">assisted</link>. The key is Ctrl+R. It is greyed until the
        first square of a new game is uncovered.</p>
    </topic>
    <topic id="pause" title="Help for Pause">
      <index term="Pausing"/>
      <p>Stops the clock and hides the board. Press P or click the board to go on; that click uncovers and marks
        nothing.</p>
      <p>The game also pauses while its window is minimized, and when you open a replay or Practice. A game that you
        <link to="resuming">come back to</link> starts paused.</p>
    </topic>
    <topic id="undo" title="Help for Undo">
      <index term="Undo"/>
      <p>Takes back your last move, even one that lost the game. You can go back all the way. The clock is not turned
        back, and the game becomes <link to="assisted">assisted</link>. A loss that you take back still counts in the
        <link to="statistics">statistics</link>. The key is Ctrl+Z.</p>
      <p>After New game, a level, Retry, Paste, Open or Play on, and until your first move, it brings back the unfinished
        game that you had. That does not make the game assisted, and a second Undo hard on its heels is ignored.</p>
    </topic>
    <topic id="redo" title="Help for Redo">
      <index term="Redo"/>
      <p>Makes a move again that you have <link to="undo">undone</link>. The key is Ctrl+Y. It is greyed once you
        make another move instead.</p>
    </topic>
    <topic id="copy-position" title="Help for Copy position">
      <index term="Copying a position"/>
      <index term="Clipboard"/>
      <p>Puts what you can see on the clipboard, as text: the size, then a line for each row, with the numbers, H for
        a covered square and F for a flag. It gives no mine away. You can paste it into a message or <link to="paste-position">back
        into the game</link>, or hand it to
        <i>mined solve</i> in a terminal. The key is Ctrl+C. It is greyed while the game is paused.</p>
    </topic>
    <topic id="exit" title="Help for Exit">
      <index term="Exit"/>
      <index term="Quitting"/>
      <p>Closes the game. The key is F3. A game under way is kept, and <link to="resuming">waits for you</link> at
        the next start.</p>
    </topic>
  </topic>

  <topic id="assist-menu" title="Help for the Assist menu">
    <index term="Menus" sub="Assist"/>
    <index term="Solver"/>
    <p>The game can give you a <link to="hint">hint</link>, show the <link to="odds">odds</link>, or
      <link to="watch">play for you</link>. It sees only what you see: the numbers and the total of mines. It never
      looks under a square, and does not trust your flags.</p>
    <p>Each of the three makes the game <link to="assisted">assisted</link>. They are greyed while the game is paused
      or over.</p>
    <p><link to="practice">Practice</link> deals positions to train on, apart from your game.</p>

    <topic id="hint" title="Help for Hint">
      <index term="Hints"/>
      <p>Lights the simplest next step, with just the numbers that prove it, and <link to="hint-dialog">says why</link>.
        If one of your flags can be proved wrong, it tells you that first. If nothing is certain, it gives the best
        guess and its odds. The key is H.</p>
      <p>To ask about a square of your own choice, press F1 on it and follow "Is this square safe?". Either makes the
        game <link to="assisted">assisted</link>.</p>
    </topic>
    <topic id="odds" title="Help for Show odds">
      <index term="Odds"/>
      <index term="Probability"/>
      <p>Shades each covered square by its chance of being a mine: pale green if it is certainly safe, and from sand to
        dark red as the risk grows. Squares that are large enough show the percentage. Only a certainty reads 0 or 100.
        A flag has its shade as a border. In the High contrast scheme the shades go from black to red.</p>
      <p>The odds are exact. In a position too tangled to count within about a second they are estimates, and have a ~
        in front.</p>
      <p>The key is O. The game becomes <link to="assisted">assisted</link>, so the odds switch off again with the next
        game.</p>
    </topic>
    <topic id="watch" title="Help for Watch it play">
      <index term="Watching it play"/>
      <index term="Autoplay"/>
      <p>The game plays on from where you are, at the <link to="watch-speed">speed</link> that you set. It marks and
        uncovers what it can prove, and guesses when it must, so it can lose. The key is W. Press any key or click the
        board to take over. The game becomes <link to="assisted">assisted</link>.</p>
    </topic>
    <topic id="watch-speed" title="Help for Speed">
      <p>How many moves a second <link to="watch">Watch it play</link> makes. With the mouse you can change it while
        you watch.</p>
    </topic>
  </topic>

  <topic id="options-menu" title="Help for the Options menu">
    <index term="Menus" sub="Options"/>
    <p>Switch <link to="question-marks">question marks</link> and <link to="no-guess">no-guess boards</link> on and off,
      choose the <link to="grades">grade</link> of those boards, show the
      <link to="figures-window">Figures window</link>, or open the <link to="settings">Settings</link>.</p>

    <topic id="question-marks" title="Help for Question marks">
      <index term="Question marks"/>
      <p>With this ticked, Button 2 goes from a flag to a <link to="square-question">question mark</link>, and then
        back to a bare square.</p>
      <figure>H . F . ? . H</figure>
    </topic>
    <topic id="no-guess" title="Help for No-guess boards">
      <index term="No-guess boards"/>
      <index term="Guessing" sub="boards without"/>
      <p>With this ticked, every board can be cleared by reasoning alone, from whichever square you uncover first. You
        may have to count the mines that are left, but you never need luck.</p>
      <p>A game under way stays as it is. While a game is a no-guess one, the word No-guess stands below the board.
        No-guess games have high scores of their own. If a custom level has too many
        mines for such a board, <link to="dense-dialog">the game says so</link>. To make the boards easier or harder,
        choose a <link to="grades">grade</link>.</p>
    </topic>
    <topic id="grades" title="Help for No-guess grade">
      <index term="Grades"/>
      <index term="No-guess boards" sub="easy, medium and hard"/>
      <p>Chooses how much thought a <link to="no-guess">no-guess board</link> asks of you, and switches those boards on.
        It holds from the next board that you begin.</p>
      <p><b>Easy</b> boards can be cleared by looking at <link to="lesson-one-number">one number</link> at a time.</p>
      <p><b>Medium</b> boards need <link to="lesson-two-numbers">two numbers together</link> at least once, and nothing
        harder.</p>
      <p><b>Hard</b> boards need a <link to="lesson-chain">chain</link> of numbers, or a
        <link to="lesson-count">count of the mines</link>, at least once.</p>
      <p><b>Any</b> deals Easy and Medium boards as they come.</p>
      <p>In every grade you may have to notice that no mine is left. Each grade has its own high scores. A very small,
        empty or crowded board cannot have every grade, and then <link to="dense-dialog">the game says so</link>.</p>
    </topic>
    <topic id="settings" title="Help for Settings">
      <p>The <link to="settings-notebook">Settings notebook</link> has the rules that you can change on its
        <link to="settings-play">Play</link> page, and the look of the game on its <link to="settings-look">Look</link>
        page. The <link to="setting-encoding">Replays</link> page is for garbled names in replays, and the
        <link to="settings-figures">Figures</link> page for the Figures window. A change applies at
        once.</p>
    </topic>
  </topic>
</book>
