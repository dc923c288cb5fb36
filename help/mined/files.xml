<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="open-game" title="Help for Open">
    <index term="Opening files"/>
    <index term="Replays" sub="of other programs"/>
    <index term="Arbiter"/>
    <index term="Minesweeper Clone"/>
    <p>Opens a replay in the <link to="replay-viewer">viewer</link>, or starts an <link to="assisted">assisted</link> game
      on a board in place of the one under way, which <link to="undo">Undo</link> brings back. The key is Ctrl+O.
      You can also drop a file on the window, double-click it in a file manager, or run <b>mined FILE</b>.</p>
    <table>
      <tr><th>.avf</th><td>A replay from Minesweeper Arbiter</td></tr>
      <tr><th>.mvf</th><td>A replay from Minesweeper Clone, 0.8 to 2007</td></tr>
      <tr><th>.rmv</th><td>A replay from Viennasweeper, version 1 or 2</td></tr>
      <tr><th>.evf</th><td>A replay from Metasweeper, version 3 or 4</td></tr>
      <tr><th>.rawvf</th><td>A replay as text</td></tr>
      <tr><th>.mbf, .abf</th><td>A board</td></tr>
      <tr><th>.mine</th><td>A board or a <link to="paste-position">position</link> from David Hill's programs</td></tr>
      <tr><th>.txt</th><td>Whatever can be <link to="paste-board">pasted</link>; of several boards, the first</td></tr>
    </table>
    <p>The content decides the kind, whatever the name. Games under other rules, such as those of Windows 7, are refused. An
      opened replay does not join your history: for that, <link to="import">import</link> it. If its player's name is garbled,
      <link to="setting-encoding">choose its encoding</link>.</p>
  </topic>
  <topic id="import" title="Help for Import replays">
    <index term="Importing"/>
    <index term="Replays" sub="importing"/>
    <ask>How do I bring over my games from Arbiter or Metasweeper? Move in, migrate, add a folder of videos to my statistics</ask>
    <p>Adds the replays of other programs to your history. Go into a folder and choose <b>This folder</b>, to
      take it with all its subfolders; or choose one file. You can also drop folders, or several files, on the window,
      or run <b>mined import FOLDER</b>. The files stay as they are.</p>
    <ul>
      <li>Each game keeps its player's name and its date. If the file states no date, that of its last change counts.</li>
      <li>A game that is in the history already is skipped, under whatever name or form it comes. So you can import the
        same folder again whenever it has grown.</li>
      <li>Imported games are marked. They count in the <link to="statistics">statistics</link> if you
        <link to="statistics-imported">choose</link>, and never in the high scores.</li>
      <li>A game that the other program marks as a cheat or a known board counts as <link to="assisted">assisted</link>. One
        whose mines moved to spare a guess counts as <link to="no-guess">no-guess</link>.</li>
    </ul>
    <p>If the names are not in Latin letters, <link to="setting-encoding">choose their encoding</link> first.</p>
    <topic id="import-dialog" title="Help for the Import dialog" hidden="yes">
      <p>Shows how far the <link to="import">import</link> has come. You can play meanwhile. <b>Stop</b> or Esc ends it, and
        keeps the games that have been read; importing again takes the rest.</p>
      <p>"Other files" are those in the folder that are neither replays nor named like one.</p>
      <topic id="import-troubles" title="Help for the files not read">
        <p>Lists each file that could not be imported, with the cause, up to a thousand of them. A long one shows in full
          below when you select it. A replay that ends neither won nor lost cannot join the history, but you can
          <link to="open-game">open</link> it.</p>
      </topic>
    </topic>
  </topic>
  <topic id="paste-board" title="Help for Paste board">
    <index term="Clipboard" sub="pasting a board"/>
    <index term="Links" sub="pasting"/>
    <index term="Game ID"/>
    <p>Starts an <link to="assisted">assisted</link> game on the board in the clipboard, in place of the one under way,
      which <link to="undo">Undo</link> brings back. The key is Ctrl+V. It takes any of these:</p>
    <table>
      <tr><th>Rows</th><td>One line a row, with * for a mine and a full stop for none. Spaces between the squares and a
        title above them do no harm.</td></tr>
      <tr><th>A link</th><td>From Llama Sweeper or PTTACG's ZiNi calculator. The board is in the link itself, so nothing is
        fetched.</td></tr>
      <tr><th>A game ID</th><td>From Simon Tatham's Mines: uncover a square there, and copy the ID from Game, Specific.</td></tr>
      <tr><th>A position</th><td>What you <link to="paste-position">can see of a game</link>, here or in another program.</td></tr>
    </table>
    <p>The text of a RAWVF replay opens in the viewer, and a file copied in a file manager is
      <link to="open-game">opened</link>.</p>
    <topic id="paste-position" title="Pasting a position">
      <index term="Positions" sub="pasting"/>
      <ask>I am stuck in another Minesweeper program: get a hint or the odds for its board, type in a position</ask>
      <p>To get <link to="hint">hints</link> and <link to="odds">odds</link> for a game in another program, type what you see
        in any editor, copy it, and press Ctrl+V here. The first line gives the width, the height and the number of mines.
        In the rows, 0 to 8 are uncovered, H is covered and F is a flag:</p>
      <table>
        <tr><td>5x2x2</td></tr>
        <tr><td>001FH</td></tr>
        <tr><td>001HH</td></tr>
      </table>
      <p><link to="copy-position">Copy position</link> gives the same form, and a .mine file works too.</p>
      <p>A position does not say where the mines are, so the game picks at random a layout that fits every number. Hints and
        odds hold for the real game too. But a square that you uncover here shows the number of that layout, which may
        differ. A flag is kept, and proves nothing. If no layout fits, a message says why.</p>
    </topic>
  </topic>
  <topic id="copy-link" title="Help for Copy board as link">
    <index term="Links" sub="copying"/>
    <ask>Share or send a board to a friend as a URL</ask>
    <p>Puts the board on the clipboard as a link, which opens it in Llama Sweeper's editor. Anyone can also
      <link to="paste-board">paste</link> it into this game. The key is Ctrl+L. The link shows where the mines are, so it
      is greyed until the game is over.</p>
  </topic>
  <topic id="save-game" title="Help for Save as">
    <index term="Saving" sub="a replay or a board"/>
    <p>Writes the game to a file. The key is Ctrl+S. The ending that you give the name chooses the form: <b>.rawvf</b> for
      the replay; <b>.mbf</b>, <b>.abf</b>, <b>.mine</b> or <b>.txt</b> for the board alone.</p>
    <p>The file shows where the mines are, so saving a game that is still under way makes it
      <link to="assisted">assisted</link>. There is nothing to save before the first uncover. Moves that you undid are left
      out. You need not save in order to <link to="resuming">go on later</link>.</p>
    <p>If the file cannot be written, or does not answer within three seconds, a message says so.</p>
  </topic>
</book>
