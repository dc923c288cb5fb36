<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="refused" title="When a Card Will Not Move">
    <index term="moves, refused"/>
    <p>A card that may not go where you put it slides back, and a <link to="messages">note</link> gives the rule.</p>
    <table>
      <tr><th>Onto a card in a column</th><td>It must be one rank lower, and of the other color: a red 6 on a black 7.
        Nothing goes on an ace.</td></tr>
      <tr><th>Into an empty column</th><td>It must be a king.</td></tr>
      <tr><th>Onto a foundation</th><td>One card at a time: an ace first, and then the next of that suit.</td></tr>
      <tr><th>From the waste</th><td>Only the top card can be played. No card goes back there.</td></tr>
      <tr><th>A face-down card</th><td>Move the cards on it away first.</td></tr>
      <tr><th>The stock shows a cross</th><td>You have had <link to="passes-rule">all your passes</link>, or no card is
        left.</td></tr>
    </table>
    <p>If every card is face down, the game is <link to="pause">paused</link>. If you see no move at all, press H for a
      <link to="hint">hint</link>.</p>
  </topic>

  <topic id="lacks" title="What Klondike Does Not Have">
    <index term="other solitaire games"/>
    <index term="languages"/>
    <p>Klondike is the only card game here: there is no Spider, FreeCell or Pyramid. You can change its
      <link to="play-page">draw, passes and scoring</link>. The stock always lies at the left, and there is no way to
      look under a face-down card.</p>
    <p>It is for one player, in English, on Linux, and never uses the network. To compete with a friend, play
      <link to="choose-deal">the same deal number</link>.</p>
  </topic>
</book>
