<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="settings" for="Settings">
    <index term="settings"/>
    <p>The Settings notebook has six pages: <link to="play-page">Play</link>, <link to="faces-page">Card Faces</link>,
      <link to="backs-page">Card Backs</link>, <link to="background-page">Background</link>,
      <link to="sound-page">Sound</link> and <link to="look-page">Look</link>. Your changes apply at once and are
      remembered. See also <link to="settings-notebook">Using the Notebook</link>.</p>

    <topic id="settings-notebook" title="Using the Notebook">
      <p>To turn to another page, click its tab or an arrow, or press Ctrl+Tab. <link to="notebook-undo">Undo</link> and
        <link to="notebook-default">Default</link> change only the page that you see. You can keep playing while the
        notebook is open. Press Esc to close it.</p>
    </topic>

    <topic id="play-page" for="the Play page">
      <p><link to="passes-rule">Passes</link>, <link to="scoring">Scoring</link> and
        <link to="clock-rule">Clock</link> are the rules of the game. If you have not moved yet, a change applies at
        once. Otherwise it applies to your next game, or when you choose <link to="restart">Restart this
        deal</link>.</p>
      <p>You can change <link to="auto-finish">Automatic finish</link> at any time. Choose <link to="draw-rule">Draw one
        or Draw three</link> in the Options menu.</p>
      <topic id="draw-rule" for="Draw">
        <index term="draw one or three"/>
        <p>This sets how many cards you draw from the <link footnote="stock">stock</link> at a time. With
          <b>Draw one</b>, you can reach every card. With <b>Draw three</b>, you can reach only every third card until
          you play some, so the game is harder.</p>
        <p>Choose <b>Draw one</b> or <b>Draw three</b> in the Options menu. If you have already made a move, the change
          applies to your next game. The Draw field below the table shows the rule for this game.</p>
      </topic>
      <topic id="passes-rule" for="Passes">
        <index term="passes"/>
        <index term="redeal"/>
        <p>This sets how many times you can go through the <link footnote="stock">stock</link>. With <b>3 passes</b> you
          can turn the <link footnote="waste">waste</link> over twice, and with <b>1 pass</b> you cannot turn it over at
          all. Vegas is usually played with Draw three and 3 passes, or with Draw one and 1 pass.</p>
        <p>You will find this on the Play page of <link command="settings">Options, Settings</link>.</p>
      </topic>
      <topic id="scoring" for="Scoring">
        <index term="scoring"/>
        <index term="Vegas"/>
        <h>Standard</h>
        <table>
          <tr><td>A card goes to a <link footnote="foundation">foundation</link></td><td>+10</td></tr>
          <tr><td>A card goes from the <link footnote="waste">waste</link> to a column</td><td>+5</td></tr>
          <tr><td>A card in a column turns face up</td><td>+5</td></tr>
          <tr><td>A card comes back from a foundation</td><td>-15</td></tr>
          <tr><td>Each pass after the first, with Draw one</td><td>-100</td></tr>
          <tr><td>Each pass after the third, with Draw three</td><td>-20</td></tr>
          <tr><td>Every 10 seconds, if Clock is on</td><td>-2</td></tr>
        </table>
        <p>The score never falls below zero. If Clock is on and your win took 30 seconds or more, you get a bonus:
          700,000 divided by your time in seconds.</p>
        <h>Vegas</h>
        <p>You pay $52 of play money for the deck, and win $5 for each card on a foundation. The
          <link to="statistics-dialog">statistics</link> show your balance.</p>
        <h>None</h>
        <p>No score is shown.</p>
        <p>You will find this on the Play page of <link command="settings">Options, Settings</link>.</p>
      </topic>
      <topic id="clock-rule" for="Clock">
        <index term="clock"/>
        <p>When this is on, your <link to="time-field">time</link> is shown below the table. With Standard
          <link to="scoring">scoring</link>, it also affects your score.</p>
        <p>You will find this on the Play page of <link command="settings">Options, Settings</link>.</p>
      </topic>
      <topic id="autoflip" for="Autoflip">
        <index term="Autoflip"/>
        <p>When this is on, a face-down card turns face up as soon as you uncover it. When it is off, click the card or
          press the number of its column.</p>
      </topic>
      <topic id="auto-home" for="Move safe cards to the foundations">
        <index term="foundations" sub="automatic moves"/>
        <ask>autoplay; move cards to the foundations automatically; why does this card not go up by itself;
          send safe cards home</ask>
        <p>When this is on, a card goes to its <link footnote="foundation">foundation</link> by itself as soon as you
          cannot need it in the columns. Aces and 2s go at once. A red 6 stays until both black 5s and both red 3s are
          on the foundations.</p>
        <p>With Draw three, a card stays in the <link footnote="waste">waste</link> if taking it would change which
          cards you draw in the next pass. You can still move it yourself.</p>
        <p>Undo takes these cards back together with your move. If you take a card back from a foundation, it stays
          where you put it.</p>
      </topic>
      <topic id="auto-finish" for="Automatic finish">
        <index term="finish" sub="automatic"/>
        <p>When this is on, the game <link to="finish">finishes</link> by itself as soon as all that is left is to draw
          cards and move them to the foundations. It does not do so if turning the <link footnote="waste">waste</link>
          over would cost you points.</p>
        <p>You will find this on the Play page of <link command="settings">Options, Settings</link>.</p>
      </topic>
    </topic>

    <topic id="faces-page" for="the Card Faces page">
      <index term="cards" sub="faces"/>
      <index term="decks"/>
      <p>Use this page to play with another deck. It <link to="set-preview">shows the name</link> of your deck and four
        of its cards. You can <link to="set-open">open</link> a <i>CARD????.DLL</i> file from OS/2 Warp, even a renamed
        one, or <link to="set-making">a folder of your own pictures</link>.</p>
      <p><link to="large-index">Large print</link> and <link to="four-colors">Four colors</link> make the cards easier
        to read.</p>
      <p>If a deck's pictures are whole cards, they are shown as they are. Otherwise each picture goes in the middle of
        its card, and the game adds the rank and the suit. If the game gets this wrong, <link to="set-making">you can
        set it in the deck</link>. Missing cards are taken from the standard deck.</p>
      <p>In a deck of your own, pictures 4221 to 4229 go on the nine buttons of the Card Backs page. If a picture is
        missing, the game tries the number that is 100 lower, where Warp kept its 16-color pictures.</p>
      <p>This is the Card Faces page of <link command="settings">Options, Settings</link>.</p>
      <topic id="large-index" for="Large print">
        <index term="cards" sub="large print"/>
        <ask>the cards are hard to read; bigger numbers on the cards; jumbo index; large index; large print</ask>
        <p>Makes the rank and the suit on each card 50% larger, with one big symbol or picture below them. It does not
          change a deck whose pictures are whole cards.</p>
        <p>To make the cards themselves bigger, make the window bigger.</p>
        <p>You will find this on the Card Faces page of <link command="settings">Options, Settings</link>.</p>
      </topic>
      <topic id="four-colors" for="Four colors">
        <index term="cards" sub="four colors"/>
        <ask>I mix up the suits; four color deck; color blind</ask>
        <p>Gives each suit its own color: red hearts, orange diamonds, black spades and blue clubs. It does not change a
          deck whose pictures are whole cards.</p>
        <p>The rules stay the same: orange counts as red, and blue counts as black.</p>
        <p>You will find this on the Card Faces page of <link command="settings">Options, Settings</link>.</p>
      </topic>
    </topic>

    <topic id="backs-page" for="the Card Backs page">
      <index term="cards" sub="backs"/>
      <p>Choose one of <link to="back-buttons">nine backs</link> for the cards, or <link to="back-bitmap">a picture of
        your own</link>. The large card shows the back that you are using.</p>
      <p>This is the Card Backs page of <link command="settings">Options, Settings</link>.</p>
      <topic id="back-buttons" for="the nine backs">
        <p>To choose a back, click it, use the arrow keys, or press 1 to 9. The chosen one has a thick frame.
          <link to="faces-page">Another deck</link> may come with its own backs.</p>
      </topic>
      <topic id="back-bitmap" for="Own picture">
        <p>Choose a <link to="media-files">BMP, PNG or JPEG picture</link> for the back of the cards. You can also drop
          one on this page or on the <link footnote="stock">stock</link>. The picture is trimmed to the shape of a card.
          To stop using it, choose one of the nine backs.</p>
        <p>You will find this on the Card Backs page of <link command="settings">Options, Settings</link>.</p>
      </topic>
    </topic>

    <include file="../common-media.xml"/>

    <topic id="look-page" for="the Look page">
      <p>Use this page to turn the <link to="animation">animation</link> on
        or off, and to choose the <link to="setting-scheme">scheme</link>, <link to="setting-scale">scale</link>,
        <link to="setting-frame">frame</link> and <link to="setting-language">language</link> of the windows. The size of the cards depends on the size of the window,
        not on the scale.</p>
      <topic id="animation" for="Animation">
        <index term="animation"/>
        <p>When this is on, cards glide to their places, and bounce across the table when you win. You never have to
          wait for them.</p>
        <p>You will find this on the Look page of <link command="settings">Options, Settings</link>.</p>
      </topic>
    </topic>

    <topic id="dropping" title="Dropping Files on the Table">
      <index term="dropping files" sub="on the table"/>
      <p>You can drag a file from your file manager and drop it on the table.</p>
      <table>
        <tr><th>A picture, on the stock</th><td>It becomes the back of the cards.</td></tr>
        <tr><th>A picture, anywhere else</th><td>It becomes the background.</td></tr>
        <tr><th>A DLL file or a folder</th><td>It becomes your <link to="faces-page">deck</link>.</td></tr>
      </table>
      <p>The game keeps its own copy, so you can move or delete the file afterward.</p>
    </topic>
  </topic>
</book>
