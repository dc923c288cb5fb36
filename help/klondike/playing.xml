<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="playing" title="Playing Klondike">
    <index term="rules"/>
    <index term="solitaire"/>
    <p>The game starts with seven <link to="columns">columns</link> of one to seven cards. Only the top card of each is
      face up. The other 24 cards are the <link to="stock">stock</link>. You win by moving every card to the four
      <link to="foundations">foundations</link> at the top right.</p>
    <ol>
      <li>Start each foundation with an ace. Then add the 2 of the same suit, the 3, and so on up to the king.</li>
      <li>In the columns, put a card on the next higher card of the other color, such as a red 7 on a black 8. Any cards
        on top of it move with it.</li>
      <li>When you uncover a face-down card, it turns face up.</li>
      <li>Only a king can go in an empty column.</li>
      <li>When you need more cards, click the stock. That draws cards onto the <link to="waste">waste</link>, and you
        can play the top one.</li>
    </ol>
    <p>Some deals cannot be won, and a careless move can lose a good one. <link to="strategy">Playing Well</link> has
      some tips.</p>

    <topic id="table" title="The Table">
      <index term="table"/>
      <p>The <link to="stock">stock</link> and the <link to="waste">waste</link> are at the top left, and the four
        <link to="foundations">foundations</link> are at the top right. Below them are the seven
        <link to="columns">columns</link>.</p>
      <p>Point at a card and press F1 to see where it can go, or why it cannot move yet. That does not count as
        help.</p>
      <p>To make the cards bigger, make the window bigger. Click the background with <link footnote="button-2">Button
        2</link> for a <link to="table-popup">popup menu</link>. You can also <link to="dropping">drop a picture</link>
        on the table.</p>
      <topic id="stock" title="The Stock">
        <index term="stock"/>
        <index term="talon"/>
        <p>The stock is the face-down pile at the top left. Click it, or press D, to draw <link to="draw-rule">one or
          three cards</link> onto the <link footnote="waste">waste</link>.</p>
        <p>When the stock is empty, it shows a round arrow. Click that to turn the waste over and go through the cards
          again. A cross means that you have used <link to="passes-rule">all your passes</link>, or that there are no
          cards left to draw.</p>
        <p>If you <link to="dropping">drop a picture on the stock</link>, it becomes the back of the cards.</p>
      </topic>
      <topic id="waste" title="The Waste">
        <index term="waste"/>
        <p>The cards that you draw from the <link footnote="stock">stock</link> lie here, face up. You can play only the
          top one, to a column or a <link footnote="foundation">foundation</link>. After that you can play the card
          under it.</p>
        <p>When you draw three cards at a time, the top three are spread out so that you can plan ahead.</p>
      </topic>
      <topic id="foundations" title="The Foundations">
        <index term="foundations"/>
        <index term="home"/>
        <p>The foundations are the four piles at the top right. Any ace can start an empty one. Then add the same suit
          in order: 2 to 10, jack, queen, king.</p>
        <p><link to="best-move">Double-click a card</link> to move it to its foundation. The game can also
          <link to="auto-home">move safe cards there for you</link>.</p>
        <p>You can move the top card of a foundation back to a column, if you need to put another card on it.</p>
      </topic>
      <topic id="columns" title="The Columns">
        <index term="columns"/>
        <index term="tableau"/>
        <p>A card goes on the next higher card of the other color, such as a red 6 on a black 7. You can move any
          face-up card, and the cards on top of it move with it. Together they are called a <i>run</i>. Only a king,
          with or without a run, can go in an empty column.</p>
        <p>When you uncover a face-down card, it turns face up by itself. If <link to="autoflip">Autoflip</link> is off,
          click it to turn it over.</p>
      </topic>
      <topic id="messages" title="Messages on the Table">
        <index term="no move left"/>
        <index term="stuck"/>
        <p>A message at the bottom of the table shows a hint, the solver's answer, or the reason why a move is not
          allowed. It stays until your next move.</p>
        <p><b>There are no useful moves left</b> means that you can no longer uncover a card, empty a column, play a
          card from the <link footnote="stock">stock</link> or add one to a
          <link footnote="foundation">foundation</link>. You can <link to="undo">undo</link>,
          <link to="last-winnable">go back to the last winnable position</link>, or start a <link to="new-game">new
          game</link>.</p>
        <p>A few deals have <b>no useful moves at all</b>, even at the start. Then you need a new game. These two
          messages do not count as help.</p>
      </topic>
    </topic>

    <topic id="fields" title="The Status Bar">
      <p>The fields below the table show the <link to="deal-field">deal number</link>, how many cards you
        <link to="draw-rule">draw</link> at a time, the cards left in the <link to="stock-field">stock</link>, the
        <link to="pass-field">pass</link>, your <link to="moves-field">moves</link>, the
        <link to="score-field">score</link> and the <link to="time-field">time</link>. The <link to="undo">Undo</link>
        and <link to="hint">Hint</link> buttons do the same as the menu items.</p>
      <p>A field is hidden if your rules do not use it. If others are missing, make the window wider.</p>
      <topic id="deal-field" for="the Deal field">
        <p>This is the number of the deal that you are playing. Type it into <link to="choose-deal">Choose deal</link>
          to play the same cards again, or give it to a friend.</p>
      </topic>
      <topic id="stock-field" for="the Stock field">
        <p>This shows how many cards are left in the <link footnote="stock">stock</link>. It does not count those in the
          <link footnote="waste">waste</link>.</p>
      </topic>
      <topic id="pass-field" for="the Pass field">
        <p>A pass is one trip through the <link footnote="stock">stock</link>. This field shows which pass you are on,
          and <link to="passes-rule">how many are allowed</link>.</p>
      </topic>
      <topic id="moves-field" for="the Moves field">
        <p>This counts your moves. Drawing is a move, and so is a card that goes to the foundation by itself. Turning a
          card face up is not. Moves that you undo are subtracted.</p>
      </topic>
      <topic id="score-field" for="the Score field">
        <p>This shows your points or, in a Vegas game, the money that you have won or lost. See
          <link to="scoring">Scoring</link>.</p>
      </topic>
      <topic id="time-field" for="the Time field">
        <p>The clock starts at your first move. It stops while the game is <link to="pause">paused</link> or the window
          is minimized. Undo does not turn it back. You can also <link to="clock-rule">play without the
          clock</link>.</p>
      </topic>
    </topic>

    <topic id="mouse" title="Playing with the Mouse">
      <index term="mouse"/>
      <index term="dragging"/>
      <table>
        <tr><th>Drag</th><td>Drag a card or a <link footnote="run">run</link> to another pile. You do not have to aim
          well: let go when the pile is highlighted. If the move is not allowed, the card slides back.</td></tr>
        <tr><th>Click, then click</th><td>Click a card to pick it up, and then click the pile where it should go. If you
          change your mind, click the card again or click the background.</td></tr>
        <tr><th>Double-click</th><td>Makes <link to="best-move">the card's best move</link>: to its
          <link footnote="foundation">foundation</link> if it can go there, or else to a column.</td></tr>
        <tr><th>Button 2</th><td>Opens the popup menu for <link to="card-popup">a card</link> or for
          <link to="table-popup">the table</link>.</td></tr>
      </table>
      <p>Button 1 is the left mouse button and Button 2 is the right one, unless your mouse is set up for the left
        hand.</p>
    </topic>

    <topic id="keyboard" title="Playing with the Keyboard">
      <index term="keyboard"/>
      <h>With a key for each pile</h>
      <table>
        <tr><th>1 to 7</th><td>Picks up from that column, or puts down on it. For example, press <b>5</b> and then
          <b>3</b> to move from column 5 to column 3. The game takes whichever card or <link footnote="run">run</link>
          fits.</td></tr>
        <tr><th>W</th><td>Picks up the top card of the <link footnote="waste">waste</link>.</td></tr>
        <tr><th>F</th><td>Moves the card that you picked up, or else the one at the cursor, to its
          <link footnote="foundation">foundation</link>.</td></tr>
        <tr><th>D</th><td>Draws from the <link footnote="stock">stock</link>, or turns the waste over if the stock is
          empty.</td></tr>
        <tr><th>Esc</th><td>Lets go of the card.</td></tr>
      </table>
      <h>With the cursor</h>
      <table>
        <tr><th>Left, Right</th><td>Move the cursor, a black frame, from pile to pile.</td></tr>
        <tr><th>Up, Down</th><td>Move the cursor along a column, and between the columns and the top row.</td></tr>
        <tr><th>Space</th><td>Does the same as a click: it picks up, puts down, draws or turns a card over.</td></tr>
        <tr><th>Enter</th><td>Makes <link to="best-move">the card's best move</link>. If you have picked up a card, it
          puts that down at the cursor. It also draws from the stock and turns a face-down card over.</td></tr>
      </table>
      <p>The cursor is hidden after a click or a new deal, and an arrow key shows it again. While it is hidden, you can
        point at a card with the mouse and press Space, Enter or F.</p>
      <p>To take a card back from a foundation, move the cursor to it and press Space. <link to="keys">Keys help</link>
        lists the other keys.</p>
    </topic>

    <topic id="screen-reader" title="Playing with a Screen Reader">
      <index term="screen reader"/>
      <index term="Orca"/>
      <p>You can play by ear with Orca. It tells you only what a sighted player can see, so this does not count as help.
        If you are new to the game, first read <link to="playing">the rules</link>.</p>
      <table>
        <tr><th>T</th><td>Sums up the table: the seven columns, the waste, the stock and the foundations.</td></tr>
        <tr><th>R</th><td>Reads the whole pile at the cursor, starting with its top card.</td></tr>
        <tr><th>Left, Right</th><td>Go to the next pile and read its top card. The order is the stock, the waste, four
          foundations and seven columns.</td></tr>
        <tr><th>Up, Down</th><td>Go along the face-up cards of a column. Up from the last one goes to the top
          row.</td></tr>
        <tr><th>D</th><td>Draws from the stock and reads the waste. You can play only the first card that you
          hear.</td></tr>
        <tr><th>1 to 7</th><td>Picks up from that column, or puts down on it. Press <b>5</b> and then <b>3</b> to move
          whatever fits from column 5 to column 3.</td></tr>
        <tr><th>W</th><td>Picks up the top card of the waste.</td></tr>
        <tr><th>F</th><td>Moves the card to its foundation.</td></tr>
        <tr><th>Space</th><td>Picks up or puts down at the cursor.</td></tr>
        <tr><th>Enter</th><td>Moves the card to its foundation, or else to a column where it fits.</td></tr>
        <tr><th>Esc</th><td>Lets go of the card.</td></tr>
        <tr><th>Ctrl+Z</th><td>Undoes a move, and reads the piles that changed.</td></tr>
        <tr><th>H</th><td>Gives a <link to="hint">hint</link>, and names its two piles. A hint does count as
          help.</td></tr>
        <tr><th>Tab</th><td>Goes through the fields of the status bar, such as the score and the time.</td></tr>
      </table>
      <p>After each move, you hear which card moved and what it uncovered. If a move is not allowed, you hear why.</p>
      <p>T gives only the two ends of a <link footnote="run">run</link>. "7 of spades up to 9 of clubs, 2 face down" means
        that the 7 is on top, and that two face-down cards lie under the 9.</p>
    </topic>

    <topic id="strategy" title="Playing Well">
      <index term="strategy"/>
      <ul>
        <li>Move aces and 2s to the <link footnote="foundation">foundations</link> at once. Keep a higher card in its
          column while you may still need to put a card on it.</li>
        <li>Choose moves that uncover a card. Start with the column that has the most face-down cards.</li>
        <li>Empty a column only when you have a king for it. If you have two, choose the one whose queen and jack you
          can reach.</li>
        <li>When you draw three, taking a card from the <link footnote="waste">waste</link> changes which cards you can
          reach in the next pass. If your passes are unlimited, look through the whole
          <link footnote="stock">stock</link> once before you take any.</li>
      </ul>
    </topic>

    <topic id="resume" title="Leaving and Coming Back">
      <index term="saving"/>
      <index term="resuming"/>
      <p>Every move is saved. After you exit, log out or have a crash, Klondike opens with the same game, and you can
        still undo and redo its moves. The clock starts again at your next move. If your last game was won, you get a
        new deal.</p>
      <p>Starting another game never loses the old one. Every game that you have begun and not won is in
        <link to="unfinished-games">Unfinished games</link>. If you played in several windows, Klondike opens with the
        game in which you moved last.</p>
      <p>To start with a certain deal, type <b>klondike --deal</b> and its number in a terminal. Your last game is kept,
        just as it is after <link to="new-game">New game</link>.</p>
    </topic>
  </topic>

  <topic id="solver" title="The Solver">
    <index term="solver"/>
    <p>The solver is the part of the program that works out how to win. It <b>sees all the cards</b>, even the face-down
      ones, so its win may need a move that you could only have guessed. It plays by the same rules as you.</p>
    <table>
      <tr><th>Can still be won</th><td>It has found a way to move every card to the foundations.</td></tr>
      <tr><th>Cannot be won</th><td>It has tried everything, and there is no way to win.</td></tr>
      <tr><th>Could not tell</th><td>It gave up after a few seconds. Ask again after a few moves.</td></tr>
    </table>
    <p>The solver can give a <link to="hint">hint</link>, tell you <link to="verdict">whether you can still win</link>,
      and <link to="last-winnable">go back to where you could</link>. You can keep playing while it thinks. If you use
      any of these, your win counts as <i>won with help</i> and cannot set a <link to="statistics-list">record</link>
      for time, moves or score.</p>
    <p>With unlimited passes, about four deals in five can be won when you draw three, and nine in ten when you draw
      one.</p>
  </topic>
</book>
