<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="history" title="Scores, statistics and replays">
    <index term="History"/>
    <p>Every game that you win or lose goes into the history, with its board and each move of the mouse. A game that
      you drop does not. From the history come your <link to="high-scores">high scores</link> and your
      <link to="statistics">statistics</link>, and you can <link to="replay-viewer">watch</link> any game in it again.</p>
    <p>You can also <link to="open-game">open</link> the replays and boards of other Minesweeper programs,
      <link to="import">import</link> your games from them, and <link to="save-game">save</link> yours for them.</p>

    <topic id="figures" title="Help for Figures">
      <index term="Figures"/>
      <index term="3BV"/>
      <index term="Efficiency"/>
      <index term="Openings"/>
      <p>Some boards take far more clicks than others, so players compare more than the time.</p>
      <table>
        <tr><th>Time</th><td>Seconds from the first uncover to the last, without pauses.</td></tr>
        <tr><th>Openings</th><td>Areas of blank squares that touch. One click uncovers a whole opening and the numbers
          around it.</td></tr>
        <tr><th>3BV</th><td>The fewest clicks that clear the board without <link to="clear-around">clearing around</link>:
          one for each opening, and one for each number that borders none.</td></tr>
        <tr><th>3BV done</th><td>How much of that you had cleared. An opening counts once all its blank squares are
          uncovered.</td></tr>
        <tr><th>3BV/s</th><td>Your speed: the 3BV done, divided by the time.</td></tr>
        <tr><th>Heading for</th><td>The time that the whole board would take at that speed.</td></tr>
        <tr><th>Clicks</th><td>Left clicks uncover, right clicks mark, and chords clear around. Each one on the board
          counts, whether or not it changes anything. Keys count as the clicks that they stand for.</td></tr>
        <tr><th>Efficiency</th><td>The 3BV done, divided by all the clicks. Well-chosen chords can take it past
          100%.</td></tr>
        <tr><th>Flags</th><td>Whether you marked any square.</td></tr>
      </table>
      <p>This board has one <link footnote="opening">opening</link>, and four lit numbers that do not border it. Its 3BV
        is 5.</p>
      <figure alt="A board with a 3BV of 5">
        0 0 1 F  1!
        0 0 2 2! 2!
        0 0 1 F  1!
      </figure>
      <p>Players who compete go by <link to="figures-ranking">seven more figures</link>. The
        <link to="figures-window">Figures window</link> shows those that you choose beside the game.</p>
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
          <tr><th>ZiNi</th><td>About how few clicks clear the board with flags and chords. It counts those of a player who
            knows the mines, and always takes the chord that saves most. Some programs try more ways, and so give a
            little less.</td></tr>
          <tr><th>IOE</th><td>The 3BV done, divided by all the clicks: the efficiency, with 1 for 100%. It is correctness
            times throughput.</td></tr>
          <tr><th>Correctness</th><td>The effective clicks, divided by all the clicks. It is 1 if you wasted none.</td></tr>
          <tr><th>Throughput</th><td>The 3BV done, divided by the effective clicks. It passes 1 if your chords saved more
            than their flags cost.</td></tr>
          <tr><th>RQP</th><td>The time, multiplied by the time plus 1, and divided by the 3BV done. It weighs a short time
            and a high speed together. Lower is better.</td></tr>
          <tr><th>IOS</th><td>The logarithm of the 3BV done, divided by that of the time. It is 1 at one 3BV a second.
            Higher is better. A game of a second or less has none.</td></tr>
          <tr><th>STNB</th><td>A score that can be compared between levels: the 3BV done, divided by the time to the power
            1.7, and multiplied by 36 for 8x8x10, 162 for 16x16x40 or 435 for 30x16x99. A lost game is also multiplied by the
            square root of the share done. Higher is better. Other sizes have none.</td></tr>
        </table>
        <p>A dash stands for a figure that a game does not have.</p>
      </topic>
      <topic id="figures-window" title="Help for the Figures window">
        <index term="Figures" sub="during play"/>
        <ask>Show live counters, clicks or time while I play</ask>
        <p>This small window stands beside the game, and shows its <link to="figures">figures</link>. <b>Options, Figures
          window</b> opens and closes it, and the <link to="settings-figures">Figures page</link> of the Settings chooses
          what it shows.</p>
        <p>The time and the clicks run as you play. The others wait until the game ends, because each would tell you
          something of the hidden board. So the window does not make a game assisted.</p>
        <topic id="settings-figures" title="Help for the Figures page">
          <index term="Settings" sub="Figures page"/>
          <p>Tick each figure that the <link to="figures-window">Figures window</link> is to show. The
            <link to="figures">usual figures</link> and <link to="figures-ranking">those from ZiNi on</link> are explained
            on their own pages.</p>
        </topic>
      </topic>
    </topic>

    <topic id="high-scores" title="Help for High scores">
      <index term="High scores"/>
      <index term="Best times"/>
      <p>Shows the five best times for the board that you are playing, with each player's name, the speed in
        <link footnote="3bv-s">3BV/s</link> and the date. The key is Ctrl+H. An <link to="assisted">assisted</link> game
        never ranks, nor does a win by one click. Of two equal times the earlier stands first.</p>
      <p>To <link to="replay-viewer">watch</link> a game, select it and choose <b>Watch</b>, or double-click it. The
        <link to="high-score-tables">lower list</link> leads to the other tables.</p>
      <topic id="high-score-rankings" title="Help for the kinds of high score">
        <index term="No-flag games" sub="high scores"/>
        <ask>NF records, best 3BV/s</ask>
        <p>Each table ranks its wins in three ways: by <b>time</b>; by speed in <b>3BV/s</b>, which favours no easy board;
          and by time among the games in which you marked <b>no flags</b>. One win can enter all three.
          <link to="import">Imported</link> games enter none.</p>
      </topic>
      <topic id="high-score-tables" title="Help for the list of tables">
        <p>Each board size has a table for each set of rules: for the <link to="setting-first-square">first square</link>,
          for <link to="no-guess">no-guess boards</link> and each of their <link to="grades">grades</link>, and for whether a win
          <link to="setting-win-marks">needs every mine marked</link>. Select one to see its times. Tables without a score
          are left out, except the one that you are looking at.</p>
      </topic>
      <topic id="high-scores-reset" title="Help for Reset high scores">
        <index term="High scores" sub="resetting"/>
        <p>Empties the table that is shown, in all three of its rankings, or all tables, once you confirm; the key for that is Alt+R. The games stay in the history and go on
          counting in the <link to="statistics">statistics</link>, but they never rank again.</p>
      </topic>
    </topic>

    <topic id="statistics" title="Help for Statistics">
      <index term="Statistics"/>
      <p>Shows how you have fared at one <link to="statistics-level">level, under one set of rules</link>: the
        <link to="statistics-summary">totals</link>, a <link to="statistics-plot">plot</link> and a
        <link to="statistics-histogram">histogram</link> of your winning times, and a
        <link to="statistics-list">list of the games</link>. The key is Ctrl+T, and Esc closes the window. If you leave it
        open, it keeps up as you play. <link to="statistics-choose">Choose</link> narrows it by flags and by dates.</p>
      <p>While another program locks the history, the window says that it is waiting. Play on: the games that you finish
        are stored once the lock ends, or at the next start.</p>
      <topic id="statistics-level" title="Help for the list of levels">
        <p>Lists each board size that you have played, once for each set of <link to="high-score-tables">rules</link>.
          Select a row, and the rest of the window shows its games. So a win on a no-guess board never stands as the best
          time on ordinary ones. "All rules together" pools a level's rows.</p>
      </topic>
      <topic id="statistics-choose" title="Help for Choose games">
        <index term="Statistics" sub="choosing games"/>
        <ask>Filter the statistics; only today's games, this week or month</ask>
        <p>Narrows the whole window to some of the games: by <link to="statistics-flags">flags</link>, by
          <link to="statistics-dates">dates</link>, and with or without <link to="statistics-imported">imported
          games</link>. The title bar says what you have chosen.</p>
        <topic id="statistics-flags" title="Help for choosing by flags" hidden="yes">
          <index term="No-flag games" sub="statistics"/>
          <p><b>No flags</b> counts only the games in which you marked no square, and <b>With flags</b> only the others. A
            game that was lost before its first flag is one with no flags.</p>
        </topic>
        <topic id="statistics-dates" title="Help for choosing by dates" hidden="yes">
          <p>Counts the games of all days, of today, or of the last 7 or 30 days, today among them.</p>
          <p>For other days, fill in <b>From</b>, <b>To</b> or both. Write 2026-12-25 for a day, 2026-12 for a month, or 2026
            for a year. Both ends count.</p>
        </topic>
        <topic id="statistics-imported" title="Help for Count imported games" hidden="yes">
          <p>With this ticked, the games that you have <link to="import">imported</link> count as your own do. Clear it to see
            only those played here. This choice is remembered.</p>
        </topic>
      </topic>
      <topic id="statistics-summary" title="Help for the totals">
        <index term="Streaks"/>
        <index term="Median time"/>
        <p>Games played and won; the wins or losses in a row up to your latest game; and the longest such runs. The best
          and the median time are those of your wins: half were faster than the median, and half slower.</p>
        <p><link to="assisted">Assisted</link> games have a column of their own, and break no streak in the other.</p>
      </topic>
      <topic id="statistics-plot" title="Help for the plot of times">
        <p>Each dot is an unassisted win: the further right the later, and the lower the faster. The large red one is your
          best time. A win that is far slower than the rest stands on the top line.</p>
      </topic>
      <topic id="statistics-histogram" title="Help for the histogram">
        <index term="Histogram"/>
        <p>Each bar counts the unassisted wins whose times lie between its two edges. The last bar also counts any win that
          is far slower than the rest.</p>
      </topic>
      <topic id="statistics-list" title="Help for the list of games">
        <index term="Sorting games"/>
        <p>Each row is a game with its <link to="figures">figures</link>. For a loss, an arrow leads to the time
          that it was heading for, and <link footnote="3bv">3BV</link> shows the part done and the whole.
          Clicks are left + right + <link footnote="chord">chords</link>.</p>
        <ul>
          <li>To <link to="replay-viewer">watch</link> a game, double-click it, press Enter or choose <b>Watch</b>.</li>
          <li>To sort, click a heading or press Ctrl with its number, 1 to 9. Do it again to reverse the order. By time,
            wins come before losses.</li>
          <li>To select several, hold Shift or Ctrl. Ctrl+A selects all.</li>
        </ul>
      </topic>
      <topic id="statistics-more" title="Help for More figures">
        <p>Changes the list's columns to the player's name and <link to="figures-ranking">ZiNi, IOE, correctness, throughput,
          RQP, IOS and STNB</link>. Each game stays in its row.</p>
        <p>For games from version 1.1.0, three of these are worked out when you first look, and show a dash until then.</p>
      </topic>
      <topic id="statistics-delete" title="Help for Delete games">
        <index term="Deleting games"/>
        <p>Removes the selected games from the history for good, once you confirm with Alt+D or a click.
          They leave the statistics and the high
          scores too. The key is Delete.</p>
      </topic>
      <topic id="statistics-export" title="Help for Export">
        <index term="CSV"/>
        <index term="Exporting"/>
        <p>Writes the games in the list, in the order shown and with all their figures, to a CSV file for a spreadsheet. A name that starts with =, +, - or @
          gets an apostrophe in front, so that it stays text. For all levels at once, run <b>mined history --csv</b> in a
          terminal.</p>
      </topic>
    </topic>

    <topic id="replay-viewer" title="Watching a replay">
      <index term="Replays" sub="watching"/>
      <p>The viewer plays a game as it happened. The arrow is the player's pointer, the purple line is its trail, and each dot
        on that is a press of a button. The counters and the <link to="figures">figures</link> stand as they did at that
        moment. Point at a number or at the odds, and press F1 to stop there and have it explained.</p>
      <p>You can <link to="replay-steps">pause and step</link>, change the <link to="replay-speed">speed</link>, drag the
        <link to="replay-slider">slider</link>, see the <link to="replay-odds">odds</link>, visit each
        <link to="replay-guesses">guess</link> and <link to="replay-play-on">play on</link> yourself. Esc closes the viewer.</p>
      <p>A game of yours that is under way is <link to="pause">paused</link> when the viewer opens.</p>
      <topic id="watch-replay" title="Help for Watch replay">
        <p>Opens the game that has just ended in the <link to="replay-viewer">viewer</link>. The key is Ctrl+E. It is
          greyed until the game is won or lost. Earlier games are in the <link to="statistics">statistics</link>.</p>
      </topic>
      <topic id="replay-steps" title="Help for playing and stepping">
        <table>
          <tr><th>Space or P</th><td>Plays or pauses. At the end it starts again.</td></tr>
          <tr><th>Right or &gt;</th><td>Goes to just after the next click.</td></tr>
          <tr><th>Left or &lt;</th><td>Goes to just after the click before.</td></tr>
          <tr><th>Home, End</th><td>Go to the start and to the end.</td></tr>
        </table>
      </topic>
      <topic id="replay-slider" title="Help for the replay slider">
        <p>The slider runs from the start of the game to its end. Click or drag it to stop at any moment. When Tab has brought
          you to it, Left and Right move by a tenth of a second, and PageUp and PageDown by a tenth of the game. The marks
          above it are <link to="replay-guesses">guesses</link>.</p>
      </topic>
      <topic id="replay-speed" title="Help for replay speed">
        <p>Plays at a quarter of the real speed, at eight times, or in between. The keys are + and -.</p>
      </topic>
      <topic id="replay-odds" title="Help for the odds in a replay">
        <index term="Odds" sub="in a replay"/>
        <p>Shows the <link to="odds">odds of a mine</link> on each covered square, from what the player could see at that
          moment. The key is O. It does not make your own game assisted.</p>
      </topic>
      <topic id="replay-guesses" title="Help for the guesses in a replay">
        <index term="Guesses" sub="in a replay"/>
        <p>A guess is a click that uncovered a square which could not be proved safe. The first click of a game is not
          counted. Each guess has a mark above the slider:</p>
        <table>
          <tr><th>Tall and red</th><td>Needless: another square could be proved safe, or this one was provably a mine.</td></tr>
          <tr><th>Short and blue</th><td>Forced: no square could be proved safe.</td></tr>
        </table>
        <p>Down stops just before the next guess, and Up before the previous one, with a frame around the square
          clicked: for a <link footnote="chord">chord</link>, its number. Press O there to see the
          <link to="replay-odds">odds</link>.
          A position that is too hard to judge quickly gets no mark.</p>
      </topic>
      <topic id="replay-play-on" title="Help for Play on from here">
        <index term="Playing on from a replay"/>
        <p>Takes the game, as it stands in the viewer, to the main window for you to finish. It is
          <link to="assisted">assisted</link>. Until your first move, <link to="undo">Undo</link> brings back the game that
          you had. The key is Ctrl+Enter. At the end of a finished game, step back first.</p>
      </topic>
    </topic>

    <include file="files.xml"/>
  </topic>
</book>
