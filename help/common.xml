<?xml version="1.0" encoding="UTF-8"?>
<!-- Topics that all the games share. docs/help-format.md describes this file. -->
<book version="1">
  <topic id="keys" title="Keys help">
    <index term="Keys"/>
    <index term="Keyboard" sub="all keys"/>
    <p><b>F1</b> explains whatever you are pointing at or using. These keys work in the main window:</p>
    <keys/>
    <p>Some desktops use a few of these Alt keys for their own commands. Those keys then do not reach the game.</p>
    <h>In menus</h>
    <table>
      <tr><td>F10, or Alt alone</td><td>Go to the menu bar, or leave it</td></tr>
      <tr><td>Alt and an underlined letter</td><td>Open that menu</td></tr>
      <tr><td>Arrows</td><td>Highlight another item, even a grayed one</td></tr>
      <tr><td>Enter, or the underlined letter</td><td>Choose the item</td></tr>
      <tr><td>Esc</td><td>Close the menu</td></tr>
    </table>
    <h>In dialogs</h>
    <table>
      <tr><td>Tab, Shift+Tab</td><td>Go to the next or the previous control</td></tr>
      <tr><td>Alt and an underlined letter</td><td>Go to that control, or press that button</td></tr>
      <tr><td>Space</td><td>Press the button, or tick the box</td></tr>
      <tr><td>Enter</td><td>Press the button that has the heavy outline</td></tr>
      <tr><td>Esc</td><td>Cancel</td></tr>
      <tr><td>Ctrl+Tab, Alt+PageDown</td><td>Go to the next page of Settings</td></tr>
    </table>
    <p>The keys of the help window are listed in <link to="using-help">Using help</link>.</p>
  </topic>

  <topic id="using-help" title="Using help">
    <index term="Help" sub="using"/>
    <index term="F1"/>
    <p>To get help on anything, press <b>F1</b>:</p>
    <ul>
      <li>In the main window, point at it first. This also works on the menu bar and the title bar. If you are playing
        with the keyboard, F1 explains what has the keyboard focus.</li>
      <li>In a menu, highlight the item first. This also works on grayed items.</li>
      <li>In a dialog, first go to the field or button with Tab. The Help button explains the whole dialog.</li>
    </ul>
    <p>While this window is open, you can point at something else and press F1 again, without clicking the game first.
      If you press F1 in the help window itself, you get this page.</p>
    <p>To ask a question in your own words, press Ctrl+S here, or choose <b>Search help</b> from the game's Help menu.</p>
    <p>This window can stay open while you play or fill in a dialog. Colored words like
      <link to="viewer-contents">Contents</link> are links: click one, or reach it with Tab and press Enter.
      Some links just explain a word in a <link footnote="footnote">footnote</link>.</p>
    <table>
      <tr><th>Key</th><th>What it does</th></tr>
      <tr><td>Up, Down, PageUp, PageDown, Home, End</td><td>Scroll</td></tr>
      <tr><td>Tab, Shift+Tab</td><td>Go from link to link, and on to the buttons</td></tr>
      <tr><td>Enter</td><td>Follow the link, or open the selected topic in a list</td></tr>
      <tr><td>Alt+Left or Esc</td><td><link to="viewer-previous">Previous</link>. If there is no previous page, Esc closes
        this window</td></tr>
      <tr><td>Ctrl+T, Ctrl+I</td><td><link to="viewer-contents">Contents</link>,
        <link to="viewer-index">Index</link></td></tr>
      <tr><td>Ctrl+S</td><td><link to="viewer-search">Search</link></td></tr>
      <tr><td>Ctrl+H</td><td><link to="viewer-history">Viewed pages</link></td></tr>
      <tr><td>F6</td><td>Switch between <link to="viewer-windows">the list and the topic</link></td></tr>
      <tr><td>Ctrl+B, Ctrl+M</td><td><link to="viewer-bookmark">Set a bookmark</link>,
        <link to="viewer-bookmarks">list them</link></td></tr>
      <tr><td>Ctrl+A, Ctrl+C</td><td><link to="viewer-select">Select all</link>, <link to="viewer-copy">Copy</link></td></tr>
      <tr><td>Ctrl+P</td><td><link to="viewer-print">Print</link></td></tr>
      <tr><td>F3</td><td>Close this window</td></tr>
    </table>

    <footnote id="footnote" title="Footnote">A small window like this one. Esc, Enter or a click outside it takes
      you back to the topic.</footnote>

    <topic id="viewer-windows" for="the windows inside help">
      <index term="Help" sub="its windows"/>
      <p>The topic has a window of its own. The contents, the index and the other lists share a second one, which
        stays open while you read. It is beside the topic, or above it if the help window is narrow. The window with the
        colored title has the keyboard focus.</p>
      <p>At the right of each title, the small square minimizes and the large one maximizes or restores. The button
        at the left opens a menu, and a double click on it closes that window.</p>
      <table>
        <tr><th>Key</th><th>What it does</th></tr>
        <tr><td>F6 or Ctrl+Tab</td><td>Go to the other window</td></tr>
        <tr><td>Alt+-</td><td>Open its menu</td></tr>
        <tr><td>Ctrl+F10</td><td>Maximize it to fill the help window</td></tr>
        <tr><td>Ctrl+F9</td><td>Minimize it so that only its title shows</td></tr>
        <tr><td>Ctrl+F5</td><td>Restore</td></tr>
        <tr><td>Ctrl+F4</td><td>Close it. Closing both closes the help</td></tr>
      </table>
    </topic>
    <topic id="viewer-services" for="the Services menu">
      <p>This menu of the help window lets you <link to="viewer-search">search</link> the help, and
        <link to="viewer-print">print</link>, <link to="viewer-copy">copy</link> or
        <link to="viewer-bookmark">bookmark</link> a topic.</p>
      <topic id="viewer-search" for="Search">
        <index term="Help" sub="searching"/>
        <index term="Searching"/>
        <p>Type a word or a whole question, in your own words. Matching topics are listed as you type, with the best one
          first. The selected topic is shown with your words highlighted.</p>
        <table>
          <tr><th>Key</th><th>What it does</th></tr>
          <tr><td>Ctrl+S or Ctrl+F</td><td>Start a search in the help window</td></tr>
          <tr><td>Up, Down</td><td>Select another topic</td></tr>
          <tr><td>Enter</td><td>Open the topic. Esc takes you back to the list</td></tr>
          <tr><td>Ctrl+Enter</td><td><link to="search-run">Run</link> the command that the topic is about</td></tr>
        </table>
        <p>You can also search from a terminal. Type the program's name, then <b>help</b>, then your question.</p>
      </topic>
      <topic id="viewer-print" for="Print">
        <index term="Help" sub="printing"/>
        <index term="Printing" sub="help"/>
        <p>Prints this topic or the whole book, with the footnotes under each topic. The <link to="print-dialog">Print
          dialog</link> lets you choose what to print and where.</p>
      </topic>
      <topic id="viewer-copy" for="Copy">
        <index term="Help" sub="copying"/>
        <p>Copies the <link to="viewer-select">selected</link> text, so that you can paste it into another program. If
          nothing is selected, it copies the whole topic, with its title and its footnotes.</p>
      </topic>
      <topic id="viewer-select" for="Select all">
        <index term="Help" sub="selecting text"/>
        <p>Selects all the text of the topic, ready to <link to="viewer-copy">copy</link>. To select a part, drag
          over it, or click at its start and Shift+click at its end. A double click selects a word.</p>
      </topic>
      <topic id="viewer-bookmark" for="Bookmark">
        <index term="Bookmarks"/>
        <p>Adds this topic to your <link to="viewer-bookmarks">bookmarks</link>. If the topic is already bookmarked,
          this removes the bookmark. In a list, it works on the selected topic.</p>
      </topic>
    </topic>
    <topic id="viewer-options" for="the help window's Options menu">
      <p>This menu chooses what the help window shows: the <link to="viewer-contents">contents</link>, the
        <link to="viewer-index">index</link>, your <link to="viewer-history">viewed pages</link> or
        <link to="viewer-bookmarks">bookmarks</link>, or the topic before or after this one. Its first five items expand
        and collapse the branches of the contents.</p>
      <topic id="viewer-contents" for="Contents">
        <index term="Help" sub="contents"/>
        <p>Shows all the topics as a tree. A plus sign means that there are more topics inside. To see them, click the
          plus, or press Right or +. Press Left or - to hide them again, or * to expand every branch. Enter or a double
          click opens a topic,
          and the contents <link to="viewer-windows">stay open</link>.</p>
      </topic>
      <topic id="viewer-index" for="Index">
        <index term="Help" sub="index"/>
        <p>Shows the subjects of the help from A to Z. Type the start of a word to jump to it. Enter
          or a double click opens the topic.</p>
      </topic>
      <topic id="viewer-previous" for="Previous">
        <p>Returns to what you read before, at the place where you left it. Press it again to go further back. The back
          button of a mouse does the same.
          To read the topics in the order of the contents, use <link to="viewer-back">Back</link> and
          <link to="viewer-forward">Forward</link>.</p>
      </topic>
      <topic id="viewer-history" for="Viewed pages">
        <index term="Help" sub="history"/>
        <p>Lists the topics that you have read since this window opened, the latest first.</p>
      </topic>
      <topic id="viewer-bookmarks" for="Bookmarks">
        <p>Lists the topics that you have <link to="viewer-bookmark">bookmarked</link>. They are kept when you exit.
          Ctrl+B removes the selected bookmark.</p>
      </topic>
      <topic id="viewer-back" for="Back">
        <p>Goes to the topic before this one in the contents.</p>
      </topic>
      <topic id="viewer-forward" for="Forward">
        <p>Goes to the next topic in the contents. Keep pressing it to read the whole book.</p>
      </topic>
      <topic id="viewer-expand-level" for="Expand one level">
        <p>In the <link to="viewer-contents">contents</link>, shows the topics directly inside the selected one.</p>
      </topic>
      <topic id="viewer-expand-branch" for="Expand branch">
        <p>In the <link to="viewer-contents">contents</link>, shows every topic inside the selected one, at all levels.</p>
      </topic>
      <topic id="viewer-expand" for="Expand all">
        <p>Shows the contents with every branch expanded.</p>
      </topic>
      <topic id="viewer-collapse-branch" for="Collapse branch">
        <p>In the <link to="viewer-contents">contents</link>, hides the topics inside the selected one. If none are
          showing, it selects the topic one level up.</p>
      </topic>
      <topic id="viewer-collapse" for="Collapse all">
        <p>Shows the contents with only the chapters.</p>
      </topic>
    </topic>
    <topic id="viewer-help" for="the help window's Help menu" hidden="yes">
      <p>This menu opens <link to="using-help">Using help</link> and <link to="keys">Keys help</link>.</p>
    </topic>
    <topic id="search-dialog" for="the Search window">
      <p>Type <link to="search-words">your question</link> at the top, and matching topics appear below it. Click a
        topic to see it, or double-click to open it. If nothing matches, the list suggests similar words, the rules and
        the index.</p>
      <topic id="search-words" for="Search for" hidden="yes">
        <p>Type the words to look for, in any order. Capitals, accents and small typing errors make no
          difference, and the start of a word is enough: <i>keyb</i> finds <i>keyboard</i>.</p>
      </topic>
      <topic id="search-run" for="Run" hidden="yes">
        <p>If the selected topic is about a command, this button runs that command in the game. Beside the button you
          can see the command's menu and key. If the topic covers several commands, you can choose one.</p>
        <p>The button is grayed if the topic has no command, or if the command cannot be used right now.</p>
      </topic>
    </topic>
  </topic>

  <topic id="help-menu" for="the Help menu">
    <index term="Menus" sub="Help"/>
    <p>Use this menu to <link to="viewer-search">search</link> the help, or to open it at
      <link to="help-playing">the rules</link>, <link to="help-index">the index</link>,
      <link to="help-contents">the contents</link>, <link to="help-general">a summary</link>,
      <link to="help-keys">the keys</link> or <link to="help-using">how to use help</link>. It also shows the
      <link to="help-product">version</link> of the game.</p>
    <topic id="help-playing" for="Playing">
      <p>Opens the rules of the game. Start there if you have never played.</p>
    </topic>
    <topic id="help-index" for="Help index">
      <p>Opens the <link to="viewer-index">index</link> of the help, where you can look up a subject by name.</p>
    </topic>
    <topic id="help-contents" for="Help contents">
      <p>Opens the <link to="viewer-contents">contents</link> of the help, chapter by chapter.</p>
    </topic>
    <topic id="help-general" for="General help">
      <p>Opens a short summary of the game.</p>
    </topic>
    <topic id="help-keys" for="Keys help">
      <p>Lists <link to="keys">every key</link> that you can use in the game.</p>
    </topic>
    <topic id="help-using" for="Using help">
      <p>Explains <link to="using-help">F1 and the help window</link>.</p>
    </topic>
    <topic id="help-product" for="Product Information">
      <index term="Version"/>
      <p>Shows the game's name, version and credits.</p>
    </topic>
  </topic>

  <topic id="system-menu" for="the system menu">
    <index term="Menus" sub="system"/>
    <index term="Window" sub="frame and title bar"/>
    <p>The button at the left of the title bar opens this menu, as do Shift+Esc and Alt+Space. It lets you
      <link to="system-restore">restore</link>, <link to="system-move">move</link>,
      <link to="system-size">size</link>, <link to="system-minimize">minimize</link>,
      <link to="system-maximize">maximize</link> and <link to="system-close">close</link> the window. Items that cannot
      be used right now are grayed.</p>
    <p>At the right of the title bar, the small square minimizes and the large one maximizes.</p>
    <topic id="system-restore" for="Restore">
      <p>Returns a maximized window to its earlier size and position. The key is Alt+F5. To bring back a
        minimized window, choose it in your desktop's task list.</p>
    </topic>
    <topic id="system-move" for="Move">
      <index term="Window" sub="moving"/>
      <p>Lets you move the window with the arrow keys. Press Enter when you are done. The key is Alt+F7. With the mouse,
        drag the title bar.</p>
    </topic>
    <topic id="system-size" for="Size">
      <index term="Window" sub="sizing"/>
      <p>Lets you resize the window with the arrow keys. Press Enter when you are done. The key is Alt+F8. With the
        mouse, drag
        the border. Most dialogs cannot be resized.</p>
    </topic>
    <topic id="system-minimize" for="Minimize">
      <index term="Window" sub="minimizing"/>
      <index term="Minimizing"/>
      <p>Hides the window at once. The key is <b>Alt+F9</b>. Choose the game in your desktop's
        task list to bring it back. In a dialog, it minimizes the window that the dialog belongs to.</p>
      <p>Some desktops, such as i3, cannot minimize a window. There the game pauses until you press a key or click
        in its window.</p>
    </topic>
    <topic id="system-maximize" for="Maximize">
      <index term="Window" sub="maximizing"/>
      <p>Makes the window fill the desktop. The key is Alt+F10; a double click on the title bar does it too.</p>
    </topic>
    <topic id="system-close" for="Close">
      <index term="Window" sub="closing"/>
      <p>Closes the window. The key is Alt+F4; a double click on the system menu's button does it too. Closing
        the main window is the same as <link to="exit">Exit</link>, and closing a dialog is the same as Cancel.</p>
    </topic>
  </topic>

  <topic id="unfinished-games" for="Unfinished games">
    <index term="Unfinished games"/>
    <index term="Games" sub="getting one back"/>
    <index term="Games" sub="deleting"/>
    <p>Every game is saved from your first move, and starting another game does not erase it. When the program starts, it
      shows the game that you were playing. This command <link to="unfinished-dialog">lists all the others</link>.</p>
    <p>If you start a new game by mistake, press <b>Ctrl+Z</b> before your first move to return to the one
      before.</p>
    <p>A game stays in the list until you finish it or delete it. There is one exception, in Mined and Klondike:
      of the games that you played for less than a minute, only the latest 20 are kept.</p>
    <p>In the statistics of Mined and Klondike, a game in this list counts as not won. If you finish it later, it counts
      as won or lost instead.</p>
    <topic id="unfinished-dialog" for="the Unfinished Games dialog" hidden="yes">
      <p>Choose a game from <link to="unfinished-list">the list</link>, and select <b>Resume</b> to continue it.
        The game that you were playing is added to the list.</p>
    </topic>
    <topic id="unfinished-list" for="the list of unfinished games" hidden="yes">
      <p>Each game has a small picture and the time when you last played it. Enter or a double click resumes it, and
        the Delete key deletes it. A game that is open in another window is not listed.</p>
    </topic>
    <topic id="unfinished-delete" for="deleting a game" hidden="yes">
      <p>This deletes the game, and you cannot get it back. In the statistics of Mined and Klondike, it still counts as
        not won.</p>
    </topic>
    <topic id="unfinished-add" for="Add from file" hidden="yes">
      <p>If your games <link to="unsaved-dialog">could not be saved</link> and you chose <b>Save as</b> when you left,
        choose that file here. Each game in it replaces its older copy, in the window or in the list. If you have
        played on with the older copy, or it is open in another window, you keep both.</p>
    </topic>
    <topic id="unsaved-dialog" title="When a game cannot be saved">
      <index term="Saving" sub="when it fails"/>
      <p>If the disk is full or the folder cannot be written, the title bar says <b>not saved</b>. You can keep
        playing. The program keeps trying, and the warning goes away as soon as it succeeds.</p>
      <p>If you exit while a game is not saved, you have these choices:</p>
      <table>
        <tr><th>Try again</th><td>Saves and exits, once you have made room on the disk.</td></tr>
        <tr><th>Save as</th><td>Puts your unsaved games in a file somewhere else, such as on a USB stick, and exits.
          Get them back later with <link to="unfinished-add">Add from file</link>.</td></tr>
        <tr><th>Exit anyway</th><td>Exits, and loses the moves that were not saved.</td></tr>
        <tr><th>Cancel</th><td>Returns to the game.</td></tr>
      </table>
    </topic>
  </topic>

  <topic id="stored-files" title="Where your games and settings are kept">
    <index term="Files" sub="where they are kept"/>
    <index term="Uninstalling"/>
    <p>Everything stays on this computer, in three folders that our games share:</p>
    <table>
      <tr><th>Settings</th><td>~/.config/mined-game</td></tr>
      <tr><th>Scores, history and your own files</th><td>~/.local/share/mined-game</td></tr>
      <tr><th>Games in progress</th><td>~/.local/state/mined-game</td></tr>
    </table>
    <p>To back them up, or to take them to another computer, close the games and copy these folders. If you have set
      XDG_CONFIG_HOME, XDG_DATA_HOME or XDG_STATE_HOME, look for the folders there instead.</p>
    <p>These folders stay when you <link to="uninstalling">remove the games</link>.</p>
  </topic>

  <topic id="common-dialogs" title="Messages, files and printing">
    <p>These dialogs are the same in all our games: <link to="message-dialog">messages</link>,
      <link to="file-dialog">choosing a file</link>, <link to="print-dialog">Print</link> and
      <link to="product-dialog">Product Information</link>.</p>
    <topic id="message-dialog" for="messages">
      <index term="Messages"/>
      <index term="Files" sub="damaged"/>
      <p>A message tells you what went wrong, and with which file. Press Ok to close it and keep playing.</p>
      <table>
        <tr><th>It says</th><th>What has happened</th></tr>
        <tr><td>Cannot save</td><td>The disk is full, or the folder is read-only. You can keep playing. If you fix the problem before you exit, your games and settings are saved.</td></tr>
        <tr><td>Another program is using it</td><td>The file is locked for now. You can keep playing. The game saves as soon as the file is free.</td></tr>
        <tr><td>Damaged</td><td>One of the game's own files could not be read. It has been renamed and kept in the same folder, and the game starts a new file.</td></tr>
        <tr><td>From a newer version</td><td>A newer version of the game wrote the file. This version does not use it or change it.</td></tr>
      </table>
    </topic>
    <topic id="file-dialog" for="the file dialog">
      <index term="Files" sub="choosing"/>
      <p>Type a <link to="file-name">name</link>, or browse the <link to="file-folders">folders</link> and
        pick one of the <link to="file-files">files</link>. Then press Open or Save.</p>
      <topic id="file-name" for="File name" hidden="yes">
        <p>Type the name of a file in the folder that is shown, or a full path. A path that starts with ~/ is in your home
          folder. Type a folder's name and press Enter to go there. When you save a new file, the usual extension is
          added if you leave it out.</p>
      </topic>
      <topic id="file-folders" for="the Folders list" hidden="yes">
        <p>The folders inside this one. Enter or a double click opens one. Choose the two dots to go up a level.</p>
      </topic>
      <topic id="file-files" for="the Files list" hidden="yes">
        <p>The files in this folder that are of the right type. Enter or a double click chooses one. Type the first
          letters of a name to jump to it.</p>
      </topic>
      <topic id="file-all" for="Show all files" hidden="yes">
        <p>Lists files of every type, including hidden files, whose names start with a dot.</p>
      </topic>
      <topic id="replace-dialog" for="the Replace File dialog" hidden="yes">
        <p>A file with that name already exists. Choose Replace to overwrite it, or Cancel to keep it and use another
          name.</p>
      </topic>
    </topic>
    <topic id="print-dialog" for="the Print dialog">
      <index term="Printing"/>
      <index term="PostScript"/>
      <p>Choose <link to="print-where">a printer or a file</link>, and press Print. The paper is A4, or Letter
        where your language settings use that.</p>
      <topic id="print-what" for="What to print" hidden="yes">
        <p>Choose which part you want to print.</p>
      </topic>
      <topic id="print-where" for="Where to print" hidden="yes">
        <p>To use a printer, you need the program <i>lp</i>, which comes with CUPS. A PostScript file can be
          printed later, or opened in a document viewer.</p>
      </topic>
      <topic id="print-printer" for="Printer name" hidden="yes">
        <p>Leave this empty for your usual printer, or type the name of another printer.</p>
      </topic>
      <topic id="print-file" for="the PostScript file name" hidden="yes">
        <p>The file to write. A name without a folder goes in your home folder. You are asked before a file is
          replaced, and afterwards a message says where the file is.</p>
        <p>End the name with <i>.ps</i>. Another extension, such as <i>.pdf</i>, is refused, because the file is always
          PostScript. Most document viewers can open it and save it as PDF.</p>
      </topic>
    </topic>
    <topic id="product-dialog" for="the Product Information dialog">
      <p>Shows the name and version of the game, the library that draws its windows, and its credits. Please give the
        version when you report a bug. Ok closes the dialog.</p>
    </topic>
  </topic>

  <topic id="notebook-undo" for="Undo in Settings" hidden="yes">
    <p>Puts the settings on this page back to what they were when you opened Settings.</p>
  </topic>
  <topic id="notebook-default" for="Default in Settings" hidden="yes">
    <p>Puts the settings on this page back to what they are in a newly installed game.</p>
  </topic>
  <topic id="notebook-close" for="Close in Settings" hidden="yes">
    <p>Closes the Settings window. Your changes are already saved. Esc does the same.</p>
  </topic>
  <topic id="setting-scheme" for="Scheme" hidden="yes">
    <index term="Scheme"/>
    <index term="Colors"/>
    <index term="High contrast"/>
    <index term="Dark scheme"/>
    <p>Chooses the font and the colors of every window.</p>
    <ul>
      <li><b>1993</b> looks like OS/2 2.1.</li>
      <li><b>Smooth</b> has a smooth system font, white fields and underlined links.</li>
      <li><b>High contrast</b> is light on black, for people with low vision.</li>
      <li><b>Dark</b> is the 1993 look in dark grays. It also dims the table, the cards and the
        chess board.</li>
    </ul>
    <p>Printed pages are always black on white.</p>
    <p>It is on the Look page of <link command="settings">Options, Settings</link>.</p>
  </topic>
  <topic id="setting-scale" for="Scale" hidden="yes">
    <index term="Scale"/>
    <p>Makes menus, dialogs, help and the game itself up to four times as large. Automatic chooses the size that suits
      your screen. A scale is grayed if it is too large for your screen.</p>
    <p>It is on the Look page of <link command="settings">Options, Settings</link>.</p>
  </topic>
  <topic id="setting-frame" for="Use the desktop's window frame" hidden="yes">
    <index term="Frame"/>
    <p>Gives the game's windows the border and title bar that your other programs have, instead of those of
      OS/2. The keys of the <link to="system-menu">system menu</link> still work.</p>
    <p>It is on the Look page of <link command="settings">Options, Settings</link>.</p>
  </topic>

  <topic id="setting-language" for="Language" hidden="yes">
    <index term="Language"/>
    <p>Chooses the language of this game's menus, messages and help. The change applies the next time you start the
      game. Your game in progress is kept.</p>
    <p><b>Same as desktop</b> follows the language of your desktop, or uses English if the game does not have that
      language. Dates and numbers always follow the desktop.</p>
    <p>A language marked <b>no font</b> needs a font that this computer lacks, and the game uses English until you
      install one. For Chinese, install the package <b>fonts-noto-cjk</b>.</p>
    <p>It is on the Look page of <link command="settings">Options, Settings</link>.</p>
  </topic>
</book>
