<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="refused" title="When a Card Will Not Move">
    <index term="moves, refused"/>
    <p>If a move is not allowed, the card slides back and a <link to="messages">message</link> tells you why.</p>
    <table>
      <tr><th>Onto a card in a column</th><td>Your card must be one rank lower and of the other color, such as a red 6
        on a black 7. Nothing goes on an ace.</td></tr>
      <tr><th>Into an empty column</th><td>Your card must be a king.</td></tr>
      <tr><th>Onto a foundation</th><td>Start with an ace. Then add the same suit in order, one card at a
        time.</td></tr>
      <tr><th>From the waste</th><td>You can play only the top card, and you cannot put a card back there.</td></tr>
      <tr><th>A face-down card</th><td>First move the cards that cover it.</td></tr>
      <tr><th>The stock shows a cross</th><td>You have used <link to="passes-rule">all your passes</link>, or there are
        no cards left to draw.</td></tr>
    </table>
    <p>If every card is face down, the game is <link to="pause">paused</link>. If you cannot find a move, press H for a
      <link to="hint">hint</link>.</p>
  </topic>

  <topic id="lacks" title="What Klondike Does Not Have">
    <index term="other solitaire games"/>
    <p>Klondike is the only card game here: there is no Spider, FreeCell or Pyramid. You can change its
      <link to="play-page">draw, passes and scoring</link>. The stock is always on the left, and you cannot look at a
      face-down card.</p>
    <p>The game is for one player, runs on Linux and never uses the network. To compete with a friend, play
      <link to="choose-deal">the same deal number</link>.</p>
  </topic>
</book>
