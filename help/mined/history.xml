<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="history" title="Scores, statistics and replays">
    <index term="History"/>
    <p>Every game that you win or lose is saved in the history, with its board and every mouse movement. An unfinished
      game is added when you delete it. Your <link to="high-scores">high scores</link> and
      <link to="statistics">statistics</link> come from the history, and you can <link to="replay-viewer">watch</link> any
      game in it again.</p>
    <p>You can also <link to="open-game">open</link> the replays and boards of other Minesweeper programs,
      <link to="import">import</link> your games from them, and <link to="save-game">save</link> yours for them.</p>

    <topic id="figures" for="Game stats">
      <index term="Game stats"/>
      <index term="3BV"/>
      <index term="Efficiency"/>
      <index term="Openings"/>
      <p>Some boards take far more clicks than others, so players compare more than the time.</p>
      <table>
        <tr><th>Time</th><td>The seconds from the first square that you uncovered to the last, not counting
          pauses.</td></tr>
        <tr><th>Openings</th><td>Areas of blank squares that touch. One click uncovers a whole opening and the numbers
          around it.</td></tr>
        <tr><th>3BV</th><td>The fewest clicks that clear the board without <link to="clear-around">clearing around</link>:
          one for each opening, and one for each number that is not next to an opening.</td></tr>
        <tr><th>3BV done</th><td>How much of that you had cleared. An opening counts once all its blank squares are
          uncovered.</td></tr>
        <tr><th>3BV/s</th><td>Your speed: the 3BV done, divided by the time.</td></tr>
        <tr><th>Estimated time</th><td>The time that the whole board would take at that speed.</td></tr>
        <tr><th>Clicks</th><td>Left clicks uncover, right clicks flag, and chords clear around. Each one on the board
          counts, whether or not it changes anything. A move made with a key counts as a click.</td></tr>
        <tr><th>Efficiency</th><td>The 3BV done, divided by all the clicks. Well-chosen chords can take it past
          100%.</td></tr>
        <tr><th>Flags</th><td>Whether you placed any flags.</td></tr>
      </table>
      <p>This board has one <link footnote="opening">opening</link>, and four highlighted numbers that are not next to it.
        Its 3BV is 5.</p>
      <figure alt="A board with a 3BV of 5">
        0 0 1 F  1!
        0 0 2 2! 2!
        0 0 1 F  1!
      </figure>
      <p>Competitive players use <link to="figures-ranking">seven more stats</link>. The <link to="figures-window">Game
        stats window</link> can show any of them beside the game.</p>
      <topic id="figures-ranking" title="ZiNi, IOE, correctness, throughput, RQP, IOS and STNB">
        <index term="ZiNi"/>
        <index term="IOE"/>
        <index term="Correctness"/>
        <index term="Throughput"/>
        <index term="RQP"/>
        <index term="IOS"/>
        <index term="STNB"/>
        <index term="Effective clicks"/>
        <p>These build on the <link to="figures">time, the clicks and the 3BV done</link>. A click is <i>effective</i> if it
          uncovers a safe square, or is the first flag on a mine.</p>
        <table>
          <tr><th>ZiNi</th><td>An estimate of the fewest clicks that clear the board with flags and chords. It assumes a
            player who knows where the mines are, and always makes the chord that saves the most clicks. Some programs
            search further, and give a slightly lower number.</td></tr>
          <tr><th>IOE</th><td>The 3BV done, divided by all the clicks: the efficiency, with 1 for 100%. It is correctness
            times throughput.</td></tr>
          <tr><th>Correctness</th><td>The effective clicks, divided by all the clicks. It is 1 if you wasted none.</td></tr>
          <tr><th>Throughput</th><td>The 3BV done, divided by the effective clicks. It is above 1 if your chords saved
            more clicks than you spent on flags.</td></tr>
          <tr><th>RQP</th><td>The time, multiplied by the time plus 1, and divided by the 3BV done. It rewards both a
            short time and a high speed. Lower is better.</td></tr>
          <tr><th>IOS</th><td>The logarithm of the 3BV done, divided by the logarithm of the time. It is 1 at one 3BV per
            second. Higher is better. A game of a second or less has none.</td></tr>
          <tr><th>STNB</th><td>A score that can be compared between levels: the 3BV done, divided by the time to the power
            1.7, and multiplied by 36 for 8x8x10, 162 for 16x16x40 or 435 for 30x16x99. A lost game is also multiplied by the
            square root of the share done. Higher is better. Other sizes have none.</td></tr>
        </table>
        <p>A dash means that the game has no value for that stat.</p>
      </topic>
      <topic id="figures-window" for="the Game stats window">
        <index term="Game stats" sub="during play"/>
        <ask>Show live counters, clicks or time while I play</ask>
        <p>This small window shows the <link to="figures">stats</link> of the game that you are playing. <b>Options, Game
          stats window</b> opens and closes it. Choose what it shows on the <link to="settings-figures">Game stats
          page</link> of the Settings.</p>
        <p>The time and the clicks are updated as you play. The other stats appear when the game ends, because they would
          tell you something about the hidden board. Using this window does not make a game assisted.</p>
        <topic id="settings-figures" for="the Game stats page">
          <index term="Settings" sub="Game stats page"/>
          <p>Tick the stats that you want in the <link to="figures-window">Game stats window</link>. Both the
            <link to="figures">usual stats</link> and <link to="figures-ranking">those for competitive players</link> have
            their own help pages.</p>
        </topic>
      </topic>
    </topic>

    <topic id="high-scores" for="High scores">
      <index term="High scores"/>
      <index term="Best times"/>
      <p>Shows the five best times for the board that you are playing, with each player's name, the speed in
        <link footnote="3bv-s">3BV/s</link> and the date. The key is Ctrl+H. <link to="assisted">Assisted</link> games and
        games won with one click do not count. If two times are equal, the earlier game comes first.</p>
      <p>To <link to="replay-viewer">watch</link> a game, select it and choose <b>Watch</b>, or double-click it. Use the
        <link to="high-score-tables">lower list</link> to see other levels and rules.</p>
      <topic id="high-score-rankings" for="the kinds of high score">
        <index term="No-flag games" sub="high scores"/>
        <ask>NF records, best 3BV/s</ask>
        <p>Each table ranks its wins in three ways: by <b>time</b>; by speed in <b>3BV/s</b>, which allows for how much
          work the board was; and by time among the games in which you placed <b>no flags</b>. One win can be in all
          three. <link to="import">Imported</link> games are included only if you allow it under
          <link to="statistics-imported">My names</link>.</p>
      </topic>
      <topic id="high-score-tables" for="the list of tables">
        <p>Each board size has a table for each set of rules. The rules are the <link to="setting-first-square">first
          square</link>, <link to="no-guess">no-guess boards</link> and their <link to="grades">difficulty</link>, and
          whether <link to="setting-win-marks">every mine must be flagged</link>. Select a table to see its times. Tables
          without a score are left out, except the one that you are looking at.</p>
      </topic>
      <topic id="high-scores-reset" for="Reset high scores">
        <index term="High scores" sub="resetting"/>
        <p>Clears the high scores of the table that is shown, or of all tables. To confirm, click <b>Reset</b> or press
          Alt+R. The games stay in the history and still count in the <link to="statistics">statistics</link>, but they
          will not return to the high scores.</p>
      </topic>
    </topic>

    <topic id="statistics" for="Statistics">
      <index term="Statistics"/>
      <p>Shows how well you have played at one <link to="statistics-level">level, under one set of rules</link>: the
        <link to="statistics-summary">totals</link>, a <link to="statistics-plot">progress chart</link> and a
        <link to="statistics-histogram">histogram</link> of your wins, and a <link to="statistics-list">list of the
        games</link>. The key is Ctrl+T, and Esc closes the window. If you leave it open, it is updated as you play. Use
        <link to="statistics-choose">Filter</link> to choose games by flags, dates and player.</p>
      <p>It counts the games that you played here. <link to="import">Imported</link> games are left out until you say under
        <link to="statistics-imported">My names</link> that they are yours.</p>
      <p>If another program is using the history, or it is being upgraded from an older version, the window says that it
        is waiting. You can keep playing. The games that you finish are added as soon as the history is free, or when the
        program next starts.</p>
      <topic id="statistics-level" for="the list of levels">
        <p>Lists each board size that you have played, once for each set of <link to="high-score-tables">rules</link>.
          Select a row, and the rest of the window shows its games. This keeps times on no-guess boards apart from times
          on ordinary ones. "All rules together" shows all the games of a level.</p>
      </topic>
      <topic id="statistics-choose" for="Filter games">
        <index term="Statistics" sub="filtering"/>
        <ask>Filter the statistics; only today's games, this week or month</ask>
        <p>Makes the whole window show only some of your games. You can filter by
          <link to="statistics-flags">flags</link>, by <link to="statistics-dates">dates</link>, and by
          <link to="statistics-player">player</link>. The title bar says what you have chosen.</p>
        <topic id="statistics-flags" for="choosing by flags" hidden="yes">
          <index term="No-flag games" sub="statistics"/>
          <p><b>No flags</b> counts only the games in which you placed no flag, and <b>With flags</b> only the others. A
            game that was lost before its first flag counts as having no flags.</p>
        </topic>
        <topic id="statistics-dates" for="choosing by dates" hidden="yes">
          <p>Choose all your games, today's games, or those of the last 7 or 30 days including today.</p>
          <p>For other days, fill in <b>From</b>, <b>To</b> or both. Write 2026-12-25 for a day, 2026-12 for a month, or
            2026 for a year. Both dates are included.</p>
        </topic>
        <topic id="statistics-player" for="choosing by player" hidden="yes">
          <p><b>Me</b> shows every game that was played here, and the imported games under
            <link to="statistics-imported">your names</link>. <b>All players</b> adds other people's imported games. Any
            other row shows the games with that name on them.</p>
        </topic>
      </topic>
      <topic id="statistics-imported" for="My names">
        <index term="Imported games" sub="in the statistics"/>
        <ask>My imported games are missing from the statistics or the high scores; other people's replays spoil my best time</ask>
        <p>Lists the names on the games that you have <link to="import">imported</link>. Click each name that is yours, or
          select it and press Space. Those games then appear in your statistics, with their times. They never count in
          your win rate or your streaks, because other programs mostly save only wins.</p>
        <p>Tick <b>Let my imported games enter the high scores</b> if you want them in the high scores too. You can change
          both choices at any time.</p>
        <p>Version 1.2.0 did not notice that some imported games were played with aids, or on no-guess boards. Import the
          same files again to correct them. No game is added twice.</p>
      </topic>
      <topic id="statistics-summary" for="the totals">
        <index term="Streaks"/>
        <index term="Median time"/>
        <ask>Do abandoned or unfinished games count against my win rate?</ask>
        <p>The win rate and the streaks count only games that were played here. A game that you left unfinished counts as
          not won, on the day of its last move. This is so while it is under <link to="unfinished-games">Unfinished
          games</link>, and also after you delete it. If you finish it later, its result counts instead. A game that you
          left after only the first click does not count.</p>
        <p>The best and the median time are those of the wins, imported ones too. Half of the wins were faster than the
          median, and half slower.</p>
        <p><link to="assisted">Assisted</link> games have a column of their own, and do not break an unassisted
          streak.</p>
      </topic>
      <topic id="statistics-plot" for="the progress chart">
        <index term="Rolling average"/>
        <p>Each dot is an unassisted win, from the oldest on the left to the latest on the right. The large red dot is the
          best. The line is a rolling average: it shows whether you are getting faster. It averages the last 5 wins, or the
          last 20 once you have 100, or the last 100 once you have 1,000.</p>
        <p>Under <b>Charts</b>, choose whether both charts show the <b>Time</b> or the speed in
          <link footnote="3bv-s">3BV/s</link>. A time that is far slower than the rest is drawn on the top line.</p>
      </topic>
      <topic id="statistics-histogram" for="the histogram">
        <index term="Histogram"/>
        <p>Each bar counts the unassisted wins whose time or speed lies between its two edges. The last bar also counts
          any win that is far slower than the rest.</p>
      </topic>
      <topic id="statistics-list" for="the list of games">
        <index term="Sorting games"/>
        <p>Each row is a game with its <link to="figures">stats</link>. For a loss, the time after the arrow is the
          estimated time for the whole board, and <link footnote="3bv">3BV</link> shows how much you cleared out of the
          total. Clicks are left + right + <link footnote="chord">chords</link>. An unfinished game is listed only after
          it has been deleted.</p>
        <ul>
          <li>To <link to="replay-viewer">watch</link> a game, double-click it, press Enter or choose <b>Watch</b>.</li>
          <li>To sort, click a heading or press Ctrl with its number, 1 to 9. Do it again to reverse the order. When you
            sort by time, wins come before losses.</li>
          <li>To select several, hold Shift or Ctrl. Ctrl+A selects all.</li>
        </ul>
      </topic>
      <topic id="statistics-more" for="More columns">
        <p>Adds columns for the player's name and for <link to="figures-ranking">ZiNi, IOE, correctness, throughput,
          RQP, IOS and STNB</link>.</p>
        <p>If the columns do not fit, Date, Result and Time stay where they are. To scroll the others, press Left or Right in
          the list, or click <b>&lt;</b> and <b>&gt;</b>.</p>
      </topic>
      <topic id="statistics-delete" for="Delete games">
        <index term="Deleting games"/>
        <p>Permanently removes the selected games from the history, the statistics and the high scores. The key is Delete.
          To confirm, click <b>Delete</b> or press Alt+D.</p>
      </topic>
      <topic id="statistics-export" for="Export">
        <index term="CSV"/>
        <index term="Exporting"/>
        <p>Writes the games in the list, in the order shown and with all their stats, to a CSV file for a spreadsheet. A
          name that starts with =, +, - or @ gets an apostrophe in front, so that it stays text. For all levels at once,
          run <b>mined history --csv</b> in a terminal.</p>
      </topic>
    </topic>

    <topic id="replay-viewer" title="Watching a replay">
      <index term="Replays" sub="watching"/>
      <p>The viewer plays a game as it happened. The arrow is the player's pointer, the purple line is its trail, and each
        dot on the line is a click. The timer, the mine counter and the <link to="figures">game stats</link> show their
        values at that moment. Point at a number or at the odds and press F1 to pause the replay and get an
        explanation.</p>
      <p>You can <link to="replay-steps">pause and step</link>, change the <link to="replay-speed">speed</link>, drag the
        <link to="replay-slider">slider</link>, see the <link to="replay-odds">odds</link>, go to each
        <link to="replay-guesses">guess</link> and <link to="replay-play-on">play on</link> yourself. Esc closes the
        viewer.</p>
      <p>If you are playing a game, it is <link to="pause">paused</link> when the viewer opens.</p>
      <topic id="watch-replay" for="Watch replay">
        <p>Opens the game that has just ended in the <link to="replay-viewer">viewer</link>. The key is Ctrl+E. It is
          grayed until the game is won or lost. Earlier games are in the <link to="statistics">statistics</link>.</p>
      </topic>
      <topic id="replay-steps" for="playing and stepping">
        <table>
          <tr><th>Space or P</th><td>Plays or pauses. At the end it starts again.</td></tr>
          <tr><th>Right or &gt;</th><td>Goes to just after the next click.</td></tr>
          <tr><th>Left or &lt;</th><td>Goes to just after the click before.</td></tr>
          <tr><th>Home, End</th><td>Go to the start and to the end.</td></tr>
          <tr><th>Shift+arrows</th><td>Move a cursor over the board, for F1 or a screen reader.</td></tr>
        </table>
      </topic>
      <topic id="replay-slider" for="the replay slider">
        <p>The slider runs from the start of the game to its end. Click or drag it to stop at any moment. When it has the
          keyboard focus, Left and Right move by a tenth of a second, and PageUp and PageDown by a tenth of the game. The
          marks above it are <link to="replay-guesses">guesses</link>.</p>
      </topic>
      <topic id="replay-speed" for="replay speed">
        <p>Sets the speed of the replay, from a quarter of the real speed to eight times as fast. The keys are + and
          -.</p>
      </topic>
      <topic id="replay-odds" for="the odds in a replay">
        <index term="Odds" sub="in a replay"/>
        <p>Shows the <link to="odds">odds of a mine</link> on each covered square, from what the player could see at that
          moment. The key is O. It does not make your own game assisted.</p>
      </topic>
      <topic id="replay-guesses" for="the guesses in a replay">
        <index term="Guesses" sub="in a replay"/>
        <p>A guess is a click that uncovered a square which could not be proved safe. The first click of a game is not
          counted. Each guess has a mark above the slider:</p>
        <table>
          <tr><th>Tall and red</th><td>Avoidable: there was a safe square to find, or the numbers showed that this one was
            a mine.</td></tr>
          <tr><th>Short and blue</th><td>Forced: no square was certain to be safe.</td></tr>
        </table>
        <p>Press Down to go to the next guess, and Up to go to the previous one. The replay stops just before the click,
          with a frame around the square. For a <link footnote="chord">chord</link>, the frame is around the number. Press
          O there to see the <link to="replay-odds">odds</link>. A position that is too hard to judge quickly gets no
          mark.</p>
      </topic>
      <topic id="replay-play-on" for="Play on from here">
        <index term="Playing on from a replay"/>
        <p>Lets you continue the game yourself in the main window, from the moment shown in the viewer. The game is
          <link to="assisted">assisted</link>. Until your first move, <link to="undo">Undo</link> brings back the game
          that you had. The key is Ctrl+Enter. At the end of a finished game, step back first.</p>
      </topic>
    </topic>

    <include file="files.xml"/>
  </topic>
</book>
