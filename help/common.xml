<?xml version="1.0" encoding="UTF-8"?>
<!-- Topics that all the games share. docs/help-format.md describes this file. -->
<book version="1">
  <topic id="keys" title="Keys help">
    <index term="Keys"/>
    <index term="Keyboard" sub="all keys"/>
    <p><b>F1</b> explains whatever you are on. These keys work in the main window:</p>
    <keys/>
    <p>Some desktops keep a few of the Alt keys for themselves. Their own action then counts.</p>
    <h>In menus</h>
    <table>
      <tr><td>F10, or Alt alone</td><td>Go to the menu bar, or leave it</td></tr>
      <tr><td>Alt and an underlined letter</td><td>Open that menu</td></tr>
      <tr><td>Arrows</td><td>Light another item, a greyed one too</td></tr>
      <tr><td>Enter, or the underlined letter</td><td>Choose the item</td></tr>
      <tr><td>Esc</td><td>Back out one level</td></tr>
    </table>
    <h>In dialogs</h>
    <table>
      <tr><td>Tab, Shift+Tab</td><td>Go to the next or the previous control</td></tr>
      <tr><td>Alt and an underlined letter</td><td>Go to that control, or press that button</td></tr>
      <tr><td>Space</td><td>Press the button, or tick the box</td></tr>
      <tr><td>Enter</td><td>Press the button that has the heavy outline</td></tr>
      <tr><td>Esc</td><td>Cancel</td></tr>
      <tr><td>Ctrl+Tab, Alt+PageDown</td><td>Turn to the next page of a notebook</td></tr>
    </table>
    <p>The keys of the help window are under <link to="using-help">Using help</link>.</p>
  </topic>

  <topic id="using-help" title="Using help">
    <index term="Help" sub="using"/>
    <index term="F1"/>
    <p>Press <b>F1</b> on anything that puzzles you:</p>
    <ul>
      <li>In the main window, point at it: a title in the menu bar and a button of the title bar count too. If you
        have moved there by key since you last moved the mouse, F1 explains the place that the keys are on.</li>
      <li>In a menu, light the item. That works for greyed items too.</li>
      <li>In a dialog, go to the control with Tab. The Help button explains the whole dialog.</li>
    </ul>
    <p>While this window is open, point at the next thing and press F1 again. There is no need to click the game.
      F1 over this window, or just after you have used a key in it, brings you here.</p>
    <p>To ask a question in your own words, press Ctrl+S here, or choose <b>Search help</b> from the game's Help menu.</p>
    <p>This window can stay open while you play or fill in a dialog. Colored words like
      <link to="viewer-contents">Contents</link> are links: click one, or reach it with Tab and press Enter.
      Some links only explain their word, in a <link footnote="footnote">footnote</link>.</p>
    <table>
      <tr><th>Key</th><th>What it does</th></tr>
      <tr><td>Up, Down, PageUp, PageDown, Home, End</td><td>Scroll</td></tr>
      <tr><td>Tab, Shift+Tab</td><td>Go from link to link, and on to the buttons</td></tr>
      <tr><td>Enter</td><td>Follow the link, or open the chosen line of a list</td></tr>
      <tr><td>Alt+Left or Esc</td><td><link to="viewer-previous">Previous</link>. At the first page, Esc closes
        this window</td></tr>
      <tr><td>Ctrl+T, Ctrl+I</td><td><link to="viewer-contents">Contents</link>,
        <link to="viewer-index">Index</link></td></tr>
      <tr><td>Ctrl+S</td><td><link to="viewer-search">Search</link></td></tr>
      <tr><td>Ctrl+H</td><td><link to="viewer-history">Viewed pages</link></td></tr>
      <tr><td>F6</td><td>Go between <link to="viewer-windows">the list and the topic</link></td></tr>
      <tr><td>Ctrl+B, Ctrl+M</td><td><link to="viewer-bookmark">Set a bookmark</link>,
        <link to="viewer-bookmarks">list them</link></td></tr>
      <tr><td>Ctrl+A, Ctrl+C</td><td><link to="viewer-select">Select all</link>, <link to="viewer-copy">Copy</link></td></tr>
      <tr><td>Ctrl+P</td><td><link to="viewer-print">Print</link></td></tr>
      <tr><td>F3</td><td>Close this window</td></tr>
    </table>

    <footnote id="footnote" title="Footnote">A small window like this one. Esc, Enter or a click outside it takes
      you back to the topic.</footnote>

    <topic id="viewer-windows" title="Help for the windows inside help">
      <index term="Help" sub="its windows"/>
      <p>The topic has a window of its own. The contents, the index and the other lists share a second one, which
        stays open while you read. It stands beside the topic, or above it if the help window is narrow. The one
        with the colored title has the keys.</p>
      <p>At the right of each title, the small square minimizes and the large one maximizes or restores. The button
        at the left opens a menu, and a double click on it closes that window.</p>
      <table>
        <tr><th>Key</th><th>What it does</th></tr>
        <tr><td>F6 or Ctrl+Tab</td><td>Go to the other window</td></tr>
        <tr><td>Alt+-</td><td>Open its menu</td></tr>
        <tr><td>Ctrl+F10</td><td>Maximize: it fills the help window</td></tr>
        <tr><td>Ctrl+F9</td><td>Minimize: only its title is left</td></tr>
        <tr><td>Ctrl+F5</td><td>Restore</td></tr>
        <tr><td>Ctrl+F4</td><td>Close it. Help closes with the last one</td></tr>
      </table>
    </topic>
    <topic id="viewer-services" title="Help for the Services menu">
      <p>This menu of the help window lets you <link to="viewer-search">search</link> the book, and
        <link to="viewer-print">print</link>, <link to="viewer-copy">copy</link> or
        <link to="viewer-bookmark">bookmark</link> a topic.</p>
      <topic id="viewer-search" title="Help for Search">
        <index term="Help" sub="searching"/>
        <index term="Searching"/>
        <p>Type a word or a whole question, in your own words. The topics that answer it are listed as you type, the
          best first, and the chosen one is shown with your words highlighted.</p>
        <table>
          <tr><th>Key</th><th>What it does</th></tr>
          <tr><td>Ctrl+S or Ctrl+F</td><td>Start a search in the help window</td></tr>
          <tr><td>Up, Down</td><td>Choose another answer</td></tr>
          <tr><td>Enter</td><td>Go into the topic. Esc takes you back to the list</td></tr>
          <tr><td>Ctrl+Enter</td><td><link to="search-run">Run</link> the command that the topic is about</td></tr>
        </table>
        <p>In a terminal, give the program's name, then <b>help</b>, and then your question.</p>
      </topic>
      <topic id="viewer-print" title="Help for Print">
        <index term="Help" sub="printing"/>
        <index term="Printing" sub="help"/>
        <p>Prints this topic or the whole book, with the footnotes under each topic. The <link to="print-dialog">Print dialog</link> asks which, and
          where to.</p>
      </topic>
      <topic id="viewer-copy" title="Help for Copy">
        <index term="Help" sub="copying"/>
        <p>Puts the <link to="viewer-select">selected</link> words on the clipboard, for you to paste into another
          program. If none are selected, it takes the whole topic, with its title and its footnotes.</p>
      </topic>
      <topic id="viewer-select" title="Help for Select all">
        <index term="Help" sub="selecting text"/>
        <p>Selects all the text of the topic, ready to <link to="viewer-copy">copy</link>. To select a part, drag
          over it, or click at its start and Shift+click at its end. A double click selects a word.</p>
      </topic>
      <topic id="viewer-bookmark" title="Help for Bookmark">
        <index term="Bookmarks"/>
        <p>Adds this topic to your <link to="viewer-bookmarks">bookmarks</link>. If it is ticked already, this
          takes the bookmark away. In a list it works on the chosen line.</p>
      </topic>
    </topic>
    <topic id="viewer-options" title="Help for the help window's Options menu">
      <p>This menu chooses what the help window shows: the <link to="viewer-contents">contents</link>, the
        <link to="viewer-index">index</link>, your <link to="viewer-history">viewed pages</link> or
        <link to="viewer-bookmarks">bookmarks</link>, or a neighbouring topic. Its first five items open and fold
        the branches of the contents.</p>
      <topic id="viewer-contents" title="Help for Contents">
        <index term="Help" sub="contents"/>
        <p>Shows the book as a tree. A box with a plus has more topics under it: click the box, or press Right
          or +. Left or - folds them away, and * opens every branch. Enter or a double click opens a topic,
          and the contents <link to="viewer-windows">stay open</link>.</p>
      </topic>
      <topic id="viewer-index" title="Help for Index">
        <index term="Help" sub="index"/>
        <p>Shows the subjects of the book from A to Z. Type the start of a word and the list jumps there. Enter
          or a double click opens the topic.</p>
      </topic>
      <topic id="viewer-previous" title="Help for Previous">
        <p>Returns to what you read before, at the place where you left it. Press it again to retrace your
          steps. To walk through the book in its own order, use <link to="viewer-back">Back</link> and
          <link to="viewer-forward">Forward</link>.</p>
      </topic>
      <topic id="viewer-history" title="Help for Viewed pages">
        <index term="Help" sub="history"/>
        <p>Lists the topics that you have read since this window opened, the latest first.</p>
      </topic>
      <topic id="viewer-bookmarks" title="Help for Bookmarks">
        <p>Lists the topics that you have <link to="viewer-bookmark">bookmarked</link>. They are kept from one
          day to the next. Ctrl+B removes the chosen one.</p>
      </topic>
      <topic id="viewer-back" title="Help for Back">
        <p>Turns to the topic before this one in the contents.</p>
      </topic>
      <topic id="viewer-forward" title="Help for Forward">
        <p>Turns to the next topic in the contents. Keep pressing it to read the whole book.</p>
      </topic>
      <topic id="viewer-expand-level" title="Help for Expand one level">
        <p>In the <link to="viewer-contents">contents</link>, shows the topics just under the chosen one.</p>
      </topic>
      <topic id="viewer-expand-branch" title="Help for Expand branch">
        <p>In the <link to="viewer-contents">contents</link>, shows every topic under the chosen one, however deep.</p>
      </topic>
      <topic id="viewer-expand" title="Help for Expand all">
        <p>Shows the contents with every branch open.</p>
      </topic>
      <topic id="viewer-collapse-branch" title="Help for Collapse branch">
        <p>In the <link to="viewer-contents">contents</link>, folds away the topics under the chosen one. If none
          show, it goes up to the topic that holds it.</p>
      </topic>
      <topic id="viewer-collapse" title="Help for Collapse all">
        <p>Shows the contents with only the chapters.</p>
      </topic>
    </topic>
    <topic id="viewer-help" title="Help for the help window's Help menu" hidden="yes">
      <p>This menu opens <link to="using-help">Using help</link> and <link to="keys">Keys help</link>.</p>
    </topic>
    <topic id="search-dialog" title="Help for the Search window">
      <p>It has <link to="search-words">your question</link> at the top, and the answers under it. A click shows one,
        and a double click goes into it. If nothing fits, it offers the nearest words, the rules and the index.</p>
      <topic id="search-words" title="Help for Search for" hidden="yes">
        <p>The words to look for, in any order and any form. Capitals, accents and small typing errors make no
          difference, and the start of a word is enough: <i>keyb</i> finds <i>keyboard</i>.</p>
      </topic>
      <topic id="search-run" title="Help for Run" hidden="yes">
        <p>When the chosen answer is about a command, this button runs it in the game. Beside it stand the command's
          place in the menus, and its key. If the topic covers several commands, it offers them all.</p>
        <p>It is greyed for any other topic, and while the command itself is greyed.</p>
      </topic>
    </topic>
  </topic>

  <topic id="help-menu" title="Help for the Help menu">
    <index term="Menus" sub="Help"/>
    <p>Lets you <link to="viewer-search">search</link> this book, or opens it at
      <link to="help-playing">the rules</link>, <link to="help-index">the index</link>,
      <link to="help-contents">the contents</link>, <link to="help-general">a summary</link>,
      <link to="help-keys">the keys</link> or <link to="help-using">help on help</link>, and shows the
      <link to="help-product">version</link> of the game.</p>
    <topic id="help-playing" title="Help for Playing">
      <p>Opens the rules of the game. Start there if you have never played.</p>
    </topic>
    <topic id="help-index" title="Help for Help index">
      <p>Opens the <link to="viewer-index">index</link> of this book, where you can look a subject up by name.</p>
    </topic>
    <topic id="help-contents" title="Help for Help contents">
      <p>Opens the <link to="viewer-contents">contents</link> of this book, chapter by chapter.</p>
    </topic>
    <topic id="help-general" title="Help for General help">
      <p>Opens a short summary of the game.</p>
    </topic>
    <topic id="help-keys" title="Help for Keys help">
      <p>Lists <link to="keys">every key</link> that the game knows.</p>
    </topic>
    <topic id="help-using" title="Help for Using help">
      <p>Explains <link to="using-help">F1 and the help window</link>.</p>
    </topic>
    <topic id="help-product" title="Help for Product Information">
      <index term="Version"/>
      <p>Shows the game's name, version and credits.</p>
    </topic>
  </topic>

  <topic id="system-menu" title="Help for the system menu">
    <index term="Menus" sub="system"/>
    <index term="Window" sub="frame and title bar"/>
    <p>The button at the left of the title bar opens this menu, as do Shift+Esc and Alt+Space. It lets you
      <link to="system-restore">restore</link>, <link to="system-move">move</link>,
      <link to="system-size">size</link>, <link to="system-minimize">minimize</link>,
      <link to="system-maximize">maximize</link> and <link to="system-close">close</link> the window. What does
      not apply is greyed.</p>
    <p>At the right of the title bar, the small square minimizes and the large one maximizes.</p>
    <topic id="system-restore" title="Help for Restore">
      <p>Gives a maximized window back the size and place that it had. The key is Alt+F5. To bring back a
        minimized window, choose it in your desktop's task list.</p>
    </topic>
    <topic id="system-move" title="Help for Move">
      <index term="Window" sub="moving"/>
      <p>Lets you move the window with the arrow keys; Enter puts it down. The key is Alt+F7. With the mouse,
        drag the title bar.</p>
    </topic>
    <topic id="system-size" title="Help for Size">
      <index term="Window" sub="sizing"/>
      <p>Lets you size the window with the arrow keys; Enter ends that. The key is Alt+F8. With the mouse, drag
        the border. Dialogs keep their size.</p>
    </topic>
    <topic id="system-minimize" title="Help for Minimize">
      <index term="Window" sub="minimizing"/>
      <index term="Minimizing"/>
      <p>Takes the window off the screen at once. The key is <b>Alt+F9</b>. Choose the game in your desktop's
        task list to bring it back. In a dialog, it minimizes the window that the dialog belongs to.</p>
    </topic>
    <topic id="system-maximize" title="Help for Maximize">
      <index term="Window" sub="maximizing"/>
      <p>Makes the window fill the desktop. The key is Alt+F10; a double click on the title bar does it too.</p>
    </topic>
    <topic id="system-close" title="Help for Close">
      <index term="Window" sub="closing"/>
      <p>Closes the window. The key is Alt+F4; a double click on the system menu's button does it too. Closing
        the main window is the same as <link to="exit">Exit</link>, and closing a dialog is the same as Cancel.</p>
    </topic>
  </topic>

  <topic id="unfinished-games" title="Help for Unfinished games">
    <index term="Unfinished games"/>
    <index term="Games" sub="getting one back"/>
    <p>Each window saves a game of its own, and a start goes on with the one that you played last. This command
      <link to="unfinished-dialog">lists the others</link>.</p>
    <p>A game that you have just replaced by another is there too, and <b>Ctrl+Z</b> also brings it
      back. It is given up only by your first move in the new game. If you leave before that, the next start shows
      it.</p>
    <topic id="unfinished-dialog" title="Help for the Unfinished Games dialog" hidden="yes">
      <p>Choose a game from <link to="unfinished-list">the list</link>, and select <b>Resume</b> to go on with it.
        The game that you leave is not given up: it takes a place in the list.</p>
    </topic>
    <topic id="unfinished-list" title="Help for the list of unfinished games" hidden="yes">
      <p>Each line is a game, with the time when you last played it. Enter or a double click resumes it. A game that
        is open in another window is not listed.</p>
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
    <p>To back them up, or to take them to another computer, close the games and copy these folders. XDG_CONFIG_HOME,
      XDG_DATA_HOME and XDG_STATE_HOME move them.</p>
    <p>To remove games that our installer put there, run <b>mined-setup --uninstall</b> in a terminal.</p>
  </topic>

  <topic id="common-dialogs" title="Messages, files and printing">
    <p>These dialogs are the same in all our games: <link to="message-dialog">messages</link>,
      <link to="file-dialog">choosing a file</link>, <link to="print-dialog">Print</link> and
      <link to="product-dialog">Product Information</link>.</p>
    <topic id="message-dialog" title="Help for messages">
      <index term="Messages"/>
      <index term="Files" sub="damaged"/>
      <p>A message tells you what went wrong, and with which file. Press Ok, and play on.</p>
      <table>
        <tr><th>It says</th><th>What has happened</th></tr>
        <tr><td>Cannot save</td><td>The disk is full, or the folder may not be written. You can play on.
          If you mend that before you leave the game, your games and settings are saved after all. You are told once.</td></tr>
        <tr><td>Another program is using it</td><td>The file is locked for now. Play on: the game saves as soon as
          it is free.</td></tr>
        <tr><td>Damaged</td><td>One of the game's own files could not be read. It has been given another name
          beside the old one, and the game starts a fresh one.</td></tr>
        <tr><td>From a newer version</td><td>A later release wrote the file. This one leaves it alone.</td></tr>
      </table>
    </topic>
    <topic id="file-dialog" title="Help for the file dialog">
      <index term="Files" sub="choosing"/>
      <p>Type a <link to="file-name">name</link>, or walk through the <link to="file-folders">folders</link> and
        pick one of the <link to="file-files">files</link>. Open or Save then uses it; Cancel changes nothing.</p>
      <topic id="file-name" title="Help for File name" hidden="yes">
        <p>A name in the folder that is shown, or a whole path. A path that starts with ~/ is in your home
          folder. Type a folder's name and press Enter to go there. In saving, the usual ending is added to a new name
          that lacks it.</p>
      </topic>
      <topic id="file-folders" title="Help for the Folders list" hidden="yes">
        <p>The folders inside this one. Enter or a double click goes into one; the two dots lead up a level.</p>
      </topic>
      <topic id="file-files" title="Help for the Files list" hidden="yes">
        <p>The files in this folder whose names have a fitting ending. Enter or a double click takes one. Type
          its first letters to jump to it.</p>
      </topic>
      <topic id="file-all" title="Help for Show all files" hidden="yes">
        <p>Lists files of every ending, and those whose names start with a dot.</p>
      </topic>
      <topic id="replace-dialog" title="Help for the Replace File dialog" hidden="yes">
        <p>A file of that name is there already. Replace (Alt+R) writes over it. Cancel keeps it, and lets you give
          another name.</p>
      </topic>
    </topic>
    <topic id="print-dialog" title="Help for the Print dialog">
      <index term="Printing"/>
      <index term="PostScript"/>
      <p>Choose <link to="print-where">a printer or a file</link>, and press Print. The paper is A4, or Letter
        where your language settings use that.</p>
      <topic id="print-what" title="Help for What to print" hidden="yes">
        <p>Choose how much goes on paper.</p>
      </topic>
      <topic id="print-where" title="Help for Where to print" hidden="yes">
        <p>A printer is reached through the program <i>lp</i>, which comes with CUPS. A PostScript file can be
          printed later, or opened in a document viewer.</p>
      </topic>
      <topic id="print-printer" title="Help for Printer name" hidden="yes">
        <p>Leave this empty for your usual printer, or type the name that your system knows another one by.</p>
      </topic>
      <topic id="print-file" title="Help for the PostScript file name" hidden="yes">
        <p>The file to write. A name without a folder goes in your home folder. You are asked before a file is
          replaced.</p>
      </topic>
    </topic>
    <topic id="product-dialog" title="Help for the Product Information dialog">
      <p>Gives the name and version of the game, the toolkit that draws its windows, and its credits. Quote the
        version when you report a fault. Ok closes the dialog.</p>
    </topic>
  </topic>

  <topic id="notebook-undo" title="Help for a notebook page's Undo" hidden="yes">
    <p>Puts the settings on this page back to what they were when you opened the notebook.</p>
  </topic>
  <topic id="notebook-default" title="Help for a notebook page's Default" hidden="yes">
    <p>Puts the settings on this page back to what they are in a newly installed game.</p>
  </topic>
  <topic id="setting-scheme" title="Help for Scheme" hidden="yes">
    <index term="Scheme"/>
    <index term="Colors"/>
    <index term="High contrast"/>
    <p>Chooses the type and the colors of every window, at once.</p>
    <ul>
      <li><b>1993</b> looks like OS/2 2.1.</li>
      <li><b>Smooth</b> has your system's smoothed type, white fields and underlined links.</li>
      <li><b>High contrast</b> is light on black, for weak sight and dark rooms.</li>
    </ul>
    <p>Printed pages are always black on white.</p>
    <p>It is on the Look page of <link command="settings">Options, Settings</link>.</p>
  </topic>
  <topic id="setting-scale" title="Help for Scale" hidden="yes">
    <index term="Scale"/>
    <p>Makes menus, dialogs, help and the game itself up to four times as large. Automatic follows the density
      of your screen. A scale that the screen is too small for is greyed.</p>
    <p>It is on the Look page of <link command="settings">Options, Settings</link>.</p>
  </topic>
  <topic id="setting-frame" title="Help for Use the desktop's own frame" hidden="yes">
    <index term="Frame"/>
    <p>Gives the game's windows the border and title bar that your other programs have, instead of those of
      OS/2. The keys of the <link to="system-menu">system menu</link> still work.</p>
    <p>It is on the Look page of <link command="settings">Options, Settings</link>.</p>
  </topic>
</book>
