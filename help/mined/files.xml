<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="open-game" for="Open">
    <index term="Opening files"/>
    <index term="Replays" sub="of other programs"/>
    <index term="Arbiter"/>
    <index term="Minesweeper Clone"/>
    <p>Opens a replay in the <link to="replay-viewer">viewer</link>, or starts an <link to="assisted">assisted</link> game
      on a board from a file. <link to="undo">Undo</link> returns to the game that you were playing. The key is Ctrl+O.
      You can also drop a file on the window, double-click it in a file manager, or run <b>mined FILE</b>.</p>
    <table>
      <tr><th>.avf</th><td>A replay from Minesweeper Arbiter</td></tr>
      <tr><th>.mvf</th><td>A replay from Minesweeper Clone, 0.8 to 2007</td></tr>
      <tr><th>.rmv</th><td>A replay from Viennasweeper, version 1 or 2</td></tr>
      <tr><th>.evf</th><td>A replay from Metasweeper, version 3 or 4</td></tr>
      <tr><th>.rawvf</th><td>A replay as text</td></tr>
      <tr><th>.mbf, .abf</th><td>A board</td></tr>
      <tr><th>.mine</th><td>A board or a <link to="paste-position">position</link> from David Hill's programs</td></tr>
      <tr><th>.txt</th><td>Anything that you can <link to="paste-board">paste</link>. If it has several boards, the first
        is opened</td></tr>
    </table>
    <p>The game recognizes a file by its content, whatever its name. It cannot open games with other rules, such as those
      of Windows 7. Opening a replay does not add it to your history. To do that, <link to="import">import</link> it. If
      its player's name is garbled, <link to="setting-encoding">choose its encoding</link>.</p>
  </topic>
  <topic id="import" for="Import replays">
    <index term="Importing"/>
    <index term="Replays" sub="importing"/>
    <ask>How do I bring over my games from Arbiter or Metasweeper? Move in, migrate, add a folder of videos to my statistics</ask>
    <p>Adds the replays of other programs to your history. Go into a folder and choose <b>This folder</b> to import it
      with all its subfolders, or choose a single file. You can also drop folders, or several files, on the window, or run
      <b>mined import FOLDER</b>. The files stay as they are.</p>
    <ul>
      <li>Each game keeps its player's name and its date. If the replay has no date, the date of the file is used.</li>
      <li>A game that is in the history already is skipped, even if the file has another name or format. So you can import
        the same folder again when it has new replays.</li>
      <li>Imported games appear in your <link to="statistics">statistics</link> once you tick their player under
        <link to="statistics-imported">My names</link>. They never count in a win rate or a streak.</li>
      <li>A game that the other program marks as played with hints, cheats or a known board counts as
        <link to="assisted">assisted</link>. A game on a no-guess board, or one in which the program moved mines to save
        the player from guessing, counts as <link to="no-guess">no-guess</link>.</li>
    </ul>
    <p>If the names are not in Latin letters, choose their <link to="setting-encoding">encoding</link> in the same dialog.</p>
    <topic id="import-dialog" for="the Import dialog" hidden="yes">
      <p>Shows how far the <link to="import">import</link> has got. You can play while it runs. <b>Stop</b> or Esc stops
        it and keeps the games that have been read. Import again to get the rest. When it is done, choose
        <link to="statistics-imported">My names</link> to say which of the games are yours.</p>
      <p>Files in the folder that are not replays are skipped.</p>
      <topic id="import-troubles" for="the files not read">
        <p>Lists each file that could not be imported, with the reason, up to a thousand files. Select a long line to see
          all of it below the list. A replay of an unfinished game cannot be added to the history, but you can
          <link to="open-game">open</link> it.</p>
      </topic>
    </topic>
  </topic>
  <topic id="paste-board" for="Paste board">
    <index term="Clipboard" sub="pasting a board"/>
    <index term="Links" sub="pasting"/>
    <index term="Game ID"/>
    <p>Starts an <link to="assisted">assisted</link> game on the board in the clipboard. <link to="undo">Undo</link>
      returns to the game that you were playing. The key is Ctrl+V. You can paste any of these:</p>
    <table>
      <tr><th>Rows</th><td>One line for each row, with * for a mine and a dot for a safe square. Spaces between the
        squares and a title above them are ignored.</td></tr>
      <tr><th>A link</th><td>From Llama Sweeper or PTTACG's ZiNi calculator. The board is in the link itself, so nothing
        is downloaded.</td></tr>
      <tr><th>A game ID</th><td>From Simon Tatham's Mines: uncover a square there, and copy the ID from Game, Specific.</td></tr>
      <tr><th>A position</th><td>What you <link to="paste-position">can see of a game</link>, here or in another
        program.</td></tr>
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
      <p><link to="copy-position">Copy position</link> gives the same format, and a .mine file works too.</p>
      <p>A position does not say where the mines are, so the game places them at random in a way that fits every number.
        The hints and odds are also right for your original game. But a square that you uncover here may show a different
        number than it would there. Your flags are kept, but they are not assumed to be right. If the numbers are
        impossible, a message says why.</p>
    </topic>
  </topic>
  <topic id="copy-link" for="Copy board as link">
    <index term="Links" sub="copying"/>
    <ask>Share or send a board to a friend as a URL</ask>
    <p>Puts the board on the clipboard as a link, which opens it in Llama Sweeper's editor. Anyone can also
      <link to="paste-board">paste</link> it into this game. The key is Ctrl+L. The link shows where the mines are, so it
      is grayed until the game is over.</p>
  </topic>
  <topic id="save-game" for="Save as">
    <index term="Saving" sub="a replay or a board"/>
    <p>Writes the game to a file. The key is Ctrl+S. The ending that you give the name chooses the format: <b>.rawvf</b>
      for the replay; <b>.mbf</b>, <b>.abf</b>, <b>.mine</b> or <b>.txt</b> for the board alone.</p>
    <p>The file shows where the mines are, so saving a game that is not finished makes it
      <link to="assisted">assisted</link>. There is nothing to save until you have uncovered a square. Moves that you
      undid are left out. You do not have to save a game to <link to="resuming">continue it later</link>.</p>
    <p>If the file cannot be written, or the drive does not respond within three seconds, a message says so.</p>
  </topic>

  <topic id="setting-encoding" for="Encoding of names">
    <index term="Encoding"/>
    <index term="Names" sub="garbled"/>
    <p>A replay does not say which character encoding its player's name uses. <b>Automatic</b> reads it as UTF-8, or else
      as Windows-1252. If names look garbled, <link to="open-game">open</link> or <link to="import">import</link> the file
      again, and use this button in the dialog to choose the encoding of the player's computer: GBK or Big5 for Chinese,
      CP932 for Japanese, CP949 for Korean, Windows-1251 for Russian. Importing again then corrects the names of the games
      that are in your history already.</p>
    <p>Mined Game saves its own files as UTF-8, and reads them correctly whatever you choose.</p>
  </topic>
</book>
