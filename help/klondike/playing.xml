<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="playing" title="Playing Klondike">
    <index term="rules"/>
    <index term="solitaire"/>
    <p>Seven <link to="columns">columns</link> are dealt, of one to seven cards, each with only its top card face
      up. The other 24 cards are the <link to="stock">stock</link>. You win when every card is <i>home</i>, on one of
      the four <link to="foundations">foundations</link>.</p>
    <ol>
      <li>Send an ace home, and then the 2, 3 and so on of its suit.</li>
      <li>In the columns, build downward in alternate colors: a red 7 goes on a black 8. The cards on it come
        along.</li>
      <li>When a face-down card is exposed, it is turned up.</li>
      <li>Only a king can fill an empty column.</li>
      <li>For more cards, draw from the stock to the <link to="waste">waste</link>, and play its top card.</li>
    </ol>
    <p>Not every deal can be won, and a careless move can lose one that could. See <link to="strategy">Playing
      Well</link>.</p>

    <topic id="table" title="The Table">
      <index term="table"/>
      <p>At the top left lie the <link to="stock">stock</link> and the <link to="waste">waste</link>, at the top
        right the four <link to="foundations">foundations</link>, and below them the seven
        <link to="columns">columns</link>.</p>
      <p>Press F1 on a card to learn where it can go now, or what it waits for. That does not count as help.</p>
      <p>The cards grow and shrink with the window. Button 2 on the background opens the
        <link to="table-popup">background popup</link>. You can also <link to="dropping">drop a picture</link>
        here.</p>
      <topic id="stock" title="The Stock">
        <index term="stock"/>
        <index term="talon"/>
        <p>Click the stock, or press D, to draw <link to="draw-rule">one or three cards</link> onto the
          <link footnote="waste">waste</link>.</p>
        <p>When it is empty, a round arrow means that another click turns the waste over for a new pass. A cross means
          that you have had <link to="passes-rule">all your passes</link>, or that no card is left.</p>
        <p>A picture <link to="dropping">dropped on the stock</link> becomes the back of the cards.</p>
      </topic>
      <topic id="waste" title="The Waste">
        <index term="waste"/>
        <p>Cards drawn from the <link footnote="stock">stock</link> lie here, face up. You can play only the top one, to
          a column or <link footnote="home">home</link>. Then the
          card under it comes free.</p>
        <p>When you draw three, the top three are spread out so that you can plan ahead.</p>
      </topic>
      <topic id="foundations" title="The Foundations">
        <index term="foundations"/>
        <index term="home"/>
        <p>Any ace can start an empty foundation. Its suit then follows in order: 2 to 10, jack, queen, king. A
          double click <link to="best-move">sends a card home</link>, and <link to="auto-home">a setting</link> does so
          as soon as that is safe.</p>
        <p>You may bring the top card back to a column, to give another card a place to lie.</p>
      </topic>
      <topic id="columns" title="The Columns">
        <index term="columns"/>
        <index term="tableau"/>
        <p>A card goes on one of the next higher rank and the other color. You can take any face-up card, and the
          <i>run</i> of cards on it moves too. An empty column takes a king, with its run.</p>
        <p>An exposed face-down card turns by itself, or at your click if <link to="autoflip">Autoflip</link> is off.
          A long column closes up, so that every rank and suit still shows.</p>
      </topic>
      <topic id="messages" title="Messages on the Table">
        <index term="no move left"/>
        <index term="stuck"/>
        <p>A note at the foot of the table gives a hint, the solver's answer, or the reason why a move was
          refused. It stays until your next move.</p>
        <p><b>No move is left</b> means that nothing you can do will turn a card, empty a column, play from the
          <link footnote="stock">stock</link>
          or send a card <link footnote="home">home</link>. <link to="undo">Undo</link>, <link to="last-winnable">go
          back to the last winnable
          position</link>, or start a <link to="new-game">new game</link>. A few deals have <b>no move that leads
          anywhere</b> from the start, and then only a new game helps. These notes give away no face-down card in the
          columns, and do not count as help.</p>
      </topic>
    </topic>

    <topic id="fields" title="The Fields Below the Table">
      <p>They show the <link to="deal-field">deal</link>, the <link to="pass-field">pass</link>, the
        <link to="moves-field">moves</link>, the <link to="score-field">score</link> and the
        <link to="time-field">time</link>. A field that the rules do not need is left out.</p>
      <topic id="deal-field" title="Help for the Deal field">
        <p>The number of this deal. <link to="choose-deal">Choose it</link> to play the same cards again, or give it
          to a friend.</p>
      </topic>
      <topic id="pass-field" title="Help for the Pass field">
        <p>Which pass through the <link footnote="stock">stock</link> you are on, and <link to="passes-rule">how many
          you have</link>.</p>
      </topic>
      <topic id="moves-field" title="Help for the Moves field">
        <p>The moves so far. A draw counts as one, and so does a card that goes home by itself; turning a card in a
          column does not. Undo takes off those that it takes back.</p>
      </topic>
      <topic id="score-field" title="Help for the Score field">
        <p>Your points, or in a Vegas game your winnings. See <link to="scoring">Scoring</link>.</p>
      </topic>
      <topic id="time-field" title="Help for the Time field">
        <p>The clock starts at your first move. It stops during a <link to="pause">pause</link> and while the window
          is minimized. Undo does not turn it back. You can <link to="clock-rule">play without it</link>.</p>
      </topic>
    </topic>

    <topic id="mouse" title="Playing with the Mouse">
      <index term="mouse"/>
      <index term="dragging"/>
      <table>
        <tr><th>Drag</th><td>Carries a card or a <link footnote="run">run</link>. You need not aim well: it goes to the
          legal pile that it
          overlaps most, which is ringed meanwhile. If there is none, it slides back.</td></tr>
        <tr><th>Click and click</th><td>The first click picks a card, and the second puts it on that pile. Click the
          card again, or the background, to let go.</td></tr>
        <tr><th>Double click</th><td>Makes <link to="best-move">the card's best move</link>: <link footnote="home">home</link>,
          or else to a column.</td></tr>
        <tr><th>Button 2</th><td>Opens the <link to="card-popup">card popup</link> or the
          <link to="table-popup">background popup</link>.</td></tr>
      </table>
      <p>Button 1 is the left button and Button 2 the right, unless your desktop is set for the left hand.</p>
    </topic>

    <topic id="keyboard" title="Playing with the Keyboard">
      <index term="keyboard"/>
      <h>By naming piles</h>
      <table>
        <tr><th>1 to 7</th><td>Picks from that column, or puts the picked card on it. Press <b>5</b> and then
          <b>3</b>, and whichever card of column 5 fits on column 3 moves there, with its
          <link footnote="run">run</link>.</td></tr>
        <tr><th>W</th><td>Picks the top card of the <link footnote="waste">waste</link>.</td></tr>
        <tr><th>F</th><td>Sends the picked card <link footnote="home">home</link>, or else the one at the cursor.</td></tr>
        <tr><th>D</th><td>Draws, or turns the waste over.</td></tr>
        <tr><th>Esc</th><td>Lets go.</td></tr>
      </table>
      <h>With the cursor</h>
      <table>
        <tr><th>Left, Right</th><td>Move the dashed cursor from pile to pile.</td></tr>
        <tr><th>Up, Down</th><td>Move it along a run, and between the columns and the top row.</td></tr>
        <tr><th>Space</th><td>Acts as a click: it picks up, puts down, draws or turns a card.</td></tr>
        <tr><th>Enter</th><td>Makes <link to="best-move">the card's best move</link>, or puts a picked card down at the
          cursor. On the <link footnote="stock">stock</link> it draws, and it turns a
          face-down card.</td></tr>
      </table>
      <p>A click hides the cursor, and so does a new deal. While it is hidden, Space, Enter and F act on the card under
        the pointer, if you have moved the mouse since your last key. Otherwise they only show the cursor.</p>
      <p>To bring a card back from home, pick it with the cursor. <link to="keys">Keys help</link> lists the other
        keys.</p>
    </topic>

    <topic id="strategy" title="Playing Well">
      <index term="strategy"/>
      <ul>
        <li>Send aces and 2s <link footnote="home">home</link> at once. Keep a higher card while a lower one of the
          other color may need it.</li>
        <li>Prefer a move that turns a card, and in the column with the most still face down.</li>
        <li>Empty a column only when a king is ready for it. Choose the king whose queen and jack you can reach.</li>
        <li>When you draw three, each card you take from the <link footnote="waste">waste</link> shifts all that follow
          it in the next pass. Look
          through the <link footnote="stock">stock</link> once before you take any.</li>
      </ul>
    </topic>

    <topic id="resume" title="Leaving and Coming Back">
      <index term="saving"/>
      <index term="resuming"/>
      <p>Every move is saved. After Exit, a logout or a crash, the next start shows the same game, with all its moves
        to undo and redo. The clock waits for your next move. If you left after a win, a new game is dealt.</p>
      <p>If you have played in several windows, that is the game in which you moved last. The others wait under
        <link to="unfinished-games">Unfinished games</link>.</p>
      <p>Starting with <b>klondike --deal</b> and a number replaces the saved game, as
        <link to="new-game">New game</link> does.</p>
    </topic>
  </topic>

  <topic id="solver" title="The Solver">
    <index term="solver"/>
    <p>The solver <b>sees all the cards</b>, the face-down ones too. So a win that it finds may need a move that no
      player could know to be right. It follows the draw and the passes of your game.</p>
    <table>
      <tr><th>Can still be won</th><td>It has found every move up to the last card.</td></tr>
      <tr><th>Cannot be won</th><td>It has searched everything, and there is no win.</td></tr>
      <tr><th>Undecided</th><td>It gave up after a few seconds. Ask again a few moves later.</td></tr>
    </table>
    <p>You can play on while it thinks. It gives <link to="hint">hints</link>, <link to="verdict">verdicts</link> and
      <link to="last-winnable">a way back</link>. A game in which you use any of these is won <i>with help</i>, and
      sets no <link to="statistics-list">record</link> for time, moves or score.</p>
    <p>With unlimited passes, about four deals in five can be won when you draw three, and nine in ten when you draw
      one.</p>
  </topic>
</book>
