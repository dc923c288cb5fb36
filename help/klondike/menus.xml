<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="game-menu" for="the Game menu">
    <index term="menus" sub="Game"/>
    <p>Use this menu to start a <link to="new-game">new game</link>, <link to="restart">restart this deal</link>,
      <link to="choose-deal">choose a deal by its number</link> or return to an <link to="unfinished-games">unfinished
      game</link>. It also has <link to="undo">Undo</link>, <link to="redo">Redo</link>,
      <link to="finish">Finish</link>, <link to="pause">Pause</link> and your
      <link to="statistics">statistics</link>.</p>
    <topic id="new-game" for="New game">
      <index term="new game"/>
      <p>Shuffles the cards and deals a new game, with the <link to="play-page">rules</link> that you have chosen.
        The key is F2 or Ctrl+N.</p>
      <p>If you did this by mistake, <link to="undo">Undo</link> returns to your last game. Once you have moved in the
        new game, look for the old one in <link to="unfinished-games">Unfinished games</link>.</p>
    </topic>
    <topic id="restart" for="Restart this deal">
      <index term="restart"/>
      <p>Deals the same cards again and sets the clock to zero. It uses the <link to="play-page">rules</link> that are
        chosen now. Because you have seen some of the cards, a win counts as won
        with help.</p>
      <p>Your earlier attempt is kept in <link to="unfinished-games">Unfinished games</link>, and counts as not won
        unless you finish it. Until you make a move, <link to="undo">Undo</link> returns to it.</p>
    </topic>
    <topic id="choose-deal" for="Choose deal">
      <index term="deal" sub="choosing by number"/>
      <p>Opens a <link to="deal-dialog">dialog</link> where you type the number of the deal that you want to play.</p>
      <topic id="deal-dialog" for="the Choose Deal dialog">
        <p>Type a <link to="deal-number">deal number</link> and select <b>Ok</b> to play it, or <b>Cancel</b> to return
          to your game. You get that deal even if it cannot be won and <link to="winnable-only">Winnable deals
          only</link> is on. If you type the number of the game that you are playing, it
          <link to="restart">restarts</link>.</p>
      </topic>
      <topic id="deal-number" for="Deal number">
        <p>Type a number from 1 to 2147483647. The same number gives the same cards on every computer. Numbers below
          32000 also give the same deals as in the program PySolFC.</p>
      </topic>
    </topic>
    <topic id="undo" for="Undo">
      <index term="undo"/>
      <p>Takes back your last move and its points. Any cards that turned over or went to a
        <link footnote="foundation">foundation</link> by themselves go back too. You can undo all the way to the start.
        The clock keeps running.</p>
      <p>If you have just started or restarted a game and have not moved yet, Undo returns to your last game.</p>
    </topic>
    <topic id="redo" for="Redo">
      <index term="redo"/>
      <p>Makes a move again after you have undone it. Once you make a move of your own, there is nothing left to
        redo.</p>
    </topic>
    <topic id="finish" for="Finish">
      <index term="finish"/>
      <p>Moves all the remaining cards to the foundations. It is gray until every card in the columns is face up and you
        are sure to win. If it is still gray then, a card that you need is out of reach in the stock.</p>
      <p><link to="auto-finish">Automatic finish</link> can do this without being asked.</p>
    </topic>
    <topic id="pause" for="Pause">
      <index term="pause"/>
      <p>Stops the clock and turns the cards face down. Press P or click the table to continue.</p>
    </topic>
    <topic id="statistics" for="Statistics">
      <index term="statistics"/>
      <p>Opens a <link to="statistics-dialog">dialog</link> with your wins and records.</p>
      <topic id="statistics-dialog" for="the Statistics dialog">
        <p>This shows <link to="statistics-list">your results</link>, with one column for Draw one and one for Draw
          three.</p>
        <p>Each game counts once. A game in <link to="unfinished-games">Unfinished games</link> counts as not won, even
          if you delete it there. If you go back and win it, it counts as a win instead.</p>
      </topic>
      <topic id="statistics-list" for="the list of statistics">
        <table>
          <tr><th>Games played</th><td>The games that you won, and those that you left unfinished.</td></tr>
          <tr><th>Games won</th><td>All your wins, and their percentage of the games played.</td></tr>
          <tr><th>Won with help</th><td>The wins in which you used the <link to="solver">solver</link> or restarted the
            deal.</td></tr>
          <tr><th>Wins in a row</th><td>Your wins since you last left a game unfinished. Wins with help count
            too.</td></tr>
          <tr><th>Most wins in a row</th><td>Your longest winning streak.</td></tr>
          <tr><th>Best time, Fewest moves</th><td>Your records for wins without help.</td></tr>
          <tr><th>Best score</th><td>Your record for wins without help, with Standard
            <link to="scoring">scoring</link>.</td></tr>
          <tr><th>Vegas balance</th><td>The total that you have won or lost in all your Vegas games.</td></tr>
        </table>
      </topic>
      <topic id="statistics-reset" for="Reset Statistics">
        <p>Sets all the statistics back to zero. It asks you first: select <b>Reset</b> to go ahead. The button is gray
          if there are no games to count.</p>
        <p>A copy of your old statistics is kept as <b>klondike-statistics.xml.old</b> in the folder
          ~/.local/share/mined-game. To get them back, remove <b>.old</b> from the file's name. The next reset replaces this copy.</p>
      </topic>
    </topic>
    <topic id="exit" for="Exit">
      <index term="exit"/>
      <p>Closes Klondike. Your game is <link to="resume">saved</link>, and will be there the next time you start the
        program.</p>
    </topic>
    <topic id="win-dialog" for="the Win dialog">
      <index term="winning"/>
      <p>You have moved every card to the <link footnote="foundation">foundations</link>. Select <b>New game</b> to play
        again, or <b>Close</b> to go back to the table.</p>
      <p>If <link to="animation">Animation</link> is on, the cards bounce across the table. To stop them, close this
        dialog and then click the table or press Esc.</p>
      <p>A win counts as <i>won with help</i> if you used the <link to="solver">solver</link> or
        <link to="restart">restarted the deal</link>.</p>
    </topic>
  </topic>

  <topic id="assist-menu" for="the Assist menu">
    <index term="menus" sub="Assist"/>
    <p>Use this menu to get help from the <link to="solver">solver</link>. It can give a <link to="hint">hint</link>,
      tell you <link to="verdict">whether you can still win</link>, or <link to="last-winnable">go back to where you
      could</link>. It can also <link to="solver-watches">check after each move</link>, and give you
      <link to="winnable-only">only deals that can be won</link>.</p>
    <topic id="hint" for="Hint">
      <index term="hint"/>
      <p>Suggests a move and says why. The card and the place where it should go are highlighted in yellow. It is a move
        that a good player would make, such as one that uncovers a card. If an obvious move would lose the game, the
        hint warns you.</p>
      <p>If the game can be won, following every hint wins it, because the <link to="solver">solver</link> sees the
        face-down cards. There may be a quicker win or a better score.</p>
      <p>You get a hint even in a game that cannot be won. To find out whether it can, choose <link to="verdict">Can
        this game be won?</link></p>
    </topic>
    <topic id="verdict" for="Can this game be won?">
      <index term="winnable" sub="asking"/>
      <p>The <link to="solver">solver</link> tells you that the game can still be won, that it cannot be won, or that it
        could not tell. It does not show you any moves.</p>
    </topic>
    <topic id="last-winnable" for="Go back to the last winnable position">
      <index term="winnable" sub="going back"/>
      <p>Undoes your moves until the game can be won again. <link to="redo">Redo</link> then shows the move that lost
        it, and <link to="hint">Hint</link> shows a better one.</p>
      <p>If the deal could not be won even from the start, a message says so and nothing changes.</p>
    </topic>
    <topic id="solver-watches" for="Check after each move whether I can still win">
      <p>When this is on, the solver tells you after each move <link to="verdict">whether the game can still be
        won</link>, so you see a mistake at once. A win then counts as won with help.</p>
    </topic>
    <topic id="winnable-only" for="Winnable deals only">
      <index term="winnable" sub="deals only"/>
      <p>When this is on, <link to="new-game">New game</link> gives you only deals that can be won with your Draw and
        Passes settings. If you turn it on before the first move of a new game, the cards are dealt again. This does not
        count as help.</p>
    </topic>
  </topic>

  <topic id="options-menu" for="the Options menu">
    <index term="menus" sub="Options"/>
    <p>Use this menu to choose <link to="draw-rule">Draw one or Draw three</link>, or to open
      <link to="settings">Settings</link>. You can also turn these on or off: <link to="autoflip">Autoflip</link>,
      <link to="auto-home">Move safe cards to the foundations</link>, <link to="sound-switch">Sound</link> and
      <link to="menu-bar">Menu bar</link>.</p>
    <topic id="menu-bar" for="Menu bar">
      <index term="menu bar, hiding"/>
      <p>Shows or hides the menu bar. If it is hidden, press Ctrl+M to bring it back. All the keys still work without
        it, and you can reach the menus with F10 or the <link to="table-popup">table's popup menu</link>.</p>
    </topic>
  </topic>

  <topic id="table-popup" for="the table's popup menu">
    <index term="popup menus" sub="background"/>
    <p>To open this menu, click the background with <link footnote="button-2">Button 2</link> or press B. It has
      <link to="settings">Settings</link> and all the menus of the <link to="menu-bar">menu bar</link>.</p>
  </topic>

  <topic id="card-popup" for="a card's popup menu">
    <index term="popup menus" sub="card"/>
    <p>To open this menu, click a card with <link footnote="button-2">Button 2</link>. For the card at the cursor, press
      Shift+F10 or the Menu key.</p>
    <p>You can move the card <link to="send-home">to its foundation</link> or <link to="move-to-column">to a
      column</link>, or <link to="pick-up">pick it up</link>. You can also change the <link to="faces-page">faces</link>
      and <link to="backs-page">backs</link> of the cards.</p>
    <topic id="send-home" for="Move to foundation">
      <p>Moves the card to its <link to="foundations">foundation</link>. It must be the top card of its pile, and the
        next one that the foundation needs. You can also press F. Enter or a double-click does the same, but
        <link to="best-move">tries the columns too</link>.</p>
    </topic>
    <topic id="best-move" title="A Card's Best Move">
      <index term="double click"/>
      <ask>what does double clicking a card do; move a card without dragging it</ask>
      <p>Double-click a card, or press Enter, to move it to its <link footnote="foundation">foundation</link>. If it
        cannot go there, it moves to a column where it fits, together with its <link footnote="run">run</link>. If it
        fits nowhere, a message tells you what it needs.</p>
      <p>This does not use the solver, so it does not count as help. If you do not like the move,
        <link to="undo">undo</link> it.</p>
    </topic>
    <topic id="move-to-column" for="Move to column">
      <p>Moves the card and its <link footnote="run">run</link> to the <link to="columns">column</link> that you choose.
        The columns are numbered from the left. Those where the card does not fit are gray.</p>
    </topic>
    <topic id="pick-up" for="Pick up or put down">
      <p>Does the same as clicking the card. A card that you have picked up turns blue. To put it down, click another
        pile, or move the cursor there and press Space.</p>
    </topic>
  </topic>
</book>
