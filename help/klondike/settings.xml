<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="settings" title="Help for Settings">
    <index term="settings"/>
    <p>The Settings notebook has six pages: <link to="play-page">Play</link>, <link to="faces-page">Card Faces</link>,
      <link to="backs-page">Card Backs</link>, <link to="background-page">Background</link>,
      <link to="sound-page">Sound</link> and <link to="look-page">Look</link>.
      Changes apply at once, and are remembered. See also <link to="settings-notebook">Using the Notebook</link>.</p>

    <topic id="settings-notebook" title="Using the Notebook">
      <p>Select a tab or an arrow to turn the page, or press Ctrl+Tab. <link to="notebook-undo">Undo</link> and
        <link to="notebook-default">Default</link> act on one page. You can play on while the notebook is open; Esc
        closes it.</p>
    </topic>

    <topic id="play-page" title="Help for the Play page">
      <p>The <link to="draw-rule">draw</link>, the <link to="passes-rule">passes</link>, the
        <link to="scoring">scoring</link> and the <link to="clock-rule">clock</link> are the rules of a game. Before
        your first move they change at once. After it they wait for the next deal, or for
        <link to="restart">Restart</link>.</p>
      <p>You can switch <link to="autoflip">Autoflip</link>, <link to="auto-home">Send safe cards home</link>,
        <link to="auto-finish">Automatic finish</link> and
        <link to="winnable-only">Winnable deals only</link> at any time.</p>
      <topic id="draw-rule" title="Help for Draw">
        <index term="draw one or three"/>
        <p>How many cards each draw takes from the <link footnote="stock">stock</link>. With <b>One</b> you can reach
          every card. With <b>Three</b>
          you reach only every third, until you play some, so the game is harder.</p>
        <p>It is on the Play page of <link command="settings">Options, Settings</link>.</p>
      </topic>
      <topic id="passes-rule" title="Help for Passes">
        <index term="passes"/>
        <index term="redeal"/>
        <p>How often you may go through the <link footnote="stock">stock</link>. With <b>3 passes</b> you turn the
          <link footnote="waste">waste</link> over twice, and with
          <b>1 pass</b> never. The usual Vegas games are draw three with three passes, and draw one with one.</p>
        <p>It is on the Play page of <link command="settings">Options, Settings</link>.</p>
      </topic>
      <topic id="scoring" title="Help for Scoring">
        <index term="scoring"/>
        <index term="Vegas"/>
        <h>Standard</h>
        <table>
          <tr><td>A card goes <link footnote="home">home</link></td><td>+10</td></tr>
          <tr><td>A card goes from the <link footnote="waste">waste</link> to a column</td><td>+5</td></tr>
          <tr><td>A card in a column is turned up</td><td>+5</td></tr>
          <tr><td>A card comes back from home</td><td>-15</td></tr>
          <tr><td>Each pass after the first, drawing one</td><td>-100</td></tr>
          <tr><td>Each pass after the third, drawing three</td><td>-20</td></tr>
          <tr><td>Every 10 seconds, with the clock</td><td>-2</td></tr>
        </table>
        <p>The score never falls below zero. With the clock, a win that took 30 seconds or more earns a bonus of
          700,000 divided by its seconds.</p>
        <h>Vegas</h>
        <p>The pack costs $52, and each card at home pays $5. The <link to="statistics-dialog">statistics</link> keep
          your balance.</p>
        <h>None</h>
        <p>No score is shown.</p>
        <p>Choose the scoring on the Play page of <link command="settings">Options, Settings</link>.</p>
      </topic>
      <topic id="clock-rule" title="Help for Clock">
        <index term="clock"/>
        <p>Shows the <link to="time-field">time</link>, and makes it count in a standard
          <link to="scoring">score</link>.</p>
        <p>It is on the Play page of <link command="settings">Options, Settings</link>.</p>
      </topic>
      <topic id="autoflip" title="Help for Autoflip">
        <index term="Autoflip"/>
        <p>While this is ticked, an exposed face-down card in a column turns by itself. Otherwise click it, or press
          its column's number.</p>
      </topic>
      <topic id="auto-home" title="Help for Send safe cards home">
        <index term="home" sub="automatic"/>
        <ask>autoplay; move cards to the foundations automatically; why does this card not go up by itself</ask>
        <p>While this is ticked, a card goes <link footnote="home">home</link> by itself as soon as that cannot cost you
          the game. Aces and 2s go at once. A red 6 waits for both black 5s, which might need to lie on it, and
          for both red 3s.</p>
        <p>When you draw three, a card in the <link footnote="waste">waste</link> is left to you whenever
          taking it would change which cards the next pass shows.</p>
        <p>Undo takes these cards back with your move. A card that you bring back from home stays where you put it.</p>
      </topic>
      <topic id="auto-finish" title="Help for Automatic finish">
        <index term="finish" sub="automatic"/>
        <p>While this is ticked, the game <link to="finish">finishes</link> by itself as soon as it can. It waits if
          that would cost you points for turning the <link footnote="waste">waste</link> over.</p>
        <p>It is on the Play page of <link command="settings">Options, Settings</link>.</p>
      </topic>
    </topic>

    <topic id="faces-page" title="Help for the Card Faces page">
      <index term="cards" sub="faces"/>
      <index term="decks"/>
      <p>Use this page to play with another deck. It <link to="set-preview">shows the name</link> of the deck in use
        and four of its cards. <link to="set-open">Open</link> a <i>CARD????.DLL</i> from OS/2 Warp, under any name,
        or <link to="set-making">a folder of your own pictures</link>.</p>
      <p><link to="large-index">Large index</link> and <link to="four-colors">Four colors</link> make the cards easier
        to read.</p>
      <p>A deck whose pictures are whole cards is shown as it is. Any other picture is fitted into the middle of its
        card, and the game adds the rank and the suit. If the game mistakes one kind for the other,
        <link to="set-making">the deck can say which it is</link>. Whatever a deck lacks comes from the standard
        one.</p>
      <p>Pictures 4221 to 4229 go on the buttons of the nine backs. Where a picture is missing, the one whose number
        is 100 lower is used: Warp kept its 16-color pictures there.</p>
      <p>This is the Card Faces page of <link command="settings">Options, Settings</link>.</p>
      <topic id="large-index" title="Help for Large index">
        <index term="cards" sub="large index"/>
        <ask>the cards are hard to read; bigger numbers on the cards; jumbo index; large print</ask>
        <p>Makes the rank and the suit half as large again, above one big pip or figure. The columns spread out to
          show them. A deck of whole cards keeps its own faces.</p>
        <p>The cards also grow with the window.</p>
        <p>It is on the Card Faces page of <link command="settings">Options, Settings</link>.</p>
      </topic>
      <topic id="four-colors" title="Help for Four colors">
        <index term="cards" sub="four colors"/>
        <ask>I mix up the suits; four color deck; color blind</ask>
        <p>Gives each suit a color of its own: red hearts, orange diamonds, black spades and blue clubs. A deck of
          whole cards keeps its own faces.</p>
        <p>The rules stay the same: orange counts as red, and blue as black.</p>
        <p>It is on the Card Faces page of <link command="settings">Options, Settings</link>.</p>
      </topic>
    </topic>

    <topic id="backs-page" title="Help for the Card Backs page">
      <index term="cards" sub="backs"/>
      <p>Choose one of <link to="back-buttons">nine backs</link>, or <link to="back-bitmap">a picture of your
        own</link>. The large card shows the back in use.</p>
      <p>This is the Card Backs page of <link command="settings">Options, Settings</link>.</p>
      <topic id="back-buttons" title="Help for the nine backs">
        <p>Click a button, move with the arrow keys, or press 1 to 9. The chosen one is pressed in, with a thick
          frame. <link to="faces-page">Another deck</link> may bring backs of its own.</p>
      </topic>
      <topic id="back-bitmap" title="Help for Own bitmap">
        <p>Choose a <link to="media-files">BMP, PNG or JPEG picture</link> for the back, or drop one on this page or on
          the <link footnote="stock">stock</link>. Its middle is cut to the shape of a card. Any of the nine buttons
          brings its own back again.</p>
        <p>It is on the Card Backs page of <link command="settings">Options, Settings</link>.</p>
      </topic>
    </topic>

    <include file="../common-media.xml"/>

    <topic id="look-page" title="Help for the Look page">
      <p>Use this page to switch the <link to="menu-bar">menu bar</link> and the <link to="animation">animation</link>,
        and to choose the <link to="setting-scheme">scheme</link>, the <link to="setting-scale">scale</link> and the
        <link to="setting-frame">frame</link> of the
        windows. The cards follow the size of the window, whatever the scale.</p>
      <topic id="animation" title="Help for Animation">
        <index term="animation"/>
        <p>While this is ticked, cards glide to their places, and leap from the foundations when you win. You never
          have to wait for them.</p>
        <p>It is on the Look page of <link command="settings">Options, Settings</link>.</p>
      </topic>
    </topic>

    <topic id="dropping" title="Dropping Files on the Table">
      <index term="dropping files" sub="on the table"/>
      <p>Drag a file from your file manager to the window:</p>
      <table>
        <tr><th>A picture, on the stock</th><td>becomes the back of the cards.</td></tr>
        <tr><th>A picture, anywhere else</th><td>becomes the background.</td></tr>
        <tr><th>A DLL or a folder</th><td>becomes <link to="faces-page">the deck</link>.</td></tr>
      </table>
      <p>The game keeps its own copy, so you can move or delete the file afterward.</p>
    </topic>
  </topic>
</book>
