<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="game-menu" title="Help for the Game menu">
    <index term="menus" sub="Game"/>
    <p>Use this menu to start a <link to="new-game">new game</link>, <link to="restart">the same deal again</link> or
      <link to="choose-deal">a numbered one</link>; to go back to an
      <link to="unfinished-games">unfinished game</link>; to <link to="undo">undo</link> and <link to="redo">redo</link>; to
      <link to="finish">finish</link> or <link to="pause">pause</link>; and to see your
      <link to="statistics">statistics</link>.</p>
    <topic id="new-game" title="Help for New game">
      <index term="new game"/>
      <p>Shuffles and deals, with the rules on the <link to="play-page">Play page</link>. The key is F2 or Ctrl+N.</p>
      <p>If that was a slip, <link to="undo">Undo</link> brings the unfinished game back. Your first move in the new
        deal gives it up, and only then does it count as lost.</p>
    </topic>
    <topic id="restart" title="Help for Restart this deal">
      <index term="restart"/>
      <p>Deals the same cards again, with the rules now on the <link to="play-page">Play page</link> and the clock at
        zero. This is not a loss. But you have seen the cards, so a win counts as won with help. Until
        your first move, <link to="undo">Undo</link> brings back the game as it was.</p>
    </topic>
    <topic id="choose-deal" title="Help for Choose deal">
      <index term="deal" sub="choosing by number"/>
      <p>Opens a <link to="deal-dialog">dialog</link> in which you give the number of the deal to play.</p>
      <topic id="deal-dialog" title="Help for the Choose Deal dialog">
        <p>Type a <link to="deal-number">deal number</link> and select <b>Ok</b> to play it. <b>Cancel</b> returns to
          your game. The deal is played even if it cannot be won and <link to="winnable-only">Winnable deals
          only</link> is on. The number of the game under way <link to="restart">restarts</link> it.</p>
      </topic>
      <topic id="deal-number" title="Help for Deal number">
        <p>A number from 1 to 2147483647. It gives the same cards on every computer. Below 32000 it is also the number
          of that game in PySolFC.</p>
      </topic>
    </topic>
    <topic id="undo" title="Help for Undo">
      <index term="undo"/>
      <p>Takes back your last move and its points, with any card that turned or went <link footnote="home">home</link>
        by itself. You can undo all
        the way to the deal. Only the clock runs on.</p>
      <p>Before the first move of a new deal or a restart, it brings back the unfinished game that you had, with its
        moves and its time.</p>
    </topic>
    <topic id="redo" title="Help for Redo">
      <index term="redo"/>
      <p>Makes an undone move again. A new move forgets those that were undone.</p>
    </topic>
    <topic id="finish" title="Help for Finish">
      <index term="finish"/>
      <p>Sends all the remaining cards <link footnote="home">home</link>. It is gray until every card in the columns is
        face up, and nothing but
        drawing and sending home is left to do. <link to="auto-finish">Automatic finish</link> does this unasked.</p>
    </topic>
    <topic id="pause" title="Help for Pause">
      <index term="pause"/>
      <p>Stops the clock and turns the cards face down. Press P or click the table to go on.</p>
    </topic>
    <topic id="statistics" title="Help for Statistics">
      <index term="statistics"/>
      <p>Opens a <link to="statistics-dialog">dialog</link> with your wins and records.</p>
      <topic id="statistics-dialog" title="Help for the Statistics dialog">
        <p>It shows <link to="statistics-list">your results</link>, in one column for each draw. A game
          counts once: when you first win it, or when you give it up by moving in the deal that
          replaced it.</p>
      </topic>
      <topic id="statistics-list" title="Help for the list of statistics">
        <table>
          <tr><th>Games played</th><td>Your wins and losses together.</td></tr>
          <tr><th>Games won</th><td>All wins, and their share of the games played.</td></tr>
          <tr><th>Won with help</th><td>Those of them in which you asked the <link to="solver">solver</link>, or
            restarted.</td></tr>
          <tr><th>Wins in a row</th><td>Since your last loss, and the most there have been. Wins with help
            count.</td></tr>
          <tr><th>Best time, Fewest moves</th><td>Among the wins without help.</td></tr>
          <tr><th>Best score</th><td>Among the wins without help, and with standard
            <link to="scoring">scoring</link>.</td></tr>
          <tr><th>Vegas balance</th><td>All your Vegas games, added up.</td></tr>
        </table>
      </topic>
      <topic id="statistics-reset" title="Help for Reset Statistics">
        <p>Sets both columns back to zero, after asking you. To agree from the keyboard, press Alt+R. The button
          is gray while no game has been counted.</p>
        <p>The totals that you had are kept as <b>klondike-statistics.xml.old</b>, in ~/.local/share/mined-game. To
          have them back, take <b>.old</b> off that name.</p>
      </topic>
    </topic>
    <topic id="exit" title="Help for Exit">
      <index term="exit"/>
      <p>Closes Klondike. Your game is <link to="resume">saved</link>, and is there again at the next start.</p>
    </topic>
    <topic id="win-dialog" title="Help for the Win dialog">
      <index term="winning"/>
      <p>Every card is <link footnote="home">home</link>. Select <b>New game</b> to deal again, or <b>Close</b> to stay
        at the table. With
        <link to="animation">Animation</link> on, the cards leap from it. After Close, a click on the
        table or Esc ends that.</p>
      <p>A win is <i>with help</i> if you asked the <link to="solver">solver</link> or
        <link to="restart">restarted</link>.</p>
    </topic>
  </topic>

  <topic id="assist-menu" title="Help for the Assist menu">
    <index term="menus" sub="Assist"/>
    <p>Use this menu to ask the <link to="solver">solver</link> for a <link to="hint">hint</link>, a
      <link to="verdict">verdict</link>, <link to="last-winnable">a way back</link>, or
      <link to="winnable-only">deals that can be won</link>. It can also
      <link to="solver-watches">answer after every move</link>.</p>
    <topic id="hint" title="Help for Hint">
      <index term="hint"/>
      <p>Names a move, says why, and rings its card and its target in yellow. It is the move that a good player
        would make, such as one that turns a card, as long as that keeps the game winnable. If the obvious move would
        lose, the hint says so.</p>
      <p>If the game can be won, hint after hint leads to the win. The <link to="solver">solver</link> sees the
        face-down cards to find it. A shorter win or a better score may exist.</p>
      <p>If it knows no win, it says so, and names a move that leads to turning a card, emptying a column, playing
        from the stock or sending a card <link footnote="home">home</link>.</p>
    </topic>
    <topic id="verdict" title="Help for Can this game be won?">
      <index term="winnable" sub="asking"/>
      <p>The <link to="solver">solver</link> answers that the game can still be won, that it cannot, or that it is
        undecided. It gives away no move.</p>
    </topic>
    <topic id="last-winnable" title="Help for Go back to the last winnable position">
      <index term="winnable" sub="going back"/>
      <p>Undoes moves until the game can be won again. <link to="redo">Redo</link> then shows the move that lost it,
        and <link to="hint">Hint</link> a better one.</p>
      <p>If the deal could never be won, you are told so and nothing changes.</p>
    </topic>
    <topic id="solver-watches" title="Help for Answer after every move">
      <p>While this is ticked, the solver's <link to="verdict">verdict</link> appears after each move, so you see at
        once when you go wrong. Every such game counts as played with help.</p>
    </topic>
    <topic id="winnable-only" title="Help for Winnable deals only">
      <index term="winnable" sub="deals only"/>
      <p>While this is ticked, <link to="new-game">New game</link> gives only deals that the solver has won, with your
        draw and passes. If New game has just dealt and you have not moved, ticking it deals again. This does not count
        as help.</p>
    </topic>
  </topic>

  <topic id="options-menu" title="Help for the Options menu">
    <index term="menus" sub="Options"/>
    <p>Use this menu to switch <link to="autoflip">Autoflip</link>, <link to="auto-home">Send safe cards home</link>,
      the <link to="sound-switch">sound</link> and the
      <link to="menu-bar">menu bar</link>, and to open the <link to="settings">Settings</link>.</p>
    <topic id="menu-bar" title="Help for Menu bar">
      <index term="menu bar, hiding"/>
      <p>Shows or hides the menu bar. Without it, every key still works, and both F10 and the
        <link to="table-popup">background popup</link> offer all the menus. Ctrl+M brings it back.</p>
    </topic>
  </topic>

  <topic id="table-popup" title="Help for the background popup">
    <index term="popup menus" sub="background"/>
    <p>Press Button 2 on the background, or the B key. This menu opens the <link to="settings">Settings
      notebook</link>, and holds every menu of the <link to="menu-bar">menu bar</link>.</p>
  </topic>

  <topic id="card-popup" title="Help for the card popup">
    <index term="popup menus" sub="card"/>
    <p>Press Button 2 on a card, or Shift+F10 or the Menu key for the card at the cursor. This menu can
      <link to="send-home">send it home</link>, <link to="move-to-column">move it to a column</link> or
      <link to="pick-up">pick it up</link>. It also leads to the <link to="faces-page">faces</link> and
      <link to="backs-page">backs</link> of the cards.</p>
    <topic id="send-home" title="Help for Send home">
      <p>Moves the card to its <link to="foundations">foundation</link>. It must be the top card of its pile, and the
        next of its suit. If it cannot go home, Enter and a double click make
        <link to="best-move">its best other move</link>.</p>
    </topic>
    <topic id="best-move" title="A Card's Best Move">
      <index term="double click"/>
      <ask>what does double clicking a card do; move a card without dragging it</ask>
      <p>A double click, or Enter, sends a card <link footnote="home">home</link> if it can go there. Otherwise the card
        moves to a column where it fits, with its <link footnote="run">run</link>. If it fits nowhere, a note says
        what it waits for.</p>
      <p>This does not ask the solver, and does not count as help. <link to="undo">Undo</link> takes the move back.</p>
    </topic>
    <topic id="move-to-column" title="Help for Move to column">
      <p>Moves the card, with its <link footnote="run">run</link>, to a <link to="columns">column</link>. They are
        numbered from the left, and
        those that cannot take it are gray. So is this item, if none can.</p>
    </topic>
    <topic id="pick-up" title="Help for Pick up or put down">
      <p>Acts as a click on the card. A picked card turns blue. Then click the pile where it should go,
        choose this item there, or move the cursor there and press Space.</p>
    </topic>
  </topic>
</book>
